//! A program on a real pseudo-terminal.

use crate::{Outcome, Program, Running, expect};
use std::process::Command;
use terminal::pty::Pty;
use terminal::screen::{Grid, Screen};

/// Every picture ends by erasing what is below it.
const END_OF_PICTURE: &str = "\x1b[J";

pub struct Terminal {
    pub running: Running,
    /// What the output so far shows, as of the last `watch` or `next_picture`. It is
    /// 80 by 24 where the settings gave no size.
    pub screen: Screen,
    /// How much of the output that is.
    fed: usize,
    pty: Pty,
    before: String,
    /// This keeps its state folder.
    _program: Program,
}

impl Terminal {
    /// Starts `program` on a new terminal, after giving `stty` the `settings`.
    pub fn start(program: &Program, settings: &str) -> Self {
        let pty = Pty::open(true).expect("a terminal");
        let size = pty
            .stty(&Vec::from_iter(settings.split_whitespace().chain(["size"])))
            .expect("the settings");
        let screen = match Vec::from_iter(size.split_whitespace().map(str::parse))[..] {
            [Ok(rows @ 1..), Ok(columns @ 1..)] => Screen::new(columns, rows),
            _ => Screen::new(80, 24),
        };
        let before = pty.stty(&["-g"]).expect("the settings");
        let child = pty.spawn(program.command()).expect("the program starts");
        let ours = || pty.ours.try_clone().expect("a descriptor");
        let running = Running::new(child, ours(), ours());
        Self { running, screen, fed: 0, pty, before, _program: program.clone() }
    }

    /// The same, once it has drawn its first picture.
    #[track_caller]
    pub fn drawn(program: &Program, settings: &str) -> Self {
        let mut terminal = Self::start(program, settings);
        terminal.next_picture();
        terminal
    }

    /// The last screen after `keys`, which must end the game with status 0.
    #[track_caller]
    pub fn end_with(self, keys: impl AsRef<[u8]>) -> Screen {
        self.running.send(keys);
        let (outcome, screen) = self.finish_on_screen();
        outcome.succeeded();
        screen
    }

    /// Feeds the screen a line or a picture at a time, until `ready` accepts it.
    #[track_caller]
    pub fn watch(&mut self, ready: impl Fn(&Screen) -> bool) -> &Screen {
        while !ready(&self.screen) {
            self.feed_to(&["\n", END_OF_PICTURE]);
        }
        &self.screen
    }

    /// Feeds the screen up to the end of the next picture.
    #[track_caller]
    pub fn next_picture(&mut self) -> &Grid {
        self.feed_to(&[END_OF_PICTURE]);
        &self.screen.picture
    }

    #[track_caller]
    fn feed_to(&mut self, marks: &[&str]) {
        let start = self.fed;
        let end = |text: &str| -> Option<usize> {
            let end_of = |mark: &&str| Some(start + text[start..].find(mark)? + mark.len());
            marks.iter().filter_map(end_of).min()
        };
        let text = self.running.wait_for(|text| end(text).is_some());
        self.fed = end(&text).expect("a mark");
        self.screen.feed(&text[start..self.fed]);
    }

    /// Changes the window's size in one step, which signals the program.
    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.screen.resize(columns.into(), rows.into());
        self.pty.resize(columns, rows).expect("a size");
    }

    pub fn is_as_before(&self) -> bool {
        self.pty.stty(&["-g"]).expect("the settings") == self.before
    }

    /// Sends a signal, by its name or its number.
    pub fn signal(&self, name: &str) {
        let line = format!("kill -{name} {}", self.running.id());
        assert!(Command::new("sh").args(["-c", &line]).status().expect("sh runs").success());
    }

    /// Waits for the exit, which must leave the settings as they were.
    #[track_caller]
    pub fn finish(mut self) -> Outcome {
        self.running.wait_for_exit();
        expect!(self.is_as_before(), "the terminal's settings to be put back");
        drop(self.pty);
        self.running.finish()
    }

    /// The same, with the last screen, whose modes must be put back too.
    #[track_caller]
    pub fn finish_on_screen(self) -> (Outcome, Screen) {
        let (mut screen, fed) = (self.screen.clone(), self.fed);
        let outcome = self.finish();
        screen.feed(&outcome.stdout[fed..]);
        assert!(screen.is_put_back(), "the modes {:?} were left on", screen.modes);
        (outcome, screen)
    }
}
