//! The picture, the cursor and the mouse. The kit's `faults` has what 2048 must do alike.

use super::forms::Record;
use super::records::some_records;
use testkit::chance::Dice;
use testkit::screen::{Grid, Screen};
use testkit::terminal::Terminal;
use testkit::{Program, suite};

const LARGE: [usize; 2] = [80, 24];
const SMALL: [usize; 2] = [40, 12];
const SMALLEST: [usize; 2] = [30, 12];
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1bOB";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";

fn drawn(game: &Program, [columns, rows]: [usize; 2]) -> Terminal {
    let game = game.variable("LC_CTYPE", Some("C.UTF-8"));
    Terminal::drawn(&game, &format!("cols {columns} rows {rows}"))
}

/// The screen after `keys` and then Ctrl-C.
#[track_caller]
fn after(game: &Program, size: [usize; 2], keys: &str) -> Screen {
    let screen = drawn(game, size).end_with([keys, "\x03"].concat());
    // Only a long note, which wraps, or a long typed line reaches the window's edge.
    let is_long = keys.contains("moves") || keys.split('\r').any(|line| line.len() > 20);
    let text = screen.picture.text();
    assert!(is_long || size[0] < 30 || !screen.overflowed, "{size:?} after {keys:?}:\n{text}");
    assert!(!text.contains("\n8 ") || text.trim_start().starts_with("a  "), "it scrolled:\n{text}");
    screen
}

fn text_after(game: &Program, size: [usize; 2], keys: &str) -> String {
    after(game, size, keys).picture.text()
}

/// Where the picture's labels put a square: its row and column, from 0.
fn place(picture: &Grid, square: &str) -> (usize, usize) {
    let [file, rank] = Vec::from_iter(square.chars()).try_into().unwrap();
    let row = picture.0.iter().position(|row| row[0].letter == rank).unwrap();
    (row, picture.0[0].iter().position(|cell| cell.letter == file).unwrap())
}

fn tile(picture: &Grid, square: &str) -> String {
    let (row, column) = place(picture, square);
    picture.0[row][column - 1..=column + 1].iter().map(|cell| cell.letter).collect()
}

/// A square's tile and its colours.
fn look(picture: &Grid, square: &str) -> String {
    let (row, column) = place(picture, square);
    let cell = &picture.0[row][column];
    format!("{} {} {}", tile(picture, square), cell.foreground, cell.background)
}

fn click(row: usize, column: usize) -> String {
    format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1)
}

fn the_board_is_green_and_shows_the_last_move_and_its_flips(game: &Program) {
    for size in [LARGE, SMALL, SMALLEST] {
        let picture = after(&game.with(&["--level=0"]), size, "d3\r").picture;
        assert_eq!(look(&picture, "d3"), " ●  38;5;16 48;5;28");
        assert_eq!(look(&picture, "e5"), " ○  38;5;231 48;5;28");
        assert_eq!(look(&picture, "c3"), "(○) 38;5;231 48;5;34");
        assert_eq!(look(&picture, "d4"), " ○  38;5;231 48;5;34");
        assert_eq!(look(&picture, "b3"), " *  38;5;16 48;5;28");
        let text = picture.text().replace(":\n", ": ");
        assert!(text.contains("Black 3, White 3: Black to move") && text.contains("help"));
        assert_eq!(text.contains("White plays c3"), size != SMALLEST);
    }
}

fn without_colour_the_marks_say_as_much(game: &Program) {
    let game = game.variable("NO_COLOR", Some("1")).with(&["--level=0"]);
    for (option, marks) in
        [("--seed=1", [" x ", " o ", "(o)", "'o'"]), ("--glyphs", [" ● ", " ○ ", "(○)", "'○'"])]
    {
        for (size, empty) in [(LARGE, "   "), (SMALL, " . ")] {
            let picture = after(&game.with(&[option]), size, "d3\r").picture;
            assert_eq!(["d3", "e5", "c3", "d4"].map(|square| tile(&picture, square)), marks);
            assert_eq!(tile(&picture, "h8"), empty);
            assert_eq!(picture.text().matches('┼').count(), if size == LARGE { 81 } else { 0 });
        }
    }
}

