//! A whole trial: the tests, the smallest failure, the experiments, and the report.

use std::io;
use std::time::Duration;

use super::program::{Attempt, Runner};
use super::report::TestReport;
use super::session::Session;
use super::shrink::shrink;
use super::testing::run_tests;
use crate::judge::cases::plan::pool;
use crate::judge::diagnose::{Diagnosis, Distance, SMALL, Symptoms, Window, experiments};
use crate::judge::format::{Format, NoRoute};
use crate::judge::{Fact, Outcome, puzzle::Puzzle};

/// The seconds that each stage after the tests may take.
const FOR_SHRINKING: u32 = 10;
const FOR_EXPERIMENTS: u32 = 8;
const FOR_DISTANCES: u32 = 3;
const RERUNS: usize = 3;

/// Tests a program, giving each run the time `limit`.
pub async fn trial(
    runner: &mut impl Runner,
    format: &'static Format,
    seed: u64,
    limit: Duration,
) -> io::Result<TestReport> {
    let mut session = Session::new(runner, format, limit);
    let mut results = run_tests(&mut session, seed).await?;
    let Some((test, first)) = results.failure.take() else {
        let mut report = TestReport::accepted(format, &results);
        report.facts.extend(remarks_on_open_case(&mut session).await?);
        return Ok(report);
    };

    session.runner.report("shrinking the failure");
    session.clock.allow(FOR_SHRINKING);
    let failure = smallest(&mut session, first).await?;
    session.runner.report("looking for the cause");
    session.clock.allow(FOR_EXPERIMENTS);
    let passes_alone = experiment(&mut session, &failure, seed).await?;
    let errors = if failure.outcome == Outcome::Crashed { &*failure.run.errors } else { "" };
    let patience = session.clock.patience.unwrap_or(limit).min(limit);
    let diagnosis = Diagnosis::new(&session.evidence, &Symptoms { errors, passes_alone, patience });
    // These runs come after the diagnosis, so that it is the same with them and without.
    session.clock.allow(FOR_DISTANCES);
    let distances = distances(&mut session, &failure).await?;
    let report = TestReport::rejected(format, &results.scores, test, failure, diagnosis, limit);
    Ok(TestReport { distances, ..report })
}

/// What the program counts for each square round a case that it gets wrong alone.
async fn distances<R: Runner>(
    session: &mut Session<'_, R>,
    failure: &Attempt,
) -> io::Result<Vec<Distance>> {
    let format = session.evidence.format;
    let is_wanted = R::DRAWS_DISTANCES && !format.answer.is_path() && failure.cases.len() == 1;
    let wrong = session.evidence.wrong_answer_to(&failure.cases[0]).filter(|_| is_wanted).cloned();
    let Some(wrong) = wrong else { return Ok(Vec::new()) };
    let window = Window::around(format, &wrong);
    for case in window.cases().filter(|_| !format.answer.is_grid()) {
        if session.evidence.answers_to(&case).next().is_none() {
            session.try_run(&[case]).await?;
        }
    }
    Ok(window.distances(&session.evidence))
}

/// No test has a case whose answer the judge leaves open, but what a program does there is worth saying.
async fn remarks_on_open_case(session: &mut Session<'_, impl Runner>) -> io::Result<Vec<Fact>> {
    let format = session.evidence.format;
    let case = match format.quirks.no_route {
        NoRoute::Anything => Puzzle::open([3, 3], [0, 0], Some([1, 1])),
        _ if format.answer.is_path() => Puzzle::open([8, 8], [3, 3], Some([3, 3])),
        _ => return Ok(Vec::new()),
    };
    Ok(session.run(&[case], session.clock.brief()).await?.verdict.facts)
}

/// The smallest run that is seen to fail. One that was only waited for briefly has not failed yet.
async fn smallest(session: &mut Session<'_, impl Runner>, first: Attempt) -> io::Result<Attempt> {
    let found = shrink(session, &first).await?;
    let Some(found) = found else {
        return Ok(Attempt { is_smallest: session.clock.has_time(), ..first });
    };
    if found.outcome != Outcome::TooSlow || found.run.time >= session.limit {
        return Ok(Attempt { is_smallest: session.clock.has_time(), ..found });
    }
    // On a small board it hangs. Otherwise it is only slow, and most of all on the largest case.
    let is_smallest = found.size().0 <= SMALL;
    let largest = first.cases.iter().max_by_key(|case| case.side()).cloned();
    let cases = if is_smallest { found.cases } else { largest.into_iter().collect() };
    if cases == first.cases || !session.clock.has_answers() {
        return Ok(first);
    }
    // Given the whole limit, it may run out of memory before it runs out of time.
    let again = session.run(&cases, session.limit).await?;
    Ok(if again.is_cut_short() { Attempt { is_smallest, ..again } } else { first })
}

/// Gathers evidence about a failure. Returns a case of it that passes alone, and its number of cases.
async fn experiment(
    session: &mut Session<'_, impl Runner>,
    failure: &Attempt,
    seed: u64,
) -> io::Result<Option<(usize, usize)>> {
    let (cases, mut passes_alone) = (&failure.cases, None);
    // Reruns show whether it is steady. Those of a hang would only use up the time.
    if failure.outcome != Outcome::TooSlow {
        for _ in 0..RERUNS {
            session.try_run(cases).await?;
        }
    }
    if let Some(place) = failure.last_wrong.filter(|_| cases.len() > 1) {
        let alone = session.try_run(&cases[place..=place]).await?;
        passes_alone = alone.filter(|alone| !alone.has_failed()).map(|_| (place, cases.len()));
    }
    let pool = pool(session.evidence.format, seed, failure.size().0);
    for round in experiments::ROUNDS {
        if !session.clock.has_time() {
            break;
        }
        for case in round(&session.evidence, &pool) {
            session.try_run(&[case]).await?;
        }
    }
    Ok(passes_alone)
}
