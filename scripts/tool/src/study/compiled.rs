//! The lines of what the compiler made: instructions, texts and constants.

use super::binutils::{Location, hex, short};
use super::piece::{Frame, Kind, Piece};
use super::sources::Sources;

/// Gives the pieces of the code their lines. `chains` has the locations of each.
pub fn trace_code(sources: &mut Sources, pieces: &mut [Piece], chains: &[Vec<Location>]) {
    for location in chains.iter().flatten() {
        sources.open(&location.path);
    }
    let wrapped = chains.iter().find_map(|chain| {
        let wrapper = chain.iter().position(|location| is_wrapper(sources, location))?;
        let inside = chain[..wrapper].last()?;
        heading(sources, inside, chains).filter(|frame| !sources.is_runtime(frame.file))
    });
    for (piece, chain) in pieces.iter_mut().zip(chains) {
        let wrapper = chain.iter().position(|location| is_wrapper(sources, location));
        let chain = &chain[..wrapper.unwrap_or(chain.len())];
        if chain.first().is_some_and(|innermost| innermost.line > 0) {
            piece.frames.extend(chain.iter().filter_map(|location| frame(sources, location)));
            continue;
        }
        // The compiler files an instruction that has no line under whatever came before, such as
        // the runtime's assembly. So it counts to the `fn` of the program's innermost function.
        let mut headings: Vec<_> = (chain.iter().enumerate())
            .filter_map(|(depth, location)| Some((depth + 1, heading(sources, location, chains)?)))
            .collect();
        headings.extend(wrapper.zip(wrapped.clone()));
        if let Some((depth, first)) =
            headings.into_iter().min_by_key(|(_, frame)| sources.is_runtime(frame.file))
        {
            piece.frames.extend(spelling(sources, &piece.meaning).into_iter().chain([first]));
            piece
                .frames
                .extend(chain[depth..].iter().filter_map(|location| frame(sources, location)));
            piece.remarks.push("the compiler names no exact line".into());
        }
    }
}

/// Whether this is one of the functions that `entry!` puts round the program's first one. The
/// compiler merges them, so what it says of them is that function's set-up.
fn is_wrapper(sources: &mut Sources, location: &Location) -> bool {
    let Location { function, path, .. } = location;
    let is_of_the_program = function.contains("::") && !function.contains("tiny_runtime::");
    is_of_the_program && sources.open(path).is_some_and(|file| sources.is_runtime(file))
}

fn frame(sources: &mut Sources, location: &Location) -> Option<Frame> {
    let file = sources.open(&location.path)?;
    let is_there = (1..=sources.files[file].lines.len()).contains(&location.line);
    is_there.then(|| Frame { file, line: location.line, function: short(&location.function) })
}

/// The `fn` line of a location's function.
fn heading(sources: &mut Sources, location: &Location, chains: &[Vec<Location>]) -> Option<Frame> {
    let mut known = chains.iter().flatten().filter(|other| other.function == location.function);
    let frame = known.find_map(|other| frame(sources, other))?;
    let wanted = format!("fn {}", frame.function.rsplit(':').next()?);
    let (line, _) = (sources.files[frame.file].code().take(frame.line))
        .filter(|(_, text)| text.split(['(', '<']).any(|words| words.ends_with(&wanted)))
        .last()?;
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
        if let Some(frame) = only_line(sources, spells)
            && piece
                .frames
                .first()
                .is_none_or(|own| (own.file, own.line) != (frame.file, frame.line))
        {
            piece.frames = vec![frame];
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
