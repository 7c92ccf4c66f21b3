//! The marks of a picture, and the endpoints that they stand for.

use super::{
    hypothesis::{Hypothesis, Placing},
    outline::Outline,
    sense,
    spots::{self, Spot},
    tones::{INKED, Tones},
};
use crate::{
    Advice, Coords, Grid, Position, ReadError, ReadErrorKind, ReadOptions, Rules, Setting,
    advice::advice,
    bitmap::Bitmap,
    read::{Endpoint, options::Need, raw::RawMaze},
};

/// No more marks than this are named in a message.
const MOST_LISTED: usize = 5;

#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub(super) cell: Position,
    paint: u8,
    colour: &'static str,
    is_pure: bool,
}

impl Mark {
    fn spelled(&self, coords: Coords) -> String {
        format!("{} mark at {}", self.colour, coords.display(self.cell))
    }
}

/// In reading order. A spot that stands before a gate marks the gate.
pub(super) fn find(
    tones: &Tones<'_>,
    Hypothesis { grid, placing, .. }: &Hypothesis,
    outline: Option<&Outline>,
) -> Vec<Mark> {
    if tones.paints().next().is_none() {
        return Vec::new();
    }
    let pitch = placing.pitch[0].max(placing.pitch[1]);
    let cell_of = |spot: &Spot| placing.cell(spot.centre()).filter(|&it| grid.contains(it));
    let is_inside = |cell: &Position| outline.is_none_or(|it| !it.is_ground(*cell));
    let mut spots = spots::find(tones, pitch, |it| cell_of(it).filter(is_inside).is_some());
    spots.sort_by_key(|it| std::cmp::Reverse(it.area));
    let openings = outline.map_or_else(|| grid.openings(), |it| it.openings.clone());
    // Where the border is open all round, what lies beyond it is decoration.
    let gates = if openings.len() <= 4 { openings.concat() } else { Vec::new() };
    let mark = |spot: &Spot| {
        let cell = cell_of(spot).filter(|&it| grid.is_open(it));
        let gate = || nearest(&gates, placing, spot.centre(), 1.5 * pitch + spot.side());
        let cell = cell.filter(is_inside).or_else(gate).or(cell)?;
        Some(Mark {
            cell,
            paint: spot.paint,
            colour: spot.colour().name(),
            is_pure: spot.colour().is_pure(),
        })
    };
    let mut marks: Vec<_> = spots.iter().filter_map(mark).collect();
    // Of a mark with a rim in another colour, the larger part counts.
    marks.sort_by_key(|it| it.cell);
    marks.dedup_by_key(|it| it.cell);
    marks
}

/// Whether fine dark lines lead from one mark to the other over open ground. Such lines are as
/// likely the ways as the walls.
pub(super) fn end_dark_lines(tones: &Tones<'_>, hypothesis: &Hypothesis) -> bool {
    let (grid, [width, height]) = (&hypothesis.grid, tones.size());
    let is_sparse = hypothesis.placing.pitch == [1.0; 2]
        && 3 * tones.count(|it| it.ink >= INKED) < width * height;
    if !is_sparse || tones.paints().next().is_none() || sense::is_classic(grid) {
        return false;
    }
    let [first, second] = find(tones, hypothesis, None)[..] else { return false };
    let is_line = |at| !grid.is_open(at) || tones.near(hypothesis.placing.centre(at)).is_marked;
    let Ok(lines) = Grid::from_fn(grid.width(), grid.height(), is_line) else { return false };
    let mut seen = Bitmap::new(grid.width(), grid.height());
    sense::flood(first.cell, &lines, |at| lines.is_open(at), &mut seen);
    let touch_walls = |it: Mark| grid.open_neighbours(it.cell).count() < 4;
    seen.get(second.cell.x(), second.cell.y())
        && touch_walls(first)
        && touch_walls(second)
        && Outline::of(grid).is_none()
}

