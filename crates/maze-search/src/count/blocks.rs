//! Splitting a walking maze at the cells that every route must pass.
//!
//! Between two such *gates* lies a *block*, and a route crosses each block in a way of its own. So
//! the counts multiply, and a maze without loops has nothing to count:
//!
//! ```text
//!   S . . # # . . .
//!   . # g g g g # .      g: a gate;  2 × 1 × 1 × 1 × 2 routes
//!   . . . # # . . F
//! ```
//!
//! To find the gates, follow any one route and flood the useful cells beside it. A cell of that
//! route is a gate if no flood from before it has come out beyond it.

use maze_core::Position;
use num_bigint::BigUint;

use crate::{
    Stopped,
    graph::{Graph, Node},
    memory::Memory,
    watch::Watch,
};

/// The cells between two gates. Every route enters by the first.
#[derive(Debug, Default)]
pub(super) struct Block {
    pub(super) rooms: Vec<Room>,
}

#[derive(Debug)]
pub(super) struct Room {
    pub(super) position: Position,
    /// Its neighbours in the block, by direction and as indices.
    pub(super) neighbours: [Option<u32>; 4],
    /// The ways to leave the block from here: 1 for the next gate, or else the number of goals next
    /// door. Always 0 for the first room.
    pub(super) exits: u8,
}

