//! The shape that drawings find in a maze is the mask that it was carved in.

use std::ops::ControlFlow;

use maze_app::pack::Recipe;
use maze_core::{Layout, Position};
use maze_generate::{Ends, Mask, Method, Shape, WalkOrder};
use maze_render::Outline;
use maze_testing::{Rng, reference};

#[test]
fn the_outline_is_the_mask_and_has_a_way_at_each_opening() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let (width, height) = (rng.usize(7..12), rng.usize(7..12));
        // With a cross through it, the mask has no margins and is not stretched.
        let is_set = |at: Position| at.x() == 3 || at.y() == 3 || rng.u8(..10) < 7;
        let order =
            WalkOrder::new(width, height).mask(Mask::from_fn(width, height, is_set).unwrap());
        let (ends, openings, seed) = (Ends::ALL[rng.usize(..3)], rng.bool(), rng.u64(..));
        let order = order.ends(ends).openings(openings).braid(rng.u8(..2) * 50);
        let [blocks, thin] =
            [false, true].map(|it| order.clone().thin_walls(it).generate(seed).unwrap());
        let (of_blocks, of_thin) = (Outline::of(&blocks), Outline::of(&thin));
        for room in thin.grid().positions() {
            let block = Position::new(2 * room.x() + 1, 2 * room.y() + 1);
            let is_solid = !blocks.grid().is_open(block);
            assert_eq!(
                [of_blocks.is_outside(block), of_thin.is_outside(room)],
                [is_solid; 2],
                "{thin}"
            );
        }
        let ways = usize::from(openings) * if ends == Ends::Centre { 1 } else { 2 };
        assert_eq!([of_blocks.ways().len(), of_thin.ways().len()], [ways; 2], "{thin}");
    }
}

#[test]
fn each_route_of_a_growing_pack_is_longer_than_the_last() {
    let plain = WalkOrder::new(1, 1);
    for order in [plain.clone().method(Method::Prim).braid(30), plain.mask(Shape::Star)] {
        let recipe = Recipe::GrowingWalk(order, [[7, 7], [12, 12]]);
        let pack = recipe.many(1, 11, Layout::Blocks, &mut |_| ControlFlow::Continue(())).unwrap();
        let widths = Vec::from_iter(pack.iter().map(|maze| maze.grid().width() / 2));
        assert_eq!(widths, [7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12]);
        assert!(pack.iter().map(reference::fewest_moves).is_sorted_by(|a, b| a < b));
    }
}
