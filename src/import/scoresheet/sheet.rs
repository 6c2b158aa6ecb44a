//! A table under one hypothesis: which rows hold the turns, who plays each, and which are missing.

use std::cmp::Ordering;
use std::ops::Range;

use super::cell::{self, Kind, Piece, Place, has_digit, is_blank};
use super::columns::{self, Column, Entry, Hypothesis};
use super::ends;
use super::facts::{self, Ending};
use super::grid::{self, Cut, Row};
use super::players::Players;
use crate::import::frame::commonest;
use crate::import::hints::Hints;
use crate::import::word_list::list;
use crate::rules::anglicorum::Side;

/// A counter that skips more turns than this is wrong, and stands for no missing rows.
pub(super) const MOST_MISSING: usize = 20;

/// How well the turns bear a hypothesis out. The greater is the better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// The turns that use all their dice.
    pub(super) whole: usize,
    /// Those that fit their dice at all, or pass.
    pub(super) fitting: usize,
    /// Those that give only landings, which the dice cannot check.
    pub(super) landings: usize,
}

impl Score {
    pub(super) fn of(entries: &[Entry]) -> Self {
        let mut score = Self::default();
        for entry in entries.iter().filter(|entry| entry.roll.is_some()) {
            let used = entry.most_dice_used();
            let passes = entry.pieces.iter().any(|piece| matches!(piece.kind, Kind::Pass));
            score.whole += usize::from(used == Some(3));
            score.fitting += usize::from(used.is_some() || passes);
            score.landings += usize::from(gives_landings(entry));
        }
        // Where most turns have whole steps, a lone number is no landing.
        if score.landings < score.whole {
            score.landings = 0;
        }
        score
    }
}

fn gives_landings(entry: &Entry) -> bool {
    (1..=3).contains(&entry.steps().count()) && entry.steps().all(cell::Step::is_landing)
}

/// The side that can land where the first turn of a game says that it does.
pub(super) fn opener(entry: &Entry) -> Option<Side> {
    let pips: Vec<_> = entry
        .roll
        .as_ref()?
        .chars()
        .chain(['6'])
        .take(3)
        .filter_map(|die| die.to_digit(7))
        .collect();
    let sum = |bits: usize| {
        pips.iter().enumerate().map(|(die, pips)| pips * (bits >> die & 1) as u32).sum::<u32>()
    };
    let lands = |side: &Side| {
        entry.steps().all(|step| match step.waypoints[0].place {
            Place::Number(point) => {
                let start = if *side == Side::Red { 1 } else { 24 };
                (1..8).any(|bits| sum(bits) == u32::from(point.abs_diff(start)))
            }
            _ => false,
        })
    };
    Side::BOTH.into_iter().find(lands)
}

/// A turn, or a gap that stands in the place of one.
pub(super) struct Turn {
    /// Its index among the entries.
    pub(super) entry: usize,
    /// The side that its cells or its column name.
    pub(super) named: Option<Side>,
    /// That side, or else the one that its steps tell.
    pub(super) side: Option<Side>,
    /// How many turns are missing before it.
    pub(super) missing: usize,
}

pub(super) struct Sheet<'a> {
    pub(super) body: &'a str,
    pub(super) cut: Cut,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) roles: Hypothesis,
    /// In the order of play.
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) header: Option<usize>,
    /// The rows from the first turn or gap to the last.
    pub(super) run: Range<usize>,
    pub(super) turns: Vec<Turn>,
    /// Whether each side counts the points from its own end.
    pub(super) counts_down: bool,
    pub(super) has_only_landings: bool,
    pub(super) players: Players<'a>,
}

