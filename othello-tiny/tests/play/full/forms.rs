//! Random games, written down as people and programs do.

use super::{name, shown, side};
use crate::model::{Position, Square};
use testkit::chance::Dice;

pub const START: &str = "-------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *";

pub struct Record {
    /// `None` is a pass.
    pub turns: Vec<Option<Square>>,
    /// What `--replay` prints for it.
    pub shown: String,
    /// What a player of it sees, after the help.
    pub transcript: String,
    /// The moves that are not the computer's.
    pub typed: Vec<String>,
    pub finished: bool,
}

impl Record {
    /// A seeded game, cut short after `length` moves.
    pub fn random(seed: u64, length: usize) -> Self {
        Self::against(None, seed, length)
    }

    /// The same, where the `computer`, Black if true, takes the first legal square.
    pub fn against(computer: Option<bool>, seed: u64, length: usize) -> Self {
        let (mut dice, mut position, mut last) = (Dice::new(seed), Position::start(), None);
        let (mut turns, mut typed, mut text) = (Vec::new(), Vec::new(), String::new());
        loop {
            let passer = position.legal().is_empty().then(|| side(&position));
            if passer.is_some() {
                position.play(None);
            }
            let (legal, shown) = (position.legal(), shown(&position, last));
            if legal.is_empty() || position.discs.len() == 4 + length {
                let (transcript, finished) = (text + &shown, legal.is_empty());
                return Self { turns, shown, transcript, typed, finished };
            } else if let Some(passer) = passer {
                text += &format!("{passer} passes\n");
                turns.push(None);
            }
            let mut choice = legal[0];
            if computer != Some(position.first_to_move) {
                text += &shown;
                choice = dice.pick(&legal);
                typed.push(name(choice));
            }
            text += &format!("{} plays {}\n", side(&position), name(choice));
            last = Some(choice);
            turns.push(last);
            position.play(last);
        }
    }

    pub fn words(&self, pass: Option<&str>) -> Vec<String> {
        self.turns.iter().filter_map(|turn| turn.map(name).or(pass.map(String::from))).collect()
    }

    pub fn plain(&self) -> String {
        self.words(None).concat()
    }

    pub fn ggf(&self, board: &str, dice: &mut Dice) -> String {
        let (gap, time) =
            (dice.pick(&["", "", " ", "\n"]), dice.pick(&["", "//0.01", "/-4.50/1:02"]));
        let words = self.words(Some(dice.pick(&["PA", "pa", "pass", "PS"])));
        let moves = words.iter().zip(["B", "W"].repeat(60));
        let moves: String =
            moves.map(|(word, side)| format!("{side}[{word}{time}]{gap}")).collect();
        format!(
            "{}(;GM[Othello]PC[a \\] b2]{gap}PB[e4]PW[d3 (x)]RB[1720.5]TI[05:00//02:00]TY[8]\
             RE[+2.000]BO[{board}]{gap}C[f5d6]{moves};)",
            dice.pick(&["", "", "1 ", "Game: "])
        )
    }

    pub fn pgn(&self, tags: &str, dice: &mut Dice) -> String {
        let asides = [
            "{c4 (or :-) is better}",
            "{\nd3\n[%clk 0:01]}",
            "(4. a1 {)} (b2) c3)",
            "$2",
            "; f5\n",
        ];
        let mut text =
            format!("[Event \"f5 [d6] \\\"]c3\"]\n[Black \"Steffen\"] [White \"C4\"]\n{tags}\n");
        let words = self.words(dice.pick(&[None, Some("--"), Some("pass")]));
        for (index, word) in words.iter().enumerate() {
            if index % 2 == 0 {
                text += &format!("{}.{}", index / 2 + 1, dice.pick(&[" ", " ", "", "\n"]));
            }
            text += &format!("{word}{}", dice.pick(&[" ", " ", " ", "\n", "!? "]));
            if dice.below(9) == 0 {
                text += &format!("{} ", dice.pick(&asides));
            }
        }
        text + dice.pick(&["*", "26-38", "1/2-1/2", "0-1", ""])
    }

    /// Any form. With `opening`, it is one that starts a new game after an unfinished one.
    pub fn written(&self, dice: &mut Dice, opening: bool) -> String {
        let pass = dice.pick(&[None, Some("pa"), Some("PS"), Some("pass"), Some("--")]);
        let mut words = self.words(pass);
        let case = dice.below(3);
        for (index, word) in words.iter_mut().enumerate() {
            if case == 1 || case == 2 && index % 2 == 0 {
                *word = word.to_uppercase();
            }
        }
        let numbered = |size: usize, inner: &str, outer: &str| -> String {
            let group = |(index, words): (usize, &[String])| {
                format!("{}.{inner}{}{outer}", index + 1, words.join(" "))
            };
            words.chunks(size).enumerate().map(group).collect()
        };
        let endings = [
            "",
            " 26-38",
            "\t+12",
            " e4bot",
            " R2D2",
            " (rare)",
            ";x",
            ": -04",
            " -- Cow",
            " 虎定石",
        ];
        match dice.below(if opening { 5 } else { 8 }) {
            0 => self.ggf(&format!("8 {START}"), dice),
            1 => self.pgn("", dice),
            2 => numbered(2, " ", "\n"),
            3 => numbered(1, dice.pick(&["", " "]), dice.pick(&[" ", "\n"])),
            4 => words.concat() + dice.pick(&endings),
            5 => words.join(dice.pick(&[" ", "\n", ",", ", ", ";", "\t"])) + dice.pick(&endings),
            6 => self.words(None).join(dice.pick(&["-", "+", "→"])),
            _ => format!("1056798,-1,\"{}\"", words.concat()),
        }
    }
}

/// `text` as some system saves it.
pub fn saved(text: &str, dice: &mut Dice) -> Vec<u8> {
    let text = text.replace('\n', dice.pick(&["\n", "\r\n", "\r"]));
    let mut forms = testkit::editors::encodings(&text);
    if dice.below(3) == 0 { text.into() } else { forms.swap_remove(dice.below(forms.len())) }
}
