use super::{ladder, picture, tricks};
use crate::arguments::Arguments;
use crate::build::{Program, Settings};
use crate::draw::{bytes, chart, contest};
use crate::failure::{Result, fail};
use crate::figures::{self, Kind, ORIGINALS, RECORD, Row};
use crate::limits;
use crate::measure::{self, games};
use crate::pages::{Mode, Pages};
use crate::study::Study;
use crate::subject::{Form, Subject};
use crate::system;
use crate::workspace::{Game, RECORDED_MACHINE, Workspace, machine};
use std::process::Command;

pub const HELP: &str = "\
Usage: check.sh [--update]

Fails when an executable or a signature differs from its recorded size, when the
record is over a limit or Rust does not win the stock class, when a page's table,
program or picture is stale, or when a tiny executable has a path to the panic
handler. With another toolchain than the record's, a size fails only at 10% over.

  --update  Record all of today's figures, and rewrite the pages from them.
";

/// What the panic handler calls in a `no-panic` build. Nothing defines it.
const PANIC_SYMBOL: &str = "a_path_reaches_the_panic_handler";
/// The games whose signature and whose executable stand on the front page.
const SHOWN_SIGNATURE: &str = "reverse";
const SHOWN_EXECUTABLE: &str = "g2048";

pub fn run(workspace: &Workspace, arguments: &Arguments) -> Result<bool> {
    arguments.no_operand()?;
    let mode = if arguments.has("--update") { Mode::Update } else { Mode::Check };
    if mode == Mode::Update && machine(&workspace.host) != RECORDED_MACHINE {
        return fail("the record is made on x86-64 Linux");
    }
    let settings = Settings::native(workspace);
    let root = &workspace.root;
    let table = games::table(root, &figures::read(&root.join(ORIGINALS))?)?;
    let now = games::measure(workspace, Some(&workspace.host), &table)?;
    if !measure::all_compiled(&now) {
        return Ok(false);
    }
    let mut pages = Pages::new(root, mode);
    if mode == Mode::Update {
        // A row of ours that is kept from the record was measured too, on another day.
        let mut rows = now.clone();
        rows.iter_mut().for_each(|row| row.is_recorded = row.kind == Kind::Original);
        pages.hold(RECORD, &figures::tsv(&rows, &rows))?;
    }
    let record = figures::read(&root.join(RECORD))?;
    hold_pages(workspace, &record, &mut pages)?;

    let shown = tiny(workspace, workspace.game(SHOWN_EXECUTABLE)?).build(&settings)?;
    // Another compiler makes other bytes.
    let is_exact = limits::is_recorded_toolchain(root, &shown.compiler)?;
    if is_exact {
        pages.hold_block("README.md", "executable", &to_paste(&shown)?)?;
        let study = Study::of(&tiny(workspace, &workspace.games[0]), &settings)?;
        pages.hold("scripts/pictures/bytes.svg", &bytes::picture::draw(&study))?;
    }
    let mut faults = limits::faults(&record, &now);
    for game in &workspace.games {
        faults.extend(panic_fault(tiny(workspace, game), is_exact)?);
    }
    for fault in &faults {
        eprintln!("{fault}");
    }
    if mode == Mode::Update {
        ladder::hold(workspace, &mut pages)?;
        tricks::hold(workspace, &mut pages)?;
    }
    let passed = faults.is_empty() && pages.are_fresh;
    if passed {
        system::print("The sizes, the pages and the panic check hold.\n")?;
    }
    Ok(passed)
}

fn tiny<'a>(workspace: &'a Workspace, game: &Game) -> Subject<'a> {
    Subject::edition(workspace, game, &game.tiny())
}

/// These follow the record, so they are the same with any toolchain.
fn hold_pages(workspace: &Workspace, record: &[Row], pages: &mut Pages) -> Result<()> {
    pages.hold_block("README.md", "bytes", &contest::bytes(record))?;
    pages.hold_block("README.md", "characters", &contest::characters(record))?;
    pages.hold_block("README.md", "originals", &contest::originals(record))?;
    pages.hold_block("scripts/README.md", "others", &contest::others(record))?;
    pages.hold("scripts/pictures/sizes.svg", &chart::draw(record).unwrap_or_default())?;
    for game in &workspace.games {
        let signature =
            format!("```rust\n{}```\n", system::read_text(&game.folder.join("sig.rs"))?);
        pages.hold_block(&format!("{}/README.md", game.tiny()), "signature", &signature)?;
        if game.name == SHOWN_SIGNATURE {
            pages.hold_block("README.md", "signature", &signature)?;
        }
        let drawn = picture::draw(workspace, game, &game.full())?;
        pages.hold(&format!("scripts/pictures/{}.svg", game.name), &drawn)?;
    }
    // It is the one tiny edition that leaves nothing to chance.
    let othello = workspace.game("othello")?;
    let drawn = picture::draw(workspace, othello, &othello.tiny())?;
    pages.hold("scripts/pictures/othello-tiny.svg", &drawn)
}

/// Lines of shell that unpack a program into a new file and start it. Only `base64` reads them, so
/// the program's input is still the terminal.
fn to_paste(program: &Program) -> Result<String> {
    let text = system::output(Command::new("base64").arg(&program.path))?;
    let command = r#"tiny=$(mktemp) && base64 -d >"$tiny" <<END && chmod +x "$tiny" && "$tiny""#;
    Ok(format!("```sh\n{command}\n{text}END\n```\n"))
}

/// The proof is built with the feature `full`, so being the same as the usual build also shows
/// that the feature costs a tiny game nothing.
fn panic_fault(mut subject: Subject, is_exact: bool) -> Result<Option<String>> {
    let native = Settings::native(subject.workspace);
    let usual = system::read(&subject.build(&native)?.path)?;
    if let Form::Package { features, .. } = &mut subject.form {
        *features = "full";
    }
    let variables = vec![("TINY_BUILD", "no-panic")];
    let fault = match subject.attempt(&Settings { folder: "no-panic", variables, ..native })? {
        Ok(proof) if !is_exact || system::read(&proof.path)? == usual => return Ok(None),
        Ok(_) => "changes with the feature `full` or the panic check",
        Err(refusal) if refusal.errors.contains(PANIC_SYMBOL) => "has a path to the panic handler",
        Err(refusal) => return fail(format!("the build failed: {}", refusal.errors)),
    };
    Ok(Some(format!("{} {fault}", subject.name)))
}
