//! What each symbol means: a family's table row, amended by the symbols that the user named.

use super::{
    family::{self, BLOCKS, FAMILIES, Family, Quirk},
    legend::Legend,
    meaning::Meaning,
};
use crate::{
    Advice, ReadError, ReadOptions, Rules,
    Setting::{self, Floor, GoalMark, StartMark, Wall},
    advice::advice,
    symbols::is_hidden,
};

#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    pub(super) family: &'static Family,
    pub(super) rules: Rules,
    pub(super) needs_wall: bool,
    pub(super) quirk: Option<Quirk>,
    /// The symbols to draw with, where the file shows none.
    pub(super) wall: char,
    pub(super) floor: char,
    pub(super) has_tiles: bool,
    is_amended: bool,
    ascii: [Option<Meaning>; 128],
    others: Vec<(char, Meaning)>,
}

impl Alphabet {
    /// The alphabets that a file may have under these options, the likeliest first.
    pub(super) fn candidates(options: &ReadOptions) -> Vec<Self> {
        let legend = &options.legend;
        let agrees = |family: &&Family| {
            let is_wall = |it| legend.meaning(it).is_none_or(|it| it == Meaning::Wall);
            let is_named = legend.symbols(Wall).any(|wall| family.walls.chars().eq([wall]));
            (is_named || !legend.has(Wall) && family.walls.chars().any(is_wall))
                && !(legend.has_costs && family.walls == "0")
        };
        let has_floors =
            |it: &&Family| legend.symbols(Floor).all(|floor| it.floors.contains(floor));
        let (likely, others): (Vec<_>, Vec<_>) =
            FAMILIES.iter().filter(agrees).partition(has_floors);
        let mut all: Vec<_> =
            likely.into_iter().chain(others).map(|it| Self::new(it, options)).collect();
        if legend.has(Wall) || replaces_family(legend) {
            // Beside a wall that is a number, the floor is a digit as in a matrix.
            let is_matrix = legend.texts(Wall).any(|wall| wall.parse::<i64>().is_ok());
            let floors: &[&str] = match () {
                () if legend.has(Floor) => &[""],
                () if legend.has_costs => &["."],
                () if is_matrix => &[BLOCKS.floors, "0", "1"],
                () => &[BLOCKS.floors],
            };
            all.extend(floors.iter().map(|floors| Self {
                needs_wall: false,
                ..Self::from_symbols(&BLOCKS, ["", floors, BLOCKS.starts, BLOCKS.goals], options)
            }));
        }
        all
    }

    pub(super) fn new(family: &'static Family, options: &ReadOptions) -> Self {
        let symbols = [family.walls, family.floors, family.starts, family.goals];
        Self::from_symbols(family, symbols, options)
    }

    /// `symbols` are those of each [`Meaning`]. A named marker replaces the usual ones; a named wall
    /// or floor joins them.
    pub(super) fn from_symbols(
        family: &'static Family,
        [walls, floors, starts, goals]: [&str; 4],
        options: &ReadOptions,
    ) -> Self {
        let legend = &options.legend;
        let has_usual_floor = legend.symbols(Floor).all(|floor| floors.contains(floor));
        let is_decided = legend.knows('0') || legend.knows('1');
        let drawn = |setting, meaning, usual: &str, spare: &str| {
            let fits = |&it: &char| legend.meaning(it).is_none_or(|named| named == meaning);
            let as_tile = legend.symbols(Setting::Tile).filter(fits);
            let all = legend.symbols(setting).chain(usual.chars().filter(fits)).chain(as_tile);
            all.chain(spare.chars().filter(fits)).next().map_or(' ', |it| legend.drawn(it))
        };
        let mut alphabet = Self {
            family,
            rules: if has_usual_floor { family.rules } else { Rules::Walk },
            needs_wall: replaces_family(legend)
                || family.needs_wall && !legend.has(Wall) && !is_decided,
            quirk: family.quirk.filter(|&quirk| quirk != Quirk::EitherDigit || !is_decided),
            wall: drawn(Wall, Meaning::Wall, walls, "#█▓"),
            floor: drawn(Floor, Meaning::Floor, floors, " "),
            has_tiles: legend.has(Setting::Tile),
            is_amended: !legend.is_empty(),
            ascii: [None; 128],
            others: Vec::new(),
        };
        let starts = if legend.has(StartMark) { "" } else { starts };
        let goals = if legend.has(GoalMark) { "" } else { goals };
        let usual = [walls, floors, starts, goals].into_iter().zip(Meaning::USUAL);
        let usual = usual.flat_map(|(symbols, it)| symbols.chars().map(move |symbol| (symbol, it)));
        let is_tile = |symbol| legend.symbols(Setting::Tile).any(|it| it == symbol);
        let all: Vec<_> = legend.all().chain(usual).collect();
        all.iter().for_each(|&(symbol, meaning)| alphabet.offer(symbol, meaning));
        for &(symbol, meaning) in all.iter().filter(|&&(symbol, _)| !is_tile(symbol)) {
            if meaning != Meaning::Wall || walls.chars().count() > 1 {
                alphabet.offer(symbol.to_ascii_lowercase(), meaning);
                alphabet.offer(symbol.to_ascii_uppercase(), meaning);
            }
        }
        alphabet
    }

