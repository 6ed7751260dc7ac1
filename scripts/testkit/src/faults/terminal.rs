//! Windows, keys and signals, for a game that draws in place.

use super::{Subject, in_shell, until_idle};
use crate::screen::{Grid, Screen};
use crate::terminal::Terminal;
use crate::{Edition, Outcome, Program, Running, Scratch};
use std::os::unix::process::ExitStatusExt;

const CTRL_C: &str = "\x03";
const WINDOW: [&str; 4] = ["cols", "80", "rows", "24"];

/// A game that has drawn its first picture.
fn started(game: &Program, settings: &[&str]) -> Terminal {
    let mut terminal: Terminal = Terminal::start(game, &[&WINDOW, settings].concat());
    terminal.next_picture();
    terminal
}

/// The screen after `keys`, which must end the game.
#[track_caller]
fn after(subject: &Subject, settings: &[&str], keys: &str) -> Screen {
    let (game, _state): (Program, Scratch) = subject.fresh();
    let terminal: Terminal = started(&game, settings);
    terminal.running.send(keys);
    let (outcome, screen): (Outcome, Screen) = terminal.finish_on_screen();
    outcome.succeeded();
    screen
}

fn after_a_move(subject: &Subject, settings: &[&str]) -> Screen {
    after(subject, settings, &format!("{}{CTRL_C}", subject.a_move))
}

pub fn keys_act_at_once_and_every_quit_puts_the_terminal_back(subject: &Subject) {
    let moved: Grid = after_a_move(subject, &[]).picture;
    assert_ne!(moved, after(subject, &[], CTRL_C).picture);
    let odd: [&[&str]; 3] =
        [&["-echo", "erase", "x"], &["-icanon", "min", "0"], &["min", "9", "time", "0"]];
    for (settings, quit) in odd.into_iter().zip([CTRL_C, "\x04", CTRL_C]) {
        assert_eq!(after(subject, settings, &[subject.a_move, quit].concat()).picture, moved);
    }
}

pub fn the_picture_fits_any_window(subject: &Subject) {
    let fitting: [[u8; 2]; 9] =
        [[30, 12], [80, 12], [30, 40], [80, 15], [47, 20], [48, 19], [48, 20], [50, 21], [80, 24]];
    for size in fitting.into_iter().chain([[29, 12], [30, 11], [80, 1], [9, 9]]) {
        let [columns, rows]: [String; 2] = size.map(|count: u8| count.to_string());
        let screen: Screen = after_a_move(subject, &["cols", &columns, "rows", &rows]);
        let text: String = screen.picture.text();
        if fitting.contains(&size) {
            assert!(!screen.overflowed && text.lines().count() >= 10, "{size:?}:\n{text}");
        } else {
            assert!(text.starts_with("Need mor") && !text.contains('\n'), "{size:?}:\n{text}");
        }
    }
}

pub fn a_resize_or_ctrl_l_redraws(subject: &Subject) {
    let (game, _state): (Program, Scratch) = subject.fresh();
    let mut terminal: Terminal = started(&game, &[]);
    let first: Grid = terminal.screen.picture.clone();
    terminal.screen.feed("\x1b[Hnoise\x1b[9;70Hnoise\x1b[24;70Hnoise");
    terminal.running.send("\x0c");
    assert_eq!(*terminal.next_picture(), first);

    let small: Grid = after(subject, &["cols", "30", "rows", "12"], CTRL_C).picture;
    for (columns, rows, expected) in [(30, 12, Some(small)), (25, 5, None), (80, 24, Some(first))] {
        terminal.resize(columns, rows);
        // A hosted build does not hear of a resize.
        if !game.is_bare() {
            terminal.running.send("\x0c");
        }
        let picture: &Grid = terminal.next_picture();
        match expected {
            Some(expected) => assert_eq!(*picture, expected),
            None => assert_eq!(picture.text(), "Need more room (30x12)"),
        }
    }
    // All that stayed on the alternate screen, which has no scrollback.
    assert_eq!(terminal.running.wait_for(|_| true).matches("\x1b[?1049").count(), 1);
    assert_eq!(terminal.screen.ordinary.text(), "");
}

