//! A scene as the page gets it. A square is its index: rank × width + file.

use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::palette::{Picture, Rgb, colour, picture};
use crate::scene::{self, Link, Position, View};
use crate::{Error, Route, Search, Square};

/// A route of more squares is listed in part.
const MOST_LISTED: usize = 200;
/// How many squares of each end are then listed.
const LISTED_ENDS: usize = 12;
/// The most blocked squares that a text field is given.
const MOST_TYPED: usize = 1500;
/// The most colours in the legend.
const LEGEND: usize = 7;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Opened {
    scene: Scene,
    /// What could not be used of the link.
    faults: Vec<String>,
    /// For each edit, why it was not made, if it was not.
    refusals: Vec<Option<String>>,
}

/// The scene of a link after some edits, each of which is a key and a value. A picture is a worker's
/// job, so without `is_worker` it gives nothing.
/// @internal
#[wasm_bindgen]
pub fn scene(
    link: &str,
    #[wasm_bindgen(unchecked_param_type = "[string, string][]")] edits: &Array,
    is_worker: bool,
) -> Result<Option<Ts<Opened>>, JsValue> {
    let mut faults = Vec::new();
    let mut link = Link::read(link, &mut faults);
    let mut refusals = Vec::new();
    for edit in edits.iter() {
        let [key, value] =
            [0, 1].map(|i| edit.unchecked_ref::<Array>().get(i).as_string().unwrap_or_default());
        refusals.push(link.edit(&key, &value).err().map(|error| format!("{error}.")));
    }
    if !is_worker && link.position.is_picture() {
        return Ok(None);
    }
    let scene = Scene::of(&scene::Scene::new(link, &mut faults))?;
    super::send(&Opened { scene, faults: faults.iter().map(Error::to_string).collect(), refusals })
        .map(Some)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Scene {
    /// The shortest link that shows this scene.
    link: String,
    width: usize,
    height: usize,
    labels: String,
    piece: String,
    fields: Fields,
    /// The labels of each column and row. A picture has only its first and last.
    files: Vec<String>,
    ranks: Vec<String>,
    /// Empty when the board is a picture.
    cells: Vec<Cell>,
    picture: Option<Picture>,
    /// How many squares are blocked.
    blocked: usize,
    from: Option<usize>,
    to: Option<usize>,
    jumps: Vec<usize>,
    /// Every second part is a square's name.
    sentence: Vec<String>,
    /// What to show in its place, while the answer is still to be found.
    question: Option<String>,
    route: Vec<usize>,
    listed: Vec<Listed>,
    route_number: u64,
    routes: u64,
    routes_capped: bool,
    /// Whether the distances were asked for.
    distances: bool,
    parents: bool,
    /// Given when the distances are shown, asked for or not.
    reach: Option<Reach>,
    #[tsify(type = r#""route" | "all" | "try" | "search""#)]
    view: &'static str,
    /// Each is a square and the one leapt to.
    leaps: Vec<Vec<usize>>,
    /// The route of a faulty search, as files and ranks. It may leave the board.
    faulty: Vec<[i64; 2]>,
    /// How many moves the learner's path has, whichever view is shown.
    own_moves: usize,
    practice: Option<Practice>,
    step: Option<Step>,
}

impl Scene {
    pub(super) fn of(scene: &scene::Scene) -> Result<Self, JsValue> {
        let scene::Scene { link, search, view, .. } = scene;
        let position @ Position { board, leaper, from, to, labels } = &link.position;
        let route = scene.route.as_ref().map_or(&[][..], Route::squares);
        let (mut leaps, mut practice, mut step) = (&[][..], None, None);
        match view {
            View::Route => {}
            View::All(all) => leaps = all,
            View::Try(tried) => practice = tried.as_ref(),
            View::Search(now) => step = now.as_ref(),
        }
        let jumps = match (practice, from, to) {
            (Some(practice), ..) => practice.jumps.clone(),
            (_, Some(from), None) if step.is_none() && !scene.shows_distances() => {
                position.jumps(*from)
            }
            _ => Vec::new(),
        };
        // The light module is never asked for a picture, and need not be able to paint one.
        let is_picture = cfg!(feature = "web") && position.is_picture();
        let axis = |axis: usize, length: usize| {
            let places = (0..length).filter(|&at| !is_picture || at == 0 || at == length - 1);
            places.map(|at| labels.axes(board, Square::at(at, at))[axis].clone()).collect()
        };
        Ok(Self {
            link: link.to_string(),
            width: board.width(),
            height: board.height(),
            labels: labels.to_string(),
            piece: leaper.to_string(),
            fields: Fields::of(position),
            files: axis(0, board.width()),
            ranks: axis(1, board.height()),
            cells: if is_picture { Vec::new() } else { cells(position, search.as_ref()) },
            picture: is_picture.then(|| picture(board, search.as_ref())).transpose()?,
            blocked: board.blocked().count(),
            from: from.map(|from| board.index(from)),
            to: to.map(|to| board.index(to)),
            jumps: indices(position, &jumps),
            sentence: scene.sentence(),
            question: scene.question(),
            route: indices(position, route),
            listed: listed(position, route),
            route_number: link.route,
            routes: scene.routes,
            routes_capped: scene.routes_capped,
            distances: link.distances,
            parents: link.parents,
            reach: search.as_ref().filter(|_| scene.shows_distances()).map(Reach::of),
            view: link.mode.id(),
            leaps: leaps.iter().map(|&(from, to)| indices(position, &[from, to])).collect(),
            faulty: link.faulty.clone(),
            own_moves: link.hops.len(),
            practice: practice.map(|practice| Practice::of(position, practice)),
            step: step.map(|step| Step::of(position, step)),
        })
    }
}

fn indices(position: &Position, squares: &[Square]) -> Vec<usize> {
    squares.iter().map(|&square| position.board.index(square)).collect()
}

/// What the text fields hold, by the keys of their edits.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Fields {
    squares: String,
    width: String,
    height: String,
    a: String,
    b: String,
    /// `null` where there are too many to list.
    blocked: Option<String>,
}

