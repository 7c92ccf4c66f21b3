//! The lines above and below the rows of a maze. They stay as the maze changes, but for its size.

#[derive(Debug)]
pub(super) struct Header {
    above: String,
    below: String,
    /// The columns and rows of the maze that they were written for.
    size: [usize; 2],
}

impl Header {
    /// `None` if a number may mean something to the solver that a cut would falsify, such as the
    /// start. Only the size is understood, and a lone number among words, as in `Week 3`.
    pub(super) fn new(above: String, below: String, size: [usize; 2]) -> Option<Self> {
        let is_named =
            |line: &str| line.contains(char::is_alphabetic) && numbers(line).count() == 1;
        let is_size = |line| numbers(line).all(|number| axis_of(number, size).is_some());
        let is_understood = above.lines().all(|line| is_named(line) || is_size(line))
            && below.lines().all(|line| is_named(line) || numbers(line).count() == 0);
        is_understood.then_some(Self { above, below, size })
    }

    /// Many solvers take an empty first line for a row of floor, which only an outer wall shuts off.
    pub(super) fn without_blank_top(self) -> Self {
        Self { above: self.above.trim_start_matches(['\r', '\n']).to_owned(), ..self }
    }

    /// Whether the maze must stay square, since nothing tells which number is which side.
    pub(super) fn needs_square(&self) -> bool {
        let [width, height] = self.size;
        width == height && numbers(&self.above).any(|number| axis_of(number, self.size).is_some())
    }

    /// Whether it gives a size as one number.
    pub(super) fn gives_one_side(&self) -> bool {
        numbers(&self.above).filter(|number| axis_of(number, self.size).is_some()).count() == 1
    }

    /// The whole file, for rows of this size.
    pub(super) fn around(&self, rows: &str, size: [usize; 2]) -> String {
        let resized = |run: &str| {
            axis_of(run, self.size).map_or_else(|| run.to_owned(), |axis| size[axis].to_string())
        };
        String::from_iter(runs(&self.above).map(resized)) + rows + &self.below
    }
}

fn axis_of(number: &str, size: [usize; 2]) -> Option<usize> {
    size.iter().position(|side| side.to_string() == number)
}

fn numbers(text: &str) -> impl Iterator<Item = &str> {
    runs(text).filter(|run| run.starts_with(|it: char| it.is_ascii_digit()))
}

/// Digits and other text, by turns.
fn runs(text: &str) -> impl Iterator<Item = &str> {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.flat_map(str::from_utf8)
}
