//! A case as it is read, which answering, checking and drawing share. A `Puzzle` is one as it is made.

use crate::judge::text::lines::{Line, Lines, Word};
use crate::judge::text::problem::{Problem, Problems};
use crate::{Board, Square};

/// One question, and the first and last of the words that ask it.
pub(crate) struct Case<'a> {
    pub first: Word<'a>,
    pub last: Word<'a>,
    pub question: Question,
}

/// Judges that count rows from the top have them turned into ranks, so every board is upright.
pub(crate) enum Question {
    /// Two squares of the open 8×8 board.
    Chess { from: Square, to: Square },
    /// Two squares of any board.
    Route { board: Board, from: Square, to: Square },
    /// The way to the corner of a board that is endless in two directions.
    Corner { rows: u64, columns: u64 },
    /// The way from (0, 0) on a board with no edges.
    Endless { x: i64, y: i64 },
    /// The distance to every square of an open board.
    Grid { board: Board, from: Square },
}

impl Question {
    /// The board, unless it is endless.
    pub fn board(&self) -> Option<&Board> {
        static CHESS: Board = Board::CHESS;
        match self {
            Self::Chess { .. } => Some(&CHESS),
            Self::Route { board, .. } | Self::Grid { board, .. } => Some(board),
            Self::Corner { .. } | Self::Endless { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Reading {
    /// Whether the user named the format, which lets it read text that lost its line breaks.
    pub is_named: bool,
    /// Whether all that matters is if there is any problem.
    pub stops_at_problem: bool,
}

/// What a format reads from, and where it hands what it finds.
pub(crate) struct Reader<'a, 'r> {
    pub lines: Lines<'a>,
    pub reading: Reading,
    pub problems: &'r mut Problems,
    pub visit: &'r mut dyn FnMut(Case<'a>),
}

impl<'a> Reader<'a, '_> {
    pub fn has_stopped(&self) -> bool {
        self.reading.stops_at_problem && !self.problems.is_empty()
    }

    pub fn next_line(&mut self) -> Option<Line<'a>> {
        if self.has_stopped() { None } else { self.lines.next() }
    }

    /// The value of something that was read, or `None` with its problem on record.
    pub fn ok_or_report<T>(&mut self, read: Result<T, Problem>) -> Option<T> {
        read.map_err(|problem| self.problems.push(problem)).ok()
    }
}
