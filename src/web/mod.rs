//! The wasm-bindgen adapter. `api` is promised to last. The other exports serve the page, and may
//! change in any release.
//!
//! It is built twice: whole, and with only the `web-light` feature for the first screen.
#![allow(clippy::missing_errors_doc, reason = "these docs become JSDoc, which has @throws")]

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "web")]
mod arguments;
mod js;
mod menu;
mod palette;
pub mod scene;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod workbench;

/// A panic throws an error that says what it is, so a bare trap can only mean that memory ran out.
#[cfg(feature = "web")]
#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = format!("this is a bug in Knight Moves: {panic}");
        web_sys::console::error_1(&message.as_str().into());
        wasm_bindgen::throw_str(&message);
    }));
}

#[cfg(not(feature = "web"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
