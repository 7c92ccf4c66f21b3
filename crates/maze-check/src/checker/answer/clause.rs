//! Cutting a line into clauses, each about one thing, and reading what they say.
//!
//! ```text
//!   Start: (1,1)   Goal: (4,3)   Shortest path (4 moves): RRDD   Visited: (1,1) (2,1)
//!   ╰─ start ──╯   ╰─ goal ──╯            ╰──── label ──╯        ╰─ off topic ──────╯
//!                                         ╰─ route ───────────╯
//! ```

use maze_core::{Coords, Direction};

use super::{
    count,
    token::{self, Gap, Spelling, Token, Token::*},
    vocabulary::{self, Role},
};
use crate::checker::proposal::{Blot, Said, Standing};

/// Among words that we do not know, it takes so many moves to make a route. `All right` is none.
pub(super) const FEWEST_IN_PROSE: usize = 3;
/// A label such as `Time taken:` has at most so many words.
const LONGEST_LABEL: usize = 4;

#[derive(Default)]
pub(super) struct Clause {
    pub(super) said: Vec<Said>,
    pub(super) form: Form,
    pub(super) coords: Option<Coords>,
    pub(super) has_words: bool,
    /// Whether it has a move or two among words that we do not know.
    pub(super) is_prose: bool,
    /// Whether it is only a label, for what follows.
    pub(super) is_heading: bool,
    /// Whether it may well be something else that is spelled like moves.
    pub(super) is_doubtful: bool,
}

/// What the lines of one route have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Form {
    pub(super) topic: Topic,
    /// `None` if it has only positions.
    pub(super) spelling: Option<Spelling>,
    /// Whether it has several moves. `(1,1) -> (3,1)` is one.
    pub(super) is_list: bool,
    /// Whether it is two numbers and nothing else, as the size of a maze is.
    is_bare: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Unstated,
    /// It has a label such as `Path:`.
    Route,
    /// It has a label that we do not know, such as `BFS:`.
    Named,
    Start,
    Goal,
    Arrival,
    Other,
}

impl Clause {
    pub(super) fn all_in(line: &str, has_diagonals: bool) -> Vec<Self> {
        let tokens = token::all_in(line, has_diagonals);
        let value = token::value_of(line).trim_matches(|it: char| !it.is_alphabetic());
        split(&tokens).into_iter().map(|it| Self::read(it, vocabulary::is_a_word(value))).collect()
    }

    /// A whole route that has been read by other means.
    pub(super) fn labelled(said: Vec<Said>, coords: Option<Coords>) -> Self {
        let form = Form { topic: Topic::Route, is_list: true, ..Form::default() };
        Self { said, form, coords, ..Self::default() }
    }

    fn read(tokens: &[Token], is_a_word: bool) -> Self {
        let (label, body) = tokens.split_at(label_length(tokens));
        let is_step =
            tokens.contains(&Word(Role::Verb)) || matches!(tokens, [Number(..), Sign(_), ..]);
        let spelling = spelling(body);
        let mut said = statements(tokens, body, spelling, is_step);
        let ways = said.iter().filter(|it| !it.is_position()).count();
        let is_list = ways > 1 || ways == 0 && said.len() > 2;
        let topic = match tokens.first() {
            Some(Word(Role::Route)) if !label.is_empty() => Topic::Route,
            Some(Word(Role::Start)) => Topic::Start,
            Some(Word(Role::Goal)) if ways == 0 && !is_list => Topic::Goal,
            Some(Word(Role::Arrival)) if ways == 0 && !is_list => Topic::Arrival,
            Some(Word(Role::OffTopic)) => Topic::Other,
            _ if label.contains(&Word(Role::Unknown)) => Topic::Named,
            _ => Topic::Unstated,
        };
        let is_plain = is_step
            || (1..said.len()).contains(&ways)
            || topic == Topic::Route && spelling != Some(Spelling::Words)
            || body.iter().filter(|it| it.is_item()).count() >= FEWEST_IN_PROSE;
        // `Shortest path from (1,1) to (4,3)` names the ends, and is no move.
        let names_ends =
            matches!((tokens, &said[..]), ([Word(Role::Route), ..], [Said::From(_), Said::At(_)]));
        if topic == Topic::Other || names_ends {
            said.clear();
        }
        Self {
            is_prose: !is_plain && !said.is_empty() && is_prose(body, spelling),
            is_doubtful: is_a_word || is_like_no_route(&said, body),
            said,
            form: Form { topic, spelling, is_list, is_bare: matches!(tokens, [Place(_)]) },
            coords: None,
            has_words: tokens.iter().any(|it| matches!(it, Word(_))),
            is_heading: !label.is_empty() && body.iter().all(|it| matches!(it, Sign(_))),
        }
    }