impl Fields {
    fn of(position @ Position { board, leaper, from, to, .. }: &Position) -> Self {
        let is_short = board.blocked().nth(MOST_TYPED).is_none();
        Self {
            // An end alone would be read back as a start.
            squares: position.names(from.iter().chain(from.and(*to).iter()).copied(), " "),
            width: board.width().to_string(),
            height: board.height().to_string(),
            a: leaper.a.to_string(),
            b: leaper.b.to_string(),
            blocked: is_short.then(|| position.names(board.blocked(), " ")),
        }
    }
}

/// A square of a route. The middle of a long one is left out.
#[derive(Serialize, Tsify)]
struct Listed {
    moves: usize,
    name: String,
}

fn listed(position: &Position, squares: &[Square]) -> Vec<Listed> {
    let count = squares.len();
    let is_listed = |&moves: &usize| {
        count <= MOST_LISTED || moves < LISTED_ENDS || count - moves <= LISTED_ENDS
    };
    (0..count)
        .filter(is_listed)
        .map(|moves| Listed { moves, name: position.name(squares[moves]) })
        .collect()
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Cell {
    /// The chess name, which links use.
    square: String,
    /// The name to show.
    name: String,
    is_blocked: bool,
    visit: Option<Visit>,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Visit {
    /// The square's place in the queue.
    place: usize,
    distance: usize,
    colour: Rgb,
    parent: Option<usize>,
}

fn cells(position @ Position { board, .. }: &Position, search: Option<&Search>) -> Vec<Cell> {
    let cell = |square: Square| Cell {
        square: square.to_string(),
        name: position.name(square),
        is_blocked: !board.is_open(square),
        visit: None,
    };
    let mut cells: Vec<_> = board.squares().map(cell).collect();
    let Some(search) = search else { return cells };
    for (place, (square, distance)) in search.visited().enumerate() {
        let colour = colour(distance, search.farthest());
        let parent = search.parent(square).map(|parent| board.index(parent));
        cells[board.index(square)].visit = Some(Visit { place, distance, colour, parent });
    }
    cells
}

#[derive(Serialize, Tsify)]
struct Reach {
    reached: usize,
    farthest: usize,
    /// For the legend, from near to far.
    colours: Vec<Rgb>,
}

impl Reach {
    fn of(search: &Search) -> Self {
        let farthest = search.farthest();
        let swatches = farthest.clamp(1, LEGEND);
        let colours =
            (0..=swatches.min(farthest)).map(|i| colour(i * farthest / swatches, farthest));
        Self { reached: search.layer_ends()[farthest], farthest, colours: colours.collect() }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Practice {
    trail: Vec<usize>,
    listed: Vec<Listed>,
    strayed: Option<usize>,
    /// The name of the square after the trail, if the piece cannot move there.
    illegal: Option<String>,
    /// Its file and rank, if those are known. They may be off the board.
    illegal_point: Option<[i64; 2]>,
    is_over: bool,
    is_wrong: bool,
    sentence: String,
}

impl Practice {
    fn of(
        position @ Position { board, labels, .. }: &Position,
        practice: &scene::Practice,
    ) -> Self {
        let name =
            |point| labels.coordinates(board, point).or(board.at(point).map(|to| to.to_string()));
        Self {
            trail: indices(position, &practice.trail),
            listed: listed(position, &practice.trail),
            strayed: practice.strayed,
            illegal: practice
                .illegal
                .map(|hop| hop.and_then(name).unwrap_or("off the board".into())),
            illegal_point: practice.illegal.flatten(),
            is_over: practice.is_over,
            is_wrong: practice.is_wrong,
            sentence: practice.sentence.clone(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Step {
    number: usize,
    last: usize,
    stops: Vec<usize>,
    /// The id of each line of the pseudocode that ran, and what it did.
    lines: Vec<(&'static str, String)>,
    sentence: String,
    taken: usize,
    queued: usize,
    current: Option<usize>,
    new: Vec<usize>,
    walk: Vec<usize>,
}

impl Step {
    fn of(position: &Position, step: &scene::Step) -> Self {
        let scene::Step { number, last, taken, queued, .. } = *step;
        let (stops, lines, sentence) =
            (step.stops.clone(), step.lines.clone(), step.sentence.clone());
        let current = step.current.map(|current| position.board.index(current));
        let [new, walk] = [&step.new, &step.walk].map(|squares| indices(position, squares));
        Self { number, last, stops, lines, sentence, taken, queued, current, new, walk }
    }
}
