//! The executables, played through pipes and on a terminal with the keys that they share.

mod model;
mod referee;

use referee::{grids, judge, random_keys};
use testkit::chance::assert_uniform;
use testkit::{Edition, Program, editors, signature, suite};

/// Random play is over long before this many keys.
const ENOUGH: usize = 3000;

#[track_caller]
fn assert_plays(game: &Program, input: &[u8], keys: &[u8]) {
    let outcome = game.play(input);
    judge(game, &outcome.stdout, keys);
    assert_eq!(outcome.stderr, "");
}

fn whole_games_match_the_model(game: &Program) {
    for seed in 0..40 {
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

fn executable() -> Program {
    Program::built(Edition::Tiny, env!("CARGO_BIN_EXE_g2048-tiny"))
}

#[cfg(feature = "full")]
fn full_executable() -> Program {
    let state = concat!(env!("CARGO_TARGET_TMPDIR"), "/state");
    Program::built(Edition::Full, env!("CARGO_BIN_EXE_g2048-full"))
        .variable("XDG_STATE_HOME", Some(state))
}

macro_rules! play {
    ($module:ident, $program:expr $(, $more:ident)*) => {
        suite!($module, $program, [
            whole_games_match_the_model,
            game_over_needs_no_further_key,
            editors_change_nothing,
            input_may_end_at_any_point,
            other_keys_are_ignored,
            new_tiles_are_fair,
            $($more),*
        ]);
    };
}
macro_rules! play_with_all_keys {
    ($module:ident, $program:expr) => {
        play!(
            $module,
            $program,
            capitals_and_arrows_move,
            the_letters_of_a_sequence_are_not_keys,
            quitting_keys_quit,
            a_screen_is_four_rows_and_a_blank_line
        );
    };
}
play_with_all_keys!(tiny, Some(executable()));
play_with_all_keys!(qemu, executable().emulated());
#[cfg(feature = "full")]
play_with_all_keys!(full, Some(full_executable()));
#[cfg(feature = "full")]
play_with_all_keys!(full_qemu, full_executable().emulated());
play!(sig, Some(signature::built(env!("CARGO_MANIFEST_DIR"), env!("CARGO_TARGET_TMPDIR"))));

#[test]
fn the_signature_fits_its_box_and_matches_its_explanation() {
    signature::assert_form(env!("CARGO_MANIFEST_DIR"), 487, 7, 79);
}

#[cfg(target_os = "linux")]
mod file {
    use super::*;
    use testkit::executable::*;

    #[test]
    fn is_small_and_bare_and_writes_whole_screens() {
        if is_bare() {
            assert_bare(&executable(), 1024);
            let writes = writes(&executable(), "wasd");
            assert!(writes.len() > 1 && writes.iter().all(|text| text.lines().count() == 5));
        }
    }

    #[test]
    fn survives_a_read_error() {
        a_read_error_ends_the_game(&executable());
    }
}

#[cfg(target_os = "linux")]
mod terminal {
    use super::*;
    use testkit::terminal::Terminal;

    fn started(game: &Program, settings: &[&str]) -> Terminal {
        let mut terminal = Terminal::start(game, settings);
        terminal.running.wait_for(|text| text.ends_with("\r\n\r\n"));
        terminal
    }

    fn keys_act_at_once_unechoed_and_the_settings_come_back(game: &Program) {
        let odd: [&[&str]; 3] = [&[], &["-echo", "erase", "x"], &["-icanon", "min", "0"]];
        for settings in odd.into_iter().chain([&["min", "9", "time", "0"][..]]) {
            for quit in ["q", "\x03", "\x04"] {
                let mut terminal = started(game, settings);
                terminal.running.send("w\x1b[Ds\x1bOC");
                terminal.running.wait_for(|text| text.matches("\r\n\r\n").count() > 1);
                terminal.running.send(quit);
                let text = terminal.finish().succeeded().stdout;
                assert!(
                    text.chars().all(|letter| "0123456789.\t\r\n".contains(letter)),
                    "{text:?}"
                );
                judge(game, &text, b"wasd");
            }
        }
    }

    fn the_settings_come_back_after_game_over(game: &Program) {
        let terminal = started(game, &[]);
        let keys = random_keys(5, ENOUGH);
        terminal.running.send(&keys);
        let text = terminal.finish().succeeded().stdout;
        // Keys left over are echoed once the game has gone.
        judge(game, text.split_inclusive("Game over").next().unwrap(), &keys);
        assert!(text.contains("Game over"));
    }

    macro_rules! on_a_terminal {
        ($module:ident, $program:expr) => {
            suite!(
                $module,
                $program,
                [
                    keys_act_at_once_unechoed_and_the_settings_come_back,
                    the_settings_come_back_after_game_over,
                ]
            );
        };
    }
    on_a_terminal!(tiny, Some(executable()));
    on_a_terminal!(qemu, executable().emulated());
}
