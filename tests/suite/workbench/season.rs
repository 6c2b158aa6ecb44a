//! Many files as one text, and a row of sketches as one piece of work.

use std::fs;

use lympold::solver::Budget;
use lympold::workbench::{Decoded, Focus, Format, Job, Scope, Spreadsheet};
use lympold::{Example, Language, Verdict};

use super::{Desk, edited};
use crate::program::{files, run};

#[test]
fn a_season_is_gathered_mended_and_ranked_as_the_program_does_it() {
    let mut paths = ["csv", "tsv", "txt"].map(|kind| files("examples/season", kind)).concat();
    paths.sort();
    let read = |path: &std::path::PathBuf| {
        (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    let files: Vec<_> = paths.iter().map(read).collect();
    let all = Decoded::gathered(&files, Language::English).unwrap();
    assert_eq!(all.notes, ["notes.txt — Passed over, since there is no game in it."]);
    assert!(Decoded::gathered(&files[5..], Language::English).is_err());

    let desk = Desk::new(&all.text);
    let listings = desk.text.listings(&all.origins);
    assert!(listings.iter().zip(&files).all(|(game, (name, _))| game.details.last() == Some(name)));
    let table = desk.text.csv(Spreadsheet::Games, "a.lym", &all.origins).unwrap();
    let table = String::from_utf8(table).unwrap();
    let rows: Vec<_> = table.lines().collect();
    assert!(rows[3].starts_with("3,03-wren-heron.tsv,") && rows[3].contains(",stops at a fault,"));
    assert!(rows[5].ends_with(listings[4].copy.as_ref().unwrap()), "{table}");
    assert_eq!((listings.len(), listings[2].verdict), (5, Verdict::Incomplete));
    assert_eq!(listings[0].title, "Owl against Wren");
    assert_eq!(
        desk.text.season().notes,
        ["Left out for an error: no. 3.", "Left out as a copy of an earlier game: no. 5."]
    );

    let focus = Focus::at(listings[2].from);
    let repair = desk.text.work(&focus, Job::Repair, &Budget::default(), |_, _| {}).unwrap();
    let desk = Desk::new(&edited(desk.text(), &repair.edits));
    let first = &desk.text.season().ranks[0];
    assert_eq!((&*first.player, first.points), ("Héron", 2.0));
    let csv = |sheet| String::from_utf8(desk.text.csv(sheet, "a.lym", &[]).unwrap()).unwrap();
    assert_eq!(
        csv(Spreadsheet::Standings),
        run("list - --standings --unique --csv", desk.text()).out
    );
    assert_eq!(csv(Spreadsheet::Games).matches(",a.lym,").count(), 5);
}

#[test]
fn the_list_has_the_players_of_a_titled_game_and_marks_copies() {
    let game = |red, turns| {
        format!("[Game \"anglicorum\"] [Title \"Cup\"] [Red \"{red}\"] [White \"Pie\"]\n{turns}\n")
    };
    let turns = "665: 1/18 664: 24/8 654: 1/16 663: 24/9 662: 1/15 111: 24/21";
    let longer = format!("{turns} 111: 18/21");
    let games = [("Owl", turns), ("Wren", turns), ("WREN", turns), ("Owl", &longer)];
    let desk = Desk::new(&games.map(|(red, turns)| game(red, turns)).concat());
    let listings = desk.text.listings(&[]);
    assert_eq!((&*listings[0].title, &*listings[0].details[0]), ("Cup", "Owl against Pie"));
    let copies: Vec<_> = listings.iter().map(|game| game.copy.as_deref()).collect();
    assert_eq!(copies, [None, None, Some("copy of no. 2"), Some("likely a copy of no. 1")]);
    assert!(desk.text.season().notes[1].starts_with("No. 4 is likely a copy of no. 1"));
}

#[test]
fn the_six_steps_are_exported_whole() {
    let desk = Desk::new(&Example::named("manuscript").unwrap().text(Language::English));
    assert!(desk.view().record.is_in_sequence);
    assert_eq!(desk.board().pips, None, "a sketch has no count of pips");
    for format in [Format::Svg, Format::Ascii, Format::Html] {
        let whole = desk.text.export(&desk.focus, format, Scope::Marked).unwrap();
        assert!((1..=6).all(|step| whole.contains(&format!("Step {step}."))), "{format:?}");
    }
    let one = desk.text.export(&desk.focus, Format::Svg, Scope::Position).unwrap();
    assert!(one.contains("Step 6.") && !one.contains("Step 1."));
    assert!(
        !Desk::new(&format!("{}\n[Game \"solitaire\"]\n", desk.text()))
            .view()
            .record
            .is_in_sequence
    );
}
