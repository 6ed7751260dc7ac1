//! Has Cargo build the executables that users run.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

/// The path in a JSON message that announces an executable.
fn executable(message: &str) -> Option<PathBuf> {
    let mut letters: std::str::Chars = message.split_once("\"executable\":\"")?.1.chars();
    let mut path: String = String::new();
    loop {
        path.push(match letters.next()? {
            '"' => return Some(path.into()),
            '\\' => letters.next()?,
            letter => letter,
        });
    }
}

/// Builds every edition of the package in `folder`, under `target`. Gives the
/// executables, or the compiler's complaints.
pub fn build(folder: &str, target: &Path) -> Result<Vec<PathBuf>, String> {
    let mut cargo: Command = Command::new(env!("CARGO"));
    cargo.args(["build", "--release", "--features=full"]).current_dir(folder);
    cargo.args(["--message-format=json-render-diagnostics", "--target-dir"]).arg(target);
    let output: Output = cargo.output().expect("cargo runs");
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into_owned());
    }
    Ok(String::from_utf8_lossy(&output.stdout).lines().filter_map(executable).collect())
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_executable_has_a_path() {
        let message = r#"{"executable":"C:\\a \"b\"","fresh":true}"#;
        assert_eq!(super::executable(message), Some(r#"C:\a "b""#.into()));
        assert_eq!(super::executable(r#"{"executable":null,"fresh":true}"#), None);
    }
}
