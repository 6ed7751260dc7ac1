//! The full edition, played through pipes.

use super::forms::Record;
use super::{every_square, last_board};
use crate::model::REFUSED;
use std::collections::BTreeSet;
use testkit::{Program, command_line, editors, originals, suite};

/// Each option that says who plays, and whether the computer is then Black.
const MODES: [(&str, Option<bool>); 3] =
    [("--level=0", Some(false)), ("--second", Some(true)), ("--two-player", None)];

/// The output after the two lines of help, from input that is all accepted.
#[track_caller]
fn played(game: &Program, input: impl AsRef<[u8]>) -> String {
    game.accepts(input).splitn(3, '\n').nth(2).unwrap().into()
}

fn the_command_line_is_checked(game: &Program) {
    let own = ["--second", "--two-player", "--level", "--glyphs", "--plain", "--replay"];
    command_line::assert_common_options(game, &own, &every_square(9));
    command_line::assert_refused(game, &["--second", "--two-player"], "--two-player");
    command_line::assert_refused(game, &["--two-player", "--second"], "--second");
    command_line::assert_refused(game, &["--level=7"], "--level 7");
    command_line::assert_refused(game, &["--level"], "--level");
    let seeded = |options: &[&str]| game.with(options).seeded(3).play(every_square(9)).stdout;
    assert_eq!(seeded(&[]), seeded(&["--level", "2"]));
    assert_ne!(seeded(&[]), seeded(&["--level", "1"]));
}

fn whole_games_match_the_model(game: &Program) {
    let mut all = String::new();
    for seed in 0..30 {
        let (option, computer) = MODES[seed as usize % 3];
        let Record { typed, transcript, .. } = Record::against(computer, seed, 60);
        assert_eq!(played(&game.with(&["--level=0", option]), typed.join("\n")), transcript);
        all += &transcript;
    }
    for event in ["Black passes", "White passes", "Black wins", "White wins"] {
        assert!(all.contains(event), "no game had {event}");
    }
    let draw =
        (0..).map(|seed| Record::random(seed, 60)).find(|game| game.shown.ends_with("draw\n"));
    let Record { typed, transcript, .. } = draw.unwrap();
    assert_eq!(played(&game.with(&["--two-player"]), typed.concat()), transcript);
}

fn tournament_games_replay_to_their_counts(game: &Program) {
    let records = originals::cases("othello-records.txt");
    let mut with_passes = 0;
    for record in &records {
        let [moves, black, white] = Vec::from_iter(record.split(' ')).try_into().unwrap();
        let text = played(&game.with(&["--two-player"]), moves);
        let last = text.lines().last().unwrap();
        assert!(last.starts_with(&format!("Black {black}, White {white}: ")));
        assert!(!last.ends_with("move"));
        with_passes += usize::from(text.contains("passes"));
    }
    assert_eq!((records.len(), with_passes), (172, 108));
}

fn every_way_to_write_a_move_plays_it(game: &Program) {
    let game = game.with(&["--level=0"]);
    let Record { typed, transcript, .. } = Record::against(Some(false), 1, 60);
    let numbers = |gap: &str| {
        let number = |name: &String| format!("{}{gap}{}", name.as_bytes()[0] - b'`', &name[1..]);
        Vec::from_iter(typed.iter().map(number))
    };
    let mut forms = [editors::forms(&game, &typed), editors::forms(&game, &numbers(" "))].concat();
    forms.extend([",", ",  ", "\u{a0}"].map(|gap| numbers(gap).join("\n")));
    forms.push(typed.join("\n").to_uppercase());
    forms.push(typed.join("\u{3000}\n").replace('d', "ｄ").replace('3', "３"));
    for form in forms.into_iter().map(Vec::from).chain(editors::foreign_forms(&typed.join("\n"))) {
        assert_eq!(played(&game, form), transcript);
    }
}

fn a_refusal_names_its_cause_and_changes_nothing(game: &Program) {
    let game = game.with(&["--level=0"]);
    let expected = game.play("f5").stdout;
    let causes = [
        ("Not a move", &["hello", "xundo", "quite", "Game 3", "y", "no", "xmoves"][..]),
        ("Not a move", &["d", "5", "d3x", "d3c5", "d3 c5", "3d", "4 3 6 5"]),
        ("Not a move", &["d:", "4 :", ":3", "4:", "d/", "/ 3", "4 -", "-"]),
        ("Off the board", &["i3", "d9", "d0", "d33", "0 0", "9 3", "14 2", "-4 3", "260 3"]),
        ("That is occupied", &["d4", "5 4"]),
        ("That flips nothing", &["a1", "e3", "8 8"]),
        ("Nothing to undo", &["u"]),
        ("", &REFUSED.concat()),
    ];
    let check = |line: &[u8], cause| {
        assert_eq!(game.play([line, b"\nf5"].concat()).complained(cause), expected);
    };
    for (cause, lines) in causes {
        lines.iter().for_each(|line| check(line.as_bytes(), cause));
    }
    editors::garbage("d3").iter().for_each(|line| check(line, ""));
}

fn a_refusal_drops_the_rest_of_a_record(game: &Program) {
    let game = game.with(&["--two-player"]);
    for line in ["f5a1d6c3", "f5 a1 d6", "f5d66c3", "f5d6x", "f5f5d6"] {
        assert_eq!(game.play(format!("{line}\nf6")).complained(""), game.accepts("f5\nf6"));
    }
}

