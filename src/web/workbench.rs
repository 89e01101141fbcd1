//! What the judge's section of the page asks of its worker.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::results::{Answer, FormatId};
use super::scene::Scene;
use super::{api::answer_to, send};
use crate::judge::{self, Format, Input, Outcome, limits};
use crate::scene::{self, Position};
use crate::{Error, Square};

fn named(format: Option<String>) -> Result<Option<&'static Format>, Error> {
    format.map(|id| id.parse()).transpose()
}

/// Throws if either size is over its limit, so that a file can be refused before it is read.
/// @internal
#[wasm_bindgen(js_name = allowSizes)]
pub fn allow_sizes(input: f64, output: f64) -> Result<(), JsValue> {
    limits::allow_input(input as usize).map_err(|error| {
        Error(format!("{error}. The knight command answers UVa 439 input of any size"))
    })?;
    Ok(limits::allow_output(output as usize)?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Answered {
    answer: Answer,
    /// Whether the text is no judge's input, but two squares or a path.
    is_squares: bool,
}

/// @internal
#[wasm_bindgen(js_name = answerText)]
pub fn answer_text(input: &str, format: Option<String>) -> Result<Ts<Answered>, JsValue> {
    let (answer, report) = answer_to(&Input::open(input, named(format)?));
    send(&Answered { answer, is_squares: report.is_squares })
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ShownCase {
    line: usize,
    /// `null` when the case is too large to draw.
    scene: Option<Scene>,
    /// What to say of it then.
    caption: Option<String>,
}

/// The case at a cursor, or the first. `end` is a file and a rank, and picks one square of a grid.
/// `faulty` is a faulty route, as the judge's two numbers for each point.
/// @internal
#[wasm_bindgen(js_name = caseAt)]
pub fn case_at(
    input: &str,
    format: Option<String>,
    cursor: &[usize],
    end: &[usize],
    faulty: &[i32],
) -> Result<Option<Ts<ShownCase>>, JsValue> {
    let pair = |numbers: &[usize]| <[usize; 2]>::try_from(numbers).ok().map(<(_, _)>::from);
    let Some(case) = scene::ShownCase::at(input, named(format)?, pair(cursor)) else {
        return Ok(None);
    };
    let (scene, caption) = match case.link {
        Ok(mut link) => {
            let end = pair(end).and_then(|(file, rank)| Square::new(file, rank));
            link.position.to = end.or(link.position.to);
            let Position { board, labels, .. } = &link.position;
            let points =
                faulty.as_chunks().0.iter().map(|point| labels.place(board, point.map(i64::from)));
            link.faulty = points.collect();
            (Some(Scene::of(&scene::Scene::new(link, &mut Vec::new()))?), None)
        }
        Err(caption) => (None, Some(caption)),
    };
    send(&ShownCase { line: case.line, scene, caption }).map(Some)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    format: FormatId,
    is_accepted: bool,
    headline: String,
    findings: Vec<Finding>,
    advice: Vec<String>,
    /// The formats that may have been meant.
    other_formats: Vec<FormatId>,
    wants_fuller_test: bool,
}

/// As `judge::Finding`. A place is a line and a column, and a square is a file and a rank.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Finding {
    text: String,
    in_input: Option<(usize, usize)>,
    in_output: Option<(usize, usize)>,
    square: Option<[i64; 2]>,
    mistake: Option<String>,
    input: Option<String>,
    faulty_route: Vec<[i64; 2]>,
}

/// @throws An `Error` that says why the input gets no verdict.
/// @internal
#[wasm_bindgen(js_name = checkText)]
pub fn check_text(
    input: &str,
    output: &str,
    format: Option<String>,
) -> Result<Ts<Verdict>, JsValue> {
    let judge::Check { report, verdict } = judge::check_text(input, output, named(format)?);
    let (Some(verdict), Some(format)) = (verdict, report.format) else {
        return Err(Error(format!(
            "the input has errors, so there is no verdict. See {}",
            report.problems.listed()[0]
        ))
        .into());
    };
    let findings = verdict.findings.into_iter().map(|finding| {
        let judge::Finding { text, in_input, in_output, square, mistake, input, faulty_route } =
            finding;
        Finding {
            text,
            in_input,
            in_output,
            square: square.map(Square::point),
            mistake,
            input,
            faulty_route,
        }
    });
    send(&Verdict {
        format: format.id(),
        is_accepted: verdict.outcome == Outcome::Accepted,
        headline: verdict.headline,
        findings: findings.collect(),
        advice: verdict.advice,
        other_formats: report.other_formats.iter().map(|format| format.id()).collect(),
        wants_fuller_test: verdict.wants_fuller_test,
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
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
