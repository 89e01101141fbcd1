//! What can be wrong with judge input.

use derive_more::Display;

/// Something wrong at one place in the input. It displays as `line 3: …`.
#[derive(Clone, Debug, Display, PartialEq, Eq)]
#[display("line {line}: {message}")]
pub struct Problem {
    /// The line, from 1.
    pub line: usize,
    /// The visible character in that line, from 1.
    pub column: usize,
    /// What is wrong, and what would be right.
    pub message: String,
    pub(crate) is_refusal: bool,
}

impl Problem {
    pub(crate) fn new(line: usize, column: usize, message: String) -> Self {
        Self { line, column, message, is_refusal: false }
    }

    /// Marks this as more than a slip: a limit was passed, or the format is unknown.
    pub(crate) fn refusal(self) -> Self {
        Self { is_refusal: true, ..self }
    }
}

/// The first 100 problems of an input, and a count of the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems {
    listed: Vec<Problem>,
    unlisted: usize,
    refused: bool,
}

impl Problems {
    const MOST_LISTED: usize = 100;

    /// Whether the input is free of problems.
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty()
    }

    /// The first problems, in the order of their lines.
    pub fn listed(&self) -> &[Problem] {
        &self.listed
    }

    /// How many more there are.
    pub fn unlisted(&self) -> usize {
        self.unlisted
    }

    /// Whether the input passes a limit, or is numbers in no known format.
    pub fn is_refusal(&self) -> bool {
        self.refused
    }

    pub(crate) fn count(&self) -> usize {
        self.listed.len() + self.unlisted
    }

    pub(crate) fn push(&mut self, problem: Problem) {
        self.refused |= problem.is_refusal;
        let place = self.listed.partition_point(|listed| listed.line <= problem.line);
        self.listed.insert(place, problem);
        if self.listed.len() > Self::MOST_LISTED {
            self.listed.pop();
            self.unlisted += 1;
        }
    }
}
