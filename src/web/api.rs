//! The promised JavaScript API.

use js_sys::Int32Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{self, Options, open_square, refusal};
use super::results::{self, Answer, Check, Distances, InputError, Smallest, Written, send};
use super::text::{Pieces, encode};
use crate::judge::{self, Format, Input, MAX_INPUT, MAX_OUTPUT, Report, limits};
use crate::{Route, Routes, Search, Square};

const ROUTE_OPTIONS: &[&str] = &["width", "height", "piece", "blocked", "index"];

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("api.d.ts");
#[wasm_bindgen(typescript_custom_section)]
const FORMAT_IDS: &str = crate::judge::FORMAT_ID_TYPE;

/// A panic throws an error that says what it is, so a bare trap can only mean that memory ran out.
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("this is a bug in Knight Moves: {panic}");
        web_sys::console::error_1(&message.as_str().into());
        wasm_bindgen::throw_str(&message);
    }));
}

/// The judge formats.
#[wasm_bindgen]
pub fn formats() -> Result<Vec<Ts<results::Format>>, JsValue> {
    let describe = |format: &&Format| {
        let &&Format { id, judge, conventions, sample, .. } = format;
        send(&results::Format { id, judge, conventions, sample, usual_cases: format.usual_cases() })
    };
    Format::all().iter().map(describe).collect()
}

/// The fewest moves between two squares, one route that takes them, and how many routes do.
#[wasm_bindgen(skip_typescript)]
pub fn route(
    from: &JsValue,
    to: &JsValue,
    options: &JsValue,
) -> Result<Ts<results::Route>, JsValue> {
    let options = Options::new(options, ROUTE_OPTIONS)?;
    let (board, leaper, index) =
        (options.board()?, options.piece()?, options.count("index")?.unwrap_or(0));
    let (start, end) = (open_square(from, "from", &board)?, open_square(to, "to", &board)?);
    let search = Search::run(&board, leaper, start, Some(end));
    let routes = Routes::new(&search, end);
    let route = routes.get(index);
    if route.is_none() && routes.count() > 0 {
        let last = routes.count() - 1;
        let message = format!("there is no route {index}: they run from 0 to {last}");
        return Err(refusal("index", message));
    }
    let written = |&square: &Square| {
        if from.is_string() { Written::Name(square.to_string()) } else { Written::Pair(square) }
    };
    send(&results::Route {
        moves: route.as_ref().map(Route::moves),
        path: route.iter().flat_map(Route::squares).map(written).collect(),
        routes: routes.count(),
        routes_capped: routes.is_capped(),
    })
}

/// The fewest moves from one square to every square.
/// @throws An `Error` that names the bad argument.
#[wasm_bindgen]
pub fn distances(
    #[wasm_bindgen(unchecked_param_type = "Square")] from: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "RouteOptions<Square>")] options: &JsValue,
) -> Result<Ts<Distances>, JsValue> {
    let options = Options::new(options, ROUTE_OPTIONS)?;
    let board = options.board()?;
    let search = Search::new(&board, options.piece()?, open_square(from, "from", &board)?);
    let mut moves = vec![-1; board.area()];
    for (square, distance) in search.visited() {
        moves[board.index(square)] = distance as i32;
    }
    let moves = Int32Array::from(&moves[..]);
    send(&Distances { width: board.width(), height: board.height(), moves })
}

/// The verdict on what a program printed for an input, as `knight check --json` gives it.
/// @throws An `Error` that names the bad argument, or the first error in the input.
#[wasm_bindgen]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "string")] input: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] output: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FormatName | null")] format: &JsValue,
) -> Result<Ts<Check>, JsValue> {
    let input = encode(arguments::text(input, "input")?, MAX_INPUT);
    limits::allow_input(input.len()).map_err(|error| refusal("input", error))?;
    let output = encode(arguments::text(output, "output")?, MAX_OUTPUT);
    limits::allow_output(output.len()).map_err(|error| refusal("output", error))?;
    let check = judge::check_text(&input, &output, arguments::optional_format(format)?);
    let Some(verdict) = check.verdict else {
        return Err(refusal("input", &check.report.problems.listed()[0]));
    };
    let judge::Verdict { outcome, cases, wrong, findings, facts, causes, .. } = verdict;
    let smallest = findings
        .into_iter()
        .next()
        .map(|judge::Finding { input, text, .. }| Smallest { input, text });
    send(&Check { outcome: outcome.id(), cases, wrong, smallest, facts, causes })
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
    let seed = options.count("seed")?.unwrap_or(1);
    judge::generate(format, seed, cases).map_err(|error| refusal("cases", error))
}

/// The judge's output for its input. Bad lines are listed in `errors`, and the rest are answered.
/// Without a format's id, the format is recognised from the first lines.
/// @throws An `Error` that names the bad argument, or the limit that the text passes.
#[wasm_bindgen]
pub fn answer(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "FormatName | null")] format: &JsValue,
) -> Result<Ts<Answer>, JsValue> {
    let text = encode(arguments::text(text, "text")?, MAX_INPUT);
    limits::allow_input(text.len()).map_err(|error| refusal("text", error))?;
    send(&answer_to(&Input::open(&text, arguments::optional_format(format)?)).0)
}

pub(super) fn answer_to(input: &Input) -> (Answer, Report) {
    let output = Pieces::new();
    let report = input.answer(&mut |piece| output.push(piece));
    let errors = report.problems.listed().iter().map(|problem| InputError {
        line: problem.line,
        column: problem.column,
        message: problem.message.clone(),
    });
    let answer = Answer {
        output: output.join(),
        errors: errors.collect(),
        more_errors: report.problems.unlisted(),
        notes: report.notes.clone(),
        cases: report.cases,
        format: report.format.map(Format::id),
        other_formats: report.other_formats.iter().map(|format| format.id()).collect(),
    };
    (answer, report)
}
