//! The verdict, and its words.

use std::fmt::{self, Display};

use itertools::{Itertools, chain};

use super::compare::Comparison;
use super::solved::Solved;
use crate::error::{Counted, Quoted};
use crate::judge::answer::difference::Difference;
use crate::judge::answer::path::JudgedPath;
use crate::judge::answer::program::NO_ROUTE;
use crate::judge::check::explanation::{Cause, Fact};
use crate::judge::read::case::Question;
use crate::judge::test_spec::ALL_PAIRS;
use crate::judge::text::lines::{Line, Lines};
use crate::{Board, Square, apply, plain_object};

/// How many wrong cases are listed.
pub(crate) const MOST_FINDINGS: usize = 8;
/// Outside the 8×8 formats, fewer cases than this prove little.
const THOROUGH: usize = 100;

/// What a judge would say.
#[apply(plain_object!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The output is right.
    Accepted,
    /// The numbers are right, and the text differs.
    WrongFormat,
    /// An answer is wrong, missing or extra.
    WrongAnswer,
    /// The program ended with a signal, or a status other than 0. A check cannot tell.
    Crashed,
    /// The program was stopped at the time limit. A check cannot tell.
    TooSlow,
}

impl Outcome {
    /// Its name in JSON: `wrong_answer`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongFormat => "wrong_format",
            Self::WrongAnswer => "wrong_answer",
            Self::Crashed => "crashed",
            Self::TooSlow => "too_slow",
        }
    }
}

/// The outcome of a check, and the reasons. It displays as `knight check` prints it.
#[apply(plain_object!)]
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
    /// A few things that are wrong, the smallest cases first.
    pub findings: Vec<Finding>,
    /// What the answers show: where they are wrong, and how. An accepted output may have a remark.
    pub facts: Vec<Fact>,
    /// The mistakes that the program may have, the sure ones first.
    pub causes: Vec<Cause>,
    /// Sentences that start `Likely cause:` or `Hint:`.
    pub advice: Vec<String>,
    /// Whether the output was accepted on an input too small to prove much.
    pub wants_fuller_test: bool,
}

/// One thing that is wrong.
#[apply(plain_object!)]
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
    #[cfg_attr(all(target_arch = "wasm32", feature = "web"), tsify(type = "number[] | null"))]
    pub square: Option<Square>,
    /// What was expected and what came, where this is a wrong case.
    pub mistake: Option<String>,
    /// A whole input that holds just this case.
    pub input: Option<String>,
    /// The program's own path, or the route that the faulty search took, if that is sure. Its points
    /// are the judge's two numbers, or a file and a rank from 0, and may be off the board.
    pub faulty_route: Vec<[i64; 2]>,
    /// The number, from 1, of the first move of its own path that is illegal or strays.
    pub first_bad_move: Option<usize>,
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
            facts: Vec::new(),
            causes: Vec::new(),
            advice: Vec::new(),
            wants_fuller_test: false,
        }
    }

    /// The verdict, as yet unexplained. `judged` is what [`Solved::compare_text`] gave.
    pub(crate) fn of(comparison: &Comparison, judged: Result<Option<Fact>, Difference>) -> Self {
        let solved = comparison.solved;
        match judged {
            Ok(remark) => Self::accepted(solved, remark),
            Err(_) if comparison.extras > 0 || comparison.wrong().next().is_some() => {
                Self::wrong_answer(comparison)
            }
            Err(_) if solved.format.answer.is_path() => {
                Self::accepted(solved, remark_on_paths(comparison))
            }
            Err(difference) => Self::wrong_format(comparison, difference),
        }
    }

    pub(crate) fn accepted(solved: &Solved, remark: Option<Fact>) -> Self {
        let mut is_tried = [false; ALL_PAIRS];
        for case in &solved.cases {
            if let Question::Chess { from, to } = case.question {
                is_tried[Board::CHESS.index(from) * 64 + Board::CHESS.index(to)] = true;
            }
        }
        let is_chess = is_tried.contains(&true);
        let wants_fuller_test =
            if is_chess { is_tried.contains(&false) } else { solved.right.len() < THOROUGH };
        let headline = format!("Accepted on {}.", cases(solved));
        let facts = remark.into_iter().collect();
        Self {
            facts,
            wants_fuller_test,
            ..Self::new(solved, Outcome::Accepted, headline, Vec::new())
        }
    }

    fn wrong_format(
        comparison: &Comparison,
        Difference { line, column, picture }: Difference,
    ) -> Self {
        let fault = match comparison.first_stray {
            Some(stray) if stray.number == line => "there is stray text",
            _ => "the text differs",
        };
        // A word such as `inf` is read as "no route", but it is not the number -1.
        let mut texts = comparison.answers.iter().flatten().map(|answer| answer.text);
        let has_word = texts.any(|text| !text.contains(|c: char| c.is_ascii_digit()));
        let right = if has_word { "no count of moves is wrong" } else { "the numbers are right" };
        let headline =
            format!("Wrong format: {right}, but {fault} at line {line}, column {column}.");
        let mut findings = vec![Finding::in_output(picture, line, column)];
        findings.extend(stray_text(comparison));
        Self::new(comparison.solved, Outcome::WrongFormat, headline, findings)
    }

    fn wrong_answer(comparison: &Comparison) -> Self {
        let (solved, wrong) = (comparison.solved, comparison.wrong().count());
        if comparison.is_binary {
            let headline =
                "Wrong answer: the output is a binary file, and not what a program printed.";
            let advice = "Run the program on the input, and check what it prints.";
            let findings = vec![Finding::saying(advice.into())];
            return Self {
                wrong,
                ..Self::new(solved, Outcome::WrongAnswer, headline.into(), findings)
            };
        }
        let unless_none = |joint: &str, count: Counted| {
            if count.0 == 0 { String::new() } else { format!("{joint}{count}") }
        };
        let extras = Counted(comparison.extras, "extra answer");
        let headline = if wrong == 0 {
            format!("Wrong answer: {extras}, besides the right ones for {}.", cases(solved))
        } else {
            let missing =
                unless_none(", counting ", Counted(comparison.missing(), "missing answer"));
            let extras = unless_none(", and ", extras);
            format!("Wrong answer: {wrong} of {}{missing}{extras}.", cases(solved))
        };

        let places = comparison.smallest_wrong(MOST_FINDINGS).into_iter();
        let mut findings: Vec<_> = places.map(|place| wrong_case(comparison, place)).collect();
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
        let findings = self.findings.iter().map(|finding| &finding.text);
        let facts = self.facts.iter().map(|fact| &fact.text);
        chain!(findings, facts, &self.advice).try_for_each(|line| write!(f, "\n{line}"))
    }
}

