//! The instructions, those in the header too, and the texts that stand among them.

use super::binutils::{Symbol, Twin, disassemble, hex};
use super::{Kind, Piece, data, header};
use crate::failure::Result;
use std::ops::Range;
use std::path::Path;

pub fn pieces(shipped: &Path, twin: &Twin, code: &Range<usize>) -> Result<Vec<Piece>> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut start: usize = code.start;
    loop {
        let rest: Vec<Piece> = instructions(shipped, start..code.end)?;
        let Some((last, text)) = (rest.iter().enumerate())
            .find_map(|(index, piece): (usize, &Piece)| Some((index, text_after(piece, twin)?)))
        else {
            pieces.extend(rest);
            break;
        };
        pieces.extend(rest.into_iter().take(last + 1));
        let length: String = format!("{}, the length of the text that follows", text.len() - 1);
        pieces.push(Piece::new(text.start..text.start + 1, Kind::Data, length));
        pieces.extend((text.len() > 1).then(|| data::piece(&twin.image, text.start + 1..text.end)));
        start = text.end;
    }

    // Bytes of the header are code if the program starts there or jumps there.
    while let Some(start) = (pieces
        .iter()
        .filter_map(target)
        .chain([header::entry(&twin.image) - twin.base]))
    .find(|start: &usize| {
        *start < code.start && !pieces.iter().any(|piece: &Piece| piece.range.contains(start))
    }) {
        let end: usize = (twin.symbols.iter())
            .filter(|symbol: &&Symbol| symbol.name.ends_with("_end"))
            .map(|symbol: &Symbol| symbol.range.start)
            .chain(pieces.iter().map(|piece: &Piece| piece.range.start))
            .filter(|&end: &usize| end > start)
            .fold(code.start, usize::min);
        let mut run: Vec<Piece> = instructions(shipped, start..end)?;
        let last: Option<usize> =
            run.iter().position(|piece: &Piece| piece.meaning.starts_with("jmp"));
        run.truncate(last.map_or(run.len(), |last: usize| last + 1));
        if run.is_empty() {
            break;
        }
        pieces.extend(run);
    }

    let labels: Vec<(usize, String)> = twin.labels();
    for piece in &mut pieces {
        if let Some((_, name)) =
            labels.iter().find(|label: &&(usize, String)| Some(label.0) == target(piece))
        {
            piece.meaning += &format!(" <{}>", super::sources::short(name));
        }
    }
    pieces.sort_by_key(|piece: &Piece| piece.range.start);
    Ok(pieces)
}

/// The length and the text that `say!` put after an instruction. GNU ld drops the section that
/// lists these, so a call to the stub tells too.
fn text_after(piece: &Piece, twin: &Twin) -> Option<Range<usize>> {
    let start: usize = piece.range.end;
    let is_listed: bool = twin.texts.iter().any(|text: &Range<usize>| text.start == start);
    let is_called: bool = twin.symbols.iter().any(|symbol: &Symbol| {
        symbol.name.starts_with("tiny_say")
            && piece.meaning == format!("call {:#x}", symbol.range.start)
    });
    let length: u8 = *twin.image.get(start)?;
    (is_listed || is_called).then(|| start..start + 1 + usize::from(length))
}

fn instructions(shipped: &Path, range: Range<usize>) -> Result<Vec<Piece>> {
    Ok((disassemble(shipped, range)?.into_iter())
        .map(|(range, text): (Range<usize>, String)| Piece::new(range, Kind::Code, text))
        .collect())
}

/// Where a jump or a call leads.
fn target(piece: &Piece) -> Option<usize> {
    let (name, operand): (&str, &str) = piece.meaning.split_once(" 0x")?;
    let is_jump: bool = name.starts_with('j') || name.starts_with("loop") || name == "call";
    hex(operand).filter(|_: &usize| is_jump)
}
