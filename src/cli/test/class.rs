//! Tests a class's files, one after another, and gives a row for each.

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use indicatif::ProgressStyle;
use itertools::Itertools;
use knight_moves::judge::run::escaped;
use serde_json::{Value, json};

use super::program::Tester;
use super::{json, status_of, text};
use crate::cli::io::{ACCEPTED, print, print_styled, tell};

/// The status is the gravest of the files'.
pub fn run(files: &[PathBuf], tester: &Tester) -> io::Result<u8> {
    let Tester { spinner, options, .. } = tester;
    spinner.set_style(
        ProgressStyle::with_template("{spinner} {prefix}: {wide_msg}").expect("it is valid"),
    );
    let names: Vec<_> = files.iter().map(|file| escaped(file.to_string_lossy().chars())).collect();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let (mut statuses, mut objects) = (Vec::new(), Vec::new());
    for (file, name) in files.iter().zip(names) {
        spinner.set_prefix(format!("{} of {}, {name}", statuses.len() + 1, files.len()));
        let result = match tester.file(file) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            result => result,
        };
        statuses.push(status_of(&result));
        if options.json {
            let mut object = json::object(&result);
            object["file"] = json!(file.to_string_lossy());
            objects.push(object);
        } else {
            let row = text::row(&result, file, options.format.is_none());
            spinner.suspend(|| print_styled(&format!("{name:width$}  {row}\n")))?;
        }
    }
    spinner.finish_and_clear();
    if options.json {
        print(&format_args!("{}\n", Value::from(objects)))?;
    } else {
        let accepted = statuses.iter().positions(|&status| status == ACCEPTED).count();
        let advice =
            if accepted < files.len() { " Test a file alone for its whole report." } else { "" };
        tell(&format_args!("{accepted} of {} accepted.{advice}", files.len()));
    }
    Ok(statuses.into_iter().max().unwrap_or(ACCEPTED))
}
