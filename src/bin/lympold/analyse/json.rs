//! The answers as `--json` prints them.

use serde::Serialize;

use crate::support::language;
use lympold::anglicorum::{Roll, Side};
use lympold::engine::{
    Engine, Estimate, GameAnalysis, Mark, RankedPlay, Ranking, SideSummary, TurnAnalysis,
};
use lympold::{Frame, Localize, Position, Record, Replay, Word};

#[derive(Serialize)]
pub(super) struct GameJson {
    look_ahead: bool,
    caveat: Option<String>,
    complete: bool,
    summary: String,
    red: SideSummary,
    white: SideSummary,
    start: ChanceJson,
    turns: Vec<TurnJson>,
    record: String,
}

#[derive(Serialize)]
struct TurnJson {
    turn: usize,
    side: &'static str,
    roll: Option<String>,
    play: Option<String>,
    #[serde(flatten)]
    chance: ChanceJson,
    choice: bool,
    cost: f64,
    mark: Option<&'static str>,
    better: Option<PlayJson>,
}

#[derive(Serialize)]
pub(super) struct RankingJson {
    look_ahead: bool,
    caveat: Option<String>,
    at: usize,
    side: Option<&'static str>,
    roll: Option<String>,
    plays: Vec<RankedJson>,
}

#[derive(Serialize)]
struct RankedJson {
    #[serde(flatten)]
    play: PlayJson,
    cost: f64,
    played: bool,
}

#[derive(Serialize)]
struct PlayJson {
    roll: String,
    play: String,
    position: Position,
    #[serde(flatten)]
    chance: ChanceJson,
}

#[derive(Serialize)]
struct ChanceJson {
    chance: f64,
    estimate: Estimate,
}

impl GameJson {
    pub(super) fn new(
        engine: Engine,
        replay: &Replay,
        analysis: &GameAnalysis,
        record: &Record,
    ) -> Self {
        let turns = analysis.turns().iter().zip(&replay.frames()[1..]);
        Self {
            look_ahead: engine.looks_ahead(),
            caveat: analysis.caveat(language()),
            complete: analysis.is_complete(),
            summary: analysis.localize(language()),
            red: analysis.summary(Side::Red),
            white: analysis.summary(Side::White),
            start: analysis.start().into(),
            turns: turns.map(|(turn, frame)| TurnJson::new(turn, frame)).collect(),
            record: record.text().to_owned(),
        }
    }
}

impl TurnJson {
    fn new(turn: &TurnAnalysis, frame: &Frame) -> Self {
        Self {
            turn: turn.number(),
            side: turn.side().word(),
            roll: frame.roll().map(|roll| roll.to_string()),
            play: frame.turn().and_then(|text| Some(text.split_once(": ")?.1.to_owned())),
            chance: turn.estimate().into(),
            choice: turn.had_choice(),
            cost: turn.cost(),
            mark: turn.mark().map(Mark::sign),
            better: turn.better().map(PlayJson::from),
        }
    }
}

impl RankingJson {
    pub(super) fn new(
        engine: Engine,
        caveat: Option<String>,
        frame: &Frame,
        roll: Option<Roll>,
        ranking: &Ranking,
    ) -> Self {
        let plays = ranking.plays().iter().enumerate().map(|(index, play)| RankedJson {
            play: play.into(),
            cost: ranking.cost(play),
            played: ranking.played() == Some(index),
        });
        Self {
            look_ahead: engine.looks_ahead(),
            caveat,
            at: frame.number(),
            side: ranking.plays().first().map(|play| play.side().word()),
            roll: roll.map(|roll| roll.to_string()),
            plays: plays.collect(),
        }
    }
}

impl From<&RankedPlay> for PlayJson {
    fn from(play: &RankedPlay) -> Self {
        Self {
            roll: play.roll().to_string(),
            play: play.to_string(),
            position: play.after().position(),
            chance: play.estimate().into(),
        }
    }
}

impl From<Estimate> for ChanceJson {
    fn from(estimate: Estimate) -> Self {
        Self { chance: estimate.score(), estimate }
    }
}
