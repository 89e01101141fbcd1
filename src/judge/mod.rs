//! Online-judge text: [`answer`] it, [`check`] a program's output for it, or [`generate`] some.
//!
//! Input is bytes, because its encoding is part of what is read. Where a function takes
//! `format: None`, the format is recognised from the first lines.

mod answer;
mod check;
mod format;
mod formats;
mod input;
mod read;
mod stream;
mod text;
mod trial;

pub(crate) use answer::grid as writer;
use answer::table::Table;
pub use check::{Check, Finding, Outcome, Verdict, check};
pub use format::Format;
pub(crate) use input::Input;
pub(crate) use read::case::Question;
pub use stream::stream;
use text::decode;
#[cfg(target_arch = "wasm32")]
pub(crate) use text::limits;
pub use text::limits::{MAX_INPUT, MAX_OUTPUT};
pub use text::problem::{Problem, Problems};
pub use trial::generate::generate;

use crate::Error;

/// What reading an input found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The format that was taken, or `None` if it was not clear.
    pub format: Option<&'static Format>,
    /// How many cases could be read.
    pub cases: usize,
    /// What is worth saying but is no problem, such as a heading that was skipped.
    pub notes: Vec<String>,
    /// What could not be read.
    pub problems: Problems,
}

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
    Ok(Answer::to(&Input::open(input, format)?))
}

impl Answer {
    fn to(input: &Input) -> Self {
        let mut output = Vec::new();
        let report = writer::write(input, &mut |piece| output.extend_from_slice(piece));
        Self { output: decode::text(output.into()).into_owned(), report }
    }
}
