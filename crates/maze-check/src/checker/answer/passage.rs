//! Joining lines into routes. A text may hold several: one in two spellings, or one for each of
//! two algorithms.

use super::{
    line::{Confidence, Line, Moves},
    vocabulary::Spelling,
};
use crate::checker::statement::{Answer, Content, Pair, Said, Statement};

/// A line of moves that is shorter than this has not been wrapped.
const FULL_LINE: usize = 10;

#[derive(Default)]
pub(super) struct Passages {
    passages: Vec<Passage>,
    /// The last claim that there is no solution, and its line.
    claim: Option<(Confidence, usize)>,
    /// Whether a heading has ended the last passage.
    is_closed: bool,
    /// Whether the lines stand under a heading such as `Visited:`.
    is_off_topic: bool,
    /// How many lines are not blank.
    lines: usize,
}

struct Passage {
    statements: Vec<Statement>,
    confidence: Confidence,
    spelling: Option<Spelling>,
    /// Whether its first line has a label and a route, as `Path: RRDD` has.
    is_labelled: bool,
    /// Whether lines with directions take turns with lines that have only a position.
    alternates: bool,
    /// How many moves it has, near enough.
    moves: usize,
    moves_on_last_line: usize,
    /// Its last line, counting only those that are not blank.
    last_line: usize,
}

impl Passages {
    pub(super) fn add(&mut self, line: Line, number: usize) {
        self.lines += usize::from(!matches!(line, Line::Blank));
        match line {
            Line::Blank | Line::Prose => self.is_off_topic = false,
            Line::Claim(confidence) => self.claim = self.claim.max(Some((confidence, number))),
            Line::Heading { is_off_topic } => {
                (self.is_closed, self.is_off_topic) = (true, is_off_topic)
            }
            Line::Moves(moves) if self.is_off_topic && !moves.begins => {}
            Line::Moves(moves) => self.add_moves(moves, number),
            Line::End { pair, has_arrived } => {
                if let Some(passage) = self.passages.last_mut().filter(|_| !self.is_closed) {
                    passage.end_at(pair, has_arrived, self.lines, number);
                }
            }
        }
    }

    fn add_moves(&mut self, moves: Moves, number: usize) {
        let goes_on = self.passages.last().is_some_and(|it| it.goes_on_with(&moves, self.lines));
        if self.is_closed || !goes_on {
            // Under a heading such as `Path:`, anything that can be a route is one.
            let is_announced = self.is_closed && !self.is_off_topic;
            self.passages.push(Passage {
                statements: Vec::new(),
                confidence: if is_announced { Confidence::Sure } else { moves.confidence },
                spelling: moves.spelling,
                is_labelled: moves.begins && moves_in(&moves.said) > 1,
                alternates: false,
                moves: 0,
                moves_on_last_line: 0,
                last_line: 0,
            });
        }
        (self.is_closed, self.is_off_topic) = (false, false);
        if let Some(passage) = self.passages.last_mut() {
            passage.extend(moves, self.lines, number);
        }
    }

    /// The routes, and the claim of no solution unless one of them outranks it.
    pub(super) fn most_credible(mut self) -> (Vec<Answer>, Option<Answer>) {
        let counts = |confidence| confidence > Confidence::OnlyIfAlone || self.lines == 1;
        self.passages.retain(|passage| counts(passage.confidence));
        let best = self.passages.iter().map(Passage::rank).max();
        self.passages.retain(|passage| Some(passage.rank()) == best);

        let outranks = |route: &Passage, line| {
            let ends_later = route.statements[route.statements.len() - 1].line as usize > line;
            route.confidence == Confidence::Sure
                && route.moves > 0
                && (route.is_labelled || ends_later)
        };
        let claim = self.claim.filter(|&(confidence, line)| {
            counts(confidence) && !self.passages.iter().any(|route| outranks(route, line))
        });
        let claim = claim.map(|(_, line)| Answer::new(Content::NoSolution, line));
        (self.passages.into_iter().map(Passage::into_answer).collect(), claim)
    }
}

