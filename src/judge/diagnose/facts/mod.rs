//! Facts: each is measured from the evidence, and so is true of the cases that were tried.

mod conditions;
pub(super) mod grid;
pub(super) mod region;
pub(super) mod runs;

use itertools::{Itertools, chain};

use super::Symptoms;
use super::evidence::{Answer, Evidence, Got};
use crate::error::{Quoted, listed};
use crate::judge::answer::path::Flaw;
use crate::judge::answer::program::NO_ROUTE;
use crate::judge::check::explanation::Fact;
use grid::Window;
use region::{Region, share, verb};

/// How many facts are given, besides a grid.
const MOST_FACTS: usize = 3;

/// The facts that say most. A sure cause leaves no need for a grid, nor for a guess at the order.
pub(super) fn facts(
    evidence: &Evidence,
    answers: &[&Answer],
    symptoms: &Symptoms,
    is_explained: bool,
) -> Vec<Fact> {
    let runs = &evidence.runs[..];
    let order = runs::order(runs).filter(|_| !is_explained);
    let depends = symptoms.passes_alone.map(|(place, cases)| {
        let case = format!("Case {} of the failing input", place + 1);
        let text = format!("{case} is right when it is run alone, but not in that run of {cases}.");
        Fact::new("depends", text)
    });
    let count = runs::count(runs, 2);
    // Where only long runs lose answers, those are not in the evidence, and a rule would miss them.
    let is_whole = order.is_none() && (count.is_none() || symptoms.passes_alone.is_none());
    // A path with an illegal move shows its own fault.
    let is_illegal =
        |answer: &&Answer| matches!(answer.flaw, Some(Flaw::OffBoard(_) | Flaw::NotALeap(_)));
    let is_plain = is_explained || answers.iter().any(is_illegal);
    let is_wanted = |(_, is_sharp): &(_, bool)| is_whole && (*is_sharp || !is_plain);
    let (region, is_sharp) = where_it_fails(evidence, answers, symptoms).filter(is_wanted).unzip();
    // Where the failing cases are known, a count of the runs that they were in adds nothing.
    let ending =
        runs::ending(runs).filter(|_| region.is_none() || runs.iter().all(|run| run.wrong == 0));
    let is_scattered =
        !is_explained && is_sharp != Some(true) && depends.is_none() && order.is_none();
    let grid =
        Window::find(evidence.format, answers).filter(|_| is_scattered && !evidence.is_unsteady());
    // Answers that are out of step are not in the evidence, so how they are wrong is not known.
    let how = count
        .or_else(|| flaws(answers, runs.len()))
        .or_else(|| direction(answers, runs.len()))
        .or_else(|| runs::count(runs, 1));
    let crash = [runs::unsteady(evidence), runs::exception(symptoms.errors), ending];
    let all = chain(crash, [depends, order, region, how, runs::text(evidence)]).flatten();
    let sample = Fact::new("sample", "Of a very long output, only a sample was counted.");
    let grid = grid.and_then(|window| window.draw(evidence));
    chain!(all.take(MOST_FACTS), evidence.is_partial.then_some(sample), grid).collect()
}

