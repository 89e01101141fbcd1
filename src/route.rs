//! One route.

use std::fmt::{self, Display};

use crate::Square;

/// The squares that a piece stands on from start to end, both included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route(pub(crate) Vec<Square>);

impl Route {
    /// The number of moves.
    pub fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The squares, of which there is always at least one.
    pub fn squares(&self) -> &[Square] {
        &self.0
    }
}

/// The squares' names, with spaces between them.
impl Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0[0].fmt(f)?;
        self.0[1..].iter().try_for_each(|square| write!(f, " {square}"))
    }
}
