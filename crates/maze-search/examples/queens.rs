//! The backtracking solver on a problem that is no maze: n queens that do not attack each other.
//!
//! `cargo run -p maze-search --example queens -- 8`

use maze_search::backtrack::{Backtracker, Decision, Problem};

/// The first rows of a board, each with one queen.
struct Queens {
    size: usize,
    columns: Vec<usize>,
}

impl Problem for Queens {
    type Choice = usize;
    type Choices = std::ops::Range<usize>;
    type Solution = Vec<usize>;

    fn examine(&mut self) -> Decision {
        // The earlier queens were examined when they were placed.
        if let Some((&newest, earlier)) = self.columns.split_last() {
            let attacks =
                |(&column, rows): (&usize, usize)| [0, rows].contains(&newest.abs_diff(column));
            if earlier.iter().rev().zip(1..).any(attacks) {
                return Decision::Abandon;
            }
        }
        if self.columns.len() == self.size { Decision::Accept } else { Decision::Continue }
    }

    fn choices(&mut self) -> Self::Choices {
        0..self.size
    }

    fn extend(&mut self, column: usize) {
        self.columns.push(column);
    }

    fn retract(&mut self) {
        self.columns.pop();
    }

    fn solution(&self) -> Vec<usize> {
        self.columns.clone()
    }
}

fn boards(size: usize) -> Backtracker<Queens> {
    Backtracker::new(Queens { size, columns: Vec::new() })
}

fn main() -> Result<(), std::num::ParseIntError> {
    let size = std::env::args().nth(1).map_or(Ok(8), |text| text.parse())?;
    for queen in boards(size).next().unwrap_or_default() {
        println!("{}Q{}", ". ".repeat(queen), " .".repeat(size - queen - 1));
    }
    println!("{} solutions", boards(size).count());
    Ok(())
}

#[test]
fn counts_match_oeis_a000170() {
    let counts: Vec<_> = (0..=8).map(|size| boards(size).count()).collect();
    assert_eq!(counts, [1, 1, 0, 0, 2, 10, 4, 40, 92]);
}
