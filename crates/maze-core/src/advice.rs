//! Sentences for the user that carry their remedies as data.

use std::{fmt, ops::Range};

/// Something that a reader can be told. Each has a setter of its name in
/// [`ReadOptions`](crate::ReadOptions).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// How far a move goes.
    Rules,
    /// How positions are spelled.
    Coords,
    /// Where the start is.
    Start,
    /// Where a goal is.
    Goal,
    /// The symbol of a wall.
    Wall,
    /// The symbol of an open cell.
    Floor,
    /// The symbol that marks the start.
    StartMark,
    /// The symbol that marks a goal.
    GoalMark,
    /// What a symbol means.
    Tile,
    /// Whether a number is a cost.
    Costs,
    /// Whether every goal is a gem.
    Collect,
    /// When a diagonal step is legal.
    Diagonals,
    /// What "shortest" means.
    Metric,
    /// What lies beyond the area.
    Edge,
    /// How many cells a picture shows.
    Cells,
    /// Which bit of a room's number stands for which side.
    Bits,
}

crate::named!(Setting {
    Rules => "rules",
    Coords => "coords",
    Start => "start",
    Goal => "goal",
    Wall => "wall",
    Floor => "floor",
    StartMark => "start-mark",
    GoalMark => "goal-mark",
    Tile => "tile",
    Costs => "costs",
    Collect => "collect",
    Diagonals => "diagonals",
    Metric => "metric",
    Edge => "edge",
    Cells => "cells",
    Bits => "bits",
});

impl Setting {
    /// With no value: a switch, or a setting whose value the user must choose.
    pub(crate) fn bare(self) -> Remedy {
        Remedy { setting: self, value: None }
    }

    pub(crate) fn to(self, value: impl fmt::Display) -> Remedy {
        Remedy { setting: self, value: Some(value.to_string()) }
    }
}

/// A setting that would cure an error or overrule a guess. A command spells it as a flag, and a
/// page may show it as a control.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    setting: Setting,
    value: Option<String>,
}

impl Remedy {
    /// What to set.
    pub fn setting(&self) -> Setting {
        self.setting
    }

    /// What to set it to, as a user would type it, where that is known.
    pub fn value(&self) -> Option<&str> {
        self.value.as_deref()
    }
}

impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "`{} = {value}`", self.setting),
            None => write!(f, "the option `{}`", self.setting),
        }
    }
}

/// A sentence that knows where in it the remedies stand.
///
/// ```
/// let maze: maze_core::Maze = "###\n#S#\n###".parse()?;
/// let note = maze.advice()[0].spelled(|remedy| format!("--{}", remedy.setting()));
/// assert!(note.as_str().ends_with("give a goal with --goal"));
/// # Ok::<(), maze_core::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    text: String,
    remedies: Vec<(Range<usize>, Remedy)>,
}

impl Advice {
    /// The sentence. The wording may change.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The remedies, in the order in which the sentence names them.
    pub fn remedies(&self) -> impl Iterator<Item = &Remedy> {
        self.remedies.iter().map(|(_, remedy)| remedy)
    }

    /// The remedies in groups. Those of one group are to be followed together.
    pub fn cures(&self) -> impl Iterator<Item = Vec<&Remedy>> {
        let groups = self.remedies.chunk_by(|a, b| &self.text[a.0.end..b.0.start] == " ");
        groups.map(|group| group.iter().map(|(_, remedy)| remedy).collect())
    }

    /// The same sentence, with each remedy in a front end's own words.
    #[must_use]
    pub fn spelled(&self, spell: impl Fn(&Remedy) -> String) -> Self {
        let (mut spelled, mut done) = (Self::default(), 0);
        for (place, remedy) in &self.remedies {
            spelled = spelled.then(&self.text[done..place.start]);
            spelled = spelled.then(Self::naming(remedy.clone(), spell(remedy)));
            done = place.end;
        }
        spelled.then(&self.text[done..])
    }

    fn naming(remedy: Remedy, text: String) -> Self {
        Self { remedies: vec![(0..text.len(), remedy)], text }
    }

    pub(crate) fn then(self, more: impl Into<Self>) -> Self {
        self.joined(more.into())
    }

    fn joined(mut self, more: Self) -> Self {
        let shift = self.text.len();
        let shifted = |(at, remedy): (Range<_>, _)| (at.start + shift..at.end + shift, remedy);
        self.remedies.extend(more.remedies.into_iter().map(shifted));
        self.text += &more.text;
        self
    }

    pub(crate) fn join(parts: impl IntoIterator<Item = impl Into<Self>>, between: &str) -> Self {
        let parts = parts.into_iter().map(Into::into);
        parts.reduce(|all, part| all.then(between).then(part)).unwrap_or_default()
    }
}

/// Joins pieces of text, settings and remedies.
macro_rules! advice {
    ($($part:expr),+ $(,)?) => { $crate::Advice::default()$(.then($part))+ };
}
pub(crate) use advice;

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl From<String> for Advice {
    fn from(text: String) -> Self {
        Self { text, remedies: Vec::new() }
    }
}

impl From<&str> for Advice {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Remedy> for Advice {
    fn from(remedy: Remedy) -> Self {
        let text = remedy.to_string();
        Self::naming(remedy, text)
    }
}

impl From<Setting> for Advice {
    fn from(setting: Setting) -> Self {
        setting.bare().into()
    }
}
