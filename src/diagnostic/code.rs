//! The one table of diagnostics. It gives the codes, `lympold explain` and `docs/diagnostics.md`.

use super::{Severity, Verdict};
use crate::notation::{Word, worded};

/// Whose rule it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Source,
    /// The source gives the rule, and we settled what it leaves open.
    Both,
    Ours,
    Notation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rule {
    pub(crate) severity: Severity,
    /// The best verdict that a record with this diagnostic can have.
    pub(crate) verdict: Verdict,
    pub(crate) origin: Origin,
    pub(crate) text: &'static str,
}

macro_rules! codes {
    ($($severity:ident, $verdict:ident {
        $($code:ident = $name:literal, $origin:ident, $text:literal;)+
    })+) => {
        /// What a diagnostic is about. It displays as its fixed name, such as `own-half-stack`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[doc = $text] $code,)+)+
        }

        worded! { Code { $($($code = $name,)+)+ } }

        impl Code {
            pub(crate) const fn rule(self) -> Rule {
                match self {
                    $($(Self::$code => Rule {
                        severity: Severity::$severity,
                        verdict: Verdict::$verdict,
                        origin: Origin::$origin,
                        text: $text,
                    },)+)+
                }
            }

            /// A small record that has this diagnostic.
            #[cfg(feature = "cli")]
            pub(crate) const fn example(self) -> &'static [u8] {
                match self {
                    $($(Self::$code => include_bytes!(concat!("../../corpus/illegal/", $name, ".lym")),)+)+
                }
            }
        }
    };
}

impl Code {
    /// Its fixed name, such as `own-half-stack`.
    pub fn name(self) -> &'static str {
        self.word()
    }

    pub(crate) const fn severity(self) -> Severity {
        self.rule().severity
    }

    /// Whether it is about something that the canonical form will write differently.
    pub(crate) const fn alters_the_text(self) -> bool {
        matches!(self, Self::Inferred | Self::TurnNumber | Self::StrayText | Self::Encoding)
    }
}

codes! {
    Error, Illegal {
        GameOver = "game-over", Both,
            "No turn follows a win. We add the draw, when neither side could play any die.";
        WrongSide = "wrong-side", Ours,
            "The sides take turns. Red begins, unless the `First` tag or the first turn names White.";
        BadRoll = "bad-roll", Source,
            "A roll is three dice, each from 1 to 6. Under `two-and-six` one of them is a 6, \
             which may go unwritten.";
        WrongDirection = "wrong-direction", Source,
            "Men only move forward: Red from 1 towards 24, White from 24 towards 1.";
        WrongDistance = "wrong-distance", Both,
            "Each die moves one man by exactly its pips, and is played once. We let one man take \
             several dice, and give nothing extra for doublets or triplets.";
        NoMan = "no-man", Source, "A step starts from a place where the side has a man.";
        MustEnter = "must-enter", Source,
            "While a side has a man on the bar, none of its other men may move.";
        NotHome = "not-home", Source,
            "A side bears off only while all its men in play are on its last six points.";
        Blocked = "blocked", Both,
            "No man lands on two or more enemy men, and the enemy's starting pile counts. \
             We take every stop on a man's way for a landing.";
        OwnHalfStack = "own-half-stack", Both,
            "Men pile up only in the far half of the board: 13 to 24 for Red, 12 to 1 for White. \
             We take every stop on a man's way for a landing.";
        OwnEntry = "own-entry", Source,
            "A man does not enter on a point that has a man of his own side, not even the \
             starting pile. The reading `Entry \"own\"` lifts this.";
        FarthestFirst = "farthest-first", Both,
            "Once all are home, a die goes to the man farthest from the exit. We pass it to the \
             farthest who can play it, and let a die that is too large bear off only the hindmost \
             man. The reading `BearOff \"free\"` keeps only that last clause.";
        DiceUnplayed = "dice-unplayed", Ours,
            "A turn goes on until no die that is left can be played, or until it has won. \
             Under `DiceUse \"most\"` it also uses as many dice as any play could.";
        FalseHit = "false-hit", Notation,
            "A `*` stands only on a point that held a lone enemy man when the turn began.";
        AmbiguousRoute = "ambiguous-route", Notation,
            "When every way to make the written steps hits on an unwritten point, and the ways \
             end in different positions, the record must name the point.";
        NoSuchHole = "no-such-hole", Source, "A jump starts and ends on holes that the board has.";
        NotAJump = "not-a-jump", Source,
            "A peg jumps along a row or a column, over exactly one hole.";
        NoPeg = "no-peg", Source, "A jump starts from a hole with a peg in it.";
        HoleOccupied = "hole-occupied", Source, "A peg lands in an empty hole.";
        NothingToJump = "nothing-to-jump", Source,
            "A peg moves only by jumping another peg, which is then removed.";
        BadPosition = "bad-position", Ours,
            "A record starts from a position that the rules allow: 15 men a side, no point shared, \
             no pile where none can form, not both sides borne off; pegs only in holes, one in each.";
        WrongPosition = "wrong-position", Notation,
            "A checkpoint, `{position: ...}`, states the position that play has reached there.";
        WrongResult = "wrong-result", Notation,
            "The `Result` tag agrees with the last position. Only a game that has not ended can \
             be resigned.";
    }
    Error, Incomplete {
        Illegible = "illegible", Notation,
            "A `?` stands for a die, a place or a play that could not be read. Replay stops \
             there, and `lympold repair` can fill it.";
    }
    Error, Unreadable {
        Syntax = "syntax", Notation,
            "All of a record's text is a tag, a turn, a comment or a variation. Reading resumes \
             at the next record.";
        BadTag = "bad-tag", Notation,
            "A known tag has one of its own values and belongs to the record's game, and no tag \
             is given twice with different values.";
        Unsupported = "unsupported", Notation,
            "This release reads version 1 of the notation, and the games `anglicorum` and `solitaire`.";
        AmbiguousNotation = "ambiguous-notation", Notation,
            "A missing tag is inferred only when one value fits best. Otherwise the record, \
             or `--tag`, must give it.";
        NoRecord = "no-record", Notation, "A file holds at least one tag or turn.";
        Limit = "limit", Notation,
            "A record has at most 4 MiB of text, and its variations nest at most 64 deep.";
    }
    Warning, Legal {
        UnmarkedHit = "unmarked-hit", Notation, "A hit is marked with a `*` after its point.";
        TurnNumber = "turn-number", Notation,
            "Turns are numbered from 1, and every turn of either side counts. A wrong number \
             often means that a turn was dropped.";
        UnknownTag = "unknown-tag", Notation,
            "An unknown tag is kept and has no effect. One that is nearly a known tag is \
             probably misspelt; start its name with `X-` if it is not.";
        StrayText = "stray-text", Notation,
            "A title above the first turn, or a closing `etc.`, is kept as a comment.";
        Encoding = "encoding", Notation,
            "Files are UTF-8 or UTF-16. A line that is neither is read as Windows-1252, which \
             may give the wrong accented letters.";
    }
    Note, Legal {
        Inferred = "inferred", Notation,
            "A missing `Game`, `Points`, `Holes`, `Board`, `Problem` or `Start` tag is worked out \
             from the rest of the record.";
    }
}
