//! The list of judge formats, for the page's menu.

use wasm_bindgen::prelude::*;

use super::js::{array, object};
use crate::judge::Format;

/// Each format's id and judge, copied out at compile time. To name a format at run time would bring
/// the code that reads it into the light module.
const NAMES: [[&str; 2]; Format::all().len()] = {
    let mut names = [[""; 2]; Format::all().len()];
    let mut i = 0;
    while i < names.len() {
        names[i] = [Format::all()[i].id(), Format::all()[i].judge()];
        i += 1;
    }
    names
};

/// @internal
#[wasm_bindgen]
pub fn menu() -> JsValue {
    array(NAMES.iter().map(|&[id, judge]| object! { id: id, judge: judge }))
}
