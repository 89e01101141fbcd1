//! An answer that is a number on a line of its own.

use std::fmt::Write;

use super::kind::Kind;
use super::program::{NO_ROUTE, ProgramAnswer};
use crate::judge::read::case::Question;
use crate::judge::text::lines::Word;

pub(crate) struct Number {
    pub no_route: &'static str,
    /// Whether the judge insists on one answer a line, and no blank lines.
    pub is_alone_on_line: bool,
}

/// What most judges want.
pub(crate) const NUMBER: Number = Number { no_route: "-1", is_alone_on_line: false };

impl Kind for Number {
    fn spell(&self, _: &Question, moves: i64, text: &mut String) {
        match moves {
            NO_ROUTE => text.push_str(self.no_route),
            _ => write!(text, "{moves}").expect("a string takes any text"),
        }
    }

    fn read_back<'a>(
        &self,
        _: &Question,
        text: Word<'a>,
        visit: &mut dyn FnMut(ProgramAnswer<'a>),
    ) -> bool {
        ProgramAnswer::if_value(text).map(visit).is_some()
    }

    fn compares_lines(&self) -> bool {
        self.is_alone_on_line
    }

    fn no_route(&self) -> &'static str {
        self.no_route
    }
}
