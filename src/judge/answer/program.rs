//! The words of a program's output.

use std::borrow::Cow;

use crate::Square;
use crate::judge::text::lines::Word;
use crate::tidy::tidy;

/// The value of an answer that says there is no route.
pub(crate) const NO_ROUTE: i64 = -1;

/// One answer that a program gave.
#[derive(Clone, Copy)]
pub(crate) struct ProgramAnswer<'a> {
    /// `None` for a word that is no whole number, and does not say that there is no route.
    pub value: Option<i64>,
    /// The squares that it says it is about.
    pub ends: Option<(Square, Square)>,
    /// The value as it was written.
    pub text: &'a str,
    pub line: u32,
}

/// What programs print where there is no route.
const NO_ROUTE_WORDS: [&str; 17] = [
    "not possible",
    "not reachable",
    "not found",
    "no route",
    "no path",
    "no solution",
    "impossible",
    "unreachable",
    "infinity",
    "inf",
    "none",
    "null",
    "nil",
    "undefined",
    "false",
    "no",
    "-inf",
];

impl<'a> ProgramAnswer<'a> {
    /// Any word, taken as an answer.
    pub fn new(word: Word<'a>) -> Self {
        Self::if_value(word).unwrap_or(Self {
            value: None,
            ends: None,
            text: word.text,
            line: word.line.number as u32,
        })
    }

    /// The word as an answer, if it is a number in any notation or says that there is no route.
    pub fn if_value(word: Word<'a>) -> Option<Self> {
        const LONGEST: usize = 400;
        let with = |value| {
            Some(Self { value, ends: None, text: word.text, line: word.line.number as u32 })
        };
        if let Ok(number) = word.text.parse::<i64>() {
            return with(Some(number));
        } else if word.text.len() > LONGEST {
            return None;
        }
        let text = plain(word.text);
        let text = text.trim_ascii().trim_end_matches(['.', '!']);
        if NO_ROUTE_WORDS.iter().any(|known| known.eq_ignore_ascii_case(text)) {
            return with(Some(NO_ROUTE));
        }
        let float = text.parse::<f64>().ok()?;
        let is_whole = float.fract() == 0.0 && float.abs() < 9e18;
        with(text.parse::<i64>().ok().or(is_whole.then_some(float as i64)))
    }
}

/// The word without its colour codes, and with look-alikes as the ASCII that was meant.
pub(crate) fn plain(word: &str) -> Cow<'_, str> {
    let mut parts = word.split('\x1b');
    let first = Cow::from(parts.next().unwrap_or_default());
    let uncoloured = parts.fold(first, |text, part| {
        let code = part.find(|c: char| c.is_ascii_alphabetic()).map_or(0, |end| end + 1);
        text + &part[code..]
    });
    tidy(uncoloured)
}

/// The parts of some text between spaces, commas and the brackets of a printed list.
pub(crate) fn words(text: Word<'_>) -> impl Iterator<Item = Word<'_>> + Clone {
    let parts = text.text.split(|c: char| c.is_ascii_whitespace() || c == ',');
    // A colour code has a bracket too, but never at the start or the end of a word.
    let parts = parts.map(|part| part.trim_start_matches('[').trim_end_matches(']'));
    parts.filter(|part| !part.is_empty()).map(move |part| text.line.word(part))
}
