//! The choice that faces the side to play. Hints, analyses and the opponent all judge it here.
//!
//! The network sorts the plays, and its look-ahead picks among the first few. That is finer than
//! any rollout that a person would wait for, but it can be far out. So games are played out from
//! each play whose chance is told, and they overrule the look-ahead where they clearly differ.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::evaluator::Evaluator;
use super::messages::{EngineMessage, Mark};
use super::network::Network;
use super::race::have_passed;
use super::ranked_play::RankedPlay;
use super::rollout::{DISAGREEMENT, Lead, Rollout};
use crate::record::messages::RecordError;
use crate::replay::messages::FaultMessage;
use crate::resolve::{AnglicorumSetup, Setup};
use crate::rules::anglicorum::{Dice, Place, Play, Roll, Side, State};
use crate::rules::{Outcome, Position};
use crate::{Error, GameState, threads};

/// To choose one play, the engine looks ahead from no more than this many,
pub(super) const SHORT_LIST: usize = 5;
/// and from none whose first score is this far below the best, unless that one is misjudged.
const HOPELESS: f64 = 0.04;

/// How much care goes into a judgement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Depth {
    Network,
    LookAhead,
    #[default]
    Rollouts,
}

/// A game that goes on, and the means to judge what can follow.
pub(super) struct Choice {
    game: GameState,
    setup: AnglicorumSetup,
    state: State,
    depth: Depth,
}

/// A play that is being judged.
#[derive(Clone)]
pub(super) struct Candidate {
    /// Its estimate is the network's, or the look-ahead's once that has been made.
    pub(super) play: RankedPlay,
    games: Option<Rollout>,
}

/// How a play compares with the engine's own.
pub(super) struct Comparison {
    pub(super) estimate: Estimate,
    /// The score is negative only if the play is better beyond the margin.
    pub(super) cost: Lead,
}

impl Choice {
    /// Refuses solitaire, a sketch and a game that has ended.
    pub(super) fn new(game: &GameState, depth: Depth) -> Result<Self, Error> {
        let Setup::Anglicorum(setup) = game.setup else {
            return Err(Error::new(EngineMessage::PlaysNoSolitaire));
        };
        let (Position::Anglicorum(position), Some(to_play)) = (game.position, game.next_side)
        else {
            return Err(Error::new(RecordError::IsASketch));
        };
        if game.outcome != Outcome::Unfinished {
            return Err(Error::new(FaultMessage::GameOver(game.outcome)));
        }
        // Chosen dice leave no luck to play out.
        let deepest = if setup.reading.dice == Dice::Chosen { Depth::LookAhead } else { depth };
        Ok(Self {
            game: *game,
            setup,
            state: State { position, to_play },
            depth: depth.min(deepest),
        })
    }

    pub(super) const fn side(&self) -> Side {
        self.state.to_play
    }

    /// The chances of the side to play, before it rolls.
    pub(super) fn estimate(&self) -> Estimate {
        let expected = self.expected(&self.state);
        if self.depth < Depth::Rollouts {
            return expected.reversed();
        }
        Rollout::begin(self.state, self.setup.reading, expected).settle().reversed()
    }

    /// Every play of `roll` as the network sees it, the best first. There is always one, if only the pass.
    pub(super) fn at_a_glance(&self, roll: Roll, count: usize) -> Vec<RankedPlay> {
        let (State { position, to_play }, reading) = (self.state, self.setup.reading);
        let (plays, mut search) = (position.plays(to_play, roll, reading), self.evaluator());
        let judged = |play| {
            let estimate = search.glance(&self.state.then(Play::position(play))).reversed();
            (Merit::of(play, to_play, estimate), estimate, play)
        };
        let mut order: Vec<_> = plays.iter().map(judged).collect();
        order.sort_by(|one, other| one.0.best_first(&other.0));
        order.truncate(count);
        order.into_iter().map(|(_, estimate, play)| self.ranked(roll, play, estimate)).collect()
    }

    /// The engine's play of `roll`. It plays games out only if the network and its look-ahead disagree,
    /// or if some plays make the game a race and others do not.
    pub(super) fn choose(&self, roll: Roll) -> Option<Candidate> {
        self.choose_among(roll, if self.depth > Depth::Network { SHORT_LIST } else { 1 })
    }

