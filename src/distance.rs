//! Knight distances without a route, in closed form wherever that holds.

use crate::{Board, Leaper, Search, Square};

/// On an open board with both sides this long, the edges matter only in the corners.
const ROOMY: usize = 5;

/// The distance on an endless board, but for the few squares near the start. A move gains at most 2
/// along one axis and 3 along both, and it always changes the square's colour.
/// This is a macro so that it serves integers of two widths.
macro_rules! distance_by_formula {
    ($files:expr, $ranks:expr) => {{
        let (files, ranks) = ($files, $ranks);
        let least = files.max(ranks).div_ceil(2).max((files + ranks).div_ceil(3));
        least + (least + files + ranks) % 2
    }};
}

/// The fewest knight moves between two squares. On an open board of 5×5 or more it takes constant time.
///
/// ```
/// # use knight_moves::{Board, knight_distance};
/// assert_eq!(knight_distance(&Board::new(2000, 2000)?, "a1".parse()?, "b2".parse()?), Some(4));
/// assert_eq!(knight_distance(&Board::new(3, 3)?, "a1".parse()?, "b2".parse()?), None);
/// # Ok::<(), knight_moves::Error>(())
/// ```
pub fn knight_distance(board: &Board, from: Square, to: Square) -> Option<usize> {
    let is_narrow = board.width().min(board.height()) < ROOMY;
    if is_narrow || board.has_blocked() || !board.contains(from) || !board.contains(to) {
        return Search::run(board, Leaper::KNIGHT, from, Some(to)).distance_to(to);
    }
    let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
    let is_corner = |square: Square| {
        [0, board.width() - 1].contains(&square.file())
            && [0, board.height() - 1].contains(&square.rank())
    };
    let measure = if is_corner(from) || is_corner(to) { from_corner } else { endless };
    Some(measure(files as u64, ranks as u64) as usize)
}

/// In a row of distances, a square that cannot be reached.
pub(crate) const UNREACHABLE: u16 = u16::MAX;

/// Fills `row` with the distance from `from` to each square of one rank of an open board.
pub(crate) fn fill_rank(board: &Board, from: Square, rank: usize, row: &mut [u16]) {
    let ranks = rank.abs_diff(from.rank()) as u16;
    let has_no_exceptions = ranks > 2 && board.width().min(board.height()) >= ROOMY;
    if has_no_exceptions {
        // Free of exceptions, and in 16 bits, this loop is done several squares at a time.
        let start = from.file() as u16;
        for (file, moves) in row.iter_mut().enumerate() {
            *moves = distance_by_formula!((file as u16).abs_diff(start), ranks);
        }
    } else {
        for (file, moves) in row.iter_mut().enumerate() {
            *moves = knight_distance(board, from, Square::at(file, rank))
                .map_or(UNREACHABLE, |d| d as u16);
        }
    }
}

/// From the corner of a board that is endless in two directions.
pub(crate) fn from_corner(files: u64, ranks: u64) -> u64 {
    // Both two-move routes to the diagonal neighbour would leave the board.
    if (files, ranks) == (1, 1) { 4 } else { endless(files, ranks) }
}

/// On a board with no edges.
pub(crate) fn endless(files: u64, ranks: u64) -> u64 {
    match (files, ranks) {
        (0, 1) | (1, 0) => 3,
        (2, 2) => 4,
        _ => distance_by_formula!(files, ranks),
    }
}
