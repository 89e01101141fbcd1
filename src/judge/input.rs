//! An input, opened: tidied, its data found and its format known.

use super::answer::kind::{PIECE, Sink};
use super::format::{Format, Report};
use super::formats::{recognise, suggest, uva439};
use super::read::case::{Case, Reader, Reading};
use super::read::shape::Shape;
use super::text::limits::{find_long_line, long_line};
use super::text::lines::{Line, Lines, offset};
use super::text::problem::Problem;
use super::text::statement::{Data, Statement};
use crate::error::listed;
use crate::tidy::tidy;

pub(crate) struct Input<'a> {
    pub data: Data<'a>,
    /// How the reading stands at the end of the text.
    pub statement: Statement,
    /// Whether the text was cut short at a line that is too long.
    pub is_cut: bool,
    is_named: bool,
    /// What is known before any case is read.
    pub report: Report,
}

impl<'a> Input<'a> {
    pub fn open(text: &'a str, named: Option<&'static Format>) -> Self {
        Self::resume(text, 1, Statement::default(), Report { format: named, ..Report::default() })
    }

    /// Opens the lines from `first_line` on. `statement` and `report` are those of the lines before.
    pub fn resume(text: &'a str, first_line: usize, statement: Statement, report: Report) -> Self {
        let open = |text: &'a str, mut statement: Statement, mut report: Report| {
            let is_named = report.format.is_some();
            let data = statement.read(tidy(text.into()), first_line, &mut report.notes);
            report.format = report.format.or_else(|| recognise(&data.first_example()));
            Self { data, statement, is_cut: false, is_named, report }
        };
        let Some(cut) = find_long_line(text) else { return open(text, statement, report) };
        let whole = open(text, statement.clone(), report.clone());
        // Only the format that is streamed limits a line's length.
        let format = Some(&uva439::FORMAT);
        if whole.report.format != format {
            return whole;
        }
        Self { is_cut: true, ..open(&text[..cut], statement, Report { format, ..report }) }
    }

    /// Hands over each case that can be read, and returns all that is known of the input.
    pub fn read<'s>(&'s self, visit: &mut dyn FnMut(Case<'s>)) -> Report {
        self.read_as(self.report.format, visit)
    }

    pub fn read_as<'s>(
        &'s self,
        format: Option<&'static Format>,
        visit: &mut dyn FnMut(Case<'s>),
    ) -> Report {
        let mut report = Report { format, ..self.report.clone() };
        let Some(format) = format else { return report };
        let Report { cases, problems, .. } = &mut report;
        let visit = &mut |case| {
            *cases += 1;
            visit(case);
        };
        let reading = Reading { is_named: self.is_named, ..Reading::default() };
        for lines in self.data.examples() {
            (format.read)(&mut Reader { lines, reading, problems, visit });
        }
        report
    }

    /// Completes the report of reading the cases, with what may have been meant.
    pub fn conclude(&self, mut report: Report, answers: &[i64]) -> Report {
        match report.format {
            _ if self.is_cut => report.problems.push(long_line(self.data.lines().next_number())),
            Some(taken) if report.problems.is_empty() && !self.is_named => {
                for rival in suggest::rivals(&self.data, taken, answers) {
                    let title = rival.title();
                    report
                        .notes
                        .push(format!("{title} reads this input too, and answers differently"));
                    report.other_formats.push(rival);
                }
            }
            Some(_) if report.problems.is_empty() => {}
            Some(_) => suggest::add_remedies(&mut report, &self.data),
            None => {
                suggest::add_remedies(&mut report, &self.data);
                report.problems.push(unrecognised(&self.data.lines(), &report.other_formats));
            }
        }
        report
    }

    /// Hands the judge's output to `sink`.
    pub fn answer(&self, sink: &mut Sink) -> Report {
        let Some(format) = self.report.format else {
            return self.conclude(self.report.clone(), &[]);
        };
        if format == &uva439::FORMAT {
            let mut report = self.report.clone();
            uva439::answer_lines(
                &mut self.data.lines(),
                &mut report,
                &mut uva439::blank_block(),
                sink,
            );
            return self.conclude(report, &[]);
        }
        let (mut answers, mut piece) = (Vec::new(), String::new());
        let report = self.read(&mut |case| {
            answers.extend(format.answer.write(&case.question, &mut piece, sink));
            if piece.len() >= PIECE {
                sink(std::mem::take(&mut piece).as_bytes());
            }
        });
        sink(piece.as_bytes());
        self.conclude(report, &answers)
    }

    /// The case at a cursor, whose line and column count from 1, or with none the first. Past the last
    /// line, it is the last.
    pub fn case_at(&self, cursor: Option<(usize, usize)>) -> Option<Case<'_>> {
        let mut found: Option<Case> = None;
        let Some((line, column)) = cursor else {
            self.read(&mut |case| _ = found.get_or_insert(case));
            return found;
        };
        let line = line.min(self.data.lines().last()?.number);
        // A line can hold many cases, so the cursor's column is turned into an offset just once.
        let text = self.data.lines().find(|text| text.number == line).unwrap_or_default().text;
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
        let text = &self.data.text;
        &text[offset(text, case.first.text)..offset(text, case.last.text) + case.last.text.len()]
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
