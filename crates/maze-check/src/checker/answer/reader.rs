//! Reading a line from left to right. The latest telling word sets the *topic*
//! of the directions and positions that follow:
//!
//! ```text
//!   Start: (1,1)   Goal: (4,3)   Path: RRDD   Visited: (1,1) (2,1)
//!   ╰─ start ──╯   ╰─ goal ──╯   ╰─ route ╯   ╰─ off topic ──────╯
//! ```

mod count;
mod garbled;

use std::mem;

use maze_core::Direction;

use super::{
    claim, diagonal,
    line::{Confidence, Line, Moves},
    pair,
    token::{self, Lexeme, Token},
    vocabulary::{self, Meaning, Spelling},
};
use crate::checker::statement::{Cells, Pair, Said};

/// What the whole text, or the maze, tells of how to read a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    /// Otherwise an arrow between positions only means "and then".
    pub(super) arrows_are_moves: bool,
    /// Whether `DR` and `down-right` are one move.
    pub(super) has_diagonals: bool,
}

pub(super) fn read(text: &str, dialect: Dialect) -> Line {
    let tokens = pair::tokens(text);
    let tokens = if dialect.has_diagonals { diagonal::join(tokens) } else { tokens };
    if tokens.is_empty() {
        return Line::Blank;
    }
    // What `solve` says beside its answers holds file names, which may be any words at all.
    if text.starts_with("note: ") || text.starts_with("==> ") && text.ends_with(" <==") {
        return Line::Prose;
    }
    let line = ascii_arrows(text).map_or_else(|| read_tokens(&tokens, dialect), Line::Moves);
    // `No path from (1,1) to (5,4)` has positions too, but only two.
    let is_route = |it: &Moves| it.spelling.is_some() || it.said.len() > 2;
    match &line {
        Line::Moves(it) if is_route(it) && it.confidence == Confidence::Sure => line,
        _ => claim::read(&tokens).map_or(line, Line::Claim),
    }
}

fn read_tokens(tokens: &[Token<'_>], dialect: Dialect) -> Line {
    let mut reader = Reader::new(tokens, dialect);
    (0..tokens.len()).for_each(|at| reader.take(at));
    reader.finish()
}

/// A line of `^v<>` alone, perhaps after a label.
fn ascii_arrows(text: &str) -> Option<Moves> {
    let (label, arrows) = text.rsplit_once(':').unwrap_or(("", text));
    let arrows = arrows.chars().filter(|&it| !it.is_whitespace() && !",[]'\"".contains(it));
    let go = |arrow| Some(Said::Go(token::ascii_arrow(arrow)?, Cells::Unstated));
    let said: Vec<_> = arrows.map(go).collect::<Option<_>>()?;
    let first = *said.first()?;
    let mut meanings = label.split(|it: char| !it.is_alphabetic()).map(vocabulary::meaning);
    let begins = meanings.any(|meaning| meaning == Meaning::Route);
    let confidence = match said.iter().all(|&it| it == first) {
        _ if begins => Confidence::Sure,
        true => Confidence::OnlyIfAlone,
        false => Confidence::IfNothingBetter,
    };
    Some(Moves { said, spelling: Some(Spelling::Arrows), confidence, begins })
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Route,
    Start,
    Goal,
    Arrival,
    Other,
}

#[derive(Default)]
struct Reader<'a> {
    tokens: &'a [Token<'a>],
    dialect: Dialect,
    meanings: Vec<Option<Meaning>>,
    /// Whether it begins as `3.` or `Step 3` does.
    is_numbered: bool,
    topic: Topic,
    /// The directions in every spelling, and the positions.
    found: Vec<(Said, Option<Spelling>)>,
    end: Option<(Pair, bool)>,
    /// A number of cells that waits for its direction.
    cells: Cells,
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
    has_english_word: bool,
    /// Whether there is a sign that no list of letters has, but a row of a maze may.
    has_odd_sign: bool,
    /// For each parenthesis that is open, the topic before it.
    parentheses: Vec<Topic>,
}

