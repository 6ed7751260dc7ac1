//! Waiting for a descriptor, which `std` cannot do, but the C library under it can.

pub const READABLE: i16 = 1;
pub const WRITABLE: i16 = 4;

/// Whether a descriptor is ready within so many milliseconds.
#[cfg(unix)]
pub fn is_ready(descriptor: i32, wanted: i16, milliseconds: Option<u16>) -> bool {
    /// `pollfd`: the descriptor, the events wanted, and those that happened.
    #[repr(C)]
    struct Watch(i32, i16, i16);
    #[cfg(target_os = "linux")]
    type Count = core::ffi::c_ulong;
    #[cfg(not(target_os = "linux"))]
    type Count = core::ffi::c_uint;
    unsafe extern "C" {
        fn poll(watches: *mut Watch, count: Count, milliseconds: i32) -> i32;
    }
    // SAFETY: it writes only within the one watch.
    unsafe { poll(&mut Watch(descriptor, wanted, 0), 1, milliseconds.map_or(-1, i32::from)) > 0 }
}

/// Elsewhere nothing is known to be ready, and a wait with no limit is left to the call itself.
#[cfg(not(unix))]
pub fn is_ready(_descriptor: i32, _wanted: i16, milliseconds: Option<u16>) -> bool {
    milliseconds.is_none()
}
