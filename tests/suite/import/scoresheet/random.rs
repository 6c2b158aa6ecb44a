//! Random games in random layouts.

use lympold::playout::RandomGames;
use lympold::{Code, Reader, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::layouts::{NAMES, Turn, layout};
use crate::strategies::seeded;

/// The turns of a record in canonical form.
fn turns(canonical: &str) -> Vec<Turn> {
    let turn = |line: &str| {
        let (head, play) = line.split(" {").next()?.split_once(": ")?;
        let steps = play.split(' ').filter(|&step| step != "pass").map(str::to_owned).collect();
        Some(Turn { dice: head.rsplit(' ').next()?.to_owned(), steps })
    };
    canonical.lines().filter(|line| line.starts_with(char::is_numeric)).filter_map(turn).collect()
}

/// The beginning of a game, with at most `longest` turns.
fn game(longest: usize) -> impl Strategy<Value = Vec<Turn>> {
    (0..200_u64, prop_oneof![2..8_usize, 2..=longest]).prop_map(|(seed, length)| {
        let games = RandomGames::new(&"[Game \"anglicorum\"]".parse().unwrap(), 7).unwrap();
        turns(games.record(seed).unwrap().text()).into_iter().take(length).collect()
    })
}

fn read(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

/// The turns of `text`, if all of it is legal.
fn legal_turns(text: &str) -> Option<Vec<Turn>> {
    let records = read(text);
    let is_legal = records.iter().all(|record| record.check().is_legal());
    is_legal
        .then(|| records.iter().flat_map(|record| turns(&record.canonical().unwrap())).collect())
}

/// What befalls one line.
#[derive(Clone, Debug)]
enum Slip {
    Doubled,
    Dropped,
    /// One of its signs gives way to this text, which is no part of any roll or step.
    Damaged(Index, &'static str),
}

fn slip() -> impl Strategy<Value = Slip> {
    let damage = (any::<Index>(), select(&["O", "l", "#", "zz"][..]));
    prop_oneof![
        1 => Just(Slip::Doubled),
        1 => Just(Slip::Dropped),
        3 => damage.prop_map(|(sign, wrong)| Slip::Damaged(sign, wrong)),
    ]
}

/// The last of `count` things, the first, or any.
fn mostly_an_end(choice: u8, any: Index, count: usize) -> usize {
    [count - 1, 0, any.index(count)][usize::from(choice)]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_is_read_back_from_any_layout(game in game(120), layout in layout()) {
        let text = layout.write(&game);
        prop_assert_eq!(legal_turns(&text), Some(game), "{}", text);
        let record = &read(&text)[0];
        let names = format!("[Red \"{}\"]\n[White \"{}\"]", NAMES[0], NAMES[1]);
        let has_names = record.canonical().unwrap().contains(&names);
        prop_assert!(has_names == layout.names_players() || !record.check().has(Code::Imported), "{}", text);
    }

    #[test]
    fn a_slip_in_one_line_is_never_legal_with_other_turns_than_the_text_has(
        game in game(24),
        layout in layout(),
        (choice, line) in (0..3_u8, any::<Index>()),
        slip in slip(),
    ) {
        let mut rows: Vec<_> = game.chunks(layout.turns_a_row()).collect();
        let place = mostly_an_end(choice, line, rows.len());
        let text = layout.write_with(&game, |index, mut line| match slip {
            _ if index != place => vec![line],
            Slip::Doubled => vec![line.clone(), line],
            Slip::Dropped => Vec::new(),
            Slip::Damaged(sign, wrong) => {
                let signs: Vec<_> = line.char_indices().filter(|&(_, sign)| sign != ' ').collect();
                let &(start, sign) = sign.get(&signs);
                // At the start of a line, `#` would make a comment of it, as in any record.
                let wrong = if start == signs[0].0 && wrong == "#" { "§" } else { wrong };
                line.replace_range(start..start + sign.len_utf8(), wrong);
                vec![line]
            }
        });
        match slip {
            Slip::Doubled => rows.insert(place, rows[place]),
            Slip::Dropped => drop(rows.remove(place)),
            Slip::Damaged(..) => {}
        }
        prop_assert!(legal_turns(&text).is_none_or(|read| read == rows.concat()), "{}", text);
    }

    #[test]
    fn a_misprint_is_legal_only_if_it_is_so_in_the_notation(
        mut game in game(12),
        layout in layout(),
        (choice, [turn, part, sign]) in (0..3_u8, any::<[Index; 3]>()),
        wrong in select(&["0", "1", "2", "3", "5", "7", "9", "O", "l", "", "#"][..]),
    ) {
        let turn = mostly_an_end(choice, turn, game.len());
        let Turn { dice, steps } = &mut game[turn];
        let part = part.index(steps.len() + 1);
        let part = steps.get_mut(part).unwrap_or(dice);
        let sign = sign.index(part.len());
        part.replace_range(sign..=sign, wrong);
        // Two dashes are a link, though two slashes are none.
        prop_assume!(!part.contains("//"));
        let line = |Turn { dice, steps }: &Turn| match steps.is_empty() {
            true => format!("{dice}: pass\n"),
            false => format!("{dice}: {}\n", steps.join(" ").replace('#', "@")),
        };
        let plain = format!("[Game \"anglicorum\"]\n{}", game.iter().map(line).collect::<String>());
        let text = layout.write(&game);
        prop_assert!(legal_turns(&text).is_none() || legal_turns(&plain).is_some(), "{}", text);
    }
}
