//! Why a text is not read, and which settings would make it so.

use std::ops::Range;

use super::{
    frame::Frame,
    guess,
    look::Look,
    parse::{POINT, Parse},
    passage::is_json,
    splitter::Splitter,
    table::{SymbolCounts, is_ink},
};
use crate::{
    Advice, ReadError, ReadErrorKind, ReadOptions, Remedy, Rules,
    Setting::{self, Costs, Floor, GoalMark, StartMark, Wall},
    Tile,
    advice::advice,
    read::{
        alphabet::{Alphabet, spell},
        ends,
        family::{Family, Quirk},
        foreign::WHAT_IS_READ,
        raw::RawMaze,
    },
    symbols::is_hidden,
};

/// A longer text is not read again to try a cure.
const MOST_BYTES_TO_RETRY: usize = 1 << 20;
const MOST_CURES: usize = 4;
/// With more settings, a cure is too long to read.
const LONGEST_CURE: usize = 7;

/// Settings to be given together.
type Cure = Vec<Remedy>;
type Attempt<'a> = &'a dyn Fn(&ReadOptions) -> Result<RawMaze, Refusal>;

pub(super) struct Refusal {
    /// Its help is what is said if no cure works.
    error: ReadError,
    /// Leads up to the cures.
    hint: String,
    cures: Vec<Cure>,
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self::new(error, "", Vec::new())
    }
}

impl Refusal {
    pub(super) fn new(error: ReadError, hint: &str, cures: Vec<Cure>) -> Self {
        Self { error, hint: hint.to_owned(), cures }
    }

    /// A fault in a parse that explains little is no typo: the text is something else.
    pub(super) fn unless_far_off(self, parse: &Parse<'_>, part: Range<usize>) -> Self {
        let text = parse.table.text;
        let is_scrap = || 10 * parse.ink() < text[part.clone()].matches(is_ink).count();
        let is_far_off = 4 * parse.score < POINT * parse.ink() as i64 - 4 * POINT
            || is_json(&text[part.clone()]) && is_scrap();
        if is_far_off && self.error.kind() != ReadErrorKind::TooLarge {
            unknown(text, part)
        } else {
            self
        }
    }

    /// The error with the cures that work, each with all else that is still missing after it.
    pub(super) fn with_cures_tried(
        mut self,
        attempt: Attempt<'_>,
        bytes: usize,
        options: &ReadOptions,
    ) -> ReadError {
        if bytes <= MOST_BYTES_TO_RETRY {
            let mut working = Vec::new();
            self.cures.iter().for_each(|it| follow(it.clone(), attempt, options, 2, &mut working));
            if !working.is_empty() || self.error.help().is_some() {
                self.cures = working;
            }
        }
        self.into_error()
    }

    pub(super) fn without_cures(self) -> ReadError {
        self.error
    }

    pub(super) fn into_error(self) -> ReadError {
        if self.cures.is_empty() {
            return self.error;
        }
        let between =
            if self.cures.iter().map(Vec::len).sum::<usize>() <= 4 { " or " } else { "\nor with " };
        let cures = self.cures.into_iter().take(MOST_CURES).map(|it| Advice::join(it, " "));
        self.error.advise(advice!(self.hint, Advice::join(cures, between)))
    }
}

/// Reads again with a cure, and with those of up to `depth` further refusals.
fn follow(
    cure: Cure,
    attempt: Attempt<'_>,
    options: &ReadOptions,
    depth: usize,
    working: &mut Vec<Cure>,
) {
    let set =
        |options: ReadOptions, it: &Remedy| options.set(it.setting(), it.value().unwrap_or("true"));
    let Ok(cured) = cure.iter().try_fold(options.clone(), set) else { return };
    if working.len() >= MOST_CURES || cure.len() > LONGEST_CURE || cured.legend.check().is_err() {
        return;
    }
    match attempt(&cured) {
        Ok(raw) => working.extend(ends::missing(raw, cured).map(|more| [cure, more].concat())),
        Err(refusal) if depth > 0 => {
            for more in refusal.cures {
                follow([cure.clone(), more].concat(), attempt, options, depth - 1, working);
            }
        }
        Err(_) => {}
    }
}

