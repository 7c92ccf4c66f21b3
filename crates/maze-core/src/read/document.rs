//! Reads the TOML document.

use std::{ops::Range, str::FromStr};

use serde::{Deserialize, de::DeserializeOwned};
use toml::{Spanned, Value, de::DeTable};

use super::{
    alphabet::Alphabet,
    draft::{Draft, check_open},
    error::shortened,
    family::{BLOCKS, THIN},
    foreign,
    legend::Legend,
    lines,
    meaning::Meaning,
    text::{
        self, blocks,
        rows::{Row, Sheet},
        thin::{self, Lattice},
    },
};
use crate::{
    Coords, Grid, Position, ReadError, ReadErrorKind, ReadOptions, Remedy, Rules, Setting, Symbols,
    Tile, UnknownName,
    document::{Document, Pair, SymbolTable, VERSION, Walls},
};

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

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Draft, ReadError> {
    let text = &with_line_feeds(text);
    check_version(text)?;
    let document: Document = parse(text)?;
    if let (1, Some((key, span))) = (document.version, document.key_of_version_2()) {
        let error = ReadError::malformed(format!("version 1 has no key `{key}`"));
        return Err(error.advise("write `version = 2`").at(text, span.start));
    }
    let options = &ReadOptions { legend: legend(&document, text, options)?, ..options.clone() };
    let (grid, span) = (document.grid.get_ref(), document.grid.span());
    let verbatim = text[span.clone()].trim_end_matches(['"', '\'']).strip_suffix(grid.as_str());
    let mut draft = match verbatim.map(|before| span.start + before.len()) {
        Some(begin) => read_grid(&document, text, begin..begin + grid.len(), options)?,
        None => read_grid(&document, grid, 0..grid.len(), options)
            .map_err(|it| it.at(text, span.start))?,
    };
    if let Some(walls) = &document.walls
        && (*walls == Walls::Thin) != draft.grid.has_thin_walls()
    {
        return Err(ReadError::malformed(
            "the grid does not have the kind of walls that the key `walls` says",
        )
        .at(text, span.start));
    }
    draft.rules = name(text, &document.rules)?.unwrap_or(draft.rules);
    draft.diagonals = name(text, &document.diagonals)?.unwrap_or_default();
    draft.metric = name(text, &document.metric)?;
    draft.edge = name(text, &document.edge)?.unwrap_or_default();
    if let Some(rows) = &document.costs {
        let read =
            costs(rows.get_ref(), &draft.grid).map_err(|it| it.at(text, rows.span().start))?;
        draft.costs.get_or_insert(read);
    }
    take_endpoints(&mut draft, &document, text)?;
    Ok(Draft { title: document.title, ..draft })
}

/// Comes first, since a newer version may have keys that are unknown here.
fn check_version(text: &str) -> Result<(), ReadError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<Spanned<i64>>,
    }
    let Some(version) = parse::<Versioned>(text)?.version else {
        let error = ReadError::malformed("the document has no version");
        return Err(error.advise(format!("begin it with `version = {VERSION}`")).at(text, 0));
    };
    let error = match *version.get_ref() {
        1..=VERSION => return Ok(()),
        old @ ..1 => ReadError::malformed(format!("there is no version {old} of this format"))
            .advise(format!("write `version = {VERSION}`")),
        new => {
            let message = format!("the document has version {new}, which is newer than {VERSION}");
            ReadError::new(ReadErrorKind::Unsupported, message)
                .advise("update the program to read it")
        }
    };
    Err(error.at(text, version.span().start))
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, ReadError> {
    toml::from_str(text).map_err(|error| {
        let message = shortened(error.message(), 200).replace("unknown field", "unknown key");
        ReadError::malformed(message.replace("missing field", "missing key"))
            .at(text, error.span().map_or(0, |span| span.start))
    })
}

fn name<T: FromStr<Err = UnknownName>>(
    text: &str,
    value: &Option<Spanned<String>>,
) -> Result<Option<T>, ReadError> {
    let parse = |value: &Spanned<String>| {
        shortened(value.get_ref(), 32).parse().map_err(|error: UnknownName| {
            ReadError::malformed(error.to_string()).at(text, value.span().start)
        })
    };
    value.as_ref().map(parse).transpose()
}

