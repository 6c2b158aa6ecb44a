//! Who plays in a table: each name that its tags, titles and rows give, tied to one side.

use rustc_hash::FxHashMap;

use super::cell;
use super::columns::Entry;
use super::facts::{self, Label};
use super::grid::{self, Cut};
use super::sheet::{Sheet, opener};
use crate::import::frame::LONGEST_COMPARED;
use crate::import::hints::Hints;
use crate::rules::anglicorum::Side;

#[derive(Default)]
pub(super) struct Players<'a> {
    /// Each name that the tags or the text give, with its side. Those of the tags come first, or else
    /// those of the side that the text names first.
    pub(super) names: Vec<(Side, &'a str)>,
    /// Who the header puts over each group of columns.
    seats: Vec<Label<'a>>,
    /// The side of each player that the turns name.
    ties: FxHashMap<String, Side>,
}

/// Somebody whom the rows name.
struct Player<'a> {
    key: String,
    name: Option<&'a str>,
    turns: usize,
    /// How many more of them are Red's than White's.
    lean_to_red: isize,
}

impl<'a> Players<'a> {
    /// If `sheet` `is_folded`, its groups of columns follow one another, and are no sides.
    pub(super) fn of(sheet: &Sheet<'a>, is_folded: bool, hints: &'a Hints) -> Self {
        let tagged = [(Side::Red, "Red"), (Side::White, "White")].into_iter();
        let mut names: Vec<_> =
            tagged.filter_map(|(side, tag)| Some((side, hints.tag(tag)?))).collect();
        let tagged = names.len();
        let above = sheet.rows[..sheet.run.start].iter().enumerate();
        let titles =
            above.filter(|&(index, _)| Some(index) != sheet.header).map(|(_, row)| row.line);
        let is_plain = |line: &&str| {
            !line.trim_start().starts_with('[') && facts::ending(line, &[], None).is_none()
        };
        names.extend(titles.clone().filter(is_plain).flat_map(facts::names_with_colours).take(4));
        for (heading, value) in sheet.fixed_cells() {
            names.extend(Label::of(heading).colour.zip(Label::of(value).name));
        }
        names.extend(facts::names_under_colours(&sheet.rows[..sheet.run.start]));
        let seats = if is_folded { Vec::new() } else { seats(sheet) };
        let mut players = Self { names, seats, ties: FxHashMap::default() };
        players.tie(sheet, hints);
        if let Some(pair) = titled_players(sheet, titles, &players.names) {
            players.names.splice(tagged..tagged, pair);
        }
        let first_named = players.names.iter().min_by_key(|(_, name)| sheet.body.find(name));
        if tagged == 0 && first_named.is_some_and(|&(side, _)| side == Side::White) {
            players.names.sort_by_key(|&(side, _)| side == Side::Red);
        }
        players
    }

    /// Whether `cell` is a colour or one of them.
    pub(super) fn has(&self, cell: &str) -> bool {
        let label = Label::of(cell);
        label.colour.is_some() && label.name.is_none()
            || self.ties.contains_key(&facts::key(label.name.unwrap_or(cell)))
    }

    /// Whether both of `pair` are among them.
    pub(super) fn are(&self, pair: [&str; 2]) -> bool {
        pair.iter().all(|name| self.names.iter().any(|known| facts::is_same_person(name, known.1)))
    }

    pub(super) const fn are_in_header(&self) -> bool {
        !self.seats.is_empty()
    }

    /// The side that the cells or the column of `entry` name.
    pub(super) fn side_of(&self, entry: &Entry<'a>) -> Option<Side> {
        let (label, key) = self.label(entry);
        label.colour.or(key.and_then(|key| self.ties.get(&key).copied()))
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

    /// Those whom the turns name.
    fn in_rows(&self, sheet: &Sheet<'a>) -> Vec<Player<'a>> {
        let mut players: Vec<Player> = Vec::new();
        for entry in sheet.in_run() {
            let (label, Some(key)) = self.label(entry) else { continue };
            let known = players.iter().position(|player| player.key == key);
            if known.is_none() && players.len() < 8 && entry.roll.is_some() {
                players.push(Player { key, name: label.name, turns: 0, lean_to_red: 0 });
            } else if known.is_none() {
                continue;
            }
            let index = known.unwrap_or(players.len() - 1);
            let vote = label.colour.or(entry.way().filter(|_| !sheet.counts_down));
            players[index].turns += 1;
            players[index].lean_to_red +=
                vote.map_or(0, |side| if side == Side::Red { 1 } else { -1 });
        }
        players
    }

    /// Ties each player to one side: the one that most of his turns are played by, or else the one that
    /// the tags or the titles give him, or else the one that is left.
    fn tie(&mut self, sheet: &Sheet<'a>, hints: &Hints) {
        let players = self.in_rows(sheet);
        let first = sheet
            .in_run()
            .next()
            .and_then(opener)
            .filter(|_| sheet.has_only_landings && !sheet.counts_down);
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
            let stated = name.and_then(|name| find(&self.names, name));
            let side = match (lean_to_red.signum(), &key[..]) {
                (1, _) | (0, "r") => Side::Red,
                (-1, _) | (0, "w") => Side::White,
                _ => stated.map_or(left, |&(side, _)| side),
            };
            left = side.opponent();
            self.names.extend(name.map(|name| (side, name)));
            self.ties.insert(key, side);
        }
        for Player { key, .. } in misspelt {
            let side = meant(&key).and_then(|other| self.ties.get(other).copied());
            self.ties.extend(side.map(|side| (key, side)));
        }
    }
}

/// The one of `names` who is `name`. `Jean` may be short for `Jeanne`, so the very same goes first.
fn find<'n, 'a>(names: &'n [(Side, &'a str)], name: &str) -> Option<&'n (Side, &'a str)> {
    let same = names.iter().find(|(_, other)| facts::key(other) == facts::key(name));
    same.or_else(|| names.iter().find(|(_, other)| facts::is_same_person(name, other)))
}