    /// It is announced if it stands under a heading such as `Path:`.
    pub(super) fn standing(&self, is_announced: bool) -> Standing {
        match (is_announced || self.form.topic == Topic::Route, self.is_doubtful) {
            (true, false) => Standing::Labelled,
            (true, true) | (false, false) => Standing::Plain,
            (false, true) => Standing::Doubtful,
        }
    }
}

/// A clause begins at a word that sets a topic, or at a label that comes after some moves.
fn split(tokens: &[Token]) -> Vec<&[Token]> {
    use Role::{Arrival, From, Goal, OffTopic, Route, Start, To, Unknown};

    let (mut clauses, mut start, mut has_items) = (Vec::new(), 0, false);
    for at in 1..tokens.len() {
        has_items |= tokens[at - 1].is_item();
        let begins = match tokens[at - 1..] {
            // `Move left to the goal`, `(4,1) -> End (4,3)`, `Reached the goal`, `Visited positions`
            [Word(From | To | OffTopic), Word(Route | Start | Goal | Arrival), ..]
            | [Sign('>') | Way(_, Spelling::Arrows, _) | Word(Arrival), Word(Goal), ..] => false,
            // `Path found after visiting 12 cells: RRDD`
            [Word(_), Word(OffTopic), Number(..), ..] if !has_items => tokens[start] != Word(Route),
            [_, Word(Route | Start | Goal | Arrival | OffTopic), ..] => true,
            [_, Word(Unknown), ref rest @ ..] if has_items && tokens[start] != Word(OffTopic) => {
                rest.iter()
                    .take(LONGEST_LABEL)
                    .find(|it| !matches!(it, Word(_)))
                    .is_some_and(is_colon)
            }
            _ => false,
        };
        if begins {
            clauses.push(&tokens[start..at]);
            (start, has_items) = (at, false);
        }
    }
    clauses.push(&tokens[start..]);
    clauses
}

fn is_colon(token: &Token) -> bool {
    matches!(token, Sign(':' | '='))
}

/// A label ends in a colon. It may mention moves, as `Path from (1,1) to (4,3):` and `Time left:`
/// do, but `RRDD: 4 moves` has none.
fn label_length(tokens: &[Token]) -> usize {
    let is_label = |phrase: &&[Token]| {
        let items = phrase.iter().filter(|it| it.is_item()).count();
        let has_way = phrase.iter().any(|it| matches!(it, Way(..)));
        let describes =
            phrase.contains(&Word(Role::Unknown)) || phrase[0] == Word(Role::Route) && !has_way;
        phrase.last().is_some_and(is_colon) && (items == 0 || items < FEWEST_IN_PROSE && describes)
    };
    tokens.split_inclusive(is_colon).take_while(is_label).map(<[_]>::len).sum()
}

/// That of most of the directions. Others are remarks, as in `S -> R -> R -> D -> E`.
fn spelling(body: &[Token]) -> Option<Spelling> {
    use Spelling::{Arrows, Compass, Letters, Words};

    let count = |spelling| body.iter().filter(|it| it.spelling() == Some(spelling)).count();
    let most = [Arrows, Compass, Words, Letters].into_iter().filter(|&it| count(it) > 0);
    // Between other things, `→` only means "and then".
    let thens = body.iter().filter(|it| matches!(it, Way(Direction::Right, Arrows, _))).count();
    let are_thens = thens == count(Arrows) && thens < body.iter().filter(|it| it.is_item()).count();
    most.filter(|&it| it != Arrows || !are_thens).max_by_key(|&it| count(it))
}

