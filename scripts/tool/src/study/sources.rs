//! The source files of the program and of the runtime.

use crate::failure::Result;
use crate::system;
use std::path::{Path, PathBuf};

/// What gives a byte its colour.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Header,
    Runtime,
    Main,
    Modules,
    Constants,
}

pub struct Source {
    /// Its path from the subject's root.
    pub name: String,
    pub lines: Vec<String>,
    pub part: Part,
}

impl Source {
    pub fn short_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    /// The lines without their comments, and with their numbers.
    pub fn code(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.lines.iter().map(|text| text.split("//").next().unwrap_or(text)))
    }
}

pub struct Sources {
    root: PathBuf,
    runtime: PathBuf,
    /// The main file comes first.
    pub files: Vec<Source>,
}

impl Sources {
    pub fn new(root: &Path, runtime: &Path, main: &Path) -> Result<Self> {
        let [root, runtime] = [root, runtime].map(|path| system::at(path, path.canonicalize()));
        let mut sources = Self { root: root?, runtime: runtime?, files: Vec::new() };
        sources.open(main);
        sources.files.iter_mut().for_each(|main| main.part = Part::Main);
        Ok(sources)
    }

    /// The index of a file under the root or of the runtime. Any other, such as `core`'s, has none.
    pub fn open(&mut self, path: &Path) -> Option<usize> {
        let path = self.root.join(path).canonicalize().ok()?;
        let part = if path.starts_with(&self.runtime) { Part::Runtime } else { Part::Modules };
        let name = path.strip_prefix(&self.root).ok().or((part == Part::Runtime).then_some(&path));
        let name = name?.display().to_string();
        self.files.iter().position(|source| source.name == name).or_else(|| {
            let lines = system::read_text(&path).ok()?.lines().map(String::from).collect();
            self.files.push(Source { name, lines, part });
            Some(self.files.len() - 1)
        })
    }

    /// The runtime's files for x86-64 that have this ending.
    pub fn for_x86_64(&mut self, ending: &str) -> Vec<usize> {
        let is_wanted = |path: &&PathBuf| {
            path.extension() == Some(ending.as_ref()) && path.iter().any(|step| step == "x86_64")
        };
        let paths = system::files_under(&self.runtime.join("src"));
        paths.iter().filter(is_wanted).filter_map(|path| self.open(path)).collect()
    }

    pub fn is_runtime(&self, file: usize) -> bool {
        self.files[file].part == Part::Runtime
    }
}