/// The symbols that the document names. Without `[symbols]`, those of the options count too.
fn legend(document: &Document, text: &str, options: &ReadOptions) -> Result<Legend, ReadError> {
    let mut legend = options.legend.without_tiles();
    if let Some(table) = &document.symbols {
        let is_thin = document.walls == Some(Walls::Thin);
        let SymbolTable { wall, floor, start, goal } = *table.get_ref();
        if !(Symbols { wall, floor, start, goal }).can_be_read_back(is_thin) {
            let error = ReadError::malformed("these symbols cannot be told apart").advise(
                "each must be printable and differ from the others, and only the floor may be a \
                 space; thin walls take the wall \"+\", \"o\" or \"┼\" and the floor \" \"",
            );
            return Err(error.at(text, table.span().start));
        }
        legend = Legend::default();
        let settings = [Setting::Wall, Setting::Floor, Setting::StartMark, Setting::GoalMark];
        let symbols = [Some(wall).filter(|_| !is_thin), Some(floor), start, goal];
        for ((setting, symbol), meaning) in settings.into_iter().zip(symbols).zip(Meaning::USUAL) {
            symbol.into_iter().for_each(|symbol| legend.set(setting, symbol, meaning));
        }
    }
    for (symbol, kind) in document.tiles.iter().flat_map(Spanned::get_ref) {
        let fault = |message: String| ReadError::malformed(message).at(text, kind.span().start);
        let name = match kind.get_ref() {
            Value::String(name) => name.clone(),
            other => other.to_string(),
        };
        let meaning =
            shortened(&name, 32).parse().map_err(|it: UnknownName| fault(it.to_string()))?;
        legend.add_tiles(symbol, meaning);
        let spell_key = |it: &Remedy| match it.setting() {
            Setting::Tile => "[tiles]".to_owned(),
            other => format!("the {other}"),
        };
        legend.check().map_err(|it| fault(it.with_remedies_spelled(spell_key).message().into()))?;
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
    document: &Document,
    source: &str,
    part: Range<usize>,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let Some(table) = &document.symbols else { return text::read(source, part, options) };
    let is_thin = document.walls == Some(Walls::Thin);
    let SymbolTable { wall, floor, start, goal } = *table.get_ref();
    let symbols = Symbols { wall, floor, start, goal };
    let mut sheet = Sheet::of_lines(source, part, options);
    // The closing quotes may stand on a line of their own, and may be indented.
    let is_closing =
        |row: &mut Row<'_>| row.cells.is_empty() || floor != ' ' && row.cells.trim().is_empty();
    sheet.rows.pop_if(is_closing);
    let draft = if is_thin {
        let columns = sheet.rows.iter().map(|row| row.cells.chars().count()).max().unwrap_or(0);
        let lattice = Lattice::usual(columns, sheet.rows.len()).filter(|_| symbols.wall == '┼');
        ReadError::check_size(columns.min(1), 1)?;
        thin::read(
            sheet,
            &Alphabet::from_symbols(&THIN, [THIN.walls, "", "", ""], options),
            lattice,
        )?
    } else {
        if symbols.floor != ' ' {
            sheet.rows.iter_mut().for_each(Row::trim);
        }
        let mut alphabet = Alphabet::from_symbols(&BLOCKS, [""; 4], options);
        if (symbols.wall, symbols.floor) == ('0', '.') {
            alphabet.rules = Rules::Slide;
        }
        blocks::read(sheet, &alphabet, symbols.floor == ' ')?
    };
    Ok(Draft { symbols, ..draft })
}

fn take_endpoints(draft: &mut Draft, document: &Document, text: &str) -> Result<(), ReadError> {
    let coords: Coords = name(text, &document.coords)?.unwrap_or_default();
    let cell = |what: &str, Pair(pair): Pair, span: Range<usize>| -> Result<Position, ReadError> {
        let outside = || {
            ReadError::new(
                ReadErrorKind::Endpoint,
                format!("{what} has a 0, but coords = \"{coords}\" counts from 1"),
            )
        };
        let cell = coords.position(pair).ok_or_else(outside);
        let checked =
            cell.and_then(|cell| check_open(&draft.grid, what, cell, coords).map(|()| cell));
        checked.map_err(|error| {
            error.advise("correct it, or set the key `coords`").at(text, span.start)
        })
    };
    let twice = |what: &str, span: Range<usize>| {
        ReadError::new(ReadErrorKind::Endpoint, format!("the grid marks {what} too"))
            .advise("keep either the marker or the key")
            .at(text, span.start)
    };
    if let Some(start) = &document.start
        && draft.start.replace(cell("the start", *start.get_ref(), start.span())?).is_some()
    {
        return Err(twice("the start", start.span()));
    }
    if let Some(goals) = &document.goals {
        let cells = goals.get_ref().iter().map(|&pair| cell("the goal", pair, goals.span()));
        if draft.goals.replace(cells.collect::<Result<_, _>>()?).is_some() {
            return Err(twice("a goal", goals.span()));
        }
    }
    Ok(())
}
