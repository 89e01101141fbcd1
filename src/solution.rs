//! One question and its whole answer.

use std::fmt::{self, Display};

use crate::{Board, Leaper, Route, Routes, Search, Square};

/// How a piece gets from one square to another. It displays as a sentence.
///
/// ```
/// # use knight_moves::{Board, Leaper, Solution};
/// let solution = Solution::find(&Board::CHESS, Leaper::CAMEL, "a1".parse()?, "h8".parse()?);
/// assert_eq!(solution.to_string(), "To get from a1 to h8 takes 5 camel moves.");
/// assert_eq!(solution.routes, 26);
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solution {
    /// The first of the shortest routes, if there is any.
    pub route: Option<Route>,
    /// How many shortest routes there are, up to [`Routes::MAX_COUNT`].
    pub routes: u64,
    /// Whether there are more routes than that.
    pub routes_capped: bool,
    leaper: Leaper,
    from: Square,
    to: Square,
}

impl Solution {
    /// Searches no further than it must to answer.
    pub fn find(board: &Board, leaper: Leaper, from: Square, to: Square) -> Self {
        let search = Search::run(board, leaper, from, Some(to));
        let routes = Routes::new(&search, to);
        let route = search.route_to(to);
        Self { route, routes: routes.count(), routes_capped: routes.is_capped(), leaper, from, to }
    }

    /// The fewest moves, if there is a route.
    pub fn moves(&self) -> Option<usize> {
        self.route.as_ref().map(Route::moves)
    }

    /// The route's squares with both ends, or none if there is no route.
    pub fn path(&self) -> &[Square] {
        self.route.as_ref().map_or(&[], Route::squares)
    }
}

impl Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ends = [self.from.to_string(), self.to.to_string()];
        f.write_str(&sentence(ends, self.leaper, self.moves()).concat())
    }
}

/// The answer in words, cut before and after each square's name. The words are the judge's, which
/// says "moves" even for one.
pub(crate) fn sentence(
    [from, to]: [String; 2],
    leaper: Leaper,
    moves: Option<usize>,
) -> [String; 5] {
    let (opening, ending) = match moves {
        Some(moves) => ("To get from ", format!(" takes {moves} {leaper} moves.")),
        None => ("No route from ", ".".to_owned()),
    };
    [opening.to_owned(), from, " to ".to_owned(), to, ending]
}
