use crate::arguments::Arguments;
use crate::draw::markdown;
use crate::draw::text::grouped;
use crate::failure::{Result, fail};
use crate::measure::running::Run;
use crate::random_games;
use crate::release::{self, Built};
use crate::system::{self, Scratch, output};
use crate::toolchain::Toolchain;
use crate::workspace::Workspace;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const HELP: &str = "\
Usage: bench.sh [DIR]

Times Reverse and Othello beside the C originals in DIR (by default, the
folder that ORIGINALS names), start-up included. It also counts their system
calls and their peak memory. Then it times othello-full --replay on 1,000 and
10,000 random games. It needs Linux.
";

/// The player's columns and rows in a whole game against the first legal square.
const OTHELLO_GAME: &str = "354364734284236321615185863112811415163727665767472868884878";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let named: Option<OsString> = Arguments::parse(words, &[])?.optional("folder")?.cloned();
    let Some(originals) =
        named.or(std::env::var_os("ORIGINALS")).filter(|folder: &OsString| !folder.is_empty())
    else {
        return fail("name the folder of the C originals; see --help");
    };
    system::need(&["gcc", "hyperfine", "strace"])?;
    let scratch: Scratch = Scratch::new()?;
    for game in ["reverse", "othello"] {
        let source: PathBuf = std::path::absolute(&originals)?.join(format!("{game}-sig.c"));
        if !source.is_file() {
            return fail(format!("there is no {game}-sig.c in {}", originals.display()));
        }
        // Othello reads one past its array, which is harmless only at -O0.
        let mut gcc: Command = Command::new("gcc");
        gcc.args(["-w", "-std=gnu89", "-O0", "-o"]).arg(scratch.0.join(format!("{game}-c")));
        output(gcc.arg(source))?;
    }
    let workspace: Workspace = Workspace::open(root)?;
    let built: Built = release::games(&workspace, &Toolchain::native(&workspace)?, None)?;
    for name in ["reverse-tiny", "othello-tiny", "othello-full"] {
        std::fs::copy(built.executable(name)?, scratch.0.join(name))?;
    }
    system::print(&beside_c(&scratch.0)?)?;
    system::print(&format!("\n{}", replays(&scratch.0)?)).map(|()| true)
}

fn reverse_moves(count: usize) -> String {
    (0..count).map(|index: usize| format!("{}\n", 2 + index * 7 % 15)).collect::<String>() + "0\n"
}

fn beside_c(folder: &Path) -> Result<String> {
    let othello: String = (OTHELLO_GAME.as_bytes().chunks(2))
        .map(|pair: &[u8]| format!("{} {}\n", char::from(pair[0]), char::from(pair[1])))
        .collect();
    let mut lines: Vec<[String; 8]> = vec![
        ["input", "µs", "C, µs", "ratio", "calls", "C, calls", "peak kB", "C, peak kB"]
            .map(String::from),
    ];
    for (game, description, input, batch) in [
        ("reverse", "Reverse, 30 moves", reverse_moves(30), 100),
        ("othello", "Othello, a whole game of 30 moves", othello, 100),
        ("reverse", "Reverse, 1,000 moves", reverse_moves(1000), 20),
        ("reverse", "Reverse, 10,000 moves", reverse_moves(10_000), 5),
        ("reverse", "Reverse, a 1 MB line", " ".repeat(999_999) + "3\n0\n", 1),
    ] {
        let [ours, theirs]: [Run; 2] = ["tiny", "c"].map(|edition: &str| Run {
            folder,
            command: format!("./{game}-{edition}"),
            input: &input,
        });
        let times: [u64; 2] = [ours.microseconds(batch)?, theirs.microseconds(batch)?];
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

fn replays(folder: &Path) -> Result<String> {
    let mut lines: Vec<[String; 5]> =
        vec![["othello-full --replay", "µs", "µs a game", "calls", "peak kB"].map(String::from)];
    for count in [1000, 10_000] {
        let input: String = random_games::othello(count);
        let run: Run =
            Run { folder, command: "./othello-full --replay /dev/stdin".into(), input: &input };
        if run.output()?.matches(", White ").count() != count {
            return fail("othello-full did not replay every game");
        }
        let time: u64 = run.microseconds(1)?;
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
