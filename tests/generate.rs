//! Generated input is valid for its judge, and a plain solution agrees with the answers to it.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::collections::HashSet;
use std::fmt::Write;

use common::{KNIGHT, Point, distances, within};
use knight_moves::judge::{Format, answer, generate};

/// Solves clean input as a student would, and insists on the judge's own bounds.
#[allow(clippy::too_many_lines, reason = "one short solution for each format")]
fn solve(id: &str, input: &str) -> String {
    let words: Vec<_> = input.split_whitespace().collect();
    let numbers: Vec<i64> =
        words.iter().filter_map(|word| word.trim_end_matches(',').parse().ok()).collect();
    let counted = |width: usize| {
        assert_eq!(words.len(), 1 + width * numbers[0] as usize);
        numbers[1..].chunks(width)
    };
    let moves = |(rows, columns): Point, from: Point, to: Point| {
        assert!(within(rows, columns)(from) && within(rows, columns)(to));
        distances(from, &KNIGHT, within(rows, columns)).get(&to).copied()
    };
    let chess = |pair: &[&str]| {
        let point = |name: &str| {
            (i64::from(name.as_bytes()[0] - b'a'), i64::from(name.as_bytes()[1] - b'1'))
        };
        moves((8, 8), point(pair[0]), point(pair[1])).unwrap()
    };
    let grid = |rows: i64, columns: i64, from: Point, cell: fn(i64) -> String| {
        let all = distances(from, &KNIGHT, within(rows, columns));
        let row =
            |r| (0..columns).map(|c| cell(all.get(&(r, c)).map_or(-1, |&d| d as i64))).collect();
        (0..rows).map(row).collect()
    };
    let or =
        |moves: Option<usize>, none: &str| moves.map_or(none.to_owned(), |moves| moves.to_string());

    let lines: Vec<String> = match id {
        "uva439" => words
            .chunks(2)
            .map(|p| format!("To get from {} to {} takes {} knight moves.", p[0], p[1], chess(p)))
            .collect(),
        "nakanj" => {
            assert_eq!(words.len(), 1 + 2 * numbers[0] as usize);
            words[1..].chunks(2).map(|pair| chess(pair).to_string()).collect()
        }
        "poj1915" => counted(5)
            .inspect(|case| assert!((4..=300).contains(&case[0])))
            .map(|c| or(moves((c[0], c[0]), (c[1], c[2]), (c[3], c[4])), "?"))
            .collect(),
        "gfg" => counted(5)
            .inspect(|case| assert!((1..=1000).contains(&case[0])))
            .map(|c| or(moves((c[0], c[0]), (c[1] - 1, c[2] - 1), (c[3] - 1, c[4] - 1)), "-1"))
            .collect(),
        "ccc10j5" => {
            let [a, b, c, d] = numbers[..] else { panic!("{input}") };
            vec![or(moves((8, 8), (a - 1, b - 1), (c - 1, d - 1)), "?")]
        }
        "leetcode1197" => {
            let all = distances((0, 0), &KNIGHT, |(x, y)| x.abs() + y.abs() < 310);
            let cases =
                numbers.chunks(2).inspect(|case| assert!(case[0].abs() + case[1].abs() <= 300));
            cases.map(|case| all[&(case[0], case[1])].to_string()).collect()
        }
        "grasshopper" => numbers
            .chunks(6)
            .inspect(|case| assert!(case.iter().all(|n| (1..=100).contains(n))))
            .map(|c| {
                or(moves((c[0], c[1]), (c[2] - 1, c[3] - 1), (c[4] - 1, c[5] - 1)), "impossible")
            })
            .collect(),
        "knightjump" => {
            let (side, map) = (numbers[0], words[1..].concat());
            assert!(
                side <= 100 && map.len() as i64 == side * side && map.matches('K').count() == 1
            );
            assert!(!map.starts_with('#'));
            let knight = map.find('K').unwrap() as i64;
            let open = |(r, c): Point| {
                within(side, side)((r, c)) && map.as_bytes()[(r * side + c) as usize] != b'#'
            };
            vec![or(
                distances((knight / side, knight % side), &KNIGHT, open).get(&(0, 0)).copied(),
                "-1",
            )]
        }
        "luogu1443" => {
            assert!(numbers.iter().all(|n| (1..=400).contains(n)));
            grid(numbers[0], numbers[1], (numbers[2] - 1, numbers[3] - 1), |d| format!("{d:<5}"))
        }
        "cses3217" => {
            assert!((4..=1000).contains(&numbers[0]));
            grid(numbers[0], numbers[0], (0, 0), |d| format!("{d} "))
        }
        "cses3218" => counted(2)
            .inspect(|case| assert!(case.iter().all(|n| (1..=1_000_000_000).contains(n))))
            .map(|case| far_from_corner(case[0] - 1, case[1] - 1).to_string())
            .collect(),
        _ => panic!("{id} needs a plain solution here"),
    };
    lines.iter().fold(String::new(), |mut output, line| {
        writeln!(output, "{line}").unwrap();
        output
    })
}

