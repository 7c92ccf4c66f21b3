//! Tiles, diagonals, metrics and edges.

use maze_check::{Checker, Review, Verdict};
use maze_core::{Cost, Diagonals, Direction, Edge, Grid, Maze, Metric, Position, Rules, Tile};

/// Rows with `/` between them.
fn level(rules: Rules, rows: &str) -> Maze {
    let rows: Vec<Vec<char>> = rows.split('/').map(|row| row.chars().collect()).collect();
    let symbol = |cell: Position| rows[cell.y()][cell.x()];
    let grid = Grid::from_fn(rows[0].len(), rows.len(), |cell| symbol(cell) != '#').unwrap();
    let cells: Vec<_> = grid.positions().collect();
    let all = |wanted| Vec::from_iter(cells.iter().copied().filter(|&it| symbol(it) == wanted));
    let tile = |cell| {
        let tile = match symbol(cell) {
            'X' => Tile::Pit,
            '*' => Tile::Snow,
            '<' => Tile::OneWay(Direction::Left),
            'P' => Tile::Portal,
            '$' => Tile::Gem,
            'a' => Tile::Key,
            'A' => Tile::Door,
            '9' => Tile::Cost(9),
            _ => return None,
        };
        Some((cell, symbol(cell), tile))
    };
    let maze = Maze::new(grid, rules, all('S')[0], all('F')).unwrap();
    maze.with_tiles(cells.iter().copied().filter_map(tile)).unwrap()
}

#[track_caller]
fn review(maze: &Maze, text: &str) -> Review {
    Checker::new(maze).check(text).unwrap_or_else(|_| panic!("no answer in {text}"))
}

#[test]
fn diagonals_are_read_in_every_spelling() {
    let maze = level(Rules::Walk, "S...#/...../....F").with_diagonals(Diagonals::Clear);
    for text in [
        "R DR DR R",
        "r rd rd r",
        "E, SE, SE, E",
        "R DR2 R",
        "R 2DR R",
        "right down-right down-right right",
        "right, down right, down right, right",
        "east southeast south-east east",
        "[RIGHT, DOWN_RIGHT, DownRight, RIGHT]",
        "Move right\nMove down and right\nMove diagonally down right to (4,3)\nMove right",
        "R\nDR\nDR\nR",
        "→↘↘→",
        "(1,1) (2,1) (3,2) (4,3) (5,3)",
        r#"{"route":[{"direction":"right"},{"direction":"down-right"},{"direction":"down-right"},{"direction":"right"}]}"#,
    ] {
        assert_eq!(review(&maze, text).verdict(), Verdict::Shortest, "{text}");
    }
    for text in [
        "RRDDRR",
        "R R D D R R",
        "right right down down right right",
        "right-right-down-down-right-right",
    ] {
        assert_eq!(review(&maze, text).moves(), Some(6), "{text}");
    }
}

#[test]
fn without_diagonals_two_directions_are_two_moves() {
    let maze = level(Rules::Walk, "S./.F");
    for text in ["DR", "down-right", "South East"] {
        assert_eq!(review(&maze, text).verdict(), Verdict::Shortest, "{text}");
    }
    for text in ["southeast", "(1,1) (2,2)"] {
        assert_eq!(
            review(&maze, text).hint().unwrap().diagonals(),
            Some(Diagonals::Clear),
            "{text}"
        );
    }
}

#[test]
fn a_mistake_names_what_is_in_the_way() {
    let slide = |rows| level(Rules::Slide, rows);
    for (maze, text, reason) in [
        (slide("S.X.F"), "right", "it would fall into the pit at (3,1)"),
        (slide("SA.Fa"), "right", "the door at (2,1) is shut until a is held"),
        (slide("S<..F"), "right", "the one-way at (2,1) can be entered only going left"),
        (slide("S.F").with_edge(Edge::Pit), "left", "it would fall over the edge"),
        (level(Rules::Roll, "S../#F#").with_edge(Edge::Wrap), "right", "it would never stop"),
        (
            slide("S#/.F").with_diagonals(Diagonals::Clear),
            "DR",
            "it would cut the corner of a wall",
        ),
        (slide("S./.F"), "southeast", "this maze has no diagonal moves"),
    ] {
        let mistake = review(&maze, text).mistake().unwrap().to_string();
        assert!(mistake.ends_with(&format!("from (1,1): {reason}")), "{mistake}");
    }
}

#[test]
fn a_goal_counts_only_with_every_gem() {
    let maze = level(Rules::Walk, "SF$");
    let early = review(&maze, "right");
    assert_eq!(
        (early.verdict(), early.missing_gems()),
        (Verdict::Unfinished, &[Position::new(2, 0)][..])
    );
    assert_eq!(review(&maze, "RRL").verdict(), Verdict::Shortest);
}

#[test]
fn positions_lead_through_portals_and_over_edges() {
    let maze = level(Rules::Walk, "SP#PF");
    for text in [
        "(1,1) (4,1) (5,1)",
        "(1,1) (2,1) (5,1)",
        "(1,1) (2,1) (4,1) (5,1)",
        "right to (2,1)\nright to (5,1)",
    ] {
        assert_eq!(review(&maze, text).verdict(), Verdict::Shortest, "{text}");
    }
    let maze = level(Rules::Walk, "S#F.").with_edge(Edge::Wrap);
    assert_eq!(review(&maze, "(1,1) (4,1) (3,1)").verdict(), Verdict::Shortest);
}

#[test]
fn the_rest_of_a_list_tells_which_way_round_a_position_was_reached() {
    // Left and right both end on the first snow. The last move, up, passes only the second gem.
    let maze = level(Rules::Slide, "S$*$/##.*/###F").with_edge(Edge::Wrap);
    for text in ["(1,1) (3,1) (3,2) (4,2) (4,3)", "(3,1) (3,2) (4,2) (4,3)"] {
        let review = review(&maze, text);
        assert_eq!(review.verdict(), Verdict::Shortest, "{text}");
        assert_eq!(review.route().unwrap().to_string(), "RDRU");
    }
    assert_eq!(review(&maze, "(1,1) (3,1) (3,2) (4,2)").verdict(), Verdict::Unfinished);
    assert_eq!(review(&maze, "(1,1) (3,1) (3,1) (3,2) (4,2) (4,3)").verdict(), Verdict::Illegal);
}

#[test]
fn verdicts_follow_the_metric() {
    let maze = level(Rules::Walk, "S9F/...");
    assert_eq!(review(&maze, "DRRU").verdict(), Verdict::Shortest);
    let direct = review(&maze, "RR");
    assert_eq!((direct.verdict(), direct.cost()), (Verdict::Longer, Some(Cost::from(10))));
    assert_eq!(
        (direct.hint().unwrap().metric(), direct.detour().unwrap().step()),
        (Some(Metric::Moves), 1)
    );
}

#[test]
fn a_hint_tells_one_who_minimised_distance() {
    // Down, right and up cover eight cells. Right, down, right and down cover four.
    let maze = level(Rules::Slide, "S.#./...#/.#F./.#../...#");
    let winding = review(&maze, "RDRD");
    assert_eq!(
        (winding.verdict(), winding.hint().unwrap().metric()),
        (Verdict::Longer, Some(Metric::Distance))
    );
}
