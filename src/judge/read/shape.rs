//! What a line looks like, which is how formats are told apart.

use super::numbers::integer;
use super::pairs::is_padding;
use crate::judge::text::lines::Line;
use crate::judge::text::prose::holds_square;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shape {
    /// One number, and its value.
    Number(i64),
    /// So many words, of which the first is a number.
    Numbers(usize),
    /// Starts like a number, but is none: `1,5`.
    Numeric,
    Squares,
    Map,
    Other,
}

impl Shape {
    /// Whether the line starts with a number.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Number(_) | Self::Numbers(_) | Self::Numeric)
    }

    pub fn of(line: Line) -> Self {
        let first = line.words().next().unwrap_or_default().text.trim_matches(is_padding);
        let starts_with_digit =
            first.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit());
        match (integer(first), line.words().count()) {
            (Some(value), 1) => Self::Number(value),
            (Some(_), count) => Self::Numbers(count),
            _ if starts_with_digit && !first.bytes().any(|b| b.is_ascii_alphabetic()) => {
                Self::Numeric
            }
            _ if holds_square(line.text) => Self::Squares,
            _ if first.contains(['.', '#']) || first.eq_ignore_ascii_case("K") => Self::Map,
            _ => Self::Other,
        }
    }
}
