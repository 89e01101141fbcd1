//! What the judge's section of the page asks of its worker.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::api::answer_to;
use super::results::{Answer, FormatId, send};
use crate::judge::{self, Finding, Format, Input, Verdict, limits, run::Language};
use crate::scene::ShownCase;
use crate::{Error, Square, apply, plain_object};

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        js_sys::Error::new(&error.0).into()
    }
}

fn named(format: Option<String>) -> Result<Option<&'static Format>, Error> {
    format.map(|id| id.parse()).transpose()
}

/// Throws if either size is over its limit, so that a file can be refused before it is read.
/// @internal
#[wasm_bindgen(js_name = allowSizes)]
pub fn allow_sizes(input: f64, output: f64) -> Result<(), JsValue> {
    limits::allow_input(input as usize).map_err(|error| {
        Error::new(format!("{error}. The knight command answers UVa 439 input of any size"))
    })?;
    Ok(limits::allow_output(output as usize)?)
}

#[apply(plain_object!)]
pub struct Answered {
    answer: Answer,
    /// Whether the text is no judge's input, but two squares or a path.
    is_squares: bool,
    /// Whether it is a program.
    is_code: bool,
}

/// @internal
#[wasm_bindgen(js_name = answerText)]
pub fn answer_text(input: &str, format: Option<String>) -> Result<Ts<Answered>, JsValue> {
    let (answer, report) = answer_to(&Input::open(input, named(format)?));
    let is_code = report.cases == 0 && !report.is_squares && Language::of(input).is_some();
    send(&Answered { answer, is_squares: report.is_squares, is_code })
}

/// The case at a cursor, or the first. `square` and `faulty` are those of a finding, flattened.
/// @internal
#[wasm_bindgen(js_name = caseAt)]
pub fn case_at(
    input: &str,
    format: Option<String>,
    cursor: &[usize],
    square: &[usize],
    faulty: &[i32],
) -> Result<Option<Ts<ShownCase>>, JsValue> {
    let pair = |numbers: &[usize]| <[usize; 2]>::try_from(numbers).ok().map(<(_, _)>::from);
    let finding = Finding {
        square: pair(square).and_then(|(file, rank)| Square::new(file, rank)),
        faulty_route: faulty.as_chunks().0.iter().map(|point| point.map(i64::from)).collect(),
        ..Finding::default()
    };
    ShownCase::at(input, named(format)?, pair(cursor), &finding, Vec::new())
        .as_ref()
        .map(send)
        .transpose()
}

#[apply(plain_object!)]
pub struct Checked {
    verdict: Verdict,
    format: FormatId,
    /// The formats that may have been meant.
    other_formats: Vec<FormatId>,
}

/// @throws An `Error` that says why the input gets no verdict.
/// @internal
#[wasm_bindgen(js_name = checkText)]
pub fn check_text(
    input: &str,
    output: &str,
    format: Option<String>,
) -> Result<Ts<Checked>, JsValue> {
    let judge::Check { report, verdict } = judge::check_text(input, output, named(format)?);
    let (Some(verdict), Some(format)) = (verdict, report.format) else {
        let first = &report.problems.listed()[0];
        Err(Error::new(format!("the input has errors, so there is no verdict. See {first}")))?
    };
    let other_formats = report.other_formats.iter().map(|format| format.id()).collect();
    send(&Checked { verdict, format: format.id(), other_formats })
}

#[apply(plain_object!)]
pub struct Test {
    text: String,
    description: String,
    /// Whether it is taken for its own format, if that is not named.
    is_recognised: bool,
}

/// @internal
#[wasm_bindgen(js_name = makeTest)]
pub fn make_test(format: &str, seed: u32) -> Result<Ts<Test>, JsValue> {
    let format: &Format = format.parse()?;
    let text = judge::generate(format, seed.into(), None)?;
    let is_recognised = Input::open(&text, None).report.format == Some(format);
    send(&Test { text, description: format.describe_test(seed.into()), is_recognised })
}
