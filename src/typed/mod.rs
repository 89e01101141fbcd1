//! Squares as people type them: `e2 e4`, `Ng1-f3`, `knightMoves([0,0],[3,3])`, or a whole path.

mod tokens;

use crate::error::{Counted, Error, Quoted, refuse};
use crate::labels::Labels;
use crate::tidy::tidy;
use crate::{Board, Square};
use tokens::{Kind, Token, tokens};

/// The light wasm module leaves the reader out, and the page sends typed text to a worker.
pub(crate) const HAS_READER: bool = cfg!(any(feature = "web", not(feature = "web-light")));

/// Where a hop lands, or `None` if that is off the board.
pub type Hop = Option<Square>;

/// A question, as someone typed it.
#[derive(Debug, PartialEq)]
pub struct Typed {
    /// The notation that it was asked in.
    pub labels: Labels,
    /// The start.
    pub from: Square,
    /// The end, unless only one square was typed.
    pub to: Option<Square>,
    /// The hops from the start, if a path was typed.
    pub hops: Option<Vec<Hop>>,
}

impl Typed {
    /// Reads squares of `board`. Coordinates follow `labels`, and are x and y under chess labels.
    ///
    /// # Errors
    /// If the text holds anything but squares, or an end is off the board.
    pub fn read(text: &str, board: &Board, labels: Labels) -> Result<Self, Error> {
        let text = tidy(text.into());
        let tokens = tokens(&text);
        let written = written_squares(&text, &tokens)?;
        let Some((first, others)) = written.split_first() else {
            refuse!("{} holds no square: write two, such as e2 e4 or [0,0] [3,3]", Quoted(&text));
        };
        let labels = match (first.pair, labels) {
            (None, _) => Labels::Chess,
            (Some(_), Labels::Chess) => Labels::XY,
            (Some(_), labels) => labels,
        };
        let names_ends = written.len() > 2
            && (is_call_with_two_squares(&written, &tokens) || announces_ends(&written, &text));
        let (end, path) = match others {
            [] | [_] => (others.first(), None),
            [end, path @ ..] if names_ends => {
                let repeats_start = path[0].is_same(first);
                (Some(end), Some(&path[usize::from(repeats_start)..]))
            }
            [.., end] => (Some(end), Some(others)),
        };
        let square = |written: &Written| written.on(board, labels);
        // Coordinates off the board are an illegal hop. A name off the board is a typing mistake.
        let hop = |written: &Written| match square(written) {
            Err(_) if written.pair.is_some() => Ok(None),
            found => found.map(Some),
        };
        let mut hops: Option<Vec<_>> =
            path.map(|path| path.iter().map(hop).collect()).transpose()?;
        if let Some(hops) = hops.as_mut().filter(|_| is_move_by_move(&written, &text)) {
            hops.dedup();
        }
        Ok(Self { labels, from: square(first)?, to: end.map(square).transpose()?, hops })
    }

    /// Reads a list of any number of squares, as [`Typed::read`] would.
    ///
    /// # Errors
    /// If the text holds anything but squares of the board.
    pub fn list(text: &str, board: &Board, labels: Labels) -> Result<Vec<Square>, Error> {
        let text = tidy(text.into());
        let tokens = tokens(&text);
        let written = written_squares(&text, &tokens)?;
        if let Some(name) = tokens.iter().find(|token| token.kind == Kind::Name)
            && written.iter().any(|square| square.pair.is_some())
        {
            refuse!(
                "{} stands among coordinates: write all the squares one way",
                Quoted(name.text)
            );
        }
        written.iter().map(|square| square.on(board, labels)).collect()
    }
}

/// A square that has not yet been looked for on a board.
struct Written<'a> {
    text: &'a str,
    /// Its coordinates, unless it is a name.
    pair: Option<[i64; 2]>,
    /// Where it starts in the whole text.
    start: usize,
}

impl<'a> Written<'a> {
    fn pair(text: &'a str, first: &Token, last: &Token, pair: [i64; 2]) -> Self {
        Self {
            text: &text[first.start..last.start + last.text.len()],
            pair: Some(pair),
            start: first.start,
        }
    }

    fn on(&self, board: &Board, labels: Labels) -> Result<Square, Error> {
        if let Some(pair) = self.pair {
            return labels.square(board, pair, self.text);
        }
        // Chess notation has N for the knight and x for a capture, but on a board that is wide
        // enough, ng1 is a square.
        board.named(self.text).or_else(|error| {
            let name = self.text.trim_start_matches(['N', 'n']).trim_start_matches('x');
            board.named(name).map_err(|_| error)
        })
    }

    fn is_same(&self, other: &Self) -> bool {
        self.pair == other.pair
            && (self.pair.is_some() || self.text.eq_ignore_ascii_case(other.text))
    }
}

