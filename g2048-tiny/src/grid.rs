//! The tiny edition's board, which holds numbers ready to print and slides in one pass.

use g2048_tiny::{RING, WIDTH};
use tiny_runtime::{Lcg, Memory};

/// The ring of cells, each an `i32`: 0 for a wall, `EMPTY`, or half of a tile's number.
///
/// A tile has one bit, an empty cell has all, and a wall none. So a tile can
/// enter a cell exactly when the two share a bit.
pub type Grid = [[u8; 4]];

const EMPTY: i32 = -1;
const TWO: i32 = 1;

/// The memory before the grid is for keys and for a screen, which has at most 75 bytes.
const START: usize = 104;

/// The memory before the grid, and the grid.
#[inline(always)]
pub fn split(memory: &mut Memory) -> (&mut [u8], &mut Grid) {
    let (text, cells): (&mut [u8], &mut [u8]) = memory.split_at_mut(START);
    (text, cells.as_chunks_mut().0)
}

#[inline(always)]
pub fn grid(memory: &mut Memory) -> &mut Grid {
    split(memory).1
}

#[inline(always)]
pub fn get(grid: &Grid, place: usize) -> i32 {
    i32::from_le_bytes(grid[place])
}

#[inline(always)]
fn set(grid: &mut Grid, place: usize, cell: i32) {
    grid[place] = cell.to_le_bytes();
}

/// Empties the sixteen cells. Fresh memory is all wall.
#[inline(always)]
pub fn set_up(grid: &mut Grid) {
    let mut places: u32 = 0b11110_11110_11110_11110;
    loop {
        set(grid, places.trailing_zeros() as usize, EMPTY);
        places &= places - 1;
        if places == 0 {
            return;
        }
    }
}

/// Plays a move, and calls `moved` for each tile that moves. Only the remainder of
/// `direction` modulo `RING` counts.
///
/// One lap is enough: each cell pulls in the tiles behind it, until one merges or does not fit.
#[inline(always)]
pub fn slide(grid: &mut Grid, direction: u32, mut moved: impl FnMut()) {
    let mut front: usize = 0;
    loop {
        front = (front + direction as usize) % RING;
        if front == 0 {
            return;
        }
        let mut behind: u32 = front as u32;
        loop {
            behind = (behind + direction) % RING as u32;
            let back: usize = behind as usize;
            let tile: i32 = get(grid, back);
            // Only an empty cell is negative.
            if tile < 0 {
                continue;
            }
            if tile & get(grid, front) == 0 {
                break;
            }
            set(grid, back, EMPTY);
            moved();
            // Equal tiles add up to the merged one. Only a sum with `EMPTY` carries.
            let (sum, was_empty): (u32, bool) =
                get(grid, front).cast_unsigned().overflowing_add(tile.cast_unsigned());
            set(grid, front, sum.cast_signed());
            if !was_empty {
                break;
            }
            set(grid, front, tile);
        }
    }
}

/// Picks a cell at random, and says whether it was empty. If so, it now has a 2 or a 4.
#[inline(always)]
pub fn try_to_add_tile(grid: &mut Grid, random: &mut Lcg) -> bool {
    let bits: u32 = random.bits(RING.ilog2() + 1);
    let place: usize = bits as usize / 2;
    // Only the sign is read, and the tile is added to the cell, so that neither step
    // needs the cell in a register.
    let is_empty: bool = grid[place][3].cast_signed() < 0;
    if is_empty {
        set(grid, place, get(grid, place) - EMPTY + TWO + (bits % 2).cast_signed());
    }
    is_empty
}

/// The bits that a cell shares with those to its right and below it. The game is over
/// when no cell has any.
#[inline(always)]
pub fn shared_bits(grid: &Grid, place: usize) -> i32 {
    get(grid, place) & (get(&grid[1..], place) | get(&grid[WIDTH..], place))
}
