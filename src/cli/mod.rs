//! The command line.

mod answer;
mod check;
mod generate;
mod io;
mod route;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use knight_moves::judge::Format;

use io::{ACCEPTED, REFUSED, print, tell};

/// The fewest knight moves between two squares.
///
/// Without a command, reads an online judge's input and prints that judge's output.
/// `knight e2 e4` is short for `knight route e2 e4`.
#[derive(Parser)]
#[command(name = "knight", version, args_conflicts_with_subcommands = true)]
#[command(after_help = "\
Exit status: 0 all well; 1 bad input lines, or an output or a path that is wrong;
2 a wrong call, an unreadable file, an unrecognised format or a passed limit.")]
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
    let args: Vec<_> = std::env::args_os().collect();
    // An arrow between two squares is no flag.
    let end = args.iter().position(|arg| arg == "--").unwrap_or(args.len());
    let args: Vec<_> =
        args[..end].iter().filter(|arg| *arg != "->").chain(&args[end..]).cloned().collect();

    let parsed = Cli::try_parse_from(&args);
    let is_plain = parsed.as_ref().is_ok_and(|cli| cli.command.is_some() || cli.file.exists());
    if !is_plain && let Some(route) = route::Args::without_command(&args) {
        return route::run(&route);
    }
    let cli = match parsed {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() => {
            return Err(std::io::Error::other(error.to_string().trim_end()));
        }
        Err(help) => return print(&help).map(|()| ACCEPTED),
    };
    match cli.command {
        None => answer::run(&cli.file, cli.format),
        Some(Command::Route(args)) => route::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Gen(args)) => generate::run(&args),
        Some(Command::Formats) => {
            for format in Format::all() {
                print(&format_args!(
                    "{:<12} {}. {}\n",
                    format.id(),
                    format.judge(),
                    format.conventions()
                ))?;
            }
            Ok(ACCEPTED)
        }
    }
}
