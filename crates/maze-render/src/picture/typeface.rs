//! DejaVu Sans, for names and titles, which may be in any Latin script. Widths are for a size of 1.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, point};

use super::surface::Point;

pub(crate) const DIGIT_HEIGHT: f32 = 0.729;

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(bytes()).expect("the font is part of the program"));

pub(crate) fn bytes() -> &'static [u8] {
    dejavu::sans::regular()
}

/// The font has letters of scripts that join or run from the right too, but they would be garbled.
pub(crate) fn has(symbol: char) -> bool {
    let is_simple = matches!(symbol,
        ' '..='~' | '\u{a0}'..='\u{58f}' | '\u{1d00}'..='\u{200a}' | '\u{2010}'..='\u{2027}'
        | '\u{202f}'..='\u{205f}' | '\u{2070}'..='\u{2c7f}' | '\u{a720}'..='\u{a7ff}' | '\u{fb00}'..='\u{fb06}');
    is_simple && glyph(symbol) != 0
}

pub(crate) fn glyph(symbol: char) -> u16 {
    FONT.glyph_id(symbol).0
}

fn em() -> f32 {
    FONT.units_per_em().expect("the font states its size")
}

pub(crate) fn advance(symbol: char) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(symbol)) / em()
}

pub(crate) fn width(text: &str) -> f32 {
    // An empty `sum` is minus zero, by which nothing should be divided.
    text.chars().map(advance).fold(0.0, |sum, it| sum + it)
}

/// The text and its size, made to fit: first by shrinking to two thirds, and then by cutting.
pub(crate) fn fit(text: &str, size: f32, room: f32) -> (String, f32) {
    let fitting = (room / width(text)).min(size);
    if fitting >= size / 1.5 {
        return (text.to_owned(), fitting);
    }
    let mut left = room / (size / 1.5) - advance('…');
    let kept = text.chars().take_while(|&symbol| {
        left -= advance(symbol);
        left >= 0.0
    });
    (kept.chain(['…']).collect(), size / 1.5)
}

/// The text in lines, broken between words.
pub(crate) fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| size * width(&format!("{line} {word}")) <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// Tells, for each pixel that the text touches, how much of it is covered. The baseline begins at
/// a point.
pub(super) fn cover(text: &str, [mut x, y]: Point, size: f32, mut plot: impl FnMut(Point, f32)) {
    let scale = size * FONT.height_unscaled() / em();
    for symbol in text.chars() {
        let glyph = FONT.glyph_id(symbol).with_scale_and_position(scale, point(x, y));
        if let Some(outline) = FONT.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| plot([corner.x + x as f32, corner.y + y as f32], share));
        }
        x += size * advance(symbol);
    }
}

#[test]
fn text_is_shrunk_and_then_cut_to_fit() {
    assert_eq!(fit("", 12.0, 100.0), (String::new(), 12.0));
    // A digit of DejaVu Sans is 1303/2048 of its size wide, and an ellipsis the whole size.
    let (text, size) = fit("0123456789", 12.0, 63.623);
    assert!(text == "0123456789" && (size - 10.0).abs() < 0.01);
    assert_eq!(fit("0123456789", 12.0, 24.0), ("012…".to_owned(), 8.0));
}
