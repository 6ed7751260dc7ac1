//! The executables, played through pipes with the keys that they share.

use crate::model;
use crate::referee::{grids, judge, random_keys};
use testkit::chance::assert_uniform;
use testkit::{Edition, Program, editors, suite};

/// Random play is over long before this many keys.
pub const ENOUGH: usize = 3000;

#[track_caller]
fn assert_plays(game: &Program, input: &[u8], keys: &[u8]) {
    let outcome = game.play(input);
    judge(game, &outcome.stdout, keys);
    assert_eq!(outcome.stderr, "");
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
        let grid = last(&running.wait_for(|text| last(text).is_some())).unwrap();
        sum = grid.iter().sum();
        let mut keys = random_keys(sum.into(), 99).into_iter();
        let Some(key) = keys.find(|&key| model::slid(&grid, key).0 != grid) else { break };
        running.send([key, b'\n']);
    }
    running.wait_for(|text| text.contains("Game over"));
    if game.edition != Edition::Full {
        assert!(running.wait_for_exit().success());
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
    assert_ne!(played(), played());
}

fn new_tiles_are_fair(game: &Program) {
    let (mut first, mut values, mut neighbours) = ([0; 32], [0; 2], [0; 15]);
    let mut ranks: Vec<Vec<u32>> = (0..16).map(|empty| vec![0; empty * 2]).collect();
    for seed in 0..2000 {
        let keys = random_keys(seed, 25);
        let text = game.play(&keys).stdout;
        let start = grids(&text)[0];
        // Which of the two came first cannot be seen, so take them in either order.
        let mut cells: Vec<_> = (0..16).filter(|&cell| start[cell] != 0).collect();
        cells.rotate_left(seed as usize % 2);
        first[cells[0] * 2 + start[cells[0]] as usize / 4] += 1;
        neighbours[(cells[1] + 16 - cells[0]) % 16 - 1] += 1;
        for (rank, empty, value) in judge(game, &text, &keys) {
            ranks[empty][rank * 2 + value as usize / 4] += 1;
            values[value as usize / 4] += 1;
        }
    }
    assert_uniform("a first tile's cell and value", &first);
    assert_uniform("the distance between the first tiles", &neighbours);
    assert_uniform("a tile's value", &values);
    ranks[7..15].iter().for_each(|counts| assert_uniform("a tile's cell and value", counts));
}

fn capitals_and_arrows_move(game: &Program) {
    let keys = random_keys(3, 40);
    assert_plays(game, &keys.to_ascii_uppercase(), &keys);
    for lead in ["\x1b[", "\x1bO", "\x1b[1;5", "\x1b\x1b[", "\x1b[1\x1b["] {
        let arrow = |key: &u8| b'A' + b"wsda".iter().position(|other| other == key).unwrap() as u8;
        let input: Vec<_> = keys.iter().flat_map(|key| lead.bytes().chain([arrow(key)])).collect();
        assert_plays(game, &input, &keys);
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
    let others = (b' '..=b'~').filter(|byte| !b"[OwasdqhjklurWASDQHJKLUR".contains(byte));
    for bytes in others.collect::<Vec<_>>().chunks(16) {
        let keys = random_keys(6, bytes.len());
        let escaped = |(&byte, key): (&u8, &u8)| [0x1b, byte, key.to_ascii_uppercase()];
        let input: Vec<u8> = bytes.iter().zip(&keys).flat_map(escaped).collect();
        assert_plays(game, &input, &keys);
    }
}

fn quitting_keys_quit(game: &Program) {
    for quit in ["q", "Q", "\x03", "\x04", "\x1b[\x03", "\x1bq"] {
        assert_plays(game, format!("wasd{quit}wasd").as_bytes(), b"wasd");
    }
}

fn a_screen_is_four_rows_and_a_blank_line(game: &Program) {
    let text = game.play(random_keys(4, ENOUGH)).stdout;
    let text: String =
        text.split_inclusive('\n').filter(|line| !line.starts_with("Score")).collect();
    let cell = |&tile: &u32| if tile == 0 { ".\t".to_owned() } else { format!("{tile}\t") };
    let row = |tiles: &[u32]| tiles.iter().map(cell).collect::<String>() + "\n";
    let screen = |grid: &model::Grid| grid.chunks(4).map(row).collect::<String>() + "\n";
    assert_eq!(text, grids(&text).iter().map(screen).collect::<String>() + "Game over\n");
}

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
    the_letters_of_a_sequence_are_not_keys,
    only_two_bytes_open_a_sequence,
    quitting_keys_quit,
    a_screen_is_four_rows_and_a_blank_line,
]);
suite!(long: [tinies, sigs, full], [
    editors_change_nothing,
    input_may_end_at_any_point,
    new_tiles_are_fair,
]);
#[cfg(target_os = "linux")]
suite!(sandbox: [gvisor], [a_screen_is_four_rows_and_a_blank_line]);
