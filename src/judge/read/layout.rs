//! Reads the formats whose cases are lines of numbers.

use super::case::{Case, Question, Reader};
use super::numbers::{check_count, integer, number};
use crate::error::Counted;
use crate::judge::text::lines::{Line, Lines, Word};
use crate::judge::text::problem::Problem;

/// How many cases an input holds.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    One,
    /// As many as its first line says.
    Counted,
    UntilEnd,
}

pub(crate) struct Layout {
    pub extent: Extent,
    /// For each line of a case, how many numbers it has, and what they are.
    pub lines: &'static [(usize, &'static str)],
    /// Makes sense of one case's words.
    pub question: fn(&[Word]) -> Result<Question, Problem>,
}

impl Layout {
    pub fn read(&self, reader: &mut Reader) {
        if reader.reading.is_named && self.is_whole_without_lines(reader.lines.clone()) {
            let words = reader.lines.clone().flat_map(Line::words);
            let mut case = Vec::new();
            for word in words.skip(usize::from(self.extent == Extent::Counted)) {
                case.push(word);
                if case.len() == self.width() {
                    self.hand_over(&case, reader);
                    case.clear();
                }
            }
        } else {
            self.read_by_lines(reader);
        }
    }

    pub fn read_by_lines(&self, reader: &mut Reader) {
        let count = if self.extent == Extent::Counted { reader.lines.next() } else { None };
        let (mut words, mut cases) = (Vec::new(), 0);
        while let Some(line) = reader.lines.clone().next().filter(|_| !reader.has_stopped()) {
            if self.extent == Extent::One && cases == 1 {
                return reader
                    .problems
                    .push(line.whole().fault("comes after this format's only case"));
            }
            cases += 1;
            let start = reader.lines.clone();
            if let Err(problem) = self.take(&mut reader.lines, &mut words) {
                reader.problems.push(problem);
                reader.lines = self.next_case(&start);
            } else {
                self.hand_over(&words, reader);
            }
        }
        if let Some(count) = count {
            reader.ok_or_report(check_count(count.whole(), cases));
        }
    }

    fn hand_over<'a>(&self, words: &[Word<'a>], reader: &mut Reader<'a, '_>) {
        if let Some(question) = reader.ok_or_report((self.question)(words)) {
            (reader.visit)(Case { first: words[0], last: words[words.len() - 1], question });
        }
    }

    /// Takes the words of one case, if each of its lines has as many as it should.
    fn take<'a>(&self, lines: &mut Lines<'a>, words: &mut Vec<Word<'a>>) -> Result<(), Problem> {
        words.clear();
        for &(wanted, what) in self.lines {
            let Some(line) = lines.next() else {
                let last = words.last().copied().unwrap_or_default().line.whole();
                let message = format!("the input ends after {}, without {what}", last.quoted());
                return Err(last.problem(message));
            };
            let found = line.words().count();
            if found != wanted {
                line.words().try_for_each(|word| number(word).map(drop))?;
                let found = Counted(found, "number");
                return Err(line
                    .whole()
                    .fault(&format!("has {found}, but needs {wanted}: {what}")));
            }
            words.extend(line.words());
        }
        Ok(())
    }

    /// Where reading goes on after a misshapen case, which may have lost a line or gained one.
    fn next_case<'a>(&self, start: &Lines<'a>) -> Lines<'a> {
        let after = |count: usize| {
            let mut lines = start.clone();
            lines.nth(count - 1);
            lines
        };
        let fits = |lines: &Lines| {
            let mut lines = lines.clone();
            self.lines
                .iter()
                .all(|shape| lines.next().is_none_or(|line| line.words().count() == shape.0))
        };
        let usual = self.lines.len();
        [usual].into_iter().chain(1..usual).map(after).find(fits).unwrap_or_else(|| after(usual))
    }

    /// Whether the words make up exactly the cases that they should, whatever became of the line
    /// breaks. Lines may have been joined or split, but a word that strayed to the next is a slip.
    fn is_whole_without_lines(&self, lines: Lines) -> bool {
        let counted = usize::from(self.extent == Extent::Counted);
        let mut widths =
            (0..counted).map(|_| 1).chain(self.lines.iter().map(|line| line.0).cycle());
        let count = lines.clone().next().and_then(|line| integer(line.words().next()?.text));
        // How many words have been seen, and where the proper line that holds the last one ends.
        let (mut seen, mut end) = (0, 0);
        for line in lines {
            let is_at_start = seen == end;
            seen += line.words().count();
            let mut entered = 0;
            while end < seen {
                end += widths.next().unwrap_or(1);
                entered += 1;
            }
            let is_within_one = entered == usize::from(is_at_start);
            let is_whole_lines = is_at_start && seen == end;
            if !(line.is_plain && (is_within_one || is_whole_lines)) {
                return false;
            }
        }
        let words = seen.saturating_sub(counted);
        let cases = words / self.width();
        words % self.width() == 0
            && match self.extent {
                Extent::One => cases == 1,
                Extent::Counted => count == Some(cases as i64),
                Extent::UntilEnd => true,
            }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(|line| line.0).sum()
    }
}
