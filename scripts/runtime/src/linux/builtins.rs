//! The two functions that the compiler may call to copy or fill a large value.
//! The linker drops them where it does not.

/// # Safety
/// As in C: both ranges must be valid, and apart.
#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(target: *mut u8, source: *const u8, length: usize) -> *mut u8 {
    for index in 0..length {
        // SAFETY: the caller vouches for both. A volatile loop cannot become a call to itself.
        unsafe { target.add(index).write_volatile(source.add(index).read()) };
    }
    target
}

/// # Safety
/// As in C: the range must be valid.
#[unsafe(no_mangle)]
unsafe extern "C" fn memset(target: *mut u8, byte: i32, length: usize) -> *mut u8 {
    for index in 0..length {
        // SAFETY: as above.
        unsafe { target.add(index).write_volatile(byte as u8) };
    }
    target
}
