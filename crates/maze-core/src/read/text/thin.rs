//! Rooms between lines.
//!
//! ```text
//!  +---+---+      posts stand on a lattice
//!  | S     |      between two posts there is a whole wall or a whole gap
//!  +---+   +      a marker stands in a room, or in or before a gap of the outer wall
//!        F
//! ```

mod lattice;
mod strokes;

pub(in crate::read) use self::lattice::Lattice;
use self::strokes::{Stroke, Strokes};
use super::rows::Table;
use crate::{
    Direction, Grid, Position, ReadError, Tile,
    bitmap::Bitmap,
    read::{alphabet::Alphabet, family, markers::Markers, meaning::Meaning, raw::RawMaze},
};

/// Finds the lattice, unless it is `given`.
pub(in crate::read) fn read(
    mut table: Table<'_>,
    alphabet: &Alphabet,
    given: Option<Lattice>,
) -> Result<RawMaze, ReadError> {
    table.rows.iter_mut().for_each(|row| row.keep(0..row.cells.trim_end().len()));
    (0..table.rows.len()).try_for_each(|y| table.check_row(y, alphabet))?;
    let post = post_symbol(&table, alphabet);
    let strokes = Strokes::of(&table, alphabet);
    let lattice = match given {
        Some(lattice) => lattice,
        None => Lattice::find(&strokes, post == '┼', &mut table.notes)
            .map_err(|it| table.point(it, 0, 0))?,
    };
    let walls = Walls { table: &table, strokes, lattice, is_boxed: post == '┼' };
    walls.check_strokes()?;
    let grid = walls.grid()?;
    let mut costs = table.options.legend.has_costs.then(|| vec![1; grid.width() * grid.height()]);
    let (markers, places) = walls.markers(&grid, alphabet, &mut costs)?;
    let locate = |error, room| {
        let &(_, x, y) = places.iter().rfind(|it| it.0 == room).unwrap_or(&(room, 0, 0));
        table.point(error, x, y)
    };
    let mut raw = markers.into_raw(grid, alphabet, None, table.options, locate)?;
    (raw.symbols.wall, raw.symbols.floor) = (post, ' ');
    Ok(table.annotate(RawMaze { costs, ..raw }))
}

fn post_symbol(table: &Table<'_>, alphabet: &Alphabet) -> char {
    let symbols = table.rows.iter().flat_map(|row| row.cells.chars());
    let mut walls = symbols.filter(|&symbol| alphabet.meaning(symbol) == Some(Meaning::Wall));
    let post = walls.find_map(|symbol| match symbol {
        'o' | 'O' => Some('o'),
        '+' => Some('+'),
        _ => family::is_box_line(symbol).then_some('┼'),
    });
    post.unwrap_or('+')
}

/// A room, and the column and line of its marker.
type Place = (Position, usize, usize);

struct Walls<'s> {
    table: &'s Table<'s>,
    strokes: Strokes,
    lattice: Lattice,
    is_boxed: bool,
}

impl Walls<'_> {
    fn fault(&self, message: &str, help: &str, x: usize, y: usize) -> ReadError {
        self.table.point(ReadError::malformed(message).advise(help), x, y)
    }

    fn check_strokes(&self) -> Result<(), ReadError> {
        let Lattice { columns, lines } = self.lattice;
        for (x, y, stroke) in self.strokes.all() {
            let is_loose = || {
                [y.wrapping_sub(1), y + 1].iter().all(|&y| self.strokes.get(x, y) == Stroke::Blank)
            };
            let is_in_place = match stroke {
                Stroke::Post => columns.has_post_at(x) && lines.has_post_at(y),
                Stroke::Across => lines.has_post_at(y) && columns.covers(x),
                Stroke::Upright => {
                    columns.has_post_at(x) && lines.covers(y) && !(self.is_boxed && is_loose())
                }
                Stroke::Blank | Stroke::Marker => true,
            };
            if !is_in_place {
                let help = format!(
                    "the posts of this maze are {} columns and {} lines apart; look for a \
                     missing or extra character or line",
                    columns.pitch, lines.pitch
                );
                return Err(self.fault(
                    "this piece of wall is out of line with the others",
                    &help,
                    x,
                    y,
                ));
            }
        }
        Ok(())
    }

    fn grid(&self) -> Result<Grid, ReadError> {
        let (width, height) = (self.lattice.columns.rooms, self.lattice.lines.rooms);
        ReadError::check_size(width, height)?;
        // All is open but the posts. Only the strokes are visited, however large the lattice is.
        let between_posts = |_, y: usize| if y % 2 == 1 { u64::MAX } else { 0xaaaa_aaaa_aaaa_aaaa };
        let mut open = Bitmap::from_rows(2 * width + 1, 2 * height + 1, between_posts);
        let is_drawn = |stroke| matches!(stroke, Stroke::Across | Stroke::Upright);
        for (x, y, _) in self.strokes.all().filter(|&(.., stroke)| is_drawn(stroke)) {
            let ((column, xs), (row, ys)) =
                (self.lattice.columns.block_at(x), self.lattice.lines.block_at(y));
            if !open.get(column, row) {
                continue;
            }
            open.set(column, row, false);
            let mut wall = ys.flat_map(|y| xs.clone().map(move |x| (x, y)));
            if let Some((x, y)) = wall.find(|&(x, y)| !is_drawn(self.strokes.get(x, y))) {
                let help = "draw it from post to post, or not at all";
                return Err(self.fault("this wall is only partly drawn", help, x, y));
            }
        }
        Ok(Grid::from_thin_blocks(open))
    }

    fn markers(
        &self,
        grid: &Grid,
        alphabet: &Alphabet,
        costs: &mut Option<Vec<u32>>,
    ) -> Result<(Markers, Vec<Place>), ReadError> {
        let legend = &self.table.options.legend;
        let (mut markers, mut places, mut taken) =
            (Markers::default(), Vec::new(), Bitmap::new(grid.width(), grid.height()));
        for (y, row) in self.table.rows.iter().enumerate() {
            for (x, symbol) in row.cells.chars().enumerate() {
                let Some(meaning @ (Meaning::Start | Meaning::Goal | Meaning::Tile(_))) =
                    alphabet.meaning(symbol)
                else {
                    continue;
                };
                let Some(room) = self.room_marked_at(grid, x, y) else {
                    return Err(self.fault(
                        "this marker is in no room",
                        "move it between the walls of a room",
                        x,
                        y,
                    ));
                };
                if taken.get(room.x(), room.y()) {
                    return Err(self.fault(
                        "a second marker in one room",
                        "a room reaches from post to post; give it one marker",
                        x,
                        y,
                    ));
                }
                match (meaning, &mut *costs) {
                    (Meaning::Tile(Tile::Cost(cost)), Some(costs)) if legend.is_number(symbol) => {
                        costs[room.y() * grid.width() + room.x()] = cost
                    }
                    _ => markers.add(meaning, room, legend.drawn(symbol)),
                }
                taken.set(room.x(), room.y(), true);
                places.push((room, x, y));
            }
        }
        Ok((markers, places))
    }

    fn room_marked_at(&self, grid: &Grid, x: usize, y: usize) -> Option<Position> {
        let (column, beside) =
            self.lattice.columns.room_at(x, [Direction::Left, Direction::Right])?;
        let (row, above) = self.lattice.lines.room_at(y, [Direction::Up, Direction::Down])?;
        let room = Position::new(column, row);
        match (beside, above) {
            (None, None) => Some(room),
            (Some(side), None) | (None, Some(side)) => grid.has_gap(room, side).then_some(room),
            (Some(_), Some(_)) => None,
        }
    }
}
