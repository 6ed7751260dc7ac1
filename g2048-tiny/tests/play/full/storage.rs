//! The best score is never lost, lowered or spoilt.

use super::{counters, file, fresh};
use crate::referee::random_keys;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use testkit::chance::Dice;
use testkit::{Program, Running};

fn with_file(contents: impl AsRef<[u8]>) -> Program {
    let game = fresh();
    fs::create_dir(file(&game).parent().unwrap()).unwrap();
    fs::write(file(&game), contents).unwrap();
    game
}

/// What the file holds. Nothing may be left beside it.
fn stored(game: &Program) -> String {
    assert_eq!(files(game), 1);
    fs::read_to_string(file(game)).unwrap()
}

fn files(game: &Program) -> usize {
    file(game).parent().unwrap().read_dir().unwrap().count()
}

fn best(text: &str) -> u32 {
    counters(text).last().unwrap()[1]
}

/// The best score after a whole game that gets no warning.
fn whole_game(game: &Program) -> u32 {
    let text = game.accepts(random_keys(0, 3000));
    assert!(text.contains("Game over") && best(&text) > 50);
    best(&text)
}

#[track_caller]
fn assert_warns_once(game: &Program, cause: &str) {
    let outcome = game.play(random_keys(0, 3000));
    assert!(outcome.stderr.contains("g2048-tiny/best"), "{outcome:?}");
    let text = outcome.complained(cause);
    assert!(text.contains("Game over") && best(&text) > 50);
}

#[test]
fn it_is_saved_and_read_back() {
    let game = fresh();
    let score = whole_game(&game);
    assert_eq!(stored(&game), format!("{score}\n"));
    assert_eq!(best(&game.accepts("")), score);
}

#[test]
fn only_a_higher_score_replaces_the_stored_one() {
    let score = whole_game(&fresh().seeded(1));
    for old in [score - 1, score, score + 1] {
        // A file that is written again loses its blank.
        let before = format!(" {old}\n");
        let game = with_file(&before);
        assert_eq!(whole_game(&game.seeded(1)), score.max(old));
        assert_eq!(stored(&game), if old < score { format!("{score}\n") } else { before });
    }
    let game = fresh();
    game.play("");
    assert!(!file(&game).exists(), "a score of 0 was saved");
}

#[test]
fn new_folders_and_the_file_are_private() {
    let game = fresh();
    let state = game.state().join("new");
    let program = game.variable("XDG_STATE_HOME", Some(&state));
    whole_game(&program.through(&["sh", "-c", "umask 0; exec \"$@\"", "sh"]));
    let mode = |name| state.join(name).metadata().unwrap().mode() & 0o7777;
    assert_eq!(["", "g2048-tiny", "g2048-tiny/best"].map(mode), [0o700, 0o700, 0o600]);
}

#[test]
fn a_file_that_is_not_a_regular_one_is_left_alone() {
    for command in [&["mkfifo"][..], &["mkdir"], &["ln", "-s", "/dev/null"], &["ln", "-s", "best"]]
    {
        let game = with_file("");
        fs::remove_file(file(&game)).unwrap();
        let made = Command::new(command[0]).args(&command[1..]).arg(file(&game)).status();
        assert!(made.unwrap().success());
        let kind = || file(&game).symlink_metadata().unwrap().file_type();
        let before = kind();
        assert_warns_once(&game, "Cannot read");
        assert_eq!((kind(), files(&game)), (before, 1));
    }
}

#[test]
fn a_link_is_saved_through_and_stays_a_link() {
    for target in ["../score", "../link", "ABSOLUTE", "HARD"] {
        let game = with_file("8\n");
        let real = game.state().join("score");
        fs::rename(file(&game), &real).unwrap();
        symlink("score", game.state().join("link")).unwrap();
        match target {
            "HARD" => fs::hard_link(&real, file(&game)).unwrap(),
            "ABSOLUTE" => symlink(&real, file(&game)).unwrap(),
            _ => symlink(target, file(&game)).unwrap(),
        }
        assert_eq!(best(&game.accepts("")), 8);
        let score = whole_game(&game);
        assert_eq!(fs::read_to_string(real).unwrap(), format!("{score}\n"));
        assert_eq!((file(&game).is_symlink(), files(&game)), (target != "HARD", 1));
    }
}

