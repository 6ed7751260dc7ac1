//! The scripts that run a game: `shave.sh`, `picture.sh` and `bench.sh`.

use crate::support::{Folder, read, run};

const OTHER_TARGET: [(&str, &str); 1] = [("CARGO_BUILD_TARGET", "riscv64gc-unknown-linux-gnu")];

/// Saves one of our files, with `old` changed to `new`, and gives the copy's name.
fn changed(folder: &Folder, file: &str, old: &str, new: &str) -> String {
    let text = read(file);
    assert!(text.contains(old), "{file} has no {old}");
    let name = format!("my entry.{}", file.rsplit('.').next().unwrap());
    folder.write(&name, text.replacen(old, new, 1));
    name
}

#[test]
#[ignore = "slow"]
fn our_own_game_is_shaved_whatever_the_target() {
    let folder = Folder::new("shave");
    let said = run(folder.ours("shave").arg("reverse").envs(OTHER_TARGET)).passed().out;
    for part in ["| reverse-tiny, bytes", "| reverse-tiny/sig.rs, characters", "It plays right"] {
        assert!(said.contains(part), "{said}");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
#[ignore = "slow, and needs gcc and clang"]
fn an_entry_competes_in_bytes_or_in_characters() {
    let folder = Folder::new("entries");
    // The rules leave the words of a refusal open.
    let name = changed(&folder, "reverse-tiny/c/tiny.c", "0 quits", "0 stops");
    let said = folder.script("shave", &["reverse", &name]).passed().out;
    assert!(said.contains("| my entry.c, bytes"), "{said}");

    let name = changed(&folder, "othello-tiny/sig.rs", "fn main", "fn   main");
    let said = folder.script("shave", &["othello", &name]).passed().out;
    assert!(said.contains("| my entry.rs, characters") && said.contains(" +2 |"), "{said}");
}

#[test]
#[ignore = "slow"]
fn a_wrong_entry_is_shown_its_input_and_what_was_expected() {
    let folder = Folder::new("wrong entries");
    for (game, old, new, input, expected) in [
        ("reverse", "2..=LENGTH)", "2..LENGTH)", r#""16\n0\n""#, "expected: \""),
        ("reverse", "else { return Ok(()) }", "else { loop {} }", "\"", "it spins"),
        ("reverse", "Ok(0) => {", "Ok(0) => { std::process::abort();", r#""2\n0\n""#, "SIGABRT"),
        ("othello", "legal.first()", "legal.last()", r#""5 3\n""#, " - - - x x x - -"),
        ("g2048", "2 * tile", "tile", "\"", "and a new 2 or 4, since move"),
    ] {
        let name = changed(&folder, &format!("{game}-tiny/plain.rs"), old, new);
        let input = format!("input:    {input}");
        let parts = ["my entry.rs does not play right", &input, expected, "printed:  "];
        let errors = folder.script("shave", &[game, &name]).ended(1, &parts).errors;
        assert_eq!(errors.matches("input:  ").count(), 1, "{errors}");
        assert!(!errors.contains("panicked"), "{errors}");
    }
    folder.write("slip.rs", "fn main() { oops }");
    folder.script("shave", &["reverse", "slip.rs"]).ended(1, &["oops", "slip.rs does not compile"]);
}

#[test]
#[ignore = "slow, and needs gcc"]
fn an_entry_leaves_no_process_behind() {
    let folder = Folder::new("fork");
    let fifo = folder.0.join("alive");
    folder.shell("mkfifo alive");
    folder.write("fork.c", format!("main(){{open({fifo:?},1);fork()||sleep(600);}}"));
    let reader = std::thread::spawn(|| std::fs::read(fifo));
    folder.script("shave", &["reverse", "fork.c"]).ended(1, &["does not play right"]);
    testkit::until("the entry's child lets go of the pipe", || reader.is_finished());
}

#[test]
#[ignore = "slow"]
fn a_picture_is_played_here_whatever_the_target() {
    let folder = Folder::new("picture");
    for (arguments, word) in [(&["reverse"][..], ">Try<"), (&["--tiny", "reverse"], ">?<")] {
        let drawn = run(folder.ours("picture").args(arguments).envs(OTHER_TARGET)).passed().out;
        assert!(drawn.contains(word) && drawn.contains(">Try<") == (arguments.len() == 1));
    }
}

/// Our own signatures in C stand in for the originals.
#[test]
#[ignore = "needs gcc, hyperfine and strace"]
fn the_benchmark_gives_every_figure() {
    let folder = Folder::new("bench");
    for game in ["reverse", "othello"] {
        folder.write(&format!("{game}-sig.c"), read(&format!("{game}-tiny/c/sig.c")));
    }
    let said = folder.script("bench", &["--quick", "."]).passed().out;
    for (name, count) in [("Reverse, 30 moves", 7), ("1,000 games", 4)] {
        let row = said.lines().find(|line| line.contains(name)).unwrap().replace(',', "");
        let figures = row.split('|').filter_map(|cell| cell.trim().parse::<f64>().ok());
        assert_eq!(figures.filter(|&figure| figure > 0.0).count(), count, "{said}");
    }
}
