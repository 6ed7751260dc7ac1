//! The lines of the runtime's stubs. The compiler records none for `global_asm!`, so each run of
//! such instructions is laid beside each block of assembly, and the best fit names them.

use super::sources::Sources;
use super::{Frame, Piece};
use std::path::PathBuf;

struct Statement {
    line: usize,
    /// The global label that it comes under.
    label: String,
    text: String,
}

/// How well some instructions fit, and the statement of each.
type Fit = (i32, Vec<usize>);

pub fn trace(sources: &mut Sources, pieces: &mut [Piece]) {
    let mut blocks: Vec<(PathBuf, Vec<Statement>)> = Vec::new();
    for (path, text) in sources.assembly("rs") {
        blocks.extend(blocks_of(&text).into_iter().map(|own: Vec<Statement>| (path.clone(), own)));
    }
    let is_one_run: fn(&Piece, &Piece) -> bool = |one: &Piece, next: &Piece| {
        one.function == next.function
            && one.range.end == next.range.start
            && !["jmp", "ret"].contains(&name(&one.meaning))
    };
    for run in
        pieces.chunk_by_mut(is_one_run).filter(|run: &&mut [Piece]| run[0].function.is_empty())
    {
        let texts: Vec<&str> = run.iter().map(|piece: &Piece| &*piece.meaning).collect();
        let mut best: (Fit, usize) = ((0, Vec::new()), 0);
        for (index, (_, block)) in blocks.iter().enumerate() {
            best = best.max((fit(&texts, block), index));
        }
        run.iter_mut().for_each(|piece: &mut Piece| piece.function = "unknown".into());
        let ((1.., places), index) = best else { continue };
        let (path, block): &(PathBuf, Vec<Statement>) = &blocks[index];
        let Some(file) = sources.open(path) else { continue };
        for (piece, place) in run.iter_mut().zip(places) {
            piece.function.clone_from(&block[place].label);
            let function: String = piece.function.clone();
            piece.frames = vec![Frame { file, line: block[place].line, function }];
        }
    }
}

/// The statements of each `global_asm!` in a file, which has one string or macro variable a line.
fn blocks_of(source: &str) -> Vec<Vec<Statement>> {
    let mut blocks: Vec<Vec<Statement>> = Vec::new();
    let mut label: Option<&str> = None;
    for (line, text) in (1..).zip(source.lines().map(str::trim)) {
        if text.contains("global_asm!") && !text.starts_with("//") {
            blocks.push(Vec::new());
            label = Some("assembly");
        }
        let (Some(block), Some(current)) = (blocks.last_mut(), &mut label) else { continue };
        let strings: Vec<&str> = match text {
            _ if text.starts_with("//") => Vec::new(),
            _ if text.starts_with('$') => vec!["$"],
            _ => text.split('"').skip(1).step_by(2).collect(),
        };
        for mut statement in strings.iter().flat_map(|string: &&str| string.split(';')) {
            if let Some((own, rest)) = statement.split_once(':')
                && !own.trim().contains([' ', '{'])
            {
                *current =
                    if own.trim().starts_with(char::is_alphabetic) { own.trim() } else { current };
                statement = rest;
            }
            let text: &str = statement.trim();
            if text.starts_with(char::is_alphabetic) || text == "$" || name(text) == ".byte" {
                block.push(Statement { line, label: current.to_string(), text: text.into() });
            }
        }
        if text.ends_with(");") {
            label = None;
        }
    }
    blocks
}

fn name(instruction: &str) -> &str {
    instruction.split(' ').next().unwrap_or_default()
}

fn likeness(instruction: &str, statement: &str) -> i32 {
    let [ours, theirs]: [&str; 2] = [instruction, statement].map(name);
    match theirs {
        _ if instruction == statement => 4,
        // The disassembler has its own names for conditions and for string instructions.
        _ if theirs.starts_with(ours) || ours.starts_with('j') && theirs.starts_with('j') => 3,
        ".byte" if ours.starts_with('j') => 3,
        ".byte" => 0,
        "$" => 1,
        _ => -3,
    }
}

/// The best way to give each instruction a statement, in order. To skip a statement costs a
/// little, and to use one twice costs more.
fn fit(instructions: &[&str], block: &[Statement]) -> Fit {
    let mut ending_at: Vec<Fit> = vec![(0, Vec::new()); block.len()];
    for instruction in instructions {
        let mut next: Vec<Fit> = Vec::new();
        for (place, statement) in block.iter().enumerate() {
            let mut best: Fit = (i32::MIN, Vec::new());
            for (score, places) in &ending_at[..=place] {
                let cost: usize = match places.last() {
                    Some(&last) if last == place => 4,
                    Some(last) => place - last - 1,
                    None => 0,
                };
                let score: i32 = score + likeness(instruction, &statement.text) - cost as i32;
                best = best.max((score, [&places[..], &[place]].concat()));
            }
            next.push(best);
        }
        ending_at = next;
    }
    ending_at.into_iter().max().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOURCE: &str = r#"let outside = "nop";
        global_asm!(
            ".pushsection .entry, \"ax\"",
            "start:",
            $first,
            // "pop rsi"
            "2: push {size}; pop rsi",
            ".if {long}", "nop", ".endif",
            "jpo 2b",
            "other: lodsb",
            ".byte 0xEB, 0",
        );
        let after = "nop";"#;

    #[test]
    fn instructions_find_their_lines_whatever_the_disassembler_calls_them() {
        let [block] = &blocks_of(SOURCE)[..] else { panic!("not one block") };
        let run = ["pop rdi", "push 0x8", "pop rsi", "jnp 0x1", "lods al, byte [rsi]", "jmp 0x9"];
        let places = fit(&run, block).1;
        let lines: Vec<_> = places.iter().map(|&place| block[place].line).collect();
        assert_eq!(lines, [5, 7, 7, 9, 10, 11]);
        assert_eq!([&block[places[3]].label, &block[places[4]].label], ["start", "other"]);
        assert!(fit(&["cpuid", "rdtsc", "hlt"], block).0 <= 0);
    }
}
