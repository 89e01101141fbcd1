//! A program that is on trial, and the verdict on one run of it.

use std::io;
use std::time::Duration;

use crate::judge::check::compare::Comparison;
use crate::judge::check::solved::Solved;
use crate::judge::check::verdict::{Outcome, Verdict};
use crate::judge::diagnose::evidence::{Ending, Evidence};
use crate::judge::format::Format;
use crate::judge::input::Input;
use crate::judge::puzzle::Puzzle;

pub trait Runner {
    /// Whether a report should have the program's distances round its smallest wrong case.
    const DRAWS_DISTANCES: bool = false;

    /// Runs the program on an input, for no longer than `limit`. An error ends the trial.
    fn run(&mut self, input: &str, limit: Duration) -> impl Future<Output = io::Result<Run>>;

    /// Hears what is being done.
    fn report(&mut self, _progress: &str) {}
}

pub struct Run {
    pub output: String,
    /// Its standard error, or the start and the end of that.
    pub errors: String,
    pub ending: Ending,
    pub time: Duration,
}

impl Ending {
    /// On Windows a crash is an exit code too, and is known by its digits in hexadecimal.
    pub fn with_exit_code(code: u32) -> Self {
        let meaning = match code {
            0 => return Self::Finished,
            0xC000_0005 => "a bad address",
            0xC000_0094 => "division by zero",
            0xC000_00FD => "stack overflow",
            0xC000_0135 => "a DLL was not found",
            0xC000_0139 => "a DLL lacks a function that it needs",
            0xC000_0374 => "a corrupted heap",
            0xC000_0409 => "an abort, or an overrun of the stack",
            0xC000_0000..0xC100_0000 => return Self::Crashed(format!("code {code:#X}")),
            _ => return Self::Crashed(format!("exit status {}", code as i32)),
        };
        Self::Crashed(format!("code {code:#X} ({meaning})"))
    }
}

/// One run, judged.
pub struct Attempt {
    pub input: String,
    pub run: Run,
    pub outcome: Outcome,
    /// On what was printed, however the run ended.
    pub verdict: Verdict,
    /// Whether shrinking it came to an end.
    pub is_smallest: bool,
    pub(super) cases: Vec<Puzzle>,
    /// The places of the smallest and of the last case that has a wrong answer or none.
    pub(super) smallest_wrong: Option<usize>,
    pub(super) last_wrong: Option<usize>,
}

impl Attempt {
    /// Judges a run, and adds it to `evidence` if there is any.
    pub(super) fn new(
        format: &'static Format,
        cases: Vec<Puzzle>,
        input: &str,
        run: Run,
        evidence: Option<&mut Evidence>,
    ) -> Self {
        let opened = Input::open(input, Some(format));
        let (solved, _) = Solved::new(&opened, format);
        let comparison = Comparison::new(&solved, &run.output);
        let verdict = Verdict::of(&comparison, solved.compare_text(&run.output));
        let outcome = match run.ending {
            Ending::Finished => verdict.outcome,
            Ending::Crashed(_) => Outcome::Crashed,
            Ending::TooSlow => Outcome::TooSlow,
            Ending::Flooded => Outcome::WrongAnswer,
        };
        if let Some(evidence) = evidence {
            evidence.add(&comparison, &run.output, run.ending.clone());
        }
        let case_at = |answer: usize| answer * cases.len() / solved.right.len();
        let smallest_wrong = comparison.smallest_wrong(1).pop().map(case_at);
        let last_wrong = comparison.wrong().last().map(case_at);
        let input = input.to_owned();
        Self { input, run, outcome, verdict, is_smallest: false, cases, smallest_wrong, last_wrong }
    }

    pub(super) fn has_failed(&self) -> bool {
        self.outcome != Outcome::Accepted
    }

    pub(super) fn fails_like(&self, other: &Self) -> bool {
        let way = |attempt: &Self| (attempt.outcome, attempt.verdict.wrong > 0);
        way(self) == way(other) && self.run.ending == other.run.ending
    }

    /// Whether it had to be stopped, or crashed before it had answered.
    pub(super) fn is_cut_short(&self) -> bool {
        let is_stopped = matches!(self.run.ending, Ending::TooSlow | Ending::Flooded);
        is_stopped || (self.outcome == Outcome::Crashed && self.verdict.wrong > 0)
    }

    /// The longer side and the walls of its smallest wrong case, or else of its first.
    pub(super) fn size(&self) -> (i64, usize) {
        let case = &self.cases[self.smallest_wrong.unwrap_or(0)];
        (case.side(), case.walls.len())
    }
}
