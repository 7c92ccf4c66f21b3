//! `animate` and `solve --draw` where there is no terminal.

use crate::{
    samples,
    support::{maze, piped},
};

#[test]
fn a_journey_is_one_frame_for_the_start_and_one_for_each_move() {
    let run = piped("animate -", "S.#\n#.F\n");
    assert_eq!(
        (run.code, run.out.as_str()),
        (0, "*.#\n#.F\n\nS*#\n#.F\n\nS.#\n#*F\n\nS.#\n#.*\n\n")
    );
}

#[test]
fn a_start_that_is_a_goal_is_one_frame() {
    assert_eq!(piped("animate --goal 1,1 -", "S..\n").out, "@..\n\n");
}

#[test]
fn without_a_route_there_is_the_start_and_the_verdict() {
    let run = piped("animate -", "S0F\n");
    assert_eq!(run.code, 1);
    assert!(run.out.starts_with("@0F\n\nNo solution"), "{}", run.out);
    assert_eq!(piped("animate --search -", "S0F\n").code, 1);
}

#[test]
fn a_search_shows_each_event_and_then_each_move() {
    let run = piped("animate --search --rules walk -", "..S.F\n");
    let frames: Vec<Vec<_>> =
        run.out.split_terminator("\n\n").map(|it| it.lines().collect()).collect();
    let seen: Vec<_> = frames.iter().map(|frame| (frame[0], frame[2])).collect();
    let by_hand = [
        ("..*.F", "Start at (3,1)"),
        ("..*.F", "0 expanded, 1 on the frontier; discovers (3,1)"),
        ("..*.F", "1 expanded, 0 on the frontier; expands (3,1)"),
        (".?*.F", "1 expanded, 1 on the frontier; discovers (2,1)"),
        (".?*?F", "1 expanded, 2 on the frontier; discovers (4,1)"),
        (".*S?F", "2 expanded, 1 on the frontier; expands (2,1)"),
        ("?*S?F", "2 expanded, 2 on the frontier; discovers (1,1)"),
        ("?:S*F", "3 expanded, 1 on the frontier; expands (4,1)"),
        ("?:S*F", "3 expanded, 2 on the frontier; discovers (5,1)"),
        ("*:S:F", "4 expanded, 1 on the frontier; expands (1,1)"),
        ("::S*F", "Move 1 of 2: right to (4,1)"),
        ("::S>*", "Arrived in 2 moves. 4 cells expanded."),
    ];
    assert_eq!(seen, by_hand);
}

#[test]
fn backtracking_takes_its_route_back() {
    let out = piped("animate --search --algorithm backtracking --rules walk -", "..S.F\n").out;
    let frame = |status: &str| out.split("\n\n").find(|it| it.ends_with(status)).unwrap();
    assert!(frame("advances to (1,1)").starts_with("*<S.F"));
    assert!(frame("retreats from (1,1)").starts_with(":*S.F"));
    assert!(frame("advances to (5,1)").starts_with("::S>*"));
}

#[test]
fn a_long_search_skips_frames_but_not_its_ending() {
    let corridor = format!("S{}F\n", ".".repeat(999));
    let out = piped("animate --search --rules walk -", &corridor).out;
    assert_eq!(out.matches("Legend").count(), 241);
    assert!(out.ends_with("Arrived in 1000 moves. 1000 cells expanded.\n\n"));
}

#[test]
fn a_search_that_runs_out_of_time_shows_nothing() {
    let field = format!("S{}F\n", ".".repeat(99_999));
    let run = piped("animate --search --rules walk --timeout 0 -", &field);
    assert_eq!((run.code, run.out.as_str()), (3, ""));
}

#[test]
fn a_drawn_route_stands_above_its_steps() {
    let run = piped("solve --draw -", "S..0\n....\n0.F.\n");
    assert!(run.out.starts_with("S-v0\n..|.\n0.F.\n\n1. Start at (1,1)\n"), "{}", run.out);
}

#[test]
fn colour_changes_nothing_else() {
    let plain = maze("solve --draw mazes/ice/ice-a.txt").out;
    let coloured = maze("solve --draw --color always mazes/ice/ice-a.txt").out;
    assert_ne!(coloured, plain);
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
}

#[test]
fn play_needs_a_terminal() {
    maze("play mazes/ice/ice-a.txt").assert_refused("needs a terminal");
}

#[test]
fn snapshots_of_frames() {
    for algorithm in ["bfs", "astar", "backtracking"] {
        let run = maze(&format!("animate --search --algorithm {algorithm} mazes/ice/tall.txt"));
        insta::assert_snapshot!(format!("search-{algorithm}"), run.out);
    }
    insta::assert_snapshot!("journey", maze("animate mazes/ice/player.txt").out);
}

#[test]
fn snapshot_of_a_route_through_each_tile() {
    let samples = samples::all().into_iter().filter(|it| it.file.starts_with("tiles/"));
    let drawn = samples.map(|it| it.run("solve --algorithm dijkstra --draw").out);
    let drawn: String = drawn.map(|out| out.split("1. Start").next().unwrap().to_owned()).collect();
    insta::assert_snapshot!("tiles", drawn);
}
