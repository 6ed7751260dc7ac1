//! Each of `check.sh`'s checks can fail, and a comment fails none. What it shows can be played.

#![cfg(target_arch = "x86_64")]

use crate::support::{Folder, read, run};
use testkit::terminal::Terminal;
use testkit::{Edition, Program};

/// The lines of shell that a front page offers to paste.
fn to_paste(page: &str) -> &str {
    page.split_once("<!-- executable -->\n```sh\n").unwrap().1.split("```").next().unwrap()
}

#[test]
fn the_front_page_pasted_into_a_shell_plays_and_leaves_one_new_file() {
    let folder = Folder::new("paste");
    let shell = Program::new(Edition::Tiny, "/bin/sh").variable("TMPDIR", Some(&folder.0));
    let mut terminal = Terminal::start(&shell.variable("PS1", Some("shell: ")), "");
    terminal.running.send(to_paste(&read("README.md")));
    let boards = |text: &str| text.matches("\r\n\r\n").count();
    terminal.running.wait_for(|text| boards(text) == 1);
    // One of these moves a tile, and no Enter is needed.
    terminal.running.send("wasd");
    terminal.running.wait_for(|text| boards(text) > 1);
    terminal.running.send("q");
    terminal.running.wait_for(|text| boards(text) > 1 && text.ends_with("shell: "));
    terminal.running.send("exit\n");
    terminal.finish().succeeded();
    assert_eq!(folder.0.read_dir().unwrap().count(), 1);
}

#[test]
#[ignore = "slow, and needs gcc, clang-22 and binutils"]
fn an_update_passes_and_so_do_comments_but_no_fault_does() {
    let folder = Folder::with_project("check");
    run(folder.own("check").arg("--update")).passed();
    run(&mut folder.cargo(".", "build --quiet --release --bin g2048-tiny")).passed();
    let page = folder.read("README.md");
    let compare = format!("{}cmp \"$tiny\" target/release/g2048-tiny", to_paste(&page));
    run(folder.command("sh").args(["-c", &compare]).env("TMPDIR", &folder.0)).passed();

    let comment = "find *-tiny/src scripts/runtime/src -name '*.rs' -exec \
        sed -i '1i // One\\n//\\n//\\n//\\n//\\n//\\n//\\n//\\n// comment.' {} +";
    folder.shell(comment);
    run(&mut folder.own("check")).passed();

    let main = folder.read("othello-tiny/src/main.rs");
    let play = main.lines().find(|line| line.starts_with("fn play(")).unwrap();
    // The path is all but never taken, so the game still plays for its picture.
    let panicking = format!("{play}assert!(tiny_runtime::seed() != 7);");
    let faults = [
        ("README.md", "| Reverse ", "| Reversed ", "< | Reversed "),
        ("README.md", "fn main", "fn maid", "fn maid"),
        ("README.md", "\nf0VMR", "\nf0VMr", "< f0VMr"),
        ("scripts/README.md", "| Othello ", "| Reversi ", "scripts/README.md is stale"),
        ("scripts/pictures/sizes.svg", "Rust", "C", "sizes.svg is stale"),
        ("scripts/pictures/othello.svg", "<text", "<text ", "othello.svg is stale"),
        ("scripts/pictures/bytes.svg", "ELF header", "header", "bytes.svg is stale"),
        ("g2048-tiny/sig.rs", "fn main", "fn  main", "sig.rs (rustc) has other source counts"),
        ("othello-tiny/src/main.rs", play, &panicking, "othello-tiny has a path to the panic"),
    ];
    for (file, old, new, _) in faults {
        folder.write(file, folder.read(file).replacen(old, new, 1));
    }
    let effects = [
        "\nREADME.md is stale",
        "g2048-tiny/README.md is stale",
        "othello-tiny (cargo) has outgrown",
    ];
    run(&mut folder.own("check")).ended(1, &faults.map(|fault| fault.3)).ended(1, &effects);
}
