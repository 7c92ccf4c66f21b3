//! A title never changes the maze.

use maze_core::Maze;
use maze_testing::Rng;

use crate::{support::sketch, tolerances::random_maze};

#[rustfmt::skip]
pub(crate) const TITLES: &[&str] = &[
    "Example", "Exercise 3", "Fig. 2", "*** MAZE ***", "--- Level 1 ---", "Maze 10x10", "Seed 1001",
    "rows=10 cols=10", "# Exported: 2015-09-11", "Easy", "Base case", "Box", "Foo", "Goal", "Test 01",
    "Maze (10x10)", "The \"X.0\" maze", "Ann's maze, no. 100", "[Level 1-1]", "// maze_001.txt",
    "LABYRINTH", "Лабиринт 1", "迷宫 10", "=== Puzzle #10 ===", "% Size: 11 x 11", "Start: (0, 0)",
    "Level 1\n=======", "Sample\n", "<<< Exit >>>", "1. Maze", "ann@example.org", "Page 1/10",
];

/// Those with few walls or none are where a title weighs most.
const SMALL: &[&str] = &[
    "S...\n....\n...F\n",
    "S.F\n",
    "A....\n....B\n",
    "---@-\n-----\n",
    "***** ***\n*   *   *\n* * *** *\n* *  S  *\n*********\n",
    "1,1,1,1,1\n1,S,0,0,1\n1,1,1,F,1\n1,1,1,1,1\n",
    "1 1 1 1\n1 S F 1\n1 1 1 1\n",
    "+--+--+--+\n|S       |\n+--+--+  +\n|F       |\n+--+--+--+\n",
    "#####\n#S F#\n#####\n",
    "SOOXO\nOOOOF\n",
];

#[test]
fn any_title_above_or_below_any_family_changes_nothing() {
    let mut rng = Rng::with_seed(31);
    let mut texts: Vec<String> = SMALL.iter().map(|&text| text.into()).collect();
    texts.extend((0..12).map(|_| {
        let (text, separator) =
            (random_maze(&mut rng).to_string(), rng.choice(["", "", ",", " "]).unwrap());
        text.lines()
            .map(|row| Vec::from_iter(row.chars().map(String::from)).join(separator) + "\n")
            .collect()
    }));
    let facts = |maze: Maze| (sketch(&maze), maze.rules(), maze.symbols());
    let mut wrong = Vec::new();
    for text in &texts {
        let bare = text.parse().map(facts).unwrap();
        for title in TITLES {
            for titled in [format!("{title}\n{text}"), format!("{text}{title}\n")] {
                match titled.parse().map(facts) {
                    Ok(found) if found == bare => {}
                    // Half walls and as wide as a row, it may be a row with a label in it.
                    Err(_)
                        if title.len() == text.find('\n').unwrap()
                            && 2 * title.matches(bare.2.wall()).count()
                                >= title.replace(' ', "").len() => {}
                    other => wrong.push(format!(
                        "{titled:.120}{:?}",
                        other.map_err(|it| it.message().to_owned())
                    )),
                }
            }
        }
    }
    assert!(
        wrong.is_empty(),
        "{} wrong:\n{}",
        wrong.len(),
        wrong[..wrong.len().min(30)].join("\n\n")
    );
}
