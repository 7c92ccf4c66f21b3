//! What is drawn on the cells. It is asked for a row at a time, since goals may be millions.

use std::fmt;

/// A column, and the symbol that it shows.
pub(super) type Mark = (usize, char);
/// Adds its marks of one row.
type Layer<'m> = Box<dyn Fn(usize, &mut Vec<Mark>) + 'm>;

#[derive(Default)]
pub(super) struct Marks<'m>(Vec<Layer<'m>>);

impl<'m> Marks<'m> {
    pub(super) fn add(&mut self, layer: impl Fn(usize, &mut Vec<Mark>) + 'm) {
        self.0.push(Box::new(layer));
    }

    /// A later mark covers an earlier one.
    pub(super) fn of_row(&self, y: usize) -> Vec<Mark> {
        let mut marks = Vec::new();
        self.0.iter().for_each(|layer| layer(y, &mut marks));
        marks
    }
}

impl fmt::Debug for Marks<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Marks").finish_non_exhaustive()
    }
}
