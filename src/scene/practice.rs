//! A learner's own route, judged hop by hop.

use super::{Link, Position};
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

        let (here, end, leaper) = (position.name(at), position.name(to), position.leaper);
        let moves = |count| Counted(count, "move");
        let sentence = match (illegal, best.zip(back.distance_to(at)), strayed) {
            (Some(hop), ..) => {
                format!("Hop {} is illegal: {}.", made + 1, why_illegal(position, at, hop))
            }
            (_, None, _) => {
                format!("No hop leads to {end}, but you can see where the {leaper} gets to.")
            }
            (_, Some((_, 0)), None) => format!(
                "You reached {end} in {}. That is {}.",
                moves(made),
                if routes == 1 { "the only shortest route" } else { "one of the shortest routes" }
            ),
            (_, Some((best, 0)), Some(hop)) => format!(
                "You reached {end} in {}, {} more than the shortest, which takes {best}. You strayed at hop {hop}.",
                moves(made),
                made - best
            ),
            (_, Some((best, _)), _) if made == 0 => {
                format!(
                    "Hop from {here} to a marked square. Can you reach {end} in {}?",
                    moves(best)
                )
            }
            (_, Some((_, left)), None) => {
                format!("On {here} this can still be a shortest route: {} to go.", moves(left))
            }
            (_, Some((best, left)), Some(_)) => format!(
                "On {here} this can no longer be a shortest route: it will take at least {}, not {best}.",
                moves(made + left)
            ),
        };
        let jumps = if has_arrived { Vec::new() } else { position.jumps(at) };
        Some(Self { trail, jumps, strayed, illegal, has_arrived, sentence })
    }

    pub fn is_shortest(&self) -> bool {
        self.has_arrived && self.strayed.is_none()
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
