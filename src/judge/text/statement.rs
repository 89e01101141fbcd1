//! Finds the data in what was copied along with it: a heading, a sample's output, or a whole statement.

use std::borrow::Cow;

use super::lines::{Line, Lines, offset};
use super::prose::{
    Label, holds_square, is_decoration, looks_like_heading, looks_like_pair, looks_like_prose,
    may_hold_label, pieces,
};

/// Reads a text that may come in several batches of lines.
#[derive(Clone, Default)]
pub(crate) struct Statement {
    part: Part,
    /// The note on the first line that was skipped above the data.
    heading: Option<String>,
    /// Whether more than headings was skipped there.
    has_prose: bool,
    has_met_data: bool,
    has_met_output: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// No data or input's label is in sight. One heading is skipped, and other words are bad lines.
    #[default]
    Top,
    /// After an input's label. Words are skipped until its data starts.
    BeforeData,
    Data,
    /// Above the first input's label, or after an output's. All is skipped until the next input's.
    Skipped,
}

/// A text with all but its data left blank, so that the data keeps its lines and columns.
pub(crate) struct Data<'a> {
    pub text: Cow<'a, str>,
    /// Where each example starts in the text, and the number of that line. There is at least one.
    examples: Vec<(usize, usize)>,
}

impl Statement {
    pub fn is_in_data(&self) -> bool {
        self.part == Part::Data
    }

    /// Reads the next lines, from the one numbered `first_line`. What it skips is said in `notes`.
    pub fn read<'a>(
        &mut self,
        text: Cow<'a, str>,
        first_line: usize,
        notes: &mut Vec<String>,
    ) -> Data<'a> {
        let mut lines = Lines { rest: &text, number: first_line };
        let one_example = vec![(0, first_line)];
        let may_have_label = may_hold_label(&text);
        if self.part == Part::Top && may_have_label && opens_with_statement(lines.clone()) {
            self.part = Part::Skipped;
        }
        let starts_with_data = || lines.clone().next().is_some_and(|line| !looks_like_prose(line));
        let is_in_data = self.is_in_data() || (self.part == Part::Top && starts_with_data());
        if is_in_data && !may_have_label {
            (self.part, self.has_met_data) = (Part::Data, true);
            return Data { text, examples: one_example };
        }
        let mut data = Data { text: Cow::default(), examples: one_example.clone() };
        while let Some(line) = lines.next_or_blank() {
            if !line.text.starts_with("```") {
                self.read_line(line, &mut data, notes);
            }
            data.text.to_mut().push('\n');
        }
        // If no data was found, the text is kept, so that its lines are reported.
        if self.has_met_data { data } else { Data { text, examples: one_example } }
    }

    fn read_line(&mut self, line: Line, data: &mut Data, notes: &mut Vec<String>) {
        let mut pieces = pieces(line.text);
        // An output's label with no input before it is a heading, or a bad line.
        if self.part == Part::Top && pieces[0].0 == Some(Label::Output) {
            pieces = vec![(None, line.text)];
        }
        let mut copied_to = 0;
        for (label, text) in pieces {
            if label == Some(Label::Input) {
                if self.part == Part::Top {
                    // The words above were no bad lines after all.
                    *data = Data { text: Cow::default(), examples: vec![(0, line.number)] };
                }
                self.part = Part::BeforeData;
            } else if label == Some(Label::Output) && self.part != Part::Top {
                if self.has_met_data && !std::mem::replace(&mut self.has_met_output, true) {
                    notes.push(format!(
                        "skipped the sample's output on line {}, and all else that is not input",
                        line.number
                    ));
                }
                self.part = Part::Skipped;
            }
            let piece = Line { text, ..line };
            let may_start =
                matches!(self.part, Part::Top | Part::BeforeData) && !text.trim_ascii().is_empty();
            if may_start && !looks_like_prose(piece) {
                if !self.has_met_data {
                    let statement = format!("skipped the statement above line {}", line.number);
                    let is_statement = self.has_prose && self.part != Part::Top;
                    notes.extend(if is_statement { Some(statement) } else { self.heading.take() });
                } else if copied_to == 0 {
                    data.examples.push((data.text.len(), line.number));
                }
                (self.part, self.has_met_data) = (Part::Data, true);
            }
            let is_prose = !self.has_met_data && self.note_above_data(line, piece);
            let is_bad_line = is_prose && self.part == Part::Top;
            if (self.part == Part::Data || is_bad_line) && !text.is_empty() {
                let start = offset(line.text, text);
                data.text.to_mut().extend(line.text[copied_to..start].chars().map(|_| ' '));
                data.text.to_mut().push_str(text);
                copied_to = start + text.len();
            }
        }
    }

    /// Takes note of a piece of a line above the data, and says whether it is more than a heading.
    fn note_above_data(&mut self, line: Line, piece: Line) -> bool {
        let is_first = self.heading.is_none() && !self.has_prose && !line.text.is_empty();
        let is_heading = (is_decoration(piece.text) && pieces(piece.text)[0].0.is_none())
            || (is_first && looks_like_heading(piece));
        if is_first && is_heading {
            self.heading = Some(format!(
                "skipped the heading {} on line {}",
                line.whole().quoted(),
                line.number
            ));
        }
        self.has_prose |= !is_heading;
        !is_heading
    }
}

/// Whether the first label is an input's, and has words straight above it. A stray number further up
/// is then no data. Squares are, since a stream answers them at once.
fn opens_with_statement(lines: Lines) -> bool {
    let mut follows_data = false;
    for line in lines {
        if let Some(label) = pieces(line.text).iter().find_map(|piece| piece.0) {
            return label == Label::Input && !follows_data;
        }
        follows_data = !looks_like_prose(line);
        if follows_data && (looks_like_pair(line) || holds_square(line.text)) {
            break;
        }
    }
    false
}

impl Data<'_> {
    pub fn lines(&self) -> Lines<'_> {
        Lines { rest: &self.text, number: self.examples[0].1 }
    }

    /// The lines of each example.
    pub fn examples(&self) -> impl Iterator<Item = Lines<'_>> {
        let ends = self.examples.iter().skip(1).map(|&(start, _)| start).chain([self.text.len()]);
        self.examples
            .iter()
            .zip(ends)
            .map(|(&(start, number), end)| Lines { rest: &self.text[start..end], number })
    }

    pub fn first_example(&self) -> Lines<'_> {
        self.examples().next().expect("there is at least one")
    }
}
