//! An answer that is a sentence: `To get from e2 to e4 takes 2 knight moves.`

use super::kind::Kind;
use super::program::{ProgramAnswer, plain};
use super::table::{Name, name};
use crate::Square;
use crate::judge::read::case::Question;
use crate::judge::text::lines::Word;

/// A sentence and its line end. All of them have the same length.
pub(crate) type Bytes = [u8; 43];
pub(crate) const BLANK: Bytes = *b"To get from __ to __ takes _ knight moves.\n";

pub(crate) struct Sentence;

impl Kind for Sentence {
    fn spell(&self, question: &Question, moves: i64, text: &mut String) {
        let Question::Chess { from, to } = *question else { return };
        let mut sentence = BLANK;
        fill(&mut sentence, name(from), name(to), moves as u8);
        text.push_str(str::from_utf8(sentence.trim_ascii_end()).unwrap_or_default());
    }

    /// Finds each `from A to B takes N`, whatever stands around it.
    fn read_back<'a>(
        &self,
        _: &Question,
        text: Word<'a>,
        visit: &mut dyn FnMut(ProgramAnswer<'a>),
    ) -> bool {
        let is = |word: &str, wanted: &str| {
            word.eq_ignore_ascii_case(wanted) || (word.contains('\x1b') && plain(word) == wanted)
        };
        // A name like a0 is no square, and so must match none of a case's.
        let square =
            |word: &str| word.parse().or_else(|_| plain(word).parse()).unwrap_or(Square::at(8, 8));
        let (mut last, mut has_answer) = ([""; 5], false);
        for word in text.text.split_ascii_whitespace() {
            let [from, start, to, end, takes] = last;
            if is(from, "from") && is(to, "to") && (is(takes, "takes") || is(takes, "take")) {
                visit(ProgramAnswer {
                    ends: Some((square(start), square(end))),
                    ..ProgramAnswer::new(text.line.word(word))
                });
                has_answer = true;
            }
            last = [start, to, end, takes, word];
        }
        has_answer
    }

    fn compares_lines(&self) -> bool {
        true
    }
}

pub(crate) fn fill(sentence: &mut Bytes, from: Name, to: Name, moves: u8) {
    sentence[12..14].copy_from_slice(&from.to_le_bytes());
    sentence[18..20].copy_from_slice(&to.to_le_bytes());
    sentence[27] = b'0' + moves;
}
