//! A scene as the plain object that `www/types.d.ts` describes. Squares cross as their indices.

use js_sys::{Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::js::{array, object};
use super::palette::{colour, picture};
use crate::scene::{Link, Position, Practice, Scene, Step, View};
use crate::typed::HAS_READER;
use crate::{Error, Route, Search, Square};

/// A route of more squares is listed in part.
const MOST_LISTED: usize = 200;
/// How many squares of each end are then listed.
const LISTED_ENDS: usize = 12;
/// The most blocked squares that a text field is given.
const MOST_TYPED: usize = 1500;
/// The most colours in the legend.
const LEGEND: usize = 7;

/// The scene of a link after some edits, each of which is a key and a value. Without `is_worker`, what
/// is a worker's job gives `null` at once: a picture, or text that this module has no reader for.
/// @internal
#[wasm_bindgen]
pub fn scene(link: &str, edits: &Array, is_worker: bool) -> Result<JsValue, JsValue> {
    let mut faults = Vec::new();
    let mut link = Link::read(link, &mut faults);
    let mut needs_reader = !faults.is_empty();
    let outcomes = Array::new();
    for edit in edits.iter() {
        let [key, value] =
            [0, 1].map(|i| edit.unchecked_ref::<Array>().get(i).as_string().unwrap_or_default());
        needs_reader |= matches!(&*key, "squares" | "blocked") && !value.trim_ascii().is_empty();
        let refusal = link.edit(&key, &value).err().map(|error| format!("{error}."));
        outcomes.push(&object! { key: key, value: value, refusal: refusal });
    }
    if !is_worker && (link.position.is_picture() || (needs_reader && !HAS_READER)) {
        return Ok(JsValue::NULL);
    }
    let scene = scene_object(&Scene::new(link, &mut faults))?;
    Ok(
        object! { scene: scene, faults: array(faults.iter().map(Error::to_string)), edits: JsValue::from(outcomes) },
    )
}

pub(super) fn scene_object(scene: &Scene) -> Result<JsValue, JsValue> {
    let Scene { link, search, view, .. } = scene;
    let position = &link.position;
    let Position { board, leaper, from, to, labels } = position;
    let index = |square: Square| board.index(square);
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
    // Pictures are a worker's job too, so the light module need not paint them.
    let picture = (cfg!(feature = "web") && position.is_picture())
        .then(|| picture(board, search.as_ref()))
        .transpose()?;
    Ok(object! {
        link: link.to_string(),
        width: board.width(),
        height: board.height(),
        labels: labels.to_string(),
        piece: leaper.to_string(),
        fields: fields(position),
        files: array((0..board.width()).map(|file| labels.file(file))),
        ranks: array((0..board.height()).map(|rank| labels.rank(board, rank))),
        cells: if picture.is_some() { array::<JsValue>([]) } else { cells(position, search.as_ref()) },
        picture: picture.map(JsValue::from),
        blocked: board.blocked().count(),
        from: from.map(index),
        to: to.map(index),
        jumps: indices(position, &jumps),
        sentence: array(scene.sentence()),
        route: indices(position, route),
        listed: listed(position, route),
        routeNumber: link.route,
        routes: scene.routes,
        routesCapped: scene.routes_capped,
        distances: link.distances,
        parents: link.parents,
        reach: search.as_ref().filter(|_| scene.shows_distances()).map(reach),
        view: link.mode.id(),
        leaps: array(leaps.iter().map(|&leap| indices(position, &<[_; 2]>::from(leap)))),
        faulty: array(link.faulty.iter().map(|point| array(point.map(|at| at as isize)))),
        practice: practice.map(|practice| practice_object(position, practice)),
        step: step.map(|step| step_object(position, step)),
    })
}

fn indices(position: &Position, squares: &[Square]) -> JsValue {
    let indices: Vec<_> =
        squares.iter().map(|&square| position.board.index(square) as u32).collect();
    Uint32Array::from(&indices[..]).into()
}

/// What the text fields hold, by the keys of their edits.
fn fields(position: &Position) -> JsValue {
    let Position { board, leaper, from, to, .. } = position;
    let is_short = board.blocked().nth(MOST_TYPED).is_none();
    // An end alone would be read back as a start.
    let ends = from.iter().chain(from.and(*to).iter()).copied().collect::<Vec<_>>();
    object! {
        squares: position.names(ends, " "),
        width: board.width().to_string(),
        height: board.height().to_string(),
        a: leaper.a.to_string(),
        b: leaper.b.to_string(),
        blocked: is_short.then(|| position.names(board.blocked(), " ")),
    }
}

fn listed(position: &Position, squares: &[Square]) -> JsValue {
    let count = squares.len();
    let is_listed = |&(moves, _): &(usize, _)| {
        count <= MOST_LISTED || moves < LISTED_ENDS || count - moves <= LISTED_ENDS
    };
    array(squares.iter().enumerate().filter(is_listed).map(|(moves, &square)| {
        object! { moves: moves, name: position.name(square) }
    }))
}

fn shade(distance: usize, search: &Search) -> JsValue {
    array(colour(distance, search.farthest()).map(u32::from))
}

fn cells(position: &Position, search: Option<&Search>) -> JsValue {
    let board = &position.board;
    let mut visits = vec![None; board.area()];
    if let Some(search) = search {
        for (place, (square, distance)) in search.visited().enumerate() {
            visits[board.index(square)] = Some(object! {
                place: place,
                distance: distance,
                colour: shade(distance, search),
                parent: search.parent(square).map(|parent| board.index(parent)),
            });
        }
    }
    array(board.squares().zip(visits).map(|(square, visit)| {
        object! {
            square: square.to_string(),
            name: position.name(square),
            isBlocked: !board.is_open(square),
            visit: visit,
        }
    }))
}

fn reach(search: &Search) -> JsValue {
    let farthest = search.farthest();
    let swatches = farthest.clamp(1, LEGEND);
    let colours =
        (0..=swatches.min(farthest)).map(|swatch| shade(swatch * farthest / swatches, search));
    object! { reached: search.layer_ends()[farthest], farthest: farthest, colours: array(colours) }
}

fn practice_object(position: &Position, practice: &Practice) -> JsValue {
    let illegal = practice.illegal.map(|hop| {
        object! {
            to: hop.map(|to| position.board.index(to)),
            name: hop.map_or("off the board".to_owned(), |to| position.name(to)),
        }
    });
    object! {
        trail: indices(position, &practice.trail),
        listed: listed(position, &practice.trail),
        strayed: practice.strayed,
        illegal: illegal,
        hasArrived: practice.has_arrived,
        sentence: practice.sentence,
    }
}

fn step_object(position: &Position, step: &Step) -> JsValue {
    object! {
        number: step.number,
        last: step.last,
        stops: array(step.stops.iter().copied()),
        lines: array(step.lines.iter().map(|(id, note)| object! { id: *id, note: *note })),
        sentence: step.sentence,
        taken: step.taken,
        queued: step.queued,
        current: step.current.map(|current| position.board.index(current)),
        new: indices(position, &step.new),
        walk: indices(position, &step.walk),
    }
}
