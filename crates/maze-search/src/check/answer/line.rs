//! What one line says.

use maze_core::Direction;

use super::{
    Credit, Pair, Said, claim, reader, token,
    vocabulary::{self, Meaning, Spelling},
};

pub(super) enum Line {
    Blank,
    /// It says that there is no solution.
    Claim(Credit),
    /// It ends in a colon, and announces a route or something else.
    Heading {
        is_aside: bool,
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
    pub(super) credit: Credit,
    /// Whether it says that a route begins here.
    pub(super) begins: bool,
}

impl Line {
    /// Unless `arrows_are_moves`, an arrow between positions only means "and then".
    pub(super) fn read(text: &str, arrows_are_moves: bool) -> Self {
        let tokens = token::tokens(text);
        if tokens.is_empty() {
            return Self::Blank;
        }
        // What `solve` says beside its answers holds file names, which may be any words at all.
        if text.starts_with("note: ") || text.starts_with("==> ") && text.ends_with(" <==") {
            return Self::Prose;
        }
        let line =
            ascii_arrows(text).map_or_else(|| reader::read(&tokens, arrows_are_moves), Self::Moves);
        match &line {
            Self::Moves(it) if it.spelling.is_some() && it.credit == Credit::Sure => line,
            _ => claim::read(&tokens).map_or(line, Self::Claim),
        }
    }
}

/// A line of `^v<>` alone, perhaps after a label.
fn ascii_arrows(text: &str) -> Option<Moves> {
    let (label, arrows) = text.rsplit_once(':').unwrap_or(("", text));
    let arrows = arrows.chars().filter(|&it| !it.is_whitespace() && !",[]'\"".contains(it));
    let go = |arrow| Some(Said::Go(Direction::ORTHOGONAL["^v<>".find(arrow)?], None));
    let said: Vec<_> = arrows.map(go).collect::<Option<_>>()?;
    let first = *said.first()?;
    let mut meanings = label.split(|it: char| !it.is_alphabetic()).map(vocabulary::meaning);
    let begins = meanings.any(|meaning| meaning == Meaning::Route);
    let credit = match said.iter().all(|&it| it == first) {
        _ if begins => Credit::Sure,
        true => Credit::Faint,
        false => Credit::Doubtful,
    };
    Some(Moves { said, spelling: Some(Spelling::Arrows), credit, begins })
}
