//! The characters that only look like ASCII.

use std::borrow::Cow;

/// Drops invisible characters, and swaps look-alikes for the ASCII that was meant.
pub(crate) fn tidy(text: Cow<str>) -> Cow<str> {
    if text.is_ascii() {
        return text;
    }
    let plain = |c| match c {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => Some(' '),
        '‐'..='—' | '−' => Some('-'),
        '‘' | '’' | '“' | '”' => Some('"'),
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    };
    // A CR that ends its own line must not meet a LF when what stood between them is dropped.
    let ends_line = |at: usize| text.as_bytes().get(at + 1) != Some(&b'\n');
    text.char_indices()
        .filter_map(|(at, c)| plain(if c == '\r' && ends_line(at) { '\n' } else { c }))
        .collect()
}
