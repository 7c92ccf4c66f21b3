//! The small print under a puzzle's name.

use maze_core::{Diagonals, Maze, Metric, Route, Rules, Tile, internal::plural};

/// An answer lists no more moves than this.
const MOST_MOVES_SPELLED: usize = 40;

/// How to play, for someone who has only the page.
pub(super) fn rules(maze: &Maze, solution: Option<&Route>) -> String {
    let has = |kind: fn(Tile) -> bool| maze.legend().iter().any(|&(_, tile)| kind(tile));
    let task = match (has(|it| it == Tile::Gem), maze.goals().len()) {
        (true, 0) => "Start at S and collect every gem",
        (true, _) => "Start at S, collect every gem and end on F",
        (false, 2..) => "Get from S to any F",
        (false, _) => "Get from S to F",
    };
    let task = match solution {
        _ if !maze.slides() || maze.metric() != Metric::Moves => format!("{task}."),
        Some(route) => format!("{task} in the fewest moves: {}.", route.moves()),
        None => format!("{task} in the fewest moves."),
    };
    let sentences = [
        (true, task.as_str()),
        (maze.rules() == Rules::Slide, "You slide until you hit something, or reach S or F."),
        (maze.rules() == Rules::Roll, "You roll until you hit something, even over F."),
        (maze.diagonals() == Diagonals::Clear, "You may go diagonally, but cut no corner."),
        (
            maze.diagonals() == Diagonals::Corner,
            "You may go diagonally, but not between two walls.",
        ),
        (maze.diagonals() == Diagonals::Any, "You may go diagonally."),
        (maze.slides() && has(|it| it == Tile::Snow), "Snow stops you."),
        (has(|it| it == Tile::Pit), "Keep out of pits."),
        (has(|it| matches!(it, Tile::OneWay(_))), "Enter a one-way only along its arrows."),
        (has(|it| it == Tile::Portal), "A portal puts you down on its twin."),
        (has(|it| it == Tile::Door), "A door opens once you hold its letter."),
        (maze.metric() == Metric::Cost, "Each square costs its number, or 1: keep the sum low."),
        (maze.metric() == Metric::Distance, "Keep the distance short."),
    ];
    sentences.iter().filter(|it| it.0).map(|it| it.1).collect::<Vec<_>>().join(" ")
}

pub(super) fn answer(maze: &Maze, route: Option<&Route>) -> String {
    let Some(route) = route else { return "There is no solution.".to_owned() };
    let mut text = plural(route.moves(), "move");
    if maze.metric() != Metric::Moves {
        text += &format!(", {} {}", maze.metric(), route.cost());
    }
    // In a plain maze of rooms, the line says it all.
    let is_plain_to_see = maze.grid().has_thin_walls() && maze.is_plain() && !maze.slides();
    if !is_plain_to_see && (1..=MOST_MOVES_SPELLED).contains(&route.moves()) {
        text.push(':');
        route.directions().for_each(|way| text += &format!(" {}", way.letters()));
    }
    text
}

#[test]
fn only_an_ice_puzzle_asks_for_the_fewest_moves() {
    use maze_core::Direction::{Down, Right};

    let ice: Maze = "S..0\n....\n0.F.".parse().unwrap();
    let route = ice.replay([Right, Down]).unwrap();
    assert!(rules(&ice, Some(&route)).starts_with("Get from S to F in the fewest moves: 2. "));
    assert!(rules(&ice, None).starts_with("Get from S to F in the fewest moves. "));
    assert_eq!(rules(&ice.with_rules(Rules::Walk), Some(&route)), "Get from S to F.");
}
