//! Finding what may be the answer in a program's output.
//!
//! ```text
//!   line ──▶ tokens ──▶ clauses ──▶ runs of moves or positions
//!           token.rs   clause.rs    run.rs
//! ```
//!
//! Nothing here decides which run is the route. Each is a proposal, as are a drawing, a claim of no
//! solution and a length, and `choice.rs` lets the maze decide among them.

mod claim;
mod clause;
mod count;
mod drawing;
mod json;
mod length;
mod number;
mod run;
mod token;
mod vocabulary;

use maze_core::{Diagonals, Maze};

use self::{
    clause::{Clause, FEWEST_IN_PROSE, Topic},
    run::Runs,
};
use super::proposal::{Content, Mark, Proposal, Standing};

/// All that one text proposes.
pub(super) struct Answer {
    runs: Runs,
    /// Lines such as `Mover a (3,1)` are kept apart, or a remark such as `All right` would spoil a route.
    prose: Runs,
    /// The first line and the marks of each.
    pub(super) drawings: Vec<(usize, Vec<Mark>)>,
    /// The line of the last claim that there is no solution.
    pub(super) claim: Option<usize>,
    /// That claim, lengths, and the route of no moves.
    pub(super) others: Vec<Proposal<'static>>,
}

impl Answer {
    /// Reads a text, given the maze and how that displays.
    pub(super) fn read(text: &str, maze: &Maze, display: &str) -> Self {
        let text = plain(text);
        let (drawings, covered) = drawing::find(&Vec::from_iter(text.lines()), maze, display);
        // The maze's own rows are left out, or one such as `S   E` would be moves.
        let mut lines = json::lines(&text);
        lines.retain(|&(number, line)| !covered.contains(&number) && !is_own_remark(line));
        let is_one_line = lines.iter().filter(|(_, line)| !line.is_empty()).count() == 1;

        // The maze's size looks like the first line of a list such as `1 1`, `2 1`.
        let (width, height) = (maze.grid().width(), maze.grid().height());
        let sizes = [format!("{width} {height}"), format!("{height} {width}")];
        let size_line = lines.iter().find(|(_, line)| sizes.iter().any(|size| size == line));

        let (mut runs, mut prose) = (Runs::default(), Runs::default());
        let (mut claim, mut others) = (None, Vec::new());
        for &(number, line) in &lines {
            let json = json::route(line);
            let is_empty = json.as_ref().is_some_and(|it| it.said.is_empty());
            if maze.initial_state().is_goal()
                && (is_empty || line.is_empty() || line.ends_with("[]"))
            {
                others.push(Proposal {
                    standing: Standing::Doubtful,
                    ..Proposal::new(Content::Moves(&[]), number)
                });
            } else if let Some(clause) = json {
                claim = is_empty.then_some(number).or(claim);
                runs.add(clause, number);
            } else {
                let is_the_answer = is_one_line || runs.heading == Some(Topic::Route);
                let is_claim = claim::is_stated(line) || is_the_answer && claim::is_nothing(line);
                claim = is_claim.then_some(number).or(claim);
                for mut clause in Clause::all_in(line, maze.diagonals() != Diagonals::None) {
                    clause.is_doubtful = clause.is_prose || clause.is_doubtful && !is_one_line;
                    if size_line == Some(&(number, line)) {
                        clause.form.topic = Topic::Named;
                    }
                    // `No path from (1,1) to (5,4)` has positions, but no route.
                    if is_claim && !(clause.form.topic == Topic::Route && clause.form.is_list) {
                        clause.said.clear();
                    }
                    if clause.is_prose {
                        prose.add(clause, number)
                    } else {
                        runs.add(clause, number)
                    }
                }
            }
        }
        others.extend(claim.map(|line| Proposal::new(Content::NoSolution, line)));
        if runs.proposals().all(|(run, _)| run.standing == Standing::Doubtful) {
            others.extend(length::find(&lines, maze.metric()));
        }
        Self { runs, prose, drawings, claim, others }
    }

    /// Each run of moves or positions as a whole, with its pieces if it has several.
    pub(super) fn runs(&self) -> impl Iterator<Item = (Proposal<'_>, Vec<Proposal<'_>>)> {
        let is_long = |run: &Proposal| matches!(run.content, Content::Moves(it) if it.len() >= FEWEST_IN_PROSE);
        self.runs.proposals().chain(self.prose.proposals().filter(move |(run, _)| is_long(run)))
    }
}

/// The line on which a text says that there is no solution.
pub(super) fn claim_in(text: &str) -> Option<usize> {
    // A traceback indents the source that it quotes.
    let is_claim = |line: &str| !line.starts_with([' ', '\t']) && claim::is_stated(line);
    Some(plain(text).lines().position(is_claim)? + 1)
}

/// Without colour codes and invisible characters, and with one kind of line end.
fn plain(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{fe0f}', '\u{feff}'], "")
}

/// What `solve` prints beside its answers. It holds file names, which may be any words at all.
fn is_own_remark(line: &str) -> bool {
    line.starts_with("note: ") || line.starts_with("==> ") && line.ends_with(" <==")
}
