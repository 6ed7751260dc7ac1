//! A study as plain text.

use super::parts::{figures, headline, shown};
use crate::draw::markdown;
use crate::study::{Kind, Piece, Share, Study};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The source with each line's bytes in the margin, and the summary by function.
pub fn source(study: &Study) -> String {
    let mut text = String::from(
        "own: the bytes that count to a line. all: those, and the bytes of what it calls inline.\n",
    );
    for (source, lines) in shown(study) {
        text += &format!("\n own  all  line  {}\n", source.name);
        for (line, share) in lines {
            let [own, all] = figures(study, &share);
            text += format!("{own:>4} {all:>4} {line:>5}  {}", source.lines[line - 1]).trim_end();
            text.push('\n');
        }
    }
    let mut rows = vec![["function", "file", "own", "all"].map(String::from)];
    for ((file, name), share) in functions(study) {
        let [own, all] = figures(study, &share);
        rows.push([name.into(), file.into(), own, all]);
    }
    rows.push(["total".into(), String::new(), study.file.len().to_string(), String::new()]);
    format!("{text}\n{}\n{} is {}.\n", markdown::table(&rows), study.name, headline(study))
}

/// The share of each function, and of the header, the text and the data, the largest first.
fn functions(study: &Study) -> Vec<((&str, &str), Share)> {
    let mut shares: BTreeMap<(&str, &str), Share> = BTreeMap::new();
    for (index, piece) in study.pieces.iter().enumerate() {
        if piece.kind != Kind::Code || piece.frames.is_empty() {
            shares.entry(("", &piece.function)).or_default().add(index, true);
            continue;
        }
        for (depth, frame) in piece.frames.iter().enumerate() {
            let file = study.sources[frame.file].short_name();
            shares.entry((file, &frame.function)).or_default().add(index, depth == 0);
        }
    }
    let mut list: Vec<_> = shares.into_iter().filter(|(_, its)| !its.own.is_empty()).collect();
    list.sort_by_key(|(_, share)| Reverse(study.size(&share.own)));
    list
}

/// `FILE:LINE` of the line that a piece counts to, if there is one.
fn place(study: &Study, piece: &Piece) -> String {
    let Some(frame) = piece.frames.first() else { return String::new() };
    format!("{}:{}", study.sources[frame.file].name, frame.line)
}

fn hex(bytes: &[u8], between: &str) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(between)
}

pub fn tsv(study: &Study) -> String {
    let mut text = String::from("offset\tbytes\tkind\tsource\tmeaning\n");
    for piece in &study.pieces {
        let (offset, kind) = (piece.range.start, piece.kind.name());
        let bytes = hex(&study.file[piece.range.clone()], "");
        let source = place(study, piece).replace(char::is_control, " ");
        text += &format!("{offset}\t{bytes}\t{kind}\t{source}\t{}\n", piece.description());
    }
    text
}

/// The sizes of the parts, and then every piece in file order.
pub fn map(study: &Study) -> String {
    let [header, code] = [Kind::Header, Kind::Code].map(|kind| study.count(|its| its.kind == kind));
    let total = study.file.len();
    let mut rows = vec![[study.name.clone(), "bytes".into()]];
    for (name, size) in
        [("header", header), ("code", code), ("data", total - header - code), ("total", total)]
    {
        rows.push([name.into(), size.to_string()]);
    }
    let mut text = markdown::table(&rows);
    let mut headings = vec![(0, "\nHeader\n".into())];
    headings.extend([(study.code.start, "\nCode\n".into()), (study.code.end, "\nData\n".into())]);
    headings.extend(study.labels.iter().map(|(at, name)| (*at, format!("<{name}>:"))));
    for piece in &study.pieces {
        for (_, heading) in headings.iter().filter(|(at, _)| *at == piece.range.start) {
            text += &format!("{heading}\n");
        }
        let place = if piece.kind == Kind::Header { String::new() } else { place(study, piece) };
        let mut words =
            format!("{:<40}  {}", piece.description(), place.rsplit('/').next().unwrap_or(""));
        // Ten bytes fit the column, and a longer piece goes on below.
        for (offset, bytes) in
            piece.range.clone().step_by(10).zip(study.file[piece.range.clone()].chunks(10))
        {
            text += format!("{offset:5}  {:<30} {words}", hex(bytes, " ")).trim_end();
            text.push('\n');
            words.clear();
        }
    }
    text + &format!("\nThe same code with symbols, for gdb: {}\n", study.with_symbols.display())
}
