//! A judge's case, put on the board.

use super::link::Link;
use super::position::Position;
use crate::distance::from_corner;
use crate::judge::{Format, Input, Question};
use crate::labels::Labels;
use crate::{Board, Error, MAX_SIDE, Square};

pub struct ShownCase {
    pub line: usize,
    /// Its link, or what to say of a case that is too large to draw.
    pub link: Result<Link, String>,
}

impl ShownCase {
    /// The case at a cursor in judge input, whose line and column count from 1, or else the first.
    pub fn at(
        input: &[u8],
        format: Option<&'static Format>,
        cursor: Option<(usize, usize)>,
    ) -> Result<Option<Self>, Error> {
        let input = Input::open(input, format)?;
        let labels = input.report.format.map_or(Labels::Chess, |format| format.labels);
        let case = match cursor {
            Some((line, column)) => input.case_at(line, column),
            None => input.first_case(),
        };
        Ok(case
            .map(|case| Self { line: case.first.line.number, link: link(case.question, labels) }))
    }
}

fn link(question: Question, labels: Labels) -> Result<Link, String> {
    let (board, from, to) = match question {
        Question::Chess { from, to } => (Board::CHESS, from, Some(to)),
        Question::Route { board, from, to } => (board, from, Some(to)),
        Question::Grid { board, from } => (board, from, None),
        Question::Corner { rows, columns } => {
            // With two squares to spare beyond the knight, the far edges change nothing.
            let [height, width] = [rows, columns].map(|far| (far + 3).max(8));
            if height.max(width) > MAX_SIDE as u64 {
                let moves = from_corner(columns, rows);
                return Err(format!("This case takes {moves} moves, and is too large to draw."));
            }
            let top = height as usize - 1;
            let from = Square::at(columns as usize, top - rows as usize);
            (Board::open(width as usize, height as usize), from, Some(Square::at(0, top)))
        }
    };
    let position = Position { from: Some(from), to, labels, ..Position::on(board) };
    // Without an end, the distances are the answer.
    Ok(Link { distances: to.is_none(), ..Link::to(position) })
}
