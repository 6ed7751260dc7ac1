//! The C library's functions that the compiler may call of its own accord, with C's exact
//! types. The linker drops those that it does not call.
//!
//! Each is unsafe as in C: its pointers must be valid for the length, or up to a
//! zero. A volatile loop cannot be turned into a call to itself.

use core::ffi::{c_char, c_int, c_void};

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut c_void, from: *const c_void, length: usize) -> *mut c_void {
    for index in 0..length {
        // SAFETY: the caller vouches for both ranges.
        unsafe { to.cast::<u8>().add(index).write_volatile(from.cast::<u8>().add(index).read()) };
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memmove(to: *mut c_void, from: *const c_void, length: usize) -> *mut c_void {
    for step in 0..length {
        // Where the ranges overlap, each byte is read before it is written over.
        let index: usize = if to.addr() < from.addr() { step } else { length - 1 - step };
        // SAFETY: the caller vouches for both ranges.
        unsafe { to.cast::<u8>().add(index).write_volatile(from.cast::<u8>().add(index).read()) };
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut c_void, byte: c_int, length: usize) -> *mut c_void {
    for index in 0..length {
        // SAFETY: the caller vouches for the range.
        unsafe { to.cast::<u8>().add(index).write_volatile(byte as u8) };
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(one: *const c_void, other: *const c_void, length: usize) -> c_int {
    let (one, other): (*const u8, *const u8) = (one.cast(), other.cast());
    for index in 0..length {
        // SAFETY: the caller vouches for both ranges.
        let bytes: [u8; 2] = unsafe { [one.add(index).read_volatile(), other.add(index).read()] };
        if bytes[0] != bytes[1] {
            return c_int::from(bytes[0]) - c_int::from(bytes[1]);
        }
    }
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn bcmp(one: *const c_void, other: *const c_void, length: usize) -> c_int {
    // SAFETY: the same promise serves.
    unsafe { memcmp(one, other, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strlen(text: *const c_char) -> usize {
    let mut length: usize = 0;
    // SAFETY: the caller vouches that a zero comes.
    while unsafe { text.add(length).read_volatile() } != 0 {
        length += 1;
    }
    length
}
