//! `knight test FILE…`, with the compilers that this machine has. `EVERY_LANGUAGE` forbids skipping one.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::Itertools;
use serde_json::Value;

const SOLUTIONS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/solutions");

/// A student's folder, with a temporary folder of its own beside it.
struct Desk {
    folder: PathBuf,
    environment: Vec<(&'static str, String)>,
}

impl Desk {
    fn new(name: &str) -> Self {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("files").join(name);
        let _ = fs::remove_dir_all(&root);
        let [folder, temporary] = ["desk", "temporary files"].map(|name| root.join(name));
        for folder in [&folder, &temporary] {
            fs::create_dir_all(folder).unwrap();
        }
        let environment = ["TMPDIR", "TMP"].map(|name| (name, temporary.display().to_string()));
        Self { folder, environment: environment.into() }
    }

    /// A desk, if this machine can test files that end so.
    fn for_language(name: &str, extension: &str) -> Option<Self> {
        let desk = Self::new(&format!("{name}-{extension}"));
        let file = format!("probe.{extension}");
        let (_, text) = desk.save(&file, "?").test(&[&file]);
        fs::remove_file(desk.folder.join(file)).unwrap();
        if !text.contains("is on PATH") {
            return Some(desk);
        }
        assert!(std::env::var_os("EVERY_LANGUAGE").is_none(), "{text}");
        // The harness would hide what `eprintln!` writes.
        let skipped = format!("\nSkipped .{extension} in the test of {name}. {text}");
        std::io::stderr().write_all(skipped.as_bytes()).unwrap();
        None
    }

