//! The record in hand, which is legal after every change.

use std::sync::Arc;

use crate::Record;
use crate::cli::support::render::Subject;
use crate::cli::support::{Chosen, Failure, Palette, tell};
use crate::diagnostic::{Code, Diagnostic};
use crate::notation::tree::Line;
use crate::notation::{Comment, LineNumber, Source, Word};
use crate::replay::{Frame, Replay};
use crate::resolve::{AnglicorumSetup, Draft, Setup, TagName};
use crate::rules::Outcome;
use crate::rules::anglicorum::{Side, Win};

#[derive(Clone)]
pub(super) struct GameInProgress {
    replay: Replay,
    text: String,
    /// Where the record stands, for diagnostics.
    file: String,
    first_line: u64,
    /// Whether the first jump of solitaire is to say which hole was empty.
    infers_start: bool,
}

/// Why a change is refused, ready to print.
pub(super) type Refusal = String;

impl GameInProgress {
    pub(super) fn open(chosen: &Chosen, file: &str, first_line: u64) -> Result<Self, Failure> {
        let replay = chosen.replay();
        let is_sound = |replay: &Replay| {
            replay.report().is_legal() && !replay.report().findings.has(Code::TurnNumber)
        };
        let Some(replay) = replay.ok().filter(is_sound) else {
            tell(format_args!(
                "record {} must be mended first; or add another record with --new",
                chosen.number
            ));
            return Err(Failure::Explained);
        };
        let (mut draft, outcome) = (replay.draft.clone(), replay.last().outcome());
        // Once it is saved with a jump, the start is a tag like any other.
        let infers_start = draft.implied.start;
        if let Setup::Solitaire(setup) = draft.setup
            && setup.problem.is_none()
        {
            // The board must not change under the player as the jumps add up.
            draft.tree.set_tag(TagName::Board.word(), setup.board.word());
        }
        if let Setup::Anglicorum(AnglicorumSetup { first: first @ Side::White, .. }) = draft.setup {
            // Nor who begins, should the turn that shows it be taken back.
            draft.tree.set_tag(TagName::First.word(), first.word());
        }
        let mut game =
            Self { replay, text: String::new(), file: file.to_owned(), first_line, infers_start };
        game.settle(draft, outcome).map_err(Failure::trouble)?;
        Ok(game)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn frame(&self) -> &Frame {
        self.replay.last()
    }

    pub(super) const fn awaits_its_start(&self) -> bool {
        self.infers_start && self.replay.draft.tree.line.turns.is_empty()
    }

    fn is_resigned(&self) -> bool {
        matches!(self.frame().outcome(), Outcome::Won(_, Win::Resignation))
    }

    /// Adds a line of notation, and returns its warnings and notes as `check` shows them.
    pub(super) fn add(&mut self, line: &str, palette: Palette) -> Result<String, Refusal> {
        let mut tree = self.replay.draft.tree.clone();
        tree.remove_tag(TagName::Result.word());
        let earlier = format!("{tree}{}", if tree.line == Line::default() { "\n" } else { "" });
        let text = format!("{earlier}{}\n", line.replace(['\r', '\u{feff}'], " "));
        let record = Record::new(
            &Source { first_line: LineNumber::at(self.first_line), ..Source::new(&text) },
            Arc::default(),
        );
        let (report, draft) = record.open();
        let subject = Subject { file: &self.file, text: &text, report: &report };
        let is_new = |diagnostic: &&Diagnostic| {
            diagnostic.0.span.start as usize >= earlier.len() || diagnostic.is_error()
        };
        let said: String = report
            .diagnostics()
            .iter()
            .filter(is_new)
            .map(|diagnostic| subject.render_one(diagnostic, palette))
            .collect();
        let adds_a_turn =
            draft.as_ref().is_some_and(|draft| draft.tree.line.turns.len() > tree.line.turns.len());
        match draft.zip(report.outcome()) {
            _ if report.findings.has(Code::StrayText) => {
                Err("that is neither a turn nor a command; try `help`\n".to_owned())
            }
            _ if adds_a_turn && self.is_resigned() => {
                Err("the game was resigned; `undo` takes that back\n".to_owned())
            }
            Some((draft, outcome)) if report.is_legal() => {
                let outcome = if self.is_resigned() { self.frame().outcome() } else { outcome };
                self.settle(draft, outcome).map(|()| said)
            }
            _ => Err(said),
        }
    }

    pub(super) fn annotate(&mut self, comment: Comment) -> Result<(), Refusal> {
        let mut draft = self.replay.draft.clone();
        draft.tree.line.last_comments().push(comment);
        self.settle(draft, self.frame().outcome())
    }

    /// Returns what was taken back.
    pub(super) fn undo(&mut self) -> Result<String, Refusal> {
        let mut draft = self.replay.draft.clone();
        let undone = if self.is_resigned() {
            "the resignation".to_owned()
        } else {
            let turn = draft.tree.line.turns.pop().ok_or("there is no turn to take back\n")?;
            let is_bare = turn.comments.is_empty() && turn.variations.is_empty();
            format!(
                "{}{}",
                self.frame().turn().unwrap_or_default(),
                if is_bare { "" } else { ", with its comments and variations" }
            )
        };
        if self.infers_start && draft.tree.line.turns.is_empty() {
            [TagName::Start, TagName::Problem]
                .iter()
                .for_each(|tag| draft.tree.remove_tag(tag.word()));
        }
        self.settle(draft, Outcome::Unfinished).map(|()| undone)
    }

    pub(super) fn resign(&mut self, loser: Option<Side>) -> Result<(), Refusal> {
        match (self.frame().to_play(), self.replay.draft.setup) {
            (Some(to_play), _) => {
                let winner = loser.unwrap_or(to_play).opponent();
                self.settle(self.replay.draft.clone(), Outcome::Won(winner, Win::Resignation))
            }
            (None, Setup::Solitaire(_)) => {
                Err("solitaire has nobody to resign to; `quit` leaves the game unfinished\n"
                    .to_owned())
            }
            (None, _) => Err("the game is over\n".to_owned()),
        }
    }

    /// Takes `draft` as the record, with the `Result` tag that `outcome` calls for.
    fn settle(&mut self, mut draft: Draft, outcome: Outcome) -> Result<(), Refusal> {
        match outcome {
            Outcome::Unfinished => draft.tree.remove_tag(TagName::Result.word()),
            ended => draft.tree.set_tag(TagName::Result.word(), ended),
        }
        let text = draft.tree.to_string();
        let replay = Record::written(&text).replay().map_err(|error| format!("{error}\n"))?;
        if let Some(error) = replay.report().first_error() {
            return Err(format!("{}\n", error.message()));
        }
        (self.replay, self.text) = (replay, text);
        Ok(())
    }
}
