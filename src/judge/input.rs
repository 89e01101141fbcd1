//! A whole input, opened: decoded, tidied, its heading passed and its format known.

use std::borrow::Cow;
use std::ops::Range;

use super::answer::kind::{PIECE, Sink};
use super::answer::table::Table;
use super::format::{Format, Report};
use super::formats::{leads, recognise};
use super::read::case::{Case, Reader, Reading};
use super::read::shape::Shape;
use super::text::decode::{decode, text};
use super::text::heading::{Heading, find_output, first_input_label};
use super::text::limits;
use super::text::lines::{Line, Lines, offset};
use super::text::problem::Problem;
use crate::error::{Error, listed};
use crate::tidy::tidy;

pub(crate) struct Input<'a> {
    text: Cow<'a, str>,
    /// Where the data is in the text, and the number of its first line.
    data: Range<usize>,
    first_line: usize,
    /// The line at which the data was cut short.
    long_line: Option<Problem>,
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
        let (number, start) = if heading.skip(&mut lines) {
            report.notes.extend(heading.note());
            (lines.number, text.len() - lines.rest.len())
        } else {
            let (number, line) = heading.into_data();
            text = line.into();
            (number, 0)
        };
        let end = text.len();
        let mut input = Self {
            text,
            first_line: number,
            data: start..end,
            long_line: None,
            is_named: named.is_some(),
            report,
        };
        if let Some(label) = first_input_label(&input.lines()) {
            // Spaces in its place keep the columns of what follows.
            input
                .text
                .to_mut()
                .replace_range(start + label.start..start + label.end, &" ".repeat(label.len()));
        }
        let output = find_output(&input.lines());
        input.data.end = output.as_ref().map_or(end, |(offset, _)| start + offset);

        input.report.format = named.or_else(|| recognise(&input.lines()));
        let limits_lines = input.report.format.is_some_and(|format| format.answer_lines.is_some());
        if let Some(problem) = long_line.filter(|_| limits_lines) {
            // A long line in a sample's output is never reached.
            let was_cut = input.cut_before(problem.line);
            input.long_line = (was_cut || output.is_none()).then_some(problem);
        }
        if input.long_line.is_none() {
            input.report.notes.extend(output.map(|(_, note)| note));
        }
        input
    }

    /// Ends the data before the line of that number, and says whether that was part of it.
    fn cut_before(&mut self, number: usize) -> bool {
        let mut lines = self.lines();
        while lines.number < number && lines.next_or_blank().is_some() {}
        let cut = lines.rest.len();
        self.data.end -= cut;
        cut > 0
    }

    /// The same text, taken for another format.
    pub fn as_format(&self, format: &'static Format) -> Input<'_> {
        let report = Report { format: Some(format), ..Report::default() };
        Input {
            text: Cow::Borrowed(&self.text),
            data: self.data.clone(),
            long_line: None,
            report,
            ..*self
        }
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { rest: &self.text[self.data.clone()], number: self.first_line }
    }

    /// Hands over each case that can be read, and returns all that is known of the input.
    pub fn read<'s>(&'s self, visit: &mut dyn FnMut(Case<'s>)) -> Report {
        let mut report = self.report.clone();
        if let Some(format) = report.format {
            let Report { cases, problems, .. } = &mut report;
            let visit = &mut |case| {
                *cases += 1;
                visit(case);
            };
            let reading = Reading { is_named: self.is_named, ..Reading::default() };
            (format.read)(&mut Reader { lines: self.lines(), reading, problems, visit });
        }
        report
    }

    /// Completes the report of reading the cases, with what may have been meant.
    pub fn conclude(&self, mut report: Report) -> Report {
        let lines = self.lines();
        if let Some(problem) = self.long_line.clone() {
            report.problems.push(problem);
        } else if report.format.is_none() || !report.problems.is_empty() {
            leads::add_remedies(&mut report, &lines);
        } else if !self.is_named {
            leads::add_rivals(&mut report, &lines);
        }
        if report.format.is_none() {
            report.problems.push(unrecognised(&lines, &report.other_formats));
        }
        report
    }

    /// Hands the judge's output to `sink`.
    pub fn answer(&self, sink: &mut Sink) -> Report {
        let Some(format) = self.report.format else { return self.conclude(self.report.clone()) };
        if let Some(answer_lines) = format.answer_lines {
            let mut report = self.report.clone();
            answer_lines(&mut self.lines(), &mut report, sink);
            return self.conclude(report);
        }
        let (mut table, mut piece) = (Table::new(), String::new());
        let report = self.read(&mut |case| {
            format.answer.write(&case.question, &mut table, &mut piece, sink);
            if piece.len() >= PIECE {
                sink(std::mem::take(&mut piece).as_bytes());
            }
        });
        sink(piece.as_bytes());
        self.conclude(report)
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

    /// A case as it was written, from its first word to its last.
    pub fn text_of(&self, case: &Case) -> &str {
        &self.text[offset(&self.text, case.first.text)
            ..offset(&self.text, case.last.text) + case.last.text.len()]
    }
}

/// Why no format was taken. `readers` are those that would read the lines if they were named.
fn unrecognised(lines: &Lines, readers: &[&Format]) -> Problem {
    let first = lines.clone().next().unwrap_or_default().whole();
    let message = if !lines.clone().take(3).all(Line::is_text) {
        "this is not UTF-8 or UTF-16 text, so it is in none of the formats".to_owned()
    } else if readers.is_empty() {
        "this text is in none of the formats: compare it with your judge's sample, \
         or choose that format to see what is wrong"
            .to_owned()
    } else {
        format!(
            "no format clearly starts with {}: it may be {}",
            first.quoted(),
            listed(readers, "or")
        )
    };
    // Numbers might be answered if their format were named. Any other text is just bad lines.
    let is_refusal = Shape::of(first.line).is_numeric();
    Problem { line: first.line.number, column: first.column(), message, is_refusal }
}
