//! What came of a program, as text for a terminal: its whole report, or a row among others.

use std::io;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use knight_moves::judge::run::{Attempt, Candidate, Ending, TestReport};
use knight_moves::judge::{Fact, Format, Outcome, answer};

use super::program::Conclusion;
use super::{Options, errors};
use crate::cli::io::escaped;

pub const NO_FIT: &str = "its answers to a few cases did not show which problem it solves";

const MOST_INPUT_LINES: usize = 24;
const MOST_OUTPUT_LINES: usize = 8;
const MOST_COMPILER_LINES: usize = 16;
/// Of an output that is too large to take in, a few lines show its shape.
const LINES_OF_LARGE: usize = 3;
const WIDEST: usize = 160;
const RED: Style = AnsiColor::Red.on_default().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const BOLD: Style = Style::new().bold();

pub fn report(conclusion: &Conclusion, options: &Options) -> String {
    let lines = match conclusion {
        Conclusion::Tested { way, report, rival } => {
            let mut lines = findings(report);
            lines.extend(how_tested(way, *rival, options));
            lines.extend(report.failure.iter().flat_map(|run| failure(run, way.format, options)));
            lines
        }
        Conclusion::CompileError(errors) => {
            let title = format!("{RED}Compile error.{RED:#}");
            vec![block(&title, errors.trim(), MOST_COMPILER_LINES, "")]
        }
        Conclusion::NoFit { way, sample } => no_fit(way, sample),
    };
    lines.join("\n") + "\n"
}

/// What it did with the likeliest sample, and a question.
fn no_fit(way: &Candidate, sample: &Attempt) -> Vec<String> {
    let title = format!("\nNothing that was tried fits better than {}. On its sample:", named(way));
    let mut lines = vec![format!("No verdict: {NO_FIT}.")];
    lines.push(block(&title, &sample.input, MOST_INPUT_LINES, ""));
    lines.extend(outputs(sample, &expected(sample, way.format)));
    lines.extend(match &sample.run.ending {
        Ending::Crashed(how) => Some(format!("It crashed, with {how}.")),
        Ending::TooSlow => Some(format!("It was stopped after {:.1?}.", sample.run.time)),
        _ => None,
    });
    lines.extend(last_errors(sample));
    lines.push(format!(
        "\nIf that is not your problem, this run says nothing about your code.\n{}",
        question(way)
    ));
    lines
}

fn question(way: &Candidate) -> &'static str {
    if way.call.is_empty() {
        "Which problem is it for? Add --format ID; `knight formats` lists them."
    } else {
        "Which function is the solution? Name it as its site does: minKnightMoves or minStepToReachTarget."
    }
}

/// The verdict, the format if that was found, and the first fact.
pub fn row(result: &io::Result<Conclusion>, file: &Path, names_format: bool) -> String {
    let (verdict, format, fact) = match result {
        Ok(Conclusion::Tested { way, report, .. }) => {
            let time = || format!("Its slowest run took {:.3} s.", report.slowest.as_secs_f64());
            (
                verdict(report.outcome()),
                way.format.id(),
                report.facts.first().map_or_else(time, Fact::to_string),
            )
        }
        Ok(Conclusion::CompileError(errors)) => {
            ("Compile error", "", errors::summary(errors, file))
        }
        Ok(Conclusion::NoFit { way, .. }) => {
            ("No verdict", "", format!("{NO_FIT}. {}", question(way)))
        }
        Err(error) => ("No verdict", "", error.to_string()),
    };
    let colour = if verdict == "Accepted" { GREEN } else { RED };
    let format = if names_format { format!("{format:12}  ") } else { String::new() };
    let fact = escaped(fact.lines().next().unwrap_or_default());
    format!("{colour}{verdict:13}{colour:#}  {format}{fact}")
}

fn verdict(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Accepted => "Accepted",
        Outcome::WrongFormat => "Wrong format",
        Outcome::Crashed => "Crashed",
        Outcome::TooSlow => "Too slow",
        _ => "Wrong answer",
    }
}

/// The verdict, the facts and the causes.
fn findings(report: &TestReport) -> Vec<String> {
    let colour = if report.failure.is_some() { RED } else { GREEN };
    let mut lines = vec![format!("{colour}{}{colour:#}", report.headline)];
    lines.extend(report.facts.iter().map(Fact::to_string));
    for cause in &report.causes {
        let is_bold = |place| cause.sure && place == 0;
        let styled =
            |(place, line)| if is_bold(place) { format!("{BOLD}{line}{BOLD:#}") } else { line };
        lines.extend(cause.advice().enumerate().map(styled));
    }
    lines
}

