//! The parts of the library that its doc examples do not reach.

use lympold::anglicorum::{Position, Reading, Roll, Side};
use lympold::solitaire::{self, Board, Problem};
use lympold::{Game, Record, RecordBuilder, Verdict};

#[test]
fn a_built_record_starts_where_it_is_told_to() {
    let reading = Reading::default();
    let start = Position::parse("red 23 off(14); white 2(15)", reading).unwrap();
    let roll = Roll::new([6, 5, 4]).unwrap();
    let builder = RecordBuilder::new(Game::Anglicorum)
        .tag("Points", "letters")
        .start(lympold::Position::Anglicorum(start));
    let record = builder
        .play(roll, &start.plays(Side::Red, roll, reading)[0])
        .diagram("The end")
        .build()
        .unwrap();
    assert!(record.text().ends_with(
        "[Start \"red z off(14); white b(15)\"]\n\n1. Red   654: z/off {diagram: The end}\n"
    ));
    assert_eq!(record.check().outcome().unwrap().to_string(), "red by bear-off");

    let start =
        lympold::Position::Solitaire(solitaire::Position::parse("c4 d4", Board::English).unwrap());
    assert_eq!(
        RecordBuilder::new(Game::Solitaire).start(start).build().unwrap().check().position(),
        Some(start)
    );
}

#[test]
fn the_builder_refuses_what_could_not_be_read_back() {
    let builder = || RecordBuilder::new(Game::Anglicorum);
    for (builder, why) in [
        (builder().tag("Title", "two\nlines"), "line end"),
        (builder().tag("Two words", ""), "not the name of a tag"),
        (builder().tag("Dice", "four"), "`four`"),
        (builder().comment("a\rb"), "cannot"),
        (builder().jump(Problem::Croix.start().jumps().next().unwrap()), "another game"),
    ] {
        let error = builder.build().unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}

#[test]
fn an_illegal_record_is_replayed_up_to_its_fault() {
    let record: Record = "665: 1/18 {far} 661: 24/1".parse().unwrap();
    let replay = record.replay().unwrap();
    assert_eq!((replay.frames().len(), replay.report().verdict()), (2, Verdict::Illegal));
    assert_eq!(
        (replay.last().turn(), replay.last().to_play()),
        (Some("1. Red 665: 1/18"), Some(Side::White))
    );
    let unreadable = "665: 1/".parse::<Record>().unwrap().replay().unwrap_err();
    assert_eq!(unreadable.diagnostic().unwrap().code().name(), "syntax");
    assert!("665: 1/18\n[Game \"solitaire\"]".parse::<Record>().is_err());
}

#[test]
fn simulations_of_different_games_are_not_merged() {
    let simulation = |tags: &str, seed| {
        lympold::playout::RandomGames::new(&tags.parse().unwrap(), seed).unwrap().simulate(0..2)
    };
    let mut croix = simulation("[Problem \"croix\"]", 1);
    assert!(croix.merge(&simulation("[Game \"anglicorum\"]", 1)).is_err());
    assert!(croix.merge(&simulation("[Problem \"croix\"]", 2)).is_err());
    assert_eq!(croix.games(), 2);
}

#[test]
fn a_finished_record_with_a_fault_gives_no_place_in_a_text_that_the_caller_lacks() {
    use lympold::solver::{Budget, Query};
    let record: lympold::Record = "[Problem \"croix\"]\nd5-d7 (or d1-d3)".parse().unwrap();
    let analysis = Query::new(&record.replay().unwrap()).ask(&Budget::default()).unwrap();
    assert_eq!(analysis.finished_record().unwrap_err().to_string(), "there is no peg on d1");
}
