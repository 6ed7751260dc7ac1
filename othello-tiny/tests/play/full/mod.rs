//! What only the full edition does.

#[cfg(target_os = "linux")]
mod file;
mod golden;
mod pipes;
mod strength;

#[path = "../../../src/bin/othello-full/position.rs"]
mod position;
#[path = "../../../src/bin/othello-full/search.rs"]
mod search;
