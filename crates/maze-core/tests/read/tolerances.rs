//! How a file was saved does not change the maze in it.

use maze_core::{Grid, Maze, Position, Rules, Symbols};
use maze_testing::Rng;

use crate::support::{assert_reads, assert_same, options};

type Save = fn(&[String]) -> String;

fn lines(rows: impl IntoIterator<Item = impl AsRef<str>>, end: &str) -> String {
    rows.into_iter().map(|row| row.as_ref().to_owned() + end).collect()
}

fn apart(row: &str, separator: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

const WAYS_TO_SAVE: &[(&str, Save)] = &[
    ("CRLF", |rows| lines(rows, "\r\n")),
    ("CR", |rows| lines(rows, "\r")),
    ("CR CR LF", |rows| lines(rows, "\r\r\n")),
    ("mixed line ends", |rows| lines(&rows[..2], "\r\n") + &lines(&rows[2..], "\n")),
    ("no final newline", |rows| rows.join("\n")),
    ("blank lines", |rows| format!("\n \n{}\n\t\n", lines(rows, "\n"))),
    ("spaces at line ends", |rows| {
        lines(rows.iter().zip(0..).map(|(row, y)| row.clone() + &" ".repeat(y % 3)), "\n")
    }),
    ("stripped line ends", |rows| lines(rows.iter().map(|row| row.trim_end()), "\n")),
    ("indented", |rows| lines(rows.iter().map(|row| format!("   {row}")), "\n")),
    ("indented by a tab", |rows| lines(rows.iter().map(|row| format!("\t{row}")), "\n")),
    ("no-break spaces", |rows| lines(rows, "\n").replace(' ', "\u{a0}")),
    ("byte order mark", |rows| format!("\u{feff}{}", lines(rows, "\n"))),
    ("lower case", |rows| lines(rows, "\n").to_lowercase()),
    ("title", |rows| format!("Bob's première maze (no. 3)\n{}", lines(rows, "\n"))),
    ("underlined title", |rows| format!("Week 3\n======\n\n{}", lines(rows, "\n"))),
    ("comments", |rows| format!("# Week 3\n#\n# by Ann\n{}", lines(rows, "\n"))),
    ("code fence", |rows| format!("```text\n{}```\n", lines(rows, "\n"))),
    ("size", |rows| format!("{} {}\n{}", rows[0].chars().count(), rows.len(), lines(rows, "\n"))),
    ("positions", |rows| lines(rows, "\n") + "0 0\n13 19\n"),
    ("remark", |rows| lines(rows, "\n") + "\nS = start, F = finish. Hand in by Friday.\n"),
    ("commas", |rows| lines(rows.iter().map(|row| apart(row, ",")), "\n")),
    ("commas and spaces", |rows| lines(rows.iter().map(|row| apart(row, ", ")), "\n")),
    ("empty cells", |rows| lines(rows.iter().map(|row| apart(row, ",").replace(' ', "")), "\r\n")),
    ("semicolons", |rows| lines(rows.iter().map(|row| apart(row, ";")), ";\r\n")),
    ("tabs", |rows| lines(rows.iter().map(|row| apart(row, "\t")), "\n")),
    ("spaces", |rows| lines(rows.iter().map(|row| apart(row, " ")), " \n")),
    ("quoted cells", |rows| {
        lines(rows.iter().map(|row| format!("\"{}\"", apart(row, "\",\""))), "\n")
    }),
    ("strings", |rows| {
        format!("maze = [\n{}]\n", lines(rows.iter().map(|row| format!("    {row:?}")), ",\n"))
    }),
    ("JSON on one line", |rows| format!("{{\"maze\": {rows:?}, \"start\": [0, 0]}}")),
    ("lists", |rows| {
        format!(
            "[{}]",
            lines(rows.iter().map(|row| format!("{:?}", Vec::from_iter(row.chars()))), ",\n")
        )
    }),
    ("a cell a line", |rows| {
        format!("{:#?}", Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.chars()))))
    }),
    ("long quotes", |rows| format!("maze = \"\"\"{}\"\"\"\n", rows.join("\n"))),
];

/// Random walls inside a wall with at most a few gaps, in one of the families.
pub(crate) fn random_maze(rng: &mut Rng) -> Maze {
    let (width, height) = (rng.usize(7..14), rng.usize(6..12));
    let (start, goal) = (Position::new(1, 1), Position::new(width - 2, height - 2));
    let gap = Position::new(width - 1, rng.usize(1..height - 1));
    let family = rng.usize(..11);
    let grid = if family < 8 {
        let is_inside =
            |at: Position| (1..width - 1).contains(&at.x()) && (1..height - 1).contains(&at.y());
        let is_kept = |at: Position| [start, goal, gap, Position::new(2, 1)].contains(&at);
        Grid::from_fn(width, height, |at| is_kept(at) || is_inside(at) && rng.f64() < 0.7)
    } else {
        Grid::thin_from_fn(width, height, |room, side| {
            let next = room.shifted(side, 1);
            (next.x() < width && next.y() < height || room == gap) && rng.bool()
        })
    };
    let symbols =
        ["0.SF", "#.SF", "# AB", "XOSE", "* SG", "█ SF", "% P.", "10SF", "+ SF", "o SG", "┼ SE"];
    let symbols: Vec<char> = symbols[family].chars().collect();
    let symbols = Symbols::new(symbols[0], symbols[1])
        .with_start(Some(symbols[2]))
        .with_goal(Some(symbols[3]));
    let rules = if family == 0 { Rules::Slide } else { Rules::Walk };
    Maze::new(grid.unwrap(), rules, start, [goal]).unwrap().with_symbols(symbols)
}

