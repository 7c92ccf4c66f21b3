//! A solver such as a student writes, with a bug to order: `solver BUG [FILE]`. The tests of
//! `maze test` compile it by itself.

use std::{
    collections::{HashSet, VecDeque},
    env, fs, io::{self, Read}, net, process, thread,
    time::Duration,
};

fn main() {
    let words: Vec<_> = env::args().collect();
    let bug = words[1].as_str();
    if bug == "connects" {
        return drop(net::TcpStream::connect(&words[2]).unwrap());
    }
    let text = match words.get(2) {
        None if bug == "asks" && answer() == "1" => fs::read_to_string(answer()),
        Some(file) => fs::read_to_string(file.trim_start_matches("--file=")),
        None => io::read_to_string(io::stdin()),
    };
    let text = text.unwrap();
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    match (bug, solve(&rows, bug)) {
        ("silent", _) => {}
        ("floods", _) => loop {
            println!("{}", "visiting ".repeat(1000));
        },
        ("hangs", None) => thread::sleep(Duration::from_secs(600)),
        ("panics", None) => panic!("the queue is empty\x1b[2J"),
        ("raises", None) => {
            eprintln!("Traceback (most recent call last):\n  solve()\nException: no solution");
            process::exit(1)
        }
        (_, Some(route)) => println!("Path: {route}"),
        (_, None) => {
            println!("No solution");
            process::exit(1)
        }
    }
}

/// Takes all that is waiting, as a new `Scanner` does in Java.
fn answer() -> String {
    if cfg!(windows) {
        return io::stdin().lines().next().unwrap().unwrap();
    }
    let mut waiting = [0; 1 << 14];
    let length = io::stdin().read(&mut waiting).unwrap();
    String::from_utf8_lossy(&waiting[..length]).trim().to_owned()
}

fn solve(rows: &[&[u8]], bug: &str) -> Option<String> {
    let is_ice = !rows.iter().any(|row| row.contains(&b'#'));
    let at = |(x, y): (usize, usize)| rows.get(y).and_then(|row| row.get(x)).copied();
    let is_open = |cell| match at(cell) {
        Some(b'S') => bug != "start-is-wall",
        symbol => matches!(symbol, Some(b'.' | b'F')),
    };
    let start = (0..rows.len()).find_map(|y| Some((rows[y].iter().position(|&it| it == b'S')?, y)))?;
    let (mut queue, mut seen) = (VecDeque::from([(start, String::new())]), HashSet::from([start]));
    while let Some((from, route)) = if bug == "stack" { queue.pop_back() } else { queue.pop_front() } {
        if at(from) == Some(b'F') {
            return Some(route);
        }
        if bug == "shallow" && route.len() == 6 {
            continue;
        }
        for (letter, dx, dy) in [('U', 0, -1), ('D', 0, 1), ('L', -1, 0), ('R', 1, 0)] {
            let next = |(x, y): (usize, usize)| (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            let mut cell = from;
            while is_open(next(cell)) {
                cell = next(cell);
                if !is_ice || at(cell) != Some(b'.') && bug != "rolls" {
                    break;
                }
            }
            if seen.insert(cell) {
                queue.push_back((cell, format!("{route}{letter}")));
            }
        }
    }
    None
}
