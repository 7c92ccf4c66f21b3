//! The number of ways to come to each frontier word.

use super::{
    course::Cell,
    pass::Pass,
    ranking::{Group, Ranking, Shape},
    residues::Moduli,
    word::{self, BLANK, END},
};
use crate::{Stopped, watch::Watch};

pub(super) struct Layer<const N: usize> {
    ranking: Ranking,
    ways: Vec<[u64; N]>,
    moduli: Moduli<N>,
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
        watch: &mut Watch<'_>,
    ) -> Result<(), Stopped> {
        let Self { ranking, ways, moduli } = self;
        Pass { ranking, ways, moduli: *moduli, cell, total }.run(watch)
    }

    /// Adds to `ended` what becomes of each word if the route has an end in this cell.
    pub(super) fn end_at(
        &self,
        cell: Cell,
        times: u8,
        ended: &mut Self,
        total: &mut [u64; N],
        watch: &mut Watch<'_>,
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
