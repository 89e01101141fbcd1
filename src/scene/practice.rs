//! A learner's own path, judged move by move.

use super::link::Link;
use super::position::Position;
use crate::error::Counted;
use crate::typed::Hop;
use crate::{Search, Square, apply, plain_object};

#[apply(plain_object!)]
pub struct Practice {
    /// The path's squares, up to its first illegal move.
    pub trail: Vec<usize>,
    pub listed: Vec<(usize, String)>,
    /// Where the next move may land. There is nowhere once the path is over.
    pub jumps: Vec<usize>,
    /// The number, from 1, of the first move that no shortest route makes.
    pub strayed: Option<usize>,
    /// The name of the square after the trail, if the piece cannot move there.
    pub illegal: Option<String>,
    /// Its file and rank, if those are known.
    pub illegal_point: Option<[i64; 2]>,
    /// Whether it has arrived, or was given whole and does not join the ends.
    pub is_over: bool,
    pub is_wrong: bool,
    pub sentence: String,
}

impl Practice {
    /// Follows the link's path, if it has both ends. `routes` is how many routes are shortest.
    pub fn new(link: &Link, routes: u64) -> Option<Self> {
        let position = &link.position;
        let path = Path::of(link, position.from?, position.to?);
        let trail = position.trail(path.start, &path.hops);
        let (made, at) = (trail.len() - 1, trail[trail.len() - 1]);
        let illegal = path.hops.get(made).copied();
        let has_arrived = at == path.end && illegal.is_none();

        // Every leap can be reversed, so one search from the end gives each square's distance to it.
        let back = Search::new(&position.board, position.leaper, path.end);
        let best = back.distance_to(path.start);
        let strayed = best.and_then(|best| {
            (1..=made)
                .find(|&hop| back.distance_to(trail[hop]).map(|left| hop + left) != Some(best))
        });

        let [start, here, end] = [path.start, at, path.end].map(|square| position.name(square));
        let (moves, remarks) = (Counted(made, "move"), &path.remarks);
        let verdict = match (illegal, best, strayed) {
            (Some(hop), ..) => {
                format!("Move {} is illegal: {}.", made + 1, why_illegal(link, at, hop))
            }
            (_, None, _) => format!(
                "No route leads to {end}, but you can see where the {} gets to.",
                position.leaper
            ),
            (_, Some(best), Some(hop)) if has_arrived => format!(
                "From {start} to {end} you took {moves}, {} more than the shortest, which takes {best}. You strayed at move {hop}.",
                made - best
            ),
            _ if has_arrived && !remarks.is_empty() => {
                format!("It is otherwise a shortest route from {start} to {end}: {moves}.")
            }
            _ if has_arrived => format!(
                "You reached {end} in {moves}. That is {}.",
                if routes == 1 { "the only shortest route" } else { "one of the shortest routes" }
            ),
            _ if made == 0 => format!(
                "Move from {here} to a marked square. In how few moves can you reach {end}?"
            ),
            (.., None) => format!("On {here} this can still be a shortest route."),
            (.., Some(_)) => format!("On {here} this can no longer be a shortest route."),
        };
        let is_over = has_arrived || link.start.is_some();
        Some(Self {
            jumps: if is_over { Vec::new() } else { position.indices(&position.jumps(at)) },
            is_wrong: path.is_wrong || illegal.is_some() || strayed.is_some(),
            sentence: format!("{remarks}{verdict}"),
            trail: position.indices(&trail),
            listed: position.listed(&trail),
            strayed,
            illegal: illegal.map(|hop| name_of(position, hop).unwrap_or("off the board".into())),
            illegal_point: illegal.flatten(),
            is_over,
        })
    }

    pub fn is_shortest(&self) -> bool {
        self.is_over && !self.is_wrong
    }
}

/// A path as it is to be judged, and what there is to say of it first.
struct Path {
    start: Square,
    hops: Vec<Hop>,
    /// The square that it is meant to reach.
    end: Square,
    /// Sentences, each with a space after it.
    remarks: String,
    is_wrong: bool,
}

impl Path {
    fn of(link: &Link, from: Square, to: Square) -> Self {
        let (start, hops) = (link.start.unwrap_or(from), link.hops.clone());
        let mut path = Self { start, hops, end: to, remarks: String::new(), is_wrong: false };
        if link.start.is_some() {
            path.fit_to_ends(&link.position, from, to);
        }
        let moves = path.hops.len();
        if let Some(count) = link.count.filter(|&count| count != moves as u64) {
            let (made, squares) = (Counted(moves, "move"), Counted(moves + 1, "square"));
            let verb = if moves == 0 { "makes" } else { "make" };
            path.fault(&format!(
                "The count is wrong: it says {count}, but the path's {squares} {verb} {made}"
            ));
        }
        path
    }

    /// An end that is one move beyond the path is taken as left out, and is added.
    fn fit_to_ends(&mut self, position: &Position, from: Square, to: Square) {
        let start = self.start;
        let stop = self.hops.last().map_or(Some(start), |&hop| position.board.at(hop?));
        let mut ends = [(from, "start"), (to, "end")];
        if start != from && stop != Some(to) && (start == to || stop == Some(from)) {
            self.fault("The path runs backwards");
            ends.reverse();
        }
        let [(head, head_role), (tail, tail_role)] = ends;
        let [adds_head, adds_tail] = [(head, Some(start)), (tail, stop)].map(|(end, own)| {
            let is_on_path = end == start || self.hops.contains(&Some(end.point()));
            !is_on_path && own.is_some_and(|own| position.is_leap(end, own))
        });
        let [head_name, tail_name] = [head, tail].map(|end| position.name(end));
        if adds_head {
            // Many programs list only the squares that are moved to, so this is no fault.
            self.remarks =
                format!("{}The path leaves out the {head_role}, {head_name}. ", self.remarks);
            self.hops.insert(0, Some(start.point()));
            self.start = head;
        } else if start != head {
            let name = position.name(start);
            self.fault(&format!(
                "The path misses the {head_role}, {head_name}: it starts on {name}"
            ));
        }
        self.end = tail;
        if adds_tail {
            self.fault(&format!("The path leaves out the {tail_role}, {tail_name}"));
            self.hops.push(Some(tail.point()));
        } else if let Some(stop) = stop.filter(|&stop| stop != tail) {
            let name = position.name(stop);
            self.fault(&format!(
                "The path misses the {tail_role}, {tail_name}: it stops on {name}"
            ));
            self.end = stop;
        }
    }

    fn fault(&mut self, sentence: &str) {
        self.remarks = format!("{}{sentence}. ", self.remarks);
        self.is_wrong = true;
    }
}

/// What the place where a move lands is called, if it has a name or numbers.
fn name_of(Position { board, labels, .. }: &Position, hop: Hop) -> Option<String> {
    labels.coordinates(board, hop?).or(board.at(hop?).map(|to| to.to_string()))
}

fn why_illegal(link: &Link, from: Square, hop: Hop) -> String {
    let position @ Position { board, labels, leaper, .. } = &link.position;
    let here = position.name(from);
    match (name_of(position, hop), hop.and_then(|point| board.at(point))) {
        (None, _) => format!("from {here} it leaves the board"),
        (Some(there), Some(to)) if position.is_leap(from, to) => format!("{there} is blocked"),
        (Some(there), Some(_)) => format!("{here} to {there} is not a {leaper} move"),
        (Some(there), None) => {
            let advice = labels.advice_on_counting(board, &link.numbers().unwrap_or_default());
            format!("{there} is off the board{advice}")
        }
    }
}
