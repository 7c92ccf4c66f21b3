//! The number of ways to come to each frontier word, updated in place for one cell at a time.
//!
//! Two symbols of the word lead into a cell, and the two that replace them lead out:
//!
//! ```text
//!   . .  ──▶  . .  or  ( )      the route avoids the cell, or a new piece bends in it
//!   x .  ──▶  x .  or  . x      a piece goes on, and so for . x
//!   x y  ──▶  . .               two pieces join, and a bracket elsewhere may change
//! ```
//!
//! Mostly all of that happens within one half of the word. Then it is worked out once, and done to
//! a whole row or column of the ranking.

use super::{
    course::Cell,
    ranking::{Group, Ranking, Shape},
    residues::Moduli,
    word::{self, BLANK, CLOSE, END, OPEN},
};
use crate::{Observer, Stopped, observer::Watch};

/// The rows of a group that are worked on together, so that its columns stay in the cache.
const BAND: usize = 64;

pub(super) struct Layer<const N: usize> {
    ranking: Ranking,
    ways: Vec<[u64; N]>,
    moduli: Moduli<N>,
}

/// Pieces are joined last, since that adds to words whose old numbers the spreading needs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Spread,
    Join,
}

/// What a word, or half of one, does in one phase.
enum Action {
    Nothing,
    /// It has an effect on this other word.
    On(u64, Effect),
    /// It joins two pieces whose far ends it does not show.
    Unknown,
}

#[derive(Clone, Copy)]
enum Effect {
    /// `. .` gives its number to `( )`, whose own ways would close a loop.
    Bend,
    /// `x .` and `. x` both get their sum.
    Share,
    /// `x y` is emptied into the joined word.
    Merge,
}

impl<const N: usize> Layer<N> {
    fn blank(shape: Shape, moduli: Moduli<N>) -> Self {
        Self { ranking: Ranking::new(shape), ways: vec![[0; N]; shape.words() as usize], moduli }
    }

    /// One way to come to one word.
    pub(super) fn first(shape: Shape, word: u64, moduli: Moduli<N>) -> Self {
        let mut layer = Self::blank(shape, moduli);
        layer.ways[layer.ranking.rank(word)] = [1; N];
        layer
    }

    pub(super) fn blank_with_another_end(&self) -> Self {
        Self::blank(self.ranking.shape.with_another_end(), self.moduli)
    }

    pub(super) fn get(&self, word: u64) -> [u64; N] {
        self.ways[self.ranking.rank(word)]
    }

    /// Sweeps a cell that the route passes or avoids. Routes that this completes go to `total`.
    pub(super) fn pass(
        &mut self,
        cell: Cell,
        total: &mut [u64; N],
        watch: &mut Watch<'_, impl Observer + ?Sized>,
    ) -> Result<(), Stopped> {
        let Self { ranking, ways, moduli } = self;
        let mut pass = Pass { ranking, ways, moduli: *moduli, cell, total };
        for phase in [Phase::Spread, Phase::Join] {
            for group in &ranking.groups {
                for lefts in group.lefts.chunks(BAND) {
                    if cell.at < ranking.middle {
                        pass.by_rows(phase, lefts, &group.rights);
                    } else {
                        pass.by_columns(phase, lefts, &group.rights);
                    }
                    watch.tick(lefts.len() * group.rights.len() / 8)?;
                }
            }
        }
        Ok(())
    }

    /// Adds to `ended` what becomes of each word if the route has an end in this cell.
    pub(super) fn end_at(
        &self,
        cell: Cell,
        times: u8,
        ended: &mut Self,
        total: &mut [u64; N],
        watch: &mut Watch<'_, impl Observer + ?Sized>,
    ) -> Result<(), Stopped> {
        for Group { lefts, rights } in &self.ranking.groups {
            for &left in lefts {
                for (right, &ways) in rights.iter().zip(&self.ways[self.ranking.row(left)..]) {
                    let mut add_to = |word| {
                        let sum = &mut ended.ways[ended.ranking.rank(word)];
                        self.moduli.add_times(sum, ways, times);
                    };
                    let (at, piece, rest) = match word::split(left | right, cell.at) {
                        (BLANK, BLANK, rest) => {
                            cell.open_sides().for_each(|at| add_to(rest | word::only(END, at)));
                            continue;
                        }
                        (piece, BLANK, rest) => (cell.at, piece, rest),
                        (BLANK, piece, rest) => (cell.at + 1, piece, rest),
                        _ => continue,
                    };
                    match word::replace_partner(rest, at, piece, END) {
                        Some(word) => add_to(word),
                        None if rest == 0 => self.moduli.add_times(total, ways, times),
                        None => {}
                    }
                }
                watch.tick(rights.len())?;
            }
        }
        Ok(())
    }
}

