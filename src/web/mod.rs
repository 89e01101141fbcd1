//! The wasm-bindgen adapter. `api` and `formats` are promised to last. The other exports serve the page, and may
//! change in any release.
//!
//! It is built twice: whole, and with only the `web-light` feature for the first screen.
#![allow(clippy::missing_errors_doc, reason = "these docs become JSDoc, which has @throws")]

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "web")]
mod arguments;
mod palette;
#[cfg_attr(
    not(feature = "web"),
    allow(dead_code, reason = "the light module only lists the formats")
)]
mod results;
pub mod scene;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod workbench;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::judge::Format;

/// A value as plain JavaScript.
fn send<T: Tsify + serde::Serialize>(value: &T) -> Result<Ts<T>, JsValue> {
    Ok(Ts::new_unchecked(value.into_js()?.into()))
}

impl From<crate::Error> for JsValue {
    fn from(error: crate::Error) -> Self {
        js_sys::Error::new(&error.0).into()
    }
}

/// The judge formats.
#[wasm_bindgen]
pub fn formats() -> Result<Vec<Ts<results::Format>>, JsValue> {
    // These are copied out at compile time. To name a format at run time would bring the code that reads
    // it into the light module.
    const ALL: [results::Format; Format::all().len()] = {
        let mut all = [const { results::Format::of(Format::all()[0]) }; Format::all().len()];
        let mut i = 0;
        while i < all.len() {
            all[i] = results::Format::of(Format::all()[i]);
            i += 1;
        }
        all
    };
    ALL.iter().map(send).collect()
}

/// A panic throws an error that says what it is, so a bare trap can only mean that memory ran out.
#[cfg(feature = "web")]
#[wasm_bindgen(start, private)]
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
