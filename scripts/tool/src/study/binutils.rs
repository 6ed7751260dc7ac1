//! What binutils say of the build with symbols. Every address becomes an offset in the file.

use super::piece::{Kind, Piece, number};
use crate::failure::{Result, fail};
use crate::system::{self, Scratch, output};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::Command;

/// One step of an instruction's way through the inlining. The line is 0 if none is known.
pub struct Location {
    pub function: String,
    pub path: PathBuf,
    pub line: usize,
}

pub struct Binary {
    path: PathBuf,
    /// The address of the file's first byte.
    pub base: usize,
    /// What it loads.
    pub image: Vec<u8>,
    /// In file order. Only those that the compiler made have a length.
    pub symbols: Vec<(Range<usize>, String)>,
    /// The texts that stand among the instructions, in file order.
    pub texts: Vec<Range<usize>>,
    /// Where the header stops, and where the code does.
    pub code: Range<usize>,
    scratch: Scratch,
}

pub fn hex(word: &str) -> Option<usize> {
    usize::from_str_radix(word.trim(), 16).ok()
}

impl Binary {
    pub fn open(path: &Path) -> Result<Self> {
        let listing = output(Command::new("nm").args(["-nSC", "--defined-only"]).arg(path))?;
        let mut symbols: Vec<_> = listing.lines().filter_map(symbol).collect();
        let mut take = |mark: &str| match symbols.iter().position(|(_, name)| name == mark) {
            Some(index) => Ok(symbols.remove(index).0.start),
            None => fail(format!("the linker script has no symbol called {mark}")),
        };
        let base = take("base")?;
        let code = take("code")? - base..take("data")? - base;
        take("end")?;
        let offsets = |at: Range<usize>| Some(at.start.checked_sub(base)?..at.end - base);
        let symbols =
            symbols.into_iter().filter_map(|(at, name)| Some((offsets(at)?, name))).collect();

        let scratch = Scratch::new()?;
        let mut texts = Vec::new();
        // A project has its own copy of the runtime, which may list each text with its length.
        for (section, skipped) in [(".debug_texts", 0), (".texts", 1)] {
            let mut objcopy = Command::new("objcopy");
            objcopy.args(["-Obinary", &format!("--dump-section={section}={section}")]).arg(path);
            // It complains of a missing section, and still writes the image.
            system::run(objcopy.arg("image").current_dir(&scratch.0))?;
            for pair in std::fs::read(scratch.0.join(section)).unwrap_or_default().chunks_exact(16)
            {
                texts.extend(offsets(number(&pair[..8]) + skipped..number(&pair[8..])));
            }
        }
        let image = system::read(&scratch.0.join("image"))?;
        texts.sort_by_key(|text| text.start);
        Ok(Self { path: path.into(), base, image, symbols, texts, code, scratch })
    }

    /// Where each function and each stub starts.
    pub fn labels(&self) -> impl Iterator<Item = (usize, &str)> {
        (self.symbols.iter())
            .filter(|(at, name)| !(at.is_empty() && name.ends_with("_end")))
            .map(|(at, name)| (at.start, name.as_str()))
    }

    pub fn disassemble(&self, range: Range<usize>) -> Result<Vec<Piece>> {
        if range.is_empty() {
            return Ok(Vec::new());
        }
        let mut objdump = Command::new("objdump");
        objdump.args(["-Dwz", "-bbinary", "-mi386:x86-64", "-Mintel"]);
        objdump.arg(format!("--start-address={}", range.start));
        objdump.arg(format!("--stop-address={}", range.end));
        let listing = output(objdump.arg(self.scratch.0.join("image")))?;
        Ok(listing.lines().filter_map(|line| self.instruction(line)).collect())
    }

