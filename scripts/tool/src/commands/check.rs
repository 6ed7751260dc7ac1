use super::{ladder, picture, tricks};
use crate::draw::{bytes, chart, contest, size_table};
use crate::failure::{Result, fail};
use crate::figures::{self, Kind, RECORD, Row};
use crate::limits::{self, RECORDED_MACHINE};
use crate::measure::{Measured, games, originals};
use crate::pages::{Mode, Pages};
use crate::release::{self, Built};
use crate::study::{Study, Subject};
use crate::system;
use crate::toolchain::{Toolchain, machine};
use crate::workspace::{Game, Workspace};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

pub const HELP: &str = "\
Usage: check.sh [--update]

Fails when an executable differs from its recorded size or is over its budget,
when a page's table, signature or picture is stale, or when a tiny executable
has a path to the panic handler. With a toolchain other than the recorded one,
a size fails only at 10% over the record.

  --update  Record all of today's figures, and rewrite the pages from them.
";

/// What the panic handler calls in a `no-panic` build. Nothing defines it.
const PANIC_SYMBOL: &str = "a_path_reaches_the_panic_handler";

pub fn run(root: &Path, words: &[OsString]) -> Result<bool> {
    let mode: Mode = if Mode::parse(words)? == Mode::Update { Mode::Update } else { Mode::Check };
    let workspace: Workspace = Workspace::open(root)?;
    let toolchain: Toolchain = Toolchain::native(&workspace)?;
    if mode == Mode::Update && machine(&toolchain.target) != RECORDED_MACHINE {
        return fail("the record is made on x86-64 Linux");
    }
    let now: Measured = games::measure(&workspace, &toolchain, originals::recorded(root)?)?;
    if !now.compiled {
        return Ok(false);
    }
    let mut pages: Pages = Pages::new(root, mode);
    if mode == Mode::Update {
        // A row of ours that is kept from the record was measured too, on another day.
        let mut rows: Vec<Row> = now.rows.clone();
        rows.iter_mut().for_each(|row: &mut Row| row.is_recorded = row.kind == Kind::Original);
        pages.hold(RECORD, &figures::tsv(&rows))?;
    }
    let record: Vec<Row> = figures::read(&root.join(RECORD))?;
    let built: Built = release::games(&workspace, &toolchain, None)?;
    hold_pages(&workspace, &record, &built, &mut pages)?;

    let mut faults: Vec<String> = limits::faults(&record, &now.rows);
    let is_exact: bool = ladder::is_recorded_toolchain(&workspace, &toolchain)?;
    faults.extend(panic_faults(&workspace, &toolchain, is_exact.then_some(&built))?);
    // Another compiler makes other bytes.
    if is_exact {
        let game: &Game = &workspace.games[0];
        let study: Study =
            Study::of(&Subject::edition(&workspace, &toolchain, game, &game.tiny())?)?;
        pages.hold("scripts/pictures/bytes.svg", &bytes::picture::draw(&study))?;
    }
    for fault in &faults {
        eprintln!("{fault}");
    }
    if mode == Mode::Update {
        ladder::hold(&workspace, &toolchain, &mut pages)?;
        tricks::hold(&workspace, &toolchain, &mut pages)?;
    }
    let passed: bool = faults.is_empty() && pages.are_fresh;
    if passed {
        system::print("The sizes, the pages and the panic check hold.\n")?;
    }
    Ok(passed)
}

/// The pages follow the record, so they are the same with any toolchain.
fn hold_pages(
    workspace: &Workspace,
    record: &[Row],
    built: &Built,
    pages: &mut Pages,
) -> Result<()> {
    pages.hold_block("README.md", "sizes", &contest::story(record))?;
    pages.hold_block("scripts/README.md", "sizes", &size_table::draw(record, false))?;
    pages.hold("scripts/pictures/sizes.svg", &chart::draw(record).unwrap_or_default())?;
    for game in &workspace.games {
        let signature: String = system::read_text(&game.folder.join("sig.rs"))?;
        let page: String = format!("{}/README.md", game.tiny());
        pages.hold_block(&page, "signature", &format!("```rust\n{signature}```\n"))?;
        let drawn: String = picture::draw(&workspace.root, game, built)?;
        pages.hold(&format!("scripts/pictures/{}.svg", game.name), &drawn)?;
    }
    Ok(())
}

/// This build has no feature, so being the same as the `usual` one also shows that the feature
/// costs the tiny games nothing.
fn panic_faults(
    workspace: &Workspace,
    toolchain: &Toolchain,
    usual: Option<&Built>,
) -> Result<Vec<String>> {
    let mut command: Command = release::command(workspace, toolchain, "build", "no-panic")?;
    let built: Built = Built::attempt(command.arg("--keep-going").env("TINY_BUILD", "no-panic"))?;
    let mut faults: Vec<String> = Vec::new();
    for game in &workspace.games {
        let name: String = game.tiny();
        if built
            .errors()
            .any(|(of, error): (&str, &str)| of == name && error.contains(PANIC_SYMBOL))
        {
            faults.push(format!("{name} has a path to the panic handler"));
        } else if let (Some(usual), Ok(path)) = (usual, built.executable(&name))
            && system::read(&path)? != system::read(&usual.executable(&name)?)?
        {
            faults.push(format!("{name} changes with the feature `full` or the panic check"));
        }
    }
    if !built.succeeded && faults.is_empty() {
        return fail(format!("the build failed: {}", built.report()));
    }
    Ok(faults)
}
