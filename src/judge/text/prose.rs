//! Tells a statement's own words from its data.

use super::lines::{Line, offset};

/// Which side of an example a label announces.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Input,
    Output,
}

const LABELS: [(&str, Label); 6] = [
    ("input", Label::Input),
    ("output", Label::Output),
    ("输入", Label::Input),
    ("输出", Label::Output),
    ("입력", Label::Input),
    ("출력", Label::Output),
];

/// What judges' sites put around a label: `Output for the Sample Input`, or a Copy button.
const DECORATION: [&str; 12] = [
    "sample", "example", "expected", "your", "for", "the", "copy", "样例", "例", "复制", "예제",
    "복사",
];

/// Every label has a "u" or is not ASCII, a code fence has a backtick, and no format's data is like that.
pub(super) fn may_hold_label(text: &str) -> bool {
    !text.is_ascii() || memchr::memchr3(b'u', b'U', b'`', text.as_bytes()).is_some()
}

/// Cuts a line at its labels. Each piece is a label, unless the line starts with none, and the text
/// after it. In a line that starts with none, only a colon makes the word a label.
pub(super) fn pieces(text: &str) -> Vec<(Option<Label>, &str)> {
    if !may_hold_label(text) {
        return vec![(None, text)];
    }
    let lower = text.to_ascii_lowercase();
    let mut found = Vec::new();
    for (word, label) in LABELS {
        found
            .extend(lower.match_indices(word).map(|(start, _)| (start, start + word.len(), label)));
    }
    found.sort_by_key(|&(start, ..)| start);
    let Some(&(first_start, _, first)) = found.first() else { return vec![(None, text)] };

    // A heading may have its own number, but no data.
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let after_colon = text.rsplit_once(':').map_or("", |(_, after)| after);
    let has_data = numbers.count() > 1 || after_colon.contains(|c: char| c.is_ascii_digit());
    let starts_with_label = is_decoration(&text[..first_start]);
    if starts_with_label && !has_data && is_decoration(text) {
        return vec![(Some(first), "")];
    }
    let mut pieces = vec![(None, text)];
    for (start, end, label) in found {
        let after_colon = text[end..].trim_ascii_start().strip_prefix(':');
        if let Some(after) = after_colon.or(starts_with_label.then_some(&text[end..]))
            && let Some((_, before)) = pieces.last_mut()
        {
            *before = &before[..start - offset(text, before)];
            pieces.push((Some(label), after));
        }
    }
    pieces.split_off(usize::from(starts_with_label))
}

/// Whether the text has no letters but those of labels and of what stands around them. Numbers alone
/// are data, unless they number a list: `1.`.
pub(super) fn is_decoration(text: &str) -> bool {
    let words = LABELS.iter().map(|(word, _)| word).chain(&DECORATION);
    let rest = words.fold(text.to_ascii_lowercase(), |rest, word| rest.replace(word, ""));
    let is_numbers = !text.contains(char::is_alphabetic)
        && text.trim_ascii().ends_with(|c: char| c.is_ascii_digit());
    !is_numbers && !rest.contains(char::is_alphabetic)
}

pub(super) fn looks_like_heading(line: Line) -> bool {
    let text = line.whole().text;
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    // GeeksforGeeks writes `knightPos[ ] = {4, 5}`.
    let has_values = text.contains('=') && text.contains(['{', '[']);
    let is_data = text.starts_with(|c: char| c.is_ascii_digit())
        || has_values
        || holds_square(text)
        || looks_like_pair(line);
    line.is_text() && !is_data && neighbours.any(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
}

/// Whether the line is a heading, or has two words in a row, letters of another script, or a bound.
pub(super) fn looks_like_prose(line: Line) -> bool {
    let are_words =
        line.words().map(|word| word.text.len() > 1 && word.text.chars().all(char::is_alphabetic));
    let has_phrase = are_words.clone().zip(are_words.skip(1)).any(|pair| pair == (true, true));
    let has_other_script = line.text.contains(|c: char| !c.is_ascii() && c.is_alphabetic());
    let has_bound = line.text.contains("<=") || line.text.contains('≤');
    let has_prose = has_phrase || has_other_script || has_bound;
    looks_like_heading(line) || (has_prose && line.is_text() && !looks_like_pair(line))
}

/// Whether there is a letter with a digit straight after it.
pub(crate) fn holds_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Whether the line is two words of two characters, as two squares are even when mistyped: `al hB`.
pub(crate) fn looks_like_pair(line: Line) -> bool {
    let mut words = line
        .words()
        .map(|word| word.text.len() == 2 && word.text.bytes().all(|b| b.is_ascii_alphanumeric()));
    [words.next(), words.next(), words.next()] == [Some(true), Some(true), None]
}