/// What was found, since the user did not say it.
fn how_tested(way: &Candidate, rival: Option<&Format>, options: &Options) -> Vec<String> {
    let mut lines = Vec::new();
    if options.format.is_none() || !way.call.is_empty() {
        lines.push(format!("Tested as {}.", named(way)));
    }
    lines.extend(rival.map(|rival| {
        let judge = rival.judge();
        format!(
            "It does nearly as well with {judge}. If that is your problem, add: --format {rival}"
        )
    }));
    lines
}

fn named(Candidate { format, call, .. }: &Candidate) -> String {
    let how = if call.is_empty() { String::new() } else { format!(", by calling {call}") };
    format!("{} ({format}){how}", format.judge())
}

/// The failing input, and what came of it.
fn failure(attempt: &Attempt, format: &'static Format, options: &Options) -> Vec<String> {
    let title = if attempt.is_smallest {
        "\nThe smallest input found that fails:"
    } else {
        "\nThe smallest failing input that there was time to find:"
    };
    let advice = if options.save.is_some() { "" } else { " --save FILE writes them all." };
    let mut lines = vec![block(title, &attempt.input, MOST_INPUT_LINES, advice)];
    lines.extend(what_differs(attempt, &expected(attempt, format)));
    lines
}

pub fn expected(failure: &Attempt, format: &'static Format) -> String {
    answer(failure.input.as_bytes(), Some(format)).map(|answer| answer.output).unwrap_or_default()
}

/// What was expected of the failing input, beside what the program printed or how it crashed.
fn what_differs(attempt: &Attempt, expected: &str) -> Vec<String> {
    let Attempt { run, verdict, .. } = attempt;
    let first = verdict.findings.first().filter(|_| run.ending == Ending::Finished);
    let are_words = [expected, &run.output].iter().all(|text| text.split_whitespace().count() == 1);
    if are_words && first.is_some() && verdict.outcome == Outcome::WrongAnswer {
        return vec![format!(
            "Expected {}, got {}.",
            expected.trim(),
            indented(run.output.trim()).trim()
        )];
    }
    let mut lines = outputs(attempt, expected);
    // Two short outputs show their difference by themselves, unless it is a single character.
    let is_plain = verdict.cases == 1 && verdict.outcome == Outcome::WrongAnswer;
    lines.extend(first.filter(|_| !is_plain).map(|finding| {
        format!("Where they differ:\n{}", finding.text.lines().map(indented).join("\n"))
    }));
    lines.extend(last_errors(attempt));
    lines
}

fn outputs(Attempt { run, .. }: &Attempt, expected: &str) -> Vec<String> {
    let most = if expected.len() > 3 * WIDEST { LINES_OF_LARGE } else { MOST_OUTPUT_LINES };
    let mut lines = vec![block("Expected:", expected, most, "")];
    lines.push(match &*run.output {
        "" if run.ending == Ending::Finished => "It printed nothing.".to_owned(),
        "" => "No output came from it.".to_owned(),
        output if run.ending == Ending::Flooded => {
            block("It printed:", output, most, " The rest was not kept.")
        }
        output => block("It printed:", output, most, ""),
    });
    lines
}

fn last_errors(Attempt { run, .. }: &Attempt) -> Option<String> {
    let has_some = matches!(run.ending, Ending::Crashed(_)) && !run.errors.trim().is_empty();
    let mut last = run.errors.trim_end().lines().tail(MOST_OUTPUT_LINES).map(indented);
    has_some.then(|| format!("The end of its standard error:\n{}", last.join("\n")))
}

/// A title, and the first lines of a text under it. `advice` follows the count of the others.
fn block(title: &str, text: &str, most: usize, advice: &str) -> String {
    let more = text.lines().count().saturating_sub(most);
    let more = (more > 0).then(|| format!("  … and {more} more.{advice}"));
    [title.to_owned()]
        .into_iter()
        .chain(text.lines().take(most).map(indented))
        .chain(more)
        .join("\n")
}

fn indented(line: &str) -> String {
    let start: String = line.trim_end().chars().take(WIDEST).collect();
    let sign_of_more = if start.len() < line.trim_end().len() { "…" } else { "" };
    format!("  {}{sign_of_more}", escaped(&start.replace('\t', "    ")))
}