fn a_poor_terminal_gets_eight_colours_or_none_and_ascii(game: &Program) {
    let game = game.with(&["--level=0"]).variable("LC_ALL", Some("C"));
    let picture = after(&game.variable("TERM", Some("linux")), LARGE, "d3\r").picture;
    let looks = ["d3", "e5", "d4", "b3"].map(|square| look(&picture, square));
    assert_eq!(looks, [" x  30 42", " o  37 42", " o  37 46", " *  30 42"]);
    assert!(picture.text().is_ascii() && picture.text().matches("+---").count() == 72);
    assert!(text_after(&game.with(&["--glyphs"]), LARGE, "").contains("│ ○ │ ● │"));

    let game = game.variable("LC_ALL", Some("C.UTF-8")).variable("TERM", Some("vt100"));
    let picture = after(&game, LARGE, "d3\r").picture;
    assert!(!picture.has_colour() && picture.text().contains("│'o'│ x │"));
}

fn any_window_tells_the_colour_and_the_rule_in_whole_words(game: &Program) {
    let game = game.with(&["--second"]).variable("NO_COLOR", Some("1"));
    let piped = game.play("help").stdout;
    let help = &piped[piped.find("A move").unwrap()..piped.rfind("  a b").unwrap()];
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for size in [SMALLEST, [30, 23], [34, 13], SMALL, [60, 12], [61, 22], [74, 23], [200, 50]] {
        assert!(text_after(&game, size, "").contains("You are White"), "{size:?}");
        let text = text_after(&game, size, "?\r");
        assert!(words(&text).contains(&words(help)), "{size:?}:\n{text}");
    }
}

fn the_arrows_and_enter_choose_a_square(game: &Program) {
    let game = game.with(&["--two-player"]);
    for (keys, square) in [
        (UP.into(), "d3"),
        (LEFT.into(), "c4"),
        ([RIGHT, DOWN, RIGHT].concat(), "f5"),
        (UP.repeat(6) + &LEFT.repeat(7), "e6"),
    ] {
        assert_eq!(tile(&after(&game, LARGE, &keys).picture, square), "[*]");
        let typed = text_after(&game, LARGE, &format!("{square}\r"));
        assert_eq!(text_after(&game, LARGE, &(keys + "\r")), typed);
    }
    // An Enter that follows no arrow plays nothing, though the cursor is on a legal square.
    assert_eq!(text_after(&game, LARGE, &format!("{UP}x\x7f\r\r")), text_after(&game, LARGE, ""));
    let refused = text_after(&game, LARGE, &format!("{UP}{UP}\r"));
    assert!(refused.contains("That flips nothing"), "{refused}");
    assert!(text_after(&game, LARGE, &format!("{UP}{UP}\rf5\r")).contains("Black plays f5"));
}

fn a_click_chooses_the_square_under_it_and_no_other(game: &Program) {
    let game = game.with(&["--two-player"]);
    for size in [LARGE, SMALLEST] {
        let start = after(&game, size, "").picture;
        let played = text_after(&game, size, "f5\r");
        let (row, column) = place(&start, "f5");
        for column in column - 1..=column + 1 {
            assert_eq!(text_after(&game, size, &format!("hel{}", click(row, column))), played);
        }
        let near = [(row - 1, column), (row + 1, column), (row, column - 2), (row, column + 2)];
        let others = [(0, column), (row, 0), (row, column + 256), (row + 256, column), (row, 79)];
        let misses: String =
            near.into_iter().chain(others).map(|(row, column)| click(row, column)).collect();
        let right_button = format!("\x1b[<2;{};{}M", column + 1, row + 1);
        assert!(text_after(&game, size, &(misses + &right_button)).contains("Black 2, White 2:"));
    }
}

fn a_board_that_does_not_show_cannot_be_played_on(game: &Program) {
    let game = game.with(&["--two-player"]);
    let start = after(&game, SMALL, "");
    let (row, column) = place(&start.picture, "f5");
    assert!(!text_after(&game, SMALL, "help\r").contains("a  b"));
    let clicked = text_after(&game, SMALL, &format!("help\r{}", click(row, column)));
    assert_eq!(clicked, start.picture.text());
    assert_eq!(after(&game, [40, 11], &click(row, column)).ordinary.text(), start.ordinary.text());
}

fn commands_and_refusals_are_answered_in_any_window(game: &Program) {
    let (game, record) = (game.with(&["--two-player"]), Record::random(0, 45).plain());
    for size in [[74, 23], [34, 12], SMALLEST] {
        let shown = |keys: &str| text_after(&game, size, keys).replace('\n', "");
        assert!(shown("ｄ３x\x7f").ends_with("> d3"));
        assert!(shown("hint\r").contains("Try "));
        assert!(shown("d4\r").contains("That is occupied"));
        assert!(shown("help\r").contains("* legal"));
        assert!(shown(&format!("{record}\rmoves\r")).contains(&record));
        assert_eq!(shown("f5\rundo\r"), shown(""));
    }
}

