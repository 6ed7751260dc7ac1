//! What goes into a build, and what comes out.

use crate::failure::Result;
use crate::system::{self, Scratch};
use crate::workspace::Workspace;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Settings<'a> {
    /// Cargo builds in this folder under `target/measure`. Other variables should have another.
    pub folder: &'a str,
    /// Without one, Cargo's own settings name it.
    pub target: Option<String>,
    /// For Cargo's environment.
    pub variables: Vec<(&'a str, &'a str)>,
    /// For the compiler. They come last, so they override ours and may name libraries.
    pub flags: Vec<String>,
    /// For C on the runtime. Without one, the better of gcc and clang is taken.
    pub c_compiler: Option<&'a str>,
}

impl Settings<'_> {
    /// For an executable that must run here, whatever target Cargo's settings name.
    pub fn native(workspace: &Workspace) -> Self {
        Self { target: Some(workspace.host.clone()), ..Self::default() }
    }
}

pub type Attempt = std::result::Result<Program, Refusal>;

/// A compiler's no.
pub struct Refusal {
    pub build: String,
    pub errors: String,
}

/// A copy of an executable, which no later build changes, and which goes when this is dropped.
pub struct Program {
    pub path: PathBuf,
    pub bytes: u64,
    /// How it was built, in a few words.
    pub build: String,
    /// The toolchain, with its target if this is on the runtime. Sizes are exact wherever this is the same.
    pub compiler: String,
    _folder: Scratch,
}

impl Program {
    pub(super) fn copy_of(built: &Path, build: String, compiler: String) -> Result<Self> {
        let folder = Scratch::new()?;
        let path = folder.0.join(built.file_name().unwrap_or_default());
        let bytes = system::at(built, std::fs::copy(built, &path))?;
        Ok(Self { path, bytes, build, compiler, _folder: folder })
    }

    /// Leaves a lasting copy, even in the place of one that is running.
    pub fn keep(&self, path: &Path) -> Result<()> {
        system::make_folder(&path.with_file_name(""))?;
        std::fs::remove_file(path).ok();
        system::at(path, std::fs::copy(&self.path, path)).map(drop)
    }

    /// At run time.
    pub fn needs_libc(&self) -> Result<bool> {
        let file = system::read(&self.path)?;
        Ok(match file.starts_with(b"\x7fELF") {
            true => names_a_loader(&file).unwrap_or(false),
            false => system::text(&file).contains("libSystem"),
        })
    }
}

/// Whether a little-endian ELF file has a program header that asks for libc's dynamic loader.
fn names_a_loader(file: &[u8]) -> Option<bool> {
    const PT_INTERP: usize = 3;
    let number = |start: usize, length: usize| -> Option<usize> {
        let bytes: &[u8] = file.get(start..)?.get(..length)?;
        Some(bytes.iter().rfold(0, |high, &low| high << 8 | usize::from(low)))
    };
    let is_32_bit = *file.get(4)? == 1;
    let [e_phoff, e_phentsize, e_phnum] = if is_32_bit { [28, 42, 44] } else { [32, 54, 56] };
    let (first, step) = (number(e_phoff, 4)?, number(e_phentsize, 2)?);
    Some((0..number(e_phnum, 2)?).any(|index| number(first + index * step, 4) == Some(PT_INTERP)))
}
