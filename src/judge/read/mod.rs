//! Words to cases.

pub(crate) mod case;
pub(crate) mod labelled;
pub(crate) mod layout;
pub(crate) mod numbers;
pub(crate) mod pairs;
pub(crate) mod shape;
