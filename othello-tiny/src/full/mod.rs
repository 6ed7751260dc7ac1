//! The standard game and its computer player, which the tiny edition does not use.

mod game;
mod position;
pub mod search;

pub use game::{Game, Illegal};
pub use position::{Colour, Position, Square};
