//! What a program has done, in one run or in many.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use itertools::Itertools;

use crate::judge::answer::path::{Flaw, JudgedPath};
use crate::judge::answer::program::{NO_ROUTE, ProgramAnswer, plain};
use crate::judge::check::compare::Comparison;
use crate::judge::format::Format;
use crate::judge::puzzle::{Edges, Point, Puzzle, minus, reach};

/// Of a run with more answers, about so many are taken at even steps, and the first wrong ones.
const MOST_TAKEN: usize = 20_000;
const FIRST_WRONG: usize = 2000;

/// How a run ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// By itself, and well.
    Finished,
    /// With this signal or status, in words.
    Crashed(String),
    /// It was stopped for taking too long.
    TooSlow,
    /// It was stopped for printing too much.
    Flooded,
}

/// What a program gave for one case, or for one square of a grid.
#[derive(Clone, PartialEq)]
pub(crate) enum Got {
    Number(i64),
    Word(Rc<str>),
    OtherSquares,
    Nothing,
    /// It printed the wrong number of things, so which of them is this answer is not known. Or it
    /// gave a path that no search would find.
    Unclear,
    Crash,
    Timeout,
}

#[derive(Clone)]
pub(crate) struct Answer {
    /// The board and the start. Answers that share them share this, and the number `search`.
    pub board: Rc<Puzzle>,
    pub search: usize,
    pub to: Point,
    pub right: i64,
    pub got: Got,
    pub is_wrong: bool,
    /// What is wrong with it, if it is a path.
    pub flaw: Option<Flaw>,
    /// How many cases came before it in its run.
    pub place: usize,
    /// No fault is learnt from such an answer, so one that gives it has predicted it.
    pub is_held_back: bool,
}

impl Answer {
    pub fn number(&self) -> Option<i64> {
        if let Got::Number(number) = self.got { Some(number) } else { None }
    }

    pub fn offset(&self) -> Point {
        minus(self.to, self.board.from)
    }

    /// The longer side of the board, or of as much of an endless one as the answer needs.
    pub fn side(&self) -> i64 {
        if let Edges::All(size) = self.board.edges { reach(size) } else { reach(self.offset()) + 1 }
    }
}

/// What is kept of a run besides its answers. A `u64` is a hash.
pub(crate) struct RunSummary {
    pub input: u64,
    pub output: u64,
    pub ending: Ending,
    /// How many answers were wanted, how many were printed, and how many of those wanted are wrong.
    pub wanted: usize,
    pub printed: usize,
    pub wrong: usize,
    /// How many cases at the end have no answer.
    pub unanswered: usize,
    pub last_answer: String,
    pub is_in_step: bool,
    pub is_reordered: bool,
    /// Whether it has extra answers, and they all repeat the last.
    pub repeats_last: bool,
    /// The first text that is no answer, and how often there is such text. Likewise for floats.
    pub stray: Option<(String, usize)>,
    pub float: Option<(String, usize)>,
}

pub(crate) struct Evidence {
    pub format: &'static Format,
    pub answers: Vec<Answer>,
    pub runs: Vec<RunSummary>,
    /// Whether a run with wrong answers was too long to take whole.
    pub is_partial: bool,
    searches: HashMap<Rc<Puzzle>, usize>,
    /// Where in `answers` the different answers to a search and an end are.
    places: HashMap<(usize, Point), Vec<usize>>,
    wrong: usize,
}

impl Evidence {
    pub fn new(format: &'static Format) -> Self {
        let (answers, runs, searches, places) = Default::default();
        Self { format, answers, runs, is_partial: false, searches, places, wrong: 0 }
    }

