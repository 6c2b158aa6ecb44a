//! A workbench in English.

use super::{Choice, FieldLabel, Finding, Opening, Pairing};
use crate::message::Language;
use crate::message::en::{English, all_of};
use crate::message::quoted;
use crate::notation::{Holes, TagName, Word};
use crate::resolve::Points;
use crate::rules::anglicorum::{BearOff, Dice, DiceUse, Entry, Lympolding};

impl English for FieldLabel {
    fn english(&self) -> String {
        match self.0 {
            TagName::DiceUse => "Dice to be played",
            TagName::BearOff => "Bearing off",
            TagName::Entry => "Entering",
            TagName::Points => "Names of the points",
            TagName::Holes => "Names of the holes",
            tag => tag.word(),
        }
        .into()
    }
}

impl English for Choice {
    fn english(&self) -> String {
        match self {
            Self::Dice(Dice::Three) => "Three dice",
            Self::Dice(Dice::TwoAndSix) => "Two dice and a 6",
            Self::Dice(Dice::Chosen) => "Chosen by the player",
            Self::DiceUse(DiceUse::Playable) => "Until none can be played",
            Self::DiceUse(DiceUse::Most) => "As many as possible",
            Self::BearOff(BearOff::Farthest) => "The farthest man first",
            Self::BearOff(BearOff::Free) => "Any man",
            Self::Entry(Entry::Vacant) => "Never on one's own men",
            Self::Entry(Entry::Own) => "On one's own men too",
            Self::Lympolding(Lympolding::Figure) => "The figure wins",
            Self::Lympolding(Lympolding::Off) => "The figure ends nothing",
            Self::Points(Points::Numbers) => "Numbers, 1 to 24",
            Self::Points(Points::Letters) => "The manuscript's letters",
            Self::Points(Points::Own) => "Each side from 24 to 1",
            Self::Holes(Holes::Algebraic) => "a1 at the top",
            Self::Holes(Holes::Chess) => "a1 at the bottom",
            Self::Holes(Holes::Numbered) => "Numbers from 1",
            Self::Holes(Holes::Numbered0) => "Numbers from 0",
            Self::Holes(Holes::RowColumn) => "Row, then column",
            Self::Holes(Holes::ColumnRow) => "Column, then row",
            Self::Holes(Holes::Letters) => "Letters",
        }
        .into()
    }
}

impl English for Pairing<'_> {
    fn english(&self) -> String {
        format!("{} against {}", self.0, self.1)
    }
}

impl English for Finding {
    fn english(&self) -> String {
        match self {
            Self::Worth { chance, cost, is_played } => {
                let played = if *is_played { ", as played" } else { "" };
                let chance = chance.percent(Language::English);
                let rank = cost.map_or("the best".into(), |cost| {
                    format!("{} points less", cost.points(Language::English))
                });
                format!("{chance}, {rank}{played}")
            }
            Self::Better { turn, cost } => format!(
                "It costs an estimated {} points. The engine plays {turn}.",
                cost.points(Language::English)
            ),
            Self::LostHere => "This turn lost the game.".into(),
        }
    }
}

impl English for Opening {
    fn english(&self) -> String {
        match self {
            Self::TooLarge { mebibytes } => {
                format!("the text is too large: it may have at most {mebibytes} MiB")
            }
            Self::Remediable { why, remedy } => format!("{}; {}", why.english(), remedy.english()),
            Self::MoreLeftOut(count) => format!("other records left out: {count}"),
            Self::WebPage => "this is a web page, not a record; open it in a browser".into(),
            Self::Binary => "this file is not text".into(),
            Self::Recoded { line } => format!(
                "line {line} is not valid Unicode, and its encoding was guessed; check the accents"
            ),
            Self::FromJson => "the JSON was converted to the notation".into(),
            Self::UnknownFields(names) => {
                format!(
                    "unknown fields were left out: {}",
                    all_of(names.iter().map(|it| quoted(it)))
                )
            }
            Self::LeftOut { line, why } => {
                format!("the record on line {line} was left out: {}", why.english())
            }
            #[cfg(feature = "markdown")]
            Self::FromArticle => "only the article's records were opened, without its prose".into(),
        }
    }
}
