//! Every public item of the first release, commit 3091713, as a program of that day could use it.
//! This file never changes: if it stops compiling, a promise has been broken.
//!
//! A function is held to its signature by a pointer. One that is `const`, or has `impl` in its
//! signature, is called by a function of the same form. A `match` with no `_` holds an enum to its
//! variants, a literal holds a struct to its fields, and `has` holds a type to its traits.

#![allow(dead_code)]

pub fn main() {
    let record: lympold::Record = "1. Red 665: 1/7 1/7 1/6".parse().unwrap();
    let report = record.check();
    assert_eq!(report.verdict(), lympold::Verdict::Illegal);
    assert_eq!(report.first_error().unwrap().code(), lympold::Code::OwnHalfStack);

    let file = "[Game \"solitaire\"]\nd5-d7, d3-d5, f4-d4-d6, d7-d5, b4-d4, d5-d3, d2-d4\n";
    let mut reader = lympold::Reader::new(file.as_bytes()).with_tag("Problem", "croix").unwrap();
    let record = reader.next().unwrap().unwrap();
    let replay = record.replay().unwrap();
    assert_eq!(replay.frames()[6].position().to_string(), "d2 d3");
    assert_eq!(replay.last().outcome(), lympold::Outcome::Solved);
    let again = lympold::Record::from_json(&record.to_json().unwrap()).unwrap();
    assert_eq!(again.text(), record.canonical().unwrap());
}

// lympold::Code
const _: lympold::Code = lympold::Code::GameOver;
const _: lympold::Code = lympold::Code::WrongSide;
const _: lympold::Code = lympold::Code::BadRoll;
const _: lympold::Code = lympold::Code::WrongDirection;
const _: lympold::Code = lympold::Code::WrongDistance;
const _: lympold::Code = lympold::Code::NoMan;
const _: lympold::Code = lympold::Code::MustEnter;
const _: lympold::Code = lympold::Code::NotHome;
const _: lympold::Code = lympold::Code::Blocked;
const _: lympold::Code = lympold::Code::OwnHalfStack;
const _: lympold::Code = lympold::Code::OwnEntry;
const _: lympold::Code = lympold::Code::FarthestFirst;
const _: lympold::Code = lympold::Code::DiceUnplayed;
const _: lympold::Code = lympold::Code::FalseHit;
const _: lympold::Code = lympold::Code::AmbiguousRoute;
const _: lympold::Code = lympold::Code::NoSuchHole;
const _: lympold::Code = lympold::Code::NotAJump;
const _: lympold::Code = lympold::Code::NoPeg;
const _: lympold::Code = lympold::Code::HoleOccupied;
const _: lympold::Code = lympold::Code::NothingToJump;
const _: lympold::Code = lympold::Code::BadPosition;
const _: lympold::Code = lympold::Code::WrongPosition;
const _: lympold::Code = lympold::Code::WrongResult;
const _: lympold::Code = lympold::Code::Illegible;
const _: lympold::Code = lympold::Code::Syntax;
const _: lympold::Code = lympold::Code::BadTag;
const _: lympold::Code = lympold::Code::Unsupported;
const _: lympold::Code = lympold::Code::AmbiguousNotation;
const _: lympold::Code = lympold::Code::NoRecord;
const _: lympold::Code = lympold::Code::Limit;
const _: lympold::Code = lympold::Code::UnmarkedHit;
const _: lympold::Code = lympold::Code::TurnNumber;
const _: lympold::Code = lympold::Code::UnknownTag;
const _: lympold::Code = lympold::Code::StrayText;
const _: lympold::Code = lympold::Code::Encoding;
const _: lympold::Code = lympold::Code::Inferred;
const _: fn(lympold::Code) -> &'static str = lympold::Code::name;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Code>() };

// lympold::Diagnostic
const _: fn(&lympold::Diagnostic) -> lympold::Code = lympold::Diagnostic::code;
const _: fn(&lympold::Diagnostic) -> lympold::Severity = lympold::Diagnostic::severity;
const _: for<'a> fn(&'a lympold::Diagnostic) -> &'a str = lympold::Diagnostic::message;
const _: fn(&lympold::Diagnostic) -> lympold::Location = lympold::Diagnostic::start;
const _: fn(&lympold::Diagnostic) -> lympold::Location = lympold::Diagnostic::end;
const _: fn(&lympold::Diagnostic) -> Option<usize> = lympold::Diagnostic::turn;
const _: fn(&lympold::Diagnostic) -> bool = lympold::Diagnostic::is_in_variation;
const _: for<'a> fn(&'a lympold::Diagnostic) -> Option<&'a str> = lympold::Diagnostic::fix;
const _: () = { const fn has<T: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Diagnostic>() };

