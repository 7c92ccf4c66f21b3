//! Verdicts on answers, as programs really print them.

use maze_core::{Coords, Direction, Maze, Route, Rules};
use maze_search::{Checker, Review, Verdict, solve};
use maze_testing::{Rng, mazes, reference};

/// One shortest route: right to (3,1), down to (3,3), right to (5,3), down to (5,4).
const ICE: &str = "S..0.\n0....\n.....\n..0.F\n";
/// One route: south, east, east, north.
const BEND: &str = "S#E\n...\n";

fn review(maze: &str, text: &str) -> Option<Review> {
    let maze: Maze = maze.parse().unwrap();
    Checker::new(&maze).check(text).ok()
}

#[track_caller]
fn assert_verdicts(maze: &str, expected: Option<Verdict>, texts: &[&str]) {
    let wrong = |text: &&&str| review(maze, text).map(|it| it.verdict()) != expected;
    let wrong: Vec<_> = texts.iter().filter(wrong).map(|it| (it, review(maze, it))).collect();
    assert!(wrong.is_empty(), "{}", String::from_iter(wrong.iter().map(|it| format!("{it:?}\n"))));
}

const SPELLINGS: &[&str] = &[
    "RDRD",
    "rdrd",
    "R D R D",
    "R\nD\nR\nD\n",
    "R,D,R,D.",
    "R-D-R-D",
    "R -> D -> R -> D",
    "['R', 'D', 'R', 'D']",
    "RD\nRD",
    "ESES",
    "e s e s",
    "→↓→↓",
    "➡️ ⬇️ ➡️ ⬇️",
    ">v>v",
    ">\nv\n>\nv",
    "Path: > v > v",
    "right down right down",
    "East, South, East, South",
    "right → down → right → down",
    "[MOVE_RIGHT, MOVE_DOWN, MOVE_RIGHT, MOVE_DOWN]",
    "[<Direction.RIGHT: 4>, <Direction.DOWN: 2>, <Direction.RIGHT: 4>, <Direction.DOWN: 2>]",
    "1. right 2. down 3. right 4. down",
    "1 R 2 D 3 R 4 D",
    "1) R\n2) D\n3) R\n4) D",
    "Step 1: go RIGHT\nStep 2: go DOWN\nStep 3: go RIGHT\nStep 4: go DOWN",
    "Penguin slides right\nPenguin slides down\nPenguin slides right\nPenguin slides down",
    "Step 1 (cost 1): right\nStep 2 (cost 2): down\nGoal not reached\nStep 3: right\nStep 4: down",
    "10:00:01,123 [DEBUG] Start at (1,1)\n10:00:01,124 [DEBUG] Move right\ndown\nright\ndown",
    "Moves (U=up, D=down, L=left, R=right):\nRDRD",
    "Directions: up, down, left, right\nRDRD",
    "right 2\ndown 2\nright 2\ndown 1",
    "R2 D2 R2 D1",
    "2R 2D 2R 1D",
    "Move 2 cells right\nMove 2 cells down\nMove right 2 cells\nMove down by 1",
    "Path: RDRD",
    "BFS: RDRD",
    "The shortest path is RDRD.",
    "Shortest path (4 moves): RDRD",
    "Path found in 0.2 s: RDRD (visited 12 nodes)",
    "Path from (1,1) to (5,4): RDRD",
    "Path from S to F: R D R D",
    "Moves: 4, path: RDRD, time: 3 s",
    "Start: (1,1) Goal: (5,4) Path: RDRD",
    "(1,1) (3,1) (3,3) (5,3) (5,4)",
    "(3,1) (3,3) (5,3) (5,4)",
    "[(1, 1), (3, 1), (3, 3), (5, 3), (5, 4)]",
    "[[1,1],[3,1],[3,3],[5,3],[5,4]]",
    "[1 1] [3 1] [3 3] [5 3] [5 4]",
    "1,1 -> 3,1 -> 3,3 -> 5,3 -> 5,4",
    "1,1, 3,1, 3,3, 5,3, 5,4",
    "(1,1) → (3,1) → (3,3) → (5,3) → (5,4)",
    "(1,1) → (3,1) ↓ (3,3) → (5,3) ↓ (5,4)",
    "1 1\n3 1\n3 3\n5 3\n5 4",
    "1,1\n3,1\n3,3\n5,3\n5,4",
    "{c1r1, c3r1, c3r3, c5r3, c5r4}",
    "Point(x=1, y=1)\nPoint(x=3, y=1)\nPoint(x=3, y=3)\nPoint(x=5, y=3)\nPoint(x=5, y=4)",
    "Start -> (3,1) -> (3,3) -> (5,3) -> (5,4) -> Finish",
    "Start (1,1) -> (3,1) -> (3,3) -> (5,3) -> End (5,4)",
    "Start: (1,1)\n(1,1) -> (3,1) -> (3,3) -> (5,3) -> (5,4)",
    "Start at (1,1)\nMove to (3,1)\nMove to (3,3)\nMove to (5,3)\nFinish at (5,4)",
    "(1,1) -> (3,1)\n(3,1) -> (3,3)\n(3,3) -> (5,3)\n(5,3) -> (5,4)",
    "(1,1) right\n(3,1) down\n(3,3) right\n(5,3) down\n(5,4)",
    "(1,1) start\n(3,1) right\n(3,3) down\n(5,3) right\n(5,4) down",
    "Position: (1,1)\nMove: R\nPosition: (3,1)\nMove: D\nPosition: (3,3)\nMove: R\nPosition: (5,3)\nMove: D",
    "Move right from (1,1) to (3,1)\nMove down from (3,1) to (3,3)\nright\ndown",
    "(1,1) -> (3,1): RIGHT\n(3,1) -> (3,3): DOWN\n(3,3) -> (5,3): RIGHT\n(5,3) -> (5,4): DOWN",
    "| 1 | R | 3,1 |\n| 2 | D | 3,3 |\n| 3 | R | 5,3 |\n| 4 | D | 5,4 |",
    "01: START AT [1, 1]\r\n02: MOVE RIGHT TO [3, 1]\r\n03: MOVE DOWN TO [3, 3]\r\n\
     04: MOVE RIGHT TO [5, 3]\r\n05: MOVE DOWN TO THE GOAL AT [5, 4]\r\nDONE",
    "Start at (1,1)\n\nMove right to (3,1)\n\nMove down to (3,3)\n\nMove right to (5,3)\n\n\
     Move down to (5,4)\n\nReached the goal at (5,4)",
    "\x1b[32mright\x1b[0m\rdown\rright\rdown",
    "Path: RDRD\n(1,1) (3,1) (3,3) (5,3) (5,4)",
    r#"{"path": ["right", "down", "right", "down"], "time": 3}"#,
    "{\n \"path\": [\n [\n1,\n1\n],\n [3, 1], [3, 3],\n [5, 3], [5, 4]\n ]\n}",
    r#"{"coords": "rc0", "file": "a \"route\": [left]", "start": [0, 0], "route": [
        {"to": [0, 2], "direction": "right"}, {"to": [2, 2], "direction": "down"},
        {"to": [2, 4], "direction": "right"}, {"to": [3, 4], "direction": "down"}]}"#,
];

