//! Whatever the user's settings, a release build gives games that play. These tests are
//! slow: `cargo test -p tiny-runtime -- --ignored`.

use crate::{cargo, root};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use testkit::{Edition, Program, Scratch};

const GAMES: [&str; 3] = ["reverse", "othello", "g2048"];

struct Build {
    folder: PathBuf,
    messages: String,
}

/// A folder that lasts from one run to the next.
fn lasting(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("settings").join(name)
}

/// Builds all six from `checkout` into `target`, with what `change` does to Cargo's command.
fn build_at(checkout: &Path, target: &Path, change: impl FnOnce(&mut Command)) -> Build {
    let mut cargo = cargo(checkout, target);
    change(cargo.arg("--features=full"));
    let output = cargo.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{target:?}: {messages}");
    Build { folder: target.join("release"), messages }
}

fn build(name: &str, change: impl FnOnce(&mut Command)) -> Build {
    build_at(&root(), &lasting(name), change)
}

/// No build script can see a setting that is given like this.
fn with_profile(name: &str, settings: &[&str]) -> Build {
    build(name, |cargo| {
        cargo.args(settings.iter().map(|setting| format!("--config=profile.release.{setting}")));
    })
}

fn with_variables(name: &str, variables: &[(&str, &str)]) -> Build {
    build(name, |cargo| {
        cargo.envs(variables.iter().copied());
    })
}

fn copy_checkout(to: &Path) {
    fs::create_dir(to).unwrap();
    let mut copy = Command::new("cp");
    copy.args(["-r", "Cargo.toml", "Cargo.lock", "scripts"]);
    copy.args(GAMES.map(|game| format!("{game}-tiny"))).arg(to);
    assert!(copy.current_dir(root()).status().unwrap().success());
}

/// Writes a shell script into the folder `tools`, and gives its path.
fn tool(name: &str, script: &str) -> PathBuf {
    let path = lasting("tools").join(name);
    fs::create_dir_all(lasting("tools")).unwrap();
    fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
    path
}

static USUAL: LazyLock<Build> = LazyLock::new(|| with_variables("usual", &[]));

impl Build {
    fn programs(&self) -> impl Iterator<Item = Program> {
        GAMES.into_iter().flat_map(|game| {
            [(Edition::Tiny, "tiny"), (Edition::Full, "full")].map(|(edition, name)| {
                Program::new(edition, self.folder.join(format!("{game}-{name}")))
            })
        })
    }

    /// What each game printed. The tiny ones that take no seed count only in part.
    fn transcripts(&self) -> Vec<String> {
        let state = Scratch::default();
        let played = |program: Program| {
            let program = program
                .variable("XDG_STATE_HOME", Some(&state.0))
                .variable("LLVM_PROFILE_FILE", Some(state.0.join("profile")));
            let input = "5 3\nd3\nx\n16\nwasdwasd\n";
            if program.edition == Edition::Full {
                program.with(&["--seed=1"]).play(input).stdout
            } else if program.path.ends_with("g2048-tiny") {
                let text = program.play(input).stdout;
                assert!(text.matches("\n\n").count() > 3, "{text}");
                text.split("\n\n").next().unwrap().replace(['2', '4'], ".")
            } else {
                program.play(input).stdout.replace(|letter: char| letter.is_ascii_digit(), " ")
            }
        };
        self.programs().map(played).collect()
    }

    #[track_caller]
    fn assert_usual(&self) {
        assert!(!self.messages.contains("hosted"), "{}", self.messages);
        for (ours, usual) in self.programs().zip(USUAL.programs()) {
            let [ours, usual] = [ours, usual].map(|program| fs::read(program.path).unwrap());
            assert!(ours == usual, "{:?}: {} bytes, not {}", self.folder, ours.len(), usual.len());
        }
    }

    #[track_caller]
    fn assert_bare(&self) {
        assert!(!self.messages.contains("hosted"), "{}", self.messages);
        assert!(self.programs().all(|program| program.is_bare()), "{:?}", self.folder);
        assert_eq!(self.transcripts(), USUAL.transcripts(), "{:?}", self.folder);
    }

    #[track_caller]
    fn assert_hosted(&self, cause: &str) {
        let warnings: Vec<_> =
            self.messages.lines().filter(|line| line.contains("hosted, not tiny")).collect();
        assert!(matches!(warnings[..], [one] if one.contains(cause)), "{}", self.messages);
        assert!(self.programs().all(|program| !program.is_bare()));
        assert_eq!(self.transcripts(), USUAL.transcripts());
    }
}

#[test]
#[ignore = "slow, and needs mold, gold and clang"]
fn another_linker_or_place_changes_no_byte() {
    for (name, flags) in [
        // Cargo hashes a crate's origin into its symbols, as this does.
        ("origin", "-Cmetadata=elsewhere"),
        ("mold", "-Clink-arg=-fuse-ld=mold"),
        ("gold", "-Clink-arg=-fuse-ld=gold"),
        ("clang", "-Clinker=clang -Clink-arg=--ld-path=mold"),
    ] {
        with_variables(name, &[("RUSTFLAGS", flags)]).assert_usual();
    }
}

