//! Input that is too large, or never ends.

use std::io::{self, Read};

use maze_core::{Grid, Maze, Position, ReadErrorKind};

/// Repeats its text for ever, and counts what was taken.
struct Endless(Vec<u8>, usize);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
        self.1 += length;
        Ok(length)
    }
}

#[test]
fn endless_input_is_refused_early() {
    use ReadErrorKind::{TooLarge, Unrecognised};
    for (text, kind, most_megabytes) in [
        ("\0", Unrecognised, 1),
        ("y\n", TooLarge, 8),
        ("..0\n", TooLarge, 8),
        ("\n", TooLarge, 4),
        (".", TooLarge, 66),
    ] {
        let mut input = Endless(text.repeat(4096).into_bytes(), 0);
        assert_eq!(Maze::read(&mut input).unwrap_err().kind(), kind, "{text:?}");
        assert!(input.1 < most_megabytes << 20, "{text:?} took {} bytes", input.1);
    }
}

#[test]
fn the_longest_side_is_read_and_one_more_is_not() {
    for separator in ["", "\n"] {
        let text =
            |cells: usize| format!("S{separator}{}F", format!(".{separator}").repeat(cells - 2));
        let maze: Maze = text(Grid::MAX_SIDE).parse().unwrap();
        assert_eq!(maze.grid().width() * maze.grid().height(), Grid::MAX_SIDE);
        assert_eq!(
            text(Grid::MAX_SIDE + 1).parse::<Maze>().unwrap_err().kind(),
            ReadErrorKind::TooLarge
        );
    }
}

#[test]
fn a_claimed_size_is_refused_before_it_is_allocated() {
    let ragged = format!("#{}#\n{}", " ".repeat(999_998), "#\n".repeat(3000));
    for text in [
        "type octile\nheight 900000\nwidth 900000\nmap\n..\n",
        "type octile\nheight 99999999999999999999999\nwidth 2\nmap\n..\n",
        &ragged,
    ] {
        assert_eq!(text.parse::<Maze>().unwrap_err().kind(), ReadErrorKind::TooLarge);
    }
}

#[test]
fn short_lines_beside_a_long_one_are_open_ground() {
    let thin = format!("{}+\n|S F\n{}+", "+-".repeat(5000), "+\n|\n".repeat(5000));
    let blocks = format!("{}\n#S F\n{}", "#".repeat(5001), "#\n".repeat(4999));
    for text in [thin, blocks] {
        let maze: Maze = text.parse().unwrap();
        assert_eq!(maze.grid().height(), 5001);
        assert_eq!(maze.grid().open_neighbours(Position::new(4000, 4000)).count(), 4);
    }
}

#[test]
fn a_failing_input_is_an_error_and_not_a_shorter_maze() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = Maze::read("S.F\n".as_bytes().chain(Broken)).unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Io(io::ErrorKind::TimedOut));
}
