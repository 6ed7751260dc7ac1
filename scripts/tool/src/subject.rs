//! What a script is asked about: an edition of a game, a project's executable, or one file.

use crate::failure::{Result, fail};
use crate::json::Json;
use crate::source::{self, Counts, Source};
use crate::system;
use crate::tokens::tokens;
use crate::workspace::{Game, RUNTIME, Workspace, metadata};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

pub enum Form {
    /// An executable of the Cargo package in `folder`.
    Package {
        folder: PathBuf,
        features: &'static str,
    },
    Rust(Source),
    C(Source),
}

pub struct Subject<'a> {
    /// Ours, whatever the subject.
    pub workspace: &'a Workspace,
    /// The executable's name, or the file's path as it was given.
    pub name: String,
    /// The absolute path of its first source file.
    pub main: PathBuf,
    /// The root of its Cargo workspace, or a file's folder.
    pub root: PathBuf,
    /// The folder of the runtime, if it is built on one.
    pub runtime: Option<PathBuf>,
    pub form: Form,
}

impl<'a> Subject<'a> {
    /// The game's executable of that name: `game.tiny()` or `game.full()`.
    pub fn edition(workspace: &'a Workspace, game: &Game, name: &str) -> Self {
        let (main, features) = match name == game.full() {
            true => (format!("src/bin/{name}/main.rs"), "full"),
            false => ("src/main.rs".into(), ""),
        };
        Self {
            workspace,
            name: name.into(),
            main: game.folder.join(main),
            root: workspace.root.clone(),
            runtime: Some(workspace.root.join(RUNTIME)),
            form: Form::Package { folder: game.folder.clone(), features },
        }
    }

    /// A `.rs` or `.c` file. It is on our runtime if it uses `tiny_runtime` or includes `tiny.h`.
    pub fn file(workspace: &'a Workspace, path: &Path, encoding: Option<&str>) -> Result<Self> {
        let name = path.display().to_string();
        if !path.is_file() {
            return fail(format!("there is no readable file called {name}"));
        }
        let main = std::path::absolute(path)?;
        let root = main.with_file_name("");
        let (is_on_runtime, form) = match path.extension().and_then(OsStr::to_str) {
            Some("rs") => {
                let source = Source::read(path, encoding)?;
                let uses_it = tokens(&source.text).any(|token| token == "tiny_runtime");
                (uses_it, Form::Rust(source))
            }
            Some("c") => {
                let source = Source::read(path, encoding)?;
                (includes_tiny_h(workspace, &root, &source)?, Form::C(source))
            }
            _ => return fail(format!("{name} is neither a .rs nor a .c file")),
        };
        let runtime = is_on_runtime.then(|| workspace.root.join(RUNTIME));
        Ok(Self { workspace, name, main, root, runtime, form })
    }

    /// The one subject that a user's word means. In a folder, that is what `cargo run` starts.
    pub fn named(workspace: &'a Workspace, word: &OsStr) -> Result<Self> {
        let mut subjects = Self::all_named(workspace, word, None)?;
        if subjects.len() > 1 {
            let metadata = metadata(word.as_ref())?;
            let defaults = || default_members(&metadata).map(|package| &package["default_run"]);
            subjects.retain(|subject| defaults().any(|name| name.text() == subject.name));
        }
        match <[Self; 1]>::try_from(subjects) {
            Ok([subject]) => Ok(subject),
            Err(_) => fail(format!("{} needs one executable, or one default-run", word.display())),
        }
    }

    /// Each executable of a project's folder, a game's edition, or a file.
    pub fn all_named(
        workspace: &'a Workspace,
        word: &OsStr,
        encoding: Option<&str>,
    ) -> Result<Vec<Self>> {
        let (path, text) = (Path::new(word), word.to_string_lossy());
        let subject = match workspace.game(&text) {
            _ if path.join("Cargo.toml").is_file() => return Self::project(workspace, path),
            Ok(game) if text.contains("-full") => Self::edition(workspace, game, &game.full()),
            Ok(game) => Self::edition(workspace, game, &game.tiny()),
            _ if path.is_dir() => return fail(format!("{text} is a folder with no Cargo.toml")),
            _ if path.exists() || path.extension().is_some() => {
                Self::file(workspace, path, encoding)?
            }
            Err(unknown) => return fail(format!("{unknown}, or a project's folder, or a file")),
        };
        Ok(vec![subject])
    }

