//! Reading a line from left to right. The latest telling word sets the *topic*
//! of the directions and positions that follow:
//!
//! ```text
//!   Start: (1,1)   Goal: (4,3)   Path: RRDD   Visited: (1,1) (2,1)
//!   ╰─ start ──╯   ╰─ goal ──╯   ╰─ route ╯   ╰─ an aside ───────╯
//! ```

mod count;
mod garbled;

use std::{mem, num::NonZero};

use maze_core::Direction;

use super::{
    Credit, Pair, Said,
    line::{Line, Moves},
    token::{self, Kind, Token},
    vocabulary::{self, Meaning, Spelling},
};

pub(super) fn read(tokens: &[Token<'_>], arrows_are_moves: bool) -> Line {
    let mut reader = Reader::new(tokens);
    (0..tokens.len()).for_each(|at| reader.take(at));
    reader.finish(arrows_are_moves)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Route,
    Start,
    Goal,
    Arrival,
    Aside,
}

#[derive(Default)]
struct Reader<'a> {
    tokens: &'a [Token<'a>],
    meanings: Vec<Option<Meaning>>,
    /// Whether it begins as `3.` or `Step 3` does.
    is_numbered: bool,
    topic: Topic,
    /// The directions in every spelling, and the positions.
    found: Vec<(Said, Option<Spelling>)>,
    end: Option<(Pair, bool)>,
    /// A number of cells that waits for its direction.
    cells: Option<NonZero<u32>>,
    /// How many of `found` are directions.
    directions: usize,
    /// Whether any direction has a number of cells.
    has_cells: bool,
    /// Whether a count such as `15 moves,` has come since the last label of a route.
    has_tally: bool,
    /// Whether a word such as "path" has come since the last colon.
    names_route: bool,
    /// Whether such a word and a colon, or a start, have come.
    begins: bool,
    /// Whether a direction came right after a word such as "move".
    has_command: bool,
    has_unknown_word: bool,
    has_pun: bool,
    /// Whether there is a sign that no list of letters has, but a row of a maze may.
    has_odd_sign: bool,
    /// For each parenthesis that is open, the topic before it.
    parentheses: Vec<Topic>,
}

