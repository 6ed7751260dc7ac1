//! Reverse, before any golf. Build it with `rustc --edition 2024 plain.rs`.
//!
//! Sixteen numbers are shuffled. A move `n` reverses the rightmost `n` of them,
//! and the row in rising order wins. `0` quits.

use std::io::{self, BufRead, Write};
use std::time::UNIX_EPOCH;

const LENGTH: usize = 16;

type Row = [usize; LENGTH];

/// A linear congruential generator.
struct Lcg(u32);

impl Lcg {
    /// A number in `0..limit`, made of the high bits: the low ones repeat soon.
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(69069).wrapping_add(1);
        ((u64::from(self.0) * limit as u64) >> 32) as usize
    }
}

/// The numbers from 1 up, in a Fisher-Yates shuffle.
fn deal(random: &mut Lcg) -> Row {
    let mut row = std::array::from_fn(|place| place + 1);
    for place in 1..LENGTH {
        row.swap(place, random.below(place + 1));
    }
    row
}

fn draw(row: &Row) {
    for number in row {
        print!("{number:2} ");
    }
}

/// Prompts for the next line that is not blank. `None` is the end of input.
fn ask() -> io::Result<Option<String>> {
    print!("? ");
    io::stdout().flush()?;
    // Unlike `lines`, this does not fail on input that is not UTF-8.
    for bytes in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&bytes?).trim().to_owned();
        if !line.is_empty() {
            return Ok(Some(line));
        }
    }
    Ok(None)
}

fn main() -> io::Result<()> {
    let mut random = Lcg(UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos());
    let mut row = deal(&mut random);
    let mut moves: u64 = 0;
    draw(&row);
    while !row.is_sorted() {
        let Some(line) = ask()? else { return Ok(()) };
        match line.parse() {
            Ok(0) => {
                draw(&row);
                return Ok(());
            }
            Ok(count @ 2..=LENGTH) => {
                row[LENGTH - count..].reverse();
                moves += 1;
            }
            _ => eprintln!("Type a number from 2 to {LENGTH}, or 0 to quit."),
        }
        draw(&row);
    }
    print!("\nThank you for playing! Won in {moves} moves!");
    Ok(())
}
