//! Compiles a copy of a source file in a temporary folder, with a driver if it is a function.
//!
//! The copy is UTF-8, has a fixed name, and has each line where the student's file has it.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io, thread};

use itertools::{Itertools, chain};
use knight_moves::judge::Format;
use knight_moves::judge::run::{Candidate, Ending, Language, Outline, pattern};
use tempfile::TempDir;

use super::errors;
use super::process::{self, Launch};

const FOR_COMPILING: Duration = Duration::from_secs(60);
/// Judges offer several, and code for one may not compile under another. `2a` is C++20.
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++2a", "-std=gnu++11"];
/// C++20's headers take half as long again to compile, so it goes first only for code that has these.
const SIGNS_OF_CPP20: [&str; 7] =
    ["ranges", "views::", "ssize", ".contains(", "<=>", "span<", "concept "];
/// What LeetCode and GeeksforGeeks import before a solution.
pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

macro_rules! driver {
    ($name:literal) => {
        include_str!(concat!("../../judge/drivers/", $name))
    };
}

pub struct Source<'a> {
    pub path: &'a Path,
    pub code: &'a str,
    pub language: Language,
    pub outline: Outline<'a>,
    /// The compiler or the interpreter, and any flags of the user's.
    pub tool: Vec<OsString>,
}

/// The error is what the compiler said.
pub type Built<T> = Result<T, String>;

/// The commands that may compile it, to be tried in turn, and the command that then runs it.
struct Recipe {
    compile: Vec<Vec<OsString>>,
    run: Vec<OsString>,
}

