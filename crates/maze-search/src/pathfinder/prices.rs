//! Lengths as single integers, which order routes exactly as a + b√2 does.
//!
//! ```text
//!   a straight steps and b diagonal ones   ◀──▶   a·q + b·p,   where p² − 2q² = ±1
//! ```
//!
//! Let two routes differ by Δa and Δb, with 0 < |Δb| < q. As p and q are coprime, Δa·q + Δb·p is
//! not 0, so Δa + Δb·p/q is at least 1/q away from 0. Putting √2 for p/q moves it by less than
//! q · 1/2q², which cannot change its sign. And b < q holds for every route that a search holds:
//! it enters none of the 2³¹ cells twice, and a jump and a bound add less than 2²² steps.
//!
//! A smaller pair serves a map whose shortest routes all have fewer than q steps. Other routes may
//! have more, but one with b ≥ q is at least q·p long, and so rightly loses to any shortest route.

use maze_core::{Cost, Diagonals, Grid, Metric};

use super::spot::Spot;

pub(super) type Length = u64;

const Q: Length = 3_166_815_962;
const P: Length = 4_478_554_083;
const MOST_STEPS: Length = (Grid::MAX_CELLS + 4 * Grid::MAX_SIDE) as Length;
const SMALL_Q: Length = 33_461;
const SMALL_P: Length = 47_321;
/// Two lengths up to this can be added in 32 bits.
pub(super) const NARROW: u32 = u32::MAX / 2;

const _: () =
    assert!(SMALL_P.pow(2) + 1 == 2 * SMALL_Q.pow(2) && SMALL_Q * SMALL_P < NARROW as Length);
const _: () = assert!((P as u128).pow(2) == 2 * (Q as u128).pow(2) + 1);
const _: () = assert!(MOST_STEPS < Q && MOST_STEPS.checked_mul(P).is_some());

/// The length of each kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Prices {
    pub(super) straight: Length,
    pub(super) diagonal: Length,
}

impl Prices {
    pub(super) fn new(diagonals: Diagonals, metric: Metric) -> Self {
        let (straight, diagonal) = match (diagonals, metric) {
            // Here a diagonal stands for two straight steps.
            (Diagonals::None, _) => (1, 2),
            // Jumping relies on a diagonal being dearer. This is too little to outweigh a move.
            (_, Metric::Moves) => (Q, Q + 1),
            _ => (Q, P),
        };
        Self { straight, diagonal }
    }

    /// The same, but with a diagonal that beats two straight steps, if only just.
    pub(super) fn strict(self) -> Self {
        if self.diagonal == 2 { Self { straight: Q, diagonal: 2 * Q - 1 } } else { self }
    }

    /// Strict prices that are exact for routes of up to so many steps along rows and columns, and
    /// keep them below [`NARROW`].
    pub(super) fn narrowed(self, most_steps: u64) -> Option<Self> {
        let diagonal = match self.diagonal {
            P => SMALL_P,
            2 => 2 * SMALL_Q - 1,
            _ => SMALL_Q + 1,
        };
        (most_steps < SMALL_Q).then_some(Self { straight: SMALL_Q, diagonal })
    }

    /// The length of a way over open ground.
    #[inline(always)]
    pub(super) fn of(self, way: Spot) -> Length {
        let (diagonal, straight) = way.split();
        Length::from(diagonal) * self.diagonal + Length::from(straight) * self.straight
    }

    pub(super) fn cost(self, length: Length) -> Cost {
        match self.diagonal {
            P => decode::<Q, P>(length, P % Q),
            SMALL_P => decode::<SMALL_Q, SMALL_P>(length, SMALL_Q - SMALL_P % SMALL_Q),
            price if price == self.straight + 1 => Cost::from(length / self.straight),
            _ => Cost::from(length.div_ceil(self.straight)),
        }
    }
}

/// Modulo q the length is b·p, and p·p is ±1, so the inverse of p is ±p.
fn decode<const Q: Length, const P: Length>(length: Length, inverse: Length) -> Cost {
    let diagonal = length % Q * inverse % Q;
    Cost::new((length - diagonal * P) / Q, diagonal)
}

/// The convergents of √2 are the closest calls that there are.
#[test]
fn lengths_order_as_costs_do_up_to_the_longest_route() {
    let wide = Prices::new(Diagonals::Clear, Metric::Distance);
    assert_eq!(wide.narrowed(SMALL_Q), None);
    for (prices, most) in [(wide, MOST_STEPS), (wide.narrowed(SMALL_Q - 1).unwrap(), SMALL_Q - 1)] {
        let length =
            |cost: Cost| cost.straight() * prices.straight + cost.diagonal() * prices.diagonal;
        let (mut straight, mut diagonal) = (1, 1);
        while straight <= most {
            let (a, b) = (Cost::new(straight, 0), Cost::new(0, diagonal));
            assert_eq!(length(a).cmp(&length(b)), a.cmp(&b));
            for cost in [Cost::new(most - diagonal, diagonal), Cost::new(diagonal, most - diagonal)]
            {
                assert_eq!(prices.cost(length(cost)), cost);
            }
            (straight, diagonal) = (straight + 2 * diagonal, straight + diagonal);
        }
    }
}
