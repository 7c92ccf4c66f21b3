//! From a file to a sketch, with the reader's notes or its error.

use maze_app::sketch::{RouteEnd, Sketch};
use maze_core::{
    Advice, Maze, Picture, Position, ReadError, ReadErrorKind, ReadOptions, Reading, Remedy,
    Setting,
};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    reply::{PageError, Reply},
    words::{ready_value, spelled},
};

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
        if let Some(sketch) = Sketch::from_bytes(&bytes) {
            return Ok(Reply::new(&json!({ "notes": [], "lattice": null }), sketch.to_bytes()));
        }
        let options = self.options()?.length(bytes.len() as u64).optional_endpoints();
        let (picture, text) = match self.pixels {
            Some([width, height]) => (Picture::from_rgba(width, height, bytes), Vec::new()),
            None => (Picture::decode(&bytes[..], &options), bytes),
        };
        let read = |options: &ReadOptions| match &picture {
            Ok(picture) => picture.read(options).map(with_lattice),
            Err(error) if error.kind() != ReadErrorKind::Unrecognised => Err(error.clone()),
            Err(_) => Ok((Maze::read_with(&text[..], options)?, None)),
        };
        let mut notes = Vec::new();
        let found = read(&options).or_else(|error| {
            // A file with two starts, say, opens with none, and the visitor points at the ends.
            let error = error.with_remedies_spelled(spelled);
            notes.push(json!({ "text": error.message(), "cures": [] }));
            let is_end = |it: &Remedy| matches!(it.setting(), Setting::Start | Setting::Goal);
            let bare = error.remedies().any(is_end).then(|| read(&options.without_endpoints()));
            bare.and_then(Result::ok).ok_or(error)
        });
        let (mut maze, lattice) = found.map_err(|error| unreadable(&error, picture.is_ok()))?;
        notes.extend(maze.advice().iter().map(note));
        if maze.title().is_none() {
            maze = maze.with_title(self.title);
        }
        let mut sketch = Sketch::of(&maze)?;
        if maze.lacks_start() {
            sketch.remove(RouteEnd::Start);
        }
        Ok(Reply::new(&json!({ "notes": notes, "lattice": lattice }), sketch.to_bytes()))
    }

    /// The coords come first, since they say how the positions are meant.
    fn options(&self) -> Result<ReadOptions, PageError> {
        let (coords, others): (Vec<_>, Vec<_>) =
            self.settings.iter().partition(|(name, _)| name == Setting::Coords.name());
        let mut settings = coords.into_iter().chain(others);
        settings.try_fold(ReadOptions::default(), |options, (name, value)| {
            options.set(name.parse()?, value).map_err(|error| {
                let error = error.with_remedies_spelled(spelled);
                PageError(json!({ "message": error.message(), "field": name }))
            })
        })
    }
}

/// The lattice is the middle of the first cell and the step to the next, in pixels.
fn with_lattice(reading: Reading) -> (Maze, Option<Value>) {
    let [first, next] = [0, 1].map(|it| reading.centre(Position::new(it, it)));
    let lattice = json!({ "first": first, "pitch": [next[0] - first[0], next[1] - first[1]] });
    (reading.into_maze(), Some(lattice))
}

pub(crate) fn sketch_from(bytes: &[u8]) -> Result<Sketch, PageError> {
    Ok(Sketch::from_bytes(bytes).ok_or("the maze that was kept is damaged")?)
}

/// The maze of a sketch. One that is unfinished says so, since trying again will not help.
pub(crate) fn maze_from(bytes: &[u8]) -> Result<Maze, PageError> {
    let unfinished = |why| PageError(json!({ "message": format!("{why}"), "unfinished": true }));
    sketch_from(bytes)?.to_maze().map_err(unfinished)
}

pub(crate) fn note(advice: &Advice) -> Value {
    json!({ "text": advice.spelled(spelled).as_str(), "cures": listed(advice.cures()) })
}

fn unreadable(error: &ReadError, is_picture: bool) -> PageError {
    let place = error.excerpt().map(|(before, after)| {
        json!({ "line": error.line(), "column": error.column(), "before": before, "after": after })
    });
    PageError(json!({
        "message": error.message(),
        "help": error.help(),
        "place": place,
        "picture": is_picture,
        "cures": listed(error.cures()),
        "foreign": matches!(error.kind(), ReadErrorKind::Unsupported | ReadErrorKind::Unrecognised),
    }))
}

fn listed<'r>(cures: impl Iterator<Item = Vec<&'r Remedy>>) -> Value {
    let entry = |it: &Remedy| {
        let (setting, value) = (it.setting(), ready_value(it));
        let tile = value.filter(|_| setting == Setting::Tile).and_then(|it| it.rsplit_once('='));
        let symbol = tile.map(|(symbol, _)| symbol);
        json!({ "setting": setting.name(), "value": value, "symbol": symbol, "label": spelled(it) })
    };
    cures.map(|cure| Value::from_iter(cure.into_iter().map(entry))).collect()
}