/// Heads for the corner in pairs of leaps, many at a time, and searches the last stretch.
fn far_from_corner(x: i64, y: i64) -> i64 {
    let (far, near) = (x.max(y), x.min(y));
    if far < 30 {
        return distances((0, 0), &KNIGHT, within(36, 36))[&(x, y)] as i64;
    }
    let (pairs, across, down) = match 2 * near - far {
        ..-8 => ((far - 2 * near) / 16, 4, 0),
        9.. => ((2 * near - far) / 16, 3, 3),
        _ => (far / 16, 4, 2),
    };
    let pairs = pairs.max(1);
    2 * pairs + far_from_corner(far - across * pairs, near - down * pairs)
}

#[test]
fn a_plain_solution_agrees_on_generated_input() {
    for format in common::judges() {
        let is_single = generate(format, 1, Some(1)).is_err();
        let (seeds, cases) = if is_single {
            (14, None)
        } else {
            (2, Some(if format.id() == "gfg" { 9 } else { 60 }))
        };
        for seed in 1..=seeds {
            let input = generate(format, seed, cases).unwrap();
            // Bare gfg input looks like poj1915.
            let answer =
                answer(input.as_bytes(), (format.id() == "gfg").then_some(format)).unwrap();
            assert_eq!(answer.report.format, Some(format), "{input}");
            assert!(answer.report.problems.is_empty(), "{input}");
            assert!(answer.output == solve(format.id(), &input), "{format}, seed {seed}");
        }
    }
}

#[test]
fn the_8x8_formats_default_to_all_pairs() {
    for (id, skipped) in [("uva439", 0), ("nakanj", 1)] {
        let input = generate(id.parse().unwrap(), 7, None).unwrap();
        assert_eq!(input.lines().skip(skipped).count(), 4096);
        assert_eq!(input.lines().skip(skipped).collect::<HashSet<_>>().len(), 4096);
    }
}

#[test]
fn corner_cases_come_first() {
    let first = |id: &str, cases| {
        let input = generate(id.parse().unwrap(), 1, cases).unwrap();
        answer(input.as_bytes(), None).unwrap().output.replace('\n', " ")
    };
    assert_eq!(first("poj1915", Some(7)), "4 4 4 4 5 5 6 ");
    assert_eq!(first("grasshopper", Some(6)), "4 4 4 4 5 impossible ");
    assert_eq!(first("cses3218", Some(2)), "4 0 ");
    assert_eq!(first("knightjump", None), "5 ");
}

#[test]
fn a_seed_gives_the_same_test_in_every_release() {
    let pins = [
        ("uva439", 3, Some(15), "8 / f6 f6 / f2 b8 / g8 a7 / "),
        ("nakanj", 4, Some(15), "8 / f6 f6 / c1 h7 / b2 g3 / "),
        ("poj1915", 5, Some(11), " / 125 45 / 7 / 6 6 / 4 4 / "),
        ("grasshopper", 6, Some(13), "26 1 31 1 / 23 6 6 2 19 5 / "),
        ("cses3218", 7, Some(9), "5 4 / 465548306 683389183 / "),
        ("knightjump", 8, None, "...#...###...........#..# / "),
        ("luogu1443", 9, None, "307 1 101 1 / "),
        ("cses3217", 10, None, "328 / "),
    ];
    for (id, seed, cases, ending) in pins {
        let test = generate(id.parse().unwrap(), seed, cases).unwrap().replace('\n', " / ");
        assert!(test.ends_with(ending), "{test}");
    }
}

#[test]
fn a_test_is_described_truly() {
    let described = |id: &str, seed| id.parse::<&Format>().unwrap().describe_test(seed);
    assert_eq!(described("uva439", 2), "all 4,096 pairs of squares");
    assert_eq!(described("poj1915", 2), "9 corner cases, then 91 random ones from seed 2");
    assert_eq!(described("knightjump", 2), "corner case 2 of 5");
    assert_eq!(described("knightjump", 6), "one random case, from seed 6");
}

#[test]
fn a_number_of_cases_is_refused_where_it_cannot_be_met() {
    for (id, cases) in
        [("knightjump", 1), ("luogu1443", 2), ("cses3217", 2), ("nakanj", 4097), ("poj1915", 0)]
    {
        assert!(generate(id.parse().unwrap(), 1, Some(cases)).is_err(), "{id}");
    }
}
