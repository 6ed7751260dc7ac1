//! Seeded random and mutated input, for the readers of records and of typed lines.

use super::forms::START;
use super::records::{replayed, some_records, two_player};
use testkit::chance::Dice;
use testkit::{Program, suite};

/// A move as a finger that slips would leave it.
fn mistyped(name: &str, dice: &mut Dice) -> String {
    let (column, row) = name.split_at(1);
    match dice.below(9) {
        0 => format!("{column}{name}"),
        1 => format!("{name}{row}"),
        2 => format!("{row}{column}"),
        3 => format!("{column}9"),
        4 => format!("k{row}"),
        5 => format!("{name}x"),
        6 => format!("{column}\x01"),
        7 => column.into(),
        _ => dice.pick(&["oops", "xx", "é"]).into(),
    }
}

fn a_slip_never_passes_in_silence_and_costs_no_other_game(game: &Program) {
    let finished: Vec<_> = some_records().iter().filter(|record| record.finished).collect();
    for seed in 0..game.rounds(300, 10) {
        let (mut dice, mut text, mut boards) = (Dice::new(seed), String::new(), String::new());
        let gap = dice.pick(&["", " ", ",", " - ", "\n"]);
        let mut numbers = Vec::new();
        for number in 1..=6 {
            let record = dice.pick(&finished);
            let mut words = record.words(None);
            if dice.below(2) == 0 {
                boards += &record.shown;
            } else {
                let place = dice.below(words.len() - 1);
                words[place] = mistyped(&words[place], &mut dice);
                numbers.push(format!("Game {number}"));
                if number == 1 && gap != "\n" {
                    assert_ne!(two_player(game, words.join(gap)).stderr, "", "{words:?}");
                }
            }
            text += &(words.join(gap) + if gap == "\n" { "\n\n" } else { "\n" });
        }
        let outcome = replayed(game, &text);
        let named: Vec<_> =
            outcome.stderr.lines().map(|line| line.split(',').next().unwrap()).collect();
        assert!(named == numbers && outcome.stdout == boards, "{}{text}", outcome.stderr);
    }
}

fn any_bytes_end_in_a_result_or_a_message(game: &Program) {
    for seed in 0..game.rounds(400, 10) {
        let mut dice = Dice::new(seed);
        let records = some_records().iter().skip(seed as usize % 30).take(5);
        let mut samples: Vec<_> = records.map(|record| record.written(&mut dice, false)).collect();
        samples.push(format!("{START} f5 (; -- [FEN \"\\\"] {{ ( \0\0 # ;)\nu\nh\n4 3\n"));
        let input: Vec<u8> = (0..4).flat_map(|_| dice.mutant(&samples)).collect();
        let outcome = replayed(game, &input);
        assert_eq!(outcome.status.code(), Some(i32::from(!outcome.stderr.is_empty())), "{seed}");
        assert!(outcome.stdout.lines().count().is_multiple_of(10));
        assert!(!(outcome.stdout + &outcome.stderr).is_empty());
        for line in outcome.stderr.lines() {
            assert!(line.starts_with("Game ") || line.starts_with("No game"), "{seed}: {line}");
            assert!(line.bytes().all(|byte| (b' '..=b'~').contains(&byte)), "{seed}: {line}");
        }
        two_player(game, &input);
    }
}

/// The move that a line of printable ASCII asks for, by the README's words.
fn asked_for(line: &str) -> Option<String> {
    let words: Vec<_> = line.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let [column, row] = *words.concat().to_lowercase().as_bytes() else { return None };
    let column = if column.is_ascii_digit() { column - b'0' + b'`' } else { column };
    Some(String::from_utf8(vec![column, row]).unwrap())
}

fn a_typed_line_plays_only_the_move_that_it_names(game: &Program) {
    let game = game.with(&["--level=0"]);
    let (mut dice, mut played) = (Dice::new(0), 0);
    let characters = b"ddD43334566fc  ,,-:/90`x";
    let lines: Vec<String> = (0..game.rounds(20_000, 2000))
        .map(|_| (0..=dice.below(4)).map(|_| char::from(dice.pick(characters))).collect())
        .filter(|line: &String| !line.trim().is_empty() && !line.trim().starts_with(','))
        .collect();
    let text = game.play(lines.join("\nmoves\nu\n") + "\nmoves").stdout;
    let answers = text.lines().filter(|line| line.len() <= 4);
    assert_eq!(answers.clone().count(), lines.len());
    for (line, answer) in lines.iter().zip(answers) {
        let wanted = asked_for(line).filter(|name| ["c4", "d3", "e6", "f5"].contains(&&**name));
        assert_eq!(answer.get(..2), wanted.as_deref(), "{line:?}");
        played += usize::from(wanted.is_some());
    }
    assert!(played > 20);
}

suite!(
    [full],
    [
        a_slip_never_passes_in_silence_and_costs_no_other_game,
        any_bytes_end_in_a_result_or_a_message,
        a_typed_line_plays_only_the_move_that_it_names,
    ]
);
