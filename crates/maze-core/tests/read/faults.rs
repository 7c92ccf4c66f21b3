//! Files that are wrong or ambiguous are refused, at the right place.

use maze_core::{Maze, ReadErrorKind, Setting};
use maze_testing::Rng;

use crate::support::{assert_reads, assert_refuses, read};

#[test]
fn a_typo_is_pointed_at() {
    assert_refuses(&[
        ("S..0/.O../...F", "", "2:2: 'O' has no place in an ice puzzle; a rock is the digit 0"),
        ("S..O/.O../O..F", "", "digit 0"),
        (".OO.O/S...0/....F", "", "1:2:"),
        ("OOOOO/S...0/....F", "", "1:1:"),
        ("S..0/.#../0..F", "", "2:2:"),
        ("S..0/. ../...F", "", "2:2: a space"),
        ("XXXX/XS x/X FX/XXXX", "", "2:4:"),
        ("#####/#S\tF#/#####", "", "2:3: a tab"),
        ("    S..0/    ..?./    ...F", "", "2:7:"),
        ("1,1,1/S,2,F/1,1,1", "", "2:3:"),
        ("#VALUE!,1,1,1/1,S,F,1/1,0,0,1/1,1,1,1", "wall=1", "1:1:"),
        ("1, 1, 1/S, 10, F/1, 1, 1", "", "2:4:"),
        ("1 1 1 1/S 0 0 F/1 1 11", "", "3:5:"),
        ("# # # # #/# S     #/#   ##  #/#     F #/# # # # #", "", "3:5:"),
        ("[\"S..0\",/ \".?..\",/ \"...F\"]", "", "2:4:"),
        ("[\"S..0\",/ \"....\",/ ...F\"]", "", "3:6:"),
        ("[[1,1,1],/ 1,1,1]]", "", "2:6:"),
        ("[[1 1 1 ... 1 1 1]/ [1 0 0 ... 0 0 1]/ [1 1 1 ... 1 1 1]]", "", "1:9:"),
        ("S..0/..../Week 3/..../...F", "", "3:1:"),
        ("#####/#S  # start here/#  F#/#####", "", "2:"),
        ("##### the top wall/#S F#/#####", "", "1:7:"),
        ("###Exit###/#S      F#/##########", "", "1:5:"),
        ("#####/#S F#/#?", "", "3:2:"),
        ("*****/#S F#/#   #/#####", "", "1:1:"),
        ("00000/S...F/11111", "", "3:1:"),
    ]);
}

#[test]
fn a_row_of_another_length_is_an_error() {
    assert_refuses(&[
        ("S..0/..F/....", "", "2:4: this row has 3 cells, and the others have 4"),
        ("S..0./..../...F", "", "1:5:"),
        ("S..0/...F/0", "", "3:2:"),
        ("#####/#S..#/#. .F#/#...#/#####", "", "3:6:"),
        ("1111111/1S000F1/1111111/101", "", "4:4:"),
        ("1 1 1 1/S 0 0 F/1 1 1 1/1 1", "", "4:4:"),
        ("type octile/height 3/width 2/map/../..", "", "2:1: the header promises 3 rows"),
        ("S..0/...F//..0./....", "", "4:1: more rows follow"),
        ("a = [[0,1],[0,0]]/b = [[0,1],[0,0]]", "start=0,0", "2:7: a second list"),
        ("# ###/#   #/### #//# ###/#   #/### #", "", "5:1: more rows follow"),
    ]);
}

#[test]
fn a_slip_in_thin_walls_is_an_error() {
    assert_refuses(&[
        ("+--+--+--+/|S   |   |/+--+  +  +/|F       |/+--+--+--+", "", "2:6:"),
        ("+--+--+--+/|S    |  |/+--+  +  +/|F        |/+--+--+--+", "", "4:11:"),
        (
            "+--+--+--+/|S    |  |/+- +  +  +/|F       |/+--+--+--+",
            "",
            "3:3: this wall is only partly",
        ),
        ("+--+--+--+/|S    |  |/+--+   +  +/|F       |/+--+--+--+", "", "3:8:"),
        ("+---+---+---+/| S     |   |/+-+-+   +   +/| F         |/+---+---+---+", "", "3:3:"),
        ("+--+--+--+/|S    |  |/+--+  +  +/|F       |", "", "4:1:"),
        (
            "+--+--+--+/|  S  |  |/+--+  +  +/|F       |/+--+--+--+",
            "",
            "2:4: this marker is in no room",
        ),
        ("+--+--+--+/|S  * |  |/+--+  +  +/|F       |/+--+--+--+", "", "2:5:"),
        ("+-----+/|S   F|/+-----+", "", "2:6: a second marker"),
        ("┌───────┬───┐/│ S   │     │/├───╴   ╵   │/│ F         │/└───────────┘", "", ":"),
        ("┌─┬─┐/│ ╵ │/├─╴ │/└───┘", "start=0,0 goal=1,0", "out of line"),
    ]);
}

