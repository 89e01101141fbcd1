//! Which tests to put to a program.

pub(crate) mod generate;
