//! Plays from any step: along the turns that are there, at the end of a line, or in a variation.

use super::document::Editor;
use super::tree::no_such_step;
use crate::Error;
use crate::diagnostic::{Branch, Code, TextEdit, Verdict};
use crate::edit::messages::EditorError;
use crate::notation::tree::{Turn, Variation};
use crate::notation::{Body, Source, Waypoint, parse};
use crate::replay::{Address, GameState};
use crate::resolve::{Draft, Site};
use crate::rules::anglicorum::Side;
use crate::rules::{Game, Outcome};

impl Editor {
    /// The game that a turn played at `address` would go on from.
    ///
    /// # Errors
    ///
    /// If none can be played there: the record is a sketch or unreadable, has no such step, is
    /// stopped there by a wrong checkpoint, or the game has ended.
    pub fn state_to_play(&self, address: &Address) -> Result<GameState, Error> {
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
        if let Some(error) = errors.find(|it| is_last && it.code() == Code::WrongPosition) {
            return Err(error.clone().into());
        }
        match frame.outcome() {
            Outcome::Unfinished => Ok(frame.state()),
            Outcome::DrawByAgreement => Err(Error::new(EditorError::Agreed)),
            outcome if outcome.is_by_consent() => Err(Error::new(EditorError::Resigned)),
            _ => Err(Error::new(EditorError::GameOver)),
        }
    }

    /// Plays whole turns from the step at `address`, and gives the address of the last. A turn that
    /// the record has there already is followed; another goes on the end of the line, or else begins
    /// a variation. At a faulty turn, the first takes its place and keeps its comments.
    ///
    /// ```
    /// use lympold::{Address, Editor, Record};
    ///
    /// let mut editor = Editor::new("665: 1/18".parse::<Record>()?);
    /// let (_, address) = editor.play_at(&Address::of_turn(0), "665: 1/13 1/6  661: 24/11")?;
    /// assert_eq!(address.to_string(), "variation-1a-turn-2");
    /// editor.promote(&address)?;
    /// assert!(editor.text().ends_with("(or 1. Red 665: 1/18)\n2. White 661: 24/11\n"));
    /// # Ok::<(), lympold::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`state_to_play`](Self::state_to_play), or if a turn is not legal, or rewriting the record
    /// would hide a warning. Then none is played.
    pub fn play_at(
        &mut self,
        address: &Address,
        typed: &str,
    ) -> Result<(TextEdit, Address), Error> {
        let line = read_turns(typed, self.state_to_play(address)?.game())?;
        self.play_turns(address, line)
    }

    /// Makes a jump of solitaire as [`play_at`](Self::play_at) does. At the end of a line it joins
    /// the turn before, if the same peg made that and nothing is said of it.
    ///
    /// # Errors
    ///
    /// As [`play_at`](Self::play_at).
    pub fn jump_at(
        &mut self,
        address: &Address,
        from: Site,
        to: Site,
    ) -> Result<(TextEdit, Address), Error> {
        let state = self.state_to_play(address)?;
        if state.game() != Game::Solitaire {
            return Err(Error::new(EditorError::DiceFirst));
        }
        let stop = |site| state.setup.name_of(site, Side::Red).map(Waypoint::at);
        let stops = vec![stop(from)?, Waypoint { times: 1, ..stop(to)? }];
        let mut jump = Turn { stops, ..Turn::default() };
        let after = state.after_written(&mut jump)?;
        let mut draft = self.readable_draft()?.pinned();
        let (line, count) = draft.tree.line.find(address)?;
        let is_end = count == line.turns.len() && !self.replay()?.stops_at(address);
        let is_alone = count == 1 && line.comments.is_empty();
        let lands_there =
            |it: &Turn| it.stops.last().is_some_and(|it| it.name == jump.stops[0].name);
        let Some(chain) =
            line.turns.last_mut().filter(|it| is_end && it.comments.is_empty() && lands_there(it))
        else {
            return self
                .play_turns(address, Variation { turns: vec![jump], ..Variation::default() });
        };
        Waypoint::end_step(&mut chain.stops, 0);
        chain.stops.push(jump.stops[1]);
        let Some((fork, outer)) = address.path.split_last() else {
            return Ok((self.revise_main_line(draft)?, address.clone()));
        };
        // Jump by jump, a variation may grow into a turn that the record has.
        let (chain, parent) = (chain.clone(), Address::new(outer, fork.turn - 1));
        if is_alone
            && chain.variations.is_empty()
            && let Some(before) = self.replay()?.state(&parent)
        {
            let mut without = draft.clone();
            without
                .tree
                .line
                .turn_at(&Address::new(outer, fork.turn))?
                .variations
                .remove(fork.index - 1);
            if let Some(twin) =
                same_turn(&mut without.tree.line, &parent, &before, (&chain, &after))
            {
                return Ok((self.revise(without)?, twin));
            }
        }
        Ok((self.revise(draft)?, address.clone()))
    }