#[test]
#[ignore = "slow"]
fn other_code_settings_stay_bare() {
    for (name, variable, value) in [
        ("s", "CARGO_PROFILE_RELEASE_OPT_LEVEL", "s"),
        ("0", "CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"),
        ("3", "RUSTFLAGS", "-Copt-level=3 -Ctarget-cpu=native"),
        ("large", "RUSTFLAGS", "-Ccode-model=large"),
        ("no-lto", "CARGO_PROFILE_RELEASE_LTO", "false"),
        ("checked", "RUSTFLAGS", "-Cdebug-assertions -Cdebuginfo=2 -Cforce-frame-pointers"),
    ] {
        with_variables(name, &[(variable, value)]).assert_bare();
    }
}

#[test]
#[ignore = "slow"]
fn debug_information_stays_bare() {
    with_profile("debug", &["debug=1"]).assert_bare();
    for (name, settings) in [
        ("packed", &["debug=1", "split-debuginfo='packed'"][..]),
        ("unpacked", &["debug=2", "split-debuginfo='unpacked'", "strip=false", "lto=false"]),
        ("one-package", &["package.othello-tiny.debug=1", "split-debuginfo='packed'"]),
    ] {
        with_profile(name, settings).assert_bare();
    }
}

#[test]
#[ignore = "slow"]
fn debug_information_that_the_linker_splits_is_hosted_with_a_warning() {
    let variables = [
        ("RUSTFLAGS", "-Clinker-plugin-lto"),
        ("CARGO_PROFILE_RELEASE_DEBUG", "1"),
        ("CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO", "packed"),
    ];
    with_variables("linker-lto", &variables).assert_hosted("-Clinker-plugin-lto");
}

#[test]
#[ignore = "slow"]
fn a_build_with_symbols_plays() {
    with_variables("symbols", &[("TINY_BUILD", "symbols")]).assert_bare();
}

#[test]
#[ignore = "slow"]
fn unwinding_is_hosted_with_a_warning() {
    with_profile("unwind", &["panic='unwind'", "lto=false"]).assert_hosted("panic = \"unwind\"");
}

#[test]
#[ignore = "slow"]
fn flags_that_need_libc_are_hosted_with_a_warning() {
    let variables =
        [("RUSTFLAGS", "-Cinstrument-coverage"), ("CARGO_PROFILE_RELEASE_LTO", "false")];
    let scratch = Scratch::default();
    build("coverage", |cargo| {
        cargo.envs(variables).env("LLVM_PROFILE_FILE", scratch.0.join("profile"));
    })
    .assert_hosted("-Cinstrument-coverage");
}

#[test]
#[ignore = "slow"]
fn a_rust_without_lld_links_with_gnu_ld() {
    let rustc =
        "[ \"$1\" = --print=sysroot ] && [ $# = 1 ] && exec echo /nowhere; exec rustc \"$@\"";
    tool("distribution-rustc", rustc);
    tool("ld.lld", "exit 1");
    let path = format!("{}:{}", lasting("tools").display(), std::env::var("PATH").unwrap());
    let tools = [("PATH", path.as_str()), ("RUSTC", "distribution-rustc")];
    let split = [("RUSTFLAGS", "-Cdebuginfo=1 -Csplit-debuginfo=packed")];
    with_variables("gnu-ld-packed", &[&tools[..], &split].concat()).assert_bare();
    let build = with_variables("gnu-ld", &tools);
    build.assert_bare();
    // The two linkers fill gaps with different bytes.
    let sizes = |build: &Build| {
        GAMES.map(|game| build.folder.join(format!("{game}-tiny")).metadata().unwrap().len())
    };
    assert_eq!(sizes(&build), sizes(&USUAL));
}

#[test]
#[ignore = "slow"]
fn the_trial_goes_through_the_wrappers() {
    let wrapper = tool("coverage-wrapper", "exec \"$@\" -Cinstrument-coverage");
    let scratch = Scratch::default();
    for name in ["RUSTC_WRAPPER", "RUSTC_WORKSPACE_WRAPPER"] {
        build(name, |cargo| {
            cargo.env(name, &wrapper).env("CARGO_PROFILE_RELEASE_LTO", "false");
            cargo.env("LLVM_PROFILE_FILE", scratch.0.join("profile"));
        })
        .assert_hosted("does not link");
    }
    with_variables("wrapped", &[("RUSTC_WRAPPER", "env"), ("RUSTC_WORKSPACE_WRAPPER", "")])
        .assert_usual();
}

#[test]
#[ignore = "slow"]
fn a_moved_folder_links_again() {
    let scratch = Scratch::default();
    let place = |name: &str| scratch.0.join(name);
    copy_checkout(&place("first"));
    build_at(&place("first"), &place("first/target"), |_| {});
    for (from, to, checkout, target) in [
        ("first", "second", "second", "second/target"),
        ("second/target", "target", "second", "target"),
        ("second", "third", "third", "target"),
    ] {
        fs::rename(place(from), place(to)).unwrap();
        let source = fs::File::open(place(checkout).join("reverse-tiny/src/main.rs")).unwrap();
        source.set_modified(std::time::SystemTime::now()).unwrap();
        build_at(&place(checkout), &place(target), |_| {}).assert_usual();
    }
    let again = build_at(&place("third"), &place("target"), |_| {});
    assert!(!again.messages.contains("Compiling"), "{}", again.messages);
}

#[test]
#[ignore = "slow"]
fn odd_characters_in_the_path_do_no_harm() {
    let scratch = Scratch::default();
    let build_in = |name: &str| {
        let checkout = scratch.0.join(name);
        copy_checkout(&checkout);
        build_at(&checkout, &checkout.join("target"), |_| {})
    };
    build_in("a\tb \x1f'\"`$x*\\,=#;@é").assert_usual();
    build_in("two\nlines").assert_hosted("not one line");
}
