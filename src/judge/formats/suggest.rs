//! Leads people to the format that their input is really in.

use super::uva439;
use crate::Board;
use crate::judge::format::{Format, Report};
use crate::judge::read::case::{Case, Question, Reader, Reading};
use crate::judge::test_spec::Boards;
use crate::judge::text::lines::Lines;
use crate::judge::text::problem::Problems;
use crate::judge::text::statement::Data;
use crate::labels::Labels;
use crate::typed::Typed;

/// Past this many bytes, trying the other formats would make an answer slow.
const MOST_TRIED: usize = 2 << 20;
/// Squares or a path are never longer than this.
const LONGEST_SQUARES: usize = 30_000;

/// The judges' formats other than `taken`, if the data is small enough to try them on.
fn others(data: &Data, taken: Option<&Format>) -> impl Iterator<Item = &'static Format> {
    Format::all()
        .iter()
        .copied()
        .filter(|format| !format.answer.is_path())
        .filter(move |&format| Some(format) != taken && data.text.len() <= MOST_TRIED)
}

/// The questions that a format reads in the data, if there are some and it has no problem.
fn questions(format: &Format, data: &Data, is_named: bool) -> Option<Vec<Question>> {
    let (mut problems, mut questions) = (Problems::default(), Vec::new());
    let reading = Reading { is_named, stops_at_problem: true };
    let visit = &mut |case: Case| questions.push(case.question);
    let is_sound = data.examples().all(|lines| {
        (format.read)(&mut Reader { lines, reading, problems: &mut problems, visit });
        problems.is_empty()
    });
    Some(questions).filter(|questions| is_sound && !questions.is_empty())
}

/// The other formats that read the data just as it stands, and do not give these answers. Each is read
/// once, and solved only as far as its first answer that differs.
pub(crate) fn rivals(data: &Data, taken: &Format, answers: &[i64]) -> Vec<&'static Format> {
    let is_rival = |format: &&Format| {
        let solve = |question: &Question| {
            let mut theirs = Vec::new();
            format.answer.solve(question, &mut theirs);
            theirs
        };
        questions(format, data, false)
            .is_some_and(|questions| questions.iter().flat_map(solve).ne(answers.iter().copied()))
    };
    // Every pair of numbers is a case of an endless board, so that is no look-alike.
    let bounded = others(data, Some(taken))
        .filter(|format| !matches!(format.tests.boards, Boards::Endless { .. }));
    bounded.filter(is_rival).collect()
}

/// Adds to the report of an input that has problems whatever would read it.
pub(crate) fn add_remedies(report: &mut Report, data: &Data) {
    // A stream cannot be read again, and the same input gets the same report either way.
    if report.format == Some(&uva439::FORMAT) && uva439::is_obvious(&data.first_example()) {
        return;
    }
    for format in
        others(data, report.format).filter(|format| questions(format, data, true).is_some())
    {
        report.notes.push(format!("this input reads cleanly as {}", format.title()));
        report.other_formats.push(format);
    }
    report.is_squares =
        report.cases == 0 && data.text.len() <= LONGEST_SQUARES && is_squares(&data.lines());
    if report.is_squares {
        report.notes.push("this text reads as two squares or a path on the chessboard".to_owned());
    }
}

fn is_squares(lines: &Lines) -> bool {
    let text = lines.clone().map(|line| line.text).collect::<Vec<_>>().join("\n");
    Typed::read(&text, &Board::CHESS, Labels::Chess, None).is_ok_and(|typed| {
        // Bare numbers that leave the board are more likely some judge's input.
        let leaves_board = typed.path.is_some_and(|(_, hops)| {
            hops.iter().any(|hop| hop.and_then(|point| Board::CHESS.at(point)).is_none())
        });
        typed.to.is_some() && (!leaves_board || text.contains(['[', '(']))
    })
}