/// For a text in which no maze was found.
pub(super) fn unknown(text: &str, part: Range<usize>) -> Refusal {
    let error = |message: &str| ReadError::new(ReadErrorKind::Unrecognised, message);
    let content = text[part.clone()].trim_start();
    if content.is_empty() {
        return error("there is no maze in it, only blank space or nothing").into();
    } else if is_json(content) {
        let help =
            "JSON is read if it has one list of rows, or of rooms that name their four sides";
        return error("this JSON holds no maze in a form that is known").advise(help).into();
    }
    let counts =
        SymbolCounts::of(&String::from_iter(content.chars().take(4096).filter(|&it| is_ink(it))));
    let first = counts.commonest(&|_| true).map(|it| it.0);
    let second = counts.commonest(&|it| Some(it) != first).map(|it| it.0);
    let commonest = Vec::from_iter(first.into_iter().chain(second).map(spell));
    let are_numbers = 10 * counts.sum(|it| it.is_ascii_digit()) > 9 * counts.sum(|_| true);
    let error = match commonest.join(" and ") {
        _ if are_numbers => error("these numbers are no 0/1 matrix, and no known list of rooms"),
        none if none.is_empty() => error("this is no known kind of maze"),
        some => error(&format!("this is no known kind of maze: it is mostly {some}")),
    };
    let help = match [first, second].contains(&Some(char::REPLACEMENT_CHARACTER)) {
        true => advice!("if it is text, save it as UTF-8"),
        false => advice!("if it is a maze, ", name_them(), "\n", WHAT_IS_READ),
    };
    let (error, cures) =
        (error.advise(help).at(text, part.end - content.len()), vec![vec![Costs.bare()]]);
    Refusal::new(error, "if each number is what its cell costs, say so with ", cures)
}

/// For source code with two tables, the later of which begins at `offset`.
pub(super) fn second_table(text: &str, part: Range<usize>, offset: usize) -> Refusal {
    let message = match is_json(&text[part]) {
        true => "this JSON has several lists of lists, and no one of them is plainly the maze",
        false => "a second list of rows begins here",
    };
    let help = "keep one maze in a file, as one list of rows";
    ReadError::malformed(message).advise(help).at(text, offset).into()
}

/// For a symbol that has no meaning, in column `x` of row `y`.
pub(super) fn stranger(
    frame: &Frame<'_>,
    alphabet: &Alphabet,
    symbol: char,
    [x, y]: [usize; 2],
) -> Refusal {
    let (table, legend) = (frame.table, &frame.table.options.legend);
    let (name, word) = (table.vocabulary.spell(symbol), table.vocabulary.word(symbol));
    let is_own = legend.is_empty() && !alphabet.is_guessed;
    let is_garbled = word.is_some() && !guess::may_be_cell(symbol, table);
    let message = match () {
        () if is_garbled => "this is not written like the other cells".to_owned(),
        _ if is_own => format!("{name} has no place in {}", alphabet.family.name),
        _ if legend.has_costs => format!("{name} is no cost, wall or marker"),
        _ => format!("{name} is no wall, floor, marker or tile"),
    };
    let error = frame.point(ReadError::malformed(message), x, y);
    let is_unsplit = legend.has_words() && table.splitter == Splitter::Characters;
    let is_prose = || word.is_none() && Look::of(frame.strips[y].row, table, alphabet).is_prose;
    // No setting would mend these.
    let help = match symbol {
        '\t' => Some("a tab has no fixed width; put spaces in its place"),
        '…' => Some("a word processor has joined three dots into one character; retype them"),
        char::REPLACEMENT_CHARACTER => Some("save the file as UTF-8"),
        _ if is_hidden(symbol) => Some("remove this control code"),
        _ if is_unsplit => {
            Some("a symbol is one character here, since the cells are not separated")
        }
        _ if is_garbled => Some("give every row the same separators, quotes and brackets"),
        _ => None,
    };
    let lead = match (symbol, help) {
        (_, Some(help)) => return error.advise(help).into(),
        _ if is_prose() && !alphabet.has_tiles => {
            return error.advise(advice!("remove the words, or ", name_them())).into();
        }
        _ if legend.has_costs => format!("a cost is a whole number up to {}\n", Tile::MAX_COST),
        ('O' | 'o', _) if alphabet.rules == Rules::Slide => {
            "a rock is the digit 0, not the letter\n".into()
        }
        ('O' | 'o', _) if alphabet.is_bulk('0') => "type the digit 0, not the letter\n".into(),
        _ if is_own && !alphabet.family.starts.is_empty() => legend_of(alphabet.family) + "\n",
        _ => String::new(),
    };
    let error = error.advise(advice!(lead.as_str(), "correct it, or ", name_them()));
    Refusal::new(error, &(lead + "correct it, or say what it is with "), meanings(frame, alphabet))
}

