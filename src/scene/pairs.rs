//! The text of a link as keys and values, whatever mail programs and chats have done to it.

/// What a sentence leaves at the end of a link. No value ends in one of these.
const SENTENCE_END: [char; 12] = ['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'', '。'];

/// Each part of the link, as its key in lower case and its value. A part with no `=` has no key.
pub(super) fn pairs(link: &str) -> Vec<(Option<String>, String)> {
    let mut link = link.trim_start_matches(['#', '?', '/']).to_owned();
    // Some programs escape the separators too, and some escape the escapes.
    for _ in 0..2 {
        if !link.as_bytes().contains(&b'&') {
            link = unescape(&link);
        }
    }
    let parts = link.split('&').map(without_entities);
    let pairs = parts.map(|part| match part.split_once('=') {
        Some((key, value)) => (Some(plain(key).to_ascii_lowercase()), plain(value)),
        None => (None, unescape(part).trim_ascii().trim_end_matches('.').to_owned()),
    });
    pairs.filter(|(key, value)| key.is_some() || !value.is_empty()).collect()
}

/// HTML writes `&` as `&amp;`, which leaves `amp;` at the start of the next part.
fn without_entities(mut part: &str) -> &str {
    while let Some(rest) = part.strip_prefix("amp;") {
        part = rest;
    }
    part
}

fn plain(text: &str) -> String {
    unescape(text).trim_ascii().trim_end_matches(SENTENCE_END).to_owned()
}

/// Undoes the escapes that browsers and mail programs put in an address.
pub(crate) fn unescape(text: &str) -> String {
    let bytes: Vec<_> = text.bytes().map(|byte| if byte == b'+' { b' ' } else { byte }).collect();
    String::from_utf8_lossy(&percent_encoding::percent_decode(&bytes).collect::<Vec<_>>())
        .into_owned()
}
