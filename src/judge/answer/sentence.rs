//! An answer that is a sentence: `To get from e2 to e4 takes 2 knight moves.`

use super::kind::Kind;
use crate::Square;
use crate::judge::read::case::Question;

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

    fn compares_lines(&self) -> bool {
        true
    }
}

pub(crate) fn fill(sentence: &mut Bytes, from: [u8; 2], to: [u8; 2], moves: u8) {
    sentence[12..14].copy_from_slice(&from);
    sentence[18..20].copy_from_slice(&to);
    sentence[27] = b'0' + moves;
}

pub(crate) fn name(square: Square) -> [u8; 2] {
    [b'a' + square.file() as u8, b'1' + square.rank() as u8]
}
