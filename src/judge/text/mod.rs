//! Text to lines and words that know their place.

pub(crate) mod limits;
pub(crate) mod lines;
pub(crate) mod problem;
pub(crate) mod prose;
pub(crate) mod statement;
