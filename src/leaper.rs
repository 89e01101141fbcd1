//! The piece, and the order of its leaps.

use std::fmt::{self, Display};
use std::str::FromStr;

use crate::MAX_SIDE;
use crate::error::{Error, Quoted, refuse};

/// How many files to the right, and how many ranks up.
pub(crate) type Leap = (isize, isize);

/// A piece that leaps `a` squares along one axis and `b` along the other.
///
/// ```
/// # use knight_moves::Leaper;
/// assert_eq!("1,3".parse(), Ok(Leaper::CAMEL));
/// assert_eq!(Leaper::CAMEL.to_string(), "camel");
/// assert_eq!(Leaper::new(2, 5)?.to_string(), "(2,5)-leaper");
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Leaper {
    pub(crate) a: usize,
    pub(crate) b: usize,
}

impl Leaper {
    /// The (1, 2) leaper.
    pub const KNIGHT: Self = Self { a: 1, b: 2 };
    /// The (1, 3) leaper.
    pub const CAMEL: Self = Self { a: 1, b: 3 };
    /// The (2, 3) leaper.
    pub const ZEBRA: Self = Self { a: 2, b: 3 };
    /// The (1, 4) leaper.
    pub const GIRAFFE: Self = Self { a: 1, b: 4 };

    const NAMED: [(&str, Self); 4] = [
        ("knight", Self::KNIGHT),
        ("camel", Self::CAMEL),
        ("zebra", Self::ZEBRA),
        ("giraffe", Self::GIRAFFE),
    ];

    /// The (a, b) leaper.
    ///
    /// # Errors
    /// If `a` or `b` is over [`MAX_SIDE`], or both are 0.
    pub fn new(a: usize, b: usize) -> Result<Self, Error> {
        if a.max(b) > MAX_SIDE {
            refuse!("there is no ({a},{b})-leaper: a leap's lengths run from 0 to {MAX_SIDE}");
        } else if (a, b) == (0, 0) {
            refuse!(
                "a (0,0)-leaper never moves: the lengths run from 0 to {MAX_SIDE}, but cannot both be 0"
            );
        }
        Ok(Self { a, b })
    }

    /// The distinct leaps. Their order numbers the routes and steps in links, so it never changes.
    pub(crate) fn leaps(self) -> Vec<Leap> {
        let (a, b) = (self.a as isize, self.b as isize);
        let mut leaps = Vec::with_capacity(8);
        for leap in [(a, b), (b, a), (b, -a), (a, -b), (-a, -b), (-b, -a), (-b, a), (-a, b)] {
            if !leaps.contains(&leap) {
                leaps.push(leap);
            }
        }
        leaps
    }
}

/// Reads `a,b`, or one of the names `knight`, `camel`, `zebra` and `giraffe`.
impl FromStr for Leaper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some(&(_, leaper)) = Self::NAMED.iter().find(|n| text.eq_ignore_ascii_case(n.0)) {
            return Ok(leaper);
        }
        let (a, b) = text.split_once(',').unwrap_or_default();
        let (Ok(a), Ok(b)) = (a.trim().parse(), b.trim().parse()) else {
            refuse!(
                "{} is not a piece: write knight, camel, zebra, giraffe, \
                 or two numbers from 0 to {MAX_SIDE}, such as 1,2",
                Quoted(text)
            );
        };
        Self::new(a, b)
    }
}

/// The piece's name in a sentence.
impl Display for Leaper {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { a, b } = *self;
        let shorter_first = Self { a: a.min(b), b: a.max(b) };
        match Self::NAMED.iter().find(|named| named.1 == shorter_first) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "({a},{b})-leaper"),
        }
    }
}
