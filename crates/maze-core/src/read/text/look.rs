//! What an alphabet makes of one line: how much of it is explained, and whether it looks like a
//! row of the maze or like a remark.
//!
//! To take a row for a remark would solve another maze, while to take a remark for a row only
//! gives an error that points at it. So in doubt, a line is a row.

use super::{
    passage::Origin,
    splitter::Splitter,
    table::{Row, Table},
};
use crate::read::{alphabet::Alphabet, meaning::Meaning};

/// What lines under titles are drawn with.
const RULES: &str = "-=_~*/`'\"─━═";
/// A title shows its words within so many characters.
const PROSE_HEAD: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Remark,
    /// A row if it touches the others, since it may be one that is mistyped or cut short.
    Doubtful,
    Row,
}

/// The cells of a line, without the blank ones at either end.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    pub(super) length: usize,
    /// Walls, tiles and visible floor.
    bulk: usize,
    /// Those and the markers.
    pub(super) known: usize,
    pub(super) unknown: usize,
    /// Those of the known that are mistyped in a well-known way.
    pub(super) slips: usize,
    /// Those of the unknown that are walls, since the user says that all others are.
    pub(super) others: usize,
    pub(super) is_prose: bool,
}

impl Look {
    pub(super) fn of(row: &Row<'_>, table: &Table<'_>, alphabet: &Alphabet) -> Self {
        let mut look = Self::default();
        for (typed, count) in row.counts.iter() {
            let slip = slip(typed, table, alphabet);
            let (symbol, count) =
                slip.map_or((typed, count), |(meant, each)| (meant, each * count));
            look.length += count;
            look.slips += slip.map_or(0, |_| count);
            if alphabet.listed_meaning(symbol).is_none() {
                look.unknown += count;
                look.others += alphabet.meaning(symbol).map_or(0, |_| count);
            } else if symbol != ' ' {
                look.known += count;
                // A letter for a digit must not make a row of a word.
                let is_letter_for_digit = slip.is_some() && typed.is_ascii_alphabetic();
                look.bulk += count * usize::from(alphabet.is_bulk(symbol) && !is_letter_for_digit);
            }
        }
        // Where the cells are separated, their letters stand together only in words that are known.
        let may_have_letters = |it: char| it.is_alphabetic() || table.vocabulary.word(it).is_some();
        let letters = match table.splitter {
            _ if row.counts.sum(may_have_letters) == 0 => "",
            _ if alphabet.others_are_walls && !row.source.trim().contains(' ') => "",
            Splitter::Characters => row.content(),
            _ if look.unknown == look.others => "",
            _ => row.source,
        };
        look.is_prose = has_word(letters, alphabet);
        look
    }

    /// Judges line `y`, beside a maze of about this size.
    pub(super) fn kind(
        self,
        table: &Table<'_>,
        y: usize,
        alphabet: &Alphabet,
        size @ [width, _]: [usize; 2],
    ) -> LineKind {
        let (row, Self { length, bulk, known, unknown, .. }) = (&table.rows[y], self);
        let (is_pure, is_full) = (unknown == 0, length == width);
        let doubtful_if = |it: bool| if it { LineKind::Doubtful } else { LineKind::Remark };
        if length == 0 {
            LineKind::Blank
        } else if self.is_prose {
            let slack = usize::from(!row.source.trim().contains(' '));
            let is_half_bulk = length.abs_diff(width) <= slack && 2 * bulk >= known + unknown;
            doubtful_if(is_half_bulk || ends_in_a_row(row.content(), alphabet, width))
        } else if is_full && unknown == self.others && (bulk > 0 || alphabet.has_tiles || !is_pure)
        {
            LineKind::Row
        } else if let Some(rule) = row.drawn_with().filter(|&it| RULES.contains(it)) {
            // Stars may also be a wall in the wrong symbol.
            let is_underline = alphabet.is_thin() && rule != '_';
            doubtful_if(is_pure && !is_underline || is_full && rule == '*')
        } else if is_ruler(row.source) {
            LineKind::Remark
        } else if let Some(numbers) = few_numbers(row.source) {
            doubtful_if(self.may_be_row_of(&numbers, table, y, size))
        } else if is_pure && bulk >= 2 && !row.is_uniform() || is_full && known > unknown {
            LineKind::Row
        } else {
            // A number makes a heading of `# 1`.
            let least_known =
                if row.counts.sum(char::is_numeric) > 0 { 2 * unknown } else { unknown };
            let is_near = width >= 4 && length.abs_diff(width) == 1;
            doubtful_if(is_pure || is_full || bulk > 0 && (known >= least_known || is_near))
        }
    }

    /// Whether a few numbers are more likely a faulty row than a size or a position.
    fn may_be_row_of(
        self,
        numbers: &[usize],
        table: &Table<'_>,
        y: usize,
        size: [usize; 2],
    ) -> bool {
        let (Self { length, known, unknown, .. }, width) = (self, size[0]);
        let is_packed = numbers.len() == 1 && width >= 4;
        let is_near = width >= 4 && length.abs_diff(width) == 1;
        let is_separated = table.splitter != Splitter::Characters;
        let is_numbers = |row: &Row<'_>| row.length != width && few_numbers(row.source).is_some();
        let mut beside = [y.wrapping_sub(1), y + 1].into_iter().filter_map(|y| table.rows.get(y));
        // A file is cut short at its very end.
        let is_last = y + 1 == table.rows.len() || table.origin == Origin::Code;
        let is_position = numbers.len() == 2 && (width >= 5 && !is_last || beside.any(is_numbers));
        !is_size(numbers, size)
            && (length == width && (known >= unknown || is_packed)
                || is_near && known >= 2 * unknown && (is_packed || is_separated && unknown > 0)
                || unknown == 0 && !is_position)
    }
}

