//! Today's figures against the record and the budgets.

use crate::figures::{self, Executable, Kind, ON_AARCH64, Row};
use crate::toolchain::machine;

/// The machine of the record's rows, but for those that name another.
pub const RECORDED_MACHINE: &str = "x86_64-linux";
const BUDGETS: [(&str, u64); 3] =
    [("reverse-full", 2560), ("othello-full", 8192), ("g2048-full", 5120)];
/// The full editions together stay under an empty C `main` from `gcc -Os -s`.
const EMPTY_C_PROGRAM: u64 = 14_392;

/// A twin's compiler names no machine, and builds for the recorded one.
fn machine_of(row: &Row) -> String {
    if row.program.ends_with(".c") { RECORDED_MACHINE.into() } else { machine(&row.compiler) }
}

/// The recorded row of the same executable for the same machine.
pub fn counterpart<'a>(record: &'a [Row], row: &Row) -> Option<&'a Row> {
    record.iter().find(|was: &&Row| {
        was.program.trim_end_matches(ON_AARCH64) == row.program.trim_end_matches(ON_AARCH64)
            && machine_of(was) == machine_of(row)
    })
}

/// What is wrong with today's rows. Only what a program is golfed for counts, so a comment never
/// does.
pub fn faults(record: &[Row], now: &[Row]) -> Vec<String> {
    let mut faults: Vec<String> = Vec::new();
    for row in now {
        let name: &str = &row.program;
        let fault: Option<String> = match (row.kind, figures::find(record, name)) {
            (_, None) => Some("is not in the record".into()),
            (Kind::Signature | Kind::Original, Some(was)) if was.source != row.source => {
                Some("has other source counts than the record".into())
            }
            (Kind::Edition, _) => counterpart(record, row).and_then(|was: &Row| growth(was, row)),
            _ => None,
        };
        faults.extend(fault.map(|fault: String| format!("{name} {fault}")));
    }
    for was in record.iter().filter(|was: &&Row| figures::find(now, &was.program).is_none()) {
        faults.push(format!("{} is in the record, but is gone", was.program));
    }
    faults.extend(over_budget(record, now));
    faults
}

fn growth(was: &Row, row: &Row) -> Option<String> {
    let (old, new): (Executable, Executable) = (was.executable?, row.executable?);
    let (recorded, size): (u64, u64) = (old.bytes, new.bytes);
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

/// Another compiler is held only to the margin over the record.
fn over_budget(record: &[Row], now: &[Row]) -> Vec<String> {
    let mut faults: Vec<String> = Vec::new();
    let mut total: u64 = 0;
    for (name, budget) in BUDGETS {
        let row: Option<&Row> = figures::find(now, name).filter(|row: &&Row| {
            machine_of(row) == RECORDED_MACHINE
                && figures::find(record, name).is_some_and(|was: &Row| was.compiler == row.compiler)
        });
        let size: u64 = row.and_then(Row::size).unwrap_or(0);
        if size > budget {
            faults.push(format!("{name} must stay within {budget} bytes: it has {size}"));
        }
        total += size;
    }
    if total >= EMPTY_C_PROGRAM {
        faults.push(format!(
            "the full editions must stay under {EMPTY_C_PROGRAM} bytes together: they have {total}"
        ));
    }
    faults
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figures::sample;

    const OTHER: &str = "rustc 9, x86_64-unknown-linux-musl";

    fn after(program: &str, change: impl FnOnce(&mut Row)) -> String {
        let mut now = sample();
        change(now.iter_mut().find(|row| row.program == program).unwrap());
        faults(&sample(), &now).join("\n")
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
    fn budgets_hold_whatever_the_record_says() {
        let count = |sizes: [u64; 3]| {
            let rows = BUDGETS.iter().zip(sizes).map(|(&(name, _), bytes)| Row {
                executable: Some(Executable { bytes, needs_libc: false }),
                compiler: OTHER.into(),
                ..Row::named("", name)
            });
            let rows: Vec<_> = rows.collect();
            faults(&rows, &rows).len()
        };
        assert_eq!([count([2560, 8192, 3639]), count([1, 1, 5120])], [0, 0]);
        assert_eq!(
            [count([2560, 8192, 3640]), count([2561, 8193, 1]), count([1, 1, 5121])],
            [1, 2, 1]
        );
    }
}
