//! Spaces between cells, which are hard to tell from spaces that are floor.
//!
//! ```text
//!  1 0  1     where the floor is visible, every space is a separator
//!
//!  # # # #    where it is a space, they are separators if every other column is blank
//!  # S   #
//! ```

use super::{
    look::{self, Look},
    rows::{Row, Sheet, is_uniform},
    separators,
};
use crate::read::{
    alphabet::{Alphabet, Role},
    numbers::commonest,
};

pub(super) fn remove(sheet: &mut Sheet<'_>, alphabet: &Alphabet) {
    if !sheet.rows.iter().any(|row| !row.is_split && row.cells.trim().contains(' ')) {
        return;
    }
    let voters: Vec<&str> =
        sheet.rows.iter().filter(|row| is_voter(row, alphabet)).map(|row| &*row.cells).collect();
    if has_separate_symbols(&voters, alphabet) {
        for row in &mut sheet.rows {
            let line = std::mem::take(&mut row.cells);
            let (cells, flaw) = separators::join(line.split_whitespace());
            row.split_into(cells, flaw);
        }
    } else if alphabet.space_is_floor()
        && let Some(parity) = parity_of_cells(&voters, sheet.options.floor == Some(' '))
    {
        sheet.rows.iter_mut().for_each(|row| keep_every_other(row, parity));
        if !alphabet.is_thin() {
            sheet.notes.push(
                "every other column is blank, so it is read as space between the cells".into(),
            );
        }
    }
}

/// Whether a line is likely to be a row, whichever way its spaces are read.
fn is_voter(row: &Row<'_>, alphabet: &Alphabet) -> bool {
    let squeezed: String = row.cells.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let look = Look::of(&squeezed, alphabet);
    !row.is_split
        && look.is_mostly_known()
        && (2 * look.bulk > look.length || !look::has_word(&row.cells, alphabet))
}

/// The number of symbols in a line where each stands alone.
fn lone_symbols(line: &str) -> Option<usize> {
    line.split_whitespace()
        .try_fold(0, |count, word| word.chars().nth(1).is_none().then_some(count + 1))
}

/// Whether most rows are the same number of lone symbols, and the floor is among those.
fn has_separate_symbols(voters: &[&str], alphabet: &Alphabet) -> bool {
    let counts: Vec<_> =
        voters.iter().filter_map(|line| lone_symbols(line)).filter(|&it| it > 1).collect();
    let Some(width) = commonest(counts.iter().copied()) else { return false };
    if !alphabet.space_is_floor() {
        // By weight, since a packed matrix may have `0 0` below it, and a spaced one `10` above.
        let packed = voters.iter().filter(|line| !line.trim().contains(' ') && !is_size(line));
        return counts.iter().sum::<usize>() > packed.map(|line| line.trim().len()).sum();
    }
    let is_floor = |symbol| symbol != ' ' && alphabet.role(symbol) == Some(Role::Floor);
    let fitting = || voters.iter().filter(|line| lone_symbols(line) == Some(width));
    // In a maze with a space for floor, the odd dot does not make it so.
    let gapless = fitting().filter(|line| !line.trim().contains("   ") || has_even_gaps(line));
    2 * gapless.count() > voters.len() && fitting().any(|line| line.contains(is_floor))
}

fn is_size(line: &str) -> bool {
    line.trim().len() <= 3 && !is_uniform(line.trim()) && look::few_numbers(line).is_some()
}

fn has_even_gaps(line: &str) -> bool {
    let columns: Vec<_> = columns(line).collect();
    columns.windows(3).all(|it| it[1] - it[0] == it[2] - it[1])
}

/// The columns of the visible symbols.
fn columns(line: &str) -> impl Iterator<Item = usize> {
    line.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace()).map(|(x, _)| x)
}

/// Whether the cells are in the even columns (0) or the odd ones (1), if they keep to either.
fn parity_of_cells(voters: &[&str], space_is_named: bool) -> Option<usize> {
    let parity = commonest(voters.iter().filter_map(|line| Some(columns(line).next()? % 2)))?;
    let is_border = |line: &str| {
        lone_symbols(line)
            .is_some_and(|count| count >= 3 && 2 * count > line.trim().chars().count())
    };
    let is_framed = is_border(voters.first()?) || is_border(voters.last()?);
    let mut misfits = voters.iter().filter(|line| columns(line).any(|x| x % 2 != parity));
    let fits = match (misfits.next(), misfits.next()) {
        (None, _) => {
            is_framed || !space_is_named && voters.iter().any(|line| columns(line).nth(1).is_some())
        }
        // One slip must not turn a spaced maze into one that is full of holes.
        (Some(line), None) => {
            is_framed && voters.len() >= 4 && line.split_whitespace().count() >= 2
        }
        _ => false,
    };
    fits.then_some(parity)
}

fn keep_every_other(row: &mut Row<'_>, parity: usize) {
    let line = std::mem::take(&mut row.cells);
    match line
        .char_indices()
        .zip(0..)
        .find(|&((_, symbol), x)| x % 2 != parity && !symbol.is_whitespace())
    {
        Some(((index, _), _)) => {
            row.split_into(line.split_whitespace().collect(), Some(&line[index..]))
        }
        None => {
            let cells = line.chars().skip(parity).step_by(2);
            row.split_into(
                cells.map(|it| if it.is_whitespace() { ' ' } else { it }).collect(),
                None,
            );
        }
    }
}
