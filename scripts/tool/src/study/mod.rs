//! What each byte of a bare x86-64 executable is, and which line made it.
//!
//! The program is built twice: as it ships, and with symbols and line numbers. The second
//! build is believed only if it loads the very bytes of the first.

mod binutils;
mod code;
mod data;
mod header;
mod sources;
mod stubs;
mod subject;

use crate::failure::{Result, fail};
use crate::system;
use binutils::Twin;
pub use sources::{Frame, Source};
use std::ops::Range;
use std::path::PathBuf;
pub use subject::{Subject, can_study};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Header,
    Code,
    Text,
    Data,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["header", "code", "text", "data"][self as usize]
    }
}

/// What gives a byte its colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Header,
    Runtime,
    Main,
    Modules,
    Constants,
}

pub const PARTS: [Part; 5] =
    [Part::Header, Part::Runtime, Part::Main, Part::Modules, Part::Constants];

/// A header field or a stretch of one, an instruction, a text or a constant.
pub struct Piece {
    pub range: Range<usize>,
    pub kind: Kind,
    pub meaning: String,
    /// What else there is to say, such as the header field that an instruction lies in.
    pub remarks: Vec<String>,
    /// Its bytes that serve twice.
    pub shared: Vec<usize>,
    /// The line that it counts to, and then the lines that this was inlined into.
    pub frames: Vec<Frame>,
    /// The name that the summary counts it under.
    pub function: String,
}

impl Piece {
    fn new(range: Range<usize>, kind: Kind, meaning: String) -> Self {
        let function: String = if kind == Kind::Code { "" } else { kind.name() }.into();
        Self {
            range,
            kind,
            meaning,
            remarks: Vec::new(),
            shared: Vec::new(),
            frames: Vec::new(),
            function,
        }
    }

    pub fn description(&self) -> String {
        [std::slice::from_ref(&self.meaning), &self.remarks].concat().join("; ")
    }
}

/// Some pieces that belong together, by their indices.
#[derive(Default)]
pub struct Share {
    pub own: Vec<usize>,
    /// With those of all that was inlined here.
    pub all: Vec<usize>,
}

pub struct Study {
    pub name: String,
    pub file: Vec<u8>,
    /// In file order. Each byte is in one.
    pub pieces: Vec<Piece>,
    pub sources: Vec<Source>,
    /// Where each function starts.
    pub labels: Vec<(usize, String)>,
    /// Where the header stops, and where the code does.
    pub code: Range<usize>,
    pub with_symbols: PathBuf,
}

impl Study {
    pub fn of(subject: &Subject) -> Result<Self> {
        system::need(&["addr2line", "nm", "objdump"])?;
        let shipped: PathBuf = subject.build()?;
        let file: Vec<u8> = system::read(&shipped)?;
        if !header::is_bare(&file) {
            return fail(format!(
                "{} is an ordinary executable, on the C library, and only a bare one can be \
                 explained; `cargo build --release` says why it is not bare",
                subject.name
            ));
        }
        let twin: Twin = Twin::open(subject.build_with_symbols()?)?;
        if twin.image != file {
            let same: usize = file
                .iter()
                .zip(&twin.image)
                .take_while(|pair: &(&u8, &u8)| pair.0 == pair.1)
                .count();
            return fail(format!(
                "the code with symbols is not the shipped code: {} and {} bytes, which first differ \
                 at offset {same}. Does the program depend on TINY_BUILD or on debug settings?",
                twin.image.len(),
                file.len()
            ));
        }

        let code: Range<usize> = twin.mark("code")?..twin.mark("data")?;
        let mut sources: sources::Sources = sources::Sources::new(subject)?;
        let mut pieces: Vec<Piece> = code::pieces(&shipped, &twin, &code)?;
        sources.trace(&twin, &mut pieces)?;
        stubs::trace(&mut sources, &mut pieces);
        pieces.extend(data::pieces(&twin, code.end, &pieces, &sources.files));
        header::add(&file, code.start, &mut sources, &mut pieces);
        pieces.sort_by_key(|piece: &Piece| piece.range.start);
        if !pieces.iter().flat_map(|piece: &Piece| piece.range.clone()).eq(0..file.len()) {
            return fail("the pieces that were found do not cover each byte once");
        }
        let (name, labels): (String, Vec<(usize, String)>) = (subject.name.clone(), twin.labels());
        Ok(Self {
            name,
            file,
            pieces,
            sources: sources.files,
            labels,
            code,
            with_symbols: twin.path,
        })
    }

