//! The colours. Their hues are those of Okabe and Ito, which colour-blind people can tell apart.
//!
//! A coloured cell sets its background as well as its foreground, so it looks the same on a light
//! terminal and on a dark one.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Paper,
    Floor,
    Ice,
    /// The lines between the squares of ice.
    Seam,
    Wall,
    /// Walls so fine that at full strength they would drown the route.
    FaintWall,
    /// Walls too fine to be seen one by one.
    Haze,
    /// The inside of a wall that is printed with a line round it.
    Hedge,
    Pen,
    Route,
    Start,
    Goal,
    Agent,
    Visited,
    Frontier,
    Reachable,
    Trap,
    DeadEnd,
    Sealed,
    Mistake,
    Snow,
    Pit,
    OneWay,
    Portal,
    Gem,
    Key,
    Door,
    /// One of the [`SHADES`](Self::SHADES), the cheapest first.
    Cost(u8),
}

impl Ink {
    pub(crate) const SHADES: u32 = 5;

    /// As `0xRRGGBB`, and as one of a terminal's 256 colours.
    const fn colour(self) -> (u32, u8) {
        match self {
            Self::Paper => (0xffffff, 231),
            Self::Floor => (0xf6f5f1, 255),
            Self::Ice => (0xeef7fc, 255),
            Self::Seam => (0xcfe2ee, 247),
            Self::Wall => (0x3b4759, 60),
            Self::FaintWall => (0xaab2bf, 250),
            Self::Haze => (0xdcdfe4, 253),
            Self::Hedge => (0xc4c4c4, 251),
            Self::Pen => (0x2a3340, 235),
            Self::Route => (0xd55e00, 166),
            Self::Start => (0x008a64, 29),
            Self::Goal => (0x0065a8, 25),
            Self::Agent => (0x1b1f27, 166),
            Self::Visited => (0xa9d6f5, 153),
            Self::Frontier => (0xf9cb40, 220),
            Self::Reachable => (0xbfe6d8, 152),
            Self::Trap => (0xe9a9cd, 218),
            Self::DeadEnd => (0xf5e98c, 228),
            Self::Sealed => (0xc8c8cc, 250),
            Self::Mistake => (0xff8f80, 210),
            Self::Snow => (0xdcdcf5, 189),
            Self::Pit => (0x14161c, 16),
            Self::OneWay => (0xd9dee3, 252),
            Self::Portal => (0x9c3d7c, 126),
            Self::Gem => (0xe69f00, 214),
            Self::Key => (0xf0e442, 227),
            Self::Door => (0x7a4a1e, 94),
            Self::Cost(0) => (0xefe7d0, 230),
            Self::Cost(1) => (0xe3d5ae, 187),
            Self::Cost(2) => (0xd3c08f, 180),
            Self::Cost(3) => (0xbfa973, 143),
            Self::Cost(_) => (0xa8905a, 137),
        }
    }

    pub(crate) const fn rgb(self) -> u32 {
        self.colour().0
    }

    /// This as the background of a character that can be read on it.
    pub(crate) const fn behind_text(self) -> Style {
        match self {
            Self::Pit | Self::Portal | Self::Door | Self::Route => Self::Paper.on(self),
            _ => Self::Pen.on(self),
        }
    }

    pub(crate) const fn on(self, background: Self) -> Style {
        Style { foreground: self, background }
    }
}

/// The colours of a character on a terminal. It displays as the code that selects them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Style {
    foreground: Ink,
    background: Ink,
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\x1b[38;5;{};48;5;{}m", self.foreground.colour().1, self.background.colour().1)
    }
}

/// Builds text, with a colour code only where the colour changes.
pub(crate) struct StyledText {
    text: String,
    has_colour: bool,
    style: Option<Style>,
}

impl StyledText {
    pub(crate) fn new(has_colour: bool) -> Self {
        Self { text: String::new(), has_colour, style: None }
    }

    /// Adds a character. One without a style has the terminal's own colours.
    pub(crate) fn push(&mut self, symbol: char, style: Option<Style>) {
        self.dip(style);
        self.text.push(symbol);
    }

    pub(crate) fn push_plain(&mut self, text: &str) {
        self.dip(None);
        self.text.push_str(text);
    }

    /// The text so far. It leaves the terminal in its own colours.
    pub(crate) fn take(&mut self) -> String {
        self.dip(None);
        std::mem::take(&mut self.text)
    }

    fn dip(&mut self, style: Option<Style>) {
        if self.has_colour && style != self.style {
            self.text += &style.map_or("\x1b[0m".to_owned(), |style| style.to_string());
            self.style = style;
        }
    }
}
