//! Today's figures against the record and the budgets.

use crate::contest::{self, Class};
use crate::failure::Result;
use crate::figures::{self, Kind, ON_AARCH64, RECORD, Row, STOCK_RUST};
use std::path::Path;

/// The most that a new record may have: a signature's characters, or a stock build's bytes.
const LIMITS: [(&str, u64); 9] = [
    ("reverse-tiny", 474),
    ("othello-tiny", 436),
    ("g2048-tiny", 447),
    ("reverse-tiny/sig.rs", 366),
    ("othello-tiny/sig.rs", 471),
    ("g2048-tiny/sig.rs", 384),
    ("reverse-tiny (aarch64)", 676),
    ("othello-tiny (aarch64)", 639),
    ("g2048-tiny (aarch64)", 750),
];
/// For the full editions together, on x86-64.
const FULL_LIMIT: u64 = 32 * 1024;

/// Whether this is the `compiler` of the record's stock builds. Says so if it is not.
pub fn is_recorded_toolchain(root: &Path, compiler: &str) -> Result<bool> {
    let record = figures::read(&root.join(RECORD))?;
    let first = record.iter().find(|row| row.build == STOCK_RUST);
    let recorded = first.map_or("", |row| &row.compiler);
    if compiler != recorded {
        eprintln!("The figures are for {recorded}, so sizes are not held to the byte.");
    }
    Ok(compiler == recorded)
}

/// The recorded row of the same build of the same executable for the same machine.
pub fn counterpart<'a>(record: &'a [Row], row: &Row) -> Option<&'a Row> {
    record.iter().find(|was| {
        was.program.trim_end_matches(ON_AARCH64) == row.program.trim_end_matches(ON_AARCH64)
            && was.build == row.build
            && was.machine() == row.machine()
    })
}

/// What is wrong with today's rows. Only what a program is golfed for counts, so a comment never
/// does.
pub fn faults(record: &[Row], now: &[Row]) -> Vec<String> {
    let mut faults = Vec::new();
    for row in now {
        let fault = match (row.kind, figures::find_build(record, &row.program, &row.build)) {
            (_, None) => Some("is not in the record".into()),
            (Kind::Signature | Kind::Original, Some(was)) if was.source != row.source => {
                Some("has other source counts than the record".into())
            }
            (Kind::Edition, _) => counterpart(record, row).and_then(|was| growth(was, row)),
            _ => None,
        };
        faults.extend(fault.map(|fault| format!("{} {fault}", name(row))));
    }
    for was in record {
        if figures::find_build(now, &was.program, &was.build).is_none() {
            faults.push(format!("{} is in the record, but is gone", name(was)));
        }
    }
    // Today's rows are held to the record, so the record answers for the rest.
    faults.extend(over_limits(record));
    faults
}

fn name(row: &Row) -> String {
    match row.build.split_once(", ") {
        Some((_, class)) => format!("{}, {class},", row.program),
        None => row.program.clone(),
    }
}

fn growth(was: &Row, row: &Row) -> Option<String> {
    let (old, new) = (was.executable?, row.executable?);
    let (recorded, size) = (old.bytes, new.bytes);
    if old.needs_libc != new.needs_libc {
        Some(format!("has `{}` under libc, and the record has `{}`", row.libc(), was.libc()))
    } else if was.compiler != row.compiler {
        (size * 10 >= recorded * 11)
            .then(|| format!("has outgrown its recorded {recorded} bytes by 10%: it has {size}"))
    } else if size > recorded {
        Some(format!("has outgrown its recorded {recorded} bytes: it has {size}"))
    } else {
        (size < recorded)
            .then(|| format!("has shrunk from {recorded} bytes to {size}, so the record is stale"))
    }
}

