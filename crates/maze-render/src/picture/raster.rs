//! Pixels of one byte each, with a palette: the form that both PNG and GIF store, and a quarter of
//! the memory of true colour.
//!
//! Every round shape is the set of points within some distance of a segment. A pixel on its edge
//! is blended in one of a few shades, and each blend that occurs joins the palette.

use std::collections::HashMap;

use super::{
    font,
    layout::PictureLayout,
    panels::Panels,
    surface::{PixelRect, Point, Surface},
};
use crate::ink::Ink;

/// The steps from a pixel that a shape misses to one that it covers.
const SHADES: u8 = 4;

#[derive(Debug, Default)]
pub(super) struct Raster {
    width: usize,
    pub(super) pixels: Vec<u8>,
    pub(super) palette: Vec<[u8; 3]>,
    /// The palette's entry for each colour that has been asked for.
    entries: HashMap<[u8; 3], u8>,
}

impl Raster {
    /// One entry is left over, for a GIF's transparent pixels.
    pub(super) const MAX_COLOURS: usize = 255;

    /// Paints over all that was there. The palette stays, and may grow.
    pub(super) fn paint(&mut self, panels: &Panels, layout: &PictureLayout) {
        let paper = self.entry(channels(Ink::Paper));
        self.width = layout.width;
        self.pixels.clear();
        self.pixels.resize(layout.width * layout.height, paper);
        panels.paint(layout, self);
    }

    fn entry(&mut self, colour: [u8; 3]) -> u8 {
        *self.entries.entry(colour).or_insert_with(|| {
            if self.palette.len() < Self::MAX_COLOURS {
                self.palette.push(colour);
            }
            let distance = |other: [u8; 3]| -> u32 {
                other.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
            };
            let nearest = (0..=u8::MAX).zip(&self.palette).min_by_key(|&(_, &it)| distance(it));
            nearest.map_or(0, |(entry, _)| entry)
        })
    }

    /// Inks the pixels within `radius` of a segment.
    fn capsule(&mut self, solid: u8, from: Point, to: Point, radius: f32) {
        let reach = |axis: usize, size: usize| {
            let (low, high) =
                (from[axis].min(to[axis]) - radius, from[axis].max(to[axis]) + radius);
            low as usize..(high.ceil() as usize).min(size)
        };
        for y in reach(1, self.pixels.len() / self.width) {
            for x in reach(0, self.width) {
                let distance = distance_to_segment([x as f32 + 0.5, y as f32 + 0.5], from, to);
                let shade = ((radius + 0.5 - distance) * f32::from(SHADES) + 0.5) as u8;
                let index = y * self.width + x;
                self.pixels[index] = self.blend(self.pixels[index], solid, shade);
            }
        }
    }

    fn blend(&mut self, under: u8, over: u8, shade: u8) -> u8 {
        if shade == 0 || under == over {
            return under;
        } else if shade >= SHADES {
            return over;
        }
        let [under, over] = [under, over].map(|entry| self.palette[usize::from(entry)]);
        let share = f32::from(shade) / f32::from(SHADES);
        let mix = |at: usize| f32::from(under[at]) * (1.0 - share) + f32::from(over[at]) * share;
        // Rounding makes blends of blends meet, which spares the palette.
        self.entry([0, 1, 2].map(|channel| mix(channel) as u8 & !15 | 8))
    }
}

impl Surface for Raster {
    fn fill(&mut self, ink: Ink, rectangles: &mut dyn Iterator<Item = PixelRect>) {
        let entry = self.entry(channels(ink));
        for PixelRect { x, y, width, height } in rectangles {
            for row in y..y + height {
                self.pixels[row * self.width + x..][..width].fill(entry);
            }
        }
    }

    fn stroke(&mut self, ink: Ink, width: f32, points: &[Point]) {
        let entry = self.entry(channels(ink));
        for ends in points.windows(2).filter(|ends| ends[0] != ends[1]) {
            self.capsule(entry, ends[0], ends[1], width / 2.0);
        }
    }

    fn disc(&mut self, ink: Ink, centre: Point, radius: f32) {
        let entry = self.entry(channels(ink));
        self.capsule(entry, centre, centre, radius);
    }

    /// Its edge is not smoothed, since an outline covers it.
    fn polygon(&mut self, ink: Ink, corners: &[Point]) {
        let entry = self.entry(channels(ink));
        let reach = |axis: usize, size: usize| {
            let values = corners.iter().map(|corner| corner[axis] as usize);
            values.clone().min().unwrap_or(0)..values.max().map_or(0, |it| size.min(it + 1))
        };
        for y in reach(1, self.pixels.len() / self.width) {
            for x in reach(0, self.width) {
                let is_inside = corners.iter().zip(corners.iter().cycle().skip(1)).all(|(a, b)| {
                    (b[0] - a[0]) * (y as f32 + 0.5 - a[1])
                        >= (b[1] - a[1]) * (x as f32 + 0.5 - a[0])
                });
                if is_inside {
                    self.pixels[y * self.width + x] = entry;
                }
            }
        }
    }

    #[cfg(feature = "print")]
    fn name(&mut self, [x, y]: Point, height: f32, text: &str) {
        use super::typeface::{DIGIT_HEIGHT, cover};

        let (pen, size) = (self.entry(channels(Ink::Pen)), height / DIGIT_HEIGHT);
        cover(text, [x, (y + height / 2.0).round()], size, |[x, y], share| {
            let index = y as usize * self.width + x as usize;
            if let Some(&under) = self.pixels.get(index).filter(|_| x.min(y) >= 0.0) {
                self.pixels[index] =
                    self.blend(under, pen, (share * f32::from(SHADES) + 0.5) as u8);
            }
        });
    }

    fn label(&mut self, ink: Ink, centre: Point, height: f32, text: &str) {
        for line in font::strokes(text, centre, height) {
            self.stroke(ink, (0.16 * height).max(1.0), &line);
        }
    }
}

fn channels(ink: Ink) -> [u8; 3] {
    let [_, red, green, blue] = ink.rgb().to_be_bytes();
    [red, green, blue]
}

fn distance_to_segment([x, y]: Point, from: Point, to: Point) -> f32 {
    let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
    let (x, y) = (x - from[0], y - from[1]);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f32::EPSILON)).clamp(0.0, 1.0);
    let (x, y) = (x - along * dx, y - along * dy);
    (x * x + y * y).sqrt()
}
