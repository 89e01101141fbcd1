//! Bytes to lines and words that know their place.

pub(crate) mod batches;
pub(crate) mod decode;
pub(crate) mod heading;
pub(crate) mod limits;
pub(crate) mod lines;
pub(crate) mod problem;
