//! The tests that are put to a program, from the sample to the judge's largest.

use std::collections::HashSet;

use itertools::{Itertools, chain};

use super::maker::Maker;
use super::random::Random;
use crate::judge::format::Format;
use crate::judge::input::Input;
use crate::judge::puzzle::{KNIGHT, Point, Puzzle, minus};
use crate::judge::test_spec::{Boards, Cases};

/// The name of the test that has every pair of squares.
pub(crate) const CHESSBOARD: &str = "the 8×8 board";
const CHESS: Point = [8, 8];
/// A plain search of a longer side takes a slow language most of a second.
const MEDIUM: i64 = 120;

/// Each run, with the name of its test.
pub(crate) fn plan(format: &'static Format, seed: u64) -> Vec<(&'static str, Vec<Puzzle>)> {
    let mut maker = Maker { format, random: Random(seed) };
    let is_one = matches!(format.tests.cases, Cases::One);
    let corners = format.tests.corners.iter().flat_map(|case| read(format, &format.input(&[case])));
    let corners = corners.filter(|case| case.side() <= MEDIUM && format.asks(case)).collect_vec();
    let (mut chessboard, mut small) = (maker.all_on(CHESS), maker.small());
    if is_one {
        (chessboard, small) = (thinned(&mut maker, chessboard), thinned(&mut maker, small));
    }
    small.extend(maps(&mut maker, 40));
    let count = if is_one { 12 } else { 60 };
    let random = (0..count).map(|case| maker.with_side(medium_side(format, case, count))).collect();

    let test = |name, is_alone: bool, cases: Vec<Puzzle>| {
        let length = if is_one || is_alone { 1 } else { cases.len().max(1) };
        cases.chunks(length).map(|run| (name, run.to_vec())).collect_vec()
    };
    // Each large board has a run of its own, so that a plain search in a slow language ends in time.
    let has_large_boards = !matches!(format.tests.boards, Boards::Corner { .. });
    [
        test("the sample", false, read(format, format.sample())),
        test(CHESSBOARD, false, chessboard),
        test("small boards", false, small),
        // What one case leaves behind can hide a mistake in the next.
        test("the corner cases", true, corners),
        test("random cases", false, random),
        test("the largest cases", has_large_boards, largest(&mut maker)),
    ]
    .concat()
}

/// A few short runs that show whether a program is meant for this format at all.
pub(crate) fn probes(format: &'static Format) -> Vec<Vec<Puzzle>> {
    let sample = read(format, format.sample());
    if format.answer.is_path() {
        return sample.into_iter().map(|case| vec![case]).collect();
    }
    let mut maker = Maker { format, random: Random(1) };
    let cases = chain([maker.reaching([7, 7])], [5, 6, 7, 9].map(|side| maker.with_side(side)));
    let mut runs = cases.map(|case| vec![case]).collect_vec();
    // A program that answers none of the first half is given up, and most get their sample right.
    runs.insert(2, sample);
    runs
}

/// Cases for experiments, in the order in which to prefer them: about as large as `side`, then any.
pub(crate) fn pool(format: &'static Format, seed: u64, side: i64) -> Vec<Puzzle> {
    let mut maker = Maker { format, random: Random(!seed) };
    let near = [side - 1, side, side + 1, side + 2, 3 * side / 2].into_iter().cycle().take(30);
    let sides = near.interleave((0..15).map(|case| medium_side(format, case, 15)));
    let random = sides.map(|side| maker.with_side(side)).collect_vec();
    let small = chain!(maker.small(), maker.all_on(CHESS), maps(&mut maker, 100)).collect_vec();
    random.into_iter().interleave(maker.random.shuffled(small)).collect()
}

pub(crate) fn read(format: &'static Format, text: &str) -> Vec<Puzzle> {
    let mut cases = Vec::new();
    Input::open(text, Some(format))
        .read(&mut |case| cases.push(Puzzle::new(&case.question, format.labels)));
    cases
}

