//! The tiny and sig executables, played through pipes.

use crate::model::{Position, REFUSED, Square, squares};
use testkit::chance::Dice;
use testkit::{Program, Scratch, editors, originals, suite};

/// The lines typed and the original's output, until `choose` gives no move.
fn expected(
    second: bool,
    mut choose: impl FnMut(&[Square]) -> Option<Square>,
) -> (Vec<String>, String) {
    let mut position = Position::start(!second);
    let (mut lines, mut text, mut passed) = (Vec::new(), String::new(), false);
    loop {
        text += "\n";
        for square in squares() {
            text +=
                position.discs.get(&square).map_or(" -", |&first| if first { " o" } else { " x" });
            text += if square.0 == 8 { "\n" } else { "" };
        }
        let legal = position.legal();
        let mut choice = legal.first().copied();
        if legal.is_empty() && passed {
            return (lines, text);
        } else if legal.is_empty() {
            text += "pass";
        } else if position.first_to_move != second {
            choice = choose(&legal);
            let Some((column, row)) = choice else { return (lines, text) };
            lines.push(format!("{column} {row}"));
        }
        passed = legal.is_empty();
        position.play(choice);
    }
}

/// A seeded game, cut short after `length` of the player's moves.
fn random_game(seed: u64, length: usize) -> (Vec<String>, String) {
    let (mut dice, mut turns) = (Dice::new(seed), 0..length);
    expected(seed % 2 == 1, |legal| turns.next().map(|_| dice.pick(legal)))
}

fn seated(game: &Program, seed: u64) -> Program {
    game.with(&["second"][..seed as usize % 2])
}

fn after_5_3() -> String {
    let mut moves = [(5, 3)].into_iter();
    expected(false, |_| moves.next()).1
}

fn whole_games_match_the_model(game: &Program) {
    let mut passes = 0;
    for seed in 0..game.rounds(60, 10) {
        let (lines, text) = random_game(seed, 60);
        let mut running = seated(game, seed).start();
        running.send(lines.join("\n") + "\n");
        assert!(running.wait_for_exit().success());
        let outcome = running.finish();
        assert_eq!((&outcome.stdout, outcome.stderr.as_str()), (&text, ""));
        passes += text.matches("pass").count() - 1;
    }
    assert!(passes > game.rounds(10, 0), "the games must include passes");
}

fn whole_games_match_the_original(game: &Program) {
    let scratch = Scratch::default();
    let original = originals::compile("othello-sig.c", "", &scratch);
    for seed in 1000..1200 {
        let input = random_game(seed, 60).0.join("\n");
        assert_eq!(
            seated(game, seed).play(&input).stdout,
            seated(&original, seed).play(&input).stdout
        );
    }
}

fn recorded_games_end_with_the_known_counts(game: &Program) {
    let cases = originals::cases("othello-sig-games.txt");
    assert!(!cases.is_empty());
    for case in cases {
        let [seat, counts, moves] = case.split(';').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let text = seated(game, u64::from(seat == "second")).play(moves.replace(',', "\n")).stdout;
        let count = |disc| text[text.len() - 137..].matches(disc).count();
        let (player, computer) = if seat == "first" { ('o', 'x') } else { ('x', 'o') };
        assert_eq!(format!("{}-{}", count(player), count(computer)), counts);
    }
}

fn the_board_shows_before_a_move_is_read(game: &Program) {
    let mut running = game.start();
    assert_eq!(running.wait_for(|text| text.len() >= 137), random_game(0, 0).1);
    running.send("5 3\n");
    assert_eq!(running.wait_for(|text| text.len() >= 3 * 137), after_5_3());
}

fn more_arguments_act_as_one(game: &Program) {
    let (lines, text) = random_game(1, 60);
    for count in [1, 2, 3, 255, 256] {
        assert_eq!(game.with(&vec![""; count]).play(lines.join("\n")).stdout, text);
    }
}

fn commas_and_blanks_part_the_numbers(game: &Program) {
    for line in ["5 3", "5,3", "5, 3", "5    3", "53"] {
        let outcome = game.play(line);
        let refused = game.is_sig() && line != "5 3" && outcome.stdout == random_game(0, 0).1;
        assert!(refused || outcome.stdout == after_5_3(), "{line}: {outcome:?}");
    }
}