    /// Takes a run, and those of its answers that are known to belong to their cases.
    pub fn add(&mut self, comparison: &Comparison, output: &str, ending: Ending) {
        let (solved, run) = (comparison.solved, summary(comparison, output, ending));
        let lacks_answers = run.ending != Ending::Finished && run.printed < run.wanted;
        let got_for_each = match run.ending {
            Ending::Crashed(_) if lacks_answers => Some(Got::Crash),
            Ending::TooSlow if lacks_answers => Some(Got::Timeout),
            _ => (lacks_answers || !run.is_in_step).then_some(Got::Unclear),
        };
        let answered = match got_for_each {
            Some(_) if solved.cases.len() > 1 => 0,
            None if run.unanswered > 1 => run.wanted - run.unanswered,
            _ => run.wanted,
        };
        let step = answered.div_ceil(MOST_TAKEN).max(1);
        self.is_partial |= step > 1 && run.wrong > 0 && got_for_each.is_none();
        self.runs.push(run);

        let spread = (0..answered).filter(|&at| at % step == 0 || solved.right[at] == 0);
        let wrong = comparison.wrong().filter(|&at| at < answered).take(FIRST_WRONG);
        let taken = spread.merge(wrong).dedup().filter(|&at| !solved.is_excused(at));
        let (first, each) = (self.answers.len(), solved.right.len() / solved.cases.len());
        let no_route = self.format.answer.no_route();
        for (place, within) in &taken.chunk_by(|at| at / each) {
            let case = Puzzle::new(&solved.cases[place].question, self.format.labels);
            let (end, board) = (case.end(), Rc::new(Puzzle { to: None, ..case }));
            let next = self.searches.len();
            let search = *self.searches.entry(board.clone()).or_insert(next);
            for at in within {
                let printed = comparison.answers[at];
                let path = comparison.path(at).filter(|_| got_for_each.is_none());
                let read = |got| match &path {
                    Some(path) => read_path(path),
                    None if comparison.is_about(at, &got) => read(got),
                    None => Got::OtherSquares,
                };
                let got = got_for_each.clone().or(printed.map(read)).unwrap_or(Got::Nothing);
                let (to, right) = (solved.target(at).unwrap_or(end), solved.right[at]);
                let is_other_word = |got: ProgramAnswer| !got.text.eq_ignore_ascii_case(no_route);
                let is_wrong = got_for_each.is_some()
                    || !comparison.is_right_at(at)
                    || (right == NO_ROUTE && printed.is_some_and(is_other_word));
                let (board, is_held_back) = (board.clone(), false);
                let flaw = path.and_then(|path| path.flaw);
                self.record(
                    Answer { board, search, to, right, got, is_wrong, flaw, place, is_held_back },
                    first,
                );
            }
        }
    }

    /// An answer that an earlier run gave is not counted again. This run's start at `first`.
    fn record(&mut self, mut answer: Answer, first: usize) {
        let places = self.places.entry((answer.search, answer.to)).or_default();
        match places.iter().find(|&&known| self.answers[known].got == answer.got) {
            Some(&known) if known < first => {
                self.answers[known].place = answer.place.min(self.answers[known].place);
                return;
            }
            Some(_) => {}
            None => {
                places.push(self.answers.len());
                // Two wrong answers of every three are held back.
                answer.is_held_back = answer.is_wrong && !self.wrong.is_multiple_of(3);
                self.wrong += usize::from(answer.is_wrong);
            }
        }
        self.answers.push(answer);
    }

