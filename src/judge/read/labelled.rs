//! Reads values that have labels, as problem statements print them: `x = 2, y = 1`.

use super::case::{Case, Question, Reader};
use crate::error::{Counted, listed};
use crate::judge::text::lines::{Line, Lines, Word};
use crate::judge::text::problem::Problem;

pub(crate) struct Labelled {
    /// Each label of a case, and how many numbers it takes. They may come in any order.
    pub values: &'static [(&'static str, usize)],
    /// Makes sense of one case's numbers, in the order of `values`.
    pub question: fn(&[Word]) -> Result<Question, Problem>,
}

impl Labelled {
    /// Whether the first line starts with one of the labels.
    pub fn starts(&self, lines: &Lines) -> bool {
        let first = lines.clone().next().filter(|line| line.text.contains('='));
        first.and_then(|line| words(line).next()).is_some_and(|word| self.place_of(word).is_some())
    }

    pub fn read(&self, reader: &mut Reader) {
        // The words of the case so far: each label, then its numbers.
        let mut case: Vec<Word> = Vec::new();
        while let Some(line) = reader.next_line() {
            let problems = reader.problems.count();
            // A line that is not ASCII may have only one problem: see `Line::is_plain`.
            for word in words(line) {
                if !line.is_plain && reader.problems.count() > problems {
                    case.clear();
                    break;
                }
                let label = self.place_of(word);
                if label.is_some() && case.iter().any(|&earlier| self.place_of(earlier) == label) {
                    self.hand_over(&mut case, reader);
                }
                // So long a case is wrong whatever follows, and its problem is among these words.
                if case.len() < 64 {
                    case.push(word);
                }
            }
            let labels = case.iter().filter(|&&word| self.place_of(word).is_some()).count();
            let awaits_number = case.last().is_some_and(|&word| self.place_of(word).is_some());
            if labels == self.values.len() && !awaits_number {
                self.hand_over(&mut case, reader);
            }
        }
        self.hand_over(&mut case, reader);
    }

    fn hand_over<'a>(&self, case: &mut Vec<Word<'a>>, reader: &mut Reader<'a, '_>) {
        if let (Some(&first), Some(&last)) = (case.first(), case.last())
            && let Some(question) =
                reader.ok_or_report(self.numbers(case).and_then(|words| (self.question)(&words)))
        {
            (reader.visit)(Case { first, last, question });
        }
        case.clear();
    }

    /// A case's numbers, in the order of the labels.
    fn numbers<'a>(&self, case: &[Word<'a>]) -> Result<Vec<Word<'a>>, Problem> {
        let labels = || listed(self.values.iter().map(|value| value.0), "and");
        let others = || case.iter().filter(|&&word| self.place_of(word).is_none());
        let stranger = others().find(|word| word.text.starts_with(char::is_alphabetic));
        if let Some(word) =
            stranger.or(others().next().filter(|_| self.place_of(case[0]).is_none()))
        {
            return Err(word.fault(&format!("is not a label: a case has {}", labels())));
        }
        let mut numbers = Vec::new();
        for (place, &(label, wanted)) in self.values.iter().enumerate() {
            let lack =
                || case[0].problem(format!("this case lacks {label}: a case has {}", labels()));
            let start = case
                .iter()
                .position(|&word| self.place_of(word) == Some(place))
                .ok_or_else(lack)?;
            let before = numbers.len();
            numbers.extend(
                case[start + 1..].iter().take_while(|&&word| self.place_of(word).is_none()),
            );
            let found = Counted(numbers.len() - before, "number");
            if found.0 != wanted {
                return Err(case[start].problem(format!("{label} has {found}, but needs {wanted}")));
            }
        }
        Ok(numbers)
    }

    fn place_of(&self, word: Word) -> Option<usize> {
        self.values.iter().position(|value| value.0.eq_ignore_ascii_case(word.text))
    }
}

/// The labels and the numbers of a line, without what stands between them.
fn words(line: Line<'_>) -> impl Iterator<Item = Word<'_>> {
    let parts = line.text.split(|c: char| c.is_ascii_whitespace() || "=,;:[]{}()".contains(c));
    parts.filter(|part| !part.is_empty()).map(move |part| line.word(part))
}