/// What was meant by a symbol that has no meaning, and how many of it: a word processor joins a
/// run of floor, the letter O stands for the digit, and a cost has decimals.
pub(super) fn slip(symbol: char, table: &Table<'_>, alphabet: &Alphabet) -> Option<(char, usize)> {
    let is_number = || table.vocabulary.word(symbol).is_some_and(|it| it.parse::<f64>().is_ok());
    let meant = match symbol {
        '…' => ('.', 3),
        '–' | '—' if !alphabet.is_thin() => ('-', 2),
        'O' | 'o' => ('0', 1),
        _ if table.options.legend.has_costs && is_number() => ('1', 1),
        _ => return None,
    };
    (alphabet.meaning(symbol).is_none() && alphabet.is_bulk(meant.0)).then_some(meant)
}

/// Whether letters stand together as in a word, and not as markers or one mistyped symbol do.
fn has_word(line: &str, alphabet: &Alphabet) -> bool {
    let head = &line[..line.char_indices().nth(PROSE_HEAD).map_or(line.len(), |it| it.0)];
    let is_unknown = |letter: char| alphabet.listed_meaning(letter).is_none();
    let is_bulk = |letter: char| !is_unknown(letter) && alphabet.is_bulk(letter);
    let is_foreign = |it: char| it.is_alphabetic() && is_unknown(it);
    let is_word = |run: &str| {
        let (first, rest) = run.split_at(run.chars().next().map_or(0, char::len_utf8));
        // Cells may spell `Box`, and `Sox` too, but a maze cannot do without its start.
        let is_initial = |it: char| {
            it.is_uppercase() && !is_bulk(it) && alphabet.meaning(it) != Some(Meaning::Start)
        };
        let is_capitalised = first.starts_with(is_initial)
            && rest.chars().all(char::is_lowercase)
            && (run.len() >= 3 && !alphabet.has_tiles || first.starts_with(is_unknown));
        let is_text =
            !run.contains(is_bulk) && run.contains(|it: char| it.is_lowercase() || is_unknown(it));
        is_capitalised && variety(run, &|_| true) >= 2
            || is_text && variety(run, &|_| true) >= 3
            || run.len() >= 3
                && 2 * run.matches(is_bulk).count() <= run.len()
                && variety(head, &is_foreign) >= 2
    };
    head.split(|it: char| !it.is_alphabetic()).any(|run| run.len() >= 2 && is_word(run))
}

/// How many different letters of some kind there are, up to three.
fn variety(run: &str, is_wanted: &dyn Fn(char) -> bool) -> usize {
    let mut seen = Vec::new();
    for letter in run.chars().filter(|&it| is_wanted(it)).map(|it| it.to_ascii_lowercase()) {
        if seen.len() < 3 && !seen.contains(&letter) {
            seen.push(letter);
        }
    }
    seen.len()
}

/// Whether a whole row stands at either end of the line, with something written beside it.
fn ends_in_a_row(cells: &str, alphabet: &Alphabet, width: usize) -> bool {
    let begins_with_row = |symbols: &mut dyn Iterator<Item = char>| {
        let row =
            Vec::from_iter(symbols.take(width).filter(|&it| alphabet.listed_meaning(it).is_some()));
        let bulk = row.iter().filter(|&&it| alphabet.is_bulk(it)).count();
        let goes_on = symbols.next().is_some_and(|next| alphabet.is_bulk(next));
        row.len() == width && row.last() != Some(&' ') && 2 * bulk > width && !goes_on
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
    let first = line.trim_start_matches([' ', '\t', '(', '[', '"']).bytes().next()?;
    let numbers: Vec<_> =
        first.is_ascii_digit().then(|| numbers(line).take(5).collect::<Option<_>>())??;
    (numbers.len() <= 4).then_some(numbers)
}

/// Whether some numbers are one side of a maze or both.
pub(super) fn is_size(numbers: &[usize], size: [usize; 2]) -> bool {
    numbers.len() <= 2 && numbers.iter().all(|it| size.contains(it))
}

/// How many numbers a line has, if they count up from `first`. Only their last digits need to.
fn counted(numbers: &mut dyn Iterator<Item = Option<usize>>, first: usize) -> Option<usize> {
    let mut pairs = numbers.zip(first..);
    pairs.try_fold(0, |count, (number, due)| {
        (number? == due || number? == due % 10).then_some(count + 1)
    })
}

/// How many columns a line numbers from 0, as `0,1,2` does.
pub(super) fn numbered_columns(line: &str) -> Option<usize> {
    counted(&mut numbers(line), 0)
}

/// Whether a line numbers four columns or more, as `0,1,2,3` or `1234567890` does.
fn is_ruler(line: &str) -> bool {
    let digits = || line.trim().chars().map(|it| it.to_digit(10).map(|it| it as usize));
    (0..=1).any(|first| {
        counted(&mut numbers(line), first).max(counted(&mut digits(), first)) >= Some(4)
    })
}
