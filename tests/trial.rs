//! A trial's verdicts: what it asks, what it accepts, and how long it waits.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::student::{Slip::*, solve};
use common::trial::*;
use knight_moves::judge::run::Ending;
use knight_moves::judge::{Format, Outcome, answer};

fn numbers(input: &str) -> Vec<i64> {
    input.split([' ', '\n', ',']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn a_right_solver_is_accepted_on_valid_tests_that_a_seed_fixes() {
    for &format in Format::all() {
        let inputs = |seed| {
            let mut inputs = Vec::new();
            let (report, _) = timed(format.id(), seed, |input| {
                let answer = answer(input.as_bytes(), Some(format)).unwrap();
                assert!(answer.report.problems.is_empty());
                inputs.push(input.to_owned());
                prints(answer.output)
            });
            assert!(report.failure.is_none() && report.facts.is_empty(), "{format}");
            inputs
        };
        let first = inputs(1);
        assert!(first == inputs(1) && first.len() < 280, "{format}: {} runs", first.len());
        // That judge's only choice is the side.
        assert!(first != inputs(2) || format.id() == "cses3217", "{format}");
    }
    for format in ["uva439", "grasshopper", "knightjump", "luogu1443", "cses3218", "ccc10j5"] {
        assert!(tried(format, |input| solve(format, &[], input)).failure.is_none(), "{format}");
    }
}

#[test]
fn a_failure_is_shrunk_to_its_smallest_board_and_keeps_an_earlier_case_that_it_needs() {
    let input = |format, slips| {
        let failure = tried(format, |input| solve(format, slips, input)).failure.unwrap();
        assert!(failure.is_smallest);
        failure.input
    };
    assert!(input("poj1915", &[AtMost]).starts_with("1\n4\n"));
    assert_eq!(input("uva439", &[KeepsMarks]).lines().count(), 2);
    assert!(input("poj1915", &[Array(100)]).starts_with("1\n101\n"));
    assert!(input("knightjump", &[IgnoresWalls]).matches('#').count() <= 2);
}

#[test]
fn a_mistake_that_only_the_first_case_of_a_run_shows_is_found() {
    let report = tried("poj1915", |input| {
        let loose = solve("poj1915", &[AtMost], input)?;
        let right = right("poj1915", input);
        Some(loose.lines().take(1).chain(right.lines().skip(1)).collect::<Vec<_>>().join("\n"))
    });
    assert_eq!(report.headline, "Wrong answer: 5 of 8 cases, testing the corner cases.");
}

#[test]
fn every_offset_on_the_chessboard_is_asked() {
    let mut offsets = std::collections::HashSet::new();
    tried("ccc10j5", |input| {
        let numbers = numbers(input);
        offsets.insert((numbers[2] - numbers[0], numbers[3] - numbers[1]));
        Some(right("ccc10j5", input))
    });
    assert_eq!(offsets.len(), 15 * 15);
}

#[test]
fn a_search_of_a_map_that_gives_up_after_100_moves_is_rejected() {
    for most in [100, 500] {
        let report = tried("knightjump", |input| {
            let moves = numbers(&right("knightjump", input))[0];
            Some(if moves > most { -1 } else { moves }.to_string())
        });
        let rule = format!("where the right answer is at least {}.", most + 1);
        assert!(fact(&report.facts, "where").contains(&rule), "{:?}", report.facts);
    }
}

#[test]
fn geeksforgeeks_may_have_its_separator_and_anything_for_no_route() {
    let report =
        tried("gfg", |input| Some(right("gfg", input).replace("-1", "0").replace('\n', "\n~\n")));
    assert!(
        report.failure.is_none() && fact(&report.facts, "remark").contains(r#"prints "0", not -1"#)
    );
    let crashes_there =
        |input: &str| Some(right("gfg", input)).filter(|right| !right.contains('-'));
    assert!(tried("gfg", crashes_there).failure.is_none());
}

#[test]
fn leetcode_is_sent_the_spelling_that_the_program_reads() {
    let is_bare = |input: &str| !input.contains('x');
    let readers: [&dyn Fn(&str) -> bool; 3] =
        [&|input| !is_bare(input), &is_bare, &|input| !input.contains(' ')];
    for reads in readers {
        let run = |slips| {
            tried("leetcode1197", |input| {
                reads(input).then(|| solve("leetcode1197", slips, input))?
            })
        };
        assert!(run(&[]).failure.is_none());
        let wrong = run(&[CountsSquares]);
        assert_eq!(named(&wrong.causes), "one-too-high");
        assert!(reads(&wrong.failure.unwrap().input));
    }
    let hangs_on_labels = |input: &str| {
        taking(if is_bare(input) { 0.01 } else { 99.0 }, prints(right("1197", input)))
    };
    let (report, _) = timed("1197", 1, hangs_on_labels);
    assert!(report.failure.is_none() && report.facts.is_empty());
}

#[test]
fn a_run_that_is_slow_only_for_its_many_cases_is_split() {
    for each in [0.005, 0.04, 2.0] {
        let (report, _) = timed("nakanj", 1, |input| {
            let cases = f64::from(numbers(input)[0] as i32);
            taking(0.03 + each * cases, prints(right("nakanj", input)))
        });
        assert!(report.failure.is_none(), "{each}: {}", report.headline);
        assert!(fact(&report.facts, "split").starts_with("A run of many cases was too slow"));
    }
}

#[test]
fn a_program_that_is_too_slow_for_every_pair_gets_the_telling_ones_and_their_count() {
    let slow = |slips| {
        let mut pairs = std::collections::HashSet::new();
        let (report, seconds) = timed("uva439", 1, |input| {
            let run = taking(
                0.05 * f64::from(input.lines().count() as u32),
                prints(solve("uva439", slips, input).unwrap()),
            );
            if run.time < LIMIT {
                pairs.extend(input.lines().map(String::from));
            }
            run
        });
        assert!(seconds < 90.0, "{seconds}");
        (report, pairs)
    };
    let (report, pairs) = slow(&[]);
    let checked = report.headline.strip_prefix("Accepted so far: ").unwrap();
    let checked: usize = checked.split_once(" of 4,096 checked").unwrap().0.parse().unwrap();
    assert!((300..=pairs.len()).contains(&checked), "{checked} of {}", pairs.len());
    let offsets = pairs
        .iter()
        .map(|pair| [0, 1].map(|at| pair.as_bytes()[at].wrapping_sub(pair.as_bytes()[at + 3])));
    assert_eq!(offsets.collect::<std::collections::HashSet<_>>().len(), 15 * 15);
    assert_eq!(slow(&[AtMost]).0.outcome(), Outcome::WrongAnswer);
}

#[test]
fn the_judges_own_largest_test_is_not_split() {
    let (report, _) = timed("cses3218", 1, |input| {
        taking(f64::from(numbers(input)[0] as i32) / 5000.0, prints(right("cses3218", input)))
    });
    assert_eq!(report.headline, "Too slow on the largest cases: it was stopped after 10 s.");
}

#[test]
fn a_right_program_that_is_slower_than_its_judge_allows_is_warned() {
    let slow = |input: &str| {
        taking(if input == "1000\n" { 6.6 } else { 0.1 }, prints(right("3217", input)))
    };
    let (report, _) = timed("cses3217", 1, slow);
    assert!(report.failure.is_none() && report.headline.ends_with("The slowest took 6.600 s."));
    assert_eq!(
        fact(&report.facts, "slow"),
        "Warning: a run of the largest cases took 6.6 s here, and CSES allows 1 s."
    );
}

#[test]
fn a_program_that_never_answers_is_not_waited_for_long() {
    for format in Format::all().iter().map(|format| format.id()) {
        let (report, waited) = timed(format, 1, |_| taking(0.4, crashes("SyntaxError: bad")));
        assert!(report.outcome() == Outcome::Crashed && waited < 2.5, "{format}: {waited}");
        assert_eq!(fact(&report.facts, "exception"), "It ended with: SyntaxError: bad");

        let (report, waited) = timed(format, 1, |_| taking(99.0, prints("")));
        assert!(report.outcome() == Outcome::TooSlow && waited <= 14.0, "{format}: {waited}");
        assert!(fact(&report.facts, "ending").ends_with("it runs on until it is stopped."));
        assert!(report.facts.len() == 1 && report.causes.is_empty(), "{format}");
    }
}

#[test]
fn an_input_that_is_said_to_be_too_slow_has_had_the_whole_limit() {
    let seconds = |input: &str| {
        let sides = numbers(input).into_iter().skip(1).step_by(5);
        sides.map(|side| f64::from(side as i32 / 20).exp2() / 1000.0).sum::<f64>()
    };
    let (report, _) =
        timed("poj1915", 1, |input| taking(seconds(input), prints(right("poj1915", input))));
    assert!(report.outcome() == Outcome::TooSlow && report.causes.is_empty());
    assert!(seconds(&report.failure.unwrap().input) >= 10.0);
}

#[test]
fn a_slow_program_whose_largest_case_runs_out_of_memory_alone_is_shown_that_case() {
    let (report, _) = timed("poj1915", 1, |input| {
        let large = numbers(input).into_iter().skip(1).step_by(5).filter(|&side| side > 100);
        match large.count() {
            0 => prints(right("poj1915", input)),
            count => taking(8.0 * f64::from(count as u8), crashes("MemoryError")),
        }
    });
    assert_eq!(report.headline, "Crashed on random cases, with exit status 1.");
    assert!(report.failure.unwrap().input.starts_with("1\n120\n"));
}

#[test]
fn a_hang_on_one_case_is_not_lost_by_splitting_the_runs_of_a_program_that_is_slow_to_start() {
    let (report, _) = timed("uva439", 1, |input| {
        taking(if input.contains("c7 f2") { 99.0 } else { 1.0 }, prints(right("uva439", input)))
    });
    assert!(report.failure.unwrap().input.contains("c7 f2"));
}

#[test]
fn hangs_that_follow_a_wrong_answer_use_up_the_time_for_more_tests() {
    let (report, waited) = timed("ccc10j5", 1, |input| {
        taking(if input == "2 1\n3 3\n" { 4.0 } else { 99.0 }, prints("7"))
    });
    assert!(report.headline.starts_with("Wrong answer: 1 of 1 case") && waited < 50.0, "{waited}");
}

#[test]
fn a_windows_crash_is_named_by_its_code() {
    for (code, words) in [
        (0xC000_0005, "code 0xC0000005 (a bad address)"),
        (0xC000_00FD, "code 0xC00000FD (stack overflow)"),
        (0xC000_001D, "code 0xC000001D"),
        (3, "exit status 3"),
        (u32::MAX, "exit status -1"),
    ] {
        assert_eq!(Ending::with_exit_code(code), Ending::Crashed(words.into()));
    }
    assert_eq!(Ending::with_exit_code(0), Ending::Finished);
}
