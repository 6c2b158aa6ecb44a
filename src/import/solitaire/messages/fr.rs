//! The importer's messages in French.

use super::facts::{Decider, DrawnTag, How, ImportHelp, Jumps, Names, Parts, Pictures, Refused};
use crate::message::fr::{French, one_of, plural};
use crate::message::text::quoted;

impl French for How {
    fn french(&self) -> String {
        let jumps = self.jumps.as_ref().map(|Jumps { names, parts, first: (theirs, ours) }| {
            let parts = match parts {
                Parts::Ends => "d'un trou à un autre",
                Parts::LandingFirst => "dont l'arrivée est écrite en premier",
                Parts::WithMiddle => "avec le trou sauté",
                Parts::Direction => "donnés par un trou et une direction",
            };
            let sample = if theirs == ours {
                String::new()
            } else {
                format!(", où {} vaut `{ours}`", quoted(theirs))
            };
            format!("des sauts {parts}, {}{sample}", names.french())
        });
        let pictures = self.pictures.as_ref().map(|Pictures { count, peg, .. }| {
            format!("{} du plateau, où {} est une boule", plural(*count, "dessin"), quoted(peg))
        });
        format!(
            "lu comme {}",
            jumps.into_iter().chain(pictures).collect::<Vec<_>>().join("\u{a0}; et ")
        )
    }
}

impl French for Names {
    fn french(&self) -> String {
        match *self {
            Self::Squares { first } => format!("en cases dont les rangées partent de {first}"),
            Self::Counted { board, first } => {
                format!("en numéros à partir de {first} sur {}", board.french())
            }
            Self::Grid { width, first } => {
                format!("en numéros à partir de {first} sur une grille de {width} colonnes")
            }
            Self::Pairs { first: ..0 } => "en rangées et colonnes comptées depuis le centre".into(),
            Self::Pairs { first } => format!("en rangées et colonnes à partir de {first}"),
            Self::MirroredLetters => "en lettres avec `x` au centre".into(),
            Self::Alphabet(board) => format!("en lettres à partir de `a` sur {}", board.french()),
            Self::Key => "avec les noms que donne son dessin".into(),
        }
    }
}

impl French for DrawnTag {
    fn french(&self) -> String {
        format!(
            "la balise {} est lue comme un dessin, où {} est une boule",
            self.tag,
            quoted(&self.peg)
        )
    }
}

impl French for Refused {
    fn french(&self) -> String {
        match self {
            Self::Unexplained(text) => format!(
                "{} fait peut-être partie d'un saut, mais ne se lit pas comme tel",
                quoted(text)
            ),
            Self::TwoReadings([one, other]) if one.french() == other.french() => {
                format!("ces sauts, {}, donnent deux parties différentes", one.french())
            }
            Self::TwoReadings([one, other]) => {
                format!(
                    "ces sauts donnent une partie {}, et une autre {}",
                    one.french(),
                    other.french()
                )
            }
            Self::BrokenPicture => {
                "ceci ressemble au dessin d'un plateau, mais ne se lit pas comme tel".into()
            }
            Self::PictureDoesNotFollow => {
                "aucun coup ne mène du plateau précédent à celui-ci".into()
            }
        }
    }
}

impl French for ImportHelp {
    fn french(&self) -> String {
        match self {
            Self::Format => "`lympold fmt` l'écrit dans la notation".into(),
            Self::MendOrRemove => "écrivez-le comme les autres sauts, ou retirez-le".into(),
            Self::AddTag(Decider::Holes(values)) => {
                let tags = values.iter().map(|value| format!("`[Holes \"{value}\"]`"));
                format!(
                    "ajoutez {}, ou une balise `Start` comme `[Start \"all but d4\"]`",
                    one_of(tags)
                )
            }
            Self::AddTag(Decider::Board) => {
                "ajoutez `[Board \"french\"]` ou `[Board \"english\"]`".into()
            }
            Self::AddTag(Decider::Start) => {
                "ajoutez une balise `Start`, comme `[Start \"all but d4\"]`".into()
            }
            Self::DrawBoard => {
                "un plateau a sept rangées, un signe pour les boules et un pour les trous vides"
                    .into()
            }
            Self::PasteOneBoard => {
                "donnez un seul plateau, un départ et un but, ou le plateau après chaque coup"
                    .into()
            }
        }
    }
}
