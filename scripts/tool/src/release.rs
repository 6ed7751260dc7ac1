//! Release builds, in folders apart from the user's own, and where Cargo put their executables.

use crate::failure::{Failure, Result, fail};
use crate::json::Json;
use crate::system;
use crate::toolchain::Toolchain;
use crate::workspace::{Workspace, cargo};
use std::path::PathBuf;
use std::process::{Command, Output};

/// `cargo VERB --release` in `target/FOLDER`. Add arguments, and hand it to `Built::by`.
pub fn command(
    workspace: &Workspace,
    toolchain: &Toolchain,
    verb: &str,
    folder: &str,
) -> Result<Command> {
    let mut command: Command = quietly(cargo(&workspace.root), verb);
    command.arg("--target-dir").arg(workspace.target.join(folder));
    toolchain.select(&mut command)?;
    Ok(command)
}

pub fn quietly(mut cargo: Command, verb: &str) -> Command {
    cargo.args([verb, "--quiet", "--release", "--message-format=json"]);
    cargo
}

/// The editions, as users get them: the one that is named, or all.
pub fn games(workspace: &Workspace, toolchain: &Toolchain, only: Option<&str>) -> Result<Built> {
    let mut build: Command = command(workspace, toolchain, "build", "measure")?;
    build.args(["--features", "full"]).args(only.map(|name: &str| format!("--bin={name}")));
    Built::by(&mut build)
}

/// What Cargo said of a build.
pub struct Built {
    pub succeeded: bool,
    messages: Vec<Json>,
    /// What it said outside its messages.
    remarks: String,
}

impl Built {
    pub fn attempt(command: &mut Command) -> Result<Self> {
        let output: Output = system::run(command)?;
        Ok(Self {
            succeeded: output.status.success(),
            messages: system::text(&output.stdout).lines().filter_map(Json::parse).collect(),
            remarks: system::text(&output.stderr),
        })
    }

    /// A build that must succeed. One that does not ends the command with Cargo's status.
    pub fn by(command: &mut Command) -> Result<Self> {
        let built: Self = Self::attempt(command)?;
        if !built.succeeded {
            let message: String = format!("the build failed:\n{}", built.report().trim_end());
            return Err(Failure { message, status: 101 });
        }
        Ok(built)
    }

    fn artifact(&self, name: &str) -> Result<&Json> {
        let found: Option<&Json> = self.messages.iter().find(|said: &&Json| {
            said["target"]["name"].text() == name && !said["executable"].text().is_empty()
        });
        found.map_or_else(|| fail(format!("Cargo built no executable called {name}")), Ok)
    }

    pub fn executable(&self, name: &str) -> Result<PathBuf> {
        Ok(self.artifact(name)?["executable"].text().into())
    }

    /// Each of the compiler's errors, after the name of the crate that has it.
    pub fn errors(&self) -> impl Iterator<Item = (&str, &str)> {
        self.messages
            .iter()
            .filter(|said: &&Json| said["message"]["level"].text() == "error")
            .map(|said: &Json| (said["target"]["name"].text(), said["message"]["rendered"].text()))
    }

    pub fn report(&self) -> String {
        self.errors().map(|error: (&str, &str)| error.1).chain([&*self.remarks]).collect()
    }
}
