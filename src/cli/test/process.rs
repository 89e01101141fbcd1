//! Runs a student's program, and ends it with all of its children.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use knight_moves::judge::run::{Ending, Run};
use process_wrap::std::CommandWrap;
use signal_hook::consts::TERM_SIGNALS;
use tempfile::TempDir;

use super::tools::ENDINGS;

/// Four times the longest right output.
const MOST_OUTPUT: usize = 16 << 20;
/// How much of a flood is kept: enough for the answers to a sample or a small test before it.
const KEPT_OF_FLOOD: usize = 256 << 10;
/// How much is kept of each end of standard error. Java names an exception first, and Python last.
const MOST_ERRORS: usize = 4 << 10;
const SHORTEST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_millis(10);

static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub struct Launch {
    /// A program and its arguments.
    pub words: Vec<OsString>,
    /// Where a source file was built. It runs there too, so that it leaves nothing among the user's files.
    pub folder: Option<TempDir>,
}

/// A program in a group of its own hears no Ctrl-C or other signal to end, so [`run`] must end it.
pub fn catch_interrupts() -> io::Result<()> {
    let catch = |&signal| signal_hook::flag::register(signal, IS_INTERRUPTED.clone()).map(drop);
    #[cfg(unix)]
    catch(&signal_hook::consts::SIGHUP)?;
    TERM_SIGNALS.iter().try_for_each(catch)
}

/// Fails once a signal to end has come.
pub fn check_interrupt() -> io::Result<()> {
    if IS_INTERRUPTED.load(Ordering::Relaxed) { Err(ErrorKind::Interrupted.into()) } else { Ok(()) }
}

/// Runs a program with no shell, and with `input` on its standard input.
pub fn run(Launch { words, folder }: &Launch, input: &str, limit: Duration) -> io::Result<Run> {
    check_interrupt()?;
    let mut wrapped = CommandWrap::with_new(&words[0], |program| {
        program
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        if let Some(folder) = folder {
            program.current_dir(folder).env("ONLINE_JUDGE", "true");
            program.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder.path())));
        }
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = wrapped.spawn().map_err(|error| cannot_start(words[0].as_ref(), &error))?;

    // Each pipe has a thread, so that a program that never reads or never ends blocks nothing here.
    let (stdin, input) = (child.stdin().take(), input.to_owned());
    thread::spawn(move || stdin.map(|mut stdin| stdin.write_all(input.as_bytes())));
    let (closed, closings) = mpsc::channel();
    let output = collect(child.stdout().take(), closed.clone(), |bytes| bytes.len() <= MOST_OUTPUT);
    let errors = collect(child.stderr().take(), closed, |bytes| {
        if bytes.len() > 2 * MOST_ERRORS {
            bytes.drain(MOST_ERRORS..bytes.len() - MOST_ERRORS);
        }
        true
    });
    let is_flooded = || output.lock().is_ok_and(|bytes| bytes.len() > MOST_OUTPUT);

    let start = Instant::now();
    let status = loop {
        let is_over = start.elapsed() >= limit || is_flooded() || check_interrupt().is_err();
        // The wrapper's own `try_wait` would wait on Windows for children that outlive the program.
        let status = child.inner_mut().try_wait()?;
        if status.is_some() || is_over {
            break status;
        }
        thread::sleep((start.elapsed() / 8).clamp(SHORTEST_NAP, LONGEST_NAP));
    };
    let time = start.elapsed();
    // This fails if the whole group has already ended.
    let _ = child.start_kill();
    child.wait()?;
    check_interrupt()?;
    // A process that has left the group may hold the pipes open, so they are not waited for long.
    let _ = (0..2).try_for_each(|_| closings.recv_timeout(Duration::from_millis(500)));

    let ending = match status {
        _ if is_flooded() => Ending::Flooded,
        None => Ending::TooSlow,
        Some(status) => ending_of(status),
    };
    let take = |bytes: &Mutex<Vec<u8>>| {
        bytes.lock().map(|mut bytes| std::mem::take(&mut *bytes)).unwrap_or_default()
    };
    let mut output = take(&output);
    if ending == Ending::Flooded {
        output.truncate(KEPT_OF_FLOOD);
    }
    if matches!(ending, Ending::Flooded | Ending::TooSlow) {
        // It is cut at a line's end if it has one, so that no half of a line looks like an answer.
        let end = output.iter().rposition(|&byte| byte == b'\n');
        output.truncate(end.map_or(output.len(), |end| end + 1));
    }
    let text = |bytes: &[u8]| encoding_rs::UTF_8.decode(bytes).0.into_owned();
    Ok(Run { output: text(&output), errors: text(&take(&errors)), ending, time })
}

/// Gathers what a pipe gives, for as long as `keep` says so, and then tells `closed`.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    closed: mpsc::Sender<()>,
    keep: fn(&mut Vec<u8>) -> bool,
) -> Arc<Mutex<Vec<u8>>> {
    let gathered = Arc::new(Mutex::new(Vec::new()));
    let shared = Arc::clone(&gathered);
    thread::spawn(move || {
        let (Some(mut pipe), mut chunk) = (pipe, vec![0; 64 << 10]) else { return };
        while let Ok(length @ 1..) = pipe.read(&mut chunk) {
            let Ok(mut bytes) = shared.lock() else { break };
            bytes.extend_from_slice(&chunk[..length]);
            if !keep(&mut bytes) {
                break;
            }
        }
        let _ = closed.send(());
    });
    gathered
}

fn cannot_start(program: &Path, error: &io::Error) -> io::Error {
    let name = program.to_string_lossy();
    let compiled = if cfg!(windows) { r".\a.exe" } else { "./a.out" };
    // Windows adds .exe to a program's name, but not .cmd or .bat.
    let batch_file =
        which::which(program).ok().filter(|_| cfg!(windows) && program.extension().is_none());
    let advice = if let Some(whole) = batch_file.as_deref().and_then(Path::file_name) {
        format!("Give its whole name: {}", whole.display())
    } else if program.is_file() {
        format!(
            "A source file must end in {ENDINGS}. Run a compiled program as {compiled}, and any other script with its interpreter: -- ruby solution.rb"
        )
    } else if name.contains(' ') {
        "The command runs with no shell, so give each word as an argument: -- ruby solution.rb"
            .to_owned()
    } else {
        format!("Check its name. Give a source file, or a compiled program such as {compiled}")
    };
    io::Error::other(format!("cannot start {name}: {error}. {advice}"))
}

fn ending_of(status: ExitStatus) -> Ending {
    match status.code() {
        Some(code) => Ending::with_exit_code(code as u32),
        // This reads "signal: 11 (SIGSEGV)", and may go on to say that a core was dumped.
        None => Ending::Crashed(status.to_string().replace(':', "").replace(" (core dumped)", "")),
    }
}