const REMARKS: &[&str] = &[
    "== Sliding puzzle ==",
    "--- NEWS ---",
    "Done",
    "RUN",
    "SEEN",
    "News",
    "DULL",
    "We solved it",
    "See you!",
    "All right",
    "Setting up the maze...",
    "Cleaning up",
    "Time left: 3 s",
    "3 moves left",
    "12 s",
    "0.004 s",
    "Took 1,234 ms",
    "N = 5",
    "Size: 5, 4",
    "5x4",
    "Goal: (5,4)",
    "Finish at (5,4)",
    "S = start, E = end",
    "Keys: U D L R",
    "Order: up, down, left, right",
    "Visited: (1,1) (3,1) (2,2)",
    "Visited cells:\n(1,1)\n(2,2)\n(4,4)\n",
    "Visiting (2,2)\nVisiting (4,4)",
    "Trying to move left",
    "Rocks at (4,1), (1,2) and (3,4)",
    "Shortest path from (1,1) to (5,4)",
    "Solving from (1,1) to (5,4)",
    "Path length: 4",
    "Unreachable cells: 3",
    "Unsolvable: false",
    "No. of paths: 3",
    "No shorter path exists",
    "0 1 0 1\n1, 0, 1, 0\n0,1,1",
    "#S  E#",
    "S...E",
    "Traceback (most recent call last):\n    solve(maze)\n    ^^^^^^^^^^^",
    "Exception in thread main",
    "Error: file not found",
    "python: can't open file 'path.py': No such file or directory",
    "note: a.txt: the start is the opening at (1,1)",
    "note: path/up.txt: entering at (1,1) and leaving at (5,4)",
    "==> route/left/down.txt <==",
    "5x4 under slide: 4 moves over 7 cells; auto expanded 9; read in 1.20s, searched in 3.00ns",
];

