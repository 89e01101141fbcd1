//! Breadth-first search: distances, parents and the order of visits.
//!
//! This is the search as a textbook has it, and as the page teaches it:
//!
//! ```
//! use std::collections::{HashMap, VecDeque};
//! # use knight_moves::{Board, Leaper, Search, Square};
//!
//! let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
//! let start = (0, 0);
//! let mut parents = HashMap::from([(start, None)]);
//! let mut queue = VecDeque::from([start]);
//! while let Some((x, y)) = queue.pop_front() {
//!     for (dx, dy) in leaps {
//!         let next = (x + dx, y + dy);
//!         let is_on_board = (0..8).contains(&next.0) && (0..8).contains(&next.1);
//!         if is_on_board && !parents.contains_key(&next) {
//!             parents.insert(next, Some((x, y)));
//!             queue.push_back(next);
//!         }
//!     }
//! }
//!
//! // The tuned search finds the very same parents.
//! let square = |(x, y): (i32, i32)| Square::new(x as usize, y as usize).unwrap();
//! let search = Search::new(&Board::CHESS, Leaper::KNIGHT, square(start));
//! assert_eq!(parents.len(), search.visited().count());
//! for (child, parent) in parents {
//!     assert_eq!(search.parent(square(child)), parent.map(square));
//! }
//! ```
//!
//! Three changes turn it into the tuned one:
//! 1. The board gets a border of marked cells, so "is it on the board?" becomes "is it marked?".
//! 2. The map becomes one byte a cell, which holds the leap that found the cell, and so its parent.
//! 3. The queue becomes an array that is never popped, and is worked through one distance at a time.

mod frame;

use std::iter::successors;

use crate::{Board, Leaper, Route, Square};
use frame::{Cell, Frame, LEAP_BITS, Mark, UNSEEN, WALL};

/// A finished breadth-first search from one square.
///
/// ```
/// # use knight_moves::{Board, Leaper, Search};
/// // 3  2 1 4
/// // 2  3 . 1
/// // 1  0 3 2
/// //    a b c
/// let search = Search::new(&Board::new(3, 3)?, Leaper::KNIGHT, "a1".parse()?);
/// assert_eq!(search.distance_to("c3".parse()?), Some(4));
/// assert_eq!(search.distance_to("b2".parse()?), None);
/// assert_eq!(search.visited().count(), 8);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    frame: Frame,
    marks: Vec<Mark>,
    /// The queue is never popped, so it is also the visit order.
    queue: Vec<Cell>,
    /// Where each distance ends in the queue.
    layer_ends: Vec<usize>,
}

/// A distance modulo 3. Neighbours' distances differ by at most 1, so that tells them apart.
fn stamp(distance: usize) -> Mark {
    (distance % 3 + 1) as Mark * (LEAP_BITS + 1)
}

impl Search {
    /// Searches the whole board. From a square that is blocked or off it, nothing is reached.
    pub fn new(board: &Board, leaper: Leaper, start: Square) -> Self {
        Self::run(board, leaper, start, None)
    }

    /// Stops after the layer that holds `end`.
    pub(crate) fn run(board: &Board, leaper: Leaper, start: Square, end: Option<Square>) -> Self {
        let frame = Frame::new(board, &leaper.leaps());
        let mut marks = frame.blank_marks(board);
        let mut queue = vec![0; board.area() + 1];
        let mut layer_ends = Vec::new();
        let (mut head, mut tail) = (0, 0);
        let end = end.and_then(|end| frame.cell(end));

        if let Some(start) = frame.cell(start).filter(|_| board.is_open(start)) {
            marks[start as usize] = stamp(0);
            queue[0] = start;
            tail = 1;
        }
        while head < tail {
            layer_ends.push(tail);
            if end.is_some_and(|end| marks[end as usize] != UNSEEN) {
                break;
            }
            let (layer, rest) = queue[head..].split_at_mut(tail - head);
            head = tail;
            tail += expand(layer, rest, &mut marks, &frame.steps, stamp(layer_ends.len()));
        }
        queue.truncate(tail);
        Self { frame, marks, queue, layer_ends }
    }

    /// The fewest moves to `end`, if it can be reached. Takes time in step with that number.
    pub fn distance_to(&self, end: Square) -> Option<usize> {
        self.ancestry(end).count().checked_sub(1)
    }

    /// The shortest route to `end` that the parents give, if it can be reached.
    pub fn route_to(&self, end: Square) -> Option<Route> {
        let mut squares: Vec<_> = self.ancestry(end).map(|cell| self.frame.square(cell)).collect();
        squares.reverse();
        (!squares.is_empty()).then_some(Route(squares))
    }

    /// The square from which `square` was first reached. The start has none.
    pub fn parent(&self, square: Square) -> Option<Square> {
        self.ancestry(square).nth(1).map(|cell| self.frame.square(cell))
    }

    /// Every square that was reached, with its distance, in the order of the queue.
    pub fn visited(&self) -> impl Iterator<Item = (Square, usize)> {
        let mut distance = 0;
        self.queue.iter().enumerate().map(move |(place, &cell)| {
            distance += usize::from(place == self.layer_ends[distance]);
            (self.frame.square(cell), distance)
        })
    }

    /// The greatest distance of any square that was reached.
    pub fn farthest(&self) -> usize {
        self.layer_ends.len().saturating_sub(1)
    }

    /// How many squares are within 0 moves, within 1 move, and so on.
    pub(crate) fn layer_ends(&self) -> &[usize] {
        &self.layer_ends
    }

    /// The neighbours of `square` that are at `distance`, in leap order.
    /// `distance` must be within 1 of the square's own.
    pub(crate) fn neighbours(
        &self,
        square: Square,
        distance: usize,
    ) -> impl Iterator<Item = Square> {
        let (cell, stamp) = (self.frame.cell_on_board(square), stamp(distance));
        self.frame.leaps.iter().zip(&self.frame.steps).filter_map(move |(&(files, ranks), step)| {
            let mark = self.marks[cell.wrapping_add(*step) as usize];
            (mark & !LEAP_BITS == stamp).then(|| {
                let file = square.file().wrapping_add_signed(files);
                Square::at(file, square.rank().wrapping_add_signed(ranks))
            })
        })
    }

    /// The board's size.
    pub(crate) fn outline(&self) -> &Board {
        &self.frame.outline
    }

    /// The cell of `square`, then its parent's, and so on to the start. Empty if it was not reached.
    fn ancestry(&self, square: Square) -> impl Iterator<Item = Cell> {
        let reached = |&cell: &Cell| !matches!(self.marks[cell as usize], UNSEEN | WALL);
        successors(self.frame.cell(square).filter(reached), |&cell| {
            let leap = usize::from(self.marks[cell as usize] & LEAP_BITS);
            (cell != self.queue[0]).then(|| cell.wrapping_sub(self.frame.steps[leap]))
        })
    }
}

/// Marks the unseen cells that are one leap from `layer`, puts them in `next`, and counts them.
fn expand(
    layer: &[Cell],
    next: &mut [Cell],
    marks: &mut [Mark],
    steps: &[Cell; 8],
    stamp: Mark,
) -> usize {
    let mut found = 0;
    for cell in layer {
        for (leap, step) in (0..8).zip(steps) {
            let to = cell.wrapping_add(*step);
            let mark = &mut marks[to as usize];
            // Whether a cell is new is hard to predict, so nothing here branches on it.
            let new = u8::from(*mark == UNSEEN);
            *mark |= new * (stamp | leap);
            next[found] = to;
            found += usize::from(new);
        }
    }
    found
}
