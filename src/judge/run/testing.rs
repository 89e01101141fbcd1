//! Puts the plan's tests to a program.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::program::{Attempt, Runner};
use super::session::Session;
use crate::judge::cases::plan::{CHESSBOARD, plan, telling_first};
use crate::judge::check::{explanation::Fact, verdict::Outcome};
use crate::judge::test_spec::ALL_PAIRS;

/// The seconds for which the tests go on after a wrong answer, since more answers make better facts.
const FOR_MORE_TESTS: u32 = 5;
/// Once runs are split, a test that has taken so many times the limit goes on only with its last few.
const FOR_SPLIT_TEST: u32 = 2;
const LAST_FEW: usize = 8;

/// How one run of a test went.
pub(super) struct Score {
    pub test: &'static str,
    pub cases: usize,
    pub wrong: usize,
    pub time: Duration,
    pub remarks: Vec<Fact>,
}

#[derive(Default)]
pub(super) struct Results {
    pub scores: Vec<Score>,
    /// The test that first failed in the gravest way, and the smallest run that failed like it.
    pub failure: Option<(&'static str, Attempt)>,
    /// The most cases that a run may have, once one has been slow only for their number.
    pub most_cases: Option<usize>,
    pub left_out: usize,
    pub has_left_out_pairs: bool,
}

pub(super) async fn run_tests(
    session: &mut Session<'_, impl Runner>,
    seed: u64,
) -> io::Result<Results> {
    let mut results = Results::default();
    let mut runs = VecDeque::from(plan(session.evidence.format, seed));
    while let Some((test, cases)) = runs.pop_front().filter(|_| results.wants_more()) {
        session.runner.report(test);
        // Only a judge's own largest test has more cases, and that must be answered in one run.
        let may_split = (2..=ALL_PAIRS).contains(&cases.len());
        if let Some(most) = results.most_cases {
            let scores = results.scores.iter().filter(|score| score.test == test);
            let has_many_left = runs.get(LAST_FEW).is_some_and(|later| later.0 == test);
            let spent: Duration = scores.map(|score| score.time).sum();
            if has_many_left && spent >= FOR_SPLIT_TEST * session.limit {
                results.left_out += cases.len();
                results.has_left_out_pairs |= test == CHESSBOARD;
                continue;
            } else if may_split && cases.len() > most {
                for part in telling_first(cases).chunks(most).rev() {
                    runs.push_front((test, part.to_vec()));
                }
                continue;
            }
        }
        if results.failure.is_some() {
            let Some(attempt) = session.try_run(&cases).await? else { break };
            // By now a run has less than the whole limit, so one that is stopped has not failed.
            if attempt.outcome != Outcome::TooSlow {
                results.add(test, attempt);
            }
            continue;
        }
        let mut attempt = session.run(&cases, session.limit).await?;
        if attempt.has_failed() && results.scores.is_empty() && results.most_cases.is_none() {
            attempt = session.respell(attempt).await?;
        }
        if attempt.outcome == Outcome::TooSlow && may_split {
            let each = results.scores.last().map(|last| last.time / last.cases as u32);
            if let Some((most, few)) =
                session.cases_that_fit(&cases, each.unwrap_or_default()).await?
            {
                results.most_cases = Some(most);
                runs.push_front((test, cases));
                if !few.has_failed() {
                    continue;
                }
                attempt = few;
            }
        }
        if attempt.has_failed() {
            session.clock.note_failure(&attempt);
            session.clock.allow(FOR_MORE_TESTS);
        }
        results.add(test, attempt);
    }
    Ok(results)
}

impl Results {
    fn wants_more(&self) -> bool {
        self.failure.as_ref().is_none_or(|(_, failure)| !failure.is_cut_short())
    }

    fn add(&mut self, test: &'static str, attempt: Attempt) {
        let (cases, wrong, time) = (attempt.verdict.cases, attempt.verdict.wrong, attempt.run.time);
        self.scores.push(Score {
            test,
            cases,
            wrong,
            time,
            remarks: attempt.verdict.facts.clone(),
        });
        match &mut self.failure {
            None if attempt.has_failed() => self.failure = Some((test, attempt)),
            // A wrong answer matters more than anything that is wrong around right ones.
            Some((_, known)) if known.verdict.wrong == 0 && wrong > 0 => {
                self.failure = Some((test, attempt));
            }
            Some((_, known)) if attempt.fails_like(known) && attempt.size() < known.size() => {
                *known = attempt;
            }
            _ => {}
        }
    }
}
