//! The faults that every full edition must survive, as two suites for the games' harnesses.

pub mod streams;
pub mod terminal;

use crate::{Program, until};

/// A full edition, and how to play it a little.
pub struct Subject {
    pub program: Program,
    /// Input that plays a move with `--seed=1`. On a terminal, its last key completes the move.
    pub a_move: &'static str,
    /// Input that takes the move back.
    pub undo: &'static str,
}

impl Subject {
    /// The seeded game, with a state folder that no other run has used.
    fn fresh(&self) -> Program {
        self.program.seeded(1).with_new_state()
    }
}

/// `program`, started by a line of shell in which it is `"$@"`.
pub fn in_shell(program: &Program, line: &str) -> Program {
    program.through(&["sh", "-c", line, "sh"])
}

/// Waits until a process has nothing more to do: it sleeps, is stopped or has ended.
fn until_idle(process: u32) {
    until("the program is idle", || {
        let status = std::fs::read_to_string(format!("/proc/{process}/stat")).expect("a process");
        status.rsplit(") ").next().expect("a state").starts_with(['S', 'T', 'Z'])
    });
}

/// Makes tests of the suites that are named, for a `Subject` with these fields.
/// `terminal` is for the games that draw in place.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`GAME` is the harness's")]
macro_rules! faults {
    ([$($suite:ident),*], a_move: $a_move:expr, undo: $undo:expr) => {
        mod faults {
            use $crate::faults::Subject;
            fn subject() -> Subject {
                Subject { program: crate::GAME.full(), a_move: $a_move, undo: $undo }
            }
            $($crate::faults!($suite);)*
        }
    };
    (streams) => {
        $crate::faults!(streams, {
            any_build: [
                input_that_is_not_ready_is_waited_for,
                short_writes_are_finished,
                a_failed_write_gets_one_message_and_status_1,
                a_failed_read_gets_one_message_and_status_1,
                a_failed_message_is_let_pass,
                a_dumb_terminal_gets_what_a_pipe_does,
            ],
            #[ignore = "needs runsc"] gvisor: [it_plays_the_same_in_the_sandbox],
        });
    };
    (terminal) => {
        $crate::faults!(terminal, {
            any_build: [
                keys_act_at_once_and_every_quit_puts_the_terminal_back,
                the_picture_fits_any_window,
                a_resize_or_ctrl_l_redraws,
                colour_is_used_unless_no_color_is_set,
                odd_keys_and_reports_do_nothing_and_swallow_nothing,
                ctrl_c_ends_the_game_inside_a_sequence,
            ],
            bare: [
                every_fatal_signal_puts_the_terminal_back,
                ctrl_z_and_fg_work_even_under_a_wrapper,
                a_game_in_the_background_waits_for_fg,
            ],
            // An emulator needs descriptors of its own, and reports a core dump.
            bare_native: [
                signals_that_cannot_be_watched_act_at_once,
                ctrl_backslash_puts_the_terminal_back,
            ],
            #[ignore = "needs strace"] traced_bare_native: [
                a_failed_read_or_write_puts_the_terminal_back,
                settings_that_were_not_read_are_not_written,
            ],
            #[ignore = "needs runsc and script"] gvisor: [it_plays_on_a_terminal_in_the_sandbox],
        });
    };
    ($suite:ident, {$($(#[$ignore:meta])? $group:ident: $tests:tt,)*}) => {
        mod $suite {
            use super::subject;
            use $crate::faults::$suite::*;
            $(mod $group {
                use super::*;
                $crate::tests!($(#[$ignore])? subject(), $tests);
            })*
        }
    };
}
