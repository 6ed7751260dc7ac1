//! What the games' tests share. Internal: any release may change it.

#![doc(hidden)]

mod cargo;
pub mod chance;
pub mod command_line;
pub mod editors;
#[cfg(target_os = "linux")]
pub mod executable;
#[cfg(target_os = "linux")]
pub mod faults;
mod game;
pub mod golden;
pub mod originals;
mod program;
mod running;
pub mod screen;
pub mod signature;
#[cfg(target_os = "linux")]
pub mod terminal;
mod twins;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

pub use game::Game;
pub use program::{Edition, Program};
pub use running::{Outcome, Running, until};

/// Says that a test did not run, past the harness's capture of output.
pub fn skipped(reason: &str) {
    let test: String = std::thread::current().name().unwrap_or("a test").to_owned();
    let _ = writeln!(std::io::stderr(), "skipped {test}: {reason}");
}

/// A new empty folder, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Default for Scratch {
    fn default() -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let number: u32 = COUNT.fetch_add(1, Ordering::Relaxed);
        let name: String = format!("tiny-games-{}-{number}", std::process::id());
        let path: PathBuf = std::env::temp_dir().join(name);
        let _ = std::fs::remove_dir_all(&path);
        std::fs::create_dir(&path).expect("a scratch folder");
        Self(path)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// Makes tests of functions that each take a `&Program`, in a module for each
/// program: `suite!([tiny, sig], [one_test, another])`. A program is a method of
/// the harness's `GAME`. One that gives `None` skips its tests, and has said why.
///
/// A second suite in one file needs a name: `suite!(long: [tiny], [a_test])`. After its
/// programs may come `ignored [twin],` for those that only `--ignored` runs.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`GAME` is the harness's")]
macro_rules! suite {
    ([$($program:ident),* $(,)?], $tests:tt) => {
        $($crate::suite!($program, cfg(true), $tests);)*
    };
    ($program:ident, $attribute:meta, [$($test:ident),* $(,)?]) => {
        mod $program {
            $(#[test]
            #[$attribute]
            fn $test() {
                if let Some(program) = Option::<$crate::Program>::from(crate::GAME.$program()) {
                    super::$test(&program);
                }
            })*
        }
    };
    ($module:ident: $programs:tt, $(ignored [$($ignored:ident),*],)? [$($test:tt)*]) => {
        $crate::suite!(@ $module, $programs, [$($($ignored)*)?], [$($test)*]);
    };
    (@ $module:ident, $programs:tt, [$($ignored:ident)*], $tests:tt) => {
        mod $module {
            use super::*;
            $crate::suite!($programs, $tests);
            $($crate::suite!($ignored, ignore = "slow", $tests);)*
        }
    };
}
