//! Windows, keys and signals, for a game that draws in place.

use super::{Subject, in_shell, until_idle};
use crate::screen::Screen;
use crate::terminal::Terminal;
use crate::{Program, Scratch};
use std::os::unix::process::ExitStatusExt;

const CTRL_C: &str = "\x03";
const WINDOW: &str = "cols 80 rows 24";

/// The screen after `keys`, which must end the game.
#[track_caller]
fn after(subject: &Subject, settings: &str, keys: impl AsRef<[u8]>) -> Screen {
    Terminal::drawn(&subject.fresh(), &format!("{WINDOW} {settings}")).end_with(keys)
}

fn after_a_move(subject: &Subject, settings: &str) -> Screen {
    after(subject, settings, [subject.a_move, CTRL_C].concat())
}

pub fn keys_act_at_once_and_every_quit_puts_the_terminal_back(subject: &Subject) {
    let moved = after_a_move(subject, "").picture;
    assert_ne!(moved, after(subject, "", CTRL_C).picture);
    let odd = ["-echo erase x", "-icanon min 0", "min 9 time 0"];
    for (settings, quit) in odd.into_iter().zip([CTRL_C, "\x04", CTRL_C]) {
        assert_eq!(after(subject, settings, [subject.a_move, quit].concat()).picture, moved);
    }
}

pub fn the_picture_fits_any_window(subject: &Subject) {
    let fitting =
        [[30, 12], [80, 12], [30, 40], [80, 15], [47, 20], [48, 19], [48, 20], [50, 21], [80, 24]];
    for size in fitting.into_iter().chain([[29, 12], [30, 11], [80, 1], [9, 9]]) {
        let screen = after_a_move(subject, &format!("cols {} rows {}", size[0], size[1]));
        let text = screen.picture.text();
        if fitting.contains(&size) {
            assert!(!screen.overflowed && text.lines().count() >= 10, "{size:?}:\n{text}");
        } else {
            assert!(text.starts_with("Need mor") && !text.contains('\n'), "{size:?}:\n{text}");
        }
    }
}

pub fn a_resize_or_ctrl_l_redraws(subject: &Subject) {
    let game = subject.fresh();
    let mut terminal = Terminal::drawn(&game, WINDOW);
    let first = terminal.screen.picture.clone();
    terminal.screen.feed("\x1b[Hnoise\x1b[9;70Hnoise\x1b[24;70Hnoise");
    terminal.running.send("\x0c");
    assert_eq!(*terminal.next_picture(), first);

    let small = after(subject, "cols 30 rows 12", CTRL_C).picture;
    for (columns, rows, expected) in [(30, 12, Some(small)), (25, 5, None), (80, 24, Some(first))] {
        terminal.resize(columns, rows);
        // A hosted build does not hear of a resize.
        if !game.is_bare() {
            terminal.running.send("\x0c");
        }
        let picture = terminal.next_picture();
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
        let game = subject.fresh().variable("NO_COLOR", value);
        assert_eq!(Terminal::drawn(&game, WINDOW).screen.picture.has_colour(), coloured);
    }
}

pub fn odd_keys_and_reports_do_nothing_and_swallow_nothing(subject: &Subject) {
    let sequences: [&[u8]; 20] = [
        // Ctrl-S.
        b"\x13",
        // F1 to F5 on the Linux console, and F1 to F4 on xterm.
        b"\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[[E",
        b"\x1bOP\x1bOQ\x1bOR\x1bOS",
        // Delete with Shift, Ctrl and both on rxvt, and its Shift-Up and Ctrl-Left.
        b"\x1b[3$",
        b"\x1b[3^\x1b[3@\x1b[a\x1bOd",
        // Escape alone, once and twice, and a sequence that another cuts short.
        b"\x1b",
        b"\x1b\x1b",
        b"\x1b[1;\x1b[15~",
        // The terminal's colour with either ending, its title, its name, and the state of a mode.
        b"\x1b]11;rgb:2a2a/2a2a/2a2a\x1b\\",
        b"\x1b]11;rgb:dada/dada/dada\x07",
        "\x1b]lsquare ü\\ was d3\x1b\\".as_bytes(),
        b"\x1bP>|WezTerm 2024 quarks\x1b\\",
        b"\x1b[?2026;2$y\x1b[?62;4c\x1b[12;40R",
        // The focus comes and goes.
        b"\x1b[I",
        b"\x1b[O",
        // A button's release. In the old kind of report, a place can be any byte.
        b"\x1b[<0;9;5m",
        b"\x1b[M#qr",
        b"\x1b[M#\xe0\xff",
        b"\x1b[M#\xc3\xa9",
        // The wheel, in both kinds.
        b"\x1b[<64;9;5M\x1b[<65;17;7M\x1b[M`wd\x1b[Masd",
    ];
    let (moved, a_move) = (after_a_move(subject, "").picture.text(), subject.a_move.as_bytes());
    for sequence in sequences {
        // After the move, a stray key may take it back, start again or be left as typed text.
        for keys in [[sequence, a_move, b"\x03"], [a_move, sequence, b"\x03"]] {
            assert_eq!(after(subject, "", keys.concat()).picture.text(), moved);
        }
    }
    // A terminal that is not asked for the mouse makes arrows of its wheel.
    assert!(Terminal::drawn(&subject.fresh(), WINDOW).screen.modes.contains(&1000));
}

