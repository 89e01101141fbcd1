//! Times `knight` beside the yardstick programs, and the search beside the `pathfinding` crate's.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

use std::fmt::Write;
use std::fs::{self, File};
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use knight_moves::{Board, Leaper, Search, Square, judge};
use pathfinding::prelude::bfs_reach;

const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn main() {
    let baseline = Path::new(SCRATCH).join("baseline");
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/yardsticks/baseline.c");
    let built = Command::new("cc").args(["-O2", source, "-o"]).arg(&baseline).status();
    assert!(
        built.is_ok_and(|status| status.success()),
        "the yardsticks need a C compiler, as `cc`"
    );

    // Each row: its name, the input, a larger one and how many times larger, and its yardsticks.
    let squares = 2048.0 * 2048.0 / 1e6;
    let rows: [(_, _, _, _, &[_]); 4] = [
        (
            "uva439, 1,000,000 lines",
            uva439(1),
            uva439(10),
            10.0,
            &[("table", Some(1.0)), ("bfs", None)],
        ),
        ("cses3217, n = 1,000", "1000\n".into(), "2048\n".into(), squares, &[("grid", Some(6.0))]),
        (
            "poj1915, 1,000 cases of side 300",
            poj1915(1000),
            poj1915(10_000),
            10.0,
            &[("pairs", Some(200.0))],
        ),
        (
            "knightjump, 1,000×1,000",
            knightjump(1000),
            knightjump(2048),
            squares,
            &[("maze", Some(1.5))],
        ),
    ];
    for (name, input, larger, factor, yardsticks) in rows {
        let (input, larger) = (save("input", &input), save("larger", &larger));
        let knight = Path::new(env!("CARGO_BIN_EXE_knight"));
        for &(mode, target) in yardsticks {
            let output =
                |mut command: Command| command.stdout(Stdio::piped()).output().unwrap().stdout;
            let expected = output(command(&baseline, &[mode], &input));
            assert!(output(command(knight, &[], &input)) == expected, "{name}: the outputs differ");
            let times = race(|| run(knight, &[], &input), || run(&baseline, &[mode], &input));
            report(&format!("{name} / baseline {mode}"), times, target);
        }
        let (small, large) = race(|| run(knight, &[], &input), || run(knight, &[], &larger));
        println!("    {factor:.1}× the work takes {:.1}× the time", large / small);
    }
    spellings();
    whole_board();
    trials();
    cpp_files();
}

/// Times other spellings of `uva439` beside the clean one. The target is 4× its time.
fn spellings() {
    let (knight, text) = (Path::new(env!("CARGO_BIN_EXE_knight")), uva439(1));
    let clean = save("input", &text);
    for (name, spelled) in [
        ("in capitals", text.to_uppercase()),
        ("with a tab", text.replace(' ', "\t")),
        ("with a space at the end", text.replace('\n', " \n")),
        ("with CRLF", text.replace('\n', "\r\n")),
    ] {
        let other = save("other", &spelled);
        let times = race(|| run(knight, &[], &other), || run(knight, &[], &clean));
        report(&format!("uva439 {name} / clean"), times, Some(0.25));
    }
}

/// How long `knight test` takes to accept a plain solution, in C and in Python.
fn trials() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/solutions");
    let compiled = format!("{SCRATCH}/plain");
    let built =
        Command::new("cc").args(["-O2", &format!("{folder}/plain.c"), "-o", &compiled]).status();
    assert!(built.is_ok_and(|status| status.success()));
    let script = format!("{folder}/plain.py");
    // `python3` may be a version manager's script, which takes far longer to start than Python does.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    for (language, program, target) in
        [("C", &[&*compiled][..], 5.0), ("Python", &[python.trim_end(), &script], 60.0)]
    {
        for format in judge::Format::all().iter().filter(|format| format.id() != "odin") {
            let mut test = Command::new(env!("CARGO_BIN_EXE_knight"));
            test.args(["test", "--format", format.id(), "--"]).args(program).arg(format.id());
            let start = Instant::now();
            let verdict = test.env_remove("LD_LIBRARY_PATH").output().unwrap();
            let seconds = start.elapsed().as_secs_f64();
            assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stdout));
            let name = format!("knight test, {format}, {language}");
            println!(
                "{name:<52}{seconds:>8.2} s (target {target} s: {})",
                if seconds < target { "met" } else { "MISSED" }
            );
        }
    }
}

