//! Obeys the player, saves, and says what happened.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::Args;
use super::prompt::say;
use super::request::{Completer, PromptCommand, Request, help};
use super::scoresheet::Scoresheet;
use crate::support::render::Subject;
use crate::support::{Abort, Status, counted, language, stdout_color, words};
use lympold::anglicorum::{Dice, Reading, Roll, Side, Win};
use lympold::diagram::{Options, Sheet};
use lympold::engine::Engine;
use lympold::solver::{self, Budget};
use lympold::text::{printable, quoted};
use lympold::{
    Code, Command, Editor, Error, Frame, Game, Hand, Hint, Localize, Outcome, Severity, Word,
};

/// A player waits for only one play at a time, so there is time to look ahead.
const ENGINE: Engine = Engine::new().with_look_ahead(true);

/// What a search for a hint may take, while a player waits at the board.
const HINT_TIME: Duration = Duration::from_secs(5);
const HINT_MEMORY: usize = 512 << 20;

pub(super) struct Session {
    scoresheet: Scoresheet,
    editor: Editor,
    /// It throws the dice, if the program does that.
    seed: Option<u64>,
    opponent: Option<Opponent>,
    /// How many of the last changes took something back.
    taken_back: usize,
}

impl Session {
    pub(super) fn begin(
        mut scoresheet: Scoresheet,
        editor: Editor,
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
        scoresheet.begin()?;
        let mut session = Self { scoresheet, editor, seed, opponent, taken_back: 0 };
        if let Some(opponent) = opponent {
            session.run(Command::Sign(opponent.side))?;
            session.scoresheet.fits(&session.editor).map_err(Abort::trouble)?;
            session.scoresheet.save(session.editor.record())?;
        }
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
        session.go_on().map(|()| session)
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
        Completer(self.editor.clone())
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
            if let Err(refusal) = self.scoresheet.fits(&self.editor) {
                (self.editor, self.taken_back) = (before, taken_back);
                return say(&format!("{refusal}\n")).map(ControlFlow::Continue);
            }
            if self.taken_back == taken_back {
                self.taken_back = 0;
            }
            // Saving comes first, so that whatever the player has seen is in the file.
            self.scoresheet.save(self.editor.record())?;
        }
        let answer = answer.unwrap_or_else(|refusal| refusal.localize(language()));
        if !answer.is_empty() {
            say(&format!("{}\n", answer.strip_suffix('\n').unwrap_or(&answer)))?;
        }
        if self.frame()?.number() != turns {
            say(&format!("{}\n", self.board()?))?;
        }
        self.go_on().map(ControlFlow::Continue)
    }

    /// Has the engine play if it is its turn, and then throws the player's dice if a seed does that.
    fn go_on(&mut self) -> Status {
        if let Some(opponent) = self.opponent_to_play() {
            let reply = self.editor.reply(&self.editor.end()?, ENGINE, opponent.seed)?;
            self.taken_back = 0;
            self.run(Command::Reply(reply.turn()))?;
            self.scoresheet.fits(&self.editor).map_err(Abort::trouble)?;
            self.scoresheet.save(self.editor.record())?;
            say(&format!("{}\n", self.board()?))?;
        }
        let awaits_dice = self.frame()?.to_play().is_some() && self.editor.hand().is_none();
        match self.seed.filter(|_| awaits_dice) {
            Some(seed) => Ok(self.run(Command::Throw(seed))?),
            None => Ok(()),
        }
    }

    /// Runs a command at the end of the game.
    fn run(&mut self, command: Command) -> Result<(), Error> {
        self.editor.run(&self.editor.end()?, &command).map(drop)
    }

    /// The same, with the board as its answer.
    fn run_and_draw(&mut self, command: Command) -> Result<String, Error> {
        self.run(command)?;
        self.board_again()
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
            (PromptCommand::Diagram, _) => {
                // The mark alone must not wipe out a caption.
                if !text.is_empty() || self.frame()?.captions().next().is_none() {
                    self.run(Command::Caption(Some(text)))?;
                }
                Ok(words!(en: "Marked.", fr: "La position est marquée."))
            }
            (PromptCommand::Arrow, _) => self.run_and_draw(Command::Arrows(text)),
            (PromptCommand::Highlight, _) => self.run_and_draw(Command::Highlights(text)),
            (PromptCommand::Moves, _) => self.moves(rest),
            (PromptCommand::Resign, _) if rest.is_empty() || Side::from_word(rest).is_some() => {
                self.run_and_draw(Command::Resign(Side::from_word(rest)))
            }
            (PromptCommand::Draw, "") => self.run_and_draw(Command::Draw),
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
            (PromptCommand::Hint, _) => self.hint(rest),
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
            en: "Took back turns {} and {number}, with any comments and variations; `redo` puts them back.",
            fr: "Les coups {} et {number} sont annulés, avec leurs commentaires et leurs variantes\u{a0}; `refaire` les rétablit.",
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
            Outcome::Won(_, Win::Resignation) => {
                words!(en: "Took back the resignation.", fr: "L'abandon est annulé.")
            }
            _ => words!(
                en: "Took back turn {}, with any comments and variations; `redo` puts it back.",
                fr: "Le coup {} est annulé, avec ses commentaires et ses variantes\u{a0}; `refaire` le rétablit.",
                self.frame()?.number()
            ),
        };
        self.run(Command::TakeBack)?;
        self.taken_back += 1;
        Ok(said)
    }

    /// Plays the line, and returns its diagnostics as `check` shows them.
    fn notation(&mut self, line: &str) -> Result<String, Error> {
        self.editor.replay()?.ensure_game()?;
        if let Some(roll) = self.editor.read_dice(line, self.roll().is_some()) {
            self.run(Command::Roll(roll?.to_string()))?;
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
        let is_faulty = attempt.diagnostics().any(|found| found.severity() == Severity::Error);
        if let Err(refusal) = self.run(Command::Play(line.to_owned()))
            && (!is_faulty || self.frame()?.outcome().is_by_consent())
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

    fn hint(&self, dice: &str) -> Result<String, Error> {
        let (started, mut editor) = (Instant::now(), self.editor.clone());
        let budget = Budget::default().memory(HINT_MEMORY).on_progress(move |_| {
            if started.elapsed() < HINT_TIME {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        editor.set_hand(self.roll_or(dice)?.map(Hand::new));
        let hint = editor.hint(&editor.end()?, ENGINE, &budget)?;
        let what_next = match &hint {
            Hint::Play(advice) if advice.play().is_none() => words!(
                en: "\nThen give the dice, as in `hint 665`.",
                fr: "\nIndiquez ensuite les dés, par exemple `indice 665`.",
            ),
            Hint::Jump(solver::Hint::Impossible(_)) => words!(
                en: " `lympold solve --review` shows where it was lost.",
                fr: " `lympold solve --review` montre où la partie a été perdue.",
            ),
            Hint::Jump(solver::Hint::Unknown(_)) => words!(
                en: " `lympold solve` can look for longer.",
                fr: " `lympold solve` peut chercher plus longtemps.",
            ),
            _ => String::new(),
        };
        Ok(hint.localize(language()) + &what_next)
    }

    /// The dice that follow a command, or else those that are known.
    fn roll_or(&self, typed: &str) -> Result<Option<Roll>, Error> {
        if typed.is_empty() {
            return Ok(self.roll());
        }
        self.editor.state()?.read_roll(typed).map(Some)
    }

    fn roll(&self) -> Option<Roll> {
        self.editor.hand().map(|hand| hand.roll)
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

/// The engine as one of the players.
#[derive(Clone, Copy)]
pub(super) struct Opponent {
    side: Side,
    /// It throws the dice of both sides.
    seed: u64,
}

impl Opponent {
    pub(super) fn asked_for(args: &Args) -> Result<Option<Self>, Abort> {
        if args.opponent.is_some() && args.game == Some(Game::Solitaire) {
            return Err(Abort::Trouble(words!(
                en: "--opponent needs a game of two players, and solitaire has one",
                fr: "--opponent demande un jeu à deux, et le solitaire se joue seul",
            )));
        }
        let any_seed = || RandomState::new().hash_one(()) % 1_000_000;
        Ok(args.opponent.map(|side| Self { side, seed: args.seed.unwrap_or_else(any_seed) }))
    }

    fn greeting(self, reading: Reading) -> String {
        let (side, seed) = (self.side.localize(language()), self.seed);
        let greeting = match reading.dice {
            Dice::Chosen => words!(
                en: "The engine plays {side}. Each side chooses its dice.\n",
                fr: "Le moteur joue {side}. Chaque camp choisit ses dés.\n",
            ),
            _ => words!(
                en: "The engine plays {side}. The dice are those of --seed {seed}.\n",
                fr: "Le moteur joue {side}. Les dés sont ceux de --seed {seed}.\n",
            ),
        };
        match ENGINE.caveat(reading, language()) {
            Some(caveat) => {
                words!(en: "{greeting}note: {caveat}\n", fr: "{greeting}note\u{a0}: {caveat}\n")
            }
            None => greeting,
        }
    }
}
