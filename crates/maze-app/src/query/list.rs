//! A file of queries: a Moving AI scenario, or four numbers a line.
//!
//! ```text
//!   version 1                                          # from, to
//!   bucket  map  width  height  x  y  x  y  length     2 2 19 20
//!                                                      (3,1), (4,7)
//! ```

use maze_core::{Coords, Maze, Position, Tile};

/// One question: the way from a start to a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    pub(super) start: Position,
    pub(super) goal: Position,
    pub(super) line: usize,
    pub(super) published: Option<f64>,
}

/// What is wrong with a line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Its number, from 1.
    pub line: usize,
    /// A sentence for the user.
    pub message: String,
}

/// The queries of a file.
#[derive(Debug)]
pub struct QueryList {
    queries: Vec<Query>,
    is_scenario: bool,
    coords: Coords,
    /// The name, the width and the height of the map, by a scenario's first query.
    map: Option<(String, [usize; 2])>,
    /// How many lines above the queries were skipped.
    titles: usize,
}

impl QueryList {
    /// Reads a file. `coords` is for plain lines, since a scenario has its own.
    ///
    /// # Errors
    /// At the first line that is no query.
    pub fn parse(text: &str, coords: Coords) -> Result<Self, Fault> {
        let lines = text.lines().flat_map(|line| line.split('\r')).map(str::trim);
        let mut filled = (1..).zip(lines).filter(|(_, line)| !is_blank(line)).peekable();
        let is_header =
            |line: &str| line.get(..7).is_some_and(|it| it.eq_ignore_ascii_case("version"));
        let is_scenario = filled.next_if(|(_, line)| is_header(line)).is_some()
            || filled.peek().is_some_and(|(_, line)| scenario_fields(line).is_some());
        let coords = if is_scenario { Coords::Xy0 } else { coords };
        // A file of nothing but words is no list, and gets the error for its first line.
        let titles = filled.clone().position(|(_, line)| !is_title(line)).filter(|_| !is_scenario);
        let titles = titles.unwrap_or(0);
        let mut list = Self { queries: Vec::new(), is_scenario, coords, map: None, titles };
        for (line, text) in filled.skip(titles) {
            list.add(line, text).map_err(|message| Fault { line, message })?;
        }
        Ok(list)
    }

    fn add(&mut self, line: usize, text: &str) -> Result<(), String> {
        let ([a, b, c, d], published) = if self.is_scenario {
            let (map, [width, height, ends @ ..], length) = scenario_fields(text).ok_or(
                "a scenario's line is a bucket, a map, its width and height, four whole numbers \
                 for the start and the goal, and a length",
            )?;
            let (first, _) = self.map.get_or_insert_with(|| (map.to_owned(), [width, height]));
            if first != map {
                return Err(format!(
                    "this query is for the map {map:?}, and those above are for {first:?}; \
                     split the scenario, so that each file has one map"
                ));
            }
            (ends, Some(length))
        } else {
            (plain_fields(text)?, None)
        };
        let position = |[a, b]: [usize; 2]| {
            self.coords.position([a, b]).ok_or_else(|| {
                format!("({a},{b}) is outside the map, since {} counts from 1", self.coords)
            })
        };
        let query = Query { start: position([a, b])?, goal: position([c, d])?, line, published };
        self.queries.push(query);
        Ok(())
    }

    /// The queries, in order.
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }

    /// Whether any query begins in what this maze has for a wall.
    pub(super) fn starts_in_a_wall(&self, maze: &Maze) -> bool {
        self.queries.iter().any(|query| !maze.grid().is_open(query.start))
    }

    /// Whether the file is a Moving AI scenario.
    pub fn is_scenario(&self) -> bool {
        self.is_scenario
    }

    /// A note, if the list is empty, has a title, or is a scenario for a map of another size.
    pub fn note(&self, maze: &Maze) -> Option<String> {
        if self.queries.is_empty() {
            return Some("it has no queries".to_owned());
        } else if self.titles > 0 {
            return Some("the words above the first query are skipped".to_owned());
        }
        let ([across, down], grid) = (self.map.as_ref()?.1, maze.grid());
        let (width, height) = (grid.width(), grid.height());
        ([across, down] != [width, height])
            .then(|| format!("it is for a map of {across}x{down}, and this is {width}x{height}"))
    }

    /// Sees that the player can stand on every start and goal. In a scenario, one in a wall spoils
    /// only its own [answer](super::Answer::disagreement).
    ///
    /// # Errors
    /// At the first that is outside the map, in a wall or in a pit.
    pub fn check(&self, maze: &Maze) -> Result<(), Fault> {
        let grid = maze.grid();
        for &Query { start, goal, line, .. } in &self.queries {
            for (name, cell) in [("start", start), ("goal", goal)] {
                let place = if !grid.contains(cell) {
                    format!(
                        "outside the map of {} columns and {} rows",
                        grid.width(),
                        grid.height()
                    )
                } else if !grid.is_open(cell) && !self.is_scenario {
                    "in a wall".to_owned()
                } else if maze.tile(cell) == Some(Tile::Pit) {
                    "in a pit".to_owned()
                } else {
                    continue;
                };
                let message = format!("the {name} {} is {place}", self.coords.display(cell));
                return Err(Fault { line, message });
            }
        }
        Ok(())
    }
}

/// A remark has a space after its `#`, which a spreadsheet's `#REF!` has not.
fn is_blank(line: &str) -> bool {
    let remark = line.strip_prefix('#').map(|rest| rest.trim_start_matches('#'));
    remark.is_some_and(|it| it.chars().next().is_none_or(char::is_whitespace))
        || line.chars().all(separates)
}

/// Words with a number or two at most, such as `Week 3` or `x1,y1,x2,y2`, are no mistyped query.
fn is_title(line: &str) -> bool {
    let numbers = line.split(separates).filter(|field| field.parse::<f64>().is_ok());
    line.contains(char::is_alphabetic) && numbers.count() <= 2
}

fn separates(symbol: char) -> bool {
    matches!(symbol, ',' | ';' | '(' | ')' | '[' | ']' | '"') || symbol.is_whitespace()
}

/// Reads from the right, since the map's name may have spaces in it.
fn scenario_fields(line: &str) -> Option<(&str, [usize; 6], f64)> {
    let mut rest = line;
    let mut last_field = || {
        let (before, field) = rest.trim_end().rsplit_once([' ', '\t'])?;
        rest = before;
        Some(field)
    };
    let length = last_field()?.parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0)?;
    let mut numbers = [0; 6];
    for number in numbers.iter_mut().rev() {
        *number = last_field()?.parse().ok()?;
    }
    let (_bucket, map) = rest.trim_end().split_once([' ', '\t'])?;
    Some((map.trim_start(), numbers, length))
}

fn plain_fields(line: &str) -> Result<[usize; 4], String> {
    const EXPECTED: &str = "a query is four whole numbers, a start and a goal";
    let (mut numbers, mut count) = ([0; 4], 0);
    for field in line.split(separates).filter(|field| !field.is_empty()) {
        numbers[count.min(3)] = field.parse().map_err(|_| {
            format!("{EXPECTED}, and {:?} is not one", String::from_iter(field.chars().take(24)))
        })?;
        count += 1;
    }
    if count == 4 { Ok(numbers) } else { Err(format!("{EXPECTED}, and this line has {count}")) }
}
