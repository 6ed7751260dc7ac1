//! The full edition on a pseudo-terminal.

use super::{Game, counters};
use crate::referee::{grids, random_keys};
use std::os::unix::process::ExitStatusExt;
use testkit::executable::is_bare;
use testkit::terminal::Terminal;
use testkit::{Program, until};

const LAST_WORDS: &str = "q quit\r\n";
const BACK_TO_THE_TOP: &str = "\x1b[20A";

fn started(program: &Program, settings: &[&str]) -> Terminal {
    let mut terminal = Terminal::start(program, settings);
    terminal.running.wait_for(|text| text.ends_with(LAST_WORDS));
    terminal
}

/// The frames, without escape sequences. Each must be as high as the jump back over it.
fn frames(text: &str) -> Vec<String> {
    let plain = |frame: &str| {
        let mut pieces = frame.split('\x1b');
        let first = pieces.next().unwrap().to_owned();
        first + &pieces.map(|piece| piece.split_once(['m', 'K']).unwrap().1).collect::<String>()
    };
    let frames: Vec<_> = text.split(BACK_TO_THE_TOP).map(plain).collect();
    for frame in &frames {
        assert!(
            frame.lines().count() == 20 && frame.lines().all(|line| line.len() < 80),
            "{frame}"
        );
    }
    frames
}

#[test]
fn no_key_is_dropped_or_echoed_and_the_settings_come_back() {
    let odd: [&[&str]; 3] = [&[], &["-echo", "erase", "x"], &["-icanon", "min", "0"]];
    for (settings, quit) in odd.into_iter().zip(["q", "\x03", "\x04"]) {
        let (game, keys) = (Game::new(), random_keys(1, 400));
        let terminal = started(&game.seeded(1), settings);
        terminal.running.send([&keys, quit.as_bytes()].concat());
        let last = frames(&terminal.finish().succeeded().stdout).pop().unwrap();
        let piped = game.seeded(1).play(&keys).stdout;
        assert_eq!(
            (grids(&last).pop(), counters(&last).pop()),
            (grids(&piped).pop(), counters(&piped).pop())
        );
        assert!(last.contains("Game over"));
    }
}

#[test]
fn tiles_slide_a_cell_a_frame() {
    if !is_bare(&crate::GAME.full()) {
        return;
    }
    let game = Game::new();
    let far_right = |&seed: &u32| {
        let grid = grids(&game.seeded(seed).play("").stdout)[0];
        grid[3] > 0 && grid[15] > 0
    };
    let mut terminal = started(&game.seeded((0..).find(far_right).unwrap()), &[]);
    terminal.running.send("a");
    let text =
        terminal.running.wait_for(|text| text.contains("Steps 1") && text.ends_with(LAST_WORDS));
    let columns = frames(&text)
        .into_iter()
        .map(|frame| grids(&frame)[0].iter().position(|&tile| tile > 0).unwrap());
    assert_eq!(columns.collect::<Vec<_>>(), [3, 2, 1, 0, 0]);
}

#[test]
fn colour_is_used_unless_no_color_is_set() {
    for (value, coloured) in [(None, true), (Some(""), true), (Some("1"), false)] {
        let game = Game::new();
        let text =
            started(&game.program.variable("NO_COLOR", value), &[]).running.wait_for(|_| true);
        assert_eq!(text.replace("\x1b[K", "").contains('\x1b'), coloured);
        assert_eq!(text.matches("38;5;16;48;5;").count(), if coloured { 48 } else { 0 });
    }
}

#[test]
fn a_warning_is_not_drawn_over() {
    let game = Game::new();
    let mut terminal = started(&game.seeded(1), &[]);
    std::fs::write(game.file(), "damaged").unwrap();
    terminal.running.send(random_keys(1, 40));
    terminal.running.wait_for(|text| text.contains("not saved\r\nScore"));
}

#[test]
fn a_signal_puts_the_terminal_back() {
    if !is_bare(&crate::GAME.full()) {
        return;
    }
    for (name, number) in [("HUP", 1), ("INT", 2), ("USR1", 10), ("PIPE", 13), ("TERM", 15)] {
        let game = Game::new();
        // Whoever started the tests may have had some of these ignored.
        let terminal = started(&game.program.through(&["env", "--default-signal"]), &[]);
        terminal.signal(name);
        assert_eq!(terminal.finish().status.signal(), Some(number));
    }
}

#[test]
fn ctrl_z_and_fg_work() {
    if !is_bare(&crate::GAME.full()) {
        return;
    }
    let game = Game::new();
    // Unlike bash, sh leaves the terminal's settings to its jobs.
    let shell = ["sh", "-mc", "\"$@\"; echo stopped; read -r line; fg", "sh"];
    let mut terminal = started(&game.program.through(&shell), &[]);
    terminal.running.send("\x1a");
    terminal.running.wait_for(|text| text.contains("stopped"));
    assert!(terminal.is_as_before());
    terminal.running.send("\n");
    let text = terminal.running.wait_for(|text| text.matches(LAST_WORDS).count() == 2);
    assert!(!text.contains(BACK_TO_THE_TOP), "it drew over the shell's lines");
    until("the keys act at once again", || !terminal.is_as_before());
    terminal.running.send("wasdq");
    assert!(terminal.finish().succeeded().stdout.contains("Steps 1"));
}
