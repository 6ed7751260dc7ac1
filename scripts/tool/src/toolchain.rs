//! What builds the games, and for which machine.

use crate::failure::{Result, fail};
use crate::json::Json;
use crate::system::{self, Scratch, output};
use crate::workspace::{Workspace, cargo};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

pub const AARCH64: &str = "aarch64-unknown-linux-gnu";
pub const AARCH64_GCC: &str = "aarch64-linux-gnu-gcc";

#[derive(Clone)]
pub struct Toolchain {
    pub host: String,
    pub target: String,
    /// Whether the target must be asked for, because Cargo's settings name another.
    is_asked_for: bool,
    /// The flags for rustc and the linker, from those settings.
    flags: String,
    linker: String,
}

/// Only a build script learns what Cargo has made of its variables and configuration files.
const PROBE: [(&str, &str); 3] = [
    ("Cargo.toml", "[package]\nname = \"probe\"\nedition = \"2024\"\n[workspace]\n"),
    ("src/lib.rs", "#![no_std]\n"),
    (
        "build.rs",
        r#"fn main() {
    for name in ["HOST", "TARGET", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER"] {
        println!("cargo::rustc-env={name}={}", std::env::var(name).unwrap_or_default());
    }
}
"#,
    ),
];

impl Toolchain {
    /// What `cargo build` would use, with `--target` if one is given.
    pub fn new(workspace: &Workspace, target: Option<&str>) -> Result<Self> {
        system::need(&["cc"])?;
        let folder: PathBuf = workspace.target.join("probe");
        for (name, text) in PROBE {
            if system::read(&folder.join(name)).ok().as_deref() != Some(text.as_bytes()) {
                system::write(&folder.join(name), text)?;
            }
        }
        let mut command: Command = cargo(&workspace.root);
        command.args(["check", "--quiet", "--message-format=json-render-diagnostics"]);
        command.arg("--manifest-path").arg(folder.join("Cargo.toml"));
        command.arg("--target-dir").arg(folder.join("target"));
        command.args(target.map(|target: &str| format!("--target={target}")));
        // The build script runs even if the target is not installed and the check then fails.
        let said: Output = system::run(&mut command)?;
        let messages: Vec<Json> =
            system::text(&said.stdout).lines().filter_map(Json::parse).collect();
        let reports: Vec<&Json> = messages
            .iter()
            .filter(|message: &&Json| message["reason"].text() == "build-script-executed")
            .collect();
        let Some([host, built, flags, linker]) = reports.first().map(|report: &&Json| {
            [0, 1, 2, 3].map(|index: usize| {
                let pair: Option<&Json> = report["env"].items().get(index);
                pair.and_then(|pair: &Json| pair.items().last()).map_or("", Json::text).to_string()
            })
        }) else {
            return fail(format!("cargo failed: {}", system::text(&said.stderr).trim_end()));
        };
        // Of several configured targets, ours is the host's.
        if reports.len() > 1 && target.is_none() {
            return Self::new(workspace, Some(&host));
        }
        let flags: String = flags.replace('\x1f', " ");
        Ok(Self { host, target: built, is_asked_for: target.is_some(), flags, linker })
    }

    /// For executables that must run here, whatever target Cargo's settings name.
    pub fn native(workspace: &Workspace) -> Result<Self> {
        let usual: Self = Self::new(workspace, None)?;
        if usual.is_foreign() { Self::new(workspace, Some(&usual.host)) } else { Ok(usual) }
    }

    /// The toolchain for aarch64 Linux, if its standard library and linker are installed.
    pub fn aarch64(workspace: &Workspace) -> Result<Option<Self>> {
        let mut rustc: Command = rustc(&workspace.root);
        let libraries: String = output(rustc.args(["--print=target-libdir", "--target", AARCH64]))?;
        let is_there: bool = system::is_installed(AARCH64_GCC)
            && !system::files_under(Path::new(libraries.trim_end())).is_empty();
        is_there.then(|| Self::new(workspace, Some(AARCH64))).transpose()
    }

