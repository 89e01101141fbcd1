//! GeeksforGeeks, Steps by Knight.

use super::poj1915::{LAYOUT, counted_from, written_from};
use super::prelude::*;

pub static FORMAT: Format = Format {
    id: "gfg",
    aliases: &["geeksforgeeks", "stepsbyknight"],
    judge: "GeeksforGeeks Steps by Knight",
    conventions: "A count; then for each case a side, a start and an end, counted from 1. A number or -1 for each.",
    sample: "N=6\nknightPos[ ] = {4, 5}\ntargetPos[ ] = {1, 1}\n",
    labels: Labels::Rows { origin: 1 },
    // Bare numbers are taken for poj1915 or cses3218, and then lead here.
    recognises: |_, lines| LABELLED.starts(lines),
    read,
    answer: &NUMBER,
    tests: Tests {
        cases: Cases::Counted { usual: 100, most: 500_000 },
        boards: Boards::Squares { least: 1, most: 1000 },
        write: |case| written_from(1, case),
        corners: &[
            "8\n1 1\n2 2",
            "8\n7 7\n8 8",
            "4\n1 1\n1 4",
            "3\n1 1\n2 2",
            "1\n1 1\n1 1",
            "8\n1 1\n8 8",
            "1000\n1 1\n1000 1000",
        ],
    },
    quirks: Quirks {
        separator: Some("~"),
        no_route: NoRoute::Anything,
        clue: Some("minsteptoreachtarget"),
        ..Quirks::NONE
    },
};

const LABELLED: Labelled = Labelled {
    values: &[("N", 1), ("knightPos", 2), ("targetPos", 2)],
    question: |words| counted_from(1, words),
};

fn read(reader: &mut Reader) {
    const ONE_CASE: usize = 5;
    if LABELLED.starts(&reader.lines) {
        return LABELLED.read(reader);
    }
    let words = reader.lines.clone().flat_map(Line::words).take(ONE_CASE + 1).count();
    let extent = if words == ONE_CASE { Extent::One } else { Extent::Counted };
    Layout { extent, question: LABELLED.question, ..LAYOUT }.read(reader);
}
