//! Writes test input: the corner cases first, then random ones.

use super::random::Random;
use crate::error::{Error, refuse};
use crate::judge::format::Format;
use crate::judge::puzzle::{Puzzle, points};
use crate::judge::test_spec::{ALL_PAIRS, Boards, Cases, Tests};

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
    let Tests { corners, boards, write, .. } = format.tests;
    let (skipped, count) = extent(format, seed, cases)?;
    if matches!(boards, Boards::Chess) && count == ALL_PAIRS {
        let pairs = points([8, 8])
            .flat_map(|from| points([8, 8]).map(move |to| Puzzle::open([8, 8], from, Some(to))));
        return Ok(format.input_of(&pairs.collect::<Vec<_>>()));
    }
    let mut random = Random(seed);
    let case = |place: usize| {
        corners
            .get(place)
            .map_or_else(|| write(&boards.random(&mut random)), |&corner| corner.into())
    };
    Ok(format.input(&(skipped..skipped + count).map(case).collect::<Vec<_>>()))
}

/// How many corner cases the test passes over, and how many cases it has.
fn extent(format: &Format, seed: u64, cases: Option<usize>) -> Result<(usize, usize), Error> {
    let (Cases::Counted { usual, most } | Cases::UntilEnd { usual, most }) = format.tests.cases
    else {
        if cases.is_some() {
            refuse!("an input of {format} is always one case; change the seed for another");
        }
        return Ok((seed.wrapping_sub(1).min(format.tests.corners.len() as u64) as usize, 1));
    };
    match cases.unwrap_or(usual) {
        count if (1..=most).contains(&count) => Ok((0, count)),
        count => refuse!("{count} is out of range: a test of {format} has 1 to {most} cases"),
    }
}

impl Format {
    /// What [`generate`] writes for a seed when no number of cases is given, in words.
    pub fn describe_test(&self, seed: u64) -> String {
        let corners = self.tests.corners.len();
        match extent(self, seed, None).unwrap_or_default() {
            (_, ALL_PAIRS) => "all 4,096 pairs of squares".to_owned(),
            (skipped, 1) if skipped < corners => {
                format!("corner case {} of {corners}", skipped + 1)
            }
            (_, 1) => format!("one random case, from seed {seed}"),
            (_, count) => format!(
                "{corners} corner cases, then {} random ones from seed {seed}",
                count - corners
            ),
        }
    }

    /// How many cases [`generate`] writes when no number is given.
    pub const fn usual_cases(&self) -> usize {
        match self.tests.cases {
            Cases::One => 1,
            Cases::Counted { usual, .. } | Cases::UntilEnd { usual, .. } => usual,
        }
    }
}
