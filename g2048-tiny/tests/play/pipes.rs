//! The executables, played through pipes with the keys that they share.

use crate::model;
use crate::referee::{grids, judge, random_keys, respelt};
use testkit::chance::{Tally, assert_uniform};
use testkit::{Edition, Program, assert_printed, editors, expect, suite};

/// Random play is over long before this many keys.
pub const ENOUGH: usize = 3000;

#[track_caller]
fn assert_plays(game: &Program, input: &[u8], keys: &[u8]) {
    judge(game, &game.accepts(input), keys);
}

fn each_key_slides_the_tiles(game: &Program) {
    for keys in ["", "w", "a", "s", "d", "wasd"] {
        assert_plays(game, format!("{keys}\n").as_bytes(), keys.as_bytes());
    }
}

fn whole_games_match_the_model(game: &Program) {
    for seed in 0..game.rounds(40, 3) {
        let keys = random_keys(seed, ENOUGH);
        let text = game.play(&keys).stdout;
        judge(game, &text, &keys);
        assert!(text.contains("Game over"));
    }
}

/// Sends only keys that move, so that none is left to prompt a late `Game over`.
fn game_over_needs_no_further_key(game: &Program) {
    let mut running = game.start();
    let mut sum = 0;
    loop {
        let last = |text: &str| {
            let rows = text.lines().filter(|line| line.split_whitespace().count() == 4).count();
            let whole = rows % 4 == 0 && (text.ends_with('\n') || text.ends_with("over"));
            whole.then(|| grids(text).pop()).flatten().filter(|grid| grid.iter().sum::<u32>() > sum)
        };
        let grid = last(&running.wait_to_see("a new screen", |text| last(text).is_some())).unwrap();
        sum = grid.iter().sum();
        let mut keys = random_keys(sum.into(), 99).into_iter();
        let Some(key) = keys.find(|&key| model::slid(&grid, key).0 != grid) else { break };
        running.send([key, b'\n']);
    }
    running.wait_to_see("`Game over`", |text| text.contains("Game over"));
    if game.edition != Edition::Full {
        expect!(running.wait_for_exit().success(), "exit status 0");
    }
}

fn editors_change_nothing(game: &Program) {
    let keys = random_keys(1, 30);
    let lines: Vec<_> = keys.iter().map(|&key| char::from(key).to_string()).collect();
    for form in editors::forms(game, &lines) {
        assert_plays(game, form.as_bytes(), &keys);
    }
}

fn input_may_end_at_any_point(game: &Program) {
    for length in 0..20 {
        let keys = random_keys(2, length);
        for end in ["", "\x1b", "\x1b[", "\x1bO", "\x1b[1;"] {
            assert_plays(game, &[&keys, end.as_bytes()].concat(), &keys);
        }
    }
}

fn other_keys_are_ignored(game: &Program) {
    let taken: &[u8] = match game.edition {
        Edition::Full => b"wasdqhjklurWASDQHJKLUR\x03\x04",
        _ => b"wasdqWASDQ\x03\x04",
    };
    let others: Vec<u8> = (0..=255).filter(|byte| !taken.contains(byte)).collect();
    assert_plays(game, &[b"wa", &others[..], b"\nsd"].concat(), b"wasd");
}

fn games_differ(game: &Program) {
    let played = || grids(&game.play(random_keys(0, 40)).stdout);
    expect!(played() != played(), "other tiles than the run before had");
}

