//! Internal: a trial of a program. It starts no process and reads no clock, so a page can drive it too.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "not part of the public API")]

mod find;
mod language;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod outline;
mod program;
mod report;
mod session;
mod shrink;
mod testing;
mod trial;

pub use super::diagnose::Distance;
pub use super::diagnose::evidence::Ending;
pub use crate::error::escaped;
pub use find::{Candidate, Fit, find, rival, run_sample};
pub use language::Language;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub use outline::{Outline, pattern};
pub use program::{Attempt, Run, Runner};
pub use report::TestReport;
pub use trial::trial;
