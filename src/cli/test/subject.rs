//! Tells whether the words after `knight test` are a command, a source file or a class's files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::tools::Toolchain;
use crate::cli::io::{is_program, tell};

/// Whatever can be started is a command, unless it is plainly the first of a folder's files.
pub fn are_files(words: &[OsString], follows_dashes: bool) -> bool {
    let (first, paths) = (Path::new(&words[0]), words.iter().map(Path::new));
    if !can_start(first) {
        let has_source = paths.clone().any(|path| is_source(path) || path.is_dir());
        return is_source(first) || (first.exists() && has_source);
    }
    let is_beside =
        |path: &&Path| is_source(path) && path.is_file() && path.parent() == first.parent();
    let beside = paths.skip(1).filter(is_beside).count();
    if follows_dashes || beside == 0 || !first.is_file() {
        return false;
    }
    let is_class = is_source(first) && beside > 1;
    if !is_class {
        tell(&format_args!(
            "{} is executable, so it is run with the other files as its arguments. To test each file, give their folder.",
            first.display()
        ));
    }
    is_class
}

pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path).is_some()
}

fn can_start(word: &Path) -> bool {
    let Ok(program) = which::which(word) else { return false };
    if cfg!(windows) {
        return !is_source(&program);
    }
    // Some disks call every file executable, so its start must say so too.
    let mut start = Vec::new();
    let read = File::open(program).and_then(|file| file.take(256).read_to_end(&mut start));
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    let has_crlf = start.starts_with(b"#!") && first_line.ends_with(b"\r");
    read.is_err() || (is_program(&start) && !has_crlf)
}

/// The files that are named, and the source files in each folder that is. A folder with none stays.
pub fn files(words: &[OsString]) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in words.iter().map(PathBuf::from) {
        let entries = fs::read_dir(&path).into_iter().flatten();
        let inside: Vec<_> = entries.map_ok(|entry| entry.path()).try_collect()?;
        let sources = inside.into_iter().filter(|path| is_source(path)).sorted().collect_vec();
        files.extend(if sources.is_empty() { vec![path] } else { sources });
    }
    Ok(files)
}
