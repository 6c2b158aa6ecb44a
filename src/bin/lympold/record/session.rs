//! Obeys the player, saves, and says what happened.

use std::ops::ControlFlow;

use super::complete::Completer;
use super::hint::hint;
use super::opponent::{ENGINE, Opponent};
use super::prompt::say;
use super::request::{PromptCommand, Request, help};
use super::scoresheet::Scoresheet;
use crate::support::render::Subject;
use crate::support::{Abort, Status, counted, language, stdout_color, words};
use lympold::anglicorum::{Dice, Roll, Side};
use lympold::diagram::{Options, Sheet};
use lympold::text::{printable, quoted};
use lympold::{Code, Editor, Error, Frame, Localize, Outcome, Word, playout};

pub(super) struct Session {
    scoresheet: Scoresheet,
    editor: Editor,
    seed: Option<u64>,
    opponent: Option<Opponent>,
    /// Dice that the player has typed ahead of the steps.
    called: Option<Roll>,
    /// How many of the last changes took something back.
    taken_back: usize,
}

impl Session {
    pub(super) fn begin(
        mut scoresheet: Scoresheet,
        mut editor: Editor,
        seed: Option<u64>,
        opponent: Option<Opponent>,
    ) -> Result<Self, Abort> {
        let reading = editor.state()?.reading();
        if seed.is_some() && reading.is_none() {
            return Err(Abort::Trouble(words!(
                en: "--seed throws dice, and solitaire has none",
                fr: "--seed lance des dés, et le solitaire n'en a pas",
            )));
        }
        let seed = match opponent.zip(reading) {
            Some((_, reading)) if reading.dice == Dice::Chosen => None,
            Some((opponent, _)) => Some(opponent.seed),
            None => seed,
        };
        if let Some(opponent) = opponent {
            ENGINE.sign(&mut editor, opponent.side)?;
        }
        scoresheet.save(editor.text())?;
        let mut session = Self { scoresheet, editor, seed, opponent, called: None, taken_back: 0 };
        let mut greeting = words!(
            en: "Recording record {} of {}. Type `help` for the commands.\n",
            fr: "Saisie de la partie {} de {}. Tapez `aide` pour voir les commandes.\n",
            session.scoresheet.number,
            printable(&session.scoresheet.name())
        );
        if session.editor.awaits_its_start() {
            greeting += &words!(
                en: "The game starts with one hole empty: the one where your first jump lands.\n\
                    For another board or start, see --tag in `lympold record --help`.\n",
                fr: "La partie commence avec un seul trou vide\u{a0}: celui où arrive votre premier saut.\n\
                    Pour un autre plateau ou un autre départ, voyez --tag dans `lympold record --help`.\n",
            );
        }
        greeting
            .extend(opponent.zip(reading).map(|(opponent, reading)| opponent.greeting(reading)));
        say(&format!("{greeting}\n{}\n", session.board()?))?;
        session.reply().map(|()| session)
    }

    pub(super) fn end(self) -> Status {
        let frame = self.frame()?;
        say(&words!(
            en: "Saved record {} of {}: {}, {}.\n",
            fr: "Partie {} de {} enregistrée\u{a0}: {}, {}.\n",
            self.scoresheet.number,
            printable(&self.scoresheet.name()),
            counted(frame.number(), "turn", "coup"),
            frame.outcome().localize(language())
        ))
    }

    pub(super) fn prompt(&self) -> Result<String, Error> {
        let frame = self.frame()?;
        let (number, side) =
            (frame.number() + 1, frame.to_play().map(|side| side.localize(language())));
        Ok(match (frame.outcome(), side, self.roll()) {
            (Outcome::Unfinished, Some(side), Some(roll)) => format!("{number}. {side} {roll}> "),
            (Outcome::Unfinished, Some(side), None) => format!("{number}. {side}> "),
            (Outcome::Unfinished, None, _) => format!("{number}> "),
            _ => words!(en: "game over> ", fr: "partie finie> "),
        })
    }

    pub(super) fn completer(&self) -> Completer {
        Completer { editor: self.editor.clone(), roll: self.roll() }
    }

