use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Once;
use testkit::Scratch;

pub const GAMES: [&str; 3] = ["reverse", "othello", "g2048"];

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// The text of one of the project's files.
pub fn read(file: &str) -> String {
    std::fs::read_to_string(root().join(file)).unwrap()
}

pub fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// An empty folder for one test, with a blank in its name.
pub struct Folder(pub PathBuf, #[expect(dead_code, reason = "it removes the folder")] Scratch);

impl Folder {
    /// It is outside the workspace, so that Cargo takes a project in it for the user's own.
    pub fn new(name: &str) -> Self {
        static BUILD_THE_TOOL: Once = Once::new();
        let scratch = Scratch::default();
        let folder = Self(scratch.0.join(format!("tool test {name}")), scratch);
        std::fs::create_dir(&folder.0).unwrap();
        BUILD_THE_TOOL.call_once(|| drop(folder.script("size", &["--help"]).passed()));
        folder
    }

    /// One with a copy of the project, and of the built tool.
    pub fn with_project(name: &str) -> Self {
        let folder = Self::new(name);
        let copy = "tar -C \"$0\" --exclude=./target --exclude=./.git -cf - . | tar -xf - &&
            mkdir target && cp -R \"${CARGO_TARGET_DIR:-$0/target}/tool\" target";
        run(folder.command("sh").args(["-c", copy]).arg(root())).passed();
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        std::fs::write(self.0.join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.0);
        command
    }

    /// The output of a line of shell, which must succeed.
    #[track_caller]
    pub fn shell(&self, line: &str) -> String {
        run(self.command("sh").args(["-ec", line])).passed().out
    }

    /// The project's script, to be started in this folder.
    pub fn ours(&self, name: &str) -> Command {
        self.command(root().join(format!("scripts/{name}.sh")))
    }

    pub fn script(&self, name: &str, arguments: &[&str]) -> Ran {
        run(self.ours(name).args(arguments))
    }

    /// The script of this folder's own copy of the project.
    pub fn own(&self, name: &str) -> Command {
        let mut command = self.command(self.0.join(format!("scripts/{name}.sh")));
        command.env("CARGO_TARGET_DIR", "target");
        command
    }

    /// Cargo in a project under this folder, which builds in the project's own `target`.
    pub fn cargo(&self, project: &str, line: &str) -> Command {
        let mut command = self.command("cargo");
        command.current_dir(self.0.join(project)).env("CARGO_TARGET_DIR", "target");
        command.args(line.split(' '));
        command
    }

    /// A `PATH` that has every program but these.
    pub fn path_without(&self, missing: &[&str]) -> PathBuf {
        let bin = self.0.join(format!("no-{}", missing[0]));
        std::fs::create_dir(&bin).unwrap();
        for folder in std::env::split_paths(&std::env::var_os("PATH").unwrap()) {
            for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
                if !missing.iter().any(|name| entry.file_name() == *name) {
                    std::os::unix::fs::symlink(entry.path(), bin.join(entry.file_name())).ok();
                }
            }
        }
        bin
    }
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub errors: String,
}

pub fn run(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code(), out, errors }
}

impl Ran {
    #[track_caller]
    pub fn ended(self, status: i32, messages: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.out, self.errors);
        for message in messages {
            assert!(self.errors.contains(message), "no `{message}` in: {}", self.errors);
        }
        self
    }

    #[track_caller]
    pub fn passed(self) -> Self {
        self.ended(0, &[])
    }

    /// These columns of a program's rows of tab-separated output, each row joined by `|`.
    pub fn cells(&self, program: &str, columns: &str) -> Vec<String> {
        let mut rows = self.out.lines().map(|line| Vec::from_iter(line.split('\t')));
        let heading = rows.next().unwrap();
        let place = |name| heading.iter().position(|own| *own == name).unwrap();
        let places = Vec::from_iter(columns.split(' ').map(place));
        let cells = |row: Vec<&str>| Vec::from_iter(places.iter().map(|&at| row[at])).join("|");
        rows.filter(|row| row[1] == program).map(cells).collect()
    }

    /// The executable's bytes in the program's first row.
    pub fn size(&self, program: &str) -> u64 {
        self.cells(program, "executable")[0].parse().unwrap()
    }
}
