//! The fields of the ELF header and of the program header, wherever the file says that it is.

use super::sources::Sources;
use super::{Frame, Kind, Piece, number};
use std::ops::Range;

/// Each field's name, size and purpose, as the ELF format has them. A loader ignores those
/// with no purpose.
const ELF_HEADER: [(&str, usize, &str); 19] = [
    ("magic", 4, "marks an ELF file"),
    ("class", 1, "64-bit"),
    ("byte order", 1, "little-endian"),
    ("version", 1, "of the ELF format"),
    ("OS ABI", 1, "System V"),
    ("padding", 8, "binfmt_misc wants zeros"),
    ("e_type", 2, "an executable"),
    ("e_machine", 2, "x86-64"),
    ("e_version", 4, ""),
    ("e_entry", 8, "the address of the first instruction"),
    ("e_phoff", 8, "where the program header starts"),
    ("e_shoff", 8, ""),
    ("e_flags", 4, ""),
    ("e_ehsize", 2, "the size of the ELF header"),
    ("e_phentsize", 2, "the size of a program header"),
    ("e_phnum", 2, "the count of program headers"),
    ("e_shentsize", 2, ""),
    ("e_shnum", 2, ""),
    ("e_shstrndx", 2, ""),
];
const PROGRAM_HEADER: [(&str, usize, &str); 8] = [
    ("p_type", 4, "a segment to load"),
    ("p_flags", 4, "5 in the low bits is read and execute"),
    ("p_offset", 8, "where the segment starts in the file"),
    ("p_vaddr", 8, "the address to load it at"),
    ("p_paddr", 8, ""),
    ("p_filesz", 8, "the bytes to load"),
    ("p_memsz", 8, "the memory to give them"),
    ("p_align", 8, ""),
];

struct Field {
    name: &'static str,
    range: Range<usize>,
    purpose: &'static str,
}

fn lay_out(table: &[(&'static str, usize, &'static str)], mut start: usize) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for &(name, size, purpose) in table {
        fields.push(Field { name, range: start..start + size, purpose });
        start += size;
    }
    fields
}

/// A field of the ELF header; 0 if the file is too short.
fn value(file: &[u8], name: &str) -> usize {
    let field: Option<Field> =
        lay_out(&ELF_HEADER, 0).into_iter().find(|field: &Field| field.name == name);
    field.and_then(|field: Field| file.get(field.range)).map_or(0, number) as usize
}

pub fn entry(file: &[u8]) -> usize {
    value(file, "e_entry")
}

/// Whether this is an x86-64 executable of one segment.
pub fn is_bare(file: &[u8]) -> bool {
    file.starts_with(b"\x7fELF") && value(file, "e_machine") == 62 && value(file, "e_phnum") == 1
}

impl Field {
    fn describe(&self, file: &[u8], within: &Range<usize>) -> String {
        let (first, last): (usize, usize) = (
            within.start.max(self.range.start) - self.range.start,
            within.end.min(self.range.end) - self.range.start - 1,
        );
        let name: String = match last - first + 1 {
            size if size == self.range.len() => self.name.into(),
            1 => format!("{} (byte {first})", self.name),
            _ => format!("{} (bytes {first}-{last})", self.name),
        };
        match (self.purpose, file.get(self.range.clone()).map_or(0, number)) {
            ("", _) => format!("{name}, which the loader ignores"),
            (purpose, _) if self.range.start == 0 => format!("{name}: {purpose}"),
            (purpose, value @ ..0x10000) => format!("{name} = {value}: {purpose}"),
            (purpose, value) => format!("{name} = {value:#x}: {purpose}"),
        }
    }
}

/// Adds the header's bytes up to `end` that are not code, and tells the code which fields it is in.
pub fn add(file: &[u8], end: usize, sources: &mut Sources, pieces: &mut Vec<Piece>) {
    let lines: Vec<Frame> = script_lines(sources, end).unwrap_or_default();
    add_fields(file, end, pieces);
    for piece in pieces.iter_mut().filter(|piece: &&mut Piece| piece.kind == Kind::Header) {
        piece.frames.extend(lines.get(piece.range.start).cloned());
    }
}

