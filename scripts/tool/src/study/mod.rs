//! What each byte of a bare x86-64 executable is, and which line made it.
//!
//! The program is built twice: as it ships, and with symbols and line numbers. The second
//! build is believed only if it loads the very bytes of the first.

mod binutils;
mod body;
mod compiled;
mod header;
mod piece;
mod sources;
mod subject;
mod written;

use crate::failure::{Result, fail};
use crate::system;
use binutils::Binary;
pub use header::is_bare;
pub use piece::{Frame, Kind, Piece};
pub use sources::{Part, Source};
use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
pub use subject::Subject;

/// The pieces of a line or of a function, by their indices.
#[derive(Clone, Default)]
pub struct Share {
    pub own: Vec<usize>,
    /// With those of all that was inlined here.
    pub all: Vec<usize>,
}

impl Share {
    fn add(&mut self, piece: usize, is_own: bool) {
        if self.all.last() != Some(&piece) {
            self.all.push(piece);
            self.own.extend(is_own.then_some(piece));
        }
    }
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
        system::need(&["addr2line", "nm", "objcopy", "objdump"])?;
        let name = subject.name.clone();
        let file = system::read(&subject.build()?)?;
        if !is_bare(&file) {
            return fail(format!(
                "{name} is not a bare x86-64 Linux executable, and only a bare one can be \
                 explained; `cargo build --release` says why it is not bare"
            ));
        }
        let with_symbols = subject.build_with_symbols()?;
        let binary = Binary::open(&with_symbols)?;
        if binary.image != file {
            return fail(
                "the code with symbols is not the shipped code. \
                 Does the program depend on TINY_BUILD or on debug settings?",
            );
        }

        let mut sources =
            sources::Sources::new(&subject.workspace.root, &subject.runtime, &subject.main)?;
        let mut pieces = body::code(&binary, header::value(&file, "e_entry") - binary.base)?;
        let chains = binary.locate(&pieces)?;
        compiled::trace_code(&mut sources, &mut pieces, &chains);
        written::trace_stubs(&mut sources, &mut pieces);
        let mut data = body::data(&binary, &pieces);
        compiled::trace_data(&sources, &mut data, &pieces);
        pieces.extend(data);
        header::add_fields(&file, binary.code.start, &mut pieces);
        written::trace_header(&mut sources, &mut pieces, binary.code.start);

        pieces.sort_by_key(|piece| piece.range.start);
        if !pieces.iter().flat_map(|piece| piece.range.clone()).eq(0..file.len()) {
            return fail("the pieces that were found do not cover each byte once");
        }
        let labels = binary.labels().map(|(at, name)| (at, name.into())).collect();
        let (sources, code) = (sources.files, binary.code);
        Ok(Self { name, file, pieces, sources, labels, code, with_symbols })
    }

    pub fn part(&self, piece: &Piece) -> Part {
        match (piece.kind, piece.frames.first()) {
            (Kind::Header, _) => Part::Header,
            (Kind::Text | Kind::Data, _) => Part::Constants,
            (Kind::Code, Some(frame)) => self.sources[frame.file].part,
            (Kind::Code, None) => Part::Runtime,
        }
    }

    /// The bytes of the pieces that pass a test.
    pub fn count(&self, test: impl Fn(&Piece) -> bool) -> usize {
        self.pieces.iter().filter(|piece| test(piece)).map(|piece| piece.range.len()).sum()
    }

    pub fn size(&self, pieces: &[usize]) -> usize {
        pieces.iter().map(|&index| self.pieces[index].range.len()).sum()
    }

    /// The share of each line of a file.
    pub fn lines(&self, file: usize) -> Vec<Share> {
        let mut shares = vec![Share::default(); self.sources[file].lines.len()];
        for (index, piece) in self.pieces.iter().enumerate() {
            for (depth, frame) in piece.frames.iter().enumerate() {
                if frame.file == file {
                    shares[frame.line - 1].add(index, depth == 0);
                }
            }
        }
        shares
    }

    /// The share of each function, and of the header, the text and the data: part by part, and
    /// the largest first.
    pub fn functions(&self) -> Vec<((Part, &str), Share)> {
        let mut shares: BTreeMap<(Part, &str), Share> = BTreeMap::new();
        for (index, piece) in self.pieces.iter().enumerate() {
            if piece.kind != Kind::Code || piece.frames.is_empty() {
                shares.entry((self.part(piece), &piece.function)).or_default().add(index, true);
                continue;
            }
            for (depth, frame) in piece.frames.iter().enumerate() {
                let key = (self.sources[frame.file].part, frame.function.as_str());
                shares.entry(key).or_default().add(index, depth == 0);
            }
        }
        let mut list: Vec<_> = shares.into_iter().filter(|(_, its)| !its.own.is_empty()).collect();
        list.sort_by_key(|((part, _), share)| (*part, std::cmp::Reverse(self.size(&share.own))));
        list
    }
}
