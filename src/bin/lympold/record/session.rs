//! Obeys the player, saves, and says what happened.

use std::ops::ControlFlow;

use super::Args;
use super::coach::{self, Menu};
use super::opponent::Opponent;
use super::prompt::say;
use super::request::{Completer, PromptCommand, Request, help};
use super::scoresheet::Scoresheet;
use crate::support::render::Subject;
use crate::support::{Abort, Status, counted, language, stdout_color, words};
use lympold::anglicorum::{Dice, Roll, Side, Win};
use lympold::diagram::{Options, Sheet};
use lympold::text::{printable, quoted};
use lympold::{
    Code, Command, Editor, Error, Frame, Game, GameState, Hand, Localize, Outcome, Severity, Word,
};

pub(super) struct Session {
    scoresheet: Scoresheet,
    editor: Editor,
    /// It throws the dice, if the program does that.
    seed: Option<u64>,
    opponent: Option<Opponent>,
    /// How many of the last changes took something back.
    taken_back: usize,
    /// The plays that a number stands for.
    menu: Option<Menu>,
    has_tutor: bool,
    /// Where the plays lead that the tutor has judged in this turn.
    warned_of: Vec<GameState>,
}

impl Session {
    pub(super) fn begin(
        mut scoresheet: Scoresheet,
        editor: Editor,
        args: &Args,
        opponent: Option<Opponent>,
    ) -> Result<Self, Abort> {
        let reading = editor.state()?.reading();
        if args.tutor && reading.is_none() {
            return Err(Abort::Trouble(only_for_tables()));
        }
        if args.seed.is_some() && reading.is_none() {
            return Err(Abort::Trouble(words!(
                en: "--seed throws dice, and solitaire has none",
                fr: "--seed lance des dés, et le solitaire n'en a pas",
            )));
        }
        let seed = match opponent.zip(reading) {
            Some((_, reading)) if reading.dice == Dice::Chosen => None,
            Some((opponent, _)) => Some(opponent.seed),
            None => args.seed,
        };
        scoresheet.begin()?;
        let mut session = Self {
            scoresheet,
            editor,
            seed,
            opponent,
            taken_back: 0,
            menu: None,
            has_tutor: args.tutor,
            warned_of: Vec::new(),
        };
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
        session.go_on(&session.frame()?.clone()).map(|()| session)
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
        let (before, was, taken_back) =
            (self.editor.clone(), self.frame()?.clone(), self.taken_back);
        let request = Request::read(line);
        let mut answer = match request {
            Request::Nothing => Ok(String::new()),
            Request::Command(PromptCommand::Quit, _) => return Ok(ControlFlow::Break(())),
            Request::Command(command, rest) => self.command(command, rest),
            Request::Number(number, line) => self.numbered(number, line),
            Request::Notation(line) => self.notation(line),
        };
        let is_one_turn =
            !matches!(request, Request::Command(..)) && self.frame()?.number() == was.number() + 1;
        if is_one_turn && let Some(warning) = self.second_thoughts()? {
            let roll = self.frame()?.roll().filter(|_| !self.chooses_dice());
            (self.editor, answer) = (before.clone(), Ok(warning));
            self.editor.set_hand(roll.map(Hand::new));
        }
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
        if self.frame()?.number() != was.number() {
            say(&format!("{}\n", self.board()?))?;
        }
        self.go_on(&was).map(ControlFlow::Continue)
    }

    /// The tutor's warning about the last turn, unless he has given it already.
    fn second_thoughts(&mut self) -> Result<Option<String>, Error> {
        let reached = self.editor.state()?;
        if !self.has_tutor || self.warned_of.contains(&reached) {
            return Ok(None);
        }
        self.warned_of.push(reached);
        coach::warning(self.editor.replay()?)
    }

    /// Makes the turns that leave the player nothing to decide, after he has changed what `was` the
    /// last frame.
    fn go_on(&mut self, was: &Frame) -> Status {
        let first = self.frame()?.number() + 1;
        while let Some(turn) = self.automatic_turn()? {
            self.taken_back = 0;
            self.run(turn)?;
            self.scoresheet.fits(&self.editor).map_err(Abort::trouble)?;
            self.scoresheet.save(self.editor.record())?;
        }
        let frames = &self.editor.replay()?.frames()[first - 1..];
        for (before, after) in frames.iter().zip(&frames[1..]) {
            // The board has the last turn as its heading.
            let is_last = after.number() == self.frame()?.number();
            let turn = || after.turn_in(language()).filter(|_| !is_last);
            if let Some(line) = after.forced_after(before, language()).or_else(turn) {
                say(&format!("{line}\n"))?;
            }
        }
        if frames.len() > 1 {
            say(&format!("{}{}\n", if frames.len() > 2 { "\n" } else { "" }, self.board()?))?;
        }
        let now = self.frame()?;
        let has_ended = was.to_play().is_some() && now.to_play().is_none() && now.number() > 0;
        if now.state() != was.state() || now.number() != was.number() {
            self.menu = None;
            self.warned_of.clear();
        }
        if has_ended {
            say(&words!(
                en: "Type `review` to see each side's worst plays.\n",
                fr: "Tapez `bilan` pour voir les pires coups de chaque camp.\n",
            ))?;
        }
        Ok(())
    }

    /// The engine's turn, or a forced one.
    fn automatic_turn(&mut self) -> Result<Option<Command>, Error> {
        let Some(opponent) = self.opponent_to_play() else {
            return Ok(self.forced_turn()?.map(Command::Play));
        };
        let reply = self.editor.reply(&self.editor.end()?, opponent.engine(), opponent.seed)?;
        Ok(Some(Command::Reply(reply.turn())))
    }

