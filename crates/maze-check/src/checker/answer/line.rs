//! What one line says.

use super::vocabulary::Spelling;
use crate::checker::statement::{Pair, Said};

/// How surely something is meant as an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    /// `SEEN`, `^^^^`, `-1`.
    OnlyIfAlone,
    /// `BFS: DLDR`.
    IfNothingBetter,
    Sure,
}

pub(super) enum Line {
    Blank,
    /// It says that there is no solution.
    Claim(Confidence),
    /// It ends in a colon, and announces a route or something else.
    Heading {
        is_off_topic: bool,
    },
    /// It tells only where the goal is, or where the player has arrived.
    End {
        pair: Pair,
        has_arrived: bool,
    },
    Moves(Moves),
    Prose,
}

pub(super) struct Moves {
    pub(super) said: Vec<Said>,
    /// `None` if there are only positions.
    pub(super) spelling: Option<Spelling>,
    pub(super) confidence: Confidence,
    /// Whether it says that a route begins here.
    pub(super) begins: bool,
}
