//! `knight` without a command: judge input in, the judge's output out.

use std::io::{self, ErrorKind, IsTerminal};
use std::path::Path;

use knight_moves::judge::{self, Format, Report};

use super::io::{ACCEPTED, REFUSED, REJECTED, is_stdin, open, tell};
use super::test::is_source;

pub fn run(path: &Path, format: Option<&'static Format>) -> io::Result<u8> {
    if is_stdin(path) && io::stdin().is_terminal() {
        tell(&"Type judge input, such as e2 e4. End it with Ctrl-D (Ctrl-Z on Windows).");
    }
    match judge::stream(open(path)?, io::stdout().lock(), format, tell) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(ACCEPTED),
        Ok(report) if is_source(path) && report.cases == 0 => {
            tell(&format_args!("To test it as a program, run: knight test {}", path.display()));
            Ok(conclude(&report, format))
        }
        report => Ok(conclude(&report?, format)),
    }
}

/// Says what remains to be said about an input, and gives the exit status that it earns.
pub fn conclude(report: &Report, named: Option<&Format>) -> u8 {
    let problems = &report.problems;
    if problems.unlisted() > 0 {
        tell(&format_args!("and {} more", problems.unlisted()));
    }
    // The first format is the one that people expect.
    if let Some(format) =
        report.format.filter(|&format| named.is_none() && format != Format::all()[0])
    {
        tell(&format_args!("read as {format} ({}); --format chooses another", format.judge()));
    }
    for format in &report.other_formats {
        tell(&format_args!("To read it as {}, add: --format {format}", format.judge()));
    }
    if report.is_squares {
        tell(
            &"For their route, give the squares to `knight route`, or pipe them to `knight route -`.",
        );
    } else if report.format.is_none() && report.other_formats.is_empty() {
        tell(&"`knight formats` lists the formats, and --format ID chooses one.");
    }
    if problems.is_refusal() {
        REFUSED
    } else if problems.is_empty() {
        ACCEPTED
    } else {
        REJECTED
    }
}
