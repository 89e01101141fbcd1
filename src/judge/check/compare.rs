//! Lines up a program's answers with the right ones.

use itertools::Itertools;

use super::output::{Output, crash, is_binary};
use super::solved::Solved;
use crate::Board;
use crate::judge::answer::path::JudgedPath;
use crate::judge::answer::program::{NO_ROUTE, ProgramAnswer};
use crate::judge::read::case::Question;
use crate::judge::text::lines::{Line, offset};

/// How far ahead to look for the case that a sentence is about, when some are missing or extra.
const LOOK_AHEAD: usize = 64;

pub(crate) struct Comparison<'a> {
    pub solved: &'a Solved<'a>,
    /// The program's answer in each place, unless it is missing.
    pub answers: Vec<Option<ProgramAnswer<'a>>>,
    /// The first answer that belongs to no case, and how many there are.
    pub first_extra: Option<ProgramAnswer<'a>>,
    pub extras: usize,
    /// Whether any of them does not just repeat the last case's answer.
    pub has_new_extras: bool,
    /// The first line that is no answer, and how many there are.
    pub first_stray: Option<Line<'a>>,
    pub strays: usize,
    /// What stands before the first answer on its line, if anything does.
    pub prompt: Option<&'a str>,
    pub crash: Option<Line<'a>>,
    pub is_binary: bool,
}

impl<'a> Comparison<'a> {
    pub fn new(solved: &'a Solved<'a>, text: &'a str) -> Self {
        let (question, right) = (&solved.cases[0].question, &solved.right);
        let found = Output { text, format: solved.format, question, right }.answers();
        let mut comparison = Self {
            solved,
            answers: Vec::with_capacity(right.len()),
            first_extra: None,
            has_new_extras: false,
            extras: found.count - found.answers.len(),
            first_stray: found.first_stray,
            strays: found.strays,
            crash: found.first_stray.and_then(|_| crash(text)),
            prompt: found.answers.first().and_then(|answer| prompt(solved, text, answer)),
            is_binary: false,
        };
        let count = found.answers.len();
        let is_silent = silent_cases(right, &found.answers);
        for (placed, answer) in found.answers.into_iter().enumerate() {
            while right.get(comparison.answers.len()).is_some_and(|&moves| is_silent(moves)) {
                comparison.answers.push(None);
            }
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
                let last = self.answers.last().copied().flatten().filter(|_| open.is_empty());
                self.has_new_extras |=
                    last.is_none_or(|last| (last.value, last.ends) != (answer.value, answer.ends));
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

    /// The answer at `place`, if answers are paths. One that is missing has no squares.
    pub fn path(&self, place: usize) -> Option<JudgedPath> {
        let text = self.answers[place].map_or("", |answer| answer.text);
        match self.solved.format.answer.is_path().then(|| &self.solved.case(place).question)? {
            &Question::Chess { from, to } => Some(JudgedPath::new(text, from, to)),
            _ => None,
        }
    }

    pub fn is_right_at(&self, place: usize) -> bool {
        if let Some(path) = self.path(place) {
            return path.flaw.is_none() || self.solved.is_excused(place);
        }
        self.answers[place].as_ref().is_some_and(|answer| {
            let is_same = answer.value == Some(self.solved.right[place]);
            (is_same && self.is_about(place, answer)) || self.solved.is_excused(place)
        })
    }

    /// The first few wrong places, in the order of their boards' sizes and then of their answers.
    pub fn smallest_wrong(&self, most: usize) -> Vec<usize> {
        let area = |place| self.solved.case(place).question.board().map_or(0, Board::area);
        // After an answer too many or too few, the rest may only be out of step.
        let may_be_shifted = self.extras > 0 || self.answers.last().is_some_and(Option::is_none);
        let size = |place| {
            if may_be_shifted {
                (0, 0, place)
            } else {
                (area(place), self.solved.right[place], place)
            }
        };
        self.wrong().map(size).k_smallest(most).map(|(.., place)| place).collect()
    }

    /// The places whose answers are wrong or missing.
    pub fn wrong(&self) -> impl Iterator<Item = usize> {
        (0..self.answers.len()).filter(|&place| !self.is_right_at(place))
    }

    pub fn missing(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_none()).count()
    }
}

/// A program may print nothing where the start is the end, or where there is no route. If that is what
/// puts its answers in step, this tells those cases by their right answers.
fn silent_cases(right: &[i64], answers: &[ProgramAnswer]) -> impl Fn(i64) -> bool + use<> {
    const SILENT: [&[i64]; 4] = [&[], &[0], &[NO_ROUTE], &[0, NO_ROUTE]];
    let spoken = |silent: &'static [i64]| right.iter().filter(move |moves| !silent.contains(moves));
    // The answers may all be one too high as well.
    let in_step = |silent| {
        spoken(silent)
            .zip(answers)
            .filter(|&(&right, answer)| [Some(right), Some(right + 1)].contains(&answer.value))
            .count()
    };
    let mut best = SILENT[0];
    if answers.len() < right.len() && answers.iter().all(|answer| answer.ends.is_none()) {
        for silent in SILENT.into_iter().filter(|silent| spoken(silent).count() == answers.len()) {
            if in_step(silent) > in_step(best) {
                best = silent;
            }
        }
    }
    move |moves| best.contains(&moves)
}

/// The words that stand before the first answer on its line, beyond those that the judge wants.
fn prompt<'a>(solved: &Solved, text: &'a str, answer: &ProgramAnswer) -> Option<&'a str> {
    let before = text[..offset(text, answer.text)].rsplit(['\n', '\r']).next()?;
    let mut wanted = String::new();
    solved.format.answer.spell(&solved.cases[0].question, solved.right[0], &mut wanted);
    let opening = wanted.split_once(' ').map_or("", |(first_word, _)| first_word);
    let prompt = &before[..before.rfind(opening)?];
    prompt.contains(char::is_alphabetic).then_some(prompt.trim_ascii())
}