    pub(super) fn obey(&mut self, line: &str) -> Result<ControlFlow<()>, Abort> {
        let (before, turns, taken_back) =
            (self.editor.clone(), self.frame()?.number(), self.taken_back);
        let answer = match Request::read(line) {
            Request::Nothing => Ok(String::new()),
            Request::Command(PromptCommand::Quit, _) => return Ok(ControlFlow::Break(())),
            Request::Command(command, rest) => self.command(command, rest),
            Request::Notation(line) => self.notation(line),
        };
        if self.editor.text() != before.text() {
            if let Err(refusal) = self.scoresheet.fits(self.editor.text()) {
                (self.editor, self.taken_back) = (before, taken_back);
                return say(&format!("{refusal}\n")).map(ControlFlow::Continue);
            }
            if self.taken_back == taken_back {
                self.taken_back = 0;
            }
            // Saving comes first, so that whatever the player has seen is in the file.
            self.scoresheet.save(self.editor.text())?;
        }
        let answer = answer.unwrap_or_else(|refusal| refusal.localize(language()));
        if !answer.is_empty() {
            say(&format!("{}\n", answer.strip_suffix('\n').unwrap_or(&answer)))?;
        }
        if self.frame()?.number() != turns {
            self.called = None;
            say(&format!("{}\n", self.board()?))?;
        }
        self.reply().map(ControlFlow::Continue)
    }

    /// Has the engine play, if it is its turn.
    fn reply(&mut self) -> Status {
        let game = self.editor.state()?;
        let Some((opponent, reading)) = self.opponent_to_play().zip(game.reading()) else {
            return Ok(());
        };
        let thrown = playout::throw(reading.dice, opponent.seed, self.frame()?.number() as u64);
        self.taken_back = 0;
        self.editor.play(&ENGINE.reply(&game, thrown)?.turn(), None)?;
        self.scoresheet.save(self.editor.text())?;
        say(&format!("{}\n", self.board()?))
    }

    fn opponent_to_play(&self) -> Option<Opponent> {
        let to_play = self.frame().ok()?.state().to_play();
        self.opponent.filter(|opponent| to_play == Some(opponent.side))
    }

    fn command(&mut self, command: PromptCommand, rest: &str) -> Result<String, Error> {
        let text = rest.replace('\u{feff}', " ");
        match (command, rest) {
            (PromptCommand::Comment, "") => {
                Ok(words!(en: "a comment needs its text", fr: "il manque le texte du commentaire"))
            }
            (PromptCommand::Comment, _) => {
                self.editor.comment(&text).map(|_| words!(en: "Noted.", fr: "C'est noté."))
            }
            (PromptCommand::Diagram, _) => self
                .editor
                .diagram(&text)
                .map(|_| words!(en: "Marked.", fr: "La position est marquée.")),
            (PromptCommand::Arrow, _) => self.editor.arrow(&text).and_then(|_| self.board_again()),
            (PromptCommand::Highlight, _) => {
                self.editor.highlight(&text).and_then(|_| self.board_again())
            }
            (PromptCommand::Moves, _) => self.moves(rest),
            (PromptCommand::Resign, _) if rest.is_empty() || Side::from_word(rest).is_some() => {
                self.editor.resign(Side::from_word(rest)).and_then(|_| self.board_again())
            }
            (PromptCommand::Draw, "") => {
                self.editor.agree_to_draw().and_then(|_| self.board_again())
            }
            (PromptCommand::Undo, "") => self.take_back(),
            (PromptCommand::Redo, "") if self.taken_back > 0 => {
                self.put_back();
                if self.taken_back > 0 && self.opponent_to_play().is_some() {
                    self.put_back();
                }
                Ok(words!(en: "Put back.", fr: "C'est rétabli."))
            }
            (PromptCommand::Redo, "") => {
                Ok(words!(en: "nothing was just taken back", fr: "rien ne vient d'être annulé"))
            }
            (PromptCommand::Hint, _) => {
                self.editor.replay()?.ensure_game()?;
                hint(&self.editor.state()?, self.roll_or(rest)?)
            }
            (PromptCommand::Board, "") => self.board_again(),
            (PromptCommand::Help, _) => Ok(help()),
            _ => Ok(words!(
                en: "this command does not take {}; try `help`",
                fr: "cette commande ne prend pas {}\u{a0}; essayez `aide`",
                quoted(rest)
            )),
        }
    }

