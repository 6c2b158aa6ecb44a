use super::facts::{PlayoutError, Policy, SimulationText};
use crate::message::fr::{French, plural};
use crate::rules::anglicorum::Win;
use crate::rules::{Game, Outcome};

impl French for PlayoutError {
    fn french(&self) -> String {
        match self {
            Self::HasBegun { turns } => format!(
                "on ne joue au hasard qu'une partie qui n'a pas commencé, et celle-ci compte déjà {}",
                plural(*turns, "coup")
            ),
            Self::NoSuchTurn { turn, turns } => format!(
                "il n'y a pas de coup {turn}\u{a0}: la partie compte {}",
                plural(*turns, "coup")
            ),
            Self::IsOver(outcome) => format!(
                "la partie est déjà finie ({})\u{a0}; reprenez-la plus tôt, avec --at",
                outcome.french()
            ),
            Self::SolitaireEnds => {
                "une partie de solitaire finit toujours, et n'est jamais interrompue".into()
            }
            Self::OtherGames => {
                "ces parties n'ont pas les mêmes règles, le même départ, le même joueur ou la même graine".into()
            }
        }
    }
}

impl French for Policy {
    fn french(&self) -> String {
        match self {
            Self::Moves => {
                "dés équilibrés, joués un à un\u{a0}; chaque déplacement est tiré au sort"
            }
            Self::Engine { calls, looks_ahead } => {
                let engine =
                    if *looks_ahead { "le moteur, avec anticipation," } else { "le moteur" };
                return match calls {
                    true => format!(
                        "{engine} annonce l'un de ses meilleurs jets, et tient les deux camps"
                    ),
                    false => format!("dés équilibrés\u{a0}; {engine} tient les deux camps"),
                };
            }
            Self::Jumps => "chaque saut est tiré au sort parmi les sauts possibles",
            Self::VacancyAndJumps => "le trou vide est tiré au sort, puis chaque saut",
        }
        .into()
    }
}

impl French for SimulationText {
    fn french(&self) -> String {
        match self {
            Self::Title { games, game, seed } => {
                let game = match game {
                    Game::Anglicorum => "Ludus Anglicorum",
                    Game::Solitaire => "solitaire",
                };
                format!("{} de {game}, graine {seed}", plural(*games, "partie"))
            }
            Self::Play(policy) => format!("jeu\u{a0}: {}", policy.french()),
            Self::AfterTurn(turn) => format!("départ\u{a0}: après le coup {turn} de la partie"),
            Self::Limit(turns) => {
                format!("limite\u{a0}: une partie est interrompue après {}", plural(*turns, "coup"))
            }
            Self::Ending(Outcome::Unfinished) => "interrompue".into(),
            Self::Outcome => "issue".into(),
            // A table has no room for the whole phrase.
            Self::Ending(Outcome::Won(side, Win::BearOff)) => {
                format!("{} sort ses jetons", side.french())
            }
            Self::Ending(outcome) => outcome.french(),
            Self::Games => "parties".into(),
            Self::Share => "part".into(),
            Self::Interval => "intervalle à 95\u{a0}%".into(),
            Self::Between(low, high) => format!("{low} à {high}"),
            Self::NoInterval => "aucun".into(),
            Self::PerGame => "par partie".into(),
            Self::Mean => "moyenne".into(),
            Self::Min => "min".into(),
            Self::Median => "médiane".into(),
            Self::Max => "max".into(),
            Self::IntervalOfMean => "moyenne, intervalle à 95\u{a0}%".into(),
            Self::Turns => "coups".into(),
            Self::Jumps => "sauts".into(),
            Self::Hits => "jetons frappés".into(),
            Self::PegsLeft => "boules restantes".into(),
        }
    }
}
