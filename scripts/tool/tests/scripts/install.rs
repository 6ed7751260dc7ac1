//! Each way to get the games gives the same bytes.

use crate::support::{Folder, GAMES, run};
use std::os::unix::fs::MetadataExt;

#[test]
#[ignore = "slow, and needs the superuser"]
fn the_archive_cargo_install_and_cargo_package_all_work() {
    let folder = Folder::with_project("install");
    folder.shell("git init -q; git add .");
    folder.shell("git -c user.name=test -c user.email=test@localhost commit -qm all");
    let packages = GAMES.map(|game| format!("{game}-tiny")).join(" ");
    let flags = packages.replace(' ', " -p ");
    folder.shell(&format!(
        "cargo package -q --target-dir target --all-features -p tiny-runtime -p {flags}"
    ));

    let [here, there] = [run(&mut folder.own("dist")), folder.script("dist", &["other"])]
        .map(|ran| folder.0.join(ran.passed().out.trim_end()));
    assert!(std::fs::read(here).unwrap() == std::fs::read(there).unwrap(), "the archives differ");
    folder.shell(
        "tar -xzf other/*; mv tiny-games-* unpacked; cd unpacked; sha256sum --check SHA256SUMS",
    );
    let readme = folder.read("unpacked/README");
    for name in folder.shell("ls unpacked").lines().filter(|name| *name != "README") {
        let kind = name.split_once('-').map_or(name.into(), |(_, rest)| format!("GAME-{rest}"));
        assert!(readme.contains(&format!("\n  {kind}")), "the README does not name {name}");
    }
    if cfg!(target_arch = "x86_64") {
        for game in GAMES {
            let page = folder.read(&format!("unpacked/{game}-tiny.html"));
            assert!(page.contains(&format!("<h1>Every byte of {game}-tiny")));
        }
    }

    for (features, count) in [("", "3"), ("--features full", "6")] {
        let address = folder.0.display().to_string().replace(' ', "%20");
        let installed = folder.shell(&format!(
            "CARGO_HOME=$PWD/home cargo install -q --root {count} --target-dir target/install \
                 --git file://{address} {packages} {features}
             cd {count}/bin; for name in *; do cmp $name ../../unpacked/$name; done; ls | wc -l"
        ));
        assert_eq!(installed.trim(), count);
    }

    // A bare executable needs no other file.
    assert_eq!(folder.0.metadata().unwrap().uid(), 0, "an empty root needs the superuser");
    for name in folder.shell("ls 6/bin").lines() {
        let line = format!("HOME=/home XDG_STATE_HOME= chroot unpacked /{name} </dev/null");
        assert_ne!(folder.shell(&line), "", "{name} printed nothing in an empty root");
    }
}
