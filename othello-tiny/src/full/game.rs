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
    count: u8,
    is_over: bool,
    last: Option<Square>,
    passer: Option<Colour>,
    earlier_passer: Option<Colour>,
    /// The passes since the last move that nobody has mentioned. Two end the game.
    passes: u8,
    moves: [Square; 60],
    now: Position,
    before: Position,
}

impl Default for Game {
    fn default() -> Self {
        let (count, is_over, last, passer, earlier_passer, passes) = Default::default();
        let (moves, now, before) = ([Square::nth(0); 60], Position::EMPTY, Position::EMPTY);
        let mut game =
            Self { count, is_over, last, passer, earlier_passer, passes, moves, now, before };
        game.rewind(0);
        game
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
        self.is_over
    }

    pub fn moves(&self) -> &[Square] {
        &self.moves[..self.count.into()]
    }

    pub fn count(&self) -> u8 {
        self.count
    }

    pub fn last(&self) -> Option<Square> {
        self.last
    }

    /// The side that had to pass after the last move, in a game that goes on.
    pub fn passer(&self) -> Option<Colour> {
        self.passer
    }

    /// The side that had to pass before the last move.
    pub fn earlier_passer(&self) -> Option<Colour> {
        self.earlier_passer
    }

    pub fn has_unconfirmed_pass(&self) -> bool {
        self.passes > 0
    }

    /// Plays a move, and then a pass if one is due.
    pub fn play(&mut self, square: Square) -> Result<(), Illegal> {
        if !self.now.allows(square) {
            let is_taken = self.now.disc(square).is_some();
            return Err(if is_taken { Illegal::Occupied } else { Illegal::FlipsNothing });
        }
        self.moves[usize::from(self.count)] = square;
        self.count += 1;
        self.last = Some(square);
        self.before = self.now;
        self.now.play(square);
        (self.earlier_passer, self.passes) = (self.passer.take(), 0);
        while self.passes < 2 && !self.now.can_move() {
            self.passer = (self.passes == 0).then_some(self.now.turn);
            self.now.pass();
            self.passes += 1;
        }
        self.is_over = self.passes == 2;
        Ok(())
    }

    /// Passes are automatic, so this only checks that one has been made.
    pub fn confirm_pass(&mut self) -> Result<(), Illegal> {
        self.passes = self.passes.checked_sub(1).ok_or(Illegal::NoPassIsDue)?;
        Ok(())
    }

    /// Goes back to where so many moves had been made.
    pub fn rewind(&mut self, count: u8) {
        let kept = count.min(self.count);
        self.now.set_up();
        self.before.set_up();
        (self.count, self.is_over, self.last, self.passer, self.earlier_passer, self.passes) =
            Default::default();
        while self.count < kept && self.play(self.moves[usize::from(self.count)]).is_ok() {}
    }
}
