//! Arbitrary bytes and damaged samples, fed to every format, the detection, the checker and links.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::invariants::{answering, checking, format, linking, showing, typing};
use common::samples;
use proptest::prelude::*;
use proptest::sample::{Index, select};

const PIECES: &[&str] = &[
    "",
    " ",
    "\n",
    "\r",
    "0",
    "1",
    "7",
    "-",
    "#",
    "K",
    "a1",
    ".",
    ",",
    "\x1a",
    "é",
    "\nOutput\n",
    "Input:",
    "\u{200b}",
    "99999999999999999999",
];

/// Changes to a text: where, how many bytes go, and what comes in their place.
fn damage() -> impl Strategy<Value = Vec<(Index, usize, Vec<u8>)>> {
    let piece = prop_oneof![4 => select(PIECES).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec((any::<Index>(), 0..3_usize, piece), 0..4)
}

fn apply(text: &str, damage: Vec<(Index, usize, Vec<u8>)>) -> Vec<u8> {
    let mut bytes = Vec::from(text);
    for (at, length, piece) in damage {
        let at = at.index(bytes.len() + 1);
        bytes.splice(at..bytes.len().min(at + length), piece);
    }
    bytes
}

proptest! {
    #![proptest_config(common::seeded(1500))]

    #[test]
    fn arbitrary_bytes_give_a_result_or_a_located_error(
        mark in select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"2\n"]),
        bytes: Vec<u8>,
        choice: u8,
        piece in 1..9_usize,
    ) {
        let input = [mark, &bytes].concat();
        answering(&input, format(choice), piece);
        checking(format(choice).map_or("e2 e4", |format| format.sample()).as_bytes(), &input, None);
    }

    #[test]
    fn damaged_samples_give_a_result_or_a_located_error(
        sample: Index,
        (to_input, to_output) in (damage(), damage()),
        choice: u8,
    ) {
        let samples = samples::all();
        let sample = sample.get(&samples);
        let (input, output) = (apply(&sample.input, to_input), apply(&sample.output, to_output));
        for format in [None, Some(sample.format), format(choice)] {
            answering(&input, format, 3);
            showing(&input, format, 2);
            checking(&input, &output, format);
        }
        checking(sample.input.as_bytes(), &output, None);
    }

    #[test]
    fn damaged_squares_are_read_or_refused(line: Index, damage in damage()) {
        let texts: Vec<_> = include_str!("squares.txt").lines().collect();
        typing(&String::from_utf8_lossy(&apply(texts[line.index(texts.len())], damage)));
    }

    #[test]
    #[cfg(feature = "cli")]
    fn damaged_source_has_an_outline(
        code in select(vec![include_str!("solutions/leetcode1197.py"), "class S { int f(int a, int b) {} }"]),
        damage in damage(),
    ) {
        common::invariants::outlining(&String::from_utf8_lossy(&apply(code, damage)));
    }

    #[test]
    fn damaged_links_open_with_what_is_good(line: Index, damage in damage()) {
        let links: Vec<_> = include_str!("links.txt").lines().filter(|line| line.starts_with('#')).collect();
        linking(&String::from_utf8_lossy(&apply(links[line.index(links.len())], damage)));
    }
}
