//! What the listings, the page and the picture have in common.

use crate::draw::text::listed;
use crate::study::{Kind, Part, Piece, Share, Source, Study};

/// In their own order. The colours are pale, so that dark letters read on them on any page.
const PARTS: [(Part, &str, &str); 5] = [
    (Part::Header, "ELF header", "#c5cbd3"),
    (Part::Runtime, "runtime", "#d3bdf2"),
    (Part::Main, "main file", "#f8bd8f"),
    (Part::Modules, "other modules", "#9dcbf5"),
    (Part::Constants, "text and data", "#a9dfa6"),
];

pub fn colour(study: &Study, piece: &Piece) -> &'static str {
    PARTS[study.part(piece) as usize].2
}

/// The size, and how much of it is of each kind.
pub fn headline(study: &Study) -> String {
    let mut shares = Vec::new();
    for kind in [Kind::Header, Kind::Code, Kind::Text, Kind::Data] {
        let size = study.count(|piece| piece.kind == kind);
        shares.extend((size > 0).then(|| format!("{size} of {}", kind.name())));
    }
    format!("{} bytes: {}", study.file.len(), listed(&shares))
}

/// The title, the colour and the size of each part that has bytes.
pub fn legend(study: &Study) -> impl Iterator<Item = (&str, &str, usize)> {
    let sized = |(part, title, colour)| (title, colour, study.count(|its| study.part(its) == part));
    PARTS.map(sized).into_iter().filter(|&(.., size)| size > 0)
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
