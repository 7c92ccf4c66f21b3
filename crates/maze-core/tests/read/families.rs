//! Hand-worked files of each family, and where their endpoints come from.

use maze_core::{Direction, Grid, Maze, Position, ReadOptions, Rules};

use crate::support::{assert_reads, assert_refuses, read};

const ROOMS: &str = "#######/#S..#.#/###.#.#/#F....#/#######";

#[test]
fn blocks_in_every_set_of_symbols() {
    assert_reads(&[
        ("S.0/..F", "", "S.0/..F"),
        ("@.0/..F", "", "S.0/..F"),
        ("A./.B", "", "S./.F"),
        ("S.#/..E", "", "S.#/..F"),
        ("S █/  G", "", "S.#/..F"),
        ("A */  B", "", "S.#/..F"),
        ("*OX/OOF", "", "S.#/..F"),
        ("s x/  f", "", "S.#/..F"),
        ("Po%/G .", "", "S.#/..F"),
        ("P1%/24.", "", "S.#/..F"),
        ("000/000", "start=0,0 goal=2,1", "S../..F"),
        ("[[1,1,1],[1,1,1]]", "start=0,0 goal=2,1", "S../..F"),
        ("--@/---", "", "S.#/..F"),
        ("--/--", "", "S./.F"),
        ("S01/00F", "wall=1", "S.#/..F"),
        ("S10/11F", "wall=0", "S.#/..F"),
        ("S10/11F", "floor=1", "S.#/..F"),
        ("S00/00F", "wall=1", "S../..F"),
        ("110/11F", "start=0,0", "S.#/..F"),
        ("001/00F", "start=0,0", "S.#/..F"),
        ("201/003", "wall=1 start-mark=2 goal-mark=3", "S.#/..F"),
        ("type octile/width 4/height 2/map/.G@O/S.TW", "start=0,0 goal=1,1", "S.##/.F##"),
        ("a_~/__z", "wall=~ floor=_ start-mark=a goal-mark=z", "S.#/..F"),
        ("S.~/..F", "wall=~", "S.#/..F"),
        ("S.#/..F", "wall=#", "S.#/..F"),
        ("S#./##F", "wall=. floor=#", "S.#/..F"),
        ("S.@/@.F", "wall=@", "S.#/#.F"),
        ("P-%/--.", "floor=-", "S.#/..F"),
        ("S,[/,,F", "wall=[ floor=,", "S.#/..F"),
        ("🐭⬜⬛/⬜⬜🧀", "wall=⬛ floor=⬜ start-mark=🐭 goal-mark=🧀", "S.#/..F"),
    ]);
}

#[test]
fn only_ice_slides() {
    let rules = |rows, flags| read(rows, flags).unwrap().rules().name();
    assert_eq!(rules("S.F", ""), "slide");
    assert_eq!(rules("P.K", "start-mark=P goal-mark=K"), "slide");
    assert_eq!(rules("S.E", ""), "walk");
    assert_eq!(rules("S.F", "wall=#"), "walk");
    assert_eq!(rules("S_0F", "floor=_"), "walk");
    assert_eq!(rules("Base/S.F", ""), "slide");
}

#[test]
fn thin_walls_in_every_style() {
    let styles = [
        "+-+-+-+/|S  | |/+-+ + +/|F    |/+-+-+-+",
        "+--+--+--+/| S   |  |/+--+  +  +/|F       |/+--+--+--+",
        "o---o---o---o/| S     |   |/o---o   o   o/| G         |/o---o---o---o",
        "+-------+---+/| S     |   |/+---+   +   |/| E         |/+-----------+",
        " --- --- ---/| S     |   |/ ---/| F         |/ --- --- ---",
        "+ - + - + - +/| S     |   |/+ - +   +   +/| F         |/+ - + - + - +",
        "+---+---+---+/| S     |   |/|       |   |/+---+   +   +/|           |/| F         |/+---+---+---+",
        "┌───────┬───┐/│ S     │   │/├───╴   ╵   │/│ F         │/└───────────┘",
        "┏━━━━━┳━━┓/┃S    ┃  ┃/┣━━╸  ╹  ┃/┃F       ┃/┗━━━━━━━━┛",
        "╔═══════╦═══╗/║ S     ║   ║/╠════   ║   ║/║ F         ║/╚═══════════╝",
        "╭───┬─╮/│S  │ │/├─╴ ╵ │/│F    │/╰─────╯",
        "Maze/----/+-+-+-+/|S  | |/+-+ + +/|F    |/+-+-+-+",
    ];
    assert_reads(&styles.map(|rows| (rows, "", ROOMS)));
}

