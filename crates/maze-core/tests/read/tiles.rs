//! Tiles, costs and symbols of several characters.

use maze_core::{Diagonals, Edge, Grid, Layout, Maze, Metric, Position, Rules, Tile};
use maze_testing::Rng;

use crate::{
    round_trip::{is_built, there_and_back},
    support::{assert_reads, assert_refuses, read},
};

#[test]
fn a_named_symbol_joins_or_overrules_its_family() {
    assert_reads(&[
        ("S_0/~.F", "tile=_=snow tile=~=pit", "S_0/~.F"),
        ("S_./..F", "tile=_=snow", "S_./..F"),
        ("S.T/#.F", "tile=T=wall", "S.#/#.F"),
        ("S.T/..F", "tile=T=wall", "S.#/..F"),
        ("P-X/T-$", "tile=T=wall tile=-=floor tile=P=start tile=X=goal tile=$=gem", "S.F/#.$"),
        ("b.A.@..a/########", "start-mark=@ tile=a-f=gem tile=A-F=door", "b.A.S..a/########"),
        ("bead/S#.F", "tile=a-e=key", "bead/S#.F"),
        ("Week 3/S,1,#/1,.,F", "tile=1=portal", "S1#/1.F"),
        ("S=#/..F", "tile===snow", "S=#/..F"),
        ("#####/#S$ #/#####", "tile=$=gem", "#####/#S$.#/#####"),
        ("+-+-+-+/|S o F|/+-+-+-+", "tile=o=pit", "#######/#S.o.F#/#######"),
        ("##.##/~.S.#/#####", "tile=~=pit", "##F##/~.S.#/#####"),
    ]);
    let maze = read("S>m#F", "tile=>=right tile=m=7").unwrap();
    let tiles = Vec::from_iter(maze.tiles().map(|(.., tile)| tile.to_string()));
    assert_eq!((tiles, maze.metric()), (vec!["right".into(), "7".into()], Metric::Cost));
}

#[test]
fn gems_need_no_goal() {
    for (rows, flags, gems) in [
        ("S.$/.#.", "tile=$=gem", 1),
        ("S.F/F#.", "collect", 2),
        ("S.F/F#.", "collect goal=1,0", 1),
    ] {
        let maze = read(rows, flags).unwrap();
        assert_eq!((maze.goals().len(), maze.items().len()), (0, gems), "{rows} {flags}");
    }
}

#[test]
fn costs_however_they_are_written() {
    let forms = [
        "1,25,0/9,1,3",
        "1 25 0/9  1 3",
        "Terrain 2/3 2/1\t25\t0/9\t1\t3",
        "[[1, 25, 0], [9, 1, 3]]",
        "[[ 1 25  0]/ [ 9  1  3]]",
        "1.0e+00 2.5e+01 0.0e+00/9.0e+00 1.0e+00 3.0e+00",
        "\"1\",\"25\",\"0\"/\"9\",\"1\",\"3\"",
        "S,25,#/9,F,3",
        "# Exported: 2017-01-27 12:00:00/1,25,0/9,1,3",
    ];
    assert_reads(&forms.map(|rows| (rows, "costs start=0,0 goal=1,1", "Sp#/9F3")));
    assert_reads(&[
        ("S91/10F", "costs", "S9./.#F"),
        ("[\"S91\", \"10F\"]", "costs", "S9./.#F"),
        ("S9~/.#F", "costs tile=~=pit", "S9~/.#F"),
        ("S,-1/12,F", "costs wall=-1", "S#/cF"),
        ("S9/5F", "costs wall=9", "S#/5F"),
        ("+-+-+-+/|S 7 F|/+-+-+-+", "costs", "#######/#S.7.F#/#######"),
    ]);
    assert_eq!(read("S,1000000,F", "costs").unwrap().cost(Position::new(1, 0)), 1_000_000);
}

#[test]
fn random_costs_are_read_as_they_were_written() {
    let mut rng = Rng::with_seed(21);
    for _ in 0..150 {
        let separator = rng.choice(["", ",", " ", ", ", ";", "\t"]).unwrap();
        let most = if separator.is_empty() { 10 } else { rng.choice([10, 30, 999_999]).unwrap() };
        let (width, height) = (rng.choice([3, 5, 64, 70]).unwrap(), rng.usize(1..5));
        let costs = Vec::from_iter((0..width * height).map(|_| rng.u32(1..most)));
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(u32::to_string)).join(separator);
        let text = Vec::from_iter(costs.chunks(width).map(row)).join("/");
        let maze = read(&text, "costs start=0,0 goal=1,0").unwrap();
        assert!(maze.grid().positions().map(|cell| maze.cost(cell)).eq(costs), "{text}");
    }
}

#[test]
fn several_symbols_and_longer_ones() {
    assert_reads(&[
        ("S,0,-1/0,0,F", "wall=-1", "S.#/..F"),
        ("S  1 -1/1  1  F", "wall=-1", "S.#/..F"),
        ("[[0., -1.], [0., 0.]]", "wall=-1 start=0,0 goal=1,1", "S#/.F"),
        ("2 1 4/0 1 3", "wall=0 wall=4 floor=1 start-mark=2 goal-mark=3", "S.#/#.F"),
        ("S_T/~,F", "wall=T wall=~ floor=_ floor=,", "S.#/#.F"),
        (
            "in,way,rock/way,ice,out",
            "wall=rock floor=way start-mark=in goal-mark=out tile=ice=snow",
            "S.#/.⑤F",
        ),
    ]);
    assert_eq!(read("10,0,-1/0,0,F", "wall=-1 start-mark=10").unwrap().to_string(), "S0#\n00F\n");
}

