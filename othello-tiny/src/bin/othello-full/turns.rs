//! A game in play: turns, commands and refusals.

use crate::fact::*;
use crate::grammar::SKIP;
use crate::position::PLAYABLE;
use crate::search::choose;
use crate::token::*;
use crate::{Game, phrase};
use othello_tiny::EMPTY;
use tiny_runtime::{Lcg, text};

/// The level that hints come from.
const HINT_LEVEL: u32 = 5;
/// How long a picture stays before the computer moves, unless a key comes.
const PAUSE_MILLISECONDS: u16 = 500;

impl Game {
    #[inline(always)]
    fn is_computers_turn(&self) -> bool {
        let is_persons: u8 = self.facts[TWO_PLAYER] | self.facts[OVER];
        is_persons == 0 && self.facts[WHITE_TO_MOVE] != self.facts[SECOND]
    }

    /// Puts the move in the position's cell. A hint drops the generator that this gives
    /// back, and so leaves the computer's own choices alone.
    #[inline(always)]
    fn best_move(&mut self, level: u32) -> Lcg {
        choose(&mut self.position, level, self.facts[COUNT], self.random)
    }

    /// Prints a phrase in a game that scrolls.
    #[inline(never)]
    pub fn print(&mut self, phrase: u32) {
        if self.facts[PICTURE] | self.facts[REPLAY] == 0 {
            self.send(phrase);
        }
    }

    #[inline(never)]
    fn send(&mut self, phrase: u32) {
        self.say(phrase);
        self.console.flush();
    }

    #[inline(always)]
    fn note(&mut self, note: u32) {
        (self.facts[NOTE], self.facts[LONG]) = (note as u8, (note >= HELP).into());
    }

    /// Plays the computer's moves, and shows the board for the next person.
    #[inline(never)]
    pub fn go_on(&mut self) {
        let facts: &mut Facts = &mut self.facts;
        [facts[MUTED], facts[NOTE], facts[LONG], facts[AIMING]] = [0; 4];
        if !self.is_computers_turn() {
            return self.print(phrase::BOARD);
        }
        if self.is(PICTURE) {
            self.picture();
            self.console.is_quiet_for(PAUSE_MILLISECONDS);
        }
        self.random = self.best_move(self.level);
        self.advance();
    }

    #[inline(never)]
    fn advance(&mut self) {
        self.play();
        self.print(phrase::PLAYED);
        self.go_on();
    }

    /// In play, a refusal drops the rest of its line. In `--replay` it drops the rest of
    /// its game, as a long one does in play.
    #[inline(never)]
    fn refuse(&mut self, cause: u32) {
        if !self.is(REPLAY) {
            self.facts[STATE] = SKIP;
        }
        if self.is(MUTED) {
            return;
        }
        self.note(cause);
        self.facts[MUTED] = self.facts[REPLAY] | self.facts[LONG];
        self.facts[MOVE_NUMBER] = self.facts[COUNT] + 1;
        self.facts[STATUS] = self.facts[REPLAY];
        self.games += 1;
        if !self.is(PICTURE) {
            self.console.warn(text!(""));
            self.send(phrase::REFUSAL);
        }
    }

    /// Plays on the square that was read last.
    #[inline(never)]
    fn try_move(&mut self) {
        self.position.cell = self.cell() as u8;
        let found: u8 = self.position.try_cell();
        if found == PLAYABLE {
            self.advance();
        } else {
            const { assert!(phrase::NO_FLIPS == phrase::OCCUPIED + 1) };
            self.refuse(phrase::OCCUPIED + u32::from(found == EMPTY));
        }
    }

    /// Goes back to a person's last turn. The computer can have had only the first move
    /// before there was one.
    #[inline(never)]
    fn undo(&mut self) {
        if self.facts[COUNT] <= self.facts[SECOND] {
            return self.refuse(phrase::NO_UNDO);
        }
        loop {
            self.rewind(u32::from(self.facts[COUNT]) - 1);
            // The game is not over now, so this is all there is to a person's turn.
            if self.facts[WHITE_TO_MOVE] ^ self.facts[SECOND] <= self.facts[TWO_PLAYER] {
                return self.go_on();
            }
        }
    }

    /// In `--replay`, shows the game at hand if it is a good one. Starts another.
    #[inline(never)]
    fn next_game(&mut self) {
        if self.facts[REPLAY] > self.facts[MUTED] && self.is(COUNT) {
            self.games += 1;
            self.say(phrase::BOARD);
        }
        self.rewind(0);
    }

    /// The picture goes with the alternate screen, so the last board is left as text.
    #[inline(never)]
    pub fn quit(&mut self) -> ! {
        if self.is(PICTURE) {
            self.console.release();
            let facts: &mut Facts = &mut self.facts;
            [facts[PICTURE], facts[COLOUR], facts[LARGE], facts[ROOMY]] = [0; 4];
            self.say(phrase::BOARD);
        }
        self.next_game();
        if self.games < self.facts[REPLAY].into() {
            self.refuse(NO_RECORD);
        }
        self.console.exit(self.facts[STATUS].into())
    }

    #[inline(never)]
    pub fn start_game(&mut self) {
        self.next_game();
        self.go_on();
    }

    #[inline(always)]
    fn answer(&mut self, token: u32) {
        self.note(token);
        self.print(token);
    }

    #[inline(never)]
    fn hint(&mut self) {
        self.best_move(HINT_LEVEL);
        self.facts[HINTED] = self.position.cell;
        self.answer(HINT);
    }

    #[inline(always)]
    fn pass(&mut self) {
        if self.is(PASSES_DUE) {
            self.facts[PASSES_DUE] -= 1;
        } else {
            (self.facts[OLDER], self.facts[NEWER]) = (b'p', b'a');
            self.refuse(phrase::NO_PASS);
        }
    }

    /// The tests are ranges, in the order of `token` and `phrase`: a `match` would cost a table.
    #[inline(never)]
    pub fn act(&mut self, token: u32) {
        if token > MOVES {
            self.refuse(token);
        } else if token > HINT {
            self.answer(token);
        } else if token == HINT {
            self.hint();
        } else if token >= PASS {
            self.facts[BEGUN] = 1;
            if token > MOVE {
                self.refuse(token);
            } else if token < MOVE {
                self.pass();
            } else if self.facts[MUTED] & self.facts[REPLAY] == 0 {
                self.try_move();
            }
        } else if token > QUIT {
            if self.is(REPLAY) || !self.is(COUNT) {
                self.next_game();
            } else {
                self.refuse(phrase::MORE);
            }
        } else if token == QUIT {
            self.quit();
        } else if token > UNDO {
            self.start_game();
        } else {
            self.undo();
        }
    }
}
