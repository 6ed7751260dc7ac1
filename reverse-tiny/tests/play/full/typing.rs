//! Undo, help, and the ways in which people type.

use super::pipes::{after, deal, rows, seeded};
use testkit::chance::Dice;
use testkit::{Program, editors, suite};

fn undo_goes_back_as_far_as_the_deal(game: &Program) {
    let (game, mut dice) = (seeded(game, 1), Dice::new(1));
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
    assert_eq!(rows(&outcome), expected);
    assert!(refusals > 0 && outcome.stderr.matches("Nothing to undo.").count() == refusals);
}

fn undo_stops_at_the_limit_and_at_a_new_round(game: &Program) {
    const LIMIT: usize = 8192;
    let game = seeded(game, 1);
    let outcome =
        game.play(["3 7\n", &"2 5\n".repeat(LIMIT / 2), &"u\n".repeat(LIMIT + 1)].concat());
    assert_eq!(rows(&outcome).pop().unwrap(), after(&deal(&game), &[3, 7]));
    assert_eq!(outcome.stderr.lines().count(), 1);

    let outcome = game.play("3 4 q y u\n");
    assert!(outcome.stderr.starts_with("Nothing to undo."));
    assert_eq!(rows(&outcome)[3], rows(&outcome)[4]);
}

fn help_repeats_the_introduction(game: &Program) {
    let outcome = game.play("help\n?\n");
    let introduction = &outcome.stdout[..outcome.stdout.find("quit.\n").unwrap()];
    assert_eq!(outcome.stdout.matches(introduction).count(), 3);
    assert_eq!(outcome.stderr, "");
}

fn commas_other_keyboards_and_utf_16_change_nothing(game: &Program) {
    for text in ["3 4 16\n", "3, 4, 16", "3,4,16,\n", "3\n4 9 undo\n16\n"] {
        for form in editors::foreign_forms(text) {
            let outcome = game.play(&form);
            let rows = rows(&outcome);
            assert_eq!(rows.last(), Some(&after(&rows[0], &[3, 4, 16])), "{form:x?}");
            assert_eq!(outcome.stderr, "", "{form:x?}");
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
        let outcome = game.play(&form);
        let rows = rows(&outcome);
        assert_eq!(rows[1..], [rows[0].clone(), after(&rows[0], &[5])], "{form:x?}");
        assert_eq!(outcome.stderr.lines().count(), 1, "{form:x?}");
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
        commas_other_keyboards_and_utf_16_change_nothing,
        a_bad_word_drops_the_rest_of_its_line,
    ]
);
