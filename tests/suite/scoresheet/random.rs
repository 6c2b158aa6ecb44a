//! Random games in random layouts.

use fastrand::Rng;
use lympold::playout::RandomGames;
use lympold::{Reader, Record, Verdict};

use super::layouts::{Layout, NAMES, Turn};

const SHEETS: u64 = 160;

/// The turns of a record in canonical form.
fn turns(canonical: &str) -> Vec<Turn> {
    let turn = |line: &str| {
        let (head, play) = line.split(" {").next()?.split_once(": ")?;
        let steps = play.split(' ').filter(|&step| step != "pass").map(str::to_owned).collect();
        Some(Turn { dice: head.rsplit(' ').next()?.to_owned(), steps })
    };
    canonical.lines().filter(|line| line.starts_with(char::is_numeric)).filter_map(turn).collect()
}

/// A whole game, or its beginning, and a layout for it.
fn sheets() -> impl Iterator<Item = (Vec<Turn>, Layout, Rng)> {
    let games = RandomGames::new(&"[Game \"anglicorum\"]".parse().unwrap(), 7).unwrap();
    (0..SHEETS).map(move |seed| {
        let mut rng = Rng::with_seed(seed);
        let mut game = turns(games.record(seed).unwrap().text());
        game.truncate([rng.usize(2..8), rng.usize(8..30), rng.usize(8..30), 200][rng.usize(..4)]);
        (game, Layout::random(&mut rng), rng)
    })
}

fn read(text: &str) -> Vec<Record> {
    Reader::new(text.as_bytes()).map(Result::unwrap).collect()
}

#[test]
fn random_games_in_random_layouts_are_read_back() {
    let mut faults = Vec::new();
    for (game, layout, _) in sheets() {
        let text = layout.write(&game);
        let records = read(&text);
        let (report, canonical) = (records[0].check(), records[0].canonical().unwrap_or_default());
        let has_names =
            canonical.contains(&format!("[Red \"{}\"]\n[White \"{}\"]", NAMES[0], NAMES[1]));
        let is_import = report.has(lympold::Code::Imported);
        let is_right = records.len() == 1 && report.is_legal() && turns(&canonical) == game;
        if !is_right || is_import && has_names != layout.names_players() {
            let said: Vec<_> =
                report.diagnostics().iter().map(|it| (it.start(), it.message())).take(3).collect();
            faults.push(format!(
                "{}\n{said:?}\n{canonical:.150}",
                text.lines().take(9).collect::<Vec<_>>().join("\n")
            ));
        }
    }
    assert!(faults.is_empty(), "{} sheets:\n{}", faults.len(), faults.join("\n=====\n"));
}

/// Changes one character of one turn's dice or steps, or drops it.
fn misprint(game: &[Turn], rng: &mut Rng) -> Vec<Turn> {
    let mut game = game.to_vec();
    let at = [0, game.len() - 1, rng.usize(..game.len())][rng.usize(..3)];
    let Turn { dice, steps } = &mut game[at];
    let part = rng.usize(..=steps.len());
    let part = steps.get_mut(part).unwrap_or(dice);
    let at = rng.usize(..part.len());
    let wrong = ["0", "1", "2", "3", "5", "7", "9", "O", "l", "", "#"][rng.usize(..11)];
    part.replace_range(at..=at, wrong);
    game
}

#[test]
fn a_misprint_is_legal_only_if_it_is_so_in_the_notation() {
    let (mut caught, mut faults) = (0, Vec::new());
    for (game, layout, mut rng) in sheets() {
        let game = misprint(&game[..game.len().min(12)], &mut rng);
        let line = |Turn { dice, steps }: &Turn| match steps.is_empty() {
            true => format!("{dice}: pass\n"),
            false => format!("{dice}: {}\n", steps.join(" ").replace('#', "@")),
        };
        let plain = format!("[Game \"anglicorum\"]\n{}", game.iter().map(line).collect::<String>());
        if read(&plain)[0].check().verdict() != Verdict::Legal {
            let text = layout.write(&game);
            faults.extend(read(&text).iter().all(|it| it.check().is_legal()).then_some(text));
            caught += 1;
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n=====\n"));
    assert!(caught > SHEETS / 2);
}
