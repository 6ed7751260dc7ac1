//! What `nm`, `objdump` and `addr2line` say. Every address becomes an offset in the shipped file.

use super::number;
use crate::failure::{Result, fail};
use crate::system::{self, output};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Symbol {
    pub range: Range<usize>,
    pub name: String,
}

/// One step of an instruction's way through the inlining. The line is 0 if none is known.
pub struct Location {
    pub function: String,
    pub path: PathBuf,
    pub line: usize,
}

/// The build with symbols.
pub struct Twin {
    pub path: PathBuf,
    /// The address of the file's first byte.
    pub base: usize,
    /// What it loads.
    pub image: Vec<u8>,
    pub symbols: Vec<Symbol>,
    /// Each length and text that `say!` put among the code.
    pub texts: Vec<Range<usize>>,
}

pub fn hex(word: &str) -> Option<usize> {
    usize::from_str_radix(word.trim().trim_start_matches("0x"), 16).ok()
}

impl Twin {
    pub fn open(path: PathBuf) -> Result<Self> {
        let listing: String =
            output(Command::new("nm").args(["-nSC", "--defined-only"]).arg(&path))?;
        let mut symbols: Vec<Symbol> = listing.lines().filter_map(symbol).collect();
        let Some(base) = symbols.iter().find(|symbol: &&Symbol| symbol.name == "base") else {
            return fail("the build with symbols is not bare");
        };
        let base: usize = base.range.start;
        symbols.retain(|symbol: &Symbol| symbol.range.start >= base);
        for symbol in &mut symbols {
            symbol.range = symbol.range.start - base..symbol.range.end - base;
        }
        let mut twin: Self = Self { path, base, image: Vec::new(), symbols, texts: Vec::new() };
        twin.read_sections()?;
        Ok(twin)
    }

    fn read_sections(&mut self) -> Result<()> {
        let file: Vec<u8> = system::read(&self.path)?;
        for line in output(Command::new("objdump").arg("-hw").arg(&self.path))?.lines() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let [_, name, size, address, _, offset, ..] = words[..] else { continue };
            let [Some(size @ 1..), Some(address), Some(offset)] = [size, address, offset].map(hex)
            else {
                continue;
            };
            let contents: &[u8] = file.get(offset..offset + size).unwrap_or_default();
            if line.contains(" LOAD") {
                self.image.resize(address.saturating_sub(self.base), 0);
                self.image.extend(contents);
            } else if name == ".texts" {
                for pair in contents.chunks_exact(16) {
                    // A text in code that the linker dropped is left with no address.
                    let [start, end]: [usize; 2] = [&pair[..8], &pair[8..]]
                        .map(|address: &[u8]| (number(address) as usize).saturating_sub(self.base));
                    self.texts.extend((start < end).then_some(start..end));
                }
            }
        }
        Ok(())
    }

    /// Where the linker script put a symbol.
    pub fn mark(&self, name: &str) -> Result<usize> {
        match self.symbols.iter().find(|symbol: &&Symbol| symbol.name == name) {
            Some(symbol) => Ok(symbol.range.start),
            None => fail(format!("the linker script has no symbol called {name}")),
        }
    }

    /// The symbols, without the linker script's marks.
    pub fn labels(&self) -> Vec<(usize, String)> {
        let is_mark: fn(&Symbol) -> bool = |symbol: &Symbol| {
            let name: &str = &symbol.name;
            symbol.range.is_empty()
                && (["base", "code", "data", "end"].contains(&name) || name.ends_with("_end"))
        };
        (self.symbols.iter().filter(|symbol: &&Symbol| !is_mark(symbol)))
            .map(|symbol: &Symbol| (symbol.range.start, symbol.name.clone()))
            .collect()
    }

    /// For each offset, its locations from the innermost out.
    pub fn locate(&self, offsets: &[usize]) -> Result<Vec<Vec<Location>>> {
        let mut command: Command = Command::new("addr2line");
        command.args(["-aifC", "-e"]).arg(&self.path);
        command.args(offsets.iter().map(|offset: &usize| format!("{:#x}", self.base + offset)));
        let listing: String = output(&mut command)?;
        let mut lines: std::str::Lines = listing.lines();
        let mut chains: Vec<Vec<Location>> = Vec::new();
        while let Some(function) = lines.next() {
            if function.starts_with("0x") {
                chains.push(Vec::new());
            } else if let (Some(chain), Some((path, line))) =
                (chains.last_mut(), lines.next().and_then(|place: &str| place.rsplit_once(':')))
            {
                let line: usize = line.split(' ').next().unwrap_or(line).parse().unwrap_or(0);
                chain.push(Location { function: function.into(), path: path.into(), line });
            }
        }
        Ok(chains)
    }
}

/// A line of `nm`: the address, the size if there is one, a letter and the name.
fn symbol(line: &str) -> Option<Symbol> {
    let (address, rest): (&str, &str) = line.split_once(' ')?;
    let (size, rest): (usize, &str) = match rest.split_once(' ')? {
        (size, rest) if size.len() > 1 => (hex(size)?, rest),
        _ => (0, rest),
    };
    let start: usize = hex(address)?;
    Some(Symbol { range: start..start + size, name: rest.get(2..)?.into() })
}

/// The instructions in a range of the shipped file. Their jumps name offsets too.
pub fn disassemble(file: &Path, range: Range<usize>) -> Result<Vec<(Range<usize>, String)>> {
    if range.is_empty() {
        return Ok(Vec::new());
    }
    let mut command: Command = Command::new("objdump");
    command.args(["-Dwz", "-bbinary", "-mi386:x86-64", "-Mintel"]);
    command.arg(format!("--start-address={}", range.start));
    command.arg(format!("--stop-address={}", range.end));
    Ok(output(command.arg(file))?.lines().filter_map(instruction).collect())
}

fn instruction(line: &str) -> Option<(Range<usize>, String)> {
    let (offset, rest): (&str, &str) = line.split_once(":\t")?;
    let (bytes, text): (&str, &str) = rest.split_once('\t')?;
    let start: usize = hex(offset)?;
    let text: String = text.split_whitespace().collect::<Vec<&str>>().join(" ");
    let text: String = text.to_lowercase().replace(" ptr ", " ").replace(',', ", ");
    Some((start..start + bytes.split_whitespace().count(), text))
}
