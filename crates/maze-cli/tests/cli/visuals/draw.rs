//! `draw`, and what `generate` draws.

use std::fs;

use crate::support::Scratch;

const ICE: &str = "S..0\n....\n0.F.\n";

fn read(scratch: &Scratch, name: &str) -> String {
    String::from_utf8_lossy(&fs::read(scratch.path().join(name)).unwrap()).into_owned()
}

#[test]
fn a_picture_has_its_name_as_text_and_its_route_only_on_request() {
    let scratch = Scratch::new();
    scratch.write("R&D.txt", ICE);
    assert_eq!(scratch.maze("draw R&D.txt -o bare.svg").code, 0);
    assert_eq!(scratch.maze("draw R&D.txt --solution --title '<b>' -o solved.svg").code, 0);
    let [bare, solved] = ["bare.svg", "solved.svg"].map(|name| read(&scratch, name));
    assert!(bare.contains(">R&amp;D<") && !bare.contains(">2<"));
    assert!(solved.contains(">&lt;b&gt;<") && solved.contains(">2<"));
}

#[test]
fn a_booklet_has_as_many_pages_of_answers_as_of_puzzles_and_always_the_same_bytes() {
    let scratch = Scratch::new();
    (1..=5).for_each(|number| scratch.write(&format!("pack/{number}.txt"), ICE));
    for name in ["a.pdf", "b.pdf"] {
        let flags = "--per-page 2 --paper letter --solution --title 'Łódź, Việt'";
        assert_eq!(scratch.maze(&format!("draw pack {flags} -o {name}")).code, 0);
    }
    let pdf = read(&scratch, "a.pdf");
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 6);
    // The table that maps the font's glyphs back to Ł and ệ.
    assert!(pdf.contains("> <0141>") && pdf.contains("> <1EC7>"));
    assert!(pdf == read(&scratch, "b.pdf"));
}

#[test]
fn a_name_that_cannot_be_printed_is_told() {
    let scratch = Scratch::new();
    scratch.write("迷路.txt", ICE);
    let run = scratch.maze("draw 迷路.txt -o a.svg");
    assert!(run.code == 0 && run.err.contains("'迷' cannot be printed"), "{}", run.err);
    assert!(!read(&scratch, "a.svg").contains('迷'));
    scratch.maze("draw 迷路.txt --title שלום -o a.pdf").assert_refused("cannot be printed");
}

#[test]
fn a_folder_gets_a_picture_of_each_maze_or_none() {
    let scratch = Scratch::new();
    scratch.write("pack/a.1.txt", ICE);
    scratch.write("pack/a.2.txt", "S0F\n");
    let run = scratch.maze("draw pack --to png --solution -o out");
    assert!(run.code == 1 && run.err.contains("a.2.txt has no solution"), "{}", run.err);
    assert!(["out/a.1.png", "out/a.2.png"].iter().all(|it| read(&scratch, it).contains("PNG")));

    scratch.write("pack/b.txt", "no maze\n");
    scratch.maze("draw pack --to svg -o second").assert_refused("b.txt");
    assert!(!scratch.path().join("second").exists());
}

#[test]
fn what_cannot_be_drawn_as_asked_is_refused() {
    let scratch = Scratch::new();
    scratch.write("a.txt", ICE);
    scratch.write("more/A.txt", ICE);
    let refusals = [
        ("a.txt -o a.gif", "must end in .pdf, .svg or .png"),
        ("a.txt more -o a.svg", "2 were given"),
        ("a.txt --to png -o a.svg", "does not suit"),
        ("a.txt --per-page 2 -o a.svg", "are for a PDF"),
        ("a.txt --per-page 0 -o a.pdf", "from 1 to 64"),
        ("a.txt more --to svg -o out", "would both be drawn as"),
    ];
    for (arguments, reason) in refusals {
        scratch.maze(&format!("draw {arguments}")).assert_refused(reason);
    }
    assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 2);
}

#[test]
fn generate_writes_what_draw_would() {
    let scratch = Scratch::new();
    scratch.maze("generate ice --seed 1 -o made.txt");
    scratch.maze("draw made.txt --title '' -o drawn.svg");
    scratch.maze("generate ice --seed 1 -o made.svg");
    assert_eq!(read(&scratch, "made.svg"), read(&scratch, "drawn.svg"));
    scratch.maze("generate walk --seed 1 --count 3 -o made.pdf");
    assert_eq!(read(&scratch, "made.pdf").matches("/MediaBox").count(), 3);
}

#[test]
fn snapshot_of_a_maze_with_a_way_in_and_a_way_out() {
    let scratch = Scratch::new();
    scratch.write("gates.txt", "#.###\n#...#\n###.#\n#....\n#####\n");
    scratch.maze("draw gates.txt -o a.svg");
    insta::assert_snapshot!("gates.svg", read(&scratch, "a.svg"));
}