#[test]
fn every_spelling_of_the_route_is_understood() {
    assert_verdicts(ICE, Some(Verdict::Shortest), SPELLINGS);
}

#[test]
fn remarks_around_a_route_change_nothing() {
    let steps = "1. Start at (1,1)\n2. Move right to (3,1)\n3. Move down to (3,3)\n\
                 4. Move right to (5,3)\n5. Move down to (5,4)";
    for route in [steps, "RDRD", "ESES", "right\ndown\nright\ndown", "(3,1)\n(3,3)\n(5,3)\n(5,4)"] {
        let texts: Vec<_> = REMARKS.iter().map(|it| format!("{it}\n{route}\n{it}\n")).collect();
        assert_verdicts(
            ICE,
            Some(Verdict::Shortest),
            &Vec::from_iter(texts.iter().map(|it| &**it)),
        );
    }
}

#[test]
fn remarks_alone_are_no_answer() {
    let texts: Vec<_> = REMARKS.iter().map(|it| format!("Hello\n{it}\n")).collect();
    assert_verdicts(ICE, None, &Vec::from_iter(texts.iter().map(|it| &**it)));
    assert_verdicts(ICE, None, &["", "\n", ICE, r#"{"file":"up.txt","error":"left: 1,2"}"#]);
    assert_verdicts("S  E\n####", None, &["S  E\n####\n"]);
}

#[test]
fn an_english_word_is_a_route_only_where_nothing_else_can_be() {
    let texts =
        ["SEEN", "S#E\n...\n\nSEEN\n", "Hello\nPath: SEEN\nBye", "Hello\nPath:\nSEEN", "S E E N"];
    assert_verdicts(BEND, Some(Verdict::Shortest), &texts);
    assert_verdicts(
        "S  E\n####",
        Some(Verdict::Shortest),
        &["S  E\n####\n\nEEE", "S>>E\n####\nE x3", "3 steps east"],
    );
}

#[test]
fn claims_of_no_solution() {
    let claims = [
        "No solution",
        "NO PATH FOUND!",
        "There is no possible route from (1,1) to (5,4).",
        "No path from S to E",
        "Path not found",
        "This maze cannot be solved",
        "Couldn't find a way",
        "The goal is unreachable",
        "Unsolvable",
        "IMPOSSIBLE",
        "Solvable: false",
        "Path: None",
        "None",
        "-1",
        "1. Start at (1,1)\nNo path exists.\nTime: 1 ms",
        r#"{"solved":false,"route":null}"#,
    ];
    assert_verdicts("S0F", Some(Verdict::Unsolvable), &claims);
    assert_verdicts(ICE, Some(Verdict::Unfinished), &claims);
}

#[test]
fn mistakes_are_told_in_words() {
    for (text, step, sentence) in [
        ("RU", 2, "there is no move up from (3,1): the edge is in the way"),
        ("D", 1, "there is no move down from (1,1): a rock is in the way"),
        ("RDRDL", 5, "the route has already ended, on the goal at (5,4)"),
        ("Start at (2,2)\nright", 1, "the start is (1,1), not (2,2)"),
        ("right\ndown to (3,2)", 2, "sliding down from (3,1) stops at (3,3), not (3,2)"),
        ("(1,1) (3,1) (4,2)", 2, "no straight move leads from (3,1) to (4,2)"),
        ("(1,1) (3,1) (3,1)", 2, "staying at (3,1) is no move"),
        ("(1,1) (3,1) (-1,2)", 2, "(-1,2) is outside the maze"),
        ("right 1", 1, "sliding right from (1,1) covers 2 cells, not 1"),
        ("right\ndown from (2,1)", 2, "the player is at (3,1), not (2,1)"),
        ("RDRD\nArrived at (4,4)", 4, "the player is at (5,4), not (4,4)"),
    ] {
        let review = review(ICE, text).unwrap();
        let mistake = review.mistake().unwrap_or_else(|| panic!("{text}: {review:?}"));
        assert_eq!((review.verdict(), mistake.step()), (Verdict::Illegal, step), "{text}");
        assert_eq!(mistake.to_string(), format!("move {step}: {sentence}"));
    }
}

#[test]
fn the_worst_of_several_routes_decides() {
    let review = review(ICE, "BFS\nRDRD\nDFS\nRLRDRD").unwrap();
    assert_eq!((review.verdict(), review.answers(), review.line()), (Verdict::Longer, 2, 4));
    assert_verdicts(ICE, Some(Verdict::Illegal), &["Path: RDRD\n(1,1) (3,1) (3,2) (5,3) (5,4)"]);
    assert_verdicts(ICE, Some(Verdict::Unfinished), &["RDR\nGoal: (5,4)", "Start at (1,1)\nDone!"]);
}

#[test]
fn a_hint_names_the_coords_and_rules_that_would_fit() {
    let hint = |maze, text| review(maze, text).unwrap().hint().map(|it| (it.coords(), it.rules()));
    assert_eq!(hint(ICE, "(0,0) (0,2) (2,2) (2,4) (3,4)"), Some((Some(Coords::Rc0), None)));
    assert_eq!(hint(ICE, "RRDDRRD"), Some((None, Some(Rules::Walk))));
    assert_eq!(hint("S.F", "(0,0) (1,0) (2,0)"), Some((Some(Coords::Xy0), Some(Rules::Walk))));
    assert_eq!(hint("S.F.", "No solution"), Some((None, Some(Rules::Roll))));
    assert_eq!(hint(ICE, "UUU"), None);
}

fn steps(route: &Route, coords: Coords) -> String {
    let step = |it: maze_core::Step| format!("{} to {}\n", it.direction(), coords.display(it.to()));
    format!(
        "Start at {}\n{}",
        coords.display(route.start()),
        String::from_iter(route.steps().map(step))
    )
}

#[test]
fn a_shortest_route_passes_in_any_spelling_under_its_maze() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        for _ in 0..500 {
            let (maze, coords) = (mazes::small(rng, 7, rules), *rng.choice(Coords::ALL).unwrap());
            let Some(route) = solve(&maze) else { continue };
            let positions =
                route.positions().map(|it| format!("{} ", coords.display(it))).collect();
            let compass =
                route.directions().map(|way| ['N', 'S', 'W', 'E'][way as usize]).collect();
            for text in [route.to_string(), compass, positions, steps(&route, coords)] {
                let review = Checker::new(&maze).coords(coords).check(&format!("{maze}\n{text}\n"));
                assert_eq!(review.map(|it| it.verdict()), Ok(Verdict::Shortest), "{maze}\n{text}");
            }
        }
    }
}