#[test]
fn gaps_in_a_thin_outer_wall() {
    assert_reads(&[
        ("+--+--+/      |/+--+  +/|/+--+--+", "", "#####/.S..#/###.#/#..F./#####"),
        ("+--+--+//+--+--+", "start=0,0 goal=1,0", "#####/.S.F./#####"),
        ("+ S +---+/|       |/+---+ F +", "", "#.###/#S.F#/###.#"),
        ("  S/+   +---+/|       |/+---+   +/      F", "", "#.###/#S.F#/###.#"),
        ("  +--+--+/S         F/  +--+--+", "", "#####/.S.F./#####"),
        ("┌───────┐/│ S   F │/└───────┘", "", "#####/#S.F#/#####"),
    ]);
}

#[test]
fn endpoints_come_from_flags_then_markers_then_the_border() {
    assert_reads(&[
        ("S.#/..F", "start=1,0 goal=0,1", ".S#/F.."),
        ("S.S/#.F", "start=1,0", ".S./#.F"),
        ("#.##/#S../####", "", "#F##/#S.F/####"),
        ("#S.#/#..#/##.#", "", "#S.#/#..#/##F#"),
        ("#..#/#..#/#..#", "", "#S.#/#..#/#FF#"),
        ("###/#S#/###", "", "###/#S#/###"),
        ("--@/---", "goal=1,0", "SF#/..."),
    ]);
    assert_refuses(&[
        ("S.0/...", "", "--goal"),
        ("..#/..F", "", "--start"),
        ("#.#/.../###", "", "3 openings"),
        ("#.#/#.#/#.#", "rules=slide", "--start 2,1 --goal 2,3"),
        ("@--/---", "", "--start"),
        ("S.#/..F", "start=2,0", "--start (3,1) is in a wall"),
        ("2 3/S.#/...", "goal=2,0", "note: skipped line 1"),
        ("S.#/..F", "goal=0,2", "--goal (1,3) is outside"),
        ("S.#/S.F", "", "2:1: a second start; the first is at (1,1)"),
        ("+-+-+/|S|S|/+-+-+", "", "2:4: a second start"),
    ]);
}

#[test]
fn endpoints_by_name() {
    assert_reads(&[
        ("..#/...", "start=top-left goal=bottom-right", "S.#/..F"),
        ("####/#..#/#..#/####", "start=bottom-left goal=TOP-RIGHT", "####/#.F#/#S.#/####"),
        ("#.##/#..#/#..#/####", "start=top-left goal=bottom-right", "#.##/#S.#/#.F#/####"),
        ("#../.../...", "start=center goal=top-right", "#.F/.S./..."),
        ("S.../.#../..../....", "goal=centre", "S.../.#F./.FF./...."),
        ("+-+-+/|   |/+-+-+", "start=top-right goal=top-left", "#####/#F.S#/#####"),
    ]);
    assert_refuses(&[
        ("#../..F", "start=top-left", "--start top-left at (1,1) is in a wall"),
        ("#../...", "rules=slide", "--start 2,1 --goal bottom-right"),
    ]);
}

#[test]
fn a_maze_tells_what_its_file_left_open() {
    let is_guessed = |rows, flags| read(rows, flags).unwrap().is_direction_guessed();
    assert!(is_guessed("#.#/#.#/#.#", ""));
    assert!(!is_guessed("#.#/#.#/#.#", "start=1,0") && !is_guessed("#S#/#.#/#F#", ""));

    let options = ReadOptions::default().optional_endpoints();
    for (text, lacks) in [("0.S", [false, true]), ("0.F", [true, false]), ("S0F", [false, false])] {
        let maze = Maze::read_with(text.as_bytes(), &options).unwrap();
        assert_eq!([maze.lacks_start(), maze.lacks_goal()], lacks, "{text}");
        assert_eq!(maze.start().x(), text.find('S').unwrap_or(1));
    }
}

#[test]
fn each_guess_is_told() {
    let table = [
        ("###/#S#/###", "--goal"),
        ("#.#/#.#/#.#", "opening at (2,1)"),
        ("--@/---", "top left"),
        ("11111/1S0F1/11111", "1 is read as the wall"),
        ("S00/00F", "--wall 1"),
        ("S #/# F", "read as floor"),
        ("# # #/S   F/# # #", "read as separators"),
        ("Week 3/S.F", "line 1 as no part of the maze: \"Week 3\""),
        ("#####/#S F/#####", "line 2 is shorter"),
        ("#####/#S .#/#  F#/#####", "read as floor"),
        ("S.#/E.F", "read as goals"),
        ("%P%/. .", "--collect"),
        ("S.0//...//..F", "empty line"),
    ];
    for (rows, told) in table {
        let maze = read(rows, "").unwrap();
        assert!(
            matches!(&maze.notes()[..], [note] if note.contains(told)),
            "{rows}: {:?}",
            maze.notes()
        );
    }
}

