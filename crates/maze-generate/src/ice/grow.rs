//! Grows a route one move at a time, on cells that are decided only when a slide meets them.
//!
//! ```text
//!         0                  Each move lays a lane. One of its ends carries the route on. The
//!   0 d . t . . . T 0        other, `d`, begins a decoy, which is laid at once and in full:
//!     .   .                  every lane that it leads to, until all of them end in lanes
//!     .   .                  that are in play already.
//! ```
//!
//! The route's next lane is never one that is in play. So the only way into it is from the lane
//! before, and the route is the one shortest route without any search. Nor are there traps, if
//! each decoy leads back to the route. A move therefore costs the same on any size of board.

use super::{
    canvas::{Canvas, Checkpoint},
    frame::{Axis, Orientation},
    job::Job,
    puzzle::PlainPuzzle,
    terms::Terms,
    tour::Tour,
};
use crate::{GenerateError, random::Random};

/// The attempts at one move, before some moves are taken back.
const TRIES: usize = 24;
/// The times that moves are taken back with no new record, before the route is left as it is.
const PATIENCE: usize = 600;
const MOST_DECOY_LANES: usize = 12;
/// The route may run ahead of its even share of the rocks and the ice by this many moves.
const HEAD_START: usize = 6;

/// The end of the route after some number of moves.
#[derive(Clone, Copy)]
struct Tip {
    cell: usize,
    /// The axis of the next move.
    axis: Axis,
    /// The district of the tour that the route is in, or is heading for.
    district: usize,
    checkpoint: Checkpoint,
}

struct Grower<'t> {
    terms: &'t Terms,
    canvas: Canvas,
    tour: Tour,
    /// The longest slide that is aimed at.
    reach: usize,
    /// The start, and then the tip after each move.
    route: Vec<Tip>,
    /// The ends and the axis of each lane of the newest decoy.
    decoy: Vec<([usize; 2], Axis)>,
}

/// Grows a route until it is long enough or stuck for good.
pub(super) fn run(job: &mut Job) -> Result<Option<PlainPuzzle>, GenerateError> {
    let mut grower = Grower::new(job.terms, &mut job.random);
    let (mut record, mut setbacks) = (0, 0);
    while !job.settles_for(grower.moves()) && setbacks < PATIENCE {
        if !grower.advance(job, setbacks > PATIENCE / 20)? {
            setbacks += 1;
            grower.retreat(1 + job.random.below(2 + setbacks / 8));
        } else if grower.moves() > record {
            (record, setbacks) = (grower.moves(), 0);
        }
    }
    let (ends, moves) = ([grower.route[0].cell, grower.tip().cell], grower.moves());
    let spacing = (grower.reach * 2 / 3).clamp(4, 30);
    (moves > 0).then(|| grower.canvas.finish(job, ends, moves, spacing)).transpose()
}

impl<'t> Grower<'t> {
    fn new(terms: &'t Terms, random: &mut Random) -> Self {
        // The side of the square that each move has to itself.
        let room = (terms.frame.area() / terms.wanted).isqrt();
        let reach = (3 * room / 2).min(terms.most_ice() / terms.wanted).max(1);
        let tour = Tour::new(Orientation::random(terms.frame, random), (3 * room).max(6));
        let (cell, axis) = (tour.any_start(random), random.below(2));
        let mut canvas = Canvas::new(terms.frame);
        canvas.decide(cell, false);
        let route = vec![Tip { cell, axis, district: 0, checkpoint: canvas.checkpoint() }];
        Self { terms, canvas, tour, reach, route, decoy: Vec::new() }
    }

    fn moves(&self) -> usize {
        self.route.len() - 1
    }

    fn tip(&self) -> Tip {
        self.route[self.moves()]
    }

    fn retreat(&mut self, moves: usize) {
        self.route.truncate(self.moves().saturating_sub(moves) + 1);
        self.canvas.return_to(self.tip().checkpoint);
    }

    /// Adds a move if it can. A route that is `cramped` leaves its district before its time.
    fn advance(&mut self, job: &mut Job, cramped: bool) -> Result<bool, GenerateError> {
        let tip = self.tip();
        let is_due = self.moves() as u64 * self.tour.len() as u64
            >= (tip.district as u64 + 1) * self.terms.wanted as u64;
        let moves_on = (is_due || cramped) && self.tour.distance(tip.cell, tip.district) == 0;
        let district = (tip.district + usize::from(moves_on)).min(self.tour.len() - 1);
        for attempt in 0..TRIES {
            let forks = job.random.below(1 + (TRIES - attempt) / 5);
            let end = self.lay_move(district, forks, &mut job.random);
            job.meter.tick(2 + self.canvas.changes_since(tip.checkpoint) / 4)?;
            if let Some(cell) = end.filter(|_| self.keeps_pace()) {
                self.route.push(Tip {
                    cell,
                    axis: tip.axis ^ 1,
                    district,
                    checkpoint: self.canvas.checkpoint(),
                });
                return Ok(true);
            }
            self.canvas.return_to(tip.checkpoint);
        }
        Ok(false)
    }

