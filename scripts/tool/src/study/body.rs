//! Cutting all but the header's fields into instructions, texts and constants.

use super::binutils::{Binary, short};
use super::piece::{Kind, Piece, number};
use crate::failure::Result;
use std::collections::BTreeSet;
use std::ops::Range;

/// The instructions, and the texts among them. Those in the header come last, as they are reached.
pub fn code(binary: &Binary, entry: usize) -> Result<Vec<Piece>> {
    let mut pieces = Vec::new();
    let mut start = binary.code.start;
    for text in &binary.texts {
        // A call passes over the text, or else goes to a routine, which finds a length first.
        let call_over = [&[0xe8][..], &(text.len() as u32).to_le_bytes()].concat();
        let end = text.start - usize::from(!binary.image[..text.start].ends_with(&call_over));
        pieces.extend(instructions(binary, start..end)?);
        let length = format!("{}, the length of the text that follows", text.len());
        pieces.push(Piece::new(end..text.start, Kind::Data, length));
        pieces.push(constant(&binary.image, text.clone()));
        start = text.end;
    }
    pieces.extend(instructions(binary, start..binary.code.end)?);
    pieces.retain(|piece| !piece.range.is_empty());

    add_header_code(binary, entry, None, &mut pieces)?;
    let mut index = 0;
    while let Some(piece) = pieces.get(index) {
        if let Some(target) = piece.target.filter(|_| piece.is_jump()) {
            add_header_code(binary, target, Some(piece.function.clone()), &mut pieces)?;
        }
        index += 1;
    }
    Ok(pieces)
}

/// Bytes of the header are code if the program gets there. They go on to a `jmp`, or to the
/// linker script's mark of their end, and without a label belong to the function that leads there.
fn add_header_code(
    binary: &Binary,
    start: usize,
    from: Option<String>,
    pieces: &mut Vec<Piece>,
) -> Result<()> {
    let ends = binary.symbols.iter().filter(|(_, name)| name.ends_with("_end"));
    let end = ends.map(|(at, _)| at.start).find(|&end| end > start).unwrap_or(usize::MAX);
    let from = from.filter(|_| binary.labels().all(|(at, _)| at != start));
    for mut piece in instructions(binary, start..end.min(binary.code.start))? {
        if pieces.iter().any(|known| known.range.contains(&piece.range.start)) {
            break;
        }
        let is_last = piece.meaning.starts_with("jmp");
        piece.function = from.clone().unwrap_or(piece.function);
        pieces.push(piece);
        if is_last {
            break;
        }
    }
    Ok(())
}

fn instructions(binary: &Binary, range: Range<usize>) -> Result<Vec<Piece>> {
    let mut pieces = binary.disassemble(range)?;
    for piece in &mut pieces {
        for (at, name) in binary.labels() {
            if at <= piece.range.start {
                piece.function = short(name);
            }
            if piece.is_jump() && piece.target == Some(at) {
                piece.meaning += &format!(" <{}>", short(name));
            }
        }
    }
    Ok(pieces)
}

/// What follows the code, cut wherever a symbol starts or ends, or an instruction or a table points.
pub fn data(binary: &Binary, code: &[Piece]) -> Vec<Piece> {
    let (image, start) = (&binary.image, binary.code.end);
    let words = image.get(start.next_multiple_of(8)..).unwrap_or_default().chunks_exact(8);
    let cuts: BTreeSet<usize> = (binary.symbols.iter().flat_map(|(at, _)| [at.start, at.end]))
        .chain(code.iter().filter_map(|piece| piece.target))
        .chain(words.filter_map(|word| number(word).checked_sub(binary.base)))
        .chain([start, image.len()])
        .collect();
    let cuts: Vec<usize> = cuts.range(start..=image.len()).copied().collect();
    let mut pieces = Vec::new();
    for (&start, &end) in cuts.iter().zip(&cuts[1..]) {
        let zeros = image[start..end].iter().rev().take_while(|&&byte| byte == 0).count();
        let text = constant(image, start..end - zeros);
        if text.kind == Kind::Text && zeros > 0 {
            pieces.extend([text, constant(image, end - zeros..end)]);
        } else {
            pieces.push(constant(image, start..end));
        }
    }
    pieces
}

/// A text if it reads as one, and otherwise data.
fn constant(image: &[u8], range: Range<usize>) -> Piece {
    let is_odd = |letter: char| letter.is_control() && !"\t\n\r\x07\x08\x1b".contains(letter);
    match str::from_utf8(&image[range.clone()]) {
        Ok(text) if text.bytes().all(|byte| byte == 0) => Piece::new(range, Kind::Data, "zeros"),
        Ok(text) if !text.contains(is_odd) => {
            Piece::new(range, Kind::Text, format!("{text:?}").replace("\\u{1b}", "\\x1b"))
        }
        _ => Piece::new(range, Kind::Data, "a constant"),
    }
}