/// The number of routes, given a way to count those across a block.
pub(super) fn multiply(
    graph: &Graph<'_>,
    mut memory: Memory,
    watch: &mut Watch<'_>,
    count_block: impl Fn(&Block, Memory, &mut Watch<'_>) -> Result<BigUint, Stopped>,
) -> Result<BigUint, Stopped> {
    if graph.is_goal(graph.start) {
        return Ok(BigUint::ONE);
    }
    let unflooded = graph.useful_nodes(&mut memory, watch)?;
    if !unflooded[graph.start as usize] {
        return Ok(BigUint::ZERO);
    }
    let guide = any_route(graph, &unflooded, &mut memory, watch)?;
    let mut splitter = Splitter::new(graph, unflooded, &guide, memory)?;
    let mut factors = Vec::new();
    for (place, &node) in guide.iter().enumerate() {
        splitter.add(node)?;
        if place > 0 && splitter.reach == place {
            // Two cells alone are a piece of corridor.
            if splitter.cells.len() > 2 {
                let (block, memory) = splitter.block(|cell| u8::from(cell == node))?;
                let factor = count_block(&block, memory, watch)?;
                splitter.memory = splitter.memory.without(factor.bits() as usize / 4)?;
                splitter.memory.push(&mut factors, factor)?;
            }
            splitter.begin_block(node)?;
        }
        splitter.flood(watch)?;
    }
    Ok(product(&factors) * count_last(splitter, watch, count_block)?)
}

/// The ways from the last gate to a goal.
fn count_last(
    mut splitter: Splitter<'_>,
    watch: &mut Watch<'_>,
    count_block: impl Fn(&Block, Memory, &mut Watch<'_>) -> Result<BigUint, Stopped>,
) -> Result<BigUint, Stopped> {
    let (graph, gate) = (splitter.graph, splitter.cells[0]);
    let goals_beside = |cell| graph.successors(cell).filter(|&it| graph.is_goal(it));
    let exits = |cell| goals_beside(cell).count() as u8;
    if splitter.cells.len() == 1 {
        return Ok(exits(gate).into());
    }
    let only_goal = {
        let mut goals = splitter.cells.iter().flat_map(|&cell| goals_beside(cell));
        goals.next().filter(|&first| goals.all(|goal| goal == first))
    };
    // A lone goal is a gate like any other, and one exit is cheaper to count with than several.
    if let Some(goal) = only_goal {
        splitter.add(goal)?;
        let (block, memory) = splitter.block(|cell| u8::from(cell == goal))?;
        return count_block(&block, memory, watch);
    }
    let (block, memory) = splitter.block(exits)?;
    Ok(count_block(&block, memory, watch)? + exits(gate))
}

/// The cells of some route, without its goal, by depth-first search.
fn any_route(
    graph: &Graph<'_>,
    useful: &[bool],
    memory: &mut Memory,
    watch: &mut Watch<'_>,
) -> Result<Vec<Node>, Stopped> {
    let mut entered: Vec<bool> = memory.table(graph.len())?;
    let mut route = vec![graph.start];
    while let Some(&end) = route.last()
        && !graph.successors(end).any(|next| graph.is_goal(next))
    {
        entered[end as usize] = true;
        match graph.successors(end).find(|&it| useful[it as usize] && !entered[it as usize]) {
            Some(next) => memory.push(&mut route, next)?,
            None => drop(route.pop()),
        }
        watch.tick(1)?;
    }
    memory.release(entered);
    Ok(route)
}

/// Halving keeps the factors of each multiplication alike in size, which is quickest.
fn product(factors: &[BigUint]) -> BigUint {
    match factors {
        [] => BigUint::ONE,
        [only] => only.clone(),
        _ => {
            let (left, right) = factors.split_at(factors.len() / 2);
            product(left) * product(right)
        }
    }
}

struct Splitter<'g> {
    graph: &'g Graph<'g>,
    /// The useful cells that are in no block yet.
    unflooded: Vec<bool>,
    /// For a cell in a block, its index there. Before that, its place on the guiding route, or 0.
    labels: Vec<u32>,
    /// The block so far.
    cells: Vec<Node>,
    /// How many of `cells` have had their neighbours looked at.
    flooded: usize,
    /// The furthest place on the guiding route that a flood has touched. A goal is past them all.
    reach: usize,
    memory: Memory,
}

impl<'g> Splitter<'g> {
    fn new(
        graph: &'g Graph<'g>,
        unflooded: Vec<bool>,
        guide: &[Node],
        mut memory: Memory,
    ) -> Result<Self, Stopped> {
        let mut labels = memory.table(graph.len())?;
        (0..).zip(guide).for_each(|(place, &node)| labels[node as usize] = place);
        Ok(Self { graph, unflooded, labels, cells: Vec::new(), flooded: 0, reach: 0, memory })
    }

    fn begin_block(&mut self, gate: Node) -> Result<(), Stopped> {
        self.cells.clear();
        self.flooded = 0;
        self.add(gate)
    }

    fn add(&mut self, node: Node) -> Result<(), Stopped> {
        self.unflooded[node as usize] = false;
        self.labels[node as usize] = self.cells.len() as u32;
        self.memory.push(&mut self.cells, node)
    }

    /// Adds all that can be reached without stepping on the rest of the guiding route.
    fn flood(&mut self, watch: &mut Watch<'_>) -> Result<(), Stopped> {
        let graph = self.graph;
        while let Some(&node) = self.cells.get(self.flooded) {
            self.flooded += 1;
            for next in graph.successors(node) {
                match (self.unflooded[next as usize], self.labels[next as usize]) {
                    _ if graph.is_goal(next) => self.reach = usize::MAX,
                    (false, _) => {}
                    (true, 0) => self.add(next)?,
                    (true, place) => self.reach = self.reach.max(place as usize),
                }
            }
            watch.tick(1)?;
        }
        Ok(())
    }

    /// The block as it stands, and the memory that is left beside it.
    fn block(&self, exits: impl Fn(Node) -> u8) -> Result<(Block, Memory), Stopped> {
        let memory = self.memory.without(self.cells.len() * size_of::<Room>())?;
        let room = |&cell: &Node| {
            let mut neighbours = [None; 4];
            for way in self.graph.sides(cell) {
                let next = self.graph.after(cell, way);
                let index = self.labels[next as usize];
                let is_in_block = self.cells.get(index as usize) == Some(&next);
                neighbours[way as usize] = is_in_block.then_some(index);
            }
            let exits = if cell == self.cells[0] { 0 } else { exits(cell) };
            Room { position: self.graph.position(cell), neighbours, exits }
        };
        Ok((Block { rooms: self.cells.iter().map(room).collect() }, memory))
    }
}
