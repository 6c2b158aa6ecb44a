//! A table under one hypothesis: which rows hold the turns, who plays each, and which are missing.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::cell::{self, Kind, Piece, Place, has_digit, is_blank};
use super::columns::{self, Column, Entry, Hypothesis};
use super::facts::{self, Ending, Label};
use super::grid::{self, Cut, Row};
use crate::import::frame::{End, Frame, LONGEST_COMPARED, Line};
use crate::import::hints::Hints;
use crate::import::word_list::list;
use crate::rules::anglicorum::Side;

/// A counter that skips more turns than this is wrong, and stands for no missing rows.
const MOST_MISSING: usize = 20;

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

/// Somebody whom the rows name.
struct Player<'a> {
    key: String,
    name: Option<&'a str>,
    turns: usize,
    /// How many more of them are Red's than White's.
    lean_to_red: isize,
}

fn gives_landings(entry: &Entry) -> bool {
    (1..=3).contains(&entry.steps().count()) && entry.steps().all(cell::Step::is_landing)
}

/// The side that can land where the first turn of a game says that it does.
fn opener(entry: &Entry) -> Option<Side> {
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
    body: &'a str,
    pub(super) cut: Cut,
    pub(super) rows: Vec<Row<'a>>,
    pub(super) roles: Hypothesis,
    /// In the order of play.
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) header: Option<usize>,
    /// The rows from the first turn or gap to the last.
    pub(super) run: Range<usize>,
    pub(super) turns: Vec<Turn>,
    /// Each name that the tags or the text give, with its side. Those of the tags come first.
    pub(super) names: Vec<(Side, &'a str)>,
    /// Whether each side counts the points from its own end.
    pub(super) counts_down: bool,
    pub(super) has_only_landings: bool,
    /// Who the header puts over each group of columns.
    seats: Vec<Label<'a>>,
    /// The side of each player that the turns name.
    ties: FxHashMap<String, Side>,
    fewest_dice: usize,
    frame: OnceCell<Frame<'a>>,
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
        if has_only_landings && hints.tag("Start").is_none() && opener(first).is_none() {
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
            fewest_dice,
            turns: Vec::new(),
            names: Vec::new(),
            counts_down: false,
            seats: Vec::new(),
            ties: FxHashMap::default(),
            frame: OnceCell::new(),
        };
        sheet.counts_down = hints
            .tag("Points")
            .map_or_else(|| sheet.both_go_down(), |points| list!("own propres").has(points));
        let is_folded = sheet.unfold();
        if !is_folded {
            sheet.seats = sheet.seats();
        }
        sheet.tie_names(hints);
        sheet.extend_run();
        sheet.find_turns();
        sheet.find_missing(hints.tag("Start").is_none());
        Some(sheet)
    }

    fn in_run(&self) -> impl Iterator<Item = &Entry<'a>> {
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

    /// Reads the rows just above a table with a group of columns for each side.
    fn seats(&self) -> Vec<Label<'a>> {
        let mut seats = Vec::new();
        for row in self.rows[..self.run.start].iter().rev().take(2) {
            let cells =
                if self.cut == Cut::AtRolls { grid::phrases(row.line) } else { row.cells.clone() };
            let is_player = |label: &Label| {
                label.colour.is_some()
                    || label.name.is_some_and(|name| name.starts_with(char::is_uppercase))
            };
            let mut labels: Vec<_> = cells.into_iter().map(Label::of).filter(is_player).collect();
            labels.dedup_by_key(|label| (label.colour, label.name));
            if let [left, right, ..] = labels[..]
                && self.groups() == 2
                && left.colour.is_some() == right.colour.is_some()
                && (labels.len() == 2
                    || labels.len() == 4
                        && (labels[2].colour, labels[2].name) == (left.colour, left.name))
            {
                seats.resize(2, Label::default());
                seats = vec![seats[0].or(left), seats[1].or(right)];
            }
        }
        seats
    }

    /// Who `entry` is said to be played by, and a key that tells that player from others.
    fn label(&self, entry: &Entry<'a>) -> (Label<'a>, Option<String>) {
        let own =
            entry.players.iter().map(|cell| Label::of(cell)).fold(Label::default(), Label::or);
        let label = own.or(self.seats.get(entry.group).copied().unwrap_or_default());
        let short = entry
            .players
            .first()
            .copied()
            .filter(|cell| !cell::is_time(cell) && label.colour.is_none());
        (label, label.name.or(short).map(facts::key))
    }

    /// Ties each player to one side: the one that most of his turns are played by, or else the one that
    /// the tags or the titles give him, or else the one that is left.
    fn tie_names(&mut self, hints: &'a Hints) {
        let tagged = [(Side::Red, "Red"), (Side::White, "White")].into_iter();
        let mut names: Vec<_> =
            tagged.filter_map(|(side, tag)| Some((side, hints.tag(tag)?))).collect();
        let above = self.rows[..self.run.start].iter().enumerate();
        let titles =
            above.filter(|&(index, _)| Some(index) != self.header).map(|(_, row)| row.line);
        let is_plain = |line: &&str| {
            !line.trim_start().starts_with('[') && facts::ending(line, &[], None).is_none()
        };
        names.extend(titles.clone().filter(is_plain).flat_map(facts::names_with_colours).take(4));
        for (heading, value) in self.fixed_cells() {
            names.extend(Label::of(heading).colour.zip(Label::of(value).name));
        }
        names.extend(facts::names_under_colours(&self.rows[..self.run.start]));
        let mut players: Vec<Player> = Vec::new();
        for entry in self.in_run() {
            let (label, Some(key)) = self.label(entry) else { continue };
            let known = players.iter().position(|player| player.key == key);
            if known.is_none() && players.len() < 8 && entry.roll.is_some() {
                players.push(Player { key, name: label.name, turns: 0, lean_to_red: 0 });
            } else if known.is_none() {
                continue;
            }
            let index = known.unwrap_or(players.len() - 1);
            let vote = label.colour.or(entry.way().filter(|_| !self.counts_down));
            players[index].turns += 1;
            players[index].lean_to_red +=
                vote.map_or(0, |side| if side == Side::Red { 1 } else { -1 });
        }
        let first = self
            .in_run()
            .next()
            .and_then(opener)
            .filter(|_| self.has_only_landings && !self.counts_down);
        let mut left = hints.word("First").or(first).unwrap_or(Side::Red);
        // A name that comes once, and is a slip from one that recurs, is that one's.
        let recurring: Vec<_> = players
            .iter()
            .filter(|player| player.turns > 1)
            .map(|player| player.key.clone())
            .collect();
        let meant = |key: &str| {
            let mut near = recurring.iter().filter(|other| {
                other.len() <= LONGEST_COMPARED && strsim::osa_distance(key, other) == 1
            });
            near.next().filter(|other| other.len() > 2 && near.next().is_none())
        };
        let (misspelt, players): (Vec<_>, Vec<_>) = players
            .into_iter()
            .partition(|player| player.turns == 1 && meant(&player.key).is_some());
        for Player { key, name, lean_to_red, .. } in players {
            let stated = names
                .iter()
                .find(|(_, other)| name.is_some_and(|name| facts::is_same_person(name, other)));
            let side = match (lean_to_red.signum(), &key[..]) {
                (1, _) | (0, "r") => Side::Red,
                (-1, _) | (0, "w") => Side::White,
                _ => stated.map_or(left, |&(side, _)| side),
            };
            left = side.opponent();
            names.extend(name.map(|name| (side, name)));
            self.ties.insert(key, side);
        }
        for Player { key, .. } in misspelt {
            let side = meant(&key).and_then(|other| self.ties.get(other).copied());
            self.ties.extend(side.map(|side| (key, side)));
        }
        let dashed = || titles.clone().filter(|_| names.is_empty()).find_map(facts::dashed_pair);
        if let Some(pair) = titles.clone().find_map(facts::opponents).or_else(dashed) {
            let side_of = |name| {
                names
                    .iter()
                    .find(|(_, other)| facts::is_same_person(name, other))
                    .map(|&(side, _)| side)
            };
            let red_begins = self.counts_down
                || self.in_run().next().is_none_or(|first| {
                    first.way() != Some(Side::White) || first.number() == Some(2)
                });
            // With nothing else to go by, the first named is Red. If White begins, he may be either.
            let first = side_of(pair[0]).or(side_of(pair[1]).map(Side::opponent));
            if let Some(side) = first.or((red_begins && names.is_empty()).then_some(Side::Red)) {
                let tags = names
                    .iter()
                    .take_while(|(_, name)| {
                        hints.tags.iter().any(|tag| std::ptr::eq(&tag.1[..], *name))
                    })
                    .count();
                names.splice(tags..tags, [(side, pair[0]), (side.opponent(), pair[1])]);
            }
        }
        self.names = names;
    }

    /// The heading and the value of each column that is the same in every row.
    pub(super) fn fixed_cells(&self) -> Vec<(&'a str, &'a str)> {
        let fixed = self.roles.iter().enumerate().filter(|(_, role)| role.0 == Column::Fixed);
        let cells = |(column, _)| {
            Some((self.rows[self.header?].cell(column), self.rows[self.run.start].cell(column)))
        };
        fixed.filter_map(cells).collect()
    }

    fn is_player(&self, cell: &str) -> bool {
        let label = Label::of(cell);
        label.colour.is_some() && label.name.is_none()
            || self.ties.contains_key(&facts::key(label.name.unwrap_or(cell)))
    }

    /// Whether `entry` has no more than a form prints, a number and a player, beside any remark.
    pub(super) fn is_unused(&self, entry: &Entry) -> bool {
        entry.is_empty()
            && (entry.counter.is_none() || entry.number().is_some())
            && entry.players.iter().all(|cell| self.is_player(cell))
    }

    pub(super) fn is_printed(&self, entry: &Entry) -> bool {
        self.is_unused(entry) && entry.remarks.is_empty()
    }

    /// What the turns nearest to the ends of the run have in common.
    fn frame(&self) -> &Frame<'a> {
        const NEAREST: usize = 16;
        self.frame.get_or_init(|| {
            let line = |entry: &Entry<'a>| {
                let moves = entry.pieces.iter().filter(|piece| piece.is_move());
                let cells = entry.dice.iter().copied().chain(moves.map(|piece| piece.source));
                let first = cells.clone().min_by_key(|cell| cell.as_ptr())?;
                let play = grid::hull(self.body, first, cells.max_by_key(|cell| cell.as_ptr())?);
                Some(Line { lead: cell::before(self.rows[entry.row].line, first), play, trail: "" })
            };
            let firsts = self.in_run().filter(|entry| entry.group == 0);
            let mut lines: Vec<_> = firsts.filter_map(line).collect();
            if lines.len() > 2 * NEAREST {
                lines.drain(NEAREST..lines.len() - NEAREST);
            }
            Frame::of(&lines)
        })
    }

    /// The row below the last turn, if it is cut off after its counter or its player. A form has
    /// several unused rows, or at least the cells of one.
    fn stump(&self) -> Option<usize> {
        let is_begun = |row: usize| {
            let entries = self.entries.iter().filter(|entry| entry.row == row);
            entries.clone().all(|entry| self.is_unused(entry))
                && entries.clone().any(|entry| entry.counter.is_some() || !entry.players.is_empty())
        };
        let (index, last) = (self.run.end, &self.rows[self.run.end - 1]);
        let row = self.rows.get(index)?;
        let has_cells = matches!(self.cut, Cut::Delimited(_) | Cut::Ruled)
            && row.cells.len() >= last.cells.len();
        (row.touches && !has_cells && is_begun(index) && !is_begun(index + 1)).then_some(index)
    }

    /// Takes into the run each row next to it that has its counter or its signs.
    fn extend_run(&mut self) {
        let groups = self.groups();
        let of_row = |row: usize| &self.entries[row * groups..(row + 1) * groups];
        let numbers = || self.in_run().filter_map(Entry::number);
        let (first, last) = (numbers().next(), numbers().last());
        let is_earlier = |number| first.is_some_and(|first| number <= first);
        let above = (0..self.run.start).rev();
        let mut damaged: Vec<_> =
            above.take_while(|&row| self.has_signs(row, of_row(row), is_earlier)).collect();
        let start = damaged.last().copied().unwrap_or(self.run.start);

        // A line of words, as at the foot of a page, does not hide the damaged turns below it.
        let is_turn = |&row: &usize| of_row(row).iter().any(|entry| self.is_like_a_turn(entry));
        let end =
            (self.run.end..self.rows.len()).rfind(is_turn).map_or(self.run.end, |row| row + 1);
        let is_later = |number| {
            last.is_some_and(|last| number >= last && number <= last + MOST_MISSING as u32)
        };
        let stump = self.stump();
        let is_used = |&row: &usize| {
            Some(row) == stump || !of_row(row).iter().all(|entry| self.is_printed(entry))
        };
        let below = (end..self.rows.len()).filter(is_used);
        damaged.extend(below.take_while(|&row| self.has_signs(row, of_row(row), is_later)));
        self.run = start..damaged.last().map_or(end, |row| end.max(row + 1));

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

    /// Whether `entry` has a turn's counter or player, and then figures for its roll and a play.
    fn is_like_a_turn(&self, entry: &Entry<'a>) -> bool {
        let mut play = entry.dice.iter().copied().chain(entry.pieces.iter().map(|it| it.source));
        (entry.number().is_some() || entry.players.iter().any(|cell| self.is_player(cell)))
            && entry.dice.iter().any(|cell| has_digit(cell))
            && (entry.roll.is_some() || entry.pieces.iter().any(Piece::is_move))
            && play.all(|cell| self.is_terse(cell))
            && facts::date(self.rows[entry.row].line).is_none()
    }

    /// Whether `text` has no word but those of a turn.
    fn is_terse(&self, text: &str) -> bool {
        !cell::words(text).any(|word| cell::is_prose(word) && !self.is_player(word))
    }

    /// Whether a row outside the run may be a damaged turn. `is_next` says which counters would be its own.
    fn has_signs(
        &self,
        index: usize,
        entries: &[Entry<'a>],
        is_next: impl Fn(u32) -> bool,
    ) -> bool {
        let Row { line, touches, .. } = self.rows[index];
        let has_dice = entries.iter().any(|entry| entry.roll.is_some());
        // Where a turn opens with its roll, words after that may stand for its play.
        let mut chunks = line.split_whitespace();
        let first = chunks.find(|chunk| !cell::is_time(chunk) && !self.is_player(chunk));
        let figures = line
            .trim_start_matches([' ', '"'])
            .split(|sign: char| sign.is_alphabetic() || sign == '"')
            .next();
        let mut openings = first.into_iter().chain(figures).filter_map(cell::dice);
        let opens_with_roll =
            openings.any(|dice| cell::is_roll(&dice, 3)) && !facts::is_total(line);
        let mut players = entries.iter().flat_map(|entry| &entry.players);
        let has_player = players.any(|cell| self.is_player(cell));
        if has_dice && (self.cut != Cut::AtRolls || has_player || self.is_terse(line))
            || opens_with_roll && touches && index >= self.run.end
            || grid::has_turn(line, self.fewest_dice)
            || parts_of_turn(&self.rows[index]) > 1
            || grid::chunks(line).any(cell::is_figures)
        {
            return true;
        }
        let ending = facts::ending(line, &self.names, Some(Side::Red));
        let is_result = ending.as_ref().is_some_and(|ending| *ending != Ending::Unclear);
        if is_result || Some(index) <= self.header || is_comment(line) || is_tag(line) {
            return false;
        }
        let has_move = entries.iter().flat_map(|entry| &entry.pieces).any(Piece::is_move);
        let is_date = facts::date(line).is_some_and(|(written, ..)| {
            !has_move && !has_digit(&line.replacen(written, "", 1)) || !self.is_terse(line)
        });
        let opening =
            line.split(|sign: char| !sign.is_alphanumeric()).find(|part| !part.is_empty());
        let number = entries.iter().find_map(Entry::number);
        let has_counter =
            number.or(opening.and_then(cell::counter_in_figures)).is_some_and(is_next)
                && !facts::is_total(line);
        let has_move_in = |cell: &&str| cell::pieces(cell).any(|piece| piece.is_move());
        let is_stump = self.is_terse(line) && self.rows[index].cells.iter().any(has_move_in);
        if is_stump && !is_date
            || has_counter && (!is_date || number.is_some() && self.cut != Cut::AtRolls)
        {
            return true;
        }
        if is_date
            || facts::opponents(line).is_some()
            || facts::names_with_colours(line)
                .iter()
                .any(|(_, name)| index < self.run.start || name.starts_with(char::is_uppercase))
        {
            return false;
        }
        // Between the header and the first empty line, words in the cells of a turn are enough.
        let are_cells_apart =
            self.cut != Cut::AtRolls && self.roles.iter().all(|role| role.0 != Column::Turn);
        let is_in_table = match index < self.run.start {
            true => self.header.is_some() && self.seats.is_empty(),
            false => touches,
        };
        let end = if index < self.run.start { End::Before } else { End::After };
        let has_cells_of_a_turn = |entry: &Entry<'a>| {
            let mut leads = entry.counter.iter().chain(&entry.players).chain(&entry.dice);
            let is_filled = are_cells_apart && !entry.dice.is_empty() && !entry.pieces.is_empty();
            let is_labelled = entry.counter.is_some_and(|cell| !self.is_terse(cell));
            let mut players = entry.players.iter().copied().filter(|_| !is_labelled).chain(opening);
            let has_player = ending.is_none() && players.any(|cell| self.is_player(cell));
            let words = self.words_of(entry);
            leads.all(|cell| self.is_terse(cell)) && entry.pieces.iter().any(Piece::is_move)
                || self.is_terse(words) && has_digit(words) && !cell::is_time(words)
                || is_in_table && (has_player || is_filled && !is_labelled)
        };
        let frame = self.frame();
        entries.iter().any(has_cells_of_a_turn)
            || match (is_in_table || has_dice) && ending.is_none() {
                true => frame.marks(line, end),
                false => frame.has_counter(line, end),
            }
            || is_in_table && ending.is_none() && frame.has_words_of(line)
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
            let (label, key) = self.label(entry);
            let named = label.colour.or(key.and_then(|key| self.ties.get(&key).copied()));
            let closes = Some(index) > last_roll
                && facts::ending(self.words_of(entry), &self.names, Some(Side::Red))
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

/// How many steps and rolls `row` has, in whichever cells and however they are run together.
fn parts_of_turn(row: &Row) -> usize {
    let pieces = row.cells.iter().flat_map(|cell| cell.split('"')).flat_map(cell::pieces);
    let figures = row.line.split(|sign: char| sign.is_alphabetic() || sign == '"');
    let rolls = figures.filter(|part| cell::dice(part).is_some_and(|dice| cell::is_roll(&dice, 3)));
    pieces.filter(|piece| piece.step().is_some() && piece.is_move()).count() + rolls.count().min(1)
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