/// The lock is held for as long as a stopped game would hold it. The score is saved at
/// the next screen once it is free, or else on the way out.
#[test]
fn a_held_lock_gets_one_warning_and_the_score_is_saved_later() {
    std::thread::scope(|scope| {
        for more in ["u", "q"] {
            scope.spawn(move || {
                let game = with_file("8\n");
                let holder = fs::File::open(file(&game)).unwrap();
                holder.lock().unwrap();
                let mut running = game.seeded(1).start();
                running.send(random_keys(0, 3000));
                let text = running.wait_for(|text| text.ends_with("Game over\n"));
                assert_eq!((counters(&text)[0][1], stored(&game).as_str()), (8, "8\n"));
                holder.unlock().unwrap();
                running.send(more);
                if more == "u" {
                    running.wait_for(|now| now.len() > text.len());
                    assert_eq!(stored(&game), format!("{}\n", best(&text)));
                }
                running.finish().succeeded().complained("Cannot lock");
                assert_eq!(stored(&game), format!("{}\n", best(&text)));
            });
        }
    });
}

#[test]
fn it_falls_back_to_home_and_makes_its_folders() {
    for value in [None, Some(""), Some("relative")] {
        let game = fresh();
        let home = game.state().join("new home #1/");
        let score =
            whole_game(&game.variable("XDG_STATE_HOME", value).variable("HOME", Some(&home)));
        let stored = fs::read_to_string(home.join(".local/state/g2048-tiny/best")).unwrap();
        assert_eq!(stored, format!("{score}\n"));
    }
}

#[test]
fn a_file_from_an_editor_is_read_and_not_lowered() {
    let padded = format!("{0}900000{0}", " \n".repeat(300));
    let edited = ["900000\r\n", "\n\t 900000 \r\n\r\n", "\u{feff}900000\r\n", &padded];
    for form in ["900000\n", "900000", "0900000"].into_iter().chain(edited) {
        let game = with_file(form);
        assert_eq!((whole_game(&game), stored(&game).as_str()), (900_000, form));
    }
    for (form, number) in [("", 0), ("\r\n", 0), ("\u{feff}", 0), ("4294967295", u32::MAX)] {
        assert_eq!(best(&with_file(form).accepts("")), number);
    }
}

#[test]
fn a_damaged_file_is_left_alone() {
    let long = format!("1{}2", " ".repeat(9000));
    let numbers = ["x", "12x", "7:", "+7", "-5", "1.5", "4294967296"];
    let in_two = ["1 2", "0 5", "1\u{feff}2", "1\n2\n", &long];
    let controls = ["\0\0\0", "7\0", "\x0b", "\x0c", "\x0e\x1f\x1a", "\x1b7"];
    for damage in [&numbers[..], &in_two, &controls].concat() {
        let game = with_file(damage);
        assert_warns_once(&game, "Cannot read");
        assert_eq!(stored(&game), damage);
    }
}

#[test]
fn a_file_that_cannot_be_placed_gets_one_warning() {
    let game = fresh();
    let without_state = game.variable("XDG_STATE_HOME", None::<&str>);
    for home in [None, Some(""), Some("relative")] {
        assert_warns_once(&without_state.variable("HOME", home), "No HOME");
    }
    let too_long = game.state().join("x".repeat(5000));
    for state in [Path::new("/dev/null/state"), &too_long] {
        assert_warns_once(&game.variable("XDG_STATE_HOME", Some(state)), "Cannot place");
    }
}

/// With a limit of 1, the write is short: `16` over `8` would leave `1`.
#[test]
fn a_failed_or_short_write_keeps_the_old_file() {
    for (limit, old) in [(0, "3\n"), (1, "3\n"), (1, ""), (1, "3"), (4, "\n\n\n  3 \r\n")] {
        let game = with_file(old);
        // A hosted build handles no signals, so it has to be spared SIGXFSZ.
        let spare = if game.is_bare() { "" } else { "trap '' XFSZ;" };
        let line = format!("{spare} exec prlimit --fsize={limit} \"$@\"");
        assert_warns_once(&game.through(&["sh", "-c", &line, "sh"]), "Cannot write");
        assert_eq!(stored(&game), old);
    }
}

