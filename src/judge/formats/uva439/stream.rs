//! Answers `uva439` line by line, while it is still arriving.

use std::fmt::Display;
use std::io::{self, Read, Write};

use super::fast::Sentences;
use super::{FORMAT, is_case, may_start};
use crate::judge::answer::kind::pipe;
use crate::judge::format::{Format, Report};
use crate::judge::text::batches::{Batch, Batches};
use crate::judge::text::decode::text;
use crate::judge::text::heading::{Heading, first_input_label, output_note};
use crate::judge::text::limits::{MAX_INPUT, long_line};
use crate::judge::text::lines::Lines;
use crate::tidy::tidy;

/// Whether the input is to be streamed. `data` is the current batch, from its first line of data.
///
/// Until a line is plainly a case, the input may still be in another format or in none, so the batch
/// grows. What is never plain is read whole, unless a line is too long for that, or
/// the input is too large and the format was named.
pub(crate) fn is_streamed(
    batches: &mut Batches<impl Read>,
    data: &Lines,
    named: Option<&Format>,
) -> io::Result<bool> {
    let starts_well = may_start(data);
    let may_be_ours = match named {
        Some(format) => *format == FORMAT,
        None => starts_well,
    };
    if !may_be_ours || first_input_label(data).is_some() {
        return Ok(false);
    }
    let mut seen = 0;
    loop {
        let new = tidy(text(batches.current()[seen..].into()));
        for line in Lines::new(&new) {
            if output_note(line).is_some() {
                return Ok(false);
            } else if starts_well && is_case(line) {
                return Ok(true);
            }
        }
        seen = batches.current().len();
        if batches.kind == Batch::LongLine || seen > MAX_INPUT {
            return Ok(named.is_some() || seen <= MAX_INPUT);
        } else if batches.extend()? == Batch::End {
            return Ok(false);
        }
    }
}

/// Answers from the current batch on, whose first line has the given number.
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
    while batches.kind != Batch::End {
        let (count, length) =
            pipe(&mut output, |sink| sentences.answer_clean(batches.current(), sink))?;
        report.cases += count;
        let text = tidy(text(batches.current()[length..].into()));
        let mut lines = Lines { rest: &text, number: number + count };
        // No start has been searched before the first batch, so none of that one is taken as clean.
        if let Some(mut heading) = heading.take() {
            heading.skip(&mut lines);
            report.notes.extend(heading.note().inspect(|note| tell(note)));
        }
        let note = pipe(&mut output, |sink| sentences.answer(&mut lines, &mut report, sink))?;
        number = lines.number;
        let is_cut = batches.kind == Batch::LongLine && note.is_none();
        if is_cut {
            report.problems.push(long_line(number));
        }
        report.problems.listed()[told..].iter().for_each(|problem| tell(problem));
        told = report.problems.listed().len();
        if is_cut || note.is_some() {
            report.notes.extend(note.inspect(|note| tell(note)));
            break;
        }
        batches.advance()?;
    }
    Ok(report)
}
