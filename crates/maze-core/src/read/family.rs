//! The families of text mazes. A new one made of blocks needs only a row in [`FAMILIES`].

use crate::Rules;

/// A set of symbols. Letters also stand for their other case, except for a family's only wall.
#[derive(Debug)]
pub(super) struct Family {
    /// Completes "… has no place in".
    pub(super) name: &'static str,
    pub(super) walls: &'static str,
    pub(super) floors: &'static str,
    pub(super) starts: &'static str,
    pub(super) goals: &'static str,
    pub(super) rules: Rules,
    /// Whether a file is of this family only if a wall shows in it.
    pub(super) needs_wall: bool,
    /// Whether a file is expected to keep to one of the `floors`.
    pub(super) has_one_floor: bool,
    pub(super) quirk: Option<Quirk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    /// The start is top left and the goal bottom right.
    Corners,
    /// Wall and floor may be the other way round.
    EitherWall,
    /// The walls are lines between rooms. Box-drawing characters are walls too.
    Thin,
    /// So are they here, but one line of text draws both a row of rooms and the walls below them.
    Underscores,
}

pub(super) const BLOCKS: Family = Family {
    name: "a maze of blocks",
    walls: "#",
    floors: " .",
    starts: "SA",
    goals: "FEGB",
    rules: Rules::Walk,
    needs_wall: true,
    has_one_floor: true,
    quirk: None,
};

pub(super) const MATRIX: Family = Family {
    name: "a 0/1 matrix",
    walls: "1",
    floors: "0",
    quirk: Some(Quirk::EitherWall),
    ..BLOCKS
};

pub(super) const INVERSE_MATRIX: Family = Family { walls: "0", floors: "1", ..MATRIX };

pub(super) const THIN: Family = Family {
    name: "a maze with thin walls",
    walls: "+o-|",
    floors: " .",
    starts: "S",
    goals: "FEG",
    quirk: Some(Quirk::Thin),
    ..BLOCKS
};

/// Known by its header, and not by its symbols.
pub(super) const MOVING_AI: Family = Family {
    name: "a Moving AI map",
    walls: "@OTW",
    floors: ".GS",
    starts: "",
    goals: "",
    has_one_floor: false,
    ..BLOCKS
};

/// Of two families that fit a file equally well, the earlier is taken.
pub(super) const FAMILIES: &[Family] = &[
    Family {
        name: "an ice puzzle",
        walls: "0",
        floors: ".",
        starts: "S@",
        goals: "F",
        rules: Rules::Slide,
        needs_wall: false,
        ..BLOCKS
    },
    Family { needs_wall: false, ..BLOCKS },
    Family { walls: "█", ..BLOCKS },
    Family { walls: "*", ..BLOCKS },
    Family { walls: "X", floors: " .O", starts: "SA*", ..BLOCKS },
    Family { walls: "x", floors: " .O", starts: "SA*", ..BLOCKS },
    Family {
        name: "a Pac-Man layout",
        walls: "%",
        floors: " oG1234",
        starts: "P",
        goals: ".",
        has_one_floor: false,
        ..BLOCKS
    },
    Family {
        name: "an at-dash maze",
        walls: "@",
        floors: "-",
        starts: "",
        goals: "",
        needs_wall: false,
        quirk: Some(Quirk::Corners),
        ..BLOCKS
    },
    MATRIX,
    INVERSE_MATRIX,
    THIN,
    Family { name: "a maze of _ and |", walls: "_|", quirk: Some(Quirk::Underscores), ..THIN },
];

/// The box-drawing characters, without the diagonals.
pub(super) fn is_box_line(symbol: char) -> bool {
    matches!(symbol, '─'..='╰' | '╴'..='╿')
}
