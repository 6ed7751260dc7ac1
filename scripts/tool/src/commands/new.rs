use crate::arguments::Arguments;
use crate::failure::{Result, fail};
use crate::system::{self, Scratch};
use crate::workspace::{Workspace, cargo};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Output;

pub const HELP: &str = "\
Usage: new.sh FOLDER

Makes a Cargo project for a tiny program of your own, named after the folder.
It has a small game to start from, a test, and its own copy of the runtime.
The folder must be new or empty. size.sh and explain.sh accept it.
";

const TEMPLATE: &str = "scripts/tool/template";
const RUNTIME: &str = "scripts/runtime";
/// The last line of what marks our own copy of the runtime as internal.
const INTERNAL: &str = "#![doc(hidden)]\n";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let arguments: Arguments = Arguments::parse(words, &[])?;
    let word: String = arguments.only("folder")?;
    let given: &Path = arguments.operands[0].as_ref();
    let is_empty: bool =
        given.read_dir().is_ok_and(|mut all: std::fs::ReadDir| all.next().is_none());
    if given.symlink_metadata().is_ok() && !is_empty {
        return fail(format!("{word} is already there; name a new or empty folder"));
    }
    let folder: PathBuf = given.canonicalize().unwrap_or(given.into());
    let Some(name) = given.file_name().or(folder.file_name()) else {
        return fail(format!("`{word}` gives the project no name"));
    };
    let name: &str = &name.to_string_lossy();
    check_name(name)?;

    for (file, contents) in files(root, name)? {
        let path: PathBuf = folder.join(file);
        system::make_folder(path.parent().unwrap_or(&folder))?;
        let mut file: std::fs::File = system::at(&path, std::fs::File::create_new(&path))?;
        system::at(&path, file.write_all(&contents))?;
    }
    let explain: PathBuf = root.join("scripts/explain.sh");
    let [folder, explain]: [String; 2] = [given, &explain].map(for_the_shell);
    system::print(&format!(
        "Made {name}. Its game is in src/main.rs.\n\n  cd {folder}\n  cargo run --release\n  \
         cargo test\n  cargo doc --open\n  {explain} .\n"
    ))
    .map(|()| true)
}

/// Cargo is asked, in a workspace that is thrown away: it would add itself to any other.
fn check_name(name: &str) -> Result<()> {
    if name.replace('_', "-").eq_ignore_ascii_case("tiny-runtime") {
        return fail(format!("{name} is the runtime's name; choose another folder"));
    }
    let scratch: Scratch = Scratch::new()?;
    system::write(&scratch.0.join("Cargo.toml"), "[workspace]\n")?;
    let trial: [&str; 5] =
        ["new", "--color=never", "--vcs=none", &format!("--name={name}"), "trial"];
    let output: Output = system::run(cargo(&scratch.0).args(trial))?;
    if output.status.success() {
        return Ok(());
    }
    let said: String = system::text(&output.stderr);
    let reason: Option<&str> = said.lines().find_map(|line: &str| line.strip_prefix("error: "));
    fail(format!(
        "the project is named after its folder, and Cargo says: {}",
        reason.unwrap_or(&said)
    ))
}

/// The project's files. All that it shares with the games is copied from theirs.
fn files(root: &Path, name: &str) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    let template: &dyn Fn(&str) -> Result<String> = &|file: &str| {
        let text: String = system::read_text(&root.join(TEMPLATE).join(file))?;
        Ok(text.replace("NAME\"", &format!("{name}\"")))
    };
    let runtime: PathBuf = root.join(RUNTIME);
    let ours: String = system::read_text(&root.join("Cargo.toml"))?;
    let manifest: String = template("Cargo.toml.in")?
        + &table(&ours, "[workspace.package]")?
        + &table(&ours, "[profile.release]")?;
    let package: String = table(&system::read_text(&runtime.join("Cargo.toml"))?, "[package]")?;
    let package: String = package
        .split_inclusive('\n')
        .skip(1)
        .filter(|line: &&str| !line.starts_with("description"))
        .collect();
    let library: String = system::read_text(&runtime.join("src/lib.rs"))?;
    let Some((_, library)) = library.split_once(INTERNAL) else {
        return fail(format!("{RUNTIME}/src/lib.rs is not marked as internal"));
    };
    let manual: String = (template("runtime.md")?.lines())
        .map(|line: &str| format!("//! {line}").trim_end().to_string() + "\n")
        .collect();

    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    for (file, text) in [
        ("Cargo.toml", manifest),
        ("src/main.rs", template("src/main.rs")?),
        ("tests/play.rs", template("tests/play.rs")?),
        ("runtime/Cargo.toml", package + "\n[lib]\ntest = false\n"),
        ("runtime/src/lib.rs", format!("{manual}\n{library}")),
    ] {
        files.push((file.into(), text.into()));
    }
    for (file, source) in [
        ("build.rs", Workspace::open(root)?.games[0].folder.join("build.rs")),
        (".gitignore", root.join(".gitignore")),
        (".rustfmt.toml", root.join(".rustfmt.toml")),
        ("runtime/LICENSE", root.join("LICENSE")),
    ] {
        files.push((file.into(), system::read(&source)?));
    }
    for source in
        ["build", "src"].iter().flat_map(|part: &&str| system::files_under(&runtime.join(part)))
    {
        if let Ok(file) = source.strip_prefix(&runtime)
            && file != Path::new("src/lib.rs")
        {
            files.push((Path::new("runtime").join(file), system::read(&source)?));
        }
    }
    Ok(files)
}

/// One table of a manifest, after a blank line.
fn table(manifest: &str, heading: &str) -> Result<String> {
    let Some((_, rest)) = manifest.split_once(&format!("{heading}\n")) else {
        return fail(format!("a manifest has no {heading}"));
    };
    Ok(format!("\n{heading}\n{}\n", rest.split("\n\n").next().unwrap_or(rest).trim_end()))
}

fn for_the_shell(path: &Path) -> String {
    let text: String = path.display().to_string();
    match text.contains(|letter: char| !letter.is_alphanumeric() && !"/._-".contains(letter)) {
        true => format!("'{}'", text.replace('\'', r"'\''")),
        false => text,
    }
}
