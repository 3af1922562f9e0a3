//! Unicode's NFC, the form in which names are compared.

use std::string::String;

use unicode_normalization::char::compose;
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
        _ => Ok(Some(normalized(name)).filter(|normal| normal != name)),
    }
}

/// Most names only need each accent joined to its letter, which is quicker than [`nfc`].
fn normalized(name: &str) -> String {
    let mut joined = String::with_capacity(name.len());
    for next in name.chars() {
        let last = joined.chars().next_back();
        let both = last.and_then(|last| compose(last, next));
        if both.is_some() {
            joined.pop();
        }
        joined.push(both.unwrap_or(next));
    }
    match is_nfc_quick(joined.chars()) {
        IsNormalized::Yes => joined,
        _ => nfc(name),
    }
}

#[cfg(not(all(feature = "js", target_arch = "wasm32", target_os = "unknown")))]
fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

// The host has the tables, which would be a tenth of the module's download.
#[cfg(all(feature = "js", target_arch = "wasm32", target_os = "unknown"))]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["String", "prototype", "normalize"], js_name = call)]
    fn nfc(text: &str) -> String;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_accents_agrees_with_the_whole_algorithm() {
        let letters = "aeAéạÅ\u{212b}\u{301}\u{302}\u{323}\u{30a}\u{344}\u{5b0}\u{1112}\u{1161}\u{11ab}\
                       하க\u{bc6}\u{bbe}क\u{93c}\u{958}\u{f71}\u{f73}";
        let letters: std::vec::Vec<char> = letters.chars().collect();
        let mut rng = fastrand::Rng::with_seed(1);
        for length in (1..6).cycle().take(50_000) {
            let name: String = (0..length).flat_map(|_| rng.choice(&letters)).collect();
            assert_eq!(normalized(&name), nfc(&name), "{name:?}");
        }
    }
}
