//! The output of `uva439`, where speed matters most.
//!
//! Its sentences differ in five bytes, so a block of them is written once, then patched and reused.

use crate::Square;
use crate::judge::answer::kind::Sink;
use crate::judge::answer::sentence::{BLANK, Bytes as Sentence, fill, name};
use crate::judge::answer::table::Table;
use crate::judge::format::Report;
use crate::judge::read::case::{Case, Question, Reader, Reading};
use crate::judge::read::pairs;
use crate::judge::text::heading::output_note;
use crate::judge::text::lines::Lines;

/// How many sentences go to the sink at a time.
const BLOCK: usize = 2048;

pub(crate) struct Sentences {
    block: Vec<Sentence>,
    /// How many sentences of the block wait to be sent.
    filled: usize,
    table: Table,
}

impl Sentences {
    pub fn new() -> Self {
        Self { block: vec![BLANK; BLOCK], filled: 0, table: Table::new() }
    }

    /// Answers every line that is left, or up to a sample's output, for which it returns the note.
    pub fn answer(
        &mut self,
        lines: &mut Lines,
        report: &mut Report,
        sink: &mut Sink,
    ) -> Option<String> {
        let Report { cases, problems, .. } = report;
        loop {
            let (count, length) = self.answer_clean(lines.rest.as_bytes(), sink);
            *cases += count;
            *lines = Lines { rest: &lines.rest[length..], number: lines.number + count };

            let Some(line) = lines.next() else {
                self.send(sink);
                return None;
            };
            // The first line of data is never the start of the output.
            if let Some(note) = output_note(line)
                && (*cases > 0 || !problems.is_empty())
            {
                self.send(sink);
                return Some(note);
            }
            let visit = &mut |case: Case| {
                let Question::Chess { from, to } = case.question else { return };
                if self.filled == BLOCK {
                    self.send(sink);
                }
                fill(
                    &mut self.block[self.filled],
                    name(from),
                    name(to),
                    self.table.moves(from, to),
                );
                self.filled += 1;
                *cases += 1;
            };
            pairs::read(
                line.whole(),
                &mut Reader { lines: Lines::new(""), reading: Reading::default(), problems, visit },
            );
        }
    }

    /// Answers the clean lines at the start of `bytes`, which need not even be decoded. Returns their
    /// number and their length. [`Sentences::answer`] sends the last of the sentences.
    pub fn answer_clean(&mut self, bytes: &[u8], sink: &mut Sink) -> (usize, usize) {
        let (mut count, mut length) = (0, 0);
        loop {
            let unix = fill_from_clean(
                *b"a1 a1\n",
                &bytes[length..],
                &self.table,
                &mut self.block[self.filled..],
            );
            (self.filled, length) = (self.filled + unix, length + 6 * unix);
            let dos = fill_from_clean(
                *b"a1 a1\r\n",
                &bytes[length..],
                &self.table,
                &mut self.block[self.filled..],
            );
            (self.filled, length) = (self.filled + dos, length + 7 * dos);
            count += unix + dos;
            if self.filled < BLOCK {
                return (count, length);
            }
            self.send(sink);
        }
    }

    fn send(&mut self, sink: &mut Sink) {
        sink(self.block[..std::mem::take(&mut self.filled)].as_flattened());
    }
}

/// The fast path: takes lines for as long as they are laid out just like `model`, their start has
/// been searched and there is room. Returns how many it took.
fn fill_from_clean<const N: usize>(
    model: [u8; N],
    bytes: &[u8],
    table: &Table,
    room: &mut [Sentence],
) -> usize {
    /// Less `a1 a1`, a clean line is 0 to 7 in each file and rank, and 0 everywhere else.
    const COORDINATES: u64 = u64::from_le_bytes([7, 7, 0, 7, 7, 0, 0, 0]);
    let word = |line: [u8; N]| {
        let mut bytes = [0; 8];
        bytes[..N].copy_from_slice(&line);
        u64::from_le_bytes(bytes)
    };
    let mut count = 0;
    for (&line, sentence) in bytes.as_chunks().0.iter().zip(room) {
        let offsets = word(line).wrapping_sub(word(model));
        if offsets & !COORDINATES != 0 {
            break;
        }
        let [a, b, _, c, d, ..] = offsets.to_le_bytes().map(usize::from);
        let Some(moves) = table.known(Square::at(a, b), Square::at(c, d)) else { break };
        fill(sentence, [line[0], line[1]], [line[3], line[4]], moves);
        count += 1;
    }
    count
}
