//! Release builds by Cargo, in folders apart from the user's own.

use super::compiler::File;
use super::program::{Attempt, Program, Refusal, Settings};
use crate::failure::{Result, fail};
use crate::json::Json;
use crate::subject::Subject;
use crate::system::{self, Scratch, is_installed};
use crate::workspace::{RUNTIME, Workspace, cargo, rustc_version};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

pub const AARCH64: &str = "aarch64-unknown-linux-gnu";
pub const AARCH64_GCC: &str = "aarch64-linux-gnu-gcc";

pub fn package(
    subject: &Subject,
    package: &Path,
    features: &str,
    settings: &Settings,
) -> Result<Attempt> {
    // Cargo would take two projects of one name for the same, so each of a user's starts afresh.
    let scratch = Scratch::new()?;
    let is_ours = subject.root == subject.workspace.root;
    let target = if is_ours { &subject.workspace.target } else { &scratch.0 };
    Build::new(subject.workspace, target, settings)?.run(
        &subject.root,
        package,
        &subject.name,
        features,
    )
}

/// A file on the runtime becomes the one executable of a package that is set up as a game is.
pub fn file(subject: &Subject, file: &File, settings: &Settings) -> Result<Attempt> {
    let (workspace, path) = (subject.workspace, &file.path);
    // Cargo goes by a file's date, which moving another into its place need not advance.
    let mut hasher = DefaultHasher::new();
    (path, &file.source.text).hash(&mut hasher);
    let name = format!("file_{:x}", hasher.finish());

    let build = Build::new(workspace, &workspace.target, settings)?;
    let package = build.folder.join("file");
    system::write(&package.join("Cargo.toml"), manifest(workspace, &name, path)?)?;
    let attempt = build.run(&workspace.root, &package, &name, "")?;
    Ok(attempt.map_err(|refusal| {
        let errors = refusal.errors.replace(&*path.to_string_lossy(), &subject.name);
        Refusal { errors: errors.replace(&name, &subject.name), ..refusal }
    }))
}

/// It has the games' profile and build script, and may use their libraries.
fn manifest(workspace: &Workspace, name: &str, main: &Path) -> Result<String> {
    let ours = system::read_text(&workspace.root.join("Cargo.toml"))?;
    let (_, rest) = ours.split_once("\n[profile.release]").ok_or("Cargo.toml has no profile")?;
    let mut text = format!(
        "[package]\nname = 'file'\nedition = '2024'\nbuild = {}\n[workspace]\n\
         [[bin]]\nname = '{name}'\npath = {}\n\
         [profile.release]{}\n\
         [dependencies]\ntiny-runtime.path = {}\n",
        quoted(&workspace.games[0].folder.join("build.rs")),
        quoted(main),
        rest.split("\n[").next().unwrap_or(rest),
        quoted(&workspace.root.join(RUNTIME)),
    );
    for game in &workspace.games {
        text += &format!("{}.path = {}\n", game.tiny(), quoted(&game.folder));
    }
    Ok(text)
}

/// A string of TOML.
fn quoted(path: &Path) -> String {
    let escaped = |letter: char| match letter.is_control() || "\"\\".contains(letter) {
        true => format!("\\u{:04x}", u32::from(letter)),
        false => letter.into(),
    };
    format!("\"{}\"", path.to_string_lossy().chars().map(escaped).collect::<String>())
}

struct Build<'a> {
    workspace: &'a Workspace,
    settings: &'a Settings<'a>,
    folder: PathBuf,
    /// Another run waits for this, or it could replace the executable before it is copied.
    _lock: std::fs::File,
}

impl<'a> Build<'a> {
    fn new(workspace: &'a Workspace, target: &Path, settings: &'a Settings) -> Result<Self> {
        system::need(&["cc"])?;
        let folder = target.join("measure").join(settings.folder);
        system::make_folder(&folder)?;
        let lock = system::at(&folder, std::fs::File::create(folder.join(".lock")))?;
        system::at(&folder, lock.lock())?;
        Ok(Self { workspace, settings, folder, _lock: lock })
    }

    /// Cargo starts in `root`, which decides its settings and rustup's choice of compiler.
    fn run(self, root: &Path, package: &Path, name: &str, features: &str) -> Result<Attempt> {
        let Self { workspace, settings, .. } = self;
        // `cargo rustc` adds flags to the project's own, where RUSTFLAGS would replace them.
        let mut command = cargo(root);
        command.args(["rustc", "--quiet", "--release", "--color=never"]);
        command.args(["--message-format=json", "--bin", name, "--features", features]);
        command.arg("--manifest-path").arg(package.join("Cargo.toml"));
        command.arg("--target-dir").arg(&self.folder).envs(settings.variables.iter().copied());
        command.args(settings.target.iter().map(|target| format!("--target={target}")));
        let linker = "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER";
        let is_wanted = settings.target.as_deref() == Some(AARCH64) || is_installed(AARCH64_GCC);
        if is_wanted && workspace.host != AARCH64 && std::env::var_os(linker).is_none() {
            system::need(&[AARCH64_GCC])?;
            command.env(linker, AARCH64_GCC);
        }
        let output = system::run(command.arg("--").args(&settings.flags))?;
        let messages: Vec<Json> = system::text(&output.stdout).lines().map(Json::parse).collect();

        let build = [&["cargo".into()], &settings.flags[..]].concat().join(" ");
        if !output.status.success() {
            let errors = (messages.iter().map(|said| &said["message"]))
                .filter(|message| message["level"].text() == "error")
                .map(|message| message["rendered"].text());
            let errors = errors.collect::<String>() + &system::text(&output.stderr);
            return Ok(Err(Refusal { build, errors }));
        }
        let mut executables: Vec<_> =
            messages.iter().map(|said| said["executable"].text()).collect();
        executables.retain(|path| !path.is_empty());
        let [executable] = executables[..] else {
            return fail("Cargo's settings name several targets; pick one with CARGO_BUILD_TARGET");
        };
        let (version, toolchain) = (rustc_version(root)?, toolchain(&messages));
        let compiler = [&[&*version], &toolchain[..]].concat().join(", ");
        let mut program = Program::copy_of(executable.as_ref(), build, compiler)?;
        program.target = toolchain.first().map_or(workspace.host.clone(), |&target| target.into());
        Ok(Ok(program))
    }
}

/// The target, and rustc's flags if it has any. Only a build script learns what Cargo has made of
/// its variables and configuration files, so the runtime's reports them.
fn toolchain(messages: &[Json]) -> Vec<&str> {
    let variables = messages.iter().flat_map(|said| said["env"].items());
    let reports = variables.filter(|pair| pair.holds("TINY_TOOLCHAIN")).take(1);
    reports.flat_map(|pair| pair.items()[1].text().splitn(2, ' ')).collect()
}

#[test]
fn the_target_is_reported_with_or_without_flags() {
    for (report, parts) in [("a-b", &["a-b"][..]), ("a-b -g -O", &["a-b", "-g -O"])] {
        let message = format!(r#"{{"env":[["A","x y"],["TINY_TOOLCHAIN","{report}"]]}}"#);
        assert_eq!(toolchain(&[Json::parse(&message)]), parts);
    }
}
