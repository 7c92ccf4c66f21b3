//! Mazes inside a mask, and their ends, measured through the public `Grid` alone.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use maze_core::{Grid, Maze, Position};
use maze_generate::{Ends, GenerateError, Mask, Method, Shape, WalkOrder};
use maze_testing::{Rng, reference};

fn mask_of(rows: &[&str]) -> Mask {
    Mask::from_fn(rows[0].len(), rows.len(), |at| rows[at.y()].as_bytes()[at.x()] == b'#').unwrap()
}

/// The open rooms of a maze of blocks.
fn rooms(maze: &Maze) -> BTreeSet<Position> {
    let is_room = |at: &Position| at.x() % 2 == 1 && at.y() % 2 == 1 && maze.grid().is_open(*at);
    maze.grid()
        .positions()
        .filter(is_room)
        .map(|at| Position::new(at.x() / 2, at.y() / 2))
        .collect()
}

fn distances(grid: &Grid, from: Position) -> BTreeMap<Position, usize> {
    let (mut found, mut queue) = (BTreeMap::from([(from, 0)]), VecDeque::from([from]));
    while let Some(cell) = queue.pop_front() {
        let distance = found[&cell] + 1;
        for next in grid.open_neighbours(cell) {
            found.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    found
}

/// Random pixels that reach all four sides, and their one largest piece.
fn random_mask(rng: &mut Rng) -> (Grid, BTreeSet<Position>) {
    loop {
        let (width, height) = (rng.usize(1..10), rng.usize(1..10));
        let pixels = Grid::from_fn(width, height, |_| rng.u8(..10) < 7).unwrap();
        let set = Vec::from_iter(pixels.positions().filter(|&it| pixels.is_open(it)));
        let sides =
            |at: &Position| [at.x() == 0, at.y() == 0, at.x() == width - 1, at.y() == height - 1];
        let mut pieces: Vec<BTreeSet<_>> = Vec::new();
        for &at in &set {
            if !pieces.iter().any(|piece| piece.contains(&at)) {
                pieces.push(distances(&pixels, at).into_keys().collect());
            }
        }
        pieces.sort_by_key(BTreeSet::len);
        let Some(largest) = pieces.pop() else { continue };
        let is_plain = largest.len() > pieces.last().map_or(1, BTreeSet::len);
        if is_plain && (0..4).all(|side| set.iter().any(|at| sides(at)[side])) {
            return (pixels, largest);
        }
    }
}

#[test]
fn every_room_inside_a_mask_is_reached_in_one_way_and_none_outside() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..150 {
        let (pixels, inside) = random_mask(rng);
        let (width, height) = (pixels.width(), pixels.height());
        let mask = Mask::from_fn(width, height, |at| pixels.is_open(at)).unwrap();
        for &method in Method::ALL.iter().filter(|it| it.takes_masks()) {
            let (ends, seed) = (Ends::ALL[rng.usize(..Ends::ALL.len())], rng.u64(..));
            let order = WalkOrder::new(width, height).mask(mask.clone()).method(method).ends(ends);
            let blocks = order.clone().openings(rng.bool()).generate(seed).unwrap();
            assert_eq!(rooms(&blocks), inside, "{method}\n{blocks}");

            let thin = order.thin_walls(true);
            let [closed, opened] =
                [false, true].map(|it| thin.clone().openings(it).generate(seed).unwrap());
            assert!(distances(closed.grid(), closed.start()).keys().eq(&inside), "{closed}");
            for maze in [blocks, closed, opened] {
                let (grid, reached) = (maze.grid(), distances(maze.grid(), maze.start()));
                let passages = grid.positions().filter(|&it| grid.is_open(it));
                let passages = passages.flat_map(|it| grid.open_neighbours(it)).count() / 2;
                assert_eq!(passages, reached.len() - 1, "{method} made no tree\n{maze}");
                assert!(reached[&maze.goals()[0]] > 0, "{maze}");
            }
        }
    }
}

#[test]
fn a_mask_is_stretched_without_its_margins_and_its_smaller_pieces() {
    let mask = mask_of(&["......", ".#..#.", ".###..", "......"]);
    assert_eq!((mask.pieces(), mask.size_within(8)), (2, [8, 4]));
    let maze = WalkOrder::new(8, 6).mask(mask).generate(1).unwrap();
    let letter = Grid::from_fn(6, 6, |_| true).unwrap().positions();
    assert_eq!(rooms(&maze), letter.filter(|at| at.x() < 2 || at.y() >= 3).collect());
    assert!(Mask::from_fn(3, 3, |_| false).is_err());
}

#[test]
fn the_shapes_are_symmetric_and_have_their_areas() {
    // The share of its box that each covers, by geometry. A star of radius 1 has 1.469 of 3.441.
    let shares = [std::f64::consts::FRAC_PI_4, 0.5, 0.637, 0.427];
    for (&shape, share) in Shape::ALL.iter().zip(shares) {
        for (width, height) in [(40, 40), (41, 64), (6, 8)] {
            let inside = rooms(&WalkOrder::new(width, height).mask(shape).generate(1).unwrap());
            let mirrored = inside.iter().map(|at| Position::new(width - 1 - at.x(), at.y()));
            assert_eq!(inside, mirrored.collect(), "{shape}");
            let error = inside.len() as f64 - share * (width * height) as f64;
            assert!(error.abs() < 1.5 * width as f64, "{shape} has {}", inside.len());
        }
    }
}

#[test]
fn a_mask_that_is_too_thin_names_a_size_that_works() {
    let dumbbell = Mask::from_fn(90, 30, |at| !(30..60).contains(&at.x()) || at.y() == 11).unwrap();
    let ring = Mask::from_fn(50, 50, |at| at.x() % 49 == 0 || at.y() % 49 == 0).unwrap();
    for mask in [dumbbell, ring] {
        let order = WalkOrder::new(9, 6).mask(mask);
        let Err(GenerateError::TooThin([width, height])) = order.generate(1) else { panic!() };
        let inside = rooms(&order.size(width, height).generate(1).unwrap());
        assert!(inside.iter().any(|at| at.x() == 0));
        assert!(inside.iter().any(|at| at.x() as f64 > 0.9 * width as f64));
    }
}

#[test]
fn a_method_that_takes_no_mask_names_those_that_do() {
    for method in [Method::Eller, Method::Division] {
        let error = WalkOrder::new(9, 9).mask(Shape::Star).method(method).generate(1).unwrap_err();
        assert!(error.to_string().ends_with("backtracker, prim, kruskal, wilson"), "{error}");
    }
}

#[test]
fn the_farthest_ends_have_the_longest_way_unless_that_ends_beside_its_start() {
    for (seed, &method) in (0..).zip(Method::ALL) {
        let order = WalkOrder::new(9, 7).method(method).thin_walls(true);
        let maze = order.clone().ends(Ends::Farthest).generate(seed).unwrap();
        let is_border = |at: &Position| matches!((at.x(), at.y()), (0 | 8, _) | (_, 0 | 6));
        let are_apart =
            |a: Position, b: Position| a.x().abs_diff(b.x()) + a.y().abs_diff(b.y()) >= 3;
        let ways = maze.grid().positions().filter(is_border).flat_map(|from| {
            let ends = distances(maze.grid(), from).into_iter().filter(|it| is_border(&it.0));
            ends.map(move |(to, moves)| (moves, !are_apart(from, to)))
        });
        let (longest, is_beside) = ways.max().unwrap();
        assert!(is_beside || reference::fewest_moves(&maze) == Some(longest), "{maze}");
        assert!(are_apart(maze.start(), maze.goals()[0]), "{maze}");
        assert!(is_border(&maze.start()) && is_border(&maze.goals()[0]));

        let inward = order.ends(Ends::Centre).openings(true).generate(seed).unwrap();
        let exits =
            Vec::from_iter(inward.grid().positions().filter(|&it| inward.grid().is_exit(it)));
        assert_eq!((exits, inward.goals()), (vec![inward.start()], &[Position::new(4, 3)][..]));
    }
}

#[test]
fn a_shape_can_be_braided_and_lengthened() {
    for (seed, &shape) in (0..).zip(Shape::ALL) {
        for &ends in Ends::ALL {
            let order = WalkOrder::new(15, 15).mask(shape).ends(ends).method(Method::Prim);
            let inside = rooms(&order.generate(seed).unwrap());
            let long = order.clone().openings(true).min_moves(90).generate(seed).unwrap();
            assert!(reference::fewest_moves(&long) >= Some(90), "{long}");
            let braided = order.braid(100).generate(seed).unwrap();
            assert_eq!([rooms(&long), rooms(&braided)], [inside.clone(), inside]);
        }
    }
}

#[test]
fn moves_counted_in_blocks_give_the_same_passages_with_thin_walls() {
    let order = WalkOrder::new(12, 9).method(Method::Prim).braid(30).min_block_moves(81);
    let (blocks, thin) = (order.generate(1).unwrap(), order.thin_walls(true).generate(1).unwrap());
    assert_eq!(thin.grid().blocks(), blocks.grid().blocks());
}
