//! `size.sh FILE...`

use crate::support::Folder;

const COUNTS: &str = "characters bytes lines columns";

fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The smallest Rust with an entry of its own. It needs a recent edition.
const BARE_RUST: &str = "#![no_std]\n#![no_main]\n\
    #[unsafe(no_mangle)] fn _start() -> ! { let _ = c\"é\"; loop {} }\n\
    #[panic_handler] fn p(_: &core::panic::PanicInfo) -> ! { loop {} }\n";

#[test]
#[ignore = "slow"]
fn c_builds_without_options_and_is_never_run() {
    let folder = Folder::new("c");
    let programs = [
        ("-new dialect.c", "main(){for(int i=0;i<1;i++)creat(\"ran\",0);}", "gcc -Os -s|yes"),
        ("maths.c", "double sin(double);main(c){return sin(c);}", "gcc -Os -s -lm|yes"),
        ("start.c", "_start(){puts(\"\");for(;;);}", "gcc -Os -s -nostartfiles|yes"),
        // The loader's name as mere text is no need for libc.
        ("bare.c", "char*s=\"ld-linux\";_start(){for(;;);}", "gcc -Os -s -nostdlib -static|no"),
    ];
    for (name, source, build) in programs {
        folder.write(name, source);
        let ran = folder.script("size", &["--tsv", name]).passed();
        assert_eq!(ran.cells(name, "build libc")[0], build);
        let tight = &ran.cells(name, "executable")[1];
        assert!(tight.parse::<u64>().unwrap() < ran.size(name));
    }
    assert!(!folder.0.join("ran").exists());
}

#[test]
fn saved_text_is_counted_and_built_with_the_users_flags() {
    let folder = Folder::new("saved");
    folder.write("beside.h", "#define ZERO 0\n");
    folder.write("wide.c", utf_16("#include \"beside.h\"\rmain(){return ZERO+ONE;}"));
    // The second byte of this character is a backslash.
    folder.write("2ch.c", b"main(){puts(\"\\n\x95\x5c\");}\r\n");
    let arguments = ["--tsv", "--encoding=SHIFT_JIS", "--cflags", "-DONE=1", "wide.c", "2ch.c"];
    let ran = folder.script("size", &arguments).passed();
    assert_eq!(ran.cells("wide.c", COUNTS)[0], "43|90|2|24");
    assert_eq!(ran.cells("2ch.c", COUNTS)[0], "20|23|1|20");
}

#[test]
fn a_broken_file_gets_its_counts_its_first_error_and_status_1() {
    let folder = Folder::new("broken");
    for (name, source, counts) in [
        ("a.c", "main(){first;\nsecond;}\n", "21|23|2|13"),
        ("link.c", "main(){first();\nsecond();}\n", "25|27|2|15"),
        ("a.rs", "fn main(){first;\nsecond;}\n", "24|26|2|16"),
    ] {
        folder.write(name, source);
        let ran = folder.script("size", &["--tsv", name]).ended(1, &["first"]);
        assert!(!ran.errors.contains("second"), "{}", ran.errors);
        assert_eq!(ran.cells(name, &format!("{COUNTS} executable")), [format!("{counts}|")]);
    }
}

#[test]
fn against_a_game_the_ratios_are_the_users_over_the_originals() {
    let folder = Folder::new("against");
    let name = "<a>|[b].c";
    folder.write(name, format!("{:100}", "main(){}"));
    let ran = folder.script("size", &["--tsv", "--against", "reverse", name]).passed();
    let expected = format!("reverse|0.25|{:.2}", ran.size(name) as f64 / 4440.0);
    assert_eq!(ran.cells(name, "game characters_ratio executable_ratio")[0], expected);
    let table = folder.script("size", &["--against=2048", name]).passed().out;
    for part in [r"| \<a\>\|\[b\].c ", " 0.21 |", "| 2048 stand-in †", "| g2048-tiny †"] {
        assert!(table.contains(part), "no {part} in {table}");
    }
}

#[test]
#[ignore = "slow"]
fn rust_without_std_builds_plain_and_for_size() {
    let folder = Folder::new("bare");
    folder.write("-my game.rs", utf_16(BARE_RUST));
    let ran = folder.script("size", &["--tsv", "-my game.rs"]).passed();
    assert_eq!(ran.cells("-my game.rs", "characters libc"), ["150|no"; 2]);
    assert!(ran.cells("-my game.rs", "build")[1].starts_with("for size"));
}

#[test]
fn a_cargo_project_is_measured_by_its_release_build() {
    let folder = Folder::new("project");
    let manifest = "[package]\nname='mine'\nedition='2021'\n[profile.release]\nstrip=true\n";
    let main = "#[cfg(all(asked, not(debug_assertions)))] fn main() {}\n";
    folder.write("mine/Cargo.toml", manifest);
    folder.write("mine/src/main.rs", main);
    folder.write("mine/src/bin/notes.txt", "not source");
    let failed = folder.script("size", &["--tsv", "mine"]).ended(1, &["`main` function not found"]);
    assert_eq!(failed.cells("mine", "bytes"), [(manifest.len() + main.len()).to_string()]);
    let ran = folder.script("size", &["--tsv", "--rustflags", "--cfg asked", "mine"]).passed();
    assert!((100_000..1_000_000).contains(&ran.size("mine")));
    assert!(!folder.0.join("mine/target").exists());
}

#[test]
#[ignore = "slow"]
fn ordinary_rust_builds_plain_and_for_size() {
    let folder = Folder::new("rust");
    folder.write("a.rs", "\u{feff}mod b;fn main(){\r\nprint!(\"é・\");}");
    folder.write("b.rs", "");
    let ran = folder.script("size", &["--tsv", "a.rs"]).passed();
    assert_eq!(ran.cells("a.rs", "build characters libc"), ["rustc|30|yes", "for size|30|yes"]);
    assert!(ran.cells("a.rs", "executable")[1].parse::<u64>().unwrap() * 2 < ran.size("a.rs"));

    let with_libc = BARE_RUST.replace("fn _start", "extern \"C\" fn main");
    folder.write("libc.rs", with_libc);
    let ran = folder.script("size", &["--tsv", "libc.rs"]).passed();
    assert_eq!(ran.cells("libc.rs", "libc"), ["yes"; 2]);
}
