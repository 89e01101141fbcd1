//! The judges: listing, looking up and recognising them. To add one, write its file and list it here.

mod cses3217;
mod cses3218;
mod grasshopper;
mod knightjump;
mod luogu1443;
mod nakanj;
mod poj1915;
mod prelude;
pub(crate) mod uva439;

use std::str::FromStr;

use super::format::Format;
use super::read::case::Reader;
use super::read::shape::{Shape, shapes};
use super::text::lines::Lines;
use super::text::problem::{Problem, Problems};
use crate::error::{Error, Quoted, listed, refuse};

static ALL: [&Format; 8] = [
    &uva439::FORMAT,
    &nakanj::FORMAT,
    &poj1915::FORMAT,
    &grasshopper::FORMAT,
    &knightjump::FORMAT,
    &luogu1443::FORMAT,
    &cses3217::FORMAT,
    &cses3218::FORMAT,
];

impl Format {
    /// Every format.
    pub const fn all() -> &'static [&'static Self] {
        &ALL
    }
}

impl FromStr for &'static Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        match ALL.iter().find(|format| format.id.eq_ignore_ascii_case(id)) {
            Some(format) => Ok(format),
            None => refuse!("{} is not a format: use {}", Quoted(id), listed(ALL, "or")),
        }
    }
}

/// Tells the format from the first lines of data, and never guesses.
pub(crate) fn recognise(lines: &Lines) -> Result<&'static Format, Problem> {
    let shapes = shapes(lines, 3);
    ALL.into_iter().find(|format| (format.recognises)(&shapes)).ok_or_else(|| {
        let first = lines.clone().next().unwrap_or_default().whole();
        let (quoted, likely) = (first.quoted(), listed(likely(lines, &shapes), "or"));
        let message =
            format!("no format clearly starts with {quoted}: it may be {likely}. Which is it?");
        first.problem(message).refusal()
    })
}

/// The formats that could read the text if they were named; failing that, those whose samples have
/// a line like one of these; failing that, all that start with a number.
fn likely(lines: &Lines, shapes: &[Shape]) -> Vec<&'static Format> {
    /// Past this many bytes, trying each format would make the refusal slow.
    const MOST_TRIED: usize = 2 << 20;
    let reads = |format: &Format| {
        let mut problems = Problems::default();
        let (lines, visit) = (lines.clone(), &mut drop);
        (format.read)(&mut Reader { lines, is_named: true, problems: &mut problems, visit });
        problems.is_empty()
    };
    let resembles = |format: &Format| {
        let alike = |shape| matches!(shape, Shape::Numbers(_)) && shapes.contains(&shape);
        Lines::new(format.sample).map(Shape::of).any(alike)
    };
    let those = |test: &dyn Fn(&Format) -> bool| -> Vec<_> {
        ALL.into_iter().filter(|format| test(format)).collect()
    };
    let mut formats = if lines.rest.len() <= MOST_TRIED { those(&reads) } else { Vec::new() };
    if formats.is_empty() {
        formats = those(&resembles);
    }
    if formats.is_empty() {
        formats = those(&|format| !(format.recognises)(&[Shape::Squares]));
    }
    formats
}
