use maze_core::Position;

/// The smallest rectangle that holds some cells. Its bounds are inclusive.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rectangle {
    pub(crate) left: usize,
    pub(crate) right: usize,
    pub(crate) top: usize,
    pub(crate) bottom: usize,
}

impl Rectangle {
    pub(crate) fn around(cells: &[Position]) -> Self {
        let none = Self { left: usize::MAX, right: 0, top: usize::MAX, bottom: 0 };
        cells.iter().fold(none, |so_far, cell| Self {
            left: so_far.left.min(cell.x()),
            right: so_far.right.max(cell.x()),
            top: so_far.top.min(cell.y()),
            bottom: so_far.bottom.max(cell.y()),
        })
    }
}
