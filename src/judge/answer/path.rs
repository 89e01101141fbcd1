//! An answer that is a path on the 8×8 board: `[[0,0],[1,2],[3,3]]`. Any shortest one is right.

use itertools::Itertools;

use super::kind::Kind;
use super::program::{NO_ROUTE, ProgramAnswer};
use super::table::{TABLE, name};
use crate::error::Counted;
use crate::judge::puzzle::{KNIGHT, Point, minus};
use crate::judge::read::case::Question;
use crate::judge::text::lines::Word;
use crate::{Board, Leaper, Solution, Square};

pub(crate) struct Path;

impl Kind for Path {
    fn spell(&self, question: &Question, _: i64, text: &mut String) {
        let Question::Chess { from, to } = *question else { return };
        let solution = Solution::find(&Board::CHESS, Leaper::KNIGHT, from, to);
        let squares = solution.path().iter().map(|square| written(square.point()));
        text.extend(["[", &squares.format(",").to_string(), "]"]);
    }

    fn read_back<'a>(
        &self,
        _: &Question,
        text: Word<'a>,
        visit: &mut dyn FnMut(ProgramAnswer<'a>),
    ) -> bool {
        let answer = match read(text.text) {
            Some((squares, _)) => {
                let value = Some(squares.len() as i64 - 1);
                Some(ProgramAnswer { value, ..ProgramAnswer::new(text) })
            }
            None => ProgramAnswer::if_value(text).filter(|word| word.value == Some(NO_ROUTE)),
        };
        answer.map(visit).is_some()
    }

    fn compares_lines(&self) -> bool {
        true
    }

    fn is_path(&self) -> bool {
        true
    }
}

pub(crate) fn written([x, y]: Point) -> String {
    format!("[{x},{y}]")
}

/// The squares of a line that is a path, and the count that may follow them: `2 moves`.
fn read(line: &str) -> Option<(Vec<Point>, Option<usize>)> {
    let (path, rest) = line.split_at(line.rfind([']', ')'])? + 1);
    let count = match rest.trim_end_matches('s').strip_suffix("move") {
        Some(count) => Some(count.trim().parse().ok()?),
        None if rest.is_empty() => None,
        None => return None,
    };
    let words = path.split("->").flat_map(|part| part.split(['[', ']', '(', ')', ',', ' ', '\t']));
    let numbers: Vec<i32> =
        words.filter(|word| !word.is_empty()).map(str::parse).try_collect().ok()?;
    let (pairs, []) = numbers.as_chunks() else { return None };
    Some((pairs.iter().map(|pair| pair.map(i64::from)).collect(), count))
}

/// What is wrong with a path. A move has its number, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    NoPath,
    Backwards,
    WrongStart,
    OffBoard(usize),
    NotALeap(usize),
    LacksEnd,
    WrongEnd,
    /// With the first move that no shortest route makes.
    TooLong(usize),
    /// With the count that it gave.
    WrongCount(usize),
}

impl Flaw {
    pub fn first_bad_move(self) -> Option<usize> {
        match self {
            Self::OffBoard(bad) | Self::NotALeap(bad) | Self::TooLong(bad) => Some(bad),
            _ => None,
        }
    }

    /// What paths with this flaw do, to follow "it".
    pub fn predicate(self) -> &'static str {
        match self {
            Self::NoPath => "holds no path",
            Self::Backwards => "runs backwards",
            Self::WrongStart => "starts on the wrong square",
            Self::OffBoard(_) => "leaves the board",
            Self::NotALeap(_) => "makes a move that no knight can",
            Self::LacksEnd => "leaves out the end",
            Self::WrongEnd => "stops on the wrong square",
            Self::TooLong(_) => "is longer than a shortest route",
            Self::WrongCount(_) => "miscounts its own moves",
        }
    }
}

/// A program's path for one case, judged.
pub(crate) struct JudgedPath {
    /// With the start, even if the program left that out.
    pub squares: Vec<Point>,
    /// Many programs list only the squares that are moved to, so this is no flaw.
    pub lacks_start: bool,
    pub flaw: Option<Flaw>,
}

impl JudgedPath {
    pub fn new(line: &str, from: Square, to: Square) -> Self {
        let (mut squares, count) = read(line).unwrap_or_default();
        let (start, end) = (from.point(), to.point());
        let lacks_start = !squares.contains(&start)
            && squares.first().is_some_and(|&first| is_leap(start, first))
            && (squares[0] != end || squares.last() == Some(&end));
        if lacks_start {
            squares.insert(0, start);
        }
        let miscount = count.filter(|count| count + 1 != squares.len()).map(Flaw::WrongCount);
        Self { flaw: flaw(&squares, from, to).or(miscount), squares, lacks_start }
    }

    pub fn moves(&self) -> usize {
        self.squares.len().saturating_sub(1)
    }

    /// The flaw in words, written to follow a colon.
    pub fn mistake(&self) -> Option<String> {
        let square = |place: usize| written(self.squares[place]);
        let moves = Counted(self.moves(), "move");
        Some(match self.flaw? {
            Flaw::NoPath => "it gave no path".to_owned(),
            Flaw::WrongStart => format!("the path starts on {}, and not on the start", square(0)),
            Flaw::OffBoard(bad) => format!("move {bad} leaves the board, for {}", square(bad)),
            Flaw::NotALeap(bad) => {
                format!("move {bad}, {} to {}, is not a knight move", square(bad - 1), square(bad))
            }
            Flaw::WrongEnd => format!("the path stops on {}, and not on the end", square(moves.0)),
            Flaw::TooLong(bad) => {
                format!("the path takes {moves}, and no shortest route makes its move {bad}")
            }
            Flaw::WrongCount(count) => format!("it counts {count}, but its path makes {moves}"),
            flaw @ (Flaw::Backwards | Flaw::LacksEnd) => format!("the path {}", flaw.predicate()),
        })
    }
}

fn is_leap(from: Point, to: Point) -> bool {
    KNIGHT.contains(&minus(to, from))
}

fn flaw(squares: &[Point], from: Square, to: Square) -> Option<Flaw> {
    let (start, end) = (from.point(), to.point());
    let Some((&first, &last)) = squares.first().zip(squares.last()) else {
        return Some(Flaw::NoPath);
    };
    if first != start {
        let is_backwards = last != end && (first == end || last == start);
        return Some(if is_backwards { Flaw::Backwards } else { Flaw::WrongStart });
    }
    let moves_left = |square| usize::from(TABLE.moves(name(square), name(to)));
    let mut strayed = None;
    for (number, &point) in squares.iter().enumerate().skip(1) {
        let Some(square) = Board::CHESS.at(point) else { return Some(Flaw::OffBoard(number)) };
        if !is_leap(squares[number - 1], point) {
            return Some(Flaw::NotALeap(number));
        }
        if number + moves_left(square) > moves_left(from) {
            strayed.get_or_insert(number);
        }
    }
    if last == end {
        strayed.map(Flaw::TooLong)
    } else if is_leap(last, end) && !squares.contains(&end) {
        Some(Flaw::LacksEnd)
    } else {
        Some(Flaw::WrongEnd)
    }
}
