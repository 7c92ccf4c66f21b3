//! A film as a limited number of frames, for a file.

use std::time::Duration;

use maze_render::Scene;

use super::film::Film;

/// A longer search or journey skips beats.
const FRAMES_PER_ACT: usize = 120;
const GLIDE_FRAME: Duration = Duration::from_millis(40);
/// An animation loops, so its ending needs time to be seen.
const ENDING: Duration = Duration::from_secs(3);

impl Film<'_> {
    /// Evenly spaced beats of each act, its last among them.
    pub fn key_beats(&self) -> impl Iterator<Item = usize> + use<> {
        self.acts().into_iter().flat_map(|act| {
            let frames = act.len().min(FRAMES_PER_ACT);
            (1..=frames).map(move |frame| act.start - 1 + act.len() * frame / frames)
        })
    }

    /// Shows each frame after the first, with the time for which it stays.
    pub fn frames(&mut self, delay: Duration, mut show: impl FnMut(&Scene, Duration)) {
        for beat in self.key_beats() {
            let beats = beat - self.beat();
            let duration = self.duration(beat, delay).mul_f64(beats as f64);
            // A journey of thousands of moves must not last for hours.
            let duration = if beats > 1 { duration.min(delay) } else { duration };
            let cells = self.seek(beat);
            let room = if beats > 1 { 1 } else { duration.div_duration_f64(GLIDE_FRAME) as usize };
            let frames = cells.min(room).clamp(1, 6) as u32;
            for frame in 1..frames {
                self.glide(f64::from(frame) / f64::from(frames));
                show(self.scene(), GLIDE_FRAME);
            }
            self.glide(1.0);
            show(self.scene(), duration.saturating_sub(GLIDE_FRAME * (frames - 1)));
        }
        show(self.scene(), ENDING);
    }
}
