//! What the full editions share: text, keys, pictures and the command line.

mod appearance;
mod characters;
mod command_line;
mod device;
mod input;
mod keys;
mod print;
mod screen;
mod text;
mod word;

pub use crate::sys::Window;
pub use appearance::{Colours, is_utf8};
pub use characters::OTHER;
pub use command_line::CommandLine;
pub use device::Console;
pub use keys::{Direction, Key};
pub use print::{Printable, Quoted};
pub use text::{last_lines, parse_number};
pub use word::{Command, Word};

/// Names a full edition's `fn(&mut Console)`. The program exits with status 0 when that returns.
///
/// ```no_run
/// #![no_main]
/// use tiny_runtime::{console::Console, full_entry, put};
///
/// full_entry!(play);
///
/// fn play(console: &mut Console) {
///     put!(console, "Six sevens are ", 6 * 7_u32, ".\n");
/// }
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! full_entry {
    ($play:path) => {
        fn start_console(process: $crate::sys::Process) -> ! {
            $crate::console::Console::run(process, $play)
        }
        $crate::start_process!(start_console);
    };
}
