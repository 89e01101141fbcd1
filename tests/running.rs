//! `knight test`, with real child processes.
#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

const KNIGHT: &str = env!("CARGO_BIN_EXE_knight");
/// A right program, as a shell's words.
const RIGHT: &str = "\"$KNIGHT\" 2>/dev/null";

fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("running").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn knight(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(KNIGHT);
    command
        .args(args.split(' '))
        .current_dir(folder)
        .env("KNIGHT", KNIGHT)
        .env_remove("CLICOLOR_FORCE");
    command
}

/// The status, and all that was printed.
fn finish(command: &mut Command) -> (i32, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

fn test(folder: &Path, options: &str, script: &str) -> (i32, String) {
    finish(knight(folder, &format!("test {options} -- sh -c")).arg(script))
}

/// Waits for every process whose id is in the file `pids` to end.
fn assert_ended(folder: &Path) {
    let pids = fs::read_to_string(folder.join("pids")).unwrap();
    assert!(!pids.is_empty());
    let is_running = |pid: &str| {
        let state = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap().stdout;
        !matches!(state.trim_ascii(), [] | [b'Z', ..])
    };
    for pid in pids.split_whitespace() {
        wait_until("the process has ended", || !is_running(pid));
    }
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(10));
    }
}

#[test]
fn a_right_program_is_accepted_and_a_pipe_gets_no_colour_or_progress() {
    let folder = folder("right");
    let (status, text) = test(&folder, "--format 439", RIGHT);
    assert!(
        status == 0 && text.starts_with("Accepted on 4177 cases, in 16 runs. The slowest took"),
        "{text}"
    );
    assert!(!text.contains(['\x1b', '\r']));
    let mut json: Value =
        serde_json::from_str(&test(&folder, "--format 439 --json", RIGHT).1).unwrap();
    assert!(json["slowest_seconds"].take().is_f64() && json["facts"].take().is_array());
    assert_eq!(
        json,
        json!({"outcome": "accepted", "cases": 4177, "wrong": 0, "facts": null, "causes": [], "format": "uva439",
            "slowest_seconds": null, "input": null, "expected": null, "got": null})
    );
}

#[test]
fn a_wrong_answer_is_shrunk_saved_and_given_as_json() {
    let (folder, script) = (folder("wrong"), format!("{RIGHT} | sed s/^0/2/"));
    let (status, text) = test(&folder, "--format boj7562 --save small.in", &script);
    assert!(
        status == 1
            && text
                .starts_with("Wrong answer: 1 of 3 cases, testing the sample.\nIt is wrong on all")
            && text.contains("\nLikely cause: a start equal"),
        "{text}"
    );
    assert!(text.contains("fails:\n  1\n  4\n  0 0\n  0 0\nExpected 0, got 2.\n"), "{text}");
    assert_eq!(fs::read_to_string(folder.join("small.in")).unwrap(), "1\n4\n0 0\n0 0\n");
    let json: Value =
        serde_json::from_str(&test(&folder, "--format 7562 --json", &script).1).unwrap();
    assert_eq!(
        [
            &json["outcome"],
            &json["facts"][0]["id"],
            &json["causes"][0]["id"],
            &json["expected"],
            &json["got"]
        ],
        ["wrong_answer", "where", "same-square", "0\n", "2\n"]
    );
}

#[test]
fn a_crash_gives_its_signal_or_status_and_its_last_errors_escaped() {
    let folder = folder("crash");
    let (status, text) = test(
        &folder,
        "--format 439",
        "echo DeepError >&2; seq 5000 >&2; printf '\\033[2Joops' >&2; kill -SEGV $$",
    );
    assert!(
        status == 1
            && text.starts_with(
                "Crashed on the sample, with signal 11 (SIGSEGV).\nIt ended with: DeepError\n"
            ),
        "{text}"
    );
    assert!(text.ends_with("  5000\n  \\x1b[2Joops\n") && text.lines().count() < 20, "{text}");
    assert!(
        test(&folder, "--format 439", &format!("{RIGHT}; exit 3")).1.contains("with exit status 3")
    );
}

#[test]
fn a_program_that_hangs_and_never_reads_is_ended_with_its_children() {
    let folder = folder("hang");
    let (status, text) =
        test(&folder, "--format 3218 --time 0.05", "sleep 600 & echo $$ $! >>pids; wait");
    assert!(status == 1 && text.starts_with("Too slow"), "{text}");
    assert_ended(&folder);
}

