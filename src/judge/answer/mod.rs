//! The kinds of answer.

pub(crate) mod difference;
pub(crate) mod grid;
pub(crate) mod kind;
pub(crate) mod number;
pub(crate) mod path;
pub(crate) mod program;
pub(crate) mod sentence;
pub(crate) mod table;
