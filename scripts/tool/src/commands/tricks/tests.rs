//! The whole check, on real builds.

use super::*;
use crate::system::Scratch;

fn root() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Calls `test` with a builder that keeps out of the way of `tricks.sh`.
fn with_builder(name: &str, test: impl FnOnce(&Builder)) {
    let mut workspace = Workspace::open(&root()).unwrap();
    let toolchain = Toolchain::native(&workspace).unwrap();
    workspace.target = workspace.target.join("tmp").join(name);
    test(&Builder::new(&workspace, &toolchain).unwrap());
}

#[test]
fn an_attempt_is_measured_or_its_fault_is_named() {
    let mut course = Course::read(&root()).unwrap();
    course.keep_only("scripts/lessons/byte-indexes/").unwrap();
    let lesson = &course.lessons[0];
    let ours = system::read_text(&lesson.folder.join("after.rs")).unwrap();
    let scratch = Scratch::new().unwrap();
    let file = scratch.0.join("my try.rs");
    with_builder("attempts", |builder| {
        let verdict = |text: String| {
            system::write(&file, text).unwrap();
            judge(builder, lesson, &file).unwrap()
        };
        let sizes = verdict(format!("// A comment.\n\n{ours}")).unwrap();
        assert!(sizes.ends_with("as many as ours\n"), "{sizes}");
        let wrong = verdict(ours.replace("b'-'", "b'+'")).unwrap_err();
        assert!(wrong.contains("wanted \"-\\n\"\n  got    \"+\\n\""), "{wrong}");
        let broken = verdict(ours.replace("place += 1", "unsafe { place += 1 }")).unwrap_err();
        assert!(
            broken.starts_with("does not compile") && broken.contains("my try.rs:"),
            "{broken}"
        );
    });
}

#[test]
fn a_lesson_is_recorded_only_if_its_programs_agree() {
    let scratch = Scratch::new().unwrap();
    let put = |file: &str, text: &str| {
        system::write(&scratch.0.join("scripts/lessons").join(file), text).unwrap();
    };
    put("README.md", "Text\n`one`, from `a-sig`: stale\nText\n");
    put("one/input.txt", "");
    put("one/before.rs", "fn main() { print!(\"{}\", 1) } // A comment.");
    with_builder("figures", |builder| {
        let update = |after: &str| {
            put("one/after.rs", &format!("fn main() {{ print!(\"{after}\") }}"));
            let mut pages = Pages::new(&scratch.0, Mode::Update);
            measure(Course::read(&scratch.0).unwrap(), builder, &mut pages)
        };
        let failure = update("2").unwrap_err();
        assert!(failure.message.starts_with("one/after.rs fails on") && failure.status == 2);
        assert!(Course::read(&scratch.0).unwrap().page.contains("stale"));
        assert_eq!(update("1").unwrap(), "a-sig          one                     +3\n");
    });
    let figures = "[before](one/before.rs) 25, [after](one/after.rs) 22. **Saves 3 characters.**";
    let mut course = Course::read(&scratch.0).unwrap();
    assert_eq!(course.page, format!("Text\n`one`, from `a-sig`: {figures}\nText\n"));
    assert!(course.keep_only("on").unwrap_err().message.ends_with("name one of: one"));
    put("two/before.rs", "");
    assert!(Course::read(&scratch.0).err().unwrap().message.contains("is in no lesson"));
}
