use crate::ink::Ink;

/// What a [`Scene`](crate::Scene) can say about a cell. Each has a colour and a shape of its own,
/// so that nothing depends on colour alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Highlight {
    /// A search has been here.
    Visited,
    /// A search knows of this cell, and has yet to try its moves.
    Frontier,
    /// The player can rest here.
    Reachable,
    /// The player can get here, but from here to no goal.
    Trap,
    /// A passage ends here.
    DeadEnd,
    /// The player cannot get here.
    Sealed,
    /// An answer went wrong here.
    Mistake,
}

maze_core::named!(Highlight {
    Visited => "visited",
    Frontier => "frontier",
    Reachable => "reachable",
    Trap => "trap",
    DeadEnd => "dead end",
    Sealed => "sealed",
    Mistake => "mistake",
});

/// How a highlight looks as text, on a terminal and in colour.
pub(crate) struct Appearance {
    /// In plain text, the first of these that the maze does not use itself.
    pub(crate) letters: &'static str,
    pub(crate) glyph: char,
    pub(crate) ink: Ink,
}

impl Highlight {
    pub(crate) fn appearance(self) -> Appearance {
        let (letters, glyph, ink) = match self {
            Self::Visited => (":;", '•', Ink::Visited),
            Self::Frontier => ("?¿", '○', Ink::Frontier),
            Self::Reachable => ("o°", '◦', Ink::Reachable),
            Self::Trap => ("T×", '×', Ink::Trap),
            Self::DeadEnd => ("d=", '▪', Ink::DeadEnd),
            Self::Sealed => ("~≈", '~', Ink::Sealed),
            Self::Mistake => ("!¡", '!', Ink::Mistake),
        };
        Appearance { letters, glyph, ink }
    }

    /// Whether it shows even where the route passes, when a cell has room for only one of them.
    pub(crate) fn is_warning(self) -> bool {
        matches!(self, Self::Trap | Self::Mistake)
    }
}
