//! JavaScript arguments, checked. Nothing is coerced, and each error names its argument.
//!
//! A getter or a proxy can throw. An exception that passed through the wasm would leave its stack
//! unwound only in part, so every call here that could run the caller's code catches.

use std::fmt::Display;

use js_sys::{Array, JsString, Reflect, Symbol};
use wasm_bindgen::prelude::*;

use crate::error::{Quoted, listed};
use crate::judge::Format;
use crate::labels::Labels;
use crate::{Board, Leaper, MAX_SIDE, Routes, Square};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Array, js_name = isArray, catch)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;
    #[wasm_bindgen(js_namespace = Object, catch)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;
    #[wasm_bindgen(js_name = String)]
    fn primitive_as_string(value: &JsValue) -> JsString;
}

pub fn refusal(name: &str, reason: impl Display) -> JsValue {
    js_sys::Error::new(&format!("{name}: {reason}")).into()
}

/// An object is described as "this object", and not printed, since it may be huge.
fn mismatch(value: &JsValue, name: &str, wanted: &str) -> JsValue {
    let shown = if value.is_object() || value.is_function() {
        let kind = if is_array(value).unwrap_or(false) { "array" } else { "object" };
        format!("this {kind}")
    } else if value.is_string() {
        Quoted(&String::from(primitive_as_string(value).slice(0, 50))).to_string()
    } else {
        let suffix = if value.is_bigint() { "n" } else { "" };
        String::from(primitive_as_string(value).slice(0, 50)) + suffix
    };
    refusal(name, format!("{shown} is not {wanted}"))
}

pub fn text<'a>(value: &'a JsValue, name: &str) -> Result<&'a JsString, JsValue> {
    value.dyn_ref().ok_or_else(|| mismatch(value, name, "a string"))
}

pub fn format(value: &JsValue) -> Result<&'static Format, JsValue> {
    String::from(text(value, "format")?).parse().map_err(|error| refusal("format", error))
}

pub fn optional_format(value: &JsValue) -> Result<Option<&'static Format>, JsValue> {
    (!value.is_null_or_undefined()).then(|| format(value)).transpose()
}

fn number(value: &JsValue, name: &str, least: u64, most: u64) -> Result<u64, JsValue> {
    let number = value.as_f64().ok_or_else(|| mismatch(value, name, "of type number"))?;
    if number.fract() != 0.0 || number < 0.0 || !(least..=most).contains(&(number as u64)) {
        return Err(mismatch(value, name, &format!("a whole number from {least} to {most}")));
    }
    Ok(number as u64)
}

/// The length of an array, or `None` for anything else.
fn length(value: &JsValue) -> Result<Option<u32>, JsValue> {
    if !is_array(value)? {
        return Ok(None);
    }
    Ok(Reflect::get(value, &"length".into())?.as_f64().map(|length| length as u32))
}

/// An array of two numbers, each from 0 to [`MAX_SIDE`].
fn pair(value: &JsValue, name: &str, wanted: &str) -> Result<[usize; 2], JsValue> {
    if length(value)? != Some(2) {
        return Err(mismatch(value, name, wanted));
    }
    let item = |place| number(&Reflect::get_u32(value, place)?, name, 0, MAX_SIDE as u64);
    Ok([item(0)? as usize, item(1)? as usize])
}

/// A name, or x and y.
fn square(value: &JsValue, name: &str, board: &Board) -> Result<Square, JsValue> {
    let square = if let Some(text) = value.as_string() {
        board.named(text.trim())
    } else {
        let [x, y] = pair(value, name, "a square's name or an array of x and y")?;
        Labels::XY.square(board, [x as i64, y as i64], &format!("[{x},{y}]"))
    };
    square.map_err(|error| refusal(name, error))
}

/// A square for a route to start or end on.
pub fn open_square(value: &JsValue, name: &str, board: &Board) -> Result<Square, JsValue> {
    let square = square(value, name, board)?;
    if !board.is_open(square) {
        let called = if value.is_string() { Labels::Chess } else { Labels::XY }.name(board, square);
        let reason = format!("{called} is blocked, so it cannot be the start or the end");
        return Err(refusal(name, reason));
    }
    Ok(square)
}

/// An options object. Its values may also come from getters, or from its prototype.
pub struct Options<'a>(&'a JsValue);

impl<'a> Options<'a> {
    pub fn new(options: &'a JsValue, known: &[&str]) -> Result<Self, JsValue> {
        if options.is_null_or_undefined() {
            return Ok(Self(options));
        } else if !options.is_object() {
            return Err(mismatch(options, "options", "an object"));
        } else if !Reflect::get(options, &Symbol::iterator())?.is_undefined() {
            return Err(refusal("options", "use a plain object, and not a Map or an array"));
        }
        let options = Self(options);
        for key in keys(options.0)?.iter().filter_map(|key| key.as_string()) {
            if !known.contains(&&*key) && options.get(&key)?.is_some() {
                let reason = format!("{} is not one of {}", Quoted(&key), listed(known, "and"));
                return Err(refusal("options", reason));
            }
        }
        Ok(options)
    }

    fn get(&self, key: &str) -> Result<Option<JsValue>, JsValue> {
        if self.0.is_null_or_undefined() {
            return Ok(None);
        }
        Ok(Some(Reflect::get(self.0, &key.into())?).filter(|value| !value.is_undefined()))
    }

    /// A whole number that JavaScript holds safely.
    pub fn count(&self, key: &str) -> Result<Option<u64>, JsValue> {
        self.get(key)?.map(|value| number(&value, key, 0, Routes::MAX_COUNT)).transpose()
    }

    pub fn board(&self) -> Result<Board, JsValue> {
        let side =
            |key| self.get(key)?.map_or(Ok(8), |value| number(&value, key, 1, MAX_SIDE as u64));
        let mut board = Board::open(side("width")? as usize, side("height")? as usize);
        if let Some(blocked) = self.get("blocked")? {
            let count = length(&blocked)?;
            for place in 0..count.ok_or_else(|| mismatch(&blocked, "blocked", "an array"))? {
                let square = square(&Reflect::get_u32(&blocked, place)?, "blocked", &board)?;
                board.set_blocked(square, true);
            }
        }
        Ok(board)
    }

    pub fn piece(&self) -> Result<Leaper, JsValue> {
        let Some(piece) = self.get("piece")? else { return Ok(Leaper::KNIGHT) };
        let leaper = if let Some(name) = piece.as_string() {
            name.parse()
        } else {
            let [a, b] = pair(&piece, "piece", "a name or an array of two numbers")?;
            Leaper::new(a, b)
        };
        leaper.map_err(|error| refusal("piece", error))
    }
}
