//! What holds for any record.

use lympold::anglicorum::Side;
use lympold::{Checker, Position, Reader, Record, Verdict};
use proptest::prelude::*;

use crate::program::{records, run};
use crate::strategies::{awkward, damaged_record, legal_record, seeded};

fn any_record() -> impl Strategy<Value = String> {
    prop_oneof![legal_record(), damaged_record("[0-9a-g?*/ -]"), damaged_record(awkward())]
}

/// All that a record says, but for how it names places.
fn story(record: &Record) -> (Verdict, Vec<(Position, Vec<String>)>) {
    let frames = record.replay().map_or(Vec::new(), |replay| replay.frames().to_vec());
    let said = |frame: &lympold::Frame| {
        frame.comments().chain(frame.captions()).map(str::to_owned).collect()
    };
    (record.check().verdict(), frames.iter().map(|frame| (frame.position(), said(frame))).collect())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_listed_play_is_accepted_and_men_and_pegs_are_conserved(text in legal_record()) {
        let replay = text.parse::<Record>().unwrap().replay().unwrap();
        prop_assert_eq!(replay.report().diagnostics(), []);
        for frame in replay.frames() {
            match frame.position() {
                Position::Anglicorum(position) => for side in Side::BOTH {
                    prop_assert_eq!(position.piles(side).map(|(_, men)| men).sum::<u8>(), 15);
                },
                Position::Solitaire(position) => {
                    prop_assert_eq!(position.pegs().count() + frame.number() + 1, position.board().holes().count());
                }
                _ => unreachable!(),
            }
        }
    }

    #[test]
    fn writing_then_reading_gives_the_same_record_and_the_same_bytes(text in any_record()) {
        for record in records(&text) {
            let Ok(canonical) = record.canonical() else { continue };
            let again: Record = canonical.parse().unwrap();
            prop_assert_eq!(again.canonical().unwrap(), canonical);
            prop_assert_eq!((story(&again), again.tag("Title")), (story(&record), record.tag("Title")));
            prop_assert_eq!(again.to_json(), record.to_json());
        }
    }

    #[test]
    fn text_to_json_to_text_changes_nothing(text in any_record()) {
        for record in records(&text) {
            let Ok(json) = record.to_json() else { continue };
            prop_assert_eq!(Record::from_json(&json).unwrap().text().to_owned(), record.canonical().unwrap());
        }
    }

    #[test]
    fn a_damaged_record_leaves_its_neighbours_alone(
        before in legal_record(), damaged in damaged_record(awkward()), after in legal_record(),
    ) {
        // A last paragraph of plain prose is, by design, the title of the record below it.
        let file = records(format!("{before}\n{damaged}\nd2-d4\n\n{after}"));
        for (alone, among) in [(before, &file[0]), (after, &file[file.len() - 1])] {
            let alone: Record = alone.parse().unwrap();
            prop_assert_eq!(among.check(), alone.check());
            prop_assert_eq!(among.canonical(), alone.canonical());
        }
    }

    #[test]
    fn any_bytes_get_a_verdict(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        let reports: Vec<_> = Reader::new(&bytes[..]).map(|record| record.unwrap().check()).collect();
        prop_assert!(!reports.is_empty());
        prop_assert!(reports.iter().all(|report| report.first_error().is_some() == (report.verdict() != Verdict::Legal)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// `check` takes a fast way through bare, canonical records, and a `Checker` remembers their
    /// tags. `replay` does neither.
    #[test]
    fn the_fast_way_gives_the_same_reports(
        options in prop::sample::select(&[
            "anglicorum", "anglicorum --tag First=white --tag Points=own --tag DiceUse=most",
            "solitaire", "solitaire --tag Board=english", "solitaire --tag Problem=croix --tag Holes=chess",
        ][..]),
        seed in 0..1000,
        dropped in prop::sample::select(&["none", "[Board", "[Start", "[First", "[Result", "[Holes", "5. "][..]),
        slips in prop::collection::vec((any::<prop::sample::Index>(), "[0-7a-g*]?"), 20),
    ) {
        let games = run(&format!("generate --count 40 --seed {seed} --game {options}"), "").out;
        let mut file: String = games.split_inclusive('\n').filter(|line| !line.starts_with(dropped)).collect();
        for (at, slip) in slips {
            let at = at.index(file.len());
            file.replace_range(at..=at, &slip);
        }
        let mut checker = Checker::new();
        for record in records(&file) {
            let report = checker.check(&record);
            match record.replay() {
                Ok(replay) => prop_assert_eq!(replay.report(), report),
                Err(error) => prop_assert!(error.diagnostic().is_some_and(|cause| report.diagnostics().contains(cause))),
            }
        }
    }

    #[test]
    fn a_change_of_coordinates_keeps_verdicts_and_positions(
        texts in prop::collection::vec(prop_oneof![legal_record(), damaged_record("[1-7?]")], 6),
        points in prop::sample::select(&["numbers", "letters", "own"][..]),
        holes in prop::sample::select(&["algebraic", "chess", "numbered", "numbered0", "row-column", "column-row", "letters"][..]),
    ) {
        let readable: Vec<_> = texts.iter().flat_map(records).filter_map(|record| record.canonical().ok()).collect();
        let file = readable.join("\n");
        let translated = run(&format!("fmt - --points {points} --holes {holes}"), &file).out;
        let stories = |text: &str| records(text).iter().map(story).collect::<Vec<_>>();
        prop_assert_eq!(stories(&translated), stories(&file));
        prop_assert_eq!(run("fmt - --points numbers --holes algebraic", translated).out, file);
    }
}
