//! Meanings for symbols that no family has: the commonest are the wall and the floor, and those
//! that stand once are the endpoints.

use super::{
    look,
    passage::Origin,
    table::{Row, SymbolCounts, Table, is_ink},
};
use crate::{
    Advice, Rules,
    Setting::{Floor, GoalMark, StartMark, Wall},
    Tile,
    advice::advice,
    read::{
        alphabet::Alphabet, family::BLOCKS, markers::FEWEST_OF_GROUND, meaning::Meaning,
        numbers::heaviest, options::Need,
    },
    symbols::is_hidden,
};

/// Nobody draws a floor with these.
pub(super) const SOLID: &str = "#█Xx";
/// These are the wall more often than the floor, and those the floor more often than the wall.
const LIKE_WALLS: &str = "⬛■▓*%@+W1";
const LIKE_FLOORS: &str = " ._-⬜□";

/// An alphabet in which the commonest symbols are the wall and the floor, as far as the user has
/// not named those. Which is which may still be turned round. `None` if a family has both.
pub(super) fn pair(table: &Table<'_>, families: &[Alphabet]) -> Option<Alphabet> {
    let legend = &table.options.legend;
    if legend.has_costs || legend.others_are_walls || matches!(table.origin, Origin::Map(_)) {
        return None;
    }
    // Titles seldom have one length, so they have no vote.
    let lengths = table.rows.iter().map(|row| row.length).filter(|&length| length > 0);
    let repeated = lengths.clone().zip(lengths.skip(1)).filter(|(a, b)| a == b);
    let width = heaviest(repeated.map(|(length, _)| (length, length as i64)).collect())?;
    let counts = SymbolCounts::of_rows(table.rows.iter().filter(|row| row.length == width));
    let commonest = |taken: Option<char>| {
        let is_free =
            |it| Some(it) != taken && !legend.knows(it) && (it == ' ' || may_be_cell(it, table));
        counts.commonest(&is_free).filter(|it| it.1 >= FEWEST_OF_GROUND).map(|it| it.0)
    };
    let first = commonest(None)?;
    let [wall, floor] = match (legend.symbols(Wall).next(), legend.symbols(Floor).next()) {
        (Some(wall), None) => [wall, first],
        (None, Some(floor)) if first != ' ' => [first, floor],
        (None, None) => {
            let second = commonest(Some(first))?;
            if likeness(second) > likeness(first) { [second, first] } else { [first, second] }
        }
        _ => return None,
    };
    let has_both = |family: &Alphabet| {
        let meanings = [wall, floor].map(|it| family.meaning(it));
        !family.is_thin()
            && [Meaning::Wall, Meaning::Floor].iter().all(|&it| meanings.contains(&Some(it)))
    };
    (!families.iter().any(has_both)).then(|| Alphabet::of_pair(wall, floor, table.options))
}

/// How much a symbol looks like a wall.
fn likeness(symbol: char) -> impl Ord {
    let is_among = |symbols: &str| symbols.contains(symbol);
    (symbol != ' ', is_among(SOLID), is_among(LIKE_WALLS), !is_among(LIKE_FLOORS))
}

/// Whether someone may have chosen a symbol for a cell, which `#VALUE!` and a stray quote are not.
pub(super) fn may_be_cell(symbol: char, table: &Table<'_>) -> bool {
    let is_legible = |it: char| is_ink(it) && !is_hidden(it) && it != char::REPLACEMENT_CHARACTER;
    let is_letter = |it: char| it.is_alphanumeric() || !it.is_ascii() && is_legible(it);
    match table.vocabulary.word(symbol) {
        Some(word) => word.chars().all(is_letter) || word.parse::<f64>().is_ok(),
        None => is_legible(symbol) || symbol == '|',
    }
}

/// Which of the start and the goal some symbols show no marker for.
pub(super) fn unmarked(counts: &SymbolCounts, alphabet: &Alphabet) -> [bool; 2] {
    let is_goal =
        |it| matches!(alphabet.meaning(it), Some(Meaning::Goal | Meaning::Tile(Tile::Gem)));
    [counts.sum(|it| alphabet.meaning(it) == Some(Meaning::Start)) == 0, counts.sum(is_goal) == 0]
}

/// Which of them the options do not give either.
pub(super) fn missing(unmarked: [bool; 2], table: &Table<'_>) -> [bool; 2] {
    [unmarked[0] && table.options.start.is_none(), unmarked[1] && table.options.goals.is_empty()]
}

