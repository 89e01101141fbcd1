//! The board as it is drawn: square by square, or else as a picture.

use super::position::Position;
use crate::{Board, Search, Square, apply, plain_object};

/// The most dots along a side of a picture. Finer ones would mix, in the browser or in the eye, into
/// colours that the legend lacks.
const MOST_DOTS: usize = 128;
/// The dots that are no distance.
const UNREACHED: i64 = -1;
const BLOCKED: i64 = -2;

#[apply(plain_object!)]
pub struct Cell {
    /// The chess name, which links use.
    pub square: String,
    /// The name to show.
    pub name: String,
    pub is_blocked: bool,
    pub visit: Option<Visit>,
}

#[apply(plain_object!)]
pub struct Visit {
    /// The square's place in the queue.
    pub place: usize,
    pub distance: usize,
    pub parent: Option<usize>,
}

#[apply(plain_object!)]
pub struct Picture {
    pub width: usize,
    /// Row by row from the top: a distance, or -1 for a square out of reach, or -2 for a blocked one.
    pub dots: Vec<i64>,
}

/// The light module is never asked for a picture, so it need not carry the code.
const CAN_DRAW_PICTURES: bool = cfg!(any(feature = "web", not(feature = "web-light")));

pub(super) fn of(position: &Position, search: Option<&Search>) -> (Vec<Cell>, Option<Picture>) {
    let board = &position.board;
    if position.is_picture() && CAN_DRAW_PICTURES {
        return (Vec::new(), Some(picture(board, search)));
    }
    let cell = |square: Square| Cell {
        square: square.to_string(),
        name: position.name(square),
        is_blocked: !board.is_open(square),
        visit: None,
    };
    let mut cells: Vec<_> = board.squares().map(cell).collect();
    if let Some(search) = search {
        for (place, (square, distance)) in search.visited().enumerate() {
            let parent = search.parent(square).map(|parent| board.index(parent));
            cells[board.index(square)].visit = Some(Visit { place, distance, parent });
        }
    }
    (cells, None)
}

/// A dot that stands for several squares shows the farthest that is reached, or else a blocked one.
fn picture(board: &Board, search: Option<&Search>) -> Picture {
    let [width, height] = [board.width(), board.height()].map(|side| side.min(MOST_DOTS));
    let mut dots = vec![UNREACHED; width * height];
    let reached = search.into_iter().flat_map(Search::visited);
    let reached = reached.map(|(square, distance)| (square, distance as i64));
    for (square, dot) in board.blocked().map(|square| (square, BLOCKED)).chain(reached) {
        let row = height - 1 - square.rank() * height / board.height();
        dots[row * width + square.file() * width / board.width()] = dot;
    }
    Picture { width, dots }
}

/// The labels of the columns, which are axis 0, or of the rows.
pub(super) fn axis(position: &Position, axis: usize, length: usize) -> Vec<String> {
    let places = (0..length).filter(|&at| !position.is_picture() || at == 0 || at == length - 1);
    places
        .map(|at| position.labels.axes(&position.board, Square::at(at, at))[axis].clone())
        .collect()
}
