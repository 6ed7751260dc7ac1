//! Fills sixteen cells with `A` to `P`, each on a random empty cell. Each key seeds one such board.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

fn empty_cell(board: &Memory, random: &mut Lcg) -> usize {
    for _ in 0..50 {
        let cell: usize = random.bits(4) as usize;
        if board[cell] == 0 {
            return cell;
        }
    }
    (0..16).rfind(|&cell: &usize| board[cell] == 0).unwrap_or(0)
}

#[inline(always)]
fn play(board: &mut Memory) {
    while read(&mut board[0]) {
        let mut random: Lcg = Lcg(u32::from(board[0]));
        board[..16].fill(0);
        for tile in b'A'..b'Q' {
            board[empty_cell(board, &mut random) % 16] = tile;
        }
        print(&board[..16]);
    }
}
