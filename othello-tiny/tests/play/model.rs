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
    /// The standard start.
    pub fn start() -> Self {
        let middle = [(4, 4), (5, 5), (4, 5), (5, 4)];
        let discs = middle.map(|(column, row)| ((column, row), column != row));
        Self { discs: discs.into(), first_to_move: true }
    }

    fn flips(&self, square: Square) -> Vec<Square> {
        let mut flips = Vec::new();
        for (across, down) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
        {
            let (mut at, known) = (square, flips.len());
            loop {
                at = (at.0 + across, at.1 + down);
                match self.discs.get(&at) {
                    Some(&first) if first != self.first_to_move => flips.push(at),
                    Some(_) => break,
                    None => break flips.truncate(known),
                }
            }
        }
        flips
    }

    /// In reading order.
    pub fn legal(&self) -> Vec<Square> {
        let empty = squares().filter(|square| !self.discs.contains_key(square));
        empty.filter(|&square| !self.flips(square).is_empty()).collect()
    }

    /// Plays a legal move, or passes.
    pub fn play(&mut self, choice: Option<Square>) {
        if let Some(square) = choice {
            for cell in self.flips(square).into_iter().chain([square]) {
                self.discs.insert(cell, self.first_to_move);
            }
        }
        self.first_to_move ^= true;
    }
}

/// Lines that are refused on the first move, from either start.
pub const REFUSED: [&[&str]; 3] = [
    // Squares that cannot be played, squares off the board, and no squares at all.
    &["4 4", "5 4", "1 1", "3 3"],
    &["0 0", "0 4", "9 3", "5 9", "5 13", "14 2", "15 2", "32 0", "99 99", "261 3", "4294967301 3"],
    &["-4 4", "-5 3", "5 -3", "hello", "5", "5 3x", "5.3"],
];