    pub fn part(&self, piece: &Piece) -> Part {
        match (piece.kind, piece.frames.first()) {
            (Kind::Header, _) => Part::Header,
            (Kind::Text | Kind::Data, _) => Part::Constants,
            (Kind::Code, Some(frame)) => self.sources[frame.file].part,
            (Kind::Code, None) => Part::Runtime,
        }
    }

    /// The parts that have bytes, each with its title and its size.
    pub fn parts(&self) -> Vec<(Part, String, usize)> {
        let mut parts: Vec<(Part, String, usize)> = Vec::new();
        for part in PARTS {
            let mut files: Vec<&str> = (self.sources.iter())
                .filter(|source: &&Source| source.part == part)
                .map(Source::short_name)
                .collect();
            files.sort();
            let title: &str = match (part, &files[..]) {
                (Part::Header, _) => "ELF header",
                (Part::Runtime, _) => "runtime",
                (Part::Constants, _) => "text and data",
                (_, [_] | [_, _]) => &files.join(", "),
                _ => "other modules",
            };
            parts.push((part, title.into(), self.count(|piece: &Piece| self.part(piece) == part)));
        }
        parts.retain(|part: &(Part, String, usize)| part.2 > 0);
        parts
    }

    /// The bytes of the pieces that pass a test.
    pub fn count(&self, test: impl Fn(&Piece) -> bool) -> usize {
        self.pieces
            .iter()
            .map(|piece: &Piece| if test(piece) { piece.range.len() } else { 0 })
            .sum()
    }

    pub fn size(&self, pieces: &[usize]) -> usize {
        pieces.iter().map(|&index: &usize| self.pieces[index].range.len()).sum()
    }

    /// `FILE:LINE`, from the workspace's root.
    pub fn place(&self, frame: &Frame) -> String {
        format!("{}:{}", self.sources[frame.file].name, frame.line)
    }

    pub fn hex(&self, piece: &Piece, between: &str) -> String {
        let bytes: &[u8] = &self.file[piece.range.clone()];
        bytes.iter().map(|byte: &u8| format!("{byte:02x}")).collect::<Vec<String>>().join(between)
    }

    /// The share of each line of a file.
    pub fn lines(&self, file: usize) -> Vec<Share> {
        let mut shares: Vec<Share> = Vec::new();
        shares.resize_with(self.sources[file].lines.len(), Share::default);
        for (index, piece) in self.pieces.iter().enumerate() {
            for (depth, frame) in piece.frames.iter().enumerate() {
                if frame.file == file && shares[frame.line - 1].all.last() != Some(&index) {
                    shares[frame.line - 1].all.push(index);
                    shares[frame.line - 1].own.extend((depth == 0).then_some(index));
                }
            }
        }
        shares
    }

    /// The share of each function, and of the header, the text and the data: part by part, and
    /// the largest first.
    pub fn functions(&self) -> Vec<(Part, &str, Share)> {
        let mut shares: std::collections::BTreeMap<(usize, &str), Share> = Default::default();
        for (index, piece) in self.pieces.iter().enumerate() {
            let own: &mut Share =
                shares.entry((self.part(piece) as usize, &piece.function)).or_default();
            own.own.push(index);
            own.all.push(index);
            for frame in piece.frames.iter().filter(|_: &&Frame| piece.kind == Kind::Code) {
                let part: Part = self.sources[frame.file].part;
                let caller: &mut Share =
                    shares.entry((part as usize, &frame.function)).or_default();
                caller
                    .all
                    .extend(Some(index).filter(|_: &usize| caller.all.last() != Some(&index)));
            }
        }
        let mut list: Vec<(Part, &str, Share)> = Vec::new();
        for ((part, name), share) in shares {
            list.extend((!share.own.is_empty()).then_some((PARTS[part], name, share)));
        }
        list.sort_by_key(|(part, _, share): &(Part, &str, Share)| {
            (*part as usize, std::cmp::Reverse(self.size(&share.own)))
        });
        list
    }
}

/// A little-endian number.
fn number(bytes: &[u8]) -> u64 {
    bytes.iter().rfold(0, |high: u64, &low: &u8| high << 8 | u64::from(low))
}
