use crate::arguments::Arguments;
use crate::build::Settings;
use crate::draw::markdown;
use crate::draw::text::grouped;
use crate::failure::{Result, fail};
use crate::measure::running::Run;
use crate::subject::Subject;
use crate::system::{self, Scratch};
use crate::workspace::Workspace;
use std::path::Path;
use std::process::Command;

pub const HELP: &str = "\
Usage: bench.sh [--quick] [DIR]

Times Reverse and Othello beside the C originals in DIR (by default, the
folder that ORIGINALS names), start-up included. It also counts their system
calls and their peak memory. Then it times othello-full --replay on 1,000 and
10,000 games. It needs Linux.

  --quick  Only the first input of each table: enough to see that all this works.
";

/// The player's columns and rows in a whole game against the first legal square.
const OTHELLO_GAME: &str = "354364734284236321615185863112811415163727665767472868884878";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    let named = arguments.optional("folder")?.cloned().or(std::env::var_os("ORIGINALS"));
    let Some(originals) = named.filter(|folder| !folder.is_empty()) else {
        return fail("name the folder of the C originals; see --help");
    };
    system::need(&["gcc", "hyperfine", "strace"])?;
    let scratch = Scratch::new()?;
    for game in ["reverse", "othello"] {
        let source = std::path::absolute(&originals)?.join(format!("{game}-sig.c"));
        if !source.is_file() {
            return fail(format!("there is no {game}-sig.c in {}", originals.display()));
        }
        // Othello reads one past its array, which is harmless only at -O0.
        let mut gcc = Command::new("gcc");
        gcc.args(["-w", "-std=gnu89", "-O0", "-o"]).arg(scratch.0.join(format!("{game}-c")));
        system::output(gcc.arg(source))?;
    }
    for name in ["reverse-tiny", "othello-tiny", "othello-full"] {
        let subject = Subject::edition(workspace, workspace.game(name)?, name);
        subject.build(&Settings::native(workspace))?.keep(&scratch.0.join(name))?;
    }
    let rows = if arguments.has("--quick") { 1 } else { usize::MAX };
    system::print(&beside_c(&scratch.0, rows)?)?;
    system::print(&format!("\n{}", replays(&scratch.0, rows)?)).map(|()| true)
}

fn reverse_moves(count: usize) -> String {
    (0..count).map(|index| format!("{}\n", 2 + index * 7 % 15)).collect::<String>() + "0\n"
}

fn beside_c(folder: &Path, rows: usize) -> Result<String> {
    let othello: String = (OTHELLO_GAME.as_bytes().chunks(2))
        .map(|pair| format!("{} {}\n", char::from(pair[0]), char::from(pair[1])))
        .collect();
    let mut lines = vec![
        ["input", "µs", "C, µs", "ratio", "calls", "C, calls", "peak kB", "C, peak kB"]
            .map(String::from),
    ];
    let inputs = [
        ("reverse", "Reverse, 30 moves", reverse_moves(30), 100),
        ("othello", "Othello, a whole game of 30 moves", othello, 100),
        ("reverse", "Reverse, 1,000 moves", reverse_moves(1000), 20),
        ("reverse", "Reverse, 10,000 moves", reverse_moves(10_000), 5),
        ("reverse", "Reverse, a 1 MB line", " ".repeat(999_999) + "3\n0\n", 1),
    ];
    for (game, description, input, batch) in inputs.into_iter().take(rows) {
        let [ours, theirs] = ["tiny", "c"].map(|edition| Run {
            folder,
            command: format!("./{game}-{edition}"),
            input: &input,
        });
        let times = [ours.microseconds(batch)?, theirs.microseconds(batch)?];
        lines.push([
            description.into(),
            grouped(times[0]),
            grouped(times[1]),
            format!("{:.2}", times[0] as f64 / times[1] as f64),
            grouped(ours.system_calls()?),
            grouped(theirs.system_calls()?),
            grouped(ours.peak_kilobytes()?),
            grouped(theirs.peak_kilobytes()?),
        ]);
    }
    Ok(markdown::table(&lines))
}

/// A whole game as a line of moves. The player tries every square in turn, in the seed's order.
fn record(folder: &Path, seed: usize) -> Result<String> {
    let name = |square: usize| format!("{} {}\n", square % 8 + 1, square / 8 % 8 + 1);
    let squares: String = (0..64).map(|index| name(seed + index * (2 * seed + 1))).collect();
    let command = format!("./othello-full --level 1 --seed {seed}");
    let output = Run { folder, command, input: &squares.repeat(60) }.output()?;
    let moves = output
        .lines()
        .filter_map(|line| line.strip_prefix("Black plays ").or(line.strip_prefix("White plays ")));
    Ok(moves.chain(["\n"]).collect())
}

fn replays(folder: &Path, rows: usize) -> Result<String> {
    let mut lines =
        vec![["othello-full --replay", "µs", "µs a game", "calls", "peak kB"].map(String::from)];
    let hundred: String = (0..100).map(|seed| record(folder, seed)).collect::<Result<_>>()?;
    for count in [1000, 10_000].into_iter().take(rows) {
        let input = hundred.repeat(count / 100);
        let run =
            Run { folder, command: "./othello-full --replay /dev/stdin".into(), input: &input };
        if run.output()?.matches(", White ").count() != count {
            return fail("othello-full did not replay every game");
        }
        let time = run.microseconds(1)?;
        lines.push([
            format!("{} games", grouped(count as u64)),
            grouped(time),
            format!("{:.1}", time as f64 / count as f64),
            grouped(run.system_calls()?),
            grouped(run.peak_kilobytes()?),
        ]);
    }
    Ok(markdown::table(&lines))
}
