//! The tiny and sig executables, played through pipes. `plain.rs` says what they must print.

use crate::GAME;
use crate::model::REFUSED;
use std::sync::OnceLock;
use testkit::chance::Dice;
use testkit::{Program, Scratch, assert_printed, editors, originals, suite};

const START: &str = "
 - - - - - - - -
 - - - - - - - -
 - - - - - - - -
 - - - o x - - -
 - - - x o - - -
 - - - - - - - -
 - - - - - - - -
 - - - - - - - -
";

/// With an odd seed, the computer moves first.
fn seated(game: &Program, seed: u64) -> Program {
    game.with(&["second"][..seed as usize % 2])
}

fn expected(seed: u64, input: &str) -> String {
    seated(&GAME.plain(), seed).play(input).stdout
}

/// Every cell, the padding too, in one random order after another: the legal ones make a game.
fn guesses(seed: u64) -> String {
    let (mut dice, mut text) = (Dice::new(seed), String::new());
    for _ in 0..40 {
        let mut cells = Vec::from_iter(0..100);
        while !cells.is_empty() {
            let cell = cells.swap_remove(dice.below(cells.len()));
            text += &format!("{} {}\n", cell % 10, cell / 10);
        }
    }
    text
}

/// The player's lines in a game, and its output.
type Played = (Vec<String>, String);

/// Every program gets the same games, so each is made once.
fn random_game(seed: u64) -> Played {
    static GAMES: [OnceLock<Played>; 200] = [const { OnceLock::new() }; 200];
    GAMES[seed as usize].get_or_init(|| guessed_game(seed)).clone()
}

fn guessed_game(seed: u64) -> Played {
    let text = expected(seed, &guesses(seed));
    let cells: Vec<u8> = text.bytes().filter(|byte| b"-ox".contains(byte)).collect();
    let player = b"ox"[seed as usize % 2];
    let is_taken = |&cell: &usize| cells[cell - 64] == b'-' && cells[cell] == player;
    let name = |cell| format!("{} {}", cell % 8 + 1, cell / 8 % 8 + 1);
    ((64..cells.len()).filter(is_taken).map(name).collect(), text)
}

fn after_5_3() -> &'static str {
    static TEXT: OnceLock<String> = OnceLock::new();
    TEXT.get_or_init(|| expected(0, "5 3"))
}

fn a_move_is_played_and_answered(game: &Program) {
    let expected = after_5_3();
    let mut running = game.start();
    assert_printed(&running.wait_to_see("the board", |text| text.len() >= START.len()), START);
    running.send("5 3\n");
    let text = running.wait_to_see("two more boards", |text| text.len() >= expected.len());
    assert_printed(&text, expected);
}

fn whole_games_match_the_plain_version(game: &Program) {
    let mut passes = 0;
    for seed in 0..game.rounds(60, 10) {
        let (lines, text) = random_game(seed);
        let mut running = seated(game, seed).start();
        running.send(lines.join("\n") + "\n");
        let is_settled = |printed: &str| printed == text || !text.starts_with(printed);
        let printed = running.wait_to_see("the rest of the game", is_settled);
        assert_printed(&printed, &text);
        running.wait_for_exit();
        let outcome = running.finish().succeeded();
        assert_printed(&outcome.stdout, &text);
        outcome.assert_refusals(0);
        passes += text.matches("pass").count() - 1;
    }
    assert!(passes > game.rounds(10, 0), "the games must include passes");
}

fn whole_games_match_the_original(game: &Program) {
    let scratch = Scratch::default();
    let original = originals::compile("othello-sig.c", "", &scratch);
    for seed in 0..200 {
        let input = random_game(seed).0.join("\n");
        let expected = seated(&original, seed).play(&input).stdout;
        assert_printed(&seated(game, seed).play(&input).stdout, &expected);
    }
}

fn recorded_games_end_with_the_known_counts(game: &Program) {
    let cases = originals::cases("othello-sig-games.txt");
    assert!(!cases.is_empty());
    for case in cases {
        let [seat, counts, moves] =
            Vec::from_iter(case.split(';').map(str::trim)).try_into().unwrap();
        let text = seated(game, u64::from(seat == "second")).play(moves.replace(',', "\n")).stdout;
        let count = |disc| text[text.len() - 137..].matches(disc).count();
        let (player, computer) = if seat == "first" { ('o', 'x') } else { ('x', 'o') };
        assert_eq!(format!("{}-{}", count(player), count(computer)), counts);
    }
}

fn more_arguments_act_as_one(game: &Program) {
    let (lines, text) = random_game(1);
    for count in [1, 2, 3, 255, 256] {
        assert_printed(&game.with(&vec![""; count]).play(lines.join("\n") + "\n").stdout, &text);
    }
}

