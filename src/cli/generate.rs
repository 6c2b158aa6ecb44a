//! `lympold generate`

use std::io::Write;

use rand::Rng;

use super::support::playout::{self, PlayoutArgs};
use super::support::{Output, Status};
use crate::notation::Word;
use crate::resolve::{Draft, Setup, TagName};
use crate::rules::Position;

/// Write random legal games, played to their end
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  lympold generate --game anglicorum --seed 1 --count 100 --tag Dice=two-and-six"
)]
pub(super) struct Args {
    #[command(flatten)]
    playout: PlayoutArgs,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub(super) fn run(args: &Args) -> Status {
    let opening = args.playout.opening()?;
    let mut output = Output::new();
    let play = |games: std::ops::Range<u64>| {
        let mut text = String::new();
        for game in games {
            text += if game > 0 { "\n" } else { "" };
            text += &random_game(&opening, &mut args.playout.random(game)).pinned_text();
        }
        text
    };
    args.playout.in_batches(args.count, play, |text, progress| {
        Ok(progress.suspend(|| output.record_text(&text).and_then(|()| output.flush()))?)
    })?;
    output.finish()
}

fn random_game(opening: &Draft, random: &mut impl Rng) -> Draft {
    let mut draft = opening.clone();
    let outcome = match opening.setup {
        Setup::Anglicorum(setup) => setup.first_state().map(|start| {
            playout::anglicorum(start, setup.reading, random, |roll, play| {
                draft.push_play(roll, play)
            })
        }),
        Setup::Solitaire(setup) => setup.start.map(|start| {
            let start = playout::solitaire_start(opening, start, random);
            if setup.problem.is_none() {
                draft.set_start(Position::Solitaire(start));
            }
            let (jumps, outcome) = playout::solitaire(start, setup.goal, random);
            draft.push_jumps(&jumps);
            outcome
        }),
    };
    if let Some(outcome) = outcome {
        draft.tree.set_tag(TagName::Result.word(), outcome);
    }
    draft
}
