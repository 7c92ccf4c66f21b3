use std::{error::Error, fmt, io};

use super::lines;
use crate::{Advice, MazeError, Remedy};

/// How many characters of a long line are shown on either side of the fault.
const CONTEXT: usize = 36;

/// Why input could not be read as a maze.
///
/// It displays as one line. Its parts are enough to draw a report as a compiler does.
///
/// ```
/// use maze_core::{Maze, ReadErrorKind};
///
/// let error = "S..0\n.O..\n...F".parse::<Maze>().unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::Malformed);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(2)));
/// assert_eq!(error.excerpt(), Some((".", "O..")));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ReadErrorKind,
    message: Advice,
    help: Option<Advice>,
    place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
    before: String,
    after: String,
}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The input itself failed.
    Io(io::ErrorKind),
    /// The input is empty, binary, or like no family of mazes.
    Unrecognised,
    /// The input is a maze with a fault in it.
    Malformed,
    /// The input can be read in two ways, and an option must decide.
    Ambiguous,
    /// The start or a goal is missing, marked twice, outside the maze or in a wall.
    Endpoint,
    /// The input is past the limits.
    TooLarge,
    /// The input needs a feature that is off, or a newer release.
    Unsupported,
    /// The options contradict each other.
    Options,
}

impl ReadError {
    /// The cause.
    pub fn kind(&self) -> ReadErrorKind {
        self.0.kind
    }

    /// What is wrong, without the place and the help. The wording may change.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// What to do about it. The settings that it names are the [`remedies`](Self::remedies).
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_ref().map(Advice::as_str)
    }

    /// The settings that the message and the help speak of, in their order.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.0.message.remedies().chain(self.0.help.iter().flat_map(Advice::remedies))
    }

    /// The same in groups, as [`Advice::cures`] has them.
    pub fn cures(&self) -> impl Iterator<Item = Vec<&Remedy>> {
        self.0.message.cures().chain(self.0.help.iter().flat_map(Advice::cures))
    }

    /// The same error, with its remedies in a front end's own words.
    #[must_use]
    pub fn with_remedies_spelled(mut self, spell: impl Fn(&Remedy) -> String) -> Self {
        self.0.message = self.0.message.spelled(&spell);
        self.0.help = self.0.help.map(|help| help.spelled(spell));
        self
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// The line before the fault, and from the fault on. A long line is cut short with `…`.
    /// This is the input's own text, so it may hold control codes.
    pub fn excerpt(&self) -> Option<(&str, &str)> {
        self.0.place.as_ref().map(|place| (place.before.as_str(), place.after.as_str()))
    }

    pub(super) fn new(kind: ReadErrorKind, message: impl Into<Advice>) -> Self {
        Self(Box::new(Details { kind, message: message.into(), help: None, place: None }))
    }

    pub(super) fn malformed(message: impl Into<Advice>) -> Self {
        Self::new(ReadErrorKind::Malformed, message)
    }

    pub(super) fn too_large(what: impl fmt::Display) -> Self {
        Self::new(ReadErrorKind::TooLarge, format!("{what}: {}", MazeError::TooLarge))
    }

    #[allow(dead_code, reason = "unless a feature reads pictures")]
    pub(super) fn damaged(format: &str, cause: impl fmt::Display) -> Self {
        Self::malformed(format!("the {format} is damaged: {cause}"))
            .advise("export or download it again")
    }

    pub(super) fn needs_feature(what: &str, feature: &str) -> Self {
        Self::new(
            ReadErrorKind::Unsupported,
            format!("this is {what}, which this build cannot read"),
        )
        .advise(format!("turn on the feature `{feature}` of maze-core"))
    }

    /// Refuses a size that no grid can have.
    pub(super) fn check_size(width: usize, height: usize) -> Result<(), Self> {
        crate::Grid::check_size(width, height).map_err(|error| match error {
            MazeError::TooLarge => Self::too_large(format_args!("{width}x{height} is too large")),
            other => other.into(),
        })
    }

    pub(super) fn advise(mut self, help: impl Into<Advice>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds the guesses that may have led to the error to its help, a line for each.
    pub(super) fn after_guessing(mut self, guesses: &[Advice]) -> Self {
        let help = Advice::join(self.0.help.take().into_iter().chain(guesses.to_vec()), "\nnote: ");
        self.advise(help)
    }

    /// Points at a byte of `text`.
    pub(super) fn at(mut self, text: &str, offset: usize) -> Self {
        let (line, begin, content) = lines::around(text, offset);
        let mut split = (offset - begin).min(content.len());
        while !content.is_char_boundary(split) {
            split -= 1;
        }
        let (before, after) = content.split_at(split);
        // Blanks at the end of a line show nothing, unless they are the fault.
        let after = if after.trim_end().is_empty() { after } else { after.trim_end() };
        let column = before.chars().count() + 1;
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, symbol)) => format!("…{}", &before[cut + symbol.len_utf8()..]),
            None => before.to_owned(),
        };
        self.0.place = Some(Place { line, column, before, after: shortened(after, CONTEXT) });
        self
    }
}

/// At most `length` characters, and `…` if there were more.
pub(super) fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column, .. }) = self.0.place {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {}", help.replace('\n', "; ")))
    }
}

impl Error for ReadError {}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::new(ReadErrorKind::Io(error.kind()), error.to_string())
    }
}

impl From<MazeError> for ReadError {
    fn from(error: MazeError) -> Self {
        let kind = match error {
            MazeError::Empty => ReadErrorKind::Unrecognised,
            MazeError::TooLarge => ReadErrorKind::TooLarge,
            MazeError::StartNotOpen(_)
            | MazeError::GoalNotOpen(_)
            | MazeError::EndpointInPit(_) => ReadErrorKind::Endpoint,
            _ => ReadErrorKind::Malformed,
        };
        Self::new(kind, error.to_string())
    }
}