pub fn colour_is_used_unless_no_color_is_set(subject: &Subject) {
    for (value, coloured) in [(None, true), (Some(""), true), (Some("1"), false)] {
        let (game, _state): (Program, Scratch) = subject.fresh();
        let terminal: Terminal = started(&game.variable("NO_COLOR", value), &[]);
        assert_eq!(terminal.screen.picture.has_colour(), coloured);
    }
}

pub fn odd_keys_do_nothing_and_swallow_nothing(subject: &Subject) {
    let moved: Grid = after_a_move(subject, &[]).picture;
    let keys: [&str; 9] = [
        // Ctrl-S.
        "\x13",
        // F1 to F5 on the Linux console, and F1 to F4 on xterm.
        "\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[[E",
        "\x1bOP\x1bOQ\x1bOR\x1bOS",
        // Delete with Shift, Ctrl and both on rxvt, and its Shift-Up and Ctrl-Left.
        "\x1b[3$",
        "\x1b[3^\x1b[3@\x1b[a\x1bOd",
        // Escape alone, once and twice, and a sequence that another cuts short.
        "\x1b",
        "\x1b\x1b",
        "\x1b[1;\x1b[15~",
        // The mouse's wheel, and a button's release.
        "\x1b[<64;9;5M\x1b[<0;9;5m",
    ];
    for key in keys {
        let screen: Screen = after(subject, &[], &[key, subject.a_move, CTRL_C].concat());
        assert_eq!(screen.picture.text(), moved.text(), "{key:?}");
    }
}

/// Whoever started the tests may have had some signals ignored.
fn with_default_signals(game: &Program) -> Program {
    game.through(&["env", "--default-signal"])
}

pub fn a_signal_puts_the_terminal_back(subject: &Subject) {
    for (name, number) in [("HUP", 1), ("INT", 2), ("USR1", 10), ("PIPE", 13), ("TERM", 15)] {
        let (game, _state): (Program, Scratch) = subject.fresh();
        let terminal: Terminal = started(&with_default_signals(&game), &[]);
        // Half a character, and half an escape sequence, must not hold the signal up.
        terminal.running.send(&b"\x1b[\xef"[..number as usize % 4]);
        terminal.signal(name);
        assert_eq!(terminal.finish_on_screen().0.status.signal(), Some(number));
    }
}

/// Runs a line under job control. Unlike bash, sh leaves the terminal's settings to its jobs.
fn as_job(game: &Program, line: &str) -> Terminal {
    Terminal::start(&game.through(&["sh", "-mc", line, "sh"]), &WINDOW)
}

/// Lets the shell go on to its `fg`, and plays a move there.
fn resume(subject: &Subject, mut terminal: Terminal) {
    terminal.running.send("\n");
    terminal.next_picture();
    terminal.running.send([subject.a_move, CTRL_C].concat());
    let (outcome, screen): (Outcome, Screen) = terminal.finish_on_screen();
    outcome.succeeded();
    assert_eq!(screen.picture, after_a_move(subject, &[]).picture);
}

pub fn ctrl_z_and_fg_work(subject: &Subject) {
    let (game, _state): (Program, Scratch) = subject.fresh();
    let mut terminal: Terminal = as_job(&game, "\"$@\"; echo stopped; read -r line; fg");
    terminal.next_picture();
    terminal.running.send("\x1a");
    terminal.watch(|screen: &Screen| screen.ordinary.text().contains("stopped"));
    assert!(terminal.is_as_before() && terminal.screen.is_put_back());
    resume(subject, terminal);
}

/// The shell changes the settings meanwhile, as one that edits its own line does.
pub fn a_game_in_the_background_waits_for_fg(subject: &Subject) {
    let (game, _state): (Program, Scratch) = subject.fresh();
    let line: &str = "stty -echo; \"$@\" & until grep -q ') T' /proc/$!/stat; do sleep 0.01; done; \
        stty echo; echo stopped; read -r line; fg";
    let mut terminal: Terminal = as_job(&game, line);
    terminal.watch(|screen: &Screen| screen.ordinary.text().contains("stopped"));
    assert!(terminal.screen.is_put_back());
    resume(subject, terminal);
}

