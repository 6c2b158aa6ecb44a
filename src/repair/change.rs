//! What a repair does to one turn: a change, or the consequence of an earlier one.

use serde::Serialize;

use super::messages::{Account, Effect, NotePart, RepairNote, TurnNumber};
use crate::diagnostic::Branch;
use crate::message::{Language, Localize, Message};
use crate::notation::Word;
use crate::replay::Address;
use crate::rules::anglicorum::Side;

/// Where a turn stood in the record as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct TurnAddress {
    pub(super) turn: usize,
    /// The forks that lead to its line, of which the main line has none.
    pub(super) variation: Vec<Branch>,
}

impl TurnAddress {
    fn number(&self) -> TurnNumber {
        TurnNumber { number: self.turn, in_variation: !self.variation.is_empty() }
    }

    pub(super) fn address(&self) -> Address {
        Address::new(&self.variation, self.turn)
    }
}

/// A turn that a repair fills in, corrects, puts back or takes out.
///
/// It serializes as `lympold repair --json` prints it.
///
/// ```
/// use lympold::Language;
/// use lympold::repair::{ChangeKind, repair};
///
/// let repaired = repair(&"6?5: 1/7/12 1/7".parse()?, Language::English)?;
/// let change = &repaired.mending().changes()[0];
/// assert_eq!((change.kind, change.address().to_string().as_str()), (ChangeKind::Filled, "turn-1"));
/// assert_eq!(change.now.as_deref(), Some("665: 1/7/12 1/7"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    /// What it does.
    pub kind: ChangeKind,
    #[serde(flatten)]
    pub(super) at: TurnAddress,
    /// The turn as it was, in canonical spelling, unless it is inserted.
    pub was: Option<String>,
    /// The turn as it is now, unless it is removed.
    pub now: Option<String>,
    /// Whether its roll is a guess, and another would lead to the same position.
    pub other_dice_fit: bool,
    /// Whether it stood for words of an import that were no turn at all.
    #[serde(skip)]
    pub(super) was_words: bool,
}

impl Change {
    /// Where the turn stood before the repair. An inserted turn goes ahead of this one.
    pub fn address(&self) -> Address {
        self.at.address()
    }

    pub(super) fn note(&self, typed: Option<String>, is_certain: bool) -> RepairNote {
        let was = typed.or_else(|| self.was.clone()).unwrap_or_default();
        let mut parts = vec![match self.kind {
            ChangeKind::Filled | ChangeKind::Corrected => NotePart::Was(was),
            ChangeKind::Inserted => NotePart::LeftOut,
            ChangeKind::Removed if self.was_words => NotePart::NoTurn,
            ChangeKind::Removed => NotePart::Twice(was),
        }];
        if !is_certain {
            parts.push(NotePart::OtherRepairsFit);
        } else if self.other_dice_fit {
            parts.push(NotePart::OtherDiceFit);
        }
        RepairNote(parts)
    }
}

/// A canonical turn, with its side named in `language`.
fn with_side_in(turn: &str, language: Language) -> String {
    let translated =
        |(side, play)| Some(format!("{} {play}", Side::from_word(side)?.words(language)));
    turn.split_once(' ').and_then(translated).unwrap_or_else(|| turn.to_owned())
}

impl Localize for Change {
    fn localize(&self, language: Language) -> String {
        let turn = self.at.number();
        let [was, now] = [&self.was, &self.now]
            .map(|text| with_side_in(text.as_deref().unwrap_or_default(), language));
        let line = match self.kind {
            ChangeKind::Filled | ChangeKind::Corrected => Account::Becomes { turn, was, now },
            ChangeKind::Inserted => Account::LeftOut { turn, now },
            ChangeKind::Removed if self.was_words => Account::NoTurn(turn),
            ChangeKind::Removed => Account::Twice { turn, was },
        };
        match self.other_dice_fit {
            true => format!("{} {}", line.words(language), Account::OtherDiceFit.words(language)),
            false => line.words(language),
        }
    }
}

/// A turn with no slip of its own that plays out otherwise after an earlier change.
///
/// It serializes as `lympold repair --json` prints it.
///
/// ```
/// use lympold::Language;
/// use lympold::repair::{ConsequenceKind, repair};
///
/// let repaired = repair(&"665: 1/7/? 1/7 642: 24/12".parse()?, Language::English)?;
/// let hit = &repaired.mending().consequences()[0];
/// assert_eq!((hit.kind, hit.now.as_str()), (ConsequenceKind::Hit, "642: 24/12*"));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Consequence {
    /// What is different.
    pub kind: ConsequenceKind,
    #[serde(flatten)]
    pub(super) at: TurnAddress,
    /// The points of the hits that come or go, as the record names them.
    pub places: Vec<String>,
    /// The turn as it was, in canonical spelling.
    pub was: String,
    /// The turn with its new hits and route written, which may be just as it was.
    pub now: String,
}

impl Consequence {
    /// Where the turn stood before the repair.
    pub fn address(&self) -> Address {
        self.at.address()
    }

    pub(super) fn note(&self, typed: Option<String>) -> RepairNote {
        let typed = typed.unwrap_or_else(|| self.was.clone());
        let was = (self.was != self.now).then_some(NotePart::Was(typed));
        RepairNote(was.into_iter().chain([NotePart::PlaysOtherwise(self.effect())]).collect())
    }

    fn effect(&self) -> Effect {
        match self.kind {
            ConsequenceKind::Hit => Effect::Hits(self.places.clone()),
            ConsequenceKind::LostHit => Effect::HitsNoLonger(self.places.clone()),
            ConsequenceKind::Route => Effect::OtherRoute,
        }
    }
}

impl Localize for Consequence {
    fn localize(&self, language: Language) -> String {
        let (turn, was) = (self.at.number(), with_side_in(&self.was, language));
        let mut line = Account::PlaysOtherwise { turn, was, effect: self.effect() }.words(language);
        if self.was != self.now {
            line += &Account::AndIsWritten(with_side_in(&self.now, language)).words(language);
        }
        line
    }
}

/// What a [`Change`] does to a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It fills its gaps.
    Filled,
    /// It corrects a slip of the pen.
    Corrected,
    /// It puts back a turn that was left out.
    Inserted,
    /// It takes out a turn that was written twice, or a gap of an import that held none.
    Removed,
}

/// How a turn fares in a [`Consequence`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ConsequenceKind {
    /// It makes a hit that the record did not show.
    Hit,
    /// It no longer makes a hit.
    LostHit,
    /// A man stops on other points on his way.
    Route,
}