pub fn ctrl_c_ends_the_game_inside_a_sequence(subject: &Subject) {
    for start in
        ["\x1b", "\x1b[1;", "\x1b[[", "\x1b]11;rgb", "\x1b]0\x1b", "\x1bP>|", "\x1b[M", "\x1b[M#!"]
    {
        after(subject, "", [start, CTRL_C].concat());
    }
}

/// Whoever started the tests may have had some signals ignored. No core is dumped.
fn with_default_signals(game: &Program) -> Program {
    in_shell(game, "ulimit -c 0; exec env --default-signal \"$@\"")
}

pub fn every_fatal_signal_puts_the_terminal_back(subject: &Subject) {
    // No program can catch SIGKILL, and a game is told of a full file by its failed write.
    const SIGKILL: i32 = 9;
    const SIGXFSZ: i32 = 25;
    let is_fatal = |number: &i32| !matches!(*number, SIGKILL | 17..=23 | SIGXFSZ | 28 | 32 | 33);
    // An emulator keeps some signals for itself.
    let numbers =
        subject.program.rounds((1..=64).filter(is_fatal).collect(), vec![1, 2, 10, 13, 15]);
    let game = with_default_signals(&subject.fresh());
    for number in numbers {
        let terminal = Terminal::drawn(&game, WINDOW);
        // Half a character, and half an escape sequence, must not hold the signal up.
        terminal.running.send(&b"\x1b[\xef"[..number as usize % 4]);
        terminal.signal(&number.to_string());
        assert_eq!(terminal.finish_on_screen().0.status.signal(), Some(number));
    }
}

pub fn ctrl_backslash_puts_the_terminal_back(subject: &Subject) {
    const SIGQUIT: i32 = 3;
    let terminal = Terminal::drawn(&with_default_signals(&subject.fresh()), WINDOW);
    terminal.running.send("\x1c");
    assert_eq!(terminal.finish_on_screen().0.status.signal(), Some(SIGQUIT));
}

/// Runs a line under job control. Unlike bash, sh leaves the terminal's settings to its jobs.
fn as_job(game: &Program, line: &str) -> Terminal {
    Terminal::start(&game.through(&["sh", "-mc", line, "sh"]), WINDOW)
}

/// Lets the shell go on to its `fg`, and plays a move there.
fn resume(subject: &Subject, mut terminal: Terminal) {
    terminal.running.send("\n");
    terminal.next_picture();
    let screen = terminal.end_with([subject.a_move, CTRL_C].concat());
    assert_eq!(screen.picture, after_a_move(subject, "").picture);
}

/// A wrapper may stop first, and then the shell takes the terminal back. That is a race.
pub fn ctrl_z_and_fg_work_even_under_a_wrapper(subject: &Subject) {
    for (job, times) in [("\"$@\"", 2), ("sh -c '\"$@\"; :' sh \"$@\"", 30)] {
        let line = job.to_owned() + &"; echo stopped; read -r line; fg >/dev/null".repeat(times);
        let mut terminal = as_job(&subject.fresh(), &line);
        for time in 1..=times {
            terminal.running.send(if time > 1 { "\n" } else { "" });
            terminal.next_picture();
            terminal.running.send("\x1a");
            let text = terminal.running.wait_for(|text| text.matches("stopped").count() == time);
            // All that the game writes must have come before the shell's word.
            let mut screen = Screen::new(80, 24);
            screen.feed(&text[..text.rfind("stopped").expect("the word")]);
            assert!(terminal.is_as_before() && screen.is_put_back(), "{job}: {:?}", screen.modes);
        }
        resume(subject, terminal);
    }
}

