//! A program's distances round one wrong answer, beside the right ones.

use itertools::Itertools;

use crate::error::escaped;
use crate::judge::check::explanation::Fact;
use crate::judge::diagnose::evidence::{Answer, Evidence, Got};
use crate::judge::format::Format;
use crate::judge::puzzle::{Edges, Point, Puzzle, plus, points};
use crate::labels::Labels;
use crate::{apply, plain_object};

const LONGEST_SIDE: i64 = 8;

/// What a program counts for one square.
#[apply(plain_object!)]
pub struct Distance {
    /// The judge's two numbers, until the case is put on a board. Then it is a file and a rank.
    pub point: [i64; 2],
    /// The count, or the start of what stands in its place.
    pub text: String,
    /// Whether the judge wants something else.
    pub is_wrong: bool,
}

/// A part of a wrong answer's board. One end of its case stays, and the other visits each square.
pub(crate) struct Window<'e> {
    format: &'static Format,
    wrong: &'e Answer,
    corner: Point,
    size: Point,
}

impl<'e> Window<'e> {
    /// The window on the smallest board where a number is wrong.
    pub fn find(format: &'static Format, answers: &[&'e Answer]) -> Option<Self> {
        let wrong = answers.iter().filter(|answer| answer.is_wrong && answer.number().is_some());
        let wrong = wrong.min_by_key(|answer| (answer.side().max(4), answer.right <= 0))?;
        (!format.answer.is_path()).then(|| Self::around(format, wrong))
    }

    pub fn around(format: &'static Format, wrong: &'e Answer) -> Self {
        let (low, high) = match wrong.board.edges {
            Edges::All(size) => (0, size),
            Edges::Corner => (0, [i64::MAX; 2]),
            Edges::None => (i64::MIN, [i64::MAX; 2]),
        };
        let size = high.map(|length| length.min(LONGEST_SIDE));
        let middle = if format.has_fixed_end() { wrong.board.from } else { wrong.to };
        let corner = [0, 1].map(|at| (middle[at] - size[at] / 2).clamp(low, high[at] - size[at]));
        Self { format, wrong, corner, size }
    }

    fn case(&self, square: Point) -> Option<Puzzle> {
        let Answer { board, to, .. } = self.wrong;
        let (from, to) =
            if self.format.has_fixed_end() { (square, *to) } else { (board.from, square) };
        (!board.walls.contains(&square)).then(|| Puzzle { from, to: Some(to), ..(**board).clone() })
    }

    pub fn cases(&self) -> impl Iterator<Item = Puzzle> {
        points(self.size).filter_map(|square| self.case(plus(self.corner, square)))
    }

    /// Those of the squares that were asked about.
    pub fn distances(&self, evidence: &Evidence) -> Vec<Distance> {
        let distance = |square: Point| {
            let answer = answer_to(evidence, &self.case(square)?)?;
            let point = plus(square, [self.format.origin(); 2]);
            Some(Distance { point, text: shown(answer), is_wrong: answer.is_wrong })
        };
        points(self.size).filter_map(|square| distance(plus(self.corner, square))).collect()
    }

    /// There is none unless most of its squares were asked about.
    pub fn draw(&self, evidence: &Evidence) -> Option<Fact> {
        let answer = |case: &Puzzle| answer_to(evidence, case);
        let known = self.cases().filter_map(|case| answer(&case)).count();
        if known < 4 || 4 * known < 3 * self.cases().count() {
            return None;
        }
        let cells = |square| match self.case(square).as_ref().map(answer) {
            None => ["# ".into(), "# ".into()],
            Some(None) => ["? ".into(), "? ".into()],
            Some(Some(answer)) => [cell(answer), format!("{} ", answer.right)],
        };
        // Rows are drawn from the top, and ranks from the bottom.
        let is_upright = !matches!(self.format.labels, Labels::Rows { .. });
        let (down, across) = if is_upright { (1, 0) } else { (0, 1) };
        let range = |axis: usize| self.corner[axis]..self.corner[axis] + self.size[axis];
        let heads =
            range(across).map(|at| [(); 2].map(|()| self.format.coordinate(across, at) + " "));
        let mut rows = vec![(String::new(), heads.collect_vec())];
        for row in if is_upright { range(down).rev().collect_vec() } else { range(down).collect() }
        {
            let squares = range(across).map(|at| if is_upright { [at, row] } else { [row, at] });
            rows.push((self.format.coordinate(down, row) + ":", squares.map(cells).collect()));
        }
        let margin = rows.iter().map(|(label, _)| label.len()).max()?;
        let halves = [0, 1]
            .map(|half| rows.iter().flat_map(|row| &row.1).map(|cell| cell[half].len()).max());
        let mut lines = rows.iter().map(|(label, cells)| {
            let [yours, right] = [0, 1].map(|half| {
                let width = halves[half].unwrap_or(0);
                cells.iter().map(|cell| format!("{:>width$}", cell[half])).join("")
            });
            format!("{label:>margin$} {yours}| {right}").trim_end().to_owned()
        });
        Some(Fact::new("grid", format!("{}\n{}", self.title(), lines.join("\n"))))
    }

    fn title(&self) -> String {
        let Answer { board, to, .. } = self.wrong;
        let (way, square) =
            if self.format.has_fixed_end() { ("to", *to) } else { ("from", board.from) };
        let on = if let Edges::All([a, b]) = board.edges {
            format!(" on {a}×{b}")
        } else {
            String::new()
        };
        let square = self.format.square(square);
        format!("Its moves {way} {square}{on}, with [wrong] ones marked, beside the right ones:")
    }
}

/// A wrong answer to the case, if it got any.
fn answer_to<'e>(evidence: &'e Evidence, case: &Puzzle) -> Option<&'e Answer> {
    evidence.answers_to(case).max_by_key(|answer| answer.is_wrong)
}

fn cell(answer: &Answer) -> String {
    if answer.is_wrong { format!("[{}]", shown(answer)) } else { shown(answer) + " " }
}

fn shown(answer: &Answer) -> String {
    match answer.got {
        _ if !answer.is_wrong => answer.right.to_string(),
        Got::Number(number) => number.to_string(),
        Got::Word(ref word) => escaped(word.chars().take(3)),
        _ => "none".into(),
    }
}