impl<'a> Reader<'a> {
    fn new(tokens: &'a [Token<'a>]) -> Self {
        let meaning = |it: &Token| {
            if let Kind::Word(word) = it.kind { Some(vocabulary::meaning(word)) } else { None }
        };
        let meanings: Vec<_> = tokens.iter().map(meaning).collect();
        let is_lead_in = |&at: &usize| {
            matches!(tokens[at].kind, Kind::Sign(_)) || meanings[at] == Some(Meaning::Verb)
        };
        let first = (0..tokens.len()).find(|at| !is_lead_in(at));
        let is_numbered = first.is_some_and(|at| {
            let is_marked = matches!(tokens.get(at + 1).map(|it| it.kind), Some(Kind::Sign(_)));
            matches!(tokens[at].kind, Kind::Number(0..)) && (is_marked || at > 0)
        });
        Self { tokens, meanings, is_numbered, ..Self::default() }
    }

    fn kind(&self, at: usize, offset: isize) -> Option<Kind<'a>> {
        self.tokens.get(at.wrapping_add_signed(offset)).map(|token| token.kind)
    }

    fn meaning(&self, at: usize, offset: isize) -> Option<Meaning> {
        *self.meanings.get(at.wrapping_add_signed(offset))?
    }

    fn is_word(&self, at: usize, offset: isize, list: &str) -> bool {
        matches!(self.kind(at, offset), Some(Kind::Word(it)) if vocabulary::is_among(it, list))
    }

    fn take(&mut self, at: usize) {
        match self.tokens[at].kind {
            Kind::Number(_) | Kind::Fraction | Kind::Time if self.is_garbled(at) => {
                self.take_pair(at, Pair::UNREADABLE)
            }
            // The columns after the route in `RDRD,4,12` begin with its length.
            Kind::Pair(Pair(Some([length, _])))
                if length as usize == self.directions
                    && self.is_run(at, -2)
                    && self.kind(at, -1) == Some(Kind::Sign(',')) => {}
            Kind::Word(word) => self.take_word(at, word),
            Kind::Pair(pair) => self.take_pair(at, pair),
            Kind::Number(number) => self.take_number(at, number),
            Kind::Sign(':' | '=') if self.parentheses.is_empty() => self.take_colon(at),
            Kind::Sign(':' | '=') => {}
            Kind::Sign(sign) => self.take_sign(at, sign),
            Kind::Then if self.topic == Topic::Start => self.topic = Topic::Route,
            Kind::Then | Kind::Fraction | Kind::Time => {}
        }
    }

    fn take_word(&mut self, at: usize, word: &str) {
        let has_topic = self.topic != Topic::Route;
        match self.meanings[at].unwrap_or(Meaning::Unknown) {
            Meaning::Direction(_) if self.is_tallied(at) => {}
            Meaning::Direction(way) if matches!(self.topic, Topic::Route | Topic::Start) => {
                // `Player moves left` is a step, and `3 moves left` is none.
                let is_plural = self.meaning(at, -1) == Some(Meaning::Route);
                let is_counted = matches!(self.kind(at, -2), Some(Kind::Number(_)));
                if !(is_plural && is_counted && self.cells.is_none()) {
                    self.has_command |= is_plural || self.meaning(at, -1) == Some(Meaning::Verb);
                    self.go(way, Spelling::Words);
                }
            }
            Meaning::Letters(_) | Meaning::Pun(_) if !has_topic => self.take_letters(at, word),
            Meaning::Route => (self.topic, self.names_route) = (Topic::Route, true),
            Meaning::Verb if self.is_numbered || self.topic != Topic::Aside => {
                self.topic = Topic::Route
            }
            Meaning::Aside => self.topic = Topic::Aside,
            _ if self.topic == Topic::Aside => {}
            Meaning::Start => self.topic = Topic::Start,
            // In `Move left to the goal at (2,5)`, the position is that of the move.
            Meaning::Goal | Meaning::Arrived
                if matches!(self.found.last(), Some((Said::Go(..), _))) => {}
            Meaning::Goal if self.topic != Topic::Arrival => self.topic = Topic::Goal,
            Meaning::Arrived => self.topic = Topic::Arrival,
            Meaning::Unknown => {
                self.has_unknown_word |= self.parentheses.is_empty() || self.found.is_empty()
            }
            _ => {}
        }
    }

    fn take_letters(&mut self, at: usize, word: &str) {
        let is_labelled = self.begins || self.names_route;
        let is_label = matches!(self.kind(at, 1), Some(Kind::Sign(':' | '=')))
            && !self.is_length(at + 2, self.directions + word.len())
            || self.is_word(at, 1, "at is");
        let is_marker = matches!(self.meaning(at, -1), Some(Meaning::From | Meaning::To));
        let is_seconds = matches!(word, "s" | "ns")
            && matches!(self.kind(at, -1), Some(Kind::Number(_) | Kind::Fraction));
        match self.meanings[at] {
            // `S: (1,1)` and `E at (4,3)` tell of the maze's markers.
            _ if is_label && word == "S" => self.topic = Topic::Start,
            _ if is_label && word == "E" => self.topic = Topic::Goal,
            Some(Meaning::Pun(_)) if is_label => self.topic = Topic::Aside,
            _ if is_marker || is_seconds => {}
            _ if is_label && !matches!(self.kind(at, 2), Some(Kind::Sign('(' | '['))) => {
                self.has_unknown_word = true;
            }
            Some(meaning @ (Meaning::Letters(spelling) | Meaning::Pun(spelling))) => {
                self.has_pun |= meaning == Meaning::Pun(spelling)
                    && !(is_labelled && self.meaning(at, 1).is_none());
                word.chars().for_each(|letter| self.go(vocabulary::letter(letter), spelling));
            }
            _ => {}
        }
    }

    fn go(&mut self, way: Direction, spelling: Spelling) {
        self.found.push((Said::Go(way, self.cells.take()), Some(spelling)));
        self.directions += 1;
        self.topic = Topic::Route;
    }

    fn take_pair(&mut self, at: usize, pair: Pair) {
        let before = (0..at).rev().find(|&it| !matches!(self.tokens[it].kind, Kind::Sign(_)));
        let is_origin = before.is_some_and(|it| self.meanings[it] == Some(Meaning::From));
        match self.topic {
            Topic::Aside => return,
            Topic::Goal | Topic::Arrival if self.found.len() < 2 => {
                self.end = Some((pair, self.topic == Topic::Arrival));
            }
            Topic::Start if self.found.is_empty() => {
                self.begins = true;
                self.found.push((Said::From(pair), None));
            }
            _ => self.found.push((if is_origin { Said::From(pair) } else { Said::At(pair) }, None)),
        }
        self.topic = Topic::Route;
    }

    fn take_colon(&mut self, at: usize) {
        let is_repeated = |offset| self.kind(at, offset) == Some(Kind::Sign('='));
        self.has_odd_sign |= is_repeated(0) && is_repeated(1);
        let is_aside = self.meaning(at, -1) == Some(Meaning::Aside);
        // In `RDRD, moves: 4` the route has come already.
        let is_length = self.directions > 1
            && self.is_length(at + 1, self.directions)
            && !matches!(self.meaning(at, 2), Some(Meaning::Direction(_) | Meaning::Letters(_)))
            && !matches!(self.meaning(at, 3), Some(Meaning::Direction(_)));
        if mem::take(&mut self.names_route) && !is_aside && !is_length && !self.is_numbered {
            // What stood before, as in `Path from (1,1) to (4,3):`, only described the route.
            if !self.begins || self.found.iter().all(|(_, spelling)| spelling.is_none()) {
                self.found.clear();
                self.directions = 0;
            }
            self.has_tally = false;
            (self.topic, self.begins, self.end) = (Topic::Route, true, None);
            (self.has_unknown_word, self.has_pun, self.has_odd_sign) = (false, false, false);
        }
    }

    fn take_sign(&mut self, at: usize, sign: char) {
        match (sign, token::arrow(sign)) {
            (_, Some(way)) if matches!(self.topic, Topic::Route | Topic::Start) => {
                self.go(way, Spelling::Arrows)
            }
            ('(', _) => self.parentheses.push(self.topic),
            (')', _) => {
                // An aside such as `(cost 2)` ends with its parenthesis.
                let outer = self.parentheses.pop().filter(|_| self.topic == Topic::Aside);
                self.topic = outer.unwrap_or(self.topic);
            }
            ('.' | '!', _) if at + 1 == self.tokens.len() && self.found.len() > 1 => {}
            ('.', _) if matches!(self.kind(at, -1), Some(Kind::Number(_))) => {}
            ('-', _) if self.kind(at, 1) != Some(Kind::Sign('-')) => {}
            ('*' | '×' | '#' | '_', _) if matches!(self.kind(at, 1), Some(Kind::Number(_))) => {}
            _ => self.has_odd_sign |= self.topic != Topic::Aside && !",;>[]{}".contains(sign),
        }
    }

    fn finish(self, arrows_are_moves: bool) -> Line {
        let has = |spelling| self.found.iter().any(|&(_, it)| it == spelling);
        let spellings = [Spelling::Words, Spelling::Letters, Spelling::Compass, Spelling::Arrows];
        let spelling = spellings.into_iter().find(|&it| has(Some(it)));
        let spelling =
            spelling.filter(|&it| it != Spelling::Arrows || arrows_are_moves || !has(None));
        let kept = self.found.iter().filter(|(_, it)| it.is_none() || *it == spelling);
        let mut said: Vec<_> = kept.map(|&(said, _)| said).collect();
        let is_mixed = spelling == Some(Spelling::Letters) && has(Some(Spelling::Compass));
        let is_sent_to = self.meanings.contains(&Some(Meaning::To));
        put_in_order(&mut said, is_sent_to);

        let ends_in_colon = self.tokens[self.tokens.len() - 1].kind == Kind::Sign(':');
        match (self.credit(&said, spelling).filter(|_| !is_mixed), self.end) {
            (Some(credit), _) => Line::Moves(Moves { said, spelling, credit, begins: self.begins }),
            (None, Some((pair, has_arrived))) => Line::End { pair, has_arrived },
            _ if ends_in_colon && (self.begins || self.topic == Topic::Aside) => {
                Line::Heading { is_aside: self.topic == Topic::Aside }
            }
            _ => Line::Prose,
        }
    }

    fn credit(&self, said: &[Said], spelling: Option<Spelling>) -> Option<Credit> {
        let has_position = said.iter().any(|it| !matches!(it, Said::Go(..)));
        let is_in_letters = spelling.is_some_and(|it| it != Spelling::Words);
        let is_one_word = self.meanings.iter().flatten().count() == 1;
        let is_bare = self.tokens.len() == 1 && has_position;
        let has = |way| said.contains(&Said::Go(way, None));
        // As in `Directions: up, down, left, right`.
        let is_a_legend = said.len() == 4 && Direction::ORTHOGONAL.into_iter().all(has);
        match said {
            [] => None,
            // `Shortest path from (1,1) to (4,3)` names the ends, and is no move.
            [Said::From(_), Said::At(_)] if self.names_route || self.has_unknown_word => None,
            _ if self.has_pun && is_in_letters && is_one_word => {
                (!self.has_odd_sign).then_some(Credit::Faint)
            }
            _ if self.has_pun && is_in_letters && (self.has_unknown_word || said.len() < 6) => None,
            _ if spelling.is_some() && has_position => Some(Credit::Sure),
            _ if is_in_letters && self.has_odd_sign && !self.is_numbered => None,
            _ if is_bare || is_a_legend => Some(Credit::Doubtful),
            _ if !self.has_unknown_word || self.begins || self.has_command => Some(Credit::Sure),
            [_] if self.is_numbered && !is_in_letters => Some(Credit::Doubtful),
            [_, _, _, ..] => Some(Credit::Doubtful),
            _ => None,
        }
    }
}

/// Brings the parts of a single move into the order: from where, which way, to where.
fn put_in_order(said: &mut [Said], is_sent_to: bool) {
    use Said::{At, From, Go};

    match *said {
        [go @ Go(..), From(a) | At(a), At(b)]
        | [From(a) | At(a), At(b), go @ Go(..)]
        | [go @ Go(..), At(b), From(a)] => said.copy_from_slice(&[From(a), go, At(b)]),
        [Go(..), From(_)] => said.reverse(),
        [At(_), Go(..)] if is_sent_to => said.reverse(),
        _ => {}
    }
}
