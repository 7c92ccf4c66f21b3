//! How a sample's file is written, so that another maze can be written the same way.

use std::ops::Range;

use maze_core::{Direction, Maze, Position};

use super::text::{MazeText, commonest};

/// The posts of box drawing, by the walls that meet there: up is 1, down 2, left 4 and right 8.
const BOX_POSTS: &str = " ╵╷│╴┘┐┤╶└┌├─┴┬┼";

#[derive(Debug)]
pub(super) struct Spelling {
    pub(super) floor: String,
    pub(super) start: String,
    pub(super) goal: String,
    walls: Walls,
    /// What stands before the first cell, between two cells, between two rows and after the last.
    joints: [String; 4],
}

#[derive(Debug)]
enum Walls {
    Blocks(String),
    Thin { post: String, across: String, upright: String },
}

impl Spelling {
    /// `None` if the sample is too small to show how cells and rows are joined.
    pub(super) fn of(sample: &MazeText, maze: &Maze) -> Option<Self> {
        let (MazeText { text, placement, .. }, grid) = (sample, maze.grid());
        let (rows, [width, height]) = (placement.rows(), placement.size());
        let between = |a: Range<usize>, b: Range<usize>| text.get(a.end..b.start);
        let cell = |x, y| placement.cell(Position::new(x, y));
        let (walls, joints) = if placement.has_thin_walls() {
            let wall = |side| {
                let rooms = grid.positions().filter(|&it| grid.has_thin_wall_on(it, side));
                commonest(rooms.filter_map(|it| Some(&text[placement.wall(it, side)?])))
            };
            let top = |x| placement.wall(Position::new(x, 0), Direction::Up);
            let post = commonest((1..width).filter_map(|x| between(top(x - 1)?, top(x)?)))?;
            let (across, upright) = (wall(Direction::Up)?, wall(Direction::Left)?);
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            (Walls::Thin { post, across, upright }, ["", "", line_end, ""].map(str::to_owned))
        } else {
            let walls =
                grid.positions().filter(|&it| !grid.is_open(it)).map(|it| sample.symbol(it));
            let wall = commonest(walls).unwrap_or_else(|| maze.symbols().wall().into());
            let later = grid.positions().filter(|it| it.x() > 0);
            let joints = [
                text.get(rows.start..cell(0, 0).start)?.to_owned(),
                commonest(
                    later.filter_map(|it| between(cell(it.x() - 1, it.y()), placement.cell(it))),
                )?,
                commonest((1..height).filter_map(|y| between(cell(width - 1, y - 1), cell(0, y))))?,
                text.get(cell(width - 1, height - 1).end..rows.end)?.to_owned(),
            ];
            (Walls::Blocks(wall), joints)
        };
        let floor = sample.floor(maze);
        let marker = |cell: Option<&Position>| {
            let symbol = cell.map(|&it| sample.symbol(it)).filter(|it| !it.is_empty());
            symbol.unwrap_or(&floor).to_owned()
        };
        let (start, goal) = (marker(Some(&maze.start())), marker(maze.goals().first()));
        Some(Self { floor, start, goal, walls, joints })
    }

    /// The rows of a maze, whose walls must be of the sample's kind.
    pub(super) fn rows(&self, maze: &Maze) -> String {
        let [before, separator, row_break, after] = &self.joints;
        let blocks = maze.grid().blocks();
        let row =
            |y| Vec::from_iter((0..blocks.width()).map(|x| self.block(maze, Position::new(x, y))));
        let rows = Vec::from_iter((0..blocks.height()).map(|y| row(y).join(separator)));
        format!("{before}{}{after}", rows.join(row_break))
    }

    /// With thin walls, the blocks are posts, walls and rooms by turns.
    fn block(&self, maze: &Maze, block: Position) -> String {
        let (grid, blocks) = (maze.grid(), maze.grid().blocks());
        let is_wall = |it: Position| {
            it.x() < blocks.width() && it.y() < blocks.height() && !blocks.get(it.x(), it.y())
        };
        let drawn = |wall: &String| {
            if is_wall(block) { wall.clone() } else { " ".repeat(wall.chars().count()) }
        };
        match (&self.walls, block.x() % 2, block.y() % 2) {
            (Walls::Thin { across, .. }, 1, 0) => drawn(across),
            (Walls::Thin { upright, .. }, 0, 1) => drawn(upright),
            (Walls::Thin { post, .. }, 0, 0) if BOX_POSTS.contains(post.as_str()) => {
                let arms = Direction::ORTHOGONAL.map(|side| is_wall(block.shifted(side, 1)));
                let place = arms.iter().rev().fold(0, |sum, &arm| 2 * sum + usize::from(arm));
                BOX_POSTS.chars().skip(place).take(1).collect()
            }
            (Walls::Thin { post, .. }, 0, 0) => post.clone(),
            (Walls::Blocks(wall), ..) if is_wall(block) => wall.clone(),
            _ if block == grid.block_of(maze.start()) => self.start.clone(),
            _ if block == grid.block_of(maze.goals()[0]) => self.goal.clone(),
            _ => self.floor.clone(),
        }
    }
}