#[test]
fn bad_input_names_its_cause() {
    assert_refuses(&[
        ("S.~#/...F", "", "1:3: '~' has no place"),
        ("S.~#/...F", "", "--tile ~=wall"),
        ("S.V#/.v.F", "tile=v=down", "--tile V=floor"),
        ("1191/1S0F/1111", "", "--costs"),
        ("S1.#/...F", "tile=1=portal", "the portal '1' stands once, at (2,1)"),
        ("S11#/1..F", "tile=1=portal", "stands 3 times"),
        (
            "SD.#/...F",
            "tile=D=door",
            "the door 'D' at (2,1) has no key letter; name its key with --tile d=key",
        ),
        ("S?.#/...F", "tile=?=door", "a door is a capital letter"),
        ("S.F", "tile=a-c=key tile=b=gem", "--tile names 'b' twice"),
        ("S.F", "wall=# tile=#=pit", "--wall and --tile both name '#'"),
        ("S.F", "tile=f-a=key", "runs upwards"),
        ("S.##/##.F", "wall=##", "one character"),
        (&format!("S#{}", "F".repeat(65)), "collect", "more than 64"),
        ("S~#F", "tile=~=pit start=1,0", "(2,1) is in a pit"),
        ("S.#/...", "collect", "no goal is marked"),
        ("S,1,1/1,1000001,F/1,1,1", "costs", "2:3:"),
        ("S,1,1/1,2.5,F/1,1,1", "costs", "a cost is a whole number"),
        ("S,1,1/1,,F/1,1,1", "costs", "2:"),
        ("S19/1F/111", "costs", "this row has 2 cells"),
    ]);
    assert!(read(&format!("S#{}", "F".repeat(64)), "collect").is_ok());
}

/// Its tiles have symbols that the layouts need for themselves.
fn awkward_maze(rng: &mut Rng) -> Maze {
    let (width, height) = (rng.usize(4..8), rng.usize(3..6));
    let grid = match rng.bool() {
        true => Grid::from_fn(width, height, |at| {
            at == Position::new(0, 1) || at.y() != 1 || rng.bool()
        }),
        false => Grid::thin_from_fn(width, height, |_, _| rng.bool()),
    }
    .unwrap();
    let mut cells = Vec::from_iter(grid.positions().filter(|&cell| grid.is_open(cell)));
    let [start, goal] = [0; 2].map(|_| *rng.choice(&cells).unwrap());
    rng.shuffle(&mut cells);
    let kinds = [
        ('1', Tile::Portal),
        ('1', Tile::Portal),
        ('f', Tile::Key),
        ('F', Tile::Door),
        ('#', Tile::Gem),
        ('-', Tile::Snow),
        ('é', Tile::Cost(12)),
        ('\n', Tile::Snow),
    ];
    let count = rng.choice([0, 2, 4, 8]).unwrap();
    let tiles =
        cells.iter().zip(kinds).take(count).map(|(&cell, (symbol, tile))| (cell, symbol, tile));
    Maze::new(grid, *rng.choice(Rules::ALL).unwrap(), start, [goal])
        .and_then(|maze| maze.with_tiles(tiles))
        .unwrap()
        .with_diagonals(*rng.choice(Diagonals::ALL).unwrap())
        .with_edge(*rng.choice(Edge::ALL).unwrap())
        .with_metric(*rng.choice(Metric::ALL).unwrap())
}

#[test]
fn tiles_and_settings_come_back_with_the_remedies_of_their_layout() {
    let mut rng = Rng::with_seed(22);
    let facts = |maze: &Maze| {
        let cells = maze.grid().positions().map(|it| (maze.tile(it), maze.cost(it), maze.twin(it)));
        let opens = |door: char| {
            maze.legend().iter().any(|&(key, _)| key != door && door.to_lowercase().eq([key]))
        };
        assert!(maze.legend().iter().all(|&(symbol, tile)| tile != Tile::Door || opens(symbol)));
        let settings = (maze.rules(), maze.diagonals(), maze.edge(), maze.metric());
        (Vec::from_iter(cells), maze.grid().clone(), maze.start(), maze.goals().to_vec(), settings)
    };
    for _ in 0..500 {
        let maze = awkward_maze(&mut rng);
        let layouts: &[_] = match maze.grid().has_thin_walls() {
            true => &[Layout::Thin],
            false => &[Layout::Ice, Layout::Blocks, Layout::Matrix],
        };
        for &layout in layouts {
            assert_eq!(facts(&there_and_back(&maze, layout)), facts(&maze), "{layout}\n{maze}");
        }
        let costs = Vec::from_iter(maze.grid().positions().map(|_| rng.u32(1..200)));
        let costly = maze.clone().with_costs(costs).unwrap();
        assert!(
            Layout::Ice
                .losses(&costly, Default::default())
                .iter()
                .any(|it| it.as_str().contains("costs"))
                || maze.legend().len() > 5
        );
        for maze in [maze, costly].iter().filter(|_| is_built(Layout::Toml)) {
            assert_eq!(facts(&there_and_back(maze, Layout::Toml)), facts(maze), "{maze}");
        }
    }
}
