//! Who plays each turn, and under what name.

use super::play::rises;
use super::sheet::{Sheet, SheetTurn};
use super::words::{Heading, colour, colour_or_initial, heading, is_particle, words};
use crate::notation::Span;
use crate::rules::anglicorum::Side;

#[derive(Debug, Default)]
pub(super) struct Players {
    /// Red's and White's.
    pub(super) names: [Option<String>; 2],
    /// The side of each turn, where the sheet shows it.
    pub(super) sides: Vec<Option<Side>>,
    /// The labels that name no player.
    pub(super) unknown: Vec<(usize, Span)>,
    /// Whether White begins, to judge by the way that the men go.
    pub(super) white_begins: bool,
    /// Whether both sides count down, as in backgammon.
    pub(super) count_down: bool,
}

/// A colour, a name, or both: `Rouge`, `Anne`, `Anne (Rouge)`, `Dés de Anne`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Label<'a> {
    side: Option<Side>,
    name: Option<&'a str>,
}

impl<'a> Label<'a> {
    fn new(text: &'a str) -> Self {
        let may_name = |word: &str| {
            heading(word).is_none() && (word.starts_with(['L', 'D']) || !is_particle(word))
        };
        // The colour in `Anne Blanc` is a surname.
        let side = |word: &str| {
            let before = text[..Span::of(word, text).start as usize].strip_suffix(' ');
            let follows_name = before.is_some_and(|before| {
                before.ends_with(|last: char| last.is_alphabetic() || last == '.')
                    && words(before)
                        .next_back()
                        .is_some_and(|it| may_name(it) && colour(it).is_none())
            });
            colour(word).filter(|_| !(follows_name && word.starts_with(char::is_uppercase)))
        };
        let is_naming = |word: &&str| may_name(word) && side(word).is_none();
        let mut naming = words(text).filter(is_naming).map(|word| Span::of(word, text));
        let name = naming.next().map(|first| {
            let span = first.to(naming.next_back().unwrap_or(first));
            let is_initial = span.text(text).chars().rev().nth(1) == Some(' ')
                && text[span.end as usize..].starts_with('.');
            &text[span.start as usize..span.end as usize + usize::from(is_initial)]
        });
        match colour_or_initial(text) {
            Some(side) => Self { side: Some(side), name: None },
            None => Self { side: words(text).find_map(side), name: name.filter(|it| is_name(it)) },
        }
    }
}

fn is_same(name: &str, other: &str) -> bool {
    name == other || name.to_lowercase() == other.to_lowercase()
}

fn is_name(text: &str) -> bool {
    let is_in_name = |next: char| next.is_alphabetic() || " .,-'’\u{301}".contains(next);
    text.chars().all(is_in_name)
        && words(text).count() <= 5
        && heading(text).is_none()
        && !is_particle(text)
}

impl Players {
    pub(super) fn of(sheet: &Sheet<'_>, text: &str) -> Self {
        let turns = &sheet.turns;
        let mut players = Self::default();
        sheet.head().iter().for_each(|row| players.read_title(row.span.text(text)));
        // Each side has a block, or else every other turn.
        let has_blocks = sheet.has_blocks();
        let seat = |at: usize| if has_blocks { turns[at].entry.block % 2 } else { at % 2 };
        let drift = |wanted| {
            let own = (0..turns.len()).filter(|&at| seat(at) == wanted);
            own.flat_map(|at| rises(&turns[at].steps.stops)).flatten().map(i32::signum).sum::<i32>()
        };
        let (first, second) = (drift(0), drift(1));
        players.count_down = first < 0 && second < 0;
        let header = if has_blocks { header(sheet, text) } else { None };
        let names = [0, 1].map(|wanted| {
            let own: Vec<_> =
                (0..turns.len()).filter(|&at| seat(at) == wanted).map(|at| &turns[at]).collect();
            usual_name(&own, text).or(header.and_then(|labels| labels[wanted].name))
        });
        let stated = header.and_then(|[one, other]| one.side.or(other.side.map(Side::opponent)));
        let titled = [Side::Red, Side::White].into_iter().find(|&side| {
            names[0].is_some() && players.names[side as usize].as_deref() == names[0]
        });
        let labelled = turns
            .iter()
            .take(1)
            .flat_map(|turn| &turn.entry.labels)
            .find_map(|it| Label::new(it.text(text)).side);
        let labelled = labelled.map(|side| if seat(0) == 0 { side } else { side.opponent() });
        let by_drift = if !players.count_down && first < second { Side::White } else { Side::Red };
        let left = stated.or(labelled).or(titled).unwrap_or(by_drift);
        let side_of = |seat: usize| if seat == 0 { left } else { left.opponent() };
        players.white_begins = !turns.is_empty() && side_of(seat(0)) == Side::White;
        for (seat, name) in names.iter().enumerate().filter(|_| names[0] != names[1]) {
            let known = &mut players.names[side_of(seat) as usize];
            *known = known.take().or(name.map(str::to_owned));
        }
        for (at, turn) in turns.iter().enumerate() {
            let mut side = None;
            for &span in &turn.entry.labels {
                let label = Label::new(span.text(text));
                let named = names.iter().position(|&name| {
                    name.zip(label.name).is_some_and(|(one, other)| is_same(one, other))
                        && names[0] != names[1]
                });
                side = label.side.or(side).or(named.map(side_of));
                let is_plain = label.name.is_none()
                    && (label.side.is_some() || heading(span.text(text)).is_some());
                if named.is_none() && !is_plain {
                    players.unknown.push((at, span));
                }
            }
            players.sides.push(side.or(has_blocks.then(|| side_of(seat(at)))));
        }
        players
    }

