//! Any text as a source file, in each language.
#![no_main]

libfuzzer_sys::fuzz_target!(|code: &str| knight_moves_fuzz::invariants::outlining(code));
