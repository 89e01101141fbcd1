//! Reads lines that hold pairs of chess squares.

use super::case::{Case, Question, Reader};
use crate::Square;
use crate::judge::text::lines::Word;
use crate::judge::text::problem::Problem;

/// Hands over every pair in `text`, or none of them if any is wrong. Returns how many cases the
/// text stands for.
pub(crate) fn read<'a>(text: Word<'a>, reader: &mut Reader<'a, '_>) -> usize {
    let pairs = Pairs { text, rest: text.text };
    let count = pairs.clone().try_fold(0, |count, pair| pair.map(|_| count + 1));
    let Some(count) = reader.ok_or_report(count) else { return 1 };
    pairs.flatten().for_each(&mut *reader.visit);
    count
}

/// What may stand anywhere, as spreadsheets write it.
pub(crate) fn is_padding(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, ',' | ';' | '"' | '\'')
}

/// What may stand between two squares, and nowhere else.
const JOINERS: [&str; 3] = ["->", "-", "→"];

/// What follows a joiner at the start of `text`, if anything does.
fn after_joiner(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_padding);
    let rest = JOINERS.iter().find_map(|joiner| text.strip_prefix(joiner))?;
    Some(rest.trim_start_matches(is_padding)).filter(|rest| !rest.is_empty())
}

/// Whether the text is one or more cases, and nothing else.
pub(crate) fn is_pairs(text: Word) -> bool {
    let mut pairs = Pairs { text, rest: text.text }.peekable();
    pairs.peek().is_some() && pairs.all(|pair| pair.is_ok())
}

#[derive(Clone)]
struct Pairs<'a> {
    text: Word<'a>,
    rest: &'a str,
}

impl<'a> Pairs<'a> {
    /// Takes the next name. It ends with its digits, so `e2e4` is two.
    fn name(&mut self) -> Option<Word<'a>> {
        let is_first = self.rest.len() == self.text.text.len();
        let rest = after_joiner(self.rest)
            .filter(|_| !is_first)
            .unwrap_or(self.rest.trim_start_matches(is_padding));
        let mut letters = rest.char_indices().skip(1);
        let digits = letters.find(|&(_, c)| c.is_ascii_digit() || is_padding(c));
        let digits = digits.map_or(rest.len(), |(at, _)| at);
        let length = digits + rest[digits..].bytes().take_while(u8::is_ascii_digit).count();
        let name;
        (name, self.rest) = rest.split_at(length);
        (!name.is_empty()).then(|| self.text.line.word(name))
    }

    fn pair(&mut self, first: Word<'a>) -> Result<Case<'a>, Problem> {
        let square =
            |name: Word| Square::parse(name.text, 8, 8).map_err(|error| name.problem(*error.0));
        let from = square(first)?;
        let Some(last) = self.name() else {
            let rest = "lacks an end square: a case is two squares on one line";
            return Err(first.problem(format!("{} {rest}", self.text.quoted())));
        };
        Ok(Case { first, last, question: Question::Chess { from, to: square(last)? } })
    }
}

impl<'a> Iterator for Pairs<'a> {
    type Item = Result<Case<'a>, Problem>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_joined = self.rest.len() < self.text.text.len() && after_joiner(self.rest).is_some();
        let first = self.name()?;
        if is_joined {
            return Some(Err(self.text.fault("is a path, but a case is just two squares")));
        }
        Some(self.pair(first))
    }
}
