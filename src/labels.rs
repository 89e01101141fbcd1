//! The ways to say which square is meant.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::board::Point;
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

    const XY_FROM_1: Self = Self::Xy { a1: [1, 1] };

    const IDS: [(&str, Self); 5] = [
        ("chess", Self::Chess),
        ("xy", Self::XY),
        ("xy1", Self::XY_FROM_1),
        ("rows0", Self::Rows { origin: 0 }),
        ("rows1", Self::Rows { origin: 1 }),
    ];

    /// What a square of that board is called.
    pub fn name(self, board: &Board, square: Square) -> String {
        self.coordinates(board, square.point()).unwrap_or_else(|| square.to_string())
    }

    /// What a point is called, on the board or off it, unless squares have names.
    pub(crate) fn coordinates(self, board: &Board, point: Point) -> Option<String> {
        let [a, b] = self.numbers(board, point);
        match self {
            Self::Chess => None,
            Self::Xy { .. } => Some(format!("[{a},{b}]")),
            Self::Rows { .. } => Some(format!("({a}, {b})")),
        }
    }

    /// The labels of a square's column and row.
    pub fn axes(self, board: &Board, square: Square) -> [String; 2] {
        let [a, b] = self.numbers(board, square.point());
        match self {
            Self::Chess => [FileName(square.file()).to_string(), (b + 1).to_string()],
            Self::Xy { .. } => [a.to_string(), b.to_string()],
            Self::Rows { .. } => [b.to_string(), a.to_string()],
        }
    }

    /// The two numbers that stand for a point.
    pub fn numbers(self, board: &Board, [file, rank]: Point) -> [i64; 2] {
        match self {
            Self::Chess => [file, rank],
            Self::Xy { a1: [x, y] } => [file + i64::from(x), rank + i64::from(y)],
            Self::Rows { origin } => {
                [(board.height() + origin) as i64 - 1 - rank, file + origin as i64]
            }
        }
    }

    /// What to add to "off the board", if these pairs would all be on it when counted from 1.
    pub(crate) fn advice_on_counting(self, board: &Board, pairs: &[[i64; 2]]) -> String {
        let from_one = match self {
            Self::XY => Self::XY_FROM_1,
            Self::Rows { origin: 0 } => Self::Rows { origin: 1 },
            _ => return String::new(),
        };
        let is_off = |&pair: &[i64; 2]| from_one.square(board, pair, "").is_err();
        if pairs.is_empty() || pairs.iter().any(is_off) {
            String::new()
        } else if cfg!(target_arch = "wasm32") {
            ". If you count from 1, choose that in Labels, under Board and piece".to_owned()
        } else {
            format!(". If you count from 1, use --labels {from_one}")
        }
    }

    /// The file and the rank that two numbers stand for, on the board or off it.
    pub fn place(self, board: &Board, [a, b]: [i64; 2]) -> Point {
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
            let number = |text: &str| text.parse::<i64>().ok()?.try_into().ok();
            Some(Self::Xy { a1: [number(x)?, number(y)?] })
        };
        listed.or_else(shifted).ok_or_else(|| {
            Error::new(format!("{} is not one of chess, xy, xy1, rows0 and rows1", Quoted(text)))
        })
    }
}

/// The id that a link uses.
impl Display for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let id = Self::IDS.into_iter().find(|(_, labels)| labels == self);
        match (id, self) {
            (None, Self::Xy { a1: [x, y] }) => {
                write!(f, "xy{},{}", i64::from(*x), i64::from(*y))
            }
            _ => f.write_str(id.unwrap_or_default().0),
        }
    }
}
