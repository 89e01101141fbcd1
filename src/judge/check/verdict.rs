//! The verdict, and its words.

use std::fmt::{self, Display};

use super::compare::Comparison;
use super::solved::Solved;
use crate::Square;
use crate::error::{Counted, Quoted};
use crate::judge::answer::difference::Difference;
use crate::judge::answer::program::NO_ROUTE;
use crate::judge::answer::table::Table;
use crate::judge::read::case::Question;
use crate::judge::tests::ALL_PAIRS;
use crate::judge::text::lines::{Line, Lines};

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
    /// How many cases there are. A grid's cases are its squares.
    pub cases: usize,
    /// How many of them have a wrong answer or none. Extra answers are not among them.
    pub wrong: usize,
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
    fn new(solved: &Solved, outcome: Outcome, headline: String, findings: Vec<Finding>) -> Self {
        let cases = solved.right.len();
        Self {
            outcome,
            cases,
            wrong: 0,
            headline,
            findings,
            advice: Vec::new(),
            wants_fuller_test: false,
        }
    }

    pub(crate) fn accepted(solved: &Solved) -> Self {
        let mut is_tried = [false; ALL_PAIRS];
        for case in &solved.cases {
            if let Question::Chess { from, to } = case.question {
                is_tried[Table::index(from) * 64 + Table::index(to)] = true;
            }
        }
        let is_chess = is_tried.contains(&true);
        let wants_fuller_test =
            if is_chess { is_tried.contains(&false) } else { solved.right.len() < THOROUGH };
        let headline = format!("Accepted on {}.", cases(solved));
        Self { wants_fuller_test, ..Self::new(solved, Outcome::Accepted, headline, Vec::new()) }
    }

    pub(crate) fn wrong_format(
        comparison: &Comparison,
        Difference { line, column, picture }: Difference,
    ) -> Self {
        let fault = match comparison.first_stray {
            Some(stray) if stray.number == line => "there is stray text",
            _ => "the text differs",
        };
        let headline = format!(
            "Wrong format: the numbers are right, but {fault} at line {line}, column {column}."
        );
        let mut findings = vec![Finding::in_output(picture, line, column)];
        findings.extend(stray_text(comparison));
        Self::new(comparison.solved, Outcome::WrongFormat, headline, findings)
    }

    pub(crate) fn wrong_answer(comparison: &Comparison) -> Self {
        let (solved, wrong) = (comparison.solved, comparison.wrong().count());
        if comparison.is_binary {
            let headline =
                "Wrong answer: the output is a binary file, and not what a program printed."
                    .to_owned();
            let finding = Finding::saying(
                "Run the program on the input, and check what it prints.".to_owned(),
            );
            return Self {
                wrong,
                ..Self::new(solved, Outcome::WrongAnswer, headline, vec![finding])
            };
        }
        let unless_none = |joint: &str, count: Counted| {
            if count.0 == 0 { String::new() } else { format!("{joint}{count}") }
        };
        let headline = format!(
            "Wrong answer: {wrong} of {}{}{}.",
            cases(solved),
            unless_none(", counting ", Counted(comparison.missing(), "missing answer")),
            unless_none(", and ", Counted(comparison.extras, "extra answer")),
        );

        let mut findings: Vec<_> = comparison
            .wrong()
            .take(MOST_FINDINGS)
            .map(|place| wrong_case(comparison, place))
            .collect();
        if wrong > findings.len() {
            findings.push(Finding::saying(format!("and {} more", wrong - findings.len())));
        }
        findings.extend(comparison.first_extra.map(|extra| {
            let text =
                format!("output line {}: {} is an extra answer", extra.line, Quoted(extra.text));
            Finding::in_output(text, extra.line as usize, 1)
        }));
        findings.extend(stray_text(comparison));
        Self { wrong, ..Self::new(solved, Outcome::WrongAnswer, headline, findings) }
    }
}

impl Finding {
    fn saying(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    fn in_output(text: String, line: usize, column: usize) -> Self {
        Self { in_output: Some((line, column)), ..Self::saying(text) }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline)?;
        let mut lines = self.findings.iter().map(|finding| &finding.text).chain(&self.advice);
        lines.try_for_each(|line| write!(f, "\n{line}"))
    }
}

fn cases(solved: &Solved) -> String {
    format!("{}{}", Counted(solved.right.len(), "case"), solved.format.answer.counted())
}

/// The crash that the output shows, or else its first line that is no answer.
fn stray_text(comparison: &Comparison) -> Option<Finding> {
    let said = |line: Line, what: &str| {
        Finding::in_output(
            format!("output line {}: {} {what}", line.number, line.whole().quoted()),
            line.number,
            1,
        )
    };
    if let Some(line) = comparison.crash {
        return Some(said(line, "is part of a traceback or an error report: the program crashed"));
    }
    let others = Counted(comparison.strays.saturating_sub(1), "other line");
    let others = if others.0 == 0 { String::new() } else { format!(", like {others}") };
    comparison.first_stray.map(|line| said(line, &format!("is not an answer{others}")))
}

fn wrong_case(comparison: &Comparison, place: usize) -> Finding {
    let (solved, answer) = (comparison.solved, comparison.answers[place]);
    let (case, right, square) = (solved.case(place), solved.right[place], solved.square(place));
    let expected =
        if right == NO_ROUTE { solved.format.answer.no_route().into() } else { right.to_string() };
    let is_plain = |text: &str| {
        text.len() <= 20 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
    };
    let mistake = match answer {
        None => format!("expected {expected}, but the answer is missing"),
        Some(answer) if !comparison.is_about(place, &answer) => {
            format!("expected {expected}, but output line {} is about other squares", answer.line)
        }
        Some(answer) if is_plain(answer.text) => {
            format!("expected {expected}, got {}", answer.text)
        }
        Some(answer) => format!("expected {expected}, got {}", Quoted(answer.text)),
    };
    let name = case
        .question
        .board()
        .zip(square)
        .map(|(board, square)| solved.format.labels.name(board, square));
    let within = name.map_or(String::new(), |name| format!(", square {name}"));
    let excerpt = Lines::new(case.text)
        .take(20)
        .map(|line| line.whole().text)
        .collect::<Vec<_>>()
        .join(" / ");
    Finding {
        text: format!("line {} {}{within}: {mistake}", case.line, Quoted(&excerpt)),
        in_input: Some((case.line as usize, case.column as usize)),
        in_output: answer.map(|answer| (answer.line as usize, 1)),
        square,
        mistake: Some(mistake),
    }
}