    fn goes_on_by_itself(&mut self) -> Result<bool, Error> {
        Ok(self.opponent_to_play().is_some() || self.forced_turn()?.is_some())
    }

    /// Throws the player's dice if a seed does that, and gives his turn if they leave no choice.
    fn forced_turn(&mut self) -> Result<Option<String>, Error> {
        if self.frame()?.to_play().is_none() {
            return Ok(None);
        }
        if let Some(seed) = self.seed.filter(|_| self.roll().is_none()) {
            self.run(Command::Throw(seed))?;
        }
        // The dice that were called at a real board are a fact, even where they made no difference.
        let are_known = self.roll().is_some() || self.opponent.is_some();
        Ok(self.editor.state()?.forced_turn(self.roll()).filter(|_| are_known))
    }

    fn chooses_dice(&self) -> bool {
        self.editor
            .state()
            .is_ok_and(|game| game.reading().is_some_and(|reading| reading.dice == Dice::Chosen))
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
                while self.taken_back > 0 && self.goes_on_by_itself()? {
                    self.put_back();
                }
                Ok(words!(en: "Put back.", fr: "C'est rétabli."))
            }
            (PromptCommand::Redo, "") => {
                Ok(words!(en: "nothing was just taken back", fr: "rien ne vient d'être annulé"))
            }
            (PromptCommand::Hint, _) => coach::hint(&self.editor, self.roll_or(rest)?),
            (PromptCommand::Review, "") => coach::review(self.editor.replay()?),
            (PromptCommand::Pips, "") => Ok(self.pip_count()?.unwrap_or_else(only_for_tables)),
            (PromptCommand::Tutor, "") if self.editor.state()?.game() == Game::Solitaire => {
                Ok(only_for_tables())
            }
            (PromptCommand::Tutor, "") => {
                self.has_tutor = !self.has_tutor;
                Ok(match self.has_tutor {
                    true => words!(
                        en: "The tutor will warn you before a mistake stands.",
                        fr: "Le tuteur vous avertira avant qu'une erreur ne soit jouée.",
                    ),
                    false => words!(en: "The tutor is off.", fr: "Le tuteur se tait."),
                })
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

    /// Turns that were made for the player go with his own before them, or they would only be made again.
    fn take_back(&mut self) -> Result<String, Error> {
        let (last, already) = (self.frame()?.number(), self.taken_back);
        let said = self.take_back_one()?;
        while self.goes_on_by_itself()? {
            if self.frame()?.number() == 0 {
                (already..self.taken_back).for_each(|_| self.put_back());
                return Ok(words!(
                    en: "you have no turn to take back",
                    fr: "vous n'avez aucun coup à annuler",
                ));
            }
            self.take_back_one()?;
        }
        let first = self.frame()?.number() + 1;
        let turns = match last.saturating_sub(first) {
            0 => return Ok(said),
            1 => words!(en: "{first} and {last}", fr: "{first} et {last}"),
            _ => words!(en: "{first} to {last}", fr: "{first} à {last}"),
        };
        Ok(words!(
            en: "Took back turns {turns}, with any comments and variations; `redo` puts them back.",
            fr: "Les coups {turns} sont annulés, avec leurs commentaires et leurs variantes\u{a0}; `refaire` les rétablit.",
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
            self.menu = None;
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

    fn moves(&mut self, dice: &str) -> Result<String, Error> {
        self.menu = Menu::new(&self.editor, self.roll_or(dice)?)?;
        Ok(match &self.menu {
            Some(menu) if menu.turns.is_empty() => String::new(),
            Some(Menu { table, .. }) => words!(
                en: "{table}Type a number to make that play.",
                fr: "{table}Tapez un numéro pour jouer ce coup.",
            ),
            None => words!(
                en: "say which dice were thrown, as in `moves 665`",
                fr: "indiquez les dés lancés, par exemple `coups 665`",
            ),
        })
    }

    /// A number that could also be dice is a play only in a list that has been shown.
    fn numbered(&mut self, number: usize, line: &str) -> Result<String, Error> {
        let is_dice = matches!(self.editor.read_dice(line, true), Some(Ok(_)));
        if self.menu.is_none() && !is_dice {
            self.menu = Menu::new(&self.editor, self.roll())?;
        }
        let Some(Menu { turns, .. }) = &self.menu else { return self.notation(line) };
        match number.checked_sub(1).and_then(|place| turns.get(place)) {
            Some(turn) => self.notation(&turn.clone()),
            None if is_dice => self.notation(line),
            None => Ok(words!(
                en: "there is no play {number}: `moves` lists {}",
                fr: "il n'y a pas de coup {number}\u{a0}: `coups` en donne {}",
                turns.len()
            )),
        }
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
        let pips = self.pip_count()?.filter(|_| self.opponent.is_some()).map(|pips| pips + "\n");
        Ok(format!(
            "{}\n{}",
            sheet.ascii(stdout_color()).to_string().trim_end(),
            pips.unwrap_or_default()
        ))
    }

    fn pip_count(&self) -> Result<Option<String>, Error> {
        Ok(self.editor.state()?.pip_count(language()))
    }
}

fn only_for_tables() -> String {
    words!(
        en: "the tutor and the pip count are for Ludus Anglicorum, and this is solitaire",
        fr: "le tuteur et le compte des points valent pour le jeu anglais, et ceci est un solitaire",
    )
}
