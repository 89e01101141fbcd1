//! Reads what a compiler or a crashed program wrote about the copy of a student's file.

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::LazyLock;

use knight_moves::judge::run::pattern;
use regex_lite::{NoExpand, Regex};

use super::build::JAVA_IMPORTS;
use super::process::Launch;

/// The parts of a trace that are the driver's or Node's own.
static OTHERS_FRAMES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?mx)^(?: .*(?:node:internal|\(node:|included\ from\ knight_driver|\bat\ .*knight_driver).*\n
          | Node\.js\ v.*\n
          | \ \ File\ ".*knight_driver.*\n(?:\ {4}.*\n)* )"#,
    )
});
static DRIVER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"[^\s"(]*knight_driver\.\w+"#));
static COPY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"[^\s"(]*knight_solution\.\w+"#));

/// The same errors, as if they were about the student's own file.
pub fn about_own_file(errors: &str, launch: &Launch, file: &Path) -> String {
    let Some(folder) = &launch.folder else { return errors.to_owned() };
    let errors = errors.replace(&format!("{}{MAIN_SEPARATOR}", folder.path().display()), "");
    let errors = OTHERS_FRAMES.replace_all(&errors, "").replace(JAVA_IMPORTS, "");
    let errors = DRIVER.replace_all(&errors, "<the driver>");
    COPY.replace_all(&errors, NoExpand(&file.to_string_lossy())).into_owned()
}

/// Where in the file they arose, as `a.py:3`. Python gives the innermost call last, and the others first.
pub fn place(errors: &str, file: &Path) -> Option<String> {
    let name = file.to_string_lossy();
    let after_name = || errors.split(&*name).skip(1);
    let in_python = after_name().filter_map(|rest| rest.strip_prefix("\", line ")).last();
    let rest = in_python.or_else(|| after_name().find_map(|rest| rest.strip_prefix(':')))?;
    let line: u32 = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    Some(format!("{name}:{line}"))
}

/// The line that says most, with its place.
pub fn summary(errors: &str, file: &Path) -> String {
    let signs = [" error: ", "Error: ", "undefined reference"];
    let mut lines = errors.lines().map(str::trim);
    let line = lines.clone().find(|line| signs.iter().any(|sign| line.contains(sign)));
    let line = line.or(lines.next()).unwrap_or_default();
    match place(errors, file) {
        Some(place) if !line.contains(&place) => format!("{line} ({place})"),
        _ => line.to_owned(),
    }
}
