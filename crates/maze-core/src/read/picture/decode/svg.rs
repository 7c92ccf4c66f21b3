//! An SVG, drawn without its text and arrowheads, and with nothing from outside the file.

mod work;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{
        Group, ImageHrefResolver, Node, Options, Resolvers, Tree,
        roxmltree::{Document, ParsingOptions},
    },
};

use crate::{ReadError, ReadErrorKind, read::picture::pixels::Pixels};

/// The longer side is drawn with at least and at most this many pixels.
#[allow(unexpected_cfgs, reason = "a fuzzer needs each run to be quick")]
const SIDES: [f32; 2] = if cfg!(fuzzing) { [64.0, 128.0] } else { [1200.0, 4096.0] };
/// Each translucent, clipped or masked group inside another takes a canvas of its own.
const MOST_LAYERS: usize = 4;

pub(super) fn render(bytes: &[u8]) -> Result<Pixels, ReadError> {
    let tree = parse(bytes)?;
    if !tree.patterns().is_empty() || !tree.filters().is_empty() {
        return Err(not_plain("patterns or filters"));
    } else if layers(tree.root()) > MOST_LAYERS {
        return Err(not_plain("layers within layers"));
    }
    let size = [tree.size().width(), tree.size().height()];
    let longer = size[0].max(size[1]);
    // A whole factor keeps sharp what was drawn on whole units.
    let scale = (SIDES[0] / longer).ceil().min(SIDES[1] / longer);
    let [width, height] = size.map(|side| (side * scale).round().clamp(1.0, SIDES[1]) as u32);
    work::check_paint(tree.root(), scale, (width * height) as f32)?;
    let mut canvas = Pixmap::new(width, height).ok_or(crate::MazeError::Empty)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut canvas.as_mut());
    Pixels::from_rgba([width as usize, height as usize], &canvas.take_demultiplied())
}

fn parse(bytes: &[u8]) -> Result<Tree, ReadError> {
    let has_pictures = AtomicBool::new(false);
    let decline = || {
        has_pictures.store(true, Relaxed);
        None
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| decline()),
        resolve_string: Box::new(|_, _, _| decline()),
    };
    #[allow(clippy::needless_update, reason = "resvg's feature `text` adds a field")]
    let resolvers = Resolvers { image_href, ..Resolvers::default() };
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    work::check_entities(&text)?;
    let with_entities = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), with_entities)
        .map_err(|error| ReadError::damaged("SVG", error))?;
    check_features(&document)?;
    work::check_references(&document)?;
    // A marker is drawn again at each point of a path, so it could multiply the work.
    let style_sheet = Some("* { marker: none !important }".into());
    let tree =
        Tree::from_xmltree(&document, &Options { style_sheet, ..Options::default() }, &resolvers)
            .map_err(|error| ReadError::damaged("SVG", error))?;
    // They might be the walls.
    if has_pictures.load(Relaxed) { Err(not_plain("other pictures")) } else { Ok(tree) }
}

/// Refuses what the renderer would pass over in silence, and so draw other walls than a browser.
fn check_features(document: &Document<'_>) -> Result<(), ReadError> {
    for node in document.descendants() {
        let name = node.tag_name().name();
        let sheets = node.children().filter(|_| name == "style").filter_map(|it| it.text());
        let styles = node.attributes().map(|it| it.value()).chain(sheets);
        let has = |word: &str| styles.clone().any(|it| it.contains(word));
        if name.starts_with("animate") || name == "set" || has("@keyframes") {
            return Err(super::animated());
        } else if has("non-scaling-stroke") {
            return Err(not_plain("lines with a vector-effect"));
        } else if has("var(") {
            return Err(not_plain("styles with var()"));
        }
    }
    Ok(())
}

fn layers(group: &Group) -> usize {
    let inner = group.children().iter().map(|node| {
        let mut most = if let Node::Group(group) = node { layers(group) } else { 0 };
        node.subroots(|root| most = most.max(2 + layers(root)));
        most
    });
    usize::from(group.should_isolate()) + inner.max().unwrap_or(0)
}

fn not_plain(what: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Unsupported, format!("this SVG has {what}, which are not drawn"))
        .advise("export it as a PNG")
}
