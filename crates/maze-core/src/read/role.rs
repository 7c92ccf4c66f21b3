//! What a symbol stands for.

use crate::Setting;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
}

impl Role {
    pub(super) const ALL: [Self; 4] = [Self::Wall, Self::Floor, Self::Start, Self::Goal];

    /// The setting that names a symbol of this role.
    pub(super) fn setting(self) -> Setting {
        [Setting::Wall, Setting::Floor, Setting::StartMark, Setting::GoalMark][self as usize]
    }
}
