//! Which of two symbols is the wall, in a 0/1 matrix or a maze of symbols of its own.

use super::{guess::SOLID, refusal::Refusal, table::Table};
use crate::{
    Advice, Grid, Position, ReadError, ReadErrorKind,
    Setting::{Floor, Rules, Start, Wall},
    advice::advice,
    bitmap::Bitmap,
    read::{Endpoint, alphabet::Alphabet, enclosure, ends::check_open},
};

/// Whether the alphabet's floor is in truth the wall, and the note that tells which is. The `grid`
/// is read as the alphabet has it.
pub(super) fn decide(
    table: &Table<'_>,
    alphabet: &Alphabet,
    grid: &Grid,
    markers: &[Position],
) -> Result<(bool, Advice), Refusal> {
    // Each of these pairs is indexed by whether the symbol's cells are open in `grid`.
    let symbols = [alphabet.wall, alphabet.floor];
    let doubts = [false, true].map(|is_open| enclosure::doubts(grid, markers, is_open));
    // The usual wall is believed in spite of one doubt.
    let encloses = |&it: &usize| {
        symbols[it] != ' '
            && doubts[it].is_some_and(|doubts| doubts <= usize::from(symbols[it] == '1'))
    };
    let enclosing = (0..2).find(encloses);
    let ask = |message: String| ask(table, alphabet, message);
    let [a, b] = symbols.map(|it| table.vocabulary.spell(it));
    if alphabet.is_guessed {
        let is_solid = symbols.map(|it| SOLID.contains(it)) == [true, false] && doubts[1].is_none();
        let wall = enclosing.or(is_solid.then_some(0));
        let wall = wall.ok_or_else(|| {
            ask(format!("either {a} or {b} could be the wall, since neither encloses the other"))
        })?;
        let [wall_name, floor_name] = if wall == 0 { [a, b] } else { [b, a] };
        let guess = format!("{wall_name} is read as the wall and {floor_name} as the floor; ");
        return Ok((wall == 1, advice!(guess, Wall, " and ", Floor, " decide otherwise")));
    }
    let (wall, reason) = match endpoints(table, grid, markers, enclosing.is_some())?[..] {
        [(first, floor), ref others @ ..] => {
            let at = |cell| table.options.coords.display(cell);
            let what = if table.options.start.is_some() { "start" } else { "goal" };
            let stands = format!("the {what} {} stands on {}", at(first), symbols[floor]);
            if let Some(&(goal, other)) = others.iter().find(|it| it.1 != floor) {
                let (goal, other) = (at(goal), symbols[other]);
                return Err(ask(format!(
                    "{stands} and the goal {goal} on {other}, so one of them is in a wall"
                )));
            } else if doubts[floor] == Some(0) {
                return Err(ask(format!("{stands}, which also fills the border as a wall would")));
            }
            (1 - floor, format!("the {what} stands on {}", symbols[floor]))
        }
        [] => {
            let wall = enclosing
                .ok_or_else(|| ask("either 0 or 1 could be the wall of this matrix".into()))?;
            (wall, "it fills the border".to_owned())
        }
    };
    let guess = format!("{} is read as the wall, since {reason}; ", symbols[wall]);
    Ok((wall == 1, advice!(guess, Wall, " decides otherwise")))
}

/// The cells that the options give, each with whether it is open in `grid`. A marker tells nothing,
/// and neither does a corner that would lie inside an outer wall.
fn endpoints(
    table: &Table<'_>,
    grid: &Grid,
    markers: &[Position],
    has_outer_wall: bool,
) -> Result<Vec<(Position, usize)>, ReadError> {
    let options = table.options;
    let field = Grid::from_blocks(Bitmap::from_rows(grid.width(), grid.height(), |_, _| u64::MAX))?;
    if let Some(Endpoint::At(start)) = options.start {
        check_open(&field, Start, start, options.coords)?;
    }
    let ends = options.start.iter().chain(&options.goals);
    let cells = ends
        .filter(|it| matches!(it, Endpoint::At(_)) || !has_outer_wall)
        .map(|it| it.cells(&field)[0]);
    let on_digits = cells.filter(|cell| grid.contains(*cell) && !markers.contains(cell));
    Ok(on_digits.map(|cell| (cell, grid.is_open(cell).into())).collect())
}

fn ask(table: &Table<'_>, alphabet: &Alphabet, message: String) -> Refusal {
    let typed = |symbol| table.vocabulary.typed(symbol);
    let cure = |[wall, floor]: [char; 2]| {
        let floor = alphabet.is_guessed.then(|| Floor.to(typed(floor)));
        Vec::from_iter([Wall.to(typed(wall))].into_iter().chain(floor))
    };
    let (usual, reversed) = ([alphabet.wall, alphabet.floor], [alphabet.floor, alphabet.wall]);
    let orders = if alphabet.floor == '1' { [reversed, usual] } else { [usual, reversed] };
    let mut cures = Vec::from_iter(orders.into_iter().filter(|it| it[0] != ' ').map(cure));
    let mut hint = "say which with ";
    if matches!(usual, ['O' | 'o', '.']) && table.options.rules.is_none() {
        hint = "in an ice puzzle a rock is the digit 0, not the letter; or say which with ";
        cures[1] = cures[0].clone();
        cures[0].push(Rules.to(crate::Rules::Slide));
    }
    Refusal::new(ReadError::new(ReadErrorKind::Ambiguous, message), hint, cures)
}

/// The note on the one of the wall and the floor that the user has not named.
pub(super) fn note_on_other(table: &Table<'_>, alphabet: &Alphabet) -> Advice {
    let (symbol, setting) = match table.options.legend.has(Wall) {
        true => (alphabet.floor, Floor),
        false => (alphabet.wall, Wall),
    };
    let guess = format!("{} is read as the {setting}; ", table.vocabulary.spell(symbol));
    advice!(guess, setting, " decides otherwise")
}
