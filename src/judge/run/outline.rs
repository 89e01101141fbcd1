//! What a source file offers to be run by: its functions, its `main`, and whether it reads input.
//!
//! This is no parser. What it finds is only tried, and a compiler has the last word.

use itertools::Itertools;
use regex_lite::Regex;

use super::{Candidate, Language};
use crate::judge::Format;

/// For each site that calls a function: its format, the function's name, and the driver's variables.
const SITES: [(&str, &str, &[&str]); 2] = [
    ("leetcode1197", "minKnightMoves", &["x", "y"]),
    ("gfg", "minStepToReachTarget", &["knightPos", "targetPos", "n"]),
];
/// Each call that is tried may have to be compiled.
const MOST_CALLS: usize = 6;

const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const COMMENT: &str = r"//.*|/\*(?s:.*?)(?:\*/|\z)";
const PYTHON_COMMENT: &str = r#"#.*|"""(?s:.*?)(?:"""|\z)|'''(?s:.*?)(?:'''|\z)"#;
const DIRECTIVE: &str = r"(?m:^[ \t]*#(?:\\\r?\n|.)*)";
const TEMPLATE: &str = r"`[^`]*(?:`|\z)";
/// The head of a class, the head of a function, or any other brace.
const HEAD_OR_BRACE: &str = r"(?x)
    \b(?:class|struct|enum|interface) \s+ (?<class>\w+) [^;{}()]{0,80} \{
    | (?<static>\bstatic\s+)? \b(?<name>\w+) \s* (?:=\s*(?:function\s*\w*\s*)?)?
      \( (?<parameters>[^(){};]*) \) \s*
      (?: =>\s*\{? | (?:const|noexcept|->\s*\w+|throws[\w\s,.]+)? \s*\{ )
    | [{}]";
const PYTHON_HEAD: &str =
    r"(?m)^class +(?<class>\w+)|^(?<indent>[ \t]*)def +(?<name>\w+) *\((?<parameters>[^()]*)\)";

pub struct Outline<'a> {
    language: Language,
    code: &'a str,
    functions: Vec<Function>,
    /// Whether it can be run as it is, on standard input.
    is_program: bool,
    /// Whether it is JavaScript with `import` or `export`.
    pub is_module: bool,
}

struct Function {
    name: String,
    /// How many have no default.
    parameters: usize,
    /// The classes that it is in, the outermost first.
    classes: Vec<String>,
    is_static: bool,
}

impl<'a> Outline<'a> {
    pub fn of(language: Language, code: &'a str) -> Self {
        let (skipped, sign_of_program) = match language {
            Language::Python => {
                (vec![PYTHON_COMMENT], r"\b(?:input|stdin)\b|\b(?:open|read)\(\s*0")
            }
            Language::JavaScript => (vec![COMMENT, TEMPLATE], r"\bstdin\b|\bread(?:File)?Sync\("),
            _ => (vec![COMMENT, DIRECTIVE], r"\bmain\s*\("),
        };
        let bare = pattern(&format!("{}|{STRING}", skipped.join("|"))).replace_all(code, " ");
        let functions = match language {
            Language::Python => python_functions(&bare),
            _ => braced_functions(&bare),
        };
        let is_program = pattern(sign_of_program).is_match(&bare) || code.contains("/dev/stdin");
        let is_module = pattern(r"(?m)^\s*(?:import|export)[\s{*]").is_match(&bare);
        Self { language, code, functions, is_program, is_module }
    }

    /// The class that has `main`, as `java` names it.
    pub fn main_class(&self) -> Option<String> {
        let main = self.functions.iter().find(|function| function.name == "main")?;
        (!main.classes.is_empty()).then(|| main.classes.join("$"))
    }

    /// The ways to take the code: the calls that a site would make, and then standard input.
    pub fn candidates(&self, chosen: Option<&'static Format>) -> Vec<Candidate> {
        let calls = self.functions.iter().filter_map(|one| self.call_of(one)).collect_vec();
        // Any script can be run. But one for The Odin Project is a function, which only the page calls.
        let is_script = matches!(self.language, Language::Python | Language::JavaScript);
        let is_odin = chosen.is_some_and(|format| format.answer.is_path());
        let may_run = self.is_program || (is_script && calls.is_empty() && !is_odin);

        // Beside a site's function, or in a program that reads its input, other functions are helpers.
        let has_helpers = self.is_program || calls.iter().any(|call| call.is_named);
        let calls = calls.into_iter().filter(|call| {
            (call.is_named || !has_helpers) && chosen.is_none_or(|format| format == call.format)
        });
        let mut candidates = calls.unique_by(|one| one.call.clone()).take(MOST_CALLS).collect_vec();
        if may_run {
            candidates.extend(Candidate::for_standard_input(self.code, chosen));
        }
        candidates
    }

    fn call_of(
        &self,
        Function { name, parameters, classes, is_static }: &Function,
    ) -> Option<Candidate> {
        let (id, usual_name, variables) = SITES.iter().find(|site| site.2.len() == *parameters)?;
        let receiver = match (&classes[..], self.language) {
            ([], _) => String::new(),
            ([class], Language::JavaScript) if *is_static => format!("{class}."),
            ([class], Language::JavaScript | Language::Java) => format!("new {class}()."),
            ([class], _) => format!("{class}()."),
            _ => return None,
        };
        let is_constructor =
            classes.contains(name) || ["constructor", "__init__"].contains(&name.as_str());
        (!is_constructor).then_some(Candidate {
            format: id.parse().ok()?,
            call: format!("{receiver}{name}({})", variables.join(", ")),
            is_named: name.eq_ignore_ascii_case(usual_name),
        })
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}

/// Those that are inside nothing but classes.
fn braced_functions(bare: &str) -> Vec<Function> {
    // For each brace that is open, the class whose it is.
    let (mut functions, mut open) = (Vec::new(), Vec::<Option<&str>>::new());
    for found in pattern(HEAD_OR_BRACE).captures_iter(bare) {
        if let Some(name) = found.name("name")
            && let Some(classes) =
                open.iter().rev().map(|class| class.map(String::from)).collect::<Option<Vec<_>>>()
        {
            functions.push(Function {
                name: name.as_str().to_owned(),
                parameters: count(&found["parameters"]),
                classes: classes.into_iter().rev().collect(),
                is_static: found.name("static").is_some(),
            });
        }
        if found[0].ends_with('{') {
            open.push(found.name("class").map(|class| class.as_str()));
        } else if found[0].ends_with('}') {
            open.pop();
        }
    }
    functions
}

/// Those at the top level, and the methods of the classes there.
fn python_functions(bare: &str) -> Vec<Function> {
    let (mut functions, mut class) = (Vec::new(), None);
    for found in pattern(PYTHON_HEAD).captures_iter(bare) {
        if found.name("indent").is_none_or(|indent| indent.is_empty()) {
            class = found.name("class").map(|class| class.as_str().to_owned());
        }
        let Some(name) = found.name("name") else { continue };
        let (first, rest) = found["parameters"].split_once(',').unwrap_or_default();
        let parameters = match class {
            None if found["indent"].is_empty() => count(&found["parameters"]),
            Some(_) if first.trim() == "self" => count(rest),
            _ => continue,
        };
        let (name, classes) = (name.as_str().to_owned(), Vec::from_iter(class.clone()));
        functions.push(Function { name, parameters, classes, is_static: false });
    }
    functions
}

/// The parameters that have no default. A comma inside a type's brackets parts nothing.
fn count(parameters: &str) -> usize {
    let mut depth = 0;
    let parts = parameters.split(|character| {
        depth += i32::from("<[".contains(character)) - i32::from(">]".contains(character));
        character == ',' && depth == 0
    });
    parts.filter(|part| !part.trim().is_empty() && !part.contains('=')).count()
}
