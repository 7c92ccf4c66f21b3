//! The controls of a film. The front end keeps the clock: it calls [`Player::advance`], shows the
//! film's scene, and waits for as long as it was told.

use std::time::Duration;

use super::film::Film;

/// The shortest time between two frames that is worth drawing.
pub const FRAME: Duration = Duration::from_millis(20);
/// The speed goes up and down by factors of two, this many times.
const GEARS: i32 = 20;
/// The share of its beat that a glide takes. Then the agent rests.
const GLIDE: f64 = 0.7;

/// What a viewer can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Pauses, goes on, or replays a search that has ended.
    Toggle,
    /// Pauses so many beats later, or earlier.
    Step(isize),
    /// Pauses so many twentieths of the film later, or earlier.
    Leap(isize),
    /// Pauses at this beat, or at the last.
    Jump(usize),
    /// Doubles the speed so many times, or halves it.
    Shift(i32),
}

/// A film that is being watched.
#[derive(Debug)]
pub struct Player<'m> {
    film: Film<'m>,
    delay: Duration,
    gear: i32,
    is_paused: bool,
    /// The frames of the present glide: those shown, and all.
    glide: (u32, u32),
}

impl<'m> Player<'m> {
    /// Plays a film, with this time between two moves.
    pub fn new(film: Film<'m>, delay: Duration) -> Self {
        Self { film, delay, gear: 0, is_paused: false, glide: (1, 1) }
    }

    /// The film, at the present moment.
    pub fn film(&self) -> &Film<'m> {
        &self.film
    }

    /// Whether the viewer has paused it.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether the last frame has been reached.
    pub fn is_over(&self) -> bool {
        self.film.beat() == self.film.last_beat() && self.glide.0 == self.glide.1
    }

    /// Whether [`Command::Toggle`] would begin again.
    pub fn would_replay(&self) -> bool {
        self.film.has_search() && self.is_over()
    }

    /// How long the present beat lasts.
    pub fn pace(&self) -> Duration {
        self.duration(self.film.beat())
    }

    /// Goes to the next frame, and returns how long it stays.
    pub fn advance(&mut self) -> Duration {
        let (shown, frames) = self.glide;
        if shown < frames {
            return self.glide_to(shown + 1, frames);
        }
        let next = self.film.beat() + 1;
        let duration = self.duration(next);
        // Beats too short to be seen share a frame. A journey at its own speed shows every move.
        if duration < FRAME && (self.film.has_search() || self.gear > 0) {
            let beats = FRAME.div_duration_f64(duration) as usize;
            let act = self.film.acts().into_iter().find(|act| act.contains(&next));
            let end = act.map_or(next, |act| act.end - 1);
            self.seek(self.film.beat().saturating_add(beats).min(end), self.is_paused);
            return FRAME;
        }
        let cells = self.film.seek(next);
        let frames = (GLIDE * duration.div_duration_f64(FRAME)) as usize;
        self.glide_to(1, cells.min(frames).max(1) as u32)
    }

    /// Does what the viewer asks.
    pub fn obey(&mut self, command: Command) {
        let (beat, leap) = (self.film.beat(), (self.film.last_beat() / 20).max(2) as isize);
        match command {
            Command::Toggle if self.would_replay() => self.seek(0, false),
            Command::Toggle => self.is_paused = !self.is_paused,
            Command::Step(beats) => self.seek(beat.saturating_add_signed(beats), true),
            Command::Leap(leaps) => self.obey(Command::Step(leaps.saturating_mul(leap))),
            Command::Jump(beat) => self.seek(beat, true),
            Command::Shift(by) => self.gear = self.gear.saturating_add(by).clamp(-GEARS, GEARS),
        }
    }

    /// The film's status, with the speed and the pause.
    pub fn status(&self) -> String {
        let speed = match self.gear {
            0 => String::new(),
            gear @ 1.. => format!("  [speed {}x]", 1 << gear),
            gear => format!("  [speed 1/{}]", 1 << -gear),
        };
        let pause = if self.is_paused && !self.would_replay() { "  [paused]" } else { "" };
        format!("{}{speed}{pause}", self.film.status())
    }

    fn duration(&self, beat: usize) -> Duration {
        self.film.duration(beat, self.delay).mul_f64(0.5f64.powi(self.gear))
    }

    fn glide_to(&mut self, frame: u32, frames: u32) -> Duration {
        self.glide = (frame, frames);
        self.film.glide(f64::from(frame) / f64::from(frames));
        let each = self.pace().mul_f64(GLIDE) / frames;
        if frame < frames { each } else { self.pace().saturating_sub(each * (frames - 1)) }
    }

    fn seek(&mut self, beat: usize, pauses: bool) {
        self.film.seek(beat);
        (self.glide, self.is_paused) = ((1, 1), pauses);
    }
}
