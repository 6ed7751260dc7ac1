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
mod written;

use crate::build::Settings;
use crate::failure::{Result, fail};
use crate::subject::{Form, Subject};
use crate::system;
use binutils::Binary;
pub use header::is_bare;
pub use piece::{Frame, Kind, Piece};
pub use sources::{Part, Source};
use std::ops::Range;
use std::path::{Path, PathBuf};

const WITH_SYMBOLS: [(&str, &str); 4] = [
    ("TINY_BUILD", "symbols"),
    ("CARGO_PROFILE_RELEASE_STRIP", "false"),
    ("CARGO_PROFILE_RELEASE_DEBUG", "limited"),
    ("CARGO_PROFILE_RELEASE_SPLIT_DEBUGINFO", "off"),
];
/// Without this, an instruction that has no line seems to have that of the one before.
const MARK_UNKNOWN_LINES: &str = "-Cllvm-args=-use-unknown-locations=Enable";

/// The pieces of a line or of a function, by their indices.
#[derive(Clone, Default)]
pub struct Share {
    pub own: Vec<usize>,
    /// With those of all that was inlined here.
    pub all: Vec<usize>,
}

impl Share {
    pub fn add(&mut self, piece: usize, is_own: bool) {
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
    pub fn of(subject: &Subject, settings: &Settings) -> Result<Self> {
        let name = subject.name.clone();
        let (Some(runtime), Form::Package { .. } | Form::Rust(_)) =
            (&subject.runtime, &subject.form)
        else {
            return fail(format!(
                "{name} is not Rust on tiny-runtime, and nothing else can be explained; \
                 new.sh makes a project that is"
            ));
        };
        system::need(&["addr2line", "nm", "objcopy", "objdump"])?;
        let shipped = subject.build(settings)?;
        let file = system::read(&shipped.path)?;
        if !is_bare(&file) {
            return fail(format!(
                "{name} is an ordinary executable, or not for x86-64 Linux, and only a bare one for \
                 that can be explained; `cargo build --release` warns when one is not bare"
            ));
        }
        let (variables, flags) = (WITH_SYMBOLS.into(), vec![MARK_UNKNOWN_LINES.into()]);
        let settings = Settings { folder: "symbols", variables, flags, ..settings.clone() };
        let twin = subject.build(&settings)?;
        let binary = Binary::open(&twin.path)?;
        if binary.image != file {
            return fail(
                "the code with symbols is not the shipped code. \
                 Does the program depend on TINY_BUILD or on debug settings?",
            );
        }
        let own_name = Path::new(&name).file_stem().unwrap_or_default();
        let with_symbols = subject.workspace.target.join("symbols/kept").join(own_name);
        twin.keep(&with_symbols)?;

        let mut sources = sources::Sources::new(subject, runtime)?;
        let mut pieces = body::code(&binary, header::value(&file, "e_entry") - binary.base)?;
        let chains = binary.locate(&pieces)?;
        compiled::trace_code(&mut sources, &mut pieces, chains);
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
        let labels = binary.labels().map(|(at, name)| (at, binutils::short(name))).collect();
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
}
