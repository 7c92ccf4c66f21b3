//! The cells on which a search may end.

use super::{
    prices::{Length, Prices},
    spot::Spot,
};

#[derive(Debug, Default)]
pub(super) struct Goals {
    /// Transposed, so that they sort row by row.
    by_row: Vec<Spot>,
    by_column: Vec<Spot>,
    /// The corners of a few rectangles that hold them all, so that the bound stays cheap.
    groups: Vec<[Spot; 2]>,
}

impl Goals {
    const MOST_GROUPS: usize = 8;

    pub(super) fn reset(&mut self, goals: impl Iterator<Item = Spot>) {
        self.by_column.clear();
        self.by_column.extend(goals);
        self.by_column.sort_unstable();
        self.by_row.clear();
        self.by_row.extend(self.by_column.iter().map(|goal| goal.transposed()));
        self.by_row.sort_unstable();
        let groups = self.by_column.chunks(self.by_row.len().div_ceil(Self::MOST_GROUPS).max(1));
        self.groups.clear();
        self.groups.extend(groups.map(|group| {
            let rows = group.iter().map(|goal| goal.y);
            let (top, bottom) = rows.fold((i32::MAX, 0), |(a, b), y| (a.min(y), b.max(y)));
            [Spot::new(group[0].x, top), Spot::new(group[group.len() - 1].x, bottom)]
        }));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    #[inline(always)]
    pub(super) fn contains(&self, spot: Spot) -> bool {
        match self.by_column[..] {
            [only] => only == spot,
            _ => self.by_column.binary_search(&spot).is_ok(),
        }
    }

    /// How many straight steps away the first goal is, walls aside.
    #[inline(always)]
    pub(super) fn ahead(&self, from: Spot, step: Spot) -> Option<u32> {
        let (goals, from) =
            if step.y == 0 { (&self.by_row, from.transposed()) } else { (&self.by_column, from) };
        let goal = match (&goals[..], step.x + step.y > 0) {
            ([only], _) => only,
            (_, true) => goals.get(goals.partition_point(|&goal| goal <= from))?,
            (_, false) => goals[..goals.partition_point(|&goal| goal < from)].last()?,
        };
        let steps = (goal.y - from.y) * (step.x + step.y);
        (goal.x == from.x && steps > 0).then_some(steps as u32)
    }

    /// A length that no route to a goal can beat. A step lowers it by its own price at most.
    #[inline(always)]
    pub(super) fn bound(&self, from: Spot, prices: Prices) -> Length {
        let to_group = |&[low, high]: &[Spot; 2]| {
            let nearest = Spot::new(from.x.max(low.x).min(high.x), from.y.max(low.y).min(high.y));
            prices.of(nearest - from)
        };
        self.groups.iter().map(to_group).min().unwrap_or(0)
    }
}
