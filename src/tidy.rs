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
    let next = text.chars().skip(1).map(Some).chain([None]);
    let chars = text
        .chars()
        .zip(next)
        .map(|(c, next)| if c == '\r' && next != Some('\n') { '\n' } else { c });
    chars.filter_map(plain).collect()
}
