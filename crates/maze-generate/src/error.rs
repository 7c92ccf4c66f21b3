use std::{error::Error, fmt};

use crate::Progress;

/// Why an order was not met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GenerateError {
    /// No maze can meet the order, for this reason. The wording may change.
    Impossible(String),
    /// The mask falls apart in so few rooms. It holds together in this many columns and rows.
    TooThin([usize; 2]),
    /// The callback stopped the work, which had come this far. The order may yet be possible.
    Stopped(Progress),
}

impl GenerateError {
    pub(crate) fn impossible(reason: impl fmt::Display) -> Self {
        Self::Impossible(reason.to_string())
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Impossible(reason) => f.write_str(reason),
            Self::TooThin([width, height]) => {
                write!(
                    f,
                    "the shape is too thin for so few rooms; a size of {width}x{height} works"
                )
            }
            Self::Stopped(progress) => write!(f, "stopped before the order was met: {progress}"),
        }
    }
}

impl Error for GenerateError {}
