//! What safe Rust may do on the bare back end either works, or fails to build and says why.

use crate::{cargo, root};
use std::fs;
use std::path::Path;
use testkit::terminal::Terminal;
use testkit::{Edition, Program};

/// Builds `code` as a whole program. Gives it, or the compiler's messages.
pub fn build(name: &str, code: &str) -> Result<Program, String> {
    let shared = Path::new(env!("CARGO_TARGET_TMPDIR")).join("safe-code");
    let folder = shared.join(name);
    fs::create_dir_all(folder.join("src")).unwrap();
    let workspace = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let manifest = format!(
        "[package]\nname = {name:?}\nedition = \"2024\"\n[workspace]\n\
         [dependencies]\ntiny-runtime.path = {:?}\n{}",
        env!("CARGO_MANIFEST_DIR"),
        &workspace[workspace.find("[profile.release]").unwrap()..]
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root().join("reverse-tiny/build.rs"), folder.join("build.rs")).unwrap();
    let source = format!("#![no_std]\n#![no_main]\nuse tiny_runtime::*;\n{code}");
    fs::write(folder.join("src/main.rs"), source).unwrap();
    let output = cargo(&folder, &shared.join("target")).output().unwrap();
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let program = Program::new(Edition::Tiny, shared.join("target/release").join(name));
    assert!(program.is_bare());
    Ok(program)
}

#[track_caller]
pub fn assert_refused(name: &str, code: &str, reason: &str) {
    let messages = build(name, code).err().expect("it must not build");
    assert!(messages.contains(reason), "{messages}");
}

#[test]
#[ignore = "slow"]
fn a_static_that_changes_is_refused() {
    for start in [0, 1] {
        let code = format!(
            "use core::sync::atomic::*; static COUNT: AtomicU8 = AtomicU8::new({start});
             entry!(play);
             fn play(_: &mut Memory) {{
                 while read(&mut 0) {{ print(&[COUNT.fetch_add(1, Ordering::SeqCst)]) }}
             }}"
        );
        assert_refused("counter", &code, "only the stack of a bare program is writable");
    }
}

#[test]
#[ignore = "slow"]
fn a_wrong_layout_fails_the_link() {
    let code = r#"#[unsafe(link_section = ".header.e_version")] static MORE: [u8; 2] = *b"ab";
        entry!(play); fn play(_: &mut Memory) { print(core::hint::black_box(&MORE)) }"#;
    assert_refused("crowded", code, "the code in e_version is longer than 4 bytes");
}

#[test]
#[ignore = "slow"]
fn texts_of_every_length_are_written_whole() {
    let (mut body, mut output, mut errors) = (String::new(), String::new(), String::new());
    for length in [0, 1, 32, 33, 127, 128, 255, 256, 300] {
        let text: String = "a{b}\"\\%\n#;".chars().cycle().take(length).collect();
        body += &format!(
            "print(b{text:?}); print_array(b{text:?}); say!(b{text:?});
             complain!(b{text:?}); say!(error, b{text:?});"
        );
        output += &text.repeat(3);
        errors += &text.repeat(2);
    }
    let code = format!("entry!(play); fn play(_: &mut Memory) {{ {body} }}");
    let outcome = build("texts", &code).unwrap().play("");
    assert_eq!((outcome.stdout, outcome.stderr), (output, errors));
}

#[test]
#[ignore = "slow"]
fn the_compiler_finds_the_functions_that_it_calls() {
    let code = r#"entry!(play);
        fn play(memory: &mut Memory) {
            let n: usize = core::hint::black_box(4);
            memory[..3 * n].fill(b'.');
            memory[..n].copy_from_slice(&core::hint::black_box(b"abcdef")[..n]);
            memory.copy_within(..n, 2);
            memory.copy_within(1..1 + n, 0);
            let (one, other) = (&memory[..n], &memory[1..1 + n]);
            print(&[b'0' + u8::from(one == other), b'0' + u8::from(one > other)]);
            print(&[b'0' + u8::from(one == &core::hint::black_box(b"babc")[..n])]);
            print(core::ffi::CStr::from_bytes_until_nul(memory).unwrap().to_bytes());
            print(core::hint::black_box(c"!").to_bytes());
        }"#;
    assert_eq!(build("copies", code).unwrap().play("").stdout, "011babccd......!");
}

#[test]
#[ignore = "slow"]
fn every_way_to_print_works_with_raw_keys() {
    let code = r#"entry!(play, raw_keys);
        fn play(memory: &mut Memory) {
            assert!(memory.iter().all(|&byte| byte == 0));
            say!(b"key? ");
            memory.fill(b'.');
            read(&mut memory[0]);
            print_array::<2>(part(memory, 0));
            print(&memory[..3]);
        }"#;
    let mut terminal = Terminal::start(&build("keys", code).unwrap(), "");
    terminal.running.wait_for(|text| text == "key? ");
    terminal.running.send("k");
    assert_eq!(terminal.finish().succeeded().stdout, "key? k.k..");
}

#[test]
#[ignore = "slow"]
fn a_panic_exits_with_101() {
    let code = "entry!(play, argument_count);
        fn play(memory: &mut Memory, count: usize) { print(&memory[..count * 300]) }";
    let program = build("panics", code).unwrap();
    assert_eq!(program.play("").stdout, "\0".repeat(300));
    assert_eq!(program.with(&["more"]).start().finish().status.code(), Some(101));
}
