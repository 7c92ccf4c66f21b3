//! The numbers beside directions. One may count the cells of a move, as in `right 3`. It may as well
//! number the move (`3. right`), give the route's length (`RDRD 4`), or be a tally (`Right: 4`).

use super::{
    token::{Gap::*, Spelling, Token, Token::*},
    vocabulary::Role,
};

/// Whether a clause is like `2R2D` or `2 right, 2 down`. In `1 R 2 D` the numbers go up by one.
pub(super) fn counts_lead(tokens: &[Token]) -> bool {
    let number = |it: &[Token]| if let [Number(n, _), Way(..), ..] = *it { n } else { None };
    let mut numbers = tokens.windows(2).filter_map(number).zip(0..);
    matches!(tokens, [Number(..), Way(_, _, Tight), ..])
        || number(tokens).is_some_and(|first| numbers.any(|(it, place)| it != first + place))
}

/// The number of cells of the direction at a token, if it has one. `Some(None)` cannot be read.
pub(super) fn cells(tokens: &[Token], at: usize, counts_lead: bool) -> Option<Option<u32>> {
    let (route, after) = tokens.split_at(at + 1);
    match (route, after) {
        ([.., Number(cells, _), _], _) if counts_lead => Some(*cells),
        _ if counts_lead => None,
        // `3R`, but not the `3D` of `R3D2`.
        ([.., Number(cells, Spaced), Way(_, _, Tight)], _) | (_, [Number(cells, Tight), ..]) => {
            Some(*cells)
        }
        // `R 2D`, `4 steps RDRD`, `1. up 2. left`
        (_, [Number(..), Way(_, _, Tight), ..] | [Way(_, _, Tight), ..]) => None,
        (_, [Number(..), Sign('.' | ')' | ':'), _, ..]) => None,
        _ if matches!(tokens, [Number(..), Way(..), ..]) => None,
        // `R D 2` may well end in two steps down, but `R D R D 4` does not end in four.
        (_, [Number(cells, _), ..]) if !is_length(route, after, 4) => Some(*cells),
        ([.., Number(cells, _), Word(Role::Cells), _], _) => Some(*cells),
        _ => None,
    }
}

/// Whether the direction at a token is only counted, as in `Right: 4`.
pub(super) fn is_tally(tokens: &[Token], at: usize) -> bool {
    match tokens.split_at(at + 1) {
        // Python prints a member of an enum as `<Direction.RIGHT: 4>`.
        (_, [_, _, Sign('>'), ..]) => false,
        (route, after @ [Sign(':' | '='), Number(..), ..]) => !is_length(route, &after[1..], 2),
        _ => false,
    }
}

/// Whether the number after a route is its length. With fewer moves than `fewest`, it may equal
/// that by chance.
fn is_length(route: &[Token], after: &[Token], fewest: usize) -> bool {
    let is_way = |it: &Token| matches!(it, Way(..));
    let mut list = route.iter().skip_while(|it| !is_way(it));
    if after.iter().any(is_way) || list.any(|it| matches!(it, Number(..))) {
        return ends_in_a_string(route);
    }
    let moves = route.iter().filter(|it| is_way(it)).count();
    let is_right = matches!(after[0], Number(Some(it), _) if it as usize == moves);
    let is_named = after.get(1) == Some(&Word(Role::Moves));
    ends_in_a_string(route) || is_named && (is_right || moves > 1) || is_right && moves >= fewest
}

/// Whether the last tokens are several moves in one word, such as `RDRD`.
pub(super) fn ends_in_a_string(tokens: &[Token]) -> bool {
    matches!(tokens, [.., Way(..), Way(_, spelling, Tight)] if *spelling != Spelling::Words)
}
