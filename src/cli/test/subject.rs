//! Tells whether the words after `knight test` are a command or files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::tools::is_source;
use crate::cli::io::is_program;

#[derive(PartialEq)]
pub enum Subject {
    Files,
    Command,
    /// A command whose arguments may have been meant as files or as options.
    DoubtfulCommand,
}

impl Subject {
    /// Whatever can be started is a command, unless it is plainly the first of a class's files.
    pub fn of(words: &[OsString], follows_dashes: bool) -> Self {
        let (first, others) = (Path::new(&words[0]), words[1..].iter().map(Path::new));
        if !can_start(first) {
            // On Windows no shell has expanded a `*` yet.
            let is_pattern = cfg!(windows) && first.to_string_lossy().contains('*');
            let heads_files =
                first.exists() && others.clone().any(|path| is_source(path) || path.is_dir());
            let are_files = is_source(first) || first.is_dir() || is_pattern || heads_files;
            return if are_files { Self::Files } else { Self::Command };
        }
        if follows_dashes || !first.is_file() {
            return Self::Command;
        }
        // The names that one `*` gives are all as deep as one another.
        let depth = |path: &Path| path.components().count();
        let peers =
            others.clone().filter(|path| is_source(path) && depth(path) == depth(first)).count();
        let may_be_ours = |word: &Path| is_source(word) || word.to_string_lossy().starts_with("--");
        if is_source(first) && peers >= 2 {
            Self::Files
        } else if peers > 0 || (is_source(first) && others.clone().any(may_be_ours)) {
            Self::DoubtfulCommand
        } else {
            Self::Command
        }
    }
}

fn can_start(word: &Path) -> bool {
    let Ok(program) = which::which(word) else { return false };
    // Some disks call every file executable, so its start must say so too.
    let mut start = Vec::new();
    if File::open(&program).and_then(|file| file.take(256).read_to_end(&mut start)).is_err() {
        return !program.is_dir();
    }
    if cfg!(windows) {
        let extension = program.extension().unwrap_or_default().to_ascii_lowercase();
        return start.starts_with(b"MZ") || extension == "cmd" || extension == "bat";
    }
    let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
    is_program(&start) && !(start.starts_with(b"#!") && first_line.ends_with(b"\r"))
}

/// A folder alone stands for all that is in it. Among others it is one student's, and stands for its
/// source files. A folder that gives nothing stays, to be reported.
pub fn files(words: &[OsString]) -> Vec<PathBuf> {
    let named = match words {
        [folder] => inside(folder.into(), |_| true),
        _ => words.iter().map(PathBuf::from).collect(),
    };
    named.into_iter().flat_map(|path| inside(path, is_source)).collect()
}

fn inside(folder: PathBuf, is_wanted: fn(&Path) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let paths =
        visible.map(|entry| entry.path()).filter(|path| is_wanted(path)).sorted().collect_vec();
    if paths.is_empty() { vec![folder] } else { paths }
}