/// The shell changes the settings meanwhile, as one that edits its own line does.
pub fn a_game_in_the_background_waits_for_fg(subject: &Subject) {
    let line = "stty -echo; \"$@\" & until grep -q ') T' /proc/$!/stat; do sleep 0.01; done; \
        stty echo; echo stopped; read -r line; fg";
    let mut terminal = as_job(&subject.fresh(), line);
    terminal.watch(|screen| screen.ordinary.text().contains("stopped"));
    assert!(terminal.screen.is_put_back());
    resume(subject, terminal);
}

/// With no descriptor to spare, there can be none for signals.
pub fn signals_that_cannot_be_watched_act_at_once(subject: &Subject) {
    let game = with_default_signals(&in_shell(&subject.fresh(), "ulimit -n 3; exec \"$@\""));
    let mut terminal = Terminal::drawn(&game, WINDOW);
    until_idle(terminal.running.id());
    terminal.signal("TERM");
    assert_eq!(terminal.running.wait_for_exit().signal(), Some(15));
}

/// The game under `strace`, which makes a call fail as `fault` says, and logs it to `log`.
fn with_fault(game: &Program, call: &str, fault: &str, log: &str) -> Program {
    let (calls, fault) = (format!("--trace={call}"), format!("--inject={call}:{fault}"));
    game.through(&["strace", "-o", log, &calls, &fault])
}

pub fn a_failed_read_or_write_puts_the_terminal_back(subject: &Subject) {
    for (call, message) in [("read", "Cannot read input"), ("write", "Cannot write output")] {
        let game = with_fault(&subject.fresh(), call, "error=EIO:when=2", "/dev/null");
        let mut terminal = Terminal::drawn(&game, &format!("{WINDOW} -echo"));
        terminal.running.send("\x0c");
        if call == "read" {
            terminal.next_picture();
            terminal.running.send("\x0c");
        }
        let (outcome, screen) = terminal.finish_on_screen();
        assert_eq!((outcome.status.code(), screen.ordinary.text().as_str()), (Some(1), message));
    }
}

/// Each of the first requests to the terminal fails in turn.
pub fn settings_that_were_not_read_are_not_written(subject: &Subject) {
    let mut unread = 0;
    for turn in 1..=5 {
        let (game, files) = (subject.fresh(), Scratch::default());
        let log = files.0.join("log").display().to_string();
        let fault = format!("error=EIO:when={turn}");
        let game = with_fault(&game, "ioctl", &fault, &log);
        let mut terminal = Terminal::start(&game, WINDOW);
        terminal.running.wait_for(|text| !text.is_empty());
        terminal.running.send("\x04");
        terminal.finish().succeeded();
        let log = std::fs::read_to_string(log).expect("a log");
        if log.lines().any(|call| call.contains("(0, TCGETS") && call.contains("INJECTED")) {
            assert!(!log.contains("TCSETS"), "{log}");
            unread += 1;
        }
    }
    assert!(unread > 0);
}

/// `runsc do` passes no terminal in, so `script` makes one inside the sandbox.
pub fn it_plays_on_a_terminal_in_the_sandbox(subject: &Subject) {
    let line = r#"GAME=$1 SHELL=/bin/sh exec script -qec '"$GAME" --seed=1' /dev/null"#;
    let game = in_shell(&subject.fresh(), line).sandboxed();
    let mut running = game.start();
    running.wait_for(|text| text.contains("\x1b[J"));
    running.send([subject.a_move, CTRL_C].concat());
    running.wait_for_exit();
    let text = running.finish().succeeded().stdout;
    let mut screen = Screen::new(80, 24);
    screen.feed(&text);
    assert!(screen.is_put_back() && text.matches("\x1b[?1049h").count() == 1);
    assert_eq!(screen.picture.text(), after_a_move(subject, "").picture.text());
}
