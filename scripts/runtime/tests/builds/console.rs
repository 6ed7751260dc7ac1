//! The full editions' console, in a program of its own. The games' tests have its faults.

use crate::safe_code::{assert_refused, build};

/// It ends by returning, and its warning is longer than the buffer.
const NAMES_KEYS: &str = r##"use console::*;
    full_entry!(play);
    fn play(console: &mut Console) {
        warn!(console, Quoted(&[b'\x1b'; 5000]));
        loop {
            match console.key_or_character() {
                Key::Quit => return put!(console, "quit ", u32::MAX),
                Key::Redraw => put!(console, "redraw"),
                Key::Arrow(arrow) => put!(console, "arrow ", arrow as u32),
                Key::Click { column, row } => put!(console, "click ", column, b',', row),
                Key::Typed(byte) => put!(console, u32::from(byte)),
            }
            put!(console, b' ');
        }
    }"##;

#[test]
#[ignore = "slow"]
fn keys_are_decoded_and_no_text_is_lost() {
    let program = build("console", NAMES_KEYS).unwrap();
    let table: [(&[u8], &str); 14] = [
        (b"", ""),
        ("d\u{ff13}\u{3000}\u{e9}\u{2013}\0\r".as_bytes(), "100 51 32 255 126 0 13 "),
        (b"\x1b[A\x1bOB\x1b[1;5C\x1b[[D\x1b[3$x\x1bx", "arrow 0 arrow 1 arrow 2 120 120 "),
        (b"\x1b[<0;9;5M\x1b[<0;9;5m\x1b[<0;300;101M", "click 9,5 click 300,101 "),
        // Another button, the wheel, and a click with Shift.
        (b"\x1b[<2;9;5M\x1b[<64;9;5M\x1b[<4;9;5M", ""),
        // Mouse reports of the old kind are bytes, and not characters.
        (b"\x1b[M \xc3\xa9x\x1b[M`\xe9!x", "120 120 "),
        (b"\x1b]11;rgb:2a/2a\x07x\x1bP1$r0m\x1b\\x\x1b[Ix\x1b[?2026;2$yx", "120 120 120 120 "),
        // Alt and `]`, typed by mistake, end at Enter or an arrow.
        (b"\x1b]ab\rx\x1b]ab\x1b[A", "120 arrow 0 "),
        (b"\x1b[\x0cA", "redraw arrow 0 "),
        // The keypad's Enter ends as a mouse report does.
        (b"\x1b[<0;9;5m\x1bOMx", "120 "),
        (b"x\x03y", "120 "),
        (b"\x1b]11;\x03y", ""),
        (b"\xef\xbc", "255 "),
        (b"\xef\x1b[A", "255 arrow 0 "),
    ];
    for (input, keys) in table {
        let outcome = program.play(input);
        assert_eq!(outcome.stdout, format!("{keys}quit 4294967295"), "{input:x?}");
        assert_eq!(outcome.stderr, "?".repeat(5000) + "\n");
    }
}

#[test]
#[ignore = "slow"]
fn safe_code_cannot_start_a_console_from_a_pointer() {
    for (name, call) in [("entry", "entered"), ("process", "sys::Process::new")] {
        let code =
            format!("full_entry!(play); fn play(_: &mut console::Console) {{ {call}(&0); }}");
        assert_refused(name, &code, "call to unsafe function");
    }
}
