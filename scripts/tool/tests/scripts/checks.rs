//! Each of `check.sh`'s checks can fail, and a comment fails none.

use crate::support::{Folder, is_x86_64, run};

fn replace(folder: &Folder, file: &str, old: &str, new: &str) {
    let text = folder.read(file);
    assert!(text.contains(old), "no `{old}` in {file}");
    folder.write(file, text.replacen(old, new, 1));
}

#[test]
#[ignore = "slow"]
fn an_update_passes_and_so_do_comments_but_no_fault_does() {
    if !is_x86_64() {
        return;
    }
    let folder = Folder::with_project("check");
    run(folder.own("check").arg("--update")).passed();

    let comment = "find *-tiny/src scripts/runtime/src -name '*.rs' -exec \
        sed -i '1i // One\\n//\\n//\\n//\\n//\\n//\\n//\\n//\\n// comment.' {} +";
    run(folder.command("sh").args(["-c", comment])).passed();
    run(&mut folder.own("check")).passed();

    replace(&folder, "README.md", "| Reverse ", "| Reversed ");
    replace(&folder, "scripts/README.md", "| Othello ", "| Reversi ");
    replace(&folder, "scripts/pictures/sizes.svg", "Rust", "C");
    replace(&folder, "scripts/pictures/othello.svg", "<text", "<text ");
    replace(&folder, "scripts/pictures/bytes.svg", "ELF header", "header");
    replace(&folder, "g2048-tiny/sig.rs", "fn main", "fn  main");
    let seed = "let _ = [0_u8][tiny_runtime::seed() as usize];";
    let main = folder.read("othello-tiny/src/main.rs");
    let play = main.lines().find(|line| line.starts_with("fn play(")).unwrap();
    replace(&folder, "othello-tiny/src/main.rs", play, &format!("{play}{seed}"));
    let messages = [
        "\nREADME.md is stale",
        "scripts/README.md is stale",
        "sizes.svg is stale",
        "othello.svg is stale",
        "bytes.svg is stale",
        "g2048-tiny/README.md is stale",
        "g2048-tiny/sig.rs has other source counts",
        "othello-tiny has outgrown its recorded",
        "othello-tiny has a path to the panic handler",
    ];
    run(&mut folder.own("check")).ended(1, &messages);
}
