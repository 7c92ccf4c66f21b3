//! The many ways to say that there is no solution.

use super::{
    line::Confidence,
    token::{Lexeme, Token},
    vocabulary::is_among,
};

const ROUTES: &str = "answer escape exit path paths route routes solution solutions way";
const NEGATIONS: &str = "can't cannot can’t couldn't couldn’t didn't doesn't doesn’t failed isn't \
                         never not unable wasn't";
const SUCCESSES: &str = "reach reachable reached solvable solve solveable solved";
const NOTHING: &str = "[] false nil no none null";
/// A line with one of these is about a crash, a file, a condition or a part of the maze.
const OTHER_MATTERS: &str = "better cells code directory exception file further if longer more \
                             nodes other panicked shorter squares usage when whether";

/// Whether a line says that the maze has no solution.
pub(super) fn read(tokens: &[Token<'_>]) -> Option<Confidence> {
    let lexemes = || tokens.iter().map(|token| token.lexeme);
    let words: Vec<_> = lexemes()
        .filter_map(|it| if let Lexeme::Word(it) = it { Some(it) } else { None })
        .collect();
    let has = |list| words.iter().any(|word| is_among(word, list));
    let ends_in = |list| matches!(words[..], [.., last] if is_among(last, list));
    if tokens.len() == 1 && (has(NOTHING) || tokens[0].lexeme == Lexeme::Number(-1)) {
        return Some(Confidence::OnlyIfAlone);
    }

    let no_route = (0..words.len()).any(|at| {
        let mut next = words[at + 1..].iter().take(3).take_while(|it| !is_among(it, "of in"));
        is_among(words[at], "no") && next.any(|word| is_among(word, ROUTES))
    });
    let is_denied = no_route
        || has("impossible insoluble unreachable unsolvable unsolveable unsolved")
        || has(NEGATIONS)
            && (has(SUCCESSES) || has(ROUTES) && has("exist exists find found possible"));
    // As in `Solvable: no`, which turns `Unsolvable: no` around too.
    let has_colon = lexemes().any(|lexeme| matches!(lexeme, Lexeme::Sign(':' | '=')));
    let is_a_count = matches!(
        tokens,
        [
            ..,
            Token { lexeme: Lexeme::Sign(':' | '='), .. },
            Token { lexeme: Lexeme::Number(0..), .. }
        ]
    );
    let is_claim = match has_colon && ends_in(NOTHING) {
        true => !is_denied && (has(SUCCESSES) || has(ROUTES)),
        false => is_denied && (no_route || !is_a_count),
    };
    (is_claim && !has(OTHER_MATTERS)).then_some(Confidence::Sure)
}
