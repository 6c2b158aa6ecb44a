//! Holds a search to a plain filter over replayed frames.

use std::collections::BTreeSet;

use lympold::anglicorum::Side;
use lympold::archive::{Joiner, Pattern, Query, Selector};
use lympold::solitaire::Hole;
use lympold::{Checker, Formatter, Holes, Points, Position, Record, Verdict};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::program::records;
use crate::strategies::{awkward, damaged_record, legal_record, seeded};

fn found(query: &Query, archive: &[Record]) -> Vec<usize> {
    let (mut checker, mut selector) = (Checker::new(), Selector::new(query));
    let entries = (1..).zip(archive).map(|(at, it)| query.examine(&mut checker, at, it.clone()));
    entries.filter(|it| selector.selects(it)).map(|it| it.number() as usize - 1).collect()
}

/// Each position of the main line, and in solitaire the one after each jump.
fn positions(record: &Record) -> Vec<Position> {
    let mut all = Vec::new();
    for frame in record.partial_replay().iter().flat_map(|replay| replay.frames()) {
        for &jump in frame.jumps().iter().rev().skip(1).rev() {
            let Some(Position::Solitaire(pegs)) = all.last() else { unreachable!() };
            all.push(pegs.after(jump).unwrap().into());
        }
        all.push(frame.position());
    }
    all
}

fn turned(hole: Hole, way: u8) -> Hole {
    let (column, row) = (hole.column(), hole.row());
    let (column, row) = if way & 1 == 1 { (row, column) } else { (column, row) };
    let mirror = |bit, line: u8| if way & bit == 0 { line } else { 6 - line };
    Hole::new(mirror(2, column), mirror(4, row)).unwrap()
}

/// As text, with the board of solitaire lying `way` up.
fn seen(position: &Position, way: u8) -> String {
    let Position::Solitaire(pegs) = position else { return position.to_string() };
    let pegs: BTreeSet<_> = pegs.pegs().map(|hole| turned(hole, way).to_string()).collect();
    Vec::from_iter(pegs).join(" ")
}

fn is_same_game(one: &Record, other: &Record) -> bool {
    let line = |record, way| positions(record).iter().map(|it| seen(it, way)).collect::<Vec<_>>();
    (0..8).any(|way| line(one, way) == line(other, 0))
}

/// The same game in other names, perhaps turned, and with a comment.
fn respelt(text: &str, way: u8) -> String {
    let mut turned_text = text.to_owned();
    for at in (0..text.len()).filter(|_| text.contains("solitaire")) {
        if let Some(Ok(hole)) = text.get(at..at + 2).map(str::parse::<Hole>) {
            turned_text.replace_range(at..at + 2, &turned(hole, way).to_string());
        }
    }
    let points = [Points::Letters, Points::Own][usize::from(way % 2)];
    let mut formatter = Formatter::new().points(points).holes(Holes::Numbered);
    format!("{} {{A copy.}}", formatter.format(&turned_text.parse().unwrap()).text())
}

fn any_record() -> impl Strategy<Value = String> {
    prop_oneof![2 => legal_record(), 1 => damaged_record("[0-9a-g?*/ -]")]
}

