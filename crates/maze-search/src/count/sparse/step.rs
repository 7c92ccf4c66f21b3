//! The states of a frontier, and what taking one junction does to them.

use num_bigint::BigUint;

use super::network::{Link, Network};

/// A state has five bits for each link of the frontier, in a *slot*.
pub(super) const MOST_SLOTS: usize = 25;
const SLOT_BITS: u32 = 5;
/// A slot holds 0 if its link is not used, `END` if its piece leads to an end of the route, and
/// otherwise the [`code`] of the slot at the other end of its piece.
const END: u8 = 1;
/// The bit of a state that says that the route has taken an exit.
const HAS_EXIT: u128 = 1 << 127;
/// The two ends have met and no other piece is left: the ways to this state are routes.
pub(super) const WHOLE: u128 = HAS_EXIT;

const fn code(slot: usize) -> u8 {
    slot as u8 + 2
}

const fn shift(code: u8) -> u32 {
    (code as u32 - 2) * SLOT_BITS
}

const fn mask(code: u8) -> u128 {
    ((1 << SLOT_BITS) - 1) << shift(code)
}

/// The link in each slot, as its taken and its untaken junction.
#[derive(Default)]
pub(super) struct Frontier([Option<(u32, u32)>; MOST_SLOTS]);

impl Frontier {
    /// Takes a junction: its links on the frontier leave it, and its others join it.
    pub(super) fn advance(&mut self, network: &Network, index: u32, has_exit_ahead: bool) -> Step {
        let junction = &network.junctions[index as usize];
        let mut links: Vec<Link> = junction.links().collect();
        let mut arriving = Vec::new();
        for (slot, content) in self.0.iter_mut().enumerate() {
            if let Some((from, _)) = content.take_if(|&mut (_, to)| to == index) {
                links.retain(|link| link.to != from);
                arriving.push(code(slot));
            }
        }
        let free_slots = self.0.iter_mut().enumerate().filter(|(_, content)| content.is_none());
        let mut leaving = Vec::new();
        for (link, (slot, content)) in links.into_iter().zip(free_slots) {
            *content = Some((index, link.to));
            leaving.push((code(slot), network.weight(link.weight)));
        }
        leaving.extend(junction.exit.map(|weight| (END, network.weight(weight))));
        Step::new(arriving, &leaving, index == Network::ENTRANCE, has_exit_ahead)
    }
}

/// What taking one junction does to a state.
pub(super) struct Step {
    /// The codes of the slots whose links end at the junction.
    arriving: Vec<u8>,
    /// Whether the route begins at the junction, which is then as if a piece arrived.
    is_entrance: bool,
    /// If not, a route that has taken no exit here or before never will.
    has_exit_ahead: bool,
    /// A route touches a junction twice or not at all. So for 0, 1 and 2 pieces that arrive, these
    /// are the ways to make up the number.
    completions: [Vec<Completion>; 3],
    /// No count grows by more bits than this.
    pub(super) bits_gained: usize,
}

struct Completion {
    /// The codes of the links that are begun, or `END` for the exit.
    leaving: Vec<u8>,
    weight: Vec<u64>,
}

impl Step {
    fn new(
        arriving: Vec<u8>,
        leaving: &[(u8, &BigUint)],
        is_entrance: bool,
        has_exit_ahead: bool,
    ) -> Self {
        let completion = |chosen: &[(u8, &BigUint)]| Completion {
            leaving: chosen.iter().map(|&(code, _)| code).collect(),
            weight: chosen.iter().map(|&(_, weight)| weight).product::<BigUint>().to_u64_digits(),
        };
        let pairs = (0..leaving.len()).flat_map(|b| (0..b).map(move |a| [leaving[a], leaving[b]]));
        let completions = [
            pairs.map(|pair| completion(&pair)).chain([completion(&[])]).collect(),
            leaving.chunks(1).map(completion).collect(),
            vec![completion(&[])],
        ];
        let bits_gained = leaving.iter().map(|(_, weight)| weight.bits() as usize).sum();
        Self { arriving, is_entrance, has_exit_ahead, completions, bits_gained }
    }

    /// The states that follow, each with the number of ways in which it does.
    #[inline]
    pub(super) fn outcomes(&self, state: u128) -> impl Iterator<Item = (u128, &[u64])> {
        // The far ends of the pieces that arrive.
        let (mut ends, mut count, mut rest) = ([END; 5], usize::from(self.is_entrance), state);
        for &code in &self.arriving {
            ends[count] = (state >> shift(code)) as u8 % (1 << SLOT_BITS);
            count += usize::from(ends[count] != 0);
            rest &= !mask(code);
        }
        let is_loop = ends[..count].iter().any(|end| self.arriving.contains(end));
        // A whole route takes no more links, just as a junction that is full.
        let touches = if state == WHOLE { 2 } else { count };
        let completions = self.completions.get(touches).filter(|_| !is_loop);
        completions.into_iter().flatten().filter_map(move |Completion { leaving, weight }| {
            let takes_exit = leaving.last() == Some(&END);
            let had_exit = state & HAS_EXIT != 0;
            if takes_exit && had_exit || !(takes_exit || had_exit || self.has_exit_ahead) {
                return None;
            }
            let rest = if takes_exit { rest | HAS_EXIT } else { rest };
            let mut all_ends = ends[..count].iter().chain(leaving);
            let outcome = match all_ends.next().zip(all_ends.next()) {
                None => rest,
                Some((&END, &END)) => (rest == WHOLE).then_some(WHOLE)?,
                Some((&a, &b)) => point(point(rest, a, b), b, a),
            };
            Some((outcome, &weight[..]))
        })
    }
}

/// Records that the piece with one end in the slot `from` has its other at `to`.
#[inline]
fn point(state: u128, from: u8, to: u8) -> u128 {
    if from == END { state } else { state & !mask(from) | u128::from(to) << shift(from) }
}
