//! JavaScript arguments, checked. Nothing is coerced, and each error names its argument.

use js_sys::{Array, JSON, JsString, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::error::{Error, Quoted, refuse};
use crate::judge::Format;
use crate::{Board, Leaper, MAX_SIDE};

/// The value as a programmer would write it.
fn shown(value: &JsValue) -> String {
    let text = match value.as_f64() {
        // JSON would show NaN as null.
        Some(_) => Some(value.unchecked_ref::<Object>().to_string()),
        None => JSON::stringify(value).ok(),
    };
    text.and_then(|text| text.as_string()).or(value.js_typeof().as_string()).unwrap_or_default()
}

fn mismatch(value: &JsValue, name: &str, wanted: &str) -> Error {
    Error(format!("{} is not {wanted}", Quoted(&shown(value)))).about(name)
}

pub fn string(value: &JsValue, name: &str) -> Result<String, Error> {
    js_string(value, name).map(String::from)
}

pub fn js_string<'a>(value: &'a JsValue, name: &str) -> Result<&'a JsString, Error> {
    value.dyn_ref().ok_or_else(|| mismatch(value, name, "a string"))
}

pub fn format(value: &JsValue) -> Result<Option<&'static Format>, Error> {
    if value.is_null_or_undefined() {
        return Ok(None);
    }
    string(value, "format")?.parse().map(Some).map_err(|error: Error| error.about("format"))
}

fn number(value: &JsValue, name: &str, least: u16) -> Result<usize, Error> {
    let number = value.as_f64().ok_or_else(|| mismatch(value, name, "of type number"))?;
    if number.fract() != 0.0 || number < least.into() || number as usize > MAX_SIDE {
        return Err(mismatch(value, name, &format!("a whole number from {least} to {MAX_SIDE}")));
    }
    Ok(number as usize)
}

fn leaper(value: &JsValue) -> Result<Leaper, Error> {
    match (value.as_string(), value.dyn_ref::<Array>()) {
        (Some(name), _) => name.parse(),
        (_, Some(pair)) if pair.length() == 2 => {
            Leaper::new(number(&pair.get(0), "piece", 0)?, number(&pair.get(1), "piece", 0)?)
        }
        _ => return Err(mismatch(value, "piece", "a name or an array of two numbers")),
    }
    .map_err(|error| error.about("piece"))
}

/// The board and the piece that `route`'s options describe.
pub fn options(options: &JsValue) -> Result<(Board, Leaper), Error> {
    let (mut width, mut height, mut piece, mut blocked) = (8, 8, Leaper::KNIGHT, Array::new());
    if options.is_null_or_undefined() {
        return Ok((Board::CHESS, piece));
    } else if !options.is_object() || options.is_array() {
        return Err(mismatch(options, "options", "an object"));
    }
    for key in Object::keys(options.unchecked_ref::<Object>()).iter() {
        let value = Reflect::get(options, &key).unwrap_or_default();
        match &*string(&key, "options")? {
            _ if value.is_undefined() => {}
            "width" => width = number(&value, "width", 1)?,
            "height" => height = number(&value, "height", 1)?,
            "piece" => piece = leaper(&value)?,
            "blocked" => {
                blocked =
                    value.dyn_into().map_err(|value| mismatch(&value, "blocked", "an array"))?;
            }
            key => {
                refuse!("options: {} is not one of width, height, piece and blocked", Quoted(key))
            }
        }
    }
    let mut board = Board::open(width, height);
    for name in blocked.iter() {
        board.block(&string(&name, "blocked")?).map_err(|error| error.about("blocked"))?;
    }
    Ok((board, piece))
}
