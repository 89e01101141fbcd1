//! Checks a program's output, finds the cases that are wrong, and names the mistake.

mod compare;
mod diagnosis;
mod verdict;

pub use verdict::{Finding, Outcome, Verdict};

use crate::Error;
use crate::judge::answer::difference;
use crate::judge::format::{Format, Report};
use crate::judge::input::Input;
use crate::judge::text::decode::{decode, text};
use crate::judge::text::limits;
use crate::labels::Labels;
use crate::tidy::tidy;
use compare::Comparison;

/// The result of [`check`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// What reading the input found.
    pub report: Report,
    /// There is none if the input has problems.
    pub verdict: Option<Verdict>,
}

/// Checks what a program printed for an input.
///
/// ```
/// # use knight_moves::judge::{Outcome, check};
/// let verdict = check(b"2\na1 b2\ne2 e4\n", b"2\n2\n", None)?.verdict.unwrap();
/// assert_eq!(verdict.outcome, Outcome::WrongAnswer);
/// assert_eq!(verdict.findings[0].text, r#"line 2 "a1 b2": expected 4, got 2"#);
/// assert!(verdict.advice[0].starts_with("Likely cause:"));
/// # Ok::<(), knight_moves::Error>(())
/// ```
///
/// # Errors
/// If the input is over [`MAX_INPUT`](super::MAX_INPUT), or the output is over
/// [`MAX_OUTPUT`](super::MAX_OUTPUT).
pub fn check(input: &[u8], output: &[u8], format: Option<&'static Format>) -> Result<Check, Error> {
    limits::allow_output(output.len())?;
    let input = Input::open(input, format)?;
    let (expected, report) = input.output();
    let verdict = report.format.filter(|_| report.problems.is_empty()).map(|format| {
        let output = text(decode(output));
        let difference = difference::first(&expected, &output, format.answer);
        drop(expected);
        let truths = compare::truths(&input, format.answer);
        let Some(difference) = difference else { return Verdict::accepted(format, &truths) };

        let output = tidy(output);
        let comparison = Comparison::new(truths, &output, format.answer);
        if comparison.wrong() == 0 {
            return Verdict::wrong_format(&difference);
        }
        let advice = if format.labels == Labels::Chess {
            diagnosis::diagnose(&comparison)
        } else {
            Vec::new()
        };
        Verdict::wrong_answer(format, &input, &comparison, advice)
    });
    Ok(Check { report, verdict })
}