impl Passage {
    fn goes_on_with(&self, next: &Moves, line: usize) -> bool {
        let is_adjacent = line == self.last_line + 1;
        let is_list = moves_in(&next.said).max(self.moves_on_last_line) > 1;
        let are_arrows = next.spelling == Some(Spelling::Arrows);
        match (self.spelling, next.spelling) {
            _ if next.begins => false,
            (Some(ours), Some(theirs)) if ours != theirs => false,
            _ if next.confidence == Confidence::OnlyIfAlone && !are_arrows => {
                is_adjacent && self.moves_on_last_line >= FULL_LINE
            }
            _ if self.confidence == Confidence::OnlyIfAlone => is_adjacent && are_arrows,
            _ if self.moves == 0 && matches!(self.statements[0].said, Said::From(_)) => true,
            (ours, theirs) if ours == theirs => {
                is_adjacent || !is_list && next.confidence == Confidence::Sure
            }
            _ => !is_list && is_adjacent && (self.alternates || self.moves < 2),
        }
    }

    fn extend(
        &mut self,
        Moves { mut said, spelling, confidence, .. }: Moves,
        line: usize,
        number: usize,
    ) {
        match (self.statements.last().map(|it| it.said), &mut said[..]) {
            // `(1,1) -> (4,1)` after a line that ended on (1,1).
            (Some(Said::At(last) | Said::From(last)), [first @ Said::At(_), _, ..])
                if *first == Said::At(last) =>
            {
                *first = Said::From(last)
            }
            (Some(Said::From(last)), [first]) if *first == Said::At(last) => {
                *first = Said::From(last)
            }
            // `(4,1) right` after a line that ended on another position tells how it got there.
            (Some(Said::At(_) | Said::From(_)), pair @ [Said::At(_), Said::Go(..)]) => {
                pair.reverse()
            }
            _ => {}
        }
        let is_second_line = !self.statements.is_empty();
        self.alternates |= is_second_line && self.moves > 0 && spelling != self.spelling;
        self.spelling = self.spelling.or(spelling);
        self.confidence = self.confidence.max(if is_second_line {
            confidence.max(Confidence::IfNothingBetter)
        } else {
            confidence
        });
        self.moves_on_last_line = moves_in(&said);
        self.moves += self.moves_on_last_line;
        self.last_line = line;
        self.statements
            .extend(said.into_iter().map(|said| Statement { said, line: number as u32 }));
    }

    fn end_at(&mut self, pair: Pair, has_arrived: bool, line: usize, number: usize) {
        let is_one_a_line = self.spelling.is_none() && self.moves_on_last_line <= 1;
        let is_new = self.statements.last().is_some_and(|it| it.said != Said::At(pair));
        let is_next = line == self.last_line + 1 && (has_arrived || self.moves > 0);
        let said = match is_one_a_line && is_new && is_next {
            true => Said::At(pair),
            false if has_arrived => Said::From(pair),
            false => return,
        };
        self.statements.push(Statement { said, line: number as u32 });
        self.moves += moves_in(&[said]);
        self.last_line = line;
    }

    /// A single move is easily said by chance, and a start alone is hardly an answer.
    fn rank(&self) -> (bool, bool, Confidence) {
        let is_a_position = self.spelling.is_none() && self.statements.len() == 1;
        let is_sure_step = self.confidence == Confidence::Sure && self.statements.len() > 2;
        (self.moves > 0 && !is_a_position, self.moves > 1 || is_sure_step, self.confidence)
    }

    fn into_answer(self) -> Answer {
        let line = self.statements[0].line as usize;
        Answer::new(Content::Moves(self.statements), line)
    }
}

/// Its directions, or else its positions.
fn moves_in(said: &[Said]) -> usize {
    match said.iter().filter(|it| matches!(it, Said::Go(..))).count() {
        0 => said.iter().filter(|it| matches!(it, Said::At(_))).count(),
        directions => directions,
    }
}
