//! How strong and how slow each level is: `cargo bench -p othello-tiny [GAMES]`.
//!
//! Games start with four random moves, and each opening is played with both
//! colours. A draw is no win.

use othello_tiny::full::search::{TOP_LEVEL, choose};
use othello_tiny::full::{Colour, Game, Square};
use std::time::{Duration, Instant};
use tiny_runtime::Lcg;

const RANDOM_MOVES: u32 = 4;

/// Whether `level` wins game number `number` against `rival`.
fn wins(level: u32, rival: u32, number: u32, slowest: &mut Duration) -> bool {
    let colour = [Colour::Black, Colour::White][number as usize % 2];
    let (mut game, mut random) = (Game::default(), Lcg::scrambled(number / 2));
    for _ in 0..RANDOM_MOVES {
        let legal: Vec<Square> = game.now().moves().collect();
        game.play(legal[random.below(legal.len() as u32) as usize]).unwrap();
    }
    while !game.is_over() {
        let (is_ours, start) = (game.now().turn == colour, Instant::now());
        let square = choose(game.now(), if is_ours { level } else { rival }, &mut random);
        if is_ours {
            *slowest = start.elapsed().max(*slowest);
        }
        game.play(square.unwrap()).unwrap();
    }
    game.now().discs(colour) > game.now().discs(colour.other())
}

fn main() {
    let games: u32 = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(200);
    println!("| level | wins against level 0 | wins against the level below | slowest move |");
    println!("|--:|--:|--:|--:|");
    for level in 1..=TOP_LEVEL {
        let mut slowest = Duration::ZERO;
        let [first, below] = [0, level - 1]
            .map(|rival| (0..games).filter(|&game| wins(level, rival, game, &mut slowest)).count());
        let milliseconds = slowest.as_secs_f64() * 1e3;
        println!("| {level} | {first} of {games} | {below} of {games} | {milliseconds:.1} ms |");
    }
}
