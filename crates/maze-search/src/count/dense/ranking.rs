//! A perfect hash of the frontier words, from two small tables.
//!
//! A word is cut in the middle. Any left half fits any right half that closes as many brackets and
//! brings the missing ends, so the words fall into a few full rectangles, or *groups*:
//!
//! ```text
//!            ).   .)   ← right halves that close one bracket
//!     (.      0    1
//!     .(      2    3      the rank is where the row begins, plus the column
//! ```

use super::word::{END, RISE, symbol};

/// Which words there are.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) length: usize,
    /// The brackets that are open before the word begins: 1 for an entrance in the top row.
    pub(super) outside: usize,
    /// How many `*` each word has.
    pub(super) ends: usize,
}

impl Shape {
    pub(super) const MOST_SYMBOLS: usize = 24;

    pub(super) fn with_another_end(self) -> Self {
        Self { ends: self.ends + 1, ..self }
    }

    /// The number of words. It is exact, and far below the limits of the type.
    pub(super) fn words(self) -> f64 {
        let Some(others) = self.length.checked_sub(self.ends) else { return 0.0 };
        // The ways to come to each number of open brackets, shifted by one to have a margin.
        let mut ways = [0.0; Self::MOST_SYMBOLS + 4];
        ways[self.outside + 1] = 1.0;
        for _ in 0..others {
            let before = ways;
            (1..).zip(before.windows(3)).for_each(|(open, near)| ways[open] = near.iter().sum());
        }
        (0..self.ends)
            .fold(ways[1], |ways, end| ways * (self.length - end) as f64 / (end + 1) as f64)
    }

    /// An upper bound on the size of a [`Ranking`].
    pub(super) fn ranking_bytes(self) -> f64 {
        48.0 * 4f64.powi(self.length.div_ceil(2) as i32)
    }
}

#[derive(Default)]
pub(super) struct Group {
    pub(super) lefts: Vec<u64>,
    /// In their place in the word, so that `left | right` is one.
    pub(super) rights: Vec<u64>,
}

pub(super) struct Ranking {
    pub(super) shape: Shape,
    /// The number of symbols in a left half.
    pub(super) middle: usize,
    pub(super) groups: Vec<Group>,
    rows: Vec<usize>,
    columns: Vec<u32>,
}

impl Ranking {
    pub(super) fn new(shape: Shape) -> Self {
        let middle = shape.length / 2;
        let right_length = shape.length - middle;
        let mut groups: Vec<Group> = Vec::new();
        groups.resize_with((right_length + 2) * (shape.ends + 1), Group::default);
        let group = |open: i32, left_ends| open as usize * (shape.ends + 1) + left_ends;
        for (left, Profile { rise, lowest, ends }) in halves(middle, shape.ends) {
            if shape.outside as i32 + lowest >= 0 {
                groups[group(shape.outside as i32 + rise, ends)].lefts.push(left);
            }
        }
        for (right, Profile { rise, lowest, ends }) in halves(right_length, shape.ends) {
            if lowest == rise {
                groups[group(-rise, shape.ends - ends)].rights.push(right << (2 * middle));
            }
        }
        groups.retain(|it| !it.lefts.is_empty() && !it.rights.is_empty());

        let (mut rows, mut columns) =
            (vec![0; 1 << (2 * middle)], vec![0; 1 << (2 * right_length)]);
        let mut next = 0;
        for group in &mut groups {
            // Halves that begin alike are treated alike, which the processor can then predict.
            group.rights.sort_unstable_by_key(|right| right.reverse_bits());
            for (column, right) in (0..).zip(&group.rights) {
                columns[(right >> (2 * middle)) as usize] = column;
            }
            for &left in &group.lefts {
                rows[left as usize] = next;
                next += group.rights.len();
            }
        }
        Self { shape, middle, groups, rows, columns }
    }

    #[inline]
    pub(super) fn rank(&self, word: u64) -> usize {
        self.row(word) + self.column(word)
    }

    /// The rank of the first word with this left half.
    #[inline]
    pub(super) fn row(&self, word: u64) -> usize {
        self.rows[word as usize & (self.rows.len() - 1)]
    }

    #[inline]
    pub(super) fn column(&self, word: u64) -> usize {
        self.columns[(word >> (2 * self.middle)) as usize] as usize
    }
}

/// How the number of open brackets moves along half a word, and how many ends it has.
#[derive(Default)]
struct Profile {
    rise: i32,
    lowest: i32,
    ends: usize,
}

fn halves(length: usize, most_ends: usize) -> impl Iterator<Item = (u64, Profile)> {
    let profile = move |half| {
        (0..length).map(|at| symbol(half, at)).fold(Profile::default(), |so_far, symbol| {
            let rise = so_far.rise + RISE[symbol as usize];
            let ends = so_far.ends + usize::from(symbol == END);
            Profile { rise, lowest: so_far.lowest.min(rise), ends }
        })
    };
    let all = (0..1 << (2 * length)).map(move |half| (half, profile(half)));
    all.filter(move |(_, profile)| profile.ends <= most_ends)
}
