//! Spots of colour as endpoints, and shades that only the user can tell.

use maze_core::{Position, ReadErrorKind, ReadOptions, Rules, Setting};

use crate::sketch::{ends, following, picture, read};

/// The digits are at (1,1), (7,1), (1,5) and (5,5), and there are two gates.
const PLAN: &str = "###.#####/#1..#..2#/#.#.#.#.#/#.#...#.#/#.#####.#/#3..#4..#/#######.#";

fn marked(colours: &str) -> String {
    let paint = |plan: String, (digit, colour)| plan.replace(digit, &String::from(colour));
    "1234".chars().zip(colours.chars()).fold(PLAN.to_owned(), paint)
}

#[test]
fn marks_outrank_openings() {
    for (colours, expected, is_guessed) in [
        ("r..g", &[[5, 5], [1, 1]][..], false),
        ("b..g", &[[5, 5], [1, 1]], false),
        ("r..b", &[[5, 5], [1, 1]], false),
        ("y..b", &[[1, 1], [5, 5]], true),
        (".gg.", &[[7, 1], [1, 5]], true),
        ("ggrg", &[[1, 5], [1, 1], [7, 1], [5, 5]], false),
        ("ry.g", &[[5, 5], [1, 1]], false),
        ("....", &[[3, 0], [7, 6]], true),
    ] {
        for side in [1, 4] {
            let maze = read(&picture(&marked(colours), side), &ReadOptions::default()).unwrap();
            assert_eq!(ends(&maze), expected, "{colours}");
            assert_eq!(maze.is_direction_guessed(), is_guessed, "{colours}");
        }
    }
}

#[test]
fn a_mark_may_be_many_cells_wide() {
    let symbol = |x: usize, y: usize| match (x, y) {
        (2..=6, 14..=18) => 'g',
        (24..=28, 2..=6) => 'r',
        (3, 0) | (27, 20) => '.',
        (0 | 30, _) | (_, 0 | 20) => '#',
        (9..=21, _) if (x * x + 3 * y).is_multiple_of(4) => '#',
        _ => '.',
    };
    let rows = Vec::from_iter((0..21).map(|y| String::from_iter((0..31).map(|x| symbol(x, y)))));
    for side in [1, 4] {
        let maze = read(&picture(&rows.join("/"), side), &ReadOptions::default()).unwrap();
        assert_eq!(ends(&maze), [[4, 16], [26, 4]], "blocks of {side} pixels");
    }
}

#[test]
fn other_marks_are_listed_with_settings_that_work() {
    for (colours, listed) in [("b...", "blue at (2,2)"), ("byr.", "yellow at (8,2), red at (2,6)")]
    {
        let picture = picture(&marked(colours), 4);
        let error = read(&picture, &ReadOptions::default()).unwrap_err();
        assert!(
            error.kind() == ReadErrorKind::Endpoint && error.message().contains(listed),
            "{error}"
        );
        read(&picture, &following(error.remedies())).unwrap();
    }
}

#[test]
fn the_order_of_two_marks_is_not_guessed_on_ice() {
    let options = ReadOptions::default().rules(Rules::Slide);
    assert!(read(&picture(&marked("y..b"), 4), &options).is_err());
}

#[test]
fn a_given_start_leaves_the_other_mark_for_the_goal() {
    let options = ReadOptions::default().start(Position::new(5, 5));
    assert_eq!(ends(&read(&picture(&marked("g..r"), 4), &options).unwrap()), [[5, 5], [1, 1]]);
}

#[test]
fn a_route_is_no_mark_and_a_green_gate_is_the_way_in() {
    let route = PLAN.replace("#1..#", "#bbb#");
    assert_eq!(
        ends(&read(&picture(&route, 4), &ReadOptions::default()).unwrap()),
        [[3, 0], [7, 6]]
    );
    let gate = PLAN.replace("#######.#", "#######g#");
    assert_eq!(ends(&read(&picture(&gate, 4), &ReadOptions::default()).unwrap()), [[7, 6], [3, 0]]);
}

#[test]
fn the_grey_of_a_robots_map_is_asked_about() {
    let little = "#########/#..???..#/#..???..#/#..???..#/#########";
    let mostly = "###########/#...??????#/#...??????#/#...??????#/###########";
    for picture in [picture(little, 1), picture(mostly, 1)] {
        let error = read(&picture, &ReadOptions::default()).unwrap_err();
        assert!(error.message().contains("#cdcdcd"), "{error}");
        let remedies: Vec<_> = error.remedies().collect();
        let cures = remedies.split_inclusive(|it| it.setting() == Setting::Goal);
        let is_open = |cure: &[_]| {
            let maze = read(&picture, &following(cure.iter().copied())).unwrap();
            maze.grid().is_open(Position::new(5, 2))
        };
        assert_eq!(cures.map(is_open).collect::<Vec<_>>(), [false, true]);
    }
}

#[test]
fn other_colours_are_walls_but_for_the_marks() {
    let options = ReadOptions::default().floor("#fefefe").wall("other").cells(9, 5);
    let maze =
        read(&picture("#########/#g.bbb..#/#..b.?..#/#..b...r#/#########", 1), &options).unwrap();
    assert_eq!(ends(&maze), [[1, 1], [7, 3]]);
    assert!([(3, 2), (5, 2)].iter().all(|&cell| !maze.grid().is_open(cell.into())));
}

#[test]
fn the_letters_of_a_word_are_no_marks() {
    let colour = |x: usize, y: usize| match (x, y) {
        (20..26 | 28..34, 10..16) => [255, 0, 0, 255],
        (100..300, 100..104) => [0, 0, 0, 255],
        // Many shades, as in any smooth drawing.
        (100..300, 104) => [x as u8 % 16 * 16, x as u8 % 16 * 16, x as u8 % 16 * 16, 255],
        _ => [255; 4],
    };
    let rgba = (0..400 * 200).flat_map(|it| colour(it % 400, it / 400)).collect();
    let picture = maze_core::Picture::from_rgba(400, 200, rgba).unwrap();
    let error = read(&picture, &ReadOptions::default().cells(400, 200)).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Endpoint);
}
