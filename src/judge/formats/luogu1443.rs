//! Luogu P1443, the knight's traversal.

use crate::judge::Problem;
use crate::judge::format::{Format, Style};
use crate::judge::formats::recognise::Shape::Numbers;
use crate::judge::read::case::Question;
use crate::judge::read::layout::{Extent, Layout};
use crate::judge::read::numbers::{board, square};
use crate::judge::text::lines::Word;
use crate::judge::trial::generate::{Cases, Random, Tests};

pub static FORMAT: Format = Format {
    id: "luogu1443",
    judge: "Luogu P1443",
    conventions: "Rows, columns, start row and column, counted from 1. Every square's distance or -1, left-aligned in 5 columns.",
    sample: "3 3 1 1\n",
    origin: Some(1),
    recognises: |shapes| matches!(shapes, [Numbers(4)]),
    read: |reader| LAYOUT.read(reader),
    style: Style::Grid { cell: 5 },
    tests: Tests {
        cases: Cases::One,
        corners: &["3 3 1 1", "4 4 1 1", "8 8 1 1", "3 3 2 2"],
        random,
    },
};

const LAYOUT: Layout = Layout {
    extent: Extent::One,
    lines: &[(4, "rows, columns, and the start's row and column")],
    question,
};

fn question(words: &[Word]) -> Result<Question, Problem> {
    let board = board(words[0], words[1])?;
    Ok(Question::Grid { from: square(&board, 1, words[2], words[3])?, board })
}

fn random(random: &mut Random) -> String {
    let (rows, columns) = (random.size(1, 400), random.size(1, 400));
    format!("{rows} {columns} {} {}", random.within(1, rows), random.within(1, columns))
}
