//! The generator passes through every state, so it must hit an empty cell: just keep trying.

#![no_std]
#![no_main]

use tiny_runtime::{Lcg, Memory, entry, print, read};

entry!(play);

fn empty_cell(board: &Memory, random: &mut Lcg) -> usize {
    loop {
        let cell: usize = random.bits(4) as usize;
        if board[cell] == 0 {
            return cell;
        }
    }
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
