//! The best score is never lost, lowered or spoilt.

use super::{Game, counters};
use crate::referee::random_keys;
use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;
use testkit::chance::Dice;
use testkit::{Outcome, Program};

impl Game {
    fn with_file(contents: impl AsRef<[u8]>) -> Self {
        let game = Self::new();
        fs::create_dir(game.file().parent().unwrap()).unwrap();
        fs::write(game.file(), contents).unwrap();
        game
    }

    fn stored(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    fn files(&self) -> usize {
        self.file().parent().unwrap().read_dir().unwrap().count()
    }
}

fn best(text: &str) -> u32 {
    counters(text).last().unwrap()[1]
}

fn whole_game(program: &Program) -> Outcome {
    let outcome = program.play(random_keys(0, 3000));
    assert!(outcome.stdout.contains("Game over") && best(&outcome.stdout) > 50);
    outcome
}

#[track_caller]
fn assert_warns_once(program: &Program, cause: &str) {
    let warning = whole_game(program).stderr;
    assert!(warning.starts_with(cause) && warning.contains("g2048-tiny/best"), "{warning:?}");
    assert_eq!(warning.lines().count(), 1);
}

#[test]
fn it_is_saved_and_read_back() {
    let game = Game::new();
    let first = whole_game(&game.program);
    assert_eq!(
        (game.stored(), game.files(), first.stderr),
        (format!("{}\n", best(&first.stdout)), 1, String::new())
    );
    assert_eq!(best(&game.program.play("").stdout), best(&first.stdout));
}

#[test]
fn only_a_higher_score_replaces_the_stored_one() {
    let score = best(&whole_game(&Game::new().seeded(1)).stdout);
    for stored in [score - 1, score, score + 1] {
        // A file that is written again loses its blank.
        let before = format!(" {stored}\n");
        let game = Game::with_file(&before);
        assert_eq!(best(&whole_game(&game.seeded(1)).stdout), score.max(stored));
        assert_eq!(game.stored(), if stored < score { format!("{score}\n") } else { before });
    }
    let game = Game::new();
    game.program.play("");
    assert!(!game.file().exists(), "a score of 0 was saved");
}

#[test]
fn new_folders_and_the_file_are_private() {
    let game = Game::new();
    let state = game.state.0.join("new");
    let program = game.program.variable("XDG_STATE_HOME", Some(&state));
    whole_game(&program.through(&["sh", "-c", "umask 0; exec \"$@\"", "sh"]));
    let mode = |name| state.join(name).metadata().unwrap().mode() & 0o7777;
    assert_eq!(["", "g2048-tiny", "g2048-tiny/best"].map(mode), [0o700, 0o700, 0o600]);
}

#[test]
fn a_file_that_is_not_a_regular_one_is_left_alone() {
    for command in [&["mkfifo"][..], &["mkdir"], &["ln", "-s", "/dev/null"], &["ln", "-s", "best"]]
    {
        let game = Game::with_file("");
        fs::remove_file(game.file()).unwrap();
        let made = Command::new(command[0]).args(&command[1..]).arg(game.file()).status();
        assert!(made.unwrap().success());
        let kind = || game.file().symlink_metadata().unwrap().file_type();
        let before = kind();
        assert_warns_once(&game.program, "Cannot read");
        assert_eq!((kind(), game.files()), (before, 1));
    }
}

#[test]
fn a_link_is_saved_through_and_stays_a_link() {
    for target in ["../score", "../link", "ABSOLUTE", "HARD"] {
        let game = Game::with_file("8\n");
        let real = game.state.0.join("score");
        fs::rename(game.file(), &real).unwrap();
        symlink("score", game.state.0.join("link")).unwrap();
        match target {
            "HARD" => fs::hard_link(&real, game.file()).unwrap(),
            "ABSOLUTE" => symlink(&real, game.file()).unwrap(),
            _ => symlink(target, game.file()).unwrap(),
        }
        let outcome = whole_game(&game.program);
        assert_eq!((counters(&outcome.stdout)[0][1], outcome.stderr.as_str()), (8, ""));
        assert_eq!(fs::read_to_string(real).unwrap(), format!("{}\n", best(&outcome.stdout)));
        assert_eq!((game.file().is_symlink(), game.files()), (target != "HARD", 1));
    }
}

/// The lock is held for as long as a stopped game would hold it. The score is saved at
/// the next screen once it is free, or else on the way out.
#[test]
fn a_held_lock_gets_one_warning_and_the_score_is_saved_later() {
    std::thread::scope(|scope| {
        for more in ["u", "q"] {
            scope.spawn(move || {
                let game = Game::with_file("8\n");
                let holder = fs::File::open(game.file()).unwrap();
                holder.lock().unwrap();
                let mut running = game.seeded(1).start();
                running.send(random_keys(0, 3000));
                let text = running.wait_for(|text| text.ends_with("Game over\n"));
                assert_eq!((counters(&text)[0][1], game.stored().as_str()), (8, "8\n"));
                holder.unlock().unwrap();
                running.send(more);
                if more == "u" {
                    running.wait_for(|now| now.len() > text.len());
                    assert_eq!(game.stored(), format!("{}\n", best(&text)));
                }
                let warning = running.finish().succeeded().stderr;
                assert!(warning.starts_with("Cannot lock") && warning.lines().count() == 1);
                assert_eq!(game.stored(), format!("{}\n", best(&text)));
            });
        }
    });
}

#[test]
fn it_falls_back_to_home_and_makes_its_folders() {
    for value in [None, Some(""), Some("relative")] {
        let game = Game::new();
        let home = game.state.0.join("new home #1/");
        let outcome = whole_game(
            &game.program.variable("XDG_STATE_HOME", value).variable("HOME", Some(&home)),
        );
        let stored = fs::read_to_string(home.join(".local/state/g2048-tiny/best")).unwrap();
        assert_eq!(stored, format!("{}\n", best(&outcome.stdout)));
    }
}

#[test]
fn a_file_from_an_editor_is_read_and_not_lowered() {
    let padded = format!("{0}900000{0}", " \n".repeat(300));
    for form in [
        "900000\n",
        "900000",
        "900000\r\n",
        "\n\t 900000 \r\n\r\n",
        "\u{feff}900000\r\n",
        "0900000",
        &padded,
    ] {
        let game = Game::with_file(form);
        let outcome = whole_game(&game.program);
        assert_eq!(
            (best(&outcome.stdout), outcome.stderr.as_str(), game.stored().as_str()),
            (900_000, "", form)
        );
    }
    for (form, number) in [("", 0), ("\r\n", 0), ("\u{feff}", 0), ("4294967295", u32::MAX)] {
        let game = Game::with_file(form);
        let outcome = game.program.play("");
        assert_eq!((best(&outcome.stdout), outcome.stderr.as_str()), (number, ""));
    }
}

#[test]
fn a_damaged_file_is_left_alone() {
    let long = format!("1{}2", " ".repeat(9000));
    for damage in [
        "x",
        "12x",
        "1 2",
        "0 5",
        "1\u{feff}2",
        "1\n2\n",
        "-5",
        "1.5",
        "4294967296",
        "\0\0\0",
        "7\0",
        "\x0b",
        "\x0c",
        "\x0e\x1f\x1a",
        "\x1b7",
        "7:",
        "+7",
        &long,
    ] {
        let game = Game::with_file(damage);
        assert_warns_once(&game.program, "Cannot read");
        assert_eq!(game.stored(), damage);
    }
}

#[test]
fn a_file_that_cannot_be_placed_gets_one_warning() {
    let game = Game::new();
    let without_state = game.program.variable("XDG_STATE_HOME", None::<&str>);
    for home in [None, Some(""), Some("relative")] {
        assert_warns_once(&without_state.variable("HOME", home), "No HOME");
    }
    let too_long = game.state.0.join("x".repeat(5000));
    for state in [Path::new("/dev/null/state"), &too_long] {
        assert_warns_once(&game.program.variable("XDG_STATE_HOME", Some(state)), "Cannot place");
    }
}

/// With a limit of 1, the write is short: `16` over `8` would leave `1`.
#[test]
fn a_failed_or_short_write_keeps_the_old_file() {
    for (limit, old) in [(0, "3\n"), (1, "3\n"), (1, ""), (1, "3"), (4, "\n\n\n  3 \r\n")] {
        let game = Game::with_file(old);
        // A hosted build handles no signals, so it has to be spared SIGXFSZ.
        let spare = if game.program.is_bare() { "" } else { "trap '' XFSZ;" };
        let line = format!("{spare} exec prlimit --fsize={limit} \"$@\"");
        assert_warns_once(&game.program.through(&["sh", "-c", &line, "sh"]), "Cannot write");
        assert_eq!((game.stored().as_str(), game.files()), (old, 1));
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
        let game = Game::with_file(&old);
        let outcome = game.seeded(1).play(random_keys(0, 30));
        let ([_, first, _], last) = (counters(&outcome.stdout)[0], best(&outcome.stdout));
        assert_eq!(
            (first, outcome.stderr.is_empty()),
            (number.unwrap_or(0), number.is_some()),
            "{old:x?}"
        );
        let is_raised = number.is_some_and(|number| last > number);
        assert_eq!(
            fs::read(game.file()).unwrap(),
            if is_raised { format!("{last}\n").into() } else { old }
        );
    }
}

#[test]
fn permissions_are_respected() {
    for (folder, file, cause) in
        [(0o666, 0o666, "Cannot place"), (0o777, 0o444, "Cannot write"), (0o777, 0, "Cannot read")]
    {
        let game = Game::with_file("8\n");
        let set =
            |path: &Path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
        let mut program = game.program.clone();
        // Nothing is forbidden to root, so another user plays, from a copy that it can reach.
        if game.file().metadata().unwrap().uid() == 0 {
            program.path = game.state.0.join("game");
            assert!(
                Command::new("cp")
                    .arg(&game.program.path)
                    .arg(&program.path)
                    .status()
                    .unwrap()
                    .success()
            );
            set(&game.state.0, 0o755);
            set(&program.path, 0o755);
            program =
                program.through(&["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]);
        }
        set(&game.file(), file);
        set(game.file().parent().unwrap(), folder);
        assert_warns_once(&program, cause);
        set(game.file().parent().unwrap(), 0o755);
        set(&game.file(), 0o644);
        assert_eq!((game.stored().as_str(), game.files()), ("8\n", 1));
    }
}

#[test]
fn a_kill_keeps_every_best_that_was_shown() {
    for screens in (20..60).step_by(4) {
        let game = Game::with_file("4\n");
        let mut running = game.seeded(1).start();
        running.send([&random_keys(0, 3000)[..], b"r"].concat().repeat(9));
        let text = running.wait_for(|text| text.matches("\n\n").count() >= screens);
        drop(running);
        assert!(
            game.stored().ends_with('\n')
                && game.stored().trim().parse::<u32>().unwrap() >= best(&text)
        );
    }
}

/// `strace` kills the game as it enters one system call of its first save.
#[test]
#[ignore = "needs strace"]
fn a_kill_during_the_save_leaves_the_old_score_or_the_new() {
    for (calls, score) in [("write,pwrite64", 3), ("ftruncate", 4)] {
        let game = Game::with_file("\u{feff}  3\r\n");
        let (file, kill) =
            (game.file().display().to_string(), format!("--inject={calls}:signal=KILL"));
        let running =
            game.seeded(2).through(&["strace", "-o/dev/null", "-P", &file, &kill]).start();
        running.send(random_keys(0, 3000));
        assert!(!running.finish().status.success(), "{calls} was never called");
        let next = game.program.play("");
        assert_eq!((best(&next.stdout), next.stderr.as_str()), (score, ""));
    }
}

#[test]
fn a_game_that_started_earlier_does_not_lower_it() {
    let game = Game::new();
    let mut running = game.program.start();
    running.wait_for(|text| text.ends_with("\n\n"));
    fs::write(game.file(), "900000\n").unwrap();
    running.send(random_keys(0, 3000));
    assert_eq!((best(&running.finish().stdout), game.stored().as_str()), (900_000, "900000\n"));
}

#[test]
fn games_at_once_leave_the_highest() {
    for round in 0..5 {
        let game = Game::new();
        let games: Vec<_> = (0..6).map(|seed| game.seeded(round * 6 + seed).start()).collect();
        games.iter().for_each(|running| running.send(random_keys(0, 3000)));
        let outcomes: Vec<_> =
            games.into_iter().map(|running| running.finish().succeeded()).collect();
        assert!(outcomes.iter().all(|outcome| outcome.stderr.is_empty()));
        let highest =
            outcomes.iter().map(|outcome| counters(&outcome.stdout).pop().unwrap()[0]).max();
        assert_eq!(game.stored(), format!("{}\n", highest.unwrap()));
    }
}
