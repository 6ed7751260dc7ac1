//! 2048, written plainly and apart from the game, to judge its output.

pub type Grid = [u32; 16];

/// The grid after the key `w`, `a`, `s` or `d`, and the points scored.
pub fn slid(grid: &Grid, key: u8) -> (Grid, u32) {
    let (mut after, mut points) = ([0; 16], 0);
    for line in 0..4 {
        let cells = [0, 1, 2, 3].map(|place| match key {
            b'a' => line * 4 + place,
            b'd' => line * 4 + 3 - place,
            b'w' => place * 4 + line,
            _ => (3 - place) * 4 + line,
        });
        let mut tiles = cells.iter().map(|&cell| grid[cell]).filter(|&tile| tile > 0).peekable();
        for cell in cells {
            let tile = tiles.next().unwrap_or(0);
            let merged = tiles.next_if_eq(&tile).is_some();
            after[cell] = if merged { tile * 2 } else { tile };
            points += if merged { tile * 2 } else { 0 };
        }
    }
    (after, points)
}

pub fn is_stuck(grid: &Grid) -> bool {
    b"wasd".iter().all(|&key| slid(grid, key).0 == *grid)
}