// lympold::Error
const _: for<'a> fn(&'a lympold::Error) -> Option<&'a lympold::Diagnostic> = lympold::Error::diagnostic;
const _: () = { const fn call<'a>(this: &'a lympold::Error) -> Option<&'a lympold::Diagnostic> { lympold::Error::diagnostic(this) } };
const _: () = { const fn has<T: Clone + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Error>() };

// lympold::Frame
const _: fn(&lympold::Frame) -> usize = lympold::Frame::number;
const _: () = { const fn call(this: &lympold::Frame) -> usize { lympold::Frame::number(this) } };
const _: for<'a> fn(&'a lympold::Frame) -> Option<&'a str> = lympold::Frame::turn;
const _: fn(&lympold::Frame) -> lympold::Position = lympold::Frame::position;
const _: () = { const fn call(this: &lympold::Frame) -> lympold::Position { lympold::Frame::position(this) } };
const _: fn(&lympold::Frame) -> lympold::Outcome = lympold::Frame::outcome;
const _: () = { const fn call(this: &lympold::Frame) -> lympold::Outcome { lympold::Frame::outcome(this) } };
const _: fn(&lympold::Frame) -> Option<lympold::anglicorum::Side> = lympold::Frame::to_play;
const _: () = { fn call<'a>(this: &'a lympold::Frame) -> impl Iterator<Item = &'a str> + Send + Sync { lympold::Frame::comments(this) } };
const _: () = { fn call<'a>(this: &'a lympold::Frame) -> impl Iterator<Item = &'a str> + Send + Sync { lympold::Frame::captions(this) } };
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Frame>() };

// lympold::Game
const _: lympold::Game = lympold::Game::Anglicorum;
const _: lympold::Game = lympold::Game::Solitaire;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Game>() };

// lympold::Holes
const _: lympold::Holes = lympold::Holes::Algebraic;
const _: lympold::Holes = lympold::Holes::Chess;
const _: lympold::Holes = lympold::Holes::Numbered;
const _: lympold::Holes = lympold::Holes::Numbered0;
const _: lympold::Holes = lympold::Holes::RowColumn;
const _: lympold::Holes = lympold::Holes::ColumnRow;
const _: lympold::Holes = lympold::Holes::Letters;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Holes>() };

// lympold::Location
const _: fn(lympold::Location) -> u64 = |this| this.line;
const _: fn(lympold::Location) -> u64 = |this| this.column;
const _: fn(u64, u64) -> lympold::Location = |line, column| lympold::Location { line, column };
const _: () = { const fn has<T: Clone + Copy + Default + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Location>() };

// lympold::Outcome
const _: lympold::Outcome = lympold::Outcome::Unfinished;
const _: fn(lympold::anglicorum::Side, lympold::anglicorum::Win) -> lympold::Outcome = |field0, field1| lympold::Outcome::Won(field0, field1);
const _: lympold::Outcome = lympold::Outcome::Draw;
const _: lympold::Outcome = lympold::Outcome::Solved;
const _: lympold::Outcome = lympold::Outcome::Stuck;
const _: fn(lympold::Outcome) = |this| match this {
    lympold::Outcome::Won(field0, field1) => { let _: (lympold::anglicorum::Side, lympold::anglicorum::Win,) = (field0, field1,); },
    _ => (),
};
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Outcome>() };

// lympold::Points
const _: lympold::Points = lympold::Points::Numbers;
const _: lympold::Points = lympold::Points::Letters;
const _: lympold::Points = lympold::Points::Own;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Points>() };

// lympold::Position
const _: fn(lympold::anglicorum::Position) -> lympold::Position = |field0| lympold::Position::Anglicorum(field0);
const _: fn(lympold::solitaire::Position) -> lympold::Position = |field0| lympold::Position::Solitaire(field0);
const _: fn(lympold::Position) = |this| match this {
    lympold::Position::Anglicorum(field0) => { let _: (lympold::anglicorum::Position,) = (field0,); },
    lympold::Position::Solitaire(field0) => { let _: (lympold::solitaire::Position,) = (field0,); },
    _ => (),
};
const _: fn(&lympold::Position) -> lympold::Game = lympold::Position::game;
const _: () = { const fn call(this: &lympold::Position) -> lympold::Game { lympold::Position::game(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Position>() };

// lympold::Reader
const _: fn(std::fs::File) -> lympold::Reader<std::fs::File> = lympold::Reader::<std::fs::File>::new;
const _: fn(lympold::Reader<std::fs::File>, &str, &str) -> Result<lympold::Reader<std::fs::File>, lympold::Error> = lympold::Reader::<std::fs::File>::with_tag;
const _: () = { const fn has<T: Iterator<Item = Result<lympold::Record, std::io::Error>> + Send + Sync + Unpin + std::fmt::Debug + std::iter::FusedIterator + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Reader<std::fs::File>>() };

// lympold::Record
const _: for<'a> fn(&'a lympold::Record) -> &'a str = lympold::Record::text;
const _: fn(&lympold::Record, &str) -> Option<String> = lympold::Record::tag;
const _: fn(&lympold::Record) -> lympold::Report = lympold::Record::check;
const _: fn(&lympold::Record) -> Result<lympold::Replay, lympold::Error> = lympold::Record::replay;
const _: fn(&lympold::Record) -> Result<String, lympold::Error> = lympold::Record::canonical;
const _: fn(&lympold::Record) -> Result<String, lympold::Error> = lympold::Record::to_json;
const _: fn(&str) -> Result<lympold::Record, lympold::Error> = lympold::Record::from_json;
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = lympold::Error>>() {} has::<lympold::Record>() };

