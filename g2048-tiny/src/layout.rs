//! The tiny edition's memory map.
//!
//! ```text
//!   0         LATEST   the latest event: a byte that was read, NEW_GAME or MOVED
//!   1 to   3  EARLIER  the three events before it, latest first
//!   4                  always 0, so that those three compare as one u32
//!  16 to 143  GRID     32 cells of 4 bytes
//! 181 to 255           a screen, of at most 75 bytes, written from its end
//! ```

use g2048_tiny::grid::Grid;
use tiny_runtime::Memory;

pub const LATEST: usize = 0;
pub const EARLIER: usize = 1;
const GRID: usize = 16;

/// The event in fresh memory.
pub const NEW_GAME: u8 = 0;
/// The event of a slide that changed the board.
pub const MOVED: u8 = 1;

/// The latest event and the grid, borrowed at once.
#[inline(always)]
pub fn split(memory: &mut Memory) -> (&mut u8, &mut Grid) {
    let (events, cells): (&mut [u8], &mut [u8]) = memory.split_at_mut(GRID);
    (&mut events[LATEST], cells.as_chunks_mut().0)
}

#[inline(always)]
pub fn grid(memory: &mut Memory) -> &mut Grid {
    split(memory).1
}
