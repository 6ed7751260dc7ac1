//! The kernel's terminal settings, which are the same on both processors.

pub const GET: u16 = 0x5401;
pub const SET: u16 = GET + 1;
/// Its 36 bytes, rounded up to keep the stack aligned.
pub const SIZE: usize = 48;
/// The byte that switches signals, line editing and echo.
pub const LOCAL_MODES: usize = 12;
/// The count of keys that a read waits for.
pub const VMIN: usize = 23;