#[track_caller]
fn assert_refused(game: &Program, lines: &[Vec<u8>]) {
    let outcome = game.play([lines.join(&b'\n'), b"\n5 3\n".into()].concat());
    assert_eq!(outcome.stdout, after_5_3(), "{}", lines[0].escape_ascii());
    if !game.is_sig() {
        assert_eq!(outcome.stderr, "legal col row?\n".repeat(lines.len()));
    }
}

fn bad_lines_are_refused(game: &Program) {
    let unlisted = ["e3", "3 5 3 3", "3 5 1"];
    let lines = REFUSED.iter().chain(&unlisted).map(|line| line.as_bytes().to_vec());
    for line in lines.chain(editors::garbage("3 5")) {
        assert_refused(game, &[line]);
    }
}

fn no_stray_byte_passes_for_a_digit(game: &Program) {
    let strays = (0..=255u8).filter(|byte| !b"12345678\t\n\x0b\x0c\r ,".contains(byte));
    let lines = strays.flat_map(|byte| {
        (b'1'..=b'8').flat_map(move |digit| [vec![byte, b' ', digit], vec![digit, b' ', byte]])
    });
    assert_refused(game, &lines.collect::<Vec<_>>());
}

/// The tiny edition reads a line as a number in base 778, whose digits are its bytes
/// plus 11. These lines are `5 3`, or -1, but for a multiple of 2 to the 32.
fn no_long_line_wraps_round_to_a_square(game: &Program) {
    let numbers = (1..4000u64).flat_map(|n| [(n << 32) + 64 * 778 + 62, (n << 32) - 1]);
    let lines = numbers.filter_map(|mut number| {
        let mut line = Vec::new();
        while number != 0 {
            line.insert(0, u8::try_from((number % 778).checked_sub(11)?).ok()?);
            number /= 778;
        }
        line.iter().all(|byte| !b"\t\n\x0b\x0c\r ,".contains(byte)).then_some(line)
    });
    assert_refused(game, &lines.collect::<Vec<_>>());
}

/// Before each move, types every square that is not legal, the padding too.
fn only_legal_squares_are_played(game: &Program) {
    for seed in 0..4 {
        let (mut dice, mut input) = (Dice::new(seed), String::new());
        let (_, text) = expected(seed % 2 == 1, |legal| {
            let choice = dice.pick(legal);
            let others =
                (0..100).map(|n| (n % 10, n / 10)).filter(|square| !legal.contains(square));
            input.extend(others.chain([choice]).map(|(column, row)| format!("{column} {row}\n")));
            Some(choice)
        });
        assert_eq!(seated(game, seed).play(input).stdout, text);
    }
}

fn editors_change_nothing(game: &Program) {
    let (lines, text) = random_game(2, 60);
    for form in editors::forms(game, &lines) {
        let outcome = game.play(&form);
        assert_eq!((&outcome.stdout, outcome.stderr.as_str()), (&text, ""), "{form:?}");
    }
}

fn input_may_end_at_any_prompt(game: &Program) {
    for (seed, length) in (0..2).flat_map(|seed| (0..32).map(move |length| (seed, length))) {
        let (lines, text) = random_game(seed, length);
        for end in ["", "\n", "\n5"] {
            assert_eq!(seated(game, seed).play(lines.join("\n") + end).stdout, text);
        }
    }
}

suite!(
    [tinies, sigs, qemu],
    [
        whole_games_match_the_model,
        the_board_shows_before_a_move_is_read,
        more_arguments_act_as_one,
        commas_and_blanks_part_the_numbers,
        no_stray_byte_passes_for_a_digit,
        no_long_line_wraps_round_to_a_square,
        only_legal_squares_are_played
    ]
);
suite!(long: [tinies, sigs], [
    bad_lines_are_refused,
    editors_change_nothing,
    input_may_end_at_any_prompt,
]);
#[cfg(target_os = "linux")]
suite!(sandbox: [gvisor], [the_board_shows_before_a_move_is_read]);
suite!(#[ignore = "needs ORIGINALS, CASES and gcc"] outside_files: [tiny, sig, twin_tuned, twin_glibc], [
    whole_games_match_the_original,
    recorded_games_end_with_the_known_counts,
]);
