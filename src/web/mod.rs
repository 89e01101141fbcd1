//! The wasm-bindgen adapter. `api` is promised to last. The other exports serve the page, and may change
//! in any release.
//!
//! It is built whole, and with only the `web-light` feature for the first screen.
#![allow(clippy::missing_errors_doc, reason = "these docs become JSDoc, which has @throws")]

#[cfg(feature = "web")]
pub mod api;
#[cfg(feature = "web")]
mod arguments;
#[cfg(feature = "web")]
mod results;
pub mod scene;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub mod trial;
#[cfg(feature = "web")]
pub mod workbench;

/// A square crosses as its file and its rank.
impl serde::Serialize for crate::Square {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.point().serialize(serializer)
    }
}

#[cfg(not(feature = "web"))]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();
