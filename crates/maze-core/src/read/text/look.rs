//! Whether one line looks like a row of the maze or like a remark.
//!
//! To take a row for a remark would solve another maze, while to take a remark for a row only
//! gives an error that points at it. So in doubt, a line is a row.

use super::rows::{Row, is_uniform};
use crate::read::{alphabet::Alphabet, meaning::Meaning};

/// What lines under titles are drawn with.
const RULES: &str = "-=_~*/`'\"─━═";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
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
        let is_ghostless = alphabet.has_ghosts() && !cells.contains(alphabet.wall);
        for typed in cells.trim().chars() {
            let (symbol, count) = as_meant(typed, alphabet);
            // Away from the walls, the digit of a ghost is a number in a title.
            let symbol = if is_ghostless && matches!(symbol, '1'..='4') { '\0' } else { symbol };
            // A letter for a digit is no stranger, but it must not make a row of a word.
            let is_letter_for_digit = symbol == '0' && typed != '0';
            let is_known = alphabet.meaning(symbol).is_some();
            look.length += count;
            look.bulk += count * usize::from(alphabet.is_bulk(symbol) & !is_letter_for_digit);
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
    ) -> LineKind {
        let (cells, Self { length, bulk, known, unknown }) = (row.cells.trim(), self);
        let is_pure = unknown == 0 && row.flaw.is_none();
        if length == 0 {
            return LineKind::Blank;
        }
        // Such as a spreadsheet's `#VALUE!` among the digits.
        let is_one_cell_off = |good: usize| {
            row.flaw.is_some() && width >= 3 && good + 1 >= width && 2 * bulk >= width
        };
        let is_row = if is_uniform(cells) && cells.starts_with(|it| RULES.contains(it)) {
            // A line of stars may also be a wall in the wrong symbol.
            unknown == 0 && !alphabet.is_thin() || length == width && cells.starts_with('*')
        } else if is_pure && (alphabet.has_tiles || length == width && bulk > 0) {
            true
        } else if is_ruler(row.source) {
            false
        } else if let Some(numbers) = few_numbers(row.source) {
            return self.judge_numbers(row, &numbers, [width, height]);
        } else if is_one_cell_off(row.whole_cells)
            || !row.is_split && ends_in_a_row(cells, alphabet, width)
        {
            true
        } else if has_word(cells, alphabet) {
            let slack = usize::from(!cells.contains(' '));
            length.abs_diff(width) <= slack
                && 2 * bulk >= known + unknown + usize::from(row.is_split)
        } else {
            // A number makes a heading of `# 1`.
            let least_known = if cells.contains(char::is_numeric) { 2 * unknown } else { unknown };
            unknown == 0
                || length == width
                || bulk > 0 && known >= least_known
                || is_one_cell_off(known)
        };
        if is_row { LineKind::Row } else { LineKind::Remark }
    }

    fn judge_numbers(self, row: &Row<'_>, numbers: &[usize], size: [usize; 2]) -> LineKind {
        let (Self { length, known, unknown, .. }, width) = (self, size[0]);
        let is_size = numbers.len() <= 2 && numbers.iter().all(|it| size.contains(it));
        // No slip of one separator makes `10 10` of four cells or more.
        let is_pair = numbers.len() == 2 && row.flaw.is_some() && width >= 4;
        let is_packed = width >= 4 && !row.cells.trim().contains(' ');
        let is_row = known == width
            || length == width && (known >= unknown || is_packed && !row.is_split)
            || length.abs_diff(width) == 1 && is_packed && known >= 2 * unknown;
        match () {
            () if is_size || is_pair => LineKind::Remark,
            () if is_row => LineKind::Row,
            () if unknown == 0 && row.flaw.is_none() => LineKind::Digits,
            () => LineKind::Remark,
        }
    }
}

/// The symbol that was meant and how often, where a word processor has joined a run of floor or
/// the letter O stands for the digit.
fn as_meant(symbol: char, alphabet: &Alphabet) -> (char, usize) {
    let meant = match symbol {
        '…' => ('.', 3),
        '–' | '—' if !alphabet.is_thin() => ('-', 2),
        'O' | 'o' => ('0', 1),
        _ => return (symbol, 1),
    };
    let is_slip = alphabet.meaning(symbol).is_none() && alphabet.is_bulk(meant.0);
    if is_slip { meant } else { (symbol, 1) }
}

/// Whether letters stand together as in a word, and not as markers or one mistyped symbol do.
pub(super) fn has_word(cells: &str, alphabet: &Alphabet) -> bool {
    let runs = || cells.split(|symbol: char| !symbol.is_alphabetic());
    // Cells may spell `Box`, and `Sox` too, but a maze cannot do without its start.
    let is_capital = |it: char| it.is_uppercase() && alphabet.meaning(it) != Some(Meaning::Start);
    let is_spelled = |run: &str| match run.strip_prefix(is_capital) {
        Some(rest) if !alphabet.has_tiles && rest.chars().all(char::is_lowercase) => {
            variety(run.chars()) >= 2
        }
        _ => {
            run.chars().filter(|letter| letter.is_lowercase()).count() >= 2
                && !run.contains(|letter| alphabet.is_bulk(letter))
                && variety(run.chars()) >= 3
        }
    };
    let foreign = runs().flat_map(str::chars).filter(|&letter| alphabet.meaning(letter).is_none());
    let mut long = runs().filter(|run| run.len() >= 3).peekable();
    long.peek().is_some() && variety(foreign) >= 2 || long.any(is_spelled)
}

/// How many different letters there are, up to three.
fn variety(letters: impl Iterator<Item = char>) -> usize {
    let mut seen = Vec::new();
    for letter in letters.map(|letter| letter.to_ascii_lowercase()) {
        if seen.len() < 3 && !seen.contains(&letter) {
            seen.push(letter);
        }
    }
    seen.len()
}

/// Whether a whole row stands at either end of the line, with something written beside it.
fn ends_in_a_row(cells: &str, alphabet: &Alphabet, width: usize) -> bool {
    let begins_with_row = |symbols: &mut dyn Iterator<Item = char>| {
        let look = Look::of(&String::from_iter(symbols.take(width)), alphabet);
        let goes_on = symbols.next().is_some_and(|next| alphabet.is_bulk(next));
        look.length == width && look.unknown == 0 && 2 * look.bulk >= width && !goes_on
    };
    width >= 3 && (begins_with_row(&mut cells.chars()) || begins_with_row(&mut cells.chars().rev()))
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
