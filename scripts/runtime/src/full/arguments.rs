//! A full edition's arguments, as the system hands them over.

use crate::Text;

/// A place in a C program's `argv`.
#[derive(Clone, Copy)]
pub struct Arguments(pub(crate) *const Option<Text>);

impl Arguments {
    /// # Safety
    /// `list` must be a process's own `argv`, or a later place in it.
    #[inline(always)]
    pub unsafe fn new(list: *const Option<Text>) -> Self {
        Self(list)
    }
}

impl Iterator for Arguments {
    type Item = Text;

    #[inline(always)]
    fn next(&mut self) -> Option<Text> {
        // SAFETY: the list ends in a null pointer, which is never stepped past.
        unsafe {
            let argument: Text = self.0.read()?;
            self.0 = self.0.add(1);
            Some(argument)
        }
    }
}
