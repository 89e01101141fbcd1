//! What every kind of answer can do.

use std::io::{self, Write};

use super::program::{NO_ROUTE, ProgramAnswer};
use super::table::{TABLE, name};
use crate::Square;
use crate::distance::{endless, from_corner, knight_distance};
use crate::error::Counted;
use crate::judge::read::case::Question;
use crate::judge::text::lines::Word;

/// About how many bytes of output are gathered into one piece.
pub(crate) const PIECE: usize = 64 << 10;

/// Takes the output, which is ASCII, piece by piece.
pub(crate) type Sink<'a> = dyn FnMut(&[u8]) + 'a;

/// How a judge wants its answers. The provided methods suit a kind with one answer to a case.
pub(crate) trait Kind: Sync {
    /// Appends the right answers to a case.
    fn solve(&self, question: &Question, answers: &mut Vec<i64>) {
        answers.push(moves(question));
    }

    /// Appends one answer to `text`, as the judge prints it.
    fn spell(&self, question: &Question, moves: i64, text: &mut String);

    /// Appends a case's whole output to `piece`, or hands it to `sink` if it is long. Returns the
    /// answer, if there is just one.
    fn write(&self, question: &Question, piece: &mut String, _sink: &mut Sink) -> Option<i64> {
        let moves = moves(question);
        self.spell(question, moves, piece);
        piece.push('\n');
        Some(moves)
    }

    /// Hands over the answers in a line of a program's output, if it has them in this form or nearly
    /// so, and says whether it has.
    fn read_back<'a>(
        &self,
        question: &Question,
        text: Word<'a>,
        visit: &mut dyn FnMut(ProgramAnswer<'a>),
    ) -> bool;

    /// Whether the judge compares whole lines. Otherwise any spacing will do.
    fn compares_lines(&self) -> bool;

    /// What stands in place of a number where there is no route.
    fn no_route(&self) -> &'static str {
        "-1"
    }

    /// The square that the answer at `place` is about, if a case has one answer for each square.
    fn square(&self, _question: &Question, _place: usize) -> Option<Square> {
        None
    }

    /// Whether a case has one answer for each square.
    fn is_grid(&self) -> bool {
        false
    }

    /// Whether an answer is a path, of which several may be right.
    fn is_path(&self) -> bool {
        false
    }

    /// A number of answers, as a verdict counts them.
    fn counted(&self, answers: usize) -> String {
        let squares = if self.is_grid() { " (the grid's squares)" } else { "" };
        format!("{}{squares}", Counted(answers, "case"))
    }
}

fn moves(question: &Question) -> i64 {
    match *question {
        Question::Chess { from, to } => TABLE.moves(name(from), name(to)).into(),
        Question::Route { ref board, from, to } => {
            knight_distance(board, from, to).map_or(NO_ROUTE, |moves| moves as i64)
        }
        Question::Corner { rows, columns } => from_corner(columns, rows) as i64,
        Question::Endless { x, y } => endless(x.unsigned_abs(), y.unsigned_abs()) as i64,
        Question::Grid { .. } => unreachable!("a grid has an answer for each square"),
    }
}

/// Runs `work` with a sink that leads to `output`, and flushes that.
pub(crate) fn pipe<T>(output: &mut impl Write, work: impl FnOnce(&mut Sink) -> T) -> io::Result<T> {
    let mut written = Ok(());
    let result = work(&mut |piece| {
        if written.is_ok() {
            written = output.write_all(piece);
        }
    });
    let finished = written.and_then(|()| output.flush()).map(|()| result);
    finished
        .map_err(|error| io::Error::new(error.kind(), format!("cannot write the output: {error}")))
}
