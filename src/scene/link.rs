//! All that the board shows, and its text for the address. People keep these, so what a link shows
//! must never change.

use std::fmt::{self, Display};

use super::pairs::pairs;
use super::position::{MAX_DRAWN_SIDE, Position};
use crate::board::Point;
use crate::error::{Error, Quoted, listed, refuse};
use crate::labels::Labels;
use crate::typed::{Hop, Typed};
use crate::{Leaper, MAX_SIDE, Square, apply, plain_object};

/// The keys, in the order in which they are read: each may depend on those before it.
const KEYS: [&str; 14] = [
    "board", "labels", "piece", "blocked", "from", "to", "route", "view", "step", "start", "hops",
    "count", "faulty", "test",
];

/// In `hops`, a move that leaves the board, nobody knows where to.
const OFF_BOARD: &str = "off";

/// It displays in its shortest form, without the `#`.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub position: Position,
    /// Which shortest route, from 1.
    pub route: u64,
    pub mode: Mode,
    pub distances: bool,
    /// Whether the search draws every square's parent.
    pub parents: bool,
    pub step: u64,
    /// The learner's moves, legal or not. They are kept in every mode.
    pub hops: Vec<Hop>,
    /// Their first square, where they are a whole path that does not run from `from` to `to`. Such
    /// a path cannot be added to, or undone in part.
    pub start: Option<Square>,
    /// The number of moves that the pasted text claimed.
    pub count: Option<u64>,
    /// The route of a faulty search, as files and ranks from 0. It may leave the board.
    pub faulty: Vec<Point>,
    /// The problem to test code for. It is no part of the board, so it is not written back.
    pub test: Option<String>,
}

/// The views that exclude one another.
#[apply(plain_object!)]
#[derive(Clone, Copy, Debug, Default, derive_more::Display, PartialEq, Eq)]
#[display(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Route,
    All,
    Try,
    Search,
}

impl Mode {
    /// Whether it needs squares that are large enough to draw on.
    pub(super) fn needs_squares(self) -> bool {
        matches!(self, Self::All | Self::Search)
    }
}

impl Link {
    pub fn to(position: Position) -> Self {
        Self { position, route: 1, ..Self::default() }
    }

    /// Uses all that is good in the text, and adds to `faults` what was not.
    pub fn read(text: &str, faults: &mut Vec<Error>) -> Self {
        let pairs = pairs(text);
        let mut link = Self::to(Position::default());
        for key in KEYS {
            // The last value counts, and an empty one counts as none.
            let value = pairs.iter().rfind(|pair| pair.0.as_deref() == Some(key));
            if let Some((_, value)) = value.filter(|pair| !pair.1.is_empty()) {
                faults.extend(link.set(key, value).err().map(|error| error.about(key)));
            }
        }
        for (key, value) in &pairs {
            let fault = match key {
                Some(key) if KEYS.contains(&key.as_str()) => continue,
                Some(key) => format!("{} is not a key: use {}", Quoted(key), listed(KEYS, "or")),
                None => {
                    let is_read = link.take_as_squares(value);
                    let outcome = if is_read { "read as the squares" } else { "left out" };
                    format!("{} has no key, and was {outcome}: write from=e2&to=e4", Quoted(value))
                }
            };
            faults.push(Error::new(fault));
        }
        link
    }

