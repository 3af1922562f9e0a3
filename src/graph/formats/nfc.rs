//! Unicode's NFC, the form in which names are compared.

use std::string::String;

use unicode_normalization::{IsNormalized, is_nfc_quick};

use super::text::Line;
use crate::input::{InputError, InputErrorKind as Kind};
use crate::util::memory;

/// JavaScript sorts a letter's accents in quadratic time. The limit is the same on every target.
const MOST_BYTES: usize = 4096;

/// The name in NFC, or `None` if it is so already.
pub fn respelled(line: Line, name: &str) -> Result<Option<String>, InputError> {
    if name.is_ascii() {
        return Ok(None);
    }
    // Normalizing and copying cannot fail, so the memory is tried first.
    memory::ensure(name.len().saturating_mul(16))?;
    match is_nfc_quick(name.chars()) {
        IsNormalized::Yes => Ok(None),
        IsNormalized::No if name.len() > MOST_BYTES => {
            let cause = format_args!("a name of over {MOST_BYTES} bytes must be in Unicode's NFC");
            Err(line.error(Kind::Range, cause))
        }
        _ => Ok(Some(nfc(name)).filter(|normal| normal != name)),
    }
}

#[cfg(not(all(feature = "js", target_arch = "wasm32", target_os = "unknown")))]
fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

// The host has the tables, which would be an eighth of the module's download.
#[cfg(all(feature = "js", target_arch = "wasm32", target_os = "unknown"))]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn nfc(text: &str) -> String;
}
