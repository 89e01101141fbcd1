//! Finds which problem a program solves, and how it is called: by its names, or by what it answers.

use std::io;
use std::iter::once;
use std::time::Duration;

use itertools::Itertools;

use super::program::{Attempt, Runner};
use super::session::Session;
use crate::judge::answer::path::Flaw;
use crate::judge::cases::plan::{probes, read};
use crate::judge::diagnose::evidence::{Answer, Ending, Evidence};
use crate::judge::{Format, Outcome};

const FOR_A_PROBE: Duration = Duration::from_secs(1);
const FOR_ALL_PROBES: Duration = Duration::from_secs(12);
/// What an answer scores: one that is right, and one that is wrong but plainly meant for its case.
const RIGHT: usize = 100;
const NEAR_MISS: usize = 60;
/// By how much a later candidate must beat an earlier one, unless all of its answers are right.
const MARGIN: usize = 20;
const MISREADINGS: [&str; 5] =
    ["InputMismatch", "NoSuchElement", "NumberFormat", "EOFError", "ValueError"];

/// One way to take a program.
#[derive(Clone)]
pub struct Candidate {
    pub format: &'static Format,
    /// How a driver calls it. This is empty if it reads standard input.
    pub call: String,
    /// Whether the code itself says so, or its author does.
    pub is_named: bool,
}

impl Candidate {
    /// Every judge that a program which reads standard input may be for, the named ones first.
    /// If its author has chosen one, there is no other.
    pub fn for_standard_input(code: &str, chosen: Option<&'static Format>) -> Vec<Self> {
        if let Some(format) = chosen {
            return vec![Self { format, call: String::new(), is_named: true }];
        }
        let code = code.to_ascii_lowercase();
        let words = code.split(|c: char| !c.is_ascii_alphanumeric()).collect_vec();
        let candidate = |&format: &&'static Format| {
            let mut names = once(&format.id).chain(format.aliases);
            // A number of three digits could be anything.
            let is_named = names.any(|name| name.len() > 3 && words.contains(name))
                || format.quirks.clue.is_some_and(|clue| code.contains(clue));
            Self { format, call: String::new(), is_named }
        };
        let judges = Format::all().iter().filter(|format| !format.answer.is_path());
        let (named, others): (Vec<_>, _) = judges.map(candidate).partition(|one| one.is_named);
        [named, others].concat()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// It was right on every case that was tried.
    Right,
    /// It is the one to test, though it failed some.
    Likely,
    /// It only did no worse than the others.
    Unclear,
}

/// How a candidate did on a few cases.
#[derive(Default)]
struct Probe {
    /// The mean of its answers' scores.
    score: usize,
    /// Whether it gave anything that could be an answer, however wrong.
    has_answered: bool,
    has_wrong_text: bool,
    /// In how many runs it threw what a program throws when it cannot read its input.
    misreadings: usize,
    is_cut_short: bool,
    time: Duration,
}

/// The candidate to test. Of those that do equally well, the first is taken. In order:
///
/// 1. a named one that is right, or else the named one that does best;
/// 2. a named call that answers wrongly, crashes or hangs;
/// 3. any other that is right, or else the one that does best;
/// 4. a named judge, whatever the program does.
pub async fn find<R: Runner>(
    candidates: &[Candidate],
    runner_for: impl Fn(&Candidate) -> R,
) -> Option<(&Candidate, Fit)> {
    let (mut time, mut fallback) = (Duration::ZERO, None);
    let (mut likeliest, mut its_merit) = (candidates.first()?, None);
    for is_named in [true, false] {
        let mut best: Option<(&Candidate, usize)> = None;
        for candidate in candidates.iter().filter(|candidate| candidate.is_named == is_named) {
            if time > FOR_ALL_PROBES {
                break;
            }
            // What keeps a candidate from being run at all is said when it is tested.
            let unrunnable = |_| Probe { is_cut_short: true, ..Probe::default() };
            let mut runner = runner_for(candidate);
            let probe = probe(&mut runner, candidate.format).await.unwrap_or_else(unrunnable);
            time += probe.time;
            // Of those that score alike, one that read its input and then crashed or hung got furthest.
            let merit = Some((probe.score, probe.misreadings == 0, probe.is_cut_short));
            if merit > its_merit {
                (likeliest, its_merit) = (candidate, merit);
            }
            // A count can be right by chance, and a path cannot.
            let by_chance = if candidate.format.answer.is_path() { 0 } else { RIGHT / 2 };
            if probe.score == RIGHT {
                return Some((candidate, Fit::Right));
            } else if probe.score > best.map_or(by_chance, |(_, score)| score + MARGIN) {
                best = Some((candidate, probe.score));
            }
            let is_call = !candidate.call.is_empty();
            if is_named && (!is_call || probe.has_answered || probe.is_cut_short) {
                fallback = fallback.or(Some(candidate));
            }
        }
        // Where the function that was asked for fails, a helper of it must not pass in its place.
        let failed_call = fallback.filter(|named| !named.call.is_empty());
        if let Some(found) = best.map(|(candidate, _)| candidate).or(failed_call) {
            return Some((found, Fit::Likely));
        }
    }
    Some(fallback.map_or((likeliest, Fit::Unclear), |named| (named, Fit::Likely)))
}

