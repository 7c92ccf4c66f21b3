//! What is said of a wrong answer.

use maze_check::Verdict;
use maze_core::{Coords, Rules};

use crate::{ICE, RING, review};

#[test]
fn mistakes_are_told_in_words() {
    for (text, step, sentence) in [
        ("RU", 2, "there is no move up from (3,1): the edge is in the way"),
        ("D", 1, "there is no move down from (1,1): a rock is in the way"),
        ("RDRDL", 5, "the route has already ended, on the goal at (5,4)"),
        ("Start at (2,2)\nright", 1, "the start is (1,1), not (2,2)"),
        (
            "(5,4) (5,3) (3,3) (3,1) (1,1)",
            1,
            "the start is (1,1), and (5,4) is the goal: is the route printed backwards?",
        ),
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
fn a_hint_names_the_coords_and_rules_that_would_fit() {
    let hint = |maze, text| review(maze, text).unwrap().hint().map(|it| (it.coords(), it.rules()));
    assert_eq!(hint(ICE, "(0,0) (0,2) (2,2) (2,4) (3,4)"), Some((Some(Coords::Rc0), None)));
    assert_eq!(hint(ICE, "RRDDRRD"), Some((None, Some(Rules::Walk))));
    assert_eq!(hint("S.F", "(0,0) (1,0) (2,0)"), Some((Some(Coords::Xy0), Some(Rules::Walk))));
    assert_eq!(hint("S.F.", "No solution"), Some((None, Some(Rules::Roll))));
    assert_eq!(hint(ICE, "UUU"), None);
}

#[test]
fn a_hint_knows_a_swapped_start_and_rows_from_the_bottom() {
    let swapped = review(".S.\n#.F", "Start at (1,2)\ndown to (2,2)\nright to (3,2)").unwrap();
    assert!(swapped.mistake().unwrap().to_string().ends_with("the two numbers are swapped"));
    assert!(swapped.hint().unwrap().is_only_start_wrong());
    assert_eq!(review(".S.\n#.F", "Start at (1,2)\ndown to (2,2)").unwrap().hint(), None);

    let hint = review(ICE, "(0,3) (2,3) (2,1) (4,1) (4,0)").unwrap().hint().unwrap();
    assert_eq!((hint.rows_from_bottom(), hint.coords()), (Some(Coords::Xy0), None));
}

#[test]
fn a_longer_route_is_told_where_it_lost_the_best() {
    for (text, step, shortest) in
        [("RLDDRR", 2, "RRDD"), ("DDRLRR", 4, "DDRR"), ("DUDURRDD", 2, "DDRR")]
    {
        let review = review(RING, text).unwrap();
        let detour = review.detour().unwrap();
        assert_eq!((detour.step(), detour.shortest().to_string().as_str()), (step, shortest));
    }
    assert_eq!(review(RING, "RRDD").unwrap().detour(), None);
}
