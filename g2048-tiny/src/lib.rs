//! The rules of 2048: the full edition's `board`, and the tiny edition's `grid`.
//! Internal: any release may change this library.

#![doc(hidden)]
#![no_std]
#![forbid(unsafe_code)]

pub mod board;
pub mod grid;
