//! What the games' tests share. Internal: any release may change it.

#![doc(hidden)]

pub mod chance;
pub mod command_line;
pub mod editors;
#[cfg(target_os = "linux")]
pub mod executable;
pub mod originals;
mod program;
mod running;
pub mod signature;
#[cfg(target_os = "linux")]
pub mod terminal;

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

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

/// Makes a module of tests from functions that each take a `&Program`.
/// `$program` is an `Option`: none skips them, and has said why.
#[macro_export]
macro_rules! suite {
    ($module:ident, $program:expr, [$($test:ident),* $(,)?]) => {
        mod $module {
            use super::*;
            $(#[test]
            fn $test() {
                if let Some(program) = $program {
                    super::$test(&program);
                }
            })*
        }
    };
}