fn a_pass_is_told(game: &Program) {
    let record = some_records().iter().find(|record| record.turns.contains(&None)).unwrap();
    let count = record.turns.iter().position(Option::is_none).unwrap();
    let passes = if count % 2 == 0 { "Black passes" } else { "White passes" };
    for size in [LARGE, SMALLEST] {
        let keys = record.plain()[..2 * count].to_owned() + "\r";
        assert!(text_after(&game.with(&["--two-player"]), size, &keys).contains(passes));
    }
}

fn another_game_is_offered_and_the_last_board_stays(game: &Program) {
    let (game, record) = (game.with(&["--two-player"]), Record::random(0, 60));
    let whole = record.plain() + "\r";
    let end = record.shown.lines().last().unwrap();
    let text = text_after(&game, LARGE, &format!("{whole}\rhint\r"));
    assert!(text.contains(end) && text.ends_with("Another game (y/n)?"), "{text}");
    assert!(text_after(&game, LARGE, &format!("{whole}u\r")).contains("to move"));
    assert!(text_after(&game, LARGE, &whole.repeat(2)).contains("--replay"));
    assert_eq!(text_after(&game, LARGE, &format!("{whole}Yes\r")), text_after(&game, LARGE, ""));
    assert!(text_after(&game, LARGE, &format!("{whole}y\ru\r")).contains("Nothing to undo"));
    let text = text_after(&game, LARGE, &format!("{whole}y\rf5\ru\ru\r"));
    assert!(text.contains("Nothing to undo") && text.contains("Black 2, White 2"), "{text}");
    for answer in ["n\r", "quit\r"] {
        let text = after(&game, LARGE, &format!("{whole}{answer}y\r")).ordinary.text();
        assert!(text.lines().take(10).eq(record.shown.lines().map(str::trim_end)));
    }
}

fn an_open_bracket_does_not_swallow_what_is_typed_later(game: &Program) {
    let mut terminal = drawn(&game.with(&["--two-player"]), LARGE);
    terminal.running.send("f5 {\r");
    terminal.watch(|screen| screen.picture.text().contains("unclosed bracket"));
    terminal.running.send("d6\r");
    terminal.watch(|screen| screen.picture.text().contains("White plays d6"));
    terminal.end_with("q\r");
}

fn any_keys_leave_a_whole_picture(game: &Program) {
    let record = Record::random(0, 60).plain() + "\ry\r";
    let samples = [
        &format!("{UP}\r{RIGHT}{DOWN}{}u\rh\r?\r{LEFT}moves\rf5 {{x}} d6\x7f\r", click(10, 24)),
        &record,
    ];
    for seed in 0..game.rounds(60, 6) {
        let mut dice = Dice::new(seed);
        let game = game.with(&[dice.pick(&["--two-player", "--level=1"])]);
        let size = dice.pick(&[LARGE, SMALL, SMALLEST]);
        let mut keys = dice.mutant(&samples);
        // Ctrl-Z and Ctrl-\ would stop it, and more than the terminal holds would stop us.
        keys.retain(|&key| key != 0x1A && key != 0x1C);
        keys.truncate(400);
        let screen = drawn(&game, size).end_with([&keys[..], b"\x03\x03\x03\x03"].concat());
        let text = screen.picture.text();
        assert!(!text.contains("\n8 ") || text.trim_start().starts_with("a  "), "{seed}:\n{text}");
        assert!(screen.ordinary.text().contains(", White "), "{seed}");
    }
}

fn plain_gives_the_text_of_a_pipe(game: &Program) {
    let game = game.with(&["--plain", "--seed=1"]);
    let text = testkit::golden::on_a_terminal(&game, "d3\nq\n");
    assert_eq!(text.replace("\r\n", "\n"), game.play("d3\n").stdout);
}

suite!(
    [full],
    [
        the_board_is_green_and_shows_the_last_move_and_its_flips,
        without_colour_the_marks_say_as_much,
        the_arrows_and_enter_choose_a_square,
        a_click_chooses_the_square_under_it_and_no_other,
        a_board_that_does_not_show_cannot_be_played_on,
        commands_and_refusals_are_answered_in_any_window,
        a_poor_terminal_gets_eight_colours_or_none_and_ascii,
        any_window_tells_the_colour_and_the_rule_in_whole_words,
        an_open_bracket_does_not_swallow_what_is_typed_later,
        any_keys_leave_a_whole_picture,
        a_pass_is_told,
        another_game_is_offered_and_the_last_board_stays,
        plain_gives_the_text_of_a_pipe,
    ]
);
