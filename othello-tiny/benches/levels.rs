//! How strong and how slow each level is: `cargo bench -p othello-tiny [GAMES]`.
//!
//! Games start with four random moves, and each opening is played with both
//! colours. A draw is no win.

#[path = "../src/bin/othello-full/position.rs"]
mod position;
#[path = "../src/bin/othello-full/search.rs"]
mod search;

use othello_tiny::square;
use position::{BLACK, Position, Standing, WHITE};
use search::{TOP_LEVEL, choose};
use std::time::{Duration, Instant};
use tiny_runtime::Lcg;

const RANDOM_MOVES: u8 = 4;

/// Whether `level` wins game number `game` against `rival`.
fn wins(level: u32, rival: u32, game: u32, slowest: &mut Duration) -> bool {
    let colour: u8 = [BLACK, WHITE][game as usize % 2];
    let mut random: Lcg = Lcg::scrambled(game / 2);
    let mut position: Position = Position::BLANK;
    position.set_up();
    let mut count: u8 = 0;
    loop {
        let ours: bool = position.enemy != colour;
        let start: Instant = Instant::now();
        let cell: u8 = if count < RANDOM_MOVES {
            random.below(square(9, 8) as u32) as u8
        } else {
            random = choose(&mut position, if ours { level } else { rival }, count, random);
            position.cell
        };
        if ours {
            *slowest = start.elapsed().max(*slowest);
        }
        if !position.allows(cell.into()) {
            assert!(count < RANDOM_MOVES, "an illegal move");
            continue;
        }
        count += 1;
        let next: Standing = position.play();
        if next.moves() == 0 {
            let mover: Standing = position.play();
            if mover.moves() == 0 {
                return if ours { mover.tally > next.tally } else { mover.tally < next.tally };
            }
        }
    }
}

fn main() {
    let games: u32 = std::env::args().find_map(|word: String| word.parse().ok()).unwrap_or(200);
    println!("| level | wins against level 0 | wins against the level below | slowest move |");
    println!("|--:|--:|--:|--:|");
    for level in 1..=TOP_LEVEL {
        let mut slowest: Duration = Duration::ZERO;
        let [first, below]: [usize; 2] = [0, level - 1].map(|rival: u32| {
            (0..games).filter(|&game: &u32| wins(level, rival, game, &mut slowest)).count()
        });
        let milliseconds: f64 = slowest.as_secs_f64() * 1e3;
        println!("| {level} | {first} of {games} | {below} of {games} | {milliseconds:.1} ms |");
    }
}
