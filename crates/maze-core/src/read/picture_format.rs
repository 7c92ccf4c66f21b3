//! The kinds of picture files, known by their content.

/// Each is named like the feature that reads it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    Webp,
    Svg,
}

impl Format {
    /// The format of a file that begins with `head`.
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        match head {
            [0x89, b'P', b'N', b'G', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(Self::Gif),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::Webp),
            // A title may begin with these letters, but has no header length after them.
            [b'B', b'M', rest @ ..] if rest.get(13..16) == Some(&[0; 3]) => Some(Self::Bmp),
            _ => is_svg(head).then_some(Self::Svg),
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["PNG", "JPEG", "GIF", "BMP", "WebP", "SVG"][self as usize]
    }
}

fn is_svg(head: &[u8]) -> bool {
    let (head, ..) = encoding_rs::UTF_8.decode(&head[..head.len().min(4096)]);
    let head = head.trim_start();
    ["<svg", "<?xml", "<!--", "<!DOCTYPE svg"].iter().any(|it| head.starts_with(it))
        && head.contains("<svg")
}