impl<'a> Reader<'a> {
    fn new(tokens: &'a [Token<'a>], dialect: Dialect) -> Self {
        let meaning = |it: &Token| {
            if let Lexeme::Word(word) = it.lexeme { Some(vocabulary::meaning(word)) } else { None }
        };
        let meanings: Vec<_> = tokens.iter().map(meaning).collect();
        let is_lead_in = |&at: &usize| {
            matches!(tokens[at].lexeme, Lexeme::Sign(_)) || meanings[at] == Some(Meaning::Verb)
        };
        let first = (0..tokens.len()).find(|at| !is_lead_in(at));
        let is_numbered = first.is_some_and(|at| {
            let is_marked = matches!(tokens.get(at + 1).map(|it| it.lexeme), Some(Lexeme::Sign(_)));
            matches!(tokens[at].lexeme, Lexeme::Number(0..)) && (is_marked || at > 0)
        });
        Self { tokens, dialect, meanings, is_numbered, ..Self::default() }
    }

    fn lexeme(&self, at: usize, offset: isize) -> Option<Lexeme<'a>> {
        self.tokens.get(at.wrapping_add_signed(offset)).map(|token| token.lexeme)
    }

    fn meaning(&self, at: usize, offset: isize) -> Option<Meaning> {
        *self.meanings.get(at.wrapping_add_signed(offset))?
    }

    fn is_word(&self, at: usize, offset: isize, list: &str) -> bool {
        matches!(self.lexeme(at, offset), Some(Lexeme::Word(it)) if vocabulary::is_among(it, list))
    }

    fn take(&mut self, at: usize) {
        match self.tokens[at].lexeme {
            Lexeme::Number(_) | Lexeme::Fraction | Lexeme::Time if self.is_garbled(at) => {
                self.take_pair(at, Pair::UNREADABLE)
            }
            // The columns after the route in `RDRD,4,12` begin with its length.
            Lexeme::Pair(Pair(Some([length, _])))
                if length as usize == self.directions
                    && self.is_run(at, -2)
                    && self.lexeme(at, -1) == Some(Lexeme::Sign(',')) => {}
            Lexeme::Word(word) => self.take_word(at, word),
            Lexeme::Pair(pair) => self.take_pair(at, pair),
            Lexeme::Number(_) | Lexeme::Fraction => self.take_number(at),
            Lexeme::Sign(':' | '=') if self.parentheses.is_empty() => self.take_colon(at),
            Lexeme::Sign(':' | '=') => {}
            Lexeme::Sign(sign) => self.take_sign(at, sign),
            Lexeme::Then if self.topic == Topic::Start => self.topic = Topic::Route,
            Lexeme::Then | Lexeme::Time => {}
        }
    }

    fn take_word(&mut self, at: usize, word: &str) {
        let has_topic = self.topic != Topic::Route;
        match self.meanings[at].unwrap_or(Meaning::Unknown) {
            Meaning::Direction(_) if self.is_tallied(at) => {}
            Meaning::Direction(way) if matches!(self.topic, Topic::Route | Topic::Start) => {
                // `Player moves left` is a step, and `3 moves left` is none.
                let is_plural = self.meaning(at, -1) == Some(Meaning::Route);
                let is_counted = matches!(self.lexeme(at, -2), Some(Lexeme::Number(_)));
                if !(is_plural && is_counted && self.cells == Cells::Unstated) {
                    self.has_command |= is_plural || self.meaning(at, -1) == Some(Meaning::Verb);
                    self.go(way, Spelling::Words);
                }
            }
            Meaning::Letters(_) | Meaning::LettersOrWord(_) if !has_topic => {
                self.take_letters(at, word)
            }
            Meaning::Route => (self.topic, self.names_route) = (Topic::Route, true),
            Meaning::Verb if self.is_numbered || self.topic != Topic::Other => {
                self.topic = Topic::Route
            }
            Meaning::OffTopic => self.topic = Topic::Other,
            _ if self.topic == Topic::Other => {}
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
        let is_label = matches!(self.lexeme(at, 1), Some(Lexeme::Sign(':' | '=')))
            && !self.is_length(at + 2, self.directions + word.len())
            || self.is_word(at, 1, "at is");
        let is_marker = matches!(self.meaning(at, -1), Some(Meaning::From | Meaning::To));
        let is_seconds = matches!(word, "s" | "ns")
            && matches!(self.lexeme(at, -1), Some(Lexeme::Number(_) | Lexeme::Fraction));
        match self.meanings[at] {
            // `S: (1,1)` and `E at (4,3)` tell of the maze's markers.
            _ if is_label && word == "S" => self.topic = Topic::Start,
            _ if is_label && word == "E" => self.topic = Topic::Goal,
            Some(Meaning::LettersOrWord(_)) if is_label => self.topic = Topic::Other,
            _ if is_marker || is_seconds => {}
            _ if is_label && !matches!(self.lexeme(at, 2), Some(Lexeme::Sign('(' | '['))) => {
                self.has_unknown_word = true;
            }
            Some(meaning @ (Meaning::Letters(spelling) | Meaning::LettersOrWord(spelling))) => {
                self.has_english_word |= meaning == Meaning::LettersOrWord(spelling)
                    && !(is_labelled && self.meaning(at, 1).is_none());
                match self.diagonal(word) {
                    Some(way) => self.go(way, spelling),
                    None => word.chars().for_each(|it| self.go(vocabulary::letter(it), spelling)),
                }
            }
            _ => {}
        }
    }

    /// The one move that a word of two letters is, such as `DR` or `NW`.
    fn diagonal(&self, letters: &str) -> Option<Direction> {
        let &[a, b] = letters.as_bytes() else { return None };
        let [a, b] = [a, b].map(|it| vocabulary::letter(it.into()));
        diagonal::between(a, b).filter(|_| self.dialect.has_diagonals)
    }

    fn go(&mut self, way: Direction, spelling: Spelling) {
        self.found.push((Said::Go(way, mem::take(&mut self.cells)), Some(spelling)));
        self.directions += 1;
        self.topic = Topic::Route;
    }

    fn take_pair(&mut self, at: usize, pair: Pair) {
        let before = (0..at).rev().find(|&it| !matches!(self.tokens[it].lexeme, Lexeme::Sign(_)));
        let is_origin = before.is_some_and(|it| self.meanings[it] == Some(Meaning::From));
        match self.topic {
            Topic::Other => return,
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
        let is_repeated = |offset| self.lexeme(at, offset) == Some(Lexeme::Sign('='));
        self.has_odd_sign |= is_repeated(0) && is_repeated(1);
        let is_off_topic = self.meaning(at, -1) == Some(Meaning::OffTopic);
        // In `RDRD, moves: 4` the route has come already.
        let is_length = self.directions > 1
            && self.is_length(at + 1, self.directions)
            && !matches!(self.meaning(at, 2), Some(Meaning::Direction(_) | Meaning::Letters(_)))
            && !matches!(self.meaning(at, 3), Some(Meaning::Direction(_)));
        if mem::take(&mut self.names_route) && !is_off_topic && !is_length && !self.is_numbered {
            // What stood before, as in `Path from (1,1) to (4,3):`, only described the route.
            if !self.begins || self.found.iter().all(|(_, spelling)| spelling.is_none()) {
                self.found.clear();
                self.directions = 0;
            }
            self.has_tally = false;
            (self.topic, self.begins, self.end) = (Topic::Route, true, None);
            (self.has_unknown_word, self.has_english_word, self.has_odd_sign) =
                (false, false, false);
        }
    }

    fn take_sign(&mut self, at: usize, sign: char) {
        match (sign, token::arrow(sign)) {
            (_, Some(way)) if matches!(self.topic, Topic::Route | Topic::Start) => {
                self.go(way, Spelling::Arrows)
            }
            ('(', _) => self.parentheses.push(self.topic),
            (')', _) => {
                // A remark such as `(cost 2)` ends with its parenthesis.
                let outer = self.parentheses.pop().filter(|_| self.topic == Topic::Other);
                self.topic = outer.unwrap_or(self.topic);
            }
            ('.' | '!', _) if at + 1 == self.tokens.len() && self.found.len() > 1 => {}
            ('.', _) if matches!(self.lexeme(at, -1), Some(Lexeme::Number(_))) => {}
            ('-', _) if self.lexeme(at, 1) != Some(Lexeme::Sign('-')) => {}
            ('*' | '×' | '#' | '_', _) if matches!(self.lexeme(at, 1), Some(Lexeme::Number(_))) => {
            }
            _ => self.has_odd_sign |= self.topic != Topic::Other && !",;>[]{}".contains(sign),
        }
    }

    fn finish(self) -> Line {
        let has = |spelling| self.found.iter().any(|&(_, it)| it == spelling);
        let spellings = [Spelling::Words, Spelling::Letters, Spelling::Compass, Spelling::Arrows];
        let spelling = spellings.into_iter().find(|&it| has(Some(it)));
        let spelling = spelling
            .filter(|&it| it != Spelling::Arrows || self.dialect.arrows_are_moves || !has(None));
        let kept = self.found.iter().filter(|(_, it)| it.is_none() || *it == spelling);
        let mut said: Vec<_> = kept.map(|&(said, _)| said).collect();
        let is_mixed = spelling == Some(Spelling::Letters) && has(Some(Spelling::Compass));
        let is_sent_to = self.meanings.contains(&Some(Meaning::To));
        put_in_order(&mut said, is_sent_to);

        let ends_in_colon = self.tokens[self.tokens.len() - 1].lexeme == Lexeme::Sign(':');
        match (self.confidence(&said, spelling).filter(|_| !is_mixed), self.end) {
            (Some(confidence), _) => {
                Line::Moves(Moves { said, spelling, confidence, begins: self.begins })
            }
            (None, Some((pair, has_arrived))) => Line::End { pair, has_arrived },
            _ if ends_in_colon && (self.begins || self.topic == Topic::Other) => {
                Line::Heading { is_off_topic: self.topic == Topic::Other }
            }
            _ => Line::Prose,
        }
    }

    fn confidence(&self, said: &[Said], spelling: Option<Spelling>) -> Option<Confidence> {
        let has_position = said.iter().any(|it| !matches!(it, Said::Go(..)));
        let is_in_letters = spelling.is_some_and(|it| it != Spelling::Words);
        let is_one_word = self.meanings.iter().flatten().count() == 1;
        let is_bare = self.tokens.len() == 1 && has_position;
        let has = |way| said.contains(&Said::Go(way, Cells::Unstated));
        // As in `Directions: up, down, left, right`.
        let is_a_legend = said.len() == 4 && Direction::ORTHOGONAL.into_iter().all(has);
        match said {
            [] => None,
            // `Shortest path from (1,1) to (4,3)` names the ends, and is no move.
            [Said::From(_), Said::At(_)] if self.names_route || self.has_unknown_word => None,
            _ if self.has_english_word && is_in_letters && is_one_word => {
                (!self.has_odd_sign).then_some(Confidence::OnlyIfAlone)
            }
            _ if self.has_english_word
                && is_in_letters
                && (self.has_unknown_word || said.len() < 6) =>
            {
                None
            }
            _ if spelling.is_some() && has_position => Some(Confidence::Sure),
            _ if is_in_letters && self.has_odd_sign && !self.is_numbered => None,
            _ if is_bare || is_a_legend => Some(Confidence::IfNothingBetter),
            _ if !self.has_unknown_word || self.begins || self.has_command => {
                Some(Confidence::Sure)
            }
            [_] if self.is_numbered && !is_in_letters => Some(Confidence::IfNothingBetter),
            [_, _, _, ..] => Some(Confidence::IfNothingBetter),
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
