//! Internal: what the page shows for a link. Nothing here is promised to last but the links.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "not part of the public API")]

mod case;
mod edit;
mod link;
mod pairs;
mod position;
mod practice;
mod replay;

pub use case::ShownCase;
pub use link::{Link, Mode};
pub use position::{MAX_DRAWN_SIDE, Position};
pub use practice::Practice;
pub use replay::{Replay, Step};

pub use crate::labels::Labels;
pub use crate::typed::Typed;

use crate::{Error, Route, Routes, Search, Square};

/// A link, worked out.
pub struct Scene {
    pub link: Link,
    /// The whole search from the start, once there is a start.
    pub search: Option<Search>,
    /// The chosen route.
    pub route: Option<Route>,
    pub routes: u64,
    pub routes_capped: bool,
    pub view: View,
}

/// What is drawn over the board. A view holds nothing while the ends that it needs are missing.
pub enum View {
    Route,
    /// Every leap that lies on some shortest route.
    All(Vec<(Square, Square)>),
    Try(Option<Practice>),
    Search(Option<Step>),
}

impl Scene {
    /// A route or a step that does not exist is added to `faults`, and the first one is shown.
    pub fn new(mut link: Link, faults: &mut Vec<Error>) -> Self {
        if link.position.from.and(link.position.to).is_none() {
            link.forget_path();
        }
        let position = &link.position;
        let search = position.from.map(|from| Search::new(&position.board, position.leaper, from));
        let routes = search.as_ref().zip(position.to).map(|(search, to)| Routes::new(search, to));
        let count = routes.as_ref().map_or(0, Routes::count);
        let mut within = |number: u64, key: &str, first: u64, last: u64| {
            if (first..=last).contains(&number) {
                return number;
            }
            faults.push(Error(format!(
                "there is no {key} {number}: they run from {first} to {last}"
            )));
            first
        };
        link.route = within(link.route, "route", 1, count.max(1));

        let view = match link.mode {
            Mode::Route => View::Route,
            Mode::All => View::All(routes.iter().flat_map(Routes::leaps).collect()),
            Mode::Try => View::Try(Practice::new(&link, count)),
            Mode::Search => {
                let replay = search.as_ref().map(|search| Replay::new(position, search));
                link.step =
                    within(link.step, "step", 0, replay.as_ref().map_or(0, Replay::last) as u64);
                View::Search(replay.map(|replay| replay.step(link.step as usize)))
            }
        };
        // The replay ends in the route that the parents give, whichever one was chosen.
        let index = if link.mode == Mode::Search { 0 } else { link.route - 1 };
        Self {
            route: routes.as_ref().and_then(|routes| routes.get(index)),
            routes_capped: routes.is_some_and(|routes| routes.is_capped()),
            routes: count,
            link,
            search,
            view,
        }
    }

    /// Distances also show unasked: in a picture, and in place of a route that does not exist.
    pub fn shows_distances(&self) -> bool {
        let Link { position, distances, mode, .. } = &self.link;
        let is_stuck = position.to.is_some() && self.routes == 0 && *mode != Mode::Search;
        position.from.is_some() && (*distances || position.is_picture() || is_stuck)
    }

    /// The question, while a learner or the search has yet to reach its answer.
    pub fn question(&self) -> Option<String> {
        let position = &self.link.position;
        let is_open = match &self.view {
            View::Try(Some(practice)) => {
                !practice.is_over && practice.illegal.is_none() && !self.shows_distances()
            }
            View::Search(Some(step)) => step.walk.is_empty() && step.number < step.last,
            _ => false,
        };
        let [from, to] = [position.from?, position.to?].map(|end| position.name(end));
        is_open.then(|| format!("How few moves take the {} from {from} to {to}?", position.leaper))
    }

    /// What the board shows, in words that are cut before and after each square's name.
    pub fn sentence(&self) -> Vec<String> {
        let position = &self.link.position;
        let around = |before: &str, square, after: &str| {
            vec![before.into(), position.name(square), after.into()]
        };
        match (position.from, position.to) {
            (None, None) => Vec::new(),
            (None, Some(to)) => around("The end is ", to, ". Now choose the start."),
            (Some(from), None) if self.shows_distances() => {
                around("Every square's distance from ", from, ".")
            }
            (Some(from), None) => {
                around(&format!("The {} is on ", position.leaper), from, ". Now choose the end.")
            }
            (Some(from), Some(to)) => {
                position.sentence(from, to, self.route.as_ref().map(Route::moves))
            }
        }
    }
}