#[test]
fn children_that_are_left_behind_are_ended_and_not_waited_for() {
    let folder = folder("children");
    assert_eq!(test(&folder, "--format 439", &format!("sleep 600 & echo $! >>pids; {RIGHT}")).0, 0);
    assert_ended(&folder);
}

#[test]
fn a_flood_is_cut_off() {
    let (status, text) = test(&folder("flood"), "--format ccc10j5", "exec cat /dev/zero");
    assert!(
        status == 1 && text.starts_with("Wrong answer: it went on printing") && text.len() < 1000,
        "{text}"
    );
}

#[test]
fn a_signal_to_end_ends_the_program_and_its_children() {
    for signal in ["INT", "QUIT", "TERM", "HUP"] {
        let folder = folder(signal);
        let mut command = knight(&folder, "test --format 439 --time 600 -- sh -c");
        let script = "sleep 600 & echo $$ $! >ids; mv ids pids; wait";
        let mut child = command.arg(script).stdout(Stdio::null()).spawn().unwrap();
        wait_until("the program has started", || folder.join("pids").exists());
        let kill = ["-c", "kill -$0 $1", signal, &child.id().to_string()];
        assert!(Command::new("sh").args(kill).status().unwrap().success());
        assert_eq!(child.wait().unwrap().code(), Some(130), "{signal}");
        assert_ended(&folder);
    }
}

#[test]
fn a_command_that_cannot_start_has_status_2_and_meets_no_shell() {
    let folder = folder("start");
    let (status, text) = finish(knight(&folder, "test --format 439 --").arg("touch made"));
    assert!(status == 2 && text.contains("no shell") && !folder.join("made").exists(), "{text}");
}

#[test]
fn a_file_named_test_is_still_answered() {
    let folder = folder("file");
    fs::write(folder.join("test"), "1\na1 b3\n").unwrap();
    for args in ["test", "--format nakanj test", "test --format=nakanj"] {
        let (status, text) = finish(&mut knight(&folder, args));
        assert!(status == 0 && text.starts_with("1\n"), "{args}: {text}");
    }
}

#[test]
fn checking_the_program_itself_points_to_knight_test() {
    let folder = folder("itself");
    fs::write(folder.join("in"), "e2 e4\n").unwrap();
    let (status, text) = finish(knight(&folder, "check in").arg("/bin/sh"));
    assert!(status == 1 && text.contains("knight test --format uva439 -- /bin/sh"), "{text}");
    let json: Value =
        serde_json::from_str(&finish(&mut knight(&folder, "check --json in in")).1).unwrap();
    assert_eq!(
        [&json["outcome"], &json["facts"][0]["id"], &json["smallest"]["input"]],
        ["wrong_answer", "direction", "e2 e4\n"]
    );
    assert_eq!(
        [&json["cases"], &json["wrong"], &json["causes"]],
        [&json!(1), &json!(1), &json!([])]
    );
}

#[test]
fn the_failing_input_is_not_saved_over_a_program_or_in_a_file_named_dash() {
    let folder = folder("save");
    for name in ["sol.py", "solution", "sol.cpp", "old.in"] {
        fs::write(folder.join(name), "echo 7").unwrap();
    }
    std::os::unix::fs::symlink("solution", folder.join("link")).unwrap();
    let save = |args| finish(&mut knight(&folder, &format!("test --format 439 --save {args}")));
    for args in [
        "sol.py -- sh sol.py",
        "./solution -- sh solution",
        "link -- sh solution",
        "sol.cpp -- sh solution",
        "- -- sh solution",
    ] {
        let (status, text) = save(args);
        assert!(status == 2 && text.contains("Give another name"), "{args}: {text}");
    }
    let read = |name| fs::read_to_string(folder.join(name)).ok();
    assert_eq!(["sol.py", "solution", "sol.cpp"].map(|name| read(name).unwrap()), ["echo 7"; 3]);
    assert_eq!((read("-"), save("old.in -- sh solution").0), (None, 1));
    assert_eq!(read("old.in").unwrap().len(), "e2 e4\n".len());
}

#[test]
fn the_problem_of_a_command_is_found_too() {
    let script = "\"$KNIGHT\" --format 7562 2>/dev/null";
    let (status, text) = test(&folder("found"), "--seed 2", script);
    assert!(
        status == 0 && text.contains("\nTested as POJ 1915, Baekjoon 7562 (poj1915).\n"),
        "{text}"
    );
    let (status, text) = finish(&mut knight(&folder("unfound"), "test ./missing"));
    assert!(status == 2 && text.starts_with("cannot start ./missing"), "{text}");
}
