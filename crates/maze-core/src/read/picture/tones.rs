//! How much of each pixel is wall, and how much a coloured mark, under one scheme of colours.
//!
//! A shade is taken apart as floor + `ink` × (wall − floor) + `mark` × (some mark − floor). So a
//! dark blue route has no ink in it, and a wall that the route's colour has run into keeps its own.

use std::collections::BTreeSet;

use super::{
    colour::Colour,
    palette::{self, Point, SAME},
    pixels::{Pixels, Shade},
    scheme::Scheme,
    spots,
};

/// From this much ink on, a pixel shows a wall. A fine line that is smoothed into two has half.
pub(super) const INKED: u8 = 96;
/// How far from all blends of wall and floor a colour is another one.
const FOREIGN: f32 = 45.0;

#[derive(Clone, Copy, Default)]
pub(super) struct Tone {
    pub(super) ink: u8,
    pub(super) is_marked: bool,
    /// Whether it is far from every blend of wall and floor.
    pub(super) is_foreign: bool,
    /// Which of the picture's bright colours it is, unless it is only a faint blend with one.
    pub(super) paint: Option<u8>,
    /// Whether there is hardly any white in it.
    pub(super) is_pure: bool,
}

impl Tone {
    /// Whether it is neither clearly wall nor clearly floor.
    pub(super) fn is_blend(self) -> bool {
        (52..180).contains(&self.ink)
    }
}

pub(super) struct Tones<'p> {
    pixels: &'p Pixels,
    pub(super) wall: Colour,
    floor: Colour,
    by_key: Vec<Tone>,
}

impl<'p> Tones<'p> {
    pub(super) fn new(pixels: &'p Pixels, scheme: &Scheme) -> Self {
        let line = Line { wall: scheme.walls[0], floor: scheme.floors[0] };
        let points = pixels.shades().map(|it| Point {
            colour: it.colour,
            offset: line.split(it.colour).1,
            count: it.count,
        });
        let off_line: Vec<_> = points.filter(|it| it.offset.length() >= 10.0).collect();
        let has_blends = pixels.has_blends();
        let mut marks = match has_blends {
            true => palette::rays(off_line, 0.92).into_iter().map(|ray| ray.tip).collect(),
            false => off_line,
        };
        marks.retain(|it| line.is_mark(it.colour));
        let tone = |colour: Colour| {
            let (along, offset) = line.split(colour);
            let likeness = |it: &usize| marks[*it].offset.likeness(offset);
            let nearest = (0..marks.len()).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
            let paint = match has_blends {
                true => nearest.filter(|it| likeness(it) >= 0.8),
                false => marks.iter().position(|it| it.colour == colour),
            };
            let mark = paint.map(|it| marks[it]);
            let (ink, share) = mark.map_or((along, 0.0), |mark| {
                let share = (offset.dot(mark.offset) / mark.offset.dot(mark.offset)).min(1.2);
                (along - share * line.split(mark.colour).0.max(0.0), share)
            });
            // Blur may have darkened a mark past knowing.
            let is_tinted = has_blends && line.wall.is_dull() && along > 0.5 && !colour.is_dull();
            let ink = if scheme.are_walls_named && offset.length() >= FOREIGN { 0.0 } else { ink };
            Tone {
                ink: (255.0 * ink).round() as u8,
                is_marked: share >= 0.35,
                is_foreign: offset.length() >= FOREIGN || along < -1.0 || is_tinted,
                paint: paint.filter(|_| share >= 0.7).map(|it| it as u8),
                is_pure: colour.is_pure(),
            }
        };
        let mut by_key = vec![Tone::default(); pixels.shades.len()];
        for (&key, shade) in pixels.keys.iter().zip(pixels.shades()) {
            by_key[key] = as_named(shade.colour, scheme).unwrap_or_else(|| tone(shade.colour));
        }
        let mut tones = Self { pixels, wall: line.wall, floor: line.floor, by_key };
        if scheme.others_are_walls {
            tones.wall_in_all_but(&scheme.floors);
        }
        tones
    }

    /// Makes a wall of every colour but these and those of a few marks.
    fn wall_in_all_but(&mut self, floors: &[Colour]) {
        let spots = spots::find(self, 1.0, |_| true);
        let is_mark =
            |paint| (1..=3).contains(&spots.iter().filter(|it| it.paint == paint).count());
        for (tone, shade) in self.by_key.iter_mut().zip(&self.pixels.shades) {
            if !tone.paint.is_some_and(is_mark) {
                let is_floor = floors.iter().any(|it| it.distance(shade.colour) < SAME);
                *tone = Tone { ink: if is_floor { 0 } else { u8::MAX }, ..Tone::default() };
            }
        }
    }

