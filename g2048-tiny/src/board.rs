//! The full edition's board, on which tiles slide one cell at a time.

use tiny_runtime::Lcg;
use tiny_runtime::console::Direction;

pub const SIDE: usize = 4;
const CELLS: usize = SIDE * SIDE;

/// A tile's power of two, or 0 for none.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell(pub u8);

impl Cell {
    const EMPTY: Self = Self(0);
    /// Marks a tile that the move under way has made, which then cannot merge again.
    const MERGED: u8 = 0x80;

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn power(self) -> u8 {
        self.0 & !Self::MERGED
    }

    pub fn value(self) -> u32 {
        1 << self.power()
    }

    fn is_merged(self) -> bool {
        self.0 & Self::MERGED != 0
    }
}

/// The cells, in reading order.
#[derive(Clone, Copy)]
pub struct Board(pub [Cell; CELLS]);

impl Board {
    pub const EMPTY: Self = Self([Cell::EMPTY; CELLS]);

    pub fn rows(&self) -> &[[Cell; SIDE]] {
        self.0.as_chunks().0
    }

    /// Moves every tile that can move by one cell, and says whether any did. The side moved
    /// towards goes first, so a tile merges only with one that is at rest.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let mut has_moved = false;
        for turn in 0..CELLS - SIDE {
            let (from, to): (usize, usize) =
                (place(direction, turn + SIDE), place(direction, turn));
            let (tile, ahead): (Cell, Cell) = (self.0[from], self.0[to]);
            self.0[to] = match ahead {
                _ if tile.is_empty() || tile.is_merged() => continue,
                Cell::EMPTY => tile,
                _ if ahead == tile => Cell((tile.0 + 1) | Cell::MERGED),
                _ => continue,
            };
            self.0[from] = Cell::EMPTY;
            has_moved = true;
        }
        has_moved
    }

    /// Ends a move, and tells `merged` the value of each tile that it made.
    pub fn settle(&mut self, mut merged: impl FnMut(u32)) {
        for cell in self.0.iter_mut().filter(|cell| cell.is_merged()) {
            merged(cell.value());
            *cell = Cell(cell.power());
        }
    }

    pub fn can_slide(mut self, direction: Direction) -> bool {
        self.slide(direction)
    }

    pub fn is_stuck(self) -> bool {
        !Direction::ALL.into_iter().any(|direction| self.can_slide(direction))
    }

    /// Puts a tile on an empty cell, of which there must be one. It is a 4 at even odds, or
    /// with `rare_fours` one time in ten. Each `--seed` game rests on these very draws.
    pub fn add_tile(&mut self, random: &mut Lcg, rare_fours: bool) {
        loop {
            // The top bit chooses the value. The lowest five choose among the places of the
            // tiny edition's board, whose rows each start with a wall.
            let bits: usize = random.bits(8) as usize;
            let (row, column): (usize, usize) = (bits % 32 / (1 + SIDE), bits % 32 % (1 + SIDE));
            if column > 0
                && let Some(cell) = self.0.get_mut(row * SIDE + column - 1)
                && cell.is_empty()
            {
                let is_four = if rare_fours { random.below(10) == 0 } else { bits < 128 };
                *cell = Cell(if is_four { 2 } else { 1 });
                return;
            }
        }
    }
}

/// The cell that is so far along in reading order, if the board is turned to make `direction` up.
fn place(direction: Direction, turned: usize) -> usize {
    let (depth, lane): (usize, usize) = (turned / SIDE % SIDE, turned % SIDE);
    let (row, column): (usize, usize) = match direction {
        Direction::Up => (depth, lane),
        Direction::Down => (SIDE - 1 - depth, lane),
        Direction::Left => (lane, depth),
        Direction::Right => (lane, SIDE - 1 - depth),
    };
    row * SIDE + column
}
