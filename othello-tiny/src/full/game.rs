//! One game from the standard start: its moves, and the passes between them.

use super::position::{Colour, Position, Square};

/// Why the rules refuse a move or a pass.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illegal {
    Occupied,
    FlipsNothing,
    NoPassIsDue,
}

pub struct Game {
    now: Position,
    before: Position,
    over: bool,
    /// The passes since the last move that nobody has mentioned. Two end the game.
    passes: u8,
    moves: [Square; 60],
    count: usize,
}

impl Default for Game {
    fn default() -> Self {
        let now = Position::start();
        Self { now, before: now, over: false, passes: 0, moves: [Square::nth(0); 60], count: 0 }
    }
}

impl Game {
    pub fn now(&self) -> &Position {
        &self.now
    }

    /// The position in which the last move was made.
    pub fn before(&self) -> &Position {
        &self.before
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves[..self.count]
    }

    pub fn last(&self) -> Option<Square> {
        self.moves().last().copied()
    }

    /// The side that had to pass after the last move, in a game that goes on.
    pub fn passer(&self) -> Option<Colour> {
        let moves_again = self.count > 0 && !self.over && self.now.turn == self.before.turn;
        moves_again.then_some(self.now.turn.other())
    }

    /// Plays a move, and then a pass if one is due.
    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        if self.now.disc(square).is_some() {
            return Err(Illegal::Occupied);
        } else if !self.now.allows(square) {
            return Err(Illegal::FlipsNothing);
        }
        self.moves[self.count] = square;
        self.count += 1;
        self.before = self.now;
        self.now.play(square);
        self.passes = 0;
        while self.passes < 2 && !self.now.can_move() {
            self.now.pass();
            self.passes += 1;
        }
        self.over = self.passes == 2;
        Ok(())
    }

    /// Passes are automatic, so this only checks that one has been made.
    pub fn confirm_pass(&mut self) -> Result<(), Illegal> {
        self.passes = self.passes.checked_sub(1).ok_or(Illegal::NoPassIsDue)?;
        Ok(())
    }

    /// Goes back to where so many moves had been made.
    pub fn rewind(&mut self, count: usize) {
        let kept = count.min(self.count);
        self.now = Position::start();
        (self.before, self.over, self.passes, self.count) = (self.now, false, 0, 0);
        while self.count < kept {
            self.play(self.moves[self.count]).expect("it was legal before");
        }
    }
}
