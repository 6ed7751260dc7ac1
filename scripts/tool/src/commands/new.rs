use crate::arguments::Arguments;
use crate::failure::{Result, fail};
use crate::system::{self, Scratch};
use crate::workspace::{RUNTIME, Workspace, cargo};
use std::io::Write;
use std::path::{Path, PathBuf};

pub const HELP: &str = "\
Usage: new.sh FOLDER

Makes a Cargo project for a tiny program of your own, named after the folder.
It has a small game to start from, a test, and its own copy of the runtime.
The folder must be new or empty. size.sh, explain.sh and map.sh accept it.
";

const TEMPLATE: &str = "scripts/tool/template";
/// The last line of what marks our own copy of the runtime as internal.
const INTERNAL: &str = "#![doc(hidden)]\n";
/// What takes its place.
const MANUAL: &str = "#![doc = include_str!(\"../README.md\")]\n";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let word = arguments.only("folder")?;
    let given = Path::new(&arguments.operands[0]);
    let is_empty = given.read_dir().is_ok_and(|mut all: std::fs::ReadDir| all.next().is_none());
    if given.symlink_metadata().is_ok() && !is_empty {
        return fail(format!("{word} is already there; name a new or empty folder"));
    }
    let folder = given.canonicalize().unwrap_or(given.into());
    let Some(name) = given.file_name().or(folder.file_name()) else {
        return fail(format!("`{word}` gives the project no name"));
    };
    let name = &name.to_string_lossy();
    check_name(name)?;

    for (file, contents) in files(&workspace.root, name)? {
        let path = folder.join(file);
        system::make_folder(path.parent().unwrap_or(&folder))?;
        let mut file = system::at(&path, std::fs::File::create_new(&path))?;
        system::at(&path, file.write_all(contents.as_bytes()))?;
    }
    let explain = workspace.root.join("scripts/explain.sh");
    let [folder, explain] = [given, &explain].map(for_the_shell);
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
    let scratch = Scratch::new()?;
    system::write(&scratch.0.join("Cargo.toml"), "[workspace]\n")?;
    let trial = ["new", "--color=never", "--vcs=none", &format!("--name={name}"), "trial"];
    let output = system::run(cargo(&scratch.0).args(trial))?;
    if output.status.success() {
        return Ok(());
    }
    let said = system::text(&output.stderr);
    let reason = said.lines().find_map(|line| line.strip_prefix("error: "));
    fail(format!(
        "the project is named after its folder, and Cargo says: {}",
        reason.unwrap_or(&said)
    ))
}

/// The project's files. All that it shares with the games is copied from theirs.
fn files(root: &Path, name: &str) -> Result<Vec<(PathBuf, String)>> {
    let read = |file: &str| system::read_text(&root.join(file));
    let template = |file: &str| -> Result<String> {
        Ok(read(&format!("{TEMPLATE}/{file}"))?.replace("NAME\"", &format!("{name}\"")))
    };
    let ours = read("Cargo.toml")?;
    let shared = table(&ours, "[workspace.package]")? + &table(&ours, "[profile.release]")?;
    let package = table(&read(&format!("{RUNTIME}/Cargo.toml"))?, "[package]")?;
    let package =
        package.split_inclusive('\n').skip(1).filter(|line| !line.starts_with("description"));
    let library = read(&format!("{RUNTIME}/src/lib.rs"))?;
    let Some((_, library)) = library.split_once(INTERNAL) else {
        return fail(format!("{RUNTIME}/src/lib.rs is not marked as internal"));
    };
    let mut files: Vec<(PathBuf, String)> = vec![
        ("Cargo.toml".into(), template("Cargo.toml.in")? + &shared),
        ("build.rs".into(), read("reverse-tiny/build.rs")?),
        ("src/main.rs".into(), template("src/main.rs")?),
        ("tests/play.rs".into(), template("tests/play.rs")?),
        (".gitignore".into(), read(".gitignore")?),
        (".rustfmt.toml".into(), read(".rustfmt.toml")?),
        ("runtime/LICENSE".into(), read("LICENSE")?),
        ("runtime/README.md".into(), template("runtime.md")?),
        ("runtime/Cargo.toml".into(), package.collect::<String>() + "\n[lib]\ntest = false\n"),
        ("runtime/src/lib.rs".into(), format!("{MANUAL}{library}")),
    ];
    let runtime = root.join(RUNTIME);
    for source in ["build", "src"].iter().flat_map(|part| system::files_under(&runtime.join(part)))
    {
        if let Ok(file) = source.strip_prefix(&runtime)
            && file != Path::new("src/lib.rs")
        {
            files.push((Path::new("runtime").join(file), system::read_text(&source)?));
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
    let text = path.display().to_string();
    match text.contains(|letter: char| !letter.is_alphanumeric() && !"/._-".contains(letter)) {
        true => format!("'{}'", text.replace('\'', r"'\''")),
        false => text,
    }
}
