//! A class's work as course sites export it.

use std::io::{Cursor, Write};

use zip::{ZipWriter, write::SimpleFileOptions};

use super::{class, verdicts};
use crate::support::Scratch;

const BOTH: [(&str, &str); 3] =
    [("ada/maze1.txt", "RR"), ("ada/maze10.txt", "D"), ("ben/maze1.txt", "RR")];

pub(super) fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn totals(scratch: &Scratch, arguments: &str) -> String {
    let table = scratch.maze(&format!("grade --totals --format csv {arguments}")).out;
    Vec::from_iter(table.lines().skip(1)).join(" ")
}

#[test]
fn a_wrapper_is_entered_and_a_student_is_not() {
    let scratch = class(&[("ada/maze1/output.txt", "RR"), ("ada/maze10/output.txt", "D")]);
    assert_eq!(totals(&scratch, "mazes class"), "ada,2,2");

    for (name, text) in BOTH {
        scratch.write(&format!("deep/week3/all/{name}"), text);
        scratch.write(&format!("listed/all/{name}"), text);
    }
    scratch.write("listed/all/marks.csv", "");
    scratch.write("class.zip", zipped(&BOTH));
    scratch.write("downloads/class.zip", zipped(&BOTH));
    for answers in ["deep", "listed", "class.zip", "downloads"] {
        assert_eq!(totals(&scratch, &format!("mazes {answers}")), "ada,2,2 ben,1,2", "{answers}");
    }
}

#[test]
fn whoever_is_in_an_export_of_canvas_or_moodle_owes_every_maze() {
    let scratch = class(&[
        ("all/ada_101_5001_maze1.txt", "RR"),
        ("all/ada_101_5002_maze10-1.txt", "D"),
        ("all/ada_LATE_102_5003_maze1.txt", "RR"),
        ("all/dev_104_text.html", "<p>RR</p>"),
        ("all/Jose\u{301} P_12_assignsubmission_file_maze10.txt", "D"),
        ("all/José P_12_assignsubmission_onlinetext/onlinetext.html", ""),
    ]);
    let work = zipped(&[("work/maze1.out", "RR"), ("work/maze10.out", "D")]);
    scratch.write("class/all/cleo_103_5004_work.zip", work);
    let expected = "José P,1,2 ada_101,2,2 ada_102,1,2 cleo,2,2 dev,0,2";
    assert_eq!(totals(&scratch, "mazes class"), expected);

    assert_eq!(scratch.maze("grade --totals -o marks.csv mazes class").out, "");
    assert!(scratch.read("marks.csv").starts_with("\u{feff}student,passed,total\nJosé P,1,2\n"));
    scratch.maze("grade -o marks.xlsx mazes class").assert_refused(".csv");
    let over_an_answer = "grade -o class/all/ada_101_5001_maze1.txt mazes class";
    scratch.maze(over_an_answer).assert_refused("is the input");
}

#[test]
fn the_name_of_a_maze_is_not_taken_for_one_of_canvas() {
    let scratch = class(&[("ada_10_1_out.txt", "R"), ("ben_7_8_ice-1.txt", "R")]);
    scratch.write("a/10_1.txt", "S.F");
    scratch.write("b/ice-1.txt", "S.F");
    scratch.write("b/ice.txt", "F.S");
    assert_eq!(totals(&scratch, "b class"), "ada,0,2 ben,1,2");
    scratch.write("alone/ada_10_1_out.txt", "R");
    assert_eq!(totals(&scratch, "a alone"), "ada_10_1_out,1,1");
}

#[test]
fn only_plain_text_is_read() {
    let scratch = class(&[
        ("ada/output.txt", "RR"),
        ("ada/main.go", "Path: DDD"),
        ("ada/a.out", "\0ELF\nPath: DDD"),
        ("ada/README.txt", "Path: DDD"),
        ("ada/report.txt", "If it fails it prints No path found."),
        ("ben/essay.pdf", "RR"),
    ]);
    let run = scratch.maze("grade --format json mazes/maze1.txt class");
    assert_eq!(verdicts(&run), ["ada maze1.txt shortest", "ben maze1.txt missing"]);
    assert_eq!(run.objects()[0]["answer"], "ada/output.txt");
}

#[test]
fn a_bad_archive_costs_only_its_owner() {
    let scratch = class(&[("ada.txt", "RR"), ("ben.zip", "PK\x03\x04 cut short"), ("eve.rar", "")]);
    scratch.write("class/cleo.zip", zipped(&[("../out.txt", "RR")]));
    // The central directory states the size of a file 24 bytes into its record.
    let mut huge = zipped(&[("out.txt", "RR")]);
    let record = huge.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    huge[record + 27] = 0x7f;
    scratch.write("class/dev.zip", huge);

    let rows = scratch.maze("grade --format json mazes/maze1.txt class").objects();
    let reasons = ["shortest", "cannot be unpacked", "leaves its folder", "500 MB", "only a zip"];
    assert_eq!(rows.len(), reasons.len());
    for (row, reason) in rows.iter().zip(reasons) {
        assert!(row["message"].as_str().unwrap().contains(reason), "{row}");
        assert_eq!(row["verdict"] == "unreadable", reason != "shortest", "{row}");
    }
    scratch.maze("grade mazes class/ben.zip").assert_refused("cannot be unpacked");
}
