//! The ways to say which square is meant.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::error::{Error, Quoted, refuse};
use crate::square::FileName;
use crate::{Board, Square};

/// What a board's squares are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    /// `e4`.
    #[default]
    Chess,
    /// `[4,3]`: x and y, from 0 at the bottom left.
    Xy,
    /// `(4, 4)`: a row from the top and a column, as most judges have it.
    Rows {
        /// The number of the first row and column: 0 or 1.
        origin: usize,
    },
}

impl Labels {
    const IDS: [(&str, Self); 4] = [
        ("chess", Self::Chess),
        ("xy", Self::Xy),
        ("rows0", Self::Rows { origin: 0 }),
        ("rows1", Self::Rows { origin: 1 }),
    ];

    /// What a square of that board is called.
    pub fn name(self, board: &Board, square: Square) -> String {
        let (file, rank) = (self.file(square.file()), self.rank(board, square.rank()));
        match self {
            Self::Chess => format!("{file}{rank}"),
            Self::Xy => format!("[{file},{rank}]"),
            Self::Rows { .. } => format!("({rank}, {file})"),
        }
    }

    /// The label of a column.
    pub(crate) fn file(self, file: usize) -> String {
        match self {
            Self::Chess => FileName(file).to_string(),
            Self::Xy => file.to_string(),
            Self::Rows { origin } => (origin + file).to_string(),
        }
    }

    /// The label of a row.
    pub(crate) fn rank(self, board: &Board, rank: usize) -> usize {
        match self {
            Self::Chess => rank + 1,
            Self::Xy => rank,
            Self::Rows { origin } => origin + board.height() - 1 - rank,
        }
    }

    /// The square that two numbers stand for. `written` is how the user wrote them.
    pub(crate) fn square(
        self,
        board: &Board,
        pair: [i64; 2],
        written: &str,
    ) -> Result<Square, Error> {
        let (last_file, last_rank) = (board.width() - 1, board.height() - 1);
        let within = |number: i64, origin: usize, last: usize| {
            usize::try_from(number).ok()?.checked_sub(origin).filter(|&place| place <= last)
        };
        let written = Quoted(written);
        if let Self::Rows { origin } = self {
            match (within(pair[0], origin, last_rank), within(pair[1], origin, last_file)) {
                (Some(row), Some(column)) => Ok(Square::at(column, last_rank - row)),
                _ => refuse!(
                    "{written} is off the board: rows run {origin} to {}, and columns {origin} to {}",
                    origin + last_rank,
                    origin + last_file
                ),
            }
        } else {
            match (within(pair[0], 0, last_file), within(pair[1], 0, last_rank)) {
                (Some(x), Some(y)) => Ok(Square::at(x, y)),
                _ => refuse!(
                    "{written} is off the board: x runs 0 to {last_file}, and y 0 to {last_rank}"
                ),
            }
        }
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match Self::IDS.into_iter().find(|&(id, _)| id == text) {
            Some((_, labels)) => Ok(labels),
            None => refuse!("{} is not one of chess, xy, rows0 and rows1", Quoted(text)),
        }
    }
}

/// The id that a link uses.
impl Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = Self::IDS.into_iter().find(|(_, labels)| labels == self);
        f.write_str(id.unwrap_or_default().0)
    }
}
