//! Names a mistake, but only one that gives the very answers that the program gave.

mod faults;

use crate::Leaper;
use crate::judge::answer::table::Table;
use crate::judge::check::compare::Comparison;
use faults::{Fault, Slack};

const MOST_NAMED: usize = 3;
/// A fault that predicts no wrong number needs this many wrong answers to cases that it cannot reach.
const SEVERAL: usize = 3;

const DROPPED: &str = "the last case is dropped. \
    Loop while reading a case succeeds, and do not test for the end of input after reading.";
const DOUBLED: &str = "the last case is printed twice. \
    Loop while reading a case succeeds, not until the end of input has been seen.";
const STALE_MARKS: &str = "Hint: the first case is right and most later ones are wrong. \
    Clear the visited marks and the queue before each case.";

/// Lines of advice: the likely causes, or else perhaps a hint.
pub(crate) fn diagnose(comparison: &Comparison) -> Vec<String> {
    // Each family is one mistake, so only its first member that fits is named.
    let mut families = vec![
        vec![Fault::SameSquare(Some(2)), Fault::SameSquare(None)],
        vec![Fault::OneTooHigh],
        off_by_one(),
        vec![Fault::NoBounds],
        vec![Fault::UpOnly],
    ];
    families.extend(Leaper::KNIGHT.leaps().into_iter().map(|leap| vec![Fault::MissingLeap(leap)]));

    let mut causes = Vec::from_iter(last_case(comparison).map(String::from));
    for family in families {
        let mut fitting = family.into_iter().filter(|&fault| fits(fault, comparison));
        causes.extend(fitting.next().map(|fault| fault.cause(fitting.next().is_some())));
    }
    if causes.is_empty() && looks_stale(comparison) {
        return vec![STALE_MARKS.into()];
    }
    causes.iter().take(MOST_NAMED).map(|cause| format!("Likely cause: {cause}")).collect()
}

/// Every way for bounds to be off by one, the likeliest first: programs tend to err in one
/// direction, on both axes alike, and on few sides.
fn off_by_one() -> Vec<Fault> {
    const RIGHT_WIDE_OR_TIGHT: [isize; 3] = [0, 1, -1];
    let axes = RIGHT_WIDE_OR_TIGHT.map(|high| RIGHT_WIDE_OR_TIGHT.map(|low| (low, high)));
    let mut slacks: Vec<Slack> = Vec::new();
    for &(down, up) in axes.as_flattened() {
        slacks.extend(axes.as_flattened().iter().map(|&(left, right)| [left, right, down, up]));
    }
    slacks.retain(|&slack| slack != [0; 4]);
    slacks.sort_by_key(|slack| {
        let sides = slack.iter().filter(|&&side| side != 0).count();
        (slack.contains(&1) && slack.contains(&-1), slack[..2] != slack[2..], sides)
    });
    slacks.into_iter().map(Fault::Bounds).collect()
}

fn fits(fault: Fault, comparison: &Comparison) -> bool {
    let mut rows = [None; 64];
    let (mut explained, mut unreachable, mut excused) = (0, 0, 0);
    for (truth, given) in comparison.cases() {
        let Some((from, to)) = truth.ends else { return false };
        let row = rows[Table::index(from)].get_or_insert_with(|| fault.distances(from));
        let wrong = usize::from(!truth.accepts(given));
        match (row[Table::index(to)], given) {
            (_, Some(given)) if !truth.concerns(given) => return false,
            (None, _) => (unreachable, excused) = (unreachable + 1, excused + wrong),
            (Some(moves), Some(given)) if given.value == Some(moves.into()) => explained += wrong,
            _ => return false,
        }
    }
    // A program that cannot reach a square prints anything, but seldom the right number.
    let is_plausible = 2 * excused >= unreachable && comparison.missing() < comparison.truths.len();
    comparison.extras == 0 && is_plausible && (explained > 0 || excused >= SEVERAL)
}

/// The two ways to mishandle the end of input, where that is all that is wrong.
fn last_case(comparison: &Comparison) -> Option<&'static str> {
    let (last, given) = comparison.cases().last().filter(|_| comparison.wrong() == 1)?;
    if given.is_none() && comparison.truths.len() > 1 {
        return Some(DROPPED);
    }
    last.accepts(comparison.first_extra.as_ref()).then_some(DOUBLED)
}

fn looks_stale(comparison: &Comparison) -> bool {
    let mut cases = comparison.cases();
    let is_first_right = cases.next().is_some_and(|(truth, given)| truth.accepts(given));
    let numbers =
        cases.filter_map(|(truth, given)| Some((truth, given.filter(|g| truth.concerns(g))?)));
    let wrong = numbers.filter(|(truth, given)| given.value != Some(truth.value)).count();
    is_first_right && wrong >= 2 && 2 * wrong >= comparison.truths.len()
}
