//! One module for each script. A new one needs a line here, and a copy of any `scripts/*.sh`.

mod bench;
mod chart;
mod check;
mod dist;
mod explain;
mod ladder;
mod map;
mod new;
mod picture;
mod shave;
mod size;
mod tricks;

use crate::failure::Result;
use std::ffi::OsString;
use std::path::Path;

pub struct Script {
    pub name: &'static str,
    pub help: &'static str,
    /// Takes the workspace's root and the arguments, and says whether every check passed.
    pub run: fn(&Path, &[OsString]) -> Result<bool>,
}

pub const COMMANDS: &[Script] = &[
    Script { name: "bench", help: bench::HELP, run: bench::run },
    Script { name: "chart", help: chart::HELP, run: chart::run },
    Script { name: "check", help: check::HELP, run: check::run },
    Script { name: "dist", help: dist::HELP, run: dist::run },
    Script { name: "explain", help: explain::HELP, run: explain::run },
    Script { name: "ladder", help: ladder::HELP, run: ladder::run },
    Script { name: "map", help: map::HELP, run: map::run },
    Script { name: "new", help: new::HELP, run: new::run },
    Script { name: "picture", help: picture::HELP, run: picture::run },
    Script { name: "shave", help: shave::HELP, run: shave::run },
    Script { name: "size", help: size::HELP, run: size::run },
    Script { name: "tricks", help: tricks::HELP, run: tricks::run },
];