/// Ways to give every unknown symbol a meaning. Those that stand once may be the missing endpoints.
fn meanings(frame: &Frame<'_>, alphabet: &Alphabet) -> Vec<Cure> {
    let table = frame.table;
    let counts = SymbolCounts::of_rows(frame.strips.iter().map(|strip| strip.row));
    let unknown = Vec::from_iter(counts.iter().filter(|it| alphabet.meaning(it.0).is_none()));
    let typed = |symbol| table.vocabulary.typed(symbol);
    let (mut singles, mut rest) = (Vec::new(), Vec::new());
    let missing = guess::missing(guess::unmarked(&counts, alphabet), table);
    let marks = Vec::from_iter(
        [StartMark, GoalMark].into_iter().zip(missing).filter(|it| it.1).map(|it| it.0),
    );
    for &(symbol, count) in &unknown {
        let is_marker = count == 1 && symbol != ' ' && singles.len() < marks.len();
        if is_marker { &mut singles } else { &mut rest }.push(typed(symbol));
    }
    let marked = |marks: &[Setting]| {
        Vec::from_iter(marks.iter().zip(&singles).map(|(mark, it)| mark.to(it)))
    };
    let as_tiles = |kind: &str| {
        let tiles = rest.iter().map(|it| Setting::Tile.to(format_args!("{it}={kind}")));
        Vec::from_iter(marked(&marks).into_iter().chain(tiles))
    };
    let mut cures = match rest.len() {
        0 if singles.len() < marks.len() => vec![marked(&marks), marked(&marks[1..])],
        0 => vec![marked(&marks)],
        1..=3 => vec![as_tiles("wall"), as_tiles("floor")],
        _ => vec![
            [marked(&marks), vec![Floor.to(typed(alphabet.floor)), Wall.to("other")]].concat(),
            as_tiles("floor"),
        ],
    };
    // Only a rock tells the reader that a file with other walls or floors in it is still ice.
    if alphabet.rules == Rules::Slide
        && table.options.rules.is_none()
        && counts.sum(|it| it == '0') == 0
    {
        cures.iter_mut().for_each(|cure| cure.push(Setting::Rules.to(Rules::Slide)));
    }
    if !table.options.legend.has_costs
        && unknown.iter().all(|it| typed(it.0).parse::<u32>().is_ok())
    {
        cures.insert(if rest.len() > 1 { 0 } else { cures.len() }, vec![Costs.bare()]);
    }
    cures
}

fn name_them() -> Advice {
    advice!("name the symbols with ", Wall, ", ", Floor, ", ", StartMark, " and ", GoalMark)
}

fn legend_of(family: &Family) -> String {
    let list = |symbols: &str| Vec::from_iter(symbols.chars().map(spell)).join(" or ");
    let markers = format!("the start {} and a goal {}", list(family.starts), list(family.goals));
    match family.quirk {
        Some(Quirk::EitherWall) => format!("cells are '0' or '1', {markers}"),
        Some(Quirk::Thin | Quirk::Underscores) => format!("rooms are blank, with {markers}"),
        _ => format!("a wall is {}, floor {}, {markers}", list(family.walls), list(family.floors)),
    }
}
