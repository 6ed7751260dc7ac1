//! A dialogue with a started program.

use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::{Duration, Instant};

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);
/// Only a spinning program prints this much.
const FLOOD: usize = 64 << 20;

#[derive(Debug)]
pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status.code(), Some(0), "{self:?}");
        self
    }
}

/// One output of the program, collected by a thread.
struct Stream {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl Stream {
    fn new(mut source: impl Read + Send + 'static) -> Self {
        let (sender, chunks): (Sender<Vec<u8>>, Receiver<Vec<u8>>) = channel();
        thread::spawn(move || {
            let mut chunk: [u8; 8192] = [0; 8192];
            while let Ok(length @ 1..) = source.read(&mut chunk) {
                if sender.send(chunk[..length].to_vec()).is_err() {
                    break;
                }
            }
        });
        Self { chunks, bytes: Vec::new() }
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into_owned()
    }

    /// Waits for more; false at the end.
    #[track_caller]
    fn more(&mut self) -> bool {
        assert!(self.bytes.len() < FLOOD, "the program floods its output");
        match self.chunks.recv_timeout(PATIENCE) {
            Ok(chunk) => self.bytes.extend(chunk),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => panic!("the program hangs after {:?}", self.text()),
        }
        true
    }

    fn rest(&mut self) -> String {
        while self.more() {}
        self.text()
    }
}

pub struct Running {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    stdout: Stream,
    stderr: Option<Stream>,
}

impl Running {
    pub(crate) fn piped(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child: Child =
            command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let input: std::process::ChildStdin = child.stdin.take().expect("a pipe");
        let output: std::process::ChildStdout = child.stdout.take().expect("a pipe");
        Self::new(child, input, output)
    }

    pub(crate) fn new(
        mut child: Child,
        mut input: impl Write + Send + 'static,
        output: impl Read + Send + 'static,
    ) -> Self {
        let (sender, typed): (Sender<Vec<u8>>, Receiver<Vec<u8>>) = channel();
        thread::spawn(move || typed.iter().try_for_each(|bytes: Vec<u8>| input.write_all(&bytes)));
        let stderr: Option<Stream> = child.stderr.take().map(Stream::new);
        Self { child, input: Some(sender), stdout: Stream::new(output), stderr }
    }

    pub fn send(&self, bytes: impl AsRef<[u8]>) {
        // A program that has finished reads no more, which is no fault.
        let _ = self.input.as_ref().expect("open input").send(bytes.as_ref().to_vec());
    }

    /// All the output so far, once `ready` accepts it.
    #[track_caller]
    pub fn wait_for(&mut self, ready: impl Fn(&str) -> bool) -> String {
        while !ready(&self.stdout.text()) {
            assert!(self.stdout.more(), "the output ended as {:?}", self.stdout.text());
        }
        self.stdout.text()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Waits for the exit with the input still open.
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        until("the program exits", || self.child.try_wait().expect("a status").is_some());
        self.child.wait().expect("a status")
    }

    /// Ends the input, and collects the rest.
    pub fn finish(mut self) -> Outcome {
        self.input = None;
        let stdout: String = self.stdout.rest();
        let stderr: String = self.stderr.as_mut().map(Stream::rest).unwrap_or_default();
        Outcome { status: self.wait_for_exit(), stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Polls until `happened`, which `event` describes.
#[track_caller]
pub fn until(event: &str, mut happened: impl FnMut() -> bool) {
    let start: Instant = Instant::now();
    while !happened() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {event}");
        thread::sleep(Duration::from_micros(100));
    }
}
