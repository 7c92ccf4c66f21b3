//! The stream reads what the tolerant reader does, however the bytes arrive.

use std::io::{self, Read};

use maze_core::{Maze, ReadError, ReadOptions};
use maze_testing::{Rng, mazes::AWKWARD_SIDES};

use crate::{
    support::{assert_same, options},
    titles::TITLES,
};

/// Gives its bytes in pieces of random length, as a pipe does, and is sometimes interrupted.
struct Trickle<'a>(&'a [u8], Rng, usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.usize(..=self.2).min(buffer.len());
        if length == 0 {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            self.0.read(&mut buffer[..length])
        }
    }
}

/// UTF-16 is never streamed.
fn read_unstreamed(text: &[u8], options: &ReadOptions) -> Result<Maze, ReadError> {
    let text = String::from_utf8_lossy(text);
    let marked = format!("\u{feff}{}", text.strip_prefix('\u{feff}').unwrap_or(&text));
    let bytes: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    Maze::read_with(&bytes[..], options)
}

/// A wall, a floor, a start and a goal, or the walls and floors of a Moving AI map.
const SYMBOLS: [&[u8; 4]; 8] =
    [b"0.SF", b"0.@F", b"#.SE", b"# AB", b"XO*G", b"% P.", b"@---", b"T.@G"];

fn random_text(
    rng: &mut Rng,
    [width, height]: [usize; 2],
    &[wall, floor, start, goal]: &[u8; 4],
    end: &str,
) -> Vec<u8> {
    let (walls, goals) = ([0.0, 0.001, 0.3][rng.usize(..3)], [0.0, 0.02][rng.usize(..2)]);
    let mut cells: Vec<u8> = (0..width * height)
        .map(|_| {
            if rng.f64() < walls {
                wall
            } else if rng.f64() < goals {
                goal
            } else {
                floor
            }
        })
        .collect();
    cells[width * height - 1] = goal;
    cells[0] = start;
    let header = format!("type octile{end}height {height}{end}width {width}{end}map{end}");
    let mut text = if wall == b'T' { header.into_bytes() } else { Vec::new() };
    cells.chunks(width).for_each(|row| text.extend([row, end.as_bytes()].concat()));
    text
}

#[track_caller]
fn assert_agree(rng: &mut Rng, text: &[u8], options: &ReadOptions) -> Option<Maze> {
    let longest_piece = [text.len() / 50 + 2, 100_000][rng.usize(..2)];
    let streamed = Maze::read_with(Trickle(text, rng.fork(), longest_piece), options);
    let context = String::from_utf8_lossy(&text[..text.len().min(600)]);
    match (streamed, read_unstreamed(text, options)) {
        (Ok(streamed), Ok(whole)) => {
            assert_same(&streamed, &whole, &context);
            assert_eq!(
                (streamed.symbols(), streamed.notes()),
                (whole.symbols(), whole.notes()),
                "{context}"
            );
            assert_eq!(streamed.grid().blocks().count_ones(), whole.grid().blocks().count_ones());
            Some(streamed)
        }
        (streamed, whole) => {
            let gist = |error: ReadError| error.to_string();
            assert_eq!(streamed.err().map(gist), whole.err().map(gist), "{context}");
            None
        }
    }
}

#[test]
fn clean_and_damaged_files_of_awkward_sizes() {
    let mut rng = Rng::with_seed(7);
    let damage =
        ["", "\n", "\r", " ", "?", "S", "f", "0", "#", ".", ",", "\n\nThe end\n", "\u{feff}"];
    for _ in 0..600 {
        let size =
            [rng.choice(AWKWARD_SIDES).unwrap(), rng.choice(&AWKWARD_SIDES[..9]).copied().unwrap()];
        let (symbols, end) =
            (rng.choice(SYMBOLS).unwrap(), rng.choice(["\n", "\r\n", "\r"]).unwrap());
        let mut text = random_text(&mut rng, size, symbols, end);
        for _ in 0..rng.usize(..3) {
            let at = [0, rng.usize(..=text.len()), text.len().saturating_sub(1), text.len()]
                [rng.usize(..4)];
            let cut = (at + rng.usize(..2)).min(text.len());
            text.splice(at..cut, rng.choice(damage).unwrap().bytes());
        }
        let flags = rng.choice(["", "start=0,0 goal=0,0"]).unwrap();
        assert_agree(&mut rng, &text, &options(flags));
    }
}