fn cases(solved: &Solved) -> String {
    solved.format.answer.counted(solved.right.len())
}

/// What is worth saying of paths that are all right.
fn remark_on_paths(comparison: &Comparison) -> Option<Fact> {
    let remark = |path: JudgedPath| match path.mistake() {
        Some(mistake) => Some(format!(
            "Where the start is the end, {mistake}. That passes, since the lesson leaves it open."
        )),
        None => path.lacks_start.then(|| {
            "Its paths leave out the start. That passes, but the lesson's have both ends.".into()
        }),
    };
    let mut paths = (0..comparison.answers.len()).filter_map(|place| comparison.path(place));
    Some(Fact::new("remark", paths.find_map(remark)?))
}

/// The crash that the output shows, or else its first line that is no answer.
fn stray_text(comparison: &Comparison) -> Option<Finding> {
    let said = |line: Line, what: &str| {
        let text = format!("output line {}: {} {what}", line.number, line.whole().quoted());
        Finding::in_output(text, line.number, 1)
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
    let expected = match right {
        NO_ROUTE => solved.format.answer.no_route().into(),
        _ if solved.format.answer.is_path() => "a path".into(),
        _ => right.to_string(),
    };
    let is_number = |text: &str| {
        text.len() <= 20 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
    };
    let path = comparison.path(place);
    let mistake = match answer {
        Some(_) if path.is_some() => {
            path.as_ref().and_then(JudgedPath::mistake).unwrap_or_default()
        }
        None if comparison.strays > 0 => {
            format!("expected {expected}, but no answer could be read")
        }
        None => format!("expected {expected}, but the answer is missing"),
        Some(answer) if !comparison.is_about(place, &answer) => {
            format!("expected {expected}, but output line {} is about other squares", answer.line)
        }
        Some(answer) if is_number(answer.text) => {
            format!("expected {expected}, got {}", answer.text)
        }
        Some(answer) => format!("expected {expected}, got {}", Quoted(answer.text)),
    };
    let labels = solved.format.labels;
    let name = case.question.board().zip(square).map(|(board, square)| labels.name(board, square));
    let within = name.map_or(String::new(), |name| format!(", square {name}"));
    let excerpt = Lines::new(case.text).take(20).map(|line| line.whole().text).join(" / ");
    Finding {
        text: format!("line {} {}{within}: {mistake}", case.line, Quoted(&excerpt)),
        in_input: Some((case.line, 1 + case.before.chars().count())),
        in_output: answer.map(|answer| (answer.line as usize, 1)),
        square,
        mistake: Some(mistake),
        input: None,
        first_bad_move: path.as_ref().and_then(|path| path.flaw?.first_bad_move()),
        faulty_route: path.map(|path| path.squares).unwrap_or_default(),
    }
}