#[test]
fn an_ambiguity_names_the_flag_that_decides() {
    for (rows, flags) in [("S10/011/10F", ""), (".@./@../...", "start=0,0 goal=2,2")] {
        let error = read(rows, flags).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Ambiguous);
        assert!(error.remedies().any(|it| it.setting() == Setting::Wall), "{error}");
    }
    assert_refuses(&[
        ("~~~~~/~a_z~/~~~~~", "", "--wall"),
        ("S.F", "wall=. floor=.", "--wall and --floor"),
    ]);
}

#[test]
fn a_reading_that_makes_no_sense_is_refused() {
    let field = "0000000/0000000/1110000/0010100/1110000/0000000/0000000";
    let ring = "BBBBBBB/BOOOOOB/BOBBBOB/BSBOOOB/BBBXBBB";
    assert_refuses(&[
        (field, "", "--wall 1"),
        ("00000/0S000/00010/000F0/00000", "", "--wall 1"),
        (ring, "goal=1,1", "--wall B"),
        // A border of floor, a margin around the outer wall, and a start in that wall.
        ("S0000000/01111100/00000100/01110100/0100F100/01111100/00000000", "", "--wall 1"),
        ("111111111/101010101/11S111F11/101010101/111111111", "", "--wall 0"),
        ("0000000/0111110/01S0010/0101110/0100F10/0111110/0000000", "", "--wall 1"),
        ("11111/10001/10101/10001/11111", "start=0,1 goal=4,3", "also fills the border"),
        (
            "1111/1001/1111",
            "start=0,0 goal=1,1",
            "the start (1,1) stands on 1 and the goal (2,2) on 0",
        ),
        ("1111/1001/1111", "start=0,0 goal=1,1", "--wall"),
    ]);
    assert_reads(&[
        (ring, "", "#######/#.....#/#.###.#/#S#...#/###F###"),
        (ring, "wall=B floor=O goal-mark=X", "#######/#.....#/#.###.#/#S#...#/###F###"),
        ("11111/1SF11/11111/11011/11111", "", "#####/#SF##/#####/##.##/#####"),
        ("FFFF/FS.F/FFFF", "wall=#", "FFFF/FS.F/FFFF"),
    ]);
}

#[test]
fn an_unknown_file_is_told_what_is_read() {
    let rooms = "0: 1 4/1: 0 5 2/2: 1/4: 0 5/5: 1 4";
    assert_refuses(&[
        (rooms, "", "these are read: ice"),
        ("{\"start\": [0, 4], \"size\": 5}", "", "this JSON holds no maze"),
        ("131,673,234/201,96,342", "", "--costs --start top-left --goal bottom-right"),
        (
            "10x10/1,2,3, |/1,2, , |/ ,2, , |/ ,2,3, |/1,2,3, |/,,3,4|/,2,,4|",
            "",
            "these numbers are no",
        ),
        ("Notes/---/Nothing here.", "", "no known kind"),
        ("Dear Ann,/thank you.", "", "these are read"),
    ]);
}

#[test]
fn a_refusal_names_all_that_is_missing() {
    assert_refuses(&[
        (
            "0 0 1/1 0 0/1 1 0",
            "",
            "--wall 1 --start top-left --goal bottom-right; or with --wall 0",
        ),
        ("S.../.O../...F", "", "--tile O=wall --rules slide"),
        ("4444444/4211014/4001014/4111034/4444444", "", "--goal-mark 3 --tile 0=wall"),
        ("S.T#/T..F", "", "--tile T=wall or --tile T=floor"),
        ("1.5,2.5/1.5,1.5", "costs", "1:1: \"1.5\" is no cost, wall or marker; a cost is a whole"),
        ("0,1,2/5,9,5/1,1,1", "costs", "1:1: this line may be the numbers of the columns"),
        ("3 2/1 9/1 9/1 1", "costs", "1:1: this line may be the size"),
    ]);
    assert_reads(&[("0.0,1,2/5,9,5", "costs start=1,0 goal=1,1", "#S2/5F5")]);
}

