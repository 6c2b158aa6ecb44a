//! French grammar, and the words for the rules' own values. `docs/french.md` lists the terms.

use std::fmt::Display;

use super::text::listed;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::solitaire::Board;
use crate::rules::{Game, Outcome};

pub(crate) trait French {
    fn french(&self) -> String;
}

/// `0 coup`, `1 coup`, `2 coups rejoués`: every word of `noun` agrees.
pub(crate) fn plural<N: Display + PartialOrd + From<u8>>(count: N, noun: &str) -> String {
    match count > N::from(1) {
        true => format!("{count} {}s", noun.replace(' ', "s ")),
        false => format!("{count} {noun}"),
    }
}

/// `a, b et c`.
pub(crate) fn all_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "et")
}

/// `a, b ou c`.
pub(crate) fn one_of(items: impl IntoIterator<Item = impl Display>) -> String {
    listed(items, "ou")
}

impl French for Game {
    fn french(&self) -> String {
        match self {
            Self::Anglicorum => "jeu anglais",
            Self::Solitaire => "solitaire",
        }
        .into()
    }
}

impl French for Side {
    fn french(&self) -> String {
        match self {
            Self::Red => "Rouge",
            Self::White => "Blanc",
        }
        .into()
    }
}

/// It is said of `la partie`.
impl French for Outcome {
    fn french(&self) -> String {
        match self {
            Self::Unfinished => "inachevée".into(),
            Self::Won(side, win) => format!("{} gagne {}", side.french(), win.french()),
            Self::Draw => "partie nulle".into(),
            Self::DrawByAgreement => "nulle par accord".into(),
            Self::Solved => "gagnée".into(),
            Self::Stuck => "perdue".into(),
        }
    }
}

impl French for Win {
    fn french(&self) -> String {
        match self {
            Self::BearOff => "en sortant tous ses jetons",
            Self::Lympolding => "par lympolding",
            Self::Lurching => "par lurching",
            Self::Resignation => "par abandon",
        }
        .into()
    }
}

impl French for Board {
    fn french(&self) -> String {
        match self {
            Self::French => "le plateau français",
            Self::English => "le plateau anglais",
        }
        .into()
    }
}
