//! Says what is wrong with a program: from `evidence` come `facts`, and then `causes`. It runs
//! nothing, but can ask for `experiments`.

mod causes;
pub(crate) mod evidence;
pub(crate) mod experiments;
mod facts;
mod terms;

use std::time::Duration;

pub(crate) use causes::model::Model;
pub use facts::grid::Distance;
pub(crate) use facts::grid::Window;

use crate::judge::check::explanation::{Cause, Fact};
use crate::judge::puzzle::{Point, Puzzle};
use causes::fault::Fault;
use evidence::{Answer, Evidence, Got};

/// The longest side of a small board.
pub(crate) const SMALL: i64 = 9;

/// What is known of the failure that is to be explained.
#[derive(Default)]
pub(crate) struct Symptoms<'a> {
    /// What it printed as it crashed.
    pub errors: &'a str,
    /// A case of it that is right when it is run alone: its place, and the number of cases.
    pub passes_alone: Option<(usize, usize)>,
    /// How long runs were waited for after it.
    pub patience: Duration,
}

pub(crate) struct Diagnosis {
    pub facts: Vec<Fact>,
    /// The sure ones first.
    pub causes: Vec<Cause>,
    /// The sure faults that a fitted search has.
    faults: Vec<Fault>,
}

impl Diagnosis {
    pub fn new(evidence: &Evidence, symptoms: &Symptoms) -> Self {
        // The answers of a program that ignores its input are not worth describing.
        if let Some(same) = facts::runs::same_output(&evidence.runs) {
            return Self::without_causes(vec![same]);
        }
        let answers = usable(evidence);
        let (causes, faults) = causes::causes(evidence, &answers, symptoms);
        let facts = facts::facts(evidence, &answers, symptoms, !faults.is_empty());
        Self { facts, causes, faults }
    }

    pub fn without_causes(facts: Vec<Fact>) -> Self {
        Self { facts, causes: Vec::new(), faults: Vec::new() }
    }

    /// The route that the faulty search takes to `to`, if that is sure and small enough to draw.
    pub fn route(&self, case: &Puzzle, to: Point) -> Option<Vec<Point>> {
        const LONGEST_SIDE: i64 = 100;
        let is_known = !self.faults.is_empty() && case.side() <= LONGEST_SIDE;
        is_known.then(|| Model::new(&self.faults, case).route(to))?
    }
}

/// The answers that say something of their own cases. One that is missing only because its case was
/// the last does not; but a single run cannot show that of a case that has no moves to count.
fn usable(evidence: &Evidence) -> Vec<&Answer> {
    let drops_last = causes::whole_runs::end_of_input(evidence).is_some();
    let is_dropped = |answer: &Answer| {
        answer.got == Got::Nothing && (answer.right > 0 || evidence.runs.len() > 1)
    };
    evidence.answers.iter().filter(|answer| !(drops_last && is_dropped(answer))).collect()
}
