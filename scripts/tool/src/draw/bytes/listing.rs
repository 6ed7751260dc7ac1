//! A study as plain text.

use super::{figures, headline, shown};
use crate::draw::markdown;
use crate::draw::text::grouped;
use crate::study::{Frame, Kind, Part, Piece, Study};

/// The source with each line's bytes in the margin, and the summary by function.
pub fn source(study: &Study) -> String {
    let mut text: String = "own: the bytes that count to a line. \
        all: those, and the bytes of what it calls inline.\n"
        .into();
    for (file, lines) in shown(study, 0) {
        text += &format!("\n own  all  line  {}\n", study.sources[file].name);
        for (line, words, share) in lines {
            let [own, all]: [String; 2] = figures(study, &share);
            text += format!("{own:>4} {all:>4} {line:>5}  {words}").trim_end();
            text.push('\n');
        }
    }
    let parts: Vec<(Part, String, usize)> = study.parts();
    let mut rows: Vec<[String; 4]> = vec![["function", "part", "own", "all"].map(String::from)];
    for (part, name, share) in study.functions() {
        let title: Option<&(Part, String, usize)> =
            parts.iter().find(|own: &&(Part, String, usize)| own.0 == part);
        let [own, all]: [String; 2] = figures(study, &share);
        let title: String =
            title.map(|own: &(Part, String, usize)| own.1.clone()).unwrap_or_default();
        rows.push([name.into(), title, own, all]);
    }
    rows.push(["total".into(), String::new(), study.file.len().to_string(), String::new()]);
    format!("{text}\n{}\n{} is {}.\n", markdown::table(&rows), study.name, headline(study))
}

fn place(study: &Study, piece: &Piece) -> String {
    piece.frames.first().map(|frame: &Frame| study.place(frame)).unwrap_or_default()
}

pub fn tsv(study: &Study) -> String {
    let mut text: String = "offset\tbytes\tkind\tsource\tmeaning\n".into();
    for piece in &study.pieces {
        let cells: [String; 5] = [
            piece.range.start.to_string(),
            study.hex(piece, ""),
            piece.kind.name().into(),
            place(study, piece),
            piece.description(),
        ];
        text += &(cells.map(|cell: String| cell.replace(char::is_control, " ")).join("\t") + "\n");
    }
    text
}

/// The sizes of the parts, and then every piece in file order.
pub fn map(study: &Study) -> String {
    let mut rows: Vec<[String; 2]> = vec![[study.name.clone(), "bytes".into()]];
    for (name, kinds) in [
        ("header", &[Kind::Header][..]),
        ("code", &[Kind::Code]),
        ("data", &[Kind::Text, Kind::Data]),
        ("total", &[Kind::Header, Kind::Code, Kind::Text, Kind::Data]),
    ] {
        let size: usize = study.count(|piece: &Piece| kinds.contains(&piece.kind));
        rows.push([name.into(), grouped(size as u64)]);
    }
    let mut text: String = markdown::table(&rows);
    for piece in &study.pieces {
        let start: usize = piece.range.start;
        for (offset, title) in [(0, "Header"), (study.code.start, "Code"), (study.code.end, "Data")]
        {
            text += &if offset == start { format!("\n{title}\n\n") } else { String::new() };
        }
        for (_, name) in study.labels.iter().filter(|label: &&(usize, String)| label.0 == start) {
            text += &if piece.kind == Kind::Code { format!("<{name}>:\n") } else { String::new() };
        }
        let place: String =
            if piece.kind == Kind::Header { String::new() } else { place(study, piece) };
        let hex: String = study.hex(piece, " ");
        // Ten bytes fit the column, and a longer piece goes on below.
        for (row, bytes) in hex.as_bytes().chunks(30).enumerate() {
            let bytes: String = crate::system::text(bytes);
            let words: String = match row {
                0 => format!(
                    "{:<40}  {}",
                    piece.description(),
                    place.rsplit('/').next().unwrap_or("")
                ),
                _ => String::new(),
            };
            text += format!("{:5x}  {bytes:<30} {words}", start + 10 * row).trim_end();
            text.push('\n');
        }
    }
    text + &format!("\nThe same code with symbols, for gdb: {}\n", study.with_symbols.display())
}
