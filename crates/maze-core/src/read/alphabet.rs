//! What each symbol means: a family's table row, amended by the symbols that the user named.

use super::{
    family::{self, BLOCKS, FAMILIES, Family, MOVING_AI, Quirk},
    legend::{self, Legend},
    meaning::Meaning,
};
use crate::{
    ReadOptions, Rules,
    Setting::{self, Floor, GoalMark, StartMark, Wall},
};

#[derive(Clone, Debug)]
pub(super) struct Alphabet {
    pub(super) family: &'static Family,
    pub(super) rules: Rules,
    pub(super) needs_wall: bool,
    pub(super) quirk: Option<Quirk>,
    /// The first symbols of these meanings.
    pub(super) wall: char,
    pub(super) floor: char,
    pub(super) has_tiles: bool,
    /// Whether the wall or the floor is one only by being common in the file.
    pub(super) is_guessed: bool,
    /// Whether a marker is one only by standing once.
    pub(super) has_guessed_ends: bool,
    pub(super) others_are_walls: bool,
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
                && !legend.others_are_walls
                && !(legend.has_costs && family.walls == "0")
        };
        let has_floors =
            |it: &&Family| legend.symbols(Floor).all(|floor| it.floors.contains(floor));
        let (likely, others): (Vec<_>, Vec<_>) =
            FAMILIES.iter().filter(agrees).partition(has_floors);
        let mut all: Vec<_> =
            likely.into_iter().chain(others).map(|it| Self::new(it, options)).collect();
        if legend.has(Wall) || legend.others_are_walls || replaces_family(legend) {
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

    fn new(family: &'static Family, options: &ReadOptions) -> Self {
        let symbols = [family.walls, family.floors, family.starts, family.goals];
        Self::from_symbols(family, symbols, options)
    }

    /// That of a Moving AI map, which its header tells even where no wall shows.
    pub(super) fn of_map(options: &ReadOptions) -> Self {
        Self { needs_wall: false, ..Self::new(&MOVING_AI, options) }
    }

    /// An alphabet of blocks with this wall and this floor, of which the user named one at most.
    pub(super) fn of_pair(wall: char, floor: char, options: &ReadOptions) -> Self {
        let is_open = !options.legend.has(Wall) && !options.legend.has(Floor);
        let mut alphabet = Self {
            needs_wall: false,
            quirk: is_open.then_some(Quirk::EitherWall),
            wall: floor,
            floor: wall,
            is_guessed: true,
            ..Self::from_symbols(&BLOCKS, ["", "", BLOCKS.starts, BLOCKS.goals], options)
        };
        alphabet.swap_wall_and_floor();
        alphabet
    }

    pub(super) fn swap_wall_and_floor(&mut self) {
        (self.wall, self.floor) = (self.floor, self.wall);
        self.set(self.wall, Meaning::Wall);
        self.set(self.floor, Meaning::Floor);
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
        let first = |setting, meaning, usual: &str, spare: &str| {
            let fits = |&it: &char| legend.meaning(it).is_none_or(|named| named == meaning);
            let as_tile = legend.symbols(Setting::Tile).filter(fits);
            let all = legend.symbols(setting).chain(usual.chars().filter(fits)).chain(as_tile);
            all.chain(spare.chars().filter(fits)).next().unwrap_or(' ')
        };
        let mut alphabet = Self {
            family,
            rules: if has_usual_floor { family.rules } else { Rules::Walk },
            needs_wall: replaces_family(legend)
                || family.needs_wall && !legend.has(Wall) && !is_decided,
            quirk: family.quirk.filter(|&quirk| quirk != Quirk::EitherWall || !is_decided),
            wall: first(Wall, Meaning::Wall, walls, "#█▓"),
            floor: first(Floor, Meaning::Floor, floors, " "),
            has_tiles: legend.has(Setting::Tile),
            is_guessed: false,
            has_guessed_ends: false,
            others_are_walls: legend.others_are_walls,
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

    /// Gives a symbol a meaning, in place of any that it has.
    pub(super) fn set(&mut self, symbol: char, meaning: Meaning) {
        match self.ascii.get_mut(symbol as usize) {
            Some(known) => *known = Some(meaning),
            None => self.others.insert(0, (symbol, meaning)),
        }
    }

    #[inline]
    pub(super) fn meaning(&self, symbol: char) -> Option<Meaning> {
        let is_other =
            || self.others_are_walls && !symbol.is_whitespace() && !is_punctuation(symbol);
        self.listed_meaning(symbol).or_else(|| is_other().then_some(Meaning::Wall))
    }

    /// The meaning of a symbol, unless it is a wall only because all others are.
    #[inline]
    pub(super) fn listed_meaning(&self, symbol: char) -> Option<Meaning> {
        if let Some(&meaning) = self.ascii.get(symbol as usize) {
            return meaning;
        }
        let listed = self.others.iter().find(|it| it.0 == symbol).map(|it| it.1);
        let is_line = self.quirk == Some(Quirk::Thin) && family::is_box_line(symbol);
        listed.or(is_line.then_some(Meaning::Wall))
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.meaning(symbol) == Some(Meaning::Wall)
    }

    /// Whether a symbol is a wall, a visible floor or a tile: what a row is mostly made of.
    pub(super) fn is_bulk(&self, symbol: char) -> bool {
        symbol != ' '
            && matches!(
                self.meaning(symbol),
                Some(Meaning::Wall | Meaning::Floor | Meaning::Tile(_))
            )
    }

    /// Whether a symbol is a wall that speaks for the family. `o`, `-` and `_` are in too many titles.
    pub(super) fn is_own_wall(&self, symbol: char) -> bool {
        self.is_wall(symbol)
            && match self.is_thin() {
                true => matches!(symbol, '+' | '|') || family::is_box_line(symbol),
                false => self.family.walls.contains(symbol),
            }
    }

    pub(super) fn is_thin(&self) -> bool {
        matches!(self.quirk, Some(Quirk::Thin | Quirk::Underscores))
    }

    pub(super) fn space_is_floor(&self) -> bool {
        self.meaning(' ').is_some()
    }

    /// The character with which a symbol is drawn. For a word that is the usual one of its meaning,
    /// or else a number in a circle.
    pub(super) fn drawn(&self, symbol: char) -> char {
        let Some(index) = legend::word_index(symbol) else { return symbol };
        let is_free = |&(meaning, usual): &(Meaning, char)| {
            self.meaning(symbol) == Some(meaning)
                && self.listed_meaning(usual).is_none_or(|it| it == meaning)
        };
        let usual = Meaning::USUAL.into_iter().zip("#.SF".chars()).find(is_free).map(|it| it.1);
        usual.or(char::from_u32(u32::from('①') + index as u32)).unwrap_or(symbol)
    }
}

/// What stands between cells and around rows. It is a cell only if the user names it.
pub(super) fn is_punctuation(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '"' | '\'' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// Whether the walls or the floor may be all of the user's own naming. Then a file belongs to a
/// family only if it shows that family's wall.
fn replaces_family(legend: &Legend) -> bool {
    legend.has_costs || legend.has_tile(Meaning::Wall) || legend.has_tile(Meaning::Floor)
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
