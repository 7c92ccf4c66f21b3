//! No input may panic, streaming may not change the result, and TOML may lose nothing.
//!
//! ```sh
//! mkdir -p fuzz/corpus/read
//! cargo fuzz run --sanitizer none --debug-assertions read fuzz/corpus/read mazes -- -max_len=2048
//! ```

#![no_main]

use libfuzzer_sys::fuzz_target;
use maze_core::{Layout, Maze, Position, ReadErrorKind, ReadOptions};

fuzz_target!(|bytes: &[u8]| {
    check(bytes, &ReadOptions::default());
    if let Some((bytes, &[flags, a, b])) = bytes.split_last_chunk() {
        check(bytes, &options(flags, a, b));
    }
});

fn options(flags: u8, a: u8, b: u8) -> ReadOptions {
    let cell = Position::new(usize::from(a % 8), usize::from(b % 8));
    (0..6).filter(|bit| flags >> bit & 1 == 1).fold(ReadOptions::default(), |it, bit| match bit {
        0 => it.start(cell),
        1 => it.goal(cell),
        2 => it.wall(a.into()),
        3 => it.floor(b.into()),
        4 => it.start_mark(b.into()),
        _ => it.goal_mark(a.into()),
    })
}

fn check(bytes: &[u8], options: &ReadOptions) {
    let read = Maze::read_with(bytes, options);
    if let Ok(maze) = &read {
        let mut document = Vec::new();
        maze.write(Layout::Toml, &mut document).unwrap();
        assert_same(maze, &Maze::read(&document[..]).unwrap());
    }
    // UTF-16 is never streamed, so the same text in it shows what the tolerant reader does.
    let Some(text) = str::from_utf8(bytes).ok().filter(|it| !it.contains('\0')) else { return };
    let marked = format!("\u{feff}{}", text.strip_prefix('\u{feff}').unwrap_or(text));
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    match (read, Maze::read_with(&utf16[..], options)) {
        (Ok(streamed), Ok(whole)) => {
            assert_same(&streamed, &whole);
            assert_eq!(streamed.notes(), whole.notes());
        }
        // Another program's file is known by its bytes.
        (Err(error), Err(_)) if error.kind() == ReadErrorKind::Unrecognised => {}
        (streamed, whole) => assert_eq!(streamed.err(), whole.err()),
    }
}

fn assert_same(a: &Maze, b: &Maze) {
    assert_eq!(a.to_string(), b.to_string());
    assert_eq!((a.rules(), a.start(), a.goals()), (b.rules(), b.start(), b.goals()));
    assert_eq!((a.grid(), a.title()), (b.grid(), b.title()));
}
