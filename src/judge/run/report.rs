//! What a trial found.

use std::time::Duration;

use super::program::Attempt;
use super::testing::{Results, Score};
use crate::error::Counted;
use crate::judge::cases::plan::CHESSBOARD;
use crate::judge::diagnose::{Diagnosis, Distance, evidence::Ending};
use crate::judge::{Cause, Fact, Format, Outcome};

/// Where a judge's limit is not known, a run of more seconds than this is worth a warning.
const SLOW: u64 = 2;

#[derive(Default)]
pub struct TestReport {
    pub headline: String,
    /// Those of the test that failed, or of all the tests if none did.
    pub cases: usize,
    pub wrong: usize,
    /// The time of the slowest run of the tests.
    pub slowest: Duration,
    pub facts: Vec<Fact>,
    pub causes: Vec<Cause>,
    /// The smallest run that was seen to fail. There is none if the program is accepted.
    pub failure: Option<Attempt>,
    pub distances: Vec<Distance>,
}

impl TestReport {
    pub fn outcome(&self) -> Outcome {
        self.failure.as_ref().map_or(Outcome::Accepted, |failure| failure.outcome)
    }

    pub(super) fn accepted(
        format: &Format,
        Results { scores, most_cases, left_out, has_left_out_pairs, .. }: &Results,
    ) -> Self {
        let cases = scores.iter().map(|score| score.cases).sum();
        let (slowest, test) = slowest(scores);
        let seconds = slowest.as_secs_f64();
        let mut facts: Vec<_> =
            scores.iter().flat_map(|score| score.remarks.clone()).take(1).collect();
        let (allowed, limit) = match format.quirks.time_limit {
            Some((site, allowed)) => (allowed, format!("{site} allows {allowed} s")),
            None => (SLOW, "some judges allow only 1 s".to_owned()),
        };
        if slowest > Duration::from_secs(allowed) {
            let warning =
                format!("Warning: a run of {test} took {seconds:.1} s here, and {limit}.");
            facts.push(Fact::new("slow", warning));
        }
        if most_cases.is_some() {
            let split = match *left_out {
                0 => "runs were split".to_owned(),
                cases => format!("runs were split, with {} left out", Counted(cases, "case")),
            };
            facts
                .push(Fact::new("split", format!("A run of many cases was too slow, so {split}.")));
        }
        let (counted, runs) = (format.answer.counted(cases), Counted(scores.len(), "run"));
        let pairs = scores.iter().filter(|score| score.test == CHESSBOARD);
        let pairs: usize = pairs.map(|score| score.cases).sum();
        let checked = match pairs / 1000 {
            0 => pairs.to_string(),
            thousands => format!("{thousands},{:03}", pairs % 1000),
        };
        let headline = if *has_left_out_pairs {
            format!(
                "Accepted so far: {checked} of 4,096 checked on {CHESSBOARD}, the telling ones first."
            )
        } else {
            format!("Accepted on {counted}, in {runs}. The slowest took {seconds:.3} s.")
        };
        Self { headline, cases, slowest, facts, ..Self::default() }
    }

    pub(super) fn rejected(
        format: &Format,
        scores: &[Score],
        test: &str,
        failure: Attempt,
        Diagnosis { facts, causes, .. }: Diagnosis,
        limit: Duration,
    ) -> Self {
        let of_test = scores.iter().filter(|score| score.test == test);
        let cases = of_test.clone().map(|score| score.cases).sum();
        let wrong = of_test.map(|score| score.wrong).sum();
        let (counted, limit) = (format.answer.counted(cases), limit.as_secs_f64());
        let headline = match &failure.run.ending {
            Ending::Crashed(how) => format!("Crashed on {test}, with {how}."),
            Ending::TooSlow => format!("Too slow on {test}: it was stopped after {limit} s."),
            Ending::Flooded => "Wrong answer: it went on printing, and was stopped.".to_owned(),
            Ending::Finished if failure.verdict.wrong == 0 => failure.verdict.headline.clone(),
            Ending::Finished => format!("Wrong answer: {wrong} of {counted}, testing {test}."),
        };
        let (slowest, failure) = (slowest(scores).0, Some(failure));
        Self { headline, cases, wrong, slowest, facts, causes, failure, distances: Vec::new() }
    }
}

fn slowest(scores: &[Score]) -> (Duration, &'static str) {
    scores.iter().map(|score| (score.time, score.test)).max().unwrap_or_default()
}
