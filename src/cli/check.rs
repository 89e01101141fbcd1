//! `knight check`: the verdict on what a program printed.

use std::io;
use std::path::PathBuf;

use knight_moves::judge::{self, Cause, Fact, Format, MAX_INPUT, MAX_OUTPUT, Outcome, Verdict};
use serde_json::{Value, json};

use super::answer::conclude;
use super::io::{ACCEPTED, REJECTED, escaped, is_program, is_stdin, print, read, tell};

#[derive(clap::Args)]
pub struct Args {
    /// The input's format, if it should not be recognised; see `knight formats`
    #[arg(long, value_name = "ID")]
    format: Option<&'static Format>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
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
        tell(&"There is no verdict on an input that has errors.");
        return Ok(status);
    };
    if args.json {
        let Verdict { outcome, cases, wrong, facts, findings, .. } = &verdict;
        let mut json = common_json(*outcome, *cases, *wrong, facts, &verdict.causes);
        json["smallest"] = findings
            .first()
            .map(|first| json!({ "input": first.input, "text": first.text }))
            .into();
        print(&format_args!("{json}\n"))?;
    } else {
        print(&format_args!("{verdict}\n"))?;
        let test = format!("knight test --format {format}");
        if verdict.wants_fuller_test {
            print(&format_args!(
                "So few cases can hide a bug. To try your program on many more, run: {test} YOUR-FILE\n"
            ))?;
        } else if verdict.outcome != Outcome::Accepted && is_program(&output) {
            let path = escaped(&args.output.to_string_lossy());
            print(&format_args!(
                "{path} looks like the program itself. To run it and check it: {test} -- {path}\n"
            ))?;
        }
    }
    Ok(if verdict.outcome == Outcome::Accepted { ACCEPTED } else { REJECTED })
}

/// What `check` and `test` both print.
pub fn common_json(
    outcome: Outcome,
    cases: usize,
    wrong: usize,
    facts: &[Fact],
    found: &[Cause],
) -> Value {
    let facts: Value =
        facts.iter().map(|Fact { id, text, .. }| json!({ "id": id, "text": text })).collect();
    let cause = |Cause { id, sure, text, remedy, .. }: &Cause| json!({ "id": id, "sure": sure, "text": text, "remedy": remedy });
    let found: Value = found.iter().map(cause).collect();
    json!({ "outcome": outcome.id(), "cases": cases, "wrong": wrong, "facts": facts, "causes": found })
}
