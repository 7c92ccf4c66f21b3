//! Routes that are marked on the maze.

use std::ops::ControlFlow;

use maze_check::Checker;
use maze_check::Verdict::{Illegal, Longer, Shortest, Unfinished};
use maze_core::{Grid, Maze, Position, Rules, Symbols, Tile};
use maze_search::Event;

use crate::{ICE, assert_verdicts, refusal, review};

const HOOK: &str = "#####\n#A  #\n### #\n#B  #\n#####\n";
const FIELD: &str = "S...\n....\n...F\n####\n";

#[test]
fn marks_are_read_in_any_symbol_and_spacing() {
    let texts = [
        "#####\n#A**#\n###*#\n#B**#\n#####",
        "#####\n#ooo#\n###o#\n#ooo#\n#####",
        "#####\n#A..#\n###.#\n#B..#\n#####",
        "#####\n#A>v#\n###v#\n#B<<#\n#####",
        "#####\n#APP#\n###P#\n#BPP#\n#####",
        "#####\n#Avv#\n###v#\n#Bvv#\n#####",
        "▮▮▮▮▮\n▮A**▮\n▮▮▮*▮\n▮B**▮\n▮▮▮▮▮",
        "0: #####\n1: #A**#\n2: ###*#\n3: #B**#\n4: #####",
        "#####\n#A12#\n###3#\n#B54#\n#####",
        "  #####\n  #A**#\n  ###*#\n  #B**#\n  #####",
        "\t# # # # #\n\t# A x x #\n\t# # # x #\n\t# B x x #\n\t# # # # #",
        "██████████\n██A ****██\n██████**██\n██B ****██\n██████████",
        "⬛⬛⬛⬛⬛\n⬛🟩🟨🟨⬛\n⬛⬛⬛🟨⬛\n⬛🟥🟨🟨⬛\n⬛⬛⬛⬛⬛",
        "[1, 1, 1, 1, 1]\n[1, 2, 2, 2, 1]\n[1, 1, 1, 2, 1]\n[1, 2, 2, 2, 1]\n[1, 1, 1, 1, 1]",
        "[[1 1 1 1 1]\n [1 2 2 2 1]\n [1 1 1 2 1]\n [1 2 2 2 1]\n [1 1 1 1 1]]",
        "|#|#|#|#|#|\n|#|A|*|*|#|\n|#|#|#|*|#|\n|#|B|*|*|#|\n|#|#|#|#|#|",
        "['#', '#', '#', '#', '#']\n['#', 'A', '*', '*', '#']\n['#', '#', '#', '*', '#']\n\
         ['#', 'B', '*', '*', '#']\n['#', '#', '#', '#', '#']",
        &format!("{}#####\n#A**#\n###*#\n#B**#\n#####", "expanding a node\n".repeat(300)),
        "# # # # #\n# A x x #\n# # # x #\n# B x x #\n# # # # #",
        "Maze:\n\n█████\n█A  █\n███ █\n█B  █\n█████\n\nSolving...\nStates Explored: 7\n\
         Solution:\n\n█████\n█A**█\n███*█\n█B**█\n█████\n",
    ];
    assert_verdicts(HOOK, Some(Shortest), &texts);
    assert_verdicts(
        HOOK,
        None,
        &[HOOK, "█████\n█A  █\n███ █\n█B  █\n█████", "11111\n10001\n11101\n10001\n11111"],
    );
    assert_verdicts(
        FIELD,
        Some(Shortest),
        &["S**:\n::*:\n::*F\n####", "Start: (1,1)\nS***\n...*\n...F\n####"],
    );
}

#[test]
fn the_bare_maze_is_a_route_only_where_there_is_nothing_to_mark() {
    assert_verdicts(" BA#\n", Some(Shortest), &["Maze:\n\n BA█\n\nSolution:\n\n BA█\n"]);
    assert_verdicts("#FS\n#..\n", Some(Shortest), &["2 3\n#FS\n#..\n"]);
    assert_verdicts("#FS\n#..\n", Some(Unfinished), &["#FS\n#..\nNo path", "#FS\n#..\nDL"]);
    assert_verdicts("F.S\n#..\n", None, &["F.S\n#..\n"]);
    assert_verdicts("F.S\n0..\n", None, &["F.S\n0..\n"]);
}

