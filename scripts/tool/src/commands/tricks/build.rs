//! Building and measuring the lessons' programs, in `target/lessons`.

use super::characters;
use super::course::Lesson;
use crate::failure::{Result, fail};
use crate::measure::source::Source;
use crate::release::{self, Built};
use crate::system;
use crate::toolchain::{Toolchain, rustc};
use crate::workspace::Workspace;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const FOLDER: &str = "lessons";
const SIDES: [&str; 2] = ["before", "after"];

pub struct Program {
    pub executable: PathBuf,
    /// In the lesson's unit.
    pub size: i64,
}

/// What was built, or the compiler's errors.
pub type Compiled<T> = std::result::Result<T, String>;

pub struct Builder<'a> {
    workspace: &'a Workspace,
    toolchain: &'a Toolchain,
    folder: PathBuf,
    /// Another run waits for this, since it would write the same files.
    _lock: File,
}

impl<'a> Builder<'a> {
    pub fn new(workspace: &'a Workspace, toolchain: &'a Toolchain) -> Result<Self> {
        let folder: PathBuf = workspace.target.join(FOLDER);
        system::make_folder(&folder)?;
        let lock: File = system::at(&folder, File::create(folder.join(".lock")))?;
        system::at(&folder, lock.lock())?;
        Ok(Self { workspace, toolchain, folder, _lock: lock })
    }

    /// Each lesson's programs, before and after.
    pub fn lessons(&self, lessons: &[Lesson]) -> Result<Vec<[Program; 2]>> {
        let sources = |lesson: &Lesson| -> [(String, PathBuf); 2] {
            SIDES.map(|side: &str| {
                (format!("{}-{side}", lesson.name), lesson.folder.join(format!("{side}.rs")))
            })
        };
        let bare: Vec<(String, PathBuf)> = (lessons.iter())
            .filter(|lesson: &&Lesson| !lesson.is_for_characters())
            .flat_map(sources)
            .collect();
        let mut bare: std::vec::IntoIter<Program> = required(self.for_bytes(&bare)?)?.into_iter();
        let mut pairs: Vec<[Program; 2]> = Vec::new();
        for lesson in lessons {
            let [before, after]: [Result<Program>; 2] =
                sources(lesson).map(|(name, file): (String, PathBuf)| {
                    if lesson.is_for_characters() {
                        required(self.for_characters(&name, &file)?)
                    } else {
                        Ok(bare.next().expect("one program for each source"))
                    }
                });
            pairs.push([before?, after?]);
        }
        Ok(pairs)
    }

    /// It is built from a copy, which is UTF-8 and which Cargo sees as new.
    pub fn attempt(&self, lesson: &Lesson, file: &Path) -> Result<Compiled<Program>> {
        let text: String = Source::read(file, None)?.text;
        let copy: PathBuf = self.folder.join("yours.rs");
        system::write(&copy, text)?;
        let compiled: Compiled<Program> = if lesson.is_for_characters() {
            self.for_characters("yours", &copy)?
        } else {
            let built: Compiled<Vec<Program>> =
                self.for_bytes(&[("yours".into(), copy.clone())])?;
            built.map(|mut programs: Vec<Program>| programs.remove(0))
        };
        Ok(compiled.map_err(|errors: String| {
            let whole: String = copy.display().to_string();
            errors.replace(&whole, "yours.rs").replace("yours.rs", &file.to_string_lossy())
        }))
    }

    /// As a signature is built, with `rustc` alone.
    fn for_characters(&self, name: &str, file: &Path) -> Result<Compiled<Program>> {
        let size: i64 = characters::squeeze(&system::read_text(file)?).chars().count() as i64;
        let executable: PathBuf = self.folder.join(name);
        let mut command: Command = rustc(&self.workspace.root);
        command.args(["-Awarnings", "-Cstrip=symbols", "--crate-type=bin", "-o"]);
        let output: Output = system::run(command.arg(&executable).arg(file))?;
        let program: Option<Program> =
            output.status.success().then_some(Program { executable, size });
        Ok(program.ok_or_else(|| system::text(&output.stderr)))
    }

    /// As a game is built, but always with the plain header: the packed one suits only some
    /// programs, and must not pass for a trick's saving.
    fn for_bytes(&self, sources: &[(String, PathBuf)]) -> Result<Compiled<Vec<Program>>> {
        let mut programs: Vec<Program> = Vec::new();
        if sources.is_empty() {
            return Ok(Ok(programs));
        }
        let manifest: PathBuf = self.folder.join("Cargo.toml");
        system::write(&manifest, self.manifest(sources)?)?;
        // Written afresh, the build script would make Cargo build everything again.
        let script: Vec<u8> = system::read(&self.workspace.games[0].folder.join("build.rs"))?;
        if system::read(&self.folder.join("build.rs")).ok().as_ref() != Some(&script) {
            system::write(&self.folder.join("build.rs"), script)?;
        }
        let mut command: Command =
            release::command(self.workspace, self.toolchain, "build", FOLDER)?;
        command.arg("--manifest-path").arg(manifest).env("TINY_BUILD", "plain-header");
        let built: Built = Built::attempt(&mut command)?;
        if !built.succeeded {
            return Ok(Err(built.report()));
        }
        for (name, _) in sources {
            let executable: PathBuf = built.executable(name)?;
            // A file that is being run cannot be written over.
            let copy: PathBuf = self.folder.join(name);
            std::fs::remove_file(&copy).ok();
            let size: u64 = system::at(&copy, std::fs::copy(&executable, &copy))?;
            programs.push(Program { executable, size: size as i64 });
        }
        Ok(Ok(programs))
    }

    /// A package with the games' profile. It stays out of the workspace, whose
    /// builds and tests would all pay for it.
    fn manifest(&self, sources: &[(String, PathBuf)]) -> Result<String> {
        let quoted = |path: &Path| -> String {
            format!("\"{}\"", path.to_string_lossy().replace('\\', r"\\").replace('"', "\\\""))
        };
        let root: &Path = &self.workspace.root;
        let ours: String = system::read_text(&root.join("Cargo.toml"))?;
        let Some((_, rest)) = ours.split_once("\n[profile.release]") else {
            return fail("Cargo.toml has no [profile.release]");
        };
        let mut text: String = format!(
            "[package]\nname = \"lessons\"\nedition = \"2024\"\n[workspace]\n\
             [dependencies]\ntiny-runtime.path = {}\n[lints.rust]\nunsafe_code = \"forbid\"\n\
             [profile.release]{}\n",
            quoted(&root.join("scripts/runtime")),
            rest.split("\n[").next().unwrap_or(rest),
        );
        for (name, file) in sources {
            text += &format!("[[bin]]\nname = \"{name}\"\npath = {}\n", quoted(file));
        }
        Ok(text)
    }
}

fn required<T>(compiled: Compiled<T>) -> Result<T> {
    compiled.or_else(|errors: String| {
        fail(format!("a lesson does not compile:\n{}", errors.trim_end()))
    })
}
