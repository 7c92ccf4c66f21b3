//! A line as directions, positions, numbers, words and signs.

use maze_core::Direction;

use self::{Gap::*, Token::*};
use super::{
    number,
    vocabulary::{self, DIRECTIONS, ROLES, Role, is_among},
};
use crate::checker::proposal::Pair;

const FILE_TYPES: &str = "csv dat in json log map maz maze out png txt";
const ALPHABETS: [(&str, Spelling); 4] = [
    ("UDLR", Spelling::Letters),
    ("udlr", Spelling::Letters),
    ("NSWE", Spelling::Compass),
    ("nswe", Spelling::Compass),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Way(Direction, Spelling, Gap),
    /// `None` for what stands in brackets as a position does and is none, such as `(7.2)`.
    Place(Option<Pair>),
    /// `None` for one that cannot count anything, such as `-1`, `1.5` or `0,1,1`.
    Number(Option<u32>, Gap),
    Word(Role),
    Sign(char),
}

/// How a direction is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spelling {
    Letters,
    Words,
    Compass,
    Arrows,
}

/// Whether a token touches the direction or number before it, as in `RD`, `R3` and `down-right`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    Tight,
    Spaced,
}

impl Token {
    /// Whether it can be part of a route.
    pub(super) fn is_item(&self) -> bool {
        matches!(self, Way(..) | Place(Some(_)))
    }

    pub(super) fn spelling(&self) -> Option<Spelling> {
        if let Way(_, spelling, _) = *self { Some(spelling) } else { None }
    }
}

/// What follows the last colon, or else the whole line.
pub(super) fn value_of(line: &str) -> &str {
    line.rsplit_once(':').map_or(line, |(_, value)| value)
}

pub(super) fn all_in(line: &str, has_diagonals: bool) -> Vec<Token> {
    // `^v<>` are arrows only among themselves. Elsewhere they are brackets, or part of `->`.
    let is_punctuation = |it| is_blank(it) || ",[]".contains(it);
    let arrows = value_of(line).chars().filter(|&it| !is_punctuation(it));
    let arrows: Option<Vec<_>> = arrows.map(vocabulary::ascii_arrow).collect();
    let line = if arrows.is_some() { &line[..line.len() - value_of(line).len()] } else { line };

    let mut lexer = Lexer { tokens: Vec::new(), parenthesis: None, gap: Spaced, has_diagonals };
    let mut rest = line.trim_start_matches(is_blank);
    while let Some(first) = rest.chars().next() {
        rest = lexer.take(&line[..line.len() - rest.len()], first, rest);
        rest = rest.trim_start_matches(is_blank);
    }
    let mut tokens = if has_diagonals { with_diagonals(&lexer.tokens) } else { lexer.tokens };
    tokens.extend(arrows.into_iter().flatten().map(|way| Way(way, Spelling::Arrows, Spaced)));
    tokens
}

fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'`“”‘’".contains(symbol)
}

struct Lexer {
    tokens: Vec<Token>,
    /// Where a parenthesis is open that may hold a remark.
    parenthesis: Option<usize>,
    /// That of the token being taken.
    gap: Gap,
    has_diagonals: bool,
}

