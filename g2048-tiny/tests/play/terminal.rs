//! The tiny edition on a pseudo-terminal.

use crate::pipes::ENOUGH;
use crate::referee::{judge, random_keys};
use testkit::terminal::Terminal;
use testkit::{Program, expect, suite};

fn started(game: &Program, settings: &str) -> Terminal {
    let mut terminal = Terminal::start(game, settings);
    terminal.running.wait_to_see("a screen on a terminal", |text| text.ends_with("\r\n\r\n"));
    terminal
}

fn keys_act_at_once_unechoed_and_the_settings_come_back(game: &Program) {
    for settings in ["", "-echo erase x", "-icanon min 0", "min 9 time 0"] {
        for quit in ["q", "\x03", "\x04"] {
            let mut terminal = started(game, settings);
            terminal.running.send("w\x1b[Ds\x1bOC");
            let has_moved = |text: &str| text.matches("\r\n\r\n").count() > 1;
            terminal.running.wait_to_see("a move without Enter", has_moved);
            terminal.running.send(quit);
            let text = terminal.finish().succeeded().stdout;
            expect!(text.chars().all(|letter| "0123456789. \t\r\n".contains(letter)), "no echo");
            judge(game, &text, b"wasd");
        }
    }
}

fn the_settings_come_back_after_game_over(game: &Program) {
    let terminal = started(game, "");
    let keys = random_keys(5, ENOUGH);
    terminal.running.send(&keys);
    let text = terminal.finish().succeeded().stdout;
    // Keys left over are echoed once the game has gone.
    judge(game, text.split_inclusive("Game over").next().unwrap(), &keys);
    assert!(text.contains("Game over"));
}

suite!(
    [tinies, qemu],
    [keys_act_at_once_unechoed_and_the_settings_come_back, the_settings_come_back_after_game_over]
);
