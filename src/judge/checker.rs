//! Checks a program's output, finds the cases that are wrong, and names the mistake.

use encoding_rs::UTF_8;

use super::check::compare::Comparison;
use super::check::explanation::{Cause, Fact};
use super::check::solved::Solved;
use super::check::verdict::{MOST_FINDINGS, Outcome, Verdict};
use super::diagnose::evidence::{Ending, Evidence};
use super::diagnose::{Diagnosis, Symptoms};
use super::format::{Format, Report};
use super::formats::suggest::rivals;
use super::input::Input;
use super::puzzle::{Puzzle, plus};
use super::text::limits;
use super::text::problem::Problem;
use crate::Error;

/// The result of [`check`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// What reading the input found.
    pub report: Report,
    /// There is none if the input has problems, or no cases.
    pub verdict: Option<Verdict>,
}

/// Checks what a program printed for an input.
///
/// ```
/// # use knight_moves::judge::{Outcome, check};
/// let verdict = check(b"2\na1 b2\ne2 e4\n", b"2\n2\n", None)?.verdict.unwrap();
/// assert_eq!(verdict.outcome, Outcome::WrongAnswer);
/// assert_eq!(verdict.findings[0].text, r#"line 2 "a1 b2": expected 4, got 2"#);
/// assert_eq!(verdict.facts[0].text, "The one wrong answer is too low by 2.");
/// assert_eq!(verdict.advice, ["Hint: it answers as if the knight can leave the board."]);
/// # Ok::<(), knight_moves::Error>(())
/// ```
///
/// # Errors
/// If the input is over [`MAX_INPUT`](super::MAX_INPUT), or the output is over
/// [`MAX_OUTPUT`](super::MAX_OUTPUT).
pub fn check(input: &[u8], output: &[u8], format: Option<&'static Format>) -> Result<Check, Error> {
    limits::allow_output(output.len())?;
    limits::allow_input(input.len())?;
    Ok(check_text(&UTF_8.decode(input).0, &UTF_8.decode(output).0, format))
}

pub(crate) fn check_text(input: &str, output: &str, named: Option<&'static Format>) -> Check {
    let input = Input::open(input, named);
    let Some(format) = input.report.format else {
        return Check { report: input.conclude(input.report.clone(), &[]), verdict: None };
    };
    let (solved, report) = Solved::new(&input, format);
    let mut report = input.conclude(report, &solved.right);
    let obstacle = match &solved.cases[..] {
        [] => Some((1, "the input has no cases, so there is nothing to check")),
        [_, second, ..] if format.answer.is_grid() => {
            Some((second.line, "a second grid starts here: check one example at a time"))
        }
        _ => None,
    };
    if let Some((line, message)) = obstacle.filter(|_| report.problems.is_empty()) {
        report.problems.push(Problem::new(line, 1, message.into()));
    }
    if !report.problems.is_empty() {
        return Check { report, verdict: None };
    }

    let difference = match solved.compare_text(output) {
        Ok(remark) => return Check { report, verdict: Some(Verdict::accepted(&solved, remark)) },
        Err(difference) => difference,
    };
    let comparison = Comparison::new(&solved, output);
    let mut verdict = Verdict::of(&comparison, Err(difference));
    if verdict.outcome == Outcome::Accepted {
        return Check { report, verdict: Some(verdict) };
    }
    let rivals = match named {
        _ if verdict.wrong == 0 => Vec::new(),
        Some(_) => rivals(&input.data, format, &solved.right),
        None => report.other_formats.clone(),
    };
    let other =
        rivals.into_iter().find(|other| Solved::new(&input, other).0.compare_text(output).is_ok());
    let mut diagnosis = diagnose(&comparison, output);
    // Where another judge explains it all, the program may have no mistake.
    if other.is_some() {
        diagnosis = Diagnosis::without_causes(diagnosis.facts);
    }
    explain(&mut verdict, &comparison, diagnosis);
    if let Some(other) = other {
        verdict.advice.push(format!(
            "Hint: this output is right as {}, which reads the same input.",
            other.title()
        ));
        report.other_formats = vec![other];
    }
    Check { report, verdict: Some(verdict) }
}

fn diagnose(comparison: &Comparison, output: &str) -> Diagnosis {
    if comparison.is_binary {
        let fact = Fact::new("text", "Much of its start is control characters.");
        return Diagnosis::without_causes(vec![fact]);
    }
    let (ending, errors) = match comparison.crash {
        Some(_) => (Ending::Crashed("an error report".into()), output),
        None => (Ending::Finished, ""),
    };
    let mut evidence = Evidence::new(comparison.solved.format);
    evidence.add(comparison, output, ending);
    Diagnosis::new(&evidence, &Symptoms { errors, ..Symptoms::default() })
}

/// Adds the diagnosis, and to each wrong case its own input and the route that a sure cause leads to.
fn explain(verdict: &mut Verdict, comparison: &Comparison, diagnosis: Diagnosis) {
    let (solved, format) = (comparison.solved, comparison.solved.format);
    for (finding, place) in
        verdict.findings.iter_mut().zip(comparison.smallest_wrong(MOST_FINDINGS))
    {
        let case = Puzzle::new(&solved.case(place).question, format.labels);
        let route = diagnosis.route(&case, solved.target(place).unwrap_or(case.end()));
        let route = route.filter(|route| route.len() as i64 - 1 != solved.right[place]);
        if let Some(route) = route.filter(|_| !format.answer.is_path()) {
            let origin = [format.origin(); 2];
            finding.faulty_route = route.iter().map(|&point| plus(point, origin)).collect();
        }
        finding.input = Some(format.input_of(&[case]));
    }
    verdict.advice = diagnosis.causes.iter().flat_map(Cause::advice).collect();
    (verdict.facts, verdict.causes) = (diagnosis.facts, diagnosis.causes);
}
