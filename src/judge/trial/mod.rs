//! Internal: which tests to put to a program, and shrinking a failure. It starts no process.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "not part of the public API")]

pub(crate) mod generate;
// WebAssembly has no clock, and no programs to run.
#[cfg(not(target_arch = "wasm32"))]
mod inquiry;
#[cfg(not(target_arch = "wasm32"))]
pub mod judgement;
#[cfg(not(target_arch = "wasm32"))]
mod plan;
#[cfg(not(target_arch = "wasm32"))]
pub mod program;
#[cfg(not(target_arch = "wasm32"))]
mod reruns;
#[cfg(not(target_arch = "wasm32"))]
mod shrink;
