//! What is said of a wrong program, whatever its bug.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::student::{Slip::*, solve};
use common::trial::*;
use knight_moves::judge::run::{Ending, Run, TestReport};
use knight_moves::judge::{Outcome, check, generate};

/// A trial of a `poj1915` program that gives `answer(case, right answer)` for each case.
fn poj(answer: impl Fn([i64; 5], i64) -> i64) -> TestReport {
    tried("poj1915", |input| {
        let numbers: Vec<i64> = input.split_whitespace().flat_map(str::parse).collect();
        let right = right("poj1915", input);
        let cases = numbers[1..].as_chunks().0.iter().zip(right.lines().flat_map(str::parse));
        Some(cases.map(|(&case, right)| answer(case, right).to_string() + "\n").collect())
    })
}

#[test]
fn where_it_fails_is_the_simplest_rule_with_an_exact_threshold() {
    type Rule = fn([i64; 5], i64) -> bool;
    let rules: [(Rule, &str); 6] = [
        (|[side, ..], _| side >= 16, "the board's side is at least 16"),
        (|[side, ..], _| side == 5, "the board's side is 5"),
        (|_, right| right > 30, "the right answer is at least 31"),
        (|[_, a, b, c, d], _| a == c || b == d, "the two squares share a row or a column"),
        (|[.., d], _| d == 0, "the end's column is 0"),
        (
            |[side, ..], right| side < 7 && right % 2 == 1,
            "the two squares differ in colour and the board's side is at most 6",
        ),
    ];
    for (is_wrong, rule) in rules {
        let report = poj(|case, right| right + 7 * i64::from(is_wrong(case, right)));
        let text = fact(&report.facts, "where");
        assert!(
            text.starts_with("It is wrong on all") && text.contains(&format!("where {rule}.")),
            "{text}"
        );
        assert!(fact(&report.facts, "direction").ends_with("wrong answers is too high by 7."));
        assert!(report.causes.iter().all(|cause| !cause.sure), "{rule}");
    }
}

#[test]
fn the_counts_are_those_of_the_answers() {
    let input = generate("nakanj".parse().unwrap(), 1, None).unwrap();
    let right = right("nakanj", &input);
    let lines = input.lines().skip(1).zip(right.lines()).map(|(case, right)| {
        let [a, b, _, c, d] = *case.as_bytes() else { unreachable!() };
        if (a, b) == (c, d) {
            "2"
        } else if c == b'h' {
            "-1"
        } else {
            right
        }
    });
    let output = lines.collect::<Vec<_>>().join("\n");
    let facts = check(input.as_bytes(), output.as_bytes(), None).unwrap().verdict.unwrap().facts;
    assert_eq!(
        fact(&facts, "where"),
        "It is wrong on all 64 cases where the start is the end. Of the rest, it is wrong on all 504 \
         cases where the end's file is h. It is right on all 3528 others."
    );
    assert_eq!(
        fact(&facts, "direction"),
        "Each of the 568 wrong answers is too high (64) or negative (504)."
    );
}

#[test]
fn scattered_mistakes_get_a_grid() {
    let report =
        poj(|[_, a, b, c, d], right| if (a + 3 * b + 5 * c + 7 * d) % 11 == 1 { 9 } else { right });
    let grid = [
        "Its moves from (0, 0) on 4×4, with [wrong] ones marked, beside the right ones:",
        "    0  1  2  3 | 0 1 2 3",
        "0:  0  3  2  5 | 0 3 2 5",
        "1:  3 [9] 1  2 | 3 4 1 2",
        "2:  2  1  4  3 | 2 1 4 3",
        "3:  5  2  3  2 | 5 2 3 2",
    ];
    assert_eq!(fact(&report.facts, "grid"), grid.join("\n"));
}

#[test]
fn a_hang_and_a_crash_are_placed() {
    type End = fn() -> Run;
    let ends: [(End, &str); 2] =
        [(|| taking(99.0, prints("")), "runs out of time"), (|| crashes(""), "crashes")];
    for (end, verb) in ends {
        let (report, _) = timed("grasshopper", 1, |input| {
            solve("grasshopper", &[CrashesWithoutRoute], input).map_or_else(end, prints)
        });
        let text = fact(&report.facts, "where");
        assert!(
            text.starts_with(&format!("It {verb} on all"))
                && text.contains("where there is no route."),
            "{text}"
        );
        assert!(["1 2 ", "2 1 "].contains(&&report.failure.unwrap().input[..4]));
    }
}

#[test]
fn an_exception_is_named_wherever_it_stands_in_its_trace() {
    let java = "Exception in thread \"main\" java.lang.StackOverflowError";
    let traces = [
        (format!("{java}\n{}", "\tat Main.go(Main.java:9)\n".repeat(99)), java),
        (
            "Traceback:\n    raise KeyError\nRecursionError: too deep\n".into(),
            "RecursionError: too deep",
        ),
        (
            "a.js:3\n  throw new Error('x')\n\nTypeError: \x1b[2J\n    at f\n\nNode.js v20".into(),
            "TypeError: \\x1b[2J",
        ),
    ];
    for (trace, name) in traces {
        let (report, _) = timed("uva439", 1, |_| crashes(&trace));
        assert_eq!(fact(&report.facts, "exception"), format!("It ended with: {name}"));
        assert_eq!(named(&report.causes), "");
    }
}