#[test]
fn any_file_is_either_read_and_raised_or_left_alone() {
    let mut dice = Dice::new(0);
    for _ in 0..300 {
        let old = dice.mutant(&["12\n", "\u{feff} 30 \r\n", "900000\n"]);
        let number = str::from_utf8(&old).ok().and_then(|text| {
            let text =
                text.strip_prefix('\u{feff}').unwrap_or(text).trim_matches([' ', '\t', '\r', '\n']);
            format!("0{text}").parse::<u32>().ok().filter(|_| old.len() < 4096)
        });
        let game = with_file(&old);
        let outcome = game.seeded(1).play(random_keys(0, 30));
        let ([_, first, _], last) = (counters(&outcome.stdout)[0], best(&outcome.stdout));
        assert_eq!(first, number.unwrap_or(0), "{old:x?}");
        assert_eq!(outcome.stderr.is_empty(), number.is_some(), "{old:x?}");
        let is_raised = number.is_some_and(|number| last > number);
        let expected = if is_raised { format!("{last}\n").into() } else { old };
        assert_eq!(fs::read(file(&game)).unwrap(), expected);
    }
}

#[test]
fn permissions_are_respected() {
    for (folder, mode, cause) in
        [(0o666, 0o666, "Cannot place"), (0o777, 0o444, "Cannot write"), (0o777, 0, "Cannot read")]
    {
        let game = with_file("8\n");
        let set =
            |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        let mut program = game.clone();
        // Nothing is forbidden to root, so another user plays, from a copy that it can reach.
        if file(&game).metadata().unwrap().uid() == 0 {
            program.path = game.state().join("game");
            let copied = Command::new("cp").args([&game.path, &program.path]).status();
            assert!(copied.unwrap().success());
            set(game.state(), 0o755);
            set(&program.path, 0o755);
            program =
                program.through(&["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]);
        }
        set(&file(&game), mode);
        set(file(&game).parent().unwrap(), folder);
        assert_warns_once(&program, cause);
        set(file(&game).parent().unwrap(), 0o755);
        set(&file(&game), 0o644);
        assert_eq!(stored(&game), "8\n");
    }
}

#[test]
fn a_kill_keeps_every_best_that_was_shown() {
    for screens in (20..60).step_by(4) {
        let game = with_file("4\n");
        let mut running = game.seeded(1).start();
        running.send([&random_keys(0, 3000)[..], b"r"].concat().repeat(9));
        let text = running.wait_for(|text| text.matches("\n\n").count() >= screens);
        drop(running);
        let line = stored(&game);
        assert!(line.ends_with('\n') && line.trim().parse::<u32>().unwrap() >= best(&text));
    }
}

/// `strace` kills the game as it enters one system call of its first save.
#[test]
#[ignore = "needs strace"]
fn a_kill_during_the_save_leaves_the_old_score_or_the_new() {
    for (calls, score) in [("write,pwrite64", 3), ("ftruncate", 4)] {
        let game = with_file("\u{feff}  3\r\n");
        let path = file(&game).display().to_string();
        let kill = format!("--inject={calls}:signal=KILL");
        let traced = game.seeded(2).through(&["strace", "-o/dev/null", "-P", &path, &kill]);
        assert!(!traced.run(random_keys(0, 3000)).status.success(), "{calls} was never called");
        assert_eq!(best(&game.accepts("")), score);
    }
}

#[test]
fn a_game_that_started_earlier_does_not_lower_it() {
    let game = fresh();
    let mut running = game.start();
    running.wait_for(|text| text.ends_with("\n\n"));
    fs::write(file(&game), "900000\n").unwrap();
    running.send(random_keys(0, 3000));
    assert_eq!((best(&running.finish().stdout), stored(&game).as_str()), (900_000, "900000\n"));
}

#[test]
fn games_at_once_leave_the_highest() {
    for round in 0..5 {
        let game = fresh();
        let games: Vec<_> = (0..6).map(|seed| game.seeded(round * 6 + seed).start()).collect();
        games.iter().for_each(|running| running.send(random_keys(0, 3000)));
        let score = |running: Running| {
            let outcome = running.finish().succeeded();
            outcome.assert_refusals(0);
            counters(&outcome.stdout).pop().unwrap()[0]
        };
        let highest = games.into_iter().map(score).max();
        assert_eq!(stored(&game), format!("{}\n", highest.unwrap()));
    }
}
