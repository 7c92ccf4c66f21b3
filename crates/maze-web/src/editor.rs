//! The editor, for the page's own thread.

use maze_app::sketch::Editor;
use wasm_bindgen::prelude::*;

use crate::{opening::sketch_from, reply::PageError};

/// Holds the one sketch of the page. No worker can lose it.
#[wasm_bindgen]
#[derive(Debug)]
pub struct SketchEditor(Editor);

#[wasm_bindgen]
impl SketchEditor {
    /// Begins with the bytes of a sketch.
    #[wasm_bindgen(constructor)]
    pub fn new(sketch: &[u8]) -> Result<Self, String> {
        Ok(Self(Editor::new(sketch_from(sketch).map_err(PageError::thrown)?)))
    }

    /// The bytes of the sketch as it is now.
    pub fn sketch(&self) -> Vec<u8> {
        self.0.sketch().to_bytes()
    }

    /// As [`Editor::attempt`], for an edit in JSON.
    pub fn attempt(&mut self, edit: &str) -> Result<(), String> {
        let edit = serde_json::from_str(edit).map_err(|error| PageError::from(error).thrown())?;
        self.0.attempt(&edit).map_err(|error| PageError::from(error).thrown())
    }

    /// As [`Editor::commit`].
    pub fn commit(&mut self) {
        self.0.commit();
    }

    /// As [`Editor::undo`].
    pub fn undo(&mut self) {
        self.0.undo();
    }

    /// As [`Editor::redo`].
    pub fn redo(&mut self) {
        self.0.redo();
    }

    /// As [`Editor::can_undo`].
    #[wasm_bindgen(getter = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// As [`Editor::can_redo`].
    #[wasm_bindgen(getter = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }
}
