//! The mazes that a solver is tried on: first the small ones that solvers get wrong, and then
//! random ones that grow.

use std::{iter, path::Path};

use fastrand::Rng;
use maze_core::{Grid, Maze, Position, ReadOptions, Rules};
use maze_generate::{Method, WalkOrder};

use super::{Case, Style};

const ICE_PITFALLS: &[(&str, &str)] = &[
    ("one row", "S.F"),
    ("one row, with the goal on the left", "F.S"),
    ("one column", "S/./F"),
    ("one column, with the goal above", "F/./S"),
    ("no solution", "S0F"),
    ("a goal in the middle of a slide", "S.F."),
    ("a goal next to the start", ".FS."),
    ("a slide to the edge", "S./.F"),
    ("a slide to the edge", "F./.S"),
    ("wider than high", "S../..F"),
    ("higher than wide", "F./../.S"),
    ("a slide back over the start", "S../0F0"),
    ("a goal on which no slide ends", "S../.F./..."),
    ("a way round that is longer", "..F/.0./..S"),
    ("a way round that is longer", "S../.0./F.."),
    ("a way round that is longer", "F.S/.0./..."),
    ("a way round that is longer", ".../.0./S.F"),
    ("a route that crosses itself", "0S0/F../0.."),
    ("fewest moves is not least distance", "0.F./..0./S..."),
];

/// Each has a wall, without which it would be read as ice.
const WALK_PITFALLS: &[(&str, &str)] = &[
    ("one row", "S.F#"),
    ("one row, with the goal on the left", "#F.S"),
    ("one column", "S/./F/#"),
    ("one column, with the goal above", "#/F/./S"),
    ("no solution", "S.#F"),
    ("no solution", "S/./#/F"),
    ("a goal next to the start", ".FS#"),
    ("a goal that touches only at a corner", ".S#/.#F"),
    ("wider than high", "S#F/..."),
    ("higher than wide", "F./#./S."),
    ("a dead end", ".S./.#./.#F"),
    ("a way round that is longer", "..F/.#./..S"),
    ("a way round that is longer", "S../.#./F.."),
    ("a way round that is longer", "F.S/.#./..."),
    ("a way round that is longer", ".../.#./S.F"),
    ("a loop, and no solution", "S.#./..#F"),
    ("a route that begins away from the goal", ".../.#./.S#/.#F/..."),
    ("a wall all round", "#####/#S..#/###.#/#F..#/#####"),
];

/// The longest side of the first random maze, and of the last.
const SIDES: [usize; 2] = [4, 40];
/// Most scattered mazes are dull, so the one with the longest route of so many is taken.
const DRAWS: usize = 16;
/// A style is given up if none of so many mazes can be written in it.
const MOST_TRIES: usize = 100;

/// The same fields give the same mazes.
#[derive(Debug)]
pub struct Series {
    /// Ice puzzles, or else walking mazes. A style decides that for itself.
    pub is_ice: bool,
    /// Without one, the mazes are in the usual symbols.
    pub style: Option<Style>,
    /// It chooses the random mazes.
    pub seed: u64,
    /// How many there are in all.
    pub length: usize,
}

impl Series {
    /// The maze at a place from 0, or why `options` or the style do not fit it.
    pub fn case(&self, place: usize, options: &ReadOptions) -> Result<Case, String> {
        let pitfalls = if self.rules() == Rules::Walk { WALK_PITFALLS } else { ICE_PITFALLS };
        let pitfall =
            pitfalls.get(place).map(|&(label, rows)| (label, rows.replace('/', "\n") + "\n"));
        let later = self.length.saturating_sub(pitfalls.len()).max(1);
        let share = (place + 1).saturating_sub(pitfalls.len()) as f64 / later as f64;
        let side = SIDES[0] + ((SIDES[1] - SIDES[0]) as f64 * share * share) as usize;
        let mut random = self.random(place, side as u32);

        let Some(style) = &self.style else {
            // With no wall or no floor, a text may be read as another kind of maze.
            let is_clear = |text: &String| text.contains('.') && text.contains(['0', '#']);
            let texts = random.flatten().map(|maze| maze.to_string()).filter(is_clear);
            let (label, text) = pitfall
                .into_iter()
                .chain(texts.map(|it| ("random", it)))
                .next()
                .expect("the draws have no end");
            return Case::made(label, text, options).map_err(|error| error.message().to_owned());
        };
        let pitfall = pitfall.filter(|_| style.keeps_routes());
        pitfall
            .and_then(|(label, text)| style.write(label, &style.fit(&text.parse().ok()?)?, options))
            .or_else(|| {
                random.by_ref().take(MOST_TRIES).find_map(|it| style.write("random", &it?, options))
            })
            .ok_or_else(|| "no maze that is spelled like the sample is read as it was meant".into())
    }

    /// A name for the file of the maze at this place, such as `07-no-solution.txt`.
    pub fn file_name(&self, place: usize, case: &Case) -> String {
        let (digits, label) = (self.length.to_string().len().max(2), case.label().replace(',', ""));
        let extension = Path::new(case.file_name()).extension().unwrap_or("txt".as_ref());
        format!("{:0digits$}-{}.{}", place + 1, label.replace(' ', "-"), extension.display())
    }

    fn rules(&self) -> Rules {
        let own = if self.is_ice { Rules::Slide } else { Rules::Walk };
        self.style.as_ref().map_or(own, Style::rules)
    }

    fn has_thin_walls(&self) -> bool {
        self.style.as_ref().is_some_and(Style::has_thin_walls)
    }