    fn save(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// The status, and all that was printed. Nothing may be left behind.
    fn test(&self, args: &[&str]) -> (i32, String) {
        let count = |folder| fs::read_dir(self.folder.with_file_name(folder)).unwrap().count();
        let before = count("desk");
        let mut command = Command::new(env!("CARGO_BIN_EXE_knight"));
        command.arg("test").args(args).current_dir(&self.folder).env_remove("CLICOLOR_FORCE");
        let output = command.envs(self.environment.clone()).output().unwrap();
        assert_eq!((count("desk"), count("temporary files")), (before, 0));
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        (output.status.code().unwrap(), text)
    }

    fn json(&self, args: &[&str]) -> Value {
        let (_, text) = self.test(&[&["--json"], args].concat());
        serde_json::from_str(&text).expect(&text)
    }

    #[cfg(unix)]
    fn save_executable(&self, name: &str, content: &str) {
        // A file that this process wrote could still be open in a child that another test has forked.
        let write = ["-c", "printf %s \"$1\" >\"$0\" && chmod +x \"$0\"", name, content];
        assert!(
            Command::new("sh").args(write).current_dir(&self.folder).status().unwrap().success()
        );
    }
}

fn solution(name: &str) -> String {
    fs::read_to_string(Path::new(SOLUTIONS).join(name)).unwrap()
}

/// Each solution's file is named for its format. It is saved with a byte-order mark and other line ends.
fn assert_solutions_are_found_and_accepted(extension: &str) {
    let Some(desk) = Desk::for_language("solutions", extension) else { return };
    let files = fs::read_dir(SOLUTIONS).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().unwrap() == extension).collect_vec();
    assert_eq!(files.len(), 2);
    for (path, line_end) in files.into_iter().sorted().zip(["\r\n", "\r"]) {
        let code =
            format!("\u{feff}{}", fs::read_to_string(&path).unwrap().replace('\n', line_end));
        let name = format!("my solution; echo $1 é.{extension}");
        let json = desk.save(&name, code).json(&[&name]);
        let format = path.file_stem().unwrap().to_str().unwrap();
        assert_eq!([&json["outcome"], &json["format"]], ["accepted", format], "{json}");
    }
}

#[test]
fn c_is_accepted_as_a_program_and_as_a_function() {
    assert_solutions_are_found_and_accepted("c");
}

#[test]
fn cpp_is_accepted_as_a_program_and_as_a_class() {
    assert_solutions_are_found_and_accepted("cpp");
}

#[test]
fn java_is_accepted_as_a_program_and_as_a_class() {
    assert_solutions_are_found_and_accepted("java");
}

#[test]
fn python_is_accepted_as_a_program_and_as_a_class() {
    assert_solutions_are_found_and_accepted("py");
}

#[test]
fn javascript_is_accepted_as_a_program_and_as_a_function() {
    assert_solutions_are_found_and_accepted("js");
}

/// Each is saved as Notepad's "Unicode", which has a byte-order mark and CRLF.
#[test]
fn an_error_names_the_students_own_file_and_line() {
    for (name, code, verdict, place) in [
        (
            "a b.c",
            "int minKnightMoves(int x, int y) {\n\n  return z;\n}",
            "Compile error",
            "a b.c:3",
        ),
        ("a b.cpp", "int main() {\n\n  return z;\n}", "Compile error", "a b.cpp:3"),
        (
            "a b.cpp",
            "class Solution {\n\n  int minKnightMoves(int x, int y {",
            "Compile error",
            "a b.cpp:3",
        ),
        (
            "a b.java",
            "class Solution {\n\n  int minKnightMoves(int x, int y) { return z; }\n}",
            "Compile error",
            "a b.java:3",
        ),
        ("a b.py", "n = input()\n\nprint(n", "Compile error", "\"a b.py\", line 3"),
        ("a b.js", "function minKnightMoves(x, y) {\n  if (x) {\n}", "Compile error", "a b.js:3"),
        ("a b.js", "let a;\n\nlet a;", "Compile error", "a b.js:3"),
        (
            "a b.java",
            "class Solution {\n\n  int minKnightMoves(int x, int y) { return 1 / 0; }\n}",
            "Crashed",
            "zero (a b.java:3)",
        ),
        (
            "a b.py",
            "def minKnightMoves(x, y):\n  return half()\ndef half(): 1 // 0",
            "Crashed",
            "zero (a b.py:3)",
        ),
        (
            "a b.js",
            "function minKnightMoves(x, y) {\n\n  return z;\n}",
            "Crashed",
            "defined (a b.js:3)",
        ),
    ] {
        let Some(desk) = Desk::for_language("errors", &name[4..]) else { continue };
        let windows = format!("\u{feff}{}", code.replace('\n', "\r\n"));
        desk.save(name, windows.encode_utf16().flat_map(u16::to_le_bytes).collect_vec());
        let (status, text) = desk.test(&[name]);
        assert!(status == 1 && text.starts_with(verdict) && text.contains(place), "{text}");
        assert!(!text.contains("knight_") && !text.contains("node:"), "{text}");
        assert!(!text.contains("driver") && !text.contains("temporary"), "{text}");
    }
}

#[test]
fn the_problem_that_was_found_is_named_with_another_that_does_nearly_as_well() {
    let Some(desk) = Desk::for_language("rival", "c") else { return };
    // With a row and a column too many, it takes squares that count from 0 or from 1.
    let code = solution("poj1915.c").replace("90000", "91000").replace("300", "301");
    desk.save("a.c", code.replace("for (int row", "n++;\nfor (int row"));
    let (status, text) = desk.test(&["a.c"]);
    assert!(status == 1 && text.contains("\nTested as POJ 1915"), "{text}");
    assert!(text.contains("add: --format gfg\n"), "{text}");
    // Options may follow a file, and what the user has said is not said back.
    let (status, text) = desk.test(&["a.c", "--format", "7562"]);
    assert!(status == 1 && !text.contains("Tested as") && !text.contains("gfg"), "{text}");
}

#[test]
fn a_program_that_fits_no_problem_gets_a_question_and_no_verdict() {
    let Some(desk) = Desk::for_language("question", "c") else { return };
    desk.save("a.c", "#include <stdio.h>\nint main() { puts(\"\\033[2Jhello\"); }");
    let (status, text) = desk.test(&["a.c"]);
    assert!(
        status == 2 && text.starts_with("No verdict") && text.contains("On its sample:\n"),
        "{text}"
    );
    assert!(
        text.contains("It printed:\n  \\x1b[2Jhello\n") && text.contains("Add --format"),
        "{text}"
    );
}

#[test]
fn a_program_that_always_crashes_is_shown_on_a_sample_that_it_can_read() {
    let Some(desk) = Desk::for_language("likeliest", "py") else { return };
    let code = "for _ in range(int(input())):\n  n = int(input())\n  x, y = map(int, input().split())\n  oops";
    let (status, text) = desk.save("a.py", code).test(&["a.py"]);
    assert!(status == 2 && text.contains("than POJ 1915") && text.contains("NameError"), "{text}");
    let (_, text) = desk.save("b.py", "input()\nprint(").test(&["a.py", "b.py"]);
    assert!(text.contains("never closed (b.py:2)") || text.contains("parsing (b.py:2)"), "{text}");
}

#[test]
fn a_signature_or_a_compiler_is_blamed_where_the_fault_is_theirs() {
    let Some(mut desk) = Desk::for_language("blame", "c") else { return };
    desk.save("a.c", "struct P { int x; };\nint minKnightMoves(struct P a, int b) { return 0; }");
    let (status, text) = desk.test(&["a.c"]);
    assert!(status == 1 && text.contains("It cannot be called as minKnightMoves(x, y)."), "{text}");
    let compiler = ["gcc", "clang"].into_iter().find(|name| which::which(name).is_ok()).unwrap();
    desk.environment.push(("CC", format!("{compiler} --no-such-flag")));
    let (status, text) = desk.test(&["a.c"]);
    assert!(status == 2 && text.contains("--no-such-flag failed, and named no line"), "{text}");
}

#[test]
fn a_call_that_was_only_a_guess_is_no_compile_error() {
    let Some(desk) = Desk::for_language("guess", "c") else { return };
    desk.save("a.c", "struct P { int x; };\nint far(struct P a, struct P b) { return a.x - b.x; }");
    let (status, text) = desk.test(&["a.c"]);
    assert!(status == 2 && text.contains("no main was found"), "{text}");
}

#[test]
fn a_function_for_odin_is_pointed_to_the_page() {
    let Some(desk) = Desk::for_language("odin", "js") else { return };
    desk.save("a.js", "function knightMoves(start, end) { return [start, end]; }");
    for args in [&["a.js"][..], &["--format", "odin", "a.js"]] {
        let (status, text) = desk.test(args);
        assert!(status == 2 && text.contains("under Test my code"), "{text}");
    }
}

#[test]
fn a_file_that_cannot_be_tested_has_status_2_and_its_reason() {
    let mut desk = Desk::new("refused");
    desk.environment.extend([("PATH", String::new()), ("CC", "no-such-cc -g".into())]);
    desk.save("a.java", "class A {}")
        .save("a.c", "int a;")
        .save("empty.py", "\n")
        .save("wide.py", "a\0");
    for (file, reason) in [
        ("a.java", "needs a Java compiler, and no working javac is on PATH. "),
        ("a.c", "CC is no-such-cc -g, but there is no such program"),
        ("empty.py", "it is empty"),
        ("wide.py", "UTF-16 without a byte-order mark"),
        ("missing.cpp", "cannot read missing.cpp"),
    ] {
        let (status, text) = desk.test(&[file]);
        assert!(status == 2 && text.contains(reason), "{text}");
    }
}

/// A compiler that lacks the header cannot be had everywhere, so this one is made to prefer ours.
#[test]
fn cxx_is_honoured_and_the_supplied_header_has_what_a_solution_needs() {
    let Some(mut desk) = Desk::for_language("header", "cpp") else { return };
    let compiler = ["g++", "clang++"].into_iter().find(|name| which::which(name).is_ok()).unwrap();
    desk.environment
        .push(("CXX", format!("{compiler} -DSAID_BY_CXX -include supplied/bits/stdc++.h")));
    let main = "using namespace std;\n#ifdef SAID_BY_CXX\nint main() { queue<map<string, set<int>>> q; cout << 7; }\n#endif";
    assert_eq!(desk.save("a.cpp", main).json(&["--format", "ccc10j5", "a.cpp"])["got"], "7");
}

#[test]
fn a_class_gets_a_row_for_each_file_whatever_the_others_do() {
    let Some(desk) = Desk::for_language("class", "c") else { return };
    let right = solution("poj1915.c");
    let files = ["class/a.c", "class/b.c", "class/c.c", "class/d.c", "class/notes.txt"];
    let wrong = right.replace("far[x][y] = 0", "far[x][y] = 1");
    let contents = ["int main() { for (;;); }", "int main() { oops }", &wrong, &right, "Notes"];
    for (file, content) in files.iter().zip(contents) {
        desk.save(file, content);
    }
    let options = ["--format", "7562", "--time", "1"];
    let (status, text) = desk.test(&[&options[..], &files].concat());
    let rows = text.lines().map(|row| row.split_whitespace().join(" ")).collect_vec();
    let starts = [
        "class/a.c Too slow In all ",
        "class/b.c Compile error class/b.c:1:",
        "class/c.c Wrong answer ",
        "class/d.c Accepted ",
        "class/notes.txt No verdict its name does not end in",
        "1 of 5 accepted.",
    ];
    assert!(rows.iter().zip_eq(starts).all(|(row, start)| row.starts_with(start)), "{text}");
    assert_eq!(status, 2);

    let json = desk.json(&files[1..4]);
    let objects = json.as_array().unwrap().iter();
    let found =
        objects.map(|one| [&one["file"], &one["outcome"]].map(|text| text.as_str().unwrap()));
    assert_eq!(
        found.collect_vec(),
        [[files[1], "compile_error"], [files[2], "wrong_answer"], [files[3], "accepted"]]
    );
    assert_eq!(desk.test(&files[2..4]).0, 1);
    desk.save("good/a.c", &right).save("good/._a.c", "\0");
    desk.save("good/bob/b.c", &right).save("good/bob/notes.txt", "Notes");
    let (status, text) = desk.test(&["good"]);
    assert!(
        status == 0 && text.contains("poj1915") && text.ends_with("2 of 2 accepted.\n"),
        "{text}"
    );
}

#[test]
#[cfg(unix)]
fn an_executable_script_is_run_as_it_is_unless_it_heads_a_class() {
    let Some(desk) = Desk::for_language("script", "c") else { return };
    desk.save_executable("a.c", "#!/bin/sh\necho \"given $*\"");
    desk.save("b.c", "?").save("c.c", "?");
    let got = |words: &str| {
        let args = format!("--json --format ccc10j5 {words}");
        desk.test(&args.split(' ').collect_vec()).1
    };
    assert!(got("./a.c --time x").contains("given --time x"));
    assert!(got("sh a.c b.c c.c").contains("given b.c c.c"));
    assert!(got("-- ./a.c ./b.c ./c.c").contains("given ./b.c ./c.c"));
    let text = got("./a.c ./b.c");
    assert!(text.contains("given ./b.c") && text.contains("give their folder"), "{text}");
    assert!(got("./a.c b.c c.c").contains("given b.c c.c"));
    assert_eq!(got("./a.c ./b.c ./c.c").matches("compile_error").count(), 3);
    // Some disks call every file executable, and a first line that ends in CR names no interpreter.
    for content in ["?", "#!/bin/sh\r\n"] {
        desk.save_executable("d.c", content);
        assert!(got("./d.c").contains("compile_error"));
    }
}