/// With no descriptor to spare, there can be none for signals.
pub fn signals_that_cannot_be_watched_act_at_once(subject: &Subject) {
    let (game, _state): (Program, Scratch) = subject.fresh();
    let game: Program = with_default_signals(&in_shell(&game, "ulimit -n 3; exec \"$@\""));
    let mut terminal: Terminal = started(&game, &[]);
    until_idle(terminal.running.id());
    terminal.signal("TERM");
    assert_eq!(terminal.running.wait_for_exit().signal(), Some(15));
}

/// The game under `strace`, which makes a call fail as `fault` says, and logs it to `log`.
fn with_fault(game: &Program, call: &str, fault: &str, log: &str) -> Program {
    let (calls, fault): (String, String) =
        (format!("--trace={call}"), format!("--inject={call}:{fault}"));
    game.through(&["strace", "-o", log, &calls, &fault])
}

pub fn a_failed_read_or_write_puts_the_terminal_back(subject: &Subject) {
    for (call, message) in [("read", "Cannot read input"), ("write", "Cannot write output")] {
        let (game, _state): (Program, Scratch) = subject.fresh();
        let game = with_fault(&game, call, "error=EIO:when=2", "/dev/null");
        let mut terminal: Terminal = started(&game, &["-echo"]);
        terminal.running.send("\x0c");
        if call == "read" {
            terminal.next_picture();
            terminal.running.send("\x0c");
        }
        let (outcome, screen): (Outcome, Screen) = terminal.finish_on_screen();
        assert_eq!((outcome.status.code(), screen.ordinary.text().as_str()), (Some(1), message));
    }
}

/// Each of the first requests to the terminal fails in turn.
pub fn settings_that_were_not_read_are_not_written(subject: &Subject) {
    let mut unread: u32 = 0;
    for turn in 1..=5 {
        let (game, state): (Program, Scratch) = subject.fresh();
        let log: String = state.0.join("log").display().to_string();
        let fault: String = format!("error=EIO:when={turn}");
        let game = with_fault(&game, "ioctl", &fault, &log);
        let mut terminal: Terminal = Terminal::start(&game, &WINDOW);
        terminal.running.wait_for(|text: &str| !text.is_empty());
        terminal.running.send("\x04");
        terminal.finish().succeeded();
        let log: String = std::fs::read_to_string(log).expect("a log");
        if log.lines().any(|call: &str| call.contains("(0, TCGETS") && call.contains("INJECTED")) {
            assert!(!log.contains("TCSETS"), "{log}");
            unread += 1;
        }
    }
    assert!(unread > 0);
}

/// `runsc do` passes no terminal in, so `script` makes one inside the sandbox.
pub fn it_plays_on_a_terminal_in_the_sandbox(subject: &Subject) {
    let state: Scratch = Scratch::default();
    let script: Program = Program::new(Edition::Full, "script")
        .with(&["-qec", "\"$GAME\" --seed=1", "/dev/null"])
        .variable("GAME", Some(&subject.program.path))
        .variable("XDG_STATE_HOME", Some(&state.0))
        .variable("SHELL", Some("/bin/sh"))
        .variable("LC_ALL", Some("C.UTF-8"))
        .variable("TERM", Some("xterm"));
    let sandboxed = script.sandboxed();
    let mut running: Running = sandboxed.start();
    running.wait_for(|text: &str| text.contains("\x1b[J"));
    running.send([subject.a_move, CTRL_C].concat());
    running.wait_for_exit();
    let text: String = running.finish().succeeded().stdout;
    let mut screen: Screen = Screen::new(80, 24);
    screen.feed(&text);
    assert!(screen.is_put_back() && text.matches("\x1b[?1049h").count() == 1);
    assert_eq!(screen.picture.text(), after_a_move(subject, &[]).picture.text());
}
