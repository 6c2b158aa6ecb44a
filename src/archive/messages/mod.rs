//! What a search says of a record or of its own options, and the headings of its tables.
//!
//! A `String` here is the user's text.

mod en;
mod fr;

use crate::message::Phrase;
use crate::notation::worded;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum QueryError {
    NotADate(String),
    NotAnOutcome(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AboutRecord {
    pub(crate) record: u64,
    pub(crate) doubt: Doubt,
    /// The message of the diagnostic behind it.
    pub(crate) cause: Option<Phrase>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Unreadable,
    Imported,
    UnreadDate(String),
    /// After so many turns.
    StopsShort(usize),
    NotCounted,
    TooLargeToCopy,
    RunsOn,
}

macro_rules! columns {
    ($($column:ident = $name:literal),+ $(,)?) => {
        /// Its word is its name in JSON, and its heading in English.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Column { $($column),+ }

        worded! { Column { $($column = $name),+ } }
    };
}

columns! {
    File = "file", Record = "record", Line = "line", Game = "game", Red = "red", White = "white",
    Player = "player", Date = "date", Verdict = "verdict", Outcome = "outcome", Turns = "turns",
    Title = "title", Turn = "turn", Side = "side", Roll = "roll", Play = "play", Hits = "hits",
    Position = "position", Rank = "rank", Points = "points", Games = "games", Wins = "wins",
    Draws = "draws", Losses = "losses", Unfinished = "unfinished", Lympoldings = "lympoldings",
    Lurchings = "lurchings",
}
