//! Answers input while it is still arriving.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::answer::kind::pipe;
use super::format::{Format, Report};
use super::formats::uva439;
use super::input::Input;
use super::text::limits::{MAX_LINE, allow_input, long_line};
use super::text::lines::Lines;
use super::text::statement::Statement;
use crate::tidy::tidy;

/// Large enough to make reads cheap, and small enough to stay in the processor's cache. It is no
/// multiple of 4,096, since AMD's processors copy slowly between buffers that lie nearly that far apart.
const READ_SIZE: usize = 32_000;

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
    let utf8 = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let mut source = BufReader::with_capacity(READ_SIZE, utf8);
    let (mut problems_told, mut notes_told) = (0, 0);
    let mut tell_news = |report: &Report| {
        report.problems.listed()[problems_told..].iter().for_each(|problem| tell(problem));
        report.notes[notes_told..].iter().for_each(|note| tell(note));
        (problems_told, notes_told) = (report.problems.listed().len(), report.notes.len());
    };

    let (mut batch, mut number) = read_opening(&mut source)?;
    let (mut statement, mut report) =
        (Statement::default(), Report { format, ..Report::default() });
    if !is_streamed(&Input::open(&decode(&batch), format)) {
        while read_lines(&mut source, &mut batch)? > 0 {
            allow_input(batch.len()).map_err(io::Error::other)?;
        }
        let text = decode(&batch);
        let report =
            pipe(&mut output, |sink| Input::resume(&text, number, statement, report).answer(sink))?;
        tell_news(&report);
        return Ok(report);
    }
    report.format = Some(&uva439::FORMAT);
    let mut block = uva439::blank_block();
    loop {
        let text = decode(&batch);
        let input = Input::resume(&text, number, statement, report);
        let mut lines = input.data.lines();
        (statement, report) = (input.statement, input.report);
        pipe(&mut output, |sink| uva439::answer_lines(&mut lines, &mut report, &mut block, sink))?;
        number = lines.number;
        if input.is_cut {
            report.problems.push(long_line(number));
        }
        tell_news(&report);
        let (is_cut, ended_in_cr) = (input.is_cut, batch.ends_with(b"\r"));
        batch.clear();
        if is_cut || read_lines(&mut source, &mut batch)? == 0 {
            return Ok(report);
        } else if ended_in_cr && batch.starts_with(b"\n") {
            batch.remove(0);
        }
    }
}

fn decode(utf8: &[u8]) -> Cow<'_, str> {
    UTF_8.decode_without_bom_handling(utf8).0
}

/// Reads as far as a line that tells `uva439` from the other formats. Blank lines at the top are not
/// kept, so this also returns the number of the first line that is.
fn read_opening(source: &mut impl BufRead) -> io::Result<(Vec<u8>, usize)> {
    let (mut opening, mut number) = (Vec::new(), 1);
    loop {
        let start = opening.len();
        let length = read_lines(source, &mut opening)?;
        allow_input(opening.len()).map_err(io::Error::other)?;
        let text = tidy(decode(&opening[start..]));
        if length == 0 || length > MAX_LINE || Lines::new(&text).any(uva439::is_telling) {
            return Ok((opening, number));
        } else if start == 0 && opening.ends_with(b"\n") && text.trim_ascii().is_empty() {
            number = Lines { rest: &text, number }.next_number();
            opening.clear();
        }
    }
}

/// Whether no later line can change what is made of these.
fn is_streamed(opening: &Input) -> bool {
    let is_obvious =
        opening.statement.is_in_data() && uva439::is_obvious(&opening.data.first_example());
    opening.report.format == Some(&uva439::FORMAT) && (is_obvious || opening.is_cut)
}

/// Waits for one whole line, or for more than [`MAX_LINE`] of it, and appends it with all the whole
/// lines that came with it. Returns how many bytes that is.
fn read_lines(source: &mut impl BufRead, lines: &mut Vec<u8>) -> io::Result<usize> {
    let start = lines.len();
    loop {
        let chunk = match source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            chunk => chunk?,
        };
        let end = memchr::memrchr2(b'\n', b'\r', chunk);
        let length = end.map_or(chunk.len(), |end| end + 1);
        lines.extend_from_slice(&chunk[..length]);
        source.consume(length);
        if end.is_some() || length == 0 || lines.len() - start > MAX_LINE {
            return Ok(lines.len() - start);
        }
    }
}
