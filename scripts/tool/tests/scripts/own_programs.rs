//! `size.sh FILE...`

use crate::support::{Folder, root, run, utf_16};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

const COUNTS: &str = "characters bytes lines columns";

/// The smallest Rust with an entry of its own. It needs a recent edition.
const BARE_RUST: &str = "#![no_std]\n#![no_main]\n\
    #[unsafe(no_mangle)] fn _start() -> ! { let _ = c\"é\"; loop {} }\n\
    #[panic_handler] fn p(_: &core::panic::PanicInfo) -> ! { loop {} }\n";

#[test]
#[ignore = "slow, and needs gcc"]
fn a_file_builds_without_options_then_smaller_and_is_never_run() {
    let folder = Folder::new("ways");
    let with_libc = BARE_RUST.replace("fn _start", "extern \"C\" fn main");
    for (name, source, build, libc) in [
        ("-new dialect.c", "main(){for(int i=0;i<1;i++)creat(\"ran\",0);}", "gcc -Os -s", "yes"),
        ("maths.c", "double sin(double);main(c){return sin(c);}", "gcc -Os -s -lm", "yes"),
        ("start.c", "_start(){puts(\"\");for(;;);}", "gcc -Os -s -nostartfiles", "yes"),
        // The loader's name as mere text is no need for libc.
        ("bare.c", "char*s=\"ld-linux\";_start(){for(;;);}", "gcc -Os -s -nostdlib -static", "no"),
        ("-my game.rs", BARE_RUST, "-Crelocation-model=static", "no"),
        ("libc.rs", &with_libc, "-Clink-arg=-lc", "yes"),
        // A mention of the runtime is no use of it.
        ("a.rs", "// tiny_runtime\nfn main() { print!(\"tiny_runtime::\") }", "rustc", "yes"),
        ("a.c", "/*\n#include \"tiny.h\"\n*/ main(){}", "gcc -Os -s", "yes"),
    ] {
        folder.write(name, source);
        let ran = folder.script("size", &["--tsv", name]).passed();
        assert!(ran.cells(name, "build")[0].ends_with(build), "{}", ran.out);
        assert_eq!(ran.cells(name, "libc")[..2], [libc; 2], "{name}");
        assert!(ran.cells(name, "executable")[1].parse::<u64>().unwrap() < ran.size(name));
    }
    assert!(!folder.0.join("ran").exists());
}

#[test]
#[ignore = "slow, and needs gcc"]
fn saved_text_is_counted_and_built_with_its_neighbours_and_the_users_flags() {
    let folder = Folder::new("saved");
    folder.write("beside.h", "#define ZERO 0\n");
    folder.write("wide.c", utf_16("#include \"beside.h\"\rmain(){return ZERO+ONE;}"));
    // The second byte of this character is a backslash.
    folder.write("2ch.c", b"main(){puts(\"\\n\x95\x5c\");}\r\n");
    folder.write("wide.rs", utf_16(BARE_RUST));
    folder.write("b.rs", "");
    folder.write("a.rs", "\u{feff}mod b;fn main(){\r\nprint!(\"é・\");}");
    let line = "--tsv --encoding=SHIFT_JIS --cflags -DONE=1 wide.c 2ch.c wide.rs a.rs";
    let ran = folder.script("size", &line.split(' ').collect::<Vec<_>>()).passed();
    assert_eq!(ran.cells("wide.c", COUNTS)[0], "43|90|2|24");
    assert_eq!(ran.cells("2ch.c", COUNTS)[0], "20|23|1|20");
    assert_eq!(ran.cells("wide.rs", "characters"), ["150"; 2]);
    assert_eq!(ran.cells("a.rs", "build characters"), ["rustc|30", "for size|30"]);
    assert!(ran.cells("a.rs", "executable")[1].parse::<u64>().unwrap() * 2 < ran.size("a.rs"));
}

#[test]
#[ignore = "needs gcc"]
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
#[ignore = "needs gcc"]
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

const ON_RUNTIME_RUST: &str = "#![no_std]\n#![no_main]\ntiny_runtime::entry!(play);\n\
    fn play(_: &mut tiny_runtime::Memory) { tiny_runtime::print(TEXT.as_bytes()) }\n\
    const TEXT: &str = if cfg!(long) { \"0123456789abcdef\" } else { \"012345\" };\n";
const ON_RUNTIME_C: &str = "#include <tiny.h>\n#ifndef MORE\n#define MORE 0\n#endif\n\
    static const char text[6 + MORE] = \"012345\";\n\
    INLINE void play(uint8_t *unused) { print(text, sizeof text); }\nENTRY(play);\n";

