//! An input's cases with their right answers: all that a check needs, from reading it once.

use super::explanation::Fact;
use crate::Square;
use crate::error::Quoted;
use crate::judge::answer::difference::{Difference, Units};
use crate::judge::answer::program::NO_ROUTE;
use crate::judge::format::{Format, NoRoute, Report};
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

    /// Whether the judge would take any answer at `place`.
    pub fn is_excused(&self, place: usize) -> bool {
        match self.right[place] {
            NO_ROUTE => self.format.quirks.no_route == NoRoute::Anything,
            0 => self.format.answer.is_path(),
            _ => false,
        }
    }

    /// Compares an output as the judge would. An accepted one has a remark if the judge was lenient.
    pub fn compare_text(&self, output: &str) -> Result<Option<Fact>, Difference> {
        let Format { answer: kind, quirks, .. } = self.format;
        let mut units = Units::new(output, kind.compares_lines(), quirks.separator);
        let (mut wanted, mut tolerated) = (String::new(), None);
        for (place, &moves) in self.right.iter().enumerate() {
            wanted.clear();
            kind.spell(&self.case(place).question, moves, &mut wanted);
            let other = match (moves, quirks.no_route) {
                (NO_ROUTE, NoRoute::Anything) => units
                    .take_phrase()
                    .or_else(|| units.take_if(|got| got != wanted && got.parse::<f64>().is_ok())),
                (NO_ROUTE, NoRoute::InAnyLetterCase) => {
                    units.take_if(|got| got != wanted && got.eq_ignore_ascii_case(&wanted))
                }
                _ => None,
            };
            match other {
                Some(_) => tolerated = tolerated.or(other),
                None => units.expect(&wanted)?,
            }
        }
        units.expect_end()?;
        Ok(tolerated.map(|got| self.remark(got)))
    }

    fn remark(&self, got: &str) -> Fact {
        let (got, wanted) = (Quoted(got), self.format.answer.no_route());
        let reason = match self.format.quirks.no_route {
            NoRoute::Anything => "this judge has accepted other programs that do so",
            _ => "this judge ignores letter case",
        };
        let text = format!(
            "Where there is no route it prints {got}, not {wanted}. That passes, since {reason}."
        );
        Fact::new("remark", text)
    }
}
