//! The C library's functions that the compiler may call of its own accord. The
//! linker drops those that it does not.
//!
//! Each is unsafe as in C: its pointers must be valid for the length, or up to a
//! zero. A volatile loop cannot be turned into a call to itself.

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(target: *mut u8, source: *const u8, length: usize) -> *mut u8 {
    for index in 0..length {
        // SAFETY: the caller vouches for both ranges.
        unsafe { target.add(index).write_volatile(source.add(index).read()) };
    }
    target
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memmove(target: *mut u8, source: *const u8, length: usize) -> *mut u8 {
    for step in 0..length {
        // Where the ranges overlap, each byte is read before it is written over.
        let index: usize = if target.addr() < source.addr() { step } else { length - 1 - step };
        // SAFETY: the caller vouches for both ranges.
        unsafe { target.add(index).write_volatile(source.add(index).read()) };
    }
    target
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(target: *mut u8, byte: i32, length: usize) -> *mut u8 {
    for index in 0..length {
        // SAFETY: the caller vouches for the range.
        unsafe { target.add(index).write_volatile(byte as u8) };
    }
    target
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(one: *const u8, other: *const u8, length: usize) -> i32 {
    for index in 0..length {
        // SAFETY: the caller vouches for both ranges.
        let bytes: [u8; 2] = unsafe { [one.add(index).read_volatile(), other.add(index).read()] };
        if bytes[0] != bytes[1] {
            return i32::from(bytes[0]) - i32::from(bytes[1]);
        }
    }
    0
}

#[unsafe(no_mangle)]
unsafe extern "C" fn bcmp(one: *const u8, other: *const u8, length: usize) -> i32 {
    // SAFETY: the same promise serves.
    unsafe { memcmp(one, other, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strlen(text: *const u8) -> usize {
    let mut length: usize = 0;
    // SAFETY: the caller vouches that a zero comes.
    while unsafe { text.add(length).read_volatile() } != 0 {
        length += 1;
    }
    length
}
