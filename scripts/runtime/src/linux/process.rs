//! A full edition's environment.

use crate::{Arguments, Text, text};

/// The value of a variable of the environment; empty if it is not set.
#[inline(never)]
pub fn variable(mut arguments: Arguments, name: Text) -> Text {
    while arguments.next().is_some() {}
    // SAFETY: the environment follows the null that ends argv, and ends in one too.
    for entry in Arguments(unsafe { arguments.0.add(1) }) {
        let mut value: Text = entry.beyond(name);
        if value.next() == Some(b'=') {
            return value;
        }
    }
    text!()
}