/// The work on one cell.
struct Pass<'a, const N: usize> {
    ranking: &'a Ranking,
    ways: &'a mut [[u64; N]],
    moduli: Moduli<N>,
    cell: Cell,
    total: &'a mut [u64; N],
}

impl<const N: usize> Pass<'_, N> {
    /// For a cell whose first symbol lies in the left half.
    fn by_rows(&mut self, phase: Phase, lefts: &[u64], rights: &[u64]) {
        let (ranking, at) = (self.ranking, self.cell.at);
        let straddles = at + 1 == ranking.middle;
        for &left in lefts {
            let row = ranking.row(left);
            let action = match (straddles, phase, word::symbol(left, at) == BLANK) {
                (false, ..) => action(phase, left, at),
                // Only the first symbol is known, and it tells in which phase the word can act.
                (true, Phase::Spread, true) | (true, Phase::Join, false) => Action::Unknown,
                (true, ..) => Action::Nothing,
            };
            match action {
                Action::Nothing => {}
                Action::On(other, effect) => {
                    self.apply(effect, row, ranking.row(other), 0..rights.len());
                }
                Action::Unknown => {
                    (row..)
                        .zip(rights)
                        .for_each(|(rank, right)| self.alone(phase, left | right, rank));
                }
            }
        }
    }

    /// For a cell whose symbols lie in the right half.
    fn by_columns(&mut self, phase: Phase, lefts: &[u64], rights: &[u64]) {
        let width = rights.len();
        let first_row = self.ranking.row(lefts[0]);
        let rows = (0..lefts.len()).map(|row| first_row + row * width);
        for (column, &right) in rights.iter().enumerate() {
            match action(phase, right, self.cell.at) {
                Action::Nothing => {}
                Action::On(other, effect) => {
                    self.apply(effect, column, self.ranking.column(other), rows.clone());
                }
                Action::Unknown => {
                    let words = lefts.iter().map(|left| left | right).zip(rows.clone());
                    words.for_each(|(word, row)| self.alone(phase, word, row + column));
                }
            }
        }
    }

    /// Works on a single word.
    #[inline]
    fn alone(&mut self, phase: Phase, word: u64, rank: usize) {
        match action(phase, word, self.cell.at) {
            Action::Nothing => {}
            Action::On(other, effect) => self.apply(effect, rank, self.ranking.rank(other), 0..1),
            // The two ends of the route have met.
            Action::Unknown => {
                if word::split(word, self.cell.at).2 == 0 {
                    *self.total = self.moduli.sum(*self.total, self.ways[rank]);
                }
                self.ways[rank] = [0; N];
            }
        }
    }

    /// Applies an effect from `from + offset` to `to + offset`, for each offset.
    #[inline(always)]
    fn apply(
        &mut self,
        effect: Effect,
        from: usize,
        to: usize,
        offsets: impl Iterator<Item = usize>,
    ) {
        let (ways, moduli) = (&mut *self.ways, self.moduli);
        let [first, second] = self.cell.is_open.map(|is_open| u64::from(is_open).wrapping_neg());
        let pairs = offsets.map(|offset| (from + offset, to + offset));
        match effect {
            Effect::Bend => pairs.for_each(|(from, to)| {
                ways[to] = ways[from].map(|lane| lane & first & second);
            }),
            Effect::Share => pairs.for_each(|(from, to)| {
                let sum = moduli.sum(ways[from], ways[to]);
                ways[to] = sum.map(|lane| lane & first);
                ways[from] = sum.map(|lane| lane & second);
            }),
            Effect::Merge => pairs.for_each(|(from, to)| {
                ways[to] = moduli.sum(ways[from], ways[to]);
                ways[from] = [0; N];
            }),
        }
    }
}

#[inline(always)]
fn action(phase: Phase, word: u64, at: usize) -> Action {
    match (phase, word::split(word, at)) {
        (Phase::Spread, (BLANK, BLANK, rest)) => {
            Action::On(rest | word::only(OPEN, at) | word::only(CLOSE, at + 1), Effect::Bend)
        }
        (Phase::Spread, (BLANK, piece, rest)) => {
            Action::On(rest | word::only(piece, at), Effect::Share)
        }
        (Phase::Spread, _) | (_, (BLANK, _, _) | (_, BLANK, _) | (OPEN, CLOSE, _)) => {
            Action::Nothing
        }
        (Phase::Join, _) => {
            word::join(word, at).map_or(Action::Unknown, |joined| Action::On(joined, Effect::Merge))
        }
    }
}
