//! A workbench in French.

use super::{Choice, FieldLabel, Finding, Opening, Pairing};
use crate::message::Language;
use crate::message::fr::{French, all_of};
use crate::message::quoted;
use crate::notation::{Holes, TagName, Word};
use crate::resolve::Points;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding};

impl French for FieldLabel {
    fn french(&self) -> String {
        match self.0 {
            TagName::Title => "Titre",
            TagName::Red => "Rouge",
            TagName::White => "Blanc",
            TagName::Player => "Joueur",
            TagName::Dice => "Dés",
            TagName::DiceUse => "Dés à jouer",
            TagName::BearOff => "Sortie",
            TagName::Entry => "Rentrée",
            TagName::Points => "Noms des cases",
            TagName::Holes => "Noms des trous",
            tag => tag.word(),
        }
        .into()
    }
}

impl French for Choice {
    fn french(&self) -> String {
        match self {
            Self::Dice(Dice::Three) => "Trois dés",
            Self::Dice(Dice::TwoAndSix) => "Deux dés et un 6",
            Self::Dice(Dice::Chosen) => "Choisis par le joueur",
            Self::DiceUse(DiceUse::Playable) => "Tant qu'un dé est jouable",
            Self::DiceUse(DiceUse::Most) => "Le plus possible",
            Self::BearOff(BearOff::Farthest) => "Le jeton le plus éloigné d'abord",
            Self::BearOff(BearOff::Free) => "N'importe quel jeton",
            Self::Entry(Entry::Vacant) => "Jamais sur ses propres jetons",
            Self::Entry(Entry::Own) => "Même sur ses propres jetons",
            Self::Lympolding(Lympolding::Figure) => "La figure gagne",
            Self::Lympolding(Lympolding::Off) => "La figure ne termine rien",
            Self::Points(Points::Numbers) => "Numéros de 1 à 24",
            Self::Points(Points::Letters) => "Lettres du manuscrit",
            Self::Points(Points::Own) => "Chaque camp de 24 à 1",
            Self::Holes(Holes::Algebraic) => "a1 en haut",
            Self::Holes(Holes::Chess) => "a1 en bas",
            Self::Holes(Holes::Numbered) => "Numéros à partir de 1",
            Self::Holes(Holes::Numbered0) => "Numéros à partir de 0",
            Self::Holes(Holes::RowColumn) => "Ligne, puis colonne",
            Self::Holes(Holes::ColumnRow) => "Colonne, puis ligne",
            Self::Holes(Holes::Letters) => "Lettres",
        }
        .into()
    }
}

impl French for Pairing<'_> {
    fn french(&self) -> String {
        format!("{} contre {}", self.0, self.1)
    }
}

impl French for Finding {
    fn french(&self) -> String {
        match self {
            Self::Worth { chance, cost, is_played } => {
                let played = if *is_played { ", coup joué" } else { "" };
                let chance = chance.percent(Language::French);
                let rank = cost.map_or("le meilleur".into(), |cost| {
                    format!("{}\u{a0}pt de moins", cost.points(Language::French))
                });
                format!("{chance}, {rank}{played}")
            }
            Self::Better { turn, cost } => format!(
                "Son coût est estimé à {}\u{a0}pt. Le moteur joue {turn}.",
                cost.points(Language::French)
            ),
            Self::LostHere => "Ce coup a fait perdre la partie.".into(),
        }
    }
}

impl French for Opening {
    fn french(&self) -> String {
        match self {
            Self::TooLarge { mebibytes } => {
                format!("le texte est trop volumineux\u{a0}: il est limité à {mebibytes}\u{a0}Mio")
            }
            Self::Remediable { why, remedy } => {
                format!("{}\u{a0}; {}", why.french(), remedy.french())
            }
            Self::MoreLeftOut(count) => format!("autres parties omises\u{a0}: {count}"),
            Self::WebPage => {
                "c'est une page web, et non une partie\u{a0}; ouvrez-la dans un navigateur".into()
            }
            Self::Binary => "ce fichier n'est pas du texte".into(),
            Self::Recoded { line } => format!(
                "la ligne {line} n'est pas de l'Unicode valide, et son encodage a été deviné\u{a0}; vérifiez les accents"
            ),
            Self::FromJson => "le JSON a été converti dans la notation".into(),
            Self::UnknownFields(names) => format!(
                "des champs inconnus ont été omis\u{a0}: {}",
                all_of(names.iter().map(|it| quoted(it)))
            ),
            Self::LeftOut { line, why } => {
                format!("la partie de la ligne {line} a été omise\u{a0}: {}", why.french())
            }
            #[cfg(feature = "markdown")]
            Self::FromArticle => {
                "seules les parties de l'article ont été ouvertes, sans son texte".into()
            }
        }
    }
}