/// Another format that the program does nearly as well with as with the one that was found.
pub async fn rival<R: Runner>(
    found: &Candidate,
    candidates: &[Candidate],
    runner_for: impl Fn(&Candidate) -> R,
) -> io::Result<Option<&'static Format>> {
    let own = probe(&mut runner_for(found), found.format).await?;
    for other in candidates.iter().filter(|other| other.format != found.format) {
        let theirs = probe(&mut runner_for(other), other.format).await?;
        let is_as_good =
            theirs.score + MARGIN >= own.score && (own.has_wrong_text || !theirs.has_wrong_text);
        if is_as_good && theirs.score > RIGHT / 2 {
            return Ok(Some(other.format));
        }
    }
    Ok(None)
}

/// One run on a judge's sample, to show what a program that fits none does.
pub async fn run_sample(
    runner: &mut impl Runner,
    format: &'static Format,
    limit: Duration,
) -> io::Result<Attempt> {
    Session::new(runner, format, limit).run(&read(format, format.sample()), limit).await
}

async fn probe(runner: &mut impl Runner, format: &'static Format) -> io::Result<Probe> {
    runner.report("finding the problem");
    let mut session = Session::new(runner, format, FOR_A_PROBE);
    let (runs, mut probe, mut total) = (probes(format), Probe::default(), 0);
    for (place, cases) in runs.iter().enumerate() {
        session.evidence = Evidence::new(format);
        let mut attempt = session.run(cases, FOR_A_PROBE).await?;
        if place == 0 && attempt.has_failed() {
            attempt = session.respell(attempt).await?;
        }
        let answers = &session.evidence.answers;
        let score = answers.iter().map(score_of).sum::<usize>() / attempt.verdict.cases;
        total += if attempt.has_failed() { score.min(RIGHT - 1) } else { RIGHT };
        probe.has_answered |= answers.iter().any(|answer| answer.flaw != Some(Flaw::NoPath));
        probe.has_wrong_text |= attempt.outcome == Outcome::WrongFormat;
        probe.misreadings +=
            usize::from(MISREADINGS.iter().any(|name| attempt.run.errors.contains(name)));
        probe.is_cut_short |= attempt.run.ending != Ending::Finished;
        probe.time += attempt.run.time;
        let is_halfway = 2 * place + 1 >= runs.len();
        if total == 0 && (attempt.outcome == Outcome::TooSlow || is_halfway) {
            break;
        }
    }
    Ok(Probe { score: total / runs.len(), ..probe })
}

fn score_of(answer: &Answer) -> usize {
    match answer.flaw {
        _ if !answer.is_wrong => RIGHT,
        None if answer.number() == Some(answer.right + 1) => NEAR_MISS,
        // A function that only hands back its two arguments makes an illegal first move.
        None | Some(Flaw::NoPath | Flaw::WrongStart | Flaw::WrongEnd | Flaw::NotALeap(1)) => 0,
        Some(_) => NEAR_MISS,
    }
}
