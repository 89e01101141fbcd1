//! Writes test input: the corner cases first, then random ones.

use std::fmt::Write;

use crate::Board;
use crate::error::{Error, refuse};
use crate::judge::Format;

/// The ordered pairs of squares on the 8×8 board.
pub(crate) const ALL_PAIRS: usize = 64 * 64;

/// How a format's tests are made. Every case stays inside the judge's own bounds.
pub(crate) struct Tests {
    pub cases: Cases,
    pub corners: &'static [&'static str],
    pub random: fn(&mut Random) -> String,
}

#[derive(Clone, Copy)]
pub(crate) enum Cases {
    One,
    Counted { usual: usize, most: usize },
    UntilEnd { usual: usize, most: usize },
}

/// Valid input for a judge, always the same for the same arguments.
///
/// Without `cases`, the 8×8 formats get all 4,096 pairs, and the others 100 cases. Where an input
/// is a single case, the seeds from 1 up give the corner cases, and the later ones random cases.
///
/// ```
/// # use knight_moves::judge::generate;
/// assert_eq!(generate("cses3218".parse()?, 1, Some(2))?, "2\n2 2\n1 1\n");
/// # Ok::<(), knight_moves::Error>(())
/// ```
///
/// # Errors
/// If `cases` is out of the format's range, or the format has only one.
pub fn generate(format: &Format, seed: u64, cases: Option<usize>) -> Result<String, Error> {
    let Tests { corners, random, .. } = format.tests;
    let (count, skipped) = match (format.tests.cases, cases) {
        (Cases::One, Some(_)) => {
            refuse!("an input of {format} is always one case; change the seed for another")
        }
        (Cases::One, None) => (1, seed.wrapping_sub(1).min(corners.len() as u64) as usize),
        (Cases::Counted { usual, most } | Cases::UntilEnd { usual, most }, _) => match cases
            .unwrap_or(usual)
        {
            count if (1..=most).contains(&count) => (count, 0),
            count => refuse!("{count} is out of range: a test of {format} has 1 to {most} cases"),
        },
    };
    let mut text = String::new();
    let mut line = |line: &dyn std::fmt::Display| writeln!(text, "{line}").unwrap_or_default();
    if matches!(format.tests.cases, Cases::Counted { .. }) {
        line(&count);
    }
    if format.is_chess() && count == ALL_PAIRS {
        let by_file = || Board::CHESS.squares().map(|s| crate::Square::at(s.rank(), s.file()));
        for from in by_file() {
            by_file().for_each(|to| line(&format_args!("{from} {to}")));
        }
    } else {
        let mut source = Random(seed);
        for case in skipped..skipped + count {
            line(&corners.get(case).map_or_else(|| random(&mut source), |&corner| corner.into()));
        }
    }
    Ok(text)
}

/// SplitMix64. It is written out here because a seed must give the same test on every platform and
/// in every release, which the `rand` crate does not promise.
pub(crate) struct Random(u64);

impl Random {
    pub fn within(&mut self, least: usize, most: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + ((z ^ (z >> 31)) % (most - least + 1) as u64) as usize
    }

    /// As [`Random::within`], but often small, since that is where solutions go wrong.
    pub fn size(&mut self, least: usize, most: usize) -> usize {
        let most = if self.within(0, 2) == 0 { least + 7 } else { most };
        self.within(least, most)
    }
}
