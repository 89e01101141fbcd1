//! The verdict, and its words.

use std::fmt::{self, Display};

use super::compare::{Comparison, RightAnswer};
use crate::error::{Counted, Quoted};
use crate::judge::answer::difference::Difference;
use crate::judge::answer::kind::NO_ROUTE;
use crate::judge::answer::program::ProgramAnswer;
use crate::judge::answer::table::Table;
use crate::judge::format::Format;
use crate::judge::input::Input;
use crate::judge::tests::ALL_PAIRS;
use crate::labels::Labels;
use crate::{Board, Square};

/// How many wrong cases are listed.
const MOST_FINDINGS: usize = 8;
/// Outside the 8×8 formats, fewer cases than this prove little.
const THOROUGH: usize = 100;

/// What a judge would say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The output is right.
    Accepted,
    /// The numbers are right, and the text differs.
    WrongFormat,
    /// An answer is wrong, missing or extra.
    WrongAnswer,
}

/// The outcome of a check, and the reasons. It displays as `knight check` prints it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Verdict {
    /// What a judge would say.
    pub outcome: Outcome,
    /// One sentence that starts with the outcome.
    pub headline: String,
    /// The first few things that are wrong.
    pub findings: Vec<Finding>,
    /// Sentences that start `Likely cause:` or `Hint:`.
    pub advice: Vec<String>,
    /// Whether the output was accepted on an input too small to prove much.
    pub wants_fuller_test: bool,
}

/// One thing that is wrong.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Finding {
    /// What it is. A difference in the text takes three lines, meant for a fixed-width font.
    pub text: String,
    /// The line and column of its case in the input.
    pub in_input: Option<(usize, usize)>,
    /// Its line and column in the output.
    pub in_output: Option<(usize, usize)>,
    /// The square, where the case is one square of a grid.
    pub square: Option<Square>,
    /// What was expected and what came, where this is a wrong case.
    pub mistake: Option<String>,
}

impl Verdict {
    fn new(outcome: Outcome, headline: String, findings: Vec<Finding>) -> Self {
        Self { outcome, headline, findings, advice: Vec::new(), wants_fuller_test: false }
    }

    pub(crate) fn accepted(format: &Format, truths: &[RightAnswer]) -> Self {
        let mut is_tried = [false; ALL_PAIRS];
        for (from, to) in truths.iter().filter_map(|truth| truth.ends) {
            is_tried[Table::index(from) * 64 + Table::index(to)] = true;
        }
        let wants_fuller_test = if format.labels == Labels::Chess {
            is_tried.contains(&false)
        } else {
            truths.len() < THOROUGH
        };
        let headline =
            format!("Accepted on {}{}.", Counted(truths.len(), "case"), format.answer.counted());
        Self { wants_fuller_test, ..Self::new(Outcome::Accepted, headline, Vec::new()) }
    }

    pub(crate) fn wrong_format(Difference { line, column, picture }: &Difference) -> Self {
        let headline = format!(
            "Wrong format: the numbers are right, but the text differs at line {line}, column {column}."
        );
        let finding = Finding {
            text: picture.clone(),
            in_output: Some((*line, *column)),
            ..Finding::default()
        };
        Self::new(Outcome::WrongFormat, headline, vec![finding])
    }

    pub(crate) fn wrong_answer(
        format: &Format,
        input: &Input,
        comparison: &Comparison,
        advice: Vec<String>,
    ) -> Self {
        let (wrong, cases) = (comparison.wrong(), Counted(comparison.truths.len(), "case"));
        let (missing, extra) = (
            Counted(comparison.missing(), "missing answer"),
            Counted(comparison.extras, "extra answer"),
        );
        let counting = match (missing.0, extra.0) {
            (0, 0) => String::new(),
            (_, 0) => format!(", counting {missing}"),
            _ => format!(", counting {extra}"),
        };
        let headline =
            format!("Wrong answer: {wrong} of {cases}{}{counting}.", format.answer.counted());

        let mut findings = wrong_cases(format, input, comparison);
        findings.extend(comparison.first_extra.map(|given| Finding {
            text: format!("output line {}: {} is an extra answer", given.line, Quoted(given.text)),
            in_output: Some((given.line, 1)),
            ..Finding::default()
        }));
        if wrong > findings.len() {
            findings.push(Finding {
                text: format!("and {} more", wrong - findings.len()),
                ..Finding::default()
            });
        }
        Self { advice, ..Self::new(Outcome::WrongAnswer, headline, findings) }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline)?;
        let mut lines = self.findings.iter().map(|finding| &finding.text).chain(&self.advice);
        lines.try_for_each(|line| write!(f, "\n{line}"))
    }
}

/// Reads the input again for the places of the first wrong cases, which is cheaper than keeping all.
fn wrong_cases(format: &Format, input: &Input, comparison: &Comparison) -> Vec<Finding> {
    let (mut findings, mut answers) = (Vec::new(), comparison.cases());
    input.read(&mut |case| {
        let (question, line) = (&case.question, case.first.line.number);
        let board = question.board().filter(|_| format.answer.square(question, 0).is_some());
        for (place, (truth, given)) in
            answers.by_ref().take(board.map_or(1, Board::area)).enumerate()
        {
            if findings.len() < MOST_FINDINGS && !truth.accepts(given) {
                let (square, mistake) =
                    (format.answer.square(question, place), mistake(format, truth, given));
                let name =
                    board.zip(square).map(|(board, square)| format.labels.name(board, square));
                let within = name.map_or(String::new(), |name| format!(", square {name}"));
                findings.push(Finding {
                    text: format!(
                        "line {line} {}{within}: {mistake}",
                        Quoted(&input.excerpt(&case))
                    ),
                    in_input: Some((line, case.first.column())),
                    in_output: given.map(|given| (given.line, 1)),
                    square,
                    mistake: Some(mistake),
                });
            }
        }
    });
    findings
}

fn mistake(format: &Format, truth: &RightAnswer, given: Option<&ProgramAnswer>) -> String {
    let expected = if truth.value == NO_ROUTE {
        format.answer.no_route().into()
    } else {
        truth.value.to_string()
    };
    match given {
        None => format!("expected {expected}, but the answer is missing"),
        Some(given) if !truth.concerns(given) => {
            format!("expected {expected}, but output line {} is about other squares", given.line)
        }
        // A value is all letters or digits, so it is safe to show as it stands.
        Some(ProgramAnswer { value: Some(_), text, .. }) if text.len() <= 20 => {
            format!("expected {expected}, got {text}")
        }
        Some(given) => format!("expected {expected}, got {}", Quoted(given.text)),
    }
}
