//! A full edition's environment.

use crate::{Arguments, Text, text};

/// What follows `start`, such as `HOME=`, in an entry of the environment; empty if none has it.
#[inline(never)]
pub fn value_after(mut arguments: Arguments, start: Text) -> Text {
    while arguments.next().is_some() {}
    // SAFETY: the environment follows the null that ends argv, and ends in one too.
    for entry in Arguments(unsafe { arguments.0.add(1) }) {
        if let Some(value) = entry.after(start) {
            return value;
        }
    }
    text!()
}