    /// Each executable that `cargo build` makes in the folder.
    fn project(workspace: &'a Workspace, path: &Path) -> Result<Vec<Self>> {
        let metadata = metadata(path)?;
        let mut subjects = Vec::new();
        for package in default_members(&metadata) {
            let runtime = (package["dependencies"].items().iter())
                .find(|dependency| dependency["name"].text() == "tiny-runtime")
                .map(|dependency| dependency["path"].text())
                .filter(|folder| !folder.is_empty());
            let folder = Path::new(package["manifest_path"].text()).with_file_name("");
            subjects.extend(executables(package).map(|target| Self {
                workspace,
                name: target["name"].text().into(),
                main: target["src_path"].text().into(),
                root: metadata["workspace_root"].text().into(),
                runtime: runtime.map(PathBuf::from),
                form: Form::Package { folder: folder.clone(), features: "" },
            }));
        }
        if subjects.is_empty() {
            return fail(format!("{} builds no executable", path.display()));
        }
        Ok(subjects)
    }

    /// A file's counts, or the sum of all that a package's executable is made of.
    pub fn counts(&self, encoding: Option<&str>) -> Result<Counts> {
        match &self.form {
            Form::Rust(source) | Form::C(source) => Ok(source.counts()),
            Form::Package { folder, .. } => source::total(&sources(folder, &self.main), encoding),
        }
    }
}

/// The preprocessor is asked, so a comment does not count, and another header's `#include` does.
fn includes_tiny_h(workspace: &Workspace, folder: &Path, source: &Source) -> Result<bool> {
    let mut gcc = Command::new("gcc");
    gcc.current_dir(folder).args(["-MM", "-MG", "-xc", "-", "-I"]);
    gcc.arg(workspace.root.join(RUNTIME).join("c"));
    let headers = system::text(&system::run_on(&mut gcc, source.text.as_bytes())?.stdout);
    Ok(headers.split_whitespace().any(|header| Path::new(header).ends_with("tiny.h")))
}

fn default_members(metadata: &Json) -> impl Iterator<Item = &Json> {
    let members = &metadata["workspace_default_members"];
    metadata["packages"].items().iter().filter(|package| members.holds(package["id"].text()))
}

/// Those that need no feature but the default ones.
fn executables(package: &Json) -> impl Iterator<Item = &Json> {
    let features = &package["features"]["default"];
    package["targets"].items().iter().filter(|target| {
        let needed: &[Json] = target["required-features"].items();
        target["kind"].holds("bin") && needed.iter().all(|feature| features.holds(feature.text()))
    })
}

/// What the executable whose root is `main` is made of: its package's manifest, build script and
/// linker scripts, and all the Rust under `src` but the other executables'.
fn sources(package: &Path, main: &Path) -> Vec<PathBuf> {
    let bin = package.join("src/bin");
    let own_folder = main.parent().filter(|folder| folder.parent() == Some(&bin));
    let mut files = system::files_under(&package.join("src"));
    files.retain(|file| {
        let is_of_an_executable = file.starts_with(&bin) || file.ends_with("src/main.rs");
        let is_own = own_folder.is_some_and(|folder| file.starts_with(folder));
        file.extension() == Some("rs".as_ref()) && file != main && (is_own || !is_of_an_executable)
    });
    let beside = package.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    files.extend(beside.filter(|file| {
        file.ends_with("Cargo.toml")
            || file.ends_with("build.rs")
            || file.extension() == Some("ld".as_ref())
    }));
    files.push(main.into());
    files
}
