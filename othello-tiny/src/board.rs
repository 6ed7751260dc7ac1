//! The tiny edition's board, and the rule of capture. The board lies column by column: the
//! square in column 5 and row 3 is 53 cells from its first corner.

/// Eight squares and a padding cell on each side.
pub const WIDTH: u8 = 10;

/// The board takes any 100 cells in a row. With 256, an index that is cut to a
/// byte needs no bounds check.
pub type Cells = [u8; 256];

/// A cell holds what must be taken from this mark to draw it. That borrows just for a disc.
pub const MARK: u8 = b'-';
pub const EMPTY: u8 = 0;
pub const FIRST: u8 = MARK.wrapping_sub(b'o');
pub const SECOND: u8 = MARK.wrapping_sub(b'x');

#[inline(always)]
pub const fn other(colour: u8) -> u8 {
    colour ^ FIRST ^ SECOND
}

/// The steps to the eight neighbours, a byte each.
const STEPS: u64 = {
    let [a, b, c, d]: [u8; 4] = [1, WIDTH - 1, WIDTH, WIDTH + 1];
    let back: [u8; 4] = [a.wrapping_neg(), b.wrapping_neg(), c.wrapping_neg(), d.wrapping_neg()];
    (u32::from_le_bytes(back) as u64) << 32 | u32::from_le_bytes([a, b, c, d]) as u64
};

/// Calls `visit` with each of `enemy`'s discs that a move on the empty `square` would flip,
/// and the mover's colour. The move is legal if there is one.
#[inline(always)]
pub fn captures(cells: &mut Cells, square: u8, enemy: u8, mut visit: impl FnMut(&mut u8, u8)) {
    let mut steps: u64 = STEPS;
    let mut cell: usize = square.into();
    loop {
        // Only the low byte of the steps counts: the remainder drops the rest.
        // The padding ring is empty, so a walk ends there without a bounds test.
        loop {
            cell = (cell as u32).wrapping_add(steps as u32) as usize % size_of::<Cells>();
            if cells[cell] != enemy {
                break;
            }
        }
        // It always walks back, ready for the next direction.
        let end: u8 = cells[cell];
        loop {
            cell = (cell as u32).wrapping_sub(steps as u32) as usize % size_of::<Cells>();
            if cell as u8 == square {
                break;
            }
            if end == EMPTY {
                continue;
            }
            visit(&mut cells[cell], end);
        }
        steps >>= 8;
        if steps == 0 {
            return;
        }
    }
}
