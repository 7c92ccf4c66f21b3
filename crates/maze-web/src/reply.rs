//! What the page is given: a result, or a fault. `web/src/protocol.ts` has their types.

use std::fmt::Display;

use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// The result of a request. What is too large for JSON travels beside it.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Reply {
    /// The findings.
    pub json: String,
    /// A sketch, a file, or the highlight of each cell.
    pub bytes: Vec<u8>,
    /// The route, in straight pieces.
    pub legs: Vec<f32>,
}

impl Reply {
    pub(crate) fn new(findings: &Value, bytes: Vec<u8>) -> Self {
        Self { json: findings.to_string(), bytes, legs: Vec::new() }
    }
}

/// Why a request has no result: an object with at least a `message`.
#[derive(Debug)]
pub(crate) struct PageError(pub(crate) Value);

impl<E: Display> From<E> for PageError {
    fn from(error: E) -> Self {
        Self(json!({ "message": error.to_string() }))
    }
}

impl PageError {
    /// As it is thrown to the page.
    pub(crate) fn thrown(self) -> String {
        self.0.to_string()
    }
}
