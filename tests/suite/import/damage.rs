//! Whatever befalls one line of a paste, it is never legal with other moves than it has.

use fastrand::Rng;
use lympold::{Code, Reader, Record, Role};
use proptest::prelude::*;
use proptest::sample::Index;

use super::games::Played;
use super::layouts::Style;
use super::{jumps, record};
use crate::strategies::seeded;

#[derive(Clone, Copy, Debug)]
enum Damage {
    Double,
    Drop,
    Replace(Index, char),
    Insert(Index, char),
    Delete(Index),
    /// The line ends with this character, or starts with it.
    CutEnd(Index),
    CutStart(Index),
    /// Letters stand for the digits that look like them.
    Scan,
    /// A copy of the line with this character replaced follows it.
    DoubleAndReplace(Index, char),
}

fn damage() -> impl Strategy<Value = Damage> {
    let sign = || prop::sample::select(vec!['Q', '?', '§']);
    prop_oneof![
        Just(Damage::Double),
        Just(Damage::Drop),
        Just(Damage::Scan),
        (any::<Index>(), sign()).prop_map(|(at, sign)| Damage::Replace(at, sign)),
        (any::<Index>(), sign()).prop_map(|(at, sign)| Damage::Insert(at, sign)),
        any::<Index>().prop_map(Damage::Delete),
        any::<Index>().prop_map(Damage::CutEnd),
        any::<Index>().prop_map(Damage::CutStart),
        (any::<Index>(), sign()).prop_map(|(at, sign)| Damage::DoubleAndReplace(at, sign)),
    ]
}

/// Which line of moves is damaged.
#[derive(Clone, Copy, Debug)]
enum Line {
    First,
    Last,
    Any(Index),
}

fn line_choice() -> impl Strategy<Value = Line> {
    prop_oneof![Just(Line::First), Just(Line::Last), any::<Index>().prop_map(Line::Any)]
}

fn damaged(line: &str, damage: Damage) -> String {
    let changed = |at: Index, new: &dyn Fn(char) -> String| {
        let signs: Vec<_> =
            line.char_indices().filter(|(_, sign)| !" >\n".contains(*sign)).collect();
        let (at, sign) = *at.get(&signs);
        format!("{}{}{}", &line[..at], new(sign), &line[at + sign.len_utf8()..])
    };
    match damage {
        Damage::Double => line.repeat(2),
        Damage::Drop => String::new(),
        Damage::Scan => line.replace('0', "O").replace('1', "l").replace('5', "S"),
        Damage::Replace(at, new) => changed(at, &|_| new.into()),
        Damage::Insert(at, new) => changed(at, &|old| format!("{new}{old}")),
        Damage::Delete(at) => changed(at, &|_| String::new()),
        Damage::CutEnd(at) => {
            let marked = changed(at, &|old| format!("{old}\0"));
            marked[..marked.find('\0').unwrap()].to_owned() + "\n"
        }
        Damage::CutStart(at) => {
            let marked = changed(at, &|old| format!("\0{old}"));
            marked[marked.find('\0').unwrap() + 1..].to_owned()
        }
        Damage::DoubleAndReplace(at, new) => line.to_owned() + &changed(at, &|_| new.into()),
    }
}

/// The lines, from 0, that have a part of some move.
fn lines_of_moves(record: &Record) -> Vec<usize> {
    let report = record.check();
    let moves = report.roles().iter().filter(|piece| piece.role == Role::Move);
    let mut lines: Vec<_> = moves.map(|piece| piece.start.line as usize - 1).collect();
    lines.dedup();
    lines
}

