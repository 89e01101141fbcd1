//! How a source file can be run: its functions, its `main`, and whether it reads input.
//!
//! This is no parser. What it finds is only tried, and a compiler has the last word.

use itertools::Itertools;
use regex_lite::Regex;

use super::{Candidate, Language};
use crate::judge::Format;

/// A site that calls a function.
struct Site {
    format: &'static str,
    name: &'static str,
    /// Those of the drivers.
    variables: &'static [&'static str],
}

const SITES: [Site; 2] = [
    Site { format: "leetcode1197", name: "minKnightMoves", variables: &["x", "y"] },
    Site {
        format: "gfg",
        name: "minStepToReachTarget",
        variables: &["knightPos", "targetPos", "n"],
    },
];
/// Each call that is tried may have to be compiled.
const MOST_CALLS: usize = 6;
/// In how many classes a function is looked for.
const DEEPEST: usize = 4;

const STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
const COMMENT: &str = r"//.*|/\*(?s:.*?)(?:\*/|\z)";
const PYTHON_COMMENT: &str = r#"#.*|"""(?s:.*?)(?:"""|\z)|'''(?s:.*?)(?:'''|\z)"#;
const DIRECTIVE: &str = r"(?m:^[ \t]*#(?:\\\n|.)*)";
const TEMPLATE: &str = r"`[^`]*(?:`|\z)";
/// The head of a class, the head of a function, or any other brace.
const HEAD_OR_BRACE: &str = r"(?x)
    \b(?:class|struct|enum|interface) \s+ (?<class>\w+) [^;{}()]{0,80} \{
    | (?<static>\bstatic\s+)? \b(?:(?<owner>\w+)::)? (?<name>\w+) \s* (?:=\s*(?:function\s*\w*\s*)?)?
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
    pub is_program: bool,
    /// Whether it is JavaScript with `import` or `export`.
    pub is_module: bool,
}

struct Function {
    name: String,
    /// As they are written.
    parameters: String,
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
        let mains = self.functions.iter().filter(|function| function.name == "main");
        let main = mains.find_or_first(|main| main.parameters.contains("String"))?;
        (!main.classes.is_empty()).then(|| main.classes.join("$"))
    }

    /// The ways to take the code: the calls that a site would make, and then standard input.
    pub fn candidates(&self, file_name: &str, chosen: Option<&'static Format>) -> Vec<Candidate> {
        let calls = self.functions.iter().filter_map(|one| self.call_of(one)).collect_vec();
        // A script that shows no sign of being a function for some site is run, whatever it does.
        let is_function = !calls.is_empty()
            || SITES.iter().any(|site| self.code.contains(site.name))
            || chosen.is_some_and(|format| format.answer.is_path());
        let is_script = matches!(self.language, Language::Python | Language::JavaScript);

        // Beside a site's function, or in a program that reads its input, other functions are helpers.
        let has_helpers = self.is_program || calls.iter().any(|call| call.is_named);
        let calls = calls.into_iter().filter(|call| {
            (call.is_named || !has_helpers) && chosen.is_none_or(|format| format == call.format)
        });
        let mut candidates = calls.unique_by(|one| one.call.clone()).take(MOST_CALLS).collect_vec();
        if self.is_program || (is_script && !is_function) {
            // Students name their files 7562.cpp, BOJ_7562.py or Main7562.java.
            let numbers = file_name.replace(|c: char| !c.is_ascii_digit(), " ");
            let names = format!("{file_name} {numbers} {}", self.code);
            candidates.extend(Candidate::for_standard_input(&names, chosen));
        }
        candidates
    }

    /// How the sites, or the chosen one, call a solution.
    pub fn usual_calls(chosen: Option<&Format>) -> Vec<String> {
        let sites =
            SITES.iter().filter(|site| chosen.is_none_or(|format| format.id == site.format));
        sites.map(|site| format!("{}({})", site.name, site.variables.join(", "))).collect()
    }

    fn call_of(&self, function: &Function) -> Option<Candidate> {
        let Function { name, parameters, classes, is_static } = function;
        let site = SITES.iter().find(|site| site.variables.len() == count(parameters))?;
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
            format: site.format.parse().ok()?,
            call: format!("{receiver}{name}({})", site.variables.join(", ")),
            is_named: name.eq_ignore_ascii_case(site.name),
        })
    }
}

#[allow(clippy::missing_panics_doc, reason = "every pattern is a constant")]
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

/// Those that are inside nothing but classes.
fn braced_functions(bare: &str) -> Vec<Function> {
    // For each open brace, the class that it opens, if any.
    let (mut functions, mut open) = (Vec::new(), Vec::new());
    for found in pattern(HEAD_OR_BRACE).captures_iter(bare) {
        let text = |group| found.name(group).map(|part| part.as_str().to_owned());
        if let Some(name) = text("name")
            && open.len() <= DEEPEST
            && open.iter().all(Option::is_some)
        {
            functions.push(Function {
                name,
                parameters: found["parameters"].to_owned(),
                classes: open.iter().flatten().cloned().chain(text("owner")).collect(),
                is_static: text("static").is_some(),
            });
        }
        if found[0].ends_with('{') {
            open.push(text("class"));
        } else if found[0].ends_with('}') {
            open.pop();
        }
    }
    functions
}

/// Those at the top level, and the methods of the classes there.
fn python_functions(bare: &str) -> Vec<Function> {
    let (mut functions, mut class, mut indent_of_methods) = (Vec::new(), None, None);
    for found in pattern(PYTHON_HEAD).captures_iter(bare) {
        let text = |group| found.name(group).map(|part| part.as_str().to_owned());
        let indent = text("indent").map_or(0, |indent| indent.len());
        if indent == 0 {
            (class, indent_of_methods) = (text("class"), None);
        }
        if let Some(name) = text("name")
            && (indent == 0
                || (class.is_some() && indent == *indent_of_methods.get_or_insert(indent)))
        {
            let (parameters, classes) =
                (found["parameters"].to_owned(), Vec::from_iter(class.clone()));
            functions.push(Function { name, parameters, classes, is_static: false });
        }
    }
    functions
}

/// How many arguments a call needs. A comma inside a type's brackets separates nothing.
fn count(parameters: &str) -> usize {
    let mut depth = 0;
    let parts = parameters.split(|character| {
        depth += i32::from("<[".contains(character)) - i32::from(">]".contains(character));
        character == ',' && depth == 0
    });
    parts.filter(|part| !["", "self", "cls"].contains(&part.trim()) && !part.contains('=')).count()
}
