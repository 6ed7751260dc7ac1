//! The full edition's pictures. The kit's `faults` has what it shares with Othello's.

use super::{counters, file, fresh};
use crate::referee::{grids, random_keys};
use testkit::Program;
use testkit::faults::in_shell;
use testkit::screen::Screen;
use testkit::terminal::Terminal;

const LARGE: &str = "cols 80 rows 24";
const SMALL: &str = "cols 30 rows 12";

fn last_screen(game: &Program, size: &str, keys: &[u8]) -> Screen {
    Terminal::drawn(&game.seeded(1), size).end_with([keys, b"q"].concat())
}

#[test]
fn each_picture_shows_the_game_that_a_pipe_does() {
    let keys = random_keys(1, 400);
    let piped = fresh().seeded(1).play(&keys).stdout;
    let [score, best, steps] = counters(&piped).pop().unwrap();
    for (size, no_color) in [(LARGE, ""), (LARGE, "1"), (SMALL, ""), (SMALL, "1")] {
        let screen = last_screen(&fresh().variable("NO_COLOR", Some(no_color)), size, &keys);
        let text = screen.picture.text();
        assert_eq!(grids(&text.replace(['+', '-', '|'], " ")).pop(), grids(&piped).pop());
        for words in
            [&format!("Score {score}  Best {best}"), &format!("Steps {steps}"), "Game over"]
        {
            assert!(text.contains(words), "{text}");
        }
        assert!(text.contains("u undo, r new, q quit") && !screen.overflowed, "{text}");
        assert_eq!(text.matches('+').count(), if no_color.is_empty() { 0 } else { 25 });
    }
}

#[test]
fn poor_terminals_get_only_the_colours_that_they_have() {
    let keys = random_keys(1, 400);
    let picture = |name| last_screen(&fresh().variable("TERM", Some(name)), LARGE, &keys).picture;
    let console = picture("linux");
    for cell in console.0[2..16].concat().iter().filter(|cell| cell.letter != ' ') {
        assert_eq!(cell.foreground, "30");
        assert!(("41"..="47").contains(&cell.background.as_str()), "{cell:?}");
    }
    assert_eq!(console.text(), picture("xterm").text());
    assert!(!picture("vt100").has_colour() && picture("vt100").text().contains("+---"));
}

#[test]
fn the_last_board_stays_after_the_game() {
    let screen = last_screen(&fresh(), LARGE, b"wasd");
    assert_eq!(screen.ordinary, screen.picture);
}

#[test]
fn tiles_slide_a_cell_a_frame() {
    let game = fresh();
    let far_right = |&seed: &u64| {
        let grid = grids(&game.seeded(seed).play("").stdout)[0];
        grid[3] > 0 && grid[15] > 0
    };
    let mut terminal = Terminal::drawn(&game.seeded((0..).find(far_right).unwrap()), "");
    terminal.running.send("a");
    let columns = [(); 4].map(|()| {
        grids(&terminal.next_picture().text())[0].iter().position(|&tile| tile > 0).unwrap()
    });
    assert_eq!(columns, [2, 1, 0, 0]);
    assert_eq!(counters(&terminal.screen.picture.text()), [[0, 0, 1]]);
}

#[test]
fn a_warning_is_left_on_the_ordinary_screen() {
    let game = fresh();
    let mut terminal = Terminal::drawn(&game.seeded(1), "cols 200 rows 24 -echo");
    std::fs::write(file(&game), "damaged").unwrap();
    terminal.running.send(random_keys(1, 12));
    terminal.watch(|screen| screen.ordinary.text().ends_with("not saved"));
    terminal.next_picture();
    let screen = terminal.end_with("q");
    assert!(screen.ordinary.text().ends_with(&format!("not saved\n{}", screen.picture.text())));
}

#[test]
fn a_pipe_from_a_keyboard_gets_no_redraws() {
    let mut terminal = Terminal::start(&in_shell(&fresh().seeded(1), "\"$@\" | cat"), "-opost");
    terminal.running.wait_for(|text| text.ends_with("\n\n"));
    terminal.resize(40, 10);
    terminal.running.send("\x0caq");
    assert_eq!(terminal.finish().stdout, fresh().seeded(1).play("a").stdout);
}

#[test]
fn keys_from_a_pipe_are_drawn_in_place() {
    let terminal = Terminal::start(&in_shell(&fresh().seeded(1), "printf as | \"$@\""), LARGE);
    let expected = last_screen(&fresh(), LARGE, b"as").ordinary;
    assert_eq!(terminal.finish_on_screen().1.ordinary, expected);
}
