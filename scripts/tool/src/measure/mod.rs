//! Turning subjects into rows of figures.

pub mod games;
pub mod originals;
pub mod running;

use crate::build::Attempt;
use crate::figures::{Executable, Row};

pub struct Measured {
    pub rows: Vec<Row>,
    /// Whether everything compiled that had to.
    pub compiled: bool,
}

impl Measured {
    pub fn new() -> Self {
        Self { rows: Vec::new(), compiled: true }
    }

    /// Adds a row like `row` for each of one program's builds. Only the first has to succeed. A
    /// build is named after itself, unless `row` has a name for it.
    pub fn add(&mut self, row: &Row, attempts: &[Attempt]) {
        self.compiled &= attempts.first().is_none_or(Result::is_ok);
        for attempt in attempts {
            let mut row = row.clone();
            let build = match attempt {
                Ok(program) => {
                    let (bytes, needs_libc) = (program.bytes, program.needs_libc);
                    row.executable = Some(Executable { bytes, needs_libc });
                    row.compiler.clone_from(&program.compiler);
                    &program.build
                }
                Err(refusal) => {
                    let error = first_error(&refusal.errors);
                    eprintln!("{} does not compile with {}:\n{error}", row.program, refusal.build);
                    &refusal.build
                }
            };
            if row.build.is_empty() {
                row.build.clone_from(build);
            }
            self.rows.push(row);
        }
    }
}

/// The first error, with the lines under it that show its place. When a link fails, the compiler
/// only says that it did, so the linker's own line is taken.
fn first_error(complaints: &str) -> String {
    const MARKS: [&str; 5] =
        ["error: ", "error[", "Error: ", "undefined reference", "multiple definition"];
    let lines: Vec<&str> = complaints.lines().collect();
    let start = lines.iter().position(|line| {
        MARKS.iter().any(|mark| line.contains(mark)) && !line.contains("linking with")
    });
    let Some(start) = start else { return complaints.trim_end().into() };
    let is_place = |line: &&&str| line.starts_with(|first| " 0123456789".contains(first));
    let place = lines[start + 1..].iter().take_while(is_place).count();
    lines[start..=start + place.min(8)].join("\n")
}
