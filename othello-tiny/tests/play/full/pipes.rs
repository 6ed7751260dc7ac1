//! The full edition, played through pipes.

use super::{last_board, name, shown, side};
use crate::model::{Position, REFUSED, squares};
use std::collections::BTreeSet;
use testkit::chance::Dice;
use testkit::{Program, command_line, editors, originals, suite};

/// A seeded game's moves, and its output after the help. The `computer`, Black
/// if true, takes the first legal square.
fn random_game(seed: u64, computer: Option<bool>) -> (Vec<String>, String) {
    let (mut dice, mut position) = (Dice::new(seed), Position::start(false));
    let (mut moves, mut text, mut last) = (Vec::new(), String::new(), None);
    loop {
        if position.legal().is_empty() {
            let stuck = side(&position);
            position.play(None);
            if position.legal().is_empty() {
                return (moves, text + &shown(&position, last));
            }
            text += &format!("{stuck} passes\n");
        }
        let mut choice = position.legal()[0];
        if computer != Some(position.first_to_move) {
            text += &shown(&position, last);
            choice = dice.pick(&position.legal());
            moves.push(name(choice));
        }
        text += &format!("{} plays {}\n", side(&position), name(choice));
        last = Some(choice);
        position.play(last);
    }
}

/// The output after the two lines of help, from input that is all accepted.
#[track_caller]
fn played(game: &Program, input: &str) -> String {
    let outcome = game.play(input);
    assert_eq!(outcome.stderr, "", "{input:?}");
    outcome.stdout.splitn(3, '\n').nth(2).unwrap().into()
}

fn the_command_line_is_checked(game: &Program) {
    let every_square: String = squares().map(|square| name(square) + "\n").collect();
    let own = ["--second", "--two-player", "--level", "--glyphs", "--plain", "--replay"];
    command_line::assert_common_options(game, &own, &every_square.repeat(9));
    command_line::assert_refused(game, &["--second", "--two-player"], "--two-player");
    command_line::assert_refused(game, &["--two-player", "--second"], "--second");
    command_line::assert_refused(game, &["--level=7"], "--level 7");
    command_line::assert_refused(game, &["--level"], "--level");
    let seeded = |options: &[&str]| {
        game.with(options).with(&["--seed=3"]).play(every_square.repeat(9)).stdout
    };
    assert_eq!(seeded(&[]), seeded(&["--level", "2"]));
    assert_ne!(seeded(&[]), seeded(&["--level", "1"]));
}

fn whole_games_match_the_model(game: &Program) {
    let mut all = String::new();
    for seed in 0..30 {
        let modes = [("--level=0", Some(false)), ("--second", Some(true)), ("--two-player", None)];
        let (option, computer) = modes[seed as usize % 3];
        let (moves, text) = random_game(seed, computer);
        assert_eq!(played(&game.with(&["--level=0", option]), &moves.join("\n")), text);
        all += &text;
    }
    for event in ["Black passes", "White passes", "Black wins", "White wins"] {
        assert!(all.contains(event), "no game had {event}");
    }
    let (moves, text) =
        (0..).map(|seed| random_game(seed, None)).find(|game| game.1.ends_with("draw\n")).unwrap();
    assert_eq!(played(&game.with(&["--two-player"]), &moves.concat()), text);
}

fn tournament_games_replay_to_their_counts(game: &Program) {
    let records = originals::cases("othello-records.txt");
    let mut with_passes = 0;
    for record in &records {
        let [moves, black, white] = record.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{record}")
        };
        let text = played(&game.with(&["--two-player"]), moves);
        let last = text.lines().last().unwrap();
        assert!(
            last.starts_with(&format!("Black {black}, White {white}: ")) && !last.ends_with("move")
        );
        with_passes += usize::from(text.contains("passes"));
    }
    assert_eq!((records.len(), with_passes), (172, 108));
}

