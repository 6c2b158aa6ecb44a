use super::{ASketch, Origin, Played, RecordError};
use crate::message::fr::plural;
use crate::message::{French, quoted};
use crate::notation::RECORD_LIMIT;
use crate::rules::anglicorum::Dice;

impl French for RecordError {
    fn french(&self) -> String {
        match self {
            Self::SeveralRecords => {
                "le texte contient plusieurs parties\u{a0}: utilisez un `Reader`".into()
            }
            Self::PlayOfAnotherGame(game) => {
                format!(
                    "une partie de {} ne peut pas contenir les coups d'un autre jeu",
                    game.french()
                )
            }
            Self::DefaultGameDiffers(game) => {
                format!("la balise Game ne désigne pas le jeu demandé, le {}", game.french())
            }
            Self::TooLargeToWrite => format!(
                "une fois écrite, la partie dépasserait la limite de {} Mio et ne pourrait pas être relue",
                RECORD_LIMIT >> 20
            ),
            Self::Unwritable(turn) => format!(
                "{} contient un signe que la notation ne peut pas écrire, comme un retour chariot",
                turn.map_or("un commentaire du départ".into(), |turn| format!("le coup {turn}"))
            ),
            Self::NotARoll(text, Dice::TwoAndSix) => format!(
                "{} n'est pas un jet\u{a0}: avec two-and-six, il faut deux dés de 1 à 6, suivis ou non du 6",
                quoted(text)
            ),
            Self::NotARoll(text, _) => {
                format!(
                    "{} n'est pas un jet\u{a0}: il faut trois dés de 1 à 6, comme 665",
                    quoted(text)
                )
            }
            Self::NotAJump(text) => format!("{} n'est pas un saut, comme `d2-d4`", quoted(text)),
            Self::NotACode(text) => format!("il n'y a pas de diagnostic {}", quoted(text)),
            Self::IsASketch => "il s'agit d'un croquis, qui ne se joue pas\u{a0}; une partie tient sa position d'une balise Start".into(),
            Self::NeedsDice => "il faut les dés pour le jeu anglais".into(),
            Self::HasNoDice => "le solitaire se joue sans dés".into(),
            Self::NotOneTurn => "le texte doit contenir un coup, et un seul".into(),
            Self::PlayOfAnotherPosition => "ce coup part d'une autre position".into(),
            Self::TooDeepToCount(depth) => format!(
                "la profondeur {depth} a trop de positions ou de suites à compter\u{a0}; demandez-en une plus faible"
            ),
        }
    }
}

impl French for Played {
    fn french(&self) -> String {
        let mut played =
            plural(self.turns, if self.outcome.is_some() { "coup" } else { "coup rejoué" });
        if let Some((jumps, moves)) = self.jumps_and_moves {
            played += &format!(" ({}, {})", plural(jumps, "saut"), plural(moves, "rafle"));
        }
        match self.outcome {
            Some(outcome) => format!("{played}, {}", outcome.french()),
            None => played,
        }
    }
}

impl French for ASketch {
    fn french(&self) -> String {
        "un croquis".into()
    }
}

impl French for Origin {
    fn french(&self) -> String {
        match self {
            Self::Source => "la source",
            Self::Both => "la source, dont nous comblons les lacunes",
            Self::Ours => "notre choix, là où la source ne dit rien",
            Self::Notation => "notre choix, propre à la notation",
        }
        .into()
    }
}
