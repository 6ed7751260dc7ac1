//! The page and the pictures, as other people's programs show them.

use crate::support::{Folder, root, run};

/// Points at the first byte of each instruction, as a mouse or a finger does, and prints the place
/// of the lit line. A line that is out of sight, or cut off at the right, has none.
#[cfg(target_arch = "x86_64")]
const POINT: &str = r##"<script>
const places = [];
for (const byte of document.querySelectorAll(".byte.first")) {
  const event = innerWidth > 600 ? new PointerEvent("pointermove", { bubbles: true }) : null;
  event ? byte.dispatchEvent(event) : byte.click();
  for (const line of document.querySelectorAll("#source p.lit")) {
    const { left, right, top } = line.querySelector("code").getBoundingClientRect();
    const isSeen = right <= innerWidth && line.contains(document.elementFromPoint(left + 4, top + 4));
    const file = line.parentNode.querySelector("h3").textContent;
    places.push(isSeen ? `${file}:${line.querySelector("i").textContent}` : "out of sight");
  }
}
const isTooWide = [document.documentElement, ...panes].some((box) => box.scrollWidth > box.clientWidth);
parent.postMessage(isTooWide ? "too wide" : places.join(" "), "*");
</script>"##;

#[test]
#[ignore = "needs chromium"]
#[cfg(target_arch = "x86_64")]
fn pointing_at_a_byte_lights_its_line_on_a_desk_and_on_a_phone() {
    let folder = Folder::new("page");
    folder
        .write("page.html", folder.script("explain", &["--html", "reverse"]).passed().out + POINT);
    let tsv = folder.script("explain", &["--tsv", "reverse"]).passed().out;
    let places: Vec<_> = tsv.lines().skip(1).map(|row| row.split('\t').nth(3).unwrap()).collect();
    // Chromium's own window cannot be as narrow as a phone.
    folder.write(
        "frames.html",
        "<script>onmessage = ({ data }) => document.body.append(`[${data}]`)</script>\
         <iframe src=page.html width=1300 height=800></iframe>\
         <iframe src=page.html width=360 height=640></iframe>",
    );
    let chromium = r#"[ "$(id -u)" = 0 ] && sandbox=--no-sandbox
        chromium $sandbox --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --user-data-dir=profile \
            --window-size=1800,1000 --virtual-time-budget=5000 --dump-dom frames.html"#;
    let shown = folder.shell(chromium);
    assert_eq!(shown.matches(&format!("[{}]", places.join(" "))).count(), 2, "{shown}");
}

/// It takes only the first of a list of places, and then draws a centred text over the edge.
#[test]
#[ignore = "needs rsvg-convert"]
fn rsvg_convert_draws_each_text_in_its_place() {
    let folder = Folder::new("pictures");
    let pictures: Vec<_> = root().join("scripts/pictures").read_dir().unwrap().collect();
    assert!(pictures.len() >= 2);
    for path in pictures.into_iter().map(|entry| entry.unwrap().path()) {
        let drawn = run(folder.command("rsvg-convert").args(["-f", "svg"]).arg(&path)).passed();
        assert_eq!(drawn.errors, "");
        assert!(!drawn.out.contains("M -"), "{path:?} has a shape left of its edge");
        let picture = std::fs::read_to_string(&path).unwrap();
        for place in picture.split(" x=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(place.parse::<f32>().is_ok(), "{path:?} places characters one by one");
        }
    }
}
