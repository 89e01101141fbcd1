//! What makes up a judge's format.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

use crate::error::{Error, Quoted, refuse};
use crate::judge::formats::ALL;
use crate::judge::formats::recognise::Shape;
use crate::judge::read::case::Reader;
use crate::judge::trial::generate::Tests;

/// One judge's input and output. Get one from [`Format::all`], or by parsing its id.
pub struct Format {
    pub(crate) id: &'static str,
    pub(crate) judge: &'static str,
    pub(crate) conventions: &'static str,
    pub(crate) sample: &'static str,
    /// The number of the top row and the left column, or `None` for the named squares of 8×8.
    pub(crate) origin: Option<usize>,
    /// Whether input whose first three lines have these shapes is in this format.
    pub(crate) recognises: fn(&[Shape]) -> bool,
    pub(crate) read: fn(&mut Reader),
    pub(crate) style: Style,
    pub(crate) tests: Tests,
}

/// How an answer is printed.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    /// `To get from e2 to e4 takes 2 knight moves.`
    Sentence,
    /// A number on its own line, or this where there is no route.
    Number { unreachable: &'static str },
    /// Rows of numbers, each with a space after it and then padded to this width.
    Grid { cell: usize },
}

impl Format {
    /// Every format.
    pub const fn all() -> &'static [&'static Self] {
        &ALL
    }

    /// The short name that chooses it: `uva439`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The judges and problems that use it.
    pub const fn judge(&self) -> &'static str {
        self.judge
    }

    /// Its input and output, in a line.
    pub const fn conventions(&self) -> &'static str {
        self.conventions
    }

    /// A short valid input.
    pub const fn sample(&self) -> &'static str {
        self.sample
    }

    pub(crate) fn is_chess(&self) -> bool {
        self.origin.is_none()
    }

    /// How a square that cannot be reached is printed.
    pub(crate) fn unreachable(&self) -> &'static str {
        if let Style::Number { unreachable } = self.style { unreachable } else { "-1" }
    }
}

/// The ids as a list: `nakanj, poj1915 or cses3218`.
pub(crate) fn either(formats: &[&Format]) -> String {
    formats.iter().enumerate().fold(String::new(), |list, (i, format)| {
        let joint = if i == 0 {
            ""
        } else if i + 1 == formats.len() {
            " or "
        } else {
            ", "
        };
        list + joint + format.id
    })
}

impl FromStr for &'static Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        match ALL.iter().find(|format| format.id.eq_ignore_ascii_case(id)) {
            Some(format) => Ok(format),
            None => refuse!("{} is not a format: use {}", Quoted(id), either(&ALL)),
        }
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Format {}

impl Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}
