//! Bytes to text: byte-order marks and UTF-16.

use std::borrow::Cow;

/// Turns input into UTF-8 as it arrives, in pieces of any size.
#[derive(Default)]
pub(crate) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a mark or of a character, waiting for the rest of it.
    held: Vec<u8>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// The encoding that the first bytes declare, and the bytes after the mark.
    fn of(bytes: &[u8]) -> (Self, &[u8]) {
        match bytes {
            [0xff, 0xfe, rest @ ..] => (Self::Utf16(u16::from_le_bytes), rest),
            [0xfe, 0xff, rest @ ..] => (Self::Utf16(u16::from_be_bytes), rest),
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => (Self::Utf8, rest),
        }
    }
}

impl Decoder {
    /// Appends what `bytes` complete to `utf8`. Set `last` on the final piece.
    pub fn push(&mut self, bytes: &[u8], last: bool, utf8: &mut Vec<u8>) {
        if matches!(self.encoding, Some(Encoding::Utf8)) {
            return utf8.extend_from_slice(bytes);
        }
        self.held.extend_from_slice(bytes);
        let (encoding, bytes) = match self.encoding {
            Some(encoding) => (encoding, &self.held[..]),
            None if !last && matches!(self.held[..], [] | [0xef | 0xfe | 0xff] | [0xef, 0xbb]) => {
                return;
            }
            None => Encoding::of(&self.held),
        };
        self.encoding = Some(encoding);
        let Encoding::Utf16(unit) = encoding else { return utf8.extend_from_slice(bytes) };

        let (mut units, _) = bytes.as_chunks();
        if let [whole @ .., half] = units
            && !last
            && (0xd800..0xdc00).contains(&unit(*half))
        {
            units = whole;
        }
        let mut push = |c: char| utf8.extend_from_slice(c.encode_utf8(&mut [0; 4]).as_bytes());
        for c in char::decode_utf16(units.iter().map(|&pair| unit(pair))) {
            push(c.unwrap_or(char::REPLACEMENT_CHARACTER));
        }
        self.held = bytes[2 * units.len()..].to_vec();
        if last && !self.held.is_empty() {
            push(char::REPLACEMENT_CHARACTER);
        }
    }
}

/// A whole input as UTF-8, without its mark.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    if let (Encoding::Utf8, rest) = Encoding::of(bytes) {
        return rest.into();
    }
    // Two bytes of UTF-16 become three of UTF-8 at most.
    let (mut utf8, mut decoder) = (Vec::with_capacity(bytes.len() / 2 * 3 + 3), Decoder::default());
    for piece in bytes.chunks(64 << 10) {
        decoder.push(piece, false, &mut utf8);
    }
    decoder.push(&[], true, &mut utf8);
    utf8.into()
}

/// A program's output as text. A byte that is not text becomes `?`, so the text never outgrows it.
pub(crate) fn output_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut utf8 = decode(bytes);
    let mut checked = 0;
    while let Err(error) = str::from_utf8(&utf8[checked..]) {
        checked += error.valid_up_to();
        utf8.to_mut()[checked] = b'?';
    }
    text(utf8)
}

/// UTF-8 as text. Bytes that are not text become U+FFFD, which no format accepts.
pub(crate) fn text(utf8: Cow<[u8]>) -> Cow<str> {
    match utf8 {
        // The strict check is much the faster, so the lossy one only runs when it must.
        Cow::Borrowed(bytes) => match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => String::from_utf8_lossy(bytes),
        },
        Cow::Owned(bytes) => String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
            .into(),
    }
}
