//! Works out what each command changes.

use super::advice::thrown;
use super::annotate::Mark;
use super::command::{Command, Hand};
use super::editor::Edition;
use super::outline::Outline;
use super::plan::{Fate, IntendedSetup, Plan, StepPlan};
use super::tags::Drawing;
use crate::Error;
use crate::diagnostic::TextEdit;
use crate::notation::{Comment, OverlayKind};
use crate::replay::Address;

/// Gathers commands into a plan. The `play`, `annotate` and `tags` modules have most of its methods.
pub(super) struct Planner<'a> {
    pub(super) edition: &'a Edition,
    pub(super) plan: Plan,
    /// An edit that is made as it stands, in the place of the plan.
    pub(super) rewrite: Option<TextEdit>,
    pub(super) upkeep: Upkeep,
    pub(super) hand: Option<Hand>,
}

/// What is brought up to date after a change, in case that has altered the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Upkeep {
    None,
    /// Those that `analyse` and `solve` wrote.
    Comments,
    CommentsAndResult,
}

impl<'a> Planner<'a> {
    pub(super) fn new(edition: &'a Edition, hand: Option<Hand>) -> Self {
        Self { edition, plan: Plan::default(), rewrite: None, upkeep: Upkeep::None, hand }
    }

    pub(super) fn outline(&self) -> Result<&'a Outline, Error> {
        self.edition.outline()
    }

    /// Adds a command, and returns the step that it leads to.
    pub(super) fn add(&mut self, at: &Address, command: &Command) -> Result<Address, Error> {
        match command {
            &Command::Move(from, to) => return self.make_move(at, from, to),
            Command::Play(typed) => return self.play(at, typed),
            Command::Reply(turn) => return self.reply(at, turn),
            Command::Cut => return self.cut(at),
            Command::Promote => return self.promote(at),
            Command::TakeBack => return self.take_back(),
            &Command::Resign(loser) => return self.resign(loser),
            Command::Draw => return self.agree_to_draw(),

            Command::Roll(dice) => self.take_dice(at, |game| game.read_roll(dice.trim()))?,
            &Command::Throw(seed) => self.take_dice(at, |game| Ok(thrown(game, at, seed)))?,

            Command::Comment(text) => self.comment(at, text)?,
            Command::Caption(text) => self.caption(at, text.as_deref())?,
            &Command::Arrow(from, to) => self.toggle(at, Mark::Arrow([from, to]))?,
            &Command::Highlight(site) => self.toggle(at, Mark::Highlight(site))?,
            Command::Arrows(ways) => self.add_typed_marks(at, OverlayKind::Arrow, ways)?,
            Command::Highlights(list) => self.add_typed_marks(at, OverlayKind::Highlight, list)?,
            Command::ClearMarks => self.change_comments(at, |marks| {
                marks.comments.retain(|comment| !matches!(comment, Comment::Overlay(..)));
                Ok(())
            })?,

            &Command::Sign(side) => self.sign(side)?,
            Command::Tag(name, value) => self.tag(name, value)?,
            &Command::Put(site, piece) => self.draw(Drawing::Put(site, piece))?,
            Command::Clear => self.draw(Drawing::Empty)?,
            Command::Fill => self.draw(Drawing::Full)?,
            &Command::Goal(site) => self.toggle_goal(site)?,
            &Command::Begin(first) => self.begin(first)?,

            Command::Fix(edit) => {
                (self.rewrite, self.upkeep) = (Some(edit.clone()), Upkeep::Comments)
            }
            Command::Tidy => {
                let record = &self.edition.record;
                self.rewrite = Some(TextEdit::new(0..record.text().len(), tidied(record)?));
            }

            Command::Replace(turn) => self.turn(at)?.play = Some(turn.written().into()),
            Command::Insert(turns) => {
                self.step(at)?.new_turns.extend(turns.iter().cloned().map(Into::into))
            }
            Command::Remove => self.turn(at)?.fate = Fate::LeavesItsComments,
            Command::Truncate => {
                let (line, index) = self.outline()?.find(at)?;
                self.plan.remove_turns(&line.turns()[index..]);
            }
            Command::AddComment(comment, placement) => {
                self.step(at)?.new_comments.push((comment.clone(), *placement));
            }
            &Command::RemoveComment(index) => {
                _ = self.step(at)?.changed_comments.insert(index, None)
            }
            Command::AddVariation(line) => self.turn(at)?.new_variations.push(line.clone().into()),
            &Command::RemoveVariation(index) => _ = self.turn(at)?.removed_variations.insert(index),
            Command::DropFalseComments => self.upkeep = Upkeep::Comments,
            &Command::Setup(setup) => self.plan.setup = IntendedSetup::Given(setup),
        }
        Ok(at.clone())
    }

    pub(super) fn step(&mut self, at: &Address) -> Result<&mut StepPlan, Error> {
        Ok(self.plan.at(self.edition.outline()?.step(at)?))
    }

    pub(super) fn turn(&mut self, at: &Address) -> Result<&mut StepPlan, Error> {
        Ok(self.plan.at(self.edition.outline()?.turn(at)?))
    }
}

/// The canonical form, between the empty lines that part the record from its neighbours.
fn tidied(record: &crate::Record) -> Result<String, Error> {
    let text = record.text();
    let above = &text[..text.len() - text.trim_start_matches('\n').len()];
    let below = text[text.trim_end_matches('\n').len()..].strip_prefix('\n').unwrap_or("");
    Ok([above, &record.canonical()?, below].concat())
}
