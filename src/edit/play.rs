//! The commands that change the lines of play: they add turns, cut them, and end the game.

use super::annotate::Marks;
use super::command::Hand;
use super::editor::Edition;
use super::messages::EditorError;
use super::outline::{Line, Outline, Step, no_such_step, understood};
use super::plan::{IntendedSetup, NewLine, NewTurn};
use super::planner::{Planner, Upkeep};
use super::{Placement, typing};
use crate::Error;
use crate::diagnostic::{Branch, Code, Verdict};
use crate::engine::Engine;
use crate::engine::messages::Coaching;
use crate::message::Message;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Comment, TagName, Waypoint, Word};
use crate::replay::{Address, GameState};
use crate::resolve::{Site, StatedResult};
use crate::rules::anglicorum::{Roll, Side, Win};
use crate::rules::{Game, Outcome};

impl Edition {
    pub(super) fn state_to_play(&self, address: &Address) -> Result<GameState, Error> {
        let replay = self.replay()?;
        replay.ensure_game()?;
        let report = replay.report();
        if report.verdict() == Verdict::Unreadable {
            return Err(report.failure());
        }
        let frame = address.turn.and(replay.frame_on_show(address));
        let frame = frame.ok_or_else(|| no_such_step(address))?;
        let mut errors = report.errors().filter(|error| error.0.variation == address.path);
        let is_last = replay.frame(&Address::new(&address.path, frame.number + 1)).is_none();
        if let Some(error) = errors.find(|error| is_last && error.code() == Code::WrongPosition) {
            return Err(error.clone().into());
        }
        match frame.outcome() {
            Outcome::Unfinished => Ok(frame.state()),
            Outcome::DrawByAgreement => Err(Error::new(EditorError::Agreed)),
            outcome if outcome.is_by_consent() => Err(Error::new(EditorError::Resigned)),
            _ => Err(Error::new(EditorError::GameOver)),
        }
    }
}

