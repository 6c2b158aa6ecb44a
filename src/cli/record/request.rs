//! What can be typed at the prompt.

use crate::notation::{Word, worded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Undo,
    Moves,
    Comment,
    Diagram,
    Resign,
    Hint,
    Board,
    Help,
    Quit,
}

worded! {
    Command {
        Undo = "undo",
        Moves = "moves",
        Comment = "comment",
        Diagram = "diagram",
        Resign = "resign",
        Hint = "hint",
        Board = "board",
        Help = "help",
        Quit = "quit" | "exit",
    }
}

pub(super) const HELP: &str = "\
665: 1/7/12 1/7    a turn of Ludus Anglicorum; once the dice are known, the steps alone
665                the dice that were thrown, ahead of the steps
d2-d4              a jump of solitaire, or a chain such as f4-d4-d6
moves [ROLL]       list the legal plays; Tab completes them
undo               take back the last turn, or a resignation
comment TEXT       add a comment to the last turn
diagram [CAPTION]  mark this position for `lympold show`
resign [SIDE]      give up, for the side to play unless another is named
hint               solitaire: a move that keeps the goal in reach
board              draw the board again
help               print this
quit               stop, as Ctrl-D does; the file is always up to date";

pub(super) enum Request<'a> {
    Nothing,
    /// A command, and the rest of the line.
    Command(Command, &'a str),
    /// Anything else, for the notation to judge.
    Notation(&'a str),
}

impl<'a> Request<'a> {
    pub(super) fn read(line: &'a str) -> Self {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match Command::from_word(first) {
            _ if line.is_empty() => Self::Nothing,
            Some(command) => Self::Command(command, rest.trim()),
            None => Self::Notation(line),
        }
    }
}