#[test]
fn a_clean_file_is_redrawn_as_it_was_with_no_note() {
    let thin = "o---o---o/| S   G |/o---o---o/";
    for rows in ["@.0/..F/", "A █/██B/", "*OX/OOE/", "%%%/P ./%%%/", thin] {
        let maze = read(rows, "").unwrap();
        assert_eq!((maze.to_string(), maze.notes()), (rows.replace('/', "\n"), vec![]));
    }
    assert_eq!(read("..X/X..", "start=0,0 goal=2,1").unwrap().to_string(), "..X\nX..\n");
}

#[test]
fn an_unusual_pair_is_read_where_the_wall_is_evident() {
    let ring = "#####/#S..#/#.#.#/#..F#/#####";
    assert_reads(&[
        ("#####/#S==#/#=#=#/#==F#/#####", "", ring),
        ("Week 3/#####/#S**#/#*#*#/#**F#/#####", "", ring),
        ("*****/*S00*/*0*0*/*00F*/*****", "", ring),
        ("00000/0S  0/0 0 0/0  F0/00000", "", ring),
        ("#####/#i--#/#-#-#/#--F#/#####", "start-mark=i", ring),
        ("WWWWW/WS..W/W.W.W/W..FW/WWWWW", "", ring),
        ("WWWWW/WS  W/W W W/W  FW/WWWWW", "", ring),
        ("#####/#SXX#/#X#X#/#XXF#/#####", "", ring),
        ("BBBBB/BS..B/B.B.B/B..FB/BBBBB", "", ring),
        ("@@@@@/@S..@/@.@.@/@..F@/@@@@@", "", ring),
        ("+++++/+S--+/+-+-+/+--F+/+++++", "", ring),
        ("0 0 0 0 0/0 S 255 255 0/0 255 0 255 0/0 255 255 F 0/0 0 0 0 0", "", ring),
        ("⬛️⬛️⬛️⬛️⬛️/⬛️🐭⬜⬜⬛️/⬛️⬜⬛️⬜⬛️/⬛️⬜⬜🧀⬛️/⬛️⬛️⬛️⬛️⬛️", "", ring),
        ("HHHHH//HSooH//HoHoH//HooFH//HHHHH", "", ring),
        ("SooH/HooF", "wall=H", "S..#/#..F"),
        ("S _ X X/X _ _ X/X X _ G", "", "S.##/#..#/##.F"),
        ("s,c,x,x/x,c,c,x/x,x,c,e", "", "S.##/#..#/##.F"),
        ("**XX/X**X/XX**", "start=0,0 goal=3,2", "S.##/#..#/##.F"),
    ]);
    let maze = read("#####/#S==#/#=#=#/#==F#/#####", "").unwrap();
    assert!(matches!(&maze.notes()[..], [note] if note.contains("'=' as the floor")));
}

#[test]
fn an_unusual_pair_is_not_guessed_without_evidence() {
    assert_refuses(&[
        ("SWW../W..W./W.W../W..FW", "", "--wall W --floor . or --wall . --floor W"),
        ("SWW  W/W  W W/W W  W/W  F  ", "", "with --wall W --floor space"),
        ("S****/*XX**/*XX**/****F", "", "--wall X --floor *"),
        ("S*****/******/*--***/***--*/******/*****F", "", "--floor"),
        ("S.O.O/.O.../O..OF", "", "digit 0"),
        ("OOOOO/OSXXO/OXOXO/OXXFO/OOOOO", "", "--wall O --floor X or"),
        // A second floor, and typos.
        ("#####/#S~~#/# #~#/#~~F#/#####", "", "3:2: a space"),
        ("#####/#S==#/#=#?#/#==F#/#####", "", "3:4: '?'"),
        ("#####/#S=F#/#####", "", "'=' has no place"),
    ]);
}

#[test]
fn symbols_that_stand_once_are_the_missing_endpoints() {
    assert_reads(&[
        ("1111/1301/1021/1111", "", "####/#F.#/#.S#/####"),
        ("#####/#K P#/#####", "", "#####/#S.F#/#####"),
        ("#####/#f i#/#####", "", "#####/#F.S#/#####"),
        ("#####/#$.S#/#####", "", "#####/#F.S#/#####"),
        ("#####/#P.G#/#####", "wall=#", "#####/#S.F#/#####"),
        ("#####/#K.P#/#####", "start=2,1", "#####/#.SF#/#####"),
        ("F-@/--S", "", "F.#/..S"),
        ("%%%%%/%F.S%/%...%/%%%%%", "", "#####/#F.S#/#...#/#####"),
        ("+-+-+/|B A|/+-+-+", "", "#####/#F.S#/#####"),
        ("X..0/0..Y", "rules=walk", "S..#/#..F"),
    ]);
    assert_refuses(&[
        ("X..0/..../0..Y", "", "--start-mark X --goal-mark Y"),
        ("X.../...Y", "", ":"),
        ("#####/#X.Y#/#####", "rules=slide", "--start-mark X"),
        ("#####/#S x#/#  F#/#####", "", "2:4:"),
        ("#####/#X Y#/# Z #/#####", "", "2:2:"),
        ("#####/#  Y#/#####", "", "--goal-mark Y --start top-left"),
        ("#####/#S Y#/#####", "goal=2,1", "2:4:"),
    ]);
    let is_guessed = |rows| read(rows, "").unwrap().is_direction_guessed();
    assert!(is_guessed("#####/#K P#/#####") && !is_guessed("#####/#K S#/#####"));
}

