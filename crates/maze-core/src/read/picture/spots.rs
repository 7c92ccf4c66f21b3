//! Finds the compact spots of each colour. A colour that also makes a line or a broad area is that
//! of a route or of a search, and has none.

use super::{colour::Colour, tones::Tones};

/// A colour with more runs of pixels, or more parts, than this is strewn over the picture.
const MOST_RUNS: usize = 1 << 14;
const MOST_PARTS: usize = 256;
/// A spot whose colour is nearer than this to the paint beside it is a piece of a gradient.
const LEAST_CONTRAST: f32 = 60.0;
/// JPEG and resizing leave specks beside any colour, up to this far from those of wall and floor.
const STRONGEST_FRINGE: f32 = 25.0;

#[derive(Clone, Copy)]
pub(super) struct Spot {
    /// Which of the picture's paints it has.
    pub(super) paint: u8,
    pub(super) area: usize,
    low: [usize; 2],
    high: [usize; 2],
    /// Over its pixels.
    colours: Colour,
    places: [f64; 2],
}

impl Spot {
    pub(super) fn colour(&self) -> Colour {
        self.colours * (1.0 / self.area as f32)
    }

    pub(super) fn centre(&self) -> [f64; 2] {
        self.places.map(|sum| sum / self.area as f64)
    }

    /// The longer side of the box around it.
    pub(super) fn side(&self) -> f64 {
        (self.high[0] - self.low[0]).max(self.high[1] - self.low[1]) as f64
    }

    /// Whatever its shape if it fits in a cell, and otherwise like a disc or a square.
    fn is_compact(&self, pitch: f64, largest: f64) -> bool {
        let is_solid = self.area as f64 >= 0.55 * self.side().powi(2);
        self.side() <= 1.5 * pitch || is_solid && self.side() <= largest
    }

    fn is_within(&self, gap: usize, other: &Self) -> bool {
        (0..2)
            .all(|it| self.low[it] <= other.high[it] + gap && other.low[it] <= self.high[it] + gap)
    }

    fn join(&mut self, other: Self) {
        for axis in 0..2 {
            self.low[axis] = self.low[axis].min(other.low[axis]);
            self.high[axis] = self.high[axis].max(other.high[axis]);
            self.places[axis] += other.places[axis];
        }
        (self.area, self.colours) = (self.area + other.area, self.colours + other.colours);
    }

    /// Whether it is more than a piece of the paint beside it, or a fringe that compression left.
    fn stands_out(&self, tones: &Tones<'_>, pitch: f64) -> bool {
        let reach = (pitch as usize / 2).max(2);
        let [xs, ys] = [0, 1].map(|axis| {
            self.low[axis].saturating_sub(reach)..(self.high[axis] + reach).min(tones.size()[axis])
        });
        let is_own =
            |at: [usize; 2]| (0..2).all(|it| (self.low[it]..self.high[it]).contains(&at[it]));
        let around = ys.flat_map(|y| xs.clone().map(move |x| [x, y])).filter(|&at| !is_own(at));
        let painted = around.filter(|&[x, y]| tones.at(x, y).paint.is_some());
        let (sum, count) = painted.fold((Colour::default(), 0), |(sum, count), [x, y]| {
            (sum + tones.colour(x, y), count + 1)
        });
        let cells = self.area as f64 / pitch.max(2.0).powi(2);
        let contrast = || (sum * (1.0 / count as f32)).distance(self.colour());
        (cells >= 0.6 || tones.strangeness(self.colour()) >= STRONGEST_FRINGE)
            && (count <= self.area / 16 || cells >= 0.09 && contrast() >= LEAST_CONTRAST)
    }
}

/// `pitch` is the side of a cell. Only the parts that `count` can make a colour a route's.
pub(super) fn find(tones: &Tones<'_>, pitch: f64, counts: impl Fn(&Spot) -> bool) -> Vec<Spot> {
    let longer = tones.size()[0].max(tones.size()[1]) as f64;
    let usual = if pitch < 2.0 { longer / 4.0 } else { 3.0 * pitch };
    // The dots of a dotted route and the letters of a word are less than a cell apart, unless the
    // cells are the pixels of a smooth drawing.
    let gap = if pitch < 2.0 && tones.has_blends() { longer / 100.0 } else { 0.8 * pitch };
    let patches = |paint: u8, only_pure: bool| {
        let mut parts = parts(tones, paint, only_pure, gap as usize)?;
        let most = parts.iter().map(|it| it.area).max()?;
        let least = if only_pure { 0.4 } else { 0.02 } * pitch * pitch;
        parts.retain(|it| it.area as f64 >= least && (!tones.has_blends() || 10 * it.area >= most));
        Some(parts)
    };
    let spots = |patches: &[Spot], largest: f64| {
        let is_route = patches.iter().any(|it| !it.is_compact(pitch, largest) && counts(it));
        let compact = patches.iter().copied().filter(|it| it.is_compact(pitch, largest));
        let clear = compact.filter(|it| !tones.has_blends() || it.stands_out(tones, pitch));
        (!is_route).then(|| Vec::from_iter(clear))
    };
    // The cells that a search has visited may be a paler red than its start. So a broad patch is
    // itself the mark only if its colour makes no purer spot.
    let of_paint = |paint: u8| {
        let all = patches(paint, false);
        let up_to = |largest| spots(all.as_ref()?, largest);
        let pure = || spots(&patches(paint, true)?, usual).filter(|it| !it.is_empty());
        up_to(usual).or_else(pure).or_else(|| up_to(longer / 4.0))
    };
    tones.paints().filter_map(of_paint).flatten().collect()
}

/// Joins the pixels of a paint that are at most `gap` apart.
fn parts(tones: &Tones<'_>, paint: u8, only_pure: bool, gap: usize) -> Option<Vec<Spot>> {
    let is_wanted = |it: super::tones::Tone| it.paint == Some(paint) && (it.is_pure || !only_pure);
    let ([width, height], mut left) = (tones.size(), tones.count(is_wanted));
    let (mut parts, mut runs) = (Vec::<Spot>::new(), 0);
    for y in 0..height {
        let mut x = 0;
        while left > 0
            && let Some(begin) = (x..width).find(|&x| is_wanted(tones.at(x, y)))
        {
            x = (begin..width).find(|&x| !is_wanted(tones.at(x, y))).unwrap_or(width);
            let (low, high, area) = ([begin, y], [x, y + 1], x - begin);
            let mut run = Spot {
                paint,
                area,
                low,
                high,
                colours: (begin..x).fold(Colour::default(), |sum, x| sum + tones.colour(x, y)),
                places: [0, 1].map(|axis| ((low[axis] + high[axis]) * area) as f64 / 2.0),
            };
            while let Some(near) = parts.iter().position(|it| it.is_within(gap, &run)) {
                run.join(parts.swap_remove(near));
            }
            parts.push(run);
            (left, runs) = (left - area, runs + 1);
            if runs > MOST_RUNS || parts.len() > MOST_PARTS {
                return None;
            }
        }
    }
    Some(parts)
}
