//! Files, the two output streams, and the exit statuses.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

pub const ACCEPTED: u8 = 0;
pub const REJECTED: u8 = 1;
pub const REFUSED: u8 = 2;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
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
    let mut out = io::stdout().lock();
    match out.write_all(result.to_string().as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Writes a message to standard error. It may echo an argument, so control characters are escaped.
pub fn tell(message: &dyn Display) {
    let mut text = String::new();
    for c in message.to_string().chars() {
        if c.is_control() && c != '\n' { text.extend(c.escape_default()) } else { text.push(c) }
    }
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{text}");
}
