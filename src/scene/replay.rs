//! Any moment of a search, read back from its queue and its parents.
//!
//! Step 0 queues the start. Each next step takes one square off the queue, until that is the end.
//! Then each step follows one parent back. If the queue runs out instead, one last step says so.
//! Links hold these numbers, so they never change.

use super::position::Position;
use crate::error::{Counted, listed};
use crate::{Route, Search, Square, apply, plain_object};

pub struct Replay<'a> {
    position: &'a Position,
    search: &'a Search,
    /// Every square that is ever queued, with its distance.
    order: Vec<(Square, usize)>,
    /// How many of them are taken off the queue.
    takes: usize,
    route: Option<Route>,
}

#[apply(plain_object!)]
#[derive(Default)]
pub struct Step {
    pub number: usize,
    pub last: usize,
    /// The steps at which a layer is complete, then the last ones of the search and of the walk.
    pub stops: Vec<usize>,
    /// The lines of the pseudocode that this step ran, each with what it did, if there is a word for that.
    pub lines: Vec<(&'static str, String)>,
    pub sentence: String,
    /// How many squares have left the queue, and how many have joined it.
    pub taken: usize,
    pub queued: usize,
    /// The square that was just taken, or that the walk back has got to.
    pub current: Option<usize>,
    /// The squares that this step queued.
    pub new: Vec<usize>,
    /// As much of the route's tail as the walk back has found.
    pub walk: Vec<usize>,
}

impl<'a> Replay<'a> {
    pub fn new(position: &'a Position, search: &'a Search) -> Self {
        let order: Vec<_> = search.visited().collect();
        let end = order.iter().position(|visit| Some(visit.0) == position.to);
        let route = position.to.and_then(|to| search.route_to(to));
        Self { position, search, takes: end.map_or(order.len(), |end| end + 1), order, route }
    }

    pub fn last(&self) -> usize {
        self.takes + self.route.as_ref().map_or(1, Route::moves)
    }

    /// The step of that number, which is at most [`Replay::last`].
    pub fn step(&self, number: usize) -> Step {
        let taken = number.min(self.takes);
        let layers = self.search.layer_ends().iter().copied().filter(|&end| end < self.takes);
        let mut step = Step {
            number,
            last: self.last(),
            stops: [0].into_iter().chain(layers).chain([self.takes, self.last()]).collect(),
            taken,
            queued: self.queued_after(taken),
            ..Step::default()
        };
        step.sentence = match &self.route {
            _ if number == 0 => {
                let start = self.position.name(self.order[0].0);
                step.lines.push(("start", String::new()));
                format!("Clear every mark. Mark the start, {start}, at distance 0, and queue it.")
            }
            Some(route) if number >= self.takes => self.walk_back(route, &mut step),
            None if number > self.takes => self.ran_out(&mut step),
            _ => self.take(&mut step),
        };
        step
    }

    /// How many squares have been queued once `taken` have left. The end's leaps are never tried.
    fn queued_after(&self, taken: usize) -> usize {
        let expanded = if self.route.is_some() { self.takes - 1 } else { self.takes };
        let tried = &self.order[..taken.min(expanded)];
        self.order.partition_point(|&(square, _)| {
            self.search.parent(square).is_none_or(|parent| tried.iter().any(|t| t.0 == parent))
        })
    }

    fn take(&self, step: &mut Step) -> String {
        let position = self.position;
        let (square, distance) = self.order[step.taken - 1];
        let (name, jumps) = (position.name(square), position.jumps(square));
        let skipped = position.leaper.leaps().len() - jumps.len();
        let (new, seen): (Vec<_>, Vec<_>) =
            jumps.into_iter().partition(|&to| self.search.parent(to) == Some(square));

        step.lines = vec![("take", name.clone()), ("leaps", String::new())];
        if skipped > 0 {
            step.lines.push(("bounds", Counted(skipped, "leap").to_string()));
        }
        if !seen.is_empty() {
            step.lines.push(("seen", position.names(&seen)));
        }
        let result = if !new.is_empty() {
            step.lines.push(("distance", (distance + 1).to_string()));
            step.lines.push(("queue", String::new()));
            format!("mark and queue {}", listed(new.iter().map(|&to| position.name(to)), "and"))
        } else if seen.is_empty() {
            "every leap is blocked or off the board".to_owned()
        } else {
            "every square that it reaches is already marked".to_owned()
        };
        (step.current, step.new) = (Some(position.board.index(square)), position.indices(&new));
        format!("Take {name}, at distance {distance}, off the queue: {result}.")
    }

    fn walk_back(&self, route: &Route, step: &mut Step) -> String {
        let walk = &route.squares()[step.last - step.number..];
        step.walk = self.position.indices(walk);
        step.current = Some(step.walk[0]);
        let (here, moves) = (self.position.name(walk[0]), Counted(route.moves(), "move"));
        let Some(child) = walk.get(1).map(|&child| self.position.name(child)) else {
            step.lines = vec![("take", here.clone()), ("found", route.moves().to_string())];
            return format!("Take {here} off the queue: it is the end, {moves} away.");
        };
        step.lines.push(("walk", here.clone()));
        let done = if step.number == step.last { ", the start: the route is complete" } else { "" };
        format!("The parent of {child} is {here}{done}.")
    }

    fn ran_out(&self, step: &mut Step) -> String {
        step.lines.push(("empty", String::new()));
        let result = match self.position.to {
            Some(to) => {
                format!("{} was never reached, so there is no route", self.position.name(to))
            }
            None => "nothing more can be reached".to_owned(),
        };
        format!("The queue is empty after {}: {result}.", Counted(self.takes, "square"))
    }
}