/// Only the stream keeps a gap of two bits for CRLF, which shows that it was not given up.
#[test]
fn a_clean_file_is_streamed() {
    let mut rng = Rng::with_seed(8);
    for symbols in [b"0.SF", b"#.SE", b"T.SG"] {
        for size in [[1, 9000], [2, 5000], [62, 300], [700, 300], [200_000, 1]] {
            let mut text = random_text(&mut rng, size, symbols, "\r\n");
            match rng.bool() && size[1] > 1 {
                true => text.truncate(text.len() - 2),
                false => text.extend(b"\r\n \n"),
            }
            let options = options("start=0,0 goal=0,0").length(text.len() as u64);
            let maze = assert_agree(&mut rng, &text, &options).unwrap();
            assert_eq!(maze.grid().blocks().stride(), size[0] + 2, "{size:?}");
        }
    }
}

#[test]
fn a_clean_file_is_streamed_between_remarks() {
    let mut rng = Rng::with_seed(10);
    for symbols in [b"0.SF", b"#.SE", b"XOSG"] {
        for size in [[21, 100], [1100, 9]] {
            let mut rows = random_text(&mut rng, size, symbols, "\r\n");
            rows[1] = symbols[0];
            let sizes = format!("{} {}", size[0], size[1]);
            for title in TITLES.iter().copied().skip(rng.usize(..4)).step_by(4).chain([&*sizes]) {
                let below = ["", "\r\nSolved by Ann\r\n"][rng.usize(..2)];
                let text = [title.as_bytes(), b"\r\n", &rows, below.as_bytes()].concat();
                let maze = assert_agree(&mut rng, &text, &options("")).expect(title);
                let is_plain = !title.contains('\n') && title.contains(char::is_alphanumeric);
                assert!(
                    maze.grid().blocks().stride() == size[0] + 2 || !is_plain,
                    "{title} {size:?}"
                );
            }
        }
    }
    let rows = "S..#\n".to_owned() + &"....\n".repeat(2000);
    for above in
        ["type x\n\nheight 2001\nwidth 4\nmap\n", "version = 1\ngrid = '''\n", "..?.\n", "A\nB\n"]
    {
        assert_agree(&mut rng, format!("{above}{rows}'''").as_bytes(), &options("goal=1,1"));
    }
}

#[test]
fn a_long_run_of_goals() {
    let text = format!("S{}\n{}E\n", "F".repeat(70_000), "F".repeat(70_000));
    let maze = assert_agree(&mut Rng::with_seed(11), text.as_bytes(), &options("")).unwrap();
    assert_eq!(maze.goals().len(), 140_001);
}

#[test]
fn trouble_far_down_a_large_file() {
    let mut rng = Rng::with_seed(9);
    for (symbols, trouble) in [
        (b"0.SF", "O"),
        (b"0.SF", ""),
        (b"0.SF", "S"),
        (b"#.SF", "f"),
        (b"T.SG", "?"),
        (b"# SF", ""),
    ] {
        let mut text = random_text(&mut rng, [1000, 150], symbols, "\n");
        let at = text.len() - 1001 * 50 - 300;
        text.splice(at..=at, trouble.bytes());
        assert_agree(&mut rng, &text, &options(""));
    }
}

#[test]
fn blanks_after_the_last_row_leave_an_error_the_same() {
    let (text, options) = (b"S.#\nS.F\t\t", ReadOptions::default());
    let streamed = Maze::read_with(&text[..], &options).unwrap_err();
    assert_eq!((streamed.line(), streamed.column()), (Some(2), Some(1)));
    assert_eq!(streamed, read_unstreamed(text, &options).unwrap_err());
}

#[test]
fn dashes_beside_a_named_floor_are_left_to_the_tolerant_reader() {
    assert_agree(&mut Rng::with_seed(12), b"--", &ReadOptions::default().floor(' '));
}
