//! A whole input, opened: decoded, tidied, its heading passed and its format known.

use std::borrow::Cow;

use super::answer::kind::{PIECE, Sink};
use super::answer::table::Table;
use super::format::{Format, Report};
use super::formats::recognise;
use super::read::case::{Case, Reader};
use super::text::decode::{decode, text};
use super::text::heading::Heading;
use super::text::limits;
use super::text::lines::{Lines, offset};
use super::text::problem::Problems;
use crate::Error;
use crate::tidy::tidy;

pub(crate) struct Input<'a> {
    text: Cow<'a, str>,
    /// Where the data starts: the line's number, and its offset.
    start: (usize, usize),
    is_named: bool,
    /// What is known before any case is read.
    pub report: Report,
}

impl<'a> Input<'a> {
    pub fn open(bytes: &'a [u8], named: Option<&'static Format>) -> Result<Self, Error> {
        limits::allow_input(bytes.len())?;
        Ok(Self::resume(decode(bytes), 1, Heading::default(), named))
    }

    /// Opens the rest of an input from line `number` on, where no data has come before it.
    pub(crate) fn resume(
        utf8: Cow<'a, [u8]>,
        number: usize,
        mut heading: Heading,
        named: Option<&'static Format>,
    ) -> Self {
        let text = text(utf8);
        let long_line = limits::allow_lines(&text).err();
        let mut text = tidy(text);
        let mut report = Report::default();

        let mut lines = Lines { rest: &text, number };
        let start = if heading.skip(&mut lines) {
            report.notes.extend(heading.note());
            (lines.number, text.len() - lines.rest.len())
        } else {
            let (number, line) = heading.into_data();
            text = line.into();
            (number, 0)
        };
        let mut input = Self { text, start, is_named: named.is_some(), report };
        match named.map_or_else(|| recognise(&input.lines()), Ok) {
            Ok(format) => input.report.format = Some(format),
            Err(problem) => input.report.problems.push(problem),
        }
        let limits_lines = input.report.format.is_some_and(|format| format.answer_lines.is_some());
        if let Some(problem) = long_line.filter(|_| limits_lines) {
            input.report.problems.push(problem);
            input.start.1 = input.text.len();
        }
        input
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { rest: &self.text[self.start.1..], number: self.start.0 }
    }

    /// Hands over each case that can be read, and returns all that is wrong with the input.
    pub fn read<'s>(&'s self, visit: &mut dyn FnMut(Case<'s>)) -> Problems {
        let (mut problems, is_named) = (self.report.problems.clone(), self.is_named);
        if let Some(format) = self.report.format {
            (format.read)(&mut Reader {
                lines: self.lines(),
                is_named,
                problems: &mut problems,
                visit,
            });
        }
        problems
    }

    /// Hands the judge's output to `sink`.
    pub fn answer(&self, sink: &mut Sink) -> Report {
        let mut report = self.report.clone();
        let Some(format) = report.format else { return report };
        if let Some(answer_lines) = format.answer_lines {
            answer_lines(&mut self.lines(), &mut report, sink);
            return report;
        }
        let (mut table, mut piece) = (Table::new(), String::new());
        report.problems = self.read(&mut |case| {
            report.cases += 1;
            format.answer.write(&case.question, &mut table, &mut piece, sink);
            if piece.len() >= PIECE {
                sink(std::mem::take(&mut piece).as_bytes());
            }
        });
        sink(piece.as_bytes());
        report
    }

    /// The judge's output, as one text.
    pub fn output(&self) -> (String, Report) {
        let mut output = Vec::new();
        let report = self.answer(&mut |piece| output.extend_from_slice(piece));
        (text(output.into()).into_owned(), report)
    }

    pub fn first_case(&self) -> Option<Case<'_>> {
        let mut first = None;
        self.read(&mut |case| {
            first.get_or_insert(case);
        });
        first
    }

    /// The case at a cursor, whose line and column count from 1. Past the last line, it is the last.
    pub fn case_at(&self, line: usize, column: usize) -> Option<Case<'_>> {
        let line = line.min(self.lines().last()?.number);
        let mut found: Option<Case> = None;
        // A line can hold many cases, so the cursor's column is turned into an offset just once.
        let text = self.lines().find(|text| text.number == line).unwrap_or_default().text;
        let cursor = text.char_indices().nth(column.saturating_sub(1)).map_or(text.len(), |c| c.0);
        self.read(&mut |case| {
            let Case { first, last, .. } = case;
            let starts_before =
                (first.line.number, offset(first.line.text, first.text)) <= (line, cursor);
            if (first.line.number..=last.line.number).contains(&line)
                && (found.is_none() || starts_before)
            {
                found = Some(case);
            }
        });
        found
    }

    /// The start of a case as it was written, with ` / ` for each line break.
    pub(crate) fn excerpt(&self, case: &Case) -> String {
        let (start, end) =
            (offset(&self.text, case.first.text), offset(&self.text, case.last.text));
        let lines = Lines::new(&self.text[start..end + case.last.text.len()]);
        lines.take(20).map(|line| line.whole().text).collect::<Vec<_>>().join(" / ")
    }
}
