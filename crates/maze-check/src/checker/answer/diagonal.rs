//! Two directions that are one move, in a maze with diagonals.
//!
//! They must be bound more tightly than the moves around them: `down-right down` and
//! `down right, down` are two moves, and `down-right-down` and `down right down` are three.

use maze_core::Direction;

use super::{
    token::{Lexeme, Token},
    vocabulary::{self, Meaning},
};

/// The diagonal between two directions, if they are at right angles.
pub(super) fn between(a: Direction, b: Direction) -> Option<Direction> {
    let is_between = |way: &Direction| [Some([a, b]), Some([b, a])].contains(&way.components());
    Direction::ALL.iter().copied().find(is_between)
}

/// Makes one word of each such pair of words.
pub(super) fn join(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let by_sign = join_by(&tokens, |between| {
        matches!(
            between,
            [Token { lexeme: Lexeme::Sign('-' | '_' | '/' | '+'), is_attached: true }]
        )
    });
    // Where some are written with a sign, a space stands between moves.
    if by_sign.len() < tokens.len() {
        return by_sign;
    }
    join_by(&tokens, |between| matches!(between, [] | [Token { lexeme: Lexeme::Word("and"), .. }]))
}

fn join_by<'t>(tokens: &[Token<'t>], binds: fn(&[Token<'_>]) -> bool) -> Vec<Token<'t>> {
    let direction = |at: usize| match tokens.get(at)?.lexeme {
        Lexeme::Word(word) => match vocabulary::meaning(word) {
            Meaning::Direction(way) => Some(way),
            _ => None,
        },
        _ => None,
    };
    let bound_to = |at: usize| {
        direction(at)?;
        (at + 1..at + 3).find(|&next| direction(next).is_some() && binds(&tokens[at + 1..next]))
    };
    let (mut joined, mut at) = (Vec::new(), 0);
    while at < tokens.len() {
        let chain = Vec::from_iter(std::iter::successors(Some(at), |&it| bound_to(it)));
        let last = chain[chain.len() - 1];
        match direction(at).zip(direction(last)).and_then(|(a, b)| between(a, b)) {
            Some(way) if chain.len() == 2 => {
                joined.push(Token { lexeme: Lexeme::Word(way.name()), ..tokens[at] })
            }
            _ => joined.extend(&tokens[at..=last]),
        }
        at = last + 1;
    }
    joined
}
