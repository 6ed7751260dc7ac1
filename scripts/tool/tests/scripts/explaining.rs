//! `explain.sh` and `map.sh`

#![cfg(target_arch = "x86_64")]

use crate::support::{Folder, GAMES, Ran, root, run, utf_16};
use std::path::Path;

struct Row {
    offset: usize,
    bytes: Vec<u8>,
    kind: String,
    source: String,
    /// The text of that line.
    line: String,
    meaning: String,
}

/// The rows of `--tsv`, which must keep the promises that hold for any program.
fn rows(ran: Ran, project: &Path) -> Vec<Row> {
    let tsv = ran.passed().out;
    let mut rows: Vec<Row> = Vec::new();
    for row in tsv.strip_prefix("offset\tbytes\tkind\tsource\tmeaning\n").unwrap().lines() {
        let cells: Vec<_> = row.split('\t').map(String::from).collect();
        let [offset, hex, kind, source, meaning] = cells.try_into().unwrap();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        let bytes = (0..hex.len()).step_by(2).map(byte).collect();
        let line = source.split_once(':').map_or(String::new(), |(file, line)| {
            assert!(Path::new(file).is_relative(), "{row}");
            let path =
                [project, &root()].map(|root| root.join(file)).into_iter().find(|it| it.exists());
            let text = std::fs::read_to_string(path.expect(row)).unwrap();
            text.lines().nth(line.parse::<usize>().unwrap() - 1).unwrap().into()
        });
        let offset = offset.parse().unwrap();
        assert_eq!(offset, rows.last().map_or(0, |last| last.offset + last.bytes.len()));
        assert!(["header", "code", "text", "data"].contains(&&*kind), "{row}");
        assert!(!meaning.is_empty() && !meaning.contains("(bad)"), "{row}");
        assert!(!line.trim().starts_with("//"), "{row}");
        rows.push(Row { offset, bytes, kind, source, line, meaning });
    }
    assert_eq!(size(&rows, |row| row.kind == "code" && row.source.is_empty()), 0, "{tsv}");
    for jump in rows.iter().filter(|row| row.kind == "code" && row.meaning.starts_with('j')) {
        if let Ok(target) = jump.meaning.split([' ', ';']).nth(1).unwrap().parse() {
            assert!(rows.iter().any(|row| row.offset == target), "{}", jump.meaning);
        } else {
            assert!(jump.meaning.starts_with("jmp r"), "{}", jump.meaning);
        }
    }

    let entry = usize::from(u16::from_le_bytes(joined(&rows)[24..26].try_into().unwrap()));
    let first = rows.iter().find(|row| row.offset == entry).unwrap();
    assert!(first.kind == "code" && first.source.contains("runtime/src/tiny/x86_64/"), "{tsv}");
    rows
}

fn size(rows: &[Row], test: impl Fn(&Row) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).map(|row| row.bytes.len()).sum()
}

fn joined(rows: &[Row]) -> Vec<u8> {
    rows.iter().flat_map(|row| row.bytes.clone()).collect()
}

#[test]
#[ignore = "slow"]
fn each_byte_of_each_game_is_explained_once_and_the_map_agrees() {
    let folder = Folder::new("games");
    let mut cargo = folder.cargo(root().to_str().unwrap(), "build -q --release --target-dir");
    run(cargo.arg(&folder.0)).passed();
    for name in GAMES.map(|game| format!("{game}-tiny")) {
        let rows = rows(folder.script("explain", &["--tsv", &name]), &root());
        assert!(joined(&rows) == std::fs::read(folder.0.join("release").join(&name)).unwrap());

        let map = folder.script("map", &[&name]).passed().out;
        let header = map.lines().find(|line| line.starts_with("| header ")).unwrap();
        assert!(header.ends_with(&format!(" {} |", size(&rows, |row| row.kind == "header"))));
        assert_eq!(map.matches("<tiny_start>:").count(), 1);
        for row in &rows {
            assert!(map.contains(&format!("\n{:5}  {:02x} ", row.offset, row.bytes[0])), "{map}");
            // A stub's line has its instruction, under the assembler's name for it.
            if row.kind == "code" && row.line.trim().starts_with('"') {
                let name = if row.meaning.starts_with('j') { "j" } else { &row.meaning[..2] };
                let is_given = row.line.contains("tiny_start:") || row.line.contains(".byte");
                assert!(is_given || row.line.contains(name), "{}: {}", row.meaning, row.line);
            }
        }
    }
    let full = folder.script("map", &["reverse-full"]).passed().out;
    assert!(full.starts_with("| reverse-full ") && full.contains("also e_shoff"), "{full}");
}