    fn choose_among(&self, roll: Roll, count: usize) -> Option<Candidate> {
        let plays = self.at_a_glance(roll, if count > 1 { usize::MAX } else { 1 });
        let is_race = |play: &RankedPlay| have_passed(&play.play.position());
        let first = plays.first()?;
        let least = first.estimate.score() - HOPELESS;
        // The network's error is much the same in plays that are alike, but a race has none of it.
        let other_kind = plays.iter().position(|play| is_race(play) != is_race(first));
        let (mut candidates, mut is_in_doubt) = (Vec::new(), other_kind.is_some());
        for (place, RankedPlay { play, estimate, .. }) in plays.into_iter().enumerate() {
            let is_near = is_in_doubt || estimate.score() >= least;
            if place < count && is_near || Some(place) == other_kind {
                let candidate = self.candidate(roll, &play, Some(estimate));
                is_in_doubt |= (candidate.score() - estimate.score()).abs() > DISAGREEMENT;
                candidates.push(candidate);
            }
        }
        candidates.sort_by(|one, other| best_first(&one.play, &other.play));
        let mut rivals = candidates.split_off(1);
        let mut best = candidates.pop()?;
        if self.depth < Depth::Rollouts || !is_in_doubt || best.play.wins() {
            return Some(best);
        }
        let played_out = |rival: &mut Candidate| self.games_of(rival).estimate().score();
        let scores: Vec<_> = rivals.iter_mut().map(played_out).collect();
        let Some((_, mut rival)) =
            scores.into_iter().zip(rivals).max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return Some(best);
        };
        let lead = self.games_of(&mut rival).lead_over(self.games_of(&mut best), None);
        Some(if lead.score > lead.margin { rival } else { best })
    }

    /// The play of a candidate, with the estimate that a person is told.
    pub(super) fn settle(&self, candidate: &mut Candidate) -> RankedPlay {
        let estimate = match self.depth {
            Depth::Rollouts => self.games_of(candidate).settle(),
            _ => candidate.play.estimate,
        };
        RankedPlay { estimate, ..candidate.play.clone() }
    }

    pub(super) fn best(&self, roll: Roll) -> Option<RankedPlay> {
        Some(self.settle(&mut self.choose(roll)?))
    }

    /// The best play of each roll, the best first.
    pub(super) fn rank_rolls(&self) -> Vec<RankedPlay> {
        let rolls: Vec<_> = Roll::all(self.setup.reading.dice).collect();
        // Under chosen dice every turn has all the rolls to weigh, so only the best gets full care.
        let is_a_call = self.setup.reading.dice == Dice::Chosen;
        let best = |roll| match is_a_call {
            true => Some(self.choose_among(roll, 1)?.play),
            false => self.best(roll),
        };
        let plays = match self.depth {
            Depth::Network => rolls.iter().copied().map(best).collect(),
            _ => threads::map(rolls.len(), |index| best(rolls[index])),
        };
        let mut plays: Vec<_> = plays.into_iter().flatten().collect();
        plays.sort_by(best_first);
        if let Some(call) = plays.first_mut().filter(|_| is_a_call)
            && let Some(better) = self.best(call.roll)
        {
            *call = better;
        }
        plays
    }

    /// Every play of `roll`: the engine's own with the others that it `weighs`, by their chances,
    /// and the rest as the network sees them. `weighs` is also told a play's place in the network's order.
    pub(super) fn rank(
        &self,
        roll: Roll,
        weighs: impl Fn(usize, &RankedPlay) -> bool,
    ) -> (Vec<RankedPlay>, Vec<RankedPlay>) {
        let Some(mut chosen) = self.choose(roll) else { return Default::default() };
        let best = self.settle(&mut chosen);
        let others = self.at_a_glance(roll, usize::MAX).into_iter().enumerate();
        let others = others.filter(|(_, other)| other.after != best.after);
        let (weighed, rest): (Vec<_>, Vec<_>) = others.partition(|(at, play)| weighs(*at, play));
        let mut weighed = threads::map(weighed.len(), |index| {
            let other = &weighed[index].1;
            RankedPlay {
                estimate: self.compare(&chosen, &best, &other.play).estimate,
                ..other.clone()
            }
        });
        weighed.sort_by(best_first);
        weighed.insert(0, best);
        (weighed, rest.into_iter().map(|(_, play)| play).collect())
    }

    /// Weighs `play` against the `chosen` candidate, which has been [settled](Self::settle) as `best`.
    pub(super) fn compare(&self, chosen: &Candidate, best: &RankedPlay, play: &Play) -> Comparison {
        let mut other = self.candidate(best.roll, play, None);
        let expected = chosen.score() - other.score();
        let own = self.settle(&mut other).estimate;
        let (Some(mut leader), Some(mut games)) = (chosen.games.clone(), other.games) else {
            return Comparison { estimate: own, cost: Lead { score: expected, margin: 0.0 } };
        };
        // The look-ahead's cost is the finer one, for as long as the games bear it out.
        let likeliest = |Lead { score, margin }| Lead {
            score: expected.clamp(score - margin / 2.0, score + margin / 2.0),
            margin,
        };
        let mut cost = likeliest(leader.lead_over(&mut games, None));
        if Mark::of_cost(cost.score).is_some() && cost.score <= cost.margin {
            cost = likeliest(leader.lead_over(&mut games, Some(0.75 * cost.score)));
        }
        if own.is_exact() {
            cost.score = best.estimate.score() - own.score();
        }
        if cost.score >= -cost.margin {
            cost.score = cost.score.max(0.0);
        }
        let score = best.estimate.score() - cost.score;
        let is_own = own.is_exact() || score <= 0.0 || score >= 1.0;
        Comparison { estimate: if is_own { own } else { own.with_score(score) }, cost }
    }

    /// `play` as a candidate, with what the network makes of it if that is `known`.
    pub(super) fn candidate(&self, roll: Roll, play: &Play, known: Option<Estimate>) -> Candidate {
        let known = known.filter(|_| self.depth == Depth::Network);
        let estimate = known.unwrap_or_else(|| self.expected(&self.state.then(play.position())));
        Candidate { play: self.ranked(roll, play, estimate), games: None }
    }

    /// The chances of the side that has just played, short of a rollout.
    fn expected(&self, state: &State) -> Estimate {
        match self.depth {
            Depth::Network => self.evaluator().glance(state),
            _ => self.evaluator().look_ahead(state),
        }
        .reversed()
    }

    fn games_of<'a>(&self, Candidate { play, games }: &'a mut Candidate) -> &'a mut Rollout {
        let after = self.state.then(play.play.position());
        games.get_or_insert_with(|| Rollout::begin(after, self.setup.reading, play.estimate))
    }

    fn evaluator(&self) -> Evaluator<'static> {
        let mut search = Evaluator::new(Network::built_in(), self.setup.reading);
        search.start_at(&self.state.position);
        search
    }

    fn ranked(&self, roll: Roll, play: &Play, estimate: Estimate) -> RankedPlay {
        let (side, position) = (self.state.to_play, play.position());
        let after = GameState {
            position: position.into(),
            next_side: Some(side.opponent()),
            outcome: position.outcome(self.setup.reading),
            ..self.game
        };
        RankedPlay { side, roll, play: play.clone(), points: self.setup.points, after, estimate }
    }
}

impl Candidate {
    const fn score(&self) -> f64 {
        self.play.estimate.score()
    }
}

/// A win now comes before a win that is only sure.
fn best_first(one: &RankedPlay, other: &RankedPlay) -> Ordering {
    let merit = |of: &RankedPlay| Merit::of(&of.play, of.side, of.estimate);
    other.wins().cmp(&one.wins()).then(merit(one).best_first(&merit(other)))
}

/// What plays are ranked by. Of those that score alike, a player would rather bear off.
struct Merit {
    score: f64,
    men_off: u8,
}

impl Merit {
    fn of(play: &Play, side: Side, estimate: Estimate) -> Self {
        Self { score: estimate.score(), men_off: play.position().men(side, Place::Off) }
    }

    fn best_first(&self, other: &Self) -> Ordering {
        other.score.total_cmp(&self.score).then(other.men_off.cmp(&self.men_off))
    }
}
