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

use std::ops::Range;

use self::{
    lattice::Lattice,
    strokes::{Stroke, Strokes},
};
use super::{frame::Frame, refusal::Refusal, table::SymbolCounts};
use crate::{
    Advice, Direction, Grid, Position, ReadError, Tile,
    bitmap::Bitmap,
    read::{
        alphabet::Alphabet,
        ends::MICROMOUSE,
        family::{self, Quirk},
        markers::Markers,
        meaning::Meaning,
        raw::RawMaze,
    },
};

/// If the drawing `is_ours`, its rooms have the usual size even where no wall shows that.
pub(super) fn read(
    frame: &Frame<'_>,
    alphabet: &Alphabet,
    is_ours: bool,
) -> Result<RawMaze, Refusal> {
    let options = frame.table.options;
    frame.check(alphabet)?;
    let rooms = Rooms::find(frame, alphabet, is_ours)?;
    rooms.check_strokes()?;
    let grid = rooms.grid()?;
    let mut costs = options.legend.has_costs.then(|| vec![1; grid.width() * grid.height()]);
    let (mut markers, mut starts) = (Markers::default(), Vec::new());
    let mut is_marked = Bitmap::new(grid.width(), grid.height());
    for (x, y, symbol, meaning) in frame.marks(alphabet, &|_| true) {
        let fault = |message: &str, help: &str| {
            frame.point(ReadError::malformed(message).advise(help), x, y)
        };
        let room = rooms.room_marked_at(&grid, x, y * rooms.fold);
        let room = room.ok_or_else(|| {
            fault("this marker is in no room", "move it between the walls of a room")
        })?;
        if is_marked.get(room.x(), room.y()) {
            let help = "a room reaches from post to post; give it one marker";
            return Err(fault("a second marker in one room", help).into());
        }
        is_marked.set(room.x(), room.y(), true);
        match (meaning, &mut costs) {
            (Meaning::Tile(Tile::Cost(cost)), Some(costs)) if options.legend.is_number(symbol) => {
                costs[room.y() * grid.width() + room.x()] = cost
            }
            _ => markers.add(meaning, room, alphabet.drawn(symbol)),
        }
        starts.extend((meaning == Meaning::Start).then_some((x, y)));
    }
    let custom = (is_marked.count_ones() == 0 && is_contest(&grid)).then_some(MICROMOUSE);
    let locate = |error, _| frame.point(error, starts[1].0, starts[1].1);
    let mut raw = markers.into_raw(grid, alphabet, None, options, &locate)?;
    (raw.symbols.wall, raw.symbols.floor) = (rooms.post, ' ');
    raw.notes.splice(0..0, rooms.notes);
    Ok(RawMaze { costs, custom, ..raw })
}

/// Whether a maze is built as the rules of micromouse ask: 16 rooms a side, closed all round, with
/// a start in the bottom left corner that is open only upwards, and a walled centre.
fn is_contest(grid: &Grid) -> bool {
    let centre = || (7..9).flat_map(|y| (7..9).map(move |x| Position::new(x, y)));
    let ways = || centre().map(|room| grid.open_neighbours(room).count()).sum::<usize>();
    (grid.width(), grid.height()) == (16, 16)
        && grid.openings().is_empty()
        && grid.open_neighbours(Position::new(0, 15)).eq([Position::new(0, 14)])
        && ways() <= 12
}

/// The strokes of a drawing, and the lattice that they stand on.
pub(super) struct Rooms<'f> {
    frame: &'f Frame<'f>,
    strokes: Strokes,
    lattice: Lattice,
    /// The symbol of a post, or `┼` for box drawing.
    post: char,
    /// How many lines of strokes each line of the text draws.
    fold: usize,
    notes: Vec<Advice>,
}

impl<'f> Rooms<'f> {
    pub(super) fn find(
        frame: &'f Frame<'f>,
        alphabet: &Alphabet,
        is_ours: bool,
    ) -> Result<Self, ReadError> {
        let counts = SymbolCounts::of_rows(frame.strips.iter().map(|strip| strip.row));
        let has = |is_wanted: &dyn Fn(char) -> bool| {
            counts.sum(|it| is_wanted(it) && alphabet.is_wall(it)) > 0
        };
        let post = match () {
            () if has(&|it| it == '+') => '+',
            () if has(&|it| it.eq_ignore_ascii_case(&'o')) => 'o',
            () if has(&family::is_box_line) => '┼',
            () => '+',
        };
        let (mut strokes, mut notes) = (Strokes::of(frame, alphabet), Vec::new());
        let fold = if alphabet.quirk == Some(Quirk::Underscores) { 2 } else { 1 };
        let lattice = match Lattice::usual(frame.width, frame.strips.len()).filter(|_| is_ours) {
            Some(usual) => Ok(usual),
            None if fold == 2 => strokes.unfold(&mut notes),
            None => Lattice::find(&strokes, post == '┼', &mut notes),
        };
        let lattice = lattice.map_err(|it| frame.point(it, 0, 0))?;
        ReadError::check_size(lattice.columns.rooms, lattice.lines.rooms)?;
        Ok(Self { frame, strokes, lattice, post, fold, notes })
    }