/// So small that it gets the plain header.
const SMALL: &str = r#"#![no_std]
#![no_main]
tiny_runtime::entry!(play);
fn play(memory: &mut tiny_runtime::Memory) {
    tiny_runtime::read(&mut memory[0]); // </code><script>&
    memory[0] = memory[0].rotate_left(3);
    tiny_runtime::print(&memory[..1]);
    tiny_runtime::say!(b"</b>\t");
    tiny_runtime::print("\x1b[H après".as_bytes());
    static TABLE: [&[u8]; 2] = [b"one", b"other"];
    tiny_runtime::print(TABLE[usize::from(memory[0] & 1)]);
}
"#;

#[test]
#[ignore = "slow"]
fn a_project_is_explained_under_either_header_unless_its_builds_differ() {
    let folder = Folder::new("explained");
    folder.script("new", &["café"]).passed();
    let explain = |option| folder.script("explain", &[option, "café"]);
    let project = folder.0.join("café");
    let packed = rows(explain("--tsv"), &project);
    let both = packed.iter().find(|row| row.offset == 25).unwrap();
    assert!(both.meaning.starts_with("e_entry (bytes 1-4) = 0x5"), "{}", both.meaning);
    assert!(both.meaning.ends_with("; also p_type = 1: a segment to load"), "{}", both.meaning);
    let measured = folder.script("size", &["--tsv", "café"]).passed().size("café");
    assert_eq!(joined(&packed).len() as u64, measured);
    assert!(folder.script("map", &["café"]).passed().out.starts_with("| café "));

    folder.write("café/src/main.rs", SMALL);
    let plain = rows(explain("--tsv"), &project);
    for (meaning, kind, line) in [
        ("e_phoff = 56", "header", "QUAD(56)"),
        ("e_flags (bytes 1-3), which Linux ignores", "header", "base + 52"),
        ("p_paddr, which Linux ignores", "header", "p_paddr"),
        ("also e_shoff (bytes 0-3)", "code", "enter"),
        ("a constant", "data", "TABLE["),
        ("also e_version", "code", "push rsp"),
        ("lods", "code", "lodsb"),
        ("rol ", "code", "rotate_left"),
        ("5, the length", "data", "say!"),
        (r#""</b>\t""#, "text", "say!"),
        (r#""\x1b[H après""#, "text", "après"),
        ("\"one\"", "text", "static TABLE"),
        ("\"other\"", "text", "static TABLE"),
    ] {
        let row = plain.iter().find(|row| row.meaning.contains(meaning)).expect(meaning);
        assert!(row.kind == kind && row.line.contains(line), "{meaning}: {}", row.line);
    }

    let listing = explain("--").passed().out;
    let own = |line: &str| line.get(..4)?.trim().parse::<usize>().ok();
    let placed = size(&plain, |row| !row.source.is_empty());
    assert_eq!(listing.lines().filter_map(own).sum::<usize>(), placed);
    let said = listing.lines().find(|line| line.contains("say!(")).and_then(own);
    assert_eq!(said, Some(size(&plain, |row| row.source == "src/main.rs:8")));

    let summary = listing.lines().find(|line| line.starts_with("| play ")).unwrap();
    assert!(summary.contains("| main.rs "), "{summary}");

    let page = explain("--html").passed().out;
    assert!(page.contains("&lt;/code&gt;&lt;script&gt;&amp;") && page.contains("&lt;/b&gt;\\t"));
    assert_eq!(page.matches("<span class=\"byte").count(), joined(&plain).len());
    for outside in ["src=", "href=", "url(", "@import", "tool test"] {
        assert!(!page.contains(outside), "{outside}");
    }

    // As with a Rust that has no LLD.
    let script = folder.read("café/runtime/build/main.rs");
    assert!(script.contains("bin/rust-lld") && script.contains("\"ld.lld\""));
    let script = script.replace("bin/rust-lld", "missing").replace("\"ld.lld\"", "\"ld.bfd\"");
    folder.write("café/runtime/build/main.rs", script);
    assert!(rows(explain("--tsv"), &project).iter().any(|row| row.meaning == r#""</b>\t""#));

    let count = "const { 3 + option_env!(\"TINY_BUILD\").is_some() as u32 }";
    folder.write("café/src/main.rs", SMALL.replace("(3)", &format!("({count})")));
    assert_eq!(explain("--tsv").ended(2, &["is not the shipped code"]).out, "");
}

/// The compiler sets `row` and `count` up with no line, on both sides of the runtime's `seed`.
const SET_UP: &str = r#"#![no_std]
#![no_main]
use tiny_runtime::{Memory, entry, print, read, seed};
entry!(play);
const SORTED: u64 = 0x0123_4567_89AB_CDEF;
#[inline(always)]
fn play(memory: &mut Memory) {
    let mut random = seed();
    let (mut row, mut count) = (SORTED, 77_u32);
    while read(&mut memory[0]) {
        random = random.wrapping_mul(count);
        (row, count) = (row.rotate_left(random), count + 1);
        memory[0] = row as u8 ^ count as u8;
        print(&memory[..1]);
    }
}
"#;

#[test]
#[ignore = "slow"]
fn a_file_is_explained_and_the_runtime_is_charged_only_for_its_assembly() {
    let folder = Folder::new("file");
    folder.write("my try.rs", SET_UP);
    let tsv = || folder.script("explain", &["--tsv", "my try.rs"]);
    let rows = rows(tsv(), &folder.0);
    let measured = folder.script("size", &["--tsv", "my try.rs"]).passed().size("my try.rs");
    assert_eq!(joined(&rows).len() as u64, measured);
    let line =
        |meaning| &rows.iter().find(|row| row.meaning.contains(meaning)).expect(meaning).line;
    assert!(line("0x123456789abcdef").starts_with("const SORTED"));
    assert!(line("push rbx").starts_with("fn play("));
    assert!(line("rdtsc").contains("rdtsc"));
    let compiled = ["extern", "rdtsc"].map(|word| size(&rows, |row| row.line.contains(word)));
    assert_eq!(compiled, [0, 3], "only rdtsc and an exchange are the seed's");

    let clean = tsv().out;
    folder.write("my try.rs", utf_16(&SET_UP.replace('\n', "\r\n")));
    assert_eq!(tsv().passed().out, clean);
}

#[test]
#[ignore = "slow"]
fn what_cannot_be_explained_gets_its_reason() {
    let folder = Folder::new("unexplained");
    folder.script("new", &["nim"]).passed();
    let explain = |name, value: &Path| run(folder.ours("explain").env(name, value).arg("nim"));
    explain("PATH", &folder.path_without(&["addr2line"]))
        .ended(2, &["this needs addr2line", "apt install binutils"]);
    explain("CARGO_PROFILE_RELEASE_PANIC", Path::new("unwind")).ended(2, &["only a bare one"]);
    folder.write("nim/Cargo.toml", "[package]\nname = 'nim'\n");
    folder.write("std.rs", "fn main() {}");
    folder.write("broken.rs", "tiny_runtime::entry!(nothing);");
    for (word, reason) in [
        ("nim", "not Rust on tiny-runtime"),
        ("std.rs", "not Rust on tiny-runtime"),
        ("broken.rs", "broken.rs does not compile"),
        ("missing.rs", "no readable file"),
        ("chess", "no game called chess"),
    ] {
        folder.script("explain", &[word]).ended(2, &[reason]);
        folder.script("map", &[word]).ended(2, &[reason]);
    }
}
