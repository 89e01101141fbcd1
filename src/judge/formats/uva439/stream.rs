//! Answers `uva439` line by line, while it is still arriving.

use std::fmt::Display;
use std::io::{self, Read, Write};

use super::FORMAT;
use super::fast::Sentences;
use crate::judge::answer::kind::pipe;
use crate::judge::format::{Format, Report};
use crate::judge::read::shape::shapes;
use crate::judge::text::batches::{Batch, Batches};
use crate::judge::text::decode::text;
use crate::judge::text::heading::Heading;
use crate::judge::text::limits::long_line;
use crate::judge::text::lines::Lines;
use crate::tidy::tidy;

/// Whether input that starts with these lines is `uva439`, which its first line alone decides.
pub(crate) fn is_streamed(lines: &Lines, named: Option<&Format>) -> bool {
    named.map_or_else(|| (FORMAT.recognises)(&shapes(lines, 1)), |format| *format == FORMAT)
}

/// Answers `uva439`, from the current batch on, whose first line has the given number.
pub(crate) fn line_by_line(
    mut batches: Batches<impl Read>,
    heading: Heading,
    mut number: usize,
    mut output: impl Write,
    mut tell: impl FnMut(&dyn Display),
) -> io::Result<Report> {
    let mut report = Report { format: Some(&FORMAT), ..Report::default() };
    let mut sentences = Sentences::new();
    let (mut heading, mut told) = (Some(heading), 0);
    while batches.kind == Batch::Lines {
        let text = tidy(text(batches.current().into()));
        let mut lines = Lines { rest: &text, number };
        if let Some(mut heading) = heading.take() {
            heading.skip(&mut lines);
            report.notes.extend(heading.note().inspect(|note| tell(note)));
        }
        pipe(&mut output, |sink| sentences.answer(&mut lines, &mut report, sink))?;
        number = lines.number;
        report.problems.listed()[told..].iter().for_each(|problem| tell(problem));
        told = report.problems.listed().len();
        batches.advance()?;
    }
    if batches.kind == Batch::LongLine {
        tell(&long_line(number));
        report.problems.push(long_line(number));
    }
    Ok(report)
}