    /// The symbols of a line that each column of the grid's blocks takes, and the line of each row.
    pub(super) fn blocks(&self) -> (Vec<Range<usize>>, Vec<usize>) {
        let Lattice { columns, lines } = self.lattice;
        let middle = |places: Range<usize>| (places.start + places.end - 1) / 2 / self.fold;
        let all_columns = (0..=2 * columns.rooms).map(|block| columns.places(block));
        (all_columns.collect(), (0..=2 * lines.rooms).map(|it| middle(lines.places(it))).collect())
    }

    fn fault(&self, message: &str, help: &str, x: usize, y: usize) -> ReadError {
        self.frame.point(ReadError::malformed(message).advise(help), x, y / self.fold)
    }

    fn check_strokes(&self) -> Result<(), ReadError> {
        let (Lattice { columns, lines }, strokes) = (self.lattice, &self.strokes);
        // For each column, the strokes that a line of posts may have there, and any other line.
        let allowed = |on_posts: u8, between: u8| {
            let of_column = |x| match columns.has_post_at(x) {
                true => on_posts,
                false => between * u8::from(columns.covers(x)),
            };
            Vec::from_iter(
                (0..strokes.width())
                    .map(|x| of_column(x) | Stroke::Blank as u8 | Stroke::Marker as u8),
            )
        };
        let [post, across, upright] =
            [Stroke::Post, Stroke::Across, Stroke::Upright].map(|it| it as u8);
        let masks = [allowed(0, 0), allowed(upright, 0), allowed(post | across | upright, across)];
        for (y, line) in strokes.lines().iter().enumerate() {
            let mask = &masks[usize::from(lines.covers(y)) + usize::from(lines.has_post_at(y))];
            let misfits = || line.iter().zip(mask).map(|(&stroke, mask)| stroke as u8 & mask == 0);
            // Box drawing joins its lines, so a loose piece shows that the lattice is another.
            let is_loose = |&x: &usize| {
                line[x] == Stroke::Upright
                    && [y.wrapping_sub(1), y + 1]
                        .iter()
                        .all(|&y| strokes.get(x, y) == Stroke::Blank)
            };
            // Without a way out of the loop, this becomes vector code.
            let misfit =
                misfits().fold(false, |any, it| any | it).then(|| misfits().position(|it| it));
            let loose = || (self.post == '┼').then(|| (0..line.len()).find(is_loose))?;
            if let Some(x) = misfit.flatten().or_else(loose) {
                let help = format!(
                    "the posts of this maze are {} columns and {} lines apart; look for a missing \
                     or extra character or line",
                    columns.pitch,
                    lines.pitch / self.fold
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
        let Lattice { columns, lines } = self.lattice;
        // All is open but the posts. Only the text is visited, however large the lattice is.
        let between_posts = |_, y: usize| if y % 2 == 1 { u64::MAX } else { 0xaaaa_aaaa_aaaa_aaaa };
        let mut open = Bitmap::from_rows(2 * columns.rooms + 1, 2 * lines.rooms + 1, between_posts);
        for row in 0..open.height() {
            let ys = lines.places(row);
            let drawn = &self.strokes.lines()[ys.clone()];
            let length = drawn.iter().map(Vec::len).max().unwrap_or(0);
            let walls = (1 - row % 2..open.width()).step_by(2).map(|it| (it, columns.places(it)));
            for (column, xs) in walls.take_while(|(_, xs)| xs.start < length) {
                let within = |line: &'_ [Stroke]| xs.start.min(line.len())..xs.end.min(line.len());
                let mut pieces = 0;
                for line in drawn {
                    pieces += line[within(line)].iter().filter(|it| it.is_line()).count();
                }
                open.set(column, row, pieces == 0);
                if pieces != 0 && pieces != xs.len() * drawn.len() {
                    let mut wall = ys.flat_map(|y| xs.clone().map(move |x| (x, y)));
                    let (x, y) =
                        wall.find(|&(x, y)| !self.strokes.get(x, y).is_line()).unwrap_or_default();
                    let help = "draw it from post to post, or not at all";
                    return Err(self.fault("this wall is only partly drawn", help, x, y));
                }
            }
        }
        Ok(Grid::from_thin_blocks(open))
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
