//! The command line.

mod route;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use knight_moves::judge::{self, Format, MAX_INPUT, MAX_OUTPUT, Outcome, Report};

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
    #[command(flatten)]
    format: NamedFormat,
    /// Judge input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

#[derive(Args)]
struct NamedFormat {
    /// The input's format, if it should not be recognised; see `knight formats`
    #[arg(long, value_name = "ID")]
    format: Option<&'static Format>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the fewest moves between two squares and a route, or judge a path
    Route(route::Args),
    /// Check a program's output, and say what is wrong with it
    Check {
        #[command(flatten)]
        format: NamedFormat,
        /// Judge input, or - for standard input
        input: PathBuf,
        /// What the program printed, or - for standard input
        output: PathBuf,
    },
    /// Write test input for a judge
    Gen {
        /// See `knight formats`
        #[arg(long, value_name = "ID")]
        format: &'static Format,
        /// The same seed gives the same test
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
        /// How many cases [default: all 4096 pairs on 8x8, or else 100]
        #[arg(long, value_name = "N")]
        cases: Option<usize>,
    },
    /// List the judge formats
    Formats,
}

const REJECTED: u8 = 1;
const REFUSED: u8 = 2;

pub fn run() -> ExitCode {
    let status = match parse() {
        Ok(cli) => dispatch(cli, &mut io::stdout().lock()),
        Err(error) if error.use_stderr() => Err(io::Error::other(error.to_string().trim_end())),
        Err(help) => help.print().map(|()| 0),
    };
    ExitCode::from(match status {
        Ok(status) => status,
        Err(error) if error.kind() == ErrorKind::BrokenPipe => 0,
        Err(error) => {
            tell(&error);
            REFUSED
        }
    })
}

fn parse() -> Result<Cli, clap::Error> {
    // An arrow between two squares is no flag.
    let args: Vec<_> = std::env::args_os().filter(|arg| arg != "->").collect();
    let parsed = Cli::try_parse_from(&args);
    if parsed.as_ref().is_ok_and(|cli| cli.command.is_some() || cli.file.exists()) {
        return parsed;
    }
    let Some(route) = route::Args::without_command(&args) else { return parsed };
    Ok(Cli {
        command: Some(Command::Route(route)),
        format: NamedFormat { format: None },
        file: "-".into(),
    })
}

fn dispatch(cli: Cli, out: &mut impl Write) -> io::Result<u8> {
    match cli.command {
        None => return answer(&cli.file, cli.format.format, out),
        Some(Command::Check { format, input, output }) => {
            return check(&input, &output, format.format, out);
        }
        Some(Command::Route(args)) => return route::run(&args, out),
        Some(Command::Gen { format, seed, cases }) => {
            let test = judge::generate(format, seed, cases)
                .map_err(|error| io::Error::other(error.about("--cases")))?;
            out.write_all(test.as_bytes())?;
        }
        Some(Command::Formats) => {
            for format in Format::all() {
                writeln!(out, "{:<12} {}. {}", format.id(), format.judge(), format.conventions())?;
            }
        }
    }
    Ok(0)
}

fn answer(path: &Path, format: Option<&'static Format>, out: &mut impl Write) -> io::Result<u8> {
    if is_stdin(path) && io::stdin().is_terminal() {
        tell(&"Type judge input, such as e2 e4. End it with Ctrl-D (Ctrl-Z on Windows).");
    }
    let report = judge::stream(open(path)?, out, format, tell)?;
    Ok(conclude(&report, format))
}

fn check(
    input: &Path,
    output: &Path,
    format: Option<&'static Format>,
    out: &mut impl Write,
) -> io::Result<u8> {
    if is_stdin(input) && is_stdin(output) {
        return Err(io::Error::other("only one of INPUT and OUTPUT can be standard input"));
    }
    let check = judge::check(&read(input, MAX_INPUT)?, &read(output, MAX_OUTPUT)?, format)
        .map_err(io::Error::other)?;
    check.report.notes.iter().for_each(|note| tell(note));
    check.report.problems.listed().iter().for_each(|problem| tell(problem));
    let status = conclude(&check.report, format);
    let (Some(verdict), Some(format)) = (check.verdict, check.report.format) else {
        tell(&"There is no verdict until the input is mended.");
        return Ok(status);
    };
    writeln!(out, "{verdict}")?;
    if verdict.wants_fuller_test {
        writeln!(
            out,
            "So few cases can hide a bug. For the full test, run: knight gen --format {format}"
        )?;
    }
    Ok(if verdict.outcome == Outcome::Accepted { 0 } else { REJECTED })
}

/// Says what remains to be said about an input, and gives the exit status that it earns.
fn conclude(report: &Report, named: Option<&Format>) -> u8 {
    let problems = &report.problems;
    if problems.unlisted() > 0 {
        tell(&format_args!("and {} more", problems.unlisted()));
    }
    match report.format {
        None => tell(&"Name it with --format ID; `knight formats` lists them."),
        Some(format) if named.is_none() && format.id() != "uva439" => {
            tell(&format_args!("read as {format} ({}); --format chooses another", format.judge()));
        }
        Some(_) => {}
    }
    if problems.is_refusal() {
        REFUSED
    } else if problems.is_empty() {
        0
    } else {
        REJECTED
    }
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    // A folder opens, and would only fail when it is read.
    let file = if path.is_dir() { Err(ErrorKind::IsADirectory.into()) } else { File::open(path) };
    match file {
        Ok(file) => Ok(Box::new(file)),
        Err(error) => Err(io::Error::other(format!("cannot read {}: {error}", path.display()))),
    }
}

/// Reads a file, but no more of it than shows that it is over `limit`.
fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a message to standard error. It may echo an argument, so control characters are escaped.
fn tell(message: &dyn Display) {
    let mut text = String::new();
    for c in message.to_string().chars() {
        if c.is_control() && c != '\n' { text.extend(c.escape_default()) } else { text.push(c) }
    }
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
