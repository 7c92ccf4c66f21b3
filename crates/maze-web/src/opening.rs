//! From a file to a sketch, with the reader's notes or its error.

use maze_app::sketch::Sketch;
use maze_core::{Advice, Maze, Picture, ReadError, ReadErrorKind, ReadOptions, Remedy, Setting};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::reply::{PageError, Reply};

#[derive(Deserialize)]
pub(crate) struct ReadRequest {
    /// For a maze that has none of its own.
    title: String,
    settings: Vec<(String, String)>,
    /// The width and height, if the bytes are a picture that the browser has decoded.
    pixels: Option<[usize; 2]>,
}

impl ReadRequest {
    pub(crate) fn open(self, bytes: Vec<u8>) -> Result<Reply, PageError> {
        let options = self.options()?.length(bytes.len() as u64);
        let read = match self.pixels {
            Some([width, height]) => Picture::from_rgba(width, height, bytes)
                .and_then(|picture| Ok(picture.read(&options)?.into_maze())),
            None => Maze::read_with(&bytes[..], &options),
        };
        let mut maze = read.map_err(unreadable)?;
        if maze.title().is_none() {
            maze = maze.with_title(self.title);
        }
        let notes = Vec::from_iter(maze.advice().iter().map(note));
        Ok(Reply::new(&json!({ "notes": notes }), Sketch::of(&maze)?.to_bytes()))
    }

    /// The coords come first, since they say how the positions are meant.
    fn options(&self) -> Result<ReadOptions, PageError> {
        let (coords, others): (Vec<_>, Vec<_>) =
            self.settings.iter().partition(|(name, _)| name == Setting::Coords.name());
        coords
            .into_iter()
            .chain(others)
            .try_fold(ReadOptions::default(), |options, (name, value)| {
                options.set(name.parse()?, value).map_err(unreadable)
            })
    }
}

pub(crate) fn sketch_from(bytes: &[u8]) -> Result<Sketch, PageError> {
    Ok(Sketch::from_bytes(bytes).ok_or("the maze that was kept is damaged")?)
}

pub(crate) fn note(advice: &Advice) -> Value {
    json!({ "text": advice.spelled(spelled).as_str(), "remedies": listed(advice.remedies()) })
}

fn unreadable(error: ReadError) -> PageError {
    let error = error.with_remedies_spelled(spelled);
    let place = error.excerpt().map(|(before, after)| {
        json!({ "line": error.line(), "column": error.column(), "before": before, "after": after })
    });
    PageError(json!({
        "message": error.message(),
        "help": error.help(),
        "place": place,
        "remedies": listed(error.remedies()),
        "foreign": matches!(error.kind(), ReadErrorKind::Unsupported | ReadErrorKind::Unrecognised),
    }))
}

/// As its control is labelled.
fn spelled(remedy: &Remedy) -> String {
    match remedy.value() {
        Some(value) => format!("“{} {value}”", remedy.setting()),
        None => format!("“{}”", remedy.setting()),
    }
}

fn listed<'r>(remedies: impl Iterator<Item = &'r Remedy>) -> Value {
    remedies.map(|it| json!({ "setting": it.setting().name(), "value": it.value() })).collect()
}
