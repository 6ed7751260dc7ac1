//! Everything that the game prints during play.
//!
//! | a phrase holds | for |
//! |---|---|
//! | `{NAME}` | another phrase |
//! | `{number FACT}`, `{character FACT}`, `{square FACT}`, `{phrase FACT}` | a fact's value, as that |
//! | `{each COUNT}`, `{each TYPED}` | the moves so far, and the line being typed |
//! | `{squares}`, `{keys}`, `{games}` | what code writes |
//! | `{if A !B}`, `{else C}`, `{else}`, `{end}` | a choice by facts; the next `{if` ends it too |
//! | `{and D}` | a further condition for the rest of a choice that has no `{else}` |

use crate::table::numbered;

macro_rules! phrases {
    ($($(#[$doc:meta])* $name:ident = $text:expr,)*) => {
        numbered! { u32, 1, $($(#[$doc])* $name,)* }
        pub const TEXTS: &[&str] = &[$($text),*];
    };
}

/// Runs of bytes that are stored once, wherever a phrase has them. The first two start
/// the UTF-8 of the lines and of the discs. In a picture, the last also erases.
pub const RUNS: &[&[u8]] = &[b"\xE2\x94", b"\xE2\x97", b", ", b" the ", b"othing", b"\n"];

phrases! {
    // A phrase is found by passing those before it, so the busiest come first.
    /// A square, or in column 0 the start of a row.
    SQUARE = "{if !COLUMN}{ROW_START}{else PICTURE}{TILE}{else}{MARK}{if !PICTURE}{GAP}",
    MARK = "{if WHITE_DISC GLYPHS}○{else DISC GLYPHS}{STONE}{else DISC COLOUR}{STONE}\
            {else DISC}{character DISC}{else LEGAL}*{else LARGE} {else GLYPHS !PICTURE}・{else}.",
    STONE = "●",
    /// The last move's marks go beside it. `・` is two columns wide, and needs no gap.
    GAP = "{if GLYPHS IS_LAST}<{else GLYPHS COLUMN !DISC !LEGAL}{else IS_LAST})\
           {else BEFORE_LAST !GLYPHS}({else} ",
    ROW_START = "{RULE}{NEW_LINE}{number ROW}{if PICTURE} {BAR}",
    NEW_LINE = "{if COLOUR}\x1b[m{end}\n",
    RULE = "{if LARGE}{NEW_LINE}  {GREEN}{EDGE}{EDGE}{EDGE}{EDGE}{EDGE}{EDGE}{EDGE}{EDGE}┼",
    EDGE = "┼{DASH}{DASH}{DASH}",
    DASH = "─",
    BAR = "{GREEN}{if LARGE}│",

    TILE = "{if COLOUR}{TINT}\
            {if AT_CURSOR AIMING}[{MARK}]{else IS_LAST}({MARK}){else FLIPPED COUNT !COLOUR}'{MARK}'{else} {MARK} \
            {end}{BAR}",
    /// Colours are among a terminal's 256, which no theme changes.
    GREEN = "{if COLOUR}{INK}16m{PAPER}28m",
    TINT = "{if AT_CURSOR AIMING}{PAPER}136m{else FLIPPED COUNT}{PAPER}34m{if WHITE_DISC}{INK}231m",
    INK = "\x1b[38;5;",
    PAPER = "\x1b[48;5;",

    NAME = "{character OLDER}{character NEWER}",
    BLACK = "Black",
    WHITE = "White",
    BOARD = " {APART}a{APART}b{APART}c{APART}d{APART}e{APART}f{APART}g{APART}h\
             {squares}{RULE}{NEW_LINE}{BLACK} {number BLACKS}, {WHITE} {number WHITES}:\
             {if PICTURE !ROOMY}\n{else} \
             {if !OVER}{SIDE} to{MOVE}{else DRAWN}draw{else}{SIDE} wins{end}\n",
    SIDE = "{if OVER WHITE_LEADS}{WHITE}{else !OVER WHITE_TO_MOVE}{WHITE}{else}{BLACK}",
    MOVE = " move",
    APART = " {if PICTURE} {and LARGE} ",
    PLAYED = "{if WHITE_MOVED}{WHITE}{else}{BLACK}{end} plays {square LAST}{BREAK}{if PASSES_DUE !OVER}{PASSES}",
    PASSES = "{if WHITE_MOVED}{BLACK}{else}{WHITE}{end} passes{BREAK}",
    BREAK = "{if PICTURE}  {else}\n",
    /// Discs in colour need no legend.
    LEGEND = "{if GLYPHS}{STONE} {BLACK}, ○ {WHITE}, {else !COLOUR}x {BLACK}, o {WHITE}, \
              {if GLYPHS !PICTURE}<{else}( ){end} last{MOVE}, * legal{MOVE}",

    /// In a small window a long note takes the board's place, and in the smallest
    /// the news and the prompt share a line.
    WINDOW = "{if LONG !LARGE !ROOMY}{NEWS}\n{else LONG !LARGE}{else}{BOARD}{if ROOMY}{NEWS}\n\
              {if !NOTE !PASSED_BEFORE !PASSES_DUE}{PROMPT}\
              {else !ROOMY !LONG !TYPED !OVER}{NEWS}{else}{PROMPT}",
    /// Only a note wraps. Blanks after it keep a full line from losing its end.
    NEWS = "{if NOTE}\x1b[?7h{phrase NOTE} \x1b[?7l{else PASSED_BEFORE !PASSES_DUE}{PASSES}{PLAYED}\
            {else COUNT}{PLAYED}{else LARGE}{LEGEND}",
    PROMPT = "{if LARGE}{POINTING}{keys}\
              {if OVER}Another game (y/n)? {else !LARGE !TYPED}{POINTING}help, q{else}> \
              {end}{each TYPED}",

    POINTING = "Arrows+Enter, click. ",
    INTRODUCTION = "{if !LARGE}{keys}{end}{LEGEND}{BREAK}",
    REFUSAL = "{if !LONG}{WHERE}{end}{phrase NOTE}\
               {if !LONG !REPLAY}. Type the column and row of a *, or help.{end}\n",
    WHERE = "{if REPLAY}Game {games}\
             {and !LONG},{MOVE} {number MOVE_NUMBER}, {NAME}\
             {if REPLAY}: ",

    // The notes, whose order counts. Those that refuse a move come first.
    NOT_A_MOVE = "Not a{MOVE}",
    OFF_THE_BOARD = "Off the board",
    OCCUPIED = "That is occupied",
    NO_FLIPS = "That flips nothing",
    NO_PASS = "No pass is due",
    NO_UNDO = "Nothing to undo",
    HINT = "Try {square HINTED}{BREAK}",
    /// From here on they are long.
    HELP = "{INTRODUCTION}{if !PICTURE}{BOARD}",
    MOVES = "{each COUNT}{BREAK}",
    /// From here on they refuse the rest of a record.
    UNCLOSED = "{WHERE}Unclosed comment",
    OTHER_START = "{WHERE}Not the standard 8x8 start",
    NO_RECORD = "No game: use{MOVE}s (f5d6), PGN or GGF",
    MORE = "More{MOVE}s: use --replay",
}
