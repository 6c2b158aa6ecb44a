//! One reading of a scoresheet: its turns, and the first thing in it that cannot be read.

use super::entry::Entry;
use super::piece::{Piece, Shape, cover};
use super::play::{self, Flawed, LonePlaces, Steps, length, lone_place};
use super::roll;
use super::row::Row;
use crate::import::scoresheet::messages::Flaw;
use crate::notation::{Span, WrittenRoll};

#[derive(Debug)]
pub(super) struct SheetTurn {
    pub(super) entry: Entry,
    pub(super) roll: WrittenRoll,
    pub(super) steps: Steps,
    /// Its roll.
    pub(super) dice: Span,
    pub(super) row: Span,
}

#[derive(Debug)]
pub(super) struct Sheet<'a> {
    pub(super) rows: &'a [Row],
    /// What parts its cells, unless that is blanks.
    pub(super) separator: Option<u8>,
    pub(super) lone: LonePlaces,
    pub(super) turns: Vec<SheetTurn>,
    pub(super) flaw: Option<Flawed>,
}

impl SheetTurn {
    pub(super) fn has_whole_roll(&self) -> bool {
        self.roll.pips().len() == 3 || roll::leading(&self.entry.dice).is_some()
    }

    /// Whether its steps go just as far as its dice.
    pub(super) fn fits(&self) -> bool {
        length(&self.steps.stops).is_some_and(|pips| Some(pips) == roll::total(self.roll))
    }
}

impl<'a> Sheet<'a> {
    /// `entries` are those of each row that has play.
    pub(super) fn new(
        rows: &'a [Row],
        separator: Option<u8>,
        entries: &[Vec<Entry>],
        text: &str,
    ) -> Self {
        let is_repeat = |pair: &&[Vec<Entry>]| {
            pair[0].first().zip(pair[1].first()).is_some_and(|(above, it)| it.repeats(above, text))
        };
        let has_row_a_step =
            4 * entries.windows(2).filter(is_repeat).count() > entries.len().max(4);
        let read = |lone| {
            let mut sheet = Self { rows, separator, lone, turns: Vec::new(), flaw: None };
            for (row, entries) in rows.iter().filter(|row| row.has_play).zip(entries) {
                for entry in entries {
                    let goes_on = has_row_a_step
                        && sheet.turns.last().is_some_and(|it| entry.repeats(&it.entry, text));
                    let rest = goes_on.then(|| Entry {
                        number: None,
                        labels: Vec::new(),
                        dice: Vec::new(),
                        ..entry.clone()
                    });
                    let flaw = sheet.add(rest.as_ref().unwrap_or(entry), row.span, text).err();
                    sheet.flaw = sheet.flaw.take().or(flaw);
                }
            }
            sheet
        };
        let count = |test: fn(&Piece) -> bool| {
            entries.iter().flatten().filter(|it| it.play.first().is_some_and(test)).count()
        };
        if count(|it| lone_place(it).is_some()) <= count(|it| matches!(it.shape, Shape::Step(_))) {
            return read(LonePlaces::Damaged);
        }
        let paired = read(LonePlaces::Paired);
        if 3 * paired.fits() > paired.turns.len() { paired } else { read(LonePlaces::Landings) }
    }

    pub(super) fn fits(&self) -> usize {
        self.turns.iter().filter(|turn| turn.fits()).count()
    }

    /// The rows of prose above the first turn.
    pub(super) fn head(&self) -> &'a [Row] {
        &self.rows[..self.rows.iter().take_while(|row| !row.has_play).count()]
    }

    /// Whether a row of several cells stands over the turns, whatever its words. A comma may be a title's.
    pub(super) fn is_headed(&self) -> bool {
        let is_title =
            |row: &Row| self.separator == Some(b',') && row.pieces.len() > 2 * row.cells.len();
        self.head().last().is_some_and(|row| row.cells.len() > 1 && !is_title(row))
    }

    pub(super) fn has_blocks(&self) -> bool {
        self.turns.iter().any(|turn| turn.entry.block != self.turns[0].entry.block)
    }

    fn add(&mut self, entry: &Entry, row: Span, text: &str) -> Result<(), Flawed> {
        let roll = roll::whole(&entry.dice);
        let steps = play::steps(&entry.play, self.lone, text);
        let Some(dice) = cover(&entry.dice) else { return self.add_rest(entry, steps?) };
        // A turn that cannot be read still counts towards the shape of the table.
        let (mut steps, mut flaw) = match steps {
            Ok(steps) => (steps, None),
            Err(flaw) => (Steps::default(), Some(flaw)),
        };
        let written = || dice.text(text).to_owned();
        if entry.dice.iter().any(|it| it.shape == Shape::Date) {
            flaw = Some((Flaw::Date(written()), dice));
        } else if roll.is_none() {
            flaw = Some((Flaw::NoRoll(written()), dice));
        } else if let (None, Some(&words)) = (steps.span, steps.remarks.first())
            && entry.play.first().is_some_and(Piece::is_word)
        {
            flaw = Some((Flaw::NoStep(words.text(text).to_owned()), words));
        }
        steps.remarks.extend(&entry.remarks);
        let roll = roll.unwrap_or_default();
        self.turns.push(SheetTurn { entry: entry.clone(), roll, steps, dice, row });
        flaw.map_or(Ok(()), Err)
    }

    /// Takes an entry with no roll: the rest of the turn above it, or mere remarks.
    fn add_rest(&mut self, entry: &Entry, mut rest: Steps) -> Result<(), Flawed> {
        rest.remarks.extend(&entry.remarks);
        let is_bare = entry.number.is_none() && entry.labels.is_empty();
        let mut recent = self.turns.iter_mut().rev().take(4);
        let above = recent.find(|turn| rest.span.is_none() || turn.entry.block == entry.block);
        match (above, rest.span) {
            (Some(above), Some(span))
                if is_bare && !above.steps.stops.is_empty() && !rest.stops.is_empty() =>
            {
                above.steps.span = above.steps.span.map(|first| first.to(span));
                above.steps.stops.append(&mut rest.stops);
                above.steps.remarks.append(&mut rest.remarks);
            }
            (_, Some(span)) => return Err((Flaw::MissingRoll, span)),
            (Some(above), None) => above.steps.remarks.append(&mut rest.remarks),
            (None, None) => {
                return rest.remarks.first().map_or(Ok(()), |&it| Err((Flaw::MissingRoll, it)));
            }
        }
        Ok(())
    }
}
