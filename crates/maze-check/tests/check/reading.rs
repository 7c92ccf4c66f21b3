//! Finding the answer in a text.

use maze_check::Verdict;

use crate::{
    BEND, ICE, RING, assert_verdicts, refusal,
    texts::{REMARKS, SPELLINGS},
};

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
fn an_empty_list_is_the_route_where_the_start_is_a_goal() {
    let maze: maze_core::Maze = RING.parse().unwrap();
    let maze =
        maze_core::Maze::new(maze.grid().clone(), maze.rules(), maze.start(), [maze.start()])
            .unwrap();
    for text in ["Path: []", "\n", r#"{"moves":0,"route":[]}"#] {
        let review = maze_check::Checker::new(&maze).check(text);
        assert_eq!(review.map(|it| it.verdict()), Ok(Verdict::Shortest), "{text}");
    }
}

/// The shortest route of `ICE`, with its second step given.
fn json_with(step: &str) -> String {
    format!(
        r#"{{"width":5,"height":4,"start":[1,1],"route":[{{"direction":"right","to":[3,1]}},{step},
            {{"direction":"right","to":[5,3]}},{{"direction":"down","to":[5,4]}}]}}"#
    )
}

#[test]
fn a_json_step_that_cannot_be_read_gets_no_verdict() {
    let table = [
        (r#"{"direction":"dwon","to":[3,3]}"#, "direction"),
        (r#"{"direction":"","to":[3,3]}"#, "direction"),
        (r#"{"direction":2,"to":[3,3]}"#, "direction"),
        (r#"{"direction":null,"to":[3,3]}"#, "direction"),
        (r#"{"direction":"dwon","cost":1}"#, "direction"),
        (r#"{"to":[3,3]}"#, "direction"),
        ("null", "direction"),
        (r#"{"direction":"down","to":[3]}"#, "position"),
        (r#"{"direction":"down","to":[3,3,3]}"#, "position"),
        (r#"{"direction":"down","to":"there"}"#, "position"),
    ];
    for (step, what) in table {
        let told = refusal(ICE, &json_with(step));
        assert!(told.starts_with(&format!("a {what} on line 1 cannot be read")), "{step}: {told}");
    }
}

#[test]
fn a_json_step_may_be_spelled_as_in_text() {
    let steps = [
        r#"{"direction":"S","to":"(3,3)"}"#,
        r#"{"direction":"↓","to":{"x":3,"y":3}}"#,
        r#""down""#,
    ];
    steps.iter().for_each(|it| assert_verdicts(ICE, Some(Verdict::Shortest), &[&json_with(it)]));
}

#[test]
fn the_keys_of_json_have_no_order() {
    let stops = [(1, 1), (3, 1), (3, 3), (5, 3), (5, 4)];
    for form in [
        r#"{"y": Y, "x": X}"#,
        r#"{"x": X, "cost": 7, "y": Y}"#,
        "{'y': Y, 'x': X}",
        "{\n  \"col\": Y,\n  \"row\": X\n}",
    ] {
        let stops =
            stops.map(|(x, y)| form.replace('X', &x.to_string()).replace('Y', &y.to_string()));
        let list = format!("[\n{}\n]", stops.join(",\n"));
        let texts =
            [&*list, &format!("Path: {list}"), &format!(r#"{{"path": {list}, "size": [5, 4]}}"#)];
        assert_verdicts(ICE, Some(Verdict::Shortest), &texts);
    }
}

#[test]
fn a_strange_word_among_moves_is_not_passed_over() {
    for text in ["right, down, dwon, right, down", "right dwon right down", "Path: R D Q R D"] {
        assert!(refusal(ICE, text).starts_with("a direction on line 1"), "{text}");
    }
}
