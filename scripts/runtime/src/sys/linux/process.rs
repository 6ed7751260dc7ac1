//! A program's start, arguments, environment and end.

use super::call::{Watch, poll};
use super::processor::{Call, syscall};
use super::signals::{self, SIGXFSZ};
use crate::sys::name::Name;
use core::ffi::CStr;

/// Makes a `fn(Process) -> !` the program's start.
#[doc(hidden)]
#[macro_export]
macro_rules! start_process {
    ($start:path) => {
        unsafe extern "C" fn entered(stack: *const usize) -> ! {
            // SAFETY: only the entry point calls this, with the stack as Linux left it.
            $start(unsafe { $crate::sys::Process::new(stack) })
        }
        $crate::call_with_stack!(entered);
    };
}

/// A list of C strings that ends in a null pointer, and lasts as long as the process.
#[derive(Clone, Copy)]
struct Strings(*const Option<Name>);

impl Iterator for Strings {
    type Item = Name;

    fn next(&mut self) -> Option<Name> {
        // SAFETY: the null pointer is never stepped past.
        unsafe {
            let name: Name = self.0.read()?;
            self.0 = self.0.add(1);
            Some(name)
        }
    }
}

pub struct Process {
    arguments: Strings,
    environment: Strings,
}

impl Process {
    /// # Safety
    /// `stack` must be where a process starts: at argc, which argv and the environment follow.
    pub unsafe fn new(stack: *const usize) -> Self {
        // A file over its size limit is then a failed write, and not the end of the program.
        signals::block_only(SIGXFSZ);
        // SAFETY: the caller vouches for the layout.
        unsafe {
            let count: usize = stack.read();
            Self {
                arguments: Strings(stack.add(1 + count.min(1)).cast()),
                environment: Strings(stack.add(2 + count).cast()),
            }
        }
    }

    /// Takes the next argument. The program's name is not one.
    pub fn next_argument(&mut self) -> Option<Name> {
        self.arguments.next()
    }

    /// The value of a variable in the environment; empty if it is not set.
    pub fn variable(&self, name: &CStr) -> Name {
        for entry in self.environment {
            if let Some(mut value) = entry.after(name)
                && value.next() == Some(b'=')
            {
                return value;
            }
        }
        Name::EMPTY
    }
}

/// The time is under a second.
pub fn sleep(milliseconds: u16) {
    poll(&mut [Watch::new(-1, 0)], Some(milliseconds));
}

pub fn exit(status: u8) -> ! {
    // SAFETY: the call touches no memory, and does not return.
    unsafe {
        syscall(Call::Exit, [status.into(), 0, 0, 0]);
        core::hint::unreachable_unchecked()
    }
}
