//! The fields of the ELF header and of the program header, wherever the file says that it is.

use super::piece::{Kind, Piece, number};
use std::ops::Range;

/// Each field's name, size and purpose, as the ELF format has them. Linux ignores those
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
    let mut fields = Vec::new();
    for &(name, size, purpose) in table {
        fields.push(Field { name, range: start..start + size, purpose });
        start += size;
    }
    fields
}

/// A field of the ELF header; 0 if the file is too short.
pub fn value(file: &[u8], name: &str) -> usize {
    let field = lay_out(&ELF_HEADER, 0).into_iter().find(|field| field.name == name);
    field.and_then(|field| file.get(field.range)).map_or(0, number)
}

/// Whether this is an x86-64 executable of one segment.
pub fn is_bare(file: &[u8]) -> bool {
    file.starts_with(b"\x7fELF") && value(file, "e_machine") == 62 && value(file, "e_phnum") == 1
}

impl Field {
    fn describe(&self, file: &[u8], part: &Range<usize>) -> String {
        let Self { name, range, purpose } = self;
        let (first, last) = (part.start - range.start, part.end - range.start - 1);
        let name = match part.len() {
            _ if part == range => name.to_string(),
            1 => format!("{name} (byte {first})"),
            _ => format!("{name} (bytes {first}-{last})"),
        };
        match file.get(range.clone()).map_or(0, number) {
            _ if purpose.is_empty() => format!("{name}, which Linux ignores"),
            _ if range.start == 0 => format!("{name}: {purpose}"),
            value @ ..0x10000 => format!("{name} = {value}: {purpose}"),
            value => format!("{name} = {value:#x}: {purpose}"),
        }
    }
}

/// Adds the header's bytes up to `end` that are not code, and tells the code which fields it is in.
pub fn add_fields(file: &[u8], end: usize, pieces: &mut Vec<Piece>) {
    let mut fields = lay_out(&ELF_HEADER, 0);
    fields.extend(lay_out(&PROGRAM_HEADER, value(file, "e_phoff")));
    fields.sort_by_key(|field| field.purpose.is_empty());

    let free: Vec<usize> =
        (0..end).filter(|at| pieces.iter().all(|piece| !piece.range.contains(at))).collect();
    let is_edge = |at| fields.iter().any(|field| field.range.start == at || field.range.end == at);
    for run in free.chunk_by(|&at, &next| at + 1 == next && !is_edge(next)) {
        pieces.push(Piece::new(run[0]..run[0] + run.len(), Kind::Header, ""));
    }
    for piece in pieces {
        for field in &fields {
            let part =
                field.range.start.max(piece.range.start)..field.range.end.min(piece.range.end);
            if part.is_empty() {
                continue;
            } else if piece.meaning.is_empty() {
                piece.meaning = field.describe(file, &part);
            } else {
                piece.remarks.push(format!("also {}", field.describe(file, &part)));
                piece.shared.extend(part);
            }
        }
    }
}
