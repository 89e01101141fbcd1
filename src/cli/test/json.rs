//! What came of a program, as JSON.

use std::io;

use serde_json::{Value, json};

use super::program::Conclusion;
use super::text::{NO_FIT, expected};
use crate::cli::check::common_json;

pub fn object(result: &io::Result<Conclusion>) -> Value {
    let without_trial = |outcome, message: &str| json!({ "outcome": outcome, "facts": [], "causes": [], "message": message });
    let (way, report, rival) = match result {
        Ok(Conclusion::Tested { way, report, rival }) => (way, report, rival),
        Ok(Conclusion::CompileError(errors)) => return without_trial("compile_error", errors),
        Ok(Conclusion::NoFit { .. }) => return without_trial("no_verdict", NO_FIT),
        Err(error) => return without_trial("no_verdict", &error.to_string()),
    };
    let (outcome, failure) = (report.outcome(), report.failure.as_ref());
    let mut json = common_json(outcome, report.cases, report.wrong, &report.facts, &report.causes);
    json["format"] = way.format.id().into();
    json["slowest_seconds"] = ((report.slowest.as_secs_f64() * 1000.0).round() / 1000.0).into();
    json["input"] = failure.map(|failure| &*failure.input).into();
    json["expected"] = failure.map(|failure| expected(failure, way.format)).into();
    json["got"] = failure.map(|failure| &*failure.run.output).into();
    if !way.call.is_empty() {
        json["call"] = json!(way.call);
    }
    if let Some(rival) = rival {
        json["other_format"] = rival.id().into();
    }
    json
}
