//! Each player's wins and losses.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::copies::Addition;
use super::entry::{Caveat, Entry};
use super::tags::Folded;
use crate::archive::messages::Doubt;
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
    /// Each name by its hash, if copies are looked for: a later one may give a result and no name.
    names: FxHashMap<u32, String>,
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

    /// `by` is 1, or -1 to take a game back.
    fn count(&mut self, outcome: Outcome, side: Option<Side>, by: i64) {
        let (column, manner) = match outcome {
            Outcome::Won(winner, win) if Some(winner) == side => match win {
                Win::Lympolding => (&mut self.wins, Some(&mut self.lympoldings)),
                Win::Lurching => (&mut self.wins, Some(&mut self.lurchings)),
                Win::BearOff | Win::Resignation => (&mut self.wins, None),
            },
            Outcome::Solved => (&mut self.wins, None),
            Outcome::Won(..) | Outcome::Stuck => (&mut self.losses, None),
            Outcome::Draw | Outcome::DrawByAgreement => (&mut self.draws, None),
            Outcome::Unfinished => (&mut self.unfinished, None),
        };
        manner
            .into_iter()
            .chain([column])
            .for_each(|count| *count = count.saturating_add_signed(by));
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
        let (tags, is_solitaire) = (entry.tags(), entry.game() == Some(Game::Solitaire));
        let first = if is_solitaire { TagName::Player } else { TagName::Red };
        let players = [first, TagName::White].map(|tag| tags.text(tag));
        let hashes = entry.signature.iter().flat_map(|signature| signature.occasion.players);
        self.names
            .extend(hashes.zip(&players).filter_map(|(hash, name)| Some((hash, name.clone()?))));
        if let Some(Addition { before, after }) = entry.addition {
            for (game, by) in [(before, -1), (after, 1)] {
                let players = game.players.map(|hash| self.names.get(&hash).cloned());
                self.count(players, game.result, is_solitaire, by);
            }
            return None;
        } else if entry.result().is_some() || !entry.is_sound() {
            self.count(players, entry.result(), is_solitaire, 1);
        }
        entry.caveat_of_fault(Doubt::NotCounted).filter(|_| entry.result().is_none())
    }

    /// `by` is 1, or -1 to take a game back.
    fn count(
        &mut self,
        players: [Option<String>; 2],
        result: Option<Outcome>,
        is_solitaire: bool,
        by: i64,
    ) {
        let Some(outcome) = result else {
            self.uncounted = self.uncounted.saturating_add_signed(by);
            return;
        };
        let sides: &[_] =
            if is_solitaire { &[None] } else { &[Some(Side::Red), Some(Side::White)] };
        if players[..sides.len()].contains(&None) {
            self.nameless = self.nameless.saturating_add_signed(by);
        }
        for (player, &side) in players.into_iter().zip(sides) {
            let Some(player) = player else { continue };
            let standing = self.players.entry(Folded::of_name(&player));
            standing.or_insert(Standing { player, ..Standing::default() }).count(outcome, side, by);
        }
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
