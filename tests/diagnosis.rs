//! Faulty solvers are rejected and their mistakes named, and noise names nothing.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::judges;
use common::student::Slip::{self, *};
use common::student::solve;
use common::trial::{named, tried};
use knight_moves::judge::{Cause, Format, Outcome, Verdict, answer, check, generate};
use proptest::prelude::*;

const SAMPLE: &str = include_str!("samples/uva439.in");

/// A format, a student's slips, and the ids of their causes. One with a `?` is only a hint.
const FAULTY: &[(&str, &[Slip], &str)] = &[
    ("uva439", &[TestsEndOnLeap], "same-square"),
    ("uva439", &[SkipsSameSquare], "same-square"),
    ("uva439", &[AtMost], "bounds"),
    ("uva439", &[FlatIndex], "bounds"),
    ("uva439", &[Leap(3, (1, 2))], "leaps"),
    ("uva439", &[Leap(5, (-2, -2))], "leaps"),
    ("uva439", &[TightGuard], "leaps"),
    ("uva439", &[OddGuard], "leaps?"),
    ("uva439", &[Stack], "not-shortest?"),
    ("uva439", &[KeepsMarks], "stale-state"),
    ("uva439", &[RepeatsLast], "end-of-input"),
    ("uva439", &[Prompts], "extra-output"),
    ("uva439", &[TestsEndOnLeap, AtMost], "bounds same-square"),
    ("uva439", &[Debugs, Leaps(7)], "extra-output leaps"),
    ("nakanj", &[CountsSquares], "one-too-high"),
    ("nakanj", &[SkipsSameSquare], "same-square"),
    ("nakanj", &[TowardsEnd], "not-shortest?"),
    ("nakanj", &[KeepsQueue], "stale-state"),
    ("nakanj", &[OtherOrigin], "origin"),
    ("nakanj", &[Leaps(4), NoRoute("0")], "leaps"),
    ("nakanj", &[AtMost, Leap(0, (2, 1))], "bounds? leaps?"),
    ("poj1915", &[AtMost], "bounds"),
    ("poj1915", &[Above], "bounds"),
    ("poj1915", &[SwapsStart], "axes"),
    ("poj1915", &[Array(100)], "size?"),
    ("poj1915", &[DecimalKey], "size?"),
    ("poj1915", &[Depth(20)], "size?"),
    ("poj1915", &[AtMost, Array(100)], "bounds? size?"),
    ("poj1915", &[Byte], "precision"),
    ("poj1915", &[CountsSquares, Leaps(7)], "leaps one-too-high"),
    ("poj1915", &[KeepsMarks, CountsSquares], "one-too-high stale-state"),
    ("gfg", &[OtherOrigin], "origin"),
    ("grasshopper", &[SwapsSize], "axes"),
    ("grasshopper", &[NoRoute("-1")], "no-route"),
    ("grasshopper", &[CrashesWithoutRoute], "no-route"),
    ("grasshopper", &[NoColumnTest], "bounds"),
    ("grasshopper", &[DropsLast], "end-of-input"),
    ("grasshopper", &[TestsEndOnLeap, NoRoute("2147483647")], "no-route same-square"),
    ("knightjump", &[IgnoresWalls], "walls"),
    ("knightjump", &[SwapsStart], "axes"),
    ("knightjump", &[Leap(1, (2, -1))], "leaps"),
    ("knightjump", &[AtMost], "bounds"),
    ("knightjump", &[Stack], "not-shortest?"),
    ("knightjump", &[IgnoresWalls, CountsSquares], "one-too-high walls"),
    ("luogu1443", &[AtMost], "bounds"),
    ("luogu1443", &[RawStart], "origin"),
    ("luogu1443", &[SwapsSize], "axes"),
    ("luogu1443", &[NoRoute("0")], "no-route"),
    ("luogu1443", &[TestsEndOnLeap], "same-square"),
    ("luogu1443", &[Array(50)], "size?"),
    ("cses3217", &[Leaps(7)], "leaps"),
    ("cses3217", &[Debugs], "extra-output"),
    ("cses3218", &[Float], "precision?"),
    ("cses3218", &[OtherOrigin], "bounds?"),
    ("cses3218", &[Array(60)], "size?"),
    ("leetcode1197", &[Above], "bounds"),
    ("leetcode1197", &[CountsSquares], "one-too-high"),
    ("leetcode1197", &[Array(90)], "size?"),
    ("ccc10j5", &[OtherOrigin], "origin"),
    ("ccc10j5", &[TightGuard], "leaps"),
    ("ccc10j5", &[TestsEndOnLeap, Prompts], "extra-output same-square"),
];

