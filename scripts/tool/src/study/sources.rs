//! The source files, and the lines that the compiler gives for each instruction.

use super::binutils::{Location, Twin};
use super::{Kind, Part, Piece, Subject};
use crate::failure::Result;
use crate::system;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Frame {
    /// An index among the sources.
    pub file: usize,
    pub line: usize,
    pub function: String,
}

impl Frame {
    pub fn is_at(&self, other: &Self) -> bool {
        (self.file, self.line) == (other.file, other.line)
    }
}

pub struct Source {
    /// Its path from the workspace's root.
    pub name: String,
    pub lines: Vec<String>,
    pub part: Part,
}

impl Source {
    pub fn short_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// The lines that are no comment, with their numbers.
    pub fn code(&self) -> impl Iterator<Item = (usize, &String)> {
        (1..).zip(&self.lines).filter(|line: &(usize, &String)| !line.1.trim().starts_with("//"))
    }
}

pub struct Sources {
    root: PathBuf,
    runtime: PathBuf,
    /// The main file comes first.
    pub files: Vec<Source>,
}

impl Sources {
    pub fn new(subject: &Subject) -> Result<Self> {
        let root: &Path = &subject.workspace.root;
        let mut sources: Self = Self {
            root: system::at(root, root.canonicalize())?,
            runtime: system::at(&subject.runtime, subject.runtime.canonicalize())?,
            files: Vec::new(),
        };
        if let Some(main) = sources.open(&subject.main) {
            sources.files[main].part = Part::Main;
        }
        Ok(sources)
    }

    /// The index of a file of the workspace or of the runtime. Any other, such as `core`'s, has none.
    pub fn open(&mut self, path: &Path) -> Option<usize> {
        let path: PathBuf = self.root.join(path).canonicalize().ok()?;
        let part: Part =
            if path.starts_with(&self.runtime) { Part::Runtime } else { Part::Modules };
        let name: &Path =
            path.strip_prefix(&self.root).ok().or((part == Part::Runtime).then_some(&path))?;
        let name: String = name.display().to_string();
        self.files.iter().position(|source: &Source| source.name == name).or_else(|| {
            let text: String = system::read_text(&path).ok()?;
            self.files.push(Source { name, lines: text.lines().map(String::from).collect(), part });
            Some(self.files.len() - 1)
        })
    }

    /// The runtime's files for x86-64 that have this ending, with their texts.
    pub fn assembly(&self, ending: &str) -> Vec<(PathBuf, String)> {
        (system::files_under(&self.runtime.join("src/tiny/x86_64")).into_iter())
            .filter(|path: &PathBuf| path.extension() == Some(ending.as_ref()))
            .filter_map(|path: PathBuf| Some((path.clone(), system::read_text(&path).ok()?)))
            .collect()
    }

    /// Gives the pieces their lines. It leaves a stub, of which the compiler knows nothing,
    /// without a function.
    pub fn trace(&mut self, twin: &Twin, pieces: &mut [Piece]) -> Result<()> {
        let offsets: Vec<usize> = pieces.iter().map(|piece: &Piece| piece.range.start).collect();
        let chains: Vec<Vec<Location>> = twin.locate(&offsets)?;
        for (piece, chain) in pieces.iter_mut().zip(&chains) {
            piece.frames = (chain.iter())
                .filter_map(|location: &Location| self.frame(location, &chains))
                .collect();
            let is_own: &dyn Fn(&Frame) -> bool =
                &|frame: &Frame| self.files[frame.file].part != Part::Runtime;
            // The entry code calls the whole program, which is no news.
            if let Some(outermost) = piece.frames.iter().rposition(is_own) {
                piece.frames.truncate(outermost + 1);
            }
            let Some(innermost) = chain.first().filter(|_: &&Location| piece.kind == Kind::Code)
            else {
                continue;
            };
            // The compiler files a value that it sets up early under whatever came before.
            if innermost.line == 0 && !piece.frames.is_empty() {
                piece.frames.drain(..piece.frames.iter().position(is_own).unwrap_or(0));
                piece.remarks.push("the compiler names no exact line".into());
            }
            let is_compiled: bool = twin
                .symbols
                .iter()
                .any(|symbol: &super::binutils::Symbol| symbol.range.contains(&piece.range.start));
            piece.function = match (piece.frames.first(), chain.last()) {
                (Some(frame), _) => frame.function.clone(),
                (None, Some(outermost)) if is_compiled => short(&outermost.function),
                _ => String::new(),
            };
        }
        Ok(())
    }

    /// An instruction that serves several lines has none, and counts to its function's `fn`.
    fn frame(&mut self, location: &Location, chains: &[Vec<Location>]) -> Option<Frame> {
        let known: &Location = std::iter::once(location)
            .chain(chains.iter().flatten())
            .find(|other: &&Location| other.function == location.function && other.line > 0)?;
        let file: usize = self.open(&known.path)?;
        let function: String = short(&location.function);
        let above: &[String] = self.files[file].lines.get(..known.line)?;
        let heading: String = format!("fn {}", function.rsplit(':').next()?);
        let line: usize = match location.line {
            0 => {
                1 + above.iter().rposition(|text: &String| {
                    !text.trim().starts_with("//")
                        && text.split(['(', '<']).any(|words: &str| words.ends_with(&heading))
                })?
            }
            line => line,
        };
        Some(Frame { file, line, function })
    }
}

/// A function's name, with its type's but without modules, traits, generics or closures.
pub fn short(name: &str) -> String {
    let mut plain: String = String::new();
    let mut depth: usize = 0;
    // In `<Type as Trait>::name`, the first brackets hold the type.
    let (mut is_type, name): (bool, &str) = (name.starts_with('<'), name.trim_start_matches('<'));
    for letter in name.chars() {
        match letter {
            '<' | '{' => depth += 1,
            ' ' if is_type && depth == 0 => (depth, is_type) = (1, false),
            '>' | '}' => depth = depth.saturating_sub(1),
            _ if depth == 0 => plain.push(letter),
            _ => {}
        }
    }
    let steps: Vec<&str> = plain.split("::").filter(|step: &&str| !step.is_empty()).collect();
    match steps[..] {
        [.., owner, last] if owner.starts_with(char::is_uppercase) => format!("{owner}::{last}"),
        _ => steps.last().unwrap_or(&name).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::short;

    #[test]
    fn a_function_is_named_as_its_author_would() {
        for (long, name) in [
            ("tiny_start", "tiny_start"),
            ("game::play::{{closure}}", "play"),
            ("game::draw::<8>::{closure#0}", "draw"),
            ("game::Row<T>::turn", "Row::turn"),
            ("<game::Row<u8> as core::cmp::PartialEq<game::Other>>::eq", "Row::eq"),
            ("<tiny_runtime::lcg::Lcg>::bits", "Lcg::bits"),
        ] {
            assert_eq!(short(long), name);
        }
    }
}