    /// The engine's turn goes with the player's before it, or the engine would only play it again.
    fn take_back(&mut self) -> Result<String, Error> {
        let (number, said) = (self.frame()?.number(), self.take_back_one()?);
        if self.opponent_to_play().is_none() || self.frame()?.number() == number {
            return Ok(said);
        }
        if number == 1 {
            self.put_back();
            return Ok(words!(
                en: "you have no turn to take back",
                fr: "vous n'avez aucun coup à annuler",
            ));
        }
        self.take_back_one()?;
        Ok(words!(
            en: "Took back turns {} and {number}, with any comments; `redo` puts them back.",
            fr: "Les coups {} et {number} sont annulés, avec leurs commentaires\u{a0}; `refaire` les rétablit.",
            number - 1
        ))
    }

    fn put_back(&mut self) {
        self.taken_back -= 1;
        self.editor.undo();
    }

    fn take_back_one(&mut self) -> Result<String, Error> {
        let said = match self.frame()?.outcome() {
            Outcome::DrawByAgreement => {
                words!(en: "Took back the draw.", fr: "L'accord est annulé.")
            }
            _ if self.editor.is_resigned() => {
                words!(en: "Took back the resignation.", fr: "L'abandon est annulé.")
            }
            _ => words!(
                en: "Took back turn {}, with any comments; `redo` puts it back.",
                fr: "Le coup {} est annulé, avec ses commentaires\u{a0}; `refaire` le rétablit.",
                self.frame()?.number()
            ),
        };
        self.editor.take_back()?;
        self.taken_back += 1;
        Ok(said)
    }

    /// Plays the line, and returns its diagnostics as `check` shows them.
    fn notation(&mut self, line: &str) -> Result<String, Error> {
        self.editor.replay()?.ensure_game()?;
        if let Some(roll) = self.editor.read_dice(line, self.roll().is_some()) {
            self.called = Some(roll?);
            return Ok(String::new());
        }
        // The record in hand is always legal, so only the line can be refused.
        let Ok(attempt) = self.editor.attempt(line, self.roll()) else {
            return Ok(words!(
                en: "{} is not a turn, nor a command; try `help`",
                fr: "{} n'est ni un coup ni une commande\u{a0}; essayez `aide`",
                quoted(line)
            ));
        };
        if let Err(refusal) = self.editor.play(line, self.roll())
            && (attempt.report().is_legal() || self.frame()?.outcome().is_by_consent())
        {
            return Err(refusal);
        }
        let (file, text, report) =
            (&self.scoresheet.name(), attempt.record().text(), attempt.report());
        // The editor marks the hits itself.
        let told = attempt.diagnostics().filter(|found| found.code() != Code::UnmarkedHit);
        Ok(told
            .map(|found| Subject { file, text, report }.render_one(found, stdout_color()))
            .collect())
    }

    fn moves(&self, dice: &str) -> Result<String, Error> {
        let roll = self.roll_or(dice)?;
        if roll.is_none() && self.editor.state()?.to_play().is_some() {
            return Ok(words!(
                en: "say which dice were thrown, as in `moves 665`",
                fr: "indiquez les dés lancés, par exemple `coups 665`",
            ));
        }
        Ok(self.editor.plays(roll)?.iter().map(|play| format!("  {play}\n")).collect())
    }

    /// The dice that follow a command, or else those that are known.
    fn roll_or(&self, typed: &str) -> Result<Option<Roll>, Error> {
        if typed.is_empty() {
            return Ok(self.roll());
        }
        self.editor.state()?.read_roll(typed).map(Some)
    }

    /// The dice for the next turn, if they are known. A seed throws the same for a turn each time,
    /// so neither `undo` nor a restart changes them.
    fn roll(&self) -> Option<Roll> {
        let frame = self.frame().ok()?;
        let dice = frame.state().reading()?.dice;
        self.called.or(self.seed.map(|seed| playout::throw(dice, seed, frame.number() as u64)))
    }

    fn frame(&self) -> Result<&Frame, Error> {
        Ok(self.editor.replay()?.last())
    }

    /// As the answer to a command, with a blank line after it.
    fn board_again(&self) -> Result<String, Error> {
        Ok(self.board()? + "\n")
    }

    fn board(&self) -> Result<String, Error> {
        let sheet = Sheet::of_frame(self.frame()?, Options::new().language(language()));
        Ok(format!("{}\n", sheet.ascii(stdout_color()).to_string().trim_end()))
    }
}
