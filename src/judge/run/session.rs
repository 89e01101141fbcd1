//! Runs a program again and again, keeps the evidence, and minds the time.

use std::io;
use std::mem::replace;
use std::time::Duration;

use itertools::{Itertools, chain};

use super::program::{Attempt, Runner};
use crate::judge::check::verdict::Outcome;
use crate::judge::diagnose::evidence::{Ending, Evidence};
use crate::judge::format::Format;
use crate::judge::puzzle::Puzzle;

const SECOND: Duration = Duration::from_secs(1);
/// A program that has never answered is given only this long, for all of its runs.
const FOR_NO_ANSWER: Duration = Duration::from_millis(1500);

pub(super) struct Session<'r, R> {
    pub runner: &'r mut R,
    pub evidence: Evidence,
    /// How a case is written for this program.
    pub write: fn(&Puzzle) -> String,
    pub limit: Duration,
    pub clock: Clock,
}

#[derive(Default)]
pub(super) struct Clock {
    /// The time that the runs have taken, but for those that reached the limit before any failure.
    spent: Duration,
    deadline: Option<Duration>,
    /// The time of the quickest run that gave answers.
    quickest: Option<Duration>,
    /// Whether a run was cut short between its cases, so that it may answer some of them alone.
    has_stopped_midway: bool,
    /// How long a run is waited for after the first failure, and whether that one was too slow.
    pub patience: Option<Duration>,
    hangs: bool,
}

impl Clock {
    pub fn has_answers(&self) -> bool {
        self.quickest.is_some() || self.has_stopped_midway
    }

    pub fn has_time(&self) -> bool {
        let has_hope = self.has_answers() || self.spent < FOR_NO_ANSWER;
        has_hope && self.deadline.is_none_or(|deadline| self.spent < deadline)
    }

    pub fn allow(&mut self, seconds: u32) {
        self.deadline = Some(self.spent + seconds * SECOND);
    }

    /// How long to wait for a run that should either end at once or hang.
    pub fn brief(&self) -> Duration {
        self.quickest.map_or(SECOND, |quickest| (5 * quickest).max(2 * SECOND / 5))
    }

    pub fn note_failure(&mut self, first: &Attempt) {
        self.hangs = first.outcome == Outcome::TooSlow;
        self.patience =
            Some(if self.hangs { self.brief() } else { 3 * first.run.time.max(SECOND) });
    }
}

impl<'r, R: Runner> Session<'r, R> {
    pub fn new(runner: &'r mut R, format: &'static Format, limit: Duration) -> Self {
        let (evidence, write) = (Evidence::new(format), format.tests.write);
        Self { runner, evidence, write, limit, clock: Clock::default() }
    }

    pub async fn run(&mut self, cases: &[Puzzle], wait: Duration) -> io::Result<Attempt> {
        let format = self.evidence.format;
        let input = format.input(&cases.iter().map(self.write).collect_vec());
        let run = self.runner.run(&input, wait.min(self.limit)).await?;
        let is_stopped = run.ending == Ending::TooSlow;
        let reached_limit = is_stopped && wait >= self.limit;
        // Until a program has hung, a run that was stopped early may only have had too little time.
        let is_evidence = !is_stopped || self.clock.hangs || reached_limit;
        let evidence = is_evidence.then_some(&mut self.evidence);
        let attempt = Attempt::new(format, cases.to_vec(), &input, run, evidence);
        if !reached_limit || self.clock.patience.is_some() {
            self.clock.spent += attempt.run.time;
        }
        if !attempt.is_cut_short() {
            self.clock.quickest = chain(self.clock.quickest, [attempt.run.time]).min();
        } else if (1..attempt.verdict.cases).contains(&attempt.verdict.wrong) {
            self.clock.has_stopped_midway = true;
        }
        Ok(attempt)
    }

    /// Runs some cases, unless the time is up or the judge would not ask them.
    pub async fn try_run(&mut self, cases: &[Puzzle]) -> io::Result<Option<Attempt>> {
        let may_run =
            self.clock.has_time() && cases.iter().all(|case| self.evidence.format.asks(case));
        let wait = self.clock.patience.unwrap_or(self.limit);
        Ok(if may_run { Some(self.run(cases, wait).await?) } else { None })
    }

    /// Tries the judge's other ways of writing a sample that has failed, and keeps to the best.
    pub async fn respell(&mut self, mut best: Attempt) -> io::Result<Attempt> {
        let format = self.evidence.format;
        let faults = |run: &Attempt| (run.verdict.wrong, run.is_cut_short(), run.has_failed());
        let wait = if best.outcome == Outcome::TooSlow { SECOND } else { self.limit };
        for &write in format.quirks.spellings {
            let before = (
                replace(&mut self.write, write),
                replace(&mut self.evidence, Evidence::new(format)),
            );
            match self.run(&best.cases, wait).await? {
                other if faults(&other) < faults(&best) => best = other,
                _ => (self.write, self.evidence) = before,
            }
            if !best.has_failed() {
                break;
            }
        }
        Ok(best)
    }

    /// How many cases would take a quarter of the limit, if it is their number that made a run slow.
    /// With it comes the run of a few that showed so. `each` is a case's time in the run before.
    pub async fn cases_that_fit(
        &mut self,
        cases: &[Puzzle],
        each: Duration,
    ) -> io::Result<Option<(usize, Attempt)>> {
        let quarter = self.limit / 4;
        let fitting = |each| (quarter.div_duration_f64(each) as usize).max(1);
        let step = cases.len() / cases.len().isqrt().min(fitting(each));
        let few = cases.iter().step_by(step).cloned().collect_vec();
        let count = few.len() as u32;
        let probe = self.run(&few, 2 * SECOND + 4 * count * each).await?;
        let fit = fitting(probe.run.time / count);
        if probe.outcome == Outcome::TooSlow || 2 * fit > cases.len() {
            return Ok(None);
        }
        self.evidence.runs.retain(|run| run.ending != Ending::TooSlow);
        Ok(Some((fit, probe)))
    }
}
