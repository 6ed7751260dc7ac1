//! A dialogue with a started program.

use crate::{expect, report};
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Only a spinning program prints this much, and no more is read.
const FLOOD: usize = 64 << 20;

/// Only a hang takes this long. Whoever waits for `shave.sh` has less patience.
fn patience() -> Duration {
    Duration::from_secs(if report::entry().is_some() { 4 } else { 60 })
}

#[derive(Debug)]
pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        let errors = self.errors();
        expect!(self.status.success(), "exit status 0, not {}\nerrors:   {errors:?}", self.status);
        self
    }

    /// Standard error must have so many lines, each of which says in words what is wanted.
    #[track_caller]
    pub fn assert_refusals(&self, count: usize) {
        let is_in_words = |line: &str| line.ends_with('\n') && line.trim().contains(' ');
        let lines = Vec::from_iter(self.stderr.split_inclusive('\n'));
        expect!(
            lines.len() == count && lines.iter().all(|line| is_in_words(line)),
            "{count} refusals on standard error, each a line that says in words what is wanted\n\
             errors:   {:?}",
            self.errors()
        );
    }

    /// The output of a run whose one message begins with `start`.
    #[track_caller]
    pub fn complained(self, start: &str) -> String {
        self.assert_refusals(1);
        expect!(self.stderr.starts_with(start), "{start:?}\nerrors:   {:?}", self.errors());
        self.stdout
    }

    fn errors(&self) -> String {
        self.stderr.chars().take(400).collect()
    }
}

/// One output of the program, collected by a thread.
struct Stream {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Stream {
    fn new(source: impl Read + Send + 'static) -> Self {
        let (sender, chunks) = channel();
        thread::spawn(move || {
            let (mut source, mut chunk) = (source.take(FLOOD as u64), [0; 8192]);
            while let Ok(length @ 1..) = source.read(&mut chunk) {
                sender.send(chunk[..length].to_vec()).ok();
            }
        });
        Self { chunks, bytes: Vec::new() }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Waits for more.
    fn more(&mut self, deadline: Instant) -> Result<(), RecvTimeoutError> {
        let time = deadline.checked_duration_since(Instant::now());
        let chunk = self.chunks.recv_timeout(time.ok_or(RecvTimeoutError::Timeout)?)?;
        self.bytes.extend(chunk);
        Ok(())
    }

    /// Reads on, and says whether the end came in time.
    fn ends(&mut self, deadline: Instant) -> bool {
        let stop = std::iter::repeat_with(|| self.more(deadline)).find_map(Result::err);
        stop == Some(RecvTimeoutError::Disconnected) && self.bytes.len() < FLOOD
    }
}

pub struct Running {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    stdout: Stream,
    stderr: Stream,
    /// The arguments and the input so far, for the report of a failure.
    arguments: String,
    typed: Mutex<Vec<u8>>,
}

impl Running {
    pub(crate) fn piped(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("pipes");
        let mut running = Self::new(child, input, output);
        if command.get_args().len() > 0 {
            running.arguments =
                format!(", with the arguments {:?}", Vec::from_iter(command.get_args()));
        }
        running
    }

    pub(crate) fn new(
        mut child: Child,
        mut input: impl Write + Send + 'static,
        output: impl Read + Send + 'static,
    ) -> Self {
        let (sender, typed) = channel::<Vec<u8>>();
        thread::spawn(move || typed.iter().try_for_each(|bytes| input.write_all(&bytes)));
        let stdout = Stream::new(output);
        let stderr = child.stderr.take().map_or_else(|| Stream::new(io::empty()), Stream::new);
        let (arguments, typed) = Default::default();
        let running = Self { child, input: Some(sender), stdout, stderr, arguments, typed };
        running.note();
        running
    }

    fn note(&self) {
        report::note(&self.arguments, &self.typed.lock().expect("a lock"), &self.stdout.bytes);
    }

    pub fn send(&self, bytes: impl AsRef<[u8]>) {
        self.typed.lock().expect("a lock").extend(bytes.as_ref());
        // A program that has finished reads no more, which is no fault.
        self.input.as_ref().expect("open input").send(bytes.as_ref().to_vec()).ok();
    }

    /// All the output so far, once `ready` accepts it.
    #[track_caller]
    pub fn wait_for(&mut self, ready: impl Fn(&str) -> bool) -> String {
        self.wait_to_see("more output", ready)
    }

    /// The same, where `ready` looks for `what`.
    #[track_caller]
    pub fn wait_to_see(&mut self, what: &str, ready: impl Fn(&str) -> bool) -> String {
        let time = patience();
        let (deadline, mut stop) = (Instant::now() + time, None);
        while stop.is_none() && !ready(&self.stdout.text()) {
            stop = self.stdout.more(deadline).err();
        }
        self.note();
        let has_ended = stop == Some(RecvTimeoutError::Disconnected);
        expect!(!has_ended, "{what}, but the output ended");
        expect!(
            stop.is_none(),
            "{what}; stopped after {time:?}: it spins, waits or does not flush"
        );
        self.stdout.text()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for the exit with the input still open.
    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let has_exited = in_time(|| self.child.try_wait().expect("a status").is_some());
        self.stdout.bytes.extend(self.stdout.chunks.try_iter().flatten());
        self.note();
        expect!(has_exited, "an exit; stopped after {:?}: it spins or waits", patience());
        self.child.wait().expect("a status")
    }

    /// Ends the input, and collects the rest.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        self.input = None;
        let deadline = Instant::now() + patience();
        let has_ended = self.stdout.ends(deadline) && self.stderr.ends(deadline);
        self.note();
        expect!(has_ended, "an exit at the end of input; it was stopped, since it spins or hangs");
        let status = self.wait_for_exit();
        Outcome { status, stdout: self.stdout.text(), stderr: self.stderr.text() }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

fn in_time(mut happened: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + patience();
    while !happened() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_micros(100));
    }
    true
}

/// Polls until `happened`, which `event` describes.
#[track_caller]
pub fn until(event: &str, happened: impl FnMut() -> bool) {
    assert!(in_time(happened), "gave up waiting until {event}");
}
