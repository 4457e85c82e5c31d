//! From bytes to text. A library would bring the tables of every encoding, a quarter of the web page's download.

/// What Windows-1252 has from 0x80 to 0x9f. Every other byte is its own code point.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}', '‘', '’',
    '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    /// With how two bytes make a unit.
    Utf16(fn([u8; 2]) -> u16),
    Windows1252,
}

/// Decodes a text chunk by chunk.
pub(super) struct Decoder {
    encoding: Encoding,
    /// How much of the next chunk is the byte order mark.
    mark: usize,
    /// The beginning of a character that the last chunk cut in two.
    held: Vec<u8>,
}

impl Decoder {
    /// The one for a text that begins with `chunk`. A byte order mark decides. Without one, the first character that is
    /// not ASCII does: UTF-8, or else Windows-1252.
    pub fn for_first(chunk: &[u8]) -> Self {
        let is_utf_8 = || chunk.utf8_chunks().next().is_some_and(|part| !part.valid().is_ascii());
        let (encoding, mark) = match chunk {
            [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
            [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
            [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
            _ if is_utf_8() => (Encoding::Utf8, 0),
            _ => (Encoding::Windows1252, 0),
        };
        Self { encoding, mark, held: Vec::new() }
    }

    /// What is malformed becomes the replacement character.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool) -> String {
        let mut bytes = [&self.held, &chunk[self.mark..]].concat();
        self.mark = 0;
        let unfinished = if is_last { 0 } else { self.unfinished(&bytes) };
        self.held = bytes.split_off(bytes.len() - unfinished);
        match self.encoding {
            Encoding::Utf8 => String::from_utf8_lossy(&bytes).into_owned(),
            Encoding::Utf16(unit) => utf_16(&bytes, unit),
            Encoding::Windows1252 => bytes.into_iter().map(windows_1252).collect(),
        }
    }

    /// How many bytes at the end may begin a character.
    fn unfinished(&self, bytes: &[u8]) -> usize {
        match self.encoding {
            Encoding::Utf8 => bytes.utf8_chunks().last().map_or(0, |part| part.invalid().len()),
            Encoding::Utf16(unit) => {
                let (pairs, odd_byte) = bytes.as_chunks();
                let is_half = pairs.last().is_some_and(|&pair| (0xd800..0xdc00).contains(&unit(pair)));
                odd_byte.len() + if is_half { 2 } else { 0 }
            }
            Encoding::Windows1252 => 0,
        }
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
    fn it_reads_what_a_browser_would_wherever_the_text_is_cut() {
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
            for cut in 3..=bytes.len() {
                let mut decoder = super::Decoder::for_first(bytes);
                let text = decoder.decode(&bytes[..cut], false) + &decoder.decode(&bytes[cut..], true);
                assert_eq!(text, without_mark.decode(bytes).0, "cut at {cut}");
            }
        }
    }
}
