//! What must be known before streaming: where the first row begins, and how it ends.

use crate::{
    Grid, ReadError, ReadOptions, Setting,
    read::{alphabet::Alphabet, intake::Intake, lines, text::MapHeader},
};

const UTF8_BOM: &[u8] = "\u{feff}".as_bytes();
/// No clean file has more than this before its first row.
const LONGEST_PREAMBLE: usize = 1024;

pub(super) struct Head {
    /// A byte order mark, empty lines, and a title or the header of a Moving AI map.
    pub(super) preamble: Vec<u8>,
    /// The number of rows that such a header promises.
    pub(super) map_height: Option<usize>,
    pub(super) width: usize,
    pub(super) line_end: &'static [u8],
}

impl Head {
    /// Consumes the preamble, unless it returns `None`: the input is not for streaming.
    pub(super) fn read(
        intake: &mut Intake<'_>,
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        let legend = &options.legend;
        if legend.has_costs
            || legend.others_are_walls
            || legend.has_words()
            || legend.has(Setting::Tile)
        {
            return Ok(None);
        }
        while intake.pending().len() < LONGEST_PREAMBLE {
            let piece = intake.fill()?;
            if piece.is_empty() || piece.contains(&0) {
                break;
            }
        }
        let bytes = intake.pending();
        let bytes = &bytes[..bytes.len().min(LONGEST_PREAMBLE)];
        if bytes.contains(&0) || options.bits.is_some() {
            return Ok(None);
        }
        let mut begin = if bytes.starts_with(UTF8_BOM) { UTF8_BOM.len() } else { 0 };
        begin += bytes[begin..].iter().take_while(|byte| lines::is_end(byte)).count();
        let map = map_header(&bytes[begin..]).filter(|_| options.legend.is_empty());
        begin += match map {
            Some((length, _)) => length,
            // A short input is read whole in no time.
            None if bytes.len() == LONGEST_PREAMBLE && !bytes.contains(&0) => {
                title_length(&bytes[begin..], options)
            }
            None => 0,
        };
        let Some((width, line_end)) = first_row(intake, begin)? else { return Ok(None) };
        if width == 0
            || map.is_some_and(|(_, header)| header.width != width || header.check().is_err())
        {
            return Ok(None);
        }
        let preamble = intake.pending()[..begin].to_vec();
        intake.consume(begin);
        Ok(Some(Self { preamble, map_height: map.map(|(_, it)| it.height), width, line_end }))
    }

    pub(super) fn stride(&self) -> usize {
        self.width + self.line_end.len()
    }
}

/// The length and the content of a header of four lines.
fn map_header(bytes: &[u8]) -> Option<(usize, MapHeader)> {
    let text = str::from_utf8(bytes).ok().filter(|text| text.starts_with("type"))?;
    let lines: Vec<_> = lines::split(text).take(5).collect();
    let &[_, (_, first), (_, second), (_, last), (length, _)] = &lines[..] else { return None };
    Some((length, MapHeader::parse([first, second, last])?))
}

/// The bytes before the first line that is all cells and as long as the next. Whether they are a
/// title is judged at the end, when the maze is known.
fn title_length(bytes: &[u8], options: &ReadOptions) -> usize {
    let alphabets = Alphabet::candidates(options);
    let is_cells = |line: &[u8]| {
        let mut cells =
            line.iter().take_while(|byte| !lines::is_end(byte)).map(|&it| char::from(it));
        let fits = |it: &Alphabet| cells.clone().all(|cell| it.meaning(cell).is_some());
        alphabets.iter().any(fits) && cells.any(|cell| cell != ' ')
    };
    let mut begin = 0;
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        let next = bytes[begin + line.len()..].iter().take(line.len());
        let end_of_next = next.clone().position(|&byte| byte == b'\n');
        if is_cells(line) && end_of_next.map_or(next.len() < line.len(), |it| it + 1 == line.len())
        {
            return begin;
        }
        begin += line.len();
    }
    0
}

/// The width and the line end of the row at `begin`, if it is not too wide.
fn first_row(
    intake: &mut Intake<'_>,
    begin: usize,
) -> Result<Option<(usize, &'static [u8])>, ReadError> {
    let mut width = 0;
    loop {
        let unseen = &intake.pending()[begin + width..];
        let clear = unseen
            .chunks(64)
            .take_while(|it| it.iter().fold(true, |all, &byte| all & (byte >= b' ')));
        let skipped = clear.map(<[u8]>::len).sum();
        width += skipped + unseen[skipped..].iter().take_while(|&&byte| byte >= b' ').count();
        if width > Grid::MAX_SIDE {
            return Ok(None);
        }
        if intake.pending().len() >= begin + width + 2 || intake.fill()?.is_empty() {
            break;
        }
    }
    let line_end: &[u8] = match intake.pending()[begin + width..] {
        [b'\r', b'\n', ..] => b"\r\n",
        [b'\r', ..] => b"\r",
        [b'\n', ..] | [] => b"\n",
        _ => return Ok(None),
    };
    Ok(Some((width, line_end)))
}
