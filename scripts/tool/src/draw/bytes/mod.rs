//! The ways to show a study of an executable's bytes.

pub mod listing;
pub mod page;
pub mod picture;

use crate::study::{Kind, Part, Piece, Share, Study};

/// For each part. They are pale, so that dark letters read on them on a page of any colour.
const COLOURS: [&str; 5] = ["#c5cbd3", "#d3bdf2", "#f8bd8f", "#9dcbf5", "#a9dfa6"];

/// The size, and how much of it is of each kind.
fn headline(study: &Study) -> String {
    let mut shares: Vec<String> = Vec::new();
    for kind in [Kind::Header, Kind::Code, Kind::Text, Kind::Data] {
        let size: usize = study.count(|piece: &Piece| piece.kind == kind);
        shares.extend((size > 0).then(|| format!("{size} of {}", kind.name())));
    }
    format!("{} bytes: {}", study.file.len(), super::text::listed(&shares))
}

/// A line that is shown: its number, its text and its bytes.
type Line<'a> = (usize, &'a str, Share);

/// Each file's index and lines: the whole of the program's files, and then those lines of the
/// runtime that have bytes, with `context` more on either side.
fn shown(study: &Study, context: usize) -> Vec<(usize, Vec<Line<'_>>)> {
    let mut files: Vec<(usize, Vec<Line>)> = Vec::new();
    for (file, source) in study.sources.iter().enumerate() {
        let shares: Vec<Share> = study.lines(file);
        let used: Vec<usize> =
            (1..=shares.len()).filter(|line: &usize| !shares[line - 1].own.is_empty()).collect();
        let mut lines: Vec<Line> = Vec::new();
        for ((line, text), share) in (1..).zip(&source.lines).zip(shares) {
            let is_near: bool = used.iter().any(|other: &usize| other.abs_diff(line) <= context);
            lines.extend(
                (source.part != Part::Runtime || is_near).then_some((line, &**text, share)),
            );
        }
        files.extend((!lines.is_empty()).then_some((file, lines)));
    }
    files.sort_by_key(|(file, _): &(usize, Vec<Line>)| {
        let source: &crate::study::Source = &study.sources[*file];
        (source.part == Part::Runtime, source.part as usize, &source.name)
    });
    files
}

/// The margin's two figures: a share's own bytes, and all of them if that is more.
fn figures(study: &Study, share: &Share) -> [String; 2] {
    let [own, all]: [usize; 2] = [study.size(&share.own), study.size(&share.all)];
    [(own, 0), (all, own)].map(
        |(size, least): (usize, usize)| {
            if size > least { size.to_string() } else { String::new() }
        },
    )
}

/// A byte of a text as its character, if it has a plain one.
fn letter(piece: &Piece, byte: u8) -> Option<char> {
    match byte {
        _ if piece.kind != Kind::Text => None,
        b' ' => Some('·'),
        _ => byte.is_ascii_graphic().then_some(byte.into()),
    }
}
