//! Today's figures against the record and the budgets.

use crate::contest::{self, Class};
use crate::failure::Result;
use crate::figures::{self, Kind, ON_AARCH64, RECORD, Row, STOCK_RUST};
use crate::workspace::machine;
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

/// The recorded row of the same build of the same executable for the same machine. A C compiler's
/// version names no machine, and C is built for only one.
pub fn counterpart<'a>(record: &'a [Row], row: &Row) -> Option<&'a Row> {
    record.iter().find(|was| {
        was.program.trim_end_matches(ON_AARCH64) == row.program.trim_end_matches(ON_AARCH64)
            && was.build == row.build
            && (row.program.ends_with(".c") || machine(&was.compiler) == machine(&row.compiler))
    })
}

/// What is wrong with today's rows. Only what a program is golfed for counts, so a comment never
/// does.
pub fn faults(record: &[Row], now: &[Row]) -> Vec<String> {
    let mut faults = Vec::new();
    for row in now {
        let fault = match (row.kind, figures::find_build(record, &row.program, &row.build)) {
            (Kind::Signature | Kind::Original, was)
                if was.is_none_or(|was| was.source != row.source) =>
            {
                Some("has other source counts than the record".into())
            }
            (Kind::Edition, _) => counterpart(record, row).and_then(|was| growth(was, row)),
            _ => None,
        };
        faults.extend(fault.map(|fault| format!("{} ({}) {fault}", row.program, row.build)));
    }
    // Today's rows are held to the record, so the record answers for the rest.
    faults.extend(over_limits(record));
    faults
}

fn growth(was: &Row, row: &Row) -> Option<String> {
    let (recorded, size) = (was.size?, row.size?);
    if was.libc != row.libc {
        Some(format!("has `{}` under libc, and the record has `{}`", row.libc, was.libc))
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
            row => (row.and_then(|row| row.size), "bytes"),
        };
        if let Some(size) = size.filter(|&size| size > limit) {
            faults.push(format!("{name} must stay within {limit} {unit}: it has {size}"));
        }
    }
    let full = record.iter().filter(|row| row.program.ends_with("-full"));
    let total: u64 = full.filter_map(|row| row.size).sum();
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
    use crate::figures::{STOCK_C, TUNED_C, TUNED_RUST, sample};

    /// The faults of one changed row, without the sample's own.
    fn after(program: &str, build: &str, change: impl FnOnce(&mut Row)) -> String {
        let mut row = figures::find_build(&sample(), program, build).unwrap().clone();
        change(&mut row);
        let mut faults = faults(&sample(), &[row]);
        faults.retain(|fault| !over_limits(&sample()).contains(fault));
        faults.concat()
    }

    #[test]
    fn with_the_recorded_toolchain_each_build_is_exact() {
        for (program, build, size) in [
            ("reverse-tiny", STOCK_RUST, 480),
            ("reverse-tiny", TUNED_RUST, 470),
            ("reverse-tiny/c/tiny.c", TUNED_C, 520),
            ("reverse-tiny (aarch64)", STOCK_RUST, 640),
        ] {
            let fault = |size| after(program, build, |row| row.size = Some(size));
            assert_eq!(fault(size), "");
            assert!(fault(size + 1).starts_with(&format!("{program} ({build}) has outgrown")));
            assert!(fault(size - 1).contains("shrunk"));
        }
    }

    #[test]
    fn another_fails_at_a_tenth_over_the_record_of_its_own_processor() {
        for (processor, recorded, most) in [("x86_64", 480, 527), ("aarch64", 640, 703)] {
            let compiler = format!("rustc 9, {processor}-unknown-linux-musl");
            let [less, most, more] = [400, most, most + 1].map(|size| {
                after("reverse-tiny", STOCK_RUST, |row| {
                    (row.size, row.compiler) = (Some(size), compiler.clone())
                })
            });
            assert_eq!([less, most], ["", ""]);
            assert!(more.contains(&format!("recorded {recorded} bytes by 10%")));
        }
    }

    #[test]
    fn comments_do_not_count_but_a_signature_and_libc_do() {
        let comment = |row: &mut Row| row.source.characters = Some(1);
        assert_eq!(after("reverse-tiny", STOCK_RUST, comment), "");
        assert_eq!(after("reverse-full", STOCK_RUST, comment), "");
        assert_eq!(after("reverse-tiny/c/tiny.c", TUNED_C, comment), "");
        assert_eq!(after("runtime", "", comment), "");
        assert!(
            after("g2048-tiny/c/sig.c", "gcc", |row| row.source.lines = Some(1)).contains("counts")
        );
        assert!(after("g2048-tiny", STOCK_RUST, |row| row.libc = "yes".into()).contains("libc"));
    }

    fn built(program: &str, build: &str, bytes: u64) -> Row {
        let mut row = Row { build: build.into(), ..Row::named("reverse", program) };
        (row.size, row.source.characters) = (Some(bytes), Some(bytes));
        row
    }

    #[test]
    fn no_record_may_pass_a_limit_or_lose_the_stock_class() {
        let count = |rows: &[Row]| faults(rows, rows).len();
        let twin = |bytes| built("reverse-tiny/c/tiny.c", STOCK_C, bytes);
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
