//! The tiny and sig executables, played through pipes.

use crate::model::{Row, after, lines, parse, shown, solution};
use testkit::chance::{Dice, assert_uniform};
use testkit::{
    Outcome, Program, Running, Scratch, assert_printed, editors, expect, originals, suite,
};

/// Stands in a list of moves for a bad word.
const REFUSED: usize = 99;

/// The original's output for `moves`.
fn transcript(deal: &Row, moves: &[usize]) -> String {
    let (mut row, mut played) = (deal.clone(), 0);
    let mut text = shown(&row) + "? ";
    for &count in moves {
        if (2..=16).contains(&count) {
            row = after(&row, &[count]);
            played += 1;
        }
        text += &shown(&row);
        if count == 0 {
            break;
        } else if row.is_sorted() {
            return text + &format!("\nThank you for playing! Won in {played} moves!");
        }
        text += "? ";
    }
    text
}

/// A game that waits for its first move, and its deal.
fn dealt(game: &Program) -> (Running, Row) {
    let mut running = game.start();
    let deal = parse(&running.wait_to_see("a row and the prompt `? `", |text| text.len() >= 50));
    (running, deal)
}

/// Reads the deal, and types what `choose` makes of it.
fn answer(game: &Program, choose: impl FnOnce(&Row) -> String) -> (Row, Outcome) {
    let (running, deal) = dealt(game);
    running.send(choose(&deal));
    (deal, running.finish().succeeded())
}

/// `input` plays as `moves`.
#[track_caller]
fn assert_plays(game: &Program, input: &[u8], moves: &[usize]) {
    let outcome = game.play(input);
    let (text, mut moves) = (&outcome.stdout, moves.to_vec());
    if game.is_sig() {
        // It may take the end of input as 0, and print nothing for a refused word.
        let unanswered = moves.len().saturating_sub(text.matches("? ").count().saturating_sub(1));
        for _ in 0..unanswered {
            moves.iter().position(|&count| count == REFUSED).map(|place| moves.remove(place));
        }
        moves.extend((!text.ends_with("? ")).then_some(0));
    }
    assert_printed(text, &transcript(&parse(text), &moves));
    if !game.is_sig() {
        outcome.assert_refusals(moves.iter().filter(|&&count| count == 1 || count >= 17).count());
    }
}

/// Random moves, among them 1 and 17, and then a win or a 0.
fn random_game(deal: &Row, seed: u64) -> Vec<usize> {
    let mut dice = Dice::new(seed);
    let mut moves: Vec<_> = (0..dice.below(120)).map(|_| 1 + dice.below(17)).collect();
    let row = after(deal, &Vec::from_iter(moves.iter().copied().filter(|&count| count <= 16)));
    moves.extend(if seed.is_multiple_of(4) { vec![0] } else { solution(&row) });
    moves
}

fn whole_games_match_the_model(game: &Program) {
    for seed in 0..game.rounds(50, 5) {
        let (deal, outcome) = answer(game, |deal| lines(&random_game(deal, seed)));
        assert_printed(&outcome.stdout, &transcript(&deal, &random_game(&deal, seed)));
    }
}

fn whole_games_match_the_original(game: &Program) {
    // The original deals from the right, drawing each number once from `rand`.
    const RAND: &str = "char *getenv(); int rand() { static int n = 16; \
                        return getenv(\"DEAL\")[--n] - 'b'; }";
    let scratch = Scratch::default();
    let original = originals::compile("reverse-sig.c", RAND, &scratch);
    for seed in 0..200 {
        let (deal, ours) = answer(game, |deal| lines(&random_game(deal, seed)));
        let letters: String = deal.iter().map(|&number| char::from(b'a' + number as u8)).collect();
        let theirs = original.variable("DEAL", Some(letters)).run(lines(&random_game(&deal, seed)));
        assert_eq!(ours.stdout, theirs.stdout);
    }
}

fn a_long_game_is_counted(game: &Program) {
    for idle in [100, 1000, 70_000] {
        let (deal, outcome) = answer(game, |deal| "2\n".repeat(idle) + &lines(&solution(deal)));
        let total = idle + solution(&deal).len();
        expect!(outcome.stdout.ends_with(&format!("! Won in {total} moves!")), "{total} moves");
    }
}

fn a_win_or_a_zero_ends_the_game_at_once(game: &Program) {
    for wins in [false, true] {
        let (mut running, deal) = dealt(game);
        let moves = if wins { solution(&deal) } else { vec![0] };
        running.send(lines(&moves) + "5\n");
        running.wait_for_exit();
        assert_printed(&running.finish().succeeded().stdout, &transcript(&deal, &moves));
    }
}

