//! Counts the lanes that the player can enter but never leave for the goal.
//!
//! A slide cannot be reversed, so the survey's links are turned around and followed back from the
//! goal. What that misses is lost, but it is a trap only if the goal does not bar the way there.

use maze_core::Rules;

use super::{board::Board, survey::Survey};

const NO_LINK: u32 = u32::MAX;

/// Tables that are kept between counts, so that a count allocates nothing.
#[derive(Default)]
pub(super) struct Traps {
    /// The links into each lane, as a chain. Link `2 * n + e` leaves lane `n` at its end `e`.
    first_link: Vec<u32>,
    next_link: Vec<u32>,
    is_safe: Vec<bool>,
    is_entered: Vec<bool>,
    pending: Vec<usize>,
    entries: Vec<(usize, usize)>,
}

impl Traps {
    pub(super) fn count(
        &mut self,
        board: &Board,
        survey: &Survey,
        rules: Rules,
        goal: usize,
    ) -> usize {
        self.reverse_links(survey);
        self.pending.extend(survey.lanes_to(board, rules, goal));
        if rules == Rules::Slide {
            // A slide along either lane of the start stops there, and the goal is in its reach.
            self.pending.extend([0, 1]);
        }
        if self.mark_safe() == survey.lanes.len() {
            return 0;
        }
        self.count_entered(board, survey, rules, goal)
    }

    fn reverse_links(&mut self, survey: &Survey) {
        reset(&mut self.first_link, survey.lanes.len(), NO_LINK);
        self.next_link.clear();
        for (link, to) in survey.lanes.iter().flat_map(|lane| lane.successors).enumerate() {
            self.next_link.push(self.first_link[to as usize]);
            self.first_link[to as usize] = link as u32;
        }
    }

    /// Marks the pending lanes and all that lead to them, and returns how many they are.
    fn mark_safe(&mut self) -> usize {
        reset(&mut self.is_safe, self.first_link.len(), false);
        let mut count = 0;
        while let Some(lane) = self.pending.pop() {
            if std::mem::replace(&mut self.is_safe[lane], true) {
                continue;
            }
            count += 1;
            let mut link = self.first_link[lane];
            while link != NO_LINK {
                self.pending.push(link as usize / 2);
                link = self.next_link[link as usize];
            }
        }
        count
    }

    /// The lanes that are not safe, among those that can be entered with the goal in its place.
    fn count_entered(
        &mut self,
        board: &Board,
        survey: &Survey,
        rules: Rules,
        goal: usize,
    ) -> usize {
        reset(&mut self.is_entered, survey.lanes.len(), false);
        self.entries.extend([(0, board.start), (1, board.start)]);
        let mut count = 0;
        while let Some((number, entry)) = self.entries.pop() {
            let lane = &survey.lanes[number];
            let holds_goal = board.ends(goal, lane.axis()) == lane.ends();
            // The goal cuts its lanes in two, so there it matters where the player comes in.
            if !holds_goal && self.is_entered[number] {
                continue;
            }
            count += usize::from(!self.is_entered[number] && !self.is_safe[number]);
            self.is_entered[number] = true;
            for (end, successor) in lane.ends().into_iter().zip(lane.successors) {
                let passes_goal = holds_goal && (entry < goal) != (end < goal);
                if end != goal && !(passes_goal && rules == Rules::Slide) {
                    self.entries.push((successor as usize, end));
                }
            }
        }
        count
    }
}

fn reset<T: Copy>(table: &mut Vec<T>, len: usize, value: T) {
    table.clear();
    table.resize(len, value);
}

/// The exhaustive search rests on the survey and the traps being exact, and not merely safe.
#[test]
fn every_goal_is_judged_as_the_reference_judges_it() {
    use maze_testing::reference;

    use super::{IceOrder, puzzle::Goal, terms::Terms};

    let mut random = crate::random::Random::new(1);
    for _ in 0..400 {
        let (rules, unique) = (random.pick(&[Rules::Slide, Rules::Roll]), random.one_in(2));
        let order = IceOrder::new(3 + random.below(6), 3 + random.below(6));
        let terms = Terms::of(&order.rules(rules).unique(unique).hardest(true)).unwrap();
        let frame = terms.frame;
        let board = Board::scattered(frame, random.below(frame.area() / 3), &mut random);
        let mut survey = Survey::new(frame);
        survey.run(&board);
        let goals: Vec<_> = survey.goals(&board, &terms).collect();
        for cell in frame.cells().filter(|&cell| !board.rocks()[cell] && cell != board.start) {
            let maze = board.puzzle(Goal { cell, moves: 0 }).to_maze(&terms);
            let shortest = reference::shortest_from(&maze, maze.start());
            let expected = shortest.filter(|&(_, routes)| routes == 1 || !unique).map(|it| it.0);
            let found = goals.iter().find(|goal| goal.cell == cell).map(|goal| goal.moves);
            assert_eq!(found, expected, "{rules}\n{maze}");
            if found.is_some() {
                let traps = Traps::default().count(&board, &survey, rules, cell);
                assert_eq!(traps == 0, reference::traps(&maze).is_empty(), "{rules}\n{maze}");
            }
        }
    }
}
