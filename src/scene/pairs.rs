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
fn unescape(text: &str) -> String {
    let digit = |byte: &u8| char::from(*byte).to_digit(16);
    let (mut bytes, mut rest) = (Vec::new(), text.as_bytes());
    while let [byte, after @ ..] = rest {
        if let [b'%', high, low, after @ ..] = rest
            && let (Some(high), Some(low)) = (digit(high), digit(low))
        {
            bytes.push((high * 16 + low) as u8);
            rest = after;
        } else {
            bytes.push(if *byte == b'+' { b' ' } else { *byte });
            rest = after;
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