fn verdict(format: &str, input: &str, output: &str) -> Verdict {
    check(input.as_bytes(), output.as_bytes(), format.parse().ok()).unwrap().verdict.unwrap()
}

fn checked(format: &str, slips: &[Slip], input: &str) -> Verdict {
    verdict(format, input, &solve(format, slips, input).unwrap())
}

fn test_for(format: &str) -> String {
    generate(format.parse().unwrap(), 1, None).unwrap()
}

fn sure_ids(causes: &[Cause]) -> Vec<&str> {
    causes.iter().filter(|cause| cause.sure).map(|cause| cause.id).collect()
}

#[test]
fn each_faulty_solver_is_rejected_on_a_small_input_and_gets_facts_and_just_its_causes() {
    let mut failures = Vec::new();
    for &(format, slips, causes) in FAULTY {
        let report = tried(format, |input| solve(format, slips, input));
        let input =
            report.failure.unwrap_or_else(|| panic!("{format} {slips:?} was accepted")).input;
        let again =
            solve(format, slips, &input).map(|output| verdict(format, &input, &output).outcome);
        if again == Some(Outcome::Accepted)
            || input.len() > 80
            || report.facts.is_empty()
            || named(&report.causes) != causes
            || report.causes.iter().any(|cause| cause.sure != cause.remedy.is_some())
        {
            failures.push(format!(
                "{format} {slips:?} {input:?} {:?} {:?}",
                report.facts, report.causes
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_check_of_one_output_names_many_causes_and_no_false_one() {
    let mut named = 0;
    for &(format, slips, causes) in FAULTY {
        let judge: &Format = format.parse().unwrap();
        let cases = (judge.usual_cases() == 100).then_some(30);
        let tests = (1..=4).map(|seed| generate(judge, seed, cases).unwrap());
        let sample = (format != "gfg").then(|| judge.sample().to_owned());
        let mut is_named = false;
        for input in tests.chain(sample) {
            let Some(output) = solve(format, slips, &input) else { continue };
            let verdict = verdict(format, &input, &output);
            let sure = sure_ids(&verdict.causes);
            assert!(sure.iter().all(|id| causes.contains(id)), "{format} {slips:?} {verdict}");
            assert!(verdict.outcome == Outcome::Accepted || !verdict.facts.is_empty(), "{verdict}");
            is_named |= !sure.is_empty();
        }
        named += usize::from(is_named);
    }
    assert!(named >= 20, "{named}");
}

#[test]
fn a_cause_says_what_the_program_does_and_its_remedy_is_a_hint() {
    let verdict = checked("poj1915", &[AtMost], &test_for("poj1915"));
    assert_eq!(
        verdict.advice[0],
        "Likely cause: it answers as if the knight can leave the board at the bottom and the right."
    );
    assert!(verdict.advice[1].starts_with("Hint: ") && verdict.advice[1].contains("x < n"));
}

#[test]
fn leaps_are_learnt_from_the_answers_and_named_in_the_judges_coordinates() {
    let text = |format, slips| checked(format, slips, &test_for(format)).causes[0].text.clone();
    let lacks_two = text("uva439", &[Leap(3, (1, 2)), Leap(4, (1, 2))]);
    assert!(lacks_two.ends_with("never leaps (file +1, rank -2) or (file -1, rank -2)."));
    assert!(text("nakanj", &[Leap(0, (3, 3))]).ends_with("also leaps (file +3, rank +3)."));
    assert!(text("uva439", &[OddGuard]).ends_with("does not make the leap (file +1, rank +2)."));
    assert!(text("grasshopper", &[Leaps(7)]).contains("(row -1, column +2)"));
}

#[test]
fn eight_cases_from_one_start_are_not_enough() {
    let input: String = (1..=8).flat_map(|rank| ["a1 a".to_owned(), format!("{rank}\n")]).collect();
    for slip in [Stack, AtMost, Above, Leaps(4)] {
        assert!(sure_ids(&checked("uva439", &[slip], &input).causes).is_empty(), "{slip:?}");
    }
}

#[test]
fn one_wrong_answer_predicts_nothing_and_is_only_a_hint() {
    assert_eq!(
        named(&checked("uva439", &[NoColumnTest], "e2 e4\na1 b2\nb2 c3\na1 h8\n").causes),
        "bounds?"
    );
}

#[test]
fn a_route_off_the_board_is_not_taken_for_a_wrong_sign_of_no_route() {
    assert_eq!(named(&checked("luogu1443", &[AtMost], "3 3 2 2").causes), "bounds?");
}

#[test]
fn two_outputs_pasted_together_get_no_cause() {
    for input in ["2\na1 c2\na1 b3\n", "3\na1 c2\ne2 e4\na1 b3\n"] {
        let verdict = verdict("nakanj", input, &solve("nakanj", &[], input).unwrap().repeat(2));
        assert!(
            sure_ids(&verdict.causes).is_empty() && verdict.facts[0].id == "count",
            "{verdict}"
        );
    }
}

#[test]
fn an_output_that_cannot_be_read_gets_no_guess_about_the_search() {
    let touching = |input: &str| Some(solve("luogu1443", &[], input)?.replace(' ', "") + "0");
    let report = tried("luogu1443", touching);
    assert_eq!(report.outcome(), Outcome::WrongAnswer);
    assert_eq!(named(&report.causes), "");
}

#[test]
fn the_largest_unsigned_number_is_not_taken_for_floating_point() {
    let slips = [NoRoute("18446744073709551615")];
    assert_eq!(named(&checked("grasshopper", &slips, &test_for("grasshopper")).causes), "no-route");
}

#[test]
fn a_count_in_one_byte_is_named_on_a_board_too_long_to_search() {
    assert_eq!(named(&checked("luogu1443", &[Byte], "3 260 1 1").causes), "precision");
}

#[test]
fn only_marks_that_are_kept_get_the_hint_about_marks() {
    let causes = |slip, input: &str| named(&checked("uva439", &[slip], input).causes);
    let all_pairs = test_for("uva439");
    assert_eq!([causes(Stack, &all_pairs), causes(TowardsEnd, &all_pairs)], ["not-shortest?"; 2]);
    let some = generate("uva439".parse().unwrap(), 1, Some(99)).unwrap();
    assert_eq!(causes(KeepsMarks, &some), "stale-state?");
}

#[test]
fn a_missing_answer_to_a_last_case_whose_start_is_its_end_could_be_either_mistake() {
    assert_eq!(
        named(&checked("uva439", &[DropsLast], SAMPLE).causes),
        "end-of-input? same-square?"
    );
}

#[test]
fn a_sure_cause_gives_the_route_that_the_faulty_search_took() {
    let verdict = checked("uva439", &[NoColumnTest], &test_for("uva439"));
    assert_eq!(named(&verdict.causes), "bounds");
    assert_eq!(verdict.findings[0].faulty_route, [[0, 0], [2, -1], [1, 1]]);
}

/// The right output, with some of its numbers changed.
fn corrupted(format: &str, input: &str, change: impl Fn(usize, i64) -> i64) -> String {
    let output = answer(input.as_bytes(), format.parse().ok()).unwrap().output;
    let words = output.split_inclusive([' ', '\n']).enumerate().map(|(place, word)| {
        match word.trim().parse() {
            Ok(number) => word.replace(word.trim(), &change(place, number).to_string()),
            Err(_) => word.to_owned(),
        }
    });
    words.collect()
}

#[test]
fn a_program_that_is_wrong_by_chance_gets_no_sure_cause() {
    for format in judges().iter().map(|format| format.id()) {
        let noisy = |input: &str| {
            // Where every run is one case, the place alone would make the noise a rule.
            let is_one = format.parse::<&Format>().unwrap().usual_cases() == 1;
            let salt = if is_one {
                input.bytes().fold(0, |sum, byte| (sum * 7 + usize::from(byte)) % 9973)
            } else {
                0
            };
            let hash = |place: usize, number: i64| {
                ((place + salt) as u64 * 31 + number as u64 % 999)
                    .wrapping_mul(0x9e37_79b9_7f4a_7c15)
                    >> 56
            };
            Some(corrupted(format, input, |place, number| {
                number + [1, 2, 3, -1].get(hash(place, number) as usize / 3).unwrap_or(&0)
            }))
        };
        let causes = tried(format, noisy).causes;
        assert!(causes.iter().all(|cause| !cause.sure), "{format}: {causes:?}");
    }
}

proptest! {
    #![proptest_config(common::seeded(120))]

    #[test]
    fn random_corruption_gets_no_sure_cause(
        format in prop::sample::select(judges()),
        seed in 1..30_u64,
        changes in prop::collection::hash_map(0..100_usize, 1..5_i64, 1..20),
    ) {
        let input = generate(format, seed, None).unwrap();
        let output = corrupted(format.id(), &input, |place, number| number + changes.get(&place).unwrap_or(&0));
        let verdict = verdict(format.id(), &input, &output);
        prop_assert!(sure_ids(&verdict.causes).is_empty(), "{verdict}");
        prop_assert!(verdict.outcome == Outcome::Accepted || !verdict.facts.is_empty());
    }
}
