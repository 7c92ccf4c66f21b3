//! The time to fill an order. Each iteration takes the next seed, so a figure is a mean over seeds.
//!
//! `cargo bench --bench generate -- --tail` prints, for a fixed run of seeds, the slowest as well.

use std::{
    env,
    hint::black_box,
    time::{Duration, Instant},
};

use criterion::{Criterion, SamplingMode};
use maze_core::{Maze, Rules, Tile};
use maze_generate::{IceOrder, Method, Shape, WalkOrder};

struct Case {
    name: String,
    /// How many seeds `--tail` tries.
    seeds: u64,
    generate: Box<dyn Fn(u64) -> Maze>,
}

fn ice(name: String, seeds: u64, order: IceOrder) -> Case {
    Case { name, seeds, generate: Box::new(move |seed| order.generate(seed).unwrap()) }
}

fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for rules in [Rules::Slide, Rules::Roll] {
        for (side, moves, seeds) in [(10, 15, 1000), (10, 30, 1000), (20, 100, 200), (50, 400, 50)]
        {
            let order = IceOrder::new(side, side).rules(rules).moves(moves);
            let name = format!("{rules}/{side}x{side}/{moves} moves");
            cases.push(ice(name, seeds, order.unique(true).no_traps(true)));
        }
    }
    let tiled = IceOrder::new(12, 10).moves(14).unique(true).no_traps(true).tiles(Tile::Portal, 1);
    let tiled = tiled.tiles(Tile::Snow, 2).tiles(Tile::Pit, 2).tiles(Tile::Gem, 3);
    cases.push(ice("tiles/12x10/14 moves".into(), 200, tiled));
    let large = IceOrder::new(1000, 1000).min_moves(1000);
    cases.push(ice("large/1000 moves".into(), 50, large.clone()));
    let strict = large.moves(1000).rocks(100_000).unique(true).no_traps(true);
    cases.push(ice("large/every condition".into(), 50, strict));
    for rocks in 3..=8 {
        let order = IceOrder::new(7, 6).rocks(rocks).hardest(true);
        cases.push(ice(format!("hardest/{rocks} rocks"), 3, order));
    }
    for &method in Method::ALL {
        let order = WalkOrder::new(2000, 2000).method(method);
        let generate = Box::new(move |seed| order.generate(seed).unwrap());
        cases.push(Case { name: format!("walk/2000x2000/{method}"), seeds: 3, generate });
    }
    let round = WalkOrder::new(2000, 2000).mask(Shape::Circle);
    let generate = Box::new(move |seed| round.generate(seed).unwrap());
    cases.push(Case { name: "walk/2000x2000/circle".into(), seeds: 3, generate });
    cases
}

fn print_tail(case: &Case) {
    let time = |seed| {
        let began = Instant::now();
        black_box((case.generate)(seed));
        began.elapsed()
    };
    let mut times: Vec<_> = (0..case.seeds).map(time).collect();
    times.sort_unstable();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "{:28} {:4} seeds  median {median:9.2?}  slowest {slowest:9.2?}",
        case.name, case.seeds
    );
}

fn main() {
    if env::args().any(|word| word == "--tail") {
        return cases().iter().for_each(print_tail);
    }
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(3))
        .configure_from_args();
    let mut group = criterion.benchmark_group("generate");
    group.sampling_mode(SamplingMode::Flat);
    for case in cases() {
        let mut seed = 0;
        group.bench_function(&case.name, |bencher| {
            bencher.iter(|| {
                seed += 1;
                (case.generate)(seed)
            });
        });
    }
    group.finish();
    criterion.final_summary();
}
