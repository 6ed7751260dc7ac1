//! An executable's size, and whether it needs libc at run time.

use crate::failure::Result;
use crate::figures::Executable;
use crate::system;
use std::path::Path;

pub fn measure(path: &Path) -> Result<Executable> {
    let file: Vec<u8> = system::read(path)?;
    let needs_libc: bool = if file.starts_with(b"\x7fELF") {
        names_a_loader(&file).unwrap_or(false)
    } else {
        system::text(&file).contains("libSystem")
    };
    Ok(Executable { bytes: file.len() as u64, needs_libc })
}

/// Whether a little-endian ELF file has a program header that asks for libc's dynamic loader.
fn names_a_loader(file: &[u8]) -> Option<bool> {
    const PT_INTERP: usize = 3;
    let number: &dyn Fn(usize, usize) -> Option<usize> = &|start: usize, length: usize| {
        let bytes: &[u8] = file.get(start..)?.get(..length)?;
        Some(bytes.iter().rfold(0, |high: usize, &low: &u8| high << 8 | usize::from(low)))
    };
    let is_32_bit: bool = *file.get(4)? == 1;
    let [e_phoff, e_phentsize, e_phnum]: [usize; 3] =
        if is_32_bit { [28, 42, 44] } else { [32, 54, 56] };
    let (first, step): (usize, usize) = (number(e_phoff, 4)?, number(e_phentsize, 2)?);
    let count: usize = number(e_phnum, 2)?;
    Some((0..count).any(|index: usize| number(first + index * step, 4) == Some(PT_INTERP)))
}