    /// Draws without end, of which some fail.
    fn random(&self, place: usize, side: u32) -> impl Iterator<Item = Option<Maze>> {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ (place as u64) << 32);
        let mut size = [side, rng.u32(side / 2..=side)].map(|it| it as usize);
        size.rotate_left(usize::from(rng.bool()));
        if self.style.as_ref().is_some_and(Style::is_square) {
            size = [size[0]; 2];
        }
        let fitted = |maze: Option<Maze>| match &self.style {
            Some(style) => style.fit(&maze?),
            None => maze,
        };
        iter::repeat_with(move || match place % 4 {
            // Taken as it comes, so that some have no solution.
            0 => fitted(self.scattered(size, &mut rng)),
            1 if self.rules() == Rules::Walk && side >= 10 => fitted(self.carved(size, &mut rng)),
            _ => (0..DRAWS)
                .filter_map(|_| fitted(self.scattered(size, &mut rng)))
                .max_by_key(|maze| maze_search::solve(maze).map(|route| route.moves())),
        })
    }

    fn scattered(&self, [width, height]: [usize; 2], rng: &mut Rng) -> Option<Maze> {
        let walls = if self.rules() == Rules::Walk { rng.u8(15..40) } else { rng.u8(10..30) };
        let mut below = |limit: usize| rng.u32(..limit as u32) as usize;
        let [start, goal] = [(); 2].map(|()| Position::new(below(width), below(height)));
        let mut is_open = || rng.u8(..100) >= walls;
        let grid = match self.has_thin_walls() {
            true => Grid::thin_from_fn(width, height, |_, _| is_open()),
            false => {
                Grid::from_fn(width, height, |cell| cell == start || cell == goal || is_open())
            }
        };
        Maze::new(grid.ok()?, self.rules(), start, [goal]).ok().filter(|_| start != goal)
    }

    /// Corridors with some loops.
    fn carved(&self, [width, height]: [usize; 2], rng: &mut Rng) -> Option<Maze> {
        let order = WalkOrder::new((width - 1) / 2, (height - 1) / 2).method(Method::Wilson);
        order.thin_walls(self.has_thin_walls()).braid(rng.u8(..=100)).generate(rng.u64(..)).ok()
    }
}

#[test]
fn every_case_is_read_as_its_kind_and_some_have_no_solution() {
    for (is_ice, rules) in [(true, Rules::Slide), (false, Rules::Walk)] {
        for seed in 0..5 {
            let series = Series { is_ice, style: None, seed, length: 200 };
            let cases = (0..200).map(|place| series.case(place, &ReadOptions::default()).unwrap());
            let cases: Vec<_> = cases.collect();
            for case in &cases {
                let maze = case.maze();
                let found = (maze.rules(), maze.goals().len(), maze.to_string());
                assert_eq!(found, (rules, 1, case.text()));
            }
            let lost = cases[20..].iter().filter(|it| maze_search::solve(it.maze()).is_none());
            assert!((3..60).contains(&lost.count()));
            assert!(cases[199].size().contains(&40));
        }
    }
}

#[test]
fn mazes_like_a_sample_keep_what_a_solver_may_rely_on() {
    fn rows(text: &str) -> Vec<&str> {
        text.lines().collect()
    }
    type Holds = fn(&str, [usize; 2]) -> bool;
    let samples: [(&str, Holds); 8] = [
        ("4 7\n#######\n#A  # #\n# #  B#\n#######\n", |text, [width, height]| {
            text.starts_with(&format!("{height} {width}\n{}\n", "#".repeat(width)))
                && rows(text)[1..].iter().all(|it| it.starts_with('#') && it.ends_with('#'))
                && text.contains('A')
        }),
        ("3\r\nS.0\r\n...\r\n0.F\r\n", |text, [width, height]| {
            width == height && text.starts_with(&format!("{width}\r\n")) && !text.contains('#')
        }),
        ("[[1, 1, 1, 1],\n [1, S, 0, 1],\n [1, 0, E, 1],\n [1, 1, 1, 1]]", |text, [_, height]| {
            text.starts_with("[[1, 1")
                && text.ends_with("1]]")
                && text.matches("1],\n [1").count() == height - 1
        }),
        ("-----\n-@@@-\n--@--\n", |text, _| text.starts_with('-') && text.ends_with("-\n")),
        ("#.###\n#...#\n###.#\n", |text, [_, height]| {
            [0, height - 1].iter().all(|&y| rows(text)[y].matches('.').count() == 1)
        }),
        ("+--+--+\n|S |  |\n+  +  +\n|   F |\n+--+--+\n", |text, [width, height]| {
            rows(text)[2 * height] == "+--".repeat(width) + "+"
        }),
        ("+ +-+\n| | |\n+ + +\n|   |\n+-+ +\n", |text, _| rows(text)[0].matches(' ').count() == 1),
        ("┌─┬─┐\n│S│ │\n│ ╵ │\n│  F│\n└───┘\n", |text, _| {
            text.starts_with("┌─") && text.ends_with("─┘\n")
        }),
    ];
    for (sample, holds) in samples {
        let options = ReadOptions::default();
        let case = Case::given("a.txt".into(), sample.into(), sample.parse().unwrap());
        let (rules, style) = (case.maze().rules(), Style::of(case, &options));
        let series =
            Series { is_ice: true, style: Some(style.expect(sample)), seed: 0, length: 40 };
        let cases =
            Vec::from_iter((0..26).map(|place| series.case(place, &options).expect(sample)));
        for case in &cases {
            assert!(
                holds(&case.text(), case.size()) && case.maze().rules() == rules,
                "{}",
                case.text()
            );
        }
        let solved = cases.iter().filter(|it| maze_search::solve(it.maze()).is_some()).count();
        assert!((13..26).contains(&solved), "{solved} of {sample}");
    }
}
