//! The trial of pasted code. JavaScript runs the code, and draws what comes of it.

use std::io;
use std::time::Duration;

use js_sys::{Promise, futures::future_to_promise};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::results::{FormatId, send};
use crate::judge::run::{Attempt, Candidate, Ending, Fit, Language, Run, Runner, TestReport};
use crate::judge::{Boards, Cause, Fact, Finding, Format, Input, Outcome, run};
use crate::scene::ShownCase;
use crate::{Error, apply, plain_object};

#[wasm_bindgen]
extern "C" {
    /// A call that the code offers.
    pub type Call;
    #[wasm_bindgen(method, getter)]
    fn format(this: &Call) -> String;
    #[wasm_bindgen(method, getter)]
    fn call(this: &Call) -> String;
    #[wasm_bindgen(method, getter, js_name = isNamed)]
    fn is_named(this: &Call) -> bool;

    #[derive(Clone)]
    pub type Sandbox;
    /// Gives a [`Reply`].
    #[wasm_bindgen(method)]
    fn run(this: &Sandbox, format: &str, call: &str, input: &str, seconds: f64) -> Promise;
    #[wasm_bindgen(method)]
    fn report(this: &Sandbox, progress: &str);

    type Reply;
    #[wasm_bindgen(method, getter)]
    fn ending(this: &Reply) -> String;
    #[wasm_bindgen(method, getter)]
    fn output(this: &Reply) -> String;
    /// The name of what it threw, and then all that is said of that.
    #[wasm_bindgen(method, getter)]
    fn exception(this: &Reply) -> String;
    #[wasm_bindgen(method, getter)]
    fn errors(this: &Reply) -> String;
    #[wasm_bindgen(method, getter)]
    fn seconds(this: &Reply) -> f64;
}

struct Program(Sandbox, Candidate);

impl Runner for Program {
    const DRAWS_DISTANCES: bool = true;

    async fn run(&mut self, input: &str, limit: Duration) -> io::Result<Run> {
        let Self(sandbox, Candidate { format, call, .. }) = self;
        let reply = sandbox.run(format.id(), call, input, limit.as_secs_f64()).await;
        let reply: Reply = reply.map_err(|_| io::ErrorKind::Other)?.unchecked_into();
        let ending = match &*reply.ending() {
            "finished" => Ending::Finished,
            "crashed" => Ending::Crashed(reply.exception()),
            "too slow" => Ending::TooSlow,
            "flooded" => Ending::Flooded,
            _ => return Err(io::Error::other(reply.errors())),
        };
        let time = Duration::from_secs_f64(reply.seconds());
        Ok(Run { output: reply.output(), errors: reply.errors(), ending, time })
    }

    fn report(&mut self, progress: &str) {
        self.0.report(progress);
    }
}

#[apply(plain_object!)]
pub struct Recognised {
    language: Option<Language>,
    /// The judge that its names point to.
    format: Option<FormatId>,
}

/// @internal
#[wasm_bindgen(js_name = recogniseCode)]
pub fn recognise_code(code: &str) -> Result<Ts<Recognised>, JsValue> {
    let named = Candidate::for_standard_input(code, None).into_iter().find(|one| one.is_named);
    send(&Recognised { language: Language::of(code), format: named.map(|one| one.format.id()) })
}

/// The id of the format that has this name or number.
/// @internal
#[wasm_bindgen(js_name = formatId)]
pub fn format_id(name: &str) -> Result<String, JsValue> {
    Ok(name.parse::<&Format>()?.id().to_owned())
}

#[apply(plain_object!)]
pub struct Tested {
    format: FormatId,
    call: String,
    outcome: Outcome,
    headline: String,
    facts: Vec<Fact>,
    advice: Vec<String>,
    failure: Option<Failure>,
}

/// The smallest run that was seen to fail.
#[apply(plain_object!)]
pub struct Failure {
    input: String,
    expected: String,
    output: String,
    is_smallest: bool,
    /// The first thing that is wrong with the output, if the run came to its end.
    finding: Option<Finding>,
    shown: Option<ShownCase>,
}

/// Finds how to take the code, and tests it. `calls` come before reading standard input, if the code
/// does that. It gives [`Tested`], or nothing if no way fits.
/// @internal
#[wasm_bindgen(js_name = testCode, unchecked_return_type = "Promise<Tested | undefined>")]
pub fn test_code(
    #[wasm_bindgen(unchecked_param_type = "object")] sandbox: Sandbox,
    code: &str,
    #[wasm_bindgen(unchecked_param_type = "object[]")] calls: Vec<Call>,
    reads_input: bool,
    chosen: Option<String>,
    is_python: bool,
) -> Result<Promise, JsValue> {
    let mut candidates = Vec::new();
    for call in calls {
        let format = call.format().parse()?;
        candidates.push(Candidate { format, call: call.call(), is_named: call.is_named() });
    }
    if reads_input {
        let chosen = chosen.map(|id| id.parse()).transpose()?;
        candidates.extend(Candidate::for_standard_input(code, chosen));
    }
    Ok(future_to_promise(async move {
        let program = |candidate: &Candidate| Program(sandbox.clone(), candidate.clone());
        let Some((found, Fit::Right | Fit::Likely)) = run::find(&candidates, program).await else {
            return Ok(JsValue::UNDEFINED);
        };
        let seconds = if matches!(found.format.tests.boards, Boards::Chess) { 5 } else { 10 };
        // Python takes up to twice as long here as it does outside a browser.
        let limit = Duration::from_secs(seconds * if is_python { 2 } else { 1 });
        let report = run::trial(&mut program(found), found.format, 1, limit).await;
        let report = report.map_err(|error| Error::new(error.to_string()))?;
        Ok(send(&tested(found, report))?.into())
    }))
}

fn tested(Candidate { format, call, .. }: &Candidate, report: TestReport) -> Tested {
    let outcome = report.outcome();
    let TestReport { headline, facts, causes, failure, distances, .. } = report;
    Tested {
        format: format.id(),
        call: call.clone(),
        outcome,
        headline,
        facts,
        advice: causes.iter().flat_map(Cause::advice).collect(),
        failure: failure.map(|failure| Failure::new(format, failure, distances)),
    }
}

impl Failure {
    fn new(format: &'static Format, attempt: Attempt, distances: Vec<run::Distance>) -> Self {
        let Attempt { input, run, verdict, is_smallest, .. } = attempt;
        let finding = verdict.findings.into_iter().next();
        let on_board = finding.clone().unwrap_or_default();
        let mut expected = Vec::new();
        Input::open(&input, Some(format)).answer(&mut |piece| expected.extend(piece));
        Self {
            expected: String::from_utf8_lossy(&expected).into_owned(),
            output: run.output,
            is_smallest,
            finding: finding.filter(|_| run.ending == Ending::Finished),
            shown: ShownCase::at(&input, Some(format), on_board.in_input, &on_board, distances),
            input,
        }
    }
}
