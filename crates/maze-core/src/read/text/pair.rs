//! A maze of two symbols that no family has together, such as `#` and `=`.
//!
//! The two commonest symbols are tried as if the user had named them. If nothing but markers is
//! left over, one is the wall and the other the floor. Which is which is believed only on evidence;
//! without it, the error gets them as its remedy.

use std::{cmp::Reverse, ops::Range};

use super::{counts::SymbolCounts, found::Found, matrix::fills_border};
use crate::{
    Grid, ReadError, ReadErrorKind, ReadOptions,
    Setting::{Floor, Wall},
    advice::advice,
    read::{
        alphabet::{Alphabet, spell},
        family::BLOCKS,
        meaning::Meaning,
        raw::RawMaze,
    },
    symbols::is_hidden,
};

/// Nobody draws a floor with these.
const SOLID: &str = "#█Xx";
/// These are the wall of some files and the floor of others.
const EITHER: &str = "*%@01";
/// What stands between cells and around rows.
const PUNCTUATION: &str = ",;\"'[]{}()";
/// Fewer of a symbol may be markers or typos.
const FEWEST: usize = 4;

/// Reads again a text that the families have refused with `error`.
pub(super) fn read(
    text: &str,
    part: Range<usize>,
    options: &ReadOptions,
    error: ReadError,
) -> Result<RawMaze, ReadError> {
    let legend = &options.legend;
    let is_named = legend.has(Wall) || legend.has(Floor) || legend.has_costs;
    if is_named || matches!(error.kind(), ReadErrorKind::Ambiguous | ReadErrorKind::TooLarge) {
        return Err(error);
    }
    let Some([a, b]) = unusual_pair(&text[part.clone()], options) else { return Err(error) };
    let [wall, floor] = if likeness(b) > likeness(a) { [b, a] } else { [a, b] };
    let Some(mut raw) = read_as(text, part, options, [wall, floor]) else { return Err(error) };
    let [named_wall, named_floor] = [spell(wall), spell(floor)];
    if is_evident(&raw.grid, wall, floor) {
        let guess = format!("{named_wall} is read as the wall and {named_floor} as the floor; ");
        raw.notes.push(advice!(guess, Wall, " and ", Floor, " decide otherwise"));
        return Ok(raw);
    }
    Err(error.advise(advice!(
        format!("if {named_wall} is the wall and {named_floor} the floor, say so with "),
        Wall.to(wall),
        " and ",
        if floor == ' ' { Floor.to("space") } else { Floor.to(floor) }
    )))
}

/// The two commonest symbols, or the only common one and the space, unless a family has both.
fn unusual_pair(text: &str, options: &ReadOptions) -> Option<[char; 2]> {
    let mut symbols = SymbolCounts::default().take(text).to_vec();
    let is_marker =
        |it: char| [BLOCKS.starts, BLOCKS.goals].concat().contains(it.to_ascii_uppercase());
    let is_taken = |it| PUNCTUATION.contains(it) || is_marker(it) || options.legend.knows(it);
    symbols.retain(|&(it, count)| count >= FEWEST && !is_taken(it));
    symbols.sort_unstable_by_key(|&(symbol, count)| (Reverse(count), symbol));
    let pair = [symbols.first()?.0, symbols.get(1).map_or(' ', |it| it.0)];
    let has_both = |alphabet: &Alphabet| pair.iter().all(|&it| is_ground(alphabet, it));
    let may_be_costs = pair.iter().all(char::is_ascii_digit);
    let is_legible = !pair.iter().any(|&it| is_hidden(it) || it == char::REPLACEMENT_CHARACTER);
    (is_legible && !may_be_costs && !Alphabet::candidates(options).iter().any(has_both))
        .then_some(pair)
}

fn is_ground(alphabet: &Alphabet, symbol: char) -> bool {
    matches!(alphabet.meaning(symbol), Some(Meaning::Wall | Meaning::Floor))
}

/// The maze, if it shows both symbols, and no other wall or floor. Beside a second floor, a symbol
/// could be anything: water, or a route that someone has drawn.
fn read_as(
    text: &str,
    part: Range<usize>,
    options: &ReadOptions,
    pair: [char; 2],
) -> Option<RawMaze> {
    let options = options.clone().wall(pair[0]).floor(pair[1]);
    let body = Found::in_text(text, part, &options).ok()?;
    let cells = || body.table.rows.iter().flat_map(|row| row.cells.trim().chars());
    let is_common = |&symbol: &char| cells().filter(|&it| it == symbol).nth(FEWEST - 1).is_some();
    let is_third = |it| is_ground(&body.alphabet, it) && !options.legend.knows(it);
    let is_explained = pair.iter().all(is_common) && !cells().any(is_third);
    let is_blocks = body.table.rows.len() > 1 && !body.alphabet.is_thin();
    (is_explained && is_blocks).then(|| body.read().ok())?
}

/// How much a symbol looks like a wall.
fn likeness(symbol: char) -> impl Ord {
    let place = SOLID.chars().chain(EITHER.chars()).position(|it| it == symbol);
    (place.map(Reverse), !BLOCKS.floors.contains(symbol))
}

/// A solid symbol is the wall unless the other one surrounds it. One that may be either has to
/// fill the border, and not the inside too, as an open field does.
fn is_evident(grid: &Grid, wall: char, floor: char) -> bool {
    let (border, cells) = (grid.border().count(), grid.width() * grid.height());
    let open_border = grid.border().filter(|&it| grid.is_open(it)).count();
    let open_inside = grid.blocks().count_ones() - open_border;
    match SOLID.contains(wall) {
        true => !SOLID.contains(floor) && !fills_border(open_border, border),
        false => {
            EITHER.contains(wall)
                && fills_border(border - open_border, border)
                && 3 * open_inside > cells - border
        }
    }
}
