//! Leads people to the format that their input is really in.

use super::uva439;
use crate::Board;
use crate::judge::answer::table::Table;
use crate::judge::format::{Format, Report};
use crate::judge::read::case::{Case, Question, Reader, Reading};
use crate::judge::tests::Boards;
use crate::judge::text::lines::Lines;
use crate::judge::text::problem::Problems;
use crate::labels::Labels;
use crate::typed::Typed;

/// Past this many bytes, trying the other formats would make an answer slow.
const MOST_TRIED: usize = 2 << 20;
/// Squares or a path are never longer than this.
const LONGEST_SQUARES: usize = 30_000;

/// Whether a format reads the lines without a problem. It hands over the cases as it goes.
fn reads(format: &Format, lines: &Lines, is_named: bool, visit: &mut dyn FnMut(&Question)) -> bool {
    let (mut problems, mut cases) = (Problems::default(), 0);
    let reading = Reading { is_named, stops_at_problem: true };
    let visit = &mut |case: Case| {
        cases += 1;
        visit(&case.question);
    };
    (format.read)(&mut Reader { lines: lines.clone(), reading, problems: &mut problems, visit });
    problems.is_empty() && cases > 0
}

/// The formats, other than `taken`, that read the lines just as they stand.
pub(crate) fn look_alikes(lines: &Lines, taken: &Format) -> Vec<&'static Format> {
    let mut formats = Vec::new();
    for &format in
        Format::all().iter().filter(|&&format| format != taken && lines.rest.len() <= MOST_TRIED)
    {
        // Every pair of numbers is a case of an endless board, so that is no look-alike.
        let is_endless = matches!(format.tests.boards, Boards::Endless { .. });
        if !is_endless && reads(format, lines, false, &mut |_| {}) {
            formats.push(format);
        }
    }
    formats
}

fn answers(format: &Format, lines: &Lines) -> Vec<i64> {
    let (mut answers, mut table) = (Vec::new(), Table::new());
    reads(format, lines, false, &mut |question| {
        format.answer.solve(question, &mut table, &mut answers);
    });
    answers
}

/// Adds to the report of a sound input the formats that would answer it differently.
pub(crate) fn add_rivals(report: &mut Report, lines: &Lines) {
    let Some(taken) = report.format else { return };
    for format in look_alikes(lines, taken) {
        if answers(format, lines) != answers(taken, lines) {
            report
                .notes
                .push(format!("{} reads this input too, and answers differently", format.title()));
            report.other_formats.push(format);
        }
    }
}

/// Adds to the report of an input that has problems whatever would read it.
pub(crate) fn add_remedies(report: &mut Report, lines: &Lines) {
    // A stream cannot be read again, and the same input gets the same report either way.
    if report.format == Some(&uva439::FORMAT) && uva439::is_plain(lines) {
        return;
    }
    for &format in Format::all() {
        if Some(format) != report.format
            && lines.rest.len() <= MOST_TRIED
            && reads(format, lines, true, &mut |_| {})
        {
            report.notes.push(format!("this input reads cleanly as {}", format.title()));
            report.other_formats.push(format);
        }
    }
    report.is_squares =
        report.cases == 0 && lines.rest.len() <= LONGEST_SQUARES && is_squares(lines);
    if report.is_squares {
        report.notes.push("this text reads as two squares or a path on the chessboard".to_owned());
    }
}

fn is_squares(lines: &Lines) -> bool {
    let text = lines.clone().map(|line| line.text).collect::<Vec<_>>().join("\n");
    Typed::read(&text, &Board::CHESS, Labels::Chess).is_ok_and(|typed| {
        // Bare numbers that leave the board are more likely some judge's input.
        let leaves_board = typed.hops.is_some_and(|hops| hops.contains(&None));
        typed.to.is_some() && (!leaves_board || text.contains(['[', '(']))
    })
}
