//! Making `#[test]`s of functions that take what they test.

/// Makes tests of functions that each take a `&Program`, in a module for each
/// program: `suite!([tiny, sig], [one_test, another])`. A program is one of
/// `Game::program`'s, or one of two groups: `tinies` and `sigs` are all the programs that
/// play by those editions' rules. Those that need more than Rust are ignored.
///
/// A second suite in one file needs a name: `suite!(long: [tiny], [a_test])`, and
/// `suite!(#[ignore = "needs …"] name: …)` ignores all of it.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`GAME` is the harness's")]
macro_rules! suite {
    ([$($program:ident),*], $tests:tt) => {
        $($crate::suite!($program, $tests);)*
    };
    ($name:ident: $programs:tt, $tests:tt) => {
        mod $name {
            use super::*;
            $crate::suite!($programs, $tests);
        }
    };
    (#[$ignore:meta] $name:ident: [$($program:ident),*], $tests:tt) => {
        mod $name {
            use super::*;
            $($crate::suite!(#[$ignore] $program, $tests);)*
        }
    };
    (tinies, $tests:tt) => {
        $crate::suite!(tiny, $tests);
        $crate::suite!(#[ignore = "slow: a second build"] tuned, $tests);
        $crate::suite!(#[ignore = "needs gcc on x86-64 Linux"] twin_gcc, $tests);
        $crate::suite!(#[ignore = "needs clang-22 on x86-64 Linux"] twin_clang, $tests);
        $crate::suite!(#[ignore = "needs the compiler in c/flags"] twin_tuned, $tests);
    };
    (sigs, $tests:tt) => {
        $crate::suite!([sig, plain], $tests);
        $crate::suite!(#[ignore = "needs gcc"] twin_glibc, $tests);
        $crate::suite!(#[ignore = "needs musl-gcc"] twin_musl, $tests);
    };
    (qemu, $tests:tt) => { $crate::suite!(#[ignore = "needs qemu-user"] qemu, $tests); };
    (full_qemu, $tests:tt) => { $crate::suite!(#[ignore = "needs qemu-user"] full_qemu, $tests); };
    (gvisor, $tests:tt) => { $crate::suite!(#[ignore = "needs runsc"] gvisor, $tests); };
    ($program:ident, $tests:tt) => { $crate::suite!(#[cfg(true)] $program, $tests); };
    (#[$attribute:meta] $program:ident, $tests:tt) => {
        mod $program {
            $crate::tests!(#[$attribute] crate::GAME.program(stringify!($program)), $tests);
        }
    };
}

/// Makes a test of each of these functions of the module above, which get `&$subject`.
#[macro_export]
macro_rules! tests {
    (#[$attribute:meta] $subject:expr, [$($test:ident),* $(,)?]) => {
        $(#[test]
        #[$attribute]
        fn $test() {
            super::$test(&$subject);
        })*
    };
    ($subject:expr, $tests:tt) => { $crate::tests!(#[cfg(true)] $subject, $tests); };
}
