//! Sweeping one cell, in place.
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
    ranking::{Group, Ranking},
    residues::Moduli,
    word::{self, BLANK, CLOSE, OPEN},
};
use crate::{Stopped, watch::Watch};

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

pub(super) struct Pass<'a, const N: usize> {
    pub(super) ranking: &'a Ranking,
    pub(super) ways: &'a mut [[u64; N]],
    pub(super) moduli: Moduli<N>,
    pub(super) cell: Cell,
    /// The routes that are complete.
    pub(super) total: &'a mut [u64; N],
}

impl<const N: usize> Pass<'_, N> {
    pub(super) fn run(mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        let mut columns = Columns::default();
        for phase in [Phase::Spread, Phase::Join] {
            for Group { lefts, rights } in &self.ranking.groups {
                let is_on_the_right = self.cell.at >= self.ranking.middle;
                if is_on_the_right {
                    columns.sort(phase, rights, self.cell.at, self.ranking);
                }
                for &left in lefts {
                    match is_on_the_right {
                        true => self.within_row(phase, left, rights, &columns),
                        false => self.between_rows(phase, left, rights),
                    }
                    watch.tick(rights.len() / 8 + 1)?;
                }
            }
        }
        Ok(())
    }

    /// For a cell whose first symbol lies in the left half.
    fn between_rows(&mut self, phase: Phase, left: u64, rights: &[u64]) {
        let (at, row) = (self.cell.at, self.ranking.row(left));
        let action = match (at + 1 == self.ranking.middle, phase, word::symbol(left, at) == BLANK) {
            (false, ..) => action(phase, left, at),
            // The second symbol is in the other half, but the first tells in which phase it acts.
            (true, Phase::Spread, true) | (true, Phase::Join, false) => Action::Unknown,
            (true, ..) => Action::Nothing,
        };
        match action {
            Action::Nothing => {}
            Action::On(other, effect) => {
                let rows = [row, self.ranking.row(other)].map(|first| first..first + rights.len());
                let [from, to] = self.ways.get_disjoint_mut(rows).expect("the words differ");
                for (from, to) in from.iter_mut().zip(to) {
                    (*from, *to) = effect.on(*from, *to, self.cell.is_open, self.moduli);
                }
            }
            Action::Unknown => {
                for (rank, right) in (row..).zip(rights) {
                    self.alone(phase, left | right, rank);
                }
            }
        }
    }

    /// For a cell whose symbols lie in the right half.
    fn within_row(&mut self, phase: Phase, left: u64, rights: &[u64], columns: &Columns) {
        let (first, is_open, moduli) = (self.ranking.row(left), self.cell.is_open, self.moduli);
        let row = &mut self.ways[first..first + rights.len()];
        for effect in [Effect::Bend, Effect::Share, Effect::Merge] {
            for &(from, to) in &columns.pairs[effect as usize] {
                (row[from], row[to]) = effect.on(row[from], row[to], is_open, moduli);
            }
        }
        for &column in &columns.unknown {
            self.alone(phase, left | rights[column], first + column);
        }
    }

    /// Works on a single word.
    #[inline(always)]
    fn alone(&mut self, phase: Phase, word: u64, from: usize) {
        let ways = &mut *self.ways;
        match action(phase, word, self.cell.at) {
            Action::Nothing => {}
            Action::On(other, effect) => {
                let to = self.ranking.rank(other);
                (ways[from], ways[to]) =
                    effect.on(ways[from], ways[to], self.cell.is_open, self.moduli);
            }
            // The two ends of the route have met.
            Action::Unknown => {
                if word::split(word, self.cell.at).2 == 0 {
                    *self.total = self.moduli.sum(*self.total, ways[from]);
                }
                ways[from] = [0; N];
            }
        }
    }
}

/// What the right halves of a group do, which is the same in each of its rows.
#[derive(Default)]
struct Columns {
    /// For each effect, the columns that have it and those on which they have it.
    pairs: [Vec<(usize, usize)>; 3],
    unknown: Vec<usize>,
}

impl Columns {
    fn sort(&mut self, phase: Phase, rights: &[u64], at: usize, ranking: &Ranking) {
        self.pairs.iter_mut().for_each(Vec::clear);
        self.unknown.clear();
        for (column, &right) in rights.iter().enumerate() {
            match action(phase, right, at) {
                Action::Nothing => {}
                Action::On(other, effect) => {
                    self.pairs[effect as usize].push((column, ranking.column(other)))
                }
                Action::Unknown => self.unknown.push(column),
            }
        }
    }
}

impl Effect {
    /// The new numbers of the word that has this effect, and of the other.
    #[inline(always)]
    fn on<const N: usize>(
        self,
        from: [u64; N],
        to: [u64; N],
        [first_is_open, second_is_open]: [bool; 2],
        moduli: Moduli<N>,
    ) -> ([u64; N], [u64; N]) {
        let only_if = |is_open, ways| if is_open { ways } else { [0; N] };
        match self {
            Self::Bend => (from, only_if(first_is_open && second_is_open, from)),
            Self::Share => {
                let sum = moduli.sum(from, to);
                (only_if(second_is_open, sum), only_if(first_is_open, sum))
            }
            Self::Merge => ([0; N], moduli.sum(from, to)),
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
