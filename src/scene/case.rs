//! A judge's case, put on the board.

use super::{Link, Position, Scene};
use crate::board::Point;
use crate::distance::{endless, from_corner};
use crate::judge::{Finding, Format, Input, Question, run::Distance};
use crate::labels::Labels;
use crate::{Board, Leaper, MAX_SIDE, Square, apply, plain_object};

const MOST_MOVES_DRAWN: usize = 12;
/// A program's own path may lead anywhere, but a link holds no point beyond this.
const FARTHEST: i64 = 2 * MAX_SIDE as i64;

#[apply(plain_object!)]
pub struct ShownCase {
    pub line: usize,
    /// There is none where the case is too large to draw.
    pub scene: Option<Scene>,
    /// What to say of it then.
    pub caption: Option<String>,
    /// A program's own counts, for the squares that are on this board.
    pub distances: Vec<Distance>,
}

impl ShownCase {
    /// The case at a cursor in judge input, whose line and column count from 1, or else the first.
    /// `finding` may add the square of a grid that is meant, and a faulty route.
    pub fn at(
        input: &str,
        format: Option<&'static Format>,
        cursor: Option<(usize, usize)>,
        finding: &Finding,
        mut distances: Vec<Distance>,
    ) -> Option<Self> {
        let input = Input::open(input, format);
        let case = input.case_at(cursor)?;
        let link = link(case.question, input.report.format?.labels);
        let caption = link.as_ref().err().cloned();
        let scene = link.ok().map(|mut link| {
            let Position { board, labels, to, .. } = &mut link.position;
            *to = finding.square.or(*to);
            // Long after it has gone wrong, a path would only cover the board.
            let moves = finding.first_bad_move.map_or(MAX_SIDE, |bad| bad.max(MOST_MOVES_DRAWN));
            let route = finding.faulty_route.iter().take(moves + 1);
            let within_reach = |point: Point| point.map(|at| at.clamp(-FARTHEST, FARTHEST));
            link.faulty = route.map(|&at| within_reach(labels.place(board, at))).collect();
            distances.retain_mut(|distance| {
                distance.point = labels.place(board, distance.point);
                board.at(distance.point).is_some()
            });
            Scene::new(link, &mut Vec::new())
        });
        Some(Self { line: case.first.line.number, scene, caption, distances })
    }
}

fn link(question: Question, mut labels: Labels) -> Result<Link, String> {
    /// On an endless board, edges this far beyond both ends change nothing.
    const SPARE: u64 = 2;
    let endless_board = |files: u64, ranks: u64, moves: u64| {
        let [width, height] = [files, ranks].map(|length| (length + 1).max(8));
        if width.max(height) > MAX_SIDE as u64 {
            return Err(format!("This case takes {moves} moves, and is too large to draw."));
        }
        Ok(Board::open(width as usize, height as usize))
    };
    let (board, from, to) = match question {
        Question::Chess { from, to } => (Board::CHESS, from, Some(to)),
        Question::Route { board, from, to } => (board, from, Some(to)),
        Question::Grid { board, from } => (board, from, None),
        Question::Corner { rows, columns } => {
            let board = endless_board(columns + SPARE, rows + SPARE, from_corner(columns, rows))?;
            let top = board.height() - 1;
            (board, Square::at(columns as usize, top - rows as usize), Some(Square::at(0, top)))
        }
        Question::Endless { x, y } => {
            let (files, ranks) = (x.unsigned_abs(), y.unsigned_abs());
            let board = endless_board(files + 2 * SPARE, ranks + 2 * SPARE, endless(files, ranks))?;
            let [left, bottom] = [x, y].map(|far| far.min(0) - SPARE as i64);
            labels = Labels::Xy { a1: [left as i16, bottom as i16] };
            let at = |x: i64, y: i64| Square::at((x - left) as usize, (y - bottom) as usize);
            (board, at(0, 0), Some(at(x, y)))
        }
    };
    let position = Position { board, leaper: Leaper::KNIGHT, from: Some(from), to, labels };
    // Without an end, the distances are the answer.
    Ok(Link { distances: to.is_none(), ..Link::to(position) })
}
