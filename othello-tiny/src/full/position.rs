//! A board, whose turn it is, and the rule of capture.

/// Eight squares and a padding cell on each side. The padding stays empty.
const WIDTH: u8 = 10;
/// From a cell to its eight neighbours.
const STEPS: [i8; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Black = 1,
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
    /// The column and the row count from 0, at the upper left.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(8 * row + column)) } else { None }
    }

    /// In reading order from 0, and round again after the last.
    pub const fn nth(index: u8) -> Self {
        Self(index % 64)
    }

    pub fn index(self) -> u8 {
        self.0
    }

    pub fn column(self) -> u8 {
        self.0 % 8
    }

    pub fn row(self) -> u8 {
        self.0 / 8
    }

    /// Its two characters, as in `d3`.
    pub fn name(self) -> [u8; 2] {
        [b'a' + self.column(), b'1' + self.row()]
    }

    fn cell(self) -> u8 {
        self.0 + self.row() * (WIDTH - 8) + WIDTH + 1
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    board: [Option<Colour>; 100],
    pub turn: Colour,
}

impl Position {
    pub(super) const EMPTY: Self = Self { board: [None; 100], turn: Colour::Black };

    /// Makes the standard start.
    pub(super) fn set_up(&mut self) {
        self.board.fill(None);
        self.turn = Colour::Black;
        // A cell's number reads as its row and its column.
        (self.board[44], self.board[45]) = (Some(Colour::White), Some(Colour::Black));
        (self.board[54], self.board[55]) = (Some(Colour::Black), Some(Colour::White));
    }

    pub fn disc(&self, square: Square) -> Option<Colour> {
        self.board[usize::from(square.cell())]
    }

    pub fn discs(&self, colour: Colour) -> u32 {
        self.board.iter().filter(|&&disc| disc == Some(colour)).count() as u32
    }

    /// How many discs a move on `cell` traps in one direction.
    fn trapped(&self, mut cell: u8, step: i8) -> u8 {
        let mut count = 0;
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
        self.disc(square).is_none()
            && STEPS.iter().any(|&step| self.trapped(square.cell(), step) > 0)
    }

    /// The legal moves, in reading order.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.moves_from(Square(0))
    }

    /// The same from `first` on, and then those before it.
    pub fn moves_from(&self, first: Square) -> impl Iterator<Item = Square> {
        (first.0..first.0 + 64).map(Square::nth).filter(|&square| self.allows(square))
    }

    pub fn can_move(&self) -> bool {
        self.moves().next().is_some()
    }

    pub fn pass(&mut self) {
        self.turn = self.turn.other();
    }

    /// Makes a legal move.
    pub fn play(&mut self, square: Square) {
        for &step in &STEPS {
            let mut cell = square.cell();
            for _ in 0..self.trapped(cell, step) + 1 {
                self.board[usize::from(cell)] = Some(self.turn);
                cell = cell.wrapping_add_signed(step);
            }
        }
        self.pass();
    }
}
