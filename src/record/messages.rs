//! How a record fared, and why the library cannot do what it was asked with one.
//!
//! A `String` here is the caller's text.

use crate::message::{English, French, en, fr, messages, quoted};
use crate::notation::RECORD_LIMIT;
use crate::rules::anglicorum::Dice;
use crate::rules::{Game, Outcome};

messages! {
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub(crate) enum RecordError {
        SeveralRecords =>
            en: "the text holds more than one record: use a `Reader`",
            fr: "le texte contient plusieurs parties\u{a0}: utilisez un `Reader`";
        PlayOfAnotherGame(game: Game) =>
            en: "a record of {game} cannot hold play from another game",
            fr: format!(
                "une partie de {} ne peut pas contenir les coups d'un autre jeu",
                game.french()
            );
        DefaultGameDiffers(game: Game) =>
            en: "the Game tag does not agree with the game, {game}",
            fr: format!("la balise Game ne désigne pas le jeu demandé, le {}", game.french());
        TooLargeToWrite =>
            en: format!(
                "written out, the record would be past the limit of {} MiB, and could not be read back",
                RECORD_LIMIT >> 20
            ),
            fr: format!(
                "une fois écrite, la partie dépasserait la limite de {} Mio et ne pourrait pas être relue",
                RECORD_LIMIT >> 20
            );
        /// The notation cannot hold something in this turn, or with `None` in a comment of the start.
        Unwritable(turn: Option<usize>) =>
            en: format!(
                "{} holds something that the notation cannot, such as a carriage return",
                turn.map_or("a comment of the start".into(), |turn| format!("turn {turn}"))
            ),
            fr: format!(
                "{} contient un signe que la notation ne peut pas écrire, comme un retour chariot",
                turn.map_or("un commentaire du départ".into(), |turn| format!("le coup {turn}"))
            );
        NotARoll(text: String, dice: Dice) =>
            en: format!("{} is not a roll: {}", quoted(text), match dice {
                Dice::TwoAndSix => "under two-and-six it is two dice from 1 to 6, with or without the third 6",
                _ => "it is three dice from 1 to 6, such as 665",
            }),
            fr: format!("{} n'est pas un jet\u{a0}: {}", quoted(text), match dice {
                Dice::TwoAndSix => "avec two-and-six, il faut deux dés de 1 à 6, suivis ou non du 6",
                _ => "il faut trois dés de 1 à 6, comme 665",
            });
        NotAJump(text: String) =>
            en: format!("{} is not a jump, such as `d2-d4`", quoted(text)),
            fr: format!("{} n'est pas un saut, comme `d2-d4`", quoted(text));
        NotACode(text: String) =>
            en: format!("there is no diagnostic {}", quoted(text)),
            fr: format!("il n'y a pas de diagnostic {}", quoted(text));
        IsASketch =>
            en: "this record is a sketch, which has no game to play; a game takes its position from a Start tag",
            fr: "il s'agit d'un croquis, qui ne se joue pas\u{a0}; une partie tient sa position d'une balise Start";
        NoSuchTurn { turn: usize, turns: usize } =>
            en: format!("there is no turn {turn}: the record has {}", en::plural(*turns, "turn")),
            fr: format!(
                "il n'y a pas de coup {turn}\u{a0}: la partie compte {}",
                fr::plural(*turns, "coup")
            );
        NeedsDice =>
            en: "Ludus Anglicorum needs the dice",
            fr: "il faut les dés pour le jeu anglais";
        HasNoDice =>
            en: "solitaire has no dice",
            fr: "le solitaire se joue sans dés";
        NotOneTurn =>
            en: "the text is not one turn",
            fr: "le texte doit contenir un coup, et un seul";
        PlayOfAnotherPosition =>
            en: "that play is from another position",
            fr: "ce coup part d'une autre position";
        TooDeepToCount(depth: u32) =>
            en: "depth {depth} has too many positions or lines to count; ask for a smaller depth",
            fr: "la profondeur {depth} a trop de positions ou de suites à compter\u{a0}; demandez-en une plus faible";
    }
}

/// The turns of a main line that were replayed, and where they lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) turns: usize,
    pub(crate) jumps_and_moves: Option<(usize, usize)>,
    /// `None` if the record has an error, which its outcome would seem to deny.
    pub(crate) outcome: Option<Outcome>,
}

impl English for Played {
    fn english(&self) -> String {
        let mut played = en::plural(self.turns, "turn");
        if let Some((jumps, moves)) = self.jumps_and_moves {
            played += &format!(" ({}, {})", en::plural(jumps, "jump"), en::plural(moves, "move"));
        }
        match self.outcome {
            Some(outcome) => format!("{played}, {outcome}"),
            None => format!("{played} replayed"),
        }
    }
}

impl French for Played {
    fn french(&self) -> String {
        let mut played =
            fr::plural(self.turns, if self.outcome.is_some() { "coup" } else { "coup rejoué" });
        if let Some((jumps, moves)) = self.jumps_and_moves {
            played +=
                &format!(" ({}, {})", fr::plural(jumps, "saut"), fr::plural(moves, "mouvement"));
        }
        match self.outcome {
            Some(outcome) => format!("{played}, {}", outcome.french()),
            None => played,
        }
    }
}

/// What a sketch has in the place of turns and an outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ASketch;

impl English for ASketch {
    fn english(&self) -> String {
        "a sketch".into()
    }
}

impl French for ASketch {
    fn french(&self) -> String {
        "un croquis".into()
    }
}
