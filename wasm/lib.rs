//! The main crate's WebAssembly exports, and nothing else.

extern crate knight_moves;
