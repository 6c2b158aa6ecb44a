use super::facts::{Mark, Note, RankingText, Tenths};
use crate::message::Language;
use crate::message::fr::French;

const HALF: &str = "nulle vaut un demi-gain.";

fn percent(chance: &Tenths) -> String {
    chance.percent(Language::French)
}

/// Abbreviated, so that it need not agree with its number.
fn points(cost: &Tenths) -> String {
    cost.points(Language::French) + "\u{a0}pt"
}

impl French for Mark {
    fn french(&self) -> String {
        match self {
            Self::Doubtful => "Coup douteux",
            Self::Mistake => "Erreur",
            Self::Blunder => "Gaffe",
        }
        .into()
    }
}

impl French for Note {
    fn french(&self) -> String {
        match self {
            Self::Heading { looks_ahead } => format!(
                "Analyse du moteur, {} anticipation. Les chances sont des estimations\u{a0}; une {HALF}",
                if *looks_ahead { "avec" } else { "sans" }
            ),
            Self::Caveat(caveat) => format!("Attention, {caveat}."),
            Self::Course { start, turn: 0, .. } => {
                format!("Les chances de Rouge sont estimées à {} au départ.", percent(start))
            }
            Self::Course { start, end, turn } => format!(
                "Les chances de Rouge sont estimées à {} au départ, et à {} après le coup {turn}.",
                percent(start),
                percent(end)
            ),
            Self::CutShort(turn) => format!("L'analyse s'arrête après le coup {turn}."),
            Self::Tally { side, choices: 0, .. } => {
                format!("{} n'a eu aucun choix à faire.", side.french())
            }
            Self::Tally { side, best, choices, cost } => format!(
                "{} a égalé le moteur {best} fois sur {choices} où il avait le choix, et sa perte totale est estimée à {}.",
                side.french(),
                points(cost)
            ),
            Self::Worst { side, turn, cost } => format!(
                "Le pire coup de {} est le coup {turn}, d'un coût estimé à {}.",
                side.french(),
                points(cost)
            ),
            Self::Marked { mark, cost, chance } => format!(
                "{} {}\u{a0}: son coût est estimé à {}, et il reste {} de chances.",
                mark.sign(),
                mark.french(),
                points(cost),
                percent(chance)
            ),
            Self::Better(chance) => {
                format!("Le coup du moteur, avec des chances estimées à {}.", percent(chance))
            }
            Self::AlsoBest(chance) => format!(
                "C'est aussi le coup du moteur, avec des chances estimées à {}.",
                percent(chance)
            ),
        }
    }
}

impl French for RankingText {
    fn french(&self) -> String {
        match self {
            Self::Heading { side, roll: Some(roll) } => format!(
                "Les coups de {} pour {roll}, par chances estimées. Une {HALF}",
                side.french()
            ),
            Self::Heading { side, roll: None } => format!(
                "Le meilleur coup de {} pour chaque jet, par chances estimées. Une {HALF}",
                side.french()
            ),
            Self::Chance => "Chances".into(),
            Self::Cost => "Coût".into(),
            Self::Play => "Coup".into(),
            Self::Played => "(joué)".into(),
            Self::Wins => "(gagne)".into(),
        }
    }
}
