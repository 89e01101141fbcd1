//! The distance map's colours, and a large board as a picture of them.

use js_sys::Uint8ClampedArray;
use wasm_bindgen::JsValue;
use web_sys::ImageData;

use crate::{Board, Search};

pub type Rgb = [u8; 3];

/// It darkens steadily, so it reads the same with any colour vision. It has no blue, green or red,
/// which stand for the route, the end and a mistake.
const SCALE: [Rgb; 4] = [[255, 241, 184], [240, 184, 214], [176, 126, 214], [92, 48, 148]];
// The legend's swatches in www/board/board.css match these two.
const UNREACHED: Rgb = [221, 217, 210];
const BLOCKED: Rgb = [28, 25, 23];

/// The colour of `distance` on a scale that runs from 0 to `farthest`.
pub fn colour(distance: usize, farthest: usize) -> Rgb {
    let place = distance as u64 * 256 * (SCALE.len() as u64 - 1) / farthest.max(1) as u64;
    let (stop, blend) = (place as usize / 256, place as usize % 256);
    let (near, far) = (SCALE[stop], SCALE[(stop + 1).min(SCALE.len() - 1)]);
    [0, 1, 2]
        .map(|i| ((usize::from(near[i]) * (256 - blend) + usize::from(far[i]) * blend) / 256) as u8)
}

/// One pixel for each square.
pub fn picture(board: &Board, search: Option<&Search>) -> Result<ImageData, JsValue> {
    let (width, height) = (board.width(), board.height());
    let opaque = |[r, g, b]: Rgb| [r, g, b, u8::MAX];
    let mut pixels = vec![opaque(UNREACHED); board.area()];
    let mut paint = |square: crate::Square, colour| {
        pixels[(height - 1 - square.rank()) * width + square.file()] = opaque(colour);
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
    // This copies. A view on wasm memory would outlive `pixels`.
    let bytes = Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array_and_sh(&bytes, width as u32, height as u32)
}
