//! Internal: what the page shows for a link. Nothing here is promised to last but the links.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "not part of the public API")]

mod case;
mod cells;
mod edit;
mod link;
pub(crate) mod pairs;
mod position;
mod practice;
mod replay;

pub use case::ShownCase;
pub use link::{Link, Mode};
pub use position::Position;
pub use practice::Practice;
pub use replay::Step;

pub use crate::labels::Labels;
pub use crate::typed::Typed;

use crate::{Error, Route, Routes, Search, Square, apply, plain_object};
use cells::{Cell, Picture};
use replay::Replay;

/// The most blocked squares that a text field is given.
const MOST_TYPED: usize = 1500;

/// A link, worked out. A square is its index: rank × width + file.
#[apply(plain_object!)]
pub struct Scene {
    /// The shortest link that shows this scene.
    pub link: String,
    pub width: usize,
    pub height: usize,
    pub labels: String,
    pub piece: String,
    pub leap: Vec<usize>,
    /// The labels of each column and row. A picture has only its first and last.
    pub files: Vec<String>,
    pub ranks: Vec<String>,
    /// Empty when the board is a picture.
    pub cells: Vec<Cell>,
    pub picture: Option<Picture>,
    /// How many squares are blocked, and their names, unless there are too many to list.
    pub blocked: usize,
    pub blocked_names: Option<String>,
    pub from: Option<usize>,
    pub to: Option<usize>,
    /// The two, as they would be typed.
    pub end_names: String,
    /// The squares that are marked as one move away.
    pub jumps: Vec<usize>,
    /// Every second part is a square's name.
    pub sentence: Vec<String>,
    /// What to show in its place, while a learner or the search has yet to reach the answer.
    pub question: Option<String>,
    pub route: Vec<usize>,
    pub listed: Vec<(usize, String)>,
    pub route_number: u64,
    pub routes: u64,
    pub routes_capped: bool,
    /// Whether the distances were asked for.
    pub distances: bool,
    pub parents: bool,
    /// The greatest distance, if the distances are shown, asked for or not.
    pub farthest: Option<usize>,
    /// How many squares can be reached.
    pub reached: usize,
    pub view: Mode,
    /// In the view of all routes, every move that lies on one.
    pub all_moves: Vec<Vec<usize>>,
    /// The route of a faulty search, as files and ranks. It may leave the board.
    pub faulty: Vec<[i64; 2]>,
    /// How many moves the learner's path has, whichever view is shown.
    pub own_moves: usize,
    pub practice: Option<Practice>,
    pub step: Option<Step>,
}

impl Scene {
    /// A route or a step that does not exist is added to `faults`, and the first one is shown.
    pub fn new(mut link: Link, faults: &mut Vec<Error>) -> Self {
        if link.position.from.and(link.position.to).is_none() {
            link.forget_path();
        }
        let (position, view) = (&link.position, link.mode);
        let &Position { ref board, leaper, from, to, labels } = position;
        let search = from.map(|from| Search::new(board, leaper, from));
        let routes = search.as_ref().zip(to).map(|(search, to)| Routes::new(search, to));
        let count = routes.as_ref().map_or(0, Routes::count);
        link.route = within(link.route, "route", [1, count.max(1)], faults);
        // The replay ends in the route that the parents give, whichever one was chosen.
        let index = if view == Mode::Search { 0 } else { link.route - 1 };
        let route = routes.as_ref().and_then(|routes| routes.get(index));
        let squares = route.as_ref().map_or(&[][..], Route::squares);

        let mut step = None;
        if view == Mode::Search {
            let replay = search.as_ref().map(|search| Replay::new(position, search));
            let last = replay.as_ref().map_or(0, Replay::last);
            link.step = within(link.step, "step", [0, last as u64], faults);
            step = replay.map(|replay| replay.step(link.step as usize));
        }
        let practice = if view == Mode::Try { Practice::new(&link, count) } else { None };
        let mut all_moves = Vec::new();
        if let (Mode::All, Some(routes)) = (view, &routes) {
            routes.leaps().for_each(|(from, to)| all_moves.push(position.indices(&[from, to])));
        }

        // Distances also show unasked: in a picture, and in place of a route that does not exist.
        let is_stuck = to.is_some() && count == 0 && view != Mode::Search;
        let shows_distances = link.distances || position.is_picture() || is_stuck;
        let jumps = match (&practice, from, to) {
            (Some(practice), ..) => practice.jumps.clone(),
            (_, Some(from), None) if step.is_none() && !shows_distances => {
                position.indices(&position.jumps(from))
            }
            _ => Vec::new(),
        };
        let is_unanswered = match (&practice, &step) {
            (Some(path), _) => !path.is_over && path.illegal.is_none() && !shows_distances,
            (_, Some(step)) => step.walk.is_empty() && step.number < step.last,
            _ => false,
        };
        let question = from.zip(to).filter(|_| is_unanswered).map(|(from, to)| {
            let (from, to) = (position.name(from), position.name(to));
            format!("How few moves take the {leaper} from {from} to {to}?")
        });
        let blocked: Vec<_> = board.blocked().collect();
        // An end alone would be read back as a start.
        let ends: Vec<_> = [from, to].into_iter().map_while(|end| end).collect();
        let (cells, picture) = cells::of(position, search.as_ref());
        Self {
            link: link.to_string(),
            width: board.width(),
            height: board.height(),
            labels: labels.to_string(),
            piece: leaper.to_string(),
            leap: vec![leaper.a, leaper.b],
            files: cells::axis(position, 0, board.width()),
            ranks: cells::axis(position, 1, board.height()),
            cells,
            picture,
            blocked: blocked.len(),
            blocked_names: (blocked.len() <= MOST_TYPED).then(|| position.names(&blocked)),
            from: from.map(|from| board.index(from)),
            to: to.map(|to| board.index(to)),
            end_names: position.names(&ends),
            jumps,
            sentence: sentence(position, route.as_ref().map(Route::moves), shows_distances),
            question,
            route: position.indices(squares),
            listed: position.listed(squares),
            route_number: link.route,
            routes: count,
            routes_capped: routes.is_some_and(|routes| routes.is_capped()),
            distances: link.distances,
            parents: link.parents,
            farthest: search.as_ref().filter(|_| shows_distances).map(Search::farthest),
            reached: search.map_or(0, |search| search.layer_ends()[search.farthest()]),
            view,
            all_moves,
            faulty: link.faulty,
            own_moves: link.hops.len(),
            practice,
            step,
        }
    }
}

fn within(number: u64, key: &str, [first, last]: [u64; 2], faults: &mut Vec<Error>) -> u64 {
    if (first..=last).contains(&number) {
        return number;
    }
    faults.push(Error::new(format!("there is no {key} {number}: they run from {first} to {last}")));
    first
}

/// What the board shows, in words that are cut before and after each square's name.
fn sentence(position: &Position, moves: Option<usize>, shows_distances: bool) -> Vec<String> {
    let around = |before: &str, square: Square, after: &str| {
        vec![before.into(), position.name(square), after.into()]
    };
    match (position.from, position.to) {
        (None, None) => Vec::new(),
        (None, Some(to)) => around("The end is ", to, ". Now choose the start."),
        (Some(from), None) if shows_distances => around("Every square's distance from ", from, "."),
        (Some(from), None) => {
            around(&format!("The {} is on ", position.leaper), from, ". Now choose the end.")
        }
        (Some(from), Some(to)) => position.sentence(from, to, moves),
    }
}
