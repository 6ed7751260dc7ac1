//! What the processors' assembly shares.

/// The kernel's terminal settings, which are the same on both processors.
#[doc(hidden)]
pub mod termios {
    pub const GET: u16 = 0x5401;
    pub const SET: u16 = GET + 1;
    /// Its 36 bytes, rounded up to keep the stack aligned.
    pub const SIZE: usize = 48;
    /// The byte that switches signals, line editing and echo.
    pub const LOCAL_MODES: usize = 12;
    /// The count of keys that a read waits for.
    pub const VMIN: usize = 23;
}

/// Declares the static `TEXT`, in a section named after its bytes. The linker
/// sorts these; the compiler's own order depends on where the crate was built.
#[doc(hidden)]
#[macro_export]
macro_rules! sorted_text {
    ($name:expr, $bytes:expr) => {
        #[unsafe(link_section = concat!(".string.", module_path!(), ".", $name))]
        static TEXT: [u8; <[u8]>::len($bytes)] = *<[u8]>::first_chunk($bytes).unwrap();
    };
}
