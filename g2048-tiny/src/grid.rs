//! The tiny edition's board: a ring of cells, in which walls end the rows and columns.
//!
//! ```text
//!  0 wall    1  2  3  4
//!  5 wall    6  7  8  9
//! 10 wall   11 12 13 14
//! 15 wall   16 17 18 19
//! 20 to 31: walls, and then comes 0 again
//! ```

use tiny_runtime::{Lcg, barrier};

/// A wall and four cells.
pub const WIDTH: usize = 5;
pub const RING: usize = 32;

/// Each cell is an `i32`: 0 for a wall, `EMPTY`, or half of a tile's number.
///
/// A tile has one bit, an empty cell has all, and a wall none. So a tile can
/// enter a cell exactly when the two share a bit.
pub type Grid = [[u8; 4]];

const EMPTY: i32 = -1;
const TWO: i32 = 1;

/// A direction is the step from a cell to the one behind it, modulo `RING`. Every step is odd,
/// so a lap of the ring meets each cell once, and each line from the side moved towards.
pub const UP: u8 = WIDTH as u8;
pub const DOWN: u8 = UP.wrapping_neg();
pub const LEFT: u8 = 1;
pub const RIGHT: u8 = LEFT.wrapping_neg();

#[inline(always)]
pub fn get(grid: &Grid, place: usize) -> i32 {
    i32::from_le_bytes(grid[place])
}

#[inline(always)]
fn set(grid: &mut Grid, place: usize, cell: i32) {
    grid[place] = cell.to_le_bytes();
}

/// Empties the sixteen cells, a row at a time. Fresh memory is all wall.
#[inline(always)]
pub fn set_up(grid: &mut Grid) {
    const EMPTY_ROW: [u8; 16] = [EMPTY as u8; 16];
    let bytes: &mut [u8] = grid.as_flattened_mut();
    let mut end: usize = 4 * WIDTH * size_of::<i32>();
    loop {
        if let Some(row) = bytes[end - EMPTY_ROW.len()..].first_chunk_mut() {
            *row = EMPTY_ROW;
        }
        end -= WIDTH * size_of::<i32>();
        if end == 0 {
            return;
        }
    }
}

/// Plays a move, and calls `moved` for each tile that moves.
///
/// One lap is enough: each cell pulls in the tiles behind it, until one merges or does not fit.
#[inline(always)]
pub fn slide(grid: &mut Grid, direction: usize, mut moved: impl FnMut()) {
    let mut front: usize = 0;
    loop {
        front = (front + direction) % RING;
        if front == 0 {
            return;
        }
        // Copied as 32 bits, it needs no prefix byte.
        let mut behind: u32 = front as u32;
        loop {
            behind = (behind + direction as u32) % RING as u32;
            let back: usize = behind as usize;
            let tile: i32 = get(grid, back);
            // Only an empty cell is negative.
            if tile < 0 {
                continue;
            }
            if tile & get(grid, front) == 0 {
                break;
            }
            moved();
            set(grid, back, EMPTY);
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

/// Picks a cell at random, and says whether it was empty. If so, it gets a 2 or a 4.
#[inline(always)]
pub fn try_to_add_tile(grid: &mut Grid, random: &mut Lcg) -> bool {
    let bits: u32 = random.bits(RING.ilog2() + 1);
    let place: usize = bits as usize / 2;
    let is_empty: bool = get(grid, place) < 0;
    // The tile is then added to the cell in the memory, which needs no register.
    barrier();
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
