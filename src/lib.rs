//! How does a knight get from this square to that one in the fewest moves?
//!
//! ```
//! use knight_moves::{Board, Leaper, Search};
//!
//! let search = Search::new(&Board::CHESS, Leaper::KNIGHT, "e2".parse()?);
//! let route = search.route_to("e4".parse()?).expect("a knight reaches every square");
//! assert_eq!(route.moves(), 2);
//! assert_eq!(route.to_string(), "e2 g3 e4");
//! # Ok::<(), knight_moves::Error>(())
//! ```
//!
//! A [`Search`] runs on any [`Board`] with any [`Leaper`]. [`Routes`] counts and numbers the
//! shortest routes, and [`Solution`] does both in one call. [`knight_distance`] gives a count
//! alone, at once. [`judge`] answers, checks and generates the input of online judges, and of
//! The Odin Project's exercise.

mod board;
mod distance;
mod error;
pub mod judge;
mod labels;
mod leaper;
mod route;
mod routes;
#[doc(hidden)]
pub mod scene;
mod search;
mod solution;
mod square;
mod tidy;
mod typed;
#[cfg(all(target_arch = "wasm32", any(feature = "web", feature = "web-light")))]
#[doc(hidden)]
pub mod web;

pub use board::Board;
pub use distance::knight_distance;
pub use error::Error;
pub use leaper::Leaper;
pub use route::Route;
pub use routes::Routes;
pub use search::Search;
pub use solution::Solution;
pub use square::{MAX_SIDE, Square};

use macro_rules_attribute::{apply, attribute_alias};

attribute_alias! {
    // Marks a type that the page gets as a plain object. Its TypeScript is generated.
    #[apply(plain_object!)] = #[cfg_attr(
        all(target_arch = "wasm32", any(feature = "web", feature = "web-light")),
        derive(serde::Serialize),
        serde(rename_all = "camelCase"),
        cfg_attr(feature = "web", derive(tsify::Tsify), tsify(missing_as_null))
    )];
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
