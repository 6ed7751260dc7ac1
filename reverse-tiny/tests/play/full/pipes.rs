//! The full edition, played through pipes.

use crate::model::{Row, lines, parse, reversed, shown, solution};
use testkit::chance::assert_uniform;
use testkit::{Outcome, Program, command_line, editors, suite};

pub fn seeded(game: &Program, seed: usize) -> Program {
    game.with(&[format!("--seed={seed}")])
}

/// The rows that were shown with a prompt.
pub fn rows(outcome: &Outcome) -> Vec<Row> {
    let text = &outcome.stdout;
    text.match_indices("  ? ").map(|(at, _)| parse(&text[at - 47..])).collect()
}

pub fn deal(game: &Program) -> Row {
    rows(&game.play("")).remove(0)
}

pub fn after(deal: &Row, moves: &[usize]) -> Row {
    moves.iter().fold(deal.clone(), |row, &count| reversed(&row, count))
}

/// At most `limit` moves that sort `row`. One move mends at most one gap between neighbours.
fn short_solution(row: &Row, limit: usize) -> Option<Vec<usize>> {
    let gaps = row.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count();
    if gaps + usize::from(row[0] != 1) > limit {
        return None;
    } else if row.is_sorted() {
        return Some(Vec::new());
    }
    (2..=16).find_map(|count| {
        short_solution(&reversed(row, count), limit - 1).map(|rest| [vec![count], rest].concat())
    })
}

fn the_command_line_is_checked(game: &Program) {
    command_line::assert_common_options(game, &[], "");
}

fn following_the_hints_wins_in_29_moves(game: &Program) {
    for seed in 0..game.rounds(40, 3) {
        let game = seeded(game, seed);
        let moves = solution(&deal(&game));
        let text =
            game.play(moves.iter().map(|count| format!("h\n{count}\n")).collect::<String>()).stdout;
        let hints =
            text.split("Try ").skip(1).map(|rest| rest.lines().next().unwrap().parse().unwrap());
        assert_eq!(hints.collect::<Vec<usize>>(), moves);
        assert!(moves.len() <= 29);
        assert!(text.contains(&format!(
            "{}\nSorted in {} moves.\nAnother",
            shown(&(1..=16).collect()),
            moves.len()
        )));
    }
}

fn a_round_is_graded(game: &Program) {
    let solved = |length: usize| {
        (0..100).map(|seed| seeded(game, seed)).find_map(|game| {
            let moves = short_solution(&deal(&game), 16 - length % 2)?;
            // A move made twice changes nothing but the count.
            let idle = length.checked_sub(moves.len()).filter(|idle| idle % 2 == 0)?;
            Some((game, "16\n".repeat(idle) + &lines(&moves)))
        })
    };
    for (length, remark) in
        [(16, "Brilliant!\n"), (17, ""), (29, ""), (30, "It can always be done in 29.\n")]
    {
        let (game, input) = solved(length).unwrap();
        let verdict = format!("Sorted in {length} moves.\n");
        assert!(
            game.play(format!("x\n1\n{input}"))
                .stdout
                .contains(&format!("{verdict}{remark}Another"))
        );
        if length == 16 {
            for aid in ["h", "5 u"] {
                let text = game.play(format!("{aid}\n{input}")).stdout;
                assert!(text.contains(&format!("{verdict}Another")));
            }
            assert!(game.play(format!("u\nhelp\n{input}")).stdout.contains(remark));
        }
    }
}

fn a_refusal_names_its_cause_and_changes_nothing(game: &Program) {
    let (range, digits) = ("Out of range.", "Digits only.");
    let table = [("1", range), ("17", range), ("259", range), ("4294967299", range)];
    let words = ["-3", "\u{2212}3", "2.5", "3x", "three", "hh", "y", ":", "1:", "/"]
        .map(|word| (word, digits));
    let listed = table.iter().chain(&words).map(|&(word, cause)| (word.as_bytes().to_vec(), cause));
    for (word, cause) in listed.chain(editors::garbage("3").into_iter().map(|word| (word, ""))) {
        let outcome = game.play([&word[..], b"\n5\n"].concat());
        let deal = rows(&outcome).remove(0);
        assert_eq!(rows(&outcome), [deal.clone(), deal.clone(), reversed(&deal, 5)]);
        assert!(
            outcome.stderr.starts_with(cause) && outcome.stderr.contains("2 to 16"),
            "{outcome:?}"
        );
        assert_eq!(outcome.stderr.lines().count(), 1);
    }
}

fn editors_change_nothing(game: &Program) {
    let forms = editors::forms(game, &["03", "4", "16"].map(String::from));
    for form in forms.iter().map(String::as_str).chain(["3 4 16"]) {
        let outcome = game.play(form);
        let rows = rows(&outcome);
        assert_eq!(
            (rows.len(), &rows[3], outcome.stderr.as_str()),
            (4, &after(&rows[0], &[3, 4, 16]), "")
        );
    }
}

fn only_yes_starts_another_round(game: &Program) {
    let game = seeded(game, 1);
    for end in ["0\n".into(), "q\n".into(), lines(&solution(&deal(&game)))] {
        let first = rows(&game.play(&end)).len();
        for answer in ["y", "Y", "yes", "Yes", "n", "no", "yeah", "eyes", "3", "0"] {
            let outcome = game.play(format!("{end}{answer}\r\n4\n"));
            assert_eq!(outcome.stderr, "");
            match &rows(&outcome)[first..] {
                [] => assert!(!matches!(answer, "y" | "Y" | "yes" | "Yes")),
                [second, moved] if matches!(answer, "y" | "Y" | "yes" | "Yes") => {
                    assert_eq!(*moved, reversed(second, 4));
                    assert_ne!(*second, deal(&game));
                }
                more => panic!("{answer}: {more:?}"),
            }
        }
    }
}

fn seeds_in_a_row_deal_fairly(game: &Program) {
    let mut places = [[0; 16]; 16];
    for seed in 0..600 {
        for (place, number) in deal(&seeded(game, seed)).into_iter().enumerate() {
            places[number - 1][place] += 1;
        }
    }
    places.iter().for_each(|counts| assert_uniform("a number's place", counts));
}

suite!([full, full_qemu], [following_the_hints_wins_in_29_moves, editors_change_nothing]);
suite!(long: [full], [
    the_command_line_is_checked,
    a_round_is_graded,
    a_refusal_names_its_cause_and_changes_nothing,
    only_yes_starts_another_round,
    seeds_in_a_row_deal_fairly,
]);
