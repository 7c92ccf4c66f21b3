//! A value for each number, in small pages that are handed out on first use. So a short search of a
//! large maze pays only for what it touches.

use crate::numbering::Number;

/// How many numbers share a page.
const PAGE: usize = 64;

/// Every value is zero until it is set.
#[derive(Debug)]
pub(crate) struct PagedTable<T> {
    /// For each run of numbers, its place in `pages`. All begin with page 0, which stays zero.
    directory: Vec<u32>,
    pages: Vec<[T; PAGE]>,
    /// The runs that have a page of their own.
    runs: Vec<u32>,
}

impl<T: Copy + Default> PagedTable<T> {
    pub(crate) fn new(length: usize) -> Self {
        let directory = vec![0; length.div_ceil(PAGE)];
        Self { directory, pages: vec![[T::default(); PAGE]], runs: Vec::new() }
    }

    /// Takes time only for the pages in use, and keeps their memory for the next search.
    pub(crate) fn clear(&mut self) {
        self.runs.drain(..).for_each(|run| self.directory[run as usize] = 0);
        self.pages.truncate(1);
    }

    #[inline]
    pub(crate) fn get(&self, number: Number) -> T {
        self.pages[self.page_of(number)][number as usize % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, number: Number, value: T) {
        *self.get_mut(number) = value;
    }

    #[inline]
    pub(crate) fn get_mut(&mut self, number: Number) -> &mut T {
        let page = match self.page_of(number) {
            0 => self.add_page(number as usize / PAGE),
            page => page,
        };
        &mut self.pages[page][number as usize % PAGE]
    }

    #[inline]
    fn page_of(&self, number: Number) -> usize {
        self.directory.get(number as usize / PAGE).map_or(0, |&page| page as usize)
    }

    #[cold]
    fn add_page(&mut self, run: usize) -> usize {
        self.directory.resize(self.directory.len().max(run + 1), 0);
        self.directory[run] = self.pages.len() as u32;
        self.runs.push(run as u32);
        self.pages.push([T::default(); PAGE]);
        self.pages.len() - 1
    }
}
