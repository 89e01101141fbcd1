//! Text to lines and words that know where they stand.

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
        let (text, rest) = self.rest.split_at(line_length(self.rest.as_bytes()));
        self.rest = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        self.number += 1;
        let text = text.trim_end_matches(|c: char| c.is_ascii_whitespace() || c == '\x1a');
        Some(Line {
            number: self.number - 1,
            text,
            is_plain: text.is_ascii() && !text.contains('\0'),
        })
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        loop {
            let line = self.next_or_blank()?;
            if !line.text.is_empty() {
                return Some(line);
            }
        }
    }
}

pub(crate) fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The number of bytes before the first line end.
pub(crate) fn line_length(bytes: &[u8]) -> usize {
    // Searching a block without an early exit lets the compiler test its bytes all at once.
    let is_inside = |block: &&[u8; 16]| !block.iter().fold(false, |end, &b| end | is_line_end(b));
    let passed = 16 * bytes.as_chunks().0.iter().take_while(is_inside).count();
    passed + bytes[passed..].iter().take_while(|&&byte| !is_line_end(byte)).count()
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

    /// A problem at this word. On a line that is not text, that is the cause, whatever else is wrong.
    pub fn problem(self, mut message: String) -> Problem {
        if !self.line.is_text() {
            let quoted = self.line.whole().quoted();
            message = format!("{quoted} holds bytes that are not text: save the input as UTF-8");
        }
        Problem { line: self.line.number, column: self.column(), message, is_refusal: false }
    }
}
