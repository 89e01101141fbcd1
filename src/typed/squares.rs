//! Finds the squares among the tokens, and refuses what looks like one but is none.

use super::tokens::{END, Kind, MOVE, PATH, START, Token};
use crate::error::{Counted, Error, Quoted, refuse};

/// The words that may stand among names or bare numbers. Any other may be a mistyped square.
const KNOWN_WORDS: [&[&str]; 5] = [START, END, PATH, MOVE, OTHER_WORDS];
const OTHER_WORDS: &[&str] =
    &["from", "to", "and", "is", "the", "knight", "shortest", "takes", "get", "size"];
/// A longer word in brackets makes them a remark: `(2 moves, 3 squares)`.
const LONGEST_LABEL: usize = 4;

/// A square that has not yet been looked for on a board.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub text: &'a str,
    /// Its coordinates, unless it is a name.
    pub pair: Option<[i64; 2]>,
    /// What stands between it and the square before.
    pub before: &'a [Token<'a>],
}

impl Written<'_> {
    pub fn is_same(&self, other: &Self) -> bool {
        let name = |square: &Self| square.text.trim_start_matches('N').to_ascii_lowercase();
        self.pair == other.pair && (self.pair.is_some() || name(self) == name(other))
    }

    pub fn follows(&self, kind: Kind) -> bool {
        self.before.iter().any(|token| token.kind == kind)
    }

    pub fn follows_word(&self, words: &[&str]) -> bool {
        self.before.iter().any(|token| token.is(words))
    }

    pub fn follows_count(&self) -> bool {
        self.before.iter().any(|token| matches!(token.kind, Kind::Count(_)))
    }
}

/// The bracketed pairs if there are any, or else the names, or else the numbers two by two.
pub(super) fn squares<'a>(text: &str, tokens: &'a [Token<'a>]) -> Result<Vec<Written<'a>>, Error> {
    use Kind::{BadNumber, Close, Colon, Name, Number, Open, Word};
    let bracketed = find(tokens, &|kinds| match kinds {
        [Open, Number(a), Number(b), Close] => Some((4, Some([a, b]))),
        _ => None,
    });
    if !bracketed.is_empty() {
        refuse_misshapen(tokens)?;
        refuse_unbracketed(&bracketed, tokens)?;
        return Ok(bracketed);
    }
    let has_names = tokens.iter().any(|token| token.kind == Name);
    let found = find(tokens, &|kinds| match kinds {
        [Name, ..] => Some((1, None)),
        [Number(a), Number(b), ..] if !has_names => Some((2, Some([a, b]))),
        _ => None,
    });
    // An opening such as `Here is your path:` may have any words.
    let first = found.first().map_or(0, |first| first.before.len());
    let opening = tokens[..first].iter().rposition(|token| token.kind == Colon).unwrap_or(0);
    for token in &tokens[opening..] {
        if matches!((token.kind, has_names), (BadNumber, _) | (Number(_), true))
            || (token.kind == Word && !KNOWN_WORDS.iter().any(|words| token.is(words)))
        {
            return Err(no_square(token.text, "one as e4, or as [4,3]"));
        }
    }
    let numbers = tokens[opening..].iter().filter(|token| matches!(token.kind, Number(_))).count();
    if !has_names && numbers != 2 * found.len() {
        refuse!(
            "{} has {}, but each square takes two",
            Quoted(text.trim_ascii()),
            Counted(numbers, "number")
        );
    }
    Ok(found)
}

/// Tells from the next four tokens how many of them are a square, and its coordinates.
type Pattern<'p> = &'p dyn Fn([Kind; 4]) -> Option<(usize, Option<[i64; 2]>)>;

fn find<'a>(mut tokens: &'a [Token<'a>], pattern: Pattern) -> Vec<Written<'a>> {
    let (mut found, mut place) = (Vec::new(), 0);
    while let Some(first) = tokens.get(place) {
        let kind = |ahead: usize| tokens.get(place + ahead).map_or(Kind::Word, |token| token.kind);
        if let Some((length, pair)) = pattern([kind(0), kind(1), kind(2), kind(3)]) {
            let text = first.through(&tokens[place + length - 1]);
            found.push(Written { text, pair, before: &tokens[..place] });
            (tokens, place) = (&tokens[place + length..], 0);
        } else {
            place += 1;
        }
    }
    found
}

/// Refuses brackets that were meant as a square. Round ones may also hold a remark, or a call's numbers.
fn refuse_misshapen(tokens: &[Token]) -> Result<(), Error> {
    for (place, open) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::Open) {
        let after = &tokens[place + 1..];
        let length = after
            .iter()
            .take_while(|token| !matches!(token.kind, Kind::Open | Kind::Close))
            .count();
        let (inside, close) = (&after[..length], after.get(length));
        let text = open.through(close.or(inside.last()).unwrap_or(open));
        let integers = inside.iter().filter(|token| matches!(token.kind, Kind::Number(_))).count();
        let numbers =
            integers + inside.iter().filter(|token| token.kind == Kind::BadNumber).count();
        let is_remark = inside
            .iter()
            .any(|token| token.kind != Kind::BadNumber && token.text.len() > LONGEST_LABEL);
        let is_call = integers == 4 && place > 0 && tokens[place - 1].kind == Kind::Function;
        let is_meant =
            numbers > 1 || (numbers == 1 && (open.text == "[" || text.contains([',', '.'])));
        let is_square = (length, integers) == (2, 2) && close.is_some();
        let is_innermost = close.is_none_or(|close| close.kind == Kind::Close);
        if is_innermost && is_meant && !is_square && !is_call && !is_remark {
            return Err(no_square(text, "two whole numbers, such as [4,3]"));
        }
    }
    Ok(())
}

/// Refuses a square that stands among the bracketed ones. A name for each of them is only a remark.
fn refuse_unbracketed(squares: &[Written], tokens: &[Token]) -> Result<(), Error> {
    // `x2` and `y2` are labels.
    let is_name = |token: &Token| {
        token.kind == Kind::Name
            && token.text.len() == 2
            && !token.text.starts_with(['x', 'y', 'X', 'Y'])
    };
    let are_all_named =
        squares.len() > 2 && squares[1..].iter().all(|square| square.before.iter().any(is_name));
    // Before the first and after the last, only what touches the square counts: not `a1 to d4: [0,0]`.
    let is_other = |token: &Token| matches!(token.kind, Kind::Word | Kind::Colon | Kind::BadNumber);
    let first = squares[0].before;
    let last = &tokens[squares.iter().map(|square| square.before.len() + 4).sum()..];
    let leading = &first[first.iter().rposition(is_other).map_or(0, |place| place + 1)..];
    let trailing = &last[..last.iter().position(is_other).unwrap_or(last.len())];
    for gap in squares[1..].iter().map(|square| square.before).chain([leading, trailing]) {
        for (place, token) in gap.iter().enumerate() {
            let text = match (token.kind, gap.get(place + 1)) {
                (Kind::Number(_), Some(next @ Token { kind: Kind::Number(_), .. })) => {
                    token.through(next)
                }
                (Kind::BadNumber, _) if !token.text.contains(['.']) => token.text,
                _ if is_name(token) && !are_all_named => token.text,
                _ => continue,
            };
            return Err(written_otherwise(text));
        }
    }
    Ok(())
}

pub(super) fn written_otherwise(text: &str) -> Error {
    Error::new(format!("{} stands among coordinates: write all the squares one way", Quoted(text)))
}

fn no_square(text: &str, advice: &str) -> Error {
    Error::new(format!("{} is not a square: write {advice}", Quoted(text)))
}
