//! Names a mistake, but only one that gives the very answers that the program gave.

mod faults;

use crate::Leaper;
use crate::judge::answer::table::Table;
use crate::judge::check::compare::Comparison;
use crate::judge::read::case::Question;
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
    for (place, given) in comparison.answers.iter().enumerate() {
        let Question::Chess { from, to } = comparison.solved.case(place).question else {
            return false;
        };
        let row = rows[Table::index(from)].get_or_insert_with(|| fault.distances(from));
        let wrong = usize::from(!comparison.is_right(place, given.as_ref()));
        match (row[Table::index(to)], given) {
            (_, Some(given)) if !comparison.is_about(place, given) => return false,
            (None, _) => (unreachable, excused) = (unreachable + 1, excused + wrong),
            (Some(moves), Some(given)) if given.value == Some(moves.into()) => explained += wrong,
            _ => return false,
        }
    }
    // A program that cannot reach a square prints anything, but seldom the right number.
    let is_plausible =
        2 * excused >= unreachable && comparison.missing() < comparison.answers.len();
    comparison.extras == 0 && is_plausible && (explained > 0 || excused >= SEVERAL)
}

/// The two ways to mishandle the end of input, where that is all that is wrong.
fn last_case(comparison: &Comparison) -> Option<&'static str> {
    let last = comparison.answers.len() - 1;
    match (comparison.wrong().next(), comparison.extras) {
        (Some(first), 0) if first == last && last > 0 && comparison.missing() == 1 => Some(DROPPED),
        (None, 1) => comparison.is_right(last, comparison.first_extra.as_ref()).then_some(DOUBLED),
        _ => None,
    }
}

fn looks_stale(comparison: &Comparison) -> bool {
    let wrong = comparison.wrong().count() - comparison.missing();
    comparison.wrong().next() != Some(0) && wrong >= 2 && 2 * wrong >= comparison.answers.len()
}
