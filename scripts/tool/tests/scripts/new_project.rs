//! `new.sh`

use crate::support::{Folder, run};

#[test]
fn a_new_project_plays_even_inside_another_workspace_and_after_a_move() {
    let folder = Folder::new("new");
    folder.write("Cargo.toml", "[workspace]\n");
    let advice = folder.script("new", &["my games/Nim-2"]).passed().out;
    assert!(advice.contains("cd 'my games/Nim-2'\n"), "{advice}");
    assert_eq!(folder.read("Cargo.toml"), "[workspace]\n");

    run(&mut folder.cargo("my games/Nim-2", "build -q --release")).passed();
    folder.shell("mv 'my games' 'moved\there'; echo >>'moved\there/Nim-2/src/main.rs'");

    folder.write("moves", "3\r\n13 three\n\n\t3 3\n3");
    let moves = std::fs::File::open(folder.0.join("moves")).unwrap();
    let ran = run(folder.cargo("moved\there/Nim-2", "run -q --release").stdin(moves)).passed();
    let rows = [15, 11, 11, 11, 7, 3].map(|sticks| "|".repeat(sticks) + " Take? ");
    assert_eq!([ran.out, ran.errors], [rows.concat() + "You win\n", "1 to 3\n".repeat(2)]);
    if cfg!(target_arch = "x86_64") {
        let size =
            folder.0.join("moved\there/Nim-2/target/release/Nim-2").metadata().unwrap().len();
        assert!(size <= 320, "{size} bytes");
    }
}

#[test]
fn nothing_is_overwritten_and_a_bad_name_makes_nothing() {
    let folder = Folder::new("refused");
    folder.write("used/.notes", "mine");
    folder.write("file", "mine");
    std::os::unix::fs::symlink("nowhere", folder.0.join("link")).unwrap();
    for (name, reason) in [
        ("used", "already there"),
        ("file", "already there"),
        ("link", "already there"),
        ("file/nim", "file/nim"),
        ("", "no name"),
        ("a/2048", "Cargo says"),
        ("my game", "Cargo says"),
        ("fn", "Cargo says"),
        ("test", "Cargo says"),
        ("deps", "Cargo says"),
        ("tiny_runtime", "the runtime's name"),
    ] {
        folder.script("new", &[name]).ended(2, &[reason]);
    }
    let count = |path| folder.0.join(path).read_dir().unwrap().count();
    assert_eq!((count("."), count("used"), &*folder.read("file")), (3, 1, "mine"));

    std::fs::create_dir(folder.0.join("empty")).unwrap();
    run(folder.ours("new").current_dir(folder.0.join("empty")).arg(".")).passed();
    assert!(folder.read("empty/Cargo.toml").contains("name = \"empty\""));
}

#[test]
#[ignore = "slow"]
fn cargo_has_no_warning_and_each_documented_item_has_an_example() {
    let folder = Folder::new("documented");
    folder.script("new", &["nim"]).passed();
    let [_, tests, _] = ["run", "test", "doc"].map(|verb| {
        let ran = run(&mut folder.cargo("nim", verb)).passed();
        assert!(!ran.errors.contains("warning"), "{}", ran.errors);
        ran.out
    });
    assert!(tests.contains("test result: ok. 1 passed"), "{tests}");

    let list = folder.read("nim/target/doc/tiny_runtime/all.html");
    let items: Vec<_> = (list.split("<li><a href=\"").skip(1))
        .filter(|link| !link.starts_with('#'))
        .map(|link| link.split(['>', '<']).nth(1).unwrap())
        .collect();
    assert!(["entry", "print", "read", "Lcg"].iter().all(|item| items.contains(item)), "{items:?}");
    for item in items {
        assert!(tests.contains(&format!("::{} (line", item.rsplit(':').next().unwrap())), "{item}");
    }
}
