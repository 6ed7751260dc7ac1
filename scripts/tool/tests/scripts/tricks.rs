//! `tricks.sh`

use crate::support::{Folder, read, run};

#[test]
#[ignore = "slow"]
fn an_attempt_is_measured_or_its_fault_is_named() {
    let folder = Folder::new("attempts");
    let ours = read("scripts/lessons/byte-indexes/after.rs");
    let verdict = |text: String| {
        folder.write("my try.rs", text);
        folder.script("tricks", &["scripts/lessons/byte-indexes/", "my try.rs"])
    };
    let commented = verdict(format!("// A comment.\n\n{ours}")).passed();
    assert!(commented.out.ends_with("as many as ours\n"));
    verdict(ours.replace("b'-'", "b'+'")).ended(1, &["wanted \"-\\n\"\n  got    \"+\\n\""]);
    verdict(ours + "unsafe fn unused() {}").ended(1, &["does not compile", "my try.rs:", "unsafe"]);
}

#[test]
#[ignore = "slow"]
#[cfg(target_arch = "x86_64")]
fn the_diff_has_the_instructions_that_a_trick_removes() {
    let folder = Folder::new("diff");
    let diff = folder.script("tricks", &["--diff", "byte-indexes"]).passed().out;
    assert!(diff.contains("\n-  5  call <panic_bounds_check>\n"), "{diff}");
    assert!(!diff.contains("enter"), "{diff}");
    folder.script("tricks", &["--diff"]).ended(2, &["takes one lesson"]);
}

#[test]
#[ignore = "slow"]
fn figures_are_recorded_in_either_form_but_only_if_the_programs_agree() {
    let folder = Folder::with_project("lessons");
    std::fs::remove_dir_all(folder.0.join("scripts/lessons")).unwrap();
    let put = |file: &str, text: &str| folder.write(&format!("scripts/lessons/{file}"), text);
    let page = || folder.read("scripts/lessons/README.md");
    let tricks = |word| run(folder.own("tricks").arg(word));
    let stale = "`one`, from `a-sig`: stale\n| `x` | `y` |\n| `two` | `a-sig` | | | `a \\| b` |\n";
    put("README.md", stale);
    for (name, before) in [("one", "\"{}\", 1"), ("two", "\"1\",")] {
        put(&format!("{name}/input.txt"), "");
        let program = format!("fn main() {{ print!({before}) }} // A comment.");
        put(&format!("{name}/before.rs"), &program);
        put(&format!("{name}/after.rs"), "fn main() { print!(\"1\") }");
    }
    put("one/after.rs", "fn main() { print!(\"2\") }");
    tricks("--update").ended(2, &["one/after.rs fails on"]);
    assert_eq!(page(), stale);

    put("one/after.rs", "fn main() { print!(\"1\") }");
    let table = tricks("--update").passed().out;
    assert!(table.starts_with("a-sig          one                     +3\n"));
    let fresh = "`one`, from `a-sig`: [before](one/before.rs) 25, [after](one/after.rs) 22. \
        **Saves 3 characters.**\n| `x` | `y` |\n\
        | `two` | `a-sig` | [23](two/before.rs) → [22](two/after.rs) | 1 character | `a \\| b` |\n";
    assert_eq!(page(), fresh);
    assert_eq!(tricks("--check").passed().errors, "");
    put("README.md", &fresh.replace("[23]", "[24]"));
    assert!(tricks("--check").errors.contains("README.md is stale"));

    tricks("on").ended(2, &["name one of: one two"]);
    put("three/before.rs", "");
    tricks("one").ended(2, &["is in no lesson"]);
}
