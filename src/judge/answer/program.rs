//! Picks the answers out of a program's output, however they are worded.

use super::kind::{Kind, NO_ROUTE};
use crate::Square;
use crate::judge::read::numbers::integer;
use crate::judge::text::lines::{Lines, Word};

/// One answer.
#[derive(Clone, Copy)]
pub(crate) struct ProgramAnswer<'a> {
    /// `None` where there is text in place of a number.
    pub value: Option<i64>,
    /// The first and the last square that it names, if it names any.
    pub ends: Option<(Square, Square)>,
    /// The value as it was written.
    pub text: &'a str,
    pub line: usize,
}

/// Hands over each answer in turn. A line with no number in it counts as one, without a value.
pub(crate) fn scan<'a>(output: &'a str, kind: &dyn Kind, visit: &mut dyn FnMut(ProgramAnswer<'a>)) {
    for line in Lines::new(output) {
        if kind.counted().is_empty() {
            scan_part(line.whole(), visit);
        } else {
            line.words().for_each(|word| scan_part(word, visit));
        }
    }
}

fn scan_part<'a>(part: Word<'a>, visit: &mut dyn FnMut(ProgramAnswer<'a>)) {
    let (mut rest, line) = (part.text, part.line.number);
    let (mut ends, mut after_label, mut has_value) = (None, false, false);
    while !rest.is_empty() {
        let (token, length) = Token::first(rest);
        let text;
        (text, rest) = rest.split_at(length);
        match token {
            Token::Square(square) => ends = Some((ends.map_or(square, |(first, _)| first), square)),
            // The number of a case, as in `Case 3`, `#3` or `3:`, is not its answer.
            Token::Value(_) if after_label || rest.starts_with(':') => after_label = false,
            Token::Value(value) => {
                visit(ProgramAnswer { value, ends: ends.take(), text, line });
                has_value = true;
            }
            Token::Label => after_label = true,
            Token::Word => after_label = false,
            Token::Other => {}
        }
    }
    if !has_value {
        visit(ProgramAnswer { value: None, ends, text: part.text, line });
    }
}

enum Token {
    Square(Square),
    /// `None` for a fraction.
    Value(Option<i64>),
    Label,
    Word,
    Other,
}

impl Token {
    /// The token that `text` starts with, and its length.
    fn first(text: &str) -> (Self, usize) {
        let bytes = text.as_bytes();
        let digits_end =
            |from: usize| from + bytes[from..].iter().take_while(|b| b.is_ascii_digit()).count();
        match bytes {
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                // A name like a0 is no square, and so must match none of a case's.
                let square = text[..digits_end(1)].parse().unwrap_or(Square::at(8, 8));
                (Self::Square(square), digits_end(1))
            }
            [letter, ..] if letter.is_ascii_alphabetic() => {
                let length = bytes.iter().take_while(|b| b.is_ascii_alphabetic()).count();
                (Self::of_word(&text[..length]), length)
            }
            [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
                let point = digits_end(1);
                let end = if let [b'.', b'0'..=b'9', ..] = bytes[point..] {
                    digits_end(point + 1)
                } else {
                    point
                };
                let is_whole = bytes[point..end].iter().all(|b| b".0".contains(b));
                (Self::Value(integer(&text[..point]).filter(|_| is_whole)), end)
            }
            [b'#', ..] => (Self::Label, 1),
            _ => (Self::Other, text.chars().next().map_or(0, char::len_utf8)),
        }
    }

    fn of_word(word: &str) -> Self {
        let is_any = |words: [&str; 2]| words.iter().any(|known| known.eq_ignore_ascii_case(word));
        if is_any(["impossible", "unreachable"]) {
            Self::Value(Some(NO_ROUTE))
        } else if is_any(["case", "test"]) {
            Self::Label
        } else {
            Self::Word
        }
    }
}
