//! Tells the format from the first lines of data, and never guesses.

use crate::judge::format::either;
use crate::judge::formats::{ALL, UVA439};
use crate::judge::read::case::Reader;
use crate::judge::read::numbers::integer;
use crate::judge::read::pairs::is_padding;
use crate::judge::text::heading::holds_square;
use crate::judge::text::lines::{Line, Lines};
use crate::judge::{Format, Problem, Problems};

/// What a line looks like.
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
    fn of(line: Line) -> Self {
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

fn shapes(lines: &Lines, most: usize) -> Vec<Shape> {
    lines.clone().take(most).map(Shape::of).collect()
}

/// Whether the format is `uva439`, which its first line alone decides.
pub(crate) fn is_uva439(lines: &Lines) -> bool {
    (UVA439.recognises)(&shapes(lines, 1))
}

pub(crate) fn detect(lines: &Lines) -> Result<&'static Format, Problem> {
    let shapes = shapes(lines, 3);
    ALL.into_iter().find(|format| (format.recognises)(&shapes)).ok_or_else(|| {
        let first = lines.clone().next().unwrap_or_default().whole();
        let (quoted, likely) = (first.quoted(), either(&likely(lines, &shapes)));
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
    let tests: [&dyn Fn(&Format) -> bool; 3] =
        [&|format| lines.rest.len() <= MOST_TRIED && reads(format), &resembles, &|format| {
            *format != UVA439
        }];
    let mut candidates =
        tests.iter().map(|test| ALL.into_iter().filter(|format| test(format)).collect::<Vec<_>>());
    candidates.find(|formats| !formats.is_empty()).unwrap_or_default()
}
