//! How the edges of a picture repeat along one axis.
//!
//! ```text
//!  pixels   ██······██··············██
//!  rises    |       |               |        where ink begins, summed over all lines
//!  falls      |       |               |      where it ends
//!  comb     ┬─┬     ┬─┬     ┬─┬     ┬─┬      the pitch at which both come round
//! ```
//!
//! Wind the axis round a circle, once for each pitch. At the right pitch the rises all land in one
//! place and the falls in another, a wall's thickness further on. That is a Fourier transform, so
//! it finds pitches between whole pixels, and blur does not shift it.

use std::f64::consts::TAU;

use super::frame::Frame;

const LEAST_PITCH: f64 = 2.9;
/// Tries for each turn round the circle that the whole axis gains.
const STEPS: f64 = 8.0;
/// Bounds the time for a huge picture without a grid.
const MOST_WORK: usize = 300_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub(super) pitch: f64,
    /// The middle of some line between cells.
    pub(super) centre: f64,
    /// The thickness of those lines. It is negative where floor runs between tiles.
    pub(super) line: f64,
    /// From 0 to 1: how well the edges meet the comb.
    pub(super) fit: f64,
}

/// The places of the edges along one axis, with the weight of the rises and of the falls.
pub(super) struct Edges {
    length: f64,
    edges: Vec<(f64, [f64; 2])>,
    total: f64,
}

impl Edges {
    /// `sharpens` takes each pixel for all wall or all floor, which undoes a broad blur but loses
    /// faint lines.
    pub(super) fn both(frame: Frame<'_>, sharpens: bool) -> [Self; 2] {
        let ink = |x, y| match frame.at(x, y).ink {
            ink if sharpens => (4 * i32::from(ink) - 384).clamp(0, 255) as u8,
            ink => ink,
        };
        let [width, height] = frame.size;
        let (mut across, mut down) = (vec![[0u64; 2]; width], vec![[0u64; 2]; height]);
        // Squares, so that noise and faint rulings count for little.
        let add = |sums: &mut [u64; 2], before: u8, after: u8| {
            sums[usize::from(after < before)] += u64::from(after.abs_diff(before)).pow(2);
        };
        let mut above = vec![0; width];
        for (y, down) in down.iter_mut().enumerate() {
            let mut left = ink(0, y);
            for (x, (across, above)) in across.iter_mut().zip(&mut above).enumerate() {
                let ink = ink(x, y);
                add(across, left, ink);
                add(down, if y == 0 { ink } else { *above }, ink);
                (left, *above) = (ink, ink);
            }
        }
        [across, down].map(Self::new)
    }

    fn new(mut sums: Vec<[u64; 2]>) -> Self {
        // The outer wall may be thicker than the others, so its outside is only a hint.
        sums.iter_mut().take(3).for_each(|it| it[0] = 0);
        sums.iter_mut().rev().take(2).for_each(|it| it[1] = 0);
        let strongest = sums.iter().map(|it| it[0] + it[1]).max().unwrap_or(0);
        let places = sums.iter().enumerate().filter(|(_, it)| it[0] + it[1] > strongest / 200);
        let mut edges: Vec<_> =
            places.map(|(at, it)| (at as f64, it.map(|it| it as f64))).collect();
        let (length, hint) = (sums.len() as f64, 0.05 * strongest as f64 + 1.0);
        edges.extend([(0.0, [hint, 0.0]), (length, [0.0, hint])]);
        let total = edges.iter().map(|(_, it)| it[0] + it[1]).sum();
        Self { length, edges, total }
    }

    /// The combs that fit about as well as any, the coarsest first.
    pub(super) fn combs(&self) -> Vec<Comb> {
        let most = (self.length / LEAST_PITCH).min(4.0 * self.edges.len() as f64) + 0.3;
        let mut combs = self.peaks(0.75, most, 0.45);
        let best = combs.iter().map(|it| it.fit).fold(0.0, f64::max);
        combs.retain(|it| it.fit >= 0.88 * best);
        combs.truncate(6);
        combs
    }

    /// The combs that may part the axis into so many cells.
    pub(super) fn combs_for(&self, cells: usize) -> Vec<Comb> {
        let (cells, most) = (cells as f64, self.length / 2.0);
        let mut combs = self.peaks((cells - 0.5).min(most), (cells + 2.0).min(most), 0.2);
        combs.sort_by(|a, b| b.fit.total_cmp(&a.fit));
        combs.push(Comb { pitch: self.length / cells, centre: 0.0, line: 0.0, fit: 0.0 });
        combs
    }

    /// Where the fit is at its best, from so many turns of the axis to so many.
    fn peaks(&self, least: f64, mut most: f64, least_fit: f64) -> Vec<Comb> {
        let turn = |at: f64, turns: f64| (TAU * at * turns / self.length).sin_cos();
        let start = |&(at, _): &(f64, _)| (turn(at, least), turn(at, 1.0 / STEPS));
        let mut hands: Vec<_> = self.edges.iter().map(start).collect();
        let (mut peaks, mut before) = (Vec::new(), [1f64; 2]);
        for step in 0..MOST_WORK / hands.len() {
            let turns = least + step as f64 / STEPS;
            if turns > most {
                break;
            }
            let fit = self.fit(self.sums(hands.iter().map(|it| it.0)));
            if before[1] >= before[0].max(fit).max(least_fit) && step > 1 {
                peaks.push(self.sharpened(turns - 1.0 / STEPS));
                // All that can follow a true pitch are its fractions.
                if before[1] > 0.9 && turns > 8.0 {
                    most = most.min(2.1 * turns);
                }
            }
            before = [before[1], fit];
            for ((sin, cos), (by_sin, by_cos)) in &mut hands {
                (*sin, *cos) = (*sin * *by_cos + *cos * *by_sin, *cos * *by_cos - *sin * *by_sin);
            }
        }
        peaks
    }

    fn sharpened(&self, mut turns: f64) -> Comb {
        let mut step = 0.5 / STEPS;
        let mut best = self.comb(turns);
        for _ in 0..6 {
            for near in [turns - step, turns + step] {
                let comb = self.comb(near);
                if comb.fit > best.fit {
                    (best, turns) = (comb, near);
                }
            }
            step /= 2.0;
        }
        best
    }

    fn comb(&self, turns: f64) -> Comb {
        let pitch = self.length / turns;
        let sums = self.sums(self.edges.iter().map(|(at, _)| (TAU * at / pitch).sin_cos()));
        let [rise, fall] = sums.map(|(sin, cos)| sin.atan2(cos) / TAU * pitch);
        let line = (fall - rise + 0.2 * pitch).rem_euclid(pitch) - 0.2 * pitch;
        Comb { pitch, centre: rise + line / 2.0, line, fit: self.fit(sums) }
    }

    /// The weighted sums of a point on the circle for each edge: of the rises and of the falls.
    fn sums(&self, points: impl Iterator<Item = (f64, f64)>) -> [(f64, f64); 2] {
        let [mut rises, mut falls] = [(0.0, 0.0); 2];
        for ((sin, cos), (_, [rise, fall])) in points.zip(&self.edges) {
            rises = (rises.0 + rise * sin, rises.1 + rise * cos);
            falls = (falls.0 + fall * sin, falls.1 + fall * cos);
        }
        [rises, falls]
    }

    fn fit(&self, sums: [(f64, f64); 2]) -> f64 {
        sums.iter().map(|(sin, cos)| (sin * sin + cos * cos).sqrt()).sum::<f64>() / self.total
    }
}
