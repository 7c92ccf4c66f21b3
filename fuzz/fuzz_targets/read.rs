//! No input may panic, streaming may not change the result, and TOML may lose nothing.
//!
//! ```sh
//! mkdir -p fuzz/corpus/read
//! cargo fuzz run --sanitizer none --debug-assertions read fuzz/corpus/read fuzz/seeds mazes \
//!     -- -max_len=4096 -max_total_time=600
//! ```

#![no_main]

use libfuzzer_sys::fuzz_target;
use maze_core::{Layout, Maze, Picture, Position, ReadErrorKind, ReadOptions};

fuzz_target!(|bytes: &[u8]| {
    check(bytes, &ReadOptions::default());
    if let Some((bytes, &[flags, a, b])) = bytes.split_last_chunk() {
        check(bytes, &options(flags, a, b));
        check_pixels(bytes, flags, a, b);
    }
});

fn options(flags: u8, a: u8, b: u8) -> ReadOptions {
    let cell = Position::new(usize::from(a % 8), usize::from(b % 8));
    (0..8).filter(|bit| flags >> bit & 1 == 1).fold(ReadOptions::default(), |it, bit| match bit {
        0 => it.start(cell),
        1 => it.goal(cell),
        2 => it.wall(char::from(a)),
        3 => it.floor(char::from(b)),
        4 => it.start_mark(char::from(b)),
        5 => it.goal_mark(char::from(a)),
        6 => it.bits("up=1,down=2,right=4,left=8".parse().unwrap()),
        _ => it.cells(usize::from(a % 32), usize::from(b % 32)),
    })
}

/// Few changes to a picture file get past its decoder, so each byte is also taken for a tile.
fn check_pixels(bytes: &[u8], flags: u8, a: u8, b: u8) {
    let columns = 1 + usize::from(a % 16);
    let rows = (bytes.len() / columns).min(16);
    let [even, odd] = [b % 4, b / 4 % 8].map(|it| 1 + usize::from(it));
    let spread = |tiles: usize| (0..tiles).flat_map(move |it| vec![it; [even, odd][it % 2]]);
    let colour = |byte: u8| match byte {
        ..128 => [2 * byte, 2 * byte, 2 * byte, 255],
        _ => [byte % 4 * 85, byte / 4 % 4 * 85, byte / 16 % 4 * 85, 255],
    };
    let rgba = spread(rows)
        .flat_map(|y| spread(columns).flat_map(move |x| colour(bytes[y * columns + x])));
    let picture = Picture::from_rgba(spread(columns).count(), spread(rows).count(), rgba.collect());
    let options = options(flags & 0x83, a / 16, b / 16);
    let options = if flags & 4 == 0 { options } else { options.wall("light") };
    if let Ok(picture) = picture
        && let Ok(reading) = picture.read(&options)
    {
        reading.write_overlay(None, std::io::sink()).unwrap();
    }
}

fn check(bytes: &[u8], options: &ReadOptions) {
    let read = Maze::read_with(bytes, options);
    if let Ok(maze) = &read {
        let mut document = Vec::new();
        maze.write(Layout::Toml, &mut document).unwrap();
        assert_same(maze, &Maze::read(&document[..]).unwrap());
    }
    // UTF-16 is never streamed, so the same text in it shows what the tolerant reader does.
    let Some(text) = str::from_utf8(bytes).ok().filter(|it| is_text(it)) else { return };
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

/// A picture and a binary micromouse file are known by their bytes.
fn is_text(text: &str) -> bool {
    let is_picture = text.starts_with("GIF8") || text.starts_with("RIFF") || text.contains("<svg");
    !is_picture && !text.contains('\0') && text.bytes().take(256).any(|it| it >= 16)
}

fn assert_same(a: &Maze, b: &Maze) {
    assert_eq!(a.to_string(), b.to_string());
    assert_eq!((a.rules(), a.start(), a.goals()), (b.rules(), b.start(), b.goals()));
    assert_eq!((a.grid(), a.title()), (b.grid(), b.title()));
}
