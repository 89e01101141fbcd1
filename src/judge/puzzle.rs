//! A case in its judge's own terms, which is how tests are made and mistakes are described.

use super::read::case::Question;
use crate::labels::Labels;
use crate::{Board, Square};

/// The two coordinates in the order that the judge gives them, each from 0.
pub(crate) type Point = [i64; 2];

pub(crate) const KNIGHT: [Point; 8] =
    [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Edges {
    /// A board of this size.
    All(Point),
    /// Only the two that meet at (0, 0).
    Corner,
    None,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub edges: Edges,
    pub from: Point,
    /// `None` where every square's distance is asked for.
    pub to: Option<Point>,
    pub walls: Vec<Point>,
}

impl Puzzle {
    pub fn open(size: Point, from: Point, to: Option<Point>) -> Self {
        Self { edges: Edges::All(size), from, to, walls: Vec::new() }
    }

    pub fn endless(edges: Edges, from: Point, to: Point) -> Self {
        Self { edges, from, to: Some(to), walls: Vec::new() }
    }

    pub fn new(question: &Question, labels: Labels) -> Self {
        let on = |board: &Board, from, to: Option<Square>| {
            let (width, height) = (board.width() as i64, board.height() as i64);
            let size =
                if let Labels::Rows { .. } = labels { [height, width] } else { [width, height] };
            let point = |square| point(board, labels, square);
            let walls = board.blocked().map(point).collect();
            Self { walls, ..Self::open(size, point(from), to.map(point)) }
        };
        match *question {
            Question::Chess { from, to } => on(&Board::CHESS, from, Some(to)),
            Question::Route { ref board, from, to } => on(board, from, Some(to)),
            Question::Grid { ref board, from } => on(board, from, None),
            Question::Corner { rows, columns } => {
                Self::endless(Edges::Corner, [rows as i64, columns as i64], [0, 0])
            }
            Question::Endless { x, y } => Self::endless(Edges::None, [0, 0], [x, y]),
        }
    }

    /// The board's size, or as much of an endless one as holds both ends.
    pub fn size(&self) -> Point {
        match self.edges {
            Edges::All(size) => size,
            _ => minus(self.from, self.end()).map(|length| length.abs() + 1),
        }
    }

    /// The longer side.
    pub fn side(&self) -> i64 {
        reach(self.size())
    }

    /// The end, or the start if there is none.
    pub fn end(&self) -> Point {
        self.to.unwrap_or(self.from)
    }

    /// The size, the start and the end as the numbers of a judge that counts from `origin`.
    pub fn numbers(&self, origin: i64) -> [Point; 3] {
        [self.size(), plus(self.from, [origin; 2]), plus(self.end(), [origin; 2])]
    }
}

pub(crate) fn point(board: &Board, labels: Labels, square: Square) -> Point {
    match labels {
        Labels::Rows { .. } => [(board.height() - 1 - square.rank()) as i64, square.file() as i64],
        _ => [square.file() as i64, square.rank() as i64],
    }
}

/// Every point of a board, the second coordinate running fastest.
pub(crate) fn points(size: Point) -> impl Iterator<Item = Point> + Clone {
    (0..size[0]).flat_map(move |first| (0..size[1]).map(move |second| [first, second]))
}

pub(crate) fn is_inside(point: Point, size: Point) -> bool {
    (0..size[0]).contains(&point[0]) && (0..size[1]).contains(&point[1])
}

pub(crate) fn plus(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub(crate) fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

/// The larger of the two lengths.
pub(crate) fn reach(offset: Point) -> i64 {
    offset[0].abs().max(offset[1].abs())
}