#[test]
fn random_moves_get_the_verdict_of_a_plain_replay() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL {
        for _ in 0..2000 {
            let maze = mazes::small(rng, 3, rules);
            let ways: Vec<_> =
                (0..rng.usize(1..5)).map(|_| Direction::ORTHOGONAL[rng.usize(..4)]).collect();
            let expected = match maze.replay(ways.iter().copied()) {
                Err(illegal) => (Verdict::Illegal, Some(illegal.index() + 1)),
                Ok(route) if !maze.is_goal(route.end()) => (Verdict::Unfinished, None),
                Ok(_) if Some(ways.len()) == reference::fewest_moves(&maze) => {
                    (Verdict::Shortest, None)
                }
                Ok(_) => (Verdict::Longer, None),
            };
            let text = String::from_iter(ways.iter().map(|way| format!("{way} ")));
            let review = Checker::new(&maze).check(&text).unwrap();
            assert_eq!(
                (review.verdict(), review.mistake().map(|it| it.step())),
                expected,
                "{maze}{text}"
            );
            assert_eq!(review.moves(), Some(ways.len()));
        }
    }
}

#[test]
fn scrambled_text_never_panics() {
    let (rng, maze) = (&mut Rng::with_seed(3), ICE.parse().unwrap());
    let checker = Checker::new(&maze);
    let texts: Vec<Vec<char>> =
        [SPELLINGS, REMARKS].concat().iter().map(|it| it.chars().collect()).collect();
    for _ in 0..20_000 {
        let mut text = String::new();
        for _ in 0..rng.usize(1..6) {
            let source = rng.choice(&texts).unwrap();
            text.extend(source.iter().skip(rng.usize(..source.len())).take(rng.usize(..300)));
        }
        if let Ok(review) = checker.check(&text) {
            assert_eq!(review.mistake().is_some(), review.verdict() == Verdict::Illegal);
        }
    }
}
