//! What only the full edition does.

mod forms;
mod mishaps;
mod pipes;
mod records;
mod samples;
mod strength;
#[cfg(target_os = "linux")]
mod system;
#[cfg(target_os = "linux")]
mod terminal;

use crate::model::{Position, Square, squares};
use std::cmp::Ordering;

fn name((column, row): Square) -> String {
    format!("{}{row}", char::from(b'`' + column as u8))
}

/// Each square in turn, so many `times`: the legal ones make a game.
fn every_square(times: usize) -> String {
    String::from_iter(squares().map(|square| name(square) + "\n")).repeat(times)
}

fn side(position: &Position) -> &'static str {
    if position.first_to_move { "Black" } else { "White" }
}

/// The board and the status line.
fn shown(position: &Position, last: Option<Square>) -> String {
    let (legal, mut text) = (position.legal(), String::from("  a b c d e f g h"));
    for square in squares() {
        if square.0 == 1 {
            text += &format!("\n{} ", square.1);
        }
        let empty = if legal.contains(&square) { '*' } else { '.' };
        let mark =
            position.discs.get(&square).map_or(empty, |&black| if black { 'x' } else { 'o' });
        if last == Some(square) {
            text.pop();
            text += &format!("({mark})");
        } else {
            text += &format!("{mark} ");
        }
    }
    let black = position.discs.values().filter(|&&black| black).count();
    let white = position.discs.len() - black;
    let mut passed = position.clone();
    passed.play(None);
    let state = match black.cmp(&white) {
        _ if !legal.is_empty() || !passed.legal().is_empty() => {
            format!("{} to move", side(position))
        }
        Ordering::Less => "White wins".into(),
        Ordering::Equal => "draw".into(),
        Ordering::Greater => "Black wins".into(),
    };
    text + &format!("\nBlack {black}, White {white}: {state}\n")
}

fn last_board(text: &str) -> &str {
    &text[text.rfind("  a b").unwrap()..]
}

testkit::goldens!(
    // The two lines of help are left to `help.txt`.
    |game, input| game.play(input).stdout.splitn(3, '\n').nth(2).unwrap().into(),
    // The last picture is enough, and most of its bytes set the same two colours.
    |game, input| {
        let text = testkit::golden::on_a_terminal(game, input);
        text.rsplit("\x1b[H").next().unwrap().replace("\x1b[38;5;16m\x1b[48;5;28m", "~")
    }
);
