//! A program's language and its problem are found, and are not guessed.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use std::io;
use std::time::Duration;

use common::student::{Slip::*, solve};
use common::trial::{crashes, prints};
use knight_moves::judge::run::{Candidate, Fit, Language, Run, Runner, find};
use knight_moves::judge::{Format, answer};

struct Function<'a>(&'a dyn Fn(&str, &str) -> Option<String>, String);

impl Runner for Function<'_> {
    async fn run(&mut self, input: &str, _: Duration) -> io::Result<Run> {
        Ok(self.0(&self.1, input).map_or_else(|| crashes(""), prints))
    }
}

/// The program is given its call and its input.
fn found(candidates: &[Candidate], program: &dyn Fn(&str, &str) -> Option<String>) -> String {
    let found = pollster::block_on(find(candidates, |one| Function(program, one.call.clone())));
    let found = found.filter(|&(_, fit)| fit != Fit::Unclear).map(|(candidate, _)| candidate);
    found.map_or(String::new(), |one| format!("{} {}", one.format, one.call).trim().to_owned())
}

/// The right output, unless the input is not that judge's.
fn right(format: &'static Format, input: &str) -> Option<String> {
    let answer = answer(input.as_bytes(), Some(format)).unwrap();
    answer.report.problems.is_empty().then_some(answer.output)
}

#[test]
fn a_right_program_for_any_judge_is_found_by_its_answers() {
    for format in common::judges() {
        let program = |_: &str, input: &str| right(format, input);
        assert_eq!(found(&Candidate::for_standard_input("", None), &program), format.id());
    }
}

#[test]
fn a_wrong_program_is_found_too() {
    for slip in [AtMost, CountsSquares, KeepsMarks, Leaps(7)] {
        let program = |_: &str, input: &str| {
            right("poj1915".parse().unwrap(), input).and_then(|_| solve("poj1915", &[slip], input))
        };
        assert_eq!(
            found(&Candidate::for_standard_input("", None), &program),
            "poj1915",
            "{slip:?}"
        );
    }
}

#[test]
fn a_program_that_answers_nothing_is_taken_for_the_judge_that_it_names_or_for_none() {
    for (code, format) in [
        ("", ""),
        ("a[439] = 1", ""),
        ("// Baekjoon 7562", "poj1915"),
        ("print('To get from', a)", "uva439"),
    ] {
        let candidates = Candidate::for_standard_input(code, None);
        assert_eq!(found(&candidates, &|_, _| None), format);
        assert_eq!(found(&candidates, &|_, _| Some("2\n".into())), format);
    }
}

#[test]
fn a_helper_does_not_pass_in_place_of_the_function_that_was_asked_for() {
    let format = "odin".parse().unwrap();
    let candidates = [("asked", true), ("helper", false)].map(|(call, is_named)| Candidate {
        format,
        call: call.into(),
        is_named,
    });
    let with_asked = |output: Option<&'static str>| {
        found(&candidates, &|call, input| match call {
            "helper" => right(format, input),
            _ => output.map(String::from),
        })
    };
    assert_eq!(with_asked(None), "odin asked");
    assert_eq!(with_asked(Some("[[7,1],[7,2]]")), "odin asked");
    // It may only draw its path, which cannot be read.
    assert_eq!(with_asked(Some("null")), "odin helper");
}

#[test]
fn a_language_is_told_by_its_lines() {
    use Language::*;
    for (code, language) in [
        ("export function f(a) {\n  // for each square:\n  return a;\n}", Some(JavaScript)),
        ("class A {\n  f(a) { return this.b; }\n}", Some(JavaScript)),
        ("class Solution:\n  def f(self):\n    pass", Some(Python)),
        ("n = int(input())", Some(Python)),
        ("puts = print\nputs(input())", Some(Python)),
        ("#include <stdio.h>\nint main() {}", Some(C)),
        ("#include <queue>\nint main() { std::queue<int> q; }", Some(Cpp)),
        ("class Solution {\npublic:\n  int minKnightMoves(int x, int y) {", Some(Cpp)),
        ("class Solution {\n  public int minKnightMoves(int x, int y) {", Some(Java)),
        ("fn main() {\n  let n = 8;\n}", Some(Other)),
        ("class A {\n  f(a) { return this.#b; }\n}", Some(JavaScript)),
        ("Dear judge,\nplease accept this.", None),
        ("Read this. Then answer.", None),
        ("Sample Input\ne2 e4", None),
        ("N=6\nknightPos[ ] = {4, 5}", None),
    ] {
        assert_eq!(Language::of(code), language, "{code}");
    }
}

#[test]
#[cfg(feature = "cli")]
fn a_source_file_offers_its_sites_function_and_its_main() {
    use Language::*;
    use knight_moves::judge::run::Outline;
    for (language, code, calls) in [
        (
            Cpp,
            "class S { int go(int a, int b) {} int minKnightMoves(int x, int y) const {} };",
            "S().minKnightMoves(x, y)",
        ),
        (
            Cpp,
            "/* int main() {} */ struct S { int go(pair<int, int> a, int b, int c = 0) {} };",
            "S().go(x, y)",
        ),
        (Cpp, "#define twice(a, b) a\nint go(int a, int b) {}\nint main() {}", "input"),
        (
            C,
            "int minStepToReachTarget(int a[], int b[], int n) {}\nmain() {}",
            "minStepToReachTarget(knightPos, targetPos, n), input",
        ),
        (
            Java,
            "class S { S(int a, int b) {} class T { int go(int a, int b) {} } String s = \"main(\"; }",
            "",
        ),
        (
            JavaScript,
            "var minKnightMoves = function (x, y) { if (x, y) {} };",
            "minKnightMoves(x, y)",
        ),
        (
            JavaScript,
            "class S { static go(a, b) {} run(a, b) {} }",
            "S.go(x, y), new S().run(x, y)",
        ),
        (
            Python,
            "class S:\n  '''input'''\n  def go(self, a: Dict[int, int], b):\n    def inner(a, b): pass",
            "S().go(x, y)",
        ),
        (Python, "def minKnightMoves(a, b, c, d): pass\nopen('/dev/stdin')", "input"),
        (Python, "print(1)", "input"),
        (
            Python,
            "class S:\n  @staticmethod\n  def minKnightMoves(x, y): pass",
            "S().minKnightMoves(x, y)",
        ),
        (Python, "class S:\n  def minKnightMoves(self, x): pass", ""),
        (Cpp, "struct S { int f(int, int); };\nint S::f(int a, int b) {}", "S().f(x, y)"),
    ] {
        let ways = Outline::of(language, code).candidates("", None).into_iter();
        let mut ways: Vec<_> =
            ways.map(|way| if way.call.is_empty() { "input".into() } else { way.call }).collect();
        ways.dedup();
        assert_eq!(ways.join(", "), calls, "{code}");
    }
    let nested = "class A { void main(int a) {} }\nclass B { static class C { public static void main(String... a) throws E, F {} } }";
    assert_eq!(Outline::of(Java, nested).main_class().unwrap(), "B$C");
    let first = &Outline::of(Java, nested).candidates("Main7562", None)[0];
    assert_eq!((first.format.id(), first.is_named), ("poj1915", true));
}
