//! The heading that is often copied along with the data: `Sample Input`, `from,to`.

use super::lines::{Line, Lines};
use crate::error::Quoted;

/// Finds where the data starts, in a text that may come in several batches of lines.
#[derive(Clone, Default)]
pub(crate) struct Heading {
    /// The first line and its number, if it looks like a heading. It is one once data follows.
    candidate: Option<(usize, String)>,
}

impl Heading {
    /// Moves `lines` up to the first line of data, and says whether there is one.
    pub fn skip(&mut self, lines: &mut Lines) -> bool {
        loop {
            let before = lines.clone();
            let Some(line) = lines.next() else { return false };
            if self.candidate.is_some() || !looks_like_heading(line) {
                *lines = before;
                return true;
            }
            self.candidate = Some((line.number, line.text.to_owned()));
        }
    }

    /// What to tell the user once data has been found.
    pub fn note(&self) -> Option<String> {
        let (number, text) = self.candidate.as_ref()?;
        Some(format!("skipped the heading {} on line {number}", Quoted(text.trim_ascii())))
    }

    /// What is left to read if no data was ever found: the line that looked like a heading.
    pub fn into_data(self) -> (usize, String) {
        self.candidate.unwrap_or_default()
    }
}

fn looks_like_heading(line: Line) -> bool {
    let text = line.whole().text;
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    line.is_text()
        && !text.starts_with(|c: char| c.is_ascii_digit())
        && !holds_square(text)
        && neighbours.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}

/// Whether there is a letter with a digit straight after it.
pub(crate) fn holds_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}
