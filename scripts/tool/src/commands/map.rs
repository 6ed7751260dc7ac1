use crate::arguments::Arguments;
use crate::draw::markdown;
use crate::draw::text::grouped;
use crate::failure::{Result, fail};
use crate::release::{self, Built};
use crate::system::{self, output};
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: map.sh GAME

Shows where an executable's bytes go, and its disassembly. GAME is reverse,
othello or g2048, or an executable's name such as othello-full.
";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let word: String = Arguments::parse(words, &[])?.only("game")?;
    let workspace: Workspace = Workspace::open(root)?;
    let game: &Game = workspace.game(&word)?;
    let name: String = if word.contains("-full") { game.full() } else { game.tiny() };
    system::need(&["nm", "objdump", "od"])?;

    let toolchain: Toolchain = Toolchain::native(&workspace)?;
    let file: PathBuf = release::games(&workspace, &toolchain, Some(&name))?.executable(&name)?;
    let mut command: Command = release::command(&workspace, &toolchain, "build", "symbols")?;
    command.env("TINY_BUILD", "symbols").env("CARGO_PROFILE_RELEASE_STRIP", "false");
    let with_symbols: PathBuf =
        Built::by(command.args(["--features", "full", "--bin", &name]))?.executable(&name)?;

    // The linker script marks where each part starts.
    let listing: String = output(Command::new("nm").arg("-n").arg(&with_symbols))?;
    let address: &dyn Fn(&str) -> Option<u64> = &|mark: &str| {
        let line: &str = listing.lines().find(|line: &&str| line.get(19..) == Some(mark))?;
        u64::from_str_radix(&line[..16], 16).ok()
    };
    let [Some(base), Some(code), Some(data)] = ["base", "code", "data"].map(address) else {
        return fail("this machine builds the hosted back end, which has no map");
    };
    let end: u64 = base + system::read(&file)?.len() as u64;
    let mut lines: Vec<[String; 2]> = vec![[name, "bytes".into()]];
    for (part, size) in [
        ("header", code - base),
        ("code", data - code),
        ("data", end - data),
        ("total", end - base),
    ] {
        lines.push([part.into(), grouped(size)]);
    }

    let mut map: String = markdown::table(&lines);
    map += &format!("\nHeader\n\n{}\nCode in the header\n", dump(&file, 0, code - base)?);
    for (start, mark) in [(base + 20, "e_version_end"), (base + 40, "e_flags_end")] {
        if let Some(end) = address(mark).filter(|end: &u64| *end > start) {
            map += &disassemble(&with_symbols, start, end)?;
        }
    }
    map += &format!("\nCode\n{}", disassemble(&with_symbols, code, data)?);
    map += &format!("\nData\n\n{}", dump(&file, data - base, end - data)?);
    map += &format!("\nThe same code with symbols, for gdb: {}\n", with_symbols.display());
    system::print(&map).map(|()| true)
}

fn dump(file: &Path, offset: u64, length: u64) -> Result<String> {
    let range: [String; 2] = [format!("-j{offset}"), format!("-N{length}")];
    output(Command::new("od").args(["-Ax", "-tx1z", "-v"]).args(range).arg(file))
}

fn disassemble(file: &Path, start: u64, end: u64) -> Result<String> {
    let range: [String; 2] = [format!("--start-address={start}"), format!("--stop-address={end}")];
    let listing: String =
        output(Command::new("objdump").args(["-d", "-C", "-Mintel"]).args(range).arg(file))?;
    Ok(listing.split_inclusive('\n').skip(6).collect())
}
