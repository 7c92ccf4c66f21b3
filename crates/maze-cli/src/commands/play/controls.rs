//! A game on the screen, and its keys.

use std::{io, time::Instant};

use crossterm::event::KeyCode;
use maze_app::{game::Game, playback::FRAME};
use maze_core::Direction;

use crate::{
    budget::BudgetArgs,
    terminal::{Input, Page, Screen, View},
};

const KEYS: [&str; 5] = ["arrows/WASD/hjkl move", "? hint", "u undo", "r restart", "n new"];
/// However long a slide is, it takes no more frames than this.
const LONGEST_GLIDE: usize = 10;

#[derive(PartialEq, Eq)]
pub(super) enum Ending {
    Quit,
    NewPuzzle,
}

pub(super) fn play(
    game: &mut Game,
    budget: &BudgetArgs,
    title: &str,
    can_deal: bool,
    screen: &mut Screen,
) -> io::Result<Ending> {
    let mut keys = KEYS[..KEYS.len() - usize::from(!can_deal)].to_vec();
    if game.scene().maze().directions().iter().any(|way| way.is_diagonal()) {
        keys.splice(..1, ["arrows move", "7 9 1 3 diagonals"]);
    }
    let keys = &keys;
    let (mut view, mut overview) = (View::new(), false);
    let (mut frame, mut frames) = (1, 1);
    loop {
        let focus = game.glide(frame as f64 / frames as f64);
        let is_gliding = frame < frames;
        let message = Some(if is_gliding { "" } else { game.message() });
        let (scene, status) = (game.scene(), &game.status());
        let page = Page { title, scene, focus, overview, frontier: None, message, status, keys };
        screen.draw(view.lay_out(&page, screen.size()))?;

        let key = match screen.input(is_gliding.then(|| Instant::now() + FRAME))? {
            Some(Input::Key(key)) => key,
            Some(Input::Quit) => return Ok(Ending::Quit),
            Some(Input::Redraw) | None => {
                frame = frames.min(frame + 1);
                continue;
            }
        };
        // A key cuts a glide short, so that fast fingers never wait.
        (frame, frames) = (1, 1);
        let budget = &mut budget.start();
        match (direction(key), key) {
            (Some(way), _) => frames = game.go(way, budget).clamp(1, LONGEST_GLIDE),
            (_, KeyCode::Char('?' | '/')) => game.hint(budget),
            (_, KeyCode::Char('u') | KeyCode::Backspace) => game.undo(budget),
            (_, KeyCode::Char('r')) => game.restart(budget),
            (_, KeyCode::Char('z')) => overview = !overview,
            (_, KeyCode::Char('n')) if can_deal => return Ok(Ending::NewPuzzle),
            _ => {}
        }
    }
}

fn direction(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::Up | KeyCode::Char('w' | 'k' | '8') => Some(Direction::Up),
        KeyCode::Down | KeyCode::Char('s' | 'j' | '2') => Some(Direction::Down),
        KeyCode::Left | KeyCode::Char('a' | 'h' | '4') => Some(Direction::Left),
        KeyCode::Right | KeyCode::Char('d' | 'l' | '6') => Some(Direction::Right),
        // The corners of a number pad, with and without Num Lock.
        KeyCode::Home | KeyCode::Char('7') => Some(Direction::UpLeft),
        KeyCode::PageUp | KeyCode::Char('9') => Some(Direction::UpRight),
        KeyCode::End | KeyCode::Char('1') => Some(Direction::DownLeft),
        KeyCode::PageDown | KeyCode::Char('3') => Some(Direction::DownRight),
        _ => None,
    }
}