    /// Takes the names from `Rouge : Anne, Blanc : Paul` or `Anne (red) v Paul (white)`.
    fn read_title(&mut self, line: &str) {
        const ENDS: [&str; 19] = [
            ",", ";", "\t", "|", "\"", "  ", "(", ")", ":", "/", " - ", " – ", " — ", " v ",
            " v. ", " vs", " contre ", " and ", " et ",
        ];
        let is_header = words(line)
            .any(|it| matches!(heading(it), Some(Heading::Dice | Heading::Play | Heading::Number)));
        for (word, side) in
            words(line).filter_map(|word| Some((Span::of(word, line), colour(word)?))).take(4)
        {
            let (before, after) = (&line[..word.start as usize], &line[word.end as usize..]);
            let name =
                if let Some(before) = before.strip_suffix('(').filter(|_| after.starts_with(')')) {
                    let before = before.trim_end();
                    // The comma of `Hibou, J.` parts nothing.
                    let surname = before
                        .rsplit_once(", ")
                        .filter(|it| it.1.chars().count() <= 2)
                        .map_or(before, |it| it.0);
                    let start =
                        ENDS.iter().filter_map(|end| Some(surname.rfind(end)? + end.len())).max();
                    before[start.unwrap_or(0)..].trim_start_matches(['.', ' '])
                } else {
                    let name = after.trim_start_matches(|next: char| {
                        next.is_whitespace() || ":=(-–—,;|\"*".contains(next)
                    });
                    let gap = &after[..after.len() - name.len()];
                    let is_plain = gap.contains([':', '=', '('])
                        || !is_header && gap != " " && !gap.is_empty();
                    let next_colour = words(name)
                        .find(|it| colour(it).is_some())
                        .map(|it| Span::of(it, name).start as usize);
                    let end = ENDS.iter().filter_map(|end| name.find(end)).chain(next_colour).min();
                    if is_plain { name[..end.unwrap_or(name.len())].trim_end() } else { "" }
                };
            let known = &mut self.names[side as usize];
            *known =
                known.take().or(Label::new(name).name.filter(|_| is_name(name)).map(str::to_owned));
        }
    }
}

/// The name that most of `turns` bear.
fn usual_name<'a>(turns: &[&SheetTurn], text: &'a str) -> Option<&'a str> {
    let names = |turn: &SheetTurn| -> Vec<_> {
        turn.entry.labels.iter().filter_map(|it| Label::new(it.text(text)).name).collect()
    };
    let is_usual = |name: &&str| {
        2 * turns.iter().filter(|turn| names(turn).iter().any(|it| is_same(it, name))).count()
            > turns.len()
    };
    turns.iter().take(2).flat_map(|turn| names(turn)).take(4).find(is_usual)
}

/// What stands over the two blocks, in the last rows above them.
fn header<'a>(sheet: &Sheet<'_>, text: &'a str) -> Option<[Label<'a>; 2]> {
    let mut rows = sheet.head().iter().rev().take(3).filter_map(|row| {
        let labels = row.cells.iter().map(|cell| Label::new(cell.span.text(text)));
        let is_telling = |it: &Label<'_>| {
            it.side.is_some() || it.name.is_some_and(|name| name.starts_with(char::is_uppercase))
        };
        let mut labels: Vec<_> = labels.filter(is_telling).collect();
        labels.dedup();
        labels.try_into().ok().filter(|[one, other]: &[Label<'_>; 2]| {
            one.side.is_some() == other.side.is_some()
                && (one.side.is_none() || one.side != other.side)
        })
    });
    let nearest = rows.next()?;
    // Colours and names may have a row each.
    let above = rows.next().filter(|above| {
        above[0].side.is_some() != nearest[0].side.is_some()
            && [above, &nearest].iter().all(|it| it[0].side.is_none() || it[0].name.is_none())
    });
    Some([0, 1].map(|at| Label {
        side: nearest[at].side.or(above.and_then(|it| it[at].side)),
        name: nearest[at].name.or(above.and_then(|it| it[at].name)),
    }))
}
