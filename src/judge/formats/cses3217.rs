//! CSES 3217, Knight Moves Grid.

use crate::Square;
use crate::judge::Problem;
use crate::judge::format::{Format, Style};
use crate::judge::formats::recognise::Shape::Number;
use crate::judge::read::case::Question;
use crate::judge::read::layout::{Extent, Layout};
use crate::judge::read::numbers::board;
use crate::judge::text::lines::Word;
use crate::judge::trial::generate::{Cases, Tests};

pub static FORMAT: Format = Format {
    id: "cses3217",
    judge: "CSES Knight Moves Grid",
    conventions: "A side. Every square's distance from the top left, with a space after each.",
    sample: "4\n",
    origin: Some(1),
    recognises: |shapes| matches!(shapes, [Number(4..)]),
    read: |reader| LAYOUT.read(reader),
    style: Style::Grid { cell: 0 },
    tests: Tests {
        cases: Cases::One,
        corners: &["4", "8"],
        random: |random| random.size(4, 1000).to_string(),
    },
};

const LAYOUT: Layout = Layout { extent: Extent::One, lines: &[(1, "the board's side")], question };

fn question(words: &[Word]) -> Result<Question, Problem> {
    let board = board(words[0], words[0])?;
    Ok(Question::Grid { from: Square::at(0, board.height() - 1), board })
}
