//! Rows in which each symbol is a cell.

use super::{frame::Frame, polarity, refusal::Refusal, table::SymbolCounts};
use crate::{
    Grid, Position, ReadError, Setting,
    advice::advice,
    bitmap::Bitmap,
    read::{
        alphabet::Alphabet, family::Quirk, legend::NUMBER, markers::Markers, meaning::Meaning,
        raw::RawMaze,
    },
};

pub(super) fn read(frame: &Frame<'_>, alphabet: &Alphabet) -> Result<RawMaze, Refusal> {
    let (table, legend) = (frame.table, &frame.table.options.legend);
    frame.check(alphabet)?;
    ReadError::check_size(frame.width, frame.strips.len())?;
    let mut markers = Markers::default();
    for (x, y, symbol, meaning) in frame.marks(alphabet, &|it| !legend.is_number(it)) {
        markers.add(meaning, Position::new(x, y), alphabet.drawn(symbol));
    }
    let (mut alphabet, mut grid, mut notes) =
        (alphabet.clone(), grid(frame, alphabet)?, Vec::new());
    if alphabet.quirk == Some(Quirk::EitherWall) {
        let (is_reversed, note) = polarity::decide(table, &alphabet, &grid, &markers.some_cells())?;
        if is_reversed {
            alphabet.swap_wall_and_floor();
            grid = self::grid(frame, &alphabet)?;
        }
        notes.push(note);
    } else if alphabet.is_guessed {
        notes.push(polarity::note_on_other(table, &alphabet));
    }
    let counts = SymbolCounts::of_rows(frame.strips.iter().map(|strip| strip.row));
    let is_floor = |&it: &char| it != ' ' && alphabet.meaning(it) == Some(Meaning::Floor);
    let mut floors = Vec::from_iter(counts.iter().map(|it| it.0).filter(is_floor));
    if frame.is_padded && frame.strips.iter().any(|it| it.row.length < frame.width)
        || counts.sum(|it| it == ' ') > 0
    {
        floors.insert(if frame.is_padded { 0 } else { floors.len() }, ' ');
    }
    // A second symbol may have been meant as a mark.
    if let [a, b, ..] = floors[..]
        && alphabet.family.has_one_floor
        && !legend.has(Setting::Floor)
        && !legend.has_tile(Meaning::Floor)
    {
        let [a, b] = [a, b].map(|it| table.vocabulary.spell(it));
        notes.push(advice!("both ", a, " and ", b, " are read as floor"));
    }
    let floor = floors.first().copied().filter(|_| alphabet.family.has_one_floor);
    let locate = |error, cell: Position| frame.point(error, cell.x(), cell.y());
    let mut raw = markers.into_raw(grid, &alphabet, floor, table.options, &locate)?;
    raw.costs = legend.has_costs.then(|| costs(frame));
    raw.notes.splice(0..0, notes);
    Ok(raw)
}

fn grid(frame: &Frame<'_>, alphabet: &Alphabet) -> Result<Grid, ReadError> {
    let is_wall: [bool; 256] =
        std::array::from_fn(|it| it < 128 && alphabet.is_wall(char::from(it as u8)));
    let mut rest = "";
    // What a short row lacks stays open, so that it costs no more than its text.
    let open = Bitmap::from_rows(frame.width, frame.strips.len(), |x, y| {
        rest = if x == 0 { frame.strips[y].cells() } else { rest };
        let bytes = &rest.as_bytes()[..rest.len().min(64)];
        if bytes.is_ascii() {
            rest = &rest[bytes.len()..];
            return !bytes
                .iter()
                .rev()
                .fold(0, |word, &it| word << 1 | u64::from(is_wall[usize::from(it)]));
        }
        let mut symbols = rest.chars();
        let walls =
            (0..64).zip(&mut symbols).map(|(bit, it)| u64::from(alphabet.is_wall(it)) << bit);
        let word = !walls.sum::<u64>();
        rest = symbols.as_str();
        word
    });
    Ok(Grid::from_blocks(open)?)
}

/// One for each cell. A digit that is named as something else costs 1, as all other symbols do.
fn costs(frame: &Frame<'_>) -> Vec<u32> {
    let legend = &frame.table.options.legend;
    let of_digit: [u32; 128] = std::array::from_fn(|it| {
        let symbol = char::from(it as u8);
        symbol.to_digit(10).filter(|_| legend.is_number(symbol)).unwrap_or(1)
    });
    let mut costs = vec![1; frame.width * frame.strips.len()];
    for (strip, costs) in frame.strips.iter().zip(costs.chunks_mut(frame.width)) {
        let mut long = strip.row.costs.iter().copied();
        for (symbol, cost) in strip.cells().chars().zip(costs) {
            *cost = match symbol {
                NUMBER => long.next().unwrap_or(0),
                _ => of_digit.get(symbol as usize).copied().unwrap_or(1),
            };
        }
    }
    costs
}
