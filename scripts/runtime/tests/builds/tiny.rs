//! The tiny runtime's shortcuts do what the plain calls would.

use crate::safe_code::build;

#[test]
#[ignore = "slow"]
fn last_words_of_any_length_leave_the_memory_in_reach() {
    let (short, long) = ("s".repeat(32), "l".repeat(200));
    let code = format!(
        "entry!(play);
         fn play(memory: &mut Memory) {{
             read(&mut memory[0]);
             farewell!(b\"\"); farewell!(b{short:?}); farewell!(b{long:?});
             print(&memory[..1]);
             stop();
             say!(b\"too late\");
         }}"
    );
    assert_eq!(build("farewells", &code).unwrap().play("k").stdout, short + &long + "k");
}

#[test]
#[ignore = "slow"]
fn a_tail_may_start_anywhere() {
    let code = "entry!(play);
        fn play(memory: &mut Memory) {
            (0..512).for_each(|place| memory[place] = b'a' + (place % 26) as u8);
            (0..=255).for_each(|start| print_tail(memory, start));
        }";
    let letters: String = ('a'..='z').cycle().take(256).collect();
    let tails: String = (1..256).map(|start| &letters[start..]).collect();
    assert_eq!(build("tails", code).unwrap().play("").stdout, tails);
}

#[test]
#[ignore = "slow"]
fn the_end_of_input_reads_as_asked() {
    let code = "entry!(play);
        fn play(memory: &mut Memory) {
            for _ in 0..4 {
                push_front::<3>(memory, b'?');
                read_or(&mut memory[0], b'.');
            }
            print_array::<4>(part(memory, 0));
        }";
    assert_eq!(build("ends", code).unwrap().play("ab").stdout, "..b\0");
}
