//! Signals, without handlers: one that is blocked stays pending, and a descriptor tells of it.

use super::processor::{Call, syscall};

/// A set of signals, with a bit for each.
pub type Signals = u64;
const SET_SIZE: usize = size_of::<Signals>();

pub const SIGTTIN: Signals = 1 << (21 - 1);
pub const SIGXFSZ: Signals = 1 << (25 - 1);
pub const SIGWINCH: Signals = 1 << (28 - 1);

/// Blocks these signals, and lets all others in. Those that are pending act here.
pub fn block_only(signals: Signals) {
    const SET_MASK: usize = 2;
    // SAFETY: the kernel only reads the set.
    unsafe { syscall(Call::SignalMask, [SET_MASK, &raw const signals as usize, 0, SET_SIZE]) };
}

/// A new descriptor that is readable while one of these signals is pending; negative on failure.
pub fn watch(signals: Signals) -> i32 {
    const NEW: usize = usize::MAX;
    // SAFETY: the kernel only reads the set.
    unsafe {
        syscall(Call::SignalDescriptor, [NEW, &raw const signals as usize, SET_SIZE, 0]) as i32
    }
}

/// Stops a group of processes, as Ctrl-Z does.
pub fn stop_group(group: i32) {
    const SIGTSTP: usize = 20;
    // SAFETY: the call touches no memory.
    unsafe { syscall(Call::Kill, [-group as usize, SIGTSTP, 0, 0]) };
}
