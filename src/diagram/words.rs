//! A diagram's own words, in each language. The French terms are those of the sources.

use super::Language;
use super::scene::Spot;
use crate::notation::Name;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::solitaire::Problem;

impl Language {
    pub(super) fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }

    pub(super) fn side(self, side: Side) -> &'static str {
        match side {
            Side::Red => self.pick("Red", "Rouge"),
            Side::White => self.pick("White", "Blanc"),
        }
    }

    pub(super) fn bar(self) -> &'static str {
        self.pick("bar", "bord")
    }

    pub(super) fn off(self) -> &'static str {
        self.pick("off", "sortis")
    }

    pub(super) fn goal(self) -> &'static str {
        self.pick("Goal", "But")
    }

    /// `label: text`, with the blank that French puts before a colon.
    pub(super) fn labelled(self, label: &str, text: &str) -> String {
        format!("{label}{} {text}", self.pick(":", "\u{a0}:"))
    }

    /// The heading of a position that no turn of its own line led to.
    pub(super) fn line_start(self, turns: usize) -> String {
        match turns {
            0 => self.pick("Start", "Départ").to_owned(),
            _ => format!("{} {turns}", self.pick("After turn", "Après le coup")),
        }
    }

    pub(super) fn variation(self) -> &'static str {
        self.pick("Variation", "Variante")
    }

    pub(super) fn to_play(self, side: Side) -> String {
        let side = self.side(side);
        self.pick(format!("{side} to play."), format!("À {side} de jouer."))
    }

    pub(super) fn won(self, winner: Side, win: Win) -> String {
        let how = match win {
            Win::BearOff => self.pick("by bearing off", "en sortant tous ses jetons"),
            Win::Lympolding => self.pick("by lympolding", "par lympolding"),
            Win::Lurching => self.pick("by lurching", "par lurching"),
            Win::Resignation => self.pick("by resignation", "par abandon"),
        };
        format!("{} {} {how}.", self.side(winner), self.pick("wins", "gagne"))
    }

    pub(super) fn lympolded(self, loser: Side, [first, last]: [Name; 2]) -> String {
        let loser = self.side(loser);
        self.pick(
            format!("{loser} is lympolded: he has a man to enter, and his own men fill {first}-{last}."),
            format!("{loser} est lympoldé\u{a0}: il doit rentrer un jeton, et les siens occupent {first}-{last}."),
        )
    }

    pub(super) fn drawn(self) -> &'static str {
        self.pick(
            "The game is drawn: neither side can play any die.",
            "Partie nulle\u{a0}: aucun camp ne peut plus jouer.",
        )
    }

    pub(super) fn pegs(self, count: usize) -> String {
        let is_plural = self.pick(count != 1, count > 1);
        format!("{count} {}{}", self.pick("peg", "boule"), if is_plural { "s" } else { "" })
    }

    /// What a legend says of each.
    pub(super) fn spots(self) -> [(Spot, &'static str); 5] {
        [
            (Spot::Peg, self.pick("peg", "boule")),
            (Spot::Empty, self.pick("hole", "trou")),
            (Spot::Left, self.pick("left", "départ")),
            (Spot::Taken, self.pick("taken", "prise")),
            (Spot::Landed, self.pick("landed", "arrivée")),
        ]
    }

    pub(super) fn just_moved(self) -> &'static str {
        self.pick("just moved", "jeton joué")
    }

    pub(super) fn left(self) -> &'static str {
        self.pick("left", "case quittée")
    }

    pub(super) fn hit(self) -> &'static str {
        self.pick("hit", "frappe")
    }

    pub(super) fn solved(self) -> &'static str {
        self.pick("Solved", "Partie gagnée")
    }

    pub(super) fn stuck(self) -> &'static str {
        self.pick("Stuck", "Partie perdue")
    }

    pub(super) fn fix(self, fix: &str) -> String {
        self.pick(format!("Perhaps {fix} was meant."), format!("Il faut peut-être lire {fix}."))
    }
}

/// The problems have French names in either language.
pub(super) const fn problem_name(problem: Problem) -> &'static str {
    match problem {
        Problem::Croix => "La Croix",
        Problem::Octogone => "L'Octogone",
        Problem::Triolet => "Le Triolet",
        Problem::Lecteur => "Le Lecteur et ses auditeurs",
    }
}