/// The bracketed pairs if there are any, or else the names, or else the numbers two by two.
fn written_squares<'a>(text: &'a str, tokens: &[Token<'a>]) -> Result<Vec<Written<'a>>, Error> {
    let bracketed = bracketed_pairs(text, tokens)?;
    if !bracketed.is_empty() {
        return Ok(bracketed);
    }
    let tokens = after_sentence(text, tokens);
    let has_names = tokens.iter().any(|token| token.kind == Kind::Name);
    let (mut names, mut numbers) = (Vec::new(), Vec::new());
    for token in tokens {
        let is_filler = ["from", "to", "and", "knight"]
            .iter()
            .any(|word| token.text.eq_ignore_ascii_case(word));
        match token.kind {
            Kind::Name => names.push(Written { text: token.text, pair: None, start: token.start }),
            Kind::Number(number) if !has_names => numbers.push((token, number)),
            Kind::Number(_) | Kind::Word if !is_filler => {
                refuse!("{} is not a square: write one as e4, or as [4,3]", Quoted(token.text));
            }
            _ => {}
        }
    }
    let (pairs, []) = numbers.as_chunks() else {
        let count = Counted(numbers.len(), "number");
        refuse!("{} has {count}, but each square takes two", Quoted(text.trim_ascii()));
    };
    let pairs =
        pairs.iter().map(|&[(first, a), (last, b)]| Written::pair(text, first, last, [a, b]));
    Ok(if has_names { names } else { pairs.collect() })
}

/// The tokens, less those of an opening such as `Here is your path:`.
fn after_sentence<'t, 'a>(text: &str, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let colon = text.find(':').unwrap_or(0);
    let (opening, rest) = tokens.split_at(tokens.partition_point(|token| token.start < colon));
    let has = |kind| opening.iter().any(|token| token.kind == kind);
    if has(Kind::Word) && !has(Kind::Name) { rest } else { tokens }
}

fn bracketed_pairs<'a>(text: &'a str, tokens: &[Token]) -> Result<Vec<Written<'a>>, Error> {
    use Kind::{Close, Number, Open};
    let (mut pairs, mut misshapen) = (Vec::new(), None);
    for (place, open) in tokens.iter().enumerate() {
        match [0, 1, 2, 3].map(|ahead| tokens.get(place + ahead).map(|token| token.kind)) {
            [Some(Open), Some(Number(a)), Some(Number(b)), Some(Close)] => {
                pairs.push(Written::pair(text, open, &tokens[place + 3], [a, b]));
            }
            // Round brackets may hold a remark, such as "(3 moves)". Square ones are meant as a square.
            [_, Some(next), ..] if open.text == "[" && next != Open => {
                let inside = text[open.start..].split_inclusive(']').next().unwrap_or_default();
                if misshapen.is_none() && inside.contains(|c: char| c == ',' || c.is_ascii_digit())
                {
                    misshapen = Some(inside);
                }
            }
            _ => {}
        }
    }
    if let Some(inside) = misshapen.filter(|_| !pairs.is_empty()) {
        refuse!("{} is not a square: write two whole numbers, such as [4,3]", Quoted(inside));
    }
    Ok(pairs)
}

/// Whether the first two of three or more squares stand in a call: `knightMoves(a, b)`.
fn is_call_with_two_squares(squares: &[Written], tokens: &[Token]) -> bool {
    let opening = tokens.iter().take_while(|token| token.start < squares[0].start);
    let Some(call) = opening.filter(|token| token.kind == Kind::Function).last() else {
        return false;
    };
    let is_in_call = |square: &Written| {
        let since_call =
            tokens.iter().filter(|token| (call.start..square.start).contains(&token.start));
        since_call.clone().filter(|token| token.text == "(").count()
            > since_call.filter(|token| token.text == ")").count()
    };
    is_in_call(&squares[1]) && !is_in_call(&squares[2])
}

/// Whether three or more squares start as in `from a1 to c2: a1 …`.
fn announces_ends(squares: &[Written], text: &str) -> bool {
    let has_to =
        |first: usize| between(&squares[first..], text).trim_ascii().eq_ignore_ascii_case("to");
    has_to(0) && !has_to(1) && squares[0].is_same(&squares[2])
}

/// Whether the squares are joined two by two, as in `g1-f3 f3-e5`.
fn is_move_by_move(squares: &[Written], text: &str) -> bool {
    let mut joints =
        squares.windows(2).map(|pair| between(pair, text).contains(['-', '→'])).enumerate();
    joints.all(|(place, is_joined)| is_joined == (place % 2 == 0))
}

/// The text between the first two of the squares.
fn between<'a>(squares: &[Written], text: &'a str) -> &'a str {
    &text[squares[0].start + squares[0].text.len()..squares[1].start]
}
