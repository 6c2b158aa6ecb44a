use super::{ASketch, Origin, Played, RecordError};
use crate::message::en::plural;
use crate::message::{English, quoted};
use crate::notation::RECORD_LIMIT;
use crate::rules::anglicorum::Dice;

impl English for RecordError {
    fn english(&self) -> String {
        match self {
            Self::SeveralRecords => "the text holds more than one record: use a `Reader`".into(),
            Self::PlayOfAnotherGame(game) => {
                format!("a record of {game} cannot hold play from another game")
            }
            Self::DefaultGameDiffers(game) => {
                format!("the Game tag does not agree with the game, {game}")
            }
            Self::TooLargeToWrite => format!(
                "written out, the record would be past the limit of {} MiB, and could not be read back",
                RECORD_LIMIT >> 20
            ),
            Self::Unwritable(turn) => format!(
                "{} holds something that the notation cannot, such as a carriage return",
                turn.map_or("a comment of the start".into(), |turn| format!("turn {turn}"))
            ),
            Self::NotARoll(text, Dice::TwoAndSix) => format!(
                "{} is not a roll: under two-and-six it is two dice from 1 to 6, with or without the third 6",
                quoted(text)
            ),
            Self::NotARoll(text, _) => {
                format!("{} is not a roll: it is three dice from 1 to 6, such as 665", quoted(text))
            }
            Self::NotAJump(text) => format!("{} is not a jump, such as `d2-d4`", quoted(text)),
            Self::NotACode(text) => format!("there is no diagnostic {}", quoted(text)),
            Self::IsASketch => "this record is a sketch, which has no game to play; a game takes its position from a Start tag".into(),
            Self::NeedsDice => "Ludus Anglicorum needs the dice".into(),
            Self::HasNoDice => "solitaire has no dice".into(),
            Self::NotOneTurn => "the text is not one turn".into(),
            Self::PlayOfAnotherPosition => "that play is from another position".into(),
            Self::TooDeepToCount(depth) => {
                format!(
                    "depth {depth} has too many positions or lines to count; ask for a smaller depth"
                )
            }
        }
    }
}

impl English for Played {
    fn english(&self) -> String {
        let mut played = plural(self.turns, "turn");
        if let Some((jumps, moves)) = self.jumps_and_moves {
            played += &format!(" ({}, {})", plural(jumps, "jump"), plural(moves, "move"));
        }
        match self.outcome {
            Some(outcome) => format!("{played}, {outcome}"),
            None => format!("{played} replayed"),
        }
    }
}

impl English for ASketch {
    fn english(&self) -> String {
        "a sketch".into()
    }
}

impl English for Origin {
    fn english(&self) -> String {
        match self {
            Self::Source => "the source",
            Self::Both => "the source, with its gaps settled by us",
            Self::Ours => "ours, where the source is silent",
            Self::Notation => "ours, as part of the notation",
        }
        .into()
    }
}
