//! Reads the TOML document.

mod entry;

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use self::entry::Entry;
use super::{
    alphabet::Alphabet,
    ends::check_open,
    error::shortened,
    family::{BLOCKS, THIN},
    foreign,
    legend::Legend,
    lines,
    meaning::Meaning,
    raw::RawMaze,
    text,
};
use crate::{
    Coords, Grid, Position, ReadError, ReadErrorKind, ReadOptions, Remedy, Rules, Setting, Symbols,
    Tile, named::place_of,
};

/// The newest version of the format.
const VERSION: i64 = 2;
const KEYS_OF_VERSION_1: [&str; 9] =
    ["version", "grid", "title", "rules", "walls", "coords", "start", "goals", "symbols"];
const KEYS_OF_VERSION_2: [&str; 5] = ["diagonals", "metric", "edge", "costs", "tiles"];

/// Goes by the keys that can be parsed, so that a slip is reported and not skipped as a title. The
/// key `grid` alone is no proof, since a Python program may begin just so.
pub(super) fn is_one(text: &str) -> bool {
    foreign::may_be_document(text) && {
        let text = &with_line_feeds(text);
        let table = DeTable::parse_recoverable(text).0.into_inner();
        let has = |key: &str| table.contains_key(key);
        let has_version = table.get("version").is_some_and(|it| it.get_ref().is_integer());
        has("grid") && (has("version") || has("rules") || has("symbols"))
            || has_version && (has("rules") || text.contains("\"\"\"") || text.contains("'''"))
    }
}

/// With one kind of line end, the grid is found again in the text, letter for letter.
fn with_line_feeds(text: &str) -> String {
    lines::split(text).map(|(_, line)| line).collect::<Vec<_>>().join("\n")
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<RawMaze, ReadError> {
    let text = &with_line_feeds(text);
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        ReadError::malformed(shortened(error.message(), 200)).at(text, offset)
    })?;
    let document = Entry { text, value: &Spanned::new(0..0, DeValue::Table(table.into_inner())) };
    check_keys(document)?;
    let is_thin = document.get("walls").map(are_thin).transpose()?;
    let symbols = document.get("symbols").map(|it| symbols(it, is_thin)).transpose()?;
    let legend = legend(document, symbols, is_thin, options)?;
    let options = &ReadOptions { legend, ..options.clone() };
    let entry = document.require("grid")?;
    let (grid, span) = (entry.string()?, entry.value.span());
    let verbatim = text[span.clone()].trim_end_matches(['"', '\'']).strip_suffix(grid);
    let read = |source, part| match symbols {
        Some(symbols) => read_grid(source, part, symbols, is_thin == Some(true), options),
        None => text::read(source, part, options),
    };
    let mut raw = match verbatim.map(|before| span.start + before.len()) {
        Some(begin) => read(text, begin..begin + grid.len())?,
        None => read(grid, 0..grid.len()).map_err(|it| entry.point(it))?,
    };
    if is_thin.is_some_and(|it| it != raw.grid.has_thin_walls()) {
        let message = "the grid does not have the kind of walls that the key `walls` says";
        return Err(entry.fault(message.into()));
    }
    raw.rules = document.get("rules").map_or(Ok(raw.rules), Entry::named)?;
    raw.diagonals = document.get("diagonals").map_or(Ok(raw.diagonals), Entry::named)?;
    raw.metric = document.get("metric").map(Entry::named).transpose()?;
    raw.edge = document.get("edge").map_or(Ok(raw.edge), Entry::named)?;
    raw.title = document.get("title").map(Entry::string).transpose()?.map(String::from);
    if let Some(rows) = document.get("costs") {
        let read = costs(rows.string()?, &raw.grid).map_err(|it| rows.point(it))?;
        raw.costs.get_or_insert(read);
    }
    take_endpoints(&mut raw, document)?;
    Ok(raw)
}

/// The version comes first, since a newer one may have keys that are unknown here.
fn check_keys(document: Entry<'_>) -> Result<(), ReadError> {
    let Some(version) = document.get("version") else {
        let error = document.fault("the document has no version".into());
        return Err(error.advise(format!("begin it with `version = {VERSION}`")));
    };
    let too_new = KEYS_OF_VERSION_2.iter().find_map(|key| Some((key, document.get(key)?)));
    match (version.integer()?, too_new) {
        (1, Some((key, entry))) => {
            Err(entry.fault(format!("version 1 has no key `{key}`")).advise("write `version = 2`"))
        }
        (1..=VERSION, _) => {
            document.check_keys(&[&KEYS_OF_VERSION_1[..], &KEYS_OF_VERSION_2].concat())
        }
        (old @ ..1, _) => {
            let error = version.fault(format!("there is no version {old} of this format"));
            Err(error.advise(format!("write `version = {VERSION}`")))
        }
        (new, _) => {
            let message = format!("the document has version {new}, which is newer than {VERSION}");
            let error = ReadError::new(ReadErrorKind::Unsupported, message);
            Err(version.point(error.advise("update the program to read it")))
        }
    }
}

fn are_thin(walls: Entry<'_>) -> Result<bool, ReadError> {
    let place = place_of(&shortened(walls.string()?, 32), &["blocks", "thin"]);
    place.map(|it| it == 1).map_err(|it| walls.fault(it.to_string()))
}

