//! A C file's builds: under our header, or with each compiler that is installed.

use super::compiler::{File, Way, headers_beside, readable_path};
use super::program::{Attempt, Program, Refusal, Settings};
use crate::failure::{Result, fail};
use crate::source::Source;
use crate::system::{self, Scratch, is_installed};
use crate::workspace::{RECORDED_MACHINE, RUNTIME, Workspace, machine};
use std::path::Path;
use std::process::Command;

const TIGHT_LINK: &str = "-Oz -s -no-pie -fno-pic -fno-asynchronous-unwind-tables \
    -fno-stack-protector -fcf-protection=none \
    -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro,--hash-style=gnu";
const STATIC_LINK: &str =
    "-Oz -s -static -Wl,--gc-sections,--build-id=none,-z,noseparate-code,-z,norelro";

/// Golfed C leans on the old dialect, but a newer program may need a newer one.
const DIALECTS: [&str; 3] = ["-std=gnu89", "-std=gnu11", "-std=gnu2x"];
/// The last three are for a program with a `_start` of its own.
const LINKS: [&str; 5] = ["", "-lm", "-nostdlib -static", "-nostartfiles", "-nostartfiles -lm"];

/// gcc, and the clang of the record or else the system's.
pub fn stock_compilers() -> [&'static str; 2] {
    ["gcc", if is_installed("clang-22") { "clang-22" } else { "clang" }]
}

/// The smallest build at `-Oz` by the stock compilers that are installed, or by the one named.
pub fn on_runtime(workspace: &Workspace, source: &Source, settings: &Settings) -> Result<Attempt> {
    if machine(&workspace.host) != RECORDED_MACHINE {
        return fail("tiny.h is for x86-64 Linux");
    } else if let Some(compiler) = &settings.c_compiler {
        return under_our_header(workspace, source, compiler, &settings.flags);
    }
    let flags = [&["-Oz".into()], &settings.flags[..]].concat();
    let mut attempts = Vec::new();
    for compiler in
        stock_compilers().into_iter().filter(|&name| name == "gcc" || is_installed(name))
    {
        attempts.push(under_our_header(workspace, source, compiler, &flags)?);
    }
    attempts.sort_by_key(|attempt| attempt.as_ref().map_or(u64::MAX, |program| program.bytes));
    if let [Ok(program), Err(refusal)] = &attempts[..] {
        let file = source.path.display();
        eprintln!("{file} compiles with {}, but not with {}.", program.build, refusal.build);
    }
    Ok(attempts.remove(0))
}

fn under_our_header(
    workspace: &Workspace,
    source: &Source,
    compiler: &str,
    flags: &[String],
) -> Result<Attempt> {
    system::need(&[compiler, "ld", "objcopy"])?;
    let scratch = Scratch::new()?;
    let built = scratch.0.join("program");
    // gcc copies paths into its assembly unescaped, so it is shown no folder's name.
    let (runtime, file) = (scratch.0.join("runtime"), readable_path(source, &scratch)?);
    std::os::unix::fs::symlink(workspace.root.join(RUNTIME), &runtime)?;
    let mut script = Command::new("sh");
    script.current_dir(file.with_file_name("")).arg(runtime.join("c/build.sh"));
    script.arg(Path::new(".").join(file.file_name().unwrap_or_default())).arg(&built);
    let output = system::run(script.args([compiler, "-w", &headers_beside(source)?]).args(flags))?;
    let build = format!("{compiler} {}", flags.join(" "));
    if !output.status.success() {
        return Ok(Err(Refusal { build, errors: system::text(&output.stderr) }));
    }
    Program::copy_of(&built, build, format!("{} {}", version(compiler)?, flags.join(" "))).map(Ok)
}

fn version(compiler: &str) -> Result<String> {
    let mut command = Command::new(compiler);
    let number = system::output(command.args(["-dumpfullversion", "-dumpversion"]))?;
    Ok(format!("{compiler} {}", number.trim()))
}

/// As a signature is built, and then the ways of the originals that are installed.
pub fn ways(file: &File) -> Result<Vec<Way>> {
    let mut dialect = DIALECTS[1];
    for candidate in DIALECTS {
        if file.complaints("gcc -fsyntax-only -w", candidate)?.is_none() {
            dialect = candidate;
            break;
        }
    }
    // The word only decides what is worth trying: the linker says whether there is an entry.
    let links = if file.source.text.contains("_start") { &LINKS } else { &LINKS[..2] };
    let way = |name, compiler: &str, command: &str| Way {
        name,
        compiler: compiler.into(),
        command: format!("{command} -w {dialect}"),
        choices: links.iter().map(|&link| link.into()).collect(),
    };
    let gcc = version("gcc")?;
    let mut ways = vec![way("gcc", &gcc, "gcc"), way("gcc -Os -s", &gcc, "gcc -Os -s")];
    ways.push(way("tight link", &gcc, &format!("gcc {TIGHT_LINK}")));
    if is_installed("tcc") {
        let banner = system::output(Command::new("tcc").arg("-v"))?;
        let version = banner.split(' ').nth(2).unwrap_or_default();
        ways.push(way("tcc", &format!("tcc {version}"), "tcc"));
    }
    if is_installed("musl-gcc") {
        let command = format!("musl-gcc {STATIC_LINK}");
        ways.push(way("musl, static", &format!("musl-gcc, {gcc}"), &command));
    }
    Ok(ways)
}
