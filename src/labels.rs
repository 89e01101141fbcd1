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
    /// `[4,3]`: x to the right, and y up.
    Xy {
        /// The x and y of the bottom left square.
        a1: [i16; 2],
    },
    /// `(4, 4)`: a row from the top and a column, as most judges have it.
    Rows {
        /// The number of the first row and column: 0 or 1.
        origin: usize,
    },
}

impl Labels {
    /// x and y from 0.
    pub const XY: Self = Self::Xy { a1: [0, 0] };

    const IDS: [(&str, Self); 4] = [
        ("chess", Self::Chess),
        ("xy", Self::XY),
        ("rows0", Self::Rows { origin: 0 }),
        ("rows1", Self::Rows { origin: 1 }),
    ];

    /// What a square of that board is called.
    pub fn name(self, board: &Board, square: Square) -> String {
        let (file, rank) = (self.file(square.file()), self.rank(board, square.rank()));
        match self {
            Self::Chess => format!("{file}{rank}"),
            Self::Xy { .. } => format!("[{file},{rank}]"),
            Self::Rows { .. } => format!("({rank}, {file})"),
        }
    }

    /// The label of a column.
    pub(crate) fn file(self, file: usize) -> String {
        match self {
            Self::Chess => FileName(file).to_string(),
            Self::Xy { a1: [x, _] } => (isize::from(x) + file as isize).to_string(),
            Self::Rows { origin } => (origin + file).to_string(),
        }
    }

    /// The label of a row.
    pub(crate) fn rank(self, board: &Board, rank: usize) -> isize {
        match self {
            Self::Chess => rank as isize + 1,
            Self::Xy { a1: [_, y] } => isize::from(y) + rank as isize,
            Self::Rows { origin } => (origin + board.height() - 1 - rank) as isize,
        }
    }

    /// The file and the rank that two numbers stand for, on the board or off it.
    pub fn place(self, board: &Board, [a, b]: [i64; 2]) -> [i64; 2] {
        match self {
            Self::Chess => [a, b],
            Self::Xy { a1: [x, y] } => [a - i64::from(x), b - i64::from(y)],
            Self::Rows { origin } => [b - origin as i64, (board.height() + origin) as i64 - 1 - a],
        }
    }

    /// The square that two numbers stand for. `written` is how the user wrote them.
    pub(crate) fn square(
        self,
        board: &Board,
        pair: [i64; 2],
        written: &str,
    ) -> Result<Square, Error> {
        let (width, height) = (board.width() as i64, board.height() as i64);
        let (firsts, lengths, names) = match self {
            Self::Rows { origin } => ([origin as i64; 2], [height, width], ["rows run", "columns"]),
            Self::Xy { a1 } => (a1.map(i64::from), [width, height], ["x runs", "y"]),
            Self::Chess => return Self::XY.square(board, pair, written),
        };
        let lasts = [firsts[0] + lengths[0] - 1, firsts[1] + lengths[1] - 1];
        if (0..2).any(|axis| !(firsts[axis]..=lasts[axis]).contains(&pair[axis])) {
            let [first, second] =
                [0, 1].map(|axis| format!("{} {} to {}", names[axis], firsts[axis], lasts[axis]));
            refuse!("{} is off the board: {first}, and {second}", Quoted(written));
        }
        let [file, rank] = self.place(board, pair);
        Ok(Square::at(file as usize, rank as usize))
    }
}

impl FromStr for Labels {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let listed = Self::IDS.into_iter().find(|&(id, _)| id == text).map(|(_, labels)| labels);
        let shifted = || {
            let (x, y) = text.strip_prefix("xy")?.split_once(',')?;
            Some(Self::Xy {
                a1: [
                    x.parse::<i64>().ok()?.try_into().ok()?,
                    y.parse::<i64>().ok()?.try_into().ok()?,
                ],
            })
        };
        listed.or_else(shifted).ok_or_else(|| {
            Error(format!("{} is not one of chess, xy, rows0 and rows1", Quoted(text)))
        })
    }
}

/// The id that a link uses.
impl Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = Self::IDS.into_iter().find(|(_, labels)| labels == self);
        match (id, self) {
            (None, Self::Xy { a1: [x, y] }) => {
                write!(f, "xy{},{}", isize::from(*x), isize::from(*y))
            }
            _ => f.write_str(id.unwrap_or_default().0),
        }
    }
}