/// Records as they come from files of their own.
fn loose_record() -> impl Strategy<Value = String> {
    let above =
        prop_oneof![Just(""), Just("# Our club\n\n"), Just("{diagram}\n"), Just("Monday night\n")];
    let below = prop_oneof![Just(""), Just("\n{At last.}\n"), Just("# the end")];
    let text = prop_oneof![3 => any_record(), 1 => damaged_record(awkward())];
    (above, text, 0..4_u8, below).prop_map(|(above, text, parts, below)| {
        let is_kept = |line: &&str| match parts {
            0 => !line.starts_with('['),
            1 => !line.starts_with("[Game"),
            2 => {
                line.starts_with('[') && !line.starts_with("[Game") && !line.starts_with("[Result")
            }
            _ => true,
        };
        format!("{above}{}{below}", text.split_inclusive('\n').filter(is_kept).collect::<String>())
    })
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_position_is_found_just_where_some_frame_has_it(
        texts in vec(any_record(), 1..6),
        (game, turn, way, piles) in any::<(Index, Index, u8, u64)>(),
    ) {
        let archive: Vec<_> = texts.iter().flat_map(records).collect();
        let line = positions(game.get(&archive));
        prop_assume!(!line.is_empty());
        let wanted = *turn.get(&line);
        // A few of its piles, each perhaps a man short.
        let men: Vec<_> = match wanted {
            Position::Anglicorum(men) => Side::BOTH.into_iter().flat_map(|side| men.piles(side).map(move |pile| (side, pile))).collect(),
            _ => Vec::new(),
        };
        let men: Vec<_> = (0..).zip(men).filter(|(at, _)| *at == 0 || piles >> (2 * at % 64) & 3 == 0)
            .map(|(_, (side, (place, men)))| (side, place, (men - way % 2).max(1))).collect();
        let sketch = men.chunk_by(|a, b| a.0 == b.0).map(|army| {
            army.iter().fold(army[0].0.to_string(), |text, (_, place, men)| format!("{text} {place}({men})"))
        });
        let text = if men.is_empty() { seen(&wanted, way) } else { sketch.collect::<Vec<_>>().join("; ") };
        let fits = |position: &Position| match position {
            Position::Anglicorum(has) => !men.is_empty() && men.iter().all(|&(side, place, men)| has.men(side, place) >= men),
            _ => (0..8).any(|way| seen(position, way) == text),
        };
        let (with, without): (Vec<_>, Vec<_>) = (0..archive.len()).partition(|&at| positions(&archive[at]).iter().any(fits));
        let query = Query::new().position(text.parse::<Pattern>().unwrap());
        prop_assert!(!with.is_empty());
        prop_assert_eq!(found(&query, &archive), with, "{}", text);
        prop_assert_eq!(found(&query.invert(), &archive), without);
    }

    #[test]
    fn a_copy_is_a_later_record_with_the_same_frames(
        texts in vec(legal_record(), 1..4),
        copies in vec((any::<Index>(), 0..8_u8), 1..4),
    ) {
        let copies = copies.iter().map(|(game, way)| respelt(game.get::<String>(&texts), *way));
        let archive: Vec<_> = texts.iter().cloned().chain(copies).flat_map(|it| records(&it)).collect();
        let is_copy = |&at: &usize| archive[..at].iter().any(|it| is_same_game(it, &archive[at]));
        let (later, first): (Vec<_>, Vec<_>) = (0..archive.len()).partition(is_copy);
        prop_assert!(later.len() >= archive.len() - texts.len());
        prop_assert_eq!(found(&Query::new().unique(), &archive), first);
        prop_assert_eq!(found(&Query::new().duplicates(), &archive), later.clone());
        prop_assert_eq!(found(&Query::new().unique().invert(), &archive), later);
    }

    #[test]
    fn the_other_conditions_are_those_of_the_report(
        texts in vec(any_record(), 1..6),
        (model, least, first) in (any::<Index>(), 0..30_u64, 1..4_u64),
    ) {
        let archive: Vec<_> = texts.iter().flat_map(records).collect();
        let model = model.get(&archive).check();
        let (Some(game), Some(outcome)) = (model.game(), model.outcome()) else { return Ok(()) };
        let query = Query::new().game(game).verdict([model.verdict()]).lengths(least..=60).numbers(first..=4);
        let holds = |&at: &usize| {
            let report = archive[at].check();
            (report.game(), report.verdict(), report.outcome()) == (Some(game), model.verdict(), Some(outcome))
                && (least..=60).contains(&(frame_count(&archive[at]) - 1))
                && (first..=4).contains(&(at as u64 + 1))
        };
        let query = query.outcome([outcome.to_string().parse().unwrap()]);
        prop_assert_eq!(found(&query, &archive), (0..archive.len()).filter(holds).collect::<Vec<_>>());
    }

    #[test]
    fn names_and_dates_are_found_however_they_are_written(
        games in vec(("[aeo]{1,3}", "[aeo]{1,3}", (2023..2025_u16, 1..=12_u8, 1..=28_u8), any::<bool>()), 1..8),
        (sought, first, last) in ("[aeo]{1,2}", 1..=12_u8, 1..=12_u8),
    ) {
        let accented = |name: &str| name.replace('a', "À").replace('e', "e\u{301}").replace('o', "Ô");
        let archive: Vec<Record> = games.iter().map(|(red, white, (year, month, day), is_french)| match is_french {
            true => format!("[Rouge \"{}\"] [Blanc \"{white}\"] [Date \"{day}/{month}/{year}\"] 665: 1/18", accented(red)),
            false => format!("[Red \"{red}\"] [White \"{}\"] [Date \"{year}.{month:02}.{day:02}\"] 665: 1/18", accented(white)),
        }.parse().unwrap()).collect();
        let those = |holds: &dyn Fn(usize) -> bool| (0..games.len()).filter(|&at| holds(at)).collect::<Vec<_>>();
        let (is_red, is_white) = (|at: usize| games[at].0.contains(&sought), |at: usize| games[at].1.contains(&sought));
        prop_assert_eq!(found(&Query::new().tag("red", &sought), &archive), those(&is_red));
        prop_assert_eq!(found(&Query::new().player(&accented(&sought)), &archive), those(&|at| is_red(at) || is_white(at)));
        let season = Query::new().dates(format!("2023-{first}").parse().ok(), format!("2024-{last}").parse().ok());
        let is_in_season = |at: usize| ((2023, first)..=(2024, last)).contains(&(games[at].2.0, games[at].2.1));
        prop_assert_eq!(found(&season, &archive), those(&is_in_season));
    }

    #[test]
    fn joined_records_read_back_as_the_same_records(texts in vec(loose_record(), 2..6)) {
        let archive: Vec<_> = texts.iter().flat_map(records).collect();
        let (mut joiner, mut file) = (Joiner::new(), String::new());
        for record in &archive {
            let entry = Query::new().examine(&mut Checker::new(), 1, record.clone());
            if joiner.push(entry, &mut file).is_some() {
                prop_assert!(archive.iter().any(|it| it.check().verdict() == Verdict::Unreadable));
                return Ok(());
            }
        }
        joiner.finish(&mut file);
        let story = |record: &Record| {
            let frames = record.replay().map_or(Vec::new(), |replay| replay.frames().to_vec());
            let said = |it: &lympold::Frame| (it.position(), it.comments().collect::<String>(), it.captions().count());
            (record.check().verdict(), record.tag("Title"), frames.iter().map(said).collect::<Vec<_>>())
        };
        let stories = |records: &[Record]| records.iter().map(story).collect::<Vec<_>>();
        prop_assert_eq!(stories(&records(&file)), stories(&archive), "{}", file);
    }
}

fn frame_count(record: &Record) -> u64 {
    record.partial_replay().map_or(1, |replay| replay.frames().len() as u64)
}
