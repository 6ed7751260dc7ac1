//! What the listings, the page and the picture have in common.

use crate::draw::text::listed;
use crate::study::{Kind, Part, Piece, Share, Source, Study};

/// For each part. They are pale, so that dark letters read on them on a page of any colour.
pub const COLOURS: [&str; 5] = ["#c5cbd3", "#d3bdf2", "#f8bd8f", "#9dcbf5", "#a9dfa6"];

/// The size, and how much of it is of each kind.
pub fn headline(study: &Study) -> String {
    let mut shares = Vec::new();
    for kind in [Kind::Header, Kind::Code, Kind::Text, Kind::Data] {
        let size = study.count(|piece| piece.kind == kind);
        shares.extend((size > 0).then(|| format!("{size} of {}", kind.name())));
    }
    format!("{} bytes: {}", study.file.len(), listed(&shares))
}

pub fn title(study: &Study, part: Part) -> String {
    let files = study.sources.iter().filter(|source| source.part == part);
    let mut names: Vec<_> = files.map(Source::short_name).collect();
    names.sort();
    match part {
        Part::Header => "ELF header".into(),
        Part::Runtime => "runtime".into(),
        Part::Constants => "text and data".into(),
        _ if names.len() > 2 => "other modules".into(),
        _ => names.join(", "),
    }
}

/// The parts that have bytes, each with its size.
pub fn sizes(study: &Study) -> impl Iterator<Item = (Part, usize)> {
    [Part::Header, Part::Runtime, Part::Main, Part::Modules, Part::Constants]
        .into_iter()
        .map(|part| (part, study.count(|piece| study.part(piece) == part)))
        .filter(|&(_, size)| size > 0)
}

/// Each file with its numbered lines: the whole of the program's files, and then those lines of
/// the runtime that have bytes.
pub fn shown(study: &Study) -> Vec<(&Source, Vec<(usize, Share)>)> {
    let mut files = Vec::new();
    for (file, source) in study.sources.iter().enumerate() {
        let mut lines: Vec<_> = (1..).zip(study.lines(file)).collect();
        lines.retain(|(_, share)| source.part != Part::Runtime || !share.own.is_empty());
        files.extend((!lines.is_empty()).then_some((source, lines)));
    }
    files.sort_by_key(|&(source, _)| (source.part == Part::Runtime, source.part, &source.name));
    files
}

/// The margin's two figures: a share's own bytes, and all of them if that is more.
pub fn figures(study: &Study, share: &Share) -> [String; 2] {
    let (own, all) = (study.size(&share.own), study.size(&share.all));
    [(own, 0), (all, own)]
        .map(|(size, least)| if size > least { size.to_string() } else { "".into() })
}

/// A byte in hexadecimal, or as its character if it is a plain one in a text.
pub fn cell(piece: &Piece, byte: u8) -> String {
    match byte {
        b' ' if piece.kind == Kind::Text => "·".into(),
        b'!'..=b'~' if piece.kind == Kind::Text => char::from(byte).into(),
        _ => format!("{byte:02x}"),
    }
}
