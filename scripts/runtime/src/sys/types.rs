//! The values that both back ends take and give.

/// The system refused. No caller needs to know why.
#[derive(Debug)]
pub struct Error;

/// The standard streams, by their descriptors.
#[derive(Clone, Copy, PartialEq)]
pub enum Stream {
    Input = 0,
    Output = 1,
    Errors = 2,
}

/// What a file is opened for.
#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
    /// Writing a new file that only its owner may use. Nothing may have its name, not even a link.
    Create,
}

/// What a name leads to, through any links.
#[derive(PartialEq)]
pub enum Kind {
    Missing,
    Regular,
    /// A folder, a device, a pipe, or something out of reach.
    Other,
}

/// What ended a wait.
#[derive(PartialEq)]
pub enum Event {
    /// Standard input can be read, or has ended.
    Input,
    Resize,
    /// Another signal is pending. It acts when the `Terminal` is dropped.
    Signal,
    Timeout,
}

/// A terminal's size, in characters.
#[derive(Clone, Copy)]
pub struct Window {
    pub columns: u16,
    pub rows: u16,
}
