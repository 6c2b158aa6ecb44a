//! Obeys the player, saves, and says what happened.

use std::ops::ControlFlow;
use std::time::Duration;

use super::complete::Completer;
use super::game::{GameInProgress, Refusal};
use super::prompt::say;
use super::request::{Command, HELP, Request};
use super::scoresheet::Scoresheet;
use crate::analysis::solver::{self, Budget};
use crate::cli::support::{Failure, Palette};
use crate::diagnostic::{plural, printable, quoted};
use crate::diagram::frame_text;
use crate::notation::{Comment, Word, parse};
use crate::resolve::Setup;
use crate::rules::anglicorum::{Roll, Side};
use crate::rules::{Game, Outcome};

/// As long as a player at a board will wait for a hint.
const HINT_TIME: Duration = Duration::from_secs(5);
const HINT_MEMORY: usize = 512 << 20;

pub(super) struct Session {
    scoresheet: Scoresheet,
    game: GameInProgress,
    seed: Option<u64>,
    /// Dice that the player has typed ahead of the steps.
    called: Option<Roll>,
    palette: Palette,
}

impl Session {
    pub(super) fn begin(
        mut scoresheet: Scoresheet,
        game: GameInProgress,
        seed: Option<u64>,
    ) -> Result<Self, Failure> {
        if seed.is_some() && game.frame().setup.game() != Game::Anglicorum {
            return Err(Failure::trouble("--seed throws dice, and solitaire has none"));
        }
        scoresheet.save(game.text())?;
        let session = Self { scoresheet, game, seed, called: None, palette: Palette::of_stdout() };
        let mut greeting =
            format!("Recording {}. Type `help` for the commands.\n", session.place());
        if session.game.awaits_its_start() {
            greeting += "The game starts with one hole empty: the one where your first jump lands.\n\
                For another board or start, see --tag in `lympold record --help`.\n";
        }
        say(&format!("{greeting}\n{}", session.board())).map(|()| session)
    }

    pub(super) fn end(self) -> Result<(), Failure> {
        let frame = self.game.frame();
        say(&format!(
            "Saved {}: {}, {}.\n",
            self.place(),
            plural(frame.number(), "turn"),
            frame.outcome()
        ))
    }

    pub(super) fn prompt(&self) -> String {
        let frame = self.game.frame();
        let number = frame.number() + 1;
        match (frame.outcome(), frame.to_play(), self.roll()) {
            (Outcome::Unfinished, Some(side), Some(roll)) => format!("{number}. {side} {roll}> "),
            (Outcome::Unfinished, Some(side), None) => format!("{number}. {side}> "),
            (Outcome::Unfinished, None, _) => format!("{number}> "),
            _ => "game over> ".to_owned(),
        }
    }

    pub(super) fn completer(&self) -> Completer {
        Completer { frame: self.game.frame().clone(), roll: self.roll() }
    }

    pub(super) fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, Failure> {
        let before = self.game.clone();
        let answer = match Request::read(line) {
            Request::Nothing => Ok(String::new()),
            Request::Command(Command::Quit, _) => return Ok(ControlFlow::Break(())),
            Request::Command(command, rest) => self.command(command, rest),
            Request::Notation(line) => self.notation(line),
        };
        if self.game.text() != before.text() {
            if let Err(refusal) = self.scoresheet.fits(self.game.text()) {
                self.game = before;
                return say(&format!("{refusal}\n")).map(ControlFlow::Continue);
            }
            // Saving comes first, so that whatever the player has seen is in the file.
            self.scoresheet.save(self.game.text())?;
        }
        say(&answer.unwrap_or_else(|refusal| refusal))?;
        if self.game.frame().number() != before.frame().number() {
            self.called = None;
            say(&self.board())?;
        }
        Ok(ControlFlow::Continue(()))
    }