fn symbols(table: Entry<'_>, is_thin: Option<bool>) -> Result<Symbols, ReadError> {
    table.check_keys(&["wall", "floor", "start", "goal"])?;
    let marker = |key| table.get(key).map(Entry::symbol).transpose();
    let symbols = Symbols::new(table.require("wall")?.symbol()?, table.require("floor")?.symbol()?)
        .with_start(marker("start")?)
        .with_goal(marker("goal")?);
    if !symbols.can_be_read_back(is_thin == Some(true)) {
        return Err(table.fault("these symbols cannot be told apart".into()).advise(
            "each must be printable and differ from the others, and only the floor may be a \
             space; thin walls take the wall \"+\", \"o\" or \"┼\" and the floor \" \"",
        ));
    }
    Ok(symbols)
}

/// The symbols that the document names. Without `[symbols]`, those of the options count too.
fn legend(
    document: Entry<'_>,
    symbols: Option<Symbols>,
    is_thin: Option<bool>,
    options: &ReadOptions,
) -> Result<Legend, ReadError> {
    let mut legend = options.legend.without_tiles();
    if let Some(Symbols { wall, floor, start, goal }) = symbols {
        legend = Legend::default();
        let settings = [Setting::Wall, Setting::Floor, Setting::StartMark, Setting::GoalMark];
        let symbols = [Some(wall).filter(|_| is_thin != Some(true)), Some(floor), start, goal];
        for ((setting, symbol), meaning) in settings.into_iter().zip(symbols).zip(Meaning::USUAL) {
            symbol.into_iter().for_each(|it| legend.add(setting, &it.to_string(), meaning));
        }
    }
    let tiles = document.get("tiles").map(Entry::table).transpose()?;
    for (symbol, value) in tiles.into_iter().flatten() {
        let kind = Entry { value, ..document };
        legend.add_tiles(symbol.get_ref(), kind.named()?);
        let spell_key = |it: &Remedy| match it.setting() {
            Setting::Tile => "[tiles]".to_owned(),
            other => format!("the {other}"),
        };
        let fault =
            |it: ReadError| kind.fault(it.with_remedies_spelled(spell_key).message().into());
        legend.check().map_err(fault)?;
    }
    legend.overrule_with(&options.legend);
    Ok(legend)
}

/// A number for each cell. That of a wall is not used.
fn costs(rows: &str, grid: &Grid) -> Result<Vec<u32>, ReadError> {
    let (width, height, mut costs) = (grid.width(), grid.height(), Vec::new());
    let misfit = || {
        ReadError::malformed(format!(
            "`costs` must have {height} rows of {width} numbers, as the grid has"
        ))
    };
    for (y, row) in rows.trim().lines().enumerate() {
        for (x, word) in row.split_ascii_whitespace().enumerate() {
            let least = u32::from(grid.is_open(Position::new(x, y)));
            let cost = word.parse().ok().filter(|cost| (least..=Tile::MAX_COST).contains(cost));
            costs.push(cost.ok_or_else(|| {
                let (word, row, most) = (shortened(word, 32), y + 1, Tile::MAX_COST);
                ReadError::malformed(format!(
                    "{word:?} in row {row} of `costs` is no cost from 1 to {most}"
                ))
            })?);
        }
        if costs.len() != (y + 1) * width {
            return Err(misfit());
        }
    }
    if costs.len() == width * height { Ok(costs) } else { Err(misfit()) }
}

/// The grid is `source[part]`. With its symbols given, nothing in it is guessed.
fn read_grid(
    source: &str,
    part: Range<usize>,
    symbols: Symbols,
    is_thin: bool,
    options: &ReadOptions,
) -> Result<RawMaze, ReadError> {
    let mut alphabet = match is_thin {
        true => Alphabet::from_symbols(&THIN, [THIN.walls, "", "", ""], options),
        false => Alphabet::from_symbols(&BLOCKS, [""; 4], options),
    };
    if (symbols.wall, symbols.floor) == ('0', '.') {
        alphabet.rules = Rules::Slide;
    }
    let raw = text::read_verbatim(source, part, &alphabet, symbols.wall == '┼', options)?;
    Ok(RawMaze { symbols, ..raw })
}

fn take_endpoints(raw: &mut RawMaze, document: Entry<'_>) -> Result<(), ReadError> {
    let coords = document.get("coords").map_or(Ok(Coords::default()), Entry::named)?;
    let cell = |what: &str, pair, key: Entry<'_>| -> Result<Position, ReadError> {
        let outside = || {
            let message = format!("{what} has a 0, but coords = \"{coords}\" counts from 1");
            ReadError::new(ReadErrorKind::Endpoint, message)
        };
        let cell = coords.position(pair).ok_or_else(outside);
        let checked = cell.and_then(|it| check_open(&raw.grid, what, it, coords).map(|()| it));
        checked.map_err(|error| key.point(error.advise("correct it, or set the key `coords`")))
    };
    let twice = |what: &str, key: Entry<'_>| {
        let error = ReadError::new(ReadErrorKind::Endpoint, format!("the grid marks {what} too"));
        key.point(error.advise("keep either the marker or the key"))
    };
    if let Some(start) = document.get("start")
        && raw.start.replace(cell("the start", start.pair()?, start)?).is_some()
    {
        return Err(twice("the start", start));
    }
    if let Some(goals) = document.get("goals") {
        let cells = goals.items()?.into_iter().map(|it| cell("the goal", it.pair()?, goals));
        if raw.goals.replace(cells.collect::<Result<_, _>>()?).is_some() {
            return Err(twice("a goal", goals));
        }
    }
    Ok(())
}
