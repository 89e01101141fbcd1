//! What is often copied along with the data: `Sample Input` above it, and `Sample Output` below.

use std::ops::Range;

use super::lines::{Line, Lines, offset};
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
            if self.candidate.is_some() && is_site_furniture(line) {
                continue;
            }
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
    let after_label = &text[input_label(text).unwrap_or(text.len())..];
    // GeeksforGeeks writes `knightPos[ ] = {4, 5}`.
    let has_values = text.contains('=') && text.contains(['{', '[']);
    let is_data = text.starts_with(|c: char| c.is_ascii_digit())
        || after_label.contains(|c: char| c.is_ascii_digit())
        || has_values
        || holds_square(text)
        || looks_like_pair(line);
    line.is_text() && !is_data && neighbours.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}

/// What judges' sites put between a heading and the data: a second heading, or a Copy button.
fn is_site_furniture(line: Line) -> bool {
    const WORDS: [&str; 6] = ["copy", "复制", "복사", "输入", "输入复制", "样例输入"];
    letters(line.text).is_some_and(|letters| WORDS.contains(&&*letters))
}

/// Whether there is a letter with a digit straight after it.
pub(crate) fn holds_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Whether the line is two words of two characters, as two squares are even when mistyped: `al hB`.
pub(crate) fn looks_like_pair(line: Line) -> bool {
    let mut words = line
        .words()
        .map(|word| word.text.len() == 2 && word.text.bytes().all(|b| b.is_ascii_alphanumeric()));
    [words.next(), words.next(), words.next()] == [Some(true), Some(true), None]
}

/// The length of an `Input:` at the start of a line's text.
fn input_label(text: &str) -> Option<usize> {
    let (label, _) = text.split_once(':').filter(|(label, _)| label.is_ascii())?;
    matches!(&*letters(label)?, "input" | "sampleinput" | "exampleinput").then_some(label.len() + 1)
}

/// Where in `lines.rest` the first line has an `Input:` before its data.
pub(crate) fn first_input_label(lines: &Lines) -> Option<Range<usize>> {
    let text = lines.clone().next()?.text;
    let start = offset(lines.rest, text);
    Some(start..start + input_label(text)?)
}

/// What to tell the user, if this line is where a sample's output starts.
pub(crate) fn output_note(line: Line) -> Option<String> {
    const HEADINGS: [&str; 11] = [
        "output",
        "sampleoutput",
        "exampleoutput",
        "expectedoutput",
        "outputforsampleinput",
        "outputforthesampleinput",
        "输出",
        "样例输出",
        "输出样例",
        "输出例",
        "예제출력",
    ];
    let heading =
        line.text.split(':').next().filter(|text| !text.is_ascii() || text.contains(['u', 'U']))?;
    let heading = letters(heading)?;
    HEADINGS
        .contains(
            &heading.trim_end_matches("copy").trim_end_matches("复制").trim_end_matches("복사"),
        )
        .then(|| {
            format!(
                "skipped {} on line {}, and all that follows it",
                line.whole().quoted(),
                line.number
            )
        })
}

/// Where in `lines.rest` a sample's output starts, and what to tell the user.
pub(crate) fn find_output(lines: &Lines) -> Option<(usize, String)> {
    // No format's data has a "u", so nearly every input is passed without reading its lines.
    if lines.rest.is_ascii() && !lines.rest.contains('u') && !lines.rest.contains('U') {
        return None;
    }
    lines.clone().skip(1).find_map(|line| Some((offset(lines.rest, line.text), output_note(line)?)))
}

/// The letters of a short text, in lower case.
fn letters(text: &str) -> Option<String> {
    const LONGEST: usize = 60;
    let letters =
        || text.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase()).collect();
    (text.len() <= LONGEST).then(letters)
}