fn over_limits(record: &[Row]) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, limit) in LIMITS {
        let (size, unit) = match figures::find(record, name) {
            Some(row) if row.kind == Kind::Signature => (row.source.characters, "characters"),
            row => (row.and_then(Row::size), "bytes"),
        };
        if let Some(size) = size.filter(|&size| size > limit) {
            faults.push(format!("{name} must stay within {limit} {unit}: it has {size}"));
        }
    }
    let full = record.iter().filter(|row| row.program.ends_with("-full"));
    let total: u64 = full.filter_map(Row::size).sum();
    if total > FULL_LIMIT {
        faults.push(format!(
            "the full editions must stay within {FULL_LIMIT} bytes together: they have {total}"
        ));
    }
    for game in contest::games(record) {
        if contest::bout(record, game, Class::Stock).winner() != "Rust" {
            faults.push(format!("Rust must win the stock class in {game}"));
        }
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::{Executable, sample};

    const OTHER: &str = "rustc 9, x86_64-unknown-linux-musl";

    fn after(program: &str, change: impl FnOnce(&mut Row)) -> String {
        let mut now = sample();
        change(now.iter_mut().find(|row| row.program == program).unwrap());
        let standing = over_limits(&sample());
        let mut faults = faults(&sample(), &now);
        faults.retain(|fault| !standing.contains(fault));
        faults.join("\n")
    }

    fn with_size(program: &str, bytes: u64, compiler: Option<&str>) -> String {
        after(program, |row| {
            row.executable.as_mut().unwrap().bytes = bytes;
            row.compiler = compiler.unwrap_or(&row.compiler).into();
        })
    }

    #[test]
    fn the_recorded_toolchain_is_exact() {
        for (program, size) in
            [("reverse-tiny", 480), ("reverse-tiny/c/tiny.c", 520), ("reverse-tiny (aarch64)", 640)]
        {
            assert_eq!(with_size(program, size, None), "");
            assert!(with_size(program, size + 1, None).contains("outgrown"));
            assert!(with_size(program, size - 1, None).contains("shrunk"));
        }
    }

    #[test]
    fn another_fails_at_a_tenth_over() {
        assert_eq!(with_size("reverse-tiny", 400, Some(OTHER)), "");
        assert_eq!(with_size("reverse-tiny", 527, Some(OTHER)), "");
        assert!(with_size("reverse-tiny", 528, Some(OTHER)).contains("by 10%"));
    }

    #[test]
    fn another_processor_is_held_to_its_own_record() {
        let arm = Some("rustc 9, aarch64-unknown-linux-gnu");
        assert_eq!(with_size("reverse-tiny", 703, arm), "");
        assert!(with_size("reverse-tiny", 704, arm).contains("recorded 640"));
    }

    #[test]
    fn comments_do_not_count_but_a_signature_and_libc_do() {
        for program in ["reverse-tiny", "reverse-full", "reverse-tiny/c/tiny.c", "runtime"] {
            assert_eq!(after(program, |row| row.source.characters = Some(1)), "");
        }
        assert!(after("g2048-tiny/c/sig.c", |row| row.source.lines = Some(1)).contains("counts"));
        let libc = after("g2048-tiny", |row| row.executable.as_mut().unwrap().needs_libc = true);
        assert!(libc.contains("libc"));
        let renamed = after("runtime", |row| row.program = "new".into());
        assert_eq!(renamed, "new is not in the record\nruntime is in the record, but is gone");
    }

    #[test]
    fn each_class_has_a_record_of_its_own() {
        let mut now = sample();
        let tuned = now.iter_mut().find(|row| row.build == figures::TUNED_RUST).unwrap();
        tuned.executable.as_mut().unwrap().bytes += 1;
        let fault = "reverse-tiny, tuned, has outgrown its recorded 470 bytes: it has 471";
        assert_eq!(faults(&sample(), &now)[0], fault);
    }

    fn built(program: &str, build: &str, bytes: u64) -> Row {
        let mut row = Row { build: build.into(), ..Row::named("reverse", program) };
        row.source.characters = Some(bytes);
        Row { executable: Some(Executable { bytes, needs_libc: false }), ..row }
    }

    #[test]
    fn no_record_may_pass_a_limit_or_lose_the_stock_class() {
        let count = |rows: &[Row]| faults(rows, rows).len();
        let twin = |bytes| built("reverse-tiny/c/tiny.c", figures::STOCK_C, bytes);
        for (name, limit) in LIMITS {
            let counts = [0, 1].map(|more| count(&[built(name, "cargo", limit + more), twin(999)]));
            assert_eq!(counts, [0, 1], "{name}");
        }
        let rust = || built("reverse-tiny", "cargo", 400);
        assert_eq!([401, 400, 399].map(|bytes| count(&[rust(), twin(bytes)])), [0, 1, 1]);
        let full = |name, bytes| built(name, "cargo", bytes);
        let together = |bytes| count(&[full("a-full", 30_000), full("b-full", bytes)]);
        assert_eq!([together(2768), together(2769)], [0, 1]);
    }
}
