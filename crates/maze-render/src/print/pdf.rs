//! Pages as PDF: vector shapes, and text in the part of the typeface that it uses.

use std::{collections::BTreeMap, io};

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{
    Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr,
    types::{
        CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, TextRenderingMode,
        UnicodeCmap,
    },
};
use subsetter::GlyphRemapper;

use crate::{
    ink::Ink,
    picture::{
        surface::{PixelRect, Point, Surface},
        typeface,
    },
};

const FONT: Name = Name(b"F");
/// Six capitals and a plus mark a font as a subset.
const FONT_NAME: Name = Name(b"MAZEAA+DejaVuSans");
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
const COMPRESSION: u8 = 4;
/// How far a cubic curve's handles reach, for a quarter of a circle of radius 1.
const KAPPA: f32 = 0.552_284_8;

pub(super) struct PdfDocument {
    size: Point,
    /// The compressed content of each page.
    pages: Vec<Vec<u8>>,
    glyphs: Glyphs,
}

/// The glyphs in use, numbered as in the subset.
struct Glyphs {
    numbers: GlyphRemapper,
    symbols: BTreeMap<u16, char>,
}

pub(super) struct PdfPage<'d> {
    content: Content,
    glyphs: &'d mut Glyphs,
}

impl PdfDocument {
    pub(super) fn new(size: Point) -> Self {
        let glyphs = Glyphs { numbers: GlyphRemapper::new(), symbols: BTreeMap::new() };
        Self { size, pages: Vec::new(), glyphs }
    }

    pub(super) fn pages(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn add_page(&mut self, paint: impl FnOnce(&mut PdfPage)) {
        let mut page = PdfPage { content: Content::new(), glyphs: &mut self.glyphs };
        // A PDF counts up from the bottom, and a picture down from the top.
        page.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, self.size[1]]);
        page.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        paint(&mut page);
        self.pages.push(compress_to_vec_zlib(&page.content.finish(), COMPRESSION));
    }

    pub(super) fn finish(self, title: &str) -> io::Result<Vec<u8>> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info, font] = [(); 4].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree);
        if !title.is_empty() {
            pdf.document_info(info).title(TextStr(title));
        }
        let mut kids = Vec::new();
        for content in &self.pages {
            let (id, stream) = (next.bump(), next.bump());
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, self.size[0], self.size[1]));
            page.contents(stream).resources().fonts().pair(FONT, font);
            page.finish();
            pdf.stream(stream, content).filter(Filter::FlateDecode);
            kids.push(id);
        }
        pdf.pages(tree).count(kids.len() as i32).kids(kids);
        self.glyphs.embed(&mut pdf, font, &mut next)?;
        Ok(pdf.finish())
    }
}

impl Glyphs {
    fn encode(&mut self, text: &str) -> Vec<u8> {
        let numbers = text.chars().map(|symbol| {
            let number = self.numbers.remap(typeface::glyph(symbol));
            self.symbols.insert(number, symbol);
            number
        });
        numbers.flat_map(u16::to_be_bytes).collect()
    }

    /// Writes the font, with the table by which a reader can search and copy the text.
    fn embed(&self, pdf: &mut Pdf, font: Ref, next: &mut Ref) -> io::Result<()> {
        let [descendant, descriptor, file, table] = [(); 4].map(|()| next.bump());
        pdf.type0_font(font)
            .base_font(FONT_NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(descendant)
            .to_unicode(table);

        let mut cid = pdf.cid_font(descendant);
        cid.subtype(CidFontType::Type2).base_font(FONT_NAME).system_info(IDENTITY);
        cid.font_descriptor(descriptor).cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut unicode) = (cid.widths(), UnicodeCmap::new(Name(b"Custom"), IDENTITY));
        for (&number, &symbol) in &self.symbols {
            widths.consecutive(number, [1000.0 * typeface::advance(symbol)]);
            unicode.pair(number, symbol);
        }
        widths.finish();
        cid.finish();
        pdf.cmap(table, &unicode.finish());

        // The figures of DejaVu Sans, in thousandths of its size.
        pdf.font_descriptor(descriptor)
            .name(FONT_NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1021.0, -463.0, 1794.0, 1233.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(1000.0 * typeface::DIGIT_HEIGHT)
            .stem_v(90.0)
            .font_file2(file);
        let subset =
            subsetter::subset(typeface::bytes(), 0, &self.numbers).map_err(io::Error::other)?;
        pdf.stream(file, &compress_to_vec_zlib(&subset, COMPRESSION))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        Ok(())
    }
}

impl PdfPage<'_> {
    /// Paints with another origin and unit.
    pub(super) fn scaled(&mut self, [x, y]: Point, scale: f32, paint: impl FnOnce(&mut Self)) {
        self.content.save_state().transform([scale, 0.0, 0.0, scale, x, y]);
        paint(self);
        self.content.restore_state();
    }