/// Reads the rows just above a table with a group of columns for each side.
fn seats<'a>(sheet: &Sheet<'a>) -> Vec<Label<'a>> {
    let mut seats = Vec::new();
    for row in sheet.rows[..sheet.run.start].iter().rev().take(2) {
        let cells =
            if sheet.cut == Cut::AtRolls { grid::phrases(row.line) } else { row.cells.clone() };
        let is_player = |label: &Label| {
            label.colour.is_some()
                || label.name.is_some_and(|name| name.starts_with(char::is_uppercase))
        };
        let mut labels: Vec<_> = cells.into_iter().map(Label::of).filter(is_player).collect();
        labels.dedup_by_key(|label| (label.colour, label.name));
        if let [left, right, ..] = labels[..]
            && sheet.groups() == 2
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

/// The players that a title such as `Owl v Wren` names, on the sides that `names` or the steps give
/// them. Another title may name their teams, so one that is known or dated goes first, and of two
/// that are neither, none is taken.
fn titled_players<'a>(
    sheet: &Sheet<'a>,
    titles: impl Iterator<Item = &'a str> + Clone,
    names: &[(Side, &'a str)],
) -> Option<[(Side, &'a str); 2]> {
    let known = |name: &str| find(names, name);
    let pairs = titles.clone().filter_map(|line| Some((facts::opponents(line)?, line)));
    let rank = |(pair, line): &([&str; 2], &str)| {
        (pair.iter().filter_map(|name| known(name)).count(), facts::date(line).is_some())
    };
    let dashed = || titles.clone().filter(|_| names.is_empty()).find_map(facts::dashed_pair);
    let best = pairs.clone().max_by_key(rank);
    let is_rival = |other: &([&str; 2], &str)| {
        best.is_some_and(|best| {
            rank(other) == rank(&best) && rank(&best).0 == 0 && other.0 != best.0
        })
    };
    if pairs.clone().any(|other| is_rival(&other)) {
        return None;
    }
    let [mut left, right] = best.map(|(pair, _)| pair).or_else(dashed)?;
    let red_begins = sheet.counts_down
        || sheet
            .in_run()
            .next()
            .is_none_or(|first| first.way() != Some(Side::White) || first.number() == Some(2));
    // With nothing else to go by, the first named is Red. If White begins, he may be either.
    let side = (known(left).map(|name| name.0))
        .or(known(right).map(|name| name.0.opponent()))
        .or_else(|| {
            side_by_mentions(sheet, left, right)
                .or(side_by_mentions(sheet, right, left).map(Side::opponent))
        })
        .or((red_begins && names.is_empty()).then_some(Side::Red))?;
    // Nothing shows where the first name starts, as in `Autumn Open Owl v Wren`, but the rows may.
    if let Some(&(_, own)) = known(left)
        && cell::words(left).count() > 1 + cell::words(right).count()
        && let Some(start) = left.strip_suffix(own)
    {
        left = &left[start.len()..];
    }
    Some([(side, left), (side.opponent(), right)])
}

/// The side whose rows mostly have, in whichever cell, a word that tells `name` from its `rival`.
fn side_by_mentions(sheet: &Sheet<'_>, name: &str, rival: &str) -> Option<Side> {
    let has = |name: &str, word: &str| cell::words(name).any(|part| part == word);
    let is_part = |word: &str| has(name, word) && !has(rival, word) && word.len() > 1;
    let is_named = |side: Side| {
        let own = sheet.in_run().filter(|entry| entry.way() == Some(side));
        let named =
            own.clone().filter(|entry| cell::words(sheet.rows[entry.row].line).any(is_part));
        2 * named.count() > own.count()
    };
    match Side::BOTH.map(is_named) {
        [true, false] => Some(Side::Red),
        [false, true] => Some(Side::White),
        _ => None,
    }
}
