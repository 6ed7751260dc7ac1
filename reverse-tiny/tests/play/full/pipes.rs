//! The full edition, played through pipes.

use crate::model::{Row, after, lines, parse, shown, solution};
use testkit::chance::assert_uniform;
use testkit::{Program, command_line, editors, suite};

/// The rows that were shown with a prompt.
pub fn rows(text: &str) -> Vec<Row> {
    text.match_indices("  ? ").map(|(at, _)| parse(&text[at - 47..])).collect()
}

pub fn deal(game: &Program) -> Row {
    rows(&game.accepts("")).remove(0)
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
        short_solution(&after(row, &[count]), limit - 1).map(|rest| [vec![count], rest].concat())
    })
}

fn the_command_line_is_checked(game: &Program) {
    command_line::assert_common_options(game, &[], "");
}

fn following_the_hints_wins_in_29_moves(game: &Program) {
    for seed in 0..game.rounds(40, 3) {
        let game = game.seeded(seed);
        let moves = solution(&deal(&game));
        let text =
            game.accepts(String::from_iter(moves.iter().map(|count| format!("h\n{count}\n"))));
        let hints = text.split("Try ").skip(1).map(|rest| rest.lines().next().unwrap());
        assert!(hints.eq(lines(&moves).lines()) && moves.len() <= 29, "{moves:?}");
        let sorted = shown(&(1..=16).collect());
        assert!(text.contains(&format!("{sorted}\nSorted in {} moves.\nAnother", moves.len())));
    }
}

fn a_round_is_graded(game: &Program) {
    let solved = |length: usize| {
        (0..100).map(|seed| game.seeded(seed)).find_map(|game| {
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
        let text = |start: &str| game.play(format!("{start}\n{input}")).stdout;
        assert!(text("x\n1").contains(&format!("{verdict}{remark}Another")));
        if length == 16 {
            for aid in ["h", "5 u"] {
                assert!(text(aid).contains(&format!("{verdict}Another")));
            }
            assert!(text("u\nhelp").contains(remark));
        }
    }
}

/// `form` holds one refused word, with `cause`, and then the move 5.
#[track_caller]
pub fn assert_refused(game: &Program, form: &[u8], cause: &str) {
    let outcome = game.play(form);
    assert!(outcome.stderr.contains("2 to 16"), "{outcome:?}");
    let rows = rows(&outcome.complained(cause));
    assert_eq!(rows[1..], [rows[0].clone(), after(&rows[0], &[5])]);
}

fn a_refusal_names_its_cause_and_changes_nothing(game: &Program) {
    for word in ["1", "17", "259", "4294967299"] {
        assert_refused(game, format!("{word}\n5\n").as_bytes(), "Out of range.");
    }
    for word in ["-3", "\u{2212}3", "2.5", "3x", "three", "hh", "y", ":", "1:", "/"] {
        assert_refused(game, format!("{word}\n5\n").as_bytes(), "Digits only.");
    }
    for word in editors::garbage("3") {
        assert_refused(game, &[&word[..], b"\n5\n"].concat(), "");
    }
}

fn editors_change_nothing(game: &Program) {
    let forms = editors::forms(game, &["03", "4", "16"].map(String::from));
    for form in forms.iter().map(String::as_str).chain(["3 4 16"]) {
        let rows = rows(&game.accepts(form));
        assert_eq!(rows[3..], [after(&rows[0], &[3, 4, 16])]);
    }
}

fn only_yes_starts_another_round(game: &Program) {
    let game = game.seeded(1);
    for end in ["0\n".into(), "q\n".into(), lines(&solution(&deal(&game)))] {
        let first = rows(&game.accepts(&end)).len();
        let more = |answer| rows(&game.accepts(format!("{end}{answer}\r\n4\n"))).split_off(first);
        for answer in ["y", "Y", "yes", "Yes"] {
            let [second, moved] = more(answer).try_into().unwrap();
            assert!(moved == after(&second, &[4]) && second != deal(&game));
        }
        for answer in ["n", "no", "yeah", "eyes", "3", "0"] {
            assert!(more(answer).is_empty());
        }
    }
}

fn seeds_in_a_row_deal_fairly(game: &Program) {
    let mut places = [[0; 16]; 16];
    for seed in 0..600 {
        for (place, number) in deal(&game.seeded(seed)).into_iter().enumerate() {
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
