//! The lessons, as the course's page lists them. Each has a line there in one of two forms, whose
//! figures are generated:
//!
//! ```text
//! `NAME`, from `GAME`: FIGURES
//! | `NAME` | `GAME` | SIZES | SAVING | any other cells |
//! ```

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

/// The name and the game in a lesson's line.
fn named_in(line: &str) -> Option<(&str, &str)> {
    match line.split('`').map(str::trim).collect::<Vec<_>>()[..] {
        ["", name, ", from", game, ..] | ["|", name, "|", game, ..] => {
            (game.ends_with("-tiny") || game.ends_with("-sig")).then_some((name, game))
        }
        _ => None,
    }
}

impl Lesson {
    pub fn is_for_characters(&self) -> bool {
        self.game.ends_with("-sig")
    }

    pub fn unit(&self) -> &'static str {
        if self.is_for_characters() { "characters" } else { "bytes" }
    }

    pub fn with_figures(&self, page: &str, before: i64, after: i64) -> String {
        let Self { name, game, .. } = self;
        let unit =
            if before - after == 1 { self.unit().trim_end_matches('s') } else { self.unit() };
        let saving = format!("{} {unit}", before - after);
        let [first, second] = ["before", "after"].map(|side| format!("({name}/{side}.rs)"));
        let rewrite = |line: &str| match line.splitn(6, '|').nth(5).unwrap_or("\n") {
            _ if named_in(line) != Some((name, game)) => line.into(),
            rest if line.starts_with('|') => format!(
                "| `{name}` | `{game}` | [{before}]{first} → [{after}]{second} | {saving} |{rest}"
            ),
            _ => format!(
                "`{name}`, from `{game}`: [before]{first} {before}, [after]{second} {after}. \
                 **Saves {saving}.**\n"
            ),
        };
        page.split_inclusive('\n').map(rewrite).collect()
    }
}

pub struct Course {
    pub page: String,
    /// In reading order.
    pub lessons: Vec<Lesson>,
}

impl Course {
    pub fn read(root: &Path) -> Result<Self> {
        let page = system::read_text(&root.join(PAGE))?;
        let folder = root.join(PAGE).with_file_name("");
        let lessons: Vec<_> = (page.lines().filter_map(named_in))
            .map(|(name, game)| Lesson {
                name: name.into(),
                game: game.into(),
                folder: folder.join(name),
            })
            .collect();
        for file in system::files_under(&folder).iter().filter(|file| file.ends_with("before.rs")) {
            if !lessons.iter().any(|lesson| file.starts_with(&lesson.folder)) {
                return fail(format!(
                    "{} is in no lesson; {PAGE} needs a line that starts: `NAME`, from `GAME`:",
                    file.display()
                ));
            }
        }
        Ok(Self { page, lessons })
    }

    /// `word` is a lesson's name, or the path of its folder.
    pub fn keep_only(&mut self, word: &Path) -> Result<()> {
        let names: Vec<_> = self.lessons.iter().map(|lesson| lesson.name.clone()).collect();
        self.lessons.retain(|lesson| word.ends_with(&lesson.name));
        if self.lessons.is_empty() {
            let (word, names) = (word.display(), names.join(" "));
            return fail(format!("there is no lesson called {word}; name one of: {names}"));
        }
        Ok(())
    }
}