    /// Sets one key. Despite an error, the good items of a list count, and the hops before a bad one.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<(), Error> {
        let position = &mut self.position;
        match key {
            "board" => position.board = value.parse()?,
            "labels" => position.labels = value.parse()?,
            "piece" => position.leaper = value.parse()?,
            "blocked" => return each_item(value, |name| position.board.block(name)),
            "from" => position.from = Some(position.board.square(value)?),
            "to" => position.to = Some(position.board.named(value)?),
            "route" => self.route = number(value)?,
            "view" => {
                (self.mode, self.distances, self.parents) = (Mode::Route, false, false);
                return each_item(value, |view| self.add_view(view));
            }
            "step" => {
                self.step = number(value)?;
                if self.mode == Mode::Route {
                    self.add_view("search")?;
                }
            }
            "start" => self.start = Some(position.board.square(value)?),
            "hops" => {
                self.hops.clear();
                for item in items(value) {
                    self.hops.push(match item {
                        OFF_BOARD => None,
                        _ if item.contains([':']) => Some(point(item)?),
                        name => Some(position.board.named(name)?.point()),
                    });
                }
            }
            "count" => self.count = Some(number(value)?),
            "faulty" => self.faulty = items(value).map(point).collect::<Result<_, _>>()?,
            "test" => self.test = Some(value.to_owned()),
            _ => refuse!("{} is not a key", Quoted(key)),
        }
        Ok(())
    }

    fn add_view(&mut self, view: &str) -> Result<(), Error> {
        let quoted = Quoted(view);
        let mode =
            [Mode::All, Mode::Try, Mode::Search].into_iter().find(|mode| mode.to_string() == view);
        match mode {
            None if view == "distances" => self.distances = true,
            None if view == "parents" => self.parents = true,
            None => refuse!("{quoted} is not one of distances, parents, all, try and search"),
            Some(mode) if self.mode != Mode::Route && self.mode != mode => {
                refuse!("{quoted} cannot be shown together with \"{}\"", self.mode);
            }
            Some(mode) if mode.needs_squares() && self.position.is_picture() => {
                refuse!("{quoted} needs a board of at most {MAX_DRAWN_SIDE} squares a side");
            }
            Some(mode) => self.mode = mode,
        }
        Ok(())
    }

    /// The ends and the learner's path as the labels number them, unless a move has no place.
    pub(super) fn numbers(&self) -> Option<Vec<[i64; 2]>> {
        let Position { board, labels, from, to, .. } = &self.position;
        let mut points =
            [*from, *to, self.start.or(*from)].map(|end| end.map(Square::point)).to_vec();
        points.extend(&self.hops);
        points.iter().map(|&point| Some(labels.numbers(board, point?))).collect()
    }

    pub(super) fn forget_path(&mut self) {
        (self.start, self.hops, self.count) = (None, Vec::new(), None);
    }

    /// Takes a part with no key as the ends, and says whether it could.
    fn take_as_squares(&mut self, part: &str) -> bool {
        let Position { board, labels, from, to, .. } = &self.position;
        let typed = Typed::read(part, board, *labels, None).ok().filter(|_| from.or(*to).is_none());
        typed.is_some_and(|typed| self.ask(typed).is_ok())
    }
}

fn number(text: &str) -> Result<u64, Error> {
    text.parse().map_err(|_| Error::new(format!("{} is not a whole number", Quoted(text))))
}

fn point(text: &str) -> Result<Point, Error> {
    let coordinate =
        |text: &str| text.parse().ok().filter(|at: &i64| at.unsigned_abs() <= 2 * MAX_SIDE as u64);
    let point =
        text.split_once(':').and_then(|(file, rank)| Some([coordinate(file)?, coordinate(rank)?]));
    point.ok_or_else(|| {
        Error::new(format!("{} is not a file and a rank, such as 2:-1", Quoted(text)))
    })
}

/// The items of a list with commas between them.
fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').map(str::trim_ascii).filter(|item| !item.is_empty())
}

/// Takes every item, and returns the first error.
fn each_item(list: &str, take: impl FnMut(&str) -> Result<(), Error>) -> Result<(), Error> {
    #[allow(clippy::manual_try_fold, reason = "it must not stop at an error")]
    items(list).map(take).fold(Ok(()), Result::and)
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Position { board, leaper, from, to, labels } = &self.position;
        let (width, height) = (board.width(), board.height());
        let is_search = self.mode == Mode::Search;
        let views = [
            self.distances.then(|| "distances".to_owned()),
            (self.mode != Mode::Route).then(|| self.mode.to_string()),
            (self.parents && is_search).then(|| "parents".to_owned()),
        ];
        let point = |[file, rank]: Point| format!("{file}:{rank}");
        let hop = |hop: &Hop| match *hop {
            Some(to) => board.at(to).map_or_else(|| point(to), |square| square.to_string()),
            None => OFF_BOARD.to_owned(),
        };
        let pairs = [
            ("from", from.map(|from| from.to_string())),
            ("to", to.map(|to| to.to_string())),
            ("board", ((width, height) != (8, 8)).then(|| format!("{width}x{height}"))),
            ("piece", (*leaper != Leaper::KNIGHT).then(|| format!("{},{}", leaper.a, leaper.b))),
            ("blocked", list(board.blocked().map(|square| square.to_string()))),
            ("labels", (*labels != Labels::Chess).then(|| labels.to_string())),
            ("route", (self.route != 1).then(|| self.route.to_string())),
            ("view", list(views.into_iter().flatten())),
            ("step", (self.step != 0 && is_search).then(|| self.step.to_string())),
            ("start", self.start.map(|start| start.to_string())),
            ("hops", list(self.hops.iter().map(hop))),
            ("count", self.count.map(|count| count.to_string())),
            ("faulty", list(self.faulty.iter().copied().map(point))),
        ];
        let mut separator = "";
        for (key, value) in pairs {
            if let Some(value) = value {
                write!(f, "{separator}{key}={value}")?;
                separator = "&";
            }
        }
        Ok(())
    }
}

/// The items with commas between them, unless there are none.
fn list(items: impl Iterator<Item = String>) -> Option<String> {
    items.reduce(|list, item| list + "," + &item)
}
