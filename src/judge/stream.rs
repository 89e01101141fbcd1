//! Answers input while it is still arriving.

use std::fmt::Display;
use std::io::{self, Read, Write};

use super::answer::kind::pipe;
use super::format::{Format, Report};
use super::formats::uva439::stream::{is_streamed, line_by_line};
use super::input::Input;
use super::text::batches::{Batch, Batches};
use super::text::decode::text;
use super::text::heading::Heading;
use super::text::lines::Lines;
use crate::tidy::tidy;

/// As [`answer`](fn@super::answer), from a reader to a writer. `tell` hears each note and each listed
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
    let streams = loop {
        let batch = batches.advance()?;
        let text = tidy(text(batches.seen().to_vec().into()));
        let (mut lines, mut passed) = (Lines { rest: &text, number }, heading.clone());
        if passed.skip(&mut lines) || batch != Batch::Lines {
            break batch != Batch::End && is_streamed(&mut batches, &lines, format)?;
        }
        (heading, number) = (passed, lines.number);
    };
    if streams {
        return line_by_line(batches, heading, number, output, tell);
    }

    let input = Input::resume(batches.rest()?.into(), number, heading, format);
    let report = pipe(&mut output, |sink| input.answer(sink))?;
    report.problems.listed().iter().for_each(|problem| tell(problem));
    report.notes.iter().for_each(|note| tell(note));
    Ok(report)
}
