//! Where the posts of a drawing with thin walls stand.

use std::ops::Range;

use super::strokes::{Stroke, Strokes};
use crate::{
    Advice, Direction, ReadError,
    Setting::{Floor, Wall},
    advice::advice,
    read::numbers::{gcd, heaviest},
};

/// The columns and lines from post to post in most drawings, ours among them.
const USUAL_PITCH: [usize; 2] = [4, 2];
/// Anything wider is a frame around something else.
const WIDEST_PITCH: usize = 32;

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub(super) columns: Posts,
    pub(super) lines: Posts,
}

/// The evenly spaced posts along one axis.
#[derive(Clone, Copy)]
pub(super) struct Posts {
    pub(super) origin: usize,
    pub(super) pitch: usize,
    pub(super) rooms: usize,
}

impl Lattice {
    /// The lattice of our own drawing, if it can have this many columns and lines.
    pub(super) fn usual(columns: usize, lines: usize) -> Option<Self> {
        let axis = |length: usize, pitch| {
            (length > 1 && length % pitch == 1).then(|| Posts {
                origin: 0,
                pitch,
                rooms: length / pitch,
            })
        };
        Some(Self { columns: axis(columns, USUAL_PITCH[0])?, lines: axis(lines, USUAL_PITCH[1])? })
    }

    pub(super) fn find(
        strokes: &Strokes,
        is_boxed: bool,
        notes: &mut Vec<Advice>,
    ) -> Result<Self, ReadError> {
        let has_posts = !is_boxed && strokes.lines().iter().any(|it| it.contains(&Stroke::Post));
        let [shows_column, shows_line] = match has_posts {
            true => [Stroke::Post; 2],
            false => [Stroke::Upright, Stroke::Across],
        };
        let (mut xs, mut ys) = (Votes::new(strokes.width()), Votes::new(strokes.lines().len()));
        for (y, line) in strokes.lines().iter().enumerate() {
            let vote = |stroke, shows| u32::from((stroke == Stroke::Post) | (stroke == shows));
            xs.votes.iter_mut().zip(line).for_each(|(votes, &it)| *votes += vote(it, shows_column));
            ys.votes[y] = line.iter().map(|&it| vote(it, shows_line)).sum();
            let ends =
                [line.iter().position(|it| it.is_wall()), line.iter().rposition(|it| it.is_wall())];
            for x in ends.into_iter().flatten() {
                xs.cover(x);
                ys.cover(y);
            }
        }
        let (Some(mut columns), Some(mut lines)) = (xs.posts(has_posts), ys.posts(has_posts))
        else {
            return Err(ReadError::malformed("these lines enclose no room").advise(advice!(
                "draw walls as +--+ and |, or name the symbols with ",
                Wall,
                " and ",
                Floor
            )));
        };
        // Box drawing has no posts along a straight line, so a few rooms may look like one.
        let were_split = [(&mut columns, USUAL_PITCH[0]), (&mut lines, USUAL_PITCH[1])]
            .map(|(axis, usual)| is_boxed && axis.split_into(usual));
        if were_split.contains(&true) || lines.pitch != USUAL_PITCH[1] {
            notes.push(
                format!(
                    "a room is taken to be {} columns and {} lines from post to post",
                    columns.pitch, lines.pitch
                )
                .into(),
            );
        }
        Ok(Self { columns, lines })
    }
}

impl Posts {
    pub(super) fn covers(self, place: usize) -> bool {
        (self.origin..=self.end()).contains(&place)
    }

    fn end(self) -> usize {
        self.origin + self.rooms * self.pitch
    }

    pub(super) fn has_post_at(self, place: usize) -> bool {
        self.covers(place) && (place - self.origin).is_multiple_of(self.pitch)
    }

    /// The places that draw a block of the grid: a post if it is even, and else what is between two.
    pub(super) fn places(self, block: usize) -> Range<usize> {
        let post = self.origin + block / 2 * self.pitch;
        if block.is_multiple_of(2) { post..post + 1 } else { post + 1..post + self.pitch }
    }

    /// The room at a place or, from the outer wall on, the nearest one and the side that it is on.
    pub(super) fn room_at(
        self,
        place: usize,
        [before, after]: [Direction; 2],
    ) -> Option<(usize, Option<Direction>)> {
        if place <= self.origin {
            Some((0, Some(before)))
        } else if place >= self.end() {
            Some((self.rooms - 1, Some(after)))
        } else {
            (!self.has_post_at(place)).then(|| ((place - self.origin) / self.pitch, None))
        }
    }

    fn split_into(&mut self, pitch: usize) -> bool {
        let splits = self.rooms <= 2 && self.pitch > pitch && self.pitch.is_multiple_of(pitch);
        if splits {
            (self.rooms, self.pitch) = (self.rooms * self.pitch / pitch, pitch);
        }
        splits
    }
}

/// What the strokes tell of one axis.
struct Votes {
    /// For each place, how many strokes show that posts stand there.
    votes: Vec<u32>,
    /// The first and the last place with a piece of wall.
    ends: Option<(usize, usize)>,
}

impl Votes {
    fn new(places: usize) -> Self {
        Self { votes: vec![0; places], ends: None }
    }

    fn cover(&mut self, place: usize) {
        let (first, last) = self.ends.unwrap_or((place, place));
        self.ends = Some((first.min(place), last.max(place)));
    }

    /// With a slip in the drawing this is the lattice that most of it keeps to, so that the error
    /// points at the slip.
    fn posts(&self, has_posts: bool) -> Option<Posts> {
        let ((first, last), most) = (self.ends?, *self.votes.iter().max()?);
        let (all, firm) = (self.places_with(1), self.places_with(most / 2 + 1));
        let divisor = all.iter().fold(last - first, |divisor, post| gcd(divisor, post - first));
        let usual_gap = heaviest(firm.windows(2).map(|pair| (pair[1] - pair[0], 1)).collect());
        // One post too many, in the middle of a wall, would halve every room.
        let has_stray_post = has_posts
            && most >= 3
            && firm.len() > 2
            && self.places_with(most) == firm
            && all.len() == firm.len() + 1
            && self.places_with(2) == firm;
        let (origin, pitch) = match usual_gap {
            Some(gap) if divisor < 2 || has_stray_post => (firm[0], gap.max(2)),
            _ => (first, divisor.max(2)),
        };
        let rooms = (last - origin) / pitch;
        (rooms > 0 && pitch <= WIDEST_PITCH).then_some(Posts { origin, pitch, rooms })
    }

    fn places_with(&self, votes: u32) -> Vec<usize> {
        (0..self.votes.len()).filter(|&place| self.votes[place] >= votes).collect()
    }
}