// lympold::RecordBuilder
const _: fn(lympold::Game) -> lympold::RecordBuilder = lympold::RecordBuilder::new;
const _: fn(lympold::RecordBuilder, &str, &str) -> lympold::RecordBuilder = lympold::RecordBuilder::tag;
const _: fn(lympold::RecordBuilder, lympold::Position) -> lympold::RecordBuilder = lympold::RecordBuilder::start;
const _: () = { const fn call(this: lympold::RecordBuilder, position: lympold::Position) -> lympold::RecordBuilder { lympold::RecordBuilder::start(this, position) } };
const _: fn(lympold::RecordBuilder, lympold::anglicorum::Roll, &lympold::anglicorum::Play) -> lympold::RecordBuilder = lympold::RecordBuilder::play;
const _: fn(lympold::RecordBuilder, lympold::solitaire::Jump) -> lympold::RecordBuilder = lympold::RecordBuilder::jump;
const _: fn(lympold::RecordBuilder, &str) -> lympold::RecordBuilder = lympold::RecordBuilder::comment;
const _: fn(lympold::RecordBuilder, &str) -> lympold::RecordBuilder = lympold::RecordBuilder::diagram;
const _: fn(lympold::RecordBuilder) -> Result<lympold::Record, lympold::Error> = lympold::RecordBuilder::build;
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::RecordBuilder>() };

// lympold::Replay
const _: for<'a> fn(&'a lympold::Replay) -> &'a [lympold::Frame] = lympold::Replay::frames;
const _: for<'a> fn(&'a lympold::Replay) -> &'a lympold::Frame = lympold::Replay::last;
const _: for<'a> fn(&'a lympold::Replay) -> &'a lympold::Report = lympold::Replay::report;
const _: () = { const fn call<'a>(this: &'a lympold::Replay) -> &'a lympold::Report { lympold::Replay::report(this) } };
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Replay>() };

// lympold::Report
const _: fn(&lympold::Report) -> lympold::Verdict = lympold::Report::verdict;
const _: fn(&lympold::Report) -> Option<lympold::Game> = lympold::Report::game;
const _: () = { const fn call(this: &lympold::Report) -> Option<lympold::Game> { lympold::Report::game(this) } };
const _: fn(&lympold::Report) -> usize = lympold::Report::turns;
const _: () = { const fn call(this: &lympold::Report) -> usize { lympold::Report::turns(this) } };
const _: fn(&lympold::Report) -> Option<lympold::Position> = lympold::Report::position;
const _: fn(&lympold::Report) -> Option<lympold::Outcome> = lympold::Report::outcome;
const _: for<'a> fn(&'a lympold::Report) -> &'a [lympold::Diagnostic] = lympold::Report::diagnostics;
const _: for<'a> fn(&'a lympold::Report) -> Option<&'a lympold::Diagnostic> = lympold::Report::first_error;
const _: () = { const fn has<T: Clone + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Report>() };

// lympold::Severity
const _: lympold::Severity = lympold::Severity::Error;
const _: lympold::Severity = lympold::Severity::Warning;
const _: lympold::Severity = lympold::Severity::Note;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Severity>() };

// lympold::Verdict
const _: lympold::Verdict = lympold::Verdict::Legal;
const _: lympold::Verdict = lympold::Verdict::Incomplete;
const _: lympold::Verdict = lympold::Verdict::Illegal;
const _: lympold::Verdict = lympold::Verdict::Unreadable;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + serde::Serialize + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::Verdict>() };

// lympold::anglicorum::BearOff
const _: lympold::anglicorum::BearOff = lympold::anglicorum::BearOff::Farthest;
const _: lympold::anglicorum::BearOff = lympold::anglicorum::BearOff::Free;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::BearOff>() };