#[test]
fn right_answers_before_a_bad_status_are_said_to_be_right() {
    let (report, _) =
        timed("uva439", 1, |input| Run { output: right("uva439", input), ..crashes("") });
    assert_eq!(report.outcome(), Outcome::Crashed);
    assert!(
        fact(&report.facts, "ending")
            .ends_with("all of its answers are right, and then it ends with exit status 1.")
    );
}

#[test]
fn two_runs_of_one_input_that_differ_are_said_to() {
    let mut runs = 0;
    let report = tried("nakanj", |input| {
        runs += 1;
        Some(right("nakanj", input).replace('4', &(4 + runs % 3).to_string()))
    });
    assert!(fact(&report.facts, "unsteady").starts_with("Two runs of the same input"));
    assert_eq!(named(&report.causes), "stale-state?");
}

#[test]
fn a_program_that_ignores_its_input_is_told_only_that() {
    for (output, words) in [("5\n28\n0\n", "the same"), ("", "nothing")] {
        let report = tried("poj1915", |_| Some(output.into()));
        let text = fact(&report.facts, "same-output");
        assert!(text.starts_with(&format!("It prints {words} for")), "{text}");
        assert!(text.ends_with("or every case may end in the same way."), "{text}");
        assert_eq!((report.facts.len(), &*named(&report.causes)), (1, ""));
    }
}

#[test]
fn a_program_that_stops_early_is_told_where() {
    let report = tried("nakanj", |input| {
        Some(right("nakanj", input).split_inclusive('\n').take(256).collect())
    });
    assert_eq!(fact(&report.facts, "count"), "It stops after answer 256 of 4096, which is \"5\".");
    assert_eq!(
        fact(&report.facts, "depends"),
        "Case 257 of the failing input is right when it is run alone, but not in that run of 257."
    );
    assert_eq!(named(&report.causes), "");
}

#[test]
fn answers_in_another_order_are_not_blamed_on_what_is_left_over() {
    let report =
        tried("nakanj", |input| Some(right("nakanj", input).split_inclusive('\n').rev().collect()));
    assert!(fact(&report.facts, "order").ends_with("the right numbers in another order."));
    assert_eq!(named(&report.causes), "");
}

#[test]
fn a_number_printed_to_debug_does_not_hide_the_bug() {
    for format in ["poj1915", "ccc10j5"] {
        for before_each in [false, true] {
            let report = tried(format, |input| {
                let output = solve(format, &[AtMost], input)?;
                Some(if before_each {
                    output.lines().flat_map(|line| ["77\n", line, "\n"]).collect()
                } else {
                    format!("77\n{output}")
                })
            });
            assert!(
                report.outcome() == Outcome::WrongAnswer && report.wrong == 6,
                "{}",
                report.headline
            );
            assert!(named(&report.causes).contains("extra-output"), "{format}");
            assert!(
                report.causes.iter().all(|cause| ["bounds", "extra-output"].contains(&cause.id)),
                "{:?}",
                report.causes
            );
        }
    }
}

#[test]
fn a_program_that_quits_after_one_kind_of_case_gets_no_rule_that_leaves_out_the_rest() {
    let report = tried("grasshopper", |input| {
        right("grasshopper", input).split_inclusive("impossible\n").next().map(String::from)
    });
    assert!(fact(&report.facts, "count").ends_with("which is \"impossible\"."));
    assert!(report.facts.iter().all(|fact| fact.id != "where"), "{:?}", report.facts);
}

#[test]
fn runs_that_end_with_different_statuses_are_counted_together() {
    let (report, _) = timed("ccc10j5", 1, |input| Run {
        ending: Ending::Crashed(format!("exit status 1{}", right("ccc10j5", input).trim())),
        ..prints("")
    });
    let ending = fact(&report.facts, "ending");
    assert!(
        ending.starts_with("In all ") && ending.ends_with("a status other than 0."),
        "{ending}"
    );
}

#[test]
fn odd_outputs_get_a_fact_and_no_false_one() {
    let ids = |format: &str, input: &str, output: &str| {
        let verdict = check(input.as_bytes(), output.as_bytes(), format.parse().ok())
            .unwrap()
            .verdict
            .unwrap();
        verdict.facts.iter().map(|fact| fact.id).collect::<Vec<_>>()
    };
    assert_eq!(ids("luogu1443", "1 1 1 1", ""), ["count"]);
    assert_eq!(ids("gfg", "3\n1 1\n2 2", ""), ["count"]);
    assert_eq!(ids("luogu1443", "3 2 1 1", " 0-1\n-1-1\n-1 2"), ["count", "text"]);
    assert_eq!(ids("uva439", "e2 e4\na1 b2", &right("uva439", "e4 e2\nb2 a1")), ["direction"]);
}

#[test]
fn a_case_with_two_answers_is_not_counted_as_two_cases() {
    let report = tried("nakanj", |input| solve("nakanj", &[KeepsMarks], input));
    assert!(fact(&report.facts, "where").contains(" attempts where "));
}
