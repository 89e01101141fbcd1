//! The promised JavaScript API.

use wasm_bindgen::prelude::*;

use super::arguments;
use super::js::{array, object};
use super::text::{Pieces, encode};
use crate::Solution;
use crate::judge::{Format, Input, MAX_INPUT, Report};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("api.d.ts");

/// The fewest moves between two squares, one route that takes them, and how many routes do.
/// @throws An `Error` that names the bad argument.
#[wasm_bindgen(unchecked_return_type = "Route")]
pub fn route(
    #[wasm_bindgen(unchecked_param_type = "string")] from: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] to: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RouteOptions")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let (board, leaper) = arguments::options(options)?;
    let square = |value, name| {
        board.square(&arguments::string(value, name)?).map_err(|error| error.about(name))
    };
    let solution = Solution::find(&board, leaper, square(from, "from")?, square(to, "to")?);
    Ok(object! {
        moves: solution.moves(),
        path: array(solution.path().iter().map(ToString::to_string)),
        routes: solution.routes,
        routes_capped: solution.routes_capped,
    })
}

/// The judge's output for its input. Bad lines are listed in `errors`, and the rest are answered.
/// Without a format's id, the format is recognised from the first lines.
/// @throws An `Error` that names the bad argument, or the limit that the text passes.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string | null")] format: &JsValue,
) -> Result<JsValue, JsValue> {
    let bytes = encode(arguments::js_string(text, "text")?, MAX_INPUT);
    let input = Input::open(&bytes, arguments::format(format)?);
    Ok(answer_object(&input.map_err(|error| error.about("text"))?).0)
}

pub(super) fn answer_object(input: &Input) -> (JsValue, Report) {
    let output = Pieces::new();
    let report = input.answer(&mut |piece| output.push(piece));
    let errors = report.problems.listed().iter().map(|problem| {
        object! { line: problem.line, column: problem.column, message: problem.message }
    });
    let answer = object! {
        output: output.join(),
        errors: array(errors),
        more_errors: report.problems.unlisted(),
        notes: array(report.notes.iter().map(String::as_str)),
        cases: report.cases,
        format: report.format.map(Format::id),
        other_formats: array(report.other_formats.iter().map(|format| format.id())),
    };
    (answer, report)
}

/// The judge formats.
#[wasm_bindgen(unchecked_return_type = "Format[]")]
pub fn formats() -> JsValue {
    array(Format::all().iter().map(|format| {
        object! {
            id: format.id(),
            judge: format.judge(),
            conventions: format.conventions(),
            sample: format.sample(),
            usual_cases: format.usual_cases(),
        }
    }))
}
