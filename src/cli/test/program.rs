//! Tests one program: builds it if it is a file, finds its problem, and runs the trial.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use indicatif::ProgressBar;
use knight_moves::judge::Format;
use knight_moves::judge::run::{self, Attempt, Candidate, Fit, Language, Outline};
use knight_moves::judge::run::{Run, Runner, TestReport};
use pollster::block_on;

use super::build::Source;
use super::process::{self, Launch};
use super::tools::{ENDINGS, Toolchain, is_source};
use super::{Options, errors};
use crate::cli::io::read;

const MOST_SOURCE: usize = 1 << 20;
const FOR_A_SAMPLE: Duration = Duration::from_secs(2);
/// Native code answers a small case at once, and often hangs on input that is for another problem.
const FOR_A_QUICK_LOOK: Duration = Duration::from_millis(60);

/// What comes of a program. Where nothing can be said of it, there is an error instead.
pub enum Conclusion {
    Tested {
        way: Candidate,
        report: TestReport,
        rival: Option<&'static Format>,
    },
    CompileError(String),
    /// No way to take it fits. This is the likeliest, and its run on that format's sample.
    NoFit {
        way: Candidate,
        sample: Attempt,
    },
}

pub struct Tester<'a> {
    pub options: &'a Options,
    /// It draws on standard error, and only if that is a terminal.
    pub spinner: &'a ProgressBar,
    pub looks_for_rival: bool,
}

/// The ways to take a program, and what to start for each one's call.
struct Program<'a> {
    candidates: Vec<Candidate>,
    launches: HashMap<String, Launch>,
    source: Option<&'a Source<'a>>,
}

impl Tester<'_> {
    pub fn command(&self, words: &[OsString]) -> io::Result<Conclusion> {
        let sources = words.iter().filter(|word| is_source(word.as_ref()));
        let code: String = sources.filter_map(|path| fs::read_to_string(path).ok()).collect();
        let candidates = Candidate::for_standard_input(&code, self.options.format);
        let launches = [(String::new(), Launch { words: words.to_vec(), folder: None })].into();
        self.test(&Program { candidates, launches, source: None })
    }

    pub fn file(&self, path: &Path) -> io::Result<Conclusion> {
        let toolchain =
            Toolchain::of(path).filter(|_| !path.is_dir()).ok_or_else(|| unknown(path))?;
        let (language, code) = (toolchain.language, text_of(path)?);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let outline = Outline::of(language, &code);
        let source = Source { path, code: &code, language, outline, tool: toolchain.command()? };
        let mut candidates = source.outline.candidates(&stem, self.options.format);

        self.spinner.set_message("compiling");
        let launches = match source.build_each(&candidates)? {
            Ok(launches) => launches,
            Err(errors) if candidates.iter().any(|way| way.is_named || way.call.is_empty()) => {
                return Ok(Conclusion::CompileError(errors));
            }
            // A call that was only guessed is no fault of the code, but a slip in the code may be why.
            Err(_) => {
                let errors = source.errors_alone()?.map(Conclusion::CompileError);
                return errors.ok_or_else(|| nothing_to_run(language, self.options.format));
            }
        };
        candidates.retain(|way| launches.contains_key(&way.call));
        self.test(&Program { candidates, launches, source: Some(&source) })
    }

    fn test(&self, program: &Program) -> io::Result<Conclusion> {
        let Options { format: chosen, seed, time, .. } = *self.options;
        let Program { candidates, launches, source } = program;
        let (file, language) = source.map(|source| (source.path, source.language)).unzip();
        let process = |way: &Candidate, longest| Process {
            launch: &launches[&way.call],
            file,
            spinner: self.spinner,
            longest,
        };
        let find = |longest| {
            block_on(run::find(candidates, |way| process(way, longest)))
                .expect("there is a candidate")
        };
        let is_native = matches!(language, Some(Language::C | Language::Cpp));
        let first_look = if is_native { FOR_A_QUICK_LOOK } else { time };
        let (way, fit) = match &candidates[..] {
            [only] if only.is_named => (only, Fit::Likely),
            _ => match find(first_look) {
                (_, Fit::Likely | Fit::Unclear) if is_native => find(time),
                found => found,
            },
        };
        let may_be_odin =
            source.is_some_and(|it| it.language == Language::JavaScript && !it.outline.is_program);
        if fit == Fit::Unclear && may_be_odin {
            return Err(nothing_to_run(Language::JavaScript, chosen));
        } else if fit == Fit::Unclear {
            let sample =
                block_on(run::run_sample(&mut process(way, time), way.format, FOR_A_SAMPLE))?;
            return Ok(Conclusion::NoFit { way: way.clone(), sample });
        }

        let mut report = block_on(run::trial(&mut process(way, time), way.format, seed, time))?;
        if let Some(path) = file {
            add_place(&mut report, path);
        }
        let mut rival = None;
        if self.looks_for_rival && chosen.is_none() && candidates.len() > 1 {
            rival = block_on(run::rival(way, candidates, |way| process(way, first_look)))?;
        }
        Ok(Conclusion::Tested { way: way.clone(), report, rival })
    }
}

struct Process<'a> {
    launch: &'a Launch,
    file: Option<&'a Path>,
    spinner: &'a ProgressBar,
    longest: Duration,
}

impl Runner for Process<'_> {
    async fn run(&mut self, input: &str, limit: Duration) -> io::Result<Run> {
        let mut run = process::run(self.launch, input, limit.min(self.longest))?;
        if let Some(file) = self.file {
            run.errors = errors::about_own_file(&run.errors, self.launch, file);
        }
        Ok(run)
    }

    fn report(&mut self, progress: &str) {
        self.spinner.set_message(progress.to_owned());
    }
}

/// Adds to an exception the place that its trace gives.
fn add_place(report: &mut TestReport, file: &Path) {
    let place =
        report.failure.as_ref().and_then(|failure| errors::place(&failure.run.errors, file));
    let exception = report.facts.iter_mut().find(|fact| fact.id == "exception");
    if let Some((fact, place)) = exception.zip(place) {
        fact.text = format!("{} ({})", fact.text, run::escaped(place.chars()));
    }
}

fn text_of(path: &Path) -> io::Result<String> {
    let code = encoding_rs::UTF_8.decode(&read(path, "the file", MOST_SOURCE)?).0.into_owned();
    let fault = if code.contains('\0') {
        "it is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8"
    } else if code.trim().is_empty() {
        "it is empty. Save your solution in it"
    } else {
        return Ok(code.replace("\r\n", "\n").replace('\r', "\n"));
    };
    Err(io::Error::other(fault))
}

fn unknown(path: &Path) -> io::Error {
    io::Error::other(if path.is_dir() {
        format!("it is a folder with no {ENDINGS} file in it")
    } else if !path.exists() {
        "there is no such file. A problem is named as in --format 439".to_owned()
    } else {
        format!(
            "its name does not end in {ENDINGS}. For another language, give the command that runs it after --"
        )
    })
}

fn nothing_to_run(language: Language, chosen: Option<&Format>) -> io::Error {
    let is_script = matches!(language, Language::JavaScript | Language::Python);
    let lack = if is_script {
        "it was not seen to read standard input"
    } else {
        "no main was found in it"
    };
    let mut message = match Outline::usual_calls(chosen).join(" or ") {
        calls if calls.is_empty() => format!("{lack}."),
        calls => format!("{lack}, and no function was found that answers as {calls} should."),
    };
    if language == Language::JavaScript {
        message +=
            " For The Odin Project, open the page (`npm start`), and paste it under Test my code.";
    }
    io::Error::other(message)
}
