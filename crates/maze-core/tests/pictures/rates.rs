//! Whatever is drawn, the result is the right maze or a refusal, and never another maze.

use maze_core::{Picture, ReadErrorKind, ReadOptions};
use maze_testing::Rng;

use crate::renderer::{Style, draw};

/// Whether the picture of a seed is read. An error tells how it is misread.
fn is_read(seed: u64) -> Result<bool, String> {
    let mut rng = Rng::with_seed(seed);
    let style = Style::random(&mut rng);
    let drawn = draw(&style, &mut rng);
    let fault = |what: String| format!("seed {seed}: {what}\n  {style:?}");
    let plain = ReadOptions::default();
    let picture = Picture::decode(&drawn.file[..], &plain).unwrap();
    let has_gates = drawn.grid.positions().filter(|&it| drawn.grid.is_exit(it)).count() == 2;
    let told = plain.clone().start(drawn.ends[0]).goal(drawn.ends[1]);
    let maze = match picture.read(&told) {
        Ok(reading) => reading.into_maze(),
        Err(error) if error.kind() == ReadErrorKind::Endpoint => {
            return Err(fault(error.to_string()));
        }
        Err(_) => return Ok(false),
    };
    if *maze.grid() != drawn.grid {
        return Err(fault(format!("other walls, {:?}", maze.notes())));
    }
    let Ok(maze) = picture.read(&plain).map(|it| it.into_maze()) else {
        return Ok(!has_gates && style.marks.is_none());
    };
    // Two openings come before marks, and a field may have just two.
    let is_by_marks = maze.notes().iter().any(|note| note.contains("green mark"));
    match is_by_marks && (maze.start(), maze.goals()) != (drawn.ends[0], &drawn.ends[1..]) {
        true => Err(fault(format!("other endpoints, {:?}", maze.notes()))),
        false => Ok(true),
    }
}

/// The share that is read, in percent. Only the `known` seeds may be misread.
fn rate(seeds: impl IntoIterator<Item = u64>, known: &[u64]) -> f64 {
    let results: Vec<_> = seeds.into_iter().map(|seed| (seed, is_read(seed))).collect();
    let misread: Vec<_> = results.iter().filter(|it| it.1.is_err()).collect();
    let (all, right) = (results.len(), results.iter().filter(|it| it.1 == Ok(true)).count());
    println!("of {all} pictures, {right} are read rightly and {} misread", misread.len());
    assert!(misread.iter().map(|it| &it.0).eq(known), "{misread:#?}");
    100.0 * right as f64 / all as f64
}

#[test]
fn most_are_read_and_none_is_misread() {
    let rate = rate(0..150, &[]);
    assert!(rate >= 85.0, "{rate}");
}

/// Each of these was once misread, in a way of its own.
#[test]
fn hard_ones_are_read_or_refused() {
    let seeds = [
        1360, 2250, 2541, 2765, 2977, 3119, 3197, 3344, 4408, 5281, 5413, 6753, 7671, 10147, 11638,
        12400, 13407, 16059, 16299, 16473, 17485, 18164, 19564, 27147, 27376, 30245, 31300, 31439,
        35335, 35354, 38188, 40568, 46850, 50031, 62634, 64094, 101144, 201544, 402516, 413013,
        413264, 501046, 501221, 501959, 601899, 607978, 612568, 616190, 616346, 619217, 621470,
        622332, 622535, 629012, 630534, 637481, 637489, 673826,
    ];
    rate(seeds, &[]);
}

#[test]
fn the_first_rows_of_an_open_field_are_no_title() {
    assert_eq!(rate([703_698, 703_864, 703_909], &[]), 100.0);
}

/// Whoever mends the reader by one of the known faults should count again with fresh seeds.
#[test]
#[ignore = "takes minutes"]
fn of_thousands() {
    let rate = rate(650_000..680_000, &[676_894, 677_369, 678_954]);
    assert!(rate >= 85.0, "{rate}");
}
