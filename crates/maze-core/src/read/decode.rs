//! From bytes to text.

use std::borrow::Cow;

pub(super) const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";

/// Reads UTF-16 where a byte order mark announces it, and otherwise UTF-8. The mark is dropped,
/// and whatever is not valid becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes).into(),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes).into(),
        _ => {
            let bytes = bytes.strip_prefix(UTF8_BOM).unwrap_or(bytes);
            // The strict check is several times faster than the lossy one.
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
        }
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let symbols = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let cut_short = odd_byte.iter().map(|_| None);
    symbols.chain(cut_short).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
