//! The classic mistakes on the 8×8 board. Each is the real search, given other leaps or another
//! board, or a change to its answers.

use crate::leaper::Leap;
use crate::{Board, Leaper, Search, Square};

/// How many squares too far a bounds test lets the knight go: left, right, down and up.
pub(crate) type Slack = [isize; 4];

/// No shortest route strays further than this from the board, so it is as good as no bounds.
const MARGIN: usize = 4;

#[derive(Clone, Copy)]
pub(crate) enum Fault {
    /// The end is only looked for among the leaps: the start is found in 2, or never.
    SameSquare(Option<u8>),
    OneTooHigh,
    NoBounds,
    Bounds(Slack),
    UpOnly,
    MissingLeap(Leap),
}

impl Fault {
    /// What a program with this fault finds from `from`, for each square that it reaches.
    pub fn distances(self, from: Square) -> [Option<u8>; 64] {
        let mut leaps = Leaper::KNIGHT.leaps();
        let mut slack = [0; 4];
        match self {
            Self::NoBounds => slack = [MARGIN as isize; 4],
            Self::Bounds(sides) => slack = sides,
            Self::UpOnly => leaps.retain(|leap| leap.1 > 0),
            Self::MissingLeap(missing) => leaps.retain(|&leap| leap != missing),
            Self::SameSquare(_) | Self::OneTooHigh => {}
        }
        let inset = |square: Square| Square::at(square.file() + MARGIN, square.rank() + MARGIN);
        let search = Search::run(&board_within(slack, inset(from)), &leaps, inset(from), None);

        let mut row = [None; 64];
        for (to, moves) in Board::CHESS.squares().zip(&mut row) {
            let found = search.distance_to(inset(to)).map(|moves| moves as u8);
            *moves = match self {
                Self::SameSquare(moves) if to == from => moves,
                Self::OneTooHigh => found.map(|moves| moves + 1),
                _ => found,
            };
        }
        row
    }

    /// What is wrong, and the fix. `has_rivals` says that others of its kind fit as well.
    pub fn cause(self, has_rivals: bool) -> String {
        match self {
            Self::SameSquare(_) => "a start equal to the end does not give 0. \
                Compare each square with the end as it leaves the queue, the start too."
                .into(),
            Self::OneTooHigh => "every count is one too high: squares are counted, not moves. \
                Give the start a distance of 0."
                .into(),
            Self::NoBounds => "there are no bounds, as with the endless board's formula. \
                Skip every leap that lands off the board."
                .into(),
            Self::UpOnly => "only the leaps that go up the board are tried. \
                Put all eight in the move table."
                .into(),
            Self::MissingLeap((files, ranks)) => format!(
                "the leap ({files}, {ranks}), in files and ranks, is missing from the move table \
                 or has a wrong sign. Check that the table holds eight different leaps."
            ),
            Self::Bounds(slack) => format!(
                "the bounds are off by one ({}{}). \
                 Counting from 0, test 0 <= x and x < 8 on both axes.",
                describe(slack),
                if has_rivals { ", or other sides to the same effect" } else { "" }
            ),
        }
    }
}

/// The chessboard in the middle of a larger one, which is blocked outside the program's bounds.
/// The start is open wherever it is, since programs do not test that.
fn board_within([left, right, down, up]: Slack, start: Square) -> Board {
    const SIDE: usize = 8 + 2 * MARGIN;
    let passes =
        |at: usize, low: isize, high| (-low..8 + high).contains(&(at as isize - MARGIN as isize));
    let is_inside = |s: Square| passes(s.file(), left, right) && passes(s.rank(), down, up);
    let squares = Board::open(SIDE, SIDE).squares();
    Board::with_blocked(SIDE, squares.map(|square| square != start && !is_inside(square)).collect())
}

fn describe(slack: Slack) -> String {
    let sides =
        ["left", "right", "bottom", "top"].into_iter().zip(slack).filter(|side| side.1 != 0);
    let words = sides
        .map(|(side, by)| format!("too {} at the {side}", if by > 0 { "wide" } else { "tight" }));
    words.collect::<Vec<_>>().join(", ")
}
