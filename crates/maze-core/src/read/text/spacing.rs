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
    rows::{Row, Table, is_uniform},
    separators,
};
use crate::read::{alphabet::Alphabet, meaning::Meaning, numbers::commonest};

/// So many symbols do not keep to every other column by chance.
const TOO_MANY_FOR_CHANCE: usize = 16;

pub(super) fn remove(table: &mut Table<'_>, alphabet: &Alphabet) {
    if !table.rows.iter().any(|row| !row.is_split && row.cells.trim().contains(' ')) {
        return;
    }
    let voters = table.rows.iter().filter(|row| is_voter(row, alphabet));
    let voters: Vec<&str> = voters.map(|row| &*row.cells).collect();
    if has_separate_symbols(&voters, alphabet) {
        for row in &mut table.rows {
            let line = std::mem::take(&mut row.cells);
            separators::join(row, line.split_whitespace(), &table.options.legend);
        }
    } else if alphabet.space_is_floor()
        && let Some(parity) = parity_of_cells(&voters)
    {
        let is_named = table.options.legend.knows(' ');
        let symbols: usize = voters.iter().map(|line| columns(line).count()).sum();
        let is_spaced = is_framed(&voters) || symbols >= TOO_MANY_FOR_CHANCE && !is_named;
        if is_spaced {
            table.rows.iter_mut().for_each(|row| keep_every_other(row, parity));
        }
        if !alphabet.is_thin() && (is_spaced || !is_named) {
            let reading = if is_spaced { "as separators" } else { "as floor, not as separators" };
            table
                .notes
                .push(format!("every other column is blank, and those are read {reading}").into());
        }
    }
}

/// Whether a line is likely to be a row, whichever way its spaces are read.
fn is_voter(row: &Row<'_>, alphabet: &Alphabet) -> bool {
    let squeezed: String = row.cells.chars().filter(|symbol| !symbol.is_whitespace()).collect();
    let look = Look::of(&squeezed, alphabet);
    !row.is_split && look.is_mostly_known() && !look::has_word(&row.cells, alphabet)
}

/// The number of symbols in a line where each stands alone.
fn lone_symbols(line: &str) -> Option<usize> {
    line.split_whitespace()
        .try_fold(0, |count, word| word.chars().nth(1).is_none().then_some(count + 1))
}

/// Whether most rows are lone symbols, and the floor is among those.
fn has_separate_symbols(voters: &[&str], alphabet: &Alphabet) -> bool {
    if !alphabet.space_is_floor() {
        // By weight, since a packed matrix may have `0 0` below it, and a spaced one `10` above.
        // Where most lines look like sizes, they are the rows of a narrow matrix.
        let is_narrow = 2 * voters.iter().filter(|line| is_size(line)).count() > voters.len();
        let rows = voters.iter().filter(|line| is_narrow || !is_size(line));
        let words = rows.flat_map(|it| it.split_whitespace());
        let vote =
            |word: &str| if word.chars().nth(1).is_none() { 1 } else { -(word.len() as i64) };
        return words.map(vote).sum::<i64>() > 0;
    }
    let width = commonest(voters.iter().filter_map(|line| lone_symbols(line)).filter(|&it| it > 1));
    let is_floor = |symbol| symbol != ' ' && alphabet.meaning(symbol) == Some(Meaning::Floor);
    let fitting = || {
        voters
            .iter()
            .filter(|line| width.is_some() && lone_symbols(line) == width && has_even_gaps(line))
    };
    2 * fitting().count() > voters.len() && fitting().any(|line| line.contains(is_floor))
}

fn is_size(line: &str) -> bool {
    line.trim().len() <= 3 && !is_uniform(line.trim()) && look::few_numbers(line).is_some()
}

/// Whether no gap is so much wider than another that it could hold a blank cell.
fn has_even_gaps(line: &str) -> bool {
    let gaps = || columns(line).zip(columns(line).skip(1)).map(|(left, right)| right - left);
    gaps().max().zip(gaps().min()).is_none_or(|(widest, narrowest)| widest < 2 * narrowest)
}

/// The columns of the visible symbols.
fn columns(line: &str) -> impl Iterator<Item = usize> {
    line.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace()).map(|(x, _)| x)
}

/// Whether the first or the last row is a wall with single spaces in it, as `# # # #`.
fn is_framed(voters: &[&str]) -> bool {
    [voters.first(), voters.last()].into_iter().flatten().any(|line| {
        let symbols: String = line.split_whitespace().collect();
        let count = lone_symbols(line).unwrap_or(0);
        (count >= 5 || count >= 3 && is_uniform(&symbols))
            && 2 * count > line.trim().chars().count()
    })
}

/// Whether the symbols are in the even columns (0) or the odd ones (1), if they keep to either.
fn parity_of_cells(voters: &[&str]) -> Option<usize> {
    let parity = commonest(voters.iter().filter_map(|line| Some(columns(line).next()? % 2)))?;
    let mut misfits = voters.iter().filter(|line| columns(line).any(|x| x % 2 != parity));
    let fits = match (misfits.next(), misfits.next()) {
        (None, _) => voters.iter().any(|line| columns(line).nth(1).is_some()),
        // One slip must not turn a spaced maze into one that is full of holes.
        (Some(line), None) => {
            is_framed(voters) && voters.len() >= 4 && line.split_whitespace().count() >= 2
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
            row.whole_cells = line.split_whitespace().filter(|it| it.chars().count() == 1).count();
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