// lympold::anglicorum::Dice
const _: lympold::anglicorum::Dice = lympold::anglicorum::Dice::Three;
const _: lympold::anglicorum::Dice = lympold::anglicorum::Dice::TwoAndSix;
const _: lympold::anglicorum::Dice = lympold::anglicorum::Dice::Chosen;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Dice>() };

// lympold::anglicorum::DiceUse
const _: lympold::anglicorum::DiceUse = lympold::anglicorum::DiceUse::Playable;
const _: lympold::anglicorum::DiceUse = lympold::anglicorum::DiceUse::Most;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::DiceUse>() };

// lympold::anglicorum::Die
const _: [lympold::anglicorum::Die; 6] = lympold::anglicorum::Die::ALL;
const _: fn(u8) -> Option<lympold::anglicorum::Die> = lympold::anglicorum::Die::new;
const _: () = { const fn call(pips: u8) -> Option<lympold::anglicorum::Die> { lympold::anglicorum::Die::new(pips) } };
const _: fn(lympold::anglicorum::Die) -> u8 = lympold::anglicorum::Die::pips;
const _: () = { const fn call(this: lympold::anglicorum::Die) -> u8 { lympold::anglicorum::Die::pips(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Die>() };

// lympold::anglicorum::Entry
const _: lympold::anglicorum::Entry = lympold::anglicorum::Entry::Vacant;
const _: lympold::anglicorum::Entry = lympold::anglicorum::Entry::Own;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Entry>() };

// lympold::anglicorum::ImpossiblePosition
const _: fn(lympold::anglicorum::Side, usize) -> lympold::anglicorum::ImpossiblePosition = |field0, field1| lympold::anglicorum::ImpossiblePosition::WrongCount(field0, field1);
const _: fn(lympold::anglicorum::Point) -> lympold::anglicorum::ImpossiblePosition = |field0| lympold::anglicorum::ImpossiblePosition::SharedPoint(field0);
const _: fn(lympold::anglicorum::Side, lympold::anglicorum::Point) -> lympold::anglicorum::ImpossiblePosition = |field0, field1| lympold::anglicorum::ImpossiblePosition::OwnHalfPile(field0, field1);
const _: lympold::anglicorum::ImpossiblePosition = lympold::anglicorum::ImpossiblePosition::BothOff;
const _: fn(lympold::anglicorum::ImpossiblePosition) = |this| match this {
    lympold::anglicorum::ImpossiblePosition::WrongCount(field0, field1) => { let _: (lympold::anglicorum::Side, usize,) = (field0, field1,); },
    lympold::anglicorum::ImpossiblePosition::SharedPoint(field0) => { let _: (lympold::anglicorum::Point,) = (field0,); },
    lympold::anglicorum::ImpossiblePosition::OwnHalfPile(field0, field1) => { let _: (lympold::anglicorum::Side, lympold::anglicorum::Point,) = (field0, field1,); },
    _ => (),
};
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::ImpossiblePosition>() };

// lympold::anglicorum::Lympolding
const _: lympold::anglicorum::Lympolding = lympold::anglicorum::Lympolding::Figure;
const _: lympold::anglicorum::Lympolding = lympold::anglicorum::Lympolding::Off;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Lympolding>() };

// lympold::anglicorum::Move
const _: fn(lympold::anglicorum::Move) -> lympold::anglicorum::Place = |this| this.from;
const _: fn(lympold::anglicorum::Move) -> lympold::anglicorum::Place = |this| this.to;
const _: fn(lympold::anglicorum::Move) -> lympold::anglicorum::Die = |this| this.die;
const _: fn(lympold::anglicorum::Move) -> bool = |this| this.hit;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Move>() };

// lympold::anglicorum::Place
const _: fn(lympold::anglicorum::Point) -> lympold::anglicorum::Place = |field0| lympold::anglicorum::Place::Point(field0);
const _: fn(lympold::anglicorum::Place) = |this| match this {
    lympold::anglicorum::Place::Bar => (),
    lympold::anglicorum::Place::Point(field0) => { let _: (lympold::anglicorum::Point,) = (field0,); },
    lympold::anglicorum::Place::Off => (),
};
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Place>() };

// lympold::anglicorum::Play
const _: for<'a> fn(&'a lympold::anglicorum::Play) -> &'a [lympold::anglicorum::Move] = lympold::anglicorum::Play::moves;
const _: fn(&lympold::anglicorum::Play) -> lympold::anglicorum::Position = lympold::anglicorum::Play::position;
const _: () = { const fn call(this: &lympold::anglicorum::Play) -> lympold::anglicorum::Position { lympold::anglicorum::Play::position(this) } };
const _: () = { const fn has<T: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Play>() };

