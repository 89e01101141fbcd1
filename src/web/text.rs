//! Long text across the boundary. wasm-bindgen's own conversions are tuned for short strings.

use js_sys::{Array, JsString};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> JsString;
}

/// The text as UTF-8, but no more of it than shows that it is over `limit`.
pub fn encode(text: &JsString, limit: usize) -> String {
    const LONGEST_CHARACTER: usize = 4;
    // One unit of UTF-16 takes three bytes at most.
    let mut bytes = vec![0; (3 * text.length() as usize).min(limit + LONGEST_CHARACTER)];
    let written = TextEncoder::new().encode_into(text, &mut bytes).written();
    bytes.truncate(written);
    // An encoder writes only whole characters.
    String::from_utf8(bytes).unwrap_or_default()
}

/// Gathers a long ASCII text. To decode it in pieces and join them is faster than to decode it whole,
/// and the wasm's memory, which never shrinks, need not hold it.
pub struct Pieces(TextDecoder, Array);

impl Pieces {
    pub fn new() -> Self {
        Self(TextDecoder::new(), Array::new())
    }

    pub fn push(&self, ascii: &[u8]) {
        self.1.push(&self.0.decode(ascii));
    }

    pub fn join(self) -> JsString {
        self.1.join("")
    }
}