fn undo_goes_back_a_human_turn_as_far_as_the_start(game: &Program) {
    let boards = |text: &str| {
        let board = |rest: &str| rest.split(" to move").next().unwrap().to_owned();
        Vec::from_iter(text.split("  a b").skip(1).map(board))
    };
    let has_a_pass =
        |game: &Record| game.transcript.rsplitn(3, "to move").nth(2).unwrap().contains("passes");
    for (option, computer) in MODES {
        let game = game.with(&["--level=0", option]);
        let record =
            (0..).map(|seed| Record::against(computer, seed, 60)).find(has_a_pass).unwrap();
        let (last, moves) = record.typed.split_last().unwrap();
        let forward = played(&game, moves.join("\n"));
        let undos = "\nu\nundo".repeat(40);
        let mut shown = boards(&game.play(moves.join("\n") + &undos).stdout).split_off(moves.len());
        shown.reverse();
        assert_eq!(shown, boards(&forward));
        let again = game.play(format!("{0}{undos}\n{0}\n{last}", moves.join("\n"))).stdout;
        assert_eq!(last_board(&again), record.shown);
    }
}

fn quit_quits_and_help_repeats_the_opening(game: &Program) {
    let opening = game.play("").stdout;
    assert!(opening.contains("undo") && opening.contains("x Black, o White"));
    for quit in ["q", "quit", "QUIT"] {
        assert_eq!(game.play(format!("{quit}\nd3\n")).stdout, opening);
    }
    for help in ["?", "help", "Help"] {
        let text = game.play(help).stdout;
        let rule = text.strip_prefix(&opening).unwrap().strip_suffix(&opening).unwrap();
        assert!(rule.contains("trap") && rule.contains("flips"), "{rule}");
    }
}

fn the_opening_says_which_colour_the_player_has(game: &Program) {
    assert!(game.play("").stdout.contains("You are Black"));
    assert!(game.with(&["--second"]).play("").stdout.contains("You are White"));
    assert!(!game.with(&["--two-player"]).play("").stdout.contains("You"));
}

fn a_hint_is_legal_and_changes_nothing(game: &Program) {
    let game = game.with(&["--seed=5", "--level=1"]);
    let mut moves = Vec::<String>::new();
    for _ in 0..8 {
        let text = played(&game, moves.concat() + "hint");
        moves.push(text.rsplit_once("Try ").unwrap().1.to_owned());
    }
    let hinted = played(&game, moves.join("h\nHINT\n"));
    let lines = hinted.split_inclusive('\n').filter(|line| !line.starts_with("Try "));
    assert_eq!(lines.collect::<String>(), played(&game, moves.concat()));
}

fn moves_prints_the_game_so_far(game: &Program) {
    let game = game.with(&["--level=0"]);
    assert!(played(&game, "d3\nmoves").ends_with("to move\nd3c3\n"));
    assert!(played(&game, "d3\nb3\nu\nu\nf5\nmoves").ends_with("to move\nf5f4\n"));
}

fn the_legend_names_the_discs_that_are_drawn(game: &Program) {
    for (option, black, white) in [("--plain", 'x', 'o'), ("--glyphs", '●', '○')] {
        let text = game.with(&["--two-player", option]).play("f5").stdout;
        assert!(text.contains(&format!("{black} Black, {white} White")));
        let board = last_board(&text).split("Black").next().unwrap();
        assert_eq!([black, white].map(|disc| board.matches(disc).count()), [4, 1]);
    }
}

fn glyphs_line_up(game: &Program) {
    let text = played(&game.with(&["--glyphs", "--level=0"]), "d3");
    let rows: Vec<_> = last_board(&text).lines().skip(1).take(8).collect();
    assert_eq!(rows[2..5], ["3 ・* ○<● ・・・・", "4 ・・* ○ ● ・・・", "5 ・・・● ○ * ・・"]);
    assert!(rows.iter().all(|row| row.chars().count() + row.matches('・').count() == 18));
}

fn every_level_plays_legal_moves_and_varies_among_equals(game: &Program) {
    for level in 0..=6 {
        let first_move = |seed| {
            let game = game.with(&["--second", &format!("--level={level}")]).seeded(seed);
            played(&game, "")["Black plays ".len()..][..2].to_owned()
        };
        // The four opening moves are mirror images, and so equally good.
        let expected = if level == 0 { &["d3"][..] } else { &["c4", "d3", "e6", "f5"] };
        assert_eq!(Vec::from_iter((0..24).map(first_move).collect::<BTreeSet<_>>()), expected);
    }
}

suite!(
    [full, full_qemu],
    [
        undo_goes_back_a_human_turn_as_far_as_the_start,
        quit_quits_and_help_repeats_the_opening,
        the_opening_says_which_colour_the_player_has,
        glyphs_line_up
    ]
);
suite!(long: [full], [
    the_command_line_is_checked,
    whole_games_match_the_model,
    every_way_to_write_a_move_plays_it,
    a_refusal_names_its_cause_and_changes_nothing,
    a_refusal_drops_the_rest_of_a_record,
    a_hint_is_legal_and_changes_nothing,
    moves_prints_the_game_so_far,
    the_legend_names_the_discs_that_are_drawn,
    every_level_plays_legal_moves_and_varies_among_equals,
]);
suite!(#[ignore = "needs CASES"] outside_files: [full], [tournament_games_replay_to_their_counts]);
