//! Turning subjects into rows of figures.

pub mod games;
pub mod originals;
pub mod running;

use crate::build::Attempt;
use crate::failure::Result;
use crate::figures::{Kind, Row};

/// A row like `row` for each of one program's builds. A build is named after itself, unless `row`
/// has a name for it.
pub fn rows(row: &Row, attempts: Vec<Attempt>) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for attempt in attempts {
        let mut built = match attempt {
            Ok(program) => {
                let libc = if program.needs_libc()? { "yes" } else { "no" }.into();
                let (build, compiler) = (program.build, program.compiler);
                Row { size: Some(program.bytes), libc, build, compiler, ..row.clone() }
            }
            Err(refusal) => {
                let error = first_error(&refusal.errors);
                eprintln!("{} does not compile with {}:\n{error}", row.program, refusal.build);
                Row { build: refusal.build, ..row.clone() }
            }
        };
        if !row.build.is_empty() {
            built.build.clone_from(&row.build);
        }
        rows.push(built);
    }
    Ok(rows)
}

/// Of a program's builds that stand together, only the first has to succeed.
pub fn all_compiled(rows: &[Row]) -> bool {
    let mut firsts = rows.chunk_by(|one, next| one.program == next.program).map(|rows| &rows[0]);
    firsts.all(|row| row.size.is_some() || row.is_recorded || row.kind == Kind::Runtime)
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
