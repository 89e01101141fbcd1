//! Answers input while it is still arriving.

use std::fmt::Display;
use std::io::{self, Read, Write};

use crate::judge::answer::grid::{self as writer, Sink};
use crate::judge::formats::UVA439;
use crate::judge::formats::recognise::is_uva439;
use crate::judge::formats::uva439::fast::Sentences;
use crate::judge::text::batches::{Batch, Batches};
use crate::judge::text::decode::text;
use crate::judge::text::heading::Heading;
use crate::judge::text::limits::long_line;
use crate::judge::text::lines::Lines;
use crate::judge::{Format, Input, Report};
use crate::tidy::tidy;

/// As [`answer`](super::answer), from a reader to a writer. `tell` hears each note and each listed
/// problem as it is found.
///
/// `uva439` is answered line by line as it arrives, in constant memory and with no limit on its size.
/// The other formats are read to their end first.
///
/// # Errors
/// If reading or writing fails, or input in another format is over [`MAX_INPUT`](super::MAX_INPUT).
pub fn stream(
    input: impl Read,
    mut output: impl Write,
    format: Option<&'static Format>,
    mut tell: impl FnMut(&dyn Display),
) -> io::Result<Report> {
    let mut batches = Batches::new(input);

    // Batches of blank lines and the heading pass. The first with data in it decides how to go on.
    let (mut heading, mut number) = (Heading::default(), 1);
    let is_streamed = loop {
        let batch = batches.advance()?;
        let text = tidy(text(batches.current().into()));
        let (mut lines, mut passed) = (Lines { rest: &text, number }, heading.clone());
        if passed.skip(&mut lines) || batch != Batch::Lines {
            break batch != Batch::End
                && format.map_or_else(|| is_uva439(&lines), |format| *format == UVA439);
        }
        (heading, number) = (passed, lines.number);
    };
    if is_streamed {
        return line_by_line(batches, heading, number, output, tell);
    }

    let input = Input::resume(batches.rest()?.into(), number, heading, format);
    let report = pipe(&mut output, |sink| writer::write(&input, sink))?;
    report.notes.iter().for_each(|note| tell(note));
    report.problems.listed().iter().for_each(|problem| tell(problem));
    Ok(report)
}

/// Answers `uva439`, from the current batch on, whose first line has the given number.
fn line_by_line(
    mut batches: Batches<impl Read>,
    heading: Heading,
    mut number: usize,
    mut output: impl Write,
    mut tell: impl FnMut(&dyn Display),
) -> io::Result<Report> {
    let mut report = Report { format: Some(&UVA439), ..Report::default() };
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

/// Runs `work` with a sink that leads to `output`, and flushes that.
fn pipe<T>(output: &mut impl Write, work: impl FnOnce(&mut Sink) -> T) -> io::Result<T> {
    let mut written = Ok(());
    let result = work(&mut |piece| {
        if written.is_ok() {
            written = output.write_all(piece);
        }
    });
    match written.and_then(|()| output.flush()) {
        Ok(()) => Ok(result),
        Err(error) => {
            Err(io::Error::new(error.kind(), format!("cannot write the output: {error}")))
        }
    }
}
