//! What the native tests share: a search that owes nothing to the crate's, and seeded settings.
#![allow(dead_code, reason = "each test binary uses its own part")]

pub mod invariants;
pub mod samples;
pub mod student;
pub mod trial;

use std::collections::HashMap;

use knight_moves::judge::Format;
use pathfinding::prelude::dijkstra_all;
use proptest::test_runner::{Config, RngSeed};

pub type Point = (i64, i64);

pub const KNIGHT: [Point; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The distance to every point that can be reached, by the `pathfinding` crate.
pub fn distances(
    from: Point,
    leaps: &[Point],
    open: impl Fn(Point) -> bool,
) -> HashMap<Point, usize> {
    let next = |&(x, y): &Point| {
        let points = leaps.iter().map(|(dx, dy)| (x + dx, y + dy));
        points.filter(|&point| open(point)).map(|point| (point, 1)).collect::<Vec<_>>()
    };
    let others = dijkstra_all(&from, next).into_iter().map(|(point, (_, moves))| (point, moves));
    others.chain([(from, 0)]).collect()
}

pub fn within(width: i64, height: i64) -> impl Fn(Point) -> bool + Copy {
    move |(x, y)| (0..width).contains(&x) && (0..height).contains(&y)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(439), failure_persistence: None, ..Config::default() }
}

/// The formats whose answers are counts. tests/paths.rs has the other.
pub fn judges() -> Vec<&'static Format> {
    Format::all().iter().copied().filter(|format| format.id() != "odin").collect()
}