fn every_way_to_write_a_move_plays_it(game: &Program) {
    let game = game.with(&["--level=0"]);
    let (moves, text) = random_game(1, Some(false));
    let numbers = |gap: &str| -> Vec<String> {
        moves
            .iter()
            .map(|name| format!("{}{gap}{}", name.as_bytes()[0] - b'`', &name[1..]))
            .collect()
    };
    let wide = moves.join("\u{3000}\n").replace('d', "ｄ").replace('3', "３");
    let others = [
        moves.join("\n").to_uppercase(),
        numbers(",").join("\n"),
        numbers(",  ").join("\n"),
        numbers("\u{a0}").join("\n"),
        wide,
    ];
    let utf_16 = format!("\u{feff}{}", moves.join("\r\n")).encode_utf16().collect::<Vec<_>>();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = utf_16.iter().copied().flat_map(order).collect();
        assert!(game.play(bytes).stdout.ends_with(&text));
    }
    for form in [editors::forms(&game, &moves), editors::forms(&game, &numbers(" ")), others.into()]
        .concat()
    {
        assert_eq!(played(&game, &form), text);
    }
}

fn a_refusal_names_its_cause_and_changes_nothing(game: &Program) {
    let game = game.with(&["--level=0"]);
    let expected = game.play("f5").stdout;
    let causes = [
        (
            "Not a move",
            &[
                "hello", "d", "5", "d3x", "d3c5", "d3 c5", "3d", "xundo", "quite", "Game 3", "y",
                "no", "xmoves", "d:", "4 :", ":3", "4:", "d/", "/ 3", "4 3 6 5", "4 -", "-",
            ][..],
        ),
        ("Off the board", &["i3", "d9", "d0", "d33", "0 0", "9 3", "14 2", "-4 3", "260 3"]),
        ("That is occupied", &["d4", "5 4"]),
        ("That flips nothing", &["a1", "e3", "8 8"]),
        ("Nothing to undo", &["u"]),
        ("", &REFUSED),
    ];
    let listed = causes.iter().flat_map(|&(cause, lines)| {
        lines.iter().map(move |line| (cause, line.as_bytes().to_vec()))
    });
    for (cause, line) in listed.chain(editors::garbage("d3").into_iter().map(|line| ("", line))) {
        let outcome = game.play([&line[..], b"\nf5"].concat());
        assert_eq!(outcome.stdout, expected, "{}", line.escape_ascii());
        assert!(
            outcome.stderr.starts_with(cause) && outcome.stderr.lines().count() == 1,
            "{outcome:?}"
        );
    }
}

fn a_refusal_drops_the_rest_of_a_record(game: &Program) {
    let game = game.with(&["--two-player"]);
    for line in ["f5a1d6c3", "f5 a1 d6", "f5d66c3", "f5d6x", "f5f5d6"] {
        let outcome = game.play(format!("{line}\nf6"));
        assert_eq!(
            (outcome.stdout, outcome.stderr.lines().count()),
            (game.play("f5\nf6").stdout, 1),
            "{line}"
        );
    }
}

fn undo_goes_back_a_human_turn_as_far_as_the_start(game: &Program) {
    for (option, computer) in
        [("--level=0", Some(false)), ("--second", Some(true)), ("--two-player", None)]
    {
        let game = game.with(&["--level=0", option]);
        let passing = |game: &(Vec<String>, String)| {
            game.1.rsplitn(3, "to move").nth(2).unwrap().contains("passes")
        };
        let (mut moves, whole) =
            (0..).map(|seed| random_game(seed, computer)).find(passing).unwrap();
        let last = moves.pop().unwrap();
        let forward = played(&game, &moves.join("\n"));
        let boards = |text: &str| -> Vec<String> {
            text.split("  a b")
                .skip(1)
                .map(|rest| rest.split(" to move").next().unwrap().into())
                .collect()
        };
        let undos = "\nu\nundo".repeat(40);
        let mut shown = boards(&game.play(moves.join("\n") + &undos).stdout).split_off(moves.len());
        shown.reverse();
        assert_eq!(shown, boards(&forward));
        let again = game.play(format!("{0}{undos}\n{0}\n{last}", moves.join("\n"))).stdout;
        assert_eq!(last_board(&again), last_board(&whole));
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
        let text = played(&game, &(moves.concat() + "hint"));
        moves.push(text.rsplit_once("Try ").unwrap().1.to_owned());
    }
    let hinted = played(&game, &moves.join("h\nHINT\n"));
    let lines = hinted.split_inclusive('\n').filter(|line| !line.starts_with("Try "));
    assert_eq!(lines.collect::<String>(), played(&game, &moves.concat()));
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
            let options = ["--second".into(), format!("--level={level}"), format!("--seed={seed}")];
            played(&game.with(&options), "")["Black plays ".len()..][..2].to_owned()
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