// lympold::anglicorum::Point
const _: fn(u8) -> Option<lympold::anglicorum::Point> = lympold::anglicorum::Point::new;
const _: () = { const fn call(number: u8) -> Option<lympold::anglicorum::Point> { lympold::anglicorum::Point::new(number) } };
const _: fn(lympold::anglicorum::Point) -> u8 = lympold::anglicorum::Point::number;
const _: () = { const fn call(this: lympold::anglicorum::Point) -> u8 { lympold::anglicorum::Point::number(this) } };
const _: () = { fn call() -> impl DoubleEndedIterator<Item = lympold::anglicorum::Point> + Clone + Send + Sync { lympold::anglicorum::Point::all() } };
const _: () = { const fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Point>() };

// lympold::anglicorum::Position
const _: fn(&str, lympold::anglicorum::Reading) -> Result<lympold::anglicorum::Position, lympold::Error> = lympold::anglicorum::Position::parse;
const _: fn(&lympold::anglicorum::Position, lympold::anglicorum::Reading) -> lympold::Outcome = lympold::anglicorum::Position::outcome;
const _: fn(&lympold::anglicorum::Position, lympold::anglicorum::Side, lympold::anglicorum::Roll, lympold::anglicorum::Reading) -> Vec<lympold::anglicorum::Play> = lympold::anglicorum::Position::plays;
const _: fn() -> lympold::anglicorum::Position = lympold::anglicorum::Position::opening;
const _: () = { fn call(red: impl IntoIterator<Item = (lympold::anglicorum::Place, u8)>, white: impl IntoIterator<Item = (lympold::anglicorum::Place, u8)>, reading: lympold::anglicorum::Reading) -> Result<lympold::anglicorum::Position, lympold::anglicorum::ImpossiblePosition> { lympold::anglicorum::Position::new(red, white, reading) } };
const _: fn(&lympold::anglicorum::Position, lympold::anglicorum::Side, lympold::anglicorum::Place) -> u8 = lympold::anglicorum::Position::men;
const _: () = { fn call(this: &lympold::anglicorum::Position, side: lympold::anglicorum::Side) -> impl Iterator<Item = (lympold::anglicorum::Place, u8)> + Send + Sync + use<> { lympold::anglicorum::Position::piles(this, side) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Position>() };

// lympold::anglicorum::Reading
const _: fn(lympold::anglicorum::Reading) -> lympold::anglicorum::Dice = |this| this.dice;
const _: fn(lympold::anglicorum::Reading) -> lympold::anglicorum::DiceUse = |this| this.dice_use;
const _: fn(lympold::anglicorum::Reading) -> lympold::anglicorum::BearOff = |this| this.bear_off;
const _: fn(lympold::anglicorum::Reading) -> lympold::anglicorum::Entry = |this| this.entry;
const _: fn(lympold::anglicorum::Reading) -> lympold::anglicorum::Lympolding = |this| this.lympolding;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Reading>() };

// lympold::anglicorum::Roll
const _: fn([u8; 3]) -> Option<lympold::anglicorum::Roll> = lympold::anglicorum::Roll::new;
const _: fn(lympold::anglicorum::Roll) -> [lympold::anglicorum::Die; 3] = lympold::anglicorum::Roll::dice;
const _: () = { const fn call(this: lympold::anglicorum::Roll) -> [lympold::anglicorum::Die; 3] { lympold::anglicorum::Roll::dice(this) } };
const _: () = { fn call(dice: lympold::anglicorum::Dice) -> impl Iterator<Item = lympold::anglicorum::Roll> + Send + Sync { lympold::anglicorum::Roll::all(dice) } };
const _: () = { const fn has<T: Clone + Copy + Eq + From<[lympold::anglicorum::Die; 3]> + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Roll>() };

// lympold::anglicorum::Side
const _: fn(lympold::anglicorum::Side) = |this| match this {
    lympold::anglicorum::Side::Red => (),
    lympold::anglicorum::Side::White => (),
};
const _: [lympold::anglicorum::Side; 2] = lympold::anglicorum::Side::BOTH;
const _: fn(lympold::anglicorum::Side) -> lympold::anglicorum::Side = lympold::anglicorum::Side::opponent;
const _: () = { const fn call(this: lympold::anglicorum::Side) -> lympold::anglicorum::Side { lympold::anglicorum::Side::opponent(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Side>() };

// lympold::anglicorum::Win
const _: lympold::anglicorum::Win = lympold::anglicorum::Win::BearOff;
const _: lympold::anglicorum::Win = lympold::anglicorum::Win::Lympolding;
const _: lympold::anglicorum::Win = lympold::anglicorum::Win::Lurching;
const _: lympold::anglicorum::Win = lympold::anglicorum::Win::Resignation;
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::anglicorum::Win>() };

// lympold::diagram::Language
const _: lympold::diagram::Language = lympold::diagram::Language::English;
const _: lympold::diagram::Language = lympold::diagram::Language::French;
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::diagram::Language>() };