fn each_move_is_played(game: &Program) {
    for count in 2..=16 {
        assert_plays(game, format!("{count}\n0\n").as_bytes(), &[count, 0]);
    }
}

fn good_words_are_played(game: &Program) {
    let all: Vec<_> = (2..=16).collect();
    assert_plays(game, lines(&all).as_bytes(), &all);
    assert_plays(game, b"03\n09\n0\n", &[3, 9, 0]);
    if !game.is_sig() {
        assert_plays(game, b"3 4 16\n2 x 17 5\n", &[3, 4, 16, 2, REFUSED, REFUSED, 5]);
    }
}

fn bad_words_are_refused(game: &Program) {
    assert_plays(game, b"1\n5\n", &[1, 5]);
    assert_plays(game, b"17\n5\n", &[17, 5]);
    let table = ["259", "4294967299", "-3", "\u{2212}3", "2.5", "3x", "three"];
    let near = ["18", "20", "26", "99", "100", "112", ":", "@", "1:", "0:", "/", "1/", "2/", "３"];
    let words = table.iter().chain(&near).map(|word| word.as_bytes().to_vec());
    for word in words.chain(editors::garbage("3")) {
        assert_plays(game, &[b"4\n", &word[..], b"\n5\n"].concat(), &[4, REFUSED, 5]);
    }
}

fn no_stray_byte_passes_for_a_digit(game: &Program) {
    let strays = (0..=255u8).filter(|byte| !b"0123456789\t\n\x0b\x0c\r +".contains(byte));
    for bytes in Vec::from_iter(strays).chunks(game.rounds(1, 256)) {
        let words = |&byte: &u8| [byte, b'\n', byte, b'2', b'\n', b'1', byte, b'\n'];
        let input: Vec<u8> = bytes.iter().flat_map(words).collect();
        assert_plays(game, &input, &vec![REFUSED; 3 * bytes.len()]);
    }
}

fn a_refusal_names_the_moves(game: &Program) {
    assert_eq!(game.play("1 x").stderr, "2-16, 0 quits\n".repeat(2));
}

fn editors_change_nothing(game: &Program) {
    for form in editors::forms(game, &["3", "16", "12", "2"].map(String::from)) {
        assert_plays(game, form.as_bytes(), &[3, 16, 12, 2]);
    }
}

fn input_may_end_at_any_prompt(game: &Program) {
    assert_plays(game, b"", &[]);
    assert_plays(game, b" \n", &[]);
    assert_plays(game, b"x", &[REFUSED]);
    let moves = [7, 16, 1, 3];
    for length in 1..=moves.len() {
        assert_plays(game, lines(&moves[..length]).trim_end().as_bytes(), &moves[..length]);
    }
}

fn deals_differ(game: &Program) {
    expect!(game.play("").stdout != game.play("").stdout, "another deal than the run before had");
}

fn deals_are_fair(game: &Program) {
    let (mut places, mut neighbours, mut parity) = ([[0; 16]; 16], [[0; 15]; 16], [0; 2]);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..2000 {
        let deal = parse(&game.play("").stdout);
        let mut inversions = 0;
        for (place, &number) in deal.iter().enumerate() {
            places[number - 1][place] += 1;
            neighbours[number - 1][(deal[(place + 1) % 16] + 16 - number) % 16 - 1] += 1;
            inversions += deal[..place].iter().filter(|&&other| other > number).count();
        }
        parity[inversions % 2] += 1;
        seen.insert(deal);
    }
    places.iter().for_each(|counts| assert_uniform("a number's place", counts));
    neighbours.iter().for_each(|counts| assert_uniform("a number's neighbour", counts));
    assert_uniform("the parity", &parity);
    expect!(seen.len() > 1990, "2000 deals that nearly all differ, not {}", seen.len());
}

suite!(first: [tinies, sigs], [each_move_is_played]);
suite!(
    [tinies, sigs, qemu],
    [
        whole_games_match_the_model,
        a_win_or_a_zero_ends_the_game_at_once,
        good_words_are_played,
        no_stray_byte_passes_for_a_digit,
        input_may_end_at_any_prompt,
        deals_differ
    ]
);
suite!(hands: [tinies, sigs], [bad_words_are_refused, editors_change_nothing]);
suite!(long: [tinies, sigs], [a_long_game_is_counted, deals_are_fair]);
suite!(ours: [tinies], [a_refusal_names_the_moves]);
#[cfg(target_os = "linux")]
suite!(sandbox: [gvisor], [good_words_are_played]);
suite!(#[ignore = "needs ORIGINALS and gcc"] outside_files: [tiny, sig, twin_tuned, twin_glibc], [
    whole_games_match_the_original,
]);