impl Source<'_> {
    /// What to start for each call that compiles. If none does, it gives the last one's errors. Standard
    /// input comes last, so where the code has a `main`, those mention no driver.
    pub fn build_each(&self, ways: &[Candidate]) -> io::Result<Built<HashMap<String, Launch>>> {
        let ways = ways.iter().unique_by(|way| &way.call).collect_vec();
        let (mut launches, mut last_errors) = (HashMap::new(), String::new());
        thread::scope(|scope| {
            let builds = ways.iter().map(|way| scope.spawn(|| self.build(way))).collect_vec();
            for (way, build) in ways.iter().zip(builds) {
                match build.join().expect("a build does not panic")? {
                    Ok(launch) => _ = launches.insert(way.call.clone(), launch),
                    Err(errors) => last_errors = errors,
                }
            }
            Ok(if launches.is_empty() { Err(last_errors) } else { Ok(launches) })
        })
    }

    /// The errors of the code with a site's imports, and a driver that calls none of it.
    pub fn errors_alone(&self) -> io::Result<Option<String>> {
        let no_call = Candidate { format: Format::all()[0], call: "0".into(), is_named: false };
        Ok(self.build(&no_call)?.err())
    }

    fn build(&self, candidate: &Candidate) -> io::Result<Built<Launch>> {
        let folder = TempDir::with_prefix("knight-")?;
        let call = Some(candidate).filter(|candidate| !candidate.call.is_empty());
        let recipe = match self.language {
            Language::Java => self.java(folder.path(), call),
            Language::Python => self.python(folder.path(), call),
            Language::JavaScript => self.javascript(folder.path(), call),
            _ => self.c(folder.path(), call),
        }?;
        let mut launch = Launch { words: Vec::new(), folder: Some(folder) };
        let mut failures = Vec::new();
        for words in recipe.compile {
            launch.words.clone_from(&words);
            let Some(complaint) = complaint_of(&launch)? else {
                return Ok(Ok(Launch { words: recipe.run, ..launch }));
            };
            failures.push((words, complaint));
        }
        // A complaint that names no file of ours is about the compiler's flags or its set-up.
        let Some((words, complaint)) = failures.iter().find(|(_, text)| text.contains("knight_"))
        else {
            let said = failures.last().map_or("", |(_, text)| text.trim());
            let tool = self.tool.iter().map(|word| word.display()).join(" ");
            return Err(io::Error::other(
                format!("{tool} failed, and named no line of it.\n{said}").trim_end(),
            ));
        };
        let mut complaint = complaint.clone();
        if call.is_some() && matches!(self.language, Language::C | Language::Cpp) {
            // A brace that is left open would be blamed on the driver's lines, which follow the code.
            launch.words =
                chain(words.clone(), ["-fsyntax-only".into(), "-UKNIGHT_CALL".into()]).collect();
            complaint = complaint_of(&launch)?.unwrap_or(complaint);
        }
        let complaint = errors::about_own_file(&complaint, &launch, self.path);
        if complaint.starts_with("<the driver>") {
            return Ok(Err(format!("It cannot be called as {}.\n{complaint}", candidate.call)));
        }
        Ok(Err(complaint))
    }

    fn c(&self, folder: &Path, call: Option<&Candidate>) -> io::Result<Recipe> {
        let is_cpp = self.language == Language::Cpp;
        let [solution, driver] = ["knight_solution", "knight_driver"]
            .map(|stem| format!("{stem}.{}", if is_cpp { "cpp" } else { "c" }));
        write(folder, &solution, self.code)?;
        write(folder, "supplied/bits/stdc++.h", driver!("supplied/stdc++.h"))?;
        let sources = match call {
            None => vec![solution],
            Some(Candidate { format, call, .. }) => {
                write(folder, &driver, driver!("c.c"))?;
                let is_gfg = u8::from(format.id() == "gfg");
                vec![driver, format!("-DKNIGHT_CALL={call}"), format!("-DKNIGHT_IS_GFG={is_gfg}")]
            }
        };
        let program = format!("program{EXE_SUFFIX}");
        let mut flags =
            vec!["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "supplied", "-o", &program];
        flags.extend(chain(sources.iter().map(String::as_str), ["-lm"]));
        if cfg!(windows) && !self.tool[0].to_string_lossy().contains("clang") {
            // MinGW gives a program 2 MB of stack, where Linux gives 8.
            flags.push("-Wl,--stack,8388608");
        }
        let compile = if self.tool.iter().any(|word| word.as_encoded_bytes().starts_with(b"-std="))
        {
            vec![self.tool_with(&flags)]
        } else {
            let mut standards = if is_cpp { CPP_STANDARDS.to_vec() } else { vec!["-std=gnu11"] };
            if is_cpp && SIGNS_OF_CPP20.iter().any(|sign| self.code.contains(sign)) {
                standards.swap(0, 1);
            }
            standards
                .iter()
                .map(|&standard| self.tool_with(&[&flags, &[standard][..]].concat()))
                .collect()
        };
        Ok(Recipe { compile, run: vec![folder.join(&program).into()] })
    }

    fn java(&self, folder: &Path, call: Option<&Candidate>) -> io::Result<Recipe> {
        // Without `package` and `public`, a class needs no folder or file of its own name. Spaces keep the columns.
        let code = pattern(r"(?m)^[ \t]*package[ \t]+[\w.]+[ \t]*;").replace(self.code, "");
        let public = r"\bpublic(\s(?:\s|final|abstract)*(?:class|interface|enum|record)\s)";
        let code = pattern(public).replace_all(&code, "      $1");
        let mut compile =
            self.tool_with(&["-encoding", "UTF-8", "-cp", ".", "knight_solution.java"]);
        let class = if let Some(Candidate { format, call, .. }) = call {
            let driver = driver!("java.java")
                .replace("KNIGHT_IS_GFG", &(format.id() == "gfg").to_string())
                .replace("KNIGHT_CALL", call);
            write(folder, "knight_solution.java", &format!("{JAVA_IMPORTS}{code}"))?;
            write(folder, "knight_driver.java", &driver)?;
            write(folder, "javafx/util/Pair.java", driver!("supplied/Pair.java"))?;
            compile.extend(["knight_driver.java", "javafx/util/Pair.java"].map(OsString::from));
            "KnightDriver".to_owned()
        } else {
            write(folder, "knight_solution.java", &code)?;
            self.outline.main_class().unwrap_or("knight_solution".to_owned())
        };
        // Another `java` on PATH may be older than this compiler.
        let java = which::which(Path::new(&self.tool[0]).with_file_name("java"))
            .or_else(|_| which::which("java"))
            .map_err(|_| {
                io::Error::other("javac is on PATH, but java is not. Add the JDK's bin folder")
            })?;
        let flags = ["-Xss64m", "-XX:+UseSerialGC", "-DONLINE_JUDGE=true", "-cp", ".", &class];
        let run = chain([java.into()], flags.map(OsString::from)).collect();
        Ok(Recipe { compile: vec![compile], run })
    }

    fn python(&self, folder: &Path, call: Option<&Candidate>) -> io::Result<Recipe> {
        let solution = "knight_solution.py";
        let coding = pattern(r"\A((?:.*\n)?#.*coding[:=] *)[-\w.]+");
        write(folder, solution, &coding.replace(self.code, "${1}utf-8"))?;
        let run = match call {
            None => self.tool_with(&[solution]),
            Some(Candidate { format, call, .. }) => {
                write(folder, "knight_driver.py", driver!("python.py"))?;
                self.tool_with(&["knight_driver.py", solution, format.id(), call])
            }
        };
        Ok(Recipe { compile: vec![self.tool_with(&["-m", "py_compile", solution])], run })
    }

    fn javascript(&self, folder: &Path, call: Option<&Candidate>) -> io::Result<Recipe> {
        let is_module =
            self.outline.is_module || self.path.extension().is_some_and(|end| end == "mjs");
        let solution = if is_module { "knight_solution.mjs" } else { "knight_solution.cjs" };
        write(folder, "package.json", r#"{ "type": "module" }"#)?;
        write(folder, "javascript.js", driver!("javascript.js"))?;
        write(folder, "knight_driver.js", driver!("node.js"))?;
        let mut run = self.tool_with(&["--import=./knight_driver.js", solution]);
        let mut code = self.code.to_owned();
        if let Some(Candidate { format, call, .. }) = call {
            let variables = "{ x, y, knightPos, targetPos, n }";
            code = format!("{code}\n;knightFeed(({variables}) => {call});\n");
            run.push(format.id().into());
        }
        write(folder, solution, &code)?;
        // A brace that is left open would be blamed on the line that calls the driver.
        let alone = format!("alone/{solution}");
        write(folder, &alone, self.code)?;
        Ok(Recipe { compile: vec![self.tool_with(&["--check", &alone])], run })
    }

    fn tool_with(&self, arguments: &[&str]) -> Vec<OsString> {
        chain(self.tool.clone(), arguments.iter().map(OsString::from)).collect()
    }
}

/// What a compiler says, if it fails.
fn complaint_of(compiler: &Launch) -> io::Result<Option<String>> {
    let run = process::run(compiler, "", FOR_COMPILING)?;
    match run.ending {
        Ending::Finished => Ok(None),
        Ending::Crashed(_) => Ok(Some(run.errors + &run.output)),
        _ => Err(io::Error::other("its compiler did not finish, and was stopped")),
    }
}

fn write(folder: &Path, name: &str, text: &str) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(path, text)
}
