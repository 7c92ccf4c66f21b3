//! Numbers that count: the cells of one move, as in `right 3`, or the moves of the whole route, as
//! in `RDRD 4`.

use super::{Cells, Lexeme, Meaning, Reader, Said};

const MOVES: &str = "move moves step steps";

impl Reader<'_> {
    /// A number of cells, as in `right 3`, `right x3`, `3 cells right`, `R3` or `3R`.
    pub(super) fn take_number(&mut self, at: usize) {
        self.has_tally |= self.is_tally(at);
        // As in `R-1`, which may mean one cell or minus one.
        let is_dashed = self.lexeme(at, -1) == Some(Lexeme::Sign('-'))
            && self.tokens[at - 1].is_attached
            && self.tokens[at].is_attached;
        let is_divided = self.lexeme(at, 1) == Some(Lexeme::Sign('/'));
        let cells = match self.tokens[at].lexeme {
            _ if self.is_word(at, 1, "ms ns s sec seconds")
                && self.tokens[at].lexeme == Lexeme::Fraction =>
            {
                return;
            }
            Lexeme::Number(cells @ 0..) if !is_divided && !is_dashed => Cells::Stated(cells as u32),
            _ => Cells::Unreadable,
        };
        let is_direction = |offset| {
            matches!(self.meaning(at, offset), Some(Meaning::Direction(_) | Meaning::Letters(_)))
        };
        let is_word = |offset, list| self.is_word(at, offset, list);
        let has_unit =
            self.meaning(at, 1) == Some(Meaning::Unit) || is_word(1, "cell square step steps");
        let is_times = (is_word(-1, "x")
            || matches!(self.lexeme(at, -1), Some(Lexeme::Sign('×' | '*'))))
            && is_direction(-2);
        // As in `1. up 2. left` and `1 U 2 L`.
        let is_numbering = matches!(self.lexeme(at, 1), Some(Lexeme::Sign('.' | ')' | ':')))
            && self.lexeme(at, 2).is_some()
            || matches!(self.lexeme(0, 0), Some(Lexeme::Number(_)))
                && self.meanings.get(1).is_some_and(Option::is_some);
        let follows = is_direction(-1) && !self.is_total(at)
            || (is_dashed || is_word(-1, "by for")) && is_direction(-2);
        let precedes = is_direction(1) && self.tokens[at + 1].is_attached;
        let follows = follows && (!precedes || self.tokens[at].is_attached);
        if is_times || follows && (has_unit || !is_numbering) {
            if let Some((Said::Go(_, length), _)) = self.found.last_mut() {
                (*length, self.has_cells) = (cells, true);
            }
        } else if has_unit && is_direction(2) && !self.is_run(at, 2) || precedes {
            (self.cells, self.has_cells) = (cells, true);
        }
    }

    /// Whether a token is the length of the route before it, which has so many directions.
    pub(super) fn is_length(&self, at: usize, directions: usize) -> bool {
        let Some(Lexeme::Number(number)) = self.lexeme(at, 0) else { return false };
        let (is_right, is_named) = (number as usize == directions, self.is_word(at, 1, MOVES));
        if directions > 1 { is_right || is_named } else { is_right && is_named }
    }

    /// Whether a direction is only counted, as in `15 moves, 0 left` or `4 moves (2 up, 2 left)`.
    pub(super) fn is_tallied(&self, at: usize) -> bool {
        let is_number = |offset| matches!(self.lexeme(at, offset), Some(Lexeme::Number(_)));
        let is_direction = matches!(self.meaning(at, -2), Some(Meaning::Direction(_)));
        let is_label = matches!(self.lexeme(at, 1), Some(Lexeme::Sign(':' | '=')));
        self.has_tally && (is_number(-1) && !is_direction || is_label && is_number(2))
    }

    /// Whether a token is several moves in one word, such as `RDRD`.
    pub(super) fn is_run(&self, at: usize, offset: isize) -> bool {
        matches!(self.meaning(at, offset), Some(Meaning::Letters(_) | Meaning::LettersOrWord(_)))
            && matches!(self.lexeme(at, offset), Some(Lexeme::Word(word)) if word.len() > 1 && self.diagonal(word).is_none())
    }

    /// `15 moves` or `Moves: 15,`, but not `3 steps left`.
    fn is_tally(&self, at: usize) -> bool {
        let is_labelled = self.is_word(at, -2, "moves steps")
            && self.lexeme(at, -1) == Some(Lexeme::Sign(':'))
            && matches!(self.lexeme(at, 1), Some(Lexeme::Sign(',' | ';' | '(')));
        let goes_on = matches!(self.lexeme(at, 2), Some(Lexeme::Sign(_)));
        is_labelled || self.is_word(at, 1, "moves steps") && goes_on
    }

    /// Whether a number right after the last direction is about all of them. `R D 2` and `RD2` may
    /// well end in two steps down, but `RD 2` and `R D R D 4` do not.
    fn is_total(&self, at: usize) -> bool {
        let is_plain = self.is_word(at, 1, "moves")
            || self.directions > 3
                && self.lexeme(at, 0) == Some(Lexeme::Number(self.directions as i32));
        !self.tokens[at].is_attached
            && (self.is_run(at, -1)
                || !self.has_cells && is_plain && self.is_length(at, self.directions))
    }
}
