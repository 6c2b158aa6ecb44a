//! `lympold solve --for SIDE --within N`: the exact chance of a win in Ludus Anglicorum.

use std::io::Write;

use serde::Serialize;

use crate::support::{Abort, Limits, Output, Status, fail_unless, language, word, words};
use lympold::anglicorum::Side;
use lympold::solver::{WinAnswer, WinBy, WinQuery};
use lympold::{Game, GameState, Localize, Word};

#[derive(clap::Args)]
#[group(id = "win", multiple = true, conflicts_with_all = ["count", "review", "shortest"])]
#[command(next_help_heading = "Ludus Anglicorum")]
pub(super) struct WinArgs {
    /// Give the exact chance that this side wins, against best play
    #[arg(long = "for", value_name = "SIDE", value_parser = word::<Side>(), requires = "within")]
    side: Option<Side>,
    /// Within this many turns, each side's counting as one
    #[arg(long, value_name = "N", requires = "side")]
    within: Option<usize>,
    /// Which wins count: figure is lympolding and lurching [default: any]
    #[arg(long, value_name = "WIN", value_parser = word::<WinBy>(), requires = "side")]
    by: Option<WinBy>,
    /// Ask only whether the win is certain, which is far cheaper
    #[arg(long, requires = "side")]
    forced: bool,
    /// List the best play of each roll too
    #[arg(long, requires = "side")]
    plays: bool,
}

#[derive(Serialize)]
struct AnswerJson {
    verdict: &'static str,
    reason: String,
    #[serde(rename = "for")]
    side: &'static str,
    within: usize,
    by: &'static str,
    /// Left out if it was not asked for, and null if it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Option<String>>,
    forced: Option<bool>,
    forced_within: Option<usize>,
    spoiler: Option<String>,
    plays: Vec<PlayJson>,
}

#[derive(Serialize)]
struct PlayJson {
    roll: String,
    play: String,
    chance: Option<String>,
}

impl WinArgs {
    /// Whether the question is for [`run`](Self::run), and not for the solver of solitaire.
    pub(super) fn applies_to(&self, game: &GameState) -> bool {
        self.side.is_some() || game.game() == Game::Anglicorum
    }

    pub(super) fn run(&self, game: GameState, limits: &Limits, is_json: bool) -> Status {
        let (Some(side), Some(within)) = (self.side, self.within) else {
            return Err(Abort::Trouble(words!(
                en: "only solitaire can be solved to its end; for Ludus Anglicorum, ask as in --for red --within 3",
                fr: "seul le solitaire se résout jusqu'au bout\u{a0}; pour le jeu anglais, demandez par exemple --for red --within 3",
            )));
        };
        let query = WinQuery::new(game, side, within).by(self.by.unwrap_or_default());
        let answer = query.forced(self.forced).ask(&limits.budget())?;
        fail_unless(answer.shortage().is_none());
        let limit = answer.shortage().map(|shortage| limits.reached(shortage));
        let mut output = Output::new();
        if is_json {
            output.json_line(&self.json(&answer, side, within, limit))?;
        } else {
            write!(output, "{}", answer.explain(language()))?;
            let table = Some(answer.table(language())).filter(|it| self.plays && !it.is_empty());
            if let Some(more) = limit.or(table) {
                writeln!(output, "\n{}", more.trim_end())?;
            }
        }
        output.finish()
    }

    fn json(
        &self,
        answer: &WinAnswer,
        side: Side,
        within: usize,
        limit: Option<String>,
    ) -> AnswerJson {
        let reason: Vec<_> = [answer.localize(language())].into_iter().chain(limit).collect();
        let plays = answer.plays().iter().map(|best| PlayJson {
            roll: best.roll().to_string(),
            play: best.play().to_string(),
            chance: best.chance().map(ToString::to_string),
        });
        AnswerJson {
            verdict: if answer.shortage().is_some() { "unknown" } else { "solved" },
            reason: reason.join(" "),
            side: side.word(),
            within,
            by: self.by.unwrap_or_default().word(),
            chance: (!self.forced).then(|| answer.chance().map(ToString::to_string)),
            forced: answer.is_forced(),
            forced_within: answer.forced_within(),
            spoiler: answer.spoiler().map(|roll| roll.to_string()),
            plays: plays.collect(),
        }
    }
}
