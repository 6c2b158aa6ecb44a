//! Diagrams in French.

use super::{
    Headline, Label, Overflow, Pile, Standing, Suggestion, Whereabouts, megabytes, problem_name,
    with_commas,
};
use crate::message::fr::{French, plural};
use crate::notation::PlaceName;
use crate::rules::Game;
use crate::rules::anglicorum::Side;

impl French for Label {
    fn french(&self) -> String {
        match *self {
            Self::Side(side) => return side.french(),
            Self::Man(Side::Red) => "R",
            Self::Man(Side::White) => "B",
            Self::Bar => "bord",
            Self::Off => "sortis",
            Self::JustMoved => "jeton joué",
            Self::PointLeft => "case quittée",
            Self::Hit => "frappe",
            Self::Peg => "boule",
            Self::EmptyHole => "trou",
            Self::HoleLeft => "départ",
            Self::PegTaken => "prise",
            Self::PegLanded => "arrivée",
            Self::Arrows => "Flèches",
            Self::Highlighted => "En évidence",
            Self::Holes => "Trous",
            Self::Goal => "But",
            Self::Player => "Joueur",
            Self::Date => "Date",
            Self::Source => "Source",
            Self::Game(Game::Anglicorum) => "Ludus Anglicorum",
            Self::Game(Game::Solitaire) => "Solitaire",
            Self::Problem(problem) => problem_name(problem),
            Self::Start(0) => "Départ",
            Self::Start(turns) => return format!("Après le coup {turns}"),
            Self::Variation => "Variante",
            Self::Sketch => "Croquis",
            Self::Sketches(count) => return format!("{count} croquis"),
            Self::Record(number) => return format!("Partie {number}"),
        }
        .into()
    }
}

impl French for Standing {
    fn french(&self) -> String {
        match *self {
            Self::ToPlay(side) => format!("À {} de jouer.", side.french()),
            Self::Won(winner, win) => format!("{} gagne {}.", winner.french(), win.french()),
            Self::Lympolded { loser, first, last } => format!(
                "{} est lympoldé\u{a0}: il doit rentrer un jeton, et les siens occupent les cases {first} à {last}.",
                loser.french()
            ),
            Self::Drawn => "Partie nulle\u{a0}: aucun camp ne peut plus jouer.".into(),
            Self::DrawnByAgreement => "Partie nulle d'un commun accord.".into(),
            Self::Pegs(pegs) => format!("{}.", plural(pegs, "boule")),
            Self::Solved { pegs } => format!("Partie gagnée\u{a0}: {}.", plural(pegs, "boule")),
            Self::Stuck { pegs } => format!("Partie perdue\u{a0}: {}.", plural(pegs, "boule")),
        }
    }
}

impl French for Headline {
    fn french(&self) -> String {
        match self {
            Self::IllegalTurn => "Coup illégal",
            Self::IllegibleTurn => "Coup illisible",
            Self::NotPlayed => "Coup non joué",
            Self::WrongCheckpoint => "Position annoncée erronée",
            Self::WrongResult => "Résultat erroné",
            Self::Unreadable => "La suite est illisible",
            Self::UnreadableVariation => "Une variante antérieure est illisible",
        }
        .into()
    }
}

impl French for Suggestion<'_> {
    fn french(&self) -> String {
        format!("Il faut peut-être lire {}.", self.0)
    }
}

impl French for Whereabouts {
    fn french(&self) -> String {
        match self {
            Self::Nowhere => "Le plateau est vide.".into(),
            Self::Men(side, piles) => {
                format!("{}\u{a0}: {}.", side.french(), with_commas(piles, Pile::french))
            }
            Self::Pegs(holes) => {
                format!("Boules\u{a0}: {}.", with_commas(holes, PlaceName::to_string))
            }
        }
    }
}

impl French for Pile {
    fn french(&self) -> String {
        match self {
            Self::OnTheBar(men) => format!("{men} sur le bord"),
            Self::On(men, point) => format!("{men} en {point}"),
            Self::Off(men) => format!("{men} hors du tablier"),
        }
    }
}

impl French for Overflow {
    fn french(&self) -> String {
        let size = |bytes| {
            let in_megabytes = |count| format!("{count}\u{a0}Mo");
            megabytes(bytes).map_or_else(|| plural(bytes, "octet"), in_megabytes)
        };
        match *self {
            Self::CutShort(limit) => format!(
                "La suite est omise\u{a0}: une image ou une page est limitée à {}.",
                size(limit)
            ),
            Self::Refused(limit) => format!(
                "dessin trop volumineux\u{a0}: une image ou une page est limitée à {}",
                size(limit)
            ),
        }
    }
}
