//! Reverse, written plainly and apart from the game, to judge its output.

pub type Row = Vec<usize>;

pub fn shown(row: &Row) -> String {
    row.iter().map(|number| format!("{number:2} ")).collect()
}

/// The row that `line` starts with, which must hold 1 to 16.
pub fn parse(line: &str) -> Row {
    let words = line.get(..48).unwrap_or_default().split_whitespace();
    let row: Row = words.filter_map(|word| word.parse().ok()).collect();
    let is_a_deal = row.len() == 16 && (1..=16).all(|number| row.contains(&number));
    testkit::expect!(is_a_deal, "a row of the numbers 1 to 16, each as `%2d `");
    row
}

pub fn after(row: &Row, moves: &[usize]) -> Row {
    let mut row = row.clone();
    moves.iter().for_each(|count| row[16 - count..].reverse());
    row
}

/// Moves that sort `row`: each number in turn goes to the right end, then to its place.
pub fn solution(row: &Row) -> Vec<usize> {
    let mut row = row.clone();
    let mut moves = Vec::new();
    for place in 0..15 {
        let found = row.iter().position(|&number| number == place + 1).unwrap();
        for count in [16 - found, 16 - place] {
            if found != place && count > 1 {
                row = after(&row, &[count]);
                moves.push(count);
            }
        }
    }
    moves
}

pub fn lines(moves: &[usize]) -> String {
    moves.iter().map(|count| format!("{count}\n")).collect()
}
