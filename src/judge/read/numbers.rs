//! Words as numbers: counts, sides and coordinates.

use std::num::{IntErrorKind, ParseIntError};

use crate::error::Counted;
use crate::judge::text::lines::Word;
use crate::judge::text::problem::Problem;
use crate::{Board, MAX_SIDE, Square};

/// A whole number. One that is too large to hold stays at the largest, which is past every limit.
pub(crate) fn integer(text: &str) -> Option<i64> {
    let parsed: Result<i64, ParseIntError> = text.parse();
    match parsed.as_ref().map_err(ParseIntError::kind) {
        Ok(&value) => Some(value),
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}

pub(crate) fn number(word: Word) -> Result<i64, Problem> {
    integer(word.text).ok_or_else(|| word.fault("is not a whole number"))
}

/// A number from 1 to one of this program's limits, which `limit` spells for the message.
fn up_to(word: Word, what: &str, most: i64, limit: &str) -> Result<i64, Problem> {
    match number(word)? {
        ..1 => Err(word.fault(&format!("is not {what}: it runs from 1 to {limit}"))),
        value if value <= most => Ok(value),
        _ => Err(word.fault(&format!("is over the limit for {what}, which is {limit}")).refusal()),
    }
}

pub(crate) fn side(word: Word) -> Result<usize, Problem> {
    Ok(up_to(word, "a board's side", MAX_SIDE as i64, "2048")? as usize)
}

/// An open board, from its numbers of rows and columns.
pub(crate) fn board(rows: Word, columns: Word) -> Result<Board, Problem> {
    let height = side(rows)?;
    Ok(Board::open(side(columns)?, height))
}

/// A coordinate of a board that is endless. It starts at 1, unless it `is_signed`.
pub(crate) fn coordinate(word: Word, is_signed: bool) -> Result<i64, Problem> {
    const MOST: i64 = 10_i64.pow(18);
    match number(word)? {
        value if is_signed && (-MOST..=MOST).contains(&value) => Ok(value),
        ..0 if is_signed => {
            Err(word.fault("is under the limit for a coordinate, which is -10^18").refusal())
        }
        _ => up_to(word, "a coordinate", MOST, "10^18"),
    }
}

/// One of `length` rows or columns that are counted from `origin`, as a place from 0.
pub(crate) fn place(
    word: Word,
    what: &str,
    origin: usize,
    length: usize,
) -> Result<usize, Problem> {
    let (value, last) = (number(word)?, origin + length - 1);
    if (origin as i64..=last as i64).contains(&value) {
        return Ok(value as usize - origin);
    }
    Err(word.fault(&format!("is off the board: {what} run {origin} to {last}")))
}

/// The square at a row from the top and a column from the left, both counted from `origin`.
pub(crate) fn square(
    board: &Board,
    origin: usize,
    row: Word,
    column: Word,
) -> Result<Square, Problem> {
    let rank = board.height() - 1 - place(row, "rows", origin, board.height())?;
    Ok(Square::at(place(column, "columns", origin, board.width())?, rank))
}

/// Holds a stated count to the number of cases that followed it.
pub(crate) fn check_count(count: Word, cases: usize) -> Result<(), Problem> {
    let (quoted, found) = (count.quoted(), Counted(cases, "case"));
    match integer(count.text) {
        Some(stated) if stated == cases as i64 => Ok(()),
        Some(_) => Err(count.problem(format!("the count is {quoted}, but the input has {found}"))),
        None => Err(count.fault("is not a count: the first line is the number of cases")),
    }
}