    /// The different answers that a case got. For a grid, they are those of its start.
    pub fn answers_to(&self, case: &Puzzle) -> impl Iterator<Item = &Answer> + use<'_> {
        let search = self.searches.get(&Puzzle { to: None, ..case.clone() });
        let places = search.and_then(|&search| self.places.get(&(search, case.end())));
        places.into_iter().flatten().map(|&place| &self.answers[place])
    }

    /// An answer that is printed for a case, and is wrong. A grid has many to choose from.
    pub fn wrong_answer_to(&self, case: &Puzzle) -> Option<&Answer> {
        let search = *self.searches.get(&Puzzle { to: None, ..case.clone() })?;
        let is_to_case = |it: &&Answer| it.search == search && case.to.is_none_or(|to| it.to == to);
        let is_printed = |it: &Answer| matches!(it.got, Got::Number(_) | Got::Word(_));
        self.answers.iter().filter(is_to_case).find(|it| it.is_wrong && is_printed(it))
    }

    /// For each case that got two different answers, the fewest cases that came before either.
    pub fn changes(&self) -> impl Iterator<Item = usize> {
        self.places.values().filter(|places| places.len() > 1).filter_map(|places| {
            let answers = places.iter().map(|&place| &self.answers[place]);
            let printed =
                answers.filter(|answer| matches!(answer.got, Got::Number(_) | Got::Word(_)));
            printed.tuple_windows().map(|(one, other)| one.place.min(other.place)).min()
        })
    }

    /// Whether two runs of one input differed, in their output or in whether they crashed.
    pub fn is_unsteady(&self) -> bool {
        let ended = self.runs.iter().filter_map(|run| match run.ending {
            Ending::Finished => Some((run.input, Some(run.output))),
            Ending::Crashed(_) => Some((run.input, None)),
            _ => None,
        });
        !ended.unique().map(|(input, _)| input).all_unique()
    }
}

fn read(answer: ProgramAnswer) -> Got {
    match answer.value {
        Some(number) if answer.text.contains(|c: char| c.is_ascii_digit()) => Got::Number(number),
        _ => Got::Word(plain(answer.text).into()),
    }
}

/// A path counts as its number of moves, if a search with faulty bounds or order could have found it.
fn read_path(path: &JudgedPath) -> Got {
    match path.flaw {
        None | Some(Flaw::OffBoard(_) | Flaw::TooLong(_)) => Got::Number(path.moves() as i64),
        Some(Flaw::NoPath) => Got::Word("no path".into()),
        Some(_) => Got::Unclear,
    }
}

pub(crate) fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

fn summary(comparison: &Comparison, output: &str, ending: Ending) -> RunSummary {
    let Comparison { solved, answers, extras, .. } = comparison;
    let (wanted, missing, wrong) =
        (answers.len(), comparison.missing(), comparison.wrong().count());
    let unanswered = answers.iter().rev().take_while(|answer| answer.is_none()).count();
    let values = || answers.iter().flatten().map(|answer| answer.value.unwrap_or(NO_ROUTE));
    // With too few or too many numbers, only right ones at the end show that none was shifted.
    let answered = wanted - unanswered;
    let is_in_step = if solved.format.answer.is_grid() {
        wrong == 0 || (extras + unanswered == 0 && (missing == 0 || comparison.strays == 0))
    } else {
        extras + unanswered == 0
            || answers.iter().flatten().any(|answer| answer.ends.is_some())
            || (answered.saturating_sub(8)..answered)
                .all(|at| answers[at].is_none() || comparison.is_right_at(at))
    };
    let is_float = |text: &&str| text.contains(['.', 'e']) && text.parse::<f64>().is_ok();
    let mut floats = answers.iter().flatten().map(|answer| answer.text).filter(is_float);
    let stray = comparison.first_stray.map(|line| line.whole().text).or(comparison.prompt);
    let start = |text: &str| text.chars().take(80).collect();
    RunSummary {
        input: hash(solved.cases.iter().map(|case| case.text).collect_vec()),
        output: hash(output),
        ending,
        wanted,
        printed: wanted - missing + extras,
        wrong,
        unanswered,
        last_answer: start(answers.iter().flatten().last().map_or("", |last| last.text)),
        is_in_step,
        is_reordered: wrong > 1
            && !solved.format.answer.is_path()
            && values().ne(solved.right.iter().copied())
            && values().counts() == solved.right.iter().copied().counts(),
        repeats_last: *extras > 0 && !comparison.has_new_extras,
        stray: stray
            .filter(|_| !solved.format.answer.is_path())
            .map(|text| (start(text), comparison.strays.max(1))),
        float: floats.next().map(|text| (start(text), 1 + floats.count())),
    }
}
