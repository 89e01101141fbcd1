//! A board: its size and its blocked squares.

use std::str::FromStr;

use crate::error::{Error, Quoted, refuse};
use crate::leaper::Leap;
use crate::{MAX_SIDE, Square};

/// A file and a rank from 0, on a board or off it.
pub(crate) type Point = [i64; 2];

/// A rectangle of squares, some of which may be blocked. A piece leaps over those, never onto them.
///
/// ```
/// # use knight_moves::Board;
/// // 2  . # .
/// // 1  . . .
/// //    a b c
/// let mut board: Board = "3x2".parse()?;
/// board.block("b2")?;
/// assert!(board.is_open("a2".parse()?));
/// assert!(!board.is_open("b2".parse()?));
/// assert_eq!(board.square("d1").unwrap_err().to_string(), r#""d1" is not a square: files run a to c"#);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    width: usize,
    height: usize,
    /// One flag for each square by [`Board::index`], or none at all on an open board.
    blocked: Vec<bool>,
}

impl Board {
    /// The open 8×8 board.
    pub const CHESS: Self = Self::open(8, 8);

    /// An open board.
    ///
    /// # Errors
    /// If a side is not from 1 to [`MAX_SIDE`].
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            refuse!("there is no {width}x{height} board: each side runs from 1 to {MAX_SIDE}");
        }
        Ok(Self::open(width, height))
    }

    /// As [`Board::new`], for sides that are known to be in range.
    pub(crate) const fn open(width: usize, height: usize) -> Self {
        Self { width, height, blocked: Vec::new() }
    }

    /// A board with one flag for each square, in the order of [`Board::index`].
    pub(crate) fn with_blocked(width: usize, blocked: Vec<bool>) -> Self {
        Self { width, height: blocked.len() / width, blocked }
    }

    /// The number of files.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of ranks.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Blocks the named square.
    ///
    /// # Errors
    /// If the board has no such square.
    pub fn block(&mut self, name: &str) -> Result<(), Error> {
        self.set_blocked(self.named(name.trim())?, true);
        Ok(())
    }

    /// Blocks a square.
    ///
    /// # Errors
    /// If it is off the board.
    pub fn block_square(&mut self, square: Square) -> Result<(), Error> {
        if !self.contains(square) {
            refuse!("{square} is off this {}x{} board", self.width, self.height);
        }
        self.set_blocked(square, true);
        Ok(())
    }

    /// Blocks or unblocks a square that is on the board.
    pub(crate) fn set_blocked(&mut self, square: Square, is_blocked: bool) {
        let index = self.index(square);
        self.blocked.resize(self.area(), false);
        self.blocked[index] = is_blocked;
    }

    /// The named square, blocked or not.
    pub(crate) fn named(&self, name: &str) -> Result<Square, Error> {
        Square::parse(name, self.width, self.height)
    }

    /// The named square, as a place for a route to start or end.
    ///
    /// # Errors
    /// If the board has no such square, or it is blocked.
    pub fn square(&self, name: &str) -> Result<Square, Error> {
        let square = self.named(name.trim())?;
        if !self.is_open(square) {
            refuse!("{square} is blocked, so it cannot be the start or the end");
        }
        Ok(square)
    }

    /// Whether the square is on the board and not blocked.
    pub fn is_open(&self, square: Square) -> bool {
        self.contains(square) && self.blocked.get(self.index(square)) != Some(&true)
    }

    /// Every square, rank by rank from a1.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.area()).map(move |index| Square::at(index % width, index / width))
    }

    /// The blocked squares, rank by rank from a1.
    pub fn blocked(&self) -> impl Iterator<Item = Square> {
        self.squares().zip(&self.blocked).filter_map(|(square, blocked)| blocked.then_some(square))
    }

    /// Each rank's blocked flags, from the bottom. An open board has none.
    pub(crate) fn blocked_by_rank(&self) -> impl Iterator<Item = &[bool]> {
        self.blocked.chunks(self.width)
    }

    pub(crate) fn has_blocked(&self) -> bool {
        !self.blocked.is_empty()
    }

    pub(crate) fn area(&self) -> usize {
        self.width * self.height
    }

    pub(crate) fn contains(&self, square: Square) -> bool {
        square.file() < self.width && square.rank() < self.height
    }

    /// The square at a point, unless that is off the board.
    pub(crate) fn at(&self, [file, rank]: Point) -> Option<Square> {
        Square::new(file.try_into().ok()?, rank.try_into().ok()?)
            .filter(|&square| self.contains(square))
    }

    /// The square's place in [`Board::squares`].
    pub(crate) fn index(&self, square: Square) -> usize {
        square.rank() * self.width + square.file()
    }

    /// Where a leap lands, blocked or not, unless that is off the board.
    pub(crate) fn landing(&self, from: Square, (files, ranks): Leap) -> Option<Square> {
        self.at([from.file() as i64 + files as i64, from.rank() as i64 + ranks as i64])
    }
}

/// Reads a size, width first: `8x8`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(size: &str) -> Result<Self, Error> {
        let sides = size.split_once(['x', 'X', '×']);
        let board = sides.and_then(|(width, height)| {
            Self::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok()
        });
        board.ok_or_else(|| {
            let size = Quoted(size);
            Error::new(format!(
                "{size} is not a size: write width x height, such as 8x8, each from 1 to {MAX_SIDE}"
            ))
        })
    }
}
