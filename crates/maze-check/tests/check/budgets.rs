//! A small answer may stand for very many moves.

use std::ops::ControlFlow::{self, Break};

use maze_check::{Checker, Verdict};
use maze_core::{Maze, Position, Tile};
use maze_search::{Event, Observer, Stopped};

fn corridor() -> Maze {
    format!("S{}F\n{}", ".".repeat(1000), "#".repeat(1002)).parse().unwrap()
}

#[test]
fn all_moves_are_judged_but_not_all_are_kept() {
    let text = "R1000 L1000 ".repeat(1000) + "R1001";
    let review = Checker::new(&corridor()).check(&text).unwrap();
    assert_eq!((review.verdict(), review.moves()), (Verdict::Longer, Some(2_001_001)));
    assert!(review.route().unwrap().moves() < 1_100_000);
    assert_eq!(review.detour().unwrap().step(), 1001);
}

#[test]
fn the_observer_stops_a_replay_and_the_search_for_a_hint() {
    let stop = &mut |_| Break(());
    let text = "R1000 L1000 ".repeat(1000);
    assert_eq!(Checker::new(&corridor()).check_with(&text, stop), Err(Stopped::ByObserver));

    // Walking, the second move is illegal. Only a hint slides to and fro.
    let text = format!("R\nD\nU\n{}", "L\nR\n".repeat(100));
    let maze = format!("S{}\n{}.\nF{}#", ".".repeat(1000), "#".repeat(1000), ".".repeat(999))
        .parse()
        .unwrap();
    assert_eq!(Checker::new(&maze).check_with(&text, stop), Err(Stopped::ByObserver));
}

#[test]
fn threads_share_a_checker() {
    let maze = corridor();
    let checker = Checker::new(&maze);
    std::thread::scope(|scope| {
        for (text, verdict) in [("R1001", Verdict::Shortest), ("R5", Verdict::Unfinished)] {
            let checker = &checker;
            scope.spawn(move || assert_eq!(checker.check(text).unwrap().verdict(), verdict));
        }
    });
}

struct NoMemory;

impl Observer for NoMemory {
    fn observe(&mut self, _: Event) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }

    fn max_memory(&self) -> usize {
        0
    }
}

#[test]
fn want_of_memory_drops_an_explanation_but_never_guesses_a_verdict() {
    let maze: Maze = "S...F\n##.##".parse().unwrap();
    let maze = maze.with_tiles([(Position::new(2, 1), '$', Tile::Gem)]).unwrap();
    let checker = Checker::new(&maze);
    let longer = checker.check_with("RLRRDURR", &mut NoMemory).unwrap().unwrap();
    assert_eq!((longer.verdict(), longer.detour()), (Verdict::Longer, None));
    assert_eq!(checker.check_with("S***F\n##$##", &mut NoMemory), Err(Stopped::MemoryLimit));
    assert_eq!(checker.check("S***F\n##$##").unwrap().verdict(), Verdict::Shortest);
}
