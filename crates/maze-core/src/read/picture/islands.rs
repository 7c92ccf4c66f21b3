//! Finds the maze among captions, arrows and the parts of a window: it is the island of ink with
//! the longest coast, together with the large ones that reach into it.

use super::frame::Frame;

/// More runs of ink than this are not worth the memory.
const MOST_RUNS: usize = 1 << 22;

#[derive(Clone, Copy)]
struct Island {
    low: [usize; 2],
    high: [usize; 2],
    runs: usize,
}

impl Island {
    fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.high[axis] - self.low[axis])
    }

    fn coast(&self) -> usize {
        self.runs + self.size()[0]
    }

    fn join(&mut self, other: Self) {
        self.low = [0, 1].map(|axis| self.low[axis].min(other.low[axis]));
        self.high = [0, 1].map(|axis| self.high[axis].max(other.high[axis]));
        self.runs += other.runs;
    }

    fn overlaps(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] < other.high[axis] && other.low[axis] < self.high[axis])
    }

    fn surrounds(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.low[axis] < other.low[axis] && other.high[axis] < self.high[axis])
    }
}

/// The frame of the maze, and whether another as large lies beside it.
pub(super) fn mainland(frame: Frame<'_>) -> Option<(Frame<'_>, bool)> {
    let mut islands = islands(frame)?;
    islands.sort_by_key(|it| std::cmp::Reverse(it.coast()));
    let (mut main, mut others) = (*islands.first()?, islands.split_off(1));
    let [width, height] = main.size();
    others.retain(|it| 4 * it.size()[0].max(it.size()[1]) >= width.max(height));
    others.truncate(256);
    // A window's border surrounds the maze, and is much plainer.
    let belongs = |it: &Island, main: &Island| {
        it.overlaps(main)
            && (!it.surrounds(main) || 2 * it.coast() >= main.coast() && it.runs > 3 * it.size()[1])
    };
    while let Some(index) = others.iter().position(|it| belongs(it, &main)) {
        main.join(others.swap_remove(index));
    }
    let has_rival = others.iter().any(|it| {
        !it.overlaps(&main)
            && (0..2).all(|axis| 3 * it.size()[axis] >= main.size()[axis])
            && 4 * it.runs > 5 * it.size()[1]
    });
    let origin = [0, 1].map(|axis| frame.origin[axis] + main.low[axis]);
    Some((Frame::new(frame.tones, origin, main.size()), has_rival))
}

/// Joins the runs of ink that touch, row by row.
fn islands(frame: Frame<'_>) -> Option<Vec<Island>> {
    let mut runs: Vec<([usize; 2], usize)> = Vec::new();
    let mut parents = Vec::new();
    let (mut above, mut row) = (0..0, Vec::new());
    for y in 0..frame.size[1] {
        row.clear();
        row.extend((0..frame.size[0]).map(|x| frame.is_inked(0, x, y)));
        let (first, mut end) = (runs.len(), 0);
        for run in row.chunk_by(|a, b| a == b) {
            let begin = end;
            end += run.len();
            if !run[0] {
                continue;
            }
            let own = runs.len();
            runs.push(([begin, end], y));
            parents.push(own);
            above.start += above.clone().take_while(|&it| runs[it].0[1] < begin).count();
            for other in above.clone().take_while(|&it| runs[it].0[0] <= end) {
                let (a, b) = (root(&mut parents, own), root(&mut parents, other));
                parents[a.max(b)] = a.min(b);
            }
        }
        above = first..runs.len();
        if runs.len() > MOST_RUNS {
            return None;
        }
    }
    // A parent comes before its children, so it already holds the number of its island.
    let mut islands: Vec<Island> = Vec::new();
    for (index, ([begin, end], y)) in runs.into_iter().enumerate() {
        let run = Island { low: [begin, y], high: [end, y + 1], runs: 1 };
        if parents[index] == index {
            parents[index] = islands.len();
            islands.push(run);
        } else {
            parents[index] = parents[parents[index]];
            islands[parents[index]].join(run);
        }
    }
    Some(islands)
}

fn root(parents: &mut [usize], mut run: usize) -> usize {
    while parents[run] != run {
        parents[run] = parents[parents[run]];
        run = parents[run];
    }
    run
}
