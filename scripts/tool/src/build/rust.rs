//! The ways to build a Rust file that is not on the runtime.

use super::compiler::{File, Way};
use crate::failure::Result;
use crate::system;
use crate::tokens::tokens;

/// Without the lint, rustc keeps it to itself that the linker found no entry point.
const RUSTC: &str = "rustc --crate-name=sig --force-warn=linker-messages";
const FOR_SIZE: &str = "-Copt-level=z -Clto -Ccodegen-units=1 -Cpanic=abort -Cstrip=symbols";
/// The first is rustc's default, 2015.
const EDITIONS: [&str; 4] = ["", "--edition=2021", "--edition=2024", "--edition=2018"];

const STATIC_START: &str = "-Clink-arg=-nostartfiles -Clink-arg=-static -Crelocation-model=static";
const START_WITH_LIBC: &str = "-Clink-arg=-nostartfiles -Clink-arg=-lc";

/// As a signature is built, and for size.
pub fn ways(file: &File) -> Result<Vec<Way>> {
    system::need(&["cc"])?;
    let is_chosen = file.flags.iter().any(|flag| flag.starts_with("--edition"));
    let check = format!("{RUSTC} --emit=metadata -Cpanic=abort");
    let edition = if is_chosen { "" } else { file.dialect(&check, &EDITIONS)? };
    // These words only decide what is worth trying. With `std`, a static link would succeed only
    // in part.
    let is_no_std = tokens(&file.source.text).any(|token| token == "no_std");
    let links: &[&str] = match (is_no_std, file.source.text.contains("_start")) {
        (true, true) => &["", "-Clink-arg=-lc", STATIC_START, START_WITH_LIBC],
        (true, false) => &["", "-Clink-arg=-lc"],
        (false, true) => &["", START_WITH_LIBC],
        (false, false) => &[""],
    };
    // Without `std` nothing unwinds, and `core` refers to the unwinder until LTO drops that.
    let codes: &[&str] =
        if is_no_std { &["-Cpanic=abort", "-Cpanic=abort -O -Clto"] } else { &[""] };

    let way = |name, flags: &str, codes: &[&str]| {
        let linked = |code| links.iter().map(move |link| format!("{edition} {code} {link}"));
        let choices = codes.iter().flat_map(linked).collect();
        Way { name, command: format!("{RUSTC} {flags}"), choices }
    };
    Ok(vec![way("rustc", "", codes), way("for size", FOR_SIZE, &[""])])
}
