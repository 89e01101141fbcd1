//! An answer that is a number on a line of its own.

use std::fmt::Write;

use super::kind::{Kind, NO_ROUTE};
use crate::judge::read::case::Question;

pub(crate) struct Number {
    pub no_route: &'static str,
}

/// What most judges want.
pub(crate) const NUMBER: Number = Number { no_route: "-1" };

impl Kind for Number {
    fn spell(&self, _: &Question, moves: i64, text: &mut String) {
        // Writing to a string cannot fail.
        let _ = if moves == NO_ROUTE {
            write!(text, "{}", self.no_route)
        } else {
            write!(text, "{moves}")
        };
    }

    fn compares_lines(&self) -> bool {
        false
    }

    fn no_route(&self) -> &'static str {
        self.no_route
    }
}
