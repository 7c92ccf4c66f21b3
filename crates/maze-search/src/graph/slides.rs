//! The moves on ice, found in linear time however long the slides are.
//!
//! Many rests can lie on one long lane, and each would slide the whole of it again. So every 32nd
//! row and column is a *milestone*, which remembers where the first slide over it ended:
//!
//! ```text
//!   . a . . | . b . . | . . . | . . 0      the slide from a teaches all three milestones,
//!     └─────┴─────────┴───────┴───▶        and the slide from b stops to ask at the second
//! ```

use std::collections::HashMap;

use maze_core::{Direction, Maze, Position, Rules};

use super::{GOAL, Graph, Links, Node, Ways};
use crate::{Observer, Stopped, memory::Memory, observer::Watch, space::Space};

const BETWEEN_MILESTONES: usize = 32;
/// Most slides end before it would pay to ask a milestone.
const SHORT_SLIDE: usize = 16;
/// An entry of the milestones' table, with the slack of a hash table while it grows.
const MILESTONE_BYTES: usize = 4 * size_of::<((Position, Direction), Position)>();

#[derive(Debug, Default)]
pub(super) struct Slides {
    /// Each node's cell.
    pub(super) cells: Vec<u32>,
    /// Where each node's legal moves end, by direction.
    pub(super) targets: Vec<[Node; 4]>,
    /// The nodes from which moves come, sorted by the node on which they end.
    sources: Vec<Node>,
    /// Where each node's part of `sources` begins, and lastly where `sources` ends.
    first_source: Vec<usize>,
}

impl Slides {
    #[inline]
    pub(super) fn sources_of(&self, node: Node) -> &[Node] {
        &self.sources[self.first_source[node as usize]..self.first_source[node as usize + 1]]
    }

    /// A counting sort of the moves by their targets.
    fn list_sources(&mut self, flags: &[u8], memory: &mut Memory) -> Result<(), Stopped> {
        let moves = || {
            (0..).zip(flags.iter().zip(&self.targets)).flat_map(|(from, (&flags, targets))| {
                Ways(flags & !GOAL).map(move |way| (from, targets[way as usize] as usize))
            })
        };
        let mut ends: Vec<usize> = memory.table(flags.len() + 1)?;
        moves().for_each(|(_, to)| ends[to] += 1);
        (1..ends.len()).for_each(|node| ends[node] += ends[node - 1]);
        let mut sources = memory.table(ends[flags.len()])?;
        for (from, to) in moves() {
            ends[to] -= 1;
            sources[ends[to]] = from;
        }
        (self.sources, self.first_source) = (sources, ends);
        Ok(())
    }
}

/// Numbers the cells on which the player can rest, in the order in which BFS finds them.
pub(super) fn explore<'m>(
    space: Space<'m>,
    memory: &mut Memory,
    watch: &mut Watch<'_, impl Observer + ?Sized>,
) -> Result<Graph<'m>, Stopped> {
    let mut slider = Slider { maze: space.maze, milestones: HashMap::new(), passed: Vec::new() };
    let (mut slides, mut flags, mut goals) = (Slides::default(), Vec::new(), Vec::new());
    // Each cell's node plus one, so that the table costs nothing until it is touched.
    let mut numbers: Vec<Node> = memory.table(space.cell_count())?;
    numbers[space.index(space.origin)] = 1;
    memory.push(&mut slides.cells, space.index(space.origin) as u32)?;
    while let Some(&cell) = slides.cells.get(flags.len()) {
        let from = space.cell(cell as usize);
        let ends = Direction::ORTHOGONAL.map(|way| slider.after(from, way));
        let mut targets = [0; 4];
        for (target, end) in targets.iter_mut().zip(ends) {
            let Some(cell) = end.map(|end| space.index(end)) else { continue };
            if numbers[cell] == 0 {
                memory.push(&mut slides.cells, cell as u32)?;
                numbers[cell] = slides.cells.len() as Node;
            }
            *target = numbers[cell] - 1;
        }
        let mut flag = Ways::from(ends.map(|end| end.is_some())).0;
        if space.is_goal(from) {
            goals.push(flags.len() as Node);
            flag = GOAL;
        }
        memory.push(&mut flags, flag)?;
        memory.push(&mut slides.targets, targets)?;
        memory.without(slider.milestones.len() * MILESTONE_BYTES)?;
        watch.tick(8)?;
    }
    drop(slider);
    memory.release(numbers);
    slides.list_sources(&flags, memory)?;
    Ok(Graph { space, start: 0, goals, flags, links: Links::Slides(slides) })
}

struct Slider<'m> {
    maze: &'m Maze,
    milestones: HashMap<(Position, Direction), Position>,
    /// The milestones that the present slide is the first to pass.
    passed: Vec<Position>,
}

impl Slider<'_> {
    /// The same as [`Maze::after`].
    fn after(&mut self, from: Position, way: Direction) -> Option<Position> {
        let maze = self.maze;
        let halts_on_ends = match maze.rules() {
            Rules::Slide => true,
            Rules::Roll => false,
            _ => return maze.after(from, way),
        };
        let mut here = maze.grid().neighbour(from, way).filter(|_| !maze.is_goal(from))?;
        while !(halts_on_ends && (here == maze.start() || maze.is_goal(here)))
            && let Some(next) = maze.grid().neighbour(here, way)
        {
            let along = if next.y() == here.y() { here.x() } else { here.y() };
            if along % BETWEEN_MILESTONES == 0 && here.manhattan_distance(from) > SHORT_SLIDE {
                if let Some(&end) = self.milestones.get(&(here, way)) {
                    here = end;
                    break;
                }
                self.passed.push(here);
            }
            here = next;
        }
        self.milestones.extend(self.passed.drain(..).map(|milestone| ((milestone, way), here)));
        Some(here)
    }
}
