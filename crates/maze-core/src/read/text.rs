//! The tolerant reader: text as people save it. It proposes every way to read the text, gives each
//! a score, and builds the maze of the best.
//!
//! ```text
//!  Week 3             passage    which pieces of the text may be rows: its lines, or lists in code
//!  1, 1, 1, 1    ×    splitter   how a row is cut into cells: characters, commas, spaces…
//!  1, S, 0, F    ×    alphabet   what the cells mean: a family, or the two commonest symbols
//!  1, 1, 1, 1    ──────────────
//!  due on Friday      parse      the rows among the remarks, and how much of the text they explain
//! ```
//!
//! A parse with a typo in it still scores, so that the error points at the typo. The winner's
//! `frame` settles the margins, and `blocks` or `thin` makes the grid. If that fails, `refusal`
//! looks for settings under which it would not.

mod blocks;
mod body;
mod code;
mod frame;
mod guess;
mod labels;
mod look;
mod moving_ai;
mod outside;
mod parse;
mod passage;
mod placement;
mod polarity;
mod refusal;
mod splitter;
mod table;
mod thin;
mod vocabulary;

use std::{ops::Range, rc::Rc};

pub(super) use self::moving_ai::MapHeader;
pub use self::placement::Placement;
use self::{
    frame::Frame,
    parse::{POINT, Parse},
    passage::{Origin, Passage},
    refusal::Refusal,
    splitter::Splitter,
    table::Table,
};
use super::{alphabet::Alphabet, raw::RawMaze};
use crate::{Advice, ReadError, ReadOptions};

/// Reads `text[part]`. Errors and notes count their lines in all of `text`.
pub(super) fn read(
    text: &str,
    part: Range<usize>,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let attempt = |options: &ReadOptions| {
        let parse = choose(text, part.clone(), options)?;
        build(&parse).map_err(|refusal| refusal.unless_far_off(&parse, part.clone()))
    };
    attempt(options).map_err(|refusal| refusal.with_cures_tried(&attempt, part.len(), options))
}

/// Reads the grid of a document that names its symbols: each line is a row, and nothing is guessed.
#[cfg(feature = "toml")]
pub(super) fn read_verbatim(
    text: &str,
    part: Range<usize>,
    alphabet: &Alphabet,
    is_boxed: bool,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let table = Table::new(text, &Passage::of_lines(text, part), Splitter::Characters, options);
    let frame = Frame::verbatim(&table, alphabet);
    let read = || match alphabet.is_thin() {
        true => thin::read(&frame, alphabet, is_boxed),
        false => blocks::read(&frame, alphabet),
    };
    read().map_err(Refusal::into_error)
}

/// The notes on what stands around some clean rows, if the best parse has just those rows. So many
/// lines have been `omitted` from among them.
pub(super) fn remarks(
    text: &str,
    rows: Range<usize>,
    omitted: usize,
    options: &ReadOptions,
) -> Option<Vec<Advice>> {
    let parse = choose(text, 0..text.len(), options).ok()?;
    let frame = Frame::new(&parse).ok()?;
    let is_plain =
        (parse.table.origin, parse.table.splitter) == (Origin::Lines, Splitter::Characters);
    (is_plain && frame.bytes() == rows && frame.notes.is_empty()).then(|| frame.remarks(omitted))
}

fn build(parse: &Parse<'_>) -> Result<RawMaze, Refusal> {
    let frame = Frame::new(parse)?;
    let mut raw = match parse.alphabet.is_thin() {
        true => thin::read(&frame, &parse.alphabet, false)?,
        false => blocks::read(&frame, &parse.alphabet)?,
    };
    if let Origin::Map(header) = parse.table.origin {
        header.check_grid(&raw.grid).map_err(|it| it.at(parse.table.text, header.offset))?;
    }
    raw.is_direction_guessed = parse.guessed.is_direction_guessed;
    raw.notes.splice(0..0, [parse.notes(), frame.remarks(0), frame.notes].concat());
    raw.notes.extend(parse.guessed.note(&parse.table));
    Ok(raw)
}

/// The best parse, unless there is none or another table is nearly as good.
fn choose<'t>(
    text: &'t str,
    part: Range<usize>,
    options: &'t ReadOptions,
) -> Result<Parse<'t>, Refusal> {
    let passages = Passage::all(text, part.clone(), options)?;
    let families = match passages.first().map(|it| it.origin) {
        Some(Origin::Map(_)) => vec![Alphabet::of_map(options)],
        _ => Alphabet::candidates(options),
    };
    let best_parse = |passage: &Passage, splitter| {
        Parse::best(&Rc::new(Table::new(text, passage, splitter, options)), &families)
    };
    // A large passage is judged by a sample of its rows, and scores in proportion.
    let mut parses = Vec::new();
    for passage in &passages {
        let sample = passage.sample();
        let judged = sample.as_ref().unwrap_or(passage);
        let scale = passage.bytes() as f64 / judged.bytes() as f64;
        for splitter in Splitter::all_for(text, judged, &options.legend) {
            let scaled = |it: Parse<'t>| Parse { score: (it.score as f64 * scale) as i64, ..it };
            parses.extend(best_parse(judged, splitter).map(|it| (scaled(it), passage)));
        }
    }
    let unknown = || refusal::unknown(text, part.clone());
    let best = (0..parses.len()).rev().max_by_key(|&it| parses[it].0.score).ok_or_else(unknown)?;
    let (mut best, passage) = parses.swap_remove(best);
    let mut rivals = parses.iter().map(|it| &it.0);
    if let Some(rival) = rivals.clone().find(|it| it.is_second_maze_beside(&best)) {
        return Err(refusal::second_table(text, part, rival.bytes().start.max(best.bytes().start)));
    }
    let may_be_spaced = rivals.any(|it| {
        matches!(it.table.splitter, Splitter::Alternate(_)) && it.score > best.score - 2 * POINT
    });
    if best.table.rows.len() < passage.lines.len() {
        best = best_parse(passage, best.table.splitter).ok_or_else(unknown)?;
    }
    Ok(Parse { may_be_spaced, ..best })
}
