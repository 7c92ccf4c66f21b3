//! Random mazes, routes and texts.

use maze_check::{Checker, Verdict};
use maze_core::{Coords, Direction, Route, Rules};
use maze_search::solve;
use maze_testing::{Rng, level::Level, mazes, reference};

use crate::{
    ICE,
    texts::{REMARKS, SPELLINGS},
};

fn steps(route: &Route, coords: Coords) -> String {
    let step = |it: maze_core::Step| format!("{} to {}\n", it.direction(), coords.display(it.to()));
    format!(
        "Start at {}\n{}",
        coords.display(route.start()),
        String::from_iter(route.steps().map(step))
    )
}

#[test]
fn a_shortest_route_passes_in_any_spelling_under_its_maze() {
    let rng = &mut Rng::with_seed(1);
    for &rules in Rules::ALL {
        for _ in 0..500 {
            let (maze, coords) = (mazes::small(rng, 7, rules), *rng.choice(Coords::ALL).unwrap());
            let Some(route) = solve(&maze) else { continue };
            let positions =
                route.positions().map(|it| format!("{} ", coords.display(it))).collect();
            let compass =
                route.directions().map(|way| ['N', 'S', 'W', 'E'][way as usize]).collect();
            for text in [route.to_string(), compass, positions, steps(&route, coords)] {
                let review = Checker::new(&maze).coords(coords).check(&format!("{maze}\n{text}\n"));
                assert_eq!(review.map(|it| it.verdict()), Ok(Verdict::Shortest), "{maze}\n{text}");
            }
        }
    }
}

#[test]
fn random_moves_get_the_verdict_of_a_plain_replay() {
    let rng = &mut Rng::with_seed(2);
    for &rules in Rules::ALL {
        for _ in 0..2000 {
            let maze = mazes::small(rng, 3, rules);
            let ways: Vec<_> =
                (0..rng.usize(1..5)).map(|_| Direction::ORTHOGONAL[rng.usize(..4)]).collect();
            let expected = match maze.replay(ways.iter().copied()) {
                Err(illegal) => (Verdict::Illegal, Some(illegal.index() + 1)),
                Ok(route) if !maze.is_goal(route.end()) => (Verdict::Unfinished, None),
                Ok(_) if Some(ways.len()) == reference::fewest_moves(&maze) => {
                    (Verdict::Shortest, None)
                }
                Ok(_) => (Verdict::Longer, None),
            };
            let text = String::from_iter(ways.iter().map(|way| format!("{way} ")));
            let review = Checker::new(&maze).check(&text).unwrap();
            assert_eq!(
                (review.verdict(), review.mistake().map(|it| it.step())),
                expected,
                "{maze}{text}"
            );
            assert_eq!(review.moves(), Some(ways.len()));
        }
    }
}

#[test]
fn scrambled_text_never_panics() {
    let (rng, maze) = (&mut Rng::with_seed(3), ICE.parse().unwrap());
    let checker = Checker::new(&maze);
    let texts: Vec<Vec<char>> =
        [SPELLINGS, REMARKS].concat().iter().map(|it| it.chars().collect()).collect();
    for _ in 0..5000 {
        let mut text = String::new();
        for _ in 0..rng.usize(1..6) {
            let source = rng.choice(&texts).unwrap();
            text.extend(source.iter().skip(rng.usize(..source.len())).take(rng.usize(..300)));
        }
        if let Ok(review) = checker.check(&text) {
            assert_eq!(review.mistake().is_some(), review.verdict() == Verdict::Illegal);
        }
    }
}

#[test]
fn random_moves_among_tiles_get_the_verdict_of_the_reference() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..3000 {
        let maze = mazes::tiled(rng, 4);
        let level = Level(&maze);
        let (mut moment, mut price, mut text, mut is_legal) =
            (level.start(), 0.0, String::from("Path:"), true);
        for _ in 0..rng.usize(1..9) {
            let legal = rng.choice(level.moves(&moment)).filter(|_| rng.u8(..12) > 0);
            let way = legal.map_or(*rng.choice(maze.directions()).unwrap(), |it| it.0);
            text += &format!(" {way},");
            match level.moves(&moment).into_iter().find(|it| it.0 == way) {
                Some((_, next, more)) => (moment, price) = (next, price + more),
                None => is_legal = false,
            }
            if level.has_won(&moment) && rng.u8(..12) > 0 {
                break;
            }
        }
        let expected = match level.best() {
            _ if !is_legal => Verdict::Illegal,
            _ if !level.has_won(&moment) => Verdict::Unfinished,
            Some(best) if price < best + 1e-9 => Verdict::Shortest,
            _ => Verdict::Longer,
        };
        let review = Checker::new(&maze).check(&text).unwrap();
        assert_eq!(review.verdict(), expected, "{}\n{text}", level.describe());
        if let Some(detour) = review.detour() {
            level.assert_shortest(Some(detour.shortest()), level.best(), "detour");
        }
    }
}
