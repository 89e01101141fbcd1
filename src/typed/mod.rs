//! Squares as people type them: `e2 e4`, `Ng1-f3`, `knightMoves([0,0],[3,3])`, or a program's printout.
//!
//! A text field has no line breaks, so they mean no more than spaces do.

mod roles;
mod squares;
mod tokens;

use crate::board::Point;
use crate::error::{Error, Quoted, refuse};
use crate::labels::Labels;
use crate::tidy::tidy;
use crate::{Board, MAX_SIDE, Square};
use squares::{Written, squares, written_otherwise};
use tokens::{Kind, Token, tokens};

/// Where a move lands, on the board or off it. `None` is off it, nobody knows where.
pub type Hop = Option<Point>;

/// A question, as someone typed it.
pub struct Typed {
    /// The notation that it was asked in.
    pub labels: Labels,
    /// The start.
    pub from: Square,
    /// The end, unless only one square was typed.
    pub to: Option<Square>,
    /// The first square of a path and its moves, if one was typed.
    pub path: Option<(Square, Vec<Hop>)>,
    /// How many moves the text says that the path makes.
    pub count: Option<u64>,
}

impl Typed {
    /// Reads squares of `board`. Coordinates follow `labels`, and are x and y under chess labels.
    /// A path that states no ends, and starts or stops on one of those `asked`, is meant for them.
    ///
    /// # Errors
    /// If the text holds anything but two squares or one path, or an end is off the board.
    pub fn read(
        text: &str,
        board: &Board,
        labels: Labels,
        asked: Option<[Square; 2]>,
    ) -> Result<Self, Error> {
        let text = tidy(text.into());
        let tokens = tokens(&text);
        let written = squares(&text, &tokens)?;
        let labels = match (written.first().map(|first| first.pair), labels) {
            (None, _) => refuse!(
                "{} holds no square: write two, such as e2 e4 or [0,0] [3,3]",
                Quoted(&text)
            ),
            (Some(None), _) => Labels::Chess,
            (_, Labels::Chess) => Labels::XY,
            (_, labels) => labels,
        };
        let count = count_and_size(&tokens, board)?;
        let [ends, path] = roles::ends_and_path(&written)?;

        let pairs: Vec<_> = written.iter().filter_map(|square| square.pair).collect();
        let advice = labels.advice_on_counting(board, &pairs);
        let square = |written: &Written| {
            on_board(written, board, labels).map_err(|error| Error::new(format!("{error}{advice}")))
        };
        let mut hops = Vec::new();
        for written in path.iter().skip(1) {
            // Coordinates off the board are an illegal move. A name off the board is a typing mistake.
            hops.push(match written.pair {
                Some(pair) => pair
                    .iter()
                    .all(|at| at.unsigned_abs() <= MAX_SIDE as u64)
                    .then(|| labels.place(board, pair)),
                None => Some(square(written)?.point()),
            });
        }
        let start = path.first().map(square).transpose()?;
        let stop = path.last().map(square);
        let is_meant = |asked: &[Square; 2]| {
            asked.iter().any(|&end| start == Some(end) || stop == Some(Ok(end)))
        };
        let (from, to) = match (ends.first(), asked.filter(is_meant)) {
            (Some(from), _) => (square(from)?, ends.get(1).map(square).transpose()?),
            (None, Some([from, to])) => (from, Some(to)),
            (None, None) => (square(&path[0])?, stop.transpose()?),
        };
        Ok(Self { labels, from, to, path: start.map(|start| (start, hops)), count })
    }

    /// Reads a list of any number of squares, as [`Typed::read`] would.
    ///
    /// # Errors
    /// If the text holds anything but squares of the board.
    pub fn list(text: &str, board: &Board, labels: Labels) -> Result<Vec<Square>, Error> {
        let text = tidy(text.into());
        let tokens = tokens(&text);
        let written = squares(&text, &tokens)?;
        if let Some(name) = tokens.iter().find(|token| token.kind == Kind::Name)
            && written.iter().any(|square| square.pair.is_some())
        {
            return Err(written_otherwise(name.text));
        }
        count_and_size(&tokens, board)?;
        written.iter().map(|square| on_board(square, board, labels)).collect()
    }
}

/// The number of moves that the text gives, if it gives just one. Any size must be the board's.
fn count_and_size(tokens: &[Token], board: &Board) -> Result<Option<u64>, Error> {
    let (width, height) = (board.width(), board.height());
    let mut counts = Vec::new();
    for token in tokens {
        match token.kind {
            Kind::Size(files, ranks) if [files, ranks] != [width as i64, height as i64] => {
                refuse!(
                    "{} is not the size of this board, which is {width}×{height}: change the board, or leave that out",
                    Quoted(token.text)
                );
            }
            Kind::Count(count @ 0..) => counts.push(count as u64),
            _ => {}
        }
    }
    counts.dedup();
    Ok(counts.first().copied().filter(|_| counts.len() == 1))
}

fn on_board(written: &Written, board: &Board, labels: Labels) -> Result<Square, Error> {
    if let Some(pair) = written.pair {
        return labels.square(board, pair, written.text);
    }
    // Chess notation has N for the knight and x for a capture, but on a board that is wide enough,
    // ng1 is a square.
    board.named(written.text).or_else(|error| {
        let name = written.text.trim_start_matches(['N', 'n']).trim_start_matches('x');
        board.named(name).map_err(|_| error)
    })
}
