//! Writes each case's answer as its judge prints it.

use std::fmt::Write;

use crate::distance::fill_rank;
use crate::judge::answer::table::Table;
use crate::judge::format::Style;
use crate::judge::formats::uva439::fast::Sentences;
use crate::judge::read::case::Question;
use crate::judge::{Input, Report};
use crate::{Board, Square};

/// Takes the output, which is ASCII, piece by piece.
pub(crate) type Sink<'a> = dyn FnMut(&[u8]) + 'a;

/// About how many bytes are gathered into one piece.
const PIECE: usize = 64 << 10;

/// Answers a whole input.
pub(crate) fn write(input: &Input, sink: &mut Sink) -> Report {
    let mut report = input.report.clone();
    let Some(format) = report.format else { return report };
    if format.style == Style::Sentence {
        Sentences::new().answer(&mut input.lines(), &mut report, sink);
        return report;
    }
    let (mut table, mut piece) = (Table::new(), String::new());
    report.problems = input.read(&mut |case| {
        report.cases += 1;
        if let (Question::Grid { board, from }, Style::Grid { cell }) =
            (&case.question, format.style)
        {
            return grid(board, *from, cell, sink);
        }
        // Writing to a string cannot fail.
        let _ = match case.question.moves(&mut table) {
            Some(moves) => writeln!(piece, "{moves}"),
            None => writeln!(piece, "{}", format.unreachable()),
        };
        if piece.len() >= PIECE {
            sink(std::mem::take(&mut piece).as_bytes());
        }
    });
    sink(piece.as_bytes());
    report
}

fn grid(board: &Board, from: Square, cell_width: usize, sink: &mut Sink) {
    // Each distance is spelled once, with its length. A cell is then one copy of a fixed size, whose
    // spare spaces the next cell overwrites. The last spelling serves every square out of reach.
    let spell = |text: &str| {
        let mut bytes = [b' '; 8];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        (bytes, cell_width.max(text.len() + 1))
    };
    let longest_route = board.width().max(board.height()) + 5;
    let mut cells: Vec<_> = (0..longest_route).map(|moves| spell(&moves.to_string())).collect();
    cells.push(spell("-1"));

    let mut distances = vec![0; board.width()];
    let (mut piece, mut length) = (vec![0; PIECE + 8 * board.width()], 0);
    for rank in (0..board.height()).rev() {
        fill_rank(board, from, rank, &mut distances);
        for &moves in &distances {
            let (bytes, width) = &cells[usize::from(moves).min(longest_route)];
            piece[length..length + 8].copy_from_slice(bytes);
            length += width;
        }
        piece[length] = b'\n';
        length += 1;
        if length >= PIECE || rank == 0 {
            sink(&piece[..std::mem::take(&mut length)]);
        }
    }
}