#[test]
#[ignore = "needs gcc and binutils"]
#[cfg(target_arch = "x86_64")]
fn a_file_on_the_runtime_is_built_on_it_with_the_users_flags() {
    let folder = Folder::new("runtime");
    folder.write("a.rs", ON_RUNTIME_RUST);
    folder.write("a.c", ON_RUNTIME_C);
    let usual = folder.script("size", &["--tsv", "a.rs", "a.c"]).passed();
    let flags = ["--tsv", "--rustflags=--cfg long", "--cflags=-DMORE=10", "a.rs", "a.c"];
    let longer = folder.script("size", &flags).passed();
    for name in ["a.rs", "a.c"] {
        assert_eq!(usual.cells(name, "libc"), ["no"]);
        assert!(usual.size(name) < 200);
        assert_eq!(longer.size(name), usual.size(name) + 10);
    }

    // An older file in the place of a newer one is still another program.
    folder.write("b.rs", ON_RUNTIME_RUST.replace("\"012345\"", "\"0123456\""));
    folder.shell("touch -t 200001010000 b.rs && mv b.rs a.rs");
    assert_eq!(folder.script("size", &["--tsv", "a.rs"]).size("a.rs"), usual.size("a.rs") + 1);
}

#[test]
#[ignore = "slow, and needs gcc and binutils"]
#[cfg(target_arch = "x86_64")]
fn a_file_with_no_entry_point_does_not_compile() {
    let folder = Folder::new("entry");
    let unexported = BARE_RUST.replace("#[unsafe(no_mangle)]", "");
    let [c, rust] = [(ON_RUNTIME_C, "ENTRY"), (ON_RUNTIME_RUST, "tiny_runtime::entry")]
        .map(|(source, entry)| source.replace(entry, "//"));
    for (name, source, flags) in [
        ("comment.c", "/* _start */ int f(){return 1;}", "-g"),
        ("text.c", "char*s=\"_start\";f(){puts(s);}", "-g"),
        ("static.c", "static _start(){for(;;);}", "-g"),
        ("flags.c", "f(){}", "-nostdlib"),
        ("unexported.rs", &unexported, "-g"),
        ("std.rs", "#![no_main] // _start\n", "-g"),
        ("runtime.c", &c, "-g"),
        ("runtime.rs", &rust, "-g"),
    ] {
        folder.write(name, source);
        let ran = folder.script("size", &["--tsv", "--cflags", flags, name]);
        assert_eq!(ran.cells(name, "executable"), [""], "{name}");
        let errors = ran.ended(1, &["does not compile"]).errors;
        let causes = ["main", "entry", "ENTRY", "_start"];
        assert!(causes.iter().any(|word| errors.contains(word)), "{errors}");
    }
    folder.write("fine.rs", "fn main() { let unused = \"entry symbol\"; }");
    folder.script("size", &["fine.rs"]).passed();
}

#[test]
#[ignore = "slow, and needs gcc and binutils"]
#[cfg(target_arch = "x86_64")]
fn any_name_will_do_for_a_file_or_a_project() {
    let folder = Folder::new("names");
    let names: [&[u8]; 4] =
        ["café 日本".as_bytes(), b"-@%41#'\"\\ $(x)", b"tab\tand\nline", b"caf\xe9"];
    let sources =
        [(".rs", ON_RUNTIME_RUST), (".c", ON_RUNTIME_C), (".c", "main(){}"), (".rs", BARE_RUST)];
    for (name, (ending, source)) in names.iter().flat_map(|name| sources.map(|one| (name, one))) {
        let own = [name, ending.as_bytes()].concat();
        let path = folder.0.join(OsStr::from_bytes(name)).join(OsStr::from_bytes(&own));
        std::fs::create_dir_all(path.with_file_name("")).unwrap();
        std::fs::write(&path, source).unwrap();
        run(folder.ours("size").arg(&path)).passed();
    }
    // Assembly in the file itself, under a name that would end a string.
    folder.write("a\"\tb/a.c", ON_RUNTIME_C.replace("print(", "say(\"a\"); print("));
    assert_eq!(folder.script("size", &["a\"\tb/a.c"]).passed().errors, "");
    for project in ["café", "a b#%41/nim"] {
        folder.script("new", &[project]).passed();
        assert!(folder.script("size", &["--tsv", project]).passed().size(project) < 400);
        folder.script("explain", &[project]).passed();
    }
}

#[test]
fn every_status_is_one_of_ours() {
    let folder = Folder::new("status");
    folder.write("worse/Cargo.toml", "[package");
    folder.write("broken.rs", ON_RUNTIME_RUST.replace("TEXT.", "OTHER."));
    folder.script("size", &["worse"]).ended(2, &["cargo failed"]);
    folder.script("size", &["broken.rs"]).ended(1, &["--> broken.rs:4"]);
    folder.script("explain", &["broken.rs"]).ended(2, &["OTHER"]);
    let mut full = folder.command("sh");
    full.args(["-c", "\"$0\" missing.rs 2>/dev/full"]).arg(root().join("scripts/size.sh"));
    run(&mut full).ended(2, &[]);
}
