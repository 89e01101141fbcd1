//! Finds the compiler or the interpreter for a file.

use std::env::{self, consts::OS};
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};

use knight_moves::judge::run::Language;

pub struct Toolchain {
    pub language: Language,
    /// In lower case.
    extensions: &'static [&'static str],
    /// The variable that may name a compiler, with its flags.
    setting: Option<&'static str>,
    /// The usual names of the program, the likeliest first.
    names: &'static [&'static str],
    /// Arguments that a working one takes. Windows and macOS have stubs that only offer an install.
    probe: &'static [&'static str],
    what: &'static str,
    /// How to get it on Windows, on macOS, and on Debian or Ubuntu.
    install: [&'static str; 3],
}

const MINGW: &str = "install MinGW-w64 from https://www.msys2.org, and add its bin folder to PATH";
const XCODE: &str = "run: xcode-select --install";
const JDK: &str = "install a JDK from https://adoptium.net";
const PYTHON: &str = "install it from https://www.python.org";

static ALL: [Toolchain; 5] = [
    Toolchain {
        language: Language::C,
        extensions: &["c"],
        setting: Some("CC"),
        names: &["gcc", "cc", "clang"],
        probe: &["--version"],
        what: "a C compiler",
        install: [MINGW, XCODE, "run: sudo apt install gcc"],
    },
    Toolchain {
        language: Language::Cpp,
        extensions: &["cpp", "cc", "cxx", "c++"],
        setting: Some("CXX"),
        names: &["g++", "c++", "clang++"],
        probe: &["--version"],
        what: "a C++ compiler",
        install: [MINGW, XCODE, "run: sudo apt install g++"],
    },
    Toolchain {
        language: Language::Java,
        extensions: &["java"],
        setting: None,
        names: &["javac"],
        probe: &["-version"],
        what: "a Java compiler",
        install: [JDK, JDK, "run: sudo apt install default-jdk"],
    },
    Toolchain {
        language: Language::Python,
        extensions: &["py", "py3"],
        setting: None,
        names: &["python3", "py", "python"],
        probe: &[
            "-IXutf8",
            "-c",
            "import sys; assert sys.version_info >= (3, 9); print(sys.executable)",
        ],
        what: "Python 3.9 or later",
        install: [PYTHON, PYTHON, "run: sudo apt install python3"],
    },
    Toolchain {
        language: Language::JavaScript,
        extensions: &["js", "mjs", "cjs"],
        setting: None,
        names: &["node"],
        probe: &["--import=node:fs", "--print", "process.execPath"],
        what: "Node 20 or later",
        install: ["install it from https://nodejs.org"; 3],
    },
];

/// For messages.
pub const ENDINGS: &str = ".c, .cpp, .java, .py or .js";

pub fn is_source(path: &Path) -> bool {
    Toolchain::of(path).is_some()
}

impl Toolchain {
    /// The one for a file with this name.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        ALL.iter().find(|toolchain| toolchain.extensions.contains(&&*extension))
    }

    /// The program, by its whole path, and the flags that its setting gives.
    pub fn command(&self) -> io::Result<Vec<OsString>> {
        if let Some(setting) = self.setting
            && let Some(value) = env::var(setting).ok().filter(|value| !value.trim().is_empty())
        {
            return named_by(setting, &value);
        }
        let found = self.names.iter().find_map(|name| self.working(name));
        found.map(|program| vec![program]).ok_or_else(|| self.missing())
    }

    fn working(&self, name: &str) -> Option<OsString> {
        let program = std::path::absolute(which::which(name).ok()?).ok()?;
        let probe = Command::new(&program).args(self.probe).stdin(Stdio::null()).output().ok()?;
        // An interpreter prints its own path, which starts far sooner than a version manager's script.
        let printed = String::from_utf8_lossy(&probe.stdout);
        let own = Some(Path::new(printed.trim())).filter(|own| own.is_file());
        probe.status.success().then(|| own.unwrap_or(&program).into())
    }

    fn missing(&self) -> io::Error {
        let Self { what, names, install: [windows, macos, debian], .. } = self;
        let advice = match OS {
            "windows" => format!("To get it, {windows}"),
            "macos" => format!("To get it, {macos}"),
            _ => format!("On Debian or Ubuntu, {debian}"),
        };
        let names = names.join(" or ");
        io::Error::other(format!("it needs {what}, and no working {names} is on PATH. {advice}"))
    }
}

/// A setting is a path, which may have spaces in it, or else a command's words.
fn named_by(setting: &str, value: &str) -> io::Result<Vec<OsString>> {
    let words: Vec<_> =
        if which::which(value).is_ok() { vec![value] } else { value.split_whitespace().collect() };
    let program = which::which(words[0]).map_err(|_| {
        io::Error::other(format!(
            "{setting} is {value}, but there is no such program. Install it, or unset {setting}"
        ))
    })?;
    let flags = words[1..].iter().map(OsString::from);
    Ok([std::path::absolute(program)?.into()].into_iter().chain(flags).collect())
}