fn add_fields(file: &[u8], end: usize, pieces: &mut Vec<Piece>) {
    let mut fields: Vec<Field> = lay_out(&ELF_HEADER, 0);
    fields.extend(lay_out(&PROGRAM_HEADER, value(file, "e_phoff")));
    fields.sort_by_key(|field: &Field| field.purpose.is_empty());

    let mut start: usize = 0;
    while start < end {
        let cut: usize = (fields.iter().map(|field: &Field| &field.range))
            .chain(pieces.iter().map(|piece: &Piece| &piece.range))
            .flat_map(|range: &Range<usize>| [range.start, range.end])
            .filter(|&cut: &usize| cut > start)
            .fold(end, usize::min);
        if !pieces.iter().any(|piece: &Piece| piece.range.contains(&start)) {
            pieces.push(Piece::new(start..cut, Kind::Header, String::new()));
        }
        start = cut;
    }
    for piece in pieces {
        for field in &fields {
            if field.range.start < piece.range.end && piece.range.start < field.range.end {
                let words: String = field.describe(file, &piece.range);
                if piece.meaning.is_empty() {
                    piece.meaning = words;
                } else {
                    piece.remarks.push(format!("also {words}"));
                    piece
                        .shared
                        .extend(field.range.clone().filter(|at: &usize| piece.range.contains(at)));
                }
            }
        }
    }
}

/// For each byte, its line in the linker script that writes a header of this size.
fn script_lines(sources: &mut Sources, size: usize) -> Option<Vec<Frame>> {
    sources.assembly("ld").into_iter().find_map(|(path, text): (std::path::PathBuf, String)| {
        let lines: Vec<usize> =
            Some(writers(&text)).filter(|own: &Vec<usize>| own.len() == size)?;
        let file: usize = sources.open(&path)?;
        Some(
            lines
                .iter()
                .map(|&line: &usize| Frame { file, line, function: String::new() })
                .collect(),
        )
    })
}

/// The line that writes each byte: with a command such as `LONG`, or by moving on to `base + N`.
fn writers(script: &str) -> Vec<usize> {
    let mut lines: Vec<usize> = Vec::new();
    for (line, text) in (1..).zip(script.lines()) {
        let text: &str = text.split("/*").next().unwrap_or(text).trim();
        let mut end: usize = lines.len();
        for (command, size) in [("BYTE(", 1), ("SHORT(", 2), ("LONG(", 4), ("QUAD(", 8)] {
            end += size * text.matches(command).count();
        }
        if let Some((_, offset)) =
            text.split_once("base + ").filter(|_: &(&str, &str)| text.starts_with(". ="))
        {
            end = offset.trim_end_matches([')', ';']).parse().unwrap_or(end);
        }
        lines.resize(end, line);
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meanings(e_phoff: u8, end: usize, code: Range<usize>) -> Vec<(Range<usize>, String)> {
        let mut file = [0; 120];
        (file[25], file[32]) = (1, e_phoff);
        let mut pieces = vec![Piece::new(code, Kind::Code, "nop".into())];
        add_fields(&file, end, &mut pieces);
        pieces.iter().map(|piece| (piece.range.clone(), piece.description())).collect()
    }

    #[test]
    fn the_fields_follow_e_phoff_and_bytes_that_serve_twice_say_both() {
        let both = "e_entry (bytes 1-4) = 256: the address of the first instruction; \
                    also p_type = 1: a segment to load";
        assert!(meanings(25, 73, 20..22).contains(&(25..29, both.into())));

        let plain = meanings(56, 104, 46..49);
        let code = "nop; also e_shoff (bytes 6-7), which the loader ignores; \
                    also e_flags (byte 0), which the loader ignores";
        assert_eq!(plain[0], (46..49, code.into()));
        assert!(plain.contains(&(80..88, "p_paddr, which the loader ignores".into())));
        assert_eq!(plain.iter().map(|piece| piece.0.len()).sum::<usize>(), 104);
    }

    #[test]
    fn a_linker_script_is_counted_line_by_line() {
        let script = "BYTE(1) SHORT(2) /* LONG(3) */\n*(.code)\n. = MAX(., base + 5);\nBYTE(0)";
        assert_eq!(writers(script), [1, 1, 1, 3, 3, 4]);
    }
}
