//! What stands on the page's board.

use crate::labels::Labels;
use crate::solution::sentence;
use crate::typed::Hop;
use crate::{Board, Leaper, Square};

/// A board with a longer side is a picture, with no squares to click.
pub const MAX_DRAWN_SIDE: usize = 26;

/// A question that may still lack its ends.
#[derive(Clone, Debug)]
pub struct Position {
    pub board: Board,
    pub leaper: Leaper,
    /// Never blocked.
    pub from: Option<Square>,
    /// Blocked only where a judge's map has it so.
    pub to: Option<Square>,
    pub labels: Labels,
}

impl Position {
    /// A knight, on a board with chess labels and no ends yet.
    pub fn on(board: Board) -> Self {
        Self { board, leaper: Leaper::KNIGHT, from: None, to: None, labels: Labels::Chess }
    }

    pub fn is_picture(&self) -> bool {
        self.board.width().max(self.board.height()) > MAX_DRAWN_SIDE
    }

    pub fn name(&self, square: Square) -> String {
        self.labels.name(&self.board, square)
    }

    /// The squares' names, with `joint` between them.
    pub fn names(&self, squares: impl IntoIterator<Item = Square>, joint: &str) -> String {
        squares.into_iter().map(|square| self.name(square)).collect::<Vec<_>>().join(joint)
    }

    /// The answer in words, cut before and after each square's name.
    pub fn sentence(&self, from: Square, to: Square, moves: Option<usize>) -> Vec<String> {
        let [opening, start, joint, end, ending] =
            sentence([self.name(from), self.name(to)], self.leaper, moves);
        let remark = if self.board.is_open(to) { "" } else { ", which is blocked" };
        vec![opening, start, joint, end, format!("{remark}{ending}")]
    }

    /// The squares that the piece can leap to from `square`.
    pub fn jumps(&self, square: Square) -> Vec<Square> {
        let leaps = self.leaper.leaps().into_iter();
        let landings = leaps.filter_map(|leap| self.board.landing(square, leap));
        landings.filter(|&to| self.board.is_open(to)).collect()
    }

    /// The start, then each move before the first that is illegal.
    pub(super) fn trail(&self, start: Square, hops: &[Hop]) -> Vec<Square> {
        let mut trail = vec![start];
        for hop in hops {
            match hop.and_then(|point| self.board.at(point)) {
                Some(to) if self.jumps(trail[trail.len() - 1]).contains(&to) => trail.push(to),
                _ => break,
            }
        }
        trail
    }

    /// Whether a leap of the piece joins the two squares, be they blocked or not.
    pub(super) fn is_leap(&self, from: Square, to: Square) -> bool {
        self.leaper.leaps().into_iter().any(|leap| self.board.landing(from, leap) == Some(to))
    }
}
