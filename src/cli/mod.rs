//! The command line.

mod answer;
mod check;
mod generate;
mod io;
mod route;
mod test;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use knight_moves::judge::Format;

use io::{ACCEPTED, REFUSED, is_stdin, print, tell};

/// The fewest knight moves between two squares.
///
/// Without a command, reads an online judge's input and prints that judge's output.
/// `knight e2 e4` is short for `knight route e2 e4`.
#[derive(Parser)]
#[command(name = "knight", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
Exit status: 0 all well; 1 bad input lines, or an output, a program or a path that is wrong;
2 a wrong call, an unreadable file, an unrecognised format, a missing compiler or a passed limit.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The input's format, if it should not be recognised; see `knight formats`
    #[arg(long, value_name = "ID")]
    format: Option<&'static Format>,
    /// Judge input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest moves between two squares and a route, or judge a path
    Route(route::Args),
    /// Check a program's output, and say what is wrong with it
    Check(check::Args),
    /// Run a source file or a command on many tests, find its smallest failing input, and say how it fails
    Test(test::Args),
    /// Write test input for a judge
    Gen(generate::Args),
    /// List the judge formats
    Formats,
}

pub fn run() -> ExitCode {
    ExitCode::from(dispatch().unwrap_or_else(|error| {
        tell(&error);
        REFUSED
    }))
}

fn dispatch() -> std::io::Result<u8> {
    let args = arguments();
    let parsed = Cli::try_parse_from(&args);
    let is_command_or_file = parsed
        .as_ref()
        .is_ok_and(|cli| cli.command.is_some() || is_stdin(&cli.file) || cli.file.exists());
    if !is_command_or_file && let Some(route) = route::Args::without_command(&args) {
        return route::run(&route);
    }
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) => return usage(&error),
    };
    match cli.command {
        None => answer::run(&cli.file, cli.format),
        Some(Command::Route(args)) => route::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Test(args)) => test::run(args),
        Some(Command::Gen(args)) => generate::run(&args),
        Some(Command::Formats) => {
            for format in Format::all() {
                let (id, judge, conventions) = (format.id(), format.judge(), format.conventions());
                print(&format_args!("{id:<12} {judge}. {conventions}\n"))?;
            }
            Ok(ACCEPTED)
        }
    }
}

/// Prints the help that was asked for, or refuses a wrong call.
fn usage(error: &clap::Error) -> std::io::Result<u8> {
    if error.use_stderr() {
        return Err(std::io::Error::other(error.to_string().trim_end()));
    }
    print(error).map(|()| ACCEPTED)
}

/// The arguments, less what would be mistaken for a flag or a command.
fn arguments() -> Vec<OsString> {
    let mut args: Vec<_> = std::env::args_os().collect();
    if args.iter().any(|arg| arg == "--") {
        return args;
    }
    // An arrow between two squares is no flag.
    args.retain(|arg| arg != "->");
    // A file is often named "test". With no program to run, that file is what is meant.
    let is_format = |place: usize| {
        args[place - 1] == "--format" || args[place].to_string_lossy().starts_with("--format")
    };
    let others: Vec<_> = (1..args.len()).filter(|&place| !is_format(place)).collect();
    if let [only] = others[..]
        && args[only] == "test"
        && Path::new("test").exists()
    {
        args[only] = "./test".into();
    }
    args
}
