//! The `knight` command, run as a process.
#![cfg(all(feature = "cli", not(target_arch = "wasm32")))]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const KNIGHT: &str = env!("CARGO_BIN_EXE_knight");
const E2_E4: &str = "To get from e2 to e4 takes 2 knight moves.\n";

fn spawn(command: &mut Command) -> Child {
    let command = command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, standard output and standard error.
fn finish(mut child: Child, input: &str) -> (i32, String, String) {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // A refusal may come before all of the input is taken.
    std::thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap_or(-1), out, err)
}

fn knight(args: &str, input: &str) -> (i32, String, String) {
    finish(spawn(Command::new(KNIGHT).args(args.split_whitespace())), input)
}

#[test]
fn a_first_line_over_1_mib_is_only_too_long_for_uva439() {
    assert!(knight("", &"8 8 1 1 2 2 ".repeat(100_000)).2.contains("it may be grasshopper"));
}

#[test]
fn judge_input_comes_from_standard_input_or_a_file() {
    assert_eq!(knight("", "e2 e4\n"), (0, E2_E4.into(), String::new()));
    assert_eq!(knight("uva439.in", "").1, include_str!("samples/uva439.out"));
}

#[test]
fn bad_lines_go_to_standard_error_and_the_rest_are_answered() {
    let message = "line 1: \"i9\" is not a square: files run a to h\n";
    assert_eq!(knight("", "i9 a1\ne2 e4"), (1, E2_E4.into(), message.into()));
    assert!(knight("", &"i9 a1\n".repeat(130)).2.ends_with("h\nand 30 more\n"));
}

