//! The lines of what the runtime spells out by hand: the header and the stubs. The compiler records
//! none for these, so they are read from the linker scripts and the assembly.

use super::piece::{Frame, Kind, Piece};
use super::sources::Sources;

/// Each field counts to its line in the linker script that writes a header of this size.
pub fn trace_header(sources: &mut Sources, pieces: &mut [Piece], size: usize) {
    for file in sources.for_x86_64("ld") {
        let lines = writers(sources.files[file].code());
        for piece in pieces.iter_mut().filter(|its| its.kind == Kind::Header && lines.len() == size)
        {
            let (line, function) = (lines[piece.range.start], piece.function.clone());
            piece.frames = vec![Frame { file, line, function }];
        }
    }
}

/// The line that writes each byte: with a command such as `LONG`, or by moving on to `base + N`.
fn writers<'a>(script: impl Iterator<Item = (usize, &'a str)>) -> Vec<usize> {
    let mut lines = Vec::new();
    for (line, text) in script {
        let text = text.split("/*").next().unwrap_or(text).trim();
        for (command, size) in [("BYTE(", 1), ("SHORT(", 2), ("LONG(", 4), ("QUAD(", 8)] {
            lines.resize(lines.len() + size * text.matches(command).count(), line);
        }
        if let Some(offset) = text.strip_prefix(". = MAX(., base + ") {
            lines.resize(offset.trim_end_matches([')', ';']).parse().unwrap_or(lines.len()), line);
        }
    }
    lines
}

/// Each instruction that has no line yet counts to its statement under its stub's label. Where
/// several files have that label, the one that fits best has the stub.
pub fn trace_stubs(sources: &mut Sources, pieces: &mut [Piece]) {
    let files = sources.for_x86_64("rs");
    let mut stubs: Vec<_> = pieces.iter_mut().filter(|piece| piece.frames.is_empty()).collect();
    stubs.sort_by_key(|piece| piece.function.clone());
    for stub in stubs.chunk_by_mut(|one, next| one.function == next.function) {
        let label = stub[0].function.clone();
        let texts: Vec<_> = stub.iter().map(|piece| piece.meaning.as_str()).collect();
        let fit = |&file: &usize| Some((fit(sources.files[file].code(), &label, &texts)?, file));
        let Some(((_, lines), file)) = files.iter().filter_map(fit).max() else { continue };
        for (piece, line) in stub.iter_mut().zip(lines) {
            piece.frames.push(Frame { file, line, function: label.clone() });
        }
    }
}

/// How many of the instructions have a statement after the label, and the line of each.
fn fit<'a>(
    source: impl Iterator<Item = (usize, &'a str)>,
    label: &str,
    instructions: &[&str],
) -> Option<(usize, Vec<usize>)> {
    let mut source =
        source.skip_while(|(_, text)| !text.contains(&format!("\"{label}:"))).peekable();
    let mut line = source.peek()?.0;
    let statements: Vec<_> =
        source.flat_map(|(line, text)| mnemonics(text).map(move |name| (line, name))).collect();
    let (mut rest, mut found, mut lines) = (&statements[..], 0, Vec::new());
    for instruction in instructions {
        // One that a macro was given has no statement, and one under `.if` may have no instruction.
        if let Some(skipped) = rest.iter().take(3).position(|(_, name)| is_like(instruction, name))
        {
            (line, rest, found) = (rest[skipped].0, &rest[skipped + 1..], found + 1);
        }
        lines.push(line);
    }
    Some((found, lines))
}

/// The name of each instruction in the strings of a line of Rust.
fn mnemonics(line: &str) -> impl Iterator<Item = &str> {
    let statements = line.split('"').skip(1).step_by(2).flat_map(|string| string.split(';'));
    statements
        .filter_map(|statement| statement.split_whitespace().find(|word| !word.ends_with(':')))
        .filter(|&name| !name.starts_with('.') || name == ".byte")
}

/// The disassembler has its own names for conditions, and its own suffixes. Bytes spell a jump.
fn is_like(instruction: &str, name: &str) -> bool {
    match name {
        _ if name == ".byte" || name.starts_with('j') => instruction.starts_with('j'),
        _ => instruction.starts_with(name.get(..3).unwrap_or(name)),
    }
}
