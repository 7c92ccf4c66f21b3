//! Where the maze ends: first and last rows, and the lines that resemble them.

use crate::support::{assert_reads, assert_refuses, read, sketch};

const CLOSED: &str = "#####/#S  #/# # #/#  F#/#####";
const MATRIX: &str = "1 1 1 1 1/1 S 0 F 1/1 1 1 1 1";

#[track_caller]
fn assert_skips(text: &str, maze: &str, flags: &str) {
    let found = read(text, flags).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(sketch(&found), sketch(&read(maze, flags).unwrap()), "{text}");
    assert!(found.notes().iter().any(|note| note.starts_with("skipped")), "{text}");
}

#[test]
fn a_row_of_blank_cells_is_floor() {
    let forms = [
        "[\"S#F\",/ \" # \",/ \"   \"]/",
        "[\"S#F\", \" # \", \"   \"]/print(\" \".join(row))",
        "S,#,F/,#,/,,/",
        "S\t#\tF/\t#\t/\t\t/",
        "[['S','#','F'],/ [' ','#',' '],/ [' ',' ',' ']]",
        "\"S\",\"#\",\"F\"/\" \",\"#\",\" \"/\" \",\" \",\" \"/",
    ];
    assert_reads(&forms.map(|rows| (rows, "", "S#F/.#./...")));
    assert_reads(&[
        ("S#F/ # /   ", "", "S#F/.#./..."),
        ("S  /## /F  ", "", "S../##./F.."),
        ("   /S#F/ # ", "", ".../S#F/.#."),
        ("  S/ ##/  F", "", "..S/.##/..F"),
        ("S,,/#,#,/F,,", "", "S../##./F.."),
        ("S; ;/#;#;/F; ;", "", "S./##/F."),
        ("S # # /  #   /#   # /##### /F     ", "", "S.#.#./..#.../#...#./#####./F....."),
        (",,/,,/,#,/S,#,F", "", ".../.../.#./S#F"),
        ("{\"maze\": [\"   \", \"S#F\"]}", "", ".../S#F"),
        (",,/S,#,F/.,#,./,,/,,", "", "S#F/.#."),
        ("S,0,F/.,.,./,,", "", "S0F/..."),
    ]);
    assert_skips(",,,,/#,#,#,#,#/#,S,,F,#/#,#,#,#,#/,,,,", "#####/#S F#/#####", "");
}

#[test]
fn an_outer_row_with_typos_is_no_title() {
    assert_refuses(&[
        ("………0/S........./.....F..../", "", "1:1: '…'"),
        ("………./S........./.....F..../", "", "1:1: '…'"),
        ("S........./.....F..../0………", "", "3:2: '…'"),
        ("@——@—/--@-----/@-----@-", "", "1:2:"),
        ("S..../...0F/Ooo.O", "", "3:1: 'O'"),
        ("f xlx/x o x/x x s", "", "1:"),
        ("XXX/XSX/XOE/qXe", "", "4:1:"),
        ("0,0l0,e/0,F,.,0/0,S,0,0", "", "1:"),
        ("OooO/S.../..0F", "", "1:1: 'O'"),
        ("S..../...0F/OO.O", "", "3:1: 'O'"),
    ]);
    assert_skips("To be continued…/S..../...0F", "S..../...0F", "");
}

#[test]
fn a_remark_in_the_symbols_of_the_maze() {
    for title in ["# B", "## B ##", "BFS", "# A", "# 5 5"] {
        assert_skips(&format!("{title}//{CLOSED}/"), CLOSED, "");
        assert_skips(&format!("{title}/{CLOSED}/"), CLOSED, "");
    }
    for remark in ["...", "# B #", "# A/# B"] {
        assert_skips(&format!("{CLOSED}//{remark}/"), CLOSED, "");
    }
    assert_skips("# A//# ###/#   #/### #", "# ###/#   #/### #", "");
    assert_reads(&[
        (" S//# ###/#  F#/#####", "", ".S.../...../#.###/#..F#/#####"),
        ("Solution:/ S/# ###/#  F#/#####", "", ".S.../#.###/#..F#/#####"),
        ("S/# ###/#  F#/#####", "", "S..../#.###/#..F#/#####"),
        ("# S/#####/#  F#/#####", "", "#.S../#####/#..F#/#####"),
        ("# B  /     /#####/#S F#/#####", "", "#.F../...../#####/#S.F#/#####"),
    ]);
}

#[test]
fn a_number_beside_pac_man_is_no_ghost() {
    for line in ["No. 4", "3x3", "1,1"] {
        for maze in ["%.%%/%  P/%%%%", "% % % % %/% P 1 . %/% % % % %"] {
            assert_skips(&format!("{line}/{maze}"), maze, "");
        }
    }
}

#[test]
fn spaces_between_nothing_but_markers_are_floor() {
    assert_reads(&[("S    F/", "", "S....F"), ("S/   F", "", "S.../...F"), ("S . F", "", "S.F")]);
}

#[test]
fn a_matrix_of_two_columns() {
    let forms = ["0 1/0 0/", "[[0 1]/ [0 0]]", "2 2/0 1/0 0"];
    assert_reads(&forms.map(|rows| (rows, "start=0,0 goal=1,1", "S#/.F")));
}

#[test]
fn sizes_and_positions_of_ones_and_zeros() {
    for line in ["10 10", "11 11", "10x10", "1 1", "0 0"] {
        assert_skips(&format!("{line}/{MATRIX}/"), MATRIX, "");
        assert_skips(&format!("{MATRIX}/{line}/"), MATRIX, "");
    }
    let (wide, flags) = ("0 0 1 0 0 1 0 0 0 1/".repeat(10), "start=0,0 goal=1,1");
    assert_skips(&format!("10 10/{wide}"), &wide, flags);
    assert_skips(&format!("{wide}1 1/"), &wide, flags);
    assert_refuses(&[(&format!("{wide}0 0"), flags, "11:4: this row has 2 cells")]);
}
