//! A C file's builds: under our header, or with each compiler that is installed.

use super::compiler::{File, Way};
use super::program::{Attempt, Program, Refusal, Settings};
use crate::failure::{Result, fail};
use crate::source::Source;
use crate::system::{self, is_installed};
use crate::workspace::{RECORDED_MACHINE, RUNTIME, Workspace, machine};
use std::process::Command;

const TIGHT_LINK: &str = "-Oz -s -no-pie -fno-pic -fno-asynchronous-unwind-tables \
    -fno-stack-protector -fcf-protection=none \
    -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro,--hash-style=gnu";
const STATIC_LINK: &str =
    "-Oz -s -static -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro";
/// A way's name, compiler and flags.
const WAYS: [(&str, &str, &str); 5] = [
    ("gcc", "gcc", ""),
    ("gcc -Os -s", "gcc", "-Os -s"),
    ("tight link", "gcc", TIGHT_LINK),
    ("tcc", "tcc", ""),
    ("musl, static", "musl-gcc", STATIC_LINK),
];

/// Golfed C leans on the old dialect, but a newer program may need a newer one.
const DIALECTS: [&str; 3] = ["-std=gnu89", "-std=gnu11", "-std=gnu2x"];
/// The last three are for a program with a `_start` of its own.
const LINKS: [&str; 5] = ["", "-lm", "-nostdlib -static", "-nostartfiles", "-nostartfiles -lm"];

/// gcc, and the clang of the record or else the system's.
pub fn stock_compilers() -> [&'static str; 2] {
    ["gcc", if is_installed("clang-22") { "clang-22" } else { "clang" }]
}

/// The build by the compiler that is named, or else the smallest at `-Oz` by the stock ones.
pub fn on_runtime(workspace: &Workspace, source: &Source, settings: &Settings) -> Result<Attempt> {
    if machine(&workspace.host) != RECORDED_MACHINE {
        return fail("tiny.h is for x86-64 Linux");
    }
    let file = &File::new(source, &settings.flags)?;
    // gcc copies paths into its assembly unescaped, so it is shown no folder's name.
    std::os::unix::fs::symlink(workspace.root.join(RUNTIME), file.scratch.0.join("runtime"))?;
    if let Some(compiler) = settings.c_compiler {
        return under_our_header(file, compiler, file.flags);
    }
    let (flags, [gcc, clang]) = ([&["-Oz".into()], file.flags].concat(), stock_compilers());
    let mut attempts = vec![under_our_header(file, gcc, &flags)?];
    if is_installed(clang) {
        attempts.push(under_our_header(file, clang, &flags)?);
    }
    attempts.sort_by_key(|attempt| attempt.as_ref().map_or(u64::MAX, |program| program.bytes));
    Ok(attempts.remove(0))
}

fn under_our_header(file: &File, compiler: &str, flags: &[String]) -> Result<Attempt> {
    system::need(&[compiler, "ld", "objcopy"])?;
    let mut script = Command::new("sh");
    file.hand_to(script.arg(file.scratch.0.join("runtime/c/build.sh")));
    script.arg(file.built()).args([compiler, "-w", &file.headers()]).args(flags);
    let output = system::run(&mut script)?;
    let [build, version] =
        [compiler, &file.version(compiler)?].map(|name| format!("{name} {}", flags.join(" ")));
    if !output.status.success() {
        return Ok(Err(Refusal { build, errors: system::text(&output.stderr) }));
    }
    Program::copy_of(&file.built(), build, version).map(Ok)
}

/// As a signature is built, and then the ways of the originals that are installed.
pub fn ways(file: &File) -> Result<Vec<Way>> {
    let dialect = file.dialect("gcc -fsyntax-only -w", &DIALECTS)?;
    // The word only decides what is worth trying: the linker says whether there is an entry.
    let links = if file.source.text.contains("_start") { &LINKS } else { &LINKS[..2] };
    let installed = WAYS.into_iter().filter(|way| is_installed(way.1));
    let ways = installed.map(|(name, compiler, flags)| Way {
        name,
        command: format!("{compiler} {flags} -w {dialect}"),
        choices: links.iter().map(|&link| link.into()).collect(),
    });
    Ok(ways.collect())
}
