//! Cuts typed text into names, numbers, words and signs.

/// A piece of the text.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// The whole text from its start on.
    pub rest: &'a str,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    /// Letters, then digits: `e4`.
    Name,
    Number(i64),
    /// What a program prints in place of a whole number: `1.5`, `NaN`.
    BadNumber,
    /// The name of a function, straight before its `(`.
    Function,
    Open,
    Close,
    Colon,
    /// An arrow or a dash.
    Forward,
    Backward,
    /// A number of moves: `in 3 moves`, `Moves: 3`.
    Count(i64),
    /// A board's width and height: `N = 4`, `8x8`.
    Size(i64, i64),
    /// Anything else.
    Word,
}

impl<'a> Token<'a> {
    pub fn is(&self, words: &[&str]) -> bool {
        words.iter().any(|word| self.text.eq_ignore_ascii_case(word))
    }

    /// The text from this token to the end of `last`.
    pub fn through(&self, last: &Token) -> &'a str {
        split(self.rest, self.rest.len() - last.rest.len() + last.text.len()).0
    }
}

/// What may stand between squares, and means nothing.
const PUNCTUATION: [char; 12] = [',', ';', '.', '!', '?', '"', '\'', '`', '=', '+', '♘', '♞'];
pub(super) const START: &[&str] = &["start", "source", "knightPos"];
pub(super) const END: &[&str] = &["end", "target", "goal", "destination", "targetPos"];
pub(super) const PATH: &[&str] = &["path", "route", "output"];
pub(super) const MOVE: &[&str] = &["move", "step", "hop", "jump"];
const MOVES: &[&str] = &["moves", "steps", "hops", "jumps"];

/// A slice that could panic would bring Unicode's tables into the light wasm module.
fn split(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).unwrap_or_default()
}

pub(super) fn tokens(whole: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), whole);
    let has_angle_brackets = whole.as_bytes().contains(&b'>');
    while let Some(first) = rest.chars().next() {
        // In `0,0-3,3` the dash joins two squares.
        let is_minus = first == '-'
            && digits(split(rest, 1).1) > 0
            && !split(whole, whole.len() - rest.len())
                .0
                .ends_with(|c: char| c.is_ascii_alphanumeric());
        let (kind, length) = match first {
            '[' | '(' | '{' => (Kind::Open, 1),
            ']' | ')' | '}' => (Kind::Close, 1),
            ':' => (Kind::Colon, 1),
            'a'..='z' | 'A'..='Z' | '_' => name_or_word(rest),
            _ if first.is_ascii_digit() || is_minus => number(rest),
            '-' | '>' | '→' => (Kind::Forward, first.len_utf8()),
            '<' | '←' => (
                Kind::Backward,
                rest.len() - split(rest, first.len_utf8()).1.trim_start_matches('-').len(),
            ),
            _ => (Kind::Word, first.len_utf8()),
        };
        // In `<0,0> <3,3>` nothing points back.
        let is_bracket = has_angle_brackets && first == '<' && length == 1;
        if !first.is_ascii_whitespace() && !PUNCTUATION.contains(&first) && !is_bracket {
            tokens.push(Token { kind, text: split(rest, length).0, rest });
        }
        rest = split(rest, length).1;
    }
    join_phrases(&tokens)
}

/// A name ends with its digits, so `e2e4` is two.
fn name_or_word(text: &str) -> (Kind, usize) {
    let letters =
        text.bytes().take_while(|&byte| byte.is_ascii_alphabetic() || byte == b'_').count();
    let length = letters + digits(split(text, letters).1);
    let (word, after) = split(text, length);
    let could_be_square = letters <= 3 && length > letters;
    let kind = if after.starts_with('(') && !could_be_square {
        Kind::Function
    } else if length > letters {
        Kind::Name
    } else if ["NaN", "undefined", "null", "None"].contains(&word) {
        Kind::BadNumber
    } else {
        Kind::Word
    };
    (kind, length)
}

/// A fraction is one token, and not two numbers.
fn number(text: &str) -> (Kind, usize) {
    let mut length = 1 + digits(split(text, 1).1);
    if let Some(fraction @ 1..) = split(text, length).1.strip_prefix('.').map(digits) {
        length += 1 + fraction;
    }
    (split(text, length).0.parse().map_or(Kind::BadNumber, Kind::Number), length)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Makes one token of each phrase whose number is no coordinate.
fn join_phrases<'a>(mut tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut joined = Vec::new();
    while let Some(first) = tokens.first() {
        let (token, length) = match phrase(tokens) {
            Some((Kind::Word, length)) => (*first, length),
            Some((kind, length)) => {
                (Token { kind, text: first.through(&tokens[length - 1]), ..*first }, length)
            }
            None => (*first, 1),
        };
        joined.push(token);
        tokens = &tokens[length..];
    }
    joined
}

/// What the tokens start with, if that is such a phrase, and how many of them it takes. A word with
/// a number that means nothing, such as `Step 1:`, gives a `Word`.
fn phrase(tokens: &[Token]) -> Option<(Kind, usize)> {
    use Kind::{Colon, Count, Name, Number, Open, Size, Word};
    let kind = |place: usize| tokens.get(place).map(|token| token.kind);
    let is = |place: usize, words: &[&str]| tokens.get(place).is_some_and(|token| token.is(words));
    if let Number(number) = kind(0)? {
        let unit = 1 + usize::from(is(1, &["knight"]));
        // A capital starts the next line, as in `1,2 Move 3`.
        let is_lower_case = tokens.get(unit)?.text.starts_with(|c: char| c.is_ascii_lowercase());
        let starts_move =
            is(unit + 1, &["from", "to"]) || matches!(kind(unit + 1), Some(Number(_)));
        if is_lower_case && (is(unit, MOVES) || (is(unit, MOVE) && !starts_move)) {
            return Some((Count(number), unit + 1));
        }
        let height = tokens[1].text.strip_prefix('x')?.parse().ok()?;
        return Some((Size(number, height), 2));
    }
    let place = 1 + usize::from(kind(1)? == Colon);
    let (Word, Number(number)) = (kind(0)?, kind(place)?) else { return None };
    match kind(place + 1) {
        // In `size: 10x12` the phrase starts with the number.
        Some(Name) if is(0, &["size"]) && tokens[place + 1].text.starts_with('x') => None,
        _ if is(0, &["n", "size"]) => Some((Size(number, number), place + 1)),
        Some(Colon) => Some((Word, place + 2)),
        Some(Number(_)) => None,
        // In `Moves: 1. [0,0]` it numbers a list.
        Some(Open | Name) if number <= 1 => Some((Word, place + 1)),
        _ if is(0, MOVES) => Some((Count(number), place + 1)),
        _ => is(0, MOVE).then_some((Word, place + 1)),
    }
}
