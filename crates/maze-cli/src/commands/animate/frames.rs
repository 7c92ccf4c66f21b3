//! A film where there is no terminal: as text, frame after frame, or as a GIF.

use std::{
    io::{self, Write},
    time::Duration,
};

use maze_core::State;
use maze_render::{Gif, internal::Text};

use super::film::Film;
use crate::output::{Stdout, colour};

/// A longer search or journey skips beats.
const FRAMES_PER_ACT: usize = 120;
const GIF_FRAME: Duration = Duration::from_millis(40);
/// A GIF loops, so its ending needs time to be seen.
const GIF_ENDING: Duration = Duration::from_secs(3);

/// The start and each move, as the game's states display themselves.
pub(super) fn print_journey(film: &Film, out: &mut Stdout) -> io::Result<()> {
    let maze = film.scene().maze();
    let Some(route) = film.route() else {
        return writeln!(out, "{}\n{}", maze.initial_state(), film.result());
    };
    let mut states = route.positions().filter_map(|position| State::new(maze, position));
    states.try_for_each(|state| writeln!(out, "{state}"))
}

/// Each frame has its status below it.
pub(super) fn print_search(film: &mut Film, out: &mut Stdout) -> io::Result<()> {
    let has_colour = colour::on_stdout();
    [0].into_iter().chain(kept_beats(film)).try_for_each(|beat| {
        film.seek(beat);
        writeln!(out, "{}{}\n", Text::new(film.scene(), has_colour), film.status())
    })
}

pub(super) fn gif(film: &mut Film, delay: Duration) -> Gif {
    let mut gif = Gif::new(film.scene(), 2 * delay);
    for beat in kept_beats(film) {
        let beats = beat - film.beat();
        let duration = film.duration(beat, delay).mul_f64(beats as f64);
        // A journey of thousands of moves must not last for hours.
        let duration = if beats > 1 { duration.min(delay) } else { duration };
        let cells = film.seek(beat);
        let room = if beats > 1 { 1 } else { duration.div_duration_f64(GIF_FRAME) as usize };
        let frames = cells.min(room).clamp(1, 6) as u32;
        for frame in 1..frames {
            film.glide(f64::from(frame) / f64::from(frames));
            gif.push(film.scene(), GIF_FRAME);
        }
        film.glide(1.0);
        gif.push(film.scene(), duration.saturating_sub(GIF_FRAME * (frames - 1)));
    }
    gif.push(film.scene(), GIF_ENDING);
    gif
}

/// Evenly spaced beats of each act, its last among them.
fn kept_beats(film: &Film) -> impl Iterator<Item = usize> + use<> {
    film.acts().into_iter().flat_map(|act| {
        let frames = act.len().min(FRAMES_PER_ACT);
        (1..=frames).map(move |frame| act.start - 1 + act.len() * frame / frames)
    })
}
