//! Bounds the work that an SVG asks for, before any of it is done.

use std::collections::HashMap;

use resvg::{
    tiny_skia::{PathSegment, Point},
    usvg::{
        self, Group,
        roxmltree::{Document, Node, NodeId},
    },
};

use crate::{ReadError, ReadErrorKind};

/// What an element weighs beside its attributes, in bytes.
const ELEMENT: usize = 64;
const DEEPEST: usize = 256;
/// The pixels that may be painted, counting each as often as it is.
const MOST_PAINT: f32 = (1u32 << 30) as f32;
/// What a pixel of an outline, and a dash, cost beside a pixel that is filled.
const OUTLINE_COST: f32 = 8.0;
const DASH_COST: f32 = 1024.0;

/// How long a file may become when all that it refers to is written out.
fn longest(text: &str) -> usize {
    text.len().saturating_mul(8).saturating_add(8 << 20)
}

/// An entity is a piece of text that `&name;` repeats.
pub(super) fn check_entities(text: &str) -> Result<(), ReadError> {
    let values = text.split("<!ENTITY").skip(1).filter_map(|declaration| {
        let quote = declaration.chars().find(|it| matches!(it, '"' | '\''))?;
        declaration.split(quote).nth(1)
    });
    // The parser lets one entity call on at most 255 others.
    let copies = if values.clone().any(|it| it.contains('&')) { 256 } else { 1 };
    let most = values.map(str::len).max().unwrap_or(0).saturating_mul(copies);
    check_length(most.saturating_mul(text.matches('&').count()), text)
}

/// `<use>`, clips and masks repeat other elements, which may do the same.
pub(super) fn check_references(document: &Document<'_>) -> Result<(), ReadError> {
    let mut scale = Scale { by_name: HashMap::new(), weights: HashMap::new() };
    for node in document.descendants() {
        node.attribute("id").map(|name| scale.by_name.entry(name).or_insert(node));
    }
    check_length(scale.weigh(document.root_element(), 0), document.input_text())
}

fn check_length(length: usize, text: &str) -> Result<(), ReadError> {
    match length > longest(text) {
        true => Err(too_much(&format!(
            "its parts nest too deeply, or repeat to over {} MiB",
            longest(text) >> 20
        ))),
        false => Ok(()),
    }
}

struct Scale<'d> {
    by_name: HashMap<&'d str, Node<'d, 'd>>,
    weights: HashMap<NodeId, usize>,
}

impl<'d> Scale<'d> {
    /// An element that is nested too deeply, as one that refers to itself is, weighs most of all.
    fn weigh(&mut self, node: Node<'d, 'd>, depth: usize) -> usize {
        if let Some(&weight) = self.weights.get(&node.id()) {
            return weight;
        } else if depth > DEEPEST {
            return usize::MAX;
        }
        let mut parts: Vec<_> = node.children().filter(Node::is_element).collect();
        let mut weight = ELEMENT;
        for attribute in node.attributes() {
            let value = attribute.value();
            weight += value.len();
            let is_link = attribute.name() == "href" && node.tag_name().name() != "a";
            let names = value.split('#').skip(1).filter(|_| is_link || value.contains("url("));
            let names = names.filter_map(|it| it.split([')', '"', '\'', ' ']).next());
            parts.extend(names.filter_map(|name| self.by_name.get(name)));
        }
        for part in parts {
            weight = weight.saturating_add(self.weigh(part, depth + 1));
        }
        self.weights.insert(node.id(), weight);
        weight
    }
}

/// `canvas` is the number of pixels, of which `scale` make a unit of length.
pub(super) fn check_paint(root: &Group, scale: f32, canvas: f32) -> Result<(), ReadError> {
    match paint(root, scale, canvas) <= MOST_PAINT {
        true => Ok(()),
        false => Err(too_much("drawing it would paint over 2^30 pixels")),
    }
}

fn paint(group: &Group, scale: f32, canvas: f32) -> f32 {
    let of_node = |node: &usvg::Node| {
        let bounds = node.abs_stroke_bounding_box();
        let area = bounds.map_or(0.0, |it| it.width() * it.height() * scale * scale).min(canvas);
        let mut cost = match node {
            usvg::Node::Group(inner) if inner.should_isolate() => {
                4.0 * area + paint(inner, scale, canvas)
            }
            usvg::Node::Group(inner) => paint(inner, scale, canvas),
            usvg::Node::Path(path) => {
                let (across, down) = path.abs_transform().get_scale();
                let (zoom, length) = (scale * across.max(down), length(path));
                let stroke = path.stroke().map_or(0.0, |stroke| {
                    let dashes = stroke.dasharray().map_or(0.0, |pattern| {
                        length * pattern.len() as f32 / pattern.iter().sum::<f32>()
                    });
                    (length * stroke.width().get() * zoom * zoom).min(area) + DASH_COST * dashes
                });
                let outline = (length * zoom).min(path.data().len() as f32 * canvas.sqrt());
                path.fill().map_or(0.0, |_| area) + stroke + OUTLINE_COST * outline
            }
            _ => 0.0,
        };
        node.subroots(|root| cost += area + paint(root, scale, canvas));
        cost
    };
    group.children().iter().map(of_node).sum()
}

/// Roughly, in the path's own units.
fn length(path: &usvg::Path) -> f32 {
    let (mut pen, mut length) = (Point::zero(), 0.0);
    for segment in path.data().segments() {
        let points = match segment {
            PathSegment::MoveTo(to) => {
                pen = to;
                continue;
            }
            PathSegment::LineTo(to) => [to; 3],
            PathSegment::QuadTo(by, to) => [by, to, to],
            PathSegment::CubicTo(first, second, to) => [first, second, to],
            PathSegment::Close => continue,
        };
        length +=
            points.iter().map(|&to| std::mem::replace(&mut pen, to).distance(to)).sum::<f32>();
    }
    length
}

fn too_much(why: &str) -> ReadError {
    ReadError::new(ReadErrorKind::TooLarge, format!("this SVG is too much work: {why}"))
        .advise("export it as a PNG")
}
