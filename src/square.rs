//! A square, and its name.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::error::{Error, Quoted, refuse};

/// The most files or ranks that any board has.
pub const MAX_SIDE: usize = 2048;

/// A square. Files run a to z, then aa, ab and so on; a1 is the bottom left.
///
/// ```
/// # use knight_moves::Square;
/// let square: Square = "E4".parse()?;
/// assert_eq!((square.file(), square.rank()), (4, 3));
/// assert_eq!(Square::new(26, 99).unwrap().to_string(), "aa100");
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Copy, Debug, derive_more::Display, PartialEq, Eq, Hash)]
#[display("{}{}", FileName(self.file()), self.rank() + 1)]
pub struct Square {
    file: u16,
    rank: u16,
}

impl Square {
    /// The square at a file and a rank counted from 0, if a board can be that large.
    pub fn new(file: usize, rank: usize) -> Option<Self> {
        (file < MAX_SIDE && rank < MAX_SIDE).then(|| Self::at(file, rank))
    }

    /// As [`Square::new`], for coordinates that are known to be on a board.
    pub(crate) const fn at(file: usize, rank: usize) -> Self {
        Self { file: file as u16, rank: rank as u16 }
    }

    /// The column, from 0 at the left.
    pub const fn file(self) -> usize {
        self.file as usize
    }

    /// The row, from 0 at the bottom.
    pub const fn rank(self) -> usize {
        self.rank as usize
    }

    pub(crate) fn point(self) -> crate::board::Point {
        [self.file.into(), self.rank.into()]
    }

    /// Reads the name of a square on a board of the given size.
    pub(crate) fn parse(name: &str, width: usize, height: usize) -> Result<Self, Error> {
        let quoted = Quoted(name);
        let length = name.bytes().take_while(u8::is_ascii_alphabetic).count();
        // A slice that could panic would bring Unicode's tables into the light wasm module.
        let (letters, digits) = name.split_at_checked(length).unwrap_or_default();
        let rank = digits.parse::<u64>().ok().filter(|_| !digits.starts_with('0'));
        let rank = rank.filter(|&rank| rank <= height as u64);
        let file = letters.bytes().fold(0_usize, |file, letter| {
            file.saturating_mul(26).saturating_add(usize::from(letter.to_ascii_lowercase() - b'`'))
        });
        let is_name =
            !letters.is_empty() && !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
        let last = Self::at(width - 1, height - 1);
        let last_file = FileName(last.file());
        match rank {
            Some(rank) if is_name && file <= width => Ok(Self::at(file - 1, rank as usize - 1)),
            // Past z, a range of files would read as nonsense: "a to all".
            _ if width > 26 => {
                refuse!("{quoted} is not a square: the last square of this board is \"{last}\"")
            }
            _ if !is_name => refuse!(
                "{quoted} is not a square: write a file a to {last_file}, then a rank 1 to {height}"
            ),
            _ if file > width => refuse!("{quoted} is not a square: files run a to {last_file}"),
            _ => refuse!("{quoted} is not a square: ranks run 1 to {height}"),
        }
    }
}

impl FromStr for Square {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::parse(name, MAX_SIDE, MAX_SIDE)
    }
}

/// The letters of a file that is counted from 0.
pub(crate) struct FileName(pub usize);

impl Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0 >= 26 {
            Self(self.0 / 26 - 1).fmt(f)?;
        }
        f.write_char(char::from(b'a' + (self.0 % 26) as u8))
    }
}
