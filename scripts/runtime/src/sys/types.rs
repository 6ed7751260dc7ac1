//! The values that both back ends take and give.

/// Why a file could not be opened, as far as any caller cares.
#[derive(Debug, PartialEq)]
pub enum Error {
    NotFound,
    Other,
}

/// The standard streams, by their descriptors.
#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Input = 0,
    Output = 1,
    Errors = 2,
}

/// What a file is opened for.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Reading anything, a pipe too.
    Stream,
    /// Reading a regular file.
    Read,
    /// Reading and writing a regular file. A missing one is made, for its owner alone.
    Update,
}

/// What ended a wait.
#[derive(PartialEq)]
pub enum Event {
    /// Standard input can be read, or has ended.
    Input,
    Resize,
    /// Another signal is pending. It acts when the `Terminal` is released.
    Signal,
    Timeout,
}

/// A terminal's size, in characters.
#[derive(Clone, Copy)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}
