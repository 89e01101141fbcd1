//! What makes up a judge's format.

use derive_more::{Debug, Display};

use crate::judge::answer::kind::Kind;
use crate::judge::puzzle::Puzzle;
use crate::judge::read::case::Reader;
use crate::judge::read::shape::Shape;
use crate::judge::test_spec::{Cases, Tests};
use crate::judge::text::lines::Lines;
use crate::judge::text::problem::Problems;
use crate::labels::Labels;

/// One judge's input and output. Get one from [`Format::all`], or by parsing its id.
#[derive(Debug, Display)]
#[debug("{id}")]
#[display("{id}")]
pub struct Format {
    pub(crate) id: &'static str,
    /// Other names that choose it, in lower case and without spaces.
    pub(crate) aliases: &'static [&'static str],
    pub(crate) judge: &'static str,
    pub(crate) conventions: &'static str,
    pub(crate) sample: &'static str,
    /// What the judge calls the squares.
    pub(crate) labels: Labels,
    /// Whether input is in this format, from the shapes of its first three lines and the lines.
    pub(crate) recognises: fn(&[Shape], &Lines) -> bool,
    pub(crate) read: fn(&mut Reader),
    pub(crate) answer: &'static dyn Kind,
    pub(crate) tests: Tests,
    pub(crate) quirks: Quirks,
}

/// What is known of a judge beyond its input and output.
pub(crate) struct Quirks {
    /// The site, and the seconds that its own statement allows.
    pub time_limit: Option<(&'static str, u64)>,
    /// A line that its drivers print after each answer.
    pub separator: Option<&'static str>,
    pub no_route: NoRoute,
    /// Other ways to write a case, where the judge calls a function and students write the reading.
    pub spellings: &'static [fn(&Puzzle) -> String],
    /// Text that only a solution to it holds, in lower case.
    pub clue: Option<&'static str>,
}

impl Quirks {
    pub const NONE: Self = Self {
        time_limit: None,
        separator: None,
        no_route: NoRoute::Exact,
        spellings: &[],
        clue: None,
    };
}

/// What a judge accepts where there is no route.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoRoute {
    Exact,
    InAnyLetterCase,
    /// Its tests have no such case.
    Anything,
}

/// What reading an input found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The format that was taken, or `None` if it was not clear.
    pub format: Option<&'static Format>,
    /// How many cases could be read.
    pub cases: usize,
    /// What is worth saying but is no problem, such as a heading that was skipped.
    pub notes: Vec<String>,
    /// What could not be read.
    pub problems: Problems,
    /// The formats that may have been meant. Each has a note that says why.
    pub other_formats: Vec<&'static Format>,
    /// Whether the text is no judge's input, but two squares or a path, as `knight route` reads them.
    pub is_squares: bool,
}

impl Format {
    /// The short name that chooses it: `uva439`.
    pub const fn id(&self) -> &'static str {
        self.id
    }

    /// The judges and problems that use it.
    pub const fn judge(&self) -> &'static str {
        self.judge
    }

    /// The first of those judges, and the id: `UVa 439 (uva439)`.
    pub(crate) fn title(&self) -> String {
        format!("{} ({})", self.judge.split(',').next().unwrap_or_default(), self.id)
    }

    /// The number that the judge counts its coordinates from.
    pub(crate) fn origin(&self) -> i64 {
        match self.labels {
            Labels::Chess => 0,
            Labels::Xy { a1: [x, _] } => x.into(),
            Labels::Rows { origin } => origin as i64,
        }
    }

    /// A whole input of these cases, with their count if the judge gives one.
    pub(crate) fn input(&self, cases: &[impl AsRef<str>]) -> String {
        let count =
            matches!(self.tests.cases, Cases::Counted { .. }).then(|| format!("{}\n", cases.len()));
        cases.iter().fold(count.unwrap_or_default(), |input, case| input + case.as_ref() + "\n")
    }

    pub(crate) fn input_of(&self, cases: &[Puzzle]) -> String {
        self.input(&cases.iter().map(self.tests.write).collect::<Vec<_>>())
    }

    /// Its input and output, in a line.
    pub const fn conventions(&self) -> &'static str {
        self.conventions
    }

    /// A short valid input.
    pub const fn sample(&self) -> &'static str {
        self.sample
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Format {}