fn commas_and_blanks_part_the_numbers(game: &Program) {
    for line in ["5,3", "5, 3", "5    3", "53"] {
        let (expected, text) = (after_5_3(), game.play(format!("{line}\n")).stdout);
        let may_refuse = game.is_sig() || line == "53";
        assert_printed(&text, if may_refuse && text == START { START } else { expected });
    }
}

#[track_caller]
fn assert_refused(game: &Program, lines: &[Vec<u8>]) {
    let (input, expected) = (lines.join(&b'\n'), after_5_3());
    // A line that passed for `5 3` would hide behind the real one.
    assert_printed(&game.play([&input[..], b"\n"].concat()).stdout, START);
    let outcome = game.play([&input[..], b"\n5 3\n"].concat());
    assert_printed(&outcome.stdout, expected);
    if !game.is_sig() {
        outcome.assert_refusals(lines.len());
    }
}

fn bad_lines_are_refused(game: &Program) {
    for line in REFUSED.concat().into_iter().map(Vec::from).chain(editors::garbage("3 5")) {
        assert_refused(game, &[line]);
    }
}

fn other_forms_of_a_move_are_refused(game: &Program) {
    assert_refused(game, &["e3", "3 5 3 3", "3 5 1"].map(Vec::from));
    if !game.is_sig() {
        assert_eq!(game.play("e3\n53").stderr, "legal col row?\n");
    }
}

fn no_stray_byte_passes_for_a_digit(game: &Program) {
    let strays = (0..=255u8).filter(|byte| !b"12345678\t\n\x0b\x0c\r ,".contains(byte));
    for bytes in Vec::from_iter(strays).chunks(game.rounds(1, 256)) {
        let lines = bytes.iter().flat_map(|&byte| {
            (b'1'..=b'8').flat_map(move |digit| [vec![byte, b' ', digit], vec![digit, b' ', byte]])
        });
        assert_refused(game, &Vec::from_iter(lines));
    }
}

/// A program may read a line as a number in some base, whose digits are its bytes plus
/// some bias. For each likely pair, these lines are `3 5`, 0 or -1, but for a multiple of 2³¹.
fn no_long_line_wraps_round_to_a_square(game: &Program) {
    let spelt = |mut number: i64, base: i64, bias: i64| {
        let mut line = Vec::new();
        while number != 0 {
            line.insert(0, u8::try_from(number % base - bias).ok()?);
            number /= base;
        }
        line.iter().all(|byte| !b"\t\n\x0b\x0c\r ,".contains(byte)).then_some(line)
    };
    for base in [256, 266, 522, 778, 1034] {
        let mut lines = Vec::new();
        for bias in -48..64 {
            for name in [(i64::from(b'3') + bias) * base + i64::from(b'5') + bias, 0, -1] {
                let numbers = (1..9000).map(|turns| (turns << 31) + name);
                lines.extend(numbers.filter_map(|number| spelt(number, base, bias)).take(4));
            }
        }
        assert_refused(game, &lines);
    }
}

fn only_legal_squares_are_played(game: &Program) {
    for seed in 0..game.rounds(40, 4) {
        let (_, text) = random_game(seed);
        assert_printed(&seated(game, seed).play(guesses(seed)).stdout, &text);
    }
}

fn editors_change_nothing(game: &Program) {
    let (lines, text) = random_game(2);
    for form in editors::forms(game, &lines) {
        assert_printed(&game.accepts(form), &text);
    }
}

fn input_may_end_at_any_prompt(game: &Program) {
    for seed in 0..2 {
        let (lines, _) = random_game(seed);
        for input in (0..=lines.len()).map(|length| lines[..length].join("\n")) {
            let text = expected(seed, &(input.clone() + "\n"));
            for end in ["", "\n", "\n5"] {
                assert_printed(&seated(game, seed).play(input.clone() + end).stdout, &text);
            }
        }
    }
}

suite!(first: [tinies, sigs, qemu], [a_move_is_played_and_answered]);
suite!(
    [tinies, sigs, qemu],
    [
        whole_games_match_the_plain_version,
        more_arguments_act_as_one,
        commas_and_blanks_part_the_numbers,
        no_stray_byte_passes_for_a_digit,
    ]
);
suite!(hands: [tinies, sigs], [bad_lines_are_refused, editors_change_nothing, input_may_end_at_any_prompt]);
suite!(long: [tinies, sigs, qemu], [no_long_line_wraps_round_to_a_square, only_legal_squares_are_played]);
suite!(ours: [tinies, sigs], [other_forms_of_a_move_are_refused]);
#[cfg(target_os = "linux")]
suite!(sandbox: [gvisor], [a_move_is_played_and_answered]);
suite!(#[ignore = "needs ORIGINALS, CASES and gcc"] outside_files: [tiny, sig, plain, twin_tuned, twin_glibc], [
    whole_games_match_the_original,
    recorded_games_end_with_the_known_counts,
]);
