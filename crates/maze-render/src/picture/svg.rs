//! A picture as SVG.

use std::{
    fmt,
    io::{self, BufWriter, Write},
};

use super::{
    layout::PictureLayout,
    panels::Panels,
    surface::{PixelRect, Point, Surface},
};
use crate::{Scene, ink::Ink};

/// The longer side at which a large picture opens.
const PAGE: f32 = 1200.0;
/// The size of a font whose digits have a height of 1.
const FONT_SIZE: f32 = 1.36;

impl Scene<'_> {
    /// Writes the scene as an SVG picture.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_svg(&self, mut out: impl Write) -> io::Result<()> {
        Panels::from(self).write_svg(&mut out)
    }
}

impl Panels<'_> {
    /// As [`Scene::write_svg`].
    pub fn write_svg(&self, out: &mut dyn Write) -> io::Result<()> {
        let layout = self.layout(self.least_vector_square());
        let PictureLayout { width, height, .. } = layout;
        let scale = (PAGE / width.max(height) as f32).min(1.0);
        let [shown_width, shown_height] = [width, height].map(|it| (it as f32 * scale).ceil());
        let mut svg = Svg { out: BufWriter::new(out), result: Ok(()) };
        svg.put(format_args!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{shown_width}\" \
             height=\"{shown_height}\" viewBox=\"0 0 {width} {height}\" \
             stroke-linecap=\"round\" stroke-linejoin=\"round\" text-anchor=\"middle\" \
             font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-weight=\"bold\">\n"
        ));
        svg.fill_one(Ink::Paper, PixelRect { x: 0, y: 0, width, height });
        self.paint(&layout, &mut svg);
        svg.put(format_args!("</svg>\n"));
        svg.result.and_then(|()| svg.out.flush())
    }
}

struct Svg<'w> {
    out: BufWriter<&'w mut dyn Write>,
    /// After a failure nothing more is written.
    result: io::Result<()>,
}

impl Svg<'_> {
    fn put(&mut self, text: fmt::Arguments<'_>) {
        if self.result.is_ok() {
            self.result = self.out.write_fmt(text);
        }
    }
}

/// XML parsers refuse very long attributes, so a path is cut after this many pieces.
const PIECES: usize = 4096;

impl Surface for Svg<'_> {
    fn fill(&mut self, ink: Ink, rectangles: &mut dyn Iterator<Item = PixelRect>) {
        let (colour, mut rectangles) = (ink.rgb(), rectangles.peekable());
        while rectangles.peek().is_some() {
            self.put(format_args!(
                r##"<path fill="#{colour:06x}" shape-rendering="crispEdges" d=""##
            ));
            for PixelRect { x, y, width, height } in rectangles.by_ref().take(PIECES) {
                self.put(format_args!("M{x} {y}h{width}v{height}h-{width}z"));
            }
            self.put(format_args!("\"/>\n"));
        }
    }

    fn stroke(&mut self, ink: Ink, width: f32, points: &[Point]) {
        let (colour, width) = (ink.rgb(), short(width));
        let mut points = points.iter().map(|point| point.map(short)).peekable();
        let Some([mut x, mut y]) = points.next() else { return };
        while points.peek().is_some() {
            self.put(format_args!(
                r##"<path fill="none" stroke="#{colour:06x}" stroke-width="{width}" d="M{x} {y}"##
            ));
            for point in points.by_ref().take(PIECES) {
                [x, y] = point;
                self.put(format_args!("L{x} {y}"));
            }
            self.put(format_args!("\"/>\n"));
        }
    }

    fn disc(&mut self, ink: Ink, [x, y]: Point, radius: f32) {
        let (colour, [x, y, radius]) = (ink.rgb(), [x, y, radius].map(short));
        self.put(format_args!(
            "<circle fill=\"#{colour:06x}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"/>\n"
        ));
    }

    fn polygon(&mut self, ink: Ink, corners: &[Point]) {
        let points: Vec<_> =
            corners.iter().map(|&[x, y]| format!("{},{}", short(x), short(y))).collect();
        self.put(format_args!(
            "<polygon fill=\"#{:06x}\" points=\"{}\"/>\n",
            ink.rgb(),
            points.join(" ")
        ));
    }

    fn name(&mut self, [x, y]: Point, height: f32, text: &str) {
        let (colour, text) = (Ink::Pen.rgb(), escaped(text));
        let [x, baseline, size] = [x, y + height / 2.0, height * FONT_SIZE].map(short);
        self.put(format_args!(
            "<text fill=\"#{colour:06x}\" x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\" \
             font-family=\"DejaVu Sans,Verdana,sans-serif\" font-weight=\"normal\" \
             text-anchor=\"start\">{text}</text>\n"
        ));
    }

    fn label(&mut self, ink: Ink, [x, y]: Point, height: f32, text: &str) {
        let (colour, text) = (ink.rgb(), escaped(text));
        let [x, baseline, size] = [x, y + height / 2.0, height * FONT_SIZE].map(short);
        self.put(format_args!(
            "<text fill=\"#{colour:06x}\" x=\"{x}\" y=\"{baseline}\" font-size=\"{size}\">{text}</text>\n"
        ));
    }
}

/// Text stays text. XML has no way to spell a control code.
fn escaped(text: &str) -> String {
    let is_barred = |symbol: char| symbol.is_control() || matches!(symbol, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_barred, "\u{fffd}")
}

/// A tenth of a pixel is fine enough.
fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}
