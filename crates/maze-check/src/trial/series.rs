//! The mazes that a solver is tried on: first the small ones that solvers get wrong, and then
//! random ones that grow.

use fastrand::Rng;
use maze_core::{Grid, Maze, Position, ReadError, ReadOptions, Rules};
use maze_generate::{Method, WalkOrder};

use super::Case;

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

/// The same fields give the same mazes.
#[derive(Debug)]
pub struct Series {
    /// Ice puzzles, or else walking mazes.
    pub is_ice: bool,
    /// It chooses the random mazes.
    pub seed: u64,
    /// How many there are in all.
    pub length: usize,
}

impl Series {
    /// The maze at a place from 0, unless `options` do not fit it.
    pub fn case(&self, place: usize, options: &ReadOptions) -> Result<Case, ReadError> {
        let pitfalls = if self.is_ice { ICE_PITFALLS } else { WALK_PITFALLS };
        match pitfalls.get(place) {
            Some((label, rows)) => Case::made(label, rows.replace('/', "\n") + "\n", options),
            None => {
                let share =
                    (place + 1 - pitfalls.len()) as f64 / (self.length - pitfalls.len()) as f64;
                let side = SIDES[0] + ((SIDES[1] - SIDES[0]) as f64 * share * share) as usize;
                Case::made("random", self.random(place, side as u32), options)
            }
        }
    }

    /// A name for the file of the maze at this place, such as `07-no-solution.txt`.
    pub fn file_name(&self, place: usize, case: &Case) -> String {
        let digits = self.length.to_string().len().max(2);
        format!("{:0digits$}-{}.txt", place + 1, case.label().replace(',', "").replace(' ', "-"))
    }

    fn random(&self, place: usize, side: u32) -> String {
        let mut rng = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ (place as u64) << 32);
        let mut size = [side, rng.u32(side / 2..=side)].map(|it| it as usize);
        size.rotate_left(usize::from(rng.bool()));
        loop {
            let maze = match place % 4 {
                // Taken as it comes, so that some have no solution.
                0 => self.scattered(size, &mut rng),
                1 if !self.is_ice && side >= 10 => carved(size, &mut rng),
                _ => (0..DRAWS)
                    .filter_map(|_| self.scattered(size, &mut rng))
                    .max_by_key(|maze| maze_search::solve(maze).map(|route| route.moves())),
            };
            // With no wall or no floor, a text may be read as another kind of maze.
            let text = maze.map(|maze| maze.to_string()).unwrap_or_default();
            if text.contains('.') && text.contains(['0', '#']) {
                return text;
            }
        }
    }

    fn scattered(&self, [width, height]: [usize; 2], rng: &mut Rng) -> Option<Maze> {
        let (rules, walls) = if self.is_ice {
            (Rules::Slide, rng.u8(10..30))
        } else {
            (Rules::Walk, rng.u8(15..40))
        };
        let mut below = |limit: usize| rng.u32(..limit as u32) as usize;
        let [start, goal] = [(); 2].map(|()| Position::new(below(width), below(height)));
        let is_open = |cell| cell == start || cell == goal || rng.u8(..100) >= walls;
        let grid = Grid::from_fn(width, height, is_open).ok()?;
        Maze::new(grid, rules, start, [goal]).ok().filter(|_| start != goal)
    }
}

/// Corridors with some loops.
fn carved([width, height]: [usize; 2], rng: &mut Rng) -> Option<Maze> {
    let order = WalkOrder::new((width - 1) / 2, (height - 1) / 2).method(Method::Wilson);
    order.braid(rng.u8(..=100)).generate(rng.u64(..)).ok()
}

#[test]
fn every_case_is_read_as_its_kind_and_some_have_no_solution() {
    for (is_ice, rules) in [(true, Rules::Slide), (false, Rules::Walk)] {
        for seed in 0..5 {
            let series = Series { is_ice, seed, length: 200 };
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
