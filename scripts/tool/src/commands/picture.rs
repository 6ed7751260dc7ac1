use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::screen;
use crate::failure::{Result, fail};
use crate::subject::Subject;
use crate::system::{self, Scratch};
use crate::typing;
use crate::workspace::{Game, Workspace};
use std::process::Command;

pub const HELP: &str = "\
Usage: picture.sh [--tiny] GAME

Plays the full edition of reverse, othello or g2048 on a terminal of 80 by 24,
and prints its last screen as an SVG picture. The seed and the keys are in
scripts/data/pictures.tsv. It needs Linux.

  --tiny  Play the tiny edition. It takes no seed, so only Othello's repeats.
";

const PLAYS: &str = "scripts/data/pictures.tsv";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let word = arguments.only("game")?;
    let game = workspace.game(&word)?;
    let name = if arguments.has("--tiny") { game.tiny() } else { game.full() };
    system::print(&draw(workspace, game, &name)?).map(|()| true)
}

/// The picture of the game's executable of that `name`.
pub fn draw(workspace: &Workspace, game: &Game, name: &str) -> Result<String> {
    let plays = system::read_text(&workspace.root.join(PLAYS))?;
    let play = plays
        .lines()
        .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.split_once('\t'));
    let Some((arguments, keys)) = play else {
        return fail(format!("{PLAYS} has no keys for {name}"));
    };
    let bursts: Vec<_> =
        keys.split(' ').map(|keys| keys.replace("\\n", "\r").replace('_', " ")).collect();

    let program = Subject::edition(workspace, game, name).build(&Settings::native(workspace))?;
    let state = Scratch::new()?;
    let mut command = Command::new(&program.path);
    command.args(arguments.split_whitespace()).env("XDG_STATE_HOME", &state.0);
    command.env("TERM", "xterm-256color").env("LC_ALL", "C.UTF-8").env_remove("NO_COLOR");
    let shown = typing::play(command, &bursts)
        .map_err(|failure| format!("{name} did not play for its picture: {failure}"))?;
    Ok(screen::draw(if shown.shows_picture() { &shown.picture } else { &shown.ordinary }))
}
