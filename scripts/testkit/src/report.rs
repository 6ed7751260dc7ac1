//! What a failed test says: what it typed, what it expected, and what was printed.

use std::cell::RefCell;
use std::panic::{self, PanicHookInfo};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

/// So many bytes are shown on either side of a place of interest.
const CONTEXT: usize = 140;
const PRINTED: &str = "\nprinted:  ";

thread_local! {
    /// The input and the output of the program that this test last dealt with, as they are shown.
    static LAST_RUN: RefCell<[String; 2]> = RefCell::default();
}
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// `assert!`, with a message that says what the program should have done.
#[macro_export]
macro_rules! expect {
    ($condition:expr, $($expected:tt)+) => {
        assert!($condition, "expected: {}", format_args!($($expected)+))
    };
}

/// The executable that `shave.sh` wants judged. After one failure, the other tests end at once.
pub(crate) fn entry() -> Option<std::ffi::OsString> {
    std::env::var_os("GAMES_ENTRY")
}

/// The part of `bytes` around `place`, in quotes.
fn excerpt(bytes: &[u8], place: usize) -> String {
    let (start, end) = (place.saturating_sub(CONTEXT), bytes.len().min(place + CONTEXT));
    let dots = |is_cut| if is_cut { "…" } else { "" };
    let text = bytes[start..end].escape_ascii();
    format!("\"{}{text}{}\"", dots(start > 0), dots(end < bytes.len()))
}

/// The same for output, in lines if there are few, so that a board can be read.
fn in_lines(bytes: &[u8], place: usize) -> String {
    let text = excerpt(bytes, place);
    if text.matches("\\n").count() > 30 { text } else { text.replace("\\n", "\\n\n           ") }
}

/// Fails unless the texts are the same, and shows where they part.
#[track_caller]
pub fn assert_printed(printed: &str, expected: &str) {
    let place = printed.bytes().zip(expected.bytes()).take_while(|(a, b)| a == b).count();
    let shown = |text: &str| in_lines(text.as_bytes(), place);
    expect!(printed == expected, "{}{PRINTED}{}", shown(expected), shown(printed));
}

/// Keeps a run for the report, in case this thread's test fails.
pub(crate) fn note(arguments: &str, input: &[u8], output: &[u8]) {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |failure| report(failure, &usual)));
    });
    if HAS_FAILED.load(Ordering::Relaxed) && entry().is_some() {
        panic::resume_unwind(Box::new("an earlier test has failed"));
    }
    let mut typed = excerpt(input, CONTEXT.min(input.len()));
    if input.len() > 2 * CONTEXT {
        let end = excerpt(&input[input.len() - 20..], 0);
        typed += &format!(" ({} bytes, which end in {end})", input.len());
    }
    LAST_RUN.set([typed + arguments, in_lines(output, output.len())]);
}

fn report(failure: &PanicHookInfo, usual: &dyn Fn(&PanicHookInfo)) {
    HAS_FAILED.store(true, Ordering::Relaxed);
    let [input, output] = LAST_RUN.take();
    let text = failure.payload().downcast_ref::<String>().map(String::as_str);
    let message = text.or(failure.payload().downcast_ref().copied()).unwrap_or_default();
    if input.is_empty() {
        return usual(failure);
    }
    eprintln!("test:     {}", std::thread::current().name().unwrap_or_default());
    eprintln!("input:    {input}");
    if entry().is_some() && message.starts_with("expected: ") {
        eprintln!("{message}");
    } else {
        usual(failure);
    }
    if !message.contains(PRINTED) {
        eprintln!("{}{output}", PRINTED.trim_start());
    }
}
