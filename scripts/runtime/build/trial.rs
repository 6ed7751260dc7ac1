//! The least that a bare program asks of the compiler and the linker. It is never run.

#![no_std]
#![no_main]

#[link(name = "tiny-bare")]
unsafe extern "C" {}

#[unsafe(no_mangle)]
extern "C" fn tiny_start() -> ! {
    loop {
        core::hint::black_box(&mut 0_u8);
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    tiny_start()
}