    fn command(&mut self, command: Command, rest: &str) -> Result<String, Refusal> {
        let text = || rest.replace(['\r', '\u{feff}'], " ");
        match (command, rest) {
            (Command::Comment, "") => Err("`comment` needs its text\n".to_owned()),
            (Command::Comment, _) => {
                self.game.annotate(Comment::Text(text())).map(|()| "Noted.\n".to_owned())
            }
            (Command::Diagram, _) => {
                self.game.annotate(Comment::Diagram(text())).map(|()| "Marked.\n".to_owned())
            }
            (Command::Moves, _) => self.moves(rest),
            (Command::Resign, _) if rest.is_empty() || Side::from_word(rest).is_some() => {
                self.game.resign(Side::from_word(rest)).map(|()| self.board())
            }
            (Command::Undo, "") => self.game.undo().map(|undone| format!("Took back {undone}.\n")),
            (Command::Hint, "") => self.hint(),
            (Command::Board, "") => Ok(self.board()),
            (Command::Help, _) => Ok(format!("{HELP}\n")),
            _ => Err(format!("`{}` does not take {}; try `help`\n", command.word(), quoted(rest))),
        }
    }

    fn notation(&mut self, line: &str) -> Result<String, Refusal> {
        let frame = self.game.frame();
        // Once the dice are known, `1-2-3` is a step.
        let is_only_dice = line.trim_end_matches(':').bytes().all(|byte| byte.is_ascii_digit())
            || self.roll().is_none() && !line.contains('/') && parse::whole_roll(line).is_some();
        if let Setup::Anglicorum(setup) = frame.setup
            && is_only_dice
        {
            self.called =
                Some(Roll::read(line, setup.reading.dice).map_err(|reason| format!("{reason}\n"))?);
            return Ok(String::new());
        }
        let after_digits = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let is_numbered = after_digits.len() < line.len() && after_digits.starts_with(['.', ')']);
        // With its number in front, a line cannot pass for more steps of the turn before.
        let number = frame.number() + 1;
        let is_remark = ["{", "#", "//", "(or"].iter().any(|opening| line.starts_with(opening));
        let has_roll = line.split(['{', '#', '(']).next().is_some_and(|play| play.contains(':'));
        let line = match self.roll().zip(frame.to_play()) {
            _ if is_numbered || is_remark => line.to_owned(),
            Some((roll, side)) if !has_roll => format!("{number}. {side} {roll}: {line}"),
            _ => format!("{number}. {line}"),
        };
        self.game.add(&line, self.palette)
    }

    fn moves(&self, dice: &str) -> Result<String, Refusal> {
        let frame = self.game.frame();
        let roll = match (frame.setup, dice) {
            _ if frame.outcome() != Outcome::Unfinished => {
                return Err("the game is over\n".to_owned());
            }
            (Setup::Solitaire(_), _) => None,
            (Setup::Anglicorum(_), "") => {
                Some(self.roll().ok_or("say which dice were thrown, as in `moves 665`\n")?)
            }
            (Setup::Anglicorum(setup), _) => {
                Some(Roll::read(dice, setup.reading.dice).map_err(|reason| format!("{reason}\n"))?)
            }
        };
        Ok(frame
            .state()
            .plays(roll)
            .into_iter()
            .flatten()
            .map(|play| format!("  {play}\n"))
            .collect())
    }

    fn hint(&self) -> Result<String, Refusal> {
        let started = std::time::Instant::now();
        let budget = Budget::default().memory(HINT_MEMORY).on_progress(move |_| {
            match started.elapsed() < HINT_TIME {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
        let hint = solver::hint(&self.game.frame().state(), &budget)
            .map_err(|error| format!("{error}\n"))?;
        Ok(crate::Localize::localize(&hint, crate::Language::English) + "\n")
    }

    /// The dice for the next turn, if they are known. A seed throws the same for a turn each time,
    /// so neither `undo` nor a restart changes them.
    fn roll(&self) -> Option<Roll> {
        let frame = self.game.frame();
        let Setup::Anglicorum(setup) = frame.setup else { return None };
        let thrown = |seed| crate::playout::throw(setup.reading.dice, seed, frame.number() as u64);
        self.called.or(self.seed.map(thrown))
    }

    fn board(&self) -> String {
        format!("{}\n\n", frame_text(self.game.frame(), self.palette == Palette::Colour).trim_end())
    }

    fn place(&self) -> String {
        format!("record {} of {}", self.scoresheet.number, printable(&self.scoresheet.name()))
    }
}
