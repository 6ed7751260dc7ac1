//! Records, through `--replay` and `--two-player`.

use super::forms::{Record, START, saved};
use super::last_board;
use testkit::chance::Dice;
use testkit::{Outcome, Program, Scratch, originals, suite};

const NO_RECORD: &str = "No game: use moves (f5d6), PGN or GGF\n";
const MORE: &str = "More moves: use --replay\n";
const OTHER_START: &str = "Not the standard 8x8 start\n";

pub fn replayed(game: &Program, input: impl AsRef<[u8]>) -> Outcome {
    game.with(&["--replay"]).run(input)
}

#[track_caller]
fn assert_replays(game: &Program, input: impl AsRef<[u8]>, boards: &str, errors: &str) {
    let outcome = replayed(game, input);
    assert_eq!(outcome.stderr, errors);
    assert_eq!(outcome.stdout, boards);
    assert_eq!(outcome.status.code(), Some(i32::from(!errors.is_empty())));
}

pub fn two_player(game: &Program, input: impl AsRef<[u8]>) -> Outcome {
    game.with(&["--two-player"]).play(input)
}

/// Finished games and unfinished ones.
pub fn some_records() -> &'static [Record] {
    static RECORDS: std::sync::OnceLock<Vec<Record>> = std::sync::OnceLock::new();
    let length = |seed: u64| if seed % 3 == 2 { 2 + seed as usize } else { 60 };
    RECORDS.get_or_init(|| (0..36).map(|seed| Record::random(seed, length(seed))).collect())
}

fn any_games_in_any_forms_read_back_the_same(game: &Program) {
    let records = some_records();
    assert!(records.iter().filter(|record| record.turns.contains(&None)).count() > 3);
    let titles = ["", "", "\n", "Game 3\n", "R1: b2 won\n", "-- Final --\n", "# c4\n", "第3局\n"];
    let rule = "-".repeat(70) + "\n" + &"*".repeat(70) + "\n";
    for seed in 0..game.rounds(200, 4) {
        let (mut dice, mut text, mut boards) = (Dice::new(seed), String::new(), String::new());
        let mut finished = true;
        for _ in 0..6 {
            let record = &records[dice.below(records.len())];
            text += if dice.below(9) == 0 { &rule } else { dice.pick(&titles) };
            text += &(record.written(&mut dice, !finished) + "\n");
            boards += &record.shown;
            finished = record.finished;
        }
        assert_replays(game, saved(text.trim_end(), &mut dice), &boards, "");
    }
}

fn two_player_reads_any_form_too(game: &Program) {
    for seed in 0..game.rounds(200, 10) {
        let (mut dice, record) = (Dice::new(seed), &some_records()[seed as usize % 36]);
        let text = record.written(&mut dice, false);
        let printed = game.with(&["--two-player"]).accepts(saved(&text, &mut dice));
        assert_eq!(last_board(&printed), record.shown, "{text}");
    }
}

fn a_bad_game_gets_one_message_and_the_others_are_replayed(game: &Program) {
    let [first, second, _, third, ..] = some_records() else { panic!() };
    let taken = &second.words(None)[3];
    let faults = [
        ("h8", "That flips nothing"),
        (taken, "That is occupied"),
        ("i3", "Not a move"),
        ("d9", "Not a move"),
        ("pa", "No pass is due"),
    ];
    for (word, cause) in faults {
        for gap in ["", " ", "\n9. "] {
            let mut words = second.words(None);
            words[4] = word.into();
            let text = [first.words(None), words, third.words(None)]
                .map(|words| if gap.len() > 1 { "1. " } else { "" }.to_owned() + &words.join(gap));
            // In a run, what is no move is named with all that follows it.
            let is_broken = gap.is_empty() && cause == "Not a move";
            let name = if is_broken { &text[1][8..23] } else { word };
            let message = format!("Game 2, move 5, {name}: {cause}\n");
            assert_replays(game, text.join("\n"), &(first.shown.clone() + &third.shown), &message);
        }
    }
}

fn a_pass_is_written_once_and_only_when_due(game: &Program) {
    let record = some_records().iter().find(|record| record.turns.contains(&None)).unwrap();
    let twice = replayed(game, record.words(Some("pa pa")).join(" "));
    assert!(twice.stderr.ends_with("pa: No pass is due\n") && twice.stdout.is_empty());
    assert_replays(game, record.plain() + "papa", &record.shown, "");
    for pass in ["pa", "ps", "PASS", "--"] {
        let outcome = two_player(game, format!("f5 {pass} d6\nf6"));
        assert_eq!(outcome.complained("No pass is due"), two_player(game, "f5f6").stdout);
    }
}

fn another_start_is_refused_once(game: &Program) {
    let (record, dice) = (&some_records()[0], &mut Dice::new(0));
    let opening = two_player(game, "").stdout;
    // With a disc in a corner, the moves themselves are still legal.
    let boards = [
        format!("8 {}", START.replacen('-', "*", 1)),
        format!("8 {}O", START.trim_end_matches('*')),
        format!("6 {} *", "------ ------ --O*-- --*O-- ------ ------"),
        format!("10 {0}O*{1}*O{0} *", "-".repeat(44), "-".repeat(8)),
    ];
    let mut texts = boards.map(|board| record.ggf(&board, dice)).to_vec();
    let tags = "[FEN \"P7/8/8/3Pp3/3pP3/8/8/8 b\"]\n[Round \"1\"]\n";
    texts.push(format!("{tags}\n1. {}", record.words(None).join(" ")));
    for text in texts {
        let both = format!("{text}\n{}", record.plain());
        assert_replays(game, both, &record.shown, &format!("Game 1: {OTHER_START}"));
        assert_eq!(two_player(game, &text).complained(OTHER_START), opening);
    }
}

