//! The judges: listing, looking up and recognising them. To add one, write its file and list it here.

mod ccc10j5;
mod cses3217;
mod cses3218;
mod gfg;
mod grasshopper;
mod knightjump;
mod leetcode1197;
mod luogu1443;
mod nakanj;
mod odin;
mod poj1915;
mod prelude;
pub(crate) mod suggest;
pub(crate) mod uva439;

use std::str::FromStr;

use super::format::Format;
use super::read::shape::Shape;
use super::text::lines::Lines;
use crate::error::{Error, Quoted, listed, refuse};

/// A format's file has its id for a name, so one list serves both Rust and TypeScript.
macro_rules! list {
    ($($id:ident),*) => {
        static ALL: &[&Format] = &[$(&$id::FORMAT),*];
        #[cfg(all(target_arch = "wasm32", feature = "web"))]
        #[allow(dead_code, reason = "only wasm-bindgen's custom section uses it")]
        pub(crate) const FORMAT_ID_TYPE: &str =
            concat!("export type FormatId =", $(" | \"", stringify!($id), "\"",)* ";");
    };
}

list!(
    uva439,
    nakanj,
    poj1915,
    grasshopper,
    knightjump,
    luogu1443,
    cses3217,
    cses3218,
    gfg,
    leetcode1197,
    ccc10j5,
    odin
);

impl Format {
    /// Every format.
    pub const fn all() -> &'static [&'static Self] {
        ALL
    }
}

/// Reads an id, or a name that students know the problem by: `439`, `boj7562`, `P1443`.
impl FromStr for &'static Format {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let plain = id.replace([' ', '-', '_'], "").to_ascii_lowercase();
        match ALL.iter().find(|format| format.id == plain || format.aliases.contains(&&*plain)) {
            Some(format) => Ok(format),
            None => refuse!("{} is not a format: use {}", Quoted(id), listed(ALL, "or")),
        }
    }
}

/// Tells the format from the first lines of data, and never guesses.
pub(crate) fn recognise(lines: &Lines) -> Option<&'static Format> {
    let shapes: Vec<_> = lines.clone().take(3).map(Shape::of).collect();
    ALL.iter().copied().find(|format| (format.recognises)(&shapes, lines))
}
