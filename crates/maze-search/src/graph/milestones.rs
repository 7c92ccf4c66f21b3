//! The slides of a plain maze, found in linear time however long the slides are.
//!
//! Many rests can lie on one long lane, and each would slide the whole of it again. So every 32nd
//! row and column is a *milestone*, which remembers where the first slide over it ended:
//!
//! ```text
//!   . a . . | . b . . | . . . | . . 0      the slide from a teaches all three milestones,
//!     └─────┴─────────┴───────┴───▶        and the slide from b stops to ask at the second
//! ```

use maze_core::{Cost, Direction, Position, State};
use rustc_hash::FxHashMap;

const BETWEEN_MILESTONES: usize = 32;
/// Most slides end before it would pay to ask a milestone.
const SHORT_SLIDE: usize = 16;

#[derive(Default)]
pub(super) struct Milestones {
    ends: FxHashMap<(Position, Direction), Position>,
    /// Those that the present slide is the first to pass.
    passed: Vec<Position>,
}

impl Milestones {
    /// Where [`State::step`] ends, and what it costs.
    pub(super) fn step<'m>(
        &mut self,
        from: State<'m>,
        way: Direction,
    ) -> Option<(State<'m>, Cost)> {
        if !from.maze().is_plain() {
            return from.step(way).map(|made| (made.to(), made.cost()));
        }
        Some((State::new(from.maze(), self.slide(from, way)?)?, Cost::from(1)))
    }

    fn slide(&mut self, from: State<'_>, way: Direction) -> Option<Position> {
        let mut end = None;
        for (cells, here) in from.cells_ahead(way).enumerate() {
            end = Some(here);
            let along = if way.offset().1 == 0 { here.x() } else { here.y() };
            if along % BETWEEN_MILESTONES == 0 && cells >= SHORT_SLIDE {
                if let Some(&known) = self.ends.get(&(here, way)) {
                    end = Some(known);
                    break;
                }
                self.passed.push(here);
            }
        }
        let end = end?;
        self.ends.extend(self.passed.drain(..).map(|milestone| ((milestone, way), end)));
        Some(end)
    }

    /// With the slack of a hash table while it grows.
    pub(super) fn bytes(&self) -> usize {
        4 * self.ends.len() * size_of::<((Position, Direction), Position)>()
    }
}
