//! Whole games of Othello, played at random, to time the reader of records.

/// The board is 10 wide, so a cell's number is its row and its column as two digits.
const STEPS: [isize; 8] = [-11, -10, -9, -1, 1, 9, 10, 11];

/// The board after `side`, which is 1 or -1, plays the cell, if that is legal.
fn played(board: &[i8; 100], cell: usize, side: i8) -> Option<[i8; 100]> {
    (board[cell] == 0 && (1..=8).contains(&(cell % 10))).then_some(())?;
    let mut after: Option<[i8; 100]> = None;
    for step in STEPS {
        let along: &dyn Fn(isize) -> usize = &|count: isize| cell.wrapping_add_signed(count * step);
        let mut end: isize = 1;
        while board[along(end)] == -side {
            end += 1;
        }
        if end > 1 && board[along(end)] == side {
            (0..end).for_each(|count: isize| after.get_or_insert(*board)[along(count)] = side);
        }
    }
    after
}

/// Always the same games, each a line of run-together moves.
pub fn othello(count: usize) -> String {
    let mut state: u64 = 1;
    let mut text: String = String::new();
    for _ in 0..count {
        let mut board: [i8; 100] = [0; 100];
        (board[45], board[54], board[44], board[55]) = (1, 1, -1, -1);
        let (mut side, mut passes): (i8, u8) = (1, 0);
        while passes < 2 {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            let start: usize = (state >> 33) as usize % 78;
            let found: Option<(usize, [i8; 100])> = (start..start + 78).find_map(|place: usize| {
                Some((11 + place % 78, played(&board, 11 + place % 78, side)?))
            });
            passes += 1;
            if let Some((cell, after)) = found {
                text += &format!("{}{}", char::from(b'a' + (cell % 10) as u8 - 1), cell / 10);
                (board, passes) = (after, 0);
            }
            side = -side;
        }
        text.push('\n');
    }
    text
}
