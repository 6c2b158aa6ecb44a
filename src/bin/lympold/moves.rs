//! `lympold moves`

use std::io::Write;

use super::support::{Abort, Output, PositionArgs, Status, language, tell, words};
use lympold::{Game, Localize, Outcome, Position};

/// List the legal plays, one for each position that can result
#[derive(clap::Args)]
#[command(after_help = "Example:\n  lympold example lurching | lympold moves - --at 0 --roll 665")]
pub(super) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The dice, such as 665; Ludus Anglicorum needs them
    #[arg(long)]
    roll: Option<String>,
    /// Print one JSON object for each play
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct PlayJson {
    play: String,
    position: Position,
}

pub(super) fn run(args: &Args) -> Status {
    args.position.record.tags.refuse_unknown()?;
    let replay = args.position.record.choose()?.replay()?;
    let game = args.position.frame(&replay)?.state();
    if game.game() == Game::Anglicorum && args.roll.is_none() {
        return Err(Abort::Trouble(words!(
            en: "Ludus Anglicorum needs the dice, as in --roll 665",
            fr: "il faut les dés pour le jeu anglais, par exemple --roll 665",
        )));
    }
    let roll = args.roll.as_deref().map(|dice| game.read_roll(dice)).transpose()?;
    let plays = game.plays(roll)?;
    let width = plays.iter().map(|play| play.to_string().len()).max().unwrap_or(0);
    let mut output = Output::new();
    for play in &plays {
        if args.json {
            output.json_line(&PlayJson {
                play: play.to_string(),
                position: play.after().position(),
            })?;
        } else {
            writeln!(output, "{play:width$}  {}", play.after().position_text())?;
        }
    }
    if plays.is_empty() && game.outcome() != Outcome::Unfinished {
        tell(words!(
            en: "note: there is no play, since the game is over: {}",
            fr: "note\u{a0}: il n'y a plus rien à jouer, la partie est finie\u{a0}: {}",
            game.outcome().localize(language())
        ));
    }
    output.finish()
}
