/// How far one move goes. [`State::step`](crate::State::step) applies them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// On until a wall. The start and the goals are not ice, so a move ends on them too.
    Slide,
    /// On until a wall, over the start and the goals too.
    Roll,
    /// One cell.
    Walk,
}

impl Rules {
    /// Whether one move can cover several cells.
    #[inline]
    pub const fn slides(self) -> bool {
        !matches!(self, Self::Walk)
    }
}

crate::named!(Rules { Slide => "slide", Roll => "roll", Walk => "walk" });
