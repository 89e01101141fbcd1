//! Counting the shortest routes, and choosing among them.

use crate::{Route, Search, Square};

/// Every shortest route from a search's start to one end, held without listing them.
///
/// They are sorted by their first leap, then their second, and so on. The search fills its queue in
/// that same order, so the first route is the one that the parents give.
///
/// ```
/// # use knight_moves::{Board, Leaper, Routes, Search};
/// let search = Search::new(&Board::CHESS, Leaper::KNIGHT, "e2".parse()?);
/// let routes = Routes::new(&search, "e4".parse()?);
/// assert_eq!(routes.count(), 2);
/// assert_eq!(routes.get(0).unwrap().to_string(), "e2 g3 e4");
/// assert_eq!(routes.get(1).unwrap().to_string(), "e2 c3 e4");
/// # Ok::<(), knight_moves::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Routes<'a> {
    search: &'a Search,
    /// The squares on some shortest route, with their distances, from the end back to the start.
    squares: Vec<(Square, u32)>,
    /// For each square of the board, how many shortest routes go on from it. Saturates.
    ways: Vec<u64>,
}

impl<'a> Routes<'a> {
    /// Where counting stops: 2^53 − 1, the last whole number that JavaScript holds safely.
    pub const MAX_COUNT: u64 = (1 << 53) - 1;

    /// Counts the routes by walking back from `end`, one layer of the search at a time.
    pub fn new(search: &'a Search, end: Square) -> Self {
        let board = search.outline();
        let mut ways = vec![0_u64; board.area()];
        let mut squares = Vec::new();
        if let Some(distance) = search.distance_to(end) {
            ways[board.index(end)] = 1;
            squares.push((end, distance as u32));
        }
        let mut head = 0;
        while let Some(&(square, distance @ 1..)) = squares.get(head) {
            head += 1;
            let onward = ways[board.index(square)];
            for before in search.neighbours(square, distance as usize - 1) {
                let ways = &mut ways[board.index(before)];
                if *ways == 0 {
                    squares.push((before, distance - 1));
                }
                *ways = ways.saturating_add(onward);
            }
        }
        Self { search, squares, ways }
    }

    /// How many routes there are, up to [`Routes::MAX_COUNT`].
    pub fn count(&self) -> u64 {
        self.total().min(Self::MAX_COUNT)
    }

    /// Whether there are more routes than [`Routes::count`] says.
    pub fn is_capped(&self) -> bool {
        self.total() > Self::MAX_COUNT
    }

    /// The route at `index`, counted from 0, if that is below [`Routes::count`].
    pub fn get(&self, mut index: u64) -> Option<Route> {
        let &(mut square, _) = self.squares.last().filter(|_| index < self.count())?;
        let mut route = vec![square];
        for distance in 1..=self.squares[0].1 {
            // Pass over whole families of routes until the one that holds `index`.
            for next in self.search.neighbours(square, distance as usize) {
                if index < self.ways_from(next) {
                    square = next;
                    break;
                }
                index -= self.ways_from(next);
            }
            route.push(square);
        }
        Some(Route(route))
    }

    /// Every leap that lies on some shortest route.
    pub fn leaps(&self) -> impl Iterator<Item = (Square, Square)> {
        self.squares.iter().filter(|square| square.1 > 0).flat_map(|&(to, distance)| {
            self.search.neighbours(to, distance as usize - 1).map(move |from| (from, to))
        })
    }

    fn total(&self) -> u64 {
        self.squares.last().map_or(0, |&(start, _)| self.ways_from(start))
    }

    fn ways_from(&self, square: Square) -> u64 {
        self.ways[self.search.outline().index(square)]
    }
}
