//! A game: its score, its moves, and the way back.

use g2048_tiny::board::Board;
use tiny_runtime::Lcg;

const GOAL: u32 = 2048;
/// So many moves in a row can be undone.
const UNDOS: usize = 30;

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
    fn start(mut random: Lcg, rare_fours: bool) -> Self {
        let mut board: Board = Board::default();
        for _ in 0..2 {
            board.add_tile(&mut random, rare_fours);
        }
        Self { board, score: 0, steps: 0, winning_step: 0, random }
    }

    pub fn with(self, board: Board) -> Self {
        Self { board, ..self }
    }

    pub fn has_just_won(&self) -> bool {
        self.steps > 0 && self.steps == self.winning_step
    }
}

pub struct Game {
    pub now: Moment,
    rare_fours: bool,
    /// A ring of the moments before, and the place of the latest.
    history: [Option<Moment>; UNDOS],
    latest: usize,
}

impl Game {
    pub fn new(random: Lcg, rare_fours: bool) -> Self {
        Self {
            now: Moment::start(random, rare_fours),
            rare_fours,
            history: [None; UNDOS],
            latest: 0,
        }
    }

    pub fn restart(&mut self) {
        self.remember();
        self.now = Moment::start(self.now.random, self.rare_fours);
    }

    /// Counts a move whose tiles have come to rest on `board`, and adds a tile.
    pub fn end_move(&mut self, board: Board) {
        // A game's first move gives up the game before it.
        if self.now.steps == 0 {
            self.history = [None; UNDOS];
        }
        self.remember();
        let now: &mut Moment = &mut self.now;
        now.board = board;
        now.steps += 1;
        now.board.settle(|value| {
            now.score += value;
            if value == GOAL && now.winning_step == 0 {
                now.winning_step = now.steps;
            }
        });
        now.board.add_tile(&mut now.random, self.rare_fours);
    }

    fn remember(&mut self) {
        self.latest = (self.latest + 1) % UNDOS;
        self.history[self.latest] = Some(self.now);
    }

    /// Takes back a move or a restart, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.history[self.latest].take() else { return false };
        self.now = before;
        self.latest = (self.latest + UNDOS - 1) % UNDOS;
        true
    }
}
