//! The distance map's colours, and a large board as a picture of them.

use js_sys::Uint8ClampedArray;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;
use web_sys::ImageData;

use crate::{Board, Search, Square};

#[tsify::declare]
pub type Rgb = [u8; 3];

/// It darkens steadily, so it reads the same with any colour vision. It has no blue, green or red,
/// which stand for the route, the end and a mistake.
const SCALE: [Rgb; 4] = [[255, 241, 184], [240, 184, 214], [176, 126, 214], [92, 48, 148]];
// The legend's swatches in www/board/board.css match these two.
const UNREACHED: Rgb = [221, 217, 210];
const BLOCKED: Rgb = [28, 25, 23];
/// The most dots along a side. Finer ones would mix, in the browser or in the eye, into colours that the
/// legend lacks.
const MOST_DOTS: usize = 128;

/// The colour of `distance` on a scale that runs from 0 to `farthest`.
pub fn colour(distance: usize, farthest: usize) -> Rgb {
    let place = distance as u64 * 256 * (SCALE.len() as u64 - 1) / farthest.max(1) as u64;
    let (stop, blend) = (place as usize / 256, place as usize % 256);
    let (near, far) = (SCALE[stop], SCALE[(stop + 1).min(SCALE.len() - 1)]);
    [0, 1, 2]
        .map(|i| ((usize::from(near[i]) * (256 - blend) + usize::from(far[i]) * blend) / 256) as u8)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    #[serde(with = "tsify::serde_wasm_bindgen::preserve")]
    dots: ImageData,
    /// Whether a dot stands for several squares.
    is_shrunk: bool,
    /// Whether any dot has that colour.
    shows_blocked: bool,
    shows_unreached: bool,
}

/// A dot that stands for several squares shows the farthest that is reached, or else a blocked one.
pub fn picture(board: &Board, search: Option<&Search>) -> Result<Picture, JsValue> {
    let [width, height] = [board.width(), board.height()].map(|side| side.min(MOST_DOTS));
    let opaque = |[r, g, b]: Rgb| [r, g, b, u8::MAX];
    let mut dots = vec![opaque(UNREACHED); width * height];
    let mut paint = |square: Square, colour| {
        let row = height - 1 - square.rank() * height / board.height();
        dots[row * width + square.file() * width / board.width()] = opaque(colour);
    };
    for square in board.blocked() {
        paint(square, BLOCKED);
    }
    if let Some(search) = search {
        let farthest = search.farthest();
        let colours: Vec<_> = (0..=farthest).map(|distance| colour(distance, farthest)).collect();
        for (square, distance) in search.visited() {
            paint(square, colours[distance]);
        }
    }
    // This copies. A view on wasm memory would outlive `dots`.
    let bytes = Uint8ClampedArray::from(dots.as_flattened());
    Ok(Picture {
        dots: ImageData::new_with_js_u8_clamped_array_and_sh(&bytes, width as u32, height as u32)?,
        is_shrunk: dots.len() < board.area(),
        shows_blocked: dots.contains(&opaque(BLOCKED)),
        shows_unreached: dots.contains(&opaque(UNREACHED)),
    })
}
