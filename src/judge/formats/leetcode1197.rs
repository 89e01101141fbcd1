//! LeetCode 1197, Minimum Knight Moves.

use itertools::Itertools;

use super::prelude::*;

pub static FORMAT: Format = Format {
    id: "leetcode1197",
    aliases: &["1197", "lc1197", "leetcode"],
    judge: "LeetCode 1197",
    conventions: "Lines of x and y, of either sign, on a board with no edges. The moves from (0, 0) for each.",
    sample: "x = 2, y = 1\nx = 5, y = 5\n",
    labels: Labels::XY,
    recognises: |_, lines| LABELLED.starts(lines),
    read,
    answer: &NUMBER,
    tests: Tests {
        cases: Cases::UntilEnd { usual: 100, most: 500_000 },
        boards: Boards::Endless { reach: 300 },
        write: |case| format!("x = {}, y = {}", case.end()[0], case.end()[1]),
        corners: &[
            "x = 1, y = 1",
            "x = 0, y = 0",
            "x = -1, y = -1",
            "x = 1, y = 0",
            "x = 2, y = -2",
            "x = -300, y = 0",
            "x = 150, y = 150",
        ],
    },
    quirks: Quirks {
        spellings: &[|case| case.end().iter().join(" "), |case| case.end().iter().join("\n")],
        clue: Some("minknightmoves"),
        ..Quirks::NONE
    },
};

const LABELLED: Labelled = Labelled { values: &[("x", 1), ("y", 1)], question };
const BARE: Layout = Layout { extent: Extent::UntilEnd, lines: &[(2, "x and y")], question };

fn read(reader: &mut Reader) {
    if LABELLED.starts(&reader.lines) {
        return LABELLED.read(reader);
    }
    // The site's own test box has a line for each value.
    let is_one_to_a_line =
        reader.reading.is_named && reader.lines.clone().all(|line| line.words().count() == 1);
    let layout =
        if is_one_to_a_line { Layout { lines: &[(1, "x"), (1, "y")], ..BARE } } else { BARE };
    // Nearly any text is some even number of words, so joined and split lines are not put right.
    layout.read_by_lines(reader);
}

fn question(words: &[Word]) -> Result<Question, Problem> {
    Ok(Question::Endless {
        x: numbers::coordinate(words[0], true)?,
        y: numbers::coordinate(words[1], true)?,
    })
}