    /// Lays the route's next lane and its decoy, and returns the new tip if all is well.
    fn lay_move(&mut self, district: usize, forks: usize, random: &mut Random) -> Option<usize> {
        let Tip { cell, axis, .. } = self.tip();
        let (way, length) = (random.below(2), 1 + random.below(self.reach));
        let end = self.slide(cell, axis, way, |canvas, here, cells| {
            cells >= length && !canvas.is_in_play(here, axis ^ 1)
        });
        if end == cell || self.tour.distance(end, district) > self.tour.distance(cell, district) {
            return None;
        }
        let behind = self.slide_off_route(cell, axis, way ^ 1, forks > 0, random);
        self.canvas.put_in_play([end.min(behind), end.max(behind)], axis);
        self.decoy.clear();
        if self.moves() == 0 {
            // Only at the start is the lane across the tip not the one that led there.
            self.lay_decoy(cell, axis ^ 1, 1, random)?;
        }
        self.lay_decoy(behind, axis ^ 1, forks, random)?;
        let is_safe = !self.terms.no_traps || self.decoy_leads_back();
        (is_safe && !self.canvas.is_in_play(end, axis ^ 1)).then_some(end)
    }

    /// Lays the lane through `entry` and all that it leads to, or fails if they are too many.
    /// The first `forks` lanes roam, and the later ones end as soon as they can.
    fn lay_decoy(
        &mut self,
        entry: usize,
        axis: Axis,
        forks: usize,
        random: &mut Random,
    ) -> Option<()> {
        if self.canvas.is_in_play(entry, axis) {
            return Some(());
        }
        let laid = Some(self.decoy.len()).filter(|&lanes| lanes < MOST_DECOY_LANES)?;
        let ends = [0, 1].map(|way| {
            let roams = laid < forks && !random.one_in(3);
            self.slide_off_route(entry, axis, way, roams, random)
        });
        self.canvas.put_in_play(ends, axis);
        self.decoy.push((ends, axis));
        ends.into_iter().try_for_each(|end| self.lay_decoy(end, axis ^ 1, forks, random))
    }

    /// A slide off the route. It stops where it meets a lane in play, which closes the decoy.
    fn slide_off_route(
        &mut self,
        from: usize,
        axis: Axis,
        way: usize,
        roams: bool,
        random: &mut Random,
    ) -> usize {
        let length = if roams { 1 + random.below(2 * self.reach) } else { 0 };
        self.slide(from, axis, way, |canvas, here, cells| {
            cells >= length || cells > 0 && canvas.is_in_play(here, axis ^ 1)
        })
    }

    /// Slides backward (way 0) or forward (way 1), and returns where it ends. Before each
    /// undecided cell, `stops` is told where the slide is and how far it came, and decides.
    fn slide(
        &mut self,
        mut here: usize,
        axis: Axis,
        way: usize,
        stops: impl Fn(&Canvas, usize, usize) -> bool,
    ) -> usize {
        let (step, mut cells) = (self.canvas.frame.step(axis), 0);
        loop {
            let next = [here - step, here + step][way];
            self.canvas.decide(next, stops(&self.canvas, here, cells));
            if self.canvas.is_rock(next) {
                return here;
            }
            (here, cells) = (next, cells + 1);
        }
    }

    /// Whether each lane of the decoy leads to a lane from before it, all of which are safe.
    fn decoy_leads_back(&self) -> bool {
        let frame = self.canvas.frame;
        let holds = |&([first, last], along): &([usize; 2], Axis), cell: usize, axis| {
            along == axis
                && (first..=last).contains(&cell)
                && (cell - first).is_multiple_of(frame.step(axis))
        };
        let mut lost = self.decoy.clone();
        while let Some(saved) = lost.iter().position(|&(ends, axis)| {
            ends.iter().any(|&end| !lost.iter().any(|lane| holds(lane, end, axis ^ 1)))
        }) {
            lost.swap_remove(saved);
        }
        lost.is_empty()
    }

    /// Whether the newest move leaves enough rocks, ice and space for those to come.
    fn keeps_pace(&self) -> bool {
        let (done, all) =
            ((self.moves() + 1 + HEAD_START) as u64, (self.terms.wanted + HEAD_START) as u64);
        let fits = |used: usize, total: usize| used as u64 * all <= total as u64 * done;
        let (rocks, ice) = (self.canvas.rocks, self.canvas.ice);
        fits(rocks, self.terms.most_rocks())
            && fits(ice, self.terms.most_ice())
            && fits(rocks + ice, self.terms.frame.area() / 3 * 2)
    }
}