    pub fn is_foreign(&self) -> bool {
        machine(&self.target) != machine(&self.host)
    }

    /// The C compiler that drives the link.
    fn driver(&self) -> &str {
        match self.linker.as_str() {
            "" if self.target == AARCH64 && self.is_foreign() => AARCH64_GCC,
            "" => "cc",
            chosen => chosen,
        }
    }

    /// Makes a Cargo command build with this toolchain.
    pub fn select(&self, command: &mut Command) -> Result<()> {
        if self.is_asked_for {
            command.args(["--target", &self.target]);
        }
        if self.driver() == AARCH64_GCC {
            system::need(&[AARCH64_GCC])?;
            command.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", AARCH64_GCC);
        }
        Ok(())
    }

    /// The text of the `compiler` column. Sizes are exact wherever it is the same.
    pub fn describe(&self, root: &Path) -> Result<String> {
        let mut parts: Vec<String> = vec![rustc_version(root)?];
        if !self.is_foreign() {
            parts.push(default_linker(root)?);
        }
        let driver: &str = self.driver().rsplit('/').next().unwrap_or_default();
        parts.push(c_version(driver).unwrap_or(driver.into()));
        parts.push(self.target.clone());
        parts.extend(Some(self.flags.clone()).filter(|flags: &String| !flags.is_empty()));
        Ok(parts.join(", "))
    }
}

/// The processor and the system, as in `x86_64-linux`, of a target or of a `compiler` column.
pub fn machine(text: &str) -> String {
    let target: &str = text
        .split(", ")
        .find(|part: &&str| part.contains('-') && !part.contains(' '))
        .unwrap_or("");
    let parts: Vec<&str> = target.split('-').collect();
    let system: &str = parts.get(2).or(parts.last()).unwrap_or(&"");
    format!("{}-{system}", parts[0])
}

/// rustup picks the compiler by the folder.
pub fn rustc(folder: &Path) -> Command {
    let mut command: Command = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    command.current_dir(folder);
    command
}

pub fn rustc_version(folder: &Path) -> Result<String> {
    let line: String = output(rustc(folder).arg("-V"))?;
    Ok(line.split_whitespace().take(2).collect::<Vec<&str>>().join(" "))
}

pub fn c_version(compiler: &str) -> Result<String> {
    let version: String =
        output(Command::new(compiler).args(["-dumpfullversion", "-dumpversion"]))?;
    Ok(format!("{compiler} {}", version.trim()))
}

/// The linker that rustc uses when left alone. LLD signs its work, and GNU ld does not.
fn default_linker(root: &Path) -> Result<String> {
    let scratch: Scratch = Scratch::new()?;
    let (source, built): (PathBuf, PathBuf) = (scratch.0.join("empty.rs"), scratch.0.join("empty"));
    system::write(&source, "fn main() {}")?;
    output(rustc(root).args(["-Cprefer-dynamic", "-o"]).arg(&built).arg(&source))?;
    let file: String = system::text(&system::read(&built)?);
    if let Some((_, after)) = file.split_once("Linker: LLD ") {
        return Ok(format!("LLD {}", after.split([' ', '\0']).next().unwrap_or_default()));
    }
    let said: Output = system::run(Command::new("ld").arg("-v"))?;
    Ok(system::text(&[said.stdout, said.stderr].concat()).lines().next().unwrap_or("ld").into())
}

#[cfg(test)]
mod tests {
    use super::machine;

    #[test]
    fn a_machine_is_a_processor_and_a_system() {
        assert_eq!(machine("x86_64-unknown-linux-musl"), "x86_64-linux");
        assert_eq!(machine("aarch64-apple-darwin"), "aarch64-darwin");
        let column =
            "rustc 1.96.0-nightly, aarch64-linux-gnu-gcc 12, aarch64-unknown-linux-gnu, -g";
        assert_eq!(machine(column), "aarch64-linux");
    }
}
