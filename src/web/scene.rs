//! What the page's board asks for.

use wasm_bindgen::prelude::*;

use crate::scene::pairs::unescape;
use crate::scene::{Link, Scene};
use crate::{Error, apply, plain_object};

#[apply(plain_object!)]
pub struct Opened {
    scene: Scene,
    /// What could not be used of the link.
    faults: Vec<String>,
    /// For each edit, why it was not made, if it was not.
    refusals: Vec<Option<String>>,
    /// The problem that the link names for testing code.
    test: Option<String>,
}

/// The scene of a link after URL-encoded edits: [`Opened`], as JSON. A picture is a worker's job, so
/// without `is_worker` that gives `null`.
/// @internal
#[wasm_bindgen]
pub fn scene(link: &str, edits: &str, is_worker: bool) -> String {
    let (mut faults, mut refusals) = (Vec::new(), Vec::new());
    let mut link = Link::read(link, &mut faults);
    for (key, value) in edits.split('&').filter_map(|edit| edit.split_once('=')) {
        refusals.push(link.edit(key, &unescape(value)).err().map(|error| format!("{error}.")));
    }
    let opened = (is_worker || !link.position.is_picture()).then(|| {
        let test = link.test.take();
        let scene = Scene::new(link, &mut faults);
        Opened { scene, faults: faults.iter().map(Error::to_string).collect(), refusals, test }
    });
    serde_json::to_string(&opened).unwrap_or_default()
}