#[test]
fn a_remedy_is_data_and_no_flag() {
    let error = "S10\n011\n10F".parse::<Maze>().unwrap_err();
    assert_eq!(error.help(), Some("say which with `wall = 1` or `wall = 0`"));
    let remedies: Vec<_> = error.remedies().map(|it| (it.setting(), it.value())).collect();
    assert_eq!(remedies, [(Setting::Wall, Some("1")), (Setting::Wall, Some("0"))]);
    let spelled = error.with_remedies_spelled(|it| format!("[{}]", it.value().unwrap()));
    assert_eq!(spelled.help(), Some("say which with [1] or [0]"));
}

#[test]
fn other_formats_are_named() {
    let table: [(&[u8], &str); 8] = [
        // A signature counts only at the very start.
        (b"\r\n\x89PNG\r\n\x1a\n\0\0", "binary"),
        (b"8BPS\0\x01\0\0", "psd"),
        (b"%PDF-1.7\n%%%%\n", "pdf"),
        (b"PK\x03\x04\x14\0", "zip"),
        (b"{\\rtf1\\ansi\nS..F}", "rtf"),
        (b"S\0.\0.\0F\0", "binary"),
        (b"\x7fELF\x02\x01\x01\0", "binary"),
        (b" \n\n", "no maze"),
    ];
    for (bytes, naming) in table {
        let error = Maze::read(bytes).unwrap_err();
        assert_eq!(error.kind(), ReadErrorKind::Unrecognised);
        assert!(error.message().contains(naming), "{error}");
    }
}

#[test]
#[cfg(not(any(feature = "png", feature = "toml")))]
fn a_missing_feature_is_named() {
    for (bytes, feature) in
        [(&b"\x89PNG\r\n\x1a\n\0"[..], "`png`"), (b"version = 1\ngrid = \"S.F\"", "`toml`")]
    {
        assert!(Maze::read(bytes).unwrap_err().help().unwrap().contains(feature));
    }
}

#[test]
fn a_long_line_is_cut_around_the_fault() {
    let dots = ".".repeat(500);
    let error = read(&format!("S{dots}{dots}/{dots}é{dots}/{dots}{dots}F"), "").unwrap_err();
    let (before, after) = error.excerpt().unwrap();
    assert_eq!((error.line(), error.column()), (Some(2), Some(501)));
    assert_eq!((before, after), (&*format!("…{}", &dots[..36]), &*format!("é{}…", &dots[..35])));
}

/// A slip may turn a maze into another, but never silently into one of another size.
#[test]
fn a_foreign_symbol_anywhere_is_an_error() {
    let mazes = [
        "S..0./.0.../...0F",
        "#######/#S  # #/# #  F#/#######",
        "1,1,1,1,1/1,S,0,F,1/1,1,1,1,1",
        "1111111/1000001/1111111",
        "1 1 1 1/0 0 0 0/1 1 1 1",
        "+--+--+/|S    |/+  +--+/|    F|/+--+--+",
    ];
    for rows in mazes {
        for (index, _) in rows.char_indices().filter(|&(_, symbol)| symbol != '/') {
            for typo in ["?", "7", "q", "é"] {
                let slipped = format!("{}{typo}{}", &rows[..index], &rows[index + 1..]);
                assert!(read(&slipped, "start=1,1 goal=1,1").is_err(), "{slipped}");
            }
        }
    }
}

#[test]
fn arbitrary_text_never_panics() {
    let pieces: Vec<&str> = "0|1|.|#| | |  |S|F|+|-|+--+|│|─|┌|o|X|*|@|%|,|;|\t|\"|'|[|]|{|}|\n|\n|\n|\r|\r\n|\\n|é|\u{a0}|10|1.0|map\n|height 2\n|width 2\n|version = 1\n|grid = \"\"\"|//|Maze"
        .split('|')
        .chain(["|"])
        .collect();
    let mut rng = Rng::with_seed(3);
    let mut accepted = 0;
    for _ in 0..1000 {
        let few =
            rng.choose_multiple(&pieces, 5).into_iter().copied().chain(["\n"]).collect::<Vec<_>>();
        let text: String = (0..rng.usize(..24)).map(|_| few[rng.usize(..few.len())]).collect();
        accepted += usize::from(read(&text, ["", "start=0,0"][rng.usize(..2)]).is_ok());
        let bytes: Vec<u8> = (0..rng.usize(..12)).map(|_| rng.u8(..)).collect();
        accepted += usize::from(Maze::read(&bytes[..]).is_ok());
    }
    assert!(accepted > 5, "too few inputs came near a maze: {accepted}");
}
