//! What a panic does without `std`.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(no_panic)]
    {
        unsafe extern "C" {
            /// Defined nowhere, so the link fails if this handler is kept.
            safe fn a_path_reaches_the_panic_handler();
        }
        a_path_reaches_the_panic_handler();
    }
    super::process::exit(101)
}
