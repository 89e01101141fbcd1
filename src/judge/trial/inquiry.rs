//! Puts the tests to a program. After a failure it asks on, to find the smallest one and its cause.

use std::io;
use std::time::{Duration, Instant};

use super::plan::{CORNER_CASES, Test, across, plan};
use super::program::{Attempt, Ending, Program};
use super::shrink::shrink;
use crate::error::Counted;
use crate::judge::check::diagnosis::Diagnosis;
use crate::judge::check::diagnosis::cause::Cause;
use crate::judge::check::diagnosis::evidence::Evidence;
use crate::judge::check::diagnosis::fit::SMALL;
use crate::judge::check::diagnosis::signs::{HUGE, MEND_PRECISION, MEND_SIZE, MEND_STATE};
use crate::judge::check::verdict::Outcome;
use crate::judge::format::Format;
use crate::judge::puzzle::{Edges, Puzzle};
use crate::judge::tests::Random;

/// How long everything after the first failure may take, and how much of that goes to more tests.
const AFTER_FAILURE: Duration = Duration::from_secs(30);
const MORE_TESTS: Duration = Duration::from_secs(14);
/// How many cases are run one by one, where a run of many cannot be trusted.
const SINGLES: usize = 160;
/// A failure that takes more cases than this may have more to do with their number than with them.
const FEW: usize = 4;

pub struct Trial {
    pub outcome: Outcome,
    /// Those of the test that failed, or of all the tests if none did.
    pub cases: usize,
    pub wrong: usize,
    pub headline: String,
    pub causes: Vec<Cause>,
    /// The smallest run that was seen to fail.
    pub failure: Option<Attempt>,
    /// Whether the time ran out before it was as small as it could be made.
    pub is_unfinished: bool,
}

/// Tests a program, giving each run the time `limit`.
pub fn trial(
    program: &mut dyn Program,
    format: &'static Format,
    seed: u64,
    limit: Duration,
) -> io::Result<Trial> {
    let tests = plan(format, seed);
    let mut inquiry = Inquiry {
        program,
        format,
        limit,
        quickest: limit,
        failed_at: None,
        has_hung: false,
        is_late: false,
    };
    let mut evidence = Evidence::new(format);
    let found = inquiry.run_tests(&tests, &mut evidence)?;
    let first = found.first;
    let Some(mut smallest) = found.smallest else {
        let headline = format!(
            "Accepted on {}{}, in {}.",
            Counted(found.cases, "case"),
            format.answer.counted(),
            Counted(found.runs, "run")
        );
        return Ok(Trial {
            outcome: Outcome::Accepted,
            cases: found.cases,
            wrong: 0,
            headline,
            causes: Vec::new(),
            failure: None,
            is_unfinished: false,
        });
    };

    inquiry.program.report("shrinking the failure");
    let depends_on_others = inquiry.answers_differently_alone(&smallest)?;
    smallest = inquiry.shrunk(smallest)?;
    let is_unfinished = inquiry.is_late;
    inquiry.program.report("looking for the cause");
    let causes = inquiry.causes(&tests, evidence, &smallest, depends_on_others)?;

    let (outcome, name) = (smallest.outcome, first.name);
    let headline = match &smallest.run.ending {
        Ending::Crashed(how) => format!("Crashed on {name}, with {how}."),
        Ending::TooSlow => {
            format!("Too slow on {name}: it was stopped after {} s.", limit.as_secs_f64())
        }
        Ending::Flooded => {
            "Wrong answer: it went on printing far more than the answers, and was stopped."
                .to_owned()
        }
        Ending::Finished if outcome == Outcome::WrongFormat => smallest.verdict.headline.clone(),
        Ending::Finished => first.headline.unwrap_or_else(|| {
            format!(
                "Wrong answer: {} of {}{}.",
                first.wrong,
                Counted(first.cases, "case"),
                format.answer.counted()
            )
        }),
    };
    Ok(Trial {
        outcome,
        cases: first.cases,
        wrong: first.wrong,
        headline,
        causes,
        failure: Some(smallest),
        is_unfinished,
    })
}

/// How one test went.
#[derive(Clone, Default)]
struct Score {
    name: &'static str,
    cases: usize,
    wrong: usize,
    /// The verdict's, if the test was one run.
    headline: Option<String>,
}

#[derive(Default)]
struct Findings {
    cases: usize,
    runs: usize,
    /// The first test that failed, and the smallest run that failed in the same way.
    first: Score,
    smallest: Option<Attempt>,
}

