//! A learner's own route, judged hop by hop.

use super::link::Link;
use super::position::Position;
use crate::error::Counted;
use crate::typed::Hop;
use crate::{Search, Square};

pub struct Practice {
    /// The start, then each hop before the first that is illegal.
    pub trail: Vec<Square>,
    /// Where the next hop may land. There is nowhere once the end is reached.
    pub jumps: Vec<Square>,
    /// The number, from 1, of the first hop that no shortest route makes.
    pub strayed: Option<usize>,
    /// The hop that comes after the trail, if the piece cannot make it.
    pub illegal: Option<Hop>,
    pub has_arrived: bool,
    pub sentence: String,
}

impl Practice {
    /// Follows the link's hops, if it has both ends. `routes` is how many routes are shortest.
    pub fn new(link: &Link, routes: u64) -> Option<Self> {
        let position = &link.position;
        let (from, to) = (position.from?, position.to?);
        let trail: Vec<_> = [from].into_iter().chain(link.legal_hops()).collect();
        let (made, at) = (trail.len() - 1, trail[trail.len() - 1]);
        let illegal = link.hops.get(made).copied();
        let has_arrived = at == to && illegal.is_none();

        // Every leap can be reversed, so one search from the end gives each square's distance to it.
        let back = Search::new(&position.board, position.leaper, to);
        let best = back.distance_to(from);
        let strayed = best.and_then(|best| {
            (1..=made)
                .find(|&hop| back.distance_to(trail[hop]).map(|left| hop + left) != Some(best))
        });

        let jumps = if has_arrived { Vec::new() } else { position.jumps(at) };
        let (here, end) = (position.name(at), position.name(to));
        let sentence = if let Some(hop) = illegal {
            format!("Hop {} is illegal: {}.", made + 1, why_illegal(position, at, hop))
        } else if let (Some(best), Some(left)) = (best, back.distance_to(at)) {
            Progress { made, left, best, strayed, routes }.sentence(&here, &end)
        } else {
            format!("No hop leads to {end}, but you can see where the {} gets to.", position.leaper)
        };
        Some(Self { trail, jumps, strayed, illegal, has_arrived, sentence })
    }

    pub fn is_shortest(&self) -> bool {
        self.has_arrived && self.strayed.is_none()
    }
}

/// How a legal trail stands, in moves.
struct Progress {
    made: usize,
    left: usize,
    best: usize,
    strayed: Option<usize>,
    routes: u64,
}

impl Progress {
    fn sentence(&self, here: &str, end: &str) -> String {
        let Self { made, left, best, strayed, routes } = *self;
        let moves = |count| Counted(count, "move");
        let has_arrived = left == 0;
        match strayed {
            None if has_arrived => format!(
                "You reached {end} in {}. That is {}.",
                moves(made),
                if routes == 1 { "the only shortest route" } else { "one of the shortest routes" }
            ),
            None if made == 0 => format!(
                "Hop from {here} to a marked square. Can you reach {end} in {}?",
                moves(best)
            ),
            None => format!("On {here} this can still be a shortest route: {} to go.", moves(left)),
            Some(hop) if has_arrived => format!(
                "You reached {end} in {}, {} more than the shortest, which takes {best}. You strayed at hop {hop}.",
                moves(made),
                made - best
            ),
            Some(_) => format!(
                "On {here} this can no longer be a shortest route: it will take at least {}, not {best}.",
                moves(made + left)
            ),
        }
    }
}

fn why_illegal(position: &Position, from: Square, hop: Hop) -> String {
    let here = position.name(from);
    match hop {
        None => format!("from {here} it leaves the board"),
        Some(to) if position.is_leap(from, to) => format!("{} is blocked", position.name(to)),
        Some(to) => format!("{here} to {} is not a {} move", position.name(to), position.leaper),
    }
}
