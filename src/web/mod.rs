//! The wasm-bindgen adapter. `api` is promised to last. The other exports serve the page, and may
//! change in any release.
//!
//! It is built twice: whole, and without the `web` feature as the light module for the first screen.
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

#[wasm_bindgen::prelude::wasm_bindgen(start, private)]
fn show_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}

#[cfg(not(feature = "web"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
