//! The kinds of answer.

pub(crate) mod difference;
pub(crate) mod grid;
pub(crate) mod program;
pub(crate) mod table;
