//! What is written is read back, with no more help than the remedies that its losses name.

use maze_core::{Advice, Coords, Layout, Maze, Rules, Setting};
use maze_testing::{Rng, mazes, reference::fewest_moves};

use crate::support::{assert_same, options};

pub(crate) fn is_built(layout: Layout) -> bool {
    (layout != Layout::Png || cfg!(feature = "png"))
        && (layout != Layout::Toml || cfg!(feature = "toml"))
}

pub(crate) fn there_and_back(maze: &Maze, layout: Layout) -> Maze {
    let mut bytes = Vec::new();
    maze.write(layout, &mut bytes).unwrap();
    let losses = layout.losses(maze, Coords::Xy0);
    let remedies = losses.iter().flat_map(Advice::remedies);
    let flags: String = remedies
        .filter(|it| it.setting() != Setting::Coords)
        .map(|it| format!(" {}={}", it.setting(), it.value().unwrap()))
        .collect();
    Maze::read_with(&bytes[..], &options(&flags)).unwrap_or_else(|error| {
        panic!("{layout}{flags}: {error}\n{}", String::from_utf8_lossy(&bytes))
    })
}

#[test]
fn every_layout_keeps_the_answer() {
    let mut rng = Rng::with_seed(11);
    for round in 0..900 {
        let rules = Rules::ALL[round % 3];
        let maze = mazes::small(&mut rng, [3, 12][round % 2], rules);
        for layout in Layout::ALL.iter().copied().filter(|&layout| is_built(layout)) {
            let back = there_and_back(&maze, layout);
            if back.grid().has_thin_walls() == maze.grid().has_thin_walls() {
                assert_same(&back, &maze, layout);
                continue;
            }
            let factor = if layout != Layout::Thin && rules == Rules::Walk { 2 } else { 1 };
            assert_eq!(
                fewest_moves(&back),
                fewest_moves(&maze).map(|moves| factor * moves),
                "{layout}\n{maze}"
            );
        }
    }
}

#[test]
fn thin_walls_double_as_blocks_and_blocks_keep_their_size_as_thin_walls() {
    let written = |text: &str, layout| {
        let mut bytes = Vec::new();
        text.parse::<Maze>().unwrap().write(layout, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap()
    };
    assert_eq!(written("+-+-+\n|S F|\n+-+ +", Layout::Blocks), "#####\n#S.F#\n###.#\n");
    assert_eq!(
        written("S0\n.F", Layout::Thin),
        "+---+---+\n| S |   |\n+   +---+\n|     F |\n+---+---+\n"
    );
}
