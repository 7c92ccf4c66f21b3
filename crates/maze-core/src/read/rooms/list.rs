//! Rooms with two values for their sides, held against each other.

use crate::{
    Direction, Grid, Position, ReadError, ReadErrorKind, ReadOptions, Setting, advice::advice,
    read::raw::RawMaze,
};

/// How far down the first line of a list is looked for.
pub(super) const MOST_TITLE_LINES: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) at: Position,
    /// In the order of [`Direction::ORTHOGONAL`]: up, down, left, right.
    pub(super) sides: [bool; 4],
    /// Where the text tells of the room.
    pub(super) offset: Option<usize>,
}

/// The maze of `rooms`, which may come in any order. `usual_wall` is the value of a wall, if the
/// format has a rule for it.
pub(super) fn into_raw(
    mut rooms: Vec<Room>,
    usual_wall: Option<bool>,
    text: &str,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let list = List::new(&mut rooms, text, options)?;
    list.check_neighbours()?;
    let mut notes = Vec::new();
    let wall = match named_wall(options)? {
        Some(wall) => wall,
        None => {
            let wall = list.value_of_border().or(usual_wall).ok_or_else(undecided)?;
            if Some(wall) != usual_wall {
                let value = if wall { "1 or true" } else { "0 or false" };
                let guess = format!("{value} is read as a wall, since it fills the border; ");
                notes.push(advice!(guess, Setting::Wall, " decides otherwise"));
            }
            wall
        }
    };
    let grid = Grid::thin_from_fn(list.width, list.height, |at, side| list.side(at, side) != wall)?;
    let mut raw = RawMaze::new(grid);
    raw.notes = notes;
    Ok(raw)
}

/// Tells of so many lines above the list.
pub(super) fn below(titles: usize, mut raw: RawMaze) -> RawMaze {
    raw.notes.extend((titles > 0).then(|| "what stands above the rooms is skipped".into()));
    raw
}

fn named_wall(options: &ReadOptions) -> Result<Option<bool>, ReadError> {
    let mut named = [Setting::Wall, Setting::Floor].into_iter().flat_map(|setting| {
        options.legend.texts(setting).map(move |word| match word.to_ascii_lowercase().as_str() {
            "1" | "true" => Ok(setting == Setting::Wall),
            "0" | "false" => Ok(setting != Setting::Wall),
            _ => Err(ReadError::new(
                ReadErrorKind::Options,
                advice!("for a list of rooms, ", setting, " is 1, 0, true or false"),
            )),
        })
    });
    named.next().transpose()
}

fn undecided() -> ReadError {
    let message = "either value of a room's side could be the wall, since neither fills the border";
    ReadError::new(ReadErrorKind::Ambiguous, message).advise(advice!(
        "say which with ",
        Setting::Wall.to(1),
        " or ",
        Setting::Wall.to(0)
    ))
}

/// Every room of a rectangle once, in reading order.
struct List<'l> {
    rooms: &'l [Room],
    width: usize,
    height: usize,
    text: &'l str,
    options: &'l ReadOptions,
}

impl<'l> List<'l> {
    fn new(
        rooms: &'l mut [Room],
        text: &'l str,
        options: &'l ReadOptions,
    ) -> Result<Self, ReadError> {
        let extent = |part: fn(Position) -> usize| {
            rooms.iter().map(|room| part(room.at).saturating_add(1)).max().unwrap_or(0)
        };
        let (width, height) = (extent(Position::x), extent(Position::y));
        ReadError::check_size(width, height)?;
        rooms.sort_by_key(|room| (room.at.y(), room.at.x()));
        let list = Self { rooms, width, height, text, options };
        if let Some(pair) = list.rooms.windows(2).find(|pair| pair[0].at == pair[1].at) {
            return Err(list.fault(pair[1], "is listed twice"));
        }
        let place = |index: usize| Position::new(index % width, index / width);
        let listed = list.rooms.iter().enumerate().take_while(|(at, room)| room.at == place(*at));
        match listed.count() {
            count if count == width * height => Ok(list),
            count => Err(ReadError::malformed(format!(
                "the room at {} is missing from the list of {width}x{height} rooms",
                options.coords.display(place(count))
            ))),
        }
    }

    fn side(&self, at: Position, side: Direction) -> bool {
        self.rooms[at.y() * self.width + at.x()].sides[side as usize]
    }

    fn contains(&self, at: Position) -> bool {
        at.x() < self.width && at.y() < self.height
    }

    fn check_neighbours(&self) -> Result<(), ReadError> {
        for &room in self.rooms {
            for side in [Direction::Right, Direction::Down] {
                let next = room.at.shifted(side, 1);
                if self.contains(next)
                    && self.side(room.at, side) != self.side(next, side.opposite())
                {
                    let other = self.options.coords.display(next);
                    let fault = format!("and the one at {other} disagree about their wall");
                    return Err(self.fault(room, &fault));
                }
            }
        }
        Ok(())
    }

    /// The value of at least three quarters of the outer sides.
    fn value_of_border(&self) -> Option<bool> {
        let outer = self.rooms.iter().flat_map(|room| {
            let leads_out = |&side: &Direction| !self.contains(room.at.shifted(side, 1));
            Direction::ORTHOGONAL.into_iter().filter(leads_out).map(|it| room.sides[it as usize])
        });
        let (set, all) = (outer.filter(|&it| it).count(), 2 * (self.width + self.height));
        (4 * set.max(all - set) >= 3 * all).then_some(2 * set > all)
    }

    fn fault(&self, room: Room, what: &str) -> ReadError {
        let at = self.options.coords.display(room.at);
        let error = ReadError::malformed(format!("the room at {at} {what}"));
        room.offset.into_iter().fold(error, |error, offset| error.at(self.text, offset))
    }
}

/// The place and the sides in a line of six whole numbers, of which the place begins at `first`.
pub(super) fn parse_line(line: &str, first: usize) -> Option<([usize; 2], [bool; 4])> {
    let mut numbers: [usize; 6] = words(line)
        .take(7)
        .map(|it| it.parse().ok())
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()?;
    numbers[..first + 2].rotate_right(2);
    let [a, b, sides @ ..] = numbers;
    sides.iter().all(|&it| it <= 1).then_some(([a, b], sides.map(|it| it == 1)))
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|it: char| it.is_whitespace() || ",;\"()".contains(it)).filter(|it| !it.is_empty())
}
