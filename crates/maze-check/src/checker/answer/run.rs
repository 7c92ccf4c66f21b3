//! Joining clauses into runs of moves or positions.
//!
//! It is not always plain whether a line goes on with the one before. `RD` above `RD` may be one
//! route that was wrapped, or two. So a run keeps its *pieces*, and proposes both readings.

use std::ops::Range;

use maze_core::Coords;

use super::clause::{Clause, Form, Topic};
use crate::checker::proposal::{Content, Proposal, Said, Standing, Statement};

#[derive(Default)]
pub(super) struct Runs {
    statements: Vec<Statement>,
    pieces: Vec<Piece>,
    /// That of a heading, such as `Path:` or `Visited:`, which still holds.
    pub(super) heading: Option<Topic>,
}

struct Piece {
    statements: Range<usize>,
    joint: Joint,
    standing: Standing,
    coords: Option<Coords>,
    /// That of its last clause.
    form: Form,
    /// Whether that stood on the line right after the one before it.
    is_compact: bool,
}

/// How a clause stands to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    /// They are in one piece.
    Firm,
    /// They are in one run.
    Loose,
    Apart,
}

impl Runs {
    pub(super) fn proposals(&self) -> impl Iterator<Item = (Proposal<'_>, Vec<Proposal<'_>>)> {
        self.pieces.chunk_by(|_, next| next.joint == Joint::Loose).map(|run| {
            let pieces = run.chunks(1).filter(|_| run.len() > 1);
            (self.proposal(run), pieces.map(|piece| self.proposal(piece)).collect())
        })
    }

    fn proposal(&self, pieces: &[Piece]) -> Proposal<'_> {
        let (first, last) = (&pieces[0], &pieces[pieces.len() - 1]);
        let statements = &self.statements[first.statements.start..last.statements.end];
        let standing = match statements {
            // `7 6` and `Mode: L`.
            [only] if only.said.is_position() || first.form.topic == Topic::Named => {
                Standing::Doubtful
            }
            _ => pieces.iter().fold(first.standing, |most, it| most.max(it.standing)),
        };
        let line = statements[0].line as usize;
        Proposal { content: Content::Moves(statements), standing, coords: first.coords, line }
    }

    pub(super) fn add(&mut self, mut clause: Clause, line: usize) {
        let topic = clause.form.topic;
        if clause.said.is_empty() {
            // A blank line or a rule may stand under `Path:`, but it ends a list of other things.
            if clause.has_words || self.heading != Some(Topic::Route) {
                self.heading = clause.is_heading.then_some(topic);
            }
            return;
        }
        if self.heading == Some(Topic::Other) && !matches!(topic, Topic::Route | Topic::Start) {
            return;
        }
        let is_adjacent = self.statements.last().is_some_and(|it| line <= it.line as usize + 1);
        if matches!(topic, Topic::Goal | Topic::Arrival) {
            return self.add_end(&clause, is_adjacent, line);
        }
        let is_announced = self.heading.take() == Some(Topic::Route);
        let joint = if is_announced { Joint::Apart } else { self.joint(clause.form, is_adjacent) };
        let (standing, form, coords) = (clause.standing(is_announced), clause.form, clause.coords);
        match self.pieces.last_mut().filter(|_| joint == Joint::Firm) {
            Some(piece) => {
                piece.standing = piece.standing.max(standing);
                (piece.form, piece.is_compact) = (form, is_adjacent);
            }
            None => {
                let statements = self.statements.len()..self.statements.len();
                self.pieces.push(Piece {
                    statements,
                    joint,
                    standing,
                    coords,
                    form,
                    is_compact: false,
                });
            }
        }
        let last = self.statements.last().filter(|_| joint != Joint::Apart);
        put_in_order(&mut clause.said, last.map(|it| it.said));
        self.extend(&clause.said, line);
    }

    fn joint(&self, next: Form, is_adjacent: bool) -> Joint {
        let Some(piece) = self.pieces.last() else { return Joint::Apart };
        let last = piece.form;
        let loose_if = |condition| if condition { Joint::Loose } else { Joint::Apart };
        match (last.topic, next.topic) {
            // Only steps repeat their label, as `Path[0] = (1,1)` above `Path[1] = (3,1)` does.
            (_, Topic::Route) => loose_if(last == next && !next.is_list),
            (_, Topic::Start) => Joint::Apart,
            (Topic::Start, _) if piece.statements.len() == 1 => Joint::Firm,
            _ if last.is_list || next.is_list => {
                loose_if(is_adjacent && last.spelling == next.spelling)
            }
            // Steps may have other lines between them all. A gap after a block may begin another route.
            _ if last == next && (is_adjacent || !piece.is_compact) => Joint::Firm,
            _ if last.spelling == next.spelling => Joint::Loose,
            // Lines of directions may take turns with lines of positions.
            _ => loose_if(
                last.spelling.and(next.spelling).is_none()
                    && (is_adjacent || piece.joint == Joint::Loose),
            ),
        }
    }

    /// `Finish at (5,4)` may be the last line of a list of positions. Otherwise it only tells where
    /// the goal is, while `Arrived at (5,4)` tells where the route has ended.
    fn add_end(&mut self, clause: &Clause, is_adjacent: bool, line: usize) {
        let (Some(Piece { form, .. }), Some(last)) = (self.pieces.last(), self.statements.last())
        else {
            return;
        };
        let goes_on = is_adjacent && form.spelling.is_none() && !form.is_list;
        let said = match (clause.form.topic, clause.said[0]) {
            (Topic::Goal, _) if !goes_on || form.topic == Topic::Start => return,
            (_, Said::At(pair)) if !goes_on || last.said == Said::At(pair) => Said::From(pair),
            (_, said) => said,
        };
        self.extend(&[said], line);
    }

    fn extend(&mut self, said: &[Said], line: usize) {
        self.statements.extend(said.iter().map(|&said| Statement { said, line: line as u32 }));
        if let Some(piece) = self.pieces.last_mut() {
            piece.statements.end = self.statements.len();
        }
    }
}

/// Brings the parts of a step into the order: from where, which way, to where.
fn put_in_order(said: &mut [Said], last: Option<Said>) {
    use Said::{At, From, Go};

    match *said {
        [go @ Go(..), From(a) | At(a), At(b)]
        | [From(a) | At(a), At(b), go @ Go(..)]
        | [go @ Go(..), At(b), From(a)] => said.copy_from_slice(&[From(a), go, At(b)]),
        [Go(..), From(_)] => said.reverse(),
        // A line that repeats where the last one ended, as `(3,1) -> (3,3)` does.
        [At(a), ref rest @ ..]
            if last == Some(From(a)) || last == Some(At(a)) && !rest.is_empty() =>
        {
            said[0] = From(a)
        }
        // After another position, `(3,1) right` tells how the player came there.
        [At(_), Go(..)] if last.is_some_and(Said::is_position) => said.reverse(),
        _ => {}
    }
}
