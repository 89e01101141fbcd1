//! The Odin Project, Knights Travails. It has no judge, so the lines that stand for its calls are ours.

use super::prelude::*;
use crate::judge::answer::path::{Path, written};

pub static FORMAT: Format = Format {
    id: "odin",
    aliases: &["theodinproject", "knightstravails", "travails"],
    judge: "The Odin Project, Knights Travails",
    conventions: "Lines of a start and an end on 8×8, counted from 0. Any shortest path for each, with both ends.",
    // Its ends touch every edge, which tells counting from 0 from counting from 1.
    sample: "[0,0] [3,3]\n[3,3] [4,3]\n[7,7] [4,4]\n[5,3] [7,0]\n[2,3] [0,7]\n",
    labels: Labels::XY,
    // Such a line is also two squares as people type them.
    recognises: |_, _| false,
    read,
    answer: &Path,
    tests: Tests {
        cases: Cases::UntilEnd { usual: ALL_PAIRS, most: ALL_PAIRS },
        boards: Boards::Chess,
        write: |case| format!("{} {}", written(case.from), written(case.end())),
        corners: &["[0,0] [1,1]", "[6,6] [7,7]", "[0,7] [1,6]", "[6,1] [7,0]", "[0,0] [7,7]"],
    },
    quirks: Quirks::NONE,
};

fn read(reader: &mut Reader) {
    while let Some(line) = reader.next_line() {
        if let Some(question) = reader.ok_or_report(question(line)) {
            (reader.visit)(Case { first: line.whole(), last: line.whole(), question });
        }
    }
}

fn question(line: Line) -> Result<Question, Problem> {
    let parts = line.text.split(|c: char| c.is_ascii_whitespace() || "[](),".contains(c));
    let words: Vec<_> = parts.filter(|part| !part.is_empty()).map(|part| line.word(part)).collect();
    let &[x, y, to_x, to_y] = &words[..] else {
        return Err(line
            .whole()
            .fault("is not a case: write a start and an end, as in [0,0] [3,3]"));
    };
    let coordinate = |word| numbers::place(word, "x and y", 0, 8);
    let square = |x, y| Ok(Square::at(coordinate(x)?, coordinate(y)?));
    Ok(Question::Chess { from: square(x, y)?, to: square(to_x, to_y)? })
}
