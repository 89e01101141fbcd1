//! The judge workbench's exports, as the plain objects that `www/types.d.ts` describes.

use wasm_bindgen::prelude::*;

use super::js::{array, object};
use super::scene::scene_object;
use super::{api::answer_object, arguments};
use crate::judge::{self, Format, Input, Outcome, limits};
use crate::scene::{Position, Scene, ShownCase};
use crate::{Error, Square};

/// Throws if either size is over its limit, so that a file can be refused before it is read.
/// @internal
#[wasm_bindgen(js_name = allowSizes)]
pub fn allow_sizes(input: f64, output: f64) -> Result<(), JsValue> {
    limits::allow_input(input as usize).map_err(|error| {
        Error(format!("{error}. The knight command answers UVa 439 input of any size"))
    })?;
    Ok(limits::allow_output(output as usize)?)
}

/// @internal
#[wasm_bindgen(js_name = answerBytes)]
pub fn answer_bytes(input: &[u8], format: &JsValue) -> Result<JsValue, JsValue> {
    let (answer, report) = answer_object(&Input::open(
        &encoding_rs::UTF_8.decode(input).0,
        arguments::optional_format(format)?,
    ));
    Ok(object! { answer: answer, isSquares: report.is_squares })
}

/// The case at a cursor, or the first. `end` is a file and a rank, and picks one square of a grid.
/// `faulty` is a faulty route, as the judge's two numbers for each point.
/// @internal
#[wasm_bindgen(js_name = caseAt)]
pub fn case_at(
    input: &[u8],
    format: &JsValue,
    cursor: &[usize],
    end: &[usize],
    faulty: &[i32],
) -> Result<JsValue, JsValue> {
    let pair = |numbers: &[usize]| <[usize; 2]>::try_from(numbers).ok().map(<(_, _)>::from);
    let Some(case) = ShownCase::at(
        &encoding_rs::UTF_8.decode(input).0,
        arguments::optional_format(format)?,
        pair(cursor),
    ) else {
        return Ok(JsValue::NULL);
    };
    let (scene, caption) = match case.link {
        Ok(mut link) => {
            let end = pair(end).and_then(|(file, rank)| Square::new(file, rank));
            link.position.to = end.or(link.position.to);
            let Position { board, labels, .. } = &link.position;
            let points =
                faulty.as_chunks().0.iter().map(|point| labels.place(board, point.map(i64::from)));
            link.faulty = points.collect();
            (Some(scene_object(&Scene::new(link, &mut Vec::new()))?), None)
        }
        Err(caption) => (None, Some(caption)),
    };
    Ok(object! { line: case.line, scene: scene, caption: caption })
}

/// @internal
#[wasm_bindgen(js_name = checkBytes)]
pub fn check_bytes(input: &[u8], output: &[u8], format: &JsValue) -> Result<JsValue, JsValue> {
    let check = judge::check(input, output, arguments::optional_format(format)?)?;
    let Some(verdict) = check.verdict else { return Ok(JsValue::NULL) };
    let place = |place: Option<(usize, usize)>| {
        place.map(|(line, column)| object! { line: line, column: column })
    };
    let findings = verdict.findings.iter().map(|finding| {
        object! {
            text: finding.text,
            inInput: place(finding.in_input),
            inOutput: place(finding.in_output),
            square: finding.square.map(|square| array([square.file(), square.rank()])),
            mistake: finding.mistake,
            input: finding.input,
            faultyRoute: array(finding.faulty_route.as_flattened().iter().map(|&at| at as isize)),
        }
    });
    Ok(object! {
        format: check.report.format.map(Format::id),
        isAccepted: verdict.outcome == Outcome::Accepted,
        headline: verdict.headline,
        findings: array(findings),
        advice: array(verdict.advice.iter().map(String::as_str)),
        otherFormats: array(check.report.other_formats.iter().map(|format| format.id())),
        wantsFullerTest: verdict.wants_fuller_test,
    })
}

/// @internal
#[wasm_bindgen(js_name = makeTest)]
pub fn make_test(format: &str, seed: u32) -> Result<JsValue, JsValue> {
    let format: &Format = format.parse()?;
    Ok(
        object! { text: judge::generate(format, seed.into(), None)?, description: format.describe_test(seed.into()) },
    )
}
