//! Hypotheses about whole runs: what they print, where they stop, and what they carry over.

use itertools::{Itertools, chain};

use super::fault::Fault;
use super::select::{Hypothesis, Tally};
use crate::judge::diagnose::Symptoms;
use crate::judge::diagnose::evidence::{Ending, Evidence, RunSummary};

pub(super) fn output_faults(runs: &[RunSummary]) -> impl Iterator<Item = Hypothesis> {
    let repeated = |fault: fn(String) -> Fault,
                    seen: fn(&RunSummary) -> &Option<(String, usize)>| {
        // Where answers are missing, a stray line may be a misshapen one.
        let whole =
            runs.iter().filter(|run| run.printed >= run.wanted && run.ending == Ending::Finished);
        let seen =
            whole.unique_by(|run| run.input).filter_map(|run| seen(run).as_ref()).collect_vec();
        let tally = Tally::repeated(seen.iter().map(|(_, times)| times).sum());
        Some(Hypothesis::new(fault(seen.first()?.0.clone()), tally))
    };
    chain(repeated(Fault::ExtraOutput, |run| &run.stray), repeated(Fault::Floats, |run| &run.float))
}

/// Each of these predicts how many answers any run has.
pub(crate) fn end_of_input(evidence: &Evidence) -> Option<Hypothesis> {
    let runs = evidence
        .runs
        .iter()
        .filter(|run| run.ending == Ending::Finished || run.printed > run.wanted);
    let runs = runs.unique_by(|run| run.input).collect_vec();
    let long = runs.iter().filter(|run| run.wanted > 1).count();
    let all = |test: fn(&RunSummary) -> bool| runs.iter().all(|run| run.is_in_step && test(run));
    let (fault, times) = if long == 0 || evidence.format.answer.is_grid() {
        return None;
    } else if all(|run| run.repeats_last) {
        (Fault::RepeatsLast, runs.len())
    } else if all(|run| run.unanswered == 1 && run.printed + 1 == run.wanted) {
        (Fault::DropsLast, runs.len())
    } else if all(|run| run.printed == 1 && run.unanswered + 1 == run.wanted) {
        (Fault::AnswersOnlyFirst, long)
    } else {
        return None;
    };
    Some(Hypothesis::new(fault, Tally::repeated(times)))
}

/// It predicts that a case which is wrong after others gets another answer alone.
pub(super) fn stale_state(evidence: &Evidence, symptoms: &Symptoms) -> Option<Hypothesis> {
    let Evidence { answers, runs, .. } = evidence;
    let wrong = answers.iter().filter(|answer| answer.is_wrong).collect_vec();
    // A search whose marks are all set finds nothing, and so says the same each time.
    let first_is_right =
        answers.iter().find(|answer| answer.right > 1).is_some_and(|first| !first.is_wrong);
    let alike = wrong.iter().filter(|answer| {
        answer.place > 0 && Some(&answer.got) == wrong.last().map(|last| &last.got)
    });
    let gives_up =
        runs.len() == 1 && first_is_right && 3 * alike.count() >= 2 * answers.len().max(4);
    let ends_badly_in_company = runs.iter().any(|run| match run.ending {
        Ending::Crashed(_) => symptoms.passes_alone.is_some(),
        // Many cases can simply take long.
        Ending::TooSlow => symptoms.passes_alone.is_some_and(|(_, cases)| cases <= 4),
        _ => false,
    });
    let is_out_of_order = runs.iter().filter(|run| run.wrong > 0).all(|run| run.is_reordered);
    let sum = |count: fn(&RunSummary) -> usize| runs.iter().map(count).sum::<usize>();
    let changes = evidence.changes().collect_vec();
    let is_seen = changes.contains(&0) || changes.len() >= 3 || gives_up || ends_badly_in_company;
    let is_unsteady = evidence.is_unsteady();
    (is_unsteady || (is_seen && !is_out_of_order)).then(|| Hypothesis {
        has_misses: is_unsteady,
        // A program that errs now and then by chance also does better alone.
        is_in_doubt: 10 * sum(|run| run.wrong) < sum(|run| run.wanted),
        ..Hypothesis::new(
            Fault::StaleState,
            Tally::repeated(changes.iter().filter(|&&before| before == 0).count()),
        )
    })
}
