//! A game: its score, its moves, and the way back.

use g2048_tiny::board::Board;
use tiny_runtime::Lcg;

const GOAL: u32 = 2048;
/// So many moves in a row can be undone, and the history has room for them.
const UNDOS: u8 = 30;
const HISTORY: usize = 32;

/// All that an undo brings back.
#[derive(Clone, Copy)]
pub struct Moment {
    pub board: Board,
    pub score: u32,
    pub steps: u32,
    /// The step that made this game's first 2048; 0 until then.
    winning_step: u32,
    /// Undone with the rest, so the same move brings the same tile.
    random: Lcg,
}

impl Moment {
    const BLANK: Self =
        Self { board: Board::EMPTY, score: 0, steps: 0, winning_step: 0, random: Lcg(0) };

    pub fn has_just_won(&self) -> bool {
        self.steps > 0 && self.steps == self.winning_step
    }
}

/// The fields keep their order, so that short offsets reach the small ones.
#[repr(C)]
pub struct Game {
    pub now: Moment,
    rare_fours: bool,
    /// A ring of the moments before: how many can be brought back, and where the next goes.
    undoable: u8,
    next: u8,
    history: [Moment; HISTORY],
}

impl Game {
    /// It has no tiles until `start`.
    pub const BLANK: Self = Self {
        now: Moment::BLANK,
        rare_fours: false,
        undoable: 0,
        next: 0,
        history: [Moment::BLANK; HISTORY],
    };

    pub fn start(&mut self, random: Lcg, rare_fours: bool) {
        (self.now.random, self.rare_fours) = (random, rare_fours);
        self.restart();
        self.undoable = 0;
    }

    pub fn restart(&mut self) {
        self.remember();
        self.now = Moment { random: self.now.random, ..Moment::BLANK };
        self.add_tile();
        self.add_tile();
    }

    /// Starts a move that changes the board. A game's first gives up the game before it.
    pub fn begin_move(&mut self) {
        if self.now.steps == 0 {
            self.undoable = 0;
        }
        self.remember();
    }

    /// Counts a move whose tiles have come to rest, and adds a tile.
    pub fn end_move(&mut self) {
        let now: &mut Moment = &mut self.now;
        now.steps += 1;
        now.board.settle(|value| {
            now.score += value;
            if value == GOAL && now.winning_step == 0 {
                now.winning_step = now.steps;
            }
        });
        self.add_tile();
    }

    fn add_tile(&mut self) {
        self.now.board.add_tile(&mut self.now.random, self.rare_fours);
    }

    fn remember(&mut self) {
        self.history[usize::from(self.next) % HISTORY] = self.now;
        self.next = self.next.wrapping_add(1);
        self.undoable = UNDOS.min(self.undoable + 1);
    }

    /// Takes back a move or a restart, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(undoable) = self.undoable.checked_sub(1) else { return false };
        self.undoable = undoable;
        self.next = self.next.wrapping_sub(1);
        self.now = self.history[usize::from(self.next) % HISTORY];
        true
    }
}
