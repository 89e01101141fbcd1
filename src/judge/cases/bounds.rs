//! The cases that a judge could ask.

use super::random::Random;
use crate::judge::format::{Format, NoRoute};
use crate::judge::puzzle::{Edges, Puzzle, points};
use crate::judge::test_spec::Boards;
use crate::{Board, Square, knight_distance};

impl Boards {
    pub fn sides(self) -> (i64, i64) {
        match self {
            Self::Chess => (8, 8),
            Self::Squares { least, most } | Self::FromCorner { least, most } => (least, most),
            Self::Rectangles { most } | Self::Mazes { most } | Self::Corner { most } => (1, most),
            Self::Endless { reach } => (1, reach + 1),
        }
    }

    /// A case for a generated test. A seed always gives the same one, so the draws keep their order.
    pub fn random(self, random: &mut Random) -> Puzzle {
        let (least, most) = self.sides();
        let size = match self {
            Self::Chess => [8; 2],
            Self::Squares { .. } | Self::FromCorner { .. } => [random.size(least, most); 2],
            Self::Rectangles { .. } => [random.size(least, most), random.size(least, most)],
            Self::Corner { .. } => {
                let from = [random.size(0, most - 1), random.size(0, most - 1)];
                return Puzzle::endless(Edges::Corner, from, [0, 0]);
            }
            Self::Endless { reach } => {
                let (x, y) = (random.size(0, reach), random.size(0, reach));
                let to = [x, y.min(reach - x)].map(|length| random.pick(&[length, -length]));
                return Puzzle::endless(Edges::None, [0, 0], to);
            }
            Self::Mazes { .. } => {
                let (side, percent_blocked) = (random.size(3, most), random.within(0, 40));
                let knight = random.within(0, side * side - 1);
                let open = Puzzle::open([side; 2], [knight / side, knight % side], Some([0, 0]));
                let walls =
                    points([side; 2]).skip(1).filter(|_| random.within(1, 100) <= percent_blocked);
                return Puzzle { walls: walls.filter(|&wall| wall != open.from).collect(), ..open };
            }
        };
        let [from, to] = [size; 2].map(|size| size.map(|length| random.within(0, length - 1)));
        Puzzle::open(size, from, Some(to))
    }
}

impl Format {
    /// Whether the judge could ask this case.
    pub(crate) fn asks(&self, case: &Puzzle) -> bool {
        let boards = self.tests.boards;
        let ((least, most), [a, b]) = (boards.sides(), case.size());
        let fits = match (boards, case.edges) {
            (Boards::Corner { .. }, Edges::Corner) | (Boards::Rectangles { .. }, Edges::All(_)) => {
                true
            }
            (Boards::Endless { reach }, Edges::None) => a + b - 2 <= reach,
            (Boards::Chess | Boards::Squares { .. }, Edges::All(_)) => a == b,
            (Boards::FromCorner { .. }, Edges::All(_)) => a == b && case.from == [0, 0],
            (Boards::Mazes { .. }, Edges::All(_)) => a == b && case.to == Some([0, 0]),
            _ => false,
        };
        let has_route = || {
            let [from, to] =
                [case.from, case.end()].map(|[a, b]| Square::at(a as usize, b as usize));
            knight_distance(&Board::open(a as usize, b as usize), from, to).is_some()
        };
        fits && a.min(b) >= least
            && a.max(b) <= most
            && (self.quirks.no_route != NoRoute::Anything || has_route())
            && !(self.answer.is_path() && case.from == case.end())
    }
}
