//! Tells the ends from the path, by what stands between the squares.

use super::squares::Written;
use super::tokens::{END, Kind, PATH, START, Token};
use crate::error::{Error, Quoted, refuse};

/// The ends that the text states, and its path from first square to last. Either may be empty.
pub(super) fn ends_and_path<'a>(squares: &[Written<'a>]) -> Result<[Vec<Written<'a>>; 2], Error> {
    if squares.len() <= 2 {
        let is_one_move = squares.len() == 2
            && squares[0].follows_count()
            && joint(squares, 1) != Some(Joint::To);
        // A path of no moves starts and ends on its one square.
        let stays = squares.len() == 1 && squares[0].follows(Kind::Count(0));
        let squares = forwards(if stays { vec![squares[0]; 2] } else { squares.to_vec() })?;
        return Ok(if is_one_move { [Vec::new(), squares] } else { [squares, Vec::new()] });
    }
    let stated = stated_ends(squares);
    let ends = stated.map_or(Vec::new(), |[start, end]| vec![squares[start], squares[end]]);
    let is_on_path = |&place: &usize| stated.is_none_or(|ends| !ends.contains(&place));
    // A closing line may name the end again: `Reached target [3,3]`.
    let last = squares.len() - 1;
    let is_echo = squares[last].follows_word(END) && squares[last].is_same(&squares[last - 1]);
    let places = 0..squares.len() - usize::from(is_echo);
    let path: Vec<_> = places.filter(is_on_path).map(|place| squares[place]).collect();
    let is_move_by_move = path.len() > 2
        && path.len().is_multiple_of(2)
        && (0..path.len() / 2).all(|i| joins_next(&path, 2 * i));
    // Words that come before every square, such as a running count, divide nothing.
    let has_no_breaks = is_move_by_move || (path.len() > 2 && path[1..].iter().all(starts_anew));
    for (place, square) in path.iter().enumerate() {
        if is_call(&path, place) || (place > 0 && !has_no_breaks && starts_anew(square)) {
            refuse!("a second path seems to start at {}: give one at a time", Quoted(square.text));
        }
    }
    Ok([ends, if is_move_by_move { join_moves(&path)? } else { forwards(path)? }])
}

/// Where the start and the end are, if they stand apart from the path.
fn stated_ends(squares: &[Written]) -> Option<[usize; 2]> {
    // `Start: a1 End: d4 Path: a1 b3 d4`, in any order.
    let labelled = |words| squares.iter().position(|square| square.follows_word(words));
    let is_path = |place: usize| squares[place].follows_word(PATH);
    if let (Some(start), Some(end)) = (labelled(START), labelled(END))
        && start != end
        && (0..squares.len()).any(|place| place != start && place != end && is_path(place))
    {
        return Some([start, end]);
    }
    let (first, second, third) = (&squares[0], &squares[1], &squares[2]);
    let ends_come_first = if joins_next(squares, 0) {
        // `from a1 to d4: a1 b3 d4`, but not `a1-b3 b3-d4`.
        let is_first_move = joins_next(squares, 2) && second.is_same(third);
        !is_first_move
            && !third.follows(Kind::Backward)
            && (first.is_same(third) || !words(first).eq(words(third)))
    } else {
        // `a1 d4 2 moves: a1 b3 d4`
        let announces = |square: &Written| square.follows_count() || square.follows_word(PATH);
        announces(third) && !announces(first) && !announces(second)
    };
    let last = squares.len() - 2;
    if ends_come_first || is_call(squares, 0) {
        Some([0, 1])
    } else {
        // `a1 b3 d4 is the path from a1 to d4`
        let ends_come_last = last > 1
            && joins_next(squares, last)
            && !joins_next(squares, 0)
            && squares[last].follows_word(&["from"]);
        ends_come_last.then_some([last, last + 1])
    }
}

#[derive(PartialEq)]
enum Joint {
    Arrow,
    /// `to`, or a label such as `End:`.
    To,
}

/// What joins the square at `place` to the one before it.
fn joint(squares: &[Written], place: usize) -> Option<Joint> {
    let square = squares.get(place)?;
    let is_arrow =
        |token: &Token| matches!(token.kind, Kind::Forward | Kind::Colon) || token.is(END);
    if square.follows(Kind::Forward) && square.before.iter().all(is_arrow) {
        return Some(Joint::Arrow);
    }
    let has_to = square.follows_word(&["to"]) && !square.follows_word(&["from"]);
    (has_to || square.follows_word(END)).then_some(Joint::To)
}

/// Whether the square at `place` is joined to the next, and that one is not joined on in the same way.
fn joins_next(squares: &[Written], place: usize) -> bool {
    let joint_inside = joint(squares, place + 1);
    joint_inside.is_some() && joint_inside != joint(squares, place + 2)
}

/// Whether the square at `place` and the next are all that a call has: `knightMoves(a, b)`.
fn is_call(squares: &[Written], place: usize) -> bool {
    let mut neighbours = squares[place].before.windows(2);
    let closes =
        |ahead: usize| squares.get(place + ahead).is_none_or(|square| square.follows(Kind::Close));
    neighbours.any(|pair| pair[0].kind == Kind::Function) && !closes(1) && closes(2)
}

/// Whether what stands before the square is how a printout begins, or a new list.
fn starts_anew(square: &Written) -> bool {
    square.follows_count()
        || square.follows_word(PATH)
        || square.follows_word(START)
        || (square.follows(Kind::Close)
            && square.before.last().is_some_and(|token| token.kind == Kind::Open))
}

fn words<'a>(square: &Written<'a>) -> impl Iterator<Item = &'a str> {
    let is_word =
        |token: &&Token| !matches!(token.kind, Kind::Open | Kind::Close | Kind::Number(_));
    square.before.iter().filter(is_word).map(|token| token.text)
}

/// The path that moves make: `g1-f3 f3-e5`.
fn join_moves<'a>(squares: &[Written<'a>]) -> Result<Vec<Written<'a>>, Error> {
    let mut path = vec![squares[0]];
    for (made, [from, to]) in squares.as_chunks().0.iter().enumerate() {
        if !from.is_same(&path[made]) {
            let (from, before) = (Quoted(from.text), Quoted(path[made].text));
            refuse!(
                "move {} starts on {from}, but move {made} ended on {before}: give one unbroken path",
                made + 1
            );
        }
        path.push(*to);
    }
    Ok(path)
}

/// The squares in the order that their arrows give.
fn forwards(mut squares: Vec<Written>) -> Result<Vec<Written>, Error> {
    let backward = squares.iter().skip(1).filter(|square| square.follows(Kind::Backward)).count();
    if backward + 1 == squares.len() {
        squares.reverse();
    } else if backward > 0 {
        refuse!("only some of the arrows point back: write the whole path in one direction");
    }
    Ok(squares)
}
