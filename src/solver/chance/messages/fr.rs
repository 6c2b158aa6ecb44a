use super::facts::{ChanceError, ChanceText, Goal, WinText};
use crate::message::Language;
use crate::message::fr::{French, plural};
use crate::playout::messages::percent;

impl French for ChanceError {
    fn french(&self) -> String {
        match self {
            Self::NotAnglicorum => {
                "seul le jeu anglais a des camps qui gagnent, et ceci est un solitaire".into()
            }
            Self::TooManyTurns { most } => format!("une recherche porte sur {most} coups au plus"),
        }
    }
}

impl French for ChanceText {
    fn french(&self) -> String {
        match self {
            Self::Percent(fraction, share) => {
                format!("{fraction} ({})", percent(*share, Language::French))
            }
            Self::Tiny(fraction) => format!("{fraction} (moins de 0,01\u{a0}%)"),
            Self::NearlyCertain(fraction) => format!("{fraction} (plus de 99,99\u{a0}%)"),
        }
    }
}

fn how(goal: &Goal) -> String {
    let way = if goal.is_figure { "par la figure " } else { "" };
    format!("{way}en {} au plus", plural(goal.turns, "coup"))
}

fn chance_of(goal: &Goal) -> String {
    format!("La probabilité que {} gagne {}", goal.side.french(), how(goal))
}

impl French for WinText {
    fn french(&self) -> String {
        match self {
            Self::Unknown(goal, shortage) => {
                format!("{} n'est pas connue\u{a0}: {}.", chance_of(goal), shortage.french())
            }
            Self::Forced(goal) => {
                format!("{} gagne {}\u{a0}: le gain est forcé.", goal.side.french(), how(goal))
            }
            Self::NotForced(goal) => {
                format!("{} ne peut pas forcer le gain {}.", goal.side.french(), how(goal))
            }
            Self::NoChance(goal) => {
                format!("{} n'a aucune chance de gagner {}.", goal.side.french(), how(goal))
            }
            Self::Chance(goal, chance) => format!("{} est de {chance}.", chance_of(goal)),
            Self::Over(outcome) => format!("La partie est finie\u{a0}: {}.", outcome.french()),
            Self::NoFigure => "Dans cette interprétation, la figure ne fait pas gagner.".into(),
            Self::NotCertain => "Le gain n'est pas forcé.".into(),
            Self::Sooner(turns) => format!("Il suffit de {}.", plural(*turns, "coup")),
            Self::Spoiler(roll) => {
                format!("Par exemple, le gain n'est pas assuré si le premier jet est {roll}.")
            }
            Self::Defence { mover, turn } => {
                format!("{} peut résister par {turn}.", mover.french())
            }
            Self::WinsFirst { mover, turn } => {
                format!("{} peut gagner le premier, par {turn}.", mover.french())
            }
            Self::Call { mover, turn } => format!("{} annonce {turn}.", mover.french()),
            Self::Table { mover, side } => format!(
                "Les meilleurs coups de {}, et la probabilité que {} gagne après chacun\u{a0}:",
                mover.french(),
                side.french()
            ),
        }
    }
}
