//! Which of several things in a text, or in several texts, is the answer.

use maze_check::{
    Checker,
    Verdict::{Illegal, Longer, Shortest, Unfinished, Unsolvable},
};

use crate::{ICE, RING, assert_verdicts, review};

#[test]
fn a_route_that_arrives_outranks_scraps() {
    let texts = [
        "RRDD\nDFS could not find a path",
        "No solution\nRRDD",
        "right\nright\ndown\ndown\nDFS: no solution",
        "UDLR\nRRDD\nLL",
        "RRDD\n(1,1) (2,2) (3,3)",
        "3 3\n1 1\n2 1\n3 1\n3 2\n3 3",
        "7 6\n(1,1)\n(2,1)\n(3,1)\n(3,2)\n(3,3)",
        "Path: RRDD\nMoves: 2 down, 2 left",
        r#"{"route":["right","right","down","down"],"earlier":{"solved":false}}"#,
        r#"{"route":[[1,1],[2,1],[3,1],[3,2],[3,3]],"earlier":{"solved":false}}"#,
    ];
    assert_verdicts(RING, Some(Shortest), &texts);
}

#[test]
fn of_routes_the_worst_decides() {
    let review = review(ICE, "BFS\nRDRD\nDFS\nRLRDRD").unwrap();
    assert_eq!((review.verdict(), review.answers(), review.line()), (Longer, 2, 4));
    let steps = "BFS\nright\ndown\nright\ndown\nDFS\nright\nleft\nright\ndown\nright\ndown";
    assert_verdicts(ICE, Some(Longer), &["RDRD\nRLRDRD", "RL\nRDRD", steps]);
    assert_verdicts(
        ICE,
        Some(Illegal),
        &["Path: RU\nPath: RDRD", "RDRD\nPath:\n---\n(1,1) (3,1) (3,2)"],
    );
    assert_verdicts(ICE, None, &["Path: RDRD\nPath: right to (3.1)"]);
}

#[test]
fn a_wrong_route_is_not_mended_by_what_is_near_it() {
    assert_verdicts(
        ICE,
        Some(Unfinished),
        &["RDR\nGoal: (5,4)", "Start at (1,1)\nDone!", "7 6\nRDR\n\nUU"],
    );
    let overshot = ["right\ndown\nright\ndown\nleft", "right\n\ndown\n\nright\n\ndown\n\nleft"];
    assert_verdicts(ICE, Some(Illegal), &overshot);
    assert_verdicts(RING, Some(Illegal), &["RDDR\nRight: 2, Down: 2"]);
    assert_verdicts(
        RING,
        Some(Unfinished),
        &[r#"{"path": [[1,1],[2,1],[3,1],[3,2]], "goal": [3,3]}"#],
    );
}

/// In such a maze, much arrives by chance.
#[test]
fn a_single_move_must_be_meant() {
    let maze = "S.F\n0..";
    assert_verdicts(maze, Some(Shortest), &["BFS: R\nTime: 1 ms", "Hello\n(3,1)", "Mode: L\nR"]);
    assert_verdicts(
        maze,
        Some(Unfinished),
        &["3 1\nNo solution", "Start: (1,1)\nGoal: (3,1)\nNo path"],
    );
    assert_verdicts(maze, None, &["All right", "Trying to move right", "Path from (1,1) to (3,1)"]);
}

#[test]
fn moves_before_a_claim_are_a_trace_unless_they_have_a_label() {
    assert_verdicts("S.#F", Some(Unsolvable), &["Move right\nMove left\nNo solution"]);
    assert_verdicts("S.#F", Some(Illegal), &["Path: RRR\nNo solution", "No solution\nRRR"]);
}

#[test]
fn several_texts_are_judged_as_one() {
    let maze = RING.parse().unwrap();
    let check = |texts: &[&str]| {
        let review = Checker::new(&maze).check_all(texts, &mut ()).unwrap();
        review.map(|it| (it.verdict(), it.text())).map_err(|why| why.text())
    };
    assert_eq!(check(&["No path found", "RRDD", "up, left"]), Ok((Shortest, 1)));
    assert_eq!(check(&["Path: RRDD", "Hello", "Path: RDDR"]), Ok((Illegal, 2)));
    assert_eq!(check(&["RR", "DD"]), Ok((Unfinished, 0)));
    assert_eq!(check(&["Hello", "right 1.5"]), Err(Some(1)));
    assert_eq!(check(&[]), Err(None));
}

#[test]
fn a_route_may_run_either_way_where_the_start_is_a_guess() {
    let openings = "# ###\n#   #\n### #\n";
    let texts = ["DRRD", "ULLU", "(4,3) (4,2) (3,2) (2,2) (2,1)", "#^###\n#^<<#\n###^#"];
    assert_verdicts(openings, Some(Shortest), &texts);
    assert_verdicts(openings, Some(Longer), &["ULRLLU"]);
    assert_eq!(review(openings, "ULLL").unwrap().mistake().unwrap().step(), 4);
    assert_verdicts("#S###\n#   #\n###F#\n", Some(Illegal), &["ULLU"]);
}