    fn play_turns(
        &mut self,
        address: &Address,
        typed: Variation,
    ) -> Result<(TextEdit, Address), Error> {
        let (mut state, replay) = (self.state_to_play(address)?, self.replay()?);
        let (mut draft, mut at) = (replay.draft.clone(), address.clone());
        let mut replaces = replay.stops_at(address);
        add_new(draft.comments_at(address)?.0, typed.comments);
        for mut turn in typed.turns {
            let after = state.after_written(&mut turn)?;
            if !std::mem::take(&mut replaces) {
                at = place(&mut draft, at.outermost(), &state, (&turn, &after))?;
            } else {
                let faulty = draft.tree.line.turn_at(&at)?;
                (faulty.side, faulty.roll, faulty.is_sic) = (turn.side, turn.roll, turn.is_sic);
                faulty.stops = turn.stops;
            }
            let placed = draft.tree.line.turn_at(&at)?;
            add_new(&mut placed.comments, turn.comments);
            add_new(&mut placed.variations, turn.variations);
            state = after;
        }
        if draft == replay.draft {
            return Ok((TextEdit::new(0..0, ""), at));
        }
        self.readable_draft()?;
        let edit = match address.path.is_empty() && (at.path.is_empty() || replay.stops_at(address))
        {
            true => self.revise_main_line(draft.pinned()),
            false => self.revise(draft.pinned()),
        };
        Ok((edit?, at))
    }
}

fn read_turns(typed: &str, game: Game) -> Result<Variation, Error> {
    let (text, mut body) = (typed.trim().replace(['\r', '\u{feff}'], " "), Body::default());
    if !Source::new(&text).oversized {
        parse::turns(&text, 0, game, &mut body);
    }
    match (body.errors.first(), Variation::from_body(&body, &text)) {
        (Some(error), _) => Err(Error::said_by(&error.diagnostic(&text))),
        (_, line) if line.turns.is_empty() => Err(Error::new(EditorError::NotATurn(text))),
        (_, line) => Ok(line),
    }
}

fn add_new<T: PartialEq>(old: &mut Vec<T>, mut new: Vec<T>) {
    new.retain(|item| !old.contains(item));
    old.extend(new);
}

/// Finds a legal turn after the position `at`, or writes it there without its comments.
fn place(
    draft: &mut Draft,
    at: Address,
    before: &GameState,
    (turn, after): (&Turn, &GameState),
) -> Result<Address, Error> {
    if let Some(address) = same_turn(&mut draft.tree.line, &at, before, (turn, after)) {
        return Ok(address);
    }
    let (line, count) = draft.tree.line.find(&at)?;
    let (bare, number) = (Turn::from(turn.written()), at.turn.unwrap_or(0) + 1);
    let mut address = Address::new(&at.path, number);
    match line.turns.get_mut(count) {
        None => line.turns.push(bare),
        Some(Turn { variations, .. }) => {
            variations.push(Variation { turns: vec![bare], ..Variation::default() });
            address.path.push(Branch { turn: number, index: variations.len() });
        }
    }
    Ok(address)
}

/// The turn after the position `at` that has the same dice and leads to the same game, if any does.
fn same_turn(
    main: &mut Variation,
    at: &Address,
    before: &GameState,
    (turn, after): (&Turn, &GameState),
) -> Option<Address> {
    let (line, count) = main.find(at).ok()?;
    let dice = before.dice_of(turn);
    let is_same = |other: &Turn| {
        before.dice_of(other) == dice
            && before.after_written(&mut other.written().into()).is_ok_and(|it| it == *after)
    };
    find_among(line.turns.get(count)?, &Address::new(&at.path, at.turn? + 1), &is_same)
}

/// Looks at a turn, then at the first of each of its variations, and so on.
fn find_among(turn: &Turn, address: &Address, is_it: &impl Fn(&Turn) -> bool) -> Option<Address> {
    if is_it(turn) {
        return Some(address.clone());
    }
    (1..).zip(&turn.variations).find_map(|(index, variation)| {
        let mut inner = address.clone();
        inner.path.push(Branch { turn: address.turn?, index });
        find_among(variation.turns.first()?, &inner, is_it)
    })
}
