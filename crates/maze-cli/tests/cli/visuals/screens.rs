//! The interactive screens, driven through a pseudo-terminal.

use std::os::unix::process::ExitStatusExt;

use rustix::process::Signal;

use super::terminal::Terminal;

const WINDOW: [u16; 2] = [80, 24];
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

/// With this delay, only keys move an animation on.
const STILL: &str = "--delay 4000000000";

fn run(arguments: &str) -> Terminal {
    Terminal::run(arguments, WINDOW, None)
}

fn keys(route: &str, [up, down, left, right]: [&str; 4]) -> String {
    route.chars().map(|way| [up, down, left, right]["UDLR".find(way).unwrap()]).collect()
}

#[test]
fn ice_a_is_played_to_its_end_with_each_set_of_keys() {
    for set in [[UP, DOWN, LEFT, RIGHT], ["w", "s", "a", "d"], ["k", "j", "h", "l"]] {
        let mut terminal = run("play mazes/ice/ice-a.txt");
        terminal.wait_for("Moves: 0   Best possible: 15");
        terminal.press(&keys("DLDRURULULDRDLD", set)).wait_for("Solved in 15 moves: the best");
        assert!(terminal.press("q").finish().success());
        assert_eq!(terminal.screen().trim(), "Solved in 15 moves: the best possible!");
    }
}

#[test]
fn a_longer_route_is_measured_against_the_best() {
    let mut terminal = run("play mazes/ice/ice-a.txt");
    terminal.wait_for("Moves: 0");
    terminal.press(&keys("LDLDRURULULDRDLD", ["w", "s", "a", "d"]));
    terminal.wait_for("Solved in 16 moves; it can be done in 15.");
}

#[test]
fn hints_undo_and_restart() {
    let mut terminal = run("play mazes/ice/ice-a.txt");
    terminal.wait_for("Moves: 0");
    terminal.press("?").wait_for("Hint: go down. From here it takes 15 moves.");
    let screen = terminal.press("a?").wait_for("Hints: 2");
    assert!(screen.contains("Moves: 1") && screen.contains("it takes 15 moves"), "{screen}");
    terminal.press("s?").wait_for("Hint: go left. From here it takes 14 moves.");
    terminal.press("u").wait_for("Moves: 1   Best possible: 15   Hints: 3");
    // Into the wall is no move, and at the start there is nothing to undo.
    terminal.press("r").wait_for("Moves: 0");
    terminal.press("uuwsq").finish();
    assert!(terminal.screen().contains("Left after 1 move;"));
}

#[test]
fn a_piped_maze_takes_keys_from_the_terminal_and_warns_of_a_trap() {
    // Once in a corner, the player can only go round the corners.
    let mut terminal = Terminal::run("play -", WINDOW, Some(".....\n.....\n.SF..\n.....\n.....\n"));
    terminal.wait_for("Best possible: 1");
    terminal.press("w?").wait_for("Hint: go down. From here it takes 2 moves.");
    terminal.press("a").wait_for("Trapped!");
    let screen = terminal.press("u").wait_for("Moves: 1");
    assert!(!screen.contains("Trapped") && screen.contains('×'), "{screen}");
    assert!(terminal.press("q").finish().success());
}

