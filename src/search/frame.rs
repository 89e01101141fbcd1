//! Where the search keeps each square.

use crate::leaper::Leap;
use crate::{Board, Square};

/// A place in a [`Frame`].
pub(super) type Cell = u32;

/// All that is known of a cell: `UNSEEN`, `WALL`, or its stamp plus the leap that found it.
pub(super) type Mark = u8;
pub(super) const UNSEEN: Mark = 0;
pub(super) const WALL: Mark = 0b1000_0000;
pub(super) const LEAP_BITS: Mark = 0b111;

/// The board as one row of cells, walled in so deeply that no leap needs a bounds test.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub outline: Board,
    /// The leaps that fit the board.
    pub leaps: Vec<Leap>,
    /// What each of them adds to a cell, wrapping. The spare ones add 0, and so find nothing.
    pub steps: [Cell; 8],
    /// The cells from one rank to the next. One wall serves a rank's right and the next one's left.
    stride: usize,
    /// The cells of wall before a1, and after the last rank.
    margin: usize,
}

impl Frame {
    pub fn new(board: &Board, leaps: &[Leap]) -> Self {
        let (width, height) = (board.width(), board.height());
        let fits = |leap: &&Leap| leap.0.unsigned_abs() < width && leap.1.unsigned_abs() < height;
        let leaps: Vec<Leap> = leaps.iter().filter(fits).copied().collect();
        let stride = width + leaps.iter().map(|leap| leap.0.unsigned_abs()).max().unwrap_or(0);
        let (mut steps, mut margin) = ([0; 8], 0);
        for (step, (files, ranks)) in steps.iter_mut().zip(&leaps) {
            let cells = ranks * stride as isize + files;
            *step = cells as Cell;
            margin = margin.max(cells.unsigned_abs());
        }
        Self { outline: Board::open(width, height), leaps, steps, stride, margin }
    }

    pub fn blank_marks(&self, board: &Board) -> Vec<Mark> {
        let mut marks = vec![WALL; self.stride * board.height() + 2 * self.margin];
        let mut blocked = board.blocked_by_rank();
        for rank in marks[self.margin..].chunks_mut(self.stride).take(board.height()) {
            rank[..board.width()].fill(UNSEEN);
            for (mark, &blocked) in rank.iter_mut().zip(blocked.next().unwrap_or_default()) {
                *mark = if blocked { WALL } else { UNSEEN };
            }
        }
        marks
    }

    pub fn cell(&self, square: Square) -> Option<Cell> {
        self.outline.contains(square).then(|| self.cell_on_board(square))
    }

    pub fn cell_on_board(&self, square: Square) -> Cell {
        (self.margin + square.rank() * self.stride + square.file()) as Cell
    }

    pub fn square(&self, cell: Cell) -> Square {
        let place = cell as usize - self.margin;
        Square::at(place % self.stride, place / self.stride)
    }
}
