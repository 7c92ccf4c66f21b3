//! Telling positions, numbers of cells, lengths and times apart.

use maze_check::Verdict;

use crate::{ICE, RING, assert_verdicts, refusal, review};

const STOPS: [&str; 5] = ["1,1", "3,1", "3,3", "5,3", "5,4"];
const STEPS: [&str; 5] =
    ["Start at", "Move right to", "Move down to", "Move right to", "Move down to"];

#[test]
fn a_position_is_checked_in_every_spelling() {
    let forms = [
        "(X.0, Y.00)",
        "[X][Y]",
        "(np.int64(X), np.int64(Y))",
        "[np.float32(X.0), np.float32(Y.0)]",
        "X:Y",
        "X-Y",
        "(X|Y)",
        "[X. Y.]",
    ];
    let wrong = ["1,1", "3,1", "3,12", "5,3", "5,4"];
    for form in forms {
        for (stops, sentence) in [
            (STOPS, None),
            (wrong, Some("move 2: sliding down from (3,1) stops at (3,3), not (3,12)")),
        ] {
            let stops = stops.map(|it| form.replace('X', &it[..1]).replace('Y', &it[2..]));
            let steps = STEPS.iter().zip(&stops).map(|(step, stop)| format!("{step} {stop}\n"));
            for text in [
                steps.collect(),
                stops.join("\n"),
                stops.join(" "),
                stops.join(", "),
                stops.join(" -> "),
            ] {
                let review = review(ICE, &text).unwrap_or_else(|| panic!("{text}"));
                assert_eq!(
                    review.mistake().map(|it| it.to_string()).as_deref(),
                    sentence,
                    "{text}"
                );
                assert_eq!(review.verdict() == Verdict::Shortest, sentence.is_none(), "{text}");
            }
        }
    }
}

#[track_caller]
fn assert_unreadable(text: &str, line: usize) {
    let told = refusal(ICE, text);
    assert!(told.starts_with(&format!("a position on line {line} cannot")), "{text}: {told}");
}

#[test]
fn a_position_that_cannot_be_read_gets_no_verdict() {
    let bracketed = ["(7.2)", "(3,3,2)", "(3.5, 3)", "[3][3][1]"];
    for garbled in bracketed.into_iter().chain(["(33)", "3/3", "3:3:1", "Point(3/3)"]) {
        // After `at`, a number with no such brackets may be a time.
        for bad in usize::from(!bracketed.contains(&garbled))..STEPS.len() {
            let stop = |at| if at == bad { garbled } else { STOPS[at] };
            let text = String::from_iter((0..5).map(|at| format!("{} {}\n", STEPS[at], stop(at))));
            assert_unreadable(&text, bad + 1);
        }
    }
    assert_unreadable("right (3,1)\ndown (3.3)\nright\ndown", 2);
    assert_unreadable("right\ndown from (3.1) to (3,3)\nright\ndown", 2);
    assert_unreadable("(1.1) (3,1) (3,3) (5,3) (5,4)", 1);
    assert_unreadable("(1,1) -> (3,1) -> (9,9,9) -> (3,3) -> (5,3) -> (5,4)", 1);
    assert_unreadable("right to coordinates 3/1\ndown\nright\ndown", 1);
    assert_unreadable("RDRD\nArrived at (5.4)", 2);
    assert_verdicts(ICE, Some(Verdict::Illegal), &["down\nright to (7.2)"]);
}

#[test]
fn other_numbers_in_a_step_are_no_position() {
    let steps = [
        "[12:30] Move right to (3,1)",
        "09:15 right",
        "right at 10:05:01",
        "right at 0.5 s",
        "right at step 1",
        "Move right at depth 1",
        "Move right at t=0.5",
        "right to (3,1) at 0.5",
        "right to (3,1) (0.5)",
        "right (1/4)",
        "1:2R",
    ];
    for step in steps {
        let rest =
            if step.ends_with('R') { "D\nR\nD" } else { "down\nright\ndown to the goal (4 moves)" };
        assert_verdicts(ICE, Some(Verdict::Shortest), &[&format!("{step}\n{rest}")]);
    }
}

#[test]
fn a_route_may_be_followed_by_its_length() {
    for route in
        ["RDRD", "ESES", "R D R D", "right down right down", "Path: RDRD", "The path is RDRD"]
    {
        for length in [
            " 4",
            "\t4",
            " 4 moves",
            " 4 steps",
            ": 4",
            ": 4 moves",
            " = 4 moves",
            ", moves: 4",
            " (4 moves, 0 left)",
        ] {
            assert_verdicts(ICE, Some(Verdict::Shortest), &[&format!("{route}{length}")]);
        }
    }
    let rows = [
        "maze10_1.txt,RDRD,4",
        "in/up-2.txt\tRDRD\t4",
        "a.txt,RDRD,4,12",
        "maze10_1,RDRD,4",
        "4 steps RDRD",
        "RDRD (0.02)",
    ];
    assert_verdicts(ICE, Some(Verdict::Shortest), &rows);
    assert_verdicts(ICE, Some(Verdict::Longer), &["RLRDRD 4 moves", "RLRDRD: 4 moves"]);
}

#[test]
fn a_number_of_cells_is_not_taken_for_a_length() {
    assert_verdicts("S##\n..E", Some(Verdict::Shortest), &["DR2", "D R 2", "down, right 2 steps"]);
    assert_verdicts(ICE, Some(Verdict::Illegal), &["RDRD4", "R 2 D 2 R 2 D 4", "R D R D 2"]);
}

#[test]
fn a_number_of_cells_that_cannot_be_read_gets_no_verdict() {
    for first in [
        "right -1",
        "right 1.5",
        "R1.5",
        "1.5R",
        "-1 cells right",
        "right x0.5",
        "right by -1",
        "right 1/2",
    ] {
        let rest = if first.contains('R') { "R\nD\nD" } else { "right\ndown\ndown" };
        let told = refusal(RING, &format!("{first}\n{rest}"));
        assert!(told.starts_with("a number of cells on line 1 cannot be read"), "{first}: {told}");
    }
    assert_verdicts(
        RING,
        Some(Verdict::Shortest),
        &[
            "right 0.5 s\nright\ndown\ndown",
            "right 2.0\ndown 2",
            "R-2 D-2",
            "R*2 D*2",
            "2 right, 2 down",
        ],
    );
}

#[test]
fn no_cells_are_no_move() {
    assert_verdicts(RING, Some(Verdict::Illegal), &["right 0\nright\ndown\ndown", "R0 R D D"]);
    assert_verdicts(RING, Some(Verdict::Shortest), &["R2 U0 D2 L0", "0D 2R 2D"]);
    assert_verdicts(ICE, Some(Verdict::Shortest), &["R2 U0 D2 R2 D1"]);
    assert_eq!(review(RING, "R1 D0").unwrap().moves(), Some(1));
}