// lympold::diagram::Options
const _: fn() -> lympold::diagram::Options = lympold::diagram::Options::new;
const _: fn(lympold::diagram::Options, lympold::diagram::Language) -> lympold::diagram::Options = lympold::diagram::Options::language;
const _: () = { const fn call(this: lympold::diagram::Options, language: lympold::diagram::Language) -> lympold::diagram::Options { lympold::diagram::Options::language(this, language) } };
const _: fn(lympold::diagram::Options, lympold::Points) -> lympold::diagram::Options = lympold::diagram::Options::points;
const _: () = { const fn call(this: lympold::diagram::Options, points: lympold::Points) -> lympold::diagram::Options { lympold::diagram::Options::points(this, points) } };
const _: fn(lympold::diagram::Options, lympold::Holes) -> lympold::diagram::Options = lympold::diagram::Options::holes;
const _: () = { const fn call(this: lympold::diagram::Options, holes: lympold::Holes) -> lympold::diagram::Options { lympold::diagram::Options::holes(this, holes) } };
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::diagram::Options>() };

// lympold::diagram::Sheet
const _: fn(&lympold::Frame, lympold::diagram::Options) -> lympold::diagram::Sheet = lympold::diagram::Sheet::of_frame;
const _: fn(&lympold::Replay, lympold::diagram::Options) -> lympold::diagram::Sheet = lympold::diagram::Sheet::of_replay;
const _: fn(&lympold::diagram::Sheet) -> String = lympold::diagram::Sheet::to_ascii;
const _: fn(&lympold::diagram::Sheet) -> String = lympold::diagram::Sheet::to_svg;
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::diagram::Sheet>() };

// lympold::diagram::html
const _: fn(&lympold::Replay, lympold::diagram::Options) -> String = lympold::diagram::html;

// lympold::fuzz::Answer
const _: () = { fn call(positions: impl IntoIterator<Item = impl std::fmt::Display>) -> lympold::fuzz::Answer { lympold::fuzz::Answer::new(positions) } };
const _: () = { fn call(this: lympold::fuzz::Answer, outcomes: impl IntoIterator<Item = impl std::fmt::Display>) -> lympold::fuzz::Answer { lympold::fuzz::Answer::with_outcomes(this, outcomes) } };
const _: () = { const fn has<T: Clone + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Answer>() };

// lympold::fuzz::Coverage
const _: fn(&lympold::fuzz::Coverage, lympold::Code) -> u64 = lympold::fuzz::Coverage::fault;
const _: fn(&lympold::fuzz::Coverage, lympold::Outcome) -> u64 = lympold::fuzz::Coverage::ending;
const _: () = { const fn has<T: Clone + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Coverage>() };

// lympold::fuzz::Failure
const _: for<'a> fn(&'a lympold::fuzz::Failure) -> &'a lympold::fuzz::Question = lympold::fuzz::Failure::question;
const _: fn(&lympold::fuzz::Failure) -> u64 = lympold::fuzz::Failure::found_after;
const _: for<'a> fn(&'a lympold::fuzz::Failure) -> &'a lympold::Record = lympold::fuzz::Failure::record;
const _: () = { const fn has<T: Clone + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Failure>() };