impl Planner<'_> {
    pub(super) fn take_dice(
        &mut self,
        at: &Address,
        roll: impl FnOnce(&GameState) -> Result<Roll, Error>,
    ) -> Result<(), Error> {
        self.outline()?;
        let game = self.edition.state_to_play(at)?;
        self.hand = Some(Hand::new(game.read_roll(&roll(&game)?.to_string())?));
        Ok(())
    }

    pub(super) fn make_move(
        &mut self,
        at: &Address,
        from: Site,
        to: Site,
    ) -> Result<Address, Error> {
        let game = self.edition.state_to_play(at)?;
        if game.game() == Game::Solitaire {
            return self.jump(at, game, [from, to]);
        }
        let hand = self.hand.as_mut().ok_or_else(|| Error::new(EditorError::DiceFirst))?;
        hand.moves.push([from, to]);
        match hand.played_in(&game)? {
            turn if turn.is_whole() => self.play_turns(at, game, vec![turn.written()]),
            _ => Ok(at.clone()),
        }
    }

    /// At the end of a line, a jump joins the turn before if the same peg made that and nothing is
    /// said of it.
    fn jump(&mut self, at: &Address, game: GameState, ends: [Site; 2]) -> Result<Address, Error> {
        let [from, to] = ends.map(|site| game.setup.name_of(site, Side::Red).map(Waypoint::at));
        let (from, to) = (from?, Waypoint { times: 1, ..to? });
        let mut jump = Turn { stops: [from, to].into_iter().collect(), ..Turn::default() };
        let after = game.after_written(&mut jump)?;
        let (outline, replay) = (self.outline()?, self.edition.replay()?);
        let (line, index) = outline.find(at)?;
        let (step, mut chain) = (&line.steps[index], outline.play(&line.steps[index]));
        let is_end = index == line.turns().len() && !replay.stops_at(at);
        if !is_end
            || !step.comments.is_empty()
            || chain.stops.last().is_none_or(|last| last.name != from.name)
        {
            return self.play_turns(at, game, vec![jump]);
        }
        Waypoint::end_step(&mut chain.stops, 0);
        chain.stops.push(to);
        self.upkeep = Upkeep::CommentsAndResult;

        // Jump by jump, a variation may grow into a turn that the record has.
        let is_bare = index == 1 && line.steps[0].comments.is_empty() && step.variations.is_empty();
        if let Some((fork, outer)) = at.path.split_last().filter(|_| is_bare)
            && let parent = Address::new(outer, fork.turn - 1)
            && let Some(before) = replay.state(&parent)
            && let Some(mut twin) = same_turn(outline, &parent, &before, (&chain, &after))
        {
            self.turn(&Address::new(outer, fork.turn))?.removed_variations.insert(fork.index - 1);
            if let Some(later) = twin.path.get_mut(outer.len()).filter(|own| own.index > fork.index)
            {
                later.index -= 1;
            }
            return Ok(twin);
        }
        self.plan.at(step).play = Some(chain);
        Ok(at.clone())
    }

    pub(super) fn play(&mut self, at: &Address, typed: &str) -> Result<Address, Error> {
        let (outline, roll) = (self.outline()?, self.hand.as_ref().map(|hand| hand.roll));
        outline.parsed.ensure_game()?;
        let (mut said, turns) = typing::read_line(typed, roll, outline.setup())?;
        if !said.variations.is_empty() {
            outline.turn(at)?;
            let before =
                at.previous().and_then(|previous| self.edition.replay().ok()?.state(&previous));
            let before = before.ok_or_else(|| no_such_step(at))?;
            said.variations.iter_mut().try_for_each(|line| judge(before, &mut line.turns))?;
        }
        self.upkeep = Upkeep::CommentsAndResult;
        self.annotate(at, said)?;
        if turns.is_empty() {
            return Ok(at.clone());
        }
        let mut game = self.edition.state_to_play(at)?;
        // The first turn of all says what the tags leave open: who begins, or which hole is empty.
        if outline.main.turns().is_empty() {
            let replay = self.edition.attempt(typed, roll)?.record().replay();
            game = replay.map_err(|error| Error::new(error.phrase()))?.frames()[0].state();
            self.plan.setup = IntendedSetup::Given(game.setup);
        }
        self.play_turns(at, game.on_the_board(), turns)
    }

    /// A turn of the engine says whose it is, unless the tags say so.
    pub(super) fn reply(&mut self, at: &Address, turn: &str) -> Result<Address, Error> {
        let side = self.edition.state_to_play(at)?.to_play().unwrap_or(Side::Red);
        let parsed = &self.outline()?.parsed;
        let is_a_persons =
            parsed.tag(TagName::of_player(side).word()).is_some_and(|name| name != Engine::NAME);
        let note = Coaching::PlayedByTheEngine.words(self.edition.record.language());
        let played = self
            .play(at, &if is_a_persons { format!("{turn} {{{note}}}") } else { turn.to_owned() })?;
        if played.depth() == 0 {
            self.sign(side)?;
        }
        Ok(played)
    }

    pub(super) fn sign(&mut self, side: Side) -> Result<(), Error> {
        if self.outline()?.parsed.tag(TagName::of_player(side).word()).is_none() {
            self.set_tag(TagName::of_player(side), Engine::NAME);
        }
        Ok(())
    }

    /// Follows the turns that the record has, and writes the rest.
    fn play_turns(
        &mut self,
        at: &Address,
        mut game: GameState,
        mut turns: Vec<Turn>,
    ) -> Result<Address, Error> {
        let (outline, mut at) = (self.outline()?, at.clone());
        let mut replaces = self.edition.replay()?.stops_at(&at);
        (self.hand, self.upkeep) = (None, Upkeep::CommentsAndResult);
        judge(game, &mut turns)?;
        let mut turns = turns.into_iter();
        while let Some(mut turn) = turns.next() {
            let after = game.after_written(&mut turn)?;
            if std::mem::take(&mut replaces) {
                self.turn(&at)?.play = Some(turn.written().into());
            } else {
                at = at.outermost();
                match same_turn(outline, &at, &game, (&turn, &after)) {
                    Some(same) => at = same,
                    None => return self.write_turns(at, [turn].into_iter().chain(turns).collect()),
                }
            }
            self.annotate(&at, turn)?;
            game = after;
        }
        Ok(at)
    }

    /// Writes turns at the end of a line, or else as a variation. Returns the address of the last.
    fn write_turns(&mut self, mut at: Address, turns: Vec<Turn>) -> Result<Address, Error> {
        let (line, index) = self.outline()?.find(&at)?;
        let (played, new) =
            (line.played + index, NewLine::from(Variation { turns, ..Variation::default() }));
        at.turn = Some(played + new.turns.len());
        match line.steps.get(index + 1) {
            None => self.plan.at(&line.steps[index]).new_turns.extend(new.turns),
            Some(next) => {
                self.plan.at(next).new_variations.push(new);
                at.path.push(Branch { turn: played + 1, index: next.variations.len() + 1 });
            }
        }
        Ok(at)
    }

    /// Gives a step those comments and variations of `typed` that it lacks.
    fn annotate(&mut self, at: &Address, typed: Turn) -> Result<(), Error> {
        let outline = self.outline()?;
        let step = outline.step(at)?;
        let said = step.said();
        for comment in typed.comments.into_iter().map(|new| understood(new, outline.setup())) {
            if !said.contains(&comment) {
                self.plan.at(step).new_comments.push((comment, Placement::Last));
            }
        }
        let plays = |line: &Line| {
            line.turns().iter().map(|step| outline.play(step).stops).collect::<Vec<_>>()
        };
        for new in typed.variations {
            let is_it = |old: &Line| plays(old).iter().eq(new.turns.iter().map(|turn| &turn.stops));
            let is_bare = new.comments.is_empty()
                && new.turns.iter().all(|turn| *turn == turn.written().into());
            if !is_bare || !step.variations.iter().any(is_it) {
                self.plan.at(step).new_variations.push(new.into());
            }
        }
        Ok(())
    }

    pub(super) fn cut(&mut self, at: &Address) -> Result<Address, Error> {
        let outline = self.outline()?;
        // The start of a variation stands for all of it.
        let first = at.path.last().map_or(0, |fork| fork.turn);
        let at = Address { turn: at.turn.map(|turn| turn.max(first)), ..at.clone() };
        let (step, (line, index)) = (outline.turn(&at)?, outline.find(&at)?);
        let number = line.played + index;
        if !step.variations.is_empty() {
            self.swap(&at.path, Branch { turn: number, index: 1 }, |_| None)?;
        } else if let Some((fork, outer)) = at.path.split_last().filter(|_| index == 1) {
            self.turn(&Address::new(outer, first))?.removed_variations.insert(fork.index - 1);
        } else {
            self.plan.remove_turns(&line.steps[index..]);
        }
        // The board cannot deny a result that the players chose, or one that lies past a fault.
        let is_over =
            outline.parsed.resolved.result.is_some_and(|(result, _)| result != UNFINISHED);
        if line.depth == 0 && (consent(outline).is_some() || is_over && step.variations.is_empty())
        {
            self.remove_tag(TagName::Result);
        }
        (self.hand, self.upkeep) = (None, Upkeep::CommentsAndResult);
        Ok(Address::new(&at.path, number - 1).outermost())
    }

    pub(super) fn promote(&mut self, at: &Address) -> Result<Address, Error> {
        let outline = self.outline()?;
        let (&fork, outer) =
            at.path.split_last().ok_or_else(|| Error::new(EditorError::IsMainLine))?;
        let consent = consent(outline).filter(|_| outer.is_empty());
        let result =
            outline.tags_named(TagName::Result.word()).next().filter(|_| consent.is_some());
        let result = result.map(|node| outline.tag(node));
        if result.is_some() {
            self.remove_tag(TagName::Result);
        }
        self.swap(outer, fork, |mut demoted| {
            let note = result.map(|tag| Comment::Text(format!("{}: {}", tag.name, tag.value)));
            demoted.last_comments().extend(note.map(Into::into));
            Some(demoted)
        })?;
        (self.hand, self.upkeep) = (None, Upkeep::CommentsAndResult);
        Ok(Address { path: outer.to_vec(), turn: at.turn }.outermost())
    }

    /// Puts a variation in the place of the turns that it parts from. `demote` says what variation
    /// those become, if any.
    fn swap(
        &mut self,
        outer: &[Branch],
        fork: Branch,
        demote: impl FnOnce(NewLine) -> Option<NewLine>,
    ) -> Result<(), Error> {
        let outline = self.outline()?;
        let parent = Address::new(outer, fork.turn - 1);
        let (variation, _) = outline.find(&Address::new(&[outer, &[fork]].concat(), fork.turn))?;
        // What a variation says of the position that it starts from stays with that position.
        let opening = &variation.steps[0];
        self.change_comments(&parent, |marks: &mut Marks<'_>| {
            marks.adopt(opening.said(), opening.side.unwrap_or(Side::Red))
        })?;

        let (line, index) = outline.find(&parent)?;
        let replaced = &line.turns()[index..];
        let mut demoted: Vec<_> =
            replaced.iter().map(|step| NewTurn::copy(outline, step)).collect();
        let mut variations = std::mem::take(&mut demoted[0].variations);
        let mut promoted = variations.remove(fork.index - 1).turns;
        let demoted = demote(NewLine { turns: demoted, ..NewLine::default() });
        variations.splice(fork.index - 1..fork.index - 1, demoted);
        promoted[0].variations.splice(..0, variations);
        self.plan.remove_turns(replaced);
        self.plan.at(&line.steps[index]).new_turns = promoted;
        Ok(())
    }

    pub(super) fn take_back(&mut self) -> Result<Address, Error> {
        let (outline, end) = (self.outline()?, self.edition.end()?);
        (self.hand, self.upkeep) = (None, Upkeep::CommentsAndResult);
        if consent(outline).is_some() {
            self.remove_tag(TagName::Result);
            return Ok(end);
        }
        self.plan.remove_turns(std::slice::from_ref(outline.turn(&end)?));
        // A start that only the first jump showed goes with that jump.
        if outline.main.turns().len() == 1 && outline.parsed.infers(TagName::Start) {
            self.plan.setup = IntendedSetup::Any;
        }
        Ok(end.previous().unwrap_or(end))
    }

    pub(super) fn resign(&mut self, loser: Option<Side>) -> Result<Address, Error> {
        self.end_by_consent(|to_play| {
            Outcome::Won(loser.unwrap_or(to_play).opponent(), Win::Resignation)
        })
    }

    pub(super) fn agree_to_draw(&mut self) -> Result<Address, Error> {
        self.end_by_consent(|_| Outcome::DrawByAgreement)
    }

    fn end_by_consent(&mut self, outcome: impl FnOnce(Side) -> Outcome) -> Result<Address, Error> {
        self.outline()?.parsed.ensure_game()?;
        let (end, game) = (self.edition.end()?, self.edition.replay()?.last().state());
        let to_play = game.to_play().ok_or_else(|| match game.game() {
            Game::Anglicorum => Error::new(EditorError::GameOver),
            Game::Solitaire => Error::new(EditorError::NoOpponent),
        })?;
        self.set_tag(TagName::Result, outcome(to_play));
        self.hand = None;
        Ok(end)
    }
}

