//! Trials of programs that are functions. They say how long they take, so nothing is waited for.

use std::io;
use std::time::Duration;

use knight_moves::judge::run::{Ending, Run, Runner, TestReport, trial};
use knight_moves::judge::{Cause, Fact, answer};

pub const LIMIT: Duration = Duration::from_secs(10);

struct Function<F> {
    program: F,
    waited: Duration,
}

impl<F: FnMut(&str) -> Run> Runner for Function<F> {
    async fn run(&mut self, input: &str, limit: Duration) -> io::Result<Run> {
        let mut run = (self.program)(input);
        if run.time >= limit {
            run = Run { ending: Ending::TooSlow, time: limit, ..prints("") };
        }
        self.waited += run.time;
        Ok(run)
    }
}

/// The report, and the seconds that all of the runs took.
pub fn timed(format: &str, seed: u64, program: impl FnMut(&str) -> Run) -> (TestReport, f64) {
    let mut function = Function { program, waited: Duration::ZERO };
    let report = pollster::block_on(trial(&mut function, format.parse().unwrap(), seed, LIMIT));
    (report.unwrap(), function.waited.as_secs_f64())
}

/// The program crashes where it gives nothing.
pub fn tried(format: &str, mut program: impl FnMut(&str) -> Option<String>) -> TestReport {
    timed(format, 1, |input| program(input).map_or_else(|| crashes(""), prints)).0
}

pub fn prints(output: impl Into<String>) -> Run {
    let time = Duration::from_millis(2);
    Run { output: output.into(), errors: String::new(), ending: Ending::Finished, time }
}

pub fn crashes(errors: &str) -> Run {
    Run { errors: errors.into(), ending: Ending::Crashed("exit status 1".into()), ..prints("") }
}

pub fn taking(seconds: f64, run: Run) -> Run {
    Run { time: Duration::from_secs_f64(seconds), ..run }
}

pub fn right(format: &str, input: &str) -> String {
    answer(input.as_bytes(), format.parse().ok()).unwrap().output
}

/// The text of the fact with this id.
pub fn fact<'a>(facts: &'a [Fact], id: &str) -> &'a str {
    let found = facts.iter().find(|fact| fact.id == id);
    &found.unwrap_or_else(|| panic!("no {id} among {facts:#?}")).text
}

/// The ids in order, each with a `?` unless it is sure.
pub fn named(causes: &[Cause]) -> String {
    let name = |cause: &Cause| format!("{}{}", cause.id, if cause.sure { "" } else { "?" });
    let mut names: Vec<_> = causes.iter().map(name).collect();
    names.sort_unstable();
    names.join(" ")
}