#[test]
fn each_line_is_answered_as_it_arrives() {
    let mut child = spawn(&mut Command::new(KNIGHT));
    let mut answers = BufReader::new(child.stdout.take().unwrap());
    for line in ["Sample Input\ne2 e4\n", "E2,E4\r", "\ne2 e4\r\n"] {
        child.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        let mut answer = String::new();
        answers.read_line(&mut answer).unwrap();
        assert_eq!(answer, E2_E4);
    }
    assert_eq!(finish(child, "").0, 0);
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_never_changes_a_verdict() {
    for (args, status) in [
        (&[][..], 0),
        (&["gen", "--format", "uva439"], 0),
        (&["check", "uva439.in", "uva439-more.out"], 1),
        (&["route", "a1", "a2", "a3"], 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(KNIGHT);
        command.args(args).current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples"));
        let child =
            command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        assert_eq!(finish(child, "e2 e4\n"), (status, String::new(), String::new()));
    }
}

#[test]
fn the_format_that_was_taken_is_said_and_can_be_overridden() {
    let (status, out, err) = knight("nakanj.in", "");
    assert_eq!((status, &*out), (0, "6\n1\n4\n"));
    assert!(err.contains("read as nakanj"));
    let (status, out, err) = knight("", "1 8 0 0 7 0\n");
    assert_eq!((status, &*out), (1, ""), "{err}");
    assert!(err.contains("add: --format poj1915"), "{err}");
    let (status, _, err) = knight("", "knightMoves([0,0],[3,3])");
    assert!(status == 1 && err.contains("`knight route`"), "{err}");
    assert_eq!(knight("--format poj1915", "1 8 0 0 7 0\n"), (0, "5\n".into(), String::new()));
}

#[test]
fn route_prints_the_sentence_and_the_route_or_json() {
    let out = |args| knight(args, "").1;
    assert_eq!(out("route E2 e4"), format!("{E2_E4}e2 g3 e4\n"));
    assert_eq!(
        out("route e2 e4 --json"),
        "{\"moves\":2,\"path\":[\"e2\",\"g3\",\"e4\"],\"routes\":2,\"routes_capped\":false}\n"
    );
    assert!(
        out("route a1 h8 --piece camel").starts_with("To get from a1 to h8 takes 5 camel moves.\n")
    );
    assert!(
        out("route a1 c6 --piece 2,5")
            .starts_with("To get from a1 to c6 takes 1 (2,5)-leaper moves.\n")
    );
    assert_eq!(
        knight("route a1 b2 --board 3x3", ""),
        (0, "No route from a1 to b2.\n".into(), String::new())
    );
    assert_eq!(
        out("route a1 h8 --blocked b3,c2 --json"),
        "{\"moves\":null,\"path\":[],\"routes\":0,\"routes_capped\":false}\n"
    );
}

#[test]
fn route_takes_squares_as_people_type_them_and_answers_in_kind() {
    for args in
        ["route e2e4", "route e2 to e4", "route e2 -> e4", "e2 e4", "e2-e4", "--board 9x9 e2 e4"]
    {
        assert_eq!(knight(args, ""), (0, format!("{E2_E4}e2 g3 e4\n"), String::new()), "{args}");
    }
    assert_eq!(
        knight("route knightMoves([0,0],[3,3])", "").1,
        "To get from [0,0] to [3,3] takes 2 knight moves.\n[0,0] [1,2] [3,3]\n"
    );
    assert!(
        knight("0,0 3,3 --json", "").1.starts_with(r#"{"moves":2,"path":[[0,0],[1,2],[3,3]],"#)
    );
}

#[test]
fn route_accepts_a_path_only_if_it_is_a_shortest_one() {
    let cases = [
        (
            "route e2 c3 e4",
            "",
            0,
            "You reached e4 in 2 moves. That is one of the shortest routes.\n",
        ),
        ("route g2 -> e3 -> f1 -> h2", "", 0, "You reached h2 in 3 moves."),
        ("route e2 d4 e6 g5 e4", "", 1, "2 more than the shortest"),
        ("route e2 e3 e4", "", 1, "Move 1 is illegal"),
        (
            "route -",
            "You made it in 2 moves!\n[0,0]\n[-1,2]\n[1,1]\n",
            1,
            "[-1,2] is off the board",
        ),
        ("route -", "knightMoves([0,0],[3,3])\n[3,3]\n[1,2]\n[0,0]\n", 1, "runs backwards"),
        ("route -", "Path from (0,0) to (3,3): (1,2) (3,3)", 0, "leaves out the start"),
        ("route -", "You made it in 3 moves\n[0,0]\n[1,2]\n[3,3]", 1, "The count is wrong"),
        ("route 5,5 7,6 8,8 --labels xy1 --json", "", 0, r#""path":[[5,5],[6,7],[8,8]]"#),
        ("route e2 e3 e4 --json", "", 1, r#""given":{"shortest":false,"text":"Move 1"#),
    ];
    for (args, input, status, text) in cases {
        let result = knight(args, input);
        assert!(result.0 == status && result.1.contains(text), "{args}: {result:?}");
    }
}

#[test]
fn check_takes_either_file_from_standard_input() {
    let (status, out, _) = knight("check - uva439.out", include_str!("samples/uva439.in"));
    assert!(
        status == 0
            && out.starts_with("Accepted on 8 cases.\n")
            && out.contains("knight test --format uva439")
    );
    let (status, out, _) = knight("check nakanj.in -", "7\n2\n5\n");
    assert!(
        status == 1 && out.starts_with("Wrong answer: 3 of 3") && out.ends_with("\nEach of the 3 wrong answers is too high by 1.\nHint: every count is one too high.\n")
    );
    let (status, out, err) = knight("check - uva439.out", "i9 a1");
    assert!(status == 1 && out.is_empty() && err.starts_with("line 1:"));
}

#[test]
fn help_version_formats_and_gen_print_to_standard_output() {
    assert!(knight("--help", "").1.contains("Usage: knight"));
    assert_eq!(knight("--version", "").1, concat!("knight ", env!("CARGO_PKG_VERSION"), "\n"));
    let listed = knight("formats", "").1;
    let ids = listed.lines().map(|line| line.split(' ').next().unwrap());
    assert!(
        ids.eq(knight_moves::judge::Format::all().iter().map(|format| format.id())),
        "{listed}"
    );
    assert_eq!(knight("gen --format nakanj --seed 3 --cases 2", "").1, "2\na1 b2\nb2 a1\n");
}

#[test]
fn a_wrong_call_or_a_refusal_has_status_2_and_says_why() {
    let calls = [
        ("route i9 a1", "", "files run a to h"),
        ("e2 z9", "", "files run a to h"),
        ("route e2", "", "needs a start and an end"),
        ("in1.txt", "", "cannot read in1.txt"),
        ("route a1 h8 --board 2049x8", "", "1 to 2048"),
        ("route a1 h8 --piece -1,2", "", "0 to 2048"),
        ("route a1 h8 --blocked a1", "", "is blocked"),
        ("--format uva", "", "use uva439, nakanj"),
        ("missing\x1b.txt", "", "cannot read missing\\x1b.txt"),
        ("--\x1bc", "", "unexpected argument"),
        (".", "", "cannot read ."),
        ("check - -", "", "only one"),
        ("gen --format cses3217 --cases 2", "", "always one case"),
        ("", "2 1\n", "--format leetcode1197"),
        ("", "2049\n", "2048"),
        ("route uva439.out", "", "knight route - < uva439.out"),
    ];
    for (args, input, reason) in calls {
        let (status, out, err) = knight(args, input);
        assert!(
            status == 2 && out.is_empty() && err.contains(reason) && !err.contains('\x1b'),
            "{args}: {err}"
        );
    }
}

/// Runs a shell pipeline in which `knight` has at most so many MB of address space, and a minute of
/// processor time. Returns the status and all that was printed.
#[cfg(target_os = "linux")]
fn capped(megabytes: usize, pipeline: &str) -> (i32, String) {
    let kilobytes = megabytes * 1_000_000 / 1024;
    let script = format!(
        "knight() (ulimit -v {kilobytes}; ulimit -t 60; exec '{KNIGHT}' \"$@\")\n{pipeline}"
    );
    let (status, out, err) = finish(spawn(Command::new("sh").args(["-c", &script])), "");
    (status, out + &err)
}

#[test]
#[cfg(target_os = "linux")]
fn every_limit_holds_from_both_sides_under_a_cap_on_memory() {
    let pad = |text: &str, byte: &str, size: usize| {
        format!("(printf '{text}'; tr '\\0' '{byte}' </dev/zero) | head -c {size}")
    };
    let (line, input, output) = (1 << 20, 16 << 20, 256 << 20);
    let cases = [
        (150, "knight route a1 bzt2048 --board 2048x2048".into(), 0, "takes 1366 knight"),
        (
            150,
            "knight route a1 bzt2048 --board 2048x2048 --piece 0,1".into(),
            0,
            "takes 4094 (0,1)",
        ),
        (
            150,
            "knight route a1 bzt2048 --board 2048x2048 --piece 2047,2047".into(),
            0,
            "takes 1 (2047,2047)",
        ),
        (16, "knight route a1 h8 --piece 2048,2048".into(), 0, "No route"),
        (16, "knight route a1 h8 --piece 2049,1".into(), 2, "0 to 2048"),
        (16, "echo 2048 | knight | wc -l".into(), 0, "2048\n"),
        (16, "printf '1000000000000000000\\n8\\n0 0\\n1 1' | knight".into(), 1, "has 1 case"),
        (16, "yes 'e2 e4' | head -n 4000000 | knight | wc -l".into(), 0, "4000000\n"),
        (16, "(yes '' | head -n 20000000; echo e2 e4) | knight".into(), 0, "takes 2"),
        (16, format!("yes e2e4 | tr -d '\\n' | head -c {line} | knight | wc -l"), 0, "262144\n"),
        (16, format!("{} | knight", pad("e2 e4", " ", line + 1)), 2, "1 MiB"),
        (16, "knight </dev/zero".into(), 2, "1 MiB"),
        (100, format!("{} | knight", pad("1\\n2 3", "\\n", input)), 0, "1\n"),
        (100, format!("{} | knight", pad("1\\n2 3", "\\n", input + 1)), 2, "16 MiB"),
        (100, "yes '8 8 0 1 1 1' | head -n 500000 | xargs | tr '\\n' ' ' | knight --format grasshopper".into(), 1, "and 499900 more"),
        (200, format!("f=$(mktemp); {} >$f; knight check knightjump.in $f; s=$?; rm $f; exit $s", pad("", "\\377", 32 << 20)), 1, "1 of 1 case"),
        (16, format!("f=$(mktemp); truncate -s {} $f; knight check knightjump.in $f; s=$?; rm $f; exit $s", output + 1), 2, "256 MiB"),
        (100, "yes 8 | knight".into(), 2, "16 MiB"),
        (600, format!("{} | knight check knightjump.in -", pad("2", " ", output)), 0, "Accepted"),
        (
            600,
            format!("{} | knight check knightjump.in -", pad("2", " ", output + 1)),
            2,
            "256 MiB",
        ),
    ];
    for (megabytes, pipeline, status, text) in cases {
        let result = capped(megabytes, &pipeline);
        assert!(result.0 == status && result.1.contains(text), "{pipeline}: {result:?}");
    }
}
