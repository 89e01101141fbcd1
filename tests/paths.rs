//! The format `odin`, whose answers are paths.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::VecDeque;

use common::trial::{fact, named, tried};
use common::{KNIGHT, Point, distances, within};
use knight_moves::judge::{Format, Outcome, Verdict, answer, check, generate};
use knight_moves::scene::{Link, Scene};
use proptest::prelude::*;

fn odin() -> &'static Format {
    "odin".parse().unwrap()
}

fn verdict(input: &str, output: &str) -> Verdict {
    check(input.as_bytes(), output.as_bytes(), Some(odin())).unwrap().verdict.unwrap()
}

fn points(line: &str) -> Vec<Point> {
    let numbers: Vec<i64> = line.split(['[', ']', ',', ' ']).flat_map(str::parse).collect();
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

fn written(path: &[Point]) -> String {
    format!("{:?}", path.iter().map(|&(x, y)| [x, y]).collect::<Vec<_>>())
}

/// A search as the lesson's students write it.
fn search(from: Point, to: Point, leaps: &[Point], is_open: fn(Point) -> bool) -> Vec<Point> {
    let (mut queue, mut seen) = (VecDeque::from([vec![from]]), vec![from]);
    while let Some(path) = queue.pop_front() {
        let (x, y) = path[path.len() - 1];
        if (x, y) == to {
            return path;
        }
        for next in leaps.iter().map(|(dx, dy)| (x + dx, y + dy)) {
            if is_open(next) && !seen.contains(&next) {
                seen.push(next);
                queue.push_back([&path[..], &[next]].concat());
            }
        }
    }
    Vec::new()
}

fn right(from: Point, to: Point) -> Vec<Point> {
    search(from, to, &KNIGHT, |point| within(8, 8)(point))
}

fn program(solve: impl Fn(Point, Point) -> Vec<Point>) -> impl Fn(&str) -> Option<String> {
    move |input| {
        Some(
            input
                .lines()
                .map(points)
                .map(|ends| written(&solve(ends[0], ends[1])) + "\n")
                .collect(),
        )
    }
}

#[test]
fn every_pair_is_answered_with_a_shortest_path() {
    let input = generate(odin(), 1, None).unwrap();
    let output = answer(input.as_bytes(), Some(odin())).unwrap().output;
    assert_eq!(output.lines().count(), 4096);
    for (ends, path) in input.lines().map(points).zip(output.lines().map(points)) {
        assert_eq!([path[0], path[path.len() - 1]], ends[..]);
        assert_eq!(path.len() - 1, distances(ends[0], &KNIGHT, within(8, 8))[&ends[1]]);
        assert!(path.windows(2).all(|to| KNIGHT.contains(&(to[1].0 - to[0].0, to[1].1 - to[0].1))));
    }
    assert_eq!(answer(b"[0,0] [3,3]", Some(odin())).unwrap().output, "[[0,0],[1,2],[3,3]]\n");
}

#[test]
fn it_is_never_recognised_and_a_bad_case_says_what_is_wrong() {
    let report = answer(b"[0,0] [3,3]", None).unwrap().report;
    assert!(report.format.is_none() && report.other_formats.is_empty() && report.is_squares);
    let report = answer(b"[0,0] [8,3]\n[1,1]", Some(odin())).unwrap().report;
    let problems: Vec<_> = report.problems.listed().iter().map(ToString::to_string).collect();
    assert_eq!(
        problems,
        [
            r#"line 1: "8" is off the board: x and y run 0 to 7"#,
            r#"line 2: "[1,1]" is not a case: write a start and an end, as in [0,0] [3,3]"#
        ]
    );
}

#[test]
fn any_shortest_path_is_accepted_however_it_is_spaced() {
    for output in [
        "[[0,0],[2,1],[3,3]]",
        "[ [ 0, 0 ], [ 1, 2 ], [ 3, 3 ] ]",
        "Here is your path:\n(0, 0) -> (1, 2) -> (3, 3)",
        "[[0,0],[1,2],[3,3]] 2 moves",
    ] {
        let verdict = verdict("[0,0] [3,3]", output);
        assert!(verdict.outcome == Outcome::Accepted && verdict.facts.is_empty(), "{verdict}");
    }
}

#[test]
fn each_flaw_is_named_with_its_first_bad_move() {
    for (output, mistake, bad_move) in [
        ("null", "it gave no path", None),
        ("[]", "it gave no path", None),
        ("[[3,3],[1,2],[0,0]]", "the path runs backwards", None),
        ("[[4,4],[2,5],[3,3]]", "the path starts on [4,4], and not on the start", None),
        ("[[0,0],[2,-1],[3,3]]", "move 1 leaves the board, for [2,-1]", Some(1)),
        ("[[0,0],[2,1],[1,2],[3,3]]", "move 2, [2,1] to [1,2], is not a knight move", Some(2)),
        ("[[0,0],[1,2]]", "the path leaves out the end", None),
        ("[[0,0],[1,2],[2,4]]", "the path stops on [2,4], and not on the end", None),
        (
            "[[0,0],[1,2],[2,4],[4,5],[3,3]]",
            "the path takes 4 moves, and no shortest route makes its move 2",
            Some(2),
        ),
        ("[[0,0],[1,2],[3,3]] 3 moves", "it counts 3, but its path makes 2 moves", None),
    ] {
        let finding = &verdict("[0,0] [3,3]", output).findings[0];
        assert_eq!((finding.mistake.as_deref(), finding.first_bad_move), (Some(mistake), bad_move));
    }
}

#[test]
fn what_the_lesson_leaves_open_is_a_remark() {
    let report = tried("odin", program(right));
    assert!(report.failure.is_none() && report.facts.is_empty());
    let without_start = tried("odin", program(|from, to| right(from, to)[1..].to_vec()));
    assert!(fact(&without_start.facts, "remark").starts_with("Its paths leave out the start"));
    let crashes_on_same = tried("odin", |input| {
        let is_same = input.lines().map(points).any(|ends| ends[0] == ends[1]);
        program(right)(input).filter(|_| !is_same)
    });
    assert_eq!(crashes_on_same.outcome(), Outcome::Accepted);
    assert!(
        fact(&crashes_on_same.facts, "remark")
            .starts_with("Where the start is the end, it gave no path.")
    );
}

#[test]
fn a_faulty_search_gets_its_cause_and_a_misshapen_path_gets_none() {
    let open_below = |(x, y): Point| (0..8).contains(&x) && y < 8;
    let loose = tried("odin", program(move |from, to| search(from, to, &KNIGHT, open_below)));
    assert_eq!(fact(&loose.facts, "path"), "Every wrong answer leaves the board.");
    assert!(named(&loose.causes).starts_with("bounds"), "{:?}", loose.causes);

    let seven = program(|from, to| search(from, to, &KNIGHT[1..], |point| within(8, 8)(point)));
    assert_eq!(named(&tried("odin", seven).causes), "leaps");

    let backwards = tried("odin", program(|from, to| right(to, from)));
    assert_eq!(fact(&backwards.facts, "path"), "Every wrong answer runs backwards.");
    assert_eq!(named(&backwards.causes), "");
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn a_path_is_right_just_where_the_board_calls_it_a_shortest_route(
        ends in prop::array::uniform4(0..8_i64),
        changes in prop::collection::vec((0..7_usize, 0..10_usize), 0..3),
    ) {
        let (from, to) = ((ends[0], ends[1]), (ends[2], ends[3]));
        prop_assume!(from != to);
        let mut path = right(from, to);
        for (place, change) in changes {
            let place = place % path.len();
            match KNIGHT.get(change) {
                Some((dx, dy)) => path.insert(place + 1, (path[place].0 + dx, path[place].1 + dy)),
                None if change == 8 && path.len() > 1 => _ = path.remove(place),
                None => path.reverse(),
            }
        }
        prop_assume!(within(8, 8)(path[0]));
        let name = |(x, y): Point| format!("{}{}", (b'a' + x as u8) as char, y + 1);
        let hops: Vec<_> = path[1..].iter().map(|(x, y)| format!("{x}:{y}")).collect();
        let link = format!("from={}&to={}&view=try&start={}&hops={}", name(from), name(to), name(path[0]), hops.join(","));
        let practice = Scene::new(Link::read(&link, &mut Vec::new()), &mut Vec::new()).practice.unwrap();
        let verdict = verdict(&written(&[from, to]), &written(&path));
        prop_assert_eq!(verdict.outcome == Outcome::Accepted, practice.is_shortest(), "{}", practice.sentence);
    }
}