    /// Text whose baseline has its middle at a point.
    pub(super) fn centred_text(&mut self, ink: Ink, [x, y]: Point, size: f32, text: &str) {
        self.text(ink, [x - size * typeface::width(text) / 2.0, y], size, text);
    }

    fn text(&mut self, ink: Ink, [x, y]: Point, size: f32, text: &str) {
        let codes = self.glyphs.encode(text);
        self.dip(ink)
            .begin_text()
            .set_font(FONT, size)
            .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y]);
        self.content.show(Str(&codes)).end_text();
    }

    /// A page needs only black ink. The floor is left white, and a colour becomes its grey.
    fn dip(&mut self, ink: Ink) -> &mut Content {
        let percent = match ink {
            Ink::Floor | Ink::Ice => 100,
            // Paler than any wall.
            Ink::Cost(shade) => 100 - 3 * u32::from(shade),
            Ink::Seam => 70,
            Ink::FaintWall => 55,
            Ink::Wall | Ink::Pen | Ink::Route | Ink::Start | Ink::Goal => 0,
            ink => {
                let [_, red, green, blue] = ink.rgb().to_be_bytes().map(u32::from);
                (30 * red + 59 * green + 11 * blue) / 255
            }
        };
        let grey = percent as f32 / 100.0;
        self.content.set_fill_gray(grey).set_stroke_gray(grey)
    }

    fn trace(&mut self, ink: Ink, points: &[Point]) -> Option<&mut Content> {
        let mut points = points.iter().copied();
        let [x, y] = points.next()?;
        Some(points.fold(self.dip(ink).move_to(x, y), |content, [x, y]| content.line_to(x, y)))
    }
}

impl Surface for PdfPage<'_> {
    fn fill(&mut self, ink: Ink, rectangles: &mut dyn Iterator<Item = PixelRect>) {
        let mut rectangles = rectangles.peekable();
        if rectangles.peek().is_some() {
            let add = |content, PixelRect { x, y, width, height }| {
                Content::rect(content, x as f32, y as f32, width as f32, height as f32)
            };
            rectangles.fold(self.dip(ink), add).fill_nonzero();
        }
    }

    fn stroke(&mut self, ink: Ink, width: f32, points: &[Point]) {
        self.content.set_line_width(width);
        self.trace(ink, points).map(Content::stroke);
    }

    fn disc(&mut self, ink: Ink, [x, y]: Point, radius: f32) {
        let content = self.dip(ink).move_to(x + radius, y);
        let [mut dx, mut dy] = [radius, 0.0];
        for _ in 0..4 {
            let [ex, ey] = [-dy, dx];
            let (first, second) =
                ([dx + KAPPA * ex, dy + KAPPA * ey], [ex + KAPPA * dx, ey + KAPPA * dy]);
            content.cubic_to(
                x + first[0],
                y + first[1],
                x + second[0],
                y + second[1],
                x + ex,
                y + ey,
            );
            [dx, dy] = [ex, ey];
        }
        content.fill_nonzero();
    }

    fn polygon(&mut self, ink: Ink, corners: &[Point]) {
        self.trace(ink, corners).map(Content::fill_nonzero);
    }

    /// An outline makes it bold, so that white on black survives a photocopier.
    fn label(&mut self, ink: Ink, [x, y]: Point, height: f32, text: &str) {
        self.content
            .set_line_width(0.06 * height)
            .set_text_rendering_mode(TextRenderingMode::FillStroke);
        self.centred_text(ink, [x, y + height / 2.0], 0.94 * height / typeface::DIGIT_HEIGHT, text);
        self.content.set_text_rendering_mode(TextRenderingMode::Fill);
    }

    fn words(&mut self, [x, y]: Point, height: f32, text: &str) {
        self.text(Ink::Pen, [x, y + height / 2.0], 0.9 * height / typeface::DIGIT_HEIGHT, text);
    }
}
