//! The lessons, as the course's page lists them. Each has a line there that starts
//! ``` `NAME`, from `GAME`: ```, and the rest of that line is its figures.

use crate::failure::{Result, fail};
use crate::system;
use std::path::{Path, PathBuf};

pub const PAGE: &str = "scripts/lessons/README.md";

pub struct Lesson {
    pub name: String,
    /// The edition that the trick comes from, such as `reverse-tiny` or `othello-sig`.
    pub game: String,
    pub folder: PathBuf,
}

impl Lesson {
    pub fn is_for_characters(&self) -> bool {
        self.game.ends_with("-sig")
    }

    pub fn unit(&self) -> &'static str {
        if self.is_for_characters() { "characters" } else { "bytes" }
    }

    pub fn with_figures(&self, page: &str, before: i64, after: i64) -> String {
        let Self { name, game, .. }: &Self = self;
        let start: String = format!("`{name}`, from `{game}`:");
        let new: String = format!(
            "{start} [before](NAME/before.rs) {before}, [after](NAME/after.rs) {after}. \
             **Saves {} {}.**\n",
            before - after,
            if before - after == 1 { self.unit().trim_end_matches('s') } else { self.unit() }
        )
        .replace("NAME", name);
        page.split_inclusive('\n')
            .map(|line: &str| if line.starts_with(&start) { &new } else { line })
            .collect()
    }
}

pub struct Course {
    pub page: String,
    /// In reading order.
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn read(root: &Path) -> Result<Self> {
        let page: String = system::read_text(&root.join(PAGE))?;
        let folder: PathBuf = root.join(PAGE).with_file_name("");
        let lessons: Vec<Lesson> = page
            .lines()
            .filter_map(|line: &str| {
                let (start, _): (&str, &str) = line.strip_prefix('`')?.split_once("`:")?;
                let (name, game): (&str, &str) = start.split_once("`, from `")?;
                Some(Lesson { name: name.into(), game: game.into(), folder: folder.join(name) })
            })
            .collect();
        for file in system::files_under(&folder) {
            if file.ends_with("before.rs")
                && !lessons.iter().any(|lesson: &Lesson| file.starts_with(&lesson.folder))
            {
                return fail(format!(
                    "{} is in no lesson; {PAGE} needs a line that starts: `NAME`, from `GAME`:",
                    file.display()
                ));
            }
        }
        Ok(Self { page, lessons })
    }

    /// `word` is a lesson's name, or the path of its folder.
    pub fn keep_only(&mut self, word: &str) -> Result<()> {
        let is_meant = |lesson: &Lesson| -> bool { Path::new(word).ends_with(&lesson.name) };
        if !self.lessons.iter().any(is_meant) {
            let names: Vec<&str> = self.lessons.iter().map(|one: &Lesson| &*one.name).collect();
            return fail(format!(
                "there is no lesson called {word}; name one of: {}",
                names.join(" ")
            ));
        }
        self.lessons.retain(is_meant);
        Ok(())
    }
}
