//! A board, whose turn it is, and the rule of capture.

/// Eight squares and a padding cell on each side. The padding stays empty.
const WIDTH: u8 = 10;
/// From a cell to its eight neighbours.
const STEPS: [i8; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    pub fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Black => "Black",
            Self::White => "White",
        }
    }
}

/// One of the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square(u8);

impl Square {
    pub const FIRST: Self = Self::at(1, 1);

    /// The column and the row count from 1, at the upper left.
    pub fn new(column: u32, row: u32) -> Option<Self> {
        matches!((column, row), (1..=8, 1..=8)).then(|| Self::at(column as u8, row as u8))
    }

    pub(super) const fn at(column: u8, row: u8) -> Self {
        Self(row * WIDTH + column)
    }

    pub fn column(self) -> u32 {
        (self.0 % WIDTH).into()
    }

    pub fn row(self) -> u32 {
        (self.0 / WIDTH).into()
    }

    /// Its two characters, as in `d3`.
    pub fn name(self) -> [char; 2] {
        [char::from(b'a' + self.0 % WIDTH - 1), char::from(b'0' + self.0 / WIDTH)]
    }

    /// The next in reading order, and after the last the first.
    fn next(self) -> Self {
        match (self.column(), self.row()) {
            (8, 8) => Self::FIRST,
            (8, _) => Self(self.0 + WIDTH - 7),
            _ => Self(self.0 + 1),
        }
    }

    /// Every square once, in reading order from this one.
    pub fn onwards(mut self) -> impl Iterator<Item = Self> {
        (0..64).map(move |_| {
            let next = self.next();
            core::mem::replace(&mut self, next)
        })
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    board: [Option<Colour>; 100],
    pub turn: Colour,
}

impl Position {
    pub fn start() -> Self {
        let mut board = [None; 100];
        // A cell's number reads as its row and its column.
        (board[44], board[45]) = (Some(Colour::White), Some(Colour::Black));
        (board[54], board[55]) = (Some(Colour::Black), Some(Colour::White));
        Self { board, turn: Colour::Black }
    }

    pub fn disc(&self, square: Square) -> Option<Colour> {
        self.board[usize::from(square.0)]
    }

    pub fn discs(&self, colour: Colour) -> u32 {
        self.board.iter().filter(|&&disc| disc == Some(colour)).count() as u32
    }

    /// How many discs a move on `square` traps in one direction.
    fn trapped(&self, square: Square, step: i8) -> u8 {
        let (mut cell, mut count) = (square.0, 0);
        loop {
            cell = cell.wrapping_add_signed(step);
            match self.board[usize::from(cell)] {
                // The padding ends a walk here, so it needs no test for the edge.
                None => return 0,
                Some(colour) if colour == self.turn => return count,
                Some(_) => count += 1,
            }
        }
    }

    pub fn allows(&self, square: Square) -> bool {
        self.disc(square).is_none() && STEPS.iter().any(|&step| self.trapped(square, step) > 0)
    }

    /// The legal moves, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        Square::FIRST.onwards().filter(|&square| self.allows(square))
    }

    pub fn can_move(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn passed(&self) -> Self {
        Self { board: self.board, turn: self.turn.other() }
    }

    /// The position after a legal move.
    pub fn after(&self, square: Square) -> Self {
        let mut next = self.passed();
        for &step in &STEPS {
            let mut cell = square.0;
            for _ in 0..self.trapped(square, step) {
                cell = cell.wrapping_add_signed(step);
                next.board[usize::from(cell)] = Some(self.turn);
            }
        }
        next.board[usize::from(square.0)] = Some(self.turn);
        next
    }
}