#[test]
fn a_dealt_puzzle_tells_its_seed_and_the_seed_deals_it_again() {
    let mut terminal = run("play");
    let dealt = terminal.wait_for("Best possible");
    terminal.press("q").finish();
    let told = terminal.screen();
    let seed = told.split_whitespace().skip_while(|&word| word != "--seed").nth(1).unwrap();
    assert_eq!(run(&format!("play --seed {seed}")).wait_for("Best possible"), dealt);
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_signals() {
    for command in ["play".to_owned(), format!("animate {STILL}")] {
        let start = || {
            let mut terminal = run(&format!("{command} mazes/ice/ice-a.txt"));
            terminal.wait_for("q quit");
            terminal
        };
        assert_eq!(start().press("\x03").finish().signal(), Some(Signal::INT.as_raw()));
        for signal in [Signal::TERM, Signal::HUP, Signal::INT] {
            let mut terminal = start();
            terminal.signal(signal);
            assert_eq!(terminal.finish().signal(), Some(signal.as_raw()));
        }
    }
}

#[test]
fn a_journey_ends_by_itself_and_leaves_its_last_frame() {
    let mut terminal = Terminal::run("animate --delay 0 -", [20, 8], Some("S.#\n#.#\n#F#\n###\n"));
    assert!(terminal.finish().success());
    let left = "S ┓ ██\n██┃ ██\n██* ██\n██████\n\nArrived in 3 moves.";
    assert_eq!(terminal.screen().trim_end(), left);
    let written = terminal.written();
    assert!(written.contains("Move 1 of 3") && written.contains("Move 2 of 3"));
    assert!(!written.contains("\x1b[2J"), "clearing the screen would flicker");
}

#[test]
fn a_search_steps_back_through_the_screens_that_it_stepped_forward() {
    for algorithm in ["bfs", "astar", "dfs", "backtracking"] {
        let mut terminal =
            run(&format!("animate --search --algorithm {algorithm} {STILL} mazes/ice/ice-a.txt"));
        terminal.wait_for("space pause");
        let words = |screen: String| screen.split_whitespace().collect::<Vec<_>>().join(" ");
        let forward = words(terminal.press(&RIGHT.repeat(12)).press("+").wait_for("[speed 2x]"));
        terminal.press(END).wait_for("Arrived in");
        terminal.press(HOME).wait_for("Start at (10,1)");
        terminal.press("-").press(&RIGHT.repeat(17)).press("-").wait_for("[speed 1/2]");
        let back = words(terminal.press(&LEFT.repeat(5)).press("++").wait_for("[speed 2x]"));
        assert_eq!(back, forward);
        assert!(terminal.press("q").finish().success());
    }
}

#[test]
fn a_paused_search_lists_its_frontier_beside_the_maze_or_below_it() {
    let command = format!("animate --search --algorithm astar --rules walk {STILL} -");
    let mut terminal = Terminal::run(&command, WINDOW, Some("..S.F.........\n"));
    assert!(!terminal.wait_for("space pause").contains("heap"));
    let screen = terminal.press(&RIGHT.repeat(4)).wait_for("discovers (4,1)");
    let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(words.contains("heap by f: 2 cell g h f (4,1) 1 1 2 (2,1) 1 3 4"), "{screen}");
    terminal.resize([46, 12]).wait_for("heap by f:  (4,1) g=1 h=1 f=2  +1");
}

#[test]
fn a_large_maze_scrolls_with_the_player_and_follows_the_window() {
    let corridor = format!("S{}F\n", ".".repeat(200));
    let mut terminal = Terminal::run("play --rules walk -", WINDOW, Some(&corridor));
    let row = |screen: String| screen.lines().find(|it| it.contains('*')).unwrap().to_owned();
    terminal.wait_for("z zoom");
    let scrolled = row(terminal.press(&"d".repeat(100)).wait_for("Moves: 100"));
    assert!(!scrolled.contains(['S', 'F']), "{scrolled}");
    let shrunk = row(terminal.press("z").wait_for("shown at 1:6"));
    assert!(shrunk.contains('S') && shrunk.contains('F'), "{shrunk}");
    terminal.press("z").resize([6, 2]).wait_for("*");
    let whole = row(terminal.resize([420, 12]).wait_for("r restart"));
    assert!(whole.contains('S') && whole.contains('F'), "{whole}");
}

#[test]
fn without_colour_there_are_no_colour_codes() {
    let written = |flags: &str| {
        let mut terminal = run(&format!("animate {flags} --delay 0 mazes/ice/tall.txt"));
        terminal.finish();
        terminal.written()
    };
    assert!(written("").contains("38;5;"));
    assert!(!written("--color never").contains("38;5;"));
}

#[test]
fn snapshots_of_screens() {
    let mut search = run(&format!("animate --search --algorithm astar {STILL} mazes/walk/cup.txt"));
    search.wait_for("space pause");
    let screen = search.press(&RIGHT.repeat(90)).press("+").wait_for("[speed 2x]");
    insta::assert_snapshot!("search", screen);

    let mut game = Terminal::run("play --color never mazes/ice/ice-a.txt", [70, 16], None);
    game.wait_for("Moves: 0");
    insta::assert_snapshot!("game", game.press("sas?").wait_for("Hint"));
}

#[test]
fn a_game_shows_what_is_held_and_why_a_door_is_shut() {
    let mut terminal = run("play mazes/tiles/door.toml");
    assert!(terminal.wait_for("Keys: none").contains("⊸  key"));
    terminal.press("ddd").wait_for("That door needs key a.");
    let screen = terminal.press("aassww").wait_for("Moves: 8");
    assert!(
        screen.contains("Keys: a") && screen.contains("┆a") && !screen.contains("⊸a"),
        "{screen}"
    );
    assert!(terminal.press("uuu").wait_for("Keys: none").contains("⊸a"));
}

#[test]
fn a_game_warns_when_a_gem_is_left_behind_for_good() {
    let command = "play --rules walk --tile g=gem --tile '>=right' --wall '#' --floor . -";
    let mut terminal = Terminal::run(command, WINDOW, Some("gS>>F\n"));
    terminal.wait_for("Gems: 0 of 1");
    terminal.press("dd").wait_for("Lost!");
    terminal.press("ra").wait_for("Gems: 1 of 1");
    terminal.press("dddd").wait_for("Solved in 5 moves: the best possible!");
}

#[test]
fn the_corners_of_a_number_pad_move_diagonally() {
    let mut terminal = run("play mazes/tiles/diagonals.toml");
    terminal.wait_for("7 9 1 3 diagonals");
    terminal.press("3").wait_for("Moves: 1   Distance: 1.41   Best possible: 8.07");
    terminal.press("3\x1b[6~996").wait_for("Solved in 6 moves over a distance of 8.07: the best");
}
