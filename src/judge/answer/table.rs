//! The answers on the 8×8 board, searched once.

use std::sync::LazyLock;

use crate::{Board, Leaper, Search, Square};

/// A chess square's name as it is printed: a letter in the low byte, and a digit in the high one.
pub(crate) type Name = u16;

pub(crate) fn name(square: Square) -> Name {
    Name::from_le_bytes([b'a' + square.file() as u8, b'1' + square.rank() as u8])
}

/// Moves between pairs of chess squares.
pub(crate) struct Table([u8; 1 << 14]);

pub(crate) static TABLE: LazyLock<Table> = LazyLock::new(|| {
    let mut table = [0; 1 << 14];
    for from in Board::CHESS.squares() {
        for (to, moves) in Search::new(&Board::CHESS, Leaper::KNIGHT, from).visited() {
            table[place(name(from), name(to))] = moves as u8;
        }
    }
    Table(table)
});

impl Table {
    pub fn moves(&self, from: Name, to: Name) -> u8 {
        self.0[place(from, to)]
    }
}

/// The low three bits of a letter or a digit tell it from the other seven, so two names fit in one.
fn place(from: Name, to: Name) -> usize {
    usize::from(from & 0x0707 | (to & 0x0707) << 3)
}