fn new_tiles_are_fair(game: &Program) {
    let (mut first, mut neighbours) = ([0; 32], [0; 15]);
    let mut ranks: Vec<Vec<u32>> = (0..16).map(|empty| vec![0; empty * 2]).collect();
    // Given the tile before: by its value, by its cell, and from its cell.
    let (mut cells, mut steps) = (vec![Tally::new(16); 2], Tally::new(16));
    let (mut values, mut values_by_cell) = ([[0; 2]; 2], [[0; 2]; 16]);
    for seed in 0..2000 {
        let keys = random_keys(seed, 70);
        let text = game.play(&keys).stdout;
        let tiles = judge(game, &text, &keys);
        let start = grids(&text)[0];
        // Which of the two came first cannot be seen, so take them in either order.
        let mut pair: Vec<_> = (0..16).filter(|&cell| start[cell] != 0).collect();
        pair.rotate_left(seed as usize % 2);
        first[pair[0] * 2 + start[pair[0]] as usize / 4] += 1;
        neighbours[(pair[1] + 16 - pair[0]) % 16 - 1] += 1;
        for tile in &tiles {
            let rank = tile.empty.binary_search(&tile.cell).unwrap();
            ranks[tile.empty.len()][rank * 2 + usize::from(tile.is_four)] += 1;
        }
        for (before, tile) in tiles.iter().zip(tiles.iter().skip(1)) {
            let step = |&cell: &usize| (cell + 16 - before.cell) % 16;
            steps.add(step(&tile.cell), tile.empty.iter().map(step));
            cells[usize::from(before.is_four)].add(tile.cell, tile.empty.iter().copied());
            values[usize::from(before.is_four)][usize::from(tile.is_four)] += 1;
            values_by_cell[before.cell][usize::from(tile.is_four)] += 1;
        }
    }
    assert_uniform("a first tile's cell and value", &first);
    assert_uniform("the distance between the first tiles", &neighbours);
    assert_uniform("a tile's value", &[0, 1].map(|value| values[0][value] + values[1][value]));
    ranks[7..15].iter().for_each(|counts| assert_uniform("a tile's cell and value", counts));
    cells.iter().for_each(|tally| tally.assert_fair("a tile's cell, given the value before"));
    steps.assert_fair("a tile's distance from the one before");
    for counts in values.iter().chain(&values_by_cell) {
        assert_uniform("a tile's value, given the tile before", counts);
    }
}

/// `keys` as arrows that start with `lead`.
fn arrows(lead: &str, keys: &[u8]) -> Vec<u8> {
    respelt(keys, b"ADBC").into_iter().flat_map(|last| lead.bytes().chain([last])).collect()
}

fn capitals_and_arrows_move(game: &Program) {
    let keys = random_keys(3, 40);
    for input in [keys.to_ascii_uppercase(), arrows("\x1b[", &keys), arrows("\x1bO", &keys)] {
        assert_plays(game, &input, &keys);
    }
}

/// It may move as the plain arrow does, or not at all.
fn an_arrow_with_ctrl_is_no_letter(game: &Program) {
    let text = game.play(arrows("\x1b[1;5", b"wdwasd")).stdout;
    judge(game, &text, if grids(&text).len() == 1 { b"" } else { b"wdwasd" });
}

fn a_sequence_may_have_numbers_or_be_cut_short(game: &Program) {
    let keys = random_keys(3, 40);
    for lead in ["\x1b[1;5", "\x1b\x1b[", "\x1b[1\x1b["] {
        assert_plays(game, &arrows(lead, &keys), &keys);
    }
    assert_plays(game, b"wasd\x1b[\x03wasd", b"wasd");
}

fn the_consoles_function_keys_move_nothing(game: &Program) {
    for letter in 'A'..='E' {
        let input = format!("\x1b[[{letter}w\x1b[[{letter}a\x1b[[{letter}S\x1b[[{letter}\x1b[C");
        assert_plays(game, input.as_bytes(), b"wasd");
    }
}

fn the_letters_of_a_sequence_are_not_keys(game: &Program) {
    for lead in ["\x1b[", "\x1bO", "\x1b[1;2", "\x1b[?25 /"] {
        let finals = (b'@'..=b'~').filter(|last| !b"ABCD".contains(last));
        let input: Vec<u8> = finals.flat_map(|last| lead.bytes().chain([last])).collect();
        assert_plays(game, &[&input[..], b"wasd"].concat(), b"wasd");
    }
    // Neither a lone Escape nor a lone bracket starts a sequence.
    assert_plays(game, b"\x1bw[AOS\x1b\x1bd", b"wasd");
}

