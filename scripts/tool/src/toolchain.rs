//! What builds the games, and for which machine.

use crate::failure::{Result, fail};
use crate::json::Json;
use crate::system::{self};
pub use crate::workspace::machine;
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
        let mut parts: Vec<String> = vec![crate::workspace::rustc_version(root)?];
        parts.push(self.target.clone());
        parts.extend(Some(self.flags.clone()).filter(|flags: &String| !flags.is_empty()));
        Ok(parts.join(", "))
    }
}
