//! Any text as a link, and as typed squares.
#![no_main]

use knight_moves_fuzz::invariants::{linking, typing};

libfuzzer_sys::fuzz_target!(|text: &str| {
    linking(text);
    typing(text);
});
