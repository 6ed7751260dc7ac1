//! The full edition's board, on which tiles slide one cell at a time.

use tiny_runtime::Lcg;
use tiny_runtime::console::Direction;

pub const SIDE: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cell {
    /// The tile's power of two; 0 for an empty cell.
    pub power: u8,
    /// Whether the move under way has made this tile, which then cannot merge again.
    is_merged: bool,
}

impl Cell {
    pub fn is_empty(self) -> bool {
        self.power == 0
    }

    pub fn value(self) -> u32 {
        1 << self.power
    }
}

/// The cells, in reading order.
#[derive(Clone, Copy, Default)]
pub struct Board(pub [Cell; SIDE * SIDE]);

impl Board {
    /// Moves every tile that can move by one cell, and says whether any did. The side moved
    /// towards goes first, so a tile merges only with one that is at rest.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let mut has_moved: bool = false;
        for lane in 0..SIDE {
            for depth in 1..SIDE {
                let (from, to): (usize, usize) =
                    (place(direction, lane, depth), place(direction, lane, depth - 1));
                let (tile, ahead): (Cell, Cell) = (self.0[from], self.0[to]);
                self.0[to] = match ahead {
                    _ if tile.is_empty() || tile.is_merged => continue,
                    _ if ahead.is_empty() => tile,
                    _ if ahead == tile => Cell { power: tile.power + 1, is_merged: true },
                    _ => continue,
                };
                self.0[from] = Cell::default();
                has_moved = true;
            }
        }
        has_moved
    }

    /// Ends a move, and tells `merged` the value of each tile that it made.
    pub fn settle(&mut self, mut merged: impl FnMut(u32)) {
        for cell in &mut self.0 {
            if core::mem::take(&mut cell.is_merged) {
                merged(cell.value());
            }
        }
    }

    /// On a board with no gap, a pair that can merge can do so either way.
    pub fn is_stuck(mut self) -> bool {
        !self.0.iter().any(|cell| cell.is_empty())
            && !self.slide(Direction::Left)
            && !self.slide(Direction::Up)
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
                let is_four: bool = if rare_fours { random.below(10) == 0 } else { bits < 128 };
                cell.power = if is_four { 2 } else { 1 };
                return;
            }
        }
    }
}

/// A cell of a row or column, so deep from the side moved towards.
fn place(direction: Direction, lane: usize, depth: usize) -> usize {
    match direction {
        Direction::Up => depth * SIDE + lane,
        Direction::Down => (SIDE - 1 - depth) * SIDE + lane,
        Direction::Left => lane * SIDE + depth,
        Direction::Right => lane * SIDE + SIDE - 1 - depth,
    }
}