impl<'a> Sheet<'a> {
    /// `None` if no row is surely a turn.
    pub(super) fn new(
        body: &'a str,
        cut: Cut,
        rows: Vec<Row<'a>>,
        roles: Hypothesis,
        hints: &'a Hints,
        fewest_dice: usize,
    ) -> Option<Self> {
        let mut entries = columns::entries(&rows, &roles, fewest_dice);
        let Score { fitting, landings, .. } = Score::of(&entries);
        let has_only_landings =
            landings > fitting || entries.iter().all(|entry| entry.most_dice_used().is_none());
        let is_sure = |entry: &&Entry| {
            let has_play = entry.pieces.iter().any(cell::Piece::is_move)
                || has_only_landings && gives_landings(entry);
            entry.roll.is_some() && (has_play || entry.number().is_some())
        };
        let first = entries.iter().find(is_sure)?;
        // Any table of small numbers may pass for steps with no links, but its header then names no dice.
        let above = &rows[..first.row];
        let is_header = |row: &Row| {
            row.cells.iter().filter(|cell| !cell.is_empty()).count() > 3 && !has_digit(row.line)
        };
        let is_other_table = (has_only_landings || roles.iter().any(|role| role.0 == Column::From))
            && above.last().is_some_and(is_header)
            && columns::header(above).is_none();
        if is_other_table
            || has_only_landings && hints.tag("Start").is_none() && opener(first).is_none()
        {
            return None;
        }
        let run =
            first.row..entries.iter().rfind(|entry| is_sure(entry) || entry.is_sequel)?.row + 1;
        let (named, unnamed): (Vec<_>, Vec<_>) =
            entries.iter().filter(is_sure).partition(|entry| !entry.players.is_empty());
        if cut == Cut::AtRolls && named.len() <= unnamed.len() {
            // Words before a few of the rolls are remarks.
            for entry in entries.iter_mut().filter(|entry| entry.roll.is_some()) {
                entry
                    .remarks
                    .extend(entry.players.extract_if(.., |cell| cell::colour(cell).is_none()));
            }
        }
        if cut == Cut::AtRolls {
            for Entry { players, signs, roll, .. } in &mut entries {
                for player in players.iter_mut().filter(|_| roll.is_some()) {
                    let (subject, verb) = facts::subject_and_verb(player);
                    if cell::words(verb).any(|word| cell::JOINERS.has(word)) {
                        *player = subject;
                        signs.push(verb);
                    }
                }
            }
        }
        mark_lost_places(&mut entries);
        let header = columns::header(&rows[..run.start]);
        let mut sheet = Self {
            body,
            cut,
            rows,
            roles,
            entries,
            header,
            run,
            has_only_landings,
            turns: Vec::new(),
            counts_down: false,
            players: Players::default(),
        };
        sheet.counts_down = hints
            .tag("Points")
            .map_or_else(|| sheet.both_go_down(), |points| list!("own propres").has(points));
        let is_folded = sheet.unfold();
        sheet.players = Players::of(&sheet, is_folded, hints);
        sheet.extend_run(fewest_dice);
        sheet.find_turns();
        sheet.find_missing(hints.tag("Start").is_none());
        Some(sheet)
    }

    pub(super) fn in_run(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.entries.iter().filter(|entry| self.run.contains(&entry.row) && !entry.is_empty())
    }

    pub(super) fn groups(&self) -> usize {
        self.entries.len() / self.rows.len()
    }

    fn both_go_down(&self) -> bool {
        let ways: Vec<_> = self.in_run().map(Entry::way).collect();
        let count = |side| ways.iter().filter(|&&way| way == Some(side)).count();
        count(Side::White) > count(Side::Red) * 8
            && ways.windows(2).any(|pair| pair == [Some(Side::White); 2])
    }

    /// Puts the groups one below another if the counters of each go on from the last of the one before.
    fn unfold(&mut self) -> bool {
        let numbers = |group| {
            self.in_run().filter(move |entry| entry.group == group).filter_map(Entry::number)
        };
        let counted: Vec<_> =
            (0..self.groups()).filter(|&group| numbers(group).next().is_some()).collect();
        let is_folded = matches!(counted[..], [left, right, ..] if numbers(left).count() > 1 && numbers(right).next() > numbers(left).last());
        if is_folded {
            let Range { start, end } = self.run;
            let block = |entry: &Entry| counted.partition_point(|&group| group <= entry.group);
            let groups = self.groups();
            self.entries[start * groups..end * groups].sort_by_key(block);
        }
        is_folded
    }

    /// The heading and the value of each column that is the same in every row.
    pub(super) fn fixed_cells(&self) -> Vec<(&'a str, &'a str)> {
        let fixed = self.roles.iter().enumerate().filter(|(_, role)| role.0 == Column::Fixed);
        let cells = |(column, _)| {
            Some((self.rows[self.header?].cell(column), self.rows[self.run.start].cell(column)))
        };
        fixed.filter_map(cells).collect()
    }

    /// Whether `entry` has no more than a form prints, a number and a player, beside any remark.
    pub(super) fn is_unused(&self, entry: &Entry) -> bool {
        entry.is_empty()
            && (entry.counter.is_none() || entry.number().is_some())
            && entry.players.iter().all(|cell| self.players.has(cell))
    }

