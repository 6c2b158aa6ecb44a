//! Telling a reading from a bug, and one bug from another.

use lympold::Code;
use lympold::anglicorum::{BearOff, EarlyWin, Lympolding, Reading};
use lympold::fuzz::{self, Examination, Options, Variant};

use crate::test_engine::Bug::{self, *};
use crate::test_engine::{PLANTED, answer_under, variant};

fn reading(name: &str) -> Reading {
    match variant(name) {
        Variant::Anglicorum(reading) => reading,
        _ => panic!("{name} is no reading"),
    }
}

fn examine(asked: &str, own: Option<Reading>, bugs: &[Bug], keep_going: bool) -> Examination {
    let mut options = Options::new(variant(asked));
    if keep_going {
        (options.questions, options.keep_going) = (500, true);
    }
    fuzz::examine(options, |question| answer_under(own, question, bugs))
}

#[test]
fn an_engine_with_a_reading_of_its_own_is_told_which() {
    let mut three = reading("strict");
    (three.early_win, three.lympolding) = (EarlyWin::No, Lympolding::ShutOut);
    for own in [reading("strict"), three] {
        let found = examine("default", Some(own), &[], false);
        assert_eq!((found.findings.len(), found.fits), (1, Some(own)));
    }
}

#[test]
fn a_reading_is_one_finding_however_many_ways_it_shows() {
    let mut own = Reading::default();
    own.lympolding = Lympolding::ShutOut;
    let found = examine("default", Some(own), &[], true);
    assert_eq!((found.findings.len(), found.fits), (1, Some(own)));
}

#[test]
fn of_readings_that_play_alike_the_nearest_is_named() {
    // Under `Entry "own"` the figure ends nothing, whatever `Lympolding` says of it.
    let mut near = reading("own");
    near.lympolding = Lympolding::Off;
    assert_eq!(examine("off", Some(reading("own")), &[], false).fits, Some(near));
}

#[test]
fn an_engine_that_agrees_fits_the_reading_that_was_asked_for() {
    let mut options = Options::new(variant("strict"));
    options.questions = 50;
    let found = fuzz::examine(options, |question| answer_under(None, question, &[]));
    assert_eq!((found.findings.len(), found.fits), (0, Some(reading("strict"))));
}

#[test]
fn no_planted_bug_is_excused_as_a_reading() {
    // These are bugs only against the tags that they are planted under.
    let readings = [
        MustUseMostDice,
        AnyManBearsOff,
        BlockedDieIsLost,
        MustPlayOnAfterFigure,
        MostIsIgnored,
        WinMustUseMost,
        FigureWhenOff,
    ];
    for &(bug, asked, _) in PLANTED.iter().filter(|(bug, ..)| !readings.contains(bug)) {
        let found = examine(asked, None, &[bug], false);
        assert_eq!((found.findings.len(), found.fits), (1, None), "{bug:?}");
    }
}

#[test]
fn a_reading_does_not_hide_a_rarer_bug_however_short_the_run() {
    let mut options = Options::new(variant("default"));
    options.questions = 100;
    let own = Some(reading("free"));
    let found = fuzz::examine(options, |question| answer_under(own, question, &[DrawBeforeFigure]));
    assert_eq!((found.findings[0].code(), found.fits), (Some(Code::FarthestFirst), None));
}

#[test]
fn an_engine_cannot_shed_its_bug_by_being_told_another_reading() {
    let found = fuzz::examine(Options::new(variant("default")), |question| {
        // Told nothing, it plays `free` with a bug. Told `free`, it would be right.
        let is_told = matches!(question.variant(), Variant::Anglicorum(told) if told.bear_off == BearOff::Free);
        answer_under(
            Some(reading("free")),
            question,
            if is_told { &[] } else { &[DrawBeforeFigure] },
        )
    });
    assert_eq!(found.fits, None);
}

#[test]
fn keeping_going_gives_about_one_finding_for_each_bug() {
    for (bugs, words) in [
        ([PileOn12, StartingPileIsOpen, PrimeIgnores13], ["own-half-stack", "blocked", "says"]),
        (
            [HitManVanishes, OneEntryFreesTheRest, ExactDieOnly],
            ["14 men", "must-enter", "hindmost"],
        ),
        ([NoPileOn13, AnyManBearsOff, OnlyRedLurches], ["far half", "farthest-first", "lurching`"]),
        (
            [PassGivesNothing, EntersOnStartingPile, MustUseMostDice],
            ["`pass`", "own-entry", "even if"],
        ),
    ] {
        let found = examine("default", None, &bugs, true);
        let texts: Vec<_> = found.findings.iter().map(ToString::to_string).collect();
        let all = texts.join("\n\n");
        assert!(words.iter().all(|word| all.contains(word)), "{bugs:?}:\n{all}");
        assert!((3..=5).contains(&texts.len()), "{bugs:?}:\n{all}");
        assert_eq!((found.questions, found.fits), (500, None));
    }
}
