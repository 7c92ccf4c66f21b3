//! The kinds of picture files, known by their content.

/// Each is named like the feature that reads it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    Webp,
    Tiff,
    /// PBM, PGM and PPM.
    Pnm,
    Svg,
}

/// So many bytes tell that a file is no picture.
const HEAD: usize = 4096;

impl Format {
    /// The format of a file that begins with `head`.
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::Webp),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Some(Self::Tiff),
            // A title may begin with these letters, but has no header after them.
            [b'B', b'M', rest @ ..] if rest.get(13..16) == Some(&[0; 3]) => Some(Self::Bmp),
            [b'P', b'1'..=b'6', rest @ ..] if states_size(rest) => Some(Self::Pnm),
            _ => is_svg(head).then_some(Self::Svg),
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["PNG", "JPEG", "GIF", "BMP", "WebP", "TIFF", "PNM", "SVG"][self as usize]
    }
}

/// Whether a width and a height come next, apart from comments. The 0s and 1s of a matrix under
/// the title `P1` are neither.
fn states_size(rest: &[u8]) -> bool {
    let header = String::from_utf8_lossy(&rest[..rest.len().min(HEAD)]);
    let lines = header.lines().filter_map(|line| line.split('#').next());
    let mut numbers = lines.flat_map(str::split_ascii_whitespace).map(str::parse::<u16>);
    let is_size =
        matches!([numbers.next(), numbers.next()], [Some(Ok(a)), Some(Ok(b))] if a.max(b) > 1);
    is_size && header.starts_with(char::is_whitespace)
}

/// Whether the first element is `svg`, with any prefix and after any preamble.
fn is_svg(bytes: &[u8]) -> bool {
    let decode = |bytes| encoding_rs::UTF_8.decode(bytes).0;
    if !decode(&bytes[..bytes.len().min(HEAD)]).trim_start().starts_with('<') {
        return false;
    }
    let text = decode(bytes);
    let mut rest = &*text;
    while let Some((_, tag)) = rest.split_once('<') {
        rest = match tag.strip_prefix("!--") {
            Some(comment) => comment.split_once("-->").unwrap_or_default().1,
            None if tag.starts_with(['?', '!']) => tag,
            None => {
                let name = tag.split([' ', '\t', '\r', '\n', '>', '/']).next();
                return name.is_some_and(|it| it == "svg" || it.ends_with(":svg"));
            }
        };
    }
    false
}
