//! Each player's wins and losses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::entry::{Caveat, Entry};
use super::tags::Folded;
use crate::archive::messages::Doubt;
use crate::diagnostic::Verdict;
use crate::notation::TagName;
use crate::rules::anglicorum::{Side, Win};
use crate::rules::{Game, Outcome};

/// The results of each player. Names that differ only in case, accents, blanks or hyphens are one player's.
///
/// ```
/// use lympold::Checker;
/// use lympold::archive::{Query, Standings};
///
/// let record = "[Red \"Pie\"] [White \"Héron\"] [Result \"white by resignation\"]\n665: 1/18";
/// let mut standings = Standings::new();
/// assert_eq!(standings.add(&Query::new().examine(&mut Checker::new(), 1, record.parse()?)), None);
/// let first = &standings.ranked()[0];
/// assert_eq!((first.player.as_str(), first.wins), ("Héron", 1));
/// # Ok::<(), lympold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Standings {
    players: BTreeMap<Folded, Standing>,
    nameless: u64,
    uncounted: u64,
}

/// One player's line of the [`Standings`]. A game of solitaire is won if solved, and lost if stuck.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Players with the same points share it.
    pub rank: u64,
    /// The name as it was first written.
    pub player: String,
    /// Games won, in any way.
    pub wins: u64,
    /// Games drawn, on the board or by agreement.
    pub draws: u64,
    /// Games lost.
    pub losses: u64,
    /// Games that have not ended.
    pub unfinished: u64,
    /// Those of the wins that were by lympolding.
    pub lympoldings: u64,
    /// Those of the wins that were by lurching.
    pub lurchings: u64,
}

impl Standing {
    /// All the player's games.
    pub const fn games(&self) -> u64 {
        self.wins + self.draws + self.losses + self.unfinished
    }

    /// Twice the player's points, with one point for a win and a half for a draw.
    pub const fn half_points(&self) -> u64 {
        2 * self.wins + self.draws
    }

    fn count(&mut self, outcome: Outcome, side: Option<Side>) {
        match outcome {
            Outcome::Won(winner, win) if Some(winner) == side => {
                self.wins += 1;
                self.lympoldings += u64::from(win == Win::Lympolding);
                self.lurchings += u64::from(win == Win::Lurching);
            }
            Outcome::Solved => self.wins += 1,
            Outcome::Won(..) | Outcome::Stuck => self.losses += 1,
            Outcome::Draw | Outcome::DrawByAgreement => self.draws += 1,
            Outcome::Unfinished => self.unfinished += 1,
        }
    }
}

impl Standings {
    /// With no player.
    pub fn new() -> Self {
        Self::default()
    }

    /// Counts a game, or says why not: a record with an error has no result to trust.
    #[must_use]
    pub fn add(&mut self, entry: &Entry) -> Option<Caveat> {
        let is_sound = matches!(entry.verdict(), Verdict::Legal | Verdict::Irregular);
        let Some(outcome) = entry.outcome().filter(|_| is_sound) else {
            self.uncounted += u64::from(!is_sound);
            return entry.caveat_of_fault(Doubt::NotCounted);
        };
        let seats: &[_] = match entry.game() {
            Some(Game::Solitaire) => &[(TagName::Player, None)],
            _ => &[(TagName::Red, Some(Side::Red)), (TagName::White, Some(Side::White))],
        };
        let (tags, mut lacks_a_name) = (entry.tags(), false);
        for &(tag, side) in seats {
            let Some(player) = tags.text(tag) else {
                lacks_a_name = true;
                continue;
            };
            let standing = self.players.entry(Folded::of_name(&player));
            standing.or_insert(Standing { player, ..Standing::default() }).count(outcome, side);
        }
        self.nameless += u64::from(lacks_a_name);
        None
    }

    /// How many of the games lack the name of a player, whose result is then nobody's.
    pub const fn nameless(&self) -> u64 {
        self.nameless
    }

    /// How many records were left out for being incomplete, illegal or unreadable.
    pub const fn uncounted(&self) -> u64 {
        self.uncounted
    }

    /// By points, then by wins, then by name.
    pub fn ranked(&self) -> Vec<Standing> {
        let mut ranked: Vec<_> = self.players.values().cloned().collect();
        ranked.sort_by_key(|player| Reverse((player.half_points(), player.wins)));
        let mut rank = 1;
        for tied in ranked.chunk_by_mut(|one, other| one.half_points() == other.half_points()) {
            tied.iter_mut().for_each(|standing| standing.rank = rank);
            rank += tied.len() as u64;
        }
        ranked
    }
}
