//! `knight check`: the verdict on what a program printed.

use std::io;
use std::path::PathBuf;

use knight_moves::judge::{self, Format, MAX_INPUT, MAX_OUTPUT, Outcome};

use super::answer::conclude;
use super::io::{ACCEPTED, REJECTED, is_stdin, print, read, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The input's format, if it should not be recognised; see `knight formats`
    #[arg(long, value_name = "ID")]
    format: Option<&'static Format>,
    /// Judge input, or - for standard input
    input: PathBuf,
    /// What the program printed, or - for standard input
    output: PathBuf,
}

pub fn run(args: &Args) -> io::Result<u8> {
    if is_stdin(&args.input) && is_stdin(&args.output) {
        return Err(io::Error::other("only one of INPUT and OUTPUT can be standard input"));
    }
    let input = read(&args.input, "the input", MAX_INPUT)?;
    let output = read(&args.output, "the output to check", MAX_OUTPUT)?;
    let check = judge::check(&input, &output, args.format).map_err(io::Error::other)?;
    check.report.problems.listed().iter().for_each(|problem| tell(problem));
    check.report.notes.iter().for_each(|note| tell(note));
    let status = conclude(&check.report, args.format);
    let (Some(verdict), Some(format)) = (check.verdict, check.report.format) else {
        tell(&"There is no verdict until the input is mended.");
        return Ok(status);
    };
    print(&format_args!("{verdict}\n"))?;
    if verdict.wants_fuller_test {
        print(&format_args!(
            "So few cases can hide a bug. For more, run: knight gen --format {format} --seed N\n"
        ))?;
    }
    Ok(if verdict.outcome == Outcome::Accepted { ACCEPTED } else { REJECTED })
}
