//! Whether one line looks like a row of the maze or like a remark.
//!
//! To take a row for a remark would solve another maze, while to take a remark for a row only
//! gives an error that points at it. So in doubt, a line is a row.

use std::collections::BTreeSet;

use super::rows::{Row, is_uniform};
use crate::read::{alphabet::Alphabet, meaning::Meaning};

/// What lines under titles are drawn with.
const RULES: &str = "-=_~*/`'\"─━═";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Blank,
    Row,
    Remark,
    /// A few ones and zeros, which may be a position or a row that was cut short.
    Digits,
}

/// The symbols of a line, by what an alphabet makes of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// Without the space at either end.
    pub(super) length: usize,
    /// Walls and visible floor.
    pub(super) bulk: usize,
    /// Those and the markers.
    pub(super) known: usize,
    pub(super) unknown: usize,
}

impl Look {
    pub(super) fn of(cells: &str, alphabet: &Alphabet) -> Self {
        let mut look = Self::default();
        for symbol in cells.trim().chars() {
            let (symbol, count) = as_typed(symbol, alphabet);
            let is_known = alphabet.meaning(symbol).is_some();
            look.length += count;
            look.bulk += count * usize::from(alphabet.is_bulk(symbol));
            look.known += count * usize::from(is_known & (symbol != ' '));
            look.unknown += usize::from(!is_known);
        }
        look
    }

    pub(super) fn is_mostly_known(self) -> bool {
        self.known > self.unknown
    }

    /// Judges a line beside a maze of about this size.
    pub(super) fn judge(
        self,
        row: &Row<'_>,
        alphabet: &Alphabet,
        [width, height]: [usize; 2],
    ) -> Verdict {
        let (cells, Self { length, bulk, known, unknown }) = (row.cells.trim(), self);
        if length == 0 {
            return Verdict::Blank;
        }
        let is_rule = is_uniform(cells) && cells.starts_with(|it| RULES.contains(it));
        if unknown == 0
            && row.flaw.is_none()
            && (length == width || alphabet.has_tiles)
            && !(alphabet.is_thin() && is_rule)
        {
            return Verdict::Row;
        }
        if is_ruler(row.source) {
            return Verdict::Remark;
        }
        if let Some(numbers) = few_numbers(row.source) {
            let is_size =
                numbers.len() <= 2 && numbers.iter().all(|&it| it == width || it == height);
            // No slip of one separator makes `10 10` of four cells or more.
            let is_pair = numbers.len() == 2 && row.flaw.is_some() && width >= 4;
            return if is_size || is_pair {
                Verdict::Remark
            } else {
                self.judge_numbers(row, width)
            };
        }
        // Such as a spreadsheet's `#VALUE!` among the digits.
        let has_one_bad_cell =
            row.flaw.is_some() && width >= 3 && known + 1 >= width && 2 * bulk >= width;
        let is_row = if is_rule {
            // A line of stars may also be a wall in the wrong symbol.
            unknown == 0 && !alphabet.is_thin() || length == width && cells.starts_with('*')
        } else if has_one_bad_cell
            || holds_a_row(cells, alphabet, width)
            || (bulk > 0 || length == width) && has_letters_for_zeros(cells, alphabet)
        {
            true
        } else if has_word(cells, alphabet) {
            length.abs_diff(width) <= 1 && known >= unknown && 5 * bulk >= 2 * (known + unknown)
        } else {
            // A number makes a heading of `# 1`.
            let least_known = if cells.contains(char::is_numeric) { 2 * unknown } else { unknown };
            unknown == 0 || length == width || bulk > 0 && known >= least_known
        };
        if is_row { Verdict::Row } else { Verdict::Remark }
    }

    fn judge_numbers(self, row: &Row<'_>, width: usize) -> Verdict {
        let Self { length, known, unknown, .. } = self;
        let is_packed = width >= 4 && !row.cells.trim().contains(' ');
        let is_row = known == width
            || length == width && (known >= unknown || is_packed && !row.is_split)
            || length.abs_diff(width) == 1 && is_packed && known >= 2 * unknown;
        if is_row {
            Verdict::Row
        } else if unknown == 0 && row.flaw.is_none() {
            Verdict::Digits
        } else {
            Verdict::Remark
        }
    }
}

