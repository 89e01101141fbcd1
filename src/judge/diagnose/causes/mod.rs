//! Causes: a hypothesis is a `fault` with a record of what it predicted, and `select` judges that.

pub(super) mod fault;
pub(super) mod fit;
pub(crate) mod model;
mod patterns;
mod select;
mod suspects;
pub(super) mod whole_runs;
mod wording;

use itertools::{Itertools, chain};

use super::evidence::{Answer, Evidence};
use super::{SMALL, Symptoms};
use crate::judge::check::explanation::Cause;
use crate::judge::format::Format;
use fault::Fault;
use fit::{Fit, fits};
use patterns::pattern;
use select::{Hypothesis, Tally, is_sure};

/// The causes, the sure ones first, and the sure faults that a fitted search has.
pub(super) fn causes(
    evidence: &Evidence,
    answers: &[&Answer],
    symptoms: &Symptoms,
) -> (Vec<Cause>, Vec<Fault>) {
    let (format, stale_state) = (evidence.format, whole_runs::stale_state(evidence, symptoms));
    // Where cases affect one another, only the first of each run shows what the search does.
    let is_clean = |answer: &&Answer| stale_state.is_none() || answer.place == 0;
    let mut searches = searches(format, &answers.iter().copied().filter(is_clean).collect_vec());
    // A pattern needs more answers than those.
    searches.retain(|search| stale_state.is_none() || search.tally.given > 0);
    let has_misses = stale_state.as_ref().is_some_and(|stale| !is_sure(stale));
    for search in &mut searches {
        search.has_misses |= has_misses;
    }
    let faults = searches
        .iter()
        .filter(|search| is_sure(search))
        .map(|search| search.fault.clone())
        .collect();

    let all = chain!(
        whole_runs::end_of_input(evidence),
        stale_state,
        searches,
        whole_runs::output_faults(&evidence.runs)
    );
    let causes = all.map(|hypothesis| {
        let (fault, sure) = (&hypothesis.fault, is_sure(&hypothesis));
        let remedy = wording::remedy(fault, format).filter(|_| sure);
        Cause { id: fault.id(), sure, text: wording::describe(fault, format, sure), remedy }
    });
    (
        causes
            .sorted_by_cached_key(|cause| usize::from(!cause.sure))
            .unique_by(|cause| cause.id)
            .collect(),
        faults,
    )
}

/// The hypotheses of the likeliest search that fits and of its closest rival, or else a pattern.
fn searches(format: &Format, answers: &[&Answer]) -> Vec<Hypothesis> {
    let (fits, is_complete) = fits(format, answers);
    let Some(best) = fits.first() else { return in_part(format, answers) };
    // The commonest faults give way only to one another. Any other gives way to one a little rarer, too.
    let rarest = best.rarity() + usize::from(best.rarity() > 1);
    let is_rival = |fit: &&Fit| {
        fit.rarity() <= rarest && fit.is_exact() == best.is_exact() && fit.ids() != best.ids()
    };
    let rival = fits.iter().find(is_rival);
    let hypotheses = chain([best], rival).flat_map(Fit::hypotheses);
    hypotheses
        .map(|one| Hypothesis {
            is_in_doubt: one.is_in_doubt || rival.is_some() || !is_complete,
            ..one
        })
        .collect()
}

/// A second mistake may spoil the large boards, if there are enough small ones to go by.
fn in_part(format: &Format, answers: &[&Answer]) -> Vec<Hypothesis> {
    let small = answers.iter().copied().filter(|answer| answer.side() <= SMALL).collect_vec();
    let hint = |fault| Hypothesis::new(fault, Tally::default());
    match fits(format, &small).0.first().filter(|fit| fit.confirmed >= 50 && fit.rarity() > 0) {
        Some(fit) => {
            fit.hypotheses().map(|one| one.fault).chain([Fault::Large]).map(hint).collect()
        }
        None => pattern(answers).map(hint).into_iter().collect(),
    }
}
