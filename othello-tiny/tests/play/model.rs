//! Othello, written plainly and apart from the game, to judge its output.

/// A column and a row, from 1.
pub type Square = (i32, i32);

pub fn squares() -> impl Iterator<Item = Square> {
    (1..=8).flat_map(|row| (1..=8).map(move |column| (column, row)))
}

#[derive(Clone)]
pub struct Position {
    /// True for the discs of the side that moves first.
    pub discs: std::collections::BTreeMap<Square, bool>,
    pub first_to_move: bool,
}

impl Position {
    /// The start, with the discs on 4 4 and 5 5 the first mover's or not.
    pub fn start(diagonal: bool) -> Self {
        let middle = [(4, 4), (5, 5), (4, 5), (5, 4)];
        let discs = middle.map(|(column, row)| ((column, row), (column == row) == diagonal));
        Self { discs: discs.into(), first_to_move: true }
    }

    /// The discs in a padded array, which a debug build reads much faster than the map.
    fn grid(&self) -> [[Option<bool>; 10]; 10] {
        let mut grid = [[None; 10]; 10];
        for (&(column, row), &first) in &self.discs {
            grid[column as usize][row as usize] = Some(first);
        }
        grid
    }

    fn flips(&self, grid: &[[Option<bool>; 10]; 10], square: Square) -> Vec<Square> {
        let mut flips = Vec::new();
        for &(across, down) in
            &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
        {
            let (mut at, known) = (square, flips.len());
            loop {
                at = (at.0 + across, at.1 + down);
                match grid[at.0 as usize][at.1 as usize] {
                    Some(first) if first != self.first_to_move => flips.push(at),
                    Some(_) => break,
                    None => break flips.truncate(known),
                }
            }
        }
        flips
    }

    /// In reading order.
    pub fn legal(&self) -> Vec<Square> {
        let grid = self.grid();
        let empty = squares().filter(|square| grid[square.0 as usize][square.1 as usize].is_none());
        empty.filter(|&square| !self.flips(&grid, square).is_empty()).collect()
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, choice: Option<Square>) {
        if let Some(square) = choice {
            for cell in self.flips(&self.grid(), square).into_iter().chain([square]) {
                self.discs.insert(cell, self.first_to_move);
            }
        }
        self.first_to_move ^= true;
    }
}

/// Lines that are refused on the first move, from either start.
pub const REFUSED: [&str; 22] = [
    "4 4",
    "5 4",
    "1 1",
    "3 3",
    "0 0",
    "9 3",
    "14 2",
    "32 0",
    "-4 4",
    "-5 3",
    "99 99",
    "261 3",
    "4294967301 3",
    "hello",
    "5",
    "15 2",
    "5 3x",
    "5 -3",
    "5.3",
    "0 4",
    "5 9",
    "5 13",
];
