//! The wording of the numbered steps.

use maze_core::{Direction, Maze};
use maze_render::Steps;

#[test]
fn the_well_known_sixteen_move_route_takes_eighteen_lines() {
    let maze: Maze = include_str!("../../../mazes/ice/ice-a.txt").parse().unwrap();
    let moves = "LDLDRURULULDRDLD"
        .chars()
        .map(|letter| Direction::ORTHOGONAL["UDLR".find(letter).unwrap()]);
    let text = Steps::new(&maze.replay(moves).unwrap()).to_string();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines.len(), 18);
    assert_eq!(lines[..2], ["1. Start at (10,1)", "2. Move left to (7,1)"]);
    assert_eq!(lines[16..], ["17. Move down to (2,5)", "18. Done!"]);
}
