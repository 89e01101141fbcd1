//! `knight test`: runs a program, finds its smallest failing input, and names its mistake.

mod process;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::ProgressBar;
use knight_moves::judge::Format;
use knight_moves::judge::run::{Run, Runner, trial};

use super::io::{ACCEPTED, REJECTED, escaped, is_stdin, print, print_styled};
use super::report;

/// The status that a shell gives a command that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Args {
    /// The judge, such as 439 or boj7562; see `knight formats`
    #[arg(long, value_name = "ID")]
    format: &'static Format,
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments, after --. It reads each test from standard input
    #[arg(required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400, such as 2 or 0.5")
}

struct Command<'a> {
    words: &'a [OsString],
    /// It draws on standard error, and only if that is a terminal.
    spinner: ProgressBar,
}

impl Runner for Command<'_> {
    async fn run(&mut self, input: &str, limit: Duration) -> io::Result<Run> {
        process::run(self.words, input, limit)
    }

    fn report(&mut self, progress: &str) {
        self.spinner.set_message(progress.to_owned());
    }
}

pub fn run(args: &Args) -> io::Result<u8> {
    args.save.as_deref().map(|path| allow_saving(path, &args.command)).transpose()?;
    process::catch_interrupts()?;
    let mut command = Command { words: &args.command, spinner: ProgressBar::new_spinner() };
    command.spinner.enable_steady_tick(Duration::from_millis(120));
    let result = pollster::block_on(trial(&mut command, args.format, args.seed, args.time));
    command.spinner.finish_and_clear();
    let report = match result {
        Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(INTERRUPTED),
        report => report?,
    };

    if args.json {
        print(&format_args!("{}\n", report::trial_json(&report, args.format)))?;
    } else {
        print_styled(&report::text(&report, args.format, args.save.is_some()))?;
    }
    if let Some((path, failure)) = args.save.as_ref().zip(report.failure.as_ref()) {
        let name = escaped(&path.to_string_lossy());
        std::fs::write(path, &failure.input)
            .map_err(|error| io::Error::other(format!("cannot write {name}: {error}")))?;
        if !args.json {
            print(&format_args!("The input is saved in {name}.\n"))?;
        }
    }
    Ok(if report.failure.is_none() { ACCEPTED } else { REJECTED })
}

/// Refuses to write over the program, or over a source file that it may have been compiled from.
fn allow_saving(path: &Path, command: &[OsString]) -> io::Result<()> {
    const SOURCES: [&str; 12] =
        ["c", "cc", "cpp", "cs", "go", "java", "js", "kt", "mjs", "py", "rs", "ts"];
    let is_source = path
        .extension()
        .is_some_and(|end| SOURCES.iter().any(|source| end.eq_ignore_ascii_case(source)));
    let is_named = |file| {
        command.iter().any(|word| Path::new(word).canonicalize().is_ok_and(|named| named == file))
    };
    let fault = if is_stdin(path) {
        "needs a file, since the report goes to standard output"
    } else if path.canonicalize().is_ok_and(|file| is_source || is_named(file)) {
        "would write the failing input over a program"
    } else {
        return Ok(());
    };
    Err(io::Error::other(format!(
        "--save {} {fault}. Give another name, such as small.in",
        path.display()
    )))
}
