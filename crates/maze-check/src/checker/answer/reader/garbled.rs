//! Numbers that stand where a position belongs, and cannot be read as one. To pass over them would
//! be to pass a wrong answer.

use super::{Lexeme, Meaning, Reader, Said};

/// How many tokens may come between `to` and the number, as in `to the goal at Point(7.2)`.
const LONGEST_LEAD: usize = 6;

impl Reader<'_> {
    /// Whether such a position begins with the number at a token.
    pub(super) fn is_garbled(&self, at: usize) -> bool {
        let is_measure =
            matches!(self.meaning(at, 1), Some(Meaning::Route | Meaning::OffTopic | Meaning::Unit))
                || self.is_word(at, 1, "am ns pm s sec");
        !is_measure && (self.is_announced(at) || self.is_listed(at))
    }

    /// As in `right to 7.2`, `Start at 7/2` or `from (7,2,1)`.
    fn is_announced(&self, at: usize) -> bool {
        let may_lead = |&it: &usize| match self.meanings[it] {
            Some(Meaning::Route) => self.is_word(it, 0, "coordinates"),
            Some(Meaning::Direction(_) | Meaning::Verb | Meaning::OffTopic) => false,
            Some(_) => true,
            None => matches!(self.tokens[it].lexeme, Lexeme::Sign(_)),
        };
        let is_bracketed = matches!(self.lexeme(at, -1), Some(Lexeme::Sign('(' | '[' | '{')));
        let cues = match self.tokens[at].lexeme {
            Lexeme::Time => "to",
            _ if is_bracketed => "at from into onto pos position start to",
            // `at depth 3` and `at t=0.5` tell when, and not where.
            _ if self.meaning(at, -1).or(self.meaning(at, -2)) == Some(Meaning::Unknown) => {
                "into onto to"
            }
            _ => "at into onto to",
        };
        let mut lead = (0..at).rev().take(LONGEST_LEAD).take_while(may_lead);
        lead.find(|&it| self.is_word(it, 0, cues)).is_some_and(|cue| match self.found.last() {
            Some((Said::Go(..) | Said::From(_), _)) => true,
            Some(_) => is_bracketed,
            None => is_bracketed || self.is_word(cue, -1, "go move slide start"),
        })
    }

    /// As in `right (7.2)` or `(1,1) -> (7,2,1)`: in brackets, beside a direction or a position.
    fn is_listed(&self, at: usize) -> bool {
        let Some(Lexeme::Sign(bracket @ ('(' | '['))) = self.lexeme(at, -1) else { return false };
        let is_inside = |lexeme| {
            matches!(lexeme, Lexeme::Number(_) | Lexeme::Fraction | Lexeme::Sign(',' | ';' | '.'))
        };
        let length = self.tokens[at..].iter().take_while(|it| is_inside(it.lexeme)).count();
        let is_closed = matches!(self.lexeme(at + length, 0), Some(Lexeme::Sign(')' | ']')));
        let is_like_a_pair =
            length > 2 || bracket == '(' && self.tokens[at].lexeme == Lexeme::Fraction;

        let is_solid =
            |&it: &usize| !matches!(self.tokens[it].lexeme, Lexeme::Sign(_) | Lexeme::Then);
        let is_of_route = |it: usize| match self.meanings[it] {
            Some(Meaning::Direction(_) | Meaning::Letters(_)) => !self.is_run(it, 0),
            // After `right to (3,1)`, the move has its position already.
            _ => matches!(self.tokens[it].lexeme, Lexeme::Pair(_)) && self.directions == 0,
        };
        let neighbours =
            [(0..at).rev().find(is_solid), (at + length..self.tokens.len()).find(is_solid)];
        is_closed && is_like_a_pair && neighbours.into_iter().flatten().any(is_of_route)
    }
}
