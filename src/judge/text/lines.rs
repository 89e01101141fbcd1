//! Text to lines and words that know where they stand.

use memchr::memchr2;

use super::problem::Problem;
use crate::error::Quoted;

/// The lines of a text that are not blank. A line ends at LF, CRLF or CR.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    /// What has not been read. It starts at the start of a line.
    pub rest: &'a str,
    /// The number of that line, from 1.
    pub number: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, number: 1 }
    }

    /// The next line, blank or not, less the spaces at its end and the Ctrl-Z that DOS puts last.
    pub fn next_or_blank(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let length = memchr2(b'\n', b'\r', self.rest.as_bytes());
        let (text, rest) = self.rest.split_at(length.unwrap_or(self.rest.len()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.number += 1;
        let text = text.trim_end_matches(|c: char| c.is_ascii_whitespace() || c == '\x1a');
        let is_plain = text.is_ascii() && !text.contains('\0');
        Some(Line { number: self.number - 1, text, is_plain })
    }

    /// The number of the line that comes after them all.
    pub fn next_number(mut self) -> usize {
        self.by_ref().for_each(drop);
        self.number
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        std::iter::from_fn(|| self.next_or_blank()).find(|line| !line.text.is_empty())
    }
}

/// Where `part`, a slice of `whole`, starts in it.
pub(crate) fn offset(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// Whether it is all ASCII text. Only then does a problem on it take constant time to place, so
    /// only then may a line have more than one.
    pub is_plain: bool,
}

impl<'a> Line<'a> {
    /// A slice of this line's text, as a word.
    pub fn word(self, text: &'a str) -> Word<'a> {
        Word { line: self, text }
    }

    /// The whole line as one word.
    pub fn whole(self) -> Word<'a> {
        self.word(self.text.trim_ascii_start())
    }

    /// The parts between spaces.
    pub fn words(self) -> impl Iterator<Item = Word<'a>> + Clone {
        self.text.split_ascii_whitespace().map(move |text| self.word(text))
    }

    /// Whether the line is free of what binary files and other encodings turn into.
    pub fn is_text(self) -> bool {
        self.is_plain || !self.text.contains(['\0', char::REPLACEMENT_CHARACTER])
    }
}

/// A part of a line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Word<'a> {
    pub line: Line<'a>,
    pub text: &'a str,
}

impl<'a> Word<'a> {
    pub fn quoted(self) -> Quoted<'a> {
        Quoted(self.text)
    }

    /// The column of its first character, from 1.
    pub fn column(self) -> usize {
        let before = &self.line.text[..offset(self.line.text, self.text)];
        1 + if self.line.is_plain { before.len() } else { before.chars().count() }
    }

    /// A problem whose message starts with this word, in quotes.
    pub fn fault(self, rest: &str) -> Problem {
        self.problem(format!("{} {rest}", self.quoted()))
    }

    /// A problem at this word. On a line that is not text, that is the cause, whatever else is wrong.
    pub fn problem(self, mut message: String) -> Problem {
        if !self.line.is_text() {
            let quoted = self.line.whole().quoted();
            message = format!("{quoted} holds bytes that are not text: save the input as UTF-8");
        }
        Problem::new(self.line.number, self.column(), message)
    }
}
