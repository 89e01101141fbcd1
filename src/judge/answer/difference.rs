//! Finds the first character at which a judge would reject a text.

use std::iter::from_fn;

use super::kind::Kind;
use crate::error::Quoted;
use crate::judge::text::lines::{Line, Lines, Word};

pub(crate) struct Difference {
    pub line: usize,
    pub column: usize,
    /// The two texts around that place, one above the other, with a pointer under them.
    pub picture: String,
}

/// Sentences are compared line by line, and numbers word by word.
pub(crate) fn first(expected: &str, output: &str, kind: &dyn Kind) -> Option<Difference> {
    let (mut wanted, mut found) = (units(expected, kind), units(output, kind));
    let mut last_line = 0;
    loop {
        let (want, got) = (wanted.next(), found.next());
        let want_text = want.unwrap_or_default().text;
        // What is absent counts as empty, so blank lines at the end do not matter.
        let got = match got {
            None if want.is_none() => return None,
            None => Line { number: last_line + 1, ..Line::default() }.whole(),
            Some(got) => got,
        };
        if want_text != got.text {
            return Some(Difference::between(want_text, got));
        }
        last_line = got.line.number;
    }
}

fn units<'a>(text: &'a str, kind: &dyn Kind) -> Box<dyn Iterator<Item = Word<'a>> + 'a> {
    let mut lines = Lines::new(text);
    if kind.compares_lines() {
        Box::new(from_fn(move || lines.next_or_blank()).map(|line| line.word(line.text)))
    } else {
        Box::new(lines.flat_map(Line::words))
    }
}

impl Difference {
    fn between(wanted: &str, got: Word) -> Self {
        const LEAD: usize = 16;
        // What is wanted is ASCII, so as far as the two agree, bytes are characters.
        let same = wanted.bytes().zip(got.text.bytes()).take_while(|(a, b)| a == b).count();
        let start = wanted[..same.saturating_sub(LEAD)]
            .bytes()
            .rposition(|b| b == b' ')
            .map_or(0, |at| at + 1);
        let (wanted, found) = (Quoted(&wanted[start..]), Quoted(&got.text[start..]));
        let indent = " ".repeat("expected \"".len() + same - start);
        let picture = format!("expected {wanted}\n     got {found}\n{indent}^");
        Self { line: got.line.number, column: got.column() + same, picture }
    }
}