    /// Gives a symbol a meaning, unless it has one.
    fn offer(&mut self, symbol: char, meaning: Meaning) {
        match self.ascii.get_mut(symbol as usize) {
            Some(known) => drop(known.get_or_insert(meaning)),
            None => self.others.push((symbol, meaning)),
        }
    }

    #[inline]
    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        if let Some(&meaning) = self.ascii.get(symbol as usize) {
            return meaning;
        }
        let listed =
            self.others.iter().find(|&&(other, _)| other == symbol).map(|&(_, meaning)| meaning);
        listed.or((self.is_thin() && family::is_box_line(symbol)).then_some(Meaning::Wall))
    }

    /// Whether a symbol is a wall, a visible floor or a tile: what a row of the maze is mostly made of.
    #[inline]
    pub(super) fn is_bulk(&self, symbol: char) -> bool {
        symbol != ' '
            && matches!(
                self.meaning(symbol),
                Some(Meaning::Wall | Meaning::Floor | Meaning::Tile(_))
            )
    }

    /// Whether a symbol is a wall that speaks for the family. The letter `o` is in too many titles.
    pub(super) fn is_own_wall(&self, symbol: char) -> bool {
        self.meaning(symbol) == Some(Meaning::Wall)
            && (symbol != 'o' && self.family.walls.contains(symbol)
                || self.is_thin() && family::is_box_line(symbol))
    }

    pub(super) fn has_ghosts(&self) -> bool {
        self.family.floors.ends_with(family::GHOSTS)
    }

    pub(super) fn is_thin(&self) -> bool {
        self.quirk == Some(Quirk::Thin)
    }

    pub(super) fn space_is_floor(&self) -> bool {
        self.meaning(' ').is_some()
    }

    /// The error for a symbol that has no meaning.
    pub(super) fn stranger(&self, symbol: char) -> ReadError {
        let error = ReadError::malformed(match self.is_amended {
            true => format!("{} is no wall, floor, marker or tile", spell(symbol)),
            false => format!("{} has no place in {}", spell(symbol), self.family.name),
        });
        let name_it = match symbol {
            ' ' => advice!("name it with ", Floor.to("space")),
            _ => advice!("name it with ", Setting::Tile.to(format_args!("{symbol}=KIND"))),
        };
        let otherwise = match symbol {
            '1'..='9' => {
                advice!(name_them(), "; if numbers are costs, say so with ", Setting::Costs)
            }
            _ => name_them(),
        };
        let remedies = advice!("correct it, ", name_it.clone(), ", or ", otherwise);
        error.advise(match symbol {
            'O' | 'o' if self.wall == '0' => {
                advice!("a rock is the digit 0, not the letter; or ", name_it)
            }
            'O' | 'o' if self.floor == '0' => {
                advice!("type the digit 0, not the letter; or ", name_it)
            }
            '\t' => "a tab has no fixed width; put spaces in its place".into(),
            '…' => {
                "a word processor has joined three dots into one character; retype them".into()
            }
            char::REPLACEMENT_CHARACTER => "save the file as UTF-8".into(),
            _ if is_hidden(symbol) => "remove this control code".into(),
            _ if self.is_amended || self.family.starts.is_empty() => remedies,
            _ => advice!(self.legend(), "; ", remedies),
        })
    }

    fn legend(&self) -> String {
        let list = |symbols: &str| symbols.chars().map(spell).collect::<Vec<_>>().join(" or ");
        let Family { walls, floors, starts, goals, .. } = self.family;
        let markers = format!("the start {} and a goal {}", list(starts), list(goals));
        match self.quirk {
            Some(Quirk::EitherDigit) => format!("cells are '0' or '1', {markers}"),
            Some(Quirk::Thin) => format!("rooms are blank, with {markers}"),
            _ => format!("a wall is {}, floor {}, {markers}", list(walls), list(floors)),
        }
    }
}

/// Whether the walls or the floor may be all of the user's own naming. Then a file belongs to a
/// family only if it shows that family's wall.
fn replaces_family(legend: &Legend) -> bool {
    legend.has_costs || legend.has_tile(Meaning::Wall) || legend.has_tile(Meaning::Floor)
}

pub(super) fn name_them() -> Advice {
    advice!("name the symbols with ", Wall, ", ", Floor, ", ", StartMark, " and ", GoalMark)
}

/// A symbol as a message shows it.
pub(super) fn spell(symbol: char) -> String {
    match symbol {
        ' ' => "a space".to_owned(),
        '\t' => "a tab".to_owned(),
        char::REPLACEMENT_CHARACTER => "a byte that is not UTF-8".to_owned(),
        _ => format!("{symbol:?}"),
    }
}
