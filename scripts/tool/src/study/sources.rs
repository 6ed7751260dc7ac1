//! The source files of the program and of the runtime.

use crate::failure::Result;
use crate::subject::{Form, Subject};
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
    /// Its path from the root of its project, or else from the folder of the subject's file.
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
    /// The folders that have the program's files. The compiler's relative paths start at the first.
    roots: Vec<PathBuf>,
    runtime: PathBuf,
    /// The main file comes first.
    pub files: Vec<Source>,
}

impl Sources {
    pub fn new(subject: &Subject, runtime: &Path) -> Result<Self> {
        let real = |path: &Path| system::at(path, path.canonicalize());
        let main = real(&subject.main)?;
        let (roots, text) = match &subject.form {
            Form::Rust(source) => {
                (vec![real(&subject.workspace.root)?, main.with_file_name("")], source.text.clone())
            }
            _ => (vec![real(&subject.root)?], system::read_text(&main)?),
        };
        let mut sources = Self { roots, runtime: real(runtime)?, files: Vec::new() };
        sources.add(sources.name(&main), &text, Part::Main);
        Ok(sources)
    }

    fn name(&self, path: &Path) -> String {
        let inside = self.roots.iter().find_map(|root| path.strip_prefix(root).ok());
        inside.unwrap_or(path).display().to_string()
    }

    fn add(&mut self, name: String, text: &str, part: Part) -> usize {
        self.files.push(Source { name, lines: text.lines().map(String::from).collect(), part });
        self.files.len() - 1
    }

    /// The index of a file of the program or of the runtime. Any other, such as `core`'s, has none.
    pub fn open(&mut self, path: &Path) -> Option<usize> {
        if path.starts_with("/rustc") || path.iter().any(|step| step == "rustlib") {
            return None;
        }
        let Ok(path) = self.roots[0].join(path).canonicalize() else {
            // A main file that had to be decoded was built from a copy, which has gone.
            return path.ends_with(self.files[0].short_name()).then_some(0);
        };
        let part = if path.starts_with(&self.runtime) { Part::Runtime } else { Part::Modules };
        let name = self.name(&path);
        let known = self.files.iter().position(|source| source.name == name);
        known.or_else(|| Some(self.add(name, &system::read_text(&path).ok()?, part)))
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