fn nearest(cells: &[Position], placing: &Placing, to: [f64; 2], reach: f64) -> Option<Position> {
    let distance = |cell: &Position| {
        let [x, y] = placing.centre(*cell);
        (x - to[0]).hypot(y - to[1])
    };
    let near = cells.iter().copied().filter(|it| distance(it) <= reach);
    near.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// Marks stand in for the endpoints that the options do not give.
pub(super) fn take(
    raw: &mut RawMaze,
    marks: &[Mark],
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let (has_start, has_goals) = (options.start.is_some(), !options.goals.is_empty());
    if marks.is_empty() || has_start && has_goals || options.endpoints == Need::Unwanted {
        return Ok(());
    }
    let given = options.start.iter().chain(&options.goals).flat_map(|it| it.cells(&raw.grid));
    let given: Vec<_> = given.collect();
    let free: Vec<_> = marks.iter().copied().filter(|it| !given.contains(&it.cell)).collect();
    let openings = raw.openings();
    let is_in = |opening: &Vec<Position>, mark: &Mark| opening.contains(&mark.cell);
    let walks = options.rules.is_none_or(|rules| rules == Rules::Walk);
    let (start, goals) = match (&free[..], roles(marks, walks)) {
        ([], _) => return Ok(()),
        // An option overrules the mark of its own colour.
        ([only], _)
            if only.colour == if has_start { "green" } else { "red" }
                && marks.len() == 1
                && !given.is_empty() =>
        {
            return Ok(());
        }
        (&[only], _) if !given.is_empty() => (only, vec![only]),
        (_, Some((start, goals, is_guessed))) => {
            raw.is_direction_guessed = is_guessed;
            (start, goals)
        }
        // Marks that only point at the two openings agree with them.
        _ if openings.len() == 2
            && marks.iter().all(|mark| openings.iter().any(|it| is_in(it, mark))) =>
        {
            let is_reversed =
                |it: &Mark| it.colour == if is_in(&openings[0], it) { "red" } else { "green" };
            if marks.iter().any(is_reversed) {
                raw.openings = Some(openings.into_iter().rev().collect());
            }
            return Ok(());
        }
        _ if options.endpoints == Need::Required => return Err(unclear(raw, marks, options)),
        _ => {
            raw.openings = Some(Vec::new());
            raw.notes.push(listed(marks, options.coords).into());
            return Ok(());
        }
    };
    let mut told = Vec::new();
    if !has_start {
        raw.start = Some(start.cell);
        told.push(format!("the start is the {}", start.spelled(options.coords)));
    }
    if !has_goals {
        raw.goals = Some(goals.iter().map(|it| it.cell).collect());
        told.push(match &goals[..] {
            [goal] => format!("the goal is the {}", goal.spelled(options.coords)),
            _ => format!("the goals are the {} {} marks", goals.len(), goals[0].colour),
        });
    }
    raw.notes.push(told.join(", and ").into());
    Ok(())
}

/// The start, the goals, and whether they might as well be the other way round. That is guessed
/// only where moves can be undone.
fn roles(marks: &[Mark], can_undo: bool) -> Option<(Mark, Vec<Mark>, bool)> {
    if let &[first, second] = marks {
        let order = |it: Mark| (it.colour != "green", it.colour == "red");
        let is_guessed = order(first) == order(second);
        let [start, goal] =
            if order(second) < order(first) { [second, first] } else { [first, second] };
        return (can_undo || !is_guessed).then(|| (start, vec![goal], is_guessed));
    }
    // Other colours are a player, or the cells that a search has visited.
    let only = |colour| {
        let all = || marks.iter().copied().filter(move |it| it.colour == colour);
        let mut best = all().filter(|it| it.is_pure || !all().any(|it| it.is_pure));
        best.next().filter(|_| best.next().is_none())
    };
    if let (Some(green), Some(red)) = (only("green"), only("red")) {
        return Some((green, vec![red], false));
    }
    let (alike, others): (Vec<_>, Vec<_>) = marks.iter().partition(|it| it.paint == marks[0].paint);
    let is_one_paint = others.iter().all(|it: &Mark| it.paint == others[0].paint);
    match (&alike[..], &others[..]) {
        (&[start], [_, _, ..]) if is_one_paint => Some((start, others, false)),
        ([_, _, ..], &[start]) => Some((start, alike, false)),
        _ => None,
    }
}

fn listed(marks: &[Mark], coords: Coords) -> String {
    let place = |it: &Mark| format!("{} at {}", it.colour, coords.display(it.cell));
    let mut names: Vec<_> = marks.iter().take(MOST_LISTED).map(place).collect();
    names.extend(marks.get(MOST_LISTED).map(|_| format!("{} more", marks.len() - MOST_LISTED)));
    format!("the marks do not tell a start and a goal: {}", names.join(", "))
}

fn unclear(raw: &RawMaze, marks: &[Mark], options: &ReadOptions) -> ReadError {
    let of_colour = |colour| marks.iter().filter(move |it| it.colour == colour).map(|it| it.cell);
    let start = of_colour("green").next().unwrap_or(marks[0].cell);
    let others = of_colour("red").chain(marks.iter().map(|it| it.cell));
    let floor = raw.grid.positions().filter(|&it| raw.grid.open_neighbours(it).next().is_some());
    let goal = others.chain(raw.openings().concat()).chain(floor).find(|&it| it != start);
    let ends = [
        (Setting::Start, options.start.is_none(), start),
        (Setting::Goal, options.goals.is_empty(), goal.unwrap_or(start)),
    ];
    let flags = ends.into_iter().filter(|it| it.1);
    let flags =
        flags.map(|(setting, _, cell)| setting.to(Endpoint::At(cell).spelled(options.coords)));
    ReadError::new(ReadErrorKind::Endpoint, listed(marks, options.coords))
        .advise(advice!("say where, as in ", Advice::join(flags, " ")))
        .after_guessing(&raw.notes)
}
