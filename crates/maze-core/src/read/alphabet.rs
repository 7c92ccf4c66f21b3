//! What each symbol means: a family's table row, amended by the symbols that the user named.

use super::{
    family::{self, BLOCKS, FAMILIES, Family, Quirk},
    role::Role,
};
use crate::{
    Advice, ReadError, ReadOptions, Rules,
    Setting::{Floor, GoalMark, StartMark, Wall},
    advice::advice,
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
    is_amended: bool,
    ascii: [Option<Role>; 128],
    others: Vec<(char, Role)>,
}

impl Alphabet {
    /// The alphabets that a file may have under these options, the likeliest first.
    pub(super) fn candidates(options: &ReadOptions) -> Vec<Self> {
        let agrees = |family: &&Family| match options.wall {
            Some(wall) => family.walls.chars().eq([wall]),
            None => !family.walls.chars().all(|wall| options.names(wall)),
        };
        let mut all: Vec<_> =
            FAMILIES.iter().filter(agrees).map(|it| Self::new(it, options)).collect();
        all.sort_by_key(|it| options.floor.is_some_and(|floor| !it.family.floors.contains(floor)));
        if options.wall.is_some() {
            let floors = if options.floor.is_some() { "" } else { BLOCKS.floors };
            all.push(Self::from_symbols(
                &BLOCKS,
                ["", floors, BLOCKS.starts, BLOCKS.goals],
                options,
            ));
        }
        all
    }

    pub(super) fn new(family: &'static Family, options: &ReadOptions) -> Self {
        let symbols = [family.walls, family.floors, family.starts, family.goals];
        Self::from_symbols(family, symbols, options)
    }

    /// `symbols` are those of each [`Role`]. A named marker replaces the usual ones; a named wall
    /// or floor joins them.
    pub(super) fn from_symbols(
        family: &'static Family,
        [walls, floors, starts, goals]: [&str; 4],
        options: &ReadOptions,
    ) -> Self {
        let has_usual_floor = options.floor.is_none_or(|floor| floors.contains(floor));
        let is_decided = options.names('0') || options.names('1');
        let first = |symbols: &str| symbols.chars().find(|&symbol| !options.names(symbol));
        let mut alphabet = Self {
            family,
            rules: if has_usual_floor { family.rules } else { Rules::Walk },
            needs_wall: family.needs_wall && options.wall.is_none() && !is_decided,
            quirk: family.quirk.filter(|&quirk| quirk != Quirk::EitherDigit || !is_decided),
            wall: options.wall.or(first(walls)).unwrap_or('#'),
            floor: options.floor.or(first(floors)).unwrap_or(' '),
            is_amended: options.named().next().is_some(),
            ascii: [None; 128],
            others: Vec::new(),
        };
        let starts = if options.start_mark.is_some() { "" } else { starts };
        let goals = if options.goal_mark.is_some() { "" } else { goals };
        let usual = [walls, floors, starts, goals].into_iter().zip(Role::ALL);
        let usual = usual.flat_map(|(symbols, role)| symbols.chars().map(move |it| (it, role)));
        let all = options.named().chain(usual).collect::<Vec<_>>();
        all.iter().for_each(|&(symbol, role)| alphabet.offer(symbol, role));
        for &(symbol, role) in &all {
            if role != Role::Wall || walls.chars().count() > 1 {
                alphabet.offer(symbol.to_ascii_lowercase(), role);
                alphabet.offer(symbol.to_ascii_uppercase(), role);
            }
        }
        alphabet
    }

    /// Gives a symbol a role, unless it has one.
    fn offer(&mut self, symbol: char, role: Role) {
        match self.ascii.get_mut(symbol as usize) {
            Some(known) => drop(known.get_or_insert(role)),
            None => self.others.push((symbol, role)),
        }
    }

    #[inline]
    pub(super) fn role(&self, symbol: char) -> Option<Role> {
        if let Some(&role) = self.ascii.get(symbol as usize) {
            return role;
        }
        let listed = self.others.iter().find(|&&(other, _)| other == symbol).map(|&(_, role)| role);
        listed.or((self.is_thin() && family::is_box_line(symbol)).then_some(Role::Wall))
    }

    /// Whether a symbol is a wall or a visible floor: what a row of the maze is mostly made of.
    #[inline]
    pub(super) fn is_bulk(&self, symbol: char) -> bool {
        symbol != ' ' && matches!(self.role(symbol), Some(Role::Wall | Role::Floor))
    }

    pub(super) fn is_thin(&self) -> bool {
        self.quirk == Some(Quirk::Thin)
    }

    pub(super) fn space_is_floor(&self) -> bool {
        self.role(' ').is_some()
    }

    /// The error for a symbol that has no role.
    pub(super) fn stranger(&self, symbol: char) -> ReadError {
        let error = ReadError::malformed(match self.is_amended {
            true => format!("{} is no wall, floor or marker", spell(symbol)),
            false => format!("{} has no place in {}", spell(symbol), self.family.name),
        });
        error.advise(match symbol {
            'O' | 'o' if self.wall == '0' => "a rock is the digit 0, not the letter".into(),
            'O' | 'o' if self.floor == '0' => "type the digit 0, not the letter".into(),
            '\t' => "a tab has no fixed width; put spaces in its place".into(),
            '…' => {
                "a word processor has joined three dots into one character; retype them".into()
            }
            char::REPLACEMENT_CHARACTER => "save the file as UTF-8".into(),
            _ if self.is_amended || self.family.starts.is_empty() => {
                advice!("correct it, or ", name_them())
            }
            _ => advice!(self.legend(), "; correct it, or ", name_them()),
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
