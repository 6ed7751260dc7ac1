//! The lines of what the compiler made: instructions, texts and constants.

use super::binutils::{Location, hex, short};
use super::piece::{Frame, Kind, Piece};
use super::sources::Sources;
use std::collections::HashSet;

type Chain = Vec<Location>;

/// Gives the pieces of the code their lines. `chains` has the locations of each.
pub fn trace_code(sources: &mut Sources, pieces: &mut [Piece], mut chains: Vec<Chain>) {
    for chain in &mut chains {
        // A function's prologue has its `fn` line, but may be filed under what is inlined first.
        if let (Some(first), Some(outermost)) = (frames(sources, chain).first(), chain.last())
            && first.line == chain[0].line
            && is_heading(&sources.files[first.file].lines[first.line - 1], &outermost.function)
        {
            chain[0].function = outermost.function.clone();
            chain.truncate(1);
        }
    }
    let depths: Vec<_> = chains.iter().map(Vec::len).collect();
    let merged = unwrap_entry(sources, &mut chains);
    for ((piece, chain), depth) in pieces.iter_mut().zip(&chains).zip(depths) {
        if chain.first().is_some_and(|innermost| innermost.line > 0) {
            piece.frames = frames(sources, chain);
        }
        if !piece.frames.is_empty() {
            continue;
        }
        // The compiler files an instruction that has no line under whatever came before, such as
        // the runtime's assembly. So it counts to the `fn` of the program's innermost function.
        let mut headings: Vec<_> = (chain.iter().enumerate())
            .filter_map(|(depth, its)| Some((heading(sources, its, &chains)?, &chain[depth + 1..])))
            .collect();
        let was_wrapped = chain.len() < depth;
        headings.extend(merged.clone().filter(|_| was_wrapped).map(|frame| (frame, &[][..])));
        headings.sort_by_key(|(frame, _)| sources.is_runtime(frame.file));
        if let Some((heading, callers)) = headings.into_iter().next() {
            piece.frames.extend(spelling(sources, &piece.meaning).into_iter().chain([heading]));
            piece.frames.extend(frames(sources, callers));
            piece.remarks.push("the compiler names no exact line".into());
        }
    }
}

/// `entry!` puts functions of its own round the program's first one. If the compiler merged them,
/// what it says of these is that one's set-up. So they leave the chains, and this gives its `fn`.
fn unwrap_entry(sources: &mut Sources, chains: &mut [Chain]) -> Option<Frame> {
    let mut wrappers = HashSet::new();
    for location in chains.iter().flatten().filter(|its| !its.function.contains("tiny_runtime::")) {
        if frame(sources, location).is_some_and(|frame| sources.is_runtime(frame.file)) {
            wrappers.extend(location.function.contains("::").then(|| location.function.clone()));
        }
    }
    let merged = chains.iter().find_map(|chain| {
        let wrapper = chain.iter().position(|location| wrappers.contains(&location.function))?;
        let inside = heading(sources, chain[..wrapper].last()?, chains)?;
        (!sources.is_runtime(inside.file)).then_some(inside)
    })?;
    chains.iter_mut().for_each(|chain| chain.retain(|its| !wrappers.contains(&its.function)));
    Some(merged)
}

fn frames(sources: &mut Sources, chain: &[Location]) -> Vec<Frame> {
    chain.iter().filter_map(|location| frame(sources, location)).collect()
}

fn frame(sources: &mut Sources, location: &Location) -> Option<Frame> {
    let file = sources.open(&location.path)?;
    let is_there = (1..=sources.files[file].lines.len()).contains(&location.line);
    is_there.then(|| Frame { file, line: location.line, function: short(&location.function) })
}

fn is_heading(text: &str, function: &str) -> bool {
    let wanted = format!("fn {}", short(function).rsplit(':').next().unwrap_or_default());
    text.split(['(', '<']).any(|words| words.ends_with(&wanted))
}

/// The `fn` line of a location's function.
fn heading(sources: &mut Sources, location: &Location, chains: &[Chain]) -> Option<Frame> {
    let mut known = chains.iter().flatten().filter(|other| other.function == location.function);
    let frame = known.find_map(|other| frame(sources, other))?;
    let above = sources.files[frame.file].code().take(frame.line);
    let (line, _) = above.filter(|(_, text)| is_heading(text, &location.function)).last()?;
    Some(Frame { line, ..frame })
}

/// The line that spells the large number which an instruction loads.
fn spelling(sources: &Sources, instruction: &str) -> Option<Frame> {
    let value = hex(instruction.rsplit_once(" 0x")?.1).filter(|&value| value > 255)?;
    only_line(sources, |text| {
        let text = text.replace('_', "");
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        words.any(|word| word.strip_prefix("0x").map_or(word.parse().ok(), hex) == Some(value))
    })
}

/// A text or a constant counts to the line that spells it, or else to the first that uses it.
pub fn trace_data(sources: &Sources, data: &mut [Piece], code: &[Piece]) {
    for piece in data {
        if let Some(user) = code.iter().find(|user| user.target == Some(piece.range.start)) {
            piece.remarks.push(format!("used at {}", user.range.start));
            // The runtime only passes on what the program gave it.
            let own = user.frames.iter().filter(|frame| !sources.is_runtime(frame.file));
            piece.frames.extend(own.cloned());
        }
        let spells = |text: &str| piece.kind == Kind::Text && text.contains(&piece.meaning);
        if let Some(frame) = only_line(sources, spells) {
            piece.frames.insert(0, frame);
            piece.frames.dedup_by_key(|frame| (frame.file, frame.line));
        }
    }
}

/// The program's line that passes a test, if just one does.
fn only_line(sources: &Sources, test: impl Fn(&str) -> bool) -> Option<Frame> {
    let mut found = Vec::new();
    for file in (0..sources.files.len()).filter(|&file| !sources.is_runtime(file)) {
        for (line, _) in sources.files[file].code().filter(|(_, text)| test(text)) {
            found.push(Frame { file, line, function: "constants".into() });
        }
    }
    found.pop().filter(|_| found.is_empty())
}
