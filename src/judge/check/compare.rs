//! Lines up a program's answers with the right ones.

use super::output::{Output, crash, is_binary};
use super::solved::Solved;
use crate::judge::answer::program::ProgramAnswer;
use crate::judge::read::case::Question;
use crate::judge::text::lines::Line;

/// How far ahead to look for the case that a sentence is about, when some are missing or extra.
const LOOK_AHEAD: usize = 64;

pub(crate) struct Comparison<'a> {
    pub solved: &'a Solved<'a>,
    /// The program's answer in each place, unless it is missing.
    pub answers: Vec<Option<ProgramAnswer<'a>>>,
    /// The first answer that belongs to no case, and how many there are.
    pub first_extra: Option<ProgramAnswer<'a>>,
    pub extras: usize,
    /// The first line that is no answer, and how many there are.
    pub first_stray: Option<Line<'a>>,
    pub strays: usize,
    pub crash: Option<Line<'a>>,
    pub is_binary: bool,
}

impl<'a> Comparison<'a> {
    pub fn new(solved: &'a Solved<'a>, text: &'a str) -> Self {
        let (question, right) = (&solved.cases[0].question, &solved.right);
        let found = Output { text, kind: solved.format.answer, question, right }.answers();
        let mut comparison = Self {
            solved,
            answers: Vec::with_capacity(right.len()),
            first_extra: None,
            extras: found.count - found.answers.len(),
            first_stray: found.first_stray,
            strays: found.strays,
            crash: found.first_stray.and_then(|_| crash(text)),
            is_binary: false,
        };
        let count = found.answers.len();
        for (placed, answer) in found.answers.into_iter().enumerate() {
            comparison.place(answer, count - placed);
        }
        comparison.answers.resize(right.len(), None);
        comparison.is_binary = is_binary(text) && 2 * comparison.wrong().count() > right.len();
        comparison
    }

    /// Gives an answer to the next case. But a sentence names its squares, so where the numbers of
    /// answers and cases `left` differ, it shows which are missing or extra.
    fn place(&mut self, answer: ProgramAnswer<'a>, left: usize) {
        let open = self.answers.len()..self.solved.right.len();
        let too_few = open.len().saturating_sub(left).min(LOOK_AHEAD);
        match open.clone().take(too_few + 1).find(|&place| self.is_about(place, &answer)) {
            None if left > open.len() => {
                self.extras += 1;
                self.first_extra.get_or_insert(answer);
            }
            place => {
                self.answers.resize(place.unwrap_or(open.start), None);
                self.answers.push(Some(answer));
            }
        }
    }

    /// Whether an answer is about the case at `place`, or at least does not say otherwise.
    pub fn is_about(&self, place: usize, answer: &ProgramAnswer) -> bool {
        answer.ends.is_none_or(|ends| matches!(self.solved.case(place).question, Question::Chess { from, to } if (from, to) == ends))
    }

    pub fn is_right(&self, place: usize, answer: Option<&ProgramAnswer>) -> bool {
        answer.is_some_and(|answer| {
            answer.value == Some(self.solved.right[place]) && self.is_about(place, answer)
        })
    }

    /// The places whose answers are wrong or missing.
    pub fn wrong(&self) -> impl Iterator<Item = usize> {
        (0..self.answers.len()).filter(|&place| !self.is_right(place, self.answers[place].as_ref()))
    }

    pub fn missing(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_none()).count()
    }
}
