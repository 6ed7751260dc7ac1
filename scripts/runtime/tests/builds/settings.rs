//! Whatever the user's settings, a release build gives games that play. These tests are
//! slow, and need mold, gold and clang: `cargo test -p tiny-runtime -- --ignored`.

use crate::{cargo, root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use testkit::{Edition, Program, Scratch};

const GAMES: [&str; 3] = ["reverse", "othello", "g2048"];

struct Build {
    folder: PathBuf,
    messages: String,
}

/// Builds all six under `name`, with what `change` does to Cargo's command.
fn build(name: &str, change: impl FnOnce(&mut Command)) -> Build {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("settings").join(name);
    let mut cargo = cargo(&root(), &target);
    change(cargo.arg("--features=full"));
    let output = cargo.output().unwrap();
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{name}: {messages}");
    Build { folder: target.join("release"), messages }
}

fn with_variables(name: &str, variables: &[(&str, &str)]) -> Build {
    build(name, |cargo| {
        cargo.envs(variables.iter().copied());
    })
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
            let [ours, usual] = [ours, usual].map(|program| std::fs::read(program.path).unwrap());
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
#[ignore = "slow"]
fn another_linker_changes_no_byte() {
    for (name, flags) in [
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
fn unwinding_is_hosted_with_a_warning() {
    // No build script can see a setting that is given like this.
    let settings =
        ["--config=profile.release.panic='unwind'", "--config=profile.release.lto=false"];
    build("unwind", |cargo| {
        cargo.args(settings);
    })
    .assert_hosted("panic = \"unwind\"");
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
    use std::os::unix::fs::PermissionsExt;
    let tools = Path::new(env!("CARGO_TARGET_TMPDIR")).join("settings/tools");
    std::fs::create_dir_all(&tools).unwrap();
    let rustc =
        "[ \"$1\" = --print=sysroot ] && [ $# = 1 ] && exec echo /nowhere; exec rustc \"$@\"";
    for (name, script) in [("distribution-rustc", rustc), ("ld.lld", "exit 1")] {
        std::fs::write(tools.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        std::fs::set_permissions(tools.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    let build = with_variables("gnu-ld", &[("PATH", &path), ("RUSTC", "distribution-rustc")]);
    build.assert_bare();
    // The two linkers fill gaps with different bytes.
    let size = |program: Program| program.path.metadata().unwrap().len();
    assert!(build.programs().map(size).eq(USUAL.programs().map(size)));
}
