//! The shape of 2048's board, which the tiny and the full edition fill in their own ways.
//! Internal: any release may change this library.

#![doc(hidden)]
#![no_std]
#![forbid(unsafe_code)]

pub mod board;

/// A wall and four cells.
pub const WIDTH: usize = 5;
/// The board is a ring of so many cells. The first 20 are the four rows, and the rest are wall.
pub const RING: usize = 32;

/// A direction is the step from a cell to the one behind it, modulo 256. Every step is odd,
/// so a lap of the ring meets each cell once, and each line from the side moved towards.
pub const UP: u8 = WIDTH as u8;
pub const DOWN: u8 = UP.wrapping_neg();
pub const LEFT: u8 = 1;
pub const RIGHT: u8 = LEFT.wrapping_neg();