fn statements(
    clause: &[Token],
    body: &[Token],
    spelling: Option<Spelling>,
    is_step: bool,
) -> Vec<Said> {
    use Role::{At, Filler, From, Goal, Route, Start, To, Unknown};

    let ways =
        body.iter().filter(|it| it.spelling().is_some() && it.spelling() == spelling).count();
    // In `(1,1) (7.2)` and `right (7.2)` a position is due, and in `RRDD (0.2)` none is.
    let is_place_due = ways == usize::from(!body.iter().any(|it| matches!(it, Place(Some(_)))));
    let counts_lead = count::counts_lead(body);
    // The word that tells what the next position is.
    let mut cue = (clause.first() == Some(&Word(Start))).then_some(From);
    let (mut said, mut previous) = (Vec::new(), [None; 2]);
    for (at, &token) in body.iter().enumerate() {
        let before = body[..at].strip_suffix(&[Sign(',')]).unwrap_or(&body[..at]);
        match token {
            Way(..) if token.spelling() != spelling || !is_step && count::is_tally(body, at) => {}
            Way(way, ..) => {
                // To pass over the `dwon` of `right, dwon, left` would be to judge another route.
                if matches!(previous, [Some(Way(..)), Some(Word(Unknown))]) {
                    said.push(Said::Garbled(Blot::Direction));
                }
                said.push(match count::cells(body, at, counts_lead) {
                    Some(None) => Said::Garbled(Blot::Cells),
                    cells => Said::Go(way, cells.flatten()),
                });
            }
            // The other columns of a table, as in `a.txt,RDRD,4,12` and `4,12,RDRD`.
            Place(_) if count::ends_in_a_string(before) => {}
            Place(_)
                if matches!(body[at + 1..], [Sign(','), Way(..), Way(_, _, Gap::Tight), ..]) => {}
            Place(Some(pair)) if cue == Some(From) => said.push(Said::From(pair)),
            Place(Some(pair)) => said.push(Said::At(pair)),
            Place(None) if cue.is_some() || is_place_due => {
                said.push(Said::Garbled(Blot::Position))
            }
            Number(..) if cue == Some(To) => said.push(Said::Garbled(Blot::Position)),
            // `Start -> (3,1)` tells where a move ends, and not where the player stands.
            Sign('>') => cue = None,
            _ => {}
        }
        cue = match token {
            Sign(_) => continue,
            Word(role @ (From | To)) => Some(role),
            Word(At) => cue.or(Some(At)),
            Word(Filler | Route | Start | Goal) => cue,
            _ => None,
        };
        previous = [previous[1], Some(token)];
    }
    // `Move to (3,1) going right`
    if matches!(said[..], [Said::At(_), Said::Go(..)]) && clause.contains(&Word(To)) {
        said.reverse();
    }
    said
}

/// Whether it has words that we do not know, or letters among signs as the row `#S..E#` has.
fn is_prose(body: &[Token], spelling: Option<Spelling>) -> bool {
    let is_in_letters = matches!(spelling, Some(Spelling::Letters | Spelling::Compass));
    let is_odd_sign = |it: &Token| matches!(*it, Sign(sign) if !",;:=->()[]{}".contains(sign));
    let sentence = body.strip_suffix(&[Sign('.')]).unwrap_or(body);
    body.contains(&Word(Role::Unknown)) || is_in_letters && sentence.iter().any(is_odd_sign)
}

/// Whether it is like a legend (`up, down, left, right`), a tally (`4 right, 3 down`), or the
/// `^^^^` with which a compiler points at a line.
fn is_like_no_route(said: &[Said], body: &[Token]) -> bool {
    let is_said = |way| said.iter().any(|it| matches!(*it, Said::Go(own, _) if own == way));
    let ways = Direction::ALL.iter().filter(|&&way| is_said(way)).count();
    let numbers = body.iter().filter(|it| matches!(it, Number(..))).count();
    ways == said.len() && (ways >= Direction::ORTHOGONAL.len() || (2..=numbers).contains(&ways))
        || body.iter().all(|it| matches!(it, Way(Direction::Up, Spelling::Arrows, _)))
}
