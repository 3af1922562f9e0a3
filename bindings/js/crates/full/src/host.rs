//! What the module asks of JavaScript: `src/host.ts`.

use std::fmt::Display;
use std::io;
use std::ops::ControlFlow;

use lastmove::{InputError, InputErrorKind, Setting};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// An answer, or the `Error` to throw.
pub type Thrown<T> = Result<T, JsValue>;

#[wasm_bindgen(raw_module = "../host.js")]
extern "C" {
    #[wasm_bindgen(js_name = rangeError)]
    fn range_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = undecidedError)]
    fn undecided_error(message: &str) -> JsValue;

    #[wasm_bindgen(js_name = inputError)]
    fn input_error(
        message: &str,
        kind: &str,
        line: Option<f64>,
        setting: Option<&str>,
        formats: Vec<String>,
    ) -> JsValue;

    #[wasm_bindgen(js_name = keepGoing)]
    fn keep_going(done: f64) -> bool;

    #[wasm_bindgen(js_name = analysisOf)]
    pub fn analysis_of(json: &str, clicks: &[u32]) -> JsValue;

    #[wasm_bindgen(js_name = readBoard)]
    pub fn read_board(packed: Vec<u32>, format: &str, inferred_mine: Option<&str>) -> JsValue;
}

/// An argument that the library refused, or memory that it lacks.
pub fn refused(error: impl Display) -> JsValue {
    range_error(&error.to_string())
}

/// JavaScript cannot recover from a full heap, which a longer list of objects could cause.
pub const LONGEST_LIST: usize = 1 << 24;

/// Refuses to hand JavaScript a list of `count` of these items, if that is too many.
pub fn check_list(items: &str, count: usize) -> Thrown<()> {
    if count <= LONGEST_LIST {
        return Ok(());
    }
    Err(refused(format_args!(
        "there are too many {items} to list: the limit is {LONGEST_LIST}"
    )))
}

/// Makes room for `more` values in a list of these items, or refuses.
pub fn reserve<T>(items: &str, list: &mut Vec<T>, more: usize) -> Thrown<()> {
    list.try_reserve(more).map_err(|_| no_memory(items))
}

fn no_memory(items: &str) -> JsValue {
    refused(format_args!(
        "there is not enough memory to list the {items}"
    ))
}

/// A question that the library could not decide.
pub fn undecided(error: impl Display) -> JsValue {
    undecided_error(&error.to_string())
}

/// Text, bytes or a matrix that could not be read.
pub fn unreadable(error: InputError) -> JsValue {
    let kind = match error.kind() {
        // The input is in memory already, so only more memory can be lacking.
        InputErrorKind::Io => return refused(error),
        InputErrorKind::Truncated => "truncated",
        InputErrorKind::Syntax => "syntax",
        InputErrorKind::Range => "range",
        InputErrorKind::Mismatch => "mismatch",
        InputErrorKind::Ambiguous => "ambiguous",
        InputErrorKind::Unsupported => "unsupported",
        _ => "other",
    };
    let line = error.line().map(|line| line as f64);
    let setting = error.setting().map(Setting::name);
    let formats = error.formats().iter().map(|name| name.to_string());
    input_error(&error.to_string(), kind, line, setting, formats.collect())
}

/// Tells the caller how far the work is, from 0 to 1, and whether it should go on.
pub fn progress(done: f64) -> ControlFlow<()> {
    if keep_going(done) {
        ControlFlow::Continue(())
    } else {
        ControlFlow::Break(())
    }
}

/// For `JSON.parse`, so no number in `value` may be above 2⁵³.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("an answer has only plain keys and values")
}

/// [`json`] of a value with a list of these items, for which memory may be lacking.
pub fn long_json(items: &str, value: &impl Serialize) -> Thrown<String> {
    struct Text(Vec<u8>);
    impl io::Write for Text {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.try_reserve(bytes.len())?;
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut text = Text(Vec::new());
    serde_json::to_writer(&mut text, value).map_err(|_| no_memory(items))?;
    String::from_utf8(text.0).map_err(refused)
}