fn another_format_is_refused_once(game: &Program) {
    let mut wthor = vec![20, 25, 10, 13, 24, 0, 0, 0, 0, 0, 0xE9, 7, 8, 0, 22, 0];
    for record in some_records().iter().filter(|record| record.finished) {
        wthor.extend([1, 0, 2, 0, 3, 0, 33, 33]);
        wthor.extend(record.turns.iter().flatten().map(|(column, row)| (row * 10 + column) as u8));
    }
    let position = "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO-- X; G8:+18\n";
    let texts = [
        "(;FF[4]GM[2]SZ[8]B[f5];W[d6])\n".repeat(2),
        "(;\n;B[f5]\n;W[d6])".into(),
        position.repeat(3),
    ];
    let opening = two_player(game, "").stdout;
    for file in texts.map(Vec::from).into_iter().chain([wthor]) {
        assert_replays(game, &file, "", NO_RECORD);
        assert_eq!(two_player(game, &file).complained(NO_RECORD), opening);
        let then_a_move = two_player(game, [&file[..], b"\nf5\n"].concat());
        assert!(then_a_move.stdout.contains("Black plays f5"));
    }
    for text in ["", "\n", "Only a title\n", "[Event \"none\"]\n*\n"] {
        assert_replays(game, text, "", NO_RECORD);
    }
}

fn two_player_stops_after_one_game(game: &Program) {
    let (record, short, dice) = (&some_records()[0], &some_records()[2], &mut Dice::new(0));
    for (rest, message) in
        [("\n", ""), (" 26-38\n\nA title\n1", ""), ("f5\n", MORE), ("\n\nf5d6", MORE)]
    {
        let mut running = game.with(&["--two-player"]).start();
        running.send(record.plain() + rest);
        assert!(running.wait_for_exit().success());
        let outcome = running.finish();
        assert_eq!(last_board(&outcome.stdout), record.shown);
        assert_eq!(outcome.stderr, message);
    }
    let outcome = two_player(game, format!("{}\n\n{}", short.pgn("", dice), record.pgn("", dice)));
    assert_eq!((last_board(&outcome.stdout), outcome.stderr.as_str()), (&*short.shown, MORE));
}

fn a_file_may_be_named(game: &Program) {
    let (record, scratch) = (&some_records()[0], Scratch::default());
    let path = scratch.0.join("my #1 games.txt").display().to_string();
    std::fs::write(&path, (record.plain() + " ").repeat(500)).unwrap();
    testkit::command_line::assert_refused(game, &["--replay", &path, &path], &path);
    testkit::command_line::assert_refused(game, &[&path], &path);
    for arguments in [&["--replay", &path][..], &["--second", "--replay", "--plain", &path]] {
        assert_eq!(game.with(arguments).play("").stdout, record.shown.repeat(500));
    }
    assert!(game.with(&["--replay", "--glyphs"]).play("f5").stdout.contains('●'));
    let missing = game.with(&["--replay", &format!("{path}2")]).run("");
    assert!(missing.status.code() == Some(1) && missing.stderr.starts_with(&path));
}

fn known_records_end_as_they_should(game: &Program) {
    for folder in ["records", "more-records"] {
        let cases = originals::cases(&format!("{folder}/expected.tsv"));
        let cases: Vec<_> = cases.iter().map(|case| case.split_once('\t').unwrap()).collect();
        assert!(cases.len() > 10);
        for games in cases.chunk_by(|one, other| one.0 == other.0) {
            let (name, first) = games[0];
            let text = std::fs::read(originals::folder("CASES").join(folder).join(name)).unwrap();
            let (refused, good): (Vec<_>, Vec<_>) =
                games.iter().map(|game| game.1).partition(|end| end.starts_with("refused"));
            let outcome = replayed(game, &text);
            assert!(outcome.stdout.lines().skip(9).step_by(10).eq(good), "{name}: {outcome:?}");
            assert_eq!(outcome.stderr.lines().count(), refused.len(), "{name}: {outcome:?}");
            assert_eq!(outcome.status.success(), refused.is_empty(), "{name}");
            if first.ends_with("wins") {
                assert_eq!(two_player(game, &text).stdout.lines().last(), Some(first), "{name}");
            }
        }
    }
}

suite!([full, full_qemu], [any_games_in_any_forms_read_back_the_same, a_file_may_be_named]);
suite!(long: [full], [
    two_player_reads_any_form_too,
    a_bad_game_gets_one_message_and_the_others_are_replayed,
    a_pass_is_written_once_and_only_when_due,
    another_start_is_refused_once,
    another_format_is_refused_once,
    two_player_stops_after_one_game,
]);
suite!(#[ignore = "needs CASES"] outside_files: [full], [known_records_end_as_they_should]);
