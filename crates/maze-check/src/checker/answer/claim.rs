//! The many ways to say that there is no solution.
//!
//! A line is boiled down to its gist, with one word for each meaning and none for numbers or
//! padding. `Sorry, couldn't find any valid route!` becomes `. other . not find path .`, and that
//! holds one of the [`CLAIMS`]. `Could not find or load main class Solution` holds none.

use std::sync::LazyLock;

use super::vocabulary::Dictionary;

/// Commas part them, and a full stop is either end of a sentence.
const CLAIMS: &str = "\
    no path, no find path, not find path, find not path, \
    path not find, path find not find, path maze not find, . path : not find, \
    maze not solve, not solve maze, . not solve ., : not solve ., \
    unsolvable, . impossible ., : impossible ., path impossible, maze impossible, \
    impossible maze, impossible solve, impossible find path, \
    path : none, path : no ., path find : none, path find : no, solve : no, \
    path length : none, . length : none";

static MEANINGS: LazyLock<Dictionary<&str>> = LazyLock::new(|| {
    Dictionary::new(&[
        ("path", "answer escape exit path paths route routes solution solutions way"),
        ("maze", "destination end finish goal it labyrinth maze problem puzzle target"),
        ("length", "cost distance length moves result steps"),
        ("no", "false no"),
        ("none", "-1 [] inf infinity nil none null"),
        ("not", "can't cannot couldn't didn't doesn't failed isn't never not unable wasn't"),
        ("find", "available exist exists find found has have possible there"),
        ("solve", "reach reachable reached solvable solve solveable solved"),
        (
            "unsolvable",
            "insoluble no-path no-solution nopath nosolution unsolvable unsolveable unsolved",
        ),
        ("impossible", "impossible unreachable"),
        (".", "after in with"),
        // Beside one of these, a path is that of a file.
        ("file", "directory file folder given input output provided specified"),
        // After one of these it is a condition, or a line of source code.
        ("if", "cout if means print printf println prints raise return throw usage when whether"),
        (
            "",
            "a an and any are be been between can could did does feasible from is legal minimum of \
             safe shortest start such that the this to total valid viable was were will",
        ),
    ])
});

pub(super) fn is_stated(line: &str) -> bool {
    let gist = gist(line);
    let may_claim = |it: &&str| matches!(*it, "no" | "none" | "not" | "unsolvable" | "impossible");
    let sure = gist.iter().position(|&it| it == "if").unwrap_or(gist.len());
    let holds = |claim: &str| {
        let words = Vec::from_iter(claim.split(' '));
        let mut places = gist[..sure].windows(words.len()).zip(0..).filter(|it| it.0 == words);
        places.any(|(_, at)| match (&gist[..at], &gist[at + words.len()..]) {
            // `File path not found`, and `Unsolvable: false`.
            ([.., "file"], _) | (_, ["file", ..] | [":", "no" | "none", ".", ..]) => false,
            (_, [":", "file", ..]) => !words.contains(&"not"),
            _ => true,
        })
    };
    gist.iter().any(may_claim) && CLAIMS.split(", ").any(holds)
}

/// Whether it is like `None` or `-1`, which is a claim only in the place of the answer.
pub(super) fn is_nothing(line: &str) -> bool {
    matches!(MEANINGS.get(line.trim().trim_end_matches('.')), Some("no" | "none"))
}

fn gist(line: &str) -> Vec<&'static str> {
    let is_separator = |it: char| it.is_whitespace() || ":=,;!_(){}\"".contains(it);
    let mut gist = vec!["."];
    for piece in line.replace('’', "'").split_inclusive(is_separator) {
        let text = piece.trim_end_matches(is_separator);
        let word = text.trim_matches(['.', '\'', '*']);
        let is_word = word.chars().filter(|it| it.is_alphabetic()).count() > 1;
        let meaning = match MEANINGS.get(word) {
            Some(meaning) => meaning,
            None if word.contains(['/', '\\']) => "file",
            None if is_word => "other",
            // A number of things, as in `Impossible (7 cells seen)`.
            None if piece.ends_with(' ') && word.parse::<f64>().is_ok() => ".",
            None => "",
        };
        let ends_sentence = is_word && (text.ends_with('.') || piece.ends_with([',', ';', '!']));
        let sign = if piece.ends_with([':', '=']) {
            ":"
        } else if ends_sentence {
            "."
        } else {
            ""
        };
        gist.extend([meaning, sign].into_iter().filter(|it| !it.is_empty()));
    }
    gist.push(".");
    gist
}
