//! Cuts typed text into names, numbers, words and brackets.

/// A piece of the text.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the whole text.
    pub start: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Letters, then digits: `e4`.
    Name,
    Number(i64),
    /// The name of a function, straight before its `(`.
    Function,
    Open,
    Close,
    /// Anything else.
    Word,
}

/// What may stand between squares, and means nothing.
const PUNCTUATION: [char; 16] =
    [',', ';', ':', '.', '!', '?', '"', '\'', '`', '-', '>', '→', '=', '+', '♘', '♞'];

pub(super) fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        // In `0,0-3,3` the dash joins two squares.
        let is_minus = first == '-'
            && rest[1..].starts_with(|c: char| c.is_ascii_digit())
            && !text[..start].ends_with(|c: char| c.is_ascii_alphanumeric());
        let (kind, length) = match first {
            '[' | '(' | '{' => (Some(Kind::Open), 1),
            ']' | ')' | '}' => (Some(Kind::Close), 1),
            'a'..='z' | 'A'..='Z' | '_' => name_or_word(rest),
            _ if first.is_ascii_digit() || is_minus => number(rest),
            _ if first.is_whitespace() || PUNCTUATION.contains(&first) => (None, first.len_utf8()),
            _ => (Some(Kind::Word), first.len_utf8()),
        };
        tokens.extend(kind.map(|kind| Token { kind, text: &rest[..length], start }));
        start += length;
    }
    tokens
}

/// A name ends with its digits, so `e2e4` is two.
fn name_or_word(text: &str) -> (Option<Kind>, usize) {
    let letters =
        text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count();
    let length = letters + digits(&text[letters..]);
    let could_be_square = letters <= 3 && length > letters;
    let kind = if text[length..].starts_with('(') && !could_be_square {
        Kind::Function
    } else if length > letters {
        Kind::Name
    } else {
        Kind::Word
    };
    (Some(kind), length)
}

/// A fraction is one word, and not two numbers.
fn number(text: &str) -> (Option<Kind>, usize) {
    let mut length = 1 + digits(&text[1..]);
    if let Some(fraction @ 1..) = text[length..].strip_prefix('.').map(digits) {
        length += 1 + fraction;
    }
    (Some(text[..length].parse().map_or(Kind::Word, Kind::Number)), length)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}
