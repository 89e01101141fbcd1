//! Lines up a program's answers with the true ones.

use crate::Square;
use crate::judge::answer::kind::Kind;
use crate::judge::answer::program::{ProgramAnswer, scan};
use crate::judge::answer::table::Table;
use crate::judge::input::Input;
use crate::judge::read::case::Question;

/// How far ahead to look for the case that a sentence is about, when some are missing or extra.
const LOOK_AHEAD: usize = 64;

/// The right answer to one case. A grid's cases are its squares, row by row from the top.
#[derive(Clone, Copy)]
pub(crate) struct RightAnswer {
    pub value: i64,
    /// The squares, on the 8×8 board.
    pub ends: Option<(Square, Square)>,
}

impl RightAnswer {
    /// Whether an answer is about this case, or at least does not say otherwise.
    pub fn concerns(&self, given: &ProgramAnswer) -> bool {
        given.ends.is_none() || self.ends.is_none() || given.ends == self.ends
    }

    pub fn accepts(&self, given: Option<&ProgramAnswer>) -> bool {
        given.is_some_and(|given| self.concerns(given) && given.value == Some(self.value))
    }
}

pub(crate) fn truths(input: &Input, kind: &dyn Kind) -> Vec<RightAnswer> {
    let (mut truths, mut values, mut table) = (Vec::new(), Vec::new(), Table::new());
    input.read(&mut |case| {
        kind.solve(&case.question, &mut table, &mut values);
        let ends =
            if let Question::Chess { from, to } = case.question { Some((from, to)) } else { None };
        truths.extend(values.drain(..).map(|value| RightAnswer { value, ends }));
    });
    truths
}

pub(crate) struct Comparison<'a> {
    pub truths: Vec<RightAnswer>,
    /// The answer to each case, unless it is missing.
    pub answers: Vec<Option<ProgramAnswer<'a>>>,
    pub extras: usize,
    /// The first answer that belongs to no case.
    pub first_extra: Option<ProgramAnswer<'a>>,
}

impl<'a> Comparison<'a> {
    pub fn new(truths: Vec<RightAnswer>, output: &'a str, kind: &dyn Kind) -> Self {
        // With a number for every case, the other lines are prompts or debugging, and not answers.
        let (mut numbers, mut all) = (0, 0);
        scan(output, kind, &mut |given| {
            numbers += usize::from(given.value.is_some());
            all += 1;
        });
        let skips_text = numbers >= truths.len();
        let mut left = if skips_text { numbers } else { all };

        let mut comparison = Self {
            answers: Vec::with_capacity(truths.len()),
            truths,
            extras: 0,
            first_extra: None,
        };
        scan(output, kind, &mut |given| {
            if given.value.is_some() || !skips_text {
                comparison.place(given, left);
                left -= 1;
            }
        });
        comparison.answers.resize(comparison.truths.len(), None);
        comparison
    }

    /// Gives an answer to the next case. But a sentence names its squares, so where the numbers of
    /// answers and cases `left` differ, it shows which are missing or extra.
    fn place(&mut self, given: ProgramAnswer<'a>, left: usize) {
        let open = &self.truths[self.answers.len()..];
        let too_few = open.len().saturating_sub(left).min(LOOK_AHEAD);
        match open.iter().take(too_few + 1).position(|truth| truth.concerns(&given)) {
            None if left > open.len() => {
                self.extras += 1;
                self.first_extra.get_or_insert(given);
            }
            skipped => {
                self.answers.resize(self.answers.len() + skipped.unwrap_or(0), None);
                self.answers.push(Some(given));
            }
        }
    }

    pub fn cases(&self) -> impl Iterator<Item = (&RightAnswer, Option<&ProgramAnswer<'a>>)> {
        self.truths.iter().zip(self.answers.iter().map(Option::as_ref))
    }

    pub fn missing(&self) -> usize {
        self.answers.iter().filter(|given| given.is_none()).count()
    }

    /// How many answers are wrong, missing or extra.
    pub fn wrong(&self) -> usize {
        self.cases().filter(|(truth, given)| !truth.accepts(*given)).count() + self.extras
    }
}
