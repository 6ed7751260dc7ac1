//! Undo, help, and the ways in which people type.

use super::pipes::{assert_refused, deal, rows};
use crate::model::{after, lines, solution};
use testkit::chance::Dice;
use testkit::{Program, editors, suite};

fn undo_goes_back_as_far_as_the_deal(game: &Program) {
    let (game, mut dice) = (game.seeded(1), Dice::new(1));
    let (mut input, mut history, mut refusals) = (String::new(), vec![deal(&game)], 0);
    let mut expected = history.clone();
    for _ in 0..500 {
        let word = dice.pick(&["u", "undo", "u", "2", "7", "16"]);
        input += &format!("{word}\n");
        match word.parse() {
            Ok(count) => history.push(after(history.last().unwrap(), &[count])),
            Err(_) if history.len() == 1 => refusals += 1,
            Err(_) => drop(history.pop()),
        }
        expected.push(history.last().unwrap().clone());
    }
    let outcome = game.play(input);
    assert_eq!(rows(&outcome.stdout), expected);
    assert!(refusals > 0 && outcome.stderr.matches("Nothing to undo.").count() == refusals);
}

fn undo_stops_at_the_limit_and_at_a_new_round(game: &Program) {
    const LIMIT: usize = 8192;
    let game = game.seeded(1);
    let outcome =
        game.play(["3 7\n", &"2 5\n".repeat(LIMIT / 2), &"u\n".repeat(LIMIT + 1)].concat());
    assert_eq!(rows(&outcome.stdout).pop().unwrap(), after(&deal(&game), &[3, 7]));
    assert_eq!(outcome.stderr.lines().count(), 1);

    for round in ["3 4 q".into(), "2 5 ".repeat(LIMIT / 2) + "0", lines(&solution(&deal(&game)))] {
        let outcome = game.play(format!("{round} y 7 u u\n"));
        let [.., dealt, _, undone, refused] = &rows(&outcome.stdout)[..] else {
            panic!("{outcome:?}")
        };
        assert!(
            outcome.stderr.starts_with("Nothing to undo.") && dealt == undone && dealt == refused
        );
    }
}

fn help_repeats_the_introduction(game: &Program) {
    let text = game.accepts("help\n?\n");
    let introduction = &text[..text.find("quit.\n").unwrap()];
    assert_eq!(text.matches(introduction).count(), 3);
}

fn commands_have_two_names_in_either_case(game: &Program) {
    let (game, input) = (game.seeded(1), |word: &str| format!("3\n{word}\n4\n"));
    for [short, long] in [["h", "hint"], ["u", "undo"], ["?", "help"], ["q", "quit"]] {
        for word in [long, &short.to_uppercase(), &long.to_uppercase()] {
            assert_eq!(game.accepts(input(word)), game.accepts(input(short)));
        }
        for word in [format!("{long}s"), format!("\0{short}"), format!("12345678{long}")] {
            game.play(input(&word)).complained("Digits only.");
        }
    }
}

fn any_input_plays_only_the_moves_in_it(game: &Program) {
    let (game, mut dice) = (game.seeded(1), Dice::new(0));
    for _ in 0..300 {
        let mut input = dice.mutant(&["3 4, 16\r\n12\n5\t7\n", "2\n17\n9x 8\n11 -3\n"]);
        // Any bytes may be thrown at it, but the model knows only the ASCII of moves.
        game.play(&input);
        input.retain(|byte| byte.is_ascii() && !b"0?hHqQuU".contains(byte));
        let mut moves = Vec::new();
        for line in str::from_utf8(&input).unwrap().split(['\n', '\x0b', '\x0c', '\r']) {
            let words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            moves.extend(words.map_while(|word| (2..=16).find(|count| count.to_string() == word)));
        }
        let rows = rows(&game.play(&input).stdout);
        assert_eq!(rows.last(), Some(&after(&rows[0], &moves)), "{input:x?}");
    }
}

fn commas_other_keyboards_and_utf_16_change_nothing(game: &Program) {
    for text in ["3 4 16\n", "3, 4, 16", "3,4,16,\n", "3\n4 9 undo\n16\n"] {
        for form in editors::foreign_forms(text) {
            let rows = rows(&game.accepts(form));
            assert_eq!(rows.last(), Some(&after(&rows[0], &[3, 4, 16])));
        }
    }
}

/// Each of these holds a 3, or a character that a careless decoder would take for one.
fn a_bad_word_drops_the_rest_of_its_line(game: &Program) {
    let texts = ["Game 3", "17 3", "xundo 3", "\u{4e09} 3", "\u{133}", "\u{3300}", "\u{1ff13}"];
    let forms = texts.iter().flat_map(|text| editors::foreign_forms(&format!("{text}\n5\n")));
    let broken: [&[u8]; 6] =
        [b"\xc0\xb3", b"\xe0\x80\xb3", b"\xff\xbc\x93", b"\xef\xbc3", b"\xfe3", b"x\xff\xfe3\0"];
    for form in forms.chain(broken.map(|bytes| [bytes, b"\n5\n"].concat())) {
        assert_refused(game, &form, "");
    }
}

#[cfg(unix)]
#[test]
fn what_follows_the_game_is_left_unread() {
    let game = crate::GAME.full().through(&["sh", "-c", "\"$@\" >/dev/null; cat", "sh"]);
    assert_eq!(game.play("q\nn\nrest").stdout, "rest");
}

suite!(
    [full],
    [
        undo_goes_back_as_far_as_the_deal,
        undo_stops_at_the_limit_and_at_a_new_round,
        help_repeats_the_introduction,
        commands_have_two_names_in_either_case,
        any_input_plays_only_the_moves_in_it,
        commas_other_keyboards_and_utf_16_change_nothing,
        a_bad_word_drops_the_rest_of_its_line,
    ]
);