const COUNTERS: [&str; 9] =
    ["#. ", "Move #: ", "depth=#: ", "% pegs: ", "$. ", "Coup $ : ", "~. ", "Step ~: ", "^) "];

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn one_damaged_line_never_hides_a_move(seed: u64, choice in line_choice(), damage in damage()) {
        let rng = &mut Rng::with_seed(seed);
        let (game, style) = (Played::random(rng), Style::random(rng));
        let sound = record(&style.write(&game));
        let candidates = lines_of_moves(&sound);
        prop_assume!(sound.check().is_legal() && candidates.len() > 1);
        let chosen = match choice {
            Line::First => candidates[0],
            Line::Last => candidates[candidates.len() - 1],
            Line::Any(any) => *any.get(&candidates),
        };
        let lines = sound.text().split_inclusive('\n').enumerate();
        let text: String =
            lines.map(|(at, line)| if at == chosen { damaged(line, damage) } else { line.into() }).collect();

        let is_cut = matches!(damage, Damage::CutEnd(_) | Damage::CutStart(_));
        // A cut may drop whole moves of a line that has several, and a sign or two tell nothing.
        prop_assume!(!is_cut || candidates.len() == game.jumps.len() && style.has_lines());
        let left = text.lines().nth(chosen).unwrap_or_default();
        prop_assume!(left.matches(char::is_alphanumeric).count() > 2 || style.has_lines() && !is_cut);
        prop_assume!(!is_cut || left.contains(char::is_numeric) || left.trim().contains(' '));

        let records: Vec<_> = Reader::new(text.as_bytes()).map(Result::unwrap).collect();
        if records.iter().all(|record| record.check().is_legal()) {
            let read: usize = records.iter().map(|record| jumps(record).len()).sum();
            match damage {
                // Every line that is left still gives its moves.
                Damage::Drop => {
                    let lines: usize = records.iter().map(|record| lines_of_moves(record).len()).sum();
                    prop_assert!(lines == 0 || lines + 1 == candidates.len(), "{}", text);
                }
                Damage::Double | Damage::DoubleAndReplace(..) => prop_assert!(read > game.jumps.len(), "{}", text),
                _ => prop_assert_eq!(read, game.jumps.len(), "{}", text),
            }
        }
    }

    #[test]
    fn a_line_that_keeps_its_counter_is_never_a_comment(
        seed: u64,
        counter in prop::sample::select(&COUNTERS[..]),
        is_last: bool,
        kept: Index,
        blot in prop::sample::select(&["", " ...", " (ink blot)", " see overleaf"][..]),
    ) {
        let rng = &mut Rng::with_seed(seed);
        let (game, style) = (Played::random(rng), Style::random(rng).counted(counter));
        let sound = record(&style.write(&game));
        let report = sound.check();
        prop_assume!(report.is_legal() && report.has(Code::Imported));
        let candidates = lines_of_moves(&sound);
        prop_assume!(!candidates.is_empty());
        let chosen = candidates[if is_last { candidates.len() - 1 } else { 0 }];
        let mut lines: Vec<_> = sound.text().lines().map(str::to_owned).collect();
        let line = &mut lines[chosen];
        // Each of the counters ends with a sign and a blank.
        let end_of_counter = line.find(&counter[counter.len() - 2..]).unwrap() + 1;
        let cuts: Vec<_> = (end_of_counter..line.len()).filter(|&at| line.is_char_boundary(at)).collect();
        line.replace_range(*kept.get(&cuts[..if blot.is_empty() { cuts.len() } else { 1 }]).., blot);

        let damaged = record(&lines.join("\n"));
        let is_whole = || jumps(&damaged).len() == game.jumps.len();
        prop_assert!(!damaged.check().is_legal() || is_whole(), "{}", damaged.text());
    }

    #[test]
    fn the_roles_hold_every_sign_once(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (game, style) = (Played::random(rng), Style::random(rng));
        let record = record(&style.write(&game));
        let report = record.check();
        prop_assume!(!report.roles().is_empty());
        let pieces: String = report.roles().iter().map(|piece| &record.text()[piece.span.clone()]).collect();
        prop_assert!(pieces.split_whitespace().collect::<String>() == record.text().split_whitespace().collect::<String>());
    }
}
