//! The answers on the 8×8 board, searched once for each start.

use crate::{Board, Leaper, Search, Square};

/// Moves between pairs of chess squares. A start's row is searched when it is first needed.
pub(crate) struct Table([[u8; 64]; 64]);

impl Table {
    const UNKNOWN: u8 = u8::MAX;

    pub fn new() -> Self {
        Self([[Self::UNKNOWN; 64]; 64])
    }

    /// A chess square's place, from 0 to 63.
    pub fn index(square: Square) -> usize {
        square.rank() * 8 + square.file()
    }

    /// The moves, if `from` has been searched.
    pub fn known(&self, from: Square, to: Square) -> Option<u8> {
        Some(self.0[Self::index(from)][Self::index(to)]).filter(|&moves| moves != Self::UNKNOWN)
    }

    pub fn moves(&mut self, from: Square, to: Square) -> u8 {
        self.known(from, to).unwrap_or_else(|| {
            let row = &mut self.0[Self::index(from)];
            for (square, moves) in Search::new(&Board::CHESS, Leaper::KNIGHT, from).visited() {
                row[Self::index(square)] = moves as u8;
            }
            row[Self::index(to)]
        })
    }
}
