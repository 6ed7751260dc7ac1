//! The scripts that measure the games.

#![cfg(target_arch = "x86_64")]

use crate::support::{Folder, GAMES, Ran, run};

/// Scripts look these up by name or by place.
const RELEASED_ROWS: &str = "program,reverse-sig.c,reverse-tiny/sig.rs,reverse-tiny,reverse-full.c,\
    reverse-full,othello-2ch.c,othello-sig.c,othello-tiny/sig.rs,othello-tiny,othello-full,\
    2048 stand-in,g2048-tiny/sig.rs,g2048-tiny,g2048-full,runtime,\
    reverse-tiny/c/sig.c,reverse-tiny/c/tiny.c,othello-tiny/c/sig.c,othello-tiny/c/tiny.c,\
    g2048-tiny/c/sig.c,g2048-tiny/c/tiny.c,reverse-tiny (aarch64),reverse-full (aarch64),\
    othello-tiny (aarch64),othello-full (aarch64),g2048-tiny (aarch64),g2048-full (aarch64)";

#[test]
#[ignore = "slow, and needs gcc, clang-22 and binutils"]
fn the_table_keeps_its_rows_and_agrees_with_the_contest_and_the_maps() {
    let folder = Folder::new("table");
    let ran = folder.script("size", &["--tsv"]).passed();
    let mut names: Vec<_> = ran.out.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
    assert_eq!((names[24], names.len()), ("runtime", 43));
    names.dedup();
    let new_rows = GAMES.map(|game| format!(",{game}-tiny,{game}-tiny/c/tiny.c")).concat();
    assert_eq!(names.join(","), RELEASED_ROWS.to_owned() + &new_rows);
    assert!(folder.script("size", &["--all"]).passed().out.contains("| othello-tiny/plain.rs "));

    let contest = folder.script("size", &[]).passed().out;
    assert!(contest.lines().count() <= 30 && contest.contains("-std=gnu89"), "{contest}");
    let contest = contest.replace(' ', "");
    let [stock, tuned] = ran.cells("othello-tiny", "executable").try_into().unwrap();
    let [tuned_c, stock_c] = ran.cells("othello-tiny/c/tiny.c", "executable").try_into().unwrap();
    assert!(contest.contains(&format!("|Othello|stock|{stock_c}|{stock}|Rust|")), "{contest}");
    assert!(contest.contains(&format!("|Othello|tuned|{tuned_c}|{tuned}|")), "{contest}");

    for (game, smallest_c) in GAMES.into_iter().zip([4440.0, 4864.0, 14528.0]) {
        let tiny = format!("{game}-tiny");
        let ratio = format!("no|{:.2}", ran.size(&tiny) as f64 / smallest_c);
        assert_eq!(ran.cells(&tiny, "libc executable_ratio")[0], ratio);
        assert_eq!(ran.cells(&format!("{tiny}/sig.rs"), "libc"), ["yes"]);

        let map = folder.script("map", &[game]).passed().out;
        let part = |name| {
            let line = map.lines().find(|line| line.starts_with(&format!("| {name} "))).unwrap();
            line.split('|').nth(2).unwrap().trim().parse::<u64>().unwrap()
        };
        assert_eq!(part("header") + part("code") + part("data"), ran.size(&tiny));
    }
}

#[test]
#[ignore = "needs ORIGINALS"]
fn outside_files_are_measured_where_found_and_a_changed_one_is_named() {
    let originals = testkit::originals::folder("ORIGINALS").display().to_string();
    let folder = Folder::new("originals");
    let original = |name| std::fs::read_to_string(format!("{originals}/{name}")).unwrap();
    folder.write("reverse-sig.c", original("reverse-sig.c"));
    folder.write("othello-sig.c", original("othello-sig.c").replacen("int ", "int  ", 1));
    let iconv = format!("iconv -f UTF-8 -t SHIFT_JIS '{originals}/othello-2ch.c' >othello-2ch.c");
    folder.shell(&iconv);
    let messages = [
        "no reverse-full.c in",
        "othello-sig.c differs from the recorded file",
        "othello-2ch.c differs from the recorded file, which is UTF-8",
    ];
    let ran = folder.script("size", &["--tsv", "--originals", "."]).ended(0, &messages);
    assert!(!ran.errors.contains("reverse-sig.c"));
    let first = |name| ran.cells(name, "characters bytes origin").remove(0);
    assert_eq!(first("reverse-sig.c"), "400|405|measured");
    assert_eq!(first("reverse-full.c"), "1881|1941|recorded");
    assert_eq!(first("othello-2ch.c"), "482|492|measured");
    assert_eq!(first("othello-sig.c"), "545|552|measured");
}

#[test]
#[ignore = "slow, and needs gcc and clang"]
fn settings_move_the_build_and_a_missing_compiler_leaves_the_record() {
    let folder = Folder::with_project("settings");
    let settings = "[build]\ntarget = 'x86_64-unknown-linux-gnu'\nrustflags = ['--cfg=mine']\n";
    folder.write(".cargo/config.toml", settings);
    folder.write("reverse-tiny/c/sig.c", "main(){}\n");
    folder.write("reverse-tiny/src/flags", "-Copt-level=3\r\n");
    // Each twin's executable is its compiler's name, and its last flag.
    folder.write("reverse-tiny/c/flags", "gcc -Otuned\r\n");
    folder.write("scripts/runtime/c/build.sh", "for last; do :; done; echo $3 $last >\"$2\"");
    let size = |path: Option<_>| -> Ran {
        run(folder.own("size").arg("--tsv").envs(path).env_remove("RUSTFLAGS")).passed()
    };
    let ran = size(None);
    let length = |name| std::fs::metadata(folder.0.join("target").join(name)).unwrap().len();
    let built = length("measure/x86_64-unknown-linux-gnu/release/g2048-full");
    assert_eq!(ran.size("g2048-full"), built);
    assert!(ran.cells("g2048-tiny", "compiler")[0].ends_with("-linux-gnu, --cfg=mine"));
    assert!(ran.cells("reverse-tiny", "executable")[1].parse::<u64>().unwrap() > 512);
    assert_eq!(ran.size("reverse-tiny/c/sig.c"), length("twins/reverse-sig"));
    assert_eq!(folder.read("target/twins/reverse-tiny"), "gcc -Otuned\n");
    assert_eq!(folder.read("target/twins/reverse-tiny-stock"), "gcc -Oz\n");

    let record = ran.out.replace("(aarch64)\tcargo\t", "(aarch64)\tcargo\t1");
    folder.write("scripts/data/sizes.tsv", record);
    let arm = format!("1{}|recorded", ran.cells("reverse-tiny (aarch64)", "characters")[0]);
    let ran = size(Some(("PATH", folder.path_without(&["gcc", "aarch64-linux-gnu-gcc"]))));
    assert!(ran.errors.contains("gcc is missing, so reverse-tiny/c/sig.c"));
    assert_eq!(ran.cells("reverse-tiny/c/sig.c", "characters origin"), ["8|recorded"]);
    let twins = ran.cells("reverse-tiny/c/tiny.c", "executable origin");
    assert_eq!(twins, ["12|recorded", "8|recorded"]);
    assert_eq!(ran.cells("reverse-tiny (aarch64)", "characters origin"), [arm]);
}
