//! The best length known for each cell, in pages of 8 by 8 cells that are handed out on first use.
//! So a search pays for the ground that it covers, and never for the size of the map.

use super::{prices::Length, spot::Spot};

const SIDE: usize = 8;

#[derive(Debug)]
pub(super) struct Ledger {
    pages_across: usize,
    /// For each square of the map, the number of its page, from 1.
    directory: Vec<u32>,
    pages: Vec<[Length; SIDE * SIDE]>,
    /// The square of each page.
    squares: Vec<u32>,
}

impl Ledger {
    pub(super) fn new(width: usize, height: usize) -> Self {
        let pages_across = width.div_ceil(SIDE);
        let directory = vec![0; pages_across * height.div_ceil(SIDE)];
        Self { pages_across, directory, pages: Vec::new(), squares: Vec::new() }
    }

    pub(super) fn clear(&mut self) {
        self.squares.drain(..).for_each(|square| self.directory[square as usize] = 0);
        self.pages.clear();
    }

    #[inline(always)]
    pub(super) fn entry(&mut self, spot: Spot) -> &mut Length {
        let (x, y) = (spot.x as usize, spot.y as usize);
        let square = y / SIDE * self.pages_across + x / SIDE;
        let page = &mut self.directory[square];
        if *page == 0 {
            self.pages.push([Length::MAX; SIDE * SIDE]);
            self.squares.push(square as u32);
            *page = self.pages.len() as u32;
        }
        &mut self.pages[*page as usize - 1][y % SIDE * SIDE + x % SIDE]
    }
}