/// The unknown symbols that are taken for the start and the goal.
#[derive(Default)]
pub(super) struct GuessedEnds {
    symbols: [Option<char>; 2],
    pub(super) is_direction_guessed: bool,
}

impl GuessedEnds {
    /// Gives the unknown symbols of some rows a meaning, if each stands once and just as many
    /// endpoints are missing.
    pub(super) fn adopt(
        table: &Table<'_>,
        rows: &[Row<'_>],
        counts: &SymbolCounts,
        alphabet: &mut Alphabet,
    ) -> Self {
        let guessed = Self::of(table, rows, counts, alphabet).unwrap_or_default();
        for (symbol, meaning) in guessed.symbols.into_iter().zip([Meaning::Start, Meaning::Goal]) {
            symbol.into_iter().for_each(|symbol| alphabet.set(symbol, meaning));
        }
        alphabet.has_guessed_ends = guessed.count() > 0;
        guessed
    }

    fn of(
        table: &Table<'_>,
        rows: &[Row<'_>],
        counts: &SymbolCounts,
        alphabet: &Alphabet,
    ) -> Option<Self> {
        let (options, legend) = (table.options, &table.options.legend);
        let unknown =
            Vec::from_iter(counts.iter().filter(|it| alphabet.meaning(it.0).is_none()).take(3));
        let is_marker = |&(symbol, count): &(char, usize)| {
            count == 1
                && may_be_cell(symbol, table)
                && look::slip(symbol, table, alphabet).is_none()
        };
        // Which end is the start matters little only where moves can be undone.
        let is_one_way = |(_, it)| matches!(it, Meaning::Tile(Tile::OneWay(_) | Tile::Portal));
        let is_reversible =
            options.rules.unwrap_or(alphabet.rules) == Rules::Walk && !legend.all().any(is_one_way);
        // Dots alone may be ice.
        let has_wall = counts.sum(|it| alphabet.is_wall(it)) > 0
            || options.rules.is_some()
            || legend.has_costs;
        let is_map = matches!(table.origin, Origin::Map(_));
        if !(unknown.iter().all(is_marker) && is_reversible && has_wall) || is_map {
            return None;
        }
        let unmarked = unmarked(counts, alphabet);
        let is_named = [StartMark, GoalMark].map(|it| legend.has(it));
        let lacking = match options.endpoints {
            Need::Unwanted => unmarked,
            _ => missing(unmarked, table),
        };
        let symbols = match (&unknown[..], lacking) {
            (&[(only, _)], [true, false]) => [Some(only), None],
            (&[(only, _)], [false, true]) => [None, Some(only)],
            (&[(a, _), (b, _)], _) if unmarked == [true; 2] && is_named == [false; 2] => {
                return Some(Self::in_order(a, b, table, rows));
            }
            _ => return None,
        };
        Some(Self { symbols, is_direction_guessed: false })
    }

    /// A usual marker keeps its meaning, of two numbers the lower starts, and else the first does.
    fn in_order(a: char, b: char, table: &Table<'_>, rows: &[Row<'_>]) -> Self {
        let role = |it: char| {
            let is_among = |markers: &str| markers.contains(it.to_ascii_uppercase());
            i8::from(is_among(BLOCKS.goals)) - i8::from(is_among(BLOCKS.starts))
        };
        let number = |it| table.vocabulary.typed(it).parse::<i64>().ok();
        let place =
            |it| rows.iter().enumerate().find_map(|(y, row)| Some((y, row.cells.find(it)?)));
        let numbers = number(a).zip(number(b)).map(|(a, b)| a < b);
        let is_direction_guessed = role(a) == role(b);
        let a_starts = match is_direction_guessed {
            true => numbers.unwrap_or_else(|| place(a) < place(b)),
            false => role(a) < role(b),
        };
        Self { symbols: if a_starts { [a, b] } else { [b, a] }.map(Some), is_direction_guessed }
    }

    pub(super) fn count(&self) -> usize {
        self.symbols.iter().flatten().count()
    }

    pub(super) fn note(&self, table: &Table<'_>) -> Option<Advice> {
        let [start, goal] = self.symbols.map(|it| it.map(|it| table.vocabulary.spell(it)));
        Some(match (start, goal) {
            (Some(start), Some(goal)) => advice!(
                format!(
                    "{start} is read as the start and {goal} as the goal, since each stands once; "
                ),
                StartMark,
                " and ",
                GoalMark,
                " decide otherwise"
            ),
            (Some(start), None) => {
                format!("{start} is read as the start, since it stands once").into()
            }
            (None, goal) => format!("{} is read as the goal, since it stands once", goal?).into(),
        })
    }
}
