//! The texts and constants after the code.

use super::binutils::{Symbol, Twin, hex};
use super::{Frame, Kind, Part, Piece, Source, number};
use std::collections::BTreeSet;
use std::ops::Range;

const ZEROS: &str = "zeros that no instruction points at";

/// They are cut apart wherever a symbol starts or ends, or an instruction or a table points.
pub fn pieces(twin: &Twin, start: usize, code: &[Piece], sources: &[Source]) -> Vec<Piece> {
    let data: Range<usize> = start..twin.image.len();
    let uses: Vec<(usize, &Piece)> = (code.iter())
        .filter_map(|piece: &Piece| Some((pointee(piece, twin.base)?, piece)))
        .collect();
    let words: &[u8] = twin.image.get(start.next_multiple_of(8)..).unwrap_or_default();
    let mut cuts: BTreeSet<usize> = (twin.symbols.iter())
        .flat_map(|symbol: &Symbol| [symbol.range.start, symbol.range.end])
        .chain(uses.iter().map(|used: &(usize, &Piece)| used.0))
        .chain(
            words
                .chunks_exact(8)
                .map(|word: &[u8]| (number(word) as usize).wrapping_sub(twin.base)),
        )
        .filter(|cut: &usize| data.contains(cut))
        .collect();
    cuts.extend([data.start, data.end]);

    let mut pieces: Vec<Piece> = Vec::new();
    for (&start, &end) in cuts.iter().zip(cuts.iter().skip(1)) {
        let mut piece: Piece = piece(&twin.image, start..end);
        // Zeros after a text are its own only if a symbol says so.
        if piece.kind == Kind::Text
            && !twin.symbols.iter().any(|symbol: &Symbol| symbol.range.contains(&(end - 1)))
        {
            let length: usize =
                twin.image[start..end].iter().take_while(|byte: &&u8| **byte != 0).count();
            piece = self::piece(&twin.image, start..start + length);
            pieces.extend(
                (piece.range.end < end)
                    .then(|| Piece::new(piece.range.end..end, Kind::Data, ZEROS.into())),
            );
        }
        let user: Option<&(usize, &Piece)> =
            uses.iter().find(|used: &&(usize, &Piece)| used.0 == start);
        let mut callers: Vec<Frame> = user.map_or(Vec::new(), |used: &(usize, &Piece)| {
            piece.remarks.push(format!("used at {:#x}", used.1.range.start));
            used.1.frames.clone()
        });
        // The runtime only passes on what the program gave it.
        callers.retain(|frame: &Frame| sources[frame.file].part != Part::Runtime);
        piece.frames = match literal(&piece.meaning, sources) {
            Some(frame) if callers.first().is_none_or(|own: &Frame| !own.is_at(&frame)) => {
                vec![frame]
            }
            _ => callers,
        };
        if user.is_none() && twin.image[start..end].iter().all(|&byte: &u8| byte == 0) {
            piece.meaning = ZEROS.into();
        }
        pieces.push(piece);
    }
    pieces
}

/// A text if it reads as one, and otherwise data.
pub fn piece(image: &[u8], range: Range<usize>) -> Piece {
    let text: &str = std::str::from_utf8(&image[range.clone()]).unwrap_or_default();
    let is_odd: fn(char) -> bool =
        |letter: char| letter.is_control() && !"\t\n\r\x07\x08\x1b".contains(letter);
    let words: &str = text.trim_end_matches('\0');
    if words.is_empty() || words.contains(is_odd) {
        return Piece::new(range, Kind::Data, "a constant".into());
    }
    let quoted: String = format!("{text:?}").replace("\\u{1b}", "\\x1b");
    Piece::new(range, Kind::Text, quoted)
}

/// The offset that an instruction names: relative to itself, which `objdump` works out after
/// a `#`, or as an address.
fn pointee(piece: &Piece, base: usize) -> Option<usize> {
    let (before, number): (&str, &str) = piece.meaning.rsplit_once("0x")?;
    let number: usize =
        hex(number.trim_end_matches(']')).filter(|_: &usize| piece.kind == Kind::Code)?;
    if before.ends_with("# ") { Some(number) } else { number.checked_sub(base) }
}

/// The program's line that spells a quoted text, if just one does. The compiler may load
/// a text's address far from there.
fn literal(quoted: &str, sources: &[Source]) -> Option<Frame> {
    let mut found: Vec<Frame> = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        for (line, text) in source.code() {
            if source.part != Part::Runtime && quoted.starts_with('"') && text.contains(quoted) {
                found.push(Frame { file, line, function: String::new() });
            }
        }
    }
    found.pop().filter(|_: &Frame| found.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_quoted_on_one_line_and_a_table_is_data() {
        let read = |bytes: &[u8]| {
            let piece = piece(bytes, 0..bytes.len());
            (piece.kind, piece.meaning)
        };
        assert_eq!(read("\x1b[H\té\n\0".as_bytes()), (Kind::Text, r#""\x1b[H\té\n\0""#.into()));
        for table in [&b"\x01\x09\x0a\x0b"[..], b"\xf5\xf6", b"\0\0"] {
            assert_eq!(read(table).0, Kind::Data);
        }
    }
}
