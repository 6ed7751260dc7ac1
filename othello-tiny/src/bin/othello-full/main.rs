//! The full edition of Othello: turns, passes and undo.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod draw;
mod input;
mod options;
mod position;
mod search;

use input::{Input, Request};
use options::Options;
use othello_tiny::{EMPTY, other};
use position::{BLACK, Position};
use search::choose;
use tiny_runtime::{Arguments, Screen, Text, exit_with, full_entry, text};

full_entry!(start);

#[repr(C)]
struct Game {
    input: Input,
    options: Options,
    /// How many of the moves on the board a person made.
    human_moves: u8,
    position: Position,
    screen: Screen,
}

impl Game {
    /// Plays on after the move on `last`, and returns only to undo that move.
    /// The calls in progress are the history.
    #[inline(never)]
    fn play_on(&mut self, last: usize) {
        if self.position.mobility() == 0 {
            self.position.pass();
            if self.position.mobility() == 0 {
                self.show(last, true);
                exit_with(0);
            }
            draw::name(&mut self.screen, other(self.position.turn), text!(" passes\n"));
        }
        let before: Position = self.position;
        loop {
            let human: bool =
                self.options.two_player || (self.position.turn == BLACK) != self.options.second;
            let cell: u8 = if human {
                let Some(cell) = self.ask(last) else { return };
                cell
            } else {
                choose(&self.position, self.options.level, &mut self.options.random) as u8
            };
            draw::played(&mut self.screen, self.position.turn, cell);
            self.position.try_move(cell.into(), true);
            self.human_moves += u8::from(human);
            self.play_on(cell.into());
            if !human {
                return;
            }
            self.human_moves -= 1;
            self.position = before;
        }
    }

    fn show(&mut self, last: usize, over: bool) {
        draw::board(&mut self.screen, &mut self.position, last, self.options.glyphs);
        draw::status(&mut self.screen, &self.position, over);
        self.screen.flush();
    }

    /// Shows the board, and reads until there is a legal move; none to undo.
    fn ask(&mut self, last: usize) -> Option<u8> {
        loop {
            self.show(last, false);
            loop {
                let cause: Text = match self.input.read(self.options.two_player) {
                    Request::Quit => exit_with(0),
                    Request::Help => break,
                    Request::Undo if self.human_moves > 0 => return None,
                    Request::Undo => text!("Nothing to undo"),
                    Request::NotAMove => text!("Not a move"),
                    Request::OffTheBoard => text!("Off the board"),
                    Request::Play(cell) if self.position.try_move(cell.into(), false) => {
                        return Some(cell);
                    }
                    Request::Play(cell) if self.position.at(cell.into()) == EMPTY => {
                        text!("That flips nothing")
                    }
                    Request::Play(_) => text!("That is occupied"),
                };
                self.input.drop_line();
                cause.warn();
                text!(". Type the column and row of a *, or help.\n").warn();
            }
            draw::help(&mut self.screen, self.options.glyphs);
        }
    }

    #[inline(always)]
    fn play(&mut self, arguments: Arguments) {
        self.options.read(arguments);
        self.position.set_up();
        draw::help(&mut self.screen, self.options.glyphs);
        self.play_on(0);
    }
}

#[inline(always)]
fn start(arguments: Arguments) {
    const BLANK: Game = Game {
        input: Input::START,
        options: Options::NONE,
        human_moves: 0,
        position: Position::BLANK,
        screen: Screen::EMPTY,
    };
    { BLANK }.play(arguments);
}