fn only_two_bytes_open_a_sequence(game: &Program) {
    // In the full edition, two more open a terminal's reply.
    let is_reply = |byte: &u8| game.edition == Edition::Full && b"]P".contains(byte);
    let others =
        (b' '..=b'~').filter(|byte| !b"[OwasdqhjklurWASDQHJKLUR".contains(byte) && !is_reply(byte));
    for bytes in others.collect::<Vec<_>>().chunks(16) {
        let keys = random_keys(6, bytes.len());
        let escaped = |(&byte, key): (&u8, &u8)| [0x1b, byte, key.to_ascii_uppercase()];
        let input: Vec<u8> = bytes.iter().zip(&keys).flat_map(escaped).collect();
        assert_plays(game, &input, &keys);
    }
}

fn quitting_keys_quit(game: &Program) {
    for quit in ["q", "Q", "\x03", "\x04", "\x1bq"] {
        assert_plays(game, format!("wasd{quit}wasd").as_bytes(), b"wasd");
    }
}

/// A whole game's output, and the same as it would be with a tab after each cell.
fn screens(game: &Program) -> (String, String) {
    let text = game.play(random_keys(4, ENOUGH)).stdout;
    let text: String =
        text.split_inclusive('\n').filter(|line| !line.starts_with("Score")).collect();
    let cell = |&tile: &u32| if tile == 0 { ".\t".to_owned() } else { format!("{tile}\t") };
    let row = |tiles: &[u32]| tiles.iter().map(cell).collect::<String>() + "\n";
    let screen = |grid: &model::Grid| grid.chunks(4).map(row).collect::<String>() + "\n";
    let tabbed = grids(&text).iter().map(screen).collect::<String>() + "Game over\n";
    (text, tabbed)
}

fn a_screen_is_four_rows_and_a_blank_line(game: &Program) {
    let (text, tabbed) = screens(game);
    let words = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
    let [printed, expected] =
        [&text, &tabbed].map(|text| String::from_iter(text.lines().map(words)));
    assert_printed(&printed, &expected);
    let width = text.find('\n').unwrap();
    let is_aligned =
        |row: &str| row.matches('\t').count() >= 3 || row.len() == width && width >= 27;
    let mut rows = text.lines().filter(|line| line.contains('.'));
    expect!(rows.all(is_aligned), "columns that tabs or padding keep aligned up to 131072");
}

fn a_tab_follows_each_cell(game: &Program) {
    let (text, tabbed) = screens(game);
    assert_printed(&text, &tabbed);
}

suite!(first: [tinies, sigs], [each_key_slides_the_tiles]);
suite!(
    [tinies, sigs, full, qemu, full_qemu],
    [
        whole_games_match_the_model,
        game_over_needs_no_further_key,
        other_keys_are_ignored,
        games_differ
    ]
);
suite!(all_keys: [tinies, full, qemu, full_qemu], [
    capitals_and_arrows_move,
    an_arrow_with_ctrl_is_no_letter,
    the_consoles_function_keys_move_nothing,
    the_letters_of_a_sequence_are_not_keys,
    only_two_bytes_open_a_sequence,
    quitting_keys_quit,
]);
suite!(hands: [tinies, sigs, full], [editors_change_nothing, input_may_end_at_any_point]);
suite!(screens: [tinies, full], [a_screen_is_four_rows_and_a_blank_line]);
suite!(long: [tinies, sigs, full], [new_tiles_are_fair]);
suite!(ours: [tinies, full, qemu, full_qemu], [
    a_sequence_may_have_numbers_or_be_cut_short,
    a_tab_follows_each_cell,
]);
#[cfg(target_os = "linux")]
suite!(sandbox: [gvisor], [a_tab_follows_each_cell]);