/// The symbol that was typed and how often, where a word processor has joined a run of floor.
fn as_typed(symbol: char, alphabet: &Alphabet) -> (char, usize) {
    let run = match symbol {
        '…' => ('.', 3),
        '–' | '—' => ('-', 2),
        _ => return (symbol, 1),
    };
    let is_joined =
        alphabet.meaning(symbol).is_none() && alphabet.meaning(run.0) == Some(Meaning::Floor);
    if is_joined { run } else { (symbol, 1) }
}

/// Whether all that is wrong with a line is the letter O for the digit.
fn has_letters_for_zeros(cells: &str, alphabet: &Alphabet) -> bool {
    let is_cell = |it| matches!(it, 'O' | 'o') || alphabet.meaning(it).is_some();
    alphabet.is_bulk('0') && cells.chars().all(|it| is_cell(as_typed(it, alphabet).0))
}

/// Whether letters stand together as in a word, and not as markers or one mistyped symbol do.
pub(super) fn has_word(cells: &str, alphabet: &Alphabet) -> bool {
    let variety = |letters: &mut dyn Iterator<Item = char>| letters.collect::<BTreeSet<_>>().len();
    let runs = || cells.split(|symbol: char| !symbol.is_alphabetic());
    let is_spelled = |run: &str| {
        run.chars().filter(|letter| letter.is_lowercase()).count() >= 2
            && !run.chars().any(|letter| alphabet.is_bulk(letter))
            && variety(&mut run.chars()) >= 3
    };
    let mut foreign =
        runs().flat_map(str::chars).filter(|&letter| alphabet.meaning(letter).is_none());
    runs().any(is_spelled) || runs().any(|run| run.len() >= 3) && variety(&mut foreign) >= 2
}

/// Whether a whole row stands in the line, with something written before or after it.
fn holds_a_row(cells: &str, alphabet: &Alphabet, width: usize) -> bool {
    cells.split(|symbol| alphabet.meaning(symbol).is_none()).any(|run| {
        let look = Look::of(run, alphabet);
        width >= 3 && look.length >= width && 2 * look.bulk >= width
    })
}

fn numbers(line: &str) -> impl Iterator<Item = Option<usize>> {
    let words = line.split(|it: char| it.is_whitespace() || ",;:xX×*()[]\"".contains(it));
    words.filter(|word| !word.is_empty()).map(|word| {
        let is_plain = word.len() <= 7 && word.bytes().all(|byte| byte.is_ascii_digit());
        word.parse().ok().filter(|_| is_plain && (word == "0" || !word.starts_with('0')))
    })
}

/// The numbers of a line that has up to four and nothing else, as a size or a position does.
pub(super) fn few_numbers(line: &str) -> Option<Vec<usize>> {
    let is_number = line
        .trim_start_matches([' ', '\t', '(', '[', '"'])
        .starts_with(|it: char| it.is_ascii_digit());
    let numbers: Vec<_> = numbers(line).take(5).collect::<Option<_>>()?;
    (is_number && numbers.len() <= 4).then_some(numbers)
}

/// Whether a line numbers the columns, as `0,1,2,3` or `1234567890` does.
fn is_ruler(line: &str) -> bool {
    let counts = |mut numbers: Box<dyn Iterator<Item = Option<usize>> + '_>| {
        let Some(Some(first @ (0 | 1))) = numbers.next() else { return false };
        let next = numbers
            .try_fold(first + 1, |due, it| it.filter(|it| it % 10 == due % 10).map(|_| due + 1));
        next.is_some_and(|next| next - first >= 4)
    };
    counts(Box::new(numbers(line)))
        || counts(Box::new(line.trim().chars().map(|it| it.to_digit(10).map(|it| it as usize))))
}
