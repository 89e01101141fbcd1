//! What stands on the page's board.

use crate::labels::Labels;
use crate::solution::sentence;
use crate::typed::Hop;
use crate::{Board, Leaper, Square};

/// A board with a longer side is a picture, with no squares to click.
pub const MAX_DRAWN_SIDE: usize = 26;
/// A route of more squares is listed in part.
const MOST_LISTED: usize = 200;
/// How many are then listed at each end.
const LISTED_ENDS: usize = 12;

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

/// A knight, on the chessboard with no ends yet.
impl Default for Position {
    fn default() -> Self {
        let (board, leaper) = (Board::CHESS, Leaper::KNIGHT);
        Self { board, leaper, from: None, to: None, labels: Labels::Chess }
    }
}

impl Position {
    pub fn is_picture(&self) -> bool {
        self.board.width().max(self.board.height()) > MAX_DRAWN_SIDE
    }

    pub fn name(&self, square: Square) -> String {
        self.labels.name(&self.board, square)
    }

    /// The squares' names, with spaces between them.
    pub fn names(&self, squares: &[Square]) -> String {
        let names = squares.iter().map(|&square| self.name(square));
        names.reduce(|list, name| list + " " + &name).unwrap_or_default()
    }

    pub(super) fn indices(&self, squares: &[Square]) -> Vec<usize> {
        squares.iter().map(|&square| self.board.index(square)).collect()
    }

    /// Each square of a route, as its move and its name. The middle of a long one is left out.
    pub(super) fn listed(&self, route: &[Square]) -> Vec<(usize, String)> {
        let count = route.len();
        let is_listed = |&at: &usize| count <= MOST_LISTED || at.min(count - 1 - at) < LISTED_ENDS;
        (0..count).filter(is_listed).map(|at| (at, self.name(route[at]))).collect()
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