impl Findings {
    fn keep(&mut self, failure: Attempt, test: &'static str) {
        let is_graver = |known: &Attempt| {
            known.outcome == Outcome::WrongFormat
                && matches!(failure.outcome, Outcome::WrongAnswer | Outcome::Crashed)
        };
        // After a run that was too slow, the later ones may have had less time.
        let is_smaller = |known: &Attempt| {
            known.outcome != Outcome::TooSlow
                && failure.outcome == known.outcome
                && size_of_failure(&failure) < size_of_failure(known)
        };
        if self.smallest.as_ref().is_none_or(is_graver) {
            self.first.name = test;
            self.smallest = Some(failure);
        } else if self.smallest.as_ref().is_some_and(is_smaller) {
            self.smallest = Some(failure);
        }
    }
}

struct Inquiry<'p> {
    program: &'p mut dyn Program,
    format: &'static Format,
    limit: Duration,
    /// The time of the program's quickest run.
    quickest: Duration,
    failed_at: Option<Instant>,
    /// Whether it has been too slow on a small case. It then hangs, and need not be waited for again.
    has_hung: bool,
    is_late: bool,
}

impl Inquiry<'_> {
    fn run(&mut self, cases: &[Puzzle], evidence: Option<&mut Evidence>) -> io::Result<Attempt> {
        let time_left = self
            .failed_at
            .map_or(Duration::MAX, |failed_at| AFTER_FAILURE.saturating_sub(failed_at.elapsed()));
        let (start, limit) = (Instant::now(), self.patience().min(time_left));
        let attempt = Attempt::new(self.program, self.format, cases.to_vec(), limit, evidence)?;
        self.quickest = self.quickest.min(start.elapsed());
        Ok(attempt)
    }

    fn patience(&self) -> Duration {
        let brief = (5 * self.quickest).clamp(Duration::from_millis(250), Duration::from_secs(1));
        if self.has_hung { self.limit.min(brief) } else { self.limit }
    }

    /// Whether another run, which may take `needed`, would end within `allowed` of the first failure.
    fn has_time(&self, allowed: Duration, needed: Duration) -> bool {
        self.failed_at.is_none_or(|failed_at| failed_at.elapsed() + needed < allowed)
    }

    /// Runs the tests. It goes on after a failure, since the more answers there are, the surer the cause.
    fn run_tests(&mut self, tests: &[Test], evidence: &mut Evidence) -> io::Result<Findings> {
        let mut found = Findings::default();
        for test in tests {
            self.program.report(test.name);
            let mut score = Score { name: test.name, ..Score::default() };
            let needed =
                if test.is_quick { Duration::ZERO } else { self.limit.min(MORE_TESTS / 2) };
            for cases in &test.runs {
                let has_stalled =
                    found.smallest.as_ref().is_some_and(|known| known.outcome == Outcome::TooSlow);
                if !self.has_time(MORE_TESTS, needed) || (has_stalled && !test.is_quick) {
                    break;
                }
                let attempt = self.run(cases, Some(evidence))?;
                found.runs += 1;
                found.cases += attempt.verdict.cases;
                score.cases += attempt.verdict.cases;
                score.wrong += attempt.verdict.wrong;
                score.headline = (test.runs.len() == 1).then(|| attempt.verdict.headline.clone());
                if attempt.has_failed() {
                    self.failed_at.get_or_insert_with(Instant::now);
                    self.has_hung |= attempt.outcome == Outcome::TooSlow && test.is_quick;
                    found.keep(attempt, test.name);
                }
            }
            if found.first.name == test.name {
                found.first = score;
            }
        }
        Ok(found)
    }

    /// Whether a wrong case of a run gets another number, and twice the same one, when it is alone.
    fn answers_differently_alone(&mut self, failure: &Attempt) -> io::Result<bool> {
        let Some((place, among_others)) = failure.last_wrong.filter(|_| failure.cases.len() > 1)
        else {
            return Ok(false);
        };
        let case = &failure.cases[place..=place];
        let (alone, again) = (self.run(case, None)?, self.run(case, None)?);
        let is_other = match alone.smallest_wrong {
            Some((_, number)) => number.is_some() && number != among_others,
            None => alone.run.ending == Ending::Finished,
        };
        Ok(is_other && among_others.is_some() && alone.run.output == again.run.output)
    }

    fn shrunk(&mut self, failure: Attempt) -> io::Result<Attempt> {
        let boards = self.format.tests.boards;
        let is_slow = failure.outcome == Outcome::TooSlow;
        // A run that is taken to hang is run once more in the end, for the whole time.
        let needed = match (is_slow, self.has_hung) {
            (false, _) => Duration::ZERO,
            (true, false) => self.limit,
            (true, true) => self.patience() + self.limit.min(AFTER_FAILURE / 2),
        };
        let mut smallest: Option<Attempt> = None;
        let mut fails = |cases: &[Puzzle]| {
            self.is_late |= !self.has_time(AFTER_FAILURE, needed);
            if self.is_late {
                return Ok(false);
            }
            let attempt = self.run(cases, None)?;
            let is_same =
                attempt.outcome == failure.outcome && attempt.run.ending == failure.run.ending;
            if is_same {
                smallest = Some(attempt);
            }
            Ok(is_same)
        };
        let mut cases = failure.cases.clone();
        if let Some((place, _)) = failure.smallest_wrong.filter(|_| cases.len() > 1) {
            // Most wrong cases fail alone, or after one of the cases just before them.
            let pairs = cases[..place]
                .iter()
                .rev()
                .take(FEW)
                .map(|earlier| vec![earlier.clone(), cases[place].clone()]);
            for few in [vec![cases[place].clone()]].into_iter().chain(pairs).collect::<Vec<_>>() {
                if fails(&few)? {
                    cases = few;
                    break;
                }
            }
        }
        shrink(cases, boards, &mut fails)?;

        let Some(smallest) = smallest else { return Ok(failure) };
        if !is_slow || self.patience() == self.limit {
            return Ok(smallest);
        }
        let confirmed = Attempt::new(self.program, self.format, smallest.cases, self.limit, None)?;
        if confirmed.outcome == Outcome::TooSlow {
            return Ok(confirmed);
        }
        // It is slow, and does not hang. Only the first failure had the whole time.
        (self.has_hung, self.is_late) = (false, true);
        Ok(failure)
    }

    fn causes(
        &mut self,
        tests: &[Test],
        mut evidence: Evidence,
        failure: &Attempt,
        depends_on_others: bool,
    ) -> io::Result<Vec<Cause>> {
        let mut causes = Vec::new();
        let is_about_input =
            evidence.printing.iter().any(|cause| cause.id == "end-of-input" && cause.sure);
        let is_stale = (depends_on_others || failure.cases.len() > 1)
            && !is_about_input
            && failure.outcome != Outcome::WrongFormat
            && (failure.outcome != Outcome::TooSlow
                || 10 * self.quickest * (failure.cases.len() as u32) < self.limit)
            && !self.is_late;
        if is_stale && failure.run.ending != Ending::Flooded {
            causes.push(self.stale_state(failure, &evidence)?);
        }
        let is_cut_short = !self.is_late
            && matches!(failure.outcome, Outcome::Crashed | Outcome::TooSlow)
            && failure.side() <= SMALL;
        let has_runs_of_many = tests.iter().flat_map(|test| &test.runs).any(|run| run.len() > 1);
        if has_runs_of_many && (is_stale || is_cut_short) {
            evidence = self.one_by_one(tests, failure)?;
        }

        let mut diagnosis = Diagnosis::new(&evidence, true);
        // What such a program says to one case alone may be chance too.
        if causes.iter().any(|cause| !cause.sure) {
            diagnosis.causes.iter_mut().for_each(|cause| cause.sure = false);
        }
        let large = if diagnosis.fails_when_large || failure.side() > SMALL {
            self.size(failure, &diagnosis)?
        } else {
            None
        };
        causes.extend(diagnosis.causes.into_iter().filter(|cause| cause.sure || large.is_none()));
        causes.extend(large);
        if causes.is_empty() && failure.outcome == Outcome::Crashed {
            causes.extend(bad_index(&failure.run.errors));
        }
        causes.sort_by_key(|cause| !cause.sure);
        Ok(causes)
    }

    /// A program that errs by chance also fails only in company. So to be sure, the failure must repeat,
    /// and either be the rule, or change when the cases before it do.
    fn stale_state(&mut self, failure: &Attempt, evidence: &Evidence) -> io::Result<Cause> {
        let cause = |sure| {
            Cause::new(
                "stale-state",
                sure,
                format!("what it does with a case depends on the cases before it. {MEND_STATE}"),
            )
        };
        for _ in 0..3 {
            let again = self.run(&failure.cases, None)?.run;
            if again.ending != failure.run.ending
                || (again.ending == Ending::Finished && again.output != failure.run.output)
            {
                let text = "it does not always do the same with the same input, so the input below may pass. \
                    Look for a variable or an array that is never set.";
                return Ok(Cause::new("stale-state", false, text));
            }
        }
        let wrong = evidence.answers().filter(|(_, answer)| answer.is_wrong()).count();
        if failure.cases.len() > FEW {
            return Ok(cause(false));
        } else if failure.run.ending != Ending::Finished || 4 * wrong >= evidence.answers().count()
        {
            return Ok(cause(true));
        }
        let Some((place @ 1.., _)) = failure.smallest_wrong else { return Ok(cause(false)) };
        let mut cases = failure.cases.clone();
        let least = across(self.format.tests.boards, true, self.format.tests.boards.sides().0);
        cases[..place].fill(Puzzle { to: Some(least.from), ..least });
        Ok(cause(self.run(&cases, None)?.smallest_wrong.is_none_or(|(wrong, _)| wrong != place)))
    }

    /// Runs a spread of the small cases, each alone.
    fn one_by_one(&mut self, tests: &[Test], failure: &Attempt) -> io::Result<Evidence> {
        let small: Vec<_> = tests
            .iter()
            .flat_map(|test| test.runs.iter().flatten())
            .filter(|case| case.side() <= SMALL)
            .collect();
        let mut random = Random(1);
        let spread = (0..SINGLES).map(|_| small[random.within(0, small.len() - 1)]);
        let same_square =
            small.iter().copied().filter(|case| case.to == Some(case.from)).step_by(23).take(6);
        let corner_cases = tests
            .iter()
            .filter(|test| test.name == CORNER_CASES)
            .flat_map(|test| test.runs.iter().flatten());
        let mut evidence = Evidence::new(self.format);
        for case in failure.cases.iter().chain(same_square).chain(corner_cases).chain(spread) {
            if self.has_time(AFTER_FAILURE, self.patience().min(AFTER_FAILURE / 2)) {
                self.run(std::slice::from_ref(case), Some(&mut evidence))?;
            }
        }
        Ok(evidence)
    }

    /// A program that is right on small boards has a fault of size, if the largest fail as well.
    fn size(&mut self, failure: &Attempt, diagnosis: &Diagnosis) -> io::Result<Option<Cause>> {
        let is_explained =
            diagnosis.causes.iter().any(|cause| cause.sure) && !diagnosis.fails_when_large;
        let is_named = diagnosis.causes.iter().any(|cause| cause.sure && cause.id == "precision");
        let is_size = matches!(failure.outcome, Outcome::Crashed | Outcome::WrongAnswer)
            && failure.cases.len() == 1;
        if is_explained || is_named || !is_size {
            return Ok(None);
        }
        let side = failure.side();
        if side <= SMALL {
            return Ok(Some(Cause::new(
                "size",
                false,
                format!("on large boards it also fails in some other way. {MEND_SIZE}"),
            )));
        }
        if side > HUGE {
            let text = format!(
                "it is right on small numbers, and fails on one as large as {side}. {MEND_PRECISION}"
            );
            return Ok(Some(Cause::new(
                "precision",
                failure.outcome == Outcome::WrongAnswer && !self.is_late,
                text,
            )));
        }
        let (boards, has_end) = (self.format.tests.boards, failure.cases[0].to.is_some());
        let most = boards.sides().1;
        let mut failures = 0;
        for larger in [2 * side, i64::midpoint(side, most), most].map(|larger| larger.min(most)) {
            let mut case = across(boards, has_end, larger);
            // On an endless board, the direction matters too.
            if let (Some(to), Edges::None) = (failure.cases[0].to, case.edges) {
                case.to = Some(to.map(|at| at * (larger - 1) / (to[0].abs() + to[1].abs())));
            }
            if failures < 2 && self.has_time(AFTER_FAILURE, Duration::ZERO) {
                failures += usize::from(self.run(&[case], None)?.has_failed());
            }
        }
        let text =
            format!("it is right on small boards, and fails at {side} squares across. {MEND_SIZE}");
        Ok(Some(Cause::new("size", failures >= 2, text)))
    }
}

/// Orders failures by their smallest wrong case, or else by all of their cases.
fn size_of_failure(attempt: &Attempt) -> (i64, usize) {
    let case = attempt.smallest_wrong.map(|(place, _)| &attempt.cases[place]);
    case.map_or((attempt.side(), attempt.cases.len()), |case| (case.side(), case.walls.len()))
}

fn bad_index(errors: &str) -> Option<Cause> {
    const SIGNS: [&str; 5] =
        ["IndexError", "IndexOutOf", "out of bounds", "out of range", "of undefined"];
    let text = "its error speaks of an index outside an array. Test all four edges before you look at a square.";
    SIGNS.iter().any(|sign| errors.contains(sign)).then(|| Cause::new("bounds", false, text))
}
