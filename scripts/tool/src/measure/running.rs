//! A running program's time, system calls and memory. It needs Linux.

use crate::failure::{Result, fail};
use crate::system;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

pub struct Run<'a> {
    /// A scratch folder, which has the program.
    pub folder: &'a Path,
    pub command: String,
    pub input: &'a str,
}

impl Run<'_> {
    /// Runs a line of shell in the folder, where the file `input` has the input.
    fn shell(&self, line: &str) -> Result<String> {
        system::write(&self.folder.join("input"), self.input)?;
        system::output(Command::new("sh").args(["-c", line]).current_dir(self.folder))
    }

    pub fn output(&self) -> Result<String> {
        self.shell(&format!("{} <input", self.command))
    }

    /// The median time of one run. That is too short to time alone, so hyperfine times batches,
    /// with a shell's fork in each run. The originals' exit statuses mean nothing.
    pub fn microseconds(&self, batch: usize) -> Result<u64> {
        let script = format!("{} <input\n", self.command).repeat(batch) + ":\n";
        system::write(&self.folder.join("batch.sh"), script)?;
        let median = self.shell(
            "hyperfine -N --style none --warmup 2 --runs 15 --export-csv times 'sh batch.sh' && \
             tail -n 1 times | cut -d, -f4",
        )?;
        match median.trim().parse::<f64>() {
            Ok(seconds) => Ok((seconds * 1e6) as u64 / batch as u64),
            Err(_) => fail("hyperfine gave no median"),
        }
    }

    pub fn system_calls(&self) -> Result<u64> {
        let count = self.shell(&format!(
            "strace -o calls {} <input >/dev/null; grep -cvE '^(execve|\\+\\+\\+)' calls",
            self.command
        ))?;
        count.trim().parse().or(fail("strace counted no calls"))
    }

    /// Read while the program waits for its last line. A parent's report would include the
    /// parent's own memory from before the exec.
    pub fn peak_kilobytes(&self) -> Result<u64> {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("exec {}", self.command)]).current_dir(self.folder);
        let mut child = shell.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
        let last_line = self.input.trim_end().rfind('\n').map_or(0, |end: usize| end + 1);
        if let Some(pipe) = &mut child.stdin {
            pipe.write_all(&self.input.as_bytes()[..last_line])?;
        }
        std::thread::sleep(Duration::from_millis(300));
        let status = system::read_text(format!("/proc/{}/status", child.id()).as_ref());
        child.kill().and_then(|()| child.wait())?;
        let peak: Option<u64> = (status?.split_once("VmHWM:"))
            .and_then(|(_, after)| after.split_whitespace().next()?.parse().ok());
        peak.map_or_else(|| fail(format!("{} ended before its input did", self.command)), Ok)
    }
}