// lympold::fuzz::Options
const _: fn(lympold::fuzz::Options) -> lympold::fuzz::Variant = |this| this.variant;
const _: fn(lympold::fuzz::Options) -> u64 = |this| this.seed;
const _: fn(lympold::fuzz::Options) -> u64 = |this| this.questions;
const _: fn(lympold::fuzz::Variant) -> lympold::fuzz::Options = lympold::fuzz::Options::new;
const _: () = { const fn call(variant: lympold::fuzz::Variant) -> lympold::fuzz::Options { lympold::fuzz::Options::new(variant) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Options>() };

// lympold::fuzz::Question
const _: fn(lympold::fuzz::Question) = |this| match this {
    lympold::fuzz::Question::Anglicorum { position, side, roll, reading, .. } => { let _: (lympold::anglicorum::Position, lympold::anglicorum::Side, lympold::anglicorum::Roll, lympold::anglicorum::Reading,) = (position, side, roll, reading,); },
    lympold::fuzz::Question::Solitaire { position, goal, .. } => { let _: (lympold::solitaire::Position, lympold::solitaire::Goal,) = (position, goal,); },
    _ => (),
};
const _: fn(&lympold::fuzz::Question) -> lympold::Position = lympold::fuzz::Question::position;
const _: () = { const fn call(this: &lympold::fuzz::Question) -> lympold::Position { lympold::fuzz::Question::position(this) } };
const _: fn(&lympold::fuzz::Question) -> lympold::fuzz::Variant = lympold::fuzz::Question::variant;
const _: () = { const fn call(this: &lympold::fuzz::Question) -> lympold::fuzz::Variant { lympold::fuzz::Question::variant(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Question>() };

// lympold::fuzz::Variant
const _: fn(lympold::anglicorum::Reading) -> lympold::fuzz::Variant = |field0| lympold::fuzz::Variant::Anglicorum(field0);
const _: fn(lympold::solitaire::Board, lympold::solitaire::Goal) -> lympold::fuzz::Variant = |field0, field1| lympold::fuzz::Variant::Solitaire(field0, field1);
const _: fn(lympold::fuzz::Variant) = |this| match this {
    lympold::fuzz::Variant::Anglicorum(field0) => { let _: (lympold::anglicorum::Reading,) = (field0,); },
    lympold::fuzz::Variant::Solitaire(field0, field1) => { let _: (lympold::solitaire::Board, lympold::solitaire::Goal,) = (field0, field1,); },
    _ => (),
};
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::fuzz::Variant>() };

// lympold::fuzz::engine
const _: () = { fn call(options: lympold::fuzz::Options, answer: impl FnMut(&lympold::fuzz::Question) -> lympold::fuzz::Answer) -> Result<lympold::fuzz::Coverage, lympold::fuzz::Failure> { lympold::fuzz::engine(options, answer) } };

// lympold::fuzz::games
const _: () = { fn call(variant: lympold::fuzz::Variant) -> impl proptest::strategy::Strategy<Value = lympold::Record> + Send + Sync { lympold::fuzz::games(variant) } };

// lympold::fuzz::plays
const _: () = { fn call(reading: lympold::anglicorum::Reading) -> impl proptest::strategy::Strategy<Value = (lympold::fuzz::Question, lympold::anglicorum::Play)> + Send + Sync { lympold::fuzz::plays(reading) } };

// lympold::fuzz::positions
const _: () = { fn call(variant: lympold::fuzz::Variant) -> impl proptest::strategy::Strategy<Value = lympold::Position> + Send + Sync { lympold::fuzz::positions(variant) } };

// lympold::fuzz::questions
const _: () = { fn call(variant: lympold::fuzz::Variant) -> impl proptest::strategy::Strategy<Value = lympold::fuzz::Question> + Send + Sync { lympold::fuzz::questions(variant) } };

// lympold::fuzz::readings
const _: () = { fn call() -> impl proptest::strategy::Strategy<Value = lympold::anglicorum::Reading> + Send + Sync { lympold::fuzz::readings() } };

// lympold::fuzz::rolls
const _: () = { fn call(reading: lympold::anglicorum::Reading) -> impl proptest::strategy::Strategy<Value = lympold::anglicorum::Roll> + Send + Sync { lympold::fuzz::rolls(reading) } };

// lympold::solitaire::Board
const _: lympold::solitaire::Board = lympold::solitaire::Board::French;
const _: lympold::solitaire::Board = lympold::solitaire::Board::English;
const _: fn(lympold::solitaire::Board, lympold::solitaire::Hole) -> bool = lympold::solitaire::Board::has;
const _: () = { const fn call(this: lympold::solitaire::Board, hole: lympold::solitaire::Hole) -> bool { lympold::solitaire::Board::has(this, hole) } };
const _: () = { fn call(this: lympold::solitaire::Board) -> impl Iterator<Item = lympold::solitaire::Hole> + Clone + Send + Sync { lympold::solitaire::Board::holes(this) } };
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::Board>() };

// lympold::solitaire::Goal
const _: lympold::solitaire::Goal = lympold::solitaire::Goal::OnePeg;
const _: fn(lympold::solitaire::Position) -> lympold::solitaire::Goal = |field0| lympold::solitaire::Goal::Figure(field0);
const _: fn(lympold::solitaire::Goal) = |this| match this {
    lympold::solitaire::Goal::Figure(field0) => { let _: (lympold::solitaire::Position,) = (field0,); },
    _ => (),
};
const _: () = { const fn has<T: Clone + Copy + Default + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::Goal>() };

// lympold::solitaire::Hole
const _: fn(u8, u8) -> Option<lympold::solitaire::Hole> = lympold::solitaire::Hole::new;
const _: () = { const fn call(column: u8, row: u8) -> Option<lympold::solitaire::Hole> { lympold::solitaire::Hole::new(column, row) } };
const _: fn(lympold::solitaire::Hole) -> u8 = lympold::solitaire::Hole::column;
const _: () = { const fn call(this: lympold::solitaire::Hole) -> u8 { lympold::solitaire::Hole::column(this) } };
const _: fn(lympold::solitaire::Hole) -> u8 = lympold::solitaire::Hole::row;
const _: () = { const fn call(this: lympold::solitaire::Hole) -> u8 { lympold::solitaire::Hole::row(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe + std::str::FromStr<Err = lympold::Error>>() {} has::<lympold::solitaire::Hole>() };

// lympold::solitaire::Jump
const _: fn(lympold::solitaire::Hole, lympold::solitaire::Hole) -> Option<lympold::solitaire::Jump> = lympold::solitaire::Jump::new;
const _: fn(lympold::solitaire::Jump) -> lympold::solitaire::Hole = lympold::solitaire::Jump::from;
const _: () = { const fn call(this: lympold::solitaire::Jump) -> lympold::solitaire::Hole { lympold::solitaire::Jump::from(this) } };
const _: fn(lympold::solitaire::Jump) -> lympold::solitaire::Hole = lympold::solitaire::Jump::over;
const _: () = { const fn call(this: lympold::solitaire::Jump) -> lympold::solitaire::Hole { lympold::solitaire::Jump::over(this) } };
const _: fn(lympold::solitaire::Jump) -> lympold::solitaire::Hole = lympold::solitaire::Jump::to;
const _: () = { const fn call(this: lympold::solitaire::Jump) -> lympold::solitaire::Hole { lympold::solitaire::Jump::to(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + Ord + PartialEq + PartialOrd + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::Jump>() };

// lympold::solitaire::NoSuchHole
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::error::Error + std::fmt::Debug + std::fmt::Display + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::NoSuchHole>() };

// lympold::solitaire::Position
const _: fn(&str, lympold::solitaire::Board) -> Result<lympold::solitaire::Position, lympold::Error> = lympold::solitaire::Position::parse;
const _: fn(&lympold::solitaire::Position, lympold::solitaire::Goal) -> lympold::Outcome = lympold::solitaire::Position::outcome;
const _: fn(lympold::solitaire::Position, lympold::solitaire::Jump) -> Option<lympold::solitaire::Position> = lympold::solitaire::Position::after;
const _: () = { fn call(this: &lympold::solitaire::Position) -> impl Iterator<Item = lympold::solitaire::Jump> + Send + Sync + use<> { lympold::solitaire::Position::jumps(this) } };
const _: () = { fn call(board: lympold::solitaire::Board, pegs: impl IntoIterator<Item = lympold::solitaire::Hole>) -> Result<lympold::solitaire::Position, lympold::solitaire::NoSuchHole> { lympold::solitaire::Position::new(board, pegs) } };
const _: fn(&lympold::solitaire::Position) -> lympold::solitaire::Board = lympold::solitaire::Position::board;
const _: () = { const fn call(this: &lympold::solitaire::Position) -> lympold::solitaire::Board { lympold::solitaire::Position::board(this) } };
const _: fn(&lympold::solitaire::Position, lympold::solitaire::Hole) -> bool = lympold::solitaire::Position::has_peg;
const _: () = { const fn call(this: &lympold::solitaire::Position, hole: lympold::solitaire::Hole) -> bool { lympold::solitaire::Position::has_peg(this, hole) } };
const _: () = { fn call(this: &lympold::solitaire::Position) -> impl Iterator<Item = lympold::solitaire::Hole> + Clone + Send + Sync + use<> { lympold::solitaire::Position::pegs(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::Position>() };

// lympold::solitaire::Problem
const _: lympold::solitaire::Problem = lympold::solitaire::Problem::Croix;
const _: lympold::solitaire::Problem = lympold::solitaire::Problem::Octogone;
const _: lympold::solitaire::Problem = lympold::solitaire::Problem::Triolet;
const _: lympold::solitaire::Problem = lympold::solitaire::Problem::Lecteur;
const _: fn(lympold::solitaire::Problem) -> lympold::solitaire::Position = lympold::solitaire::Problem::start;
const _: () = { const fn call(this: lympold::solitaire::Problem) -> lympold::solitaire::Position { lympold::solitaire::Problem::start(this) } };
const _: fn(lympold::solitaire::Problem) -> lympold::solitaire::Goal = lympold::solitaire::Problem::goal;
const _: () = { const fn call(this: lympold::solitaire::Problem) -> lympold::solitaire::Goal { lympold::solitaire::Problem::goal(this) } };
const _: () = { const fn has<T: Clone + Copy + Eq + PartialEq + Send + Sync + Unpin + std::fmt::Debug + std::hash::Hash + std::panic::RefUnwindSafe + std::panic::UnwindSafe>() {} has::<lympold::solitaire::Problem>() };
