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
        ("a.txt --paper 6x9 -o a.pdf", "6x9in"),
        ("a.txt --paper 1x9in -o a.pdf", "2 to 200 inches"),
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

#[test]
fn one_command_makes_the_book_that_a_pack_of_files_does() {
    let scratch = Scratch::new();
    let order = "generate walk --mask heart --size 8x8..12x12 --count 5 --seed 1";
    let pages = "--answers-per-page 4 --paper 6x9in";
    assert_eq!(scratch.maze(&format!("{order} {pages} -o made.pdf")).code, 0);
    let pdf = read(&scratch, "made.pdf");
    assert_eq!(pdf.matches("/MediaBox [0 0 432 648]").count(), 5 + 2);

    scratch.maze(&format!("{order} --to thin --openings -o pack"));
    for (heading, is_same) in
        [("", true), ("--heading 'Maze {n}'", true), ("--heading {name}", false)]
    {
        scratch.maze(&format!("draw pack {pages} {heading} -o drawn.pdf"));
        assert_eq!(read(&scratch, "drawn.pdf") == pdf, is_same, "{heading}");
    }
}

#[test]
fn a_picture_is_headed_as_asked() {
    let scratch = Scratch::new();
    scratch.write("pack/ice-07.txt", ICE);
    scratch.write("pack/{n}.txt", ICE);
    scratch.maze("draw pack --to svg -o plain");
    assert!(read(&scratch, "plain/ice-07.svg").contains(">Maze 7<"));
    scratch.maze("draw pack --to svg --heading 'No. {n}: {name}' -o headed");
    assert!(read(&scratch, "headed/{n}.svg").contains(">No. 2: {n}<"));
}

#[test]
fn a_ruler_counts_as_the_coordinates_do() {
    let scratch = Scratch::new();
    scratch.write("a.txt", ICE);
    for (coords, counts) in [("xy1", [0, 2, 2, 2, 1]), ("rc0", [2, 2, 2, 1, 0])] {
        scratch.maze(&format!("draw a.txt --ruler --coords {coords} -o a.svg"));
        let svg = read(&scratch, "a.svg");
        assert_eq!([0, 1, 2, 3, 4].map(|it| svg.matches(&format!(">{it}<")).count()), counts);
    }
}

#[test]
fn no_file_in_a_folder_of_inputs_is_replaced() {
    let scratch = Scratch::new();
    scratch.write("d/one.txt", ICE);
    for (name, flags) in [("d/one.svg", "--to svg -o d"), ("d/all.pdf", "-o ./d/../d/all.pdf")] {
        scratch.write(name, "mine");
        scratch.maze(&format!("draw d {flags}")).assert_refused("folder of inputs");
        assert_eq!(read(&scratch, name), "mine");
    }
    assert_eq!(scratch.maze("draw d -o d/new.pdf").code, 0);
}

#[test]
fn the_short_help_has_only_the_flags_of_the_command() {
    let scratch = Scratch::new();
    for command in ["draw", "grade"] {
        let [short, long] = ["-h", "--help"].map(|it| scratch.maze(&format!("{command} {it}")).out);
        for flag in ["--rules", "--start", "--wall"] {
            assert!(!short.contains(flag) && long.find(flag) > long.find("--timeout <"), "{flag}");
        }
    }
    assert!(scratch.maze("draw -h").out.contains("{n}"));
}
