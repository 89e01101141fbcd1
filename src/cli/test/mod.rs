//! `knight test`: runs a program, finds its smallest failing input, and names its mistake.

mod build;
mod class;
mod errors;
mod json;
mod process;
mod program;
mod subject;
mod text;
mod tools;

use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Parser;
use indicatif::ProgressBar;
use knight_moves::judge::Format;

use super::io::{ACCEPTED, REFUSED, REJECTED, escaped, is_stdin, print, print_styled, tell};
use program::{Conclusion, Tester};
use subject::Subject;
pub use tools::is_source;

/// The status that a shell gives a command that Ctrl-C has ended.
const INTERRUPTED: u8 = 130;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    options: Options,
    /// Files of C, C++, Java, Python or JavaScript, or their folder. Or, after --, a program that
    /// reads each test from standard input, and its arguments. Neither runs in a sandbox
    #[arg(required = true, trailing_var_arg = true, value_name = "FILE | COMMAND")]
    words: Vec<OsString>,
}

/// The same for files, which options may follow. After a command, they belong to the command.
#[derive(Parser)]
#[command(bin_name = "knight test", about = None, long_about = None)]
struct FileArgs {
    #[command(flatten)]
    options: Options,
    #[arg(value_name = "FILE")]
    words: Vec<OsString>,
}

#[derive(clap::Args)]
pub struct Options {
    /// The judge, such as 439 or boj7562; see `knight formats` [default: found from the program]
    #[arg(long, value_name = "ID")]
    format: Option<&'static Format>,
    /// How long each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time: Duration,
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print one JSON object, or an array for several files
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("give a number of seconds from 0.001 to 86400, such as 2 or 0.5")
}

pub fn run(args: Args) -> io::Result<u8> {
    // The words are the last of the arguments.
    let follows_dashes =
        std::env::args_os().nth_back(args.words.len()).is_some_and(|word| word == "--");
    let subject = Subject::of(&args.words, follows_dashes);
    if subject == Subject::DoubtfulCommand {
        tell(&format_args!(
            "{} is executable, so it is run as a command, and all that follows is its arguments. \
             Put options before it. To test several files, give their folder.",
            args.words[0].display()
        ));
    }
    let are_files = subject == Subject::Files;
    let (options, words) = if are_files {
        match FileArgs::try_parse_from(wild::args_os().skip(1)) {
            Ok(FileArgs { options, words }) => (options, words),
            Err(error) => return super::usage(&error),
        }
    } else {
        (args.options, args.words)
    };
    let is_class = are_files && (words.len() > 1 || Path::new(&words[0]).is_dir());
    match &options.save {
        Some(_) if is_class => {
            return Err(io::Error::other(
                "--save is for one program. Leave it out, or give one file",
            ));
        }
        Some(path) => allow_saving(path, &words)?,
        None => {}
    }

    process::catch_interrupts()?;
    let spinner = ProgressBar::new_spinner();
    spinner.enable_steady_tick(Duration::from_millis(120));
    let tester = Tester { options: &options, spinner: &spinner, looks_for_rival: !is_class };
    let status = if is_class {
        class::run(&subject::files(&words), &tester)
    } else {
        let result =
            if are_files { one_file(words[0].as_ref(), &tester) } else { tester.command(&words) };
        spinner.finish_and_clear();
        conclude(result, &options)
    };
    spinner.finish_and_clear();
    match status {
        Err(error) if error.kind() == ErrorKind::Interrupted => Ok(INTERRUPTED),
        status => status,
    }
}

fn one_file(path: &Path, tester: &Tester) -> io::Result<Conclusion> {
    let about_file = |error: io::Error| {
        io::Error::new(error.kind(), format!("No verdict on {}: {error}", path.display()))
    };
    tester.file(path).map_err(about_file)
}

fn status_of(result: &io::Result<Conclusion>) -> u8 {
    match result {
        Ok(Conclusion::Tested { report, .. }) if report.failure.is_none() => ACCEPTED,
        Ok(Conclusion::Tested { .. } | Conclusion::CompileError(_)) => REJECTED,
        Ok(Conclusion::NoFit { .. }) | Err(_) => REFUSED,
    }
}

/// Prints what came of one program, and saves its failing input.
fn conclude(result: io::Result<Conclusion>, options: &Options) -> io::Result<u8> {
    let status = status_of(&result);
    if options.json && status != REFUSED {
        print(&format_args!("{}\n", json::object(&result)))?;
    }
    let conclusion = result?;
    if status == REFUSED {
        tell(&text::report(&conclusion, options).trim_end());
    } else if !options.json {
        print_styled(&text::report(&conclusion, options))?;
    }
    if let Conclusion::Tested { report, .. } = &conclusion
        && let Some((path, failure)) = options.save.as_ref().zip(report.failure.as_ref())
    {
        let name = escaped(&path.to_string_lossy());
        std::fs::write(path, &failure.input)
            .map_err(|error| io::Error::other(format!("cannot write {name}: {error}")))?;
        if !options.json {
            print(&format_args!("The input is saved in {name}.\n"))?;
        }
    }
    Ok(status)
}

/// Refuses to write over the program, or over a source file that it may have been compiled from.
fn allow_saving(path: &Path, command: &[OsString]) -> io::Result<()> {
    const OTHER_SOURCES: [&str; 5] = ["cs", "go", "kt", "rs", "ts"];
    let extension = path.extension().unwrap_or_default();
    let is_source = is_source(path)
        || OTHER_SOURCES.iter().any(|source| extension.eq_ignore_ascii_case(source));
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