impl Lexer {
    /// Takes the token with which a text begins, and returns the rest.
    fn take<'t>(&mut self, before: &str, first: char, text: &'t str) -> &'t str {
        let is_attached = before.ends_with(|it| !is_blank(it));
        let touches = is_attached && matches!(self.tokens.last(), Some(Way(..) | Number(..)));
        self.gap = if touches { Tight } else { Spaced };

        if let Some(rest) = after_file_name(before, text) {
            self.push(Word(Role::Filler));
            return rest;
        }
        if let Some((token, rest)) = number::read(before, text, self.gap) {
            self.push(token);
            return rest;
        }
        if first.is_alphabetic() {
            let end = text.find(|it: char| !it.is_alphabetic() && !"'’".contains(it));
            let word = text[..end.unwrap_or(text.len())].trim_end_matches(is_blank);
            self.take_word(word, &text[word.len()..]);
            return &text[word.len()..];
        }
        let rest = &text[first.len_utf8()..];
        let joins_words =
            before.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        let is_after_way = matches!(self.tokens.last(), Some(Way(..)));
        match (first, vocabulary::arrow(first)) {
            (_, Some(way)) => self.push(Way(way, Spelling::Arrows, self.gap)),
            ('-' | '_' | '/' | '+', _) if joins_words => {}
            // `R*3`
            ('-' | '*' | '×', _)
                if is_after_way && rest.trim_start().starts_with(char::is_numeric) => {}
            ('(', _) => {
                self.push(Sign(first));
                self.parenthesis = (!is_attached).then_some(self.tokens.len() - 1);
            }
            (')', _) => match self.parenthesis.take() {
                Some(open) if self.tokens.get(open + 1..).is_some_and(is_remark) => {
                    self.tokens.truncate(open)
                }
                _ => self.push(Sign(first)),
            },
            _ => self.push(Sign(first)),
        }
        rest
    }

    fn take_word(&mut self, word: &str, rest: &str) {
        if let Some(role) = self.role_in_context(word, rest) {
            self.push(Word(role));
        } else if let Some((ways, spelling)) = letters(word) {
            let diagonal = diagonal(&ways).filter(|_| self.has_diagonals);
            for way in diagonal.map_or(ways, |way| vec![way]) {
                self.push(Way(way, spelling, self.gap));
                self.gap = Tight;
            }
        } else if let Some(way) = DIRECTIONS.get(word) {
            self.push(Way(way, Spelling::Words, self.gap));
        } else {
            // As in `Node(1,1)` and `Compass.NORTH`.
            let is_a_type = rest.starts_with(['(', '[', '{'])
                || rest.strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic));
            let otherwise = if is_a_type { Role::Filler } else { Role::Unknown };
            self.push(Word(ROLES.get(word).unwrap_or(otherwise)));
        }
    }

    /// For a word whose neighbours change its meaning.
    fn role_in_context(&self, word: &str, rest: &str) -> Option<Role> {
        let mut next = rest.trim_start_matches(is_blank).split(|it: char| !it.is_alphabetic());
        let next = next.next().unwrap_or_default();
        let is_in_prose = |previous: Option<&Token>| {
            previous == Some(&Word(Role::Unknown)) || letters(next).is_none()
        };
        Some(match (self.tokens.last(), word) {
            (Some(Number(..) | Place(_)), "s" | "ns") => Role::Seconds,
            (Some(Number(..)), _) if is_among(word, "moves") && next == "left" => Role::Unknown,
            (Some(Number(..)), _) if is_among(word, "moves") => Role::Moves,
            (Some(Number(..)), _) if is_among(word, "cell square step steps") => Role::Cells,
            // The maze's markers, as in `from S to E`.
            (Some(Word(Role::From | Role::To)), "S" | "E") => Role::Filler,
            (previous, _) if is_in_prose(previous) && vocabulary::is_a_word(word) => Role::Unknown,
            _ => return None,
        })
    }

    fn push(&mut self, token: Token) {
        use Spelling::{Compass, Letters, Words};

        let (kept, token) = match (&self.tokens[..], token) {
            (_, Word(Role::Silent)) => return,
            // `0.2 s`
            ([kept @ .., Number(..) | Place(_)], Word(Role::Seconds)) => (kept, Word(Role::Filler)),
            // A legend, as in `U = up`, `S = start` and `E: (5,4)`.
            ([kept @ .., Way(_, own @ (Letters | Compass), Spaced), Sign('=' | ':')], _)
                if matches!(
                    (own, token),
                    (_, Way(_, Words, _)) | (Compass, Word(_) | Sign('(' | '['))
                ) =>
            {
                (kept, Word(Role::OffTopic))
            }
            (kept, _) => (kept, token),
        };
        self.tokens.truncate(kept.len());
        self.tokens.push(token);
    }
}

/// Whether what stands in parentheses is like `(cost 2)` or `(2 right, 2 down)`, and no step.
fn is_remark(inside: &[Token]) -> bool {
    let has_words = inside.iter().any(|it| matches!(it, Word(_)));
    matches!(inside, [Number(..), Word(_) | Way(_, _, Spaced), ..])
        || inside.iter().any(|it| matches!(it, Word(Role::Route | Role::OffTopic)))
        || has_words && !inside.iter().any(Token::is_item)
}

/// A name such as `up/maze10_1.txt` is one word, whatever its parts look like.
fn after_file_name<'t>(before: &str, text: &'t str) -> Option<&'t str> {
    let is_in_name = |it: char| it.is_alphanumeric() || "_-./\\".contains(it);
    let name =
        (!before.ends_with(is_in_name)).then(|| text.split(|it| !is_in_name(it)).next())??;
    let (_, file_type) = name.trim_end_matches('.').rsplit_once('.')?;
    is_among(file_type, FILE_TYPES).then(|| &text[name.len()..])
}

/// The directions of a word such as `RRDD` or `ees`.
fn letters(word: &str) -> Option<(Vec<Direction>, Spelling)> {
    ALPHABETS.into_iter().find_map(|(alphabet, spelling)| {
        let ways = word.chars().map(|it| Some(Direction::ORTHOGONAL[alphabet.find(it)?]));
        Some((ways.collect::<Option<_>>()?, spelling))
    })
}

/// The diagonal between two directions at right angles.
fn diagonal(ways: &[Direction]) -> Option<Direction> {
    let &[a, b] = ways else { return None };
    let is_between = |way: &Direction| [Some([a, b]), Some([b, a])].contains(&way.components());
    Direction::ALL.iter().copied().find(is_between)
}

/// Makes one move of two words that are bound more tightly than those around them: `down-right down`
/// and `down right, down` are two moves, and `down-right-down` and `down right down` are three.
fn with_diagonals(tokens: &[Token]) -> Vec<Token> {
    use Spelling::Words;

    let has_hyphens = tokens.windows(2).any(|it| matches!(it, [Way(..), Way(_, Words, Tight)]));
    let bond = if has_hyphens { Tight } else { Spaced };
    let are_bound = |a: &Token, b: &Token| matches!((a, b), (Way(_, Words, _), Way(_, Words, gap)) if *gap == bond);
    let mut joined = Vec::new();
    for chain in tokens.chunk_by(are_bound) {
        if let [Way(a, _, gap), Way(b, ..)] = *chain
            && let Some(way) = diagonal(&[a, b])
        {
            joined.push(Way(way, Words, gap));
        } else {
            joined.extend(chain);
        }
    }
    joined
}
