//! A sketch with its past and its future.

use std::{collections::VecDeque, mem};

use super::{edit::Edit, error::EditError, model::Sketch};

/// The oldest steps are forgotten beyond either of these, but never the latest.
const MOST_STEPS: usize = 500;
const MOST_CELLS_KEPT: usize = 1 << 25;

/// Edits a sketch, with undo and redo.
#[derive(Debug)]
pub struct Editor {
    sketch: Sketch,
    /// The sketch before the edit that is under way.
    before: Option<Sketch>,
    past: VecDeque<Sketch>,
    future: Vec<Sketch>,
}

impl Editor {
    /// Begins with nothing to undo.
    pub fn new(sketch: Sketch) -> Self {
        Self { sketch, before: None, past: VecDeque::new(), future: Vec::new() }
    }

    /// The sketch, with the edit that is under way.
    pub fn sketch(&self) -> &Sketch {
        &self.sketch
    }

    /// Shows an edit in place of the one that is under way. A stroke is tried anew as it grows.
    pub fn attempt(&mut self, edit: &Edit) -> Result<(), EditError> {
        let before = self.before.get_or_insert_with(|| self.sketch.clone());
        self.sketch.clone_from(before);
        self.sketch.apply(edit)
    }

    /// Makes the edit that is under way a step to be undone, if it has changed anything.
    pub fn commit(&mut self) {
        let Some(before) = self.before.take().filter(|it| *it != self.sketch) else { return };
        self.future.clear();
        self.past.push_back(before);
        let cells = |past: &VecDeque<Sketch>| past.iter().map(|it| it.cells.len()).sum::<usize>();
        while self.past.len() > MOST_STEPS || cells(&self.past) > MOST_CELLS_KEPT {
            self.past.pop_front();
        }
    }

    /// Whether there is a step to take back.
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Whether a step has been taken back, and nothing done since.
    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Takes the latest step back.
    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.sketch, earlier));
        }
    }

    /// Makes the step again that was taken back last.
    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.sketch, later));
        }
    }
}
