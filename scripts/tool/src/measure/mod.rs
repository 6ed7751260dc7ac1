//! Turning sources and executables into rows of figures.

mod attempt;
mod c;
pub mod executable;
pub mod games;
pub mod originals;
mod project;
pub mod running;
mod rust;
pub mod source;
mod twins;
pub mod users;

use crate::figures::Row;

pub struct Measured {
    pub rows: Vec<Row>,
    /// Whether everything compiled that had to.
    pub compiled: bool,
}

impl Measured {
    fn new() -> Self {
        Self { rows: Vec::new(), compiled: true }
    }

    /// Adds one program's builds. Only the first has to succeed.
    fn add(&mut self, builds: Vec<Row>) {
        self.compiled &= builds.first().is_none_or(|row: &Row| row.executable.is_some());
        self.rows.extend(builds);
    }
}
