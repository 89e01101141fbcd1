//! Files, the two output streams, and the exit statuses.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use itertools::Itertools;
use knight_moves::judge::run;

pub const ACCEPTED: u8 = 0;
pub const REJECTED: u8 = 1;
pub const REFUSED: u8 = 2;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether the bytes start as a script does, or a program for Linux, Windows or macOS.
pub fn is_program(bytes: &[u8]) -> bool {
    [&b"#!"[..], b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
        .iter()
        .any(|mark| bytes.starts_with(mark))
}

pub fn open(path: &Path) -> io::Result<Box<dyn Read>> {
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

/// Reads all of `what` from a path. A file that is over `limit` is refused by its length.
pub fn read(path: &Path, what: &str, limit: usize) -> io::Result<Vec<u8>> {
    let source = open(path)?;
    let length = if is_stdin(path) { 0 } else { path.metadata()?.len() };
    let mut bytes = Vec::new();
    if length <= limit as u64 {
        bytes.reserve_exact(length as usize + 1);
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    }
    if length > limit as u64 || bytes.len() > limit {
        return Err(io::Error::other(format!("{what} is over the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

/// Writes a result to standard output. A reader that has left changes nothing, least of all the status.
pub fn print(result: &dyn Display) -> io::Result<()> {
    write(io::stdout().lock(), &result.to_string())
}

/// As [`print()`], for text with colours. They are left out unless a terminal wants them.
pub fn print_styled(text: &str) -> io::Result<()> {
    write(anstream::stdout().lock(), text)
}

fn write(mut out: impl Write, text: &str) -> io::Result<()> {
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a message to standard error. It may echo an argument, so it is escaped.
pub fn tell(message: &dyn Display) {
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", escaped(&message.to_string()));
}

/// The text with nothing in it that a terminal would obey, but for line ends.
pub fn escaped(text: &str) -> String {
    text.split('\n').map(|line| run::escaped(line.chars())).join("\n")
}
