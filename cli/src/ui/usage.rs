//! Usage errors that are safe to print.

use clap::error::{ContextKind, ContextValue};

use crate::ui::safe::escaped;

/// Escapes what is not printable in the arguments that the error repeats.
pub fn harmless(mut error: clap::Error) -> clap::Error {
    let mut repeated = Vec::new();
    for (kind, value) in error.context() {
        if let ContextValue::String(text) = value
            && escaped(text) != *text
        {
            repeated.push((kind, escaped(text)));
        }
    }
    for (kind, text) in repeated {
        error.insert(kind, ContextValue::String(text));
        // A tip repeats the argument too, mixed with the codes of its own colours.
        error.insert(ContextKind::Suggested, ContextValue::None);
    }
    error
}
