//! Fills sixteen cells with `A` to `P`, each on a random empty cell. Each key seeds one such board,
//! which is printed.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, part, print, read};

entry!(play);

const EMPTY: u8 = 0;

/// There must be one.
fn empty_cell(board: &[u8; 17], random: &mut Lcg) -> usize {
    for _ in 0..50 {
        let cell: usize = random.bits(4) as usize;
        if board[cell] == EMPTY {
            return cell;
        }
    }
    (0..16).rfind(|&cell: &usize| board[cell] == EMPTY).unwrap_or(0)
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut key: u8 = 0;
    while read(&mut key) {
        let mut random: Lcg = Lcg(u32::from(key));
        let board: &mut [u8; 17] = part(memory, 0);
        board.fill(EMPTY);
        for tile in b'A'..b'Q' {
            board[empty_cell(board, &mut random) % 16] = tile;
        }
        board[16] = b'\n';
        print(board);
    }
}