const UNFINISHED: StatedResult = StatedResult::Outcome(Outcome::Unfinished);

/// The record's result, if the players chose it.
fn consent(outline: &Outline) -> Option<Outcome> {
    match outline.parsed.resolved.result? {
        (StatedResult::Outcome(outcome), _) if outcome.is_by_consent() => Some(outcome),
        _ => None,
    }
}

/// Checks typed turns and their variations, and gives each its side and the marks of its hits.
fn judge(mut game: GameState, turns: &mut [Turn]) -> Result<(), Error> {
    for turn in turns {
        let after = game.after_written(turn)?;
        turn.variations.iter_mut().try_for_each(|line| judge(game, &mut line.turns))?;
        game = after;
    }
    Ok(())
}

/// The turn after the position `at` that has the same dice and leads to the same game, if any does.
fn same_turn(
    outline: &Outline,
    at: &Address,
    before: &GameState,
    (turn, after): (&Turn, &GameState),
) -> Option<Address> {
    let (line, index) = outline.find(at).ok()?;
    let is_same = |step: &Step| {
        let mut other = outline.play(step);
        before.dice_of(&other) == before.dice_of(turn)
            && before.after_written(&mut other).is_ok_and(|game| game == *after)
    };
    find_among(line.steps.get(index + 1)?, &Address::new(&at.path, at.turn? + 1), &is_same)
}

/// Looks at a turn, then at the first of each of its variations, and so on.
fn find_among(
    step: &Step,
    address: &Address,
    is_wanted: &impl Fn(&Step) -> bool,
) -> Option<Address> {
    if is_wanted(step) {
        return Some(address.clone());
    }
    (1..).zip(&step.variations).find_map(|(index, variation)| {
        let mut inner = address.clone();
        inner.path.push(Branch { turn: address.turn?, index });
        find_among(variation.turns().first()?, &inner, is_wanted)
    })
}
