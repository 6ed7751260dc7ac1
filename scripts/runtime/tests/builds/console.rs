//! The full editions' console, in a program of its own. The games' tests have its faults.

use crate::safe_code::build;

/// Its buffers are tiny, and it ends by returning.
const NAMES_KEYS: &str = r##"use console::*;
    full_entry!(play);
    fn play(_: Arguments) {
        let mut console: Console<KEYS_AND_TYPING, 5, 3> = Console::NEW;
        console.warn(text!("a text longer than the buffer"));
        console.flush();
        console.begin_picture();
        loop {
            match console.key() {
                Key::Quit => return say(&mut console, text!("quit "), u32::MAX),
                Key::Redraw => console.put(text!("redraw")),
                Key::Arrow(arrow) => say(&mut console, text!("arrow "), arrow.into()),
                Key::Click { column, row } => say(&mut console, text!("click "), column * 1000 + row),
                Key::Typed(byte) => console.number(byte.into()),
            }
            console.push(b' ');
        }
    }
    fn say(console: &mut Console<KEYS_AND_TYPING, 5, 3>, name: Text, number: u32) {
        console.put(name);
        console.number(number);
    }"##;

#[test]
#[ignore = "slow"]
fn keys_are_decoded_and_no_text_is_lost() {
    let program = build("console", NAMES_KEYS).unwrap();
    let table: [(&[u8], &str); 9] = [
        (b"", ""),
        ("d\u{ff13}\u{3000}\u{e9}\0\r".as_bytes(), "100 51 32 128 0 13 "),
        (b"\x1b[A\x1bOB\x1b[1;5C\x1b[[D\x1b[3$x\x1bx", "arrow 0 arrow 1 arrow 2 120 120 "),
        (b"\x1b[<0;9;5M\x1b[<0;9;5m\x1b[<0;300;101M", "click 9005 click 300101 "),
        // Another button, the wheel, and a click with Shift.
        (b"\x1b[<2;9;5M\x1b[<64;9;5M\x1b[<4;9;5M", ""),
        (b"\x1b[\x0cA", "redraw arrow 0 "),
        // The keypad's Enter ends as a mouse report does.
        (b"\x1b[<0;9;5m\x1bOMx", "120 "),
        (b"x\x03y", "120 "),
        (b"\xef\xbc", "128 "),
    ];
    for (input, keys) in table {
        let outcome = program.play(input);
        let text = outcome.stdout.split_once("\x1b[?1006h\x1b[H").unwrap().1;
        assert!(text.starts_with(&format!("{keys}quit 4294967295\x1b")), "{input:x?}: {text:?}");
        assert!(text.ends_with("\x1b[?1049l"));
        assert_eq!(outcome.stderr, "a text longer than the buffer");
    }
}
