//! What must hold for any bytes at all. The property tests and the fuzzers both run these.

use std::io::{self, Read};

use knight_moves::judge::{self, Finding, Format, Outcome, Report};
use knight_moves::scene::{Link, Scene, ShownCase};

/// Hands out its bytes a few at a time, as a slow pipe does.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

/// One of the formats, or none so that it is recognised.
pub fn format(choice: u8) -> Option<&'static Format> {
    Format::all().get(usize::from(choice) % (Format::all().len() + 1)).copied()
}

fn assert_printable(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}

fn assert_located(report: &Report, input: &[u8]) {
    assert!(report.format.is_some() || !report.problems.is_empty());
    for note in &report.notes {
        assert_printable(note);
    }
    for problem in report.problems.listed() {
        assert!((1..=input.len().max(1)).contains(&problem.line), "{problem:?}");
        assert!((1..=input.len().max(1)).contains(&problem.column), "{problem:?}");
        assert!(problem.message.chars().count() < 250, "{problem:?}");
        assert_printable(&problem.message);
    }
}

/// There is a result or a located error, and it is the same however the input is cut into pieces.
pub fn answering(input: &[u8], format: Option<&'static Format>, piece: usize) {
    let answer = judge::answer(input, format).unwrap();
    assert_located(&answer.report, input);
    assert_eq!(answer.output.is_empty(), answer.report.cases == 0);

    let (mut output, mut told) = (Vec::new(), 0);
    let report = judge::stream(Trickle(input, piece), &mut output, format, |_| told += 1).unwrap();
    assert_eq!(report, answer.report);
    assert_eq!(told, report.notes.len() + report.problems.listed().len());
    assert!(output == answer.output.as_bytes());
}

/// The case at a cursor can be drawn.
pub fn showing(input: &[u8], format: Option<&'static Format>, line: usize) {
    let case = ShownCase::at(
        &String::from_utf8_lossy(input),
        format,
        Some((line, 3)),
        &Finding::default(),
        Vec::new(),
    );
    if let Some(scene) = case.and_then(|case| case.scene) {
        assert_link_shows(&scene);
    }
}

/// There is a verdict just when the input is sound, and the right output is accepted.
pub fn checking(input: &[u8], output: &[u8], format: Option<&'static Format>) {
    let check = judge::check(input, output, format).unwrap();
    assert_located(&check.report, input);
    assert_eq!(check.verdict.is_some(), check.report.problems.is_empty());
    let Some(verdict) = check.verdict else { return };
    assert_printable(&verdict.to_string());
    assert_eq!(verdict.findings.is_empty(), verdict.outcome == Outcome::Accepted);
    assert!(verdict.wrong <= verdict.cases);

    let right = judge::answer(input, format).unwrap().output;
    let verdict = judge::check(input, right.as_bytes(), format).unwrap().verdict.unwrap();
    assert_eq!(verdict.outcome, Outcome::Accepted);
}

/// A link gives a scene, with clear messages for what it could not use.
pub fn linking(text: &str) {
    let mut faults = Vec::new();
    let link = Link::read(text, &mut faults);
    assert_link_shows(&Scene::new(link, &mut faults));
    for fault in faults {
        assert_printable(&fault.to_string());
    }
}

/// Typed squares give a scene, or a clear message and no change.
pub fn typing(text: &str) {
    let mut link = Link::read("blocked=b3", &mut Vec::new());
    if let Err(error) = link.edit("squares", text) {
        assert_printable(&error.to_string());
        assert_eq!(link.to_string(), "blocked=b3");
    }
    assert_link_shows(&Scene::new(link, &mut Vec::new()));
}

/// Any text has an outline in any language. A call goes into a driver's source, so it is only ever names.
#[cfg(feature = "cli")]
pub fn outlining(code: &str) {
    use judge::run::Language::{self, C, Cpp, Java, JavaScript, Python};
    use judge::run::Outline;
    Language::of(code);
    for language in [C, Cpp, Java, Python, JavaScript] {
        let outline = Outline::of(language, code);
        let calls = outline.candidates("", None).into_iter().map(|way| way.call);
        for text in calls.chain(outline.main_class()) {
            assert!(
                text.chars().all(|c| c.is_ascii_alphanumeric() || "_$()., ".contains(c)),
                "{text:?}"
            );
        }
    }
}

/// The scene's own link has no fault, and shows the same.
fn assert_link_shows(scene: &Scene) {
    let mut faults = Vec::new();
    let again = Scene::new(Link::read(&scene.link, &mut faults), &mut faults);
    assert_eq!(faults, []);
    assert_eq!(again.link, scene.link);
    assert_eq!((&again.sentence, &again.route), (&scene.sentence, &scene.route));
}
