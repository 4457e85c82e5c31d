//! From bytes to text. A library would bring the tables of every encoding, a third of the web page's download.

use std::borrow::Cow;

/// What Windows-1252 has from 0x80 to 0x9f. Every other byte is its own code point.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// A byte order mark decides. Without one, the first character that is not ASCII does: UTF-8, or else Windows-1252.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match bytes {
        [0xef, 0xbb, 0xbf, text @ ..] => String::from_utf8_lossy(text),
        [0xff, 0xfe, text @ ..] => utf_16(text, u16::from_le_bytes).into(),
        [0xfe, 0xff, text @ ..] => utf_16(text, u16::from_be_bytes).into(),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(error) if bytes[..error.valid_up_to()].is_ascii() => bytes.iter().copied().map(windows_1252).collect(),
            Err(_) => String::from_utf8_lossy(bytes),
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => byte.into(),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1252};

    #[test]
    fn it_reads_what_a_browser_would() {
        let every_byte: Vec<u8> = (0..=u8::MAX).collect();
        let cases: [(&[u8], _); 6] = [
            (&every_byte, WINDOWS_1252),
            (b"Bego\xf1a \xc3\xb1", WINDOWS_1252),
            (b"Bego\xc3\xb1a \xf1", UTF_8),
            (b"\xef\xbb\xbf\xf1", UTF_8),
            (b"\xff\xfea\0\x3d\xd8\x00\xde\x3d\xd8b\0c", UTF_8),
            (b"\xfe\xff\0a\x20\xac", UTF_8),
        ];
        for (bytes, without_mark) in cases {
            assert_eq!(super::decode(bytes), without_mark.decode(bytes).0);
        }
    }
}
