//! Reading, solving and printing at three sizes, each ten times the cells of the one before.

use std::{
    fs::{self, File},
    hint::black_box,
    io::{self, Read, Write},
    time::Duration,
};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use maze_benches::workloads;
use maze_core::{Maze, Rules};
use tempfile::NamedTempFile;

/// What `wc -l` does, which is the least that any reader can do.
fn count_lines(mut file: File) -> usize {
    let (mut buffer, mut lines) = (vec![0; 1 << 17], 0);
    while let length @ 1.. = file.read(&mut buffer).unwrap() {
        lines += memchr::memchr_iter(b'\n', &buffer[..length]).count();
    }
    lines
}

/// Takes the text, unlike `io::sink`, which skips the formatting.
struct Discard;

impl Write for Discard {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(black_box(bytes).len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn sizes(c: &mut Criterion) {
    for side in [1000, 3162, 10_000] {
        let maze = workloads::ice(side, 0.05, Rules::Slide);
        let [lf, crlf] = ["\n", "\r\n"].map(|end| {
            let file = NamedTempFile::new().unwrap();
            fs::write(&file, maze.to_string().replace('\n', end)).unwrap();
            file
        });
        let open = |file: &NamedTempFile| File::open(file).unwrap();

        let mut group = c.benchmark_group(format!("size/{side}"));
        group.throughput(Throughput::Elements((side * side) as u64));
        group.bench_function("count-lines", |b| b.iter(|| count_lines(open(&lf))));
        group.bench_function("read", |b| b.iter(|| Maze::read(open(&lf)).unwrap()));
        group.bench_function("read-crlf", |b| b.iter(|| Maze::read(open(&crlf)).unwrap()));
        group.bench_function("solve", |b| b.iter(|| maze_search::solve(&maze).unwrap()));
        group.bench_function("print", |b| b.iter(|| write!(Discard, "{maze}").unwrap()));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = sizes
}
criterion_main!(benches);
