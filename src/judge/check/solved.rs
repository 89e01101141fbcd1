//! An input's cases with their right answers: all that a check needs, from reading it once.

use crate::Square;
use crate::judge::answer::difference::{Difference, Units};
use crate::judge::format::{Format, Report};
use crate::judge::input::Input;
use crate::judge::puzzle::{Point, point};
use crate::judge::read::case::Question;
use crate::judge::text::lines::{Word, offset};

pub(crate) struct SolvedCase<'a> {
    pub question: Question,
    /// As it was written.
    pub text: &'a str,
    pub line: usize,
    /// What stands before it on that line.
    pub before: &'a str,
}

pub(crate) struct Solved<'a> {
    pub format: &'static Format,
    pub cases: Vec<SolvedCase<'a>>,
    /// The right answers in order. Every case has the same number of them.
    pub right: Vec<i64>,
}

impl<'a> Solved<'a> {
    pub fn new(input: &'a Input, format: &'static Format) -> (Self, Report) {
        let (mut cases, mut right) = (Vec::new(), Vec::new());
        let report = input.read_as(Some(format), &mut |case| {
            format.answer.solve(&case.question, &mut right);
            let Word { line, text } = case.first;
            let (line, before) = (line.number, &line.text[..offset(line.text, text)]);
            let text = input.text_of(&case);
            cases.push(SolvedCase { question: case.question, text, line, before });
        });
        (Self { format, cases, right }, report)
    }

    /// The case that the answer at `place` belongs to.
    pub fn case(&self, place: usize) -> &SolvedCase<'a> {
        &self.cases[place / (self.right.len() / self.cases.len())]
    }

    /// The square that the answer at `place` is about, if a case has one answer for each square.
    pub fn square(&self, place: usize) -> Option<Square> {
        self.format.answer.square(&self.case(place).question, place)
    }

    /// That square in the judge's own terms.
    pub fn target(&self, place: usize) -> Option<Point> {
        Some(point(self.case(place).question.board()?, self.format.labels, self.square(place)?))
    }

    /// Compares an output as the judge would.
    pub fn compare_text(&self, output: &str) -> Result<(), Difference> {
        let kind = self.format.answer;
        let (mut units, mut wanted) = (Units::new(output, kind.compares_lines()), String::new());
        for (place, &moves) in self.right.iter().enumerate() {
            wanted.clear();
            kind.spell(&self.case(place).question, moves, &mut wanted);
            units.expect(&wanted)?;
        }
        units.expect_end()
    }
}