/// Where the program fails, and whether it nearly always fails there.
fn where_it_fails(
    evidence: &Evidence,
    answers: &[&Answer],
    symptoms: &Symptoms,
) -> Option<(Fact, bool)> {
    let mut answers = answers.to_vec();
    let is_grid = evidence.format.answer.is_grid();
    let is_of_run =
        |answer: &&Answer| matches!(answer.got, Got::Crash | Got::Timeout | Got::Unclear);
    let counts_squares = is_grid && !answers.iter().filter(|answer| answer.is_wrong).all(is_of_run);
    if is_grid && !counts_squares {
        // A grid that fails as a whole is one case, for which its start stands.
        answers.retain(|answer| answer.right == 0);
    }
    // A case that got two different answers is counted twice.
    let has_repeats = evidence.changes().next().is_some();
    let noun = if has_repeats {
        "attempt"
    } else if counts_squares {
        "square"
    } else {
        "case"
    };
    let mut region = Region::find(evidence.format, &answers)?;
    let mut sentences = Vec::new();
    // These two are often wrong for a reason of their own, which would hide the rule for the rest.
    for (right, rule) in [(0, "the start is the end"), (NO_ROUTE, "there is no route")] {
        let (special, rest): (Vec<&Answer>, Vec<_>) =
            answers.iter().partition(|answer| answer.right == right);
        let wrong = |answers: &[&Answer]| answers.iter().filter(|answer| answer.is_wrong).count();
        let fails_separately = !special.is_empty()
            && wrong(&special) == special.len()
            && 2 * wrong(&rest) < rest.len();
        if !fails_separately || region.is_sharp() {
            continue;
        }
        let Some(of_rest) = Region::find(evidence.format, &rest) else { continue };
        let cases = share(special.len(), special.len(), noun);
        sentences.push(format!("It {} {cases} where {rule}.", verb(&special)));
        (region, answers) = (of_rest, rest);
    }
    let opening = if sentences.is_empty() { "It" } else { "Of the rest, it" };
    if region.is_telling() {
        sentences.push(format!("{opening} {}", region.describe(&answers, noun)));
    } else if !sentences.is_empty() {
        let wrong = answers.iter().filter(|answer| answer.is_wrong).count();
        let cases = share(wrong, answers.len(), noun);
        sentences.push(format!("{opening} {} {cases}.", verb(&answers)));
    } else {
        return None;
    }
    if evidence.answers.iter().any(|answer| answer.got == Got::Timeout) {
        sentences.push(format!("Some runs were given only {} ms.", symptoms.patience.as_millis()));
    }
    Some((Fact::new("where", sentences.join(" ")), region.is_sharp()))
}

/// What is wrong with the paths.
fn flaws(answers: &[&Answer], runs: usize) -> Option<Fact> {
    let flaws = answers.iter().filter_map(|answer| Some(answer.flaw?.predicate())).collect_vec();
    let kinds = flaws.iter().unique().collect_vec();
    let counted = |kind| format!("{kind} ({})", flaws.iter().filter(|&flaw| flaw == kind).count());
    let text = match (flaws.len(), &kinds[..]) {
        (0, _) => return None,
        (1, _) => format!("The one wrong answer {}.", flaws[0]),
        (_, [kind]) => format!("Every wrong answer {kind}."),
        _ => {
            let every = if runs > 1 { format!("Over {runs} runs, every") } else { "Every".into() };
            format!("{every} wrong answer {}.", listed(kinds.into_iter().map(counted), "or"))
        }
    };
    Some(Fact::new("path", text))
}

/// How the wrong answers differ from the right ones.
fn direction(answers: &[&Answer], runs: usize) -> Option<Fact> {
    let miss = |answer: &Answer| match answer.got {
        Got::Crash | Got::Timeout | Got::Unclear => None,
        Got::Nothing => Some("missing"),
        Got::OtherSquares => Some("about other squares"),
        _ if answer.right == NO_ROUTE => Some("given where there is no route"),
        Got::Number(number) if number > answer.right => Some("too high"),
        Got::Number(0..) => Some("too low"),
        Got::Number(_) => Some("negative"),
        Got::Word(_) => Some("a word"),
    };
    let wrong =
        answers.iter().filter(|answer| answer.is_wrong && miss(answer).is_some()).collect_vec();
    let mut gaps = wrong.iter().map(|answer| answer.number().map(|got| got.abs_diff(answer.right)));
    let kinds = wrong.iter().filter_map(|answer| miss(answer));
    let count = |kind| (kind, kinds.clone().filter(|&other| other == kind).count());
    let misses = kinds.clone().unique().map(count).collect_vec();
    let same = wrong.iter().map(|answer| &answer.got).all_equal_value();
    let words = match (&misses[..], gaps.all_equal_value(), same) {
        ([], ..) => return None,
        ([(miss, _)], Ok(Some(gap)), _)
            if wrong.iter().all(|answer| answer.right >= 0 && answer.number() >= Some(0)) =>
        {
            format!("{miss} by {gap}")
        }
        (.., Ok(Got::Number(number))) => number.to_string(),
        (.., Ok(Got::Word(word))) => Quoted(word).to_string(),
        ([(miss, _)], ..) => (*miss).to_owned(),
        _ => listed(misses.iter().map(|(miss, count)| format!("{miss} ({count})")), "or"),
    };
    let text = match wrong.len() {
        1 => format!("The one wrong answer is {words}."),
        count if runs > 1 => {
            format!("Over {runs} runs, each of the {count} wrong answers is {words}.")
        }
        count => format!("Each of the {count} wrong answers is {words}."),
    };
    Some(Fact::new("direction", text))
}
