//! The promised JavaScript API.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Options};
use super::js::{ToJs, array, object};
use super::text::{Pieces, encode};
use crate::judge::{self, Format, Input, MAX_INPUT, MAX_OUTPUT, Report, limits};
use crate::{Error, Route, Routes, Search, Square};

const ROUTE_OPTIONS: &[&str] = &["width", "height", "piece", "blocked", "index"];

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("api.d.ts");

/// The fewest moves between two squares, one route that takes them, and how many routes do.
#[wasm_bindgen(skip_typescript)]
pub fn route(from: &JsValue, to: &JsValue, options: &JsValue) -> Result<JsValue, JsValue> {
    let options = Options::new(options, ROUTE_OPTIONS)?;
    let (board, leaper, index) =
        (options.board()?, options.piece()?, options.count("index")?.unwrap_or(0));
    let (start, end) =
        (arguments::open_square(from, "from", &board)?, arguments::open_square(to, "to", &board)?);
    let search = Search::run(&board, &leaper.leaps(), start, Some(end));
    let routes = Routes::new(&search, end);
    let route = routes.get(index);
    if route.is_none() && routes.count() > 0 {
        return Err(Error(format!(
            "there is no route {index}: they run from 0 to {}",
            routes.count() - 1
        ))
        .about("index")
        .into());
    }
    let written = |square: &Square| {
        if from.is_string() {
            square.to_string().to_js()
        } else {
            array([square.file(), square.rank()])
        }
    };
    Ok(object! {
        moves: route.as_ref().map(Route::moves),
        path: array(route.iter().flat_map(Route::squares).map(written)),
        routes: routes.count(),
        routes_capped: routes.is_capped(),
    })
}

/// The fewest moves from one square to every square.
/// @throws An `Error` that names the bad argument.
#[wasm_bindgen(unchecked_return_type = "Distances")]
pub fn distances(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RouteOptions<Square>")] options: &JsValue,
) -> Result<JsValue, JsValue> {
    let options = Options::new(options, ROUTE_OPTIONS)?;
    let board = options.board()?;
    let search =
        Search::new(&board, options.piece()?, arguments::open_square(from, "from", &board)?);
    let mut moves = vec![-1; board.area()];
    for (square, distance) in search.visited() {
        moves[board.index(square)] = distance as i32;
    }
    Ok(
        object! { width: board.width(), height: board.height(), moves: JsValue::from(Int32Array::from(&moves[..])) },
    )
}

/// The verdict on what a program printed for an input, as `knight check --json` gives it.
/// @throws An `Error` that names the bad argument, or the first error in the input.
#[wasm_bindgen(unchecked_return_type = "Check")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string")] input: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] output: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FormatName | null")] format: &JsValue,
) -> Result<JsValue, JsValue> {
    let input = encode(arguments::text(input, "input")?, MAX_INPUT);
    limits::allow_input(input.len()).map_err(|error| error.about("input"))?;
    let output = encode(arguments::text(output, "output")?, MAX_OUTPUT);
    let check = judge::check(&input, &output, arguments::optional_format(format)?)
        .map_err(|error| error.about("output"))?;
    let Some(verdict) = check.verdict else {
        return Err(Error(check.report.problems.listed()[0].to_string()).about("input").into());
    };
    let causes = verdict
        .causes
        .iter()
        .map(|cause| object! { id: cause.id, sure: cause.sure, text: cause.text });
    Ok(
        object! { outcome: verdict.outcome.id(), cases: verdict.cases, wrong: verdict.wrong, causes: array(causes) },
    )
}

/// Valid input for a judge, as `knight gen` writes it.
/// @throws An `Error` that names the bad argument.
#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "FormatName")] format: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "GenerateOptions")] options: &JsValue,
) -> Result<String, JsValue> {
    let (format, options) =
        (arguments::format(format)?, Options::new(options, &["seed", "cases"])?);
    let cases = options.count("cases")?.map(|cases| cases.try_into().unwrap_or(usize::MAX));
    Ok(judge::generate(format, options.count("seed")?.unwrap_or(1), cases)
        .map_err(|error| error.about("cases"))?)
}

/// The judge's output for its input. Bad lines are listed in `errors`, and the rest are answered.
/// Without a format's id, the format is recognised from the first lines.
/// @throws An `Error` that names the bad argument, or the limit that the text passes.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FormatName | null")] format: &JsValue,
) -> Result<JsValue, JsValue> {
    let bytes = encode(arguments::text(text, "text")?, MAX_INPUT);
    limits::allow_input(bytes.len()).map_err(|error| error.about("text"))?;
    let text = String::from_utf8_lossy(&bytes);
    Ok(answer_object(&Input::open(&text, arguments::optional_format(format)?)).0)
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
