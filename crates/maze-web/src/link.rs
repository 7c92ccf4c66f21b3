//! A maze in the part of a link that is never sent to a server: `#v1/view/DATA`, or
//! `#v1/play/DATA`. `DATA` is the TOML document, through zlib, in base64url without padding.
//!
//! Links are kept in bookmarks and worksheets, so every later release must read this version.

use std::io::{Read, Write};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};
use maze_app::sketch::Sketch;
use maze_core::{Layout, Maze};
use serde_json::json;

use crate::reply::{PageError, Reply};

const VERSION: u64 = 1;
/// Firefox opens no link much longer than this.
const MOST_CHARACTERS: usize = 1_000_000;
/// A short link can unpack to a thousand times its length.
const MOST_UNPACKED: usize = 32 << 20;

const DAMAGED: &str = "this link is damaged, or was cut short when it was copied";
const TOO_LARGE: &str = "this link is too large to open; ask for the maze as a file";

pub(crate) fn make(maze: &Maze, plays: bool) -> Result<Reply, PageError> {
    Ok(Reply::new(&json!({ "fragment": encode(maze, plays)? }), Vec::new()))
}

pub(crate) fn follow(fragment: &[u8]) -> Result<Reply, PageError> {
    let (maze, plays) = decode(str::from_utf8(fragment).map_err(|_| DAMAGED)?)?;
    Ok(Reply::new(&json!({ "plays": plays }), Sketch::of(&maze)?.to_bytes()))
}

fn encode(maze: &Maze, plays: bool) -> Result<String, PageError> {
    let (mut document, mut packer) =
        (Vec::new(), ZlibEncoder::new(Vec::new(), Compression::new(6)));
    maze.write(Layout::Toml, &mut document)?;
    packer.write_all(&document)?;
    let data = URL_SAFE_NO_PAD.encode(packer.finish()?);
    let fragment = format!("v{VERSION}/{}/{data}", if plays { "play" } else { "view" });
    if fragment.len() > MOST_CHARACTERS || document.len() > MOST_UNPACKED {
        return Err("this maze is too large for a link; download it as TOML instead".into());
    }
    Ok(fragment)
}

fn decode(fragment: &str) -> Result<(Maze, bool), PageError> {
    if fragment.len() > MOST_CHARACTERS {
        return Err(TOO_LARGE.into());
    }
    let (version, rest) = fragment.split_once('/').ok_or(DAMAGED)?;
    match version.strip_prefix('v').and_then(|it| it.parse::<u64>().ok()) {
        Some(VERSION) => {}
        Some(newer @ VERSION..) => {
            return Err(
                format!("this link has version {newer}, which is newer than the page").into()
            );
        }
        _ => return Err(DAMAGED.into()),
    }
    let Some((mode @ ("play" | "view"), data)) = rest.split_once('/') else {
        return Err(DAMAGED.into());
    };
    let (packed, mut document) = (URL_SAFE_NO_PAD.decode(data).map_err(|_| DAMAGED)?, Vec::new());
    let mut unpacker = ZlibDecoder::new(&packed[..]).take(MOST_UNPACKED as u64 + 1);
    if unpacker.read_to_end(&mut document).map_err(|_| DAMAGED)? > MOST_UNPACKED {
        return Err(TOO_LARGE.into());
    }
    let unreadable = |error| format!("the maze in this link cannot be read: {error}");
    Ok((Maze::read(&document[..]).map_err(unreadable)?, mode == "play"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Made with Python's `zlib` and `base64`. It must open for ever.
    const FIRST: &str = "v1/play/eJwrSy0qzszPU7BVMOQqySzJSQWylNwyi4pLlLiKSnNSi0H84pzMlFQlrvSizBQQV0mJK1jPgEtPz40LxAYAvoASJQ";

    fn refusal(fragment: &str) -> String {
        decode(fragment).unwrap_err().0["message"].as_str().unwrap().to_owned()
    }

    #[test]
    fn a_link_of_version_1_opens() {
        let (maze, plays) = decode(FIRST).unwrap();
        assert_eq!((maze.to_string().as_str(), maze.title()), ("S.0\n..F\n", Some("First")));
        assert!(plays);
        let (again, plays) = decode(&encode(&maze, false).unwrap()).unwrap();
        assert_eq!(
            (again.to_string(), again.title(), plays),
            (maze.to_string(), maze.title(), false)
        );
    }

    #[test]
    fn a_link_that_is_cut_anywhere_is_refused() {
        for end in 0..FIRST.len() {
            assert!(decode(&FIRST[..end]).is_err(), "{end}");
        }
        assert_eq!(refusal(&FIRST[..FIRST.len() - 20]), DAMAGED);
    }

    #[test]
    fn a_newer_or_huge_link_is_told_as_such() {
        assert!(refusal(&FIRST.replacen("v1", "v2", 1)).contains("version 2"));
        assert_eq!(refusal(&"A".repeat(MOST_CHARACTERS + 1)), TOO_LARGE);
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::new(2));
        packer.write_all(&vec![b'.'; MOST_UNPACKED + 1]).unwrap();
        let data = URL_SAFE_NO_PAD.encode(packer.finish().unwrap());
        assert_eq!(refusal(&format!("v1/view/{data}")), TOO_LARGE);
    }
}