#[test]
fn each_way_to_save_leaves_each_family_as_it_was() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..33 {
        let maze = random_maze(&mut rng);
        let rows: Vec<String> = maze.to_string().lines().map(str::to_owned).collect();
        for (name, save) in WAYS_TO_SAVE {
            let text = save(&rows);
            let found: Maze =
                text.parse().unwrap_or_else(|error| panic!("{name}: {error}\n{text}"));
            assert_same(&found, &maze, format_args!("{name}\n{text}"));
        }
    }
}

#[test]
fn utf16_and_old_code_pages() {
    let text = "\u{feff}Première\r\nS █\r\n█ F\r\n";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [&little[..], &big, b"Premi\xe8re\r\nS #\r\n# F\r\n\x1a"] {
        let maze = Maze::read_with(bytes, &options("")).unwrap();
        assert_same(&maze, &"S.#\n#.F".parse().unwrap(), format_args!("{bytes:?}"));
    }
}

#[test]
fn matrices_as_programs_hold_and_print_them() {
    let forms = [
        "[[0,0,1],[1,0,0]]",
        "0,0,1/,,/1,0,0",
        "0|0|1/1|0|0",
        "[[0 0 1]/ [1 0 0]]",
        "[[0. 0. 1.]/ [1. 0. 0.]]",
        "array([[0, 0,/        1],/       [1, 0,/        0]], dtype=uint8)",
        "[[False False  True]/ [ True False False]]",
        "0.000e+00 0.000e+00 1.000e+00/1.000e+00 0.000e+00 0.000e+00",
        "0.0,0.0,1.0/1.0,0.0,0.0",
        "0E+00,0E+00,1.00E+00/1E+00,0,0",
        "M = [0 0 1; 1 0 0];",
        "M = [0 0 1/     1 0 0];",
        "int maze[2][3] = {/  {0, 0, 1}, ⫽ row 0/⫽{1, 1, 1},/  {1, 0, 0}/};",
        "int maze[] = {/  0, 0, 1,/  1, 0, 0,/};",
        "int[][] maze = new int[][] {{0, 0, 1}, {1, 0, 0}};",
        "maze = ((0, 0, 1),  # the top/        # (1, 1, 1),/        (1, 0, 0))",
        "{\"rows\": 2, \"grid\": [[0,0,1],[1,0,0]], \"start\": [0,0], \"end\": [1,1]}",
        "\"0,0,1\"/\"1,0,0\"",
        "\"001\\n\" +/\"100\\n\";",
        "\"001\\n100\"",
        "sep=;/Maze;;/0;0;1/1;0;0/;;",
        "  0   0   1/  1   0  0",
        "2/3/001/100",
        "2 3/0 0/1 1/0 0 1/1 0 0",
        "3x2/0,0,1/1,0,0",
        ",0,1,2/0,0,0,1/1,1,0,0",
        "\"\",\"V1\",\"V2\",\"V3\"/\"1\",0,0,1/\"2\",1,0,0",
        "let m = [[0,0,1],[1,0,0]];/let board = new Board(3, 2, matrix);/search(0, 0, 2, 1, board);",
    ];
    assert_reads(&forms.map(|rows| (rows, "start=0,0 goal=2,1", "S.#/#.F")));
}

#[test]
fn the_labels_of_a_data_frame() {
    assert_reads(&[
        ("0,S,0/1,1,0/2,0,0/3,F,1", "wall=1", "S./#./../F#"),
        ("   0  1/0  S  0/1  1  0/2  F  0", "wall=1", "S./#./F."),
        (",0,1/0,S,25/1,0,F", "costs", "Sp/#F"),
        ("0 S.#/1 .../2 #../3 #.F", "", "S.#/.../#../#.F"),
        ("0,1,2,3/S,2,3,F", "costs", "S23F"),
        ("0,S/1,5/2,5/3,F", "costs", "#S/.5/25/3F"),
        ("{\"grid\": [[0,1],[0,0]], \"start\": [0,0]}", "start=0,0 goal=1,1", "S#/.F"),
    ]);
}

#[test]
fn what_stands_around_a_maze() {
    assert_reads(&[
        ("Easy/S..#/#..F", "", "S..#/#..F"),
        ("B//#####/#S F#/#####", "", "#####/#S.F#/#####"),
        ("# 1/#####/#S F#/#####", "", "#####/#S.F#/#####"),
        ("Maze/------------------------/S.F", "", "S.F"),
        ("***********/* Week 3  */***********//#####/#S F#/#####", "", "#####/#S.F#/#####"),
        ("##########/# Week 3/##########//#####/#S F#/#####", "", "#####/#S.F#/#####"),
        ("012345/S....0/0....F", "", "S....0/0....F"),
        ("0,1,2,3/S,0,0,1/1,0,0,F", "wall=1", "S..#/#..F"),
        ("S....0/0....F//...", "", "S....0/0....F"),
        ("A map/type octile/height 1/width 3/map/  ..T/by Ann", "start=0,0 goal=1,0", "SF#"),
    ]);
}

#[test]
fn where_a_space_is_floor() {
    assert_reads(&[
        ("#####/#S/#  F#/#####", "", "#####/#S.../#..F#/#####"),
        ("  S #  /  # F ", "", "S.#/#.F"),
        ("S  #//#  F", "", "S..#/..../#..F"),
        ("#####/    #S F#/    #####", "", "#####/#S.F#/#####"),
        ("#######/# . . #/#S   F#/#######", "", "#######/#.....#/#S...F#/#######"),
        ("[#, #, #]/[S,  , F]/[#, #, #]", "", "###/S.F/###"),
        ("[####]/[ S F]/[####]", "", "####/.S.F/####"),
        ("S   #/#   F", "floor=space", "S...#/#...F"),
    ]);
}
