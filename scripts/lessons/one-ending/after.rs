//! A counter starts at `a`, and each key but `q` moves it on. It is shown with a prompt, and a last
//! time with a full stop, when it reaches `j` or after a `q`.

#![no_std]
#![no_main]

use tiny_runtime::{Memory, entry, part, print_array, read};

entry!(play);

fn show(memory: &mut Memory, counter: u8, end: u8) {
    *part(memory, 0) = [b'[', counter, b']', end];
    print_array::<4>(part(memory, 0));
}

#[inline(always)]
fn play(memory: &mut Memory) {
    let mut counter: u8 = b'a';
    let mut goal: u8 = b'j';
    loop {
        if counter == goal {
            return show(memory, counter, b'.');
        }
        show(memory, counter, b'?');
        if !read(&mut memory[0]) {
            return;
        }
        if memory[0] == b'q' {
            // A quit ends as a win does: the compiler never merges two copies of a print.
            goal = counter;
        } else {
            counter += 1;
        }
    }
}
