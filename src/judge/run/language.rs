//! Tells which language a program is in.

use crate::{apply, plain_object};

#[apply(plain_object!)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    JavaScript,
    Python,
    C,
    Cpp,
    Java,
    Other,
}

/// How lines start that only one of the languages has. The first language to have such a line is taken.
const OWN_LINES: [(Language, &[&str]); 4] = [
    (
        Language::Other,
        &["fn main", "impl ", "package main", "func ", "fun ", "using System", "puts "],
    ),
    (Language::Cpp, &["using namespace ", "std::", "public:", "#include<ios", "#include <ios"]),
    (
        Language::Java,
        &["import java", "public class ", "public static ", "public int ", "System.out."],
    ),
    (Language::C, &["#include", "int main", "int minKnightMoves", "int minStepToReachTarget"]),
];

impl Language {
    /// There is none where no line looks like a program's.
    pub fn of(code: &str) -> Option<Self> {
        let lines = || code.lines().map(str::trim);
        // In Python, `func` and `puts` are names like any other.
        let others = || lines().filter(|line| line.split_whitespace().nth(1) != Some("="));
        let own =
            OWN_LINES.iter().find(|(_, starts)| others().any(|line| starts_with(line, starts)));
        match own {
            Some((Self::C, _)) if code.contains("std::") => return Some(Self::Cpp),
            Some(&(language, _)) => return Some(language),
            None => {}
        }
        let count = |is_its: fn(&str) -> bool| lines().filter(|line| is_its(line)).count();
        match (count(is_javascript), count(is_python)) {
            (0, 0) => None,
            (javascript, python) if javascript > python => Some(Self::JavaScript),
            _ => Some(Self::Python),
        }
    }
}

fn starts_with(line: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| line.starts_with(start))
}

fn is_javascript(line: &str) -> bool {
    let declares = starts_with(line, &["const ", "let ", "var ", "function", "export ", "async "]);
    // A sentence can end in "this." too, but no name follows its full stop.
    let is_name_start = |letter: char| letter.is_alphabetic() || "_#$".contains(letter);
    let uses_member = line.split("this.").skip(1).any(|rest| rest.starts_with(is_name_start));
    (declares && line.contains(['=', '(', '{']))
        || uses_member
        || ["console.log(", "require("].iter().any(|sign| line.contains(sign))
}

fn is_python(line: &str) -> bool {
    let opens_block = starts_with(line, &["def ", "class ", "for ", "while ", "if ", "try"]);
    (opens_block && line.ends_with(':'))
        || starts_with(line, &["print(", "import sys", "from collections "])
        || line.contains("input()")
}
