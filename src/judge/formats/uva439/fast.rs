//! The output of `uva439`, where speed matters most.
//!
//! An input spells nearly all of its lines alike. So a line that has been read is the model for those
//! after it, and one that differs from it only in its squares needs no reading. The sentences differ in
//! five bytes, so a block of them is written once, then patched and reused.

use std::slice::ChunksExact;

use crate::judge::answer::kind::Sink;
use crate::judge::answer::sentence::{BLANK, Bytes as Sentence, fill};
use crate::judge::answer::table::{Name, TABLE, name};
use crate::judge::format::Report;
use crate::judge::read::case::{Case, Question, Reader, Reading};
use crate::judge::read::pairs;
use crate::judge::text::lines::{Lines, offset};

/// How many sentences go to the sink at a time. Fewer cost more writes, and more cost fresh memory.
const BLOCK: usize = 5500;
/// How many lines are compared with their model at a time.
const LINES_AT_ONCE: usize = 32;
/// No ordinary spelling of two squares is longer.
const LONGEST_MODEL: usize = 80;
/// The bit that makes a letter lower case.
const LOWER_CASE: u8 = b'a' - b'A';

pub(crate) fn blank_block() -> Vec<Sentence> {
    vec![BLANK; BLOCK]
}

pub(crate) fn answer_lines(
    lines: &mut Lines,
    report: &mut Report,
    block: &mut [Sentence],
    sink: &mut Sink,
) {
    let Report { cases, problems, .. } = report;
    let (text, mut filled) = (lines.rest, 0);
    while let Some(line) = lines.next() {
        let mut places = None;
        let visit = &mut |case: Case| {
            let Question::Chess { from, to } = case.question else { return };
            if filled == BLOCK {
                sink(block[..std::mem::take(&mut filled)].as_flattened());
            }
            fill(&mut block[filled], name(from), name(to), TABLE.moves(name(from), name(to)));
            (filled, *cases) = (filled + 1, *cases + 1);
            places = Some([case.first, case.last].map(|word| offset(line.text, word.text)));
        };
        let reader =
            &mut Reader { lines: Lines::new(""), reading: Reading::default(), problems, visit };
        let count = pairs::read(line.whole(), reader);

        let model = &text.as_bytes()[offset(text, line.text)..offset(text, lines.rest)];
        let (rest, room) = (lines.rest.as_bytes(), &mut block[filled..]);
        // A line that ends in CR is no model, since the next may end in CRLF.
        let may_repeat = count == 1
            && model.len() <= LONGEST_MODEL
            && model.ends_with(b"\n")
            && rest.get(model.len() - 1) == Some(&b'\n');
        if let Some(places) = places.filter(|_| may_repeat) {
            let taken =
                count_alike(model, places, &rest[..rest.len().min(room.len() * model.len())]);
            fill_alike(rest.chunks_exact(model.len()), places, &mut room[..taken]);
            (filled, *cases) = (filled + taken, *cases + taken);
            *lines =
                Lines { rest: &lines.rest[taken * model.len()..], number: lines.number + taken };
        }
    }
    sink(block[..filled].as_flattened());
}

/// How many lines at the start of `bytes` differ from the model only in the squares at `places`.
fn count_alike(model: &[u8], places: [usize; 2], bytes: &[u8]) -> usize {
    // For each byte: the bit that makes it lower case, its lowest value, and how far above that it may be.
    let (mut case, mut lowest, mut span) =
        (vec![0; model.len()], model.to_vec(), vec![0; model.len()]);
    for place in places {
        case[place] = LOWER_CASE;
        lowest[place..place + 2].copy_from_slice(b"a1");
        span[place..place + 2].fill(7);
    }
    let [case, lowest, span] = [case, lowest, span].map(|line| line.repeat(LINES_AT_ONCE));
    let mut alike = 0;
    for group in bytes.chunks(lowest.len()) {
        let rules = case.iter().zip(&lowest).zip(&span);
        let excesses = group
            .iter()
            .zip(rules)
            .map(|(byte, ((case, lowest), span))| (byte | case).wrapping_sub(*lowest) & !span);
        // With no early exit, the compiler tests many bytes at once.
        if excesses.clone().fold(0, |all, excess| all | excess) != 0 {
            alike += excesses.take_while(|&excess| excess == 0).count();
            break;
        }
        alike += group.len();
    }
    alike / model.len()
}

fn fill_alike(lines: ChunksExact<u8>, [from, to]: [usize; 2], sentences: &mut [Sentence]) {
    let table = &*TABLE;
    for (line, sentence) in lines.zip(sentences) {
        let name =
            |at: usize| Name::from_le_bytes([line[at], line[at + 1]]) | Name::from(LOWER_CASE);
        let (from, to) = (name(from), name(to));
        fill(sentence, from, to, table.moves(from, to));
    }
}