    pub(super) fn is_printed(&self, entry: &Entry) -> bool {
        self.is_unused(entry) && entry.remarks.is_empty()
    }

    /// Takes into the run each row next to it that may be a damaged turn.
    fn extend_run(&mut self, fewest_dice: usize) {
        let (groups, (run, damaged)) = (self.groups(), ends::whole_run(self, fewest_dice));
        self.run = run;
        // A row that has lost its roll and its play is a gap as a whole, whichever cells are left.
        for row in damaged {
            let own = row * groups..(row + 1) * groups;
            if self.entries[own.clone()].iter().all(|entry| self.is_unused(entry)) {
                for entry in &mut self.entries[own.clone()] {
                    *entry = Entry { row, group: entry.group, ..Entry::default() };
                }
                let source = self.rows[row].line.trim();
                self.entries[own.start].pieces.push(Piece { source, kind: Kind::Gap });
            }
        }
    }

    /// Lists what stands in the run, but for blanks, our own comments, a header that comes again and a closing result.
    fn find_turns(&mut self) {
        let last_roll = self
            .entries
            .iter()
            .rposition(|entry| entry.roll.is_some() && self.run.contains(&entry.row));
        let mut turns = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let line = self.rows[entry.row].line;
            if !self.run.contains(&entry.row)
                || self.is_unused(entry)
                || self.is_title(line)
                || is_comment(line)
            {
                continue;
            }
            let named = self.players.side_of(entry);
            let closes = Some(index) > last_roll
                && facts::ending(self.words_of(entry), &self.players.names, Some(Side::Red))
                    .is_some_and(|ending| ending != Ending::Unclear);
            let opens = turns.is_empty() && self.has_only_landings;
            let way = if opens { opener(entry) } else { entry.way() };
            let side = named.or(way.filter(|_| !self.counts_down));
            turns.extend((!closes).then_some(Turn { entry: index, named, side, missing: 0 }));
        }
        self.turns = turns;
    }

    /// Whether `line` repeats one just above the run, as the header of a second page does.
    pub(super) fn is_title(&self, line: &str) -> bool {
        self.rows[..self.run.start].iter().rev().take(4).any(|row| row.line.trim() == line.trim())
    }

    /// The text of an entry, from its player to its steps.
    pub(super) fn words_of(&self, entry: &Entry<'a>) -> &'a str {
        let line = self.rows[entry.row].line;
        let counter = entry.counter.filter(|_| entry.number().is_none());
        let cells = counter.iter().chain(&entry.players).chain(&entry.dice).copied();
        let cells: Vec<_> = cells.chain(entry.pieces.iter().map(|piece| piece.source)).collect();
        let start = |cell: &&&str| cell.as_ptr();
        let ends = cells.iter().min_by_key(start).zip(cells.iter().max_by_key(start));
        ends.map_or(&line[..0], |(first, last)| grid::hull(self.body, first, last))
    }

    /// The index of each turn that has a new number, with that number.
    pub(super) fn numbered(&self) -> Vec<(usize, u32)> {
        let numbers = self.turns.iter().map(|turn| self.entries[turn.entry].number()).enumerate();
        let mut numbered: Vec<_> =
            numbers.filter_map(|(index, number)| Some((index, number?))).collect();
        numbered.dedup_by_key(|&mut (_, number)| number);
        numbered
    }

    /// Whether a number stands for a turn of each side, as in chess.
    fn counts_pairs(&self) -> bool {
        let numbered = self.numbered();
        let count = |rise: u32, turns: usize| {
            let rises = |pair: &&[(usize, u32)]| pair[1] == (pair[0].0 + turns, pair[0].1 + rise);
            numbered.windows(2).filter(rises).count()
        };
        let counters = self.roles.iter().filter(|role| role.0 == Column::Counter).count();
        match count(1, 2).cmp(&(count(1, 1) + count(2, 2))) {
            Ordering::Equal => self.groups() == 2 && counters == 1,
            order => order.is_gt(),
        }
    }

    /// Counts the turns that are missing. The counters tell how many, unless the sides deny it.
    /// Where they tell nothing, a side that plays twice running tells of one.
    fn find_missing(&mut self, is_from_opening: bool) {
        let (numbered, counts_pairs) = (self.numbered(), self.counts_pairs());
        let turns_a_number = 1 + usize::from(counts_pairs);
        // The last number that was in its place, and how many turns came before it.
        let (mut anchor, mut played) = (is_from_opening.then_some((1, 0)), 0);
        let (mut to_play, mut numbers) = (None::<Side>, numbered.iter().peekable());
        for index in 0..self.turns.len() {
            let (turn, entry) = (&self.turns[index], &self.entries[self.turns[index].entry]);
            let number = numbers.next_if(|&&(at, _)| at == index).map(|&(_, number)| number);
            let next = numbers.peek().map(|&&(_, number)| number);
            let skipped =
                number.zip(anchor).and_then(|(number, (last, before)): (u32, (u32, usize))| {
                    (before + number.checked_sub(last)? as usize * turns_a_number)
                        .checked_sub(played)
                });
            let is_borne_out = next.map_or(skipped <= Some(2), |next| Some(next) > number);
            let plays_again = turn.side.zip(to_play).map(|(side, to_play)| side != to_play);
            let earlier =
                index.checked_sub(1).map(|earlier| &self.entries[self.turns[earlier].entry]);
            // A doubled row, a misplay or a step written backwards is no sign of a missing row.
            let is_slip = earlier
                .is_some_and(|earlier| self.words_of_play(earlier) == self.words_of_play(entry))
                || entry.pieces.iter().any(|piece| matches!(piece.kind, Kind::Sic))
                || self.turns.get(index + 1).is_some_and(|next| {
                    next.side.is_some()
                        && next.side == turn.side
                        && number.is_none()
                        && turn.named.is_none()
                });
            let missing = match skipped {
                Some(skipped @ 1..=MOST_MISSING)
                    if is_borne_out
                        && plays_again.is_none_or(|again| again == (skipped % 2 == 1)) =>
                {
                    skipped
                }
                Some(0) if !counts_pairs => 0,
                _ => usize::from(plays_again == Some(true) && !is_slip),
            };
            played += missing;
            if let Some(number) = number.filter(|&number| next.is_none_or(|next| next > number)) {
                anchor = Some((number, played));
            }
            played += 1;
            let side = turn
                .side
                .or(to_play.map(|side| if missing % 2 == 1 { side.opponent() } else { side }));
            // A row of words may have taken no turn.
            to_play = side
                .filter(|_| entry.roll.is_some() || entry.number().is_some())
                .map(Side::opponent);
            (self.turns[index].missing, self.turns[index].side) = (missing, side);
        }
    }

    /// How many turns the counter of a result just below the last turn skips, and that counter.
    pub(super) fn missing_at_end(&self) -> Option<(usize, &'a str)> {
        let last = &self.entries[self.turns.last()?.entry];
        let closing = self.entries.iter().find(|entry| entry.row == last.row + 1)?;
        let skipped = closing.number()?.checked_sub(self.numbered().last()?.1 + 1)? as usize;
        facts::ending(self.rows[closing.row].line, &self.players.names, Some(Side::Red))?
            .value()?;
        let missing = skipped * (1 + usize::from(self.counts_pairs()));
        (1..=MOST_MISSING).contains(&missing).then_some((missing, closing.counter?))
    }

    fn words_of_play(&self, entry: &Entry<'a>) -> Vec<&'a str> {
        entry.dice.iter().copied().chain(entry.pieces.iter().map(|piece| piece.source)).collect()
    }

    /// The side of the first turn, missing or not, if any turn tells it.
    pub(super) fn first_side(&self) -> Option<Side> {
        let mut played = 0;
        self.turns.iter().find_map(|turn| {
            played += turn.missing + 1;
            turn.side.map(|side| if played % 2 == 1 { side } else { side.opponent() })
        })
    }
}

/// Makes a gap of each step such as `1--9`, where the others have one dash: it has lost a place.
fn mark_lost_places(entries: &mut [Entry]) {
    let links = entries.iter().flat_map(Entry::steps).map(|step| step.link);
    let Some(usual) = commonest(links.filter(|link| !link.is_empty())) else { return };
    for piece in entries.iter_mut().flat_map(|entry| &mut entry.pieces) {
        if piece.step().is_some_and(|step| step.link.strip_prefix(usual) == Some(usual)) {
            piece.kind = Kind::Gap;
        }
    }
}

/// Whether `line` is a tag of the notation, as in quoted mail.
pub(super) fn is_tag(line: &str) -> bool {
    line.trim().starts_with('[') && line.trim().ends_with("\"]")
}

/// Whether `text` is one comment of the notation.
pub(super) fn is_comment(text: &str) -> bool {
    let inside = text.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.is_some_and(|inside| !inside.contains(['{', '}', '\\']) && !is_blank(inside))
}
