use crate::arguments::Arguments;
use crate::draw::screen;
use crate::draw::terminal::Terminal;
use crate::failure::{Failure, Result, fail};
use crate::pty;
use crate::release::{self, Built};
use crate::system::{self, Scratch};
use crate::toolchain::Toolchain;
use crate::workspace::{Game, Workspace};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

pub const HELP: &str = "\
Usage: picture.sh GAME

Plays the full edition of reverse, othello or g2048 on a terminal of 80 by 24,
and prints its last screen as an SVG picture. The seed and the keys are in
scripts/data/pictures.tsv. It needs Linux.
";

const PLAYS: &str = "scripts/data/pictures.tsv";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let word: String = Arguments::parse(words, &[])?.only("game")?;
    let workspace: Workspace = Workspace::open(root)?;
    let game: &Game = workspace.game(&word)?;
    let built: Built =
        release::games(&workspace, &Toolchain::native(&workspace)?, Some(&game.full()))?;
    system::print(&draw(root, game, &built)?).map(|()| true)
}

pub fn draw(root: &Path, game: &Game, built: &Built) -> Result<String> {
    let plays: String = system::read_text(&root.join(PLAYS))?;
    let Some((arguments, keys)) = (plays.lines())
        .find_map(|line: &str| line.strip_prefix(&format!("{}\t", game.name))?.split_once('\t'))
    else {
        return fail(format!("{PLAYS} has no keys for {}", game.name));
    };
    let bursts: Vec<String> = keys.split(' ').map(|keys: &str| keys.replace("\\n", "\r")).collect();

    let state: Scratch = Scratch::new()?;
    let mut command: Command = Command::new(built.executable(&game.full())?);
    command.args(arguments.split(' ')).env("XDG_STATE_HOME", &state.0);
    command.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8").env_remove("NO_COLOR");
    let output: String = pty::play(command, &bursts).map_err(|failure: Failure| {
        format!("{} did not play for its picture: {}", game.full(), failure.message)
    })?;
    Ok(screen::draw(&Terminal::after(&output, pty::COLUMNS, pty::ROWS).lines))
}