/// How much longer `knight test FILE` takes than compiling the file, as the median of three.
fn cpp_files() {
    let formats = || judge::Format::all().iter().filter(|format| format.id() != "odin").zip(0..);
    // With numbers for the formats' names, the problem has to be found from the answers.
    let mut code = format!("#include <bits/stdc++.h>\n{}", include_str!("solutions/plain.c"));
    for (format, number) in formats() {
        code = code.replace(&format!("\"{format}\""), &format!("\"{number}\""));
    }
    let seconds = |command: &mut Command, wanted: &str| {
        let start = Instant::now();
        let output = command.env_remove("LD_LIBRARY_PATH").current_dir(SCRATCH).output().unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && said.contains(wanted), "{output:?}");
        start.elapsed().as_secs_f64()
    };
    for (format, number) in formats() {
        let file = save("plain.cpp", &code.replace(": \"0\"", &format!(": \"{number}\"")));
        let mut test = Command::new(env!("CARGO_BIN_EXE_knight"));
        test.arg("test").arg(&file);
        let mut more = [(); 3].map(|()| {
            seconds(&mut test, format.id()) - seconds(Command::new("g++").arg("-O2").arg(&file), "")
        });
        more.sort_by(f64::total_cmp);
        let (name, more) = (format!("knight test plain.cpp, {format}"), more[1]);
        let verdict = if more < 2.0 { "met" } else { "MISSED" };
        println!("{name:<52}{more:>8.2} s more than g++ -O2 (target 2 s: {verdict})");
    }
}

fn whole_board() {
    let (board, start) = (Board::new(1000, 1000).unwrap(), Square::new(0, 0).unwrap());
    let ours = || Search::new(&board, Leaper::KNIGHT, start);
    let theirs = || {
        bfs_reach((0_i32, 0_i32), |&(x, y)| {
            let leaps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
            let on_board = |&(x, y): &(i32, i32)| (0..1000).contains(&x) && (0..1000).contains(&y);
            leaps.into_iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(on_board)
        })
    };
    let search = ours();
    let order = search.visited().map(|(square, _)| (square.file() as i32, square.rank() as i32));
    assert!(order.eq(theirs()), "the two searches visit in different orders");
    let times = race(|| drop(black_box(ours())), || assert_eq!(theirs().count(), 1_000_000));
    report("Search, all of 1,000×1,000 / pathfinding", times, None);
}

/// The median milliseconds of each side. They take turns, so that both meet the same machine.
fn race(mut ours: impl FnMut(), mut theirs: impl FnMut()) -> (f64, f64) {
    let time = |side: &mut dyn FnMut()| {
        let start = Instant::now();
        side();
        start.elapsed()
    };
    let (start, mut times) = (Instant::now(), (Vec::new(), Vec::new()));
    while times.0.len() < 9 || start.elapsed() < Duration::from_secs(2) {
        times.0.push(time(&mut ours));
        times.1.push(time(&mut theirs));
    }
    let median = |mut times: Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1e3
    };
    (median(times.0), median(times.1))
}

fn report(name: &str, (ours, theirs): (f64, f64), target: Option<f64>) {
    let ratio = theirs / ours;
    let verdict = target.map(|target| {
        format!("(target {target:.2}×: {})", if ratio >= target { "met" } else { "MISSED" })
    });
    println!(
        "{name:<52}{ours:>8.2} ms /{theirs:>8.2} ms {ratio:>7.2}× as fast {}",
        verdict.unwrap_or_default()
    );
}

fn command(program: &Path, args: &[&str], input: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .args(args)
        .stdin(File::open(input).unwrap())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    // Cargo sets this, and it would send every process looking for its libraries in more places.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

fn run(program: &Path, args: &[&str], input: &Path) {
    assert!(command(program, args, input).status().unwrap().success());
}

fn save(name: &str, text: &str) -> PathBuf {
    let path = Path::new(SCRATCH).join(name);
    fs::write(&path, text).unwrap();
    path
}

/// Numbers below `bound`, the same on every run.
fn random(bound: u64) -> impl FnMut() -> u64 {
    let mut state = 439_u64;
    move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) % bound
    }
}

fn uva439(millions: u64) -> String {
    let million = |seed| judge::generate("uva439".parse().unwrap(), seed, Some(1_000_000)).unwrap();
    (0..millions).map(million).collect()
}

fn poj1915(cases: usize) -> String {
    let (mut text, mut at) = (format!("{cases}\n"), random(300));
    for _ in 0..cases {
        writeln!(text, "300\n{} {}\n{} {}", at(), at(), at(), at()).unwrap();
    }
    text
}

/// A fifth of the squares are blocked, but none near the two corners, so that there is a route.
fn knightjump(side: usize) -> String {
    let (mut text, mut fifth) = (format!("{side}\n"), random(5));
    for row in 0..side {
        text.extend((0..side).map(|column| match row + column {
            far if far == 2 * side - 2 => 'K',
            far if (6..2 * side - 8).contains(&far) && fifth() == 0 => '#',
            _ => '.',
        }));
        text.push('\n');
    }
    text
}