    /// Whether few pixels are neither clearly wall nor clearly floor.
    pub(super) fn is_mostly_crisp(&self) -> bool {
        2 * self.count(Tone::is_blend) <= self.count(|it| it.ink >= INKED)
    }

    /// The paints that occur.
    pub(super) fn paints(&self) -> impl Iterator<Item = u8> {
        BTreeSet::from_iter(self.occurring().filter_map(|it| it.0.paint)).into_iter()
    }

    pub(super) fn colour(&self, x: usize, y: usize) -> Colour {
        self.pixels.rgb(x, y).into()
    }

    /// How far a colour is from every blend of wall and floor.
    pub(super) fn strangeness(&self, colour: Colour) -> f32 {
        Line { wall: self.wall, floor: self.floor }.split(colour).1.length()
    }

    pub(super) fn of_key(&self, key: usize) -> Tone {
        self.by_key[key]
    }

    pub(super) fn size(&self) -> [usize; 2] {
        self.pixels.size
    }

    #[inline]
    pub(super) fn at(&self, x: usize, y: usize) -> Tone {
        self.by_key[self.pixels.key(x, y)]
    }

    pub(super) fn has_blends(&self) -> bool {
        self.pixels.has_blends()
    }

    /// The pixel at a point, or the nearest one.
    pub(super) fn near(&self, point: [f64; 2]) -> Tone {
        let [x, y] = [0, 1].map(|axis| (point[axis] as usize).min(self.size()[axis] - 1));
        self.at(x, y)
    }

    /// Whether most of the ink is of the wall's own hue, if it has one. If not, that colour is a
    /// mark, and what passes for more of it is the true wall.
    pub(super) fn is_wall_commonest(&self) -> bool {
        let inked = self.occurring().filter(|it| it.0.ink >= INKED);
        let is_alike =
            |it: Colour| !it.is_dull() && (it.hue() - self.wall.hue()).to_radians().cos() > 0.9;
        let alike: usize = inked.filter(|it| is_alike(it.1.colour)).map(|it| it.1.count).sum();
        self.wall.is_dull() || alike / 3 >= self.count(|it| it.ink >= INKED) / 5
    }

    /// The number of such pixels in the whole picture.
    pub(super) fn count(&self, is_such: impl Fn(Tone) -> bool) -> usize {
        self.occurring().filter(|(tone, _)| is_such(*tone)).map(|(_, shade)| shade.count).sum()
    }

    fn occurring(&self) -> impl Iterator<Item = (Tone, Shade)> {
        self.pixels.keys.iter().map(|&key| (self.by_key[key], self.pixels.shades[key]))
    }
}

/// The tone of a colour that the user has named beside another.
fn as_named(colour: Colour, scheme: &Scheme) -> Option<Tone> {
    let nearest = |list: &[Colour]| list.iter().map(|it| it.distance(colour)).fold(SAME, f32::min);
    let (wall, floor) = (nearest(&scheme.walls), nearest(&scheme.floors));
    (scheme.walls.len() + scheme.floors.len() > 2 && wall.min(floor) < SAME)
        .then(|| Tone { ink: if wall < floor { u8::MAX } else { 0 }, ..Tone::default() })
}

/// The blends of wall and floor.
struct Line {
    wall: Colour,
    floor: Colour,
}

impl Line {
    /// How far a colour lies from the floor toward the wall, and how it lies off the line.
    fn split(&self, colour: Colour) -> (f32, Colour) {
        let (way, offset) = ((self.wall - self.floor).as_seen(), (colour - self.floor).as_seen());
        let along = offset.dot(way) / way.dot(way).max(1e-3);
        (along, offset - way * along)
    }

    /// A mark is bright or pale. A dull dark colour is more wall, and so is the wall's own hue.
    fn is_mark(&self, colour: Colour) -> bool {
        let (along, offset) = self.split(colour);
        let is_like_wall = self.wall.chroma() >= (colour.chroma() / 3.0).max(30.0)
            && (colour.hue() - self.wall.hue()).to_radians().cos() > 0.9
            && along > 0.5;
        offset.length() >= 10.0
            && colour.chroma()
                >= if along <= 0.5 || colour.lightness() >= 140.0 { 50.0 } else { 100.0 }
            && !is_like_wall
    }
}
