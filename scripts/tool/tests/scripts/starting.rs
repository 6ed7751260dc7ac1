//! Starting a script, and its answers to a wrong command line.

use crate::support::{Folder, root, run};

#[test]
fn every_script_has_help_even_through_a_link() {
    let folder = Folder::new("help");
    for entry in std::fs::read_dir(root().join("scripts")).unwrap().flatten() {
        let name = entry.file_name().into_string().unwrap();
        if name.ends_with(".sh") {
            let link = folder.0.join(format!("link to {name}"));
            std::os::unix::fs::symlink(entry.path(), &link).unwrap();
            let mut script = folder.command(link);
            script.env("CARGO_BUILD_TARGET", "no-such-target").env("RUSTFLAGS", "--no-such-flag");
            let help = run(script.arg("--help")).passed().out;
            assert!(help.starts_with(&format!("Usage: {name}")) && !help.contains("shellcheck"));
        }
    }
}

#[test]
fn a_missing_program_is_named() {
    let folder = Folder::new("missing");
    folder.write("a.c", "main(){}");
    for program in ["cargo", "gcc"] {
        let mut size = folder.ours("size");
        size.env("PATH", folder.path_without(&[program])).arg("a.c");
        run(&mut size).ended(2, &[&format!("size.sh: this needs {program}, which is not")]);
    }
}

#[test]
fn a_wrong_command_line_gets_its_reason_and_status_2() {
    let folder = Folder::new("wrong");
    folder.write("notes", "not\ta\trow\n");
    folder.write("empty.tsv", "");
    folder.write("latin.c", b"main(){puts(\"\xe9\");}");
    for (line, reason) in [
        ("size missing.rs", "no readable file called missing.rs"),
        ("size notes", "neither a .rs nor a .c file"),
        ("size .", "no Cargo.toml"),
        ("size latin.c", "--encoding NAME"),
        ("size --nope", "unknown option --nope"),
        ("size --originals", "--originals needs DIR"),
        ("size --cflags=", "--cflags needs FLAGS"),
        ("size --tsv=1", "unknown option --tsv=1"),
        ("size --originals .", "no reverse-sig.c or"),
        ("size --originals . latin.c", "not both"),
        ("size --against chess latin.c", "no game called chess"),
        ("size --against reverse", "for your own files"),
        ("chart missing", "no file called missing"),
        ("chart notes", "line 1 of notes"),
        ("chart empty.tsv", "no game's figures"),
        ("check now", "unknown argument now"),
        ("ladder --check --update", "not both"),
        ("dist a b", "at most one folder"),
        ("bench .", "bench.sh: "),
        ("explain", "name one game, folder or file"),
        ("explain chess", "reverse othello g2048, or a project's folder"),
        ("explain .", "no Cargo.toml"),
        ("explain --tsv --html reverse", "not both"),
        ("new", "name one folder"),
        ("map", "name one game"),
        ("picture chess", "reverse othello g2048"),
        ("shave", "name one game"),
        ("shave a b", "name one of"),
        ("shave reverse missing.c", "no readable file called missing.c"),
        ("shave reverse latin.c notes", "at most one file"),
        ("tricks chess", "no lesson called chess"),
        ("tricks nibbles missing.rs", "no readable file called missing.rs"),
        ("tricks --update nibbles latin.c", "take no FILE"),
    ] {
        let words: Vec<_> = line.split(' ').collect();
        assert_eq!(folder.script(words[0], &words[1..]).ended(2, &[reason]).out, "", "{line}");
    }
}

#[test]
fn a_chart_is_drawn_from_a_file_of_any_name() {
    let folder = Folder::new("chart");
    folder.write("x=1.tsv", include_str!("../sample.tsv").replace('\n', "\r\n"));
    assert!(folder.script("chart", &["x=1.tsv"]).passed().out.contains(">480 wins<"));
}