    fn instruction(&self, line: &str) -> Option<Piece> {
        let (offset, rest) = line.split_once(":\t")?;
        let (bytes, text) = rest.split_once('\t')?;
        let range = hex(offset)?..hex(offset)? + bytes.split_whitespace().count();
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
        let text = text.replace(" ptr ", " ").replace(',', ", ");
        let mut piece = Piece::new(range, Kind::Code, &text);
        if let Some((start, digits)) = text.rsplit_once("0x") {
            // After a `#`, objdump works out an operand that is relative to the instruction.
            if start.ends_with("# ") || piece.is_jump() && !start.contains('[') {
                piece.target = hex(digits);
                piece.meaning = format!("{start}{}", piece.target?);
            } else {
                let address = hex(digits.trim_end_matches(']'));
                piece.target = address.and_then(|address| address.checked_sub(self.base));
            }
        }
        Some(piece)
    }

    /// For each piece, its locations from the innermost out.
    pub fn locate(&self, pieces: &[Piece]) -> Result<Vec<Vec<Location>>> {
        let mut addr2line = Command::new("addr2line");
        addr2line.args(["-aifC", "-e"]).arg(&self.path);
        addr2line.args(pieces.iter().map(|piece| format!("{:x}", self.base + piece.range.start)));
        let listing = format!("\n{}", output(&mut addr2line)?);
        let chain = |text: &str| {
            let lines: Vec<_> = text.lines().skip(1).collect();
            lines.chunks_exact(2).filter_map(|pair| location(pair[0], pair[1])).collect()
        };
        Ok(listing.split("\n0x").skip(1).map(chain).collect())
    }
}

fn location(function: &str, place: &str) -> Option<Location> {
    let (path, line) = place.rsplit_once(':')?;
    let line = line.split(' ').next()?.parse().unwrap_or(0);
    Some(Location { function: function.into(), path: path.into(), line })
}

/// A line of `nm`: the address, the size if there is one, a letter and the name.
fn symbol(line: &str) -> Option<(Range<usize>, String)> {
    let (address, rest) = line.split_once(' ')?;
    let (size, rest) = match rest.split_once(' ')? {
        (size, rest) if size.len() > 1 => (hex(size)?, rest),
        _ => (0, rest),
    };
    Some((hex(address)?..hex(address)? + size, rest.get(2..)?.into()))
}

/// A function's name, with its type's but without modules, traits, generics or closures.
pub fn short(name: &str) -> String {
    // Binutils leave a letter that is not ASCII as `$uHEX$`.
    let letter =
        |part: &str| char::from_u32(hex(part.strip_prefix('u')?)? as u32).map(String::from);
    let name: String = name.split('$').map(|part| letter(part).unwrap_or(part.into())).collect();
    let mut plain = String::new();
    let mut depth: usize = 0;
    // In `<Type as Trait>::name`, the first brackets hold the type.
    let mut is_type = name.starts_with('<');
    for letter in name.trim_start_matches('<').chars() {
        match letter {
            '<' | '{' => depth += 1,
            ' ' if is_type && depth == 0 => (depth, is_type) = (1, false),
            '>' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 => plain.push(letter),
            _ => {}
        }
    }
    let steps: Vec<_> = plain.split("::").filter(|step| !step.is_empty()).collect();
    match steps[..] {
        [.., owner, last] if owner.starts_with(char::is_uppercase) => format!("{owner}::{last}"),
        _ => steps.last().unwrap_or(&&*name).to_string(),
    }
}

#[test]
fn a_function_is_named_as_its_author_would() {
    for (long, name) in [
        ("tiny_start", "tiny_start"),
        ("game::play::{{closure}}", "play"),
        ("game::draw::<8>::{closure#0}", "draw"),
        ("caf$ue9$::gr$uf6$$udf$e", "größe"),
        ("game::Row<T>::turn", "Row::turn"),
        ("<game::Row<u8> as core::cmp::PartialEq<game::Other>>::eq", "Row::eq"),
        ("<tiny_runtime::lcg::Lcg>::bits", "Lcg::bits"),
    ] {
        assert_eq!(short(long), name);
    }
}