/// The side of one of `count` cases that grow steadily.
fn medium_side(format: &Format, case: i64, count: i64) -> i64 {
    match format.tests.boards {
        Boards::Corner { .. } => 1 << (5 + case * 25 / count),
        _ => 7 + case * (MEDIUM - 7) / (count - 1),
    }
}

/// The cases that tell most, for a judge whose every case takes a run of its own.
fn thinned(maker: &mut Maker, mut cases: Vec<Puzzle>) -> Vec<Puzzle> {
    if let Boards::Chess = maker.format.tests.boards {
        let mut offsets = HashSet::new();
        cases = maker.random.shuffled(cases).collect();
        cases.retain(|case| offsets.insert(minus(case.end(), case.from)) || is_at_corner(case));
    } else {
        let is_first_or_last =
            |case: &Puzzle| [[0, 0], minus(case.size(), [1, 1])].contains(&case.from);
        cases.retain(|case| {
            is_first_or_last(case) || case.size() == [3, 3] || maker.random.within(0, 7) == 0
        });
    }
    cases
}

/// For when there may not be time for them all: the steps at a corner, every offset once, and then
/// the rest. Mixed, any part of those costs as much as another, and is a fair sample.
pub(crate) fn telling_first(cases: Vec<Puzzle>) -> Vec<Puzzle> {
    let mut offsets = HashSet::new();
    let rank = |case: &Puzzle| {
        let is_new_offset = offsets.insert(minus(case.end(), case.from));
        usize::from(!is_at_corner(case)) + usize::from(!is_at_corner(case) && !is_new_offset)
    };
    Random(1).shuffled(cases).sorted_by_cached_key(rank).collect()
}

/// Whether it is a leap or a diagonal step that has an end in a corner.
fn is_at_corner(case: &Puzzle) -> bool {
    let (size, offset) = (case.size(), minus(case.end(), case.from));
    let is_corner = |point: Point| (0..2).all(|axis| [0, size[axis] - 1].contains(&point[axis]));
    let is_step = KNIGHT.contains(&offset) || offset.map(i64::abs) == [1, 1];
    is_step && (is_corner(case.from) || is_corner(case.end()))
}

/// Small maps, if the judge has them: so many with just one route, and as many with random walls.
fn maps(maker: &mut Maker, count: i64) -> Vec<Puzzle> {
    let count = if let Boards::Mazes { .. } = maker.format.tests.boards { count } else { 0 };
    (0..count).flat_map(|map| [maker.winding(4 + map % 5), maker.with_side(4 + map % 5)]).collect()
}

fn largest(maker: &mut Maker) -> Vec<Puzzle> {
    let most = maker.format.tests.boards.sides().1;
    let (last, half) = (most - 1, (most - 1) / 2);
    let across = maker.reaching([last; 2]);
    let back = Puzzle { from: [last; 2], to: across.to.and(Some([0, 0])), ..across.clone() };
    match maker.format.tests.boards {
        Boards::Chess => Vec::new(),
        Boards::Corner { .. } => {
            let edges =
                [[last; 2], [0, last], [last, 0], [last, half]].map(|far| maker.reaching(far));
            let sides = (edges.len()..100_000).map(|_| maker.random.within(1, most)).collect_vec();
            sides.into_iter().map(|side| maker.with_side(side)).chain(edges).collect()
        }
        Boards::Endless { .. } => {
            let ends = [[last, 0], [-last, 0], [0, last], [0, -last], [half, -half]];
            ends.map(|far| maker.reaching(far)).to_vec()
        }
        Boards::Mazes { .. } => {
            vec![
                across,
                maker.winding(most / 3),
                maker.winding(most),
                maker.with_side(most),
                maker.with_side(most),
            ]
        }
        // A search of a million squares takes as long as all the other tests.
        _ if most >= 1000 => vec![across],
        Boards::Rectangles { .. } => {
            vec![across, back, maker.reaching([last, 2]), maker.reaching([2, last])]
        }
        _ => vec![Puzzle { from: [half; 2], ..across.clone() }, across, back],
    }
}
