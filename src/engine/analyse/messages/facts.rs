//! The messages of an analysis.

use crate::message::Language;
use crate::rules::anglicorum::{Roll, Side};

/// How bad a marked play is. The worse is the greater.
///
/// ```
/// use lympold::engine::Mark;
///
/// assert_eq!(Mark::of_cost(0.07).map(Mark::sign), Some("?"));
/// assert_eq!(Mark::of_cost(0.01), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// It costs 2 points of chance in 100, or more.
    Doubtful,
    /// 5 or more.
    Mistake,
    /// 10 or more.
    Blunder,
}

impl Mark {
    pub(crate) const ALL: [Self; 3] = [Self::Doubtful, Self::Mistake, Self::Blunder];

    /// The mark that a cost from 0 to 1 deserves, if any. It goes by the cost as it is
    /// written, to a tenth of a point.
    pub const fn of_cost(cost: f64) -> Option<Self> {
        match Tenths::of(cost).rounded {
            100.. => Some(Self::Blunder),
            50.. => Some(Self::Mistake),
            20.. => Some(Self::Doubtful),
            _ => None,
        }
    }

    /// `?!`, `?` or `??`, as chess players write them.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Doubtful => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }
}

/// A chance in tenths of a percent. An estimate deserves no more digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tenths {
    rounded: u64,
    /// Exactly 0 or 1, which the network never gives.
    is_certain: bool,
}

impl Tenths {
    pub(crate) const fn of(chance: f64) -> Self {
        Self { rounded: (chance * 1000.0 + 0.5) as u64, is_certain: chance == 0.0 || chance == 1.0 }
    }

    pub(crate) const fn rounds_to_zero(self) -> bool {
        self.rounded == 0
    }

    /// `12.5`, or `12,5`.
    pub(crate) fn points(self, language: Language) -> String {
        let point = if language == Language::French { ',' } else { '.' };
        format!("{}{point}{}", self.rounded / 10, self.rounded % 10)
    }

    /// `12.5%`, or `12,5 %`. Only a certainty reads as 0 or 100.
    pub(crate) fn percent(self, language: Language) -> String {
        let rounded = if self.is_certain { self.rounded } else { self.rounded.clamp(1, 999) };
        Self { rounded, ..self }.points(language)
            + if language == Language::French { "\u{a0}%" } else { "%" }
    }
}

/// A comment that an analysis writes into a record. The next analysis knows it by its words, so
/// each wording that it can have belongs in [`Note::samples`].
pub(crate) enum Note {
    Heading {
        looks_ahead: bool,
    },
    /// The engine's warning, in the same language.
    Caveat(String),
    /// Red's chance at the start, and after this turn.
    Course {
        start: Tenths,
        end: Tenths,
        turn: usize,
    },
    /// The turns after this one were not analysed.
    CutShort(usize),
    Tally {
        side: Side,
        best: usize,
        choices: usize,
        cost: Tenths,
    },
    Worst {
        side: Side,
        turn: usize,
        cost: Tenths,
    },
    Marked {
        mark: Mark,
        cost: Tenths,
        chance: Tenths,
    },
    /// On a variation that the analysis added.
    Better(Tenths),
    /// On a variation that the record had.
    AlsoBest(Tenths),
}

impl Note {
    /// One of each wording but the caveat, whatever its numbers.
    pub(crate) fn samples() -> Vec<Self> {
        let (any, turn) = (Tenths::default(), 0);
        let mut notes = vec![
            Self::Heading { looks_ahead: false },
            Self::Heading { looks_ahead: true },
            Self::Course { start: any, end: any, turn: 0 },
            Self::Course { start: any, end: any, turn: 1 },
            Self::CutShort(turn),
            Self::Better(any),
            Self::AlsoBest(any),
        ];
        notes.extend(Mark::ALL.map(|mark| Self::Marked { mark, cost: any, chance: any }));
        for side in Side::BOTH {
            notes.extend([0, 1, 2].map(|choices| Self::Tally {
                side,
                best: 0,
                choices,
                cost: any,
            }));
            notes.push(Self::Worst { side, turn, cost: any });
        }
        notes
    }
}

/// The words of a table of plays.
pub(crate) enum RankingText {
    /// With no roll, the table has the best play of each.
    Heading {
        side: Side,
        roll: Option<Roll>,
    },
    Chance,
    Cost,
    Play,
    Played,
    Wins,
}