#[test]
fn all_other_symbols_may_be_walls() {
    assert_reads(&[
        ("0,0,35/17,0,0", "floor=0 wall=other start=0,0 goal=2,1", "S.#/#.F"),
        ("Week 3/0 0 35/17 0 0", "floor=0 wall=other start=0,0 goal=2,1", "S.#/#.F"),
        ("trim/S..T/~..F", "wall=other", "####/S..#/#..F"),
    ]);
}

#[test]
fn rooms_of_underscores_and_bars() {
    let ends = "start=0,0 goal=0,1";
    let styles = [" _____/|_  | |/|_____|", " _ _ _/|_  | |/|_ _ _|", "._._._./|_. | |/|_._._|"];
    assert_reads(&styles.map(|rows| (rows, ends, ROOMS)));
    assert_reads(&[
        (" __ __ __/|S_   |  |/|F_ __ __|", "", ROOMS),
        ("   _ _/|_  | |/|_ _  |", "", "#.#####/#S..#.#/###.#.#/#....F#/#####.#"),
    ]);
    assert_refuses(&[("|_  | |/|_____|", ends, "enclose no rooms")]);
}

#[test]
fn a_contest_maze_has_the_endpoints_of_micromouse() {
    let is_centre = |it: Position| (7..9).contains(&it.x()) && (7..9).contains(&it.y());
    let is_gap = |room: Position, side| {
        let next = room.shifted(side, 1);
        next.x().max(next.y()) < 16
            && (is_centre(room) == is_centre(next) || room == Position::new(6, 7))
            && (room, side) != (Position::new(0, 15), Direction::Right)
    };
    let drawn = |is_gap: &dyn Fn(Position, Direction) -> bool| {
        let grid = Grid::thin_from_fn(16, 16, is_gap).unwrap();
        let maze = Maze::new(grid, Rules::Walk, Position::new(3, 3), []).unwrap();
        maze.to_string().replace('S', " ").parse::<Maze>()
    };
    let maze = drawn(&is_gap).unwrap();
    assert_eq!(maze.start(), Position::new(0, 15));
    assert!(maze.goals().len() == 4 && maze.goals().iter().all(|&it| is_centre(it)));
    assert!(drawn(&|room, side| is_gap(room, side) || is_centre(room)).is_err());
}

#[test]
fn among_tiles_the_goal_is_one_letter() {
    let hoard = "S.GT/#G.E";
    assert_refuses(&[(hoard, "tile=T=floor", "'G' and 'E' may each be a goal or a tile")]);
    assert_reads(&[(hoard, "tile=T=floor tile=G=floor", "S.../#..F")]);
    assert!(read("S.GB/#G.E", "").unwrap().notes()[0].contains("'G' and 'B' and 'E'"));
}

#[test]
fn thin_walls_need_no_posts_and_may_have_a_dot_in_each_room() {
    assert_reads(&[(
        " - - - /|.|. S|/     - /|F . .|/ - - - ",
        "",
        "#######/#.#..S#/#.#.###/#F....#/#######",
    )]);
}

#[test]
fn only_a_first_row_of_wall_is_taken_to_have_lost_its_indentation() {
    assert_reads(&[
        ("#####/  #S.F#/  #####", "", "#####/#S.F#/#####"),
        ("S#####/ #    #/ ### F#", "", "S#####./.#....#/.###.F#"),
    ]);
}

#[test]
fn an_empty_row_of_a_spreadsheet_is_skipped() {
    assert_reads(&[("S,.,#/,,/#,.,F", "", "S.#/#.F"), ("S,.,#//#,.,F", "", "S.#/#.F")]);
}

#[test]
fn zeros_round_one_row_of_ones_are_not_surely_walls() {
    assert_refuses(&[("00000/11110/00000", "", "either 0 or 1")]);
    assert_reads(&[("00000/11110/00000", "start=top-left goal=bottom-right", "S..../####./....F")]);
}