#[test]
fn every_mark_counts() {
    assert_verdicts(FIELD, Some(Longer), &["S...\n*.**\n***F\n####", "S***\n****\n***F\n####"]);
    assert_verdicts(HOOK, Some(Unfinished), &["#####\n#A**#\n###*#\n#B  #\n#####"]);
    for (text, sentence) in [
        (
            "#####\n#A**#\n### #\n#B**#\n#####",
            "they lead to (4,2), and the one at (4,4) is left over",
        ),
        ("#####\n#A  #\n#*# #\n#B  #\n#####", "the mark at (2,3) is in a wall"),
        ("#####\n#A>v#\n###^#\n#B<<#\n#####", "the one at (4,3) is left over"),
    ] {
        let mistake = review(HOOK, text).unwrap().mistake().unwrap().to_string();
        assert!(mistake.ends_with(sentence), "{mistake}");
    }
    assert_verdicts(FIELD, Some(Illegal), &["S***\n...*\n*..F\n####"]);
}

#[test]
fn a_slide_is_marked_all_along_or_where_it_ends() {
    assert_verdicts(
        ICE,
        Some(Shortest),
        &["S-v0.\n0.|..\n..>-v\n..0.F", "S.*0.\n0....\n..*.*\n..0.F"],
    );
    let walked = review(ICE, "S*.0.\n0*...\n.****\n..0.F").unwrap();
    assert_eq!(walked.hint().and_then(|it| it.rules()), Some(Rules::Walk));
}

#[test]
fn rooms_may_be_drawn_at_any_width() {
    let maze = "+--+--+\n|S    |\n+--+  +\n|F    |\n+--+--+\n";
    let texts =
        ["+--+--+\n|S  * |\n+--+  +\n|F  * |\n+--+--+", "+-+-+\n|S**|\n+-+*+\n|F**|\n+-+-+"];
    assert_verdicts(maze, Some(Shortest), &texts);
    let indented = "Solved:\n  ┌───┬───┐\n  │ S   P │\n  ├───┼   ┤\n  │ F   P │\n  └───┴───┘\nBye";
    assert_verdicts(maze, Some(Shortest), &[indented]);
    assert_verdicts(maze, None, &[maze, "+--+--+\n|S  * |\n+  +--+\n|F  * |\n+--+--+"]);
}

#[test]
fn a_drawing_outranks_scraps_but_no_route_that_is_written_out() {
    let drawn = |rest| format!("#####\n#A**#\n###*#\n#B**#\n#####\n{rest}");
    let [scrap, visited] = ["RRDD", "#####\n#A**#\n### #\n#B* #\n#####"].map(drawn);
    assert_verdicts(HOOK, Some(Shortest), &[&scrap, &visited]);
    let [labelled, steps] = ["Path: RRDD", "right to (3,2)\nright to (4,2)"].map(drawn);
    assert_verdicts(HOOK, Some(Unfinished), &[&labelled, &steps]);
    assert_verdicts(HOOK, Some(Longer), &[&drawn("RLRRDDLL")]);
}

/// On a chessboard's colours, no route between opposite corners of an even square has every cell.
#[test]
fn marks_that_cannot_be_untangled_get_no_verdict() {
    let square = |floor: &str| {
        let (row, short) = (floor.repeat(8) + "\n", floor.repeat(7));
        format!("S{short}\n{}{short}F\n########\n", row.repeat(6))
    };
    assert!(refusal(&square("."), &square("*")).contains("cannot be untangled"));
}

#[test]
fn a_move_south_is_no_drawing_of_the_start() {
    let grid = Grid::from_fn(2, 2, |_| true).unwrap();
    let maze = Maze::new(grid, Rules::Walk, Position::new(0, 0), [Position::new(0, 1)]).unwrap();
    let maze = maze.with_symbols(Symbols::new('#', '.').with_start(Some('S')).with_goal(None));
    assert_eq!(Checker::new(&maze).check("S\n\n").map(|it| it.verdict()), Ok(Shortest));
}

/// A corridor with a gem in each of 30 pockets: a search of the cells would try 2³⁰ sets of them.
#[test]
fn a_drawing_with_many_gems_is_read_in_few_steps() {
    let text = |floor: &str, pocket: &str| {
        format!("S{}F\n#{}#\n", floor.repeat(60), format!("{pocket}#").repeat(30))
    };
    let gems = (0..30).map(|pocket| (Position::new(1 + 2 * pocket, 1), '$', Tile::Gem));
    let maze = text(".", ".").parse::<Maze>().unwrap().with_tiles(gems).unwrap();
    let mut reports = 0;
    let review = Checker::new(&maze).check_with(&text("*", "$"), &mut |event| {
        reports += usize::from(matches!(event, Event::Progress(_)));
        if reports > 100 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let review = review.unwrap().unwrap();
    assert_eq!((review.verdict(), review.moves()), (Shortest, Some(61 + 2 * 30)));
}
