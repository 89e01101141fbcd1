//! Online-judge text: [`answer()`] it, [`check`] a program's output for it, or [`generate`] some.
//!
//! Input is bytes: UTF-8, or UTF-16 with its byte-order mark. Where a function takes
//! `format: None`, the format is recognised from the first lines.

mod answer;
mod cases;
mod check;
mod checker;
mod diagnose;
mod format;
mod formats;
mod input;
mod puzzle;
mod read;
#[doc(hidden)]
pub mod run;
mod stream;
mod test_spec;
mod text;

pub use cases::generate::generate;
pub use check::explanation::{Cause, Fact};
pub use check::verdict::{Finding, Outcome, Verdict};
pub use checker::{Check, check};
pub use format::{Format, Report};
pub(crate) use input::Input;
pub(crate) use read::case::Question;
pub use stream::stream;
pub use text::limits::{MAX_INPUT, MAX_OUTPUT};
pub use text::problem::{Problem, Problems};
#[cfg(all(target_arch = "wasm32", feature = "web"))]
pub(crate) use {checker::check_text, formats::FORMAT_ID_TYPE, test_spec::Boards, text::limits};

use encoding_rs::UTF_8;

use crate::Error;

/// The judge's output for an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The answers to the cases that could be read.
    pub output: String,
    /// What reading the input found.
    pub report: Report,
}

/// Answers judge input. A bad line gives a problem and no output, and the rest are still answered.
///
/// ```
/// # use knight_moves::judge::answer;
/// let answer = answer(b"e2 e4\ni9 a1\n", None)?;
/// assert_eq!(answer.output, "To get from e2 to e4 takes 2 knight moves.\n");
/// let problem = &answer.report.problems.listed()[0];
/// assert_eq!(problem.to_string(), r#"line 2: "i9" is not a square: files run a to h"#);
/// # Ok::<(), knight_moves::Error>(())
/// ```
///
/// # Errors
/// If the input is over [`MAX_INPUT`].
pub fn answer(input: &[u8], format: Option<&'static Format>) -> Result<Answer, Error> {
    text::limits::allow_input(input.len())?;
    let mut output = String::new();
    let report = Input::open(&UTF_8.decode(input).0, format)
        .answer(&mut |piece| output.push_str(str::from_utf8(piece).unwrap_or_default()));
    Ok(Answer { output, report })
}
